//! Effects arriving, ticking and leaving.

use super::Character;
use crate::hit::{Critical, Harm};
use crate::play::{Event, Refusal};
use crate::{Affliction, Delivery, Derived, HouseRules, Id, Relief, Suffered, Weapon, catalogue};

/// Why a critical event cannot apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WhyNotCritical {
    #[error("neither armor nor a shield protects that part")]
    NothingToPass,
    #[error("there is no usable weapon")]
    NoWeapon,
    #[error("the target is prone already")]
    AlreadyProne,
    #[error("no worn piece is above 0")]
    NoArmor,
    #[error("no arrow or bolt wounded")]
    NoArrowWound,
    #[error("there is nothing left to lose")]
    NothingToLose,
}

impl Weapon {
    fn is_all(&self, delivery: Delivery) -> bool {
        self.modes.iter().all(|mode| mode.manner.delivery == delivery)
    }

    pub(crate) fn is_bare_hands(&self) -> bool {
        self.is_all(Delivery::BareHands)
    }

    /// A disarm makes it unusable, and cannot send it flying.
    pub fn is_natural(&self) -> bool {
        self.is_all(Delivery::Natural)
    }
}

impl Character {
    /// The weapon last attacked with, or else the first that can be used.
    pub fn weapon_in_hand(&self) -> Option<&Weapon> {
        let mut usable = self.weapons.iter().filter(|weapon| self.effects.can_use(&weapon.id));
        usable.clone().find(|weapon| self.in_hand.as_ref() == Some(&weapon.id)).or_else(|| usable.next())
    }

    /// The weapon in hand. Someone who has none has their hands.
    pub fn weapon_or_hands(&self) -> Option<Weapon> {
        self.weapon_in_hand().cloned().or_else(|| catalogue::weapons().into_iter().find(Weapon::is_bare_hands))
    }

    /// What `event` can fall on: weapons with the one in hand first, pieces, or attributes.
    pub fn subjects(&self, event: Critical, rules: &HouseRules) -> Vec<Id> {
        match event {
            Critical::Disarm => {
                let in_hand = self.weapon_in_hand();
                let others = self.weapons.iter().filter(|weapon| Some(*weapon) != in_hand);
                let held = in_hand.into_iter().chain(others).filter(|weapon| !weapon.is_bare_hands());
                held.map(|weapon| weapon.id.clone()).filter(|id| self.effects.can_use(id)).collect()
            }
            Critical::DamagedArmor => {
                self.pieces.iter().filter(|piece| piece.protects()).map(|piece| piece.id.clone()).collect()
            }
            Critical::Weakened => {
                rules.attributes.iter().map(|one| one.id.clone()).filter(|id| self.attribute(id) > 1).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Why `event` cannot apply, going by what is known of the struck part and of whether an arrow wounded.
    pub fn bar(
        &self,
        event: Critical,
        part: Option<&Id>,
        arrow_wounded: Option<bool>,
        rules: &HouseRules,
    ) -> Option<WhyNotCritical> {
        let no_subject = self.subjects(event, rules).is_empty();
        let (barred, bar) = match event {
            Critical::Gap => (part.is_some_and(|part| self.gap_changes_nothing(part)), WhyNotCritical::NothingToPass),
            Critical::Disarm => (no_subject, WhyNotCritical::NoWeapon),
            Critical::Knockdown => (self.effects.prone.is_some(), WhyNotCritical::AlreadyProne),
            Critical::DamagedArmor => (no_subject, WhyNotCritical::NoArmor),
            Critical::StuckArrow => (arrow_wounded == Some(false), WhyNotCritical::NoArrowWound),
            Critical::Slowed => (self.full_action_points(rules) == 0, WhyNotCritical::NothingToLose),
            Critical::Weakened => (no_subject, WhyNotCritical::NothingToLose),
            Critical::Stun | Critical::Vital | Critical::VitalGap => return None,
        };
        barred.then_some(bar)
    }

    fn gap_changes_nothing(&self, part: &Id) -> bool {
        let shield = self.shield_on(part).map_or(0, |shield| shield.current());
        self.pieces.iter().any(|piece| piece.protects()) && self.armor_on(part) == 0 && shield == 0
    }

    /// Each derived value that lost attributes have changed, as it was and as it is.
    pub fn weakened_values(&self, rules: &HouseRules) -> Vec<(Derived, i32, i32)> {
        let sound = self.as_written();
        let both = |&derived: &Derived| (derived, sound.derived(derived, rules), self.derived(derived, rules));
        let own = Derived::ALL
            .iter()
            .filter(|&&derived| self.pools(rules).critical.is_some() || derived != Derived::CriticalHitPoints);
        own.map(both).filter(|(_, was, is)| was != is).collect()
    }

    pub(crate) fn afflict(&mut self, affliction: &Affliction, rules: &HouseRules) -> Result<Suffered, Refusal> {
        let before = self.pools(rules);
        let mut subject = None;
        match affliction {
            Affliction::Bleeding(points) => self.effects.bleeding = *points,
            Affliction::Stun(turns) => self.effects.stun = self.effects.stun.max(*turns),
            Affliction::Prone(head) => self.effects.prone = Some(*head),
            Affliction::Arrow(arrow) => self.effects.arrows.push(arrow.clone()),
            Affliction::Condition(condition) => {
                self.effects.conditions.retain(|other| other.text != condition.text);
                self.effects.conditions.push(condition.clone());
            }
            Affliction::Disarmed(id, cell) => {
                subject = Some(self.weapon(id).ok_or(Refusal::NoSuchGear)?.name.clone());
                self.effects.disarmed.retain(|(other, _)| other != id);
                self.effects.disarmed.push((id.clone(), *cell));
            }
            Affliction::DamagedArmor(id) => {
                let piece = self
                    .pieces
                    .iter_mut()
                    .find(|piece| piece.id == *id && piece.protects())
                    .ok_or(WhyNotCritical::NoArmor)?;
                piece.patches.iter_mut().filter(|patch| patch.lost < piece.value).for_each(|patch| patch.lost += 1);
                subject = Some(piece.name.clone());
            }
            Affliction::Slowed if self.full_action_points(rules) == 0 => {
                return Err(WhyNotCritical::NothingToLose.into());
            }
            Affliction::Slowed => self.effects.slowed += 1,
            Affliction::Weakened(id) => {
                let attribute = rules.attributes.iter().find(|one| one.id == *id && self.attribute(id) > 1);
                subject = Some(attribute.ok_or(WhyNotCritical::NothingToLose)?.name.clone());
                *self.effects.weakened.entry(id.clone()).or_default() += 1;
                self.keep_last_points(before, rules);
            }
        }
        Ok(Suffered { affliction: affliction.clone(), subject })
    }

    pub(crate) fn relieve(&mut self, relief: &Relief) {
        let effects = &mut self.effects;
        match relief {
            Relief::PickUp(weapon) => {
                effects.disarmed.retain(|(id, _)| id != weapon);
                self.in_hand = Some(weapon.clone());
            }
            Relief::StandUp => effects.prone = None,
            Relief::FirstAid => {
                effects.bleeding = 0;
                effects.disarmed.retain(|(_, cell)| cell.is_some());
            }
            Relief::EndStun => effects.stun = 0,
            Relief::RemoveArrow(index) if *index < effects.arrows.len() => _ = effects.arrows.remove(*index),
            Relief::RemoveArrow(_) => {}
            Relief::EndSlowed => effects.slowed = 0,
            Relief::EndWeakened(attribute) => _ = effects.weakened.remove(attribute),
            Relief::EndInjury(part) => effects.injuries.retain(|(other, _)| other != part),
            Relief::EndCondition(text) => effects.conditions.retain(|condition| condition.text != *text),
        }
    }

    /// A turn has gone by, taken or missed.
    pub(crate) fn tick_conditions(&mut self, events: &mut Vec<Event>) {
        self.effects.conditions.retain_mut(|condition| {
            condition.turns = condition.turns.map(|turns| turns.saturating_sub(1));
            if condition.turns == Some(0) {
                events.push(Event::ConditionEnded { who: self.name.clone(), text: condition.text.clone() });
            }
            condition.turns != Some(0)
        });
    }

    /// Damage that ignores armor. Gives the pools before and after.
    pub(crate) fn suffer(&mut self, wounds: u32, part: Option<&Id>, rules: &HouseRules) -> [crate::hit::Pools; 2] {
        let before = self.pools(rules);
        self.take(Harm::new(wounds, 0, 0), part, rules);
        [before, self.pools(rules)]
    }

    pub(crate) fn bleed(&mut self, rules: &HouseRules) -> Option<Event> {
        let points = self.effects.blood_loss();
        let doubled = !self.effects.arrows.is_empty();
        (points > 0).then(|| Event::Bled {
            who: self.name.clone(),
            points,
            doubled,
            pools: self.suffer(points, None, rules),
        })
    }

    /// What an attack or a check costs, however many arrows are stuck.
    pub(crate) fn feel_arrows(&mut self, rules: &HouseRules) -> Option<Event> {
        (!self.effects.arrows.is_empty())
            .then(|| Event::ArrowPain { who: self.name.clone(), pools: self.suffer(1, None, rules) })
    }
}
