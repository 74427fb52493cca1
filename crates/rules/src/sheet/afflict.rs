//! Effects arriving, ticking and leaving, and what they keep a character from.

use super::{Amount, AmountChange, Character, Refill, SheetEvent, Weapon};
use crate::basics::Id;
use crate::dice::Dice;
use crate::game::{
    Affliction, Condition, Critical, Derived, DueRoll, Forbidden, HouseRules, Lasting, Pool, Puts, Refusal, Relief,
    Stays, Suffered, WhyNotCritical,
};
use crate::hit::{Arrow, DamageRoll, Delivery, Harm, Manner, Pools, Throw, resolve, roll_damage};
use serde::{Deserialize, Serialize};

impl Character {
    /// The weapon last attacked with, or else the first that can be used.
    pub fn weapon_in_hand(&self) -> Option<&Weapon> {
        let mut usable = self.weapons.iter().filter(|weapon| self.effects.can_use(&weapon.id));
        usable.clone().find(|weapon| self.in_hand.as_ref() == Some(&weapon.id)).or_else(|| usable.next())
    }

    /// What `event` can fall on: weapons with the one in hand first, pieces, or attributes.
    pub fn subjects(&self, event: Lasting, rules: &HouseRules) -> Vec<Id> {
        match event {
            Lasting::Disarm => {
                let in_hand = self.weapon_in_hand();
                let others = self.weapons.iter().filter(|weapon| Some(*weapon) != in_hand);
                let held = in_hand.into_iter().chain(others).filter(|weapon| !weapon.is_bare_hands());
                held.map(|weapon| weapon.id.clone()).filter(|id| self.effects.can_use(id)).collect()
            }
            Lasting::DamagedArmor => {
                self.pieces.iter().filter(|piece| piece.protects()).map(|piece| piece.id.clone()).collect()
            }
            Lasting::Weakened => {
                rules.attributes.iter().map(|one| one.id.clone()).filter(|id| self.attribute(id) > 1).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Why `event` cannot apply, going by what is known of the struck part and of whether an arrow wounded.
    pub fn why_not_critical(
        &self,
        event: Critical,
        part: Option<&Id>,
        arrow_wounded: Option<bool>,
        rules: &HouseRules,
    ) -> Option<WhyNotCritical> {
        let row = rules.critical_event(event)?;
        let part = part.and_then(|part| self.body.part(part));
        let is_barred = part.is_some()
            && !row.barred.is_empty()
            && self.read_for(&[&row.barred], rules, |reader| row.barred.holds(&|input| reader.on(part).value(input)));
        is_barred
            .then_some(WhyNotCritical::NothingToPass)
            .or_else(|| self.why_not_lasting(row.lasting()?, arrow_wounded, rules))
    }

    pub fn why_not_lasting(
        &self,
        event: Lasting,
        arrow_wounded: Option<bool>,
        rules: &HouseRules,
    ) -> Option<WhyNotCritical> {
        let no_subject = self.subjects(event, rules).is_empty();
        let (barred, bar) = match event {
            Lasting::Disarm => (no_subject, WhyNotCritical::NoWeapon),
            Lasting::Knockdown => (self.effects.prone.is_some(), WhyNotCritical::AlreadyProne),
            Lasting::DamagedArmor => (no_subject, WhyNotCritical::NoArmor),
            Lasting::StuckArrow => (arrow_wounded == Some(false), WhyNotCritical::NoArrowWound),
            Lasting::Slowed => (self.full_action_points(rules) == 0, WhyNotCritical::NothingToLose),
            Lasting::Weakened => (no_subject, WhyNotCritical::NothingToLose),
            Lasting::Stun | Lasting::Bleeding => return None,
        };
        barred.then_some(bar)
    }

    /// Each derived value that lost attributes have changed, as it was and as it is.
    pub fn weakened_values(&self, rules: &HouseRules) -> Vec<(Derived, i32, i32)> {
        let sound = self.as_written();
        let both = |derived| (derived, sound.derived(derived, rules), self.derived(derived, rules));
        let own = rules.derived.iter().map(|value| value.id).filter(|derived| self.uses_derived(*derived, rules));
        own.map(both).filter(|(_, was, is)| was != is).collect()
    }

    /// `is_blow` tells a critical hit from an effect that is set by hand.
    pub(crate) fn afflict(
        &mut self,
        affliction: &Affliction,
        is_blow: bool,
        rules: &HouseRules,
    ) -> Result<Suffered, Refusal> {
        let one_more = |amount| match is_blow {
            true => AmountChange::Struck { amount, by: 1 },
            false => AmountChange::Add { amount, by: 1 },
        };
        let mut subject = None;
        match affliction {
            Affliction::Bleeding(points) => self.set(Amount::Bleeding, *points, rules),
            Affliction::Stun(turns) => {
                self.adjust(AmountChange::AtLeast { amount: Amount::Stun, least: *turns }, rules)
            }
            Affliction::Prone(head) => self.effects.prone = Some(*head),
            Affliction::Arrow(arrow) => self.effects.arrows.push(arrow.clone()),
            Affliction::Condition(condition) => {
                self.effects.conditions.retain(|other| other.name != condition.name);
                self.effects.conditions.push(condition.clone());
                let state = condition.state().and_then(|id| rules.state(id));
                let is_followed = |due: &DueRoll| {
                    due.failed
                        && rules.save(due.id).is_some_and(|save| {
                            save.failure.iter().any(|effect| state.is_some_and(|state| effect.start == state.id))
                        })
                };
                self.effects.due.retain(|due| !is_followed(due));
            }
            Affliction::Disarmed(id, cell) => {
                subject = Some(self.weapon(id).ok_or(Refusal::NoSuchGear)?.name.clone());
                self.effects.disarmed.retain(|(other, _)| other != id);
                self.effects.disarmed.push((id.clone(), *cell));
            }
            Affliction::DamagedArmor(id) => {
                let piece = self.piece(id).filter(|piece| piece.protects()).ok_or(WhyNotCritical::NoArmor)?;
                subject = Some(piece.name.clone());
                for part in piece.parts() {
                    self.adjust(one_more(Amount::Wear { piece: id.clone(), part }), rules);
                }
            }
            Affliction::Slowed if self.full_action_points(rules) == 0 => {
                return Err(WhyNotCritical::NothingToLose.into());
            }
            Affliction::Slowed => self.adjust(one_more(Amount::Slowed), rules),
            Affliction::Weakened(id) => {
                let attribute = rules.attributes.iter().find(|one| one.id == *id && self.attribute(id) > 1);
                subject = Some(attribute.ok_or(WhyNotCritical::NothingToLose)?.name.clone());
                self.adjust(one_more(Amount::Weakened(id.clone())), rules);
            }
        }
        Ok(Suffered { affliction: affliction.clone(), subject })
    }

    pub(crate) fn relieve(&mut self, relief: &Relief, rules: &HouseRules) {
        let effects = &mut self.effects;
        match relief {
            Relief::PickUp(weapon) => {
                effects.disarmed.retain(|(id, _)| id != weapon);
                self.in_hand = Some(weapon.clone());
            }
            Relief::StandUp => effects.prone = None,
            Relief::FirstAid => {
                effects.disarmed.retain(|(_, cell)| cell.is_some());
                self.set(Amount::Bleeding, 0, rules);
            }
            Relief::EndStun => self.set(Amount::Stun, 0, rules),
            Relief::RemoveArrow(index) if *index < effects.arrows.len() => _ = effects.arrows.remove(*index),
            Relief::RemoveArrow(_) => {}
            Relief::EndSlowed => self.set(Amount::Slowed, 0, rules),
            Relief::EndWeakened(attribute) => self.set(Amount::Weakened(attribute.clone()), 0, rules),
            Relief::EndInjury(part) => effects.injuries.retain(|(other, _)| other != part),
            Relief::SkipRoll(id) => {
                let place =
                    effects.due.iter().enumerate().filter(|(_, due)| due.id == *id).min_by_key(|(_, due)| !due.failed);
                place.map(|(place, _)| place).into_iter().for_each(|place| _ = effects.due.remove(place));
            }
            Relief::EndCondition(name) => effects.conditions.retain(|condition| condition.name != *name),
        }
    }

    /// A turn has gone by, taken or missed.
    pub(crate) fn tick_conditions(&mut self, events: &mut Vec<SheetEvent>, rules: &HouseRules) {
        self.effects.conditions.retain_mut(|condition| {
            condition.turns = condition.turns.map(|turns| turns.saturating_sub(1));
            if condition.turns == Some(0)
                && !condition.state().and_then(|id| rules.state(id)).is_some_and(|state| state.quiet)
            {
                events.push(SheetEvent::ConditionEnded { name: condition.name.clone() });
            }
            condition.turns != Some(0)
        });
    }

    /// Damage that ignores armor. Gives the pools before and after.
    pub(crate) fn suffer(&mut self, wounds: u32, part: Option<&Id>, rules: &HouseRules) -> [Pools; 2] {
        let before = self.pools(rules);
        self.suffer_harm(Harm::new(wounds, 0), part, rules);
        [before, self.pools(rules)]
    }

    /// Whether [`Character::suffer_round`] may do anything.
    pub(crate) fn suffers_each_round(&self) -> bool {
        self.effects.bleeding > 0 || self.effects.conditions.iter().any(|condition| condition.each_round != 0)
    }

    /// A round ends: they bleed, and their conditions harm or heal them.
    pub(crate) fn suffer_round(&mut self, rules: &HouseRules) -> Vec<SheetEvent> {
        let mut events = Vec::from_iter(self.bleed(rules));
        for Condition { name, each_round, .. } in self.effects.conditions.clone() {
            let before = self.pools(rules);
            match each_round {
                0 => continue,
                1.. => self.suffer_harm(Harm::new(each_round.unsigned_abs(), 0), None, rules),
                ..0 => {
                    self.adjust(AmountChange::Heal { pool: Pool::HitPoints, points: each_round.unsigned_abs() }, rules)
                }
            }
            let after = self.pools(rules);
            events.extend((after != before).then_some(SheetEvent::ConditionActed { name, pools: [before, after] }));
        }
        events.extend(self.end_what_is_over(rules));
        events
    }

    fn bleed(&mut self, rules: &HouseRules) -> Option<SheetEvent> {
        let points = self.effects.blood_loss();
        let doubled = !self.effects.arrows.is_empty();
        let left = self.pools(rules);
        let is_drained = left.hit_points <= 0 && left.is_down();
        (points > 0 && !is_drained).then(|| SheetEvent::Bled {
            points,
            doubled,
            pools: self.suffer(points, None, rules),
        })
    }

    /// What an attack or a check costs, however many arrows are stuck.
    pub(crate) fn feel_arrows(&mut self, rules: &HouseRules) -> Option<SheetEvent> {
        (!self.effects.arrows.is_empty()).then(|| SheetEvent::ArrowPain { pools: self.suffer(1, None, rules) })
    }
}

/// A healer's try. The arrow comes out either way.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Pull {
    /// Its place among the stuck arrows.
    pub arrow: usize,
    pub skill: u32,
    pub check: Throw,
    /// For a failure: the weapon's dice where the arrow lacks them, and their roll.
    pub dice: Option<Dice>,
    pub damage: Option<DamageRoll>,
}

impl Pull {
    /// The sides of the check's die.
    pub const DIE: u32 = 20;

    pub fn new(arrow: usize, skill: u32, check: Throw) -> Self {
        Self { arrow, skill, check, dice: None, damage: None }
    }

    pub fn succeeds(&self) -> bool {
        self.check.number() <= self.skill
    }
}

impl Character {
    pub(crate) fn pull(&mut self, pull: &Pull, rules: &HouseRules) -> Result<SheetEvent, Refusal> {
        let arrow = self.effects.arrows.get(pull.arrow).ok_or(Refusal::NoSuchGear)?;
        if !(1..=Pull::DIE).contains(&pull.check.number()) {
            return Err(Refusal::WrongFaces);
        }
        let mut damage = 0;
        let mut wounds = 0;
        if !pull.succeeds() {
            let dice = pull.dice.as_ref().or(arrow.dice.as_ref());
            (damage, _) = roll_damage(pull.damage.as_ref().ok_or(Refusal::NeedsDice)?, dice, 0)?;
            if let Some(range) = dice.map(Dice::damage_range).filter(|range| !range.contains(&damage)) {
                let (min, max) = range.into_inner();
                return Err(Refusal::ImpossibleDamage { min, max });
            }
            let kind = if arrow.piercing { Arrow::Piercing } else { Arrow::Ordinary };
            let bare = self.bare_target(arrow.part.as_ref().and_then(|part| self.body.part(part)), rules);
            let shot = Delivery::Shot(kind);
            wounds =
                resolve(rules, &Manner::new(rules.type_of(shot).unwrap_or_default(), shot, false).blow(damage), &bare)
                    .harm
                    .wounds;
        }
        let part = self.effects.arrows.remove(pull.arrow).part;
        Ok(SheetEvent::ArrowPulled {
            pull: pull.clone(),
            damage,
            wounds,
            pools: self.suffer(wounds, part.as_ref(), rules),
        })
    }
}
impl Character {
    /// Why they cannot act, if they cannot.
    pub fn incapacity(&self, rules: &HouseRules) -> Option<Forbidden> {
        let down = self.is_put(Puts::Down, rules).then_some(Forbidden::Down);
        let out = self.is_put(Puts::Out, rules);
        down.or(out.then_some(Forbidden::KnockedOut)).or((self.effects.stun > 0).then_some(Forbidden::Stunned))
    }

    /// Down or knocked out.
    pub fn is_out(&self, rules: &HouseRules) -> bool {
        self.incapacity(rules).is_some_and(|why| why != Forbidden::Stunned)
    }

    /// A turn of theirs has gone by. Only a missed one counts off a stun.
    pub(crate) fn finish_turn(&mut self, missed: bool, rules: &HouseRules) -> Vec<SheetEvent> {
        if missed && self.effects.stun > 0 {
            self.add(Amount::Stun, -1, rules);
        }
        let mut events = Vec::new();
        self.tick_conditions(&mut events, rules);
        events
    }

    /// Leaves them with this many action points, of those that a turn gives.
    pub(crate) fn set_action_points(&mut self, left: u32, rules: &HouseRules) {
        let spent = self.full_action_points(rules).saturating_sub(left);
        if spent != self.action_points_spent {
            self.set(Amount::ActionPointsSpent, spent, rules);
        }
    }

    /// A round begins.
    pub(crate) fn refill_for_round(&mut self, rules: &HouseRules) {
        if self.counters.iter().any(|counter| counter.refill == Some(Refill::EachRound)) {
            self.adjust(AmountChange::Refill, rules);
        }
        self.end_states(&[Stays::Round], rules);
        if rules.turns.points_by_round {
            self.set_action_points(u32::MAX, rules);
        }
    }

    /// A round of a fight of one: their turn goes by, they bleed, and their next turn begins.
    pub(crate) fn end_round(&mut self, rules: &HouseRules) -> Vec<SheetEvent> {
        let mut events = vec![SheetEvent::RoundEnded];
        let stunned = self.effects.stun > 0;
        events.extend(stunned.then_some(SheetEvent::MissedTurn));
        events.extend(self.finish_turn(stunned, rules));
        events.extend(self.suffer_round(rules));
        self.set_action_points(u32::MAX, rules);
        self.refill_for_round(rules);
        events.extend(self.begin_turn(rules));
        events
    }
}
