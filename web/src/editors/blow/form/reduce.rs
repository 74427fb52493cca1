//! Every way in which the form changes.

use super::{
    Applied, Arms, Attacker, Blow, CriticalEntry, Damage, Form, Loss, Message, Preview, Purpose, Reading, Scene, Slot,
    Spot, Target, Thrown, ToHitEntry,
};
use crate::state::Victim;
use crate::state::view::Visit;
use gambeson_rules::dice::Dice;
use gambeson_rules::hit::{Critical, DamageType, Harm};
use gambeson_rules::play::{Attack, AttackSource, CriticalDetails, DamageRoll, Throw, Verdict};
use gambeson_rules::{Delivery, Id, Key, Lasting};

/// One more than the limit allows, so that going past it shows the limit.
const MOST_DIGITS: usize = 5;

impl Form {
    /// The form after `message`, and what it has lost.
    pub fn receive(&self, message: Message, scene: &Scene) -> (Self, Option<Loss>) {
        let walks_away = matches!(message, Message::SceneChanged | Message::Left | Message::Opened { .. });
        let outdates = message.revises() || message == Message::SceneChanged;
        let is_overtaken = scene.is_shared && message == Message::SceneChanged && self.attacker != Attacker::Nobody;
        let after = self.reduce(message, scene);
        let loss = if walks_away && self.is_volley() && !after.is_volley() {
            Some(Loss::Volley)
        } else if is_overtaken && self.is_begun(scene) && !after.is_begun(scene) {
            Some(Loss::Attack)
        } else if outdates && self.blow.adjustment.is_some() && after.blow.adjustment.is_none() {
            Some(Loss::Adjustment)
        } else {
            None
        };
        (after, loss)
    }

    pub(super) fn reduce(&self, message: Message, scene: &Scene) -> Self {
        let mut form = self.in_scene(scene);
        if message.revises() {
            form.blow.adjustment = None;
            form.applied = None;
        }
        let was_critical =
            form.blow.critical.is_some() && Reading::new(&form, scene).verdict() == Some(Verdict::Critical);
        let rerolls = matches!(
            message,
            Message::Digit(_)
                | Message::Erase
                | Message::Type(..)
                | Message::RolledToHit(..)
                | Message::Attacker(_)
                | Message::Repeat(_)
        );
        match message {
            Message::Opened { visit, attacker, by_turn: true, .. } if attacker.as_ref() != scene.acting() => {
                form.visit = visit.number;
            }
            Message::Opened { visit, attacker, victim, weapon, .. } => {
                form.open(visit, attacker, victim, weapon, scene)
            }
            Message::Begin(attacker, target) => {
                let target = Target::Victim(Victim::Character(target));
                let arms =
                    Some(form.blow.next_attack().arms).filter(|_| form.attacker_id(scene).as_ref() == Some(&attacker));
                form = Self { attacker: scene.attacker(Some(attacker)), target, ..form.blank(scene) };
                form.blow.arms = arms.unwrap_or_default();
            }
            Message::SceneChanged => form.drop_outdated_adjustment(scene),
            Message::Left => form.leave(),
            Message::Applied(entry) => form.finish(entry, (!form.is_volley()).then(|| form.blow.clone())),
            Message::Missed(entry) => form.finish(entry, Some(form.blow.clone())),
            Message::Withdrawn(entered) => form = Self { visit: form.visit, ..*entered },
            Message::Clear => form = Self::quick_calc(form.attacker_id(scene)),

            Message::Attacker(attacker) => form.set_attacker(attacker, scene),
            Message::Target(victim) => form.set_target(victim, scene),
            Message::Arms(arms) => form.set_arms(arms, scene),
            Message::DamageType(damage_type) => form.set_type(damage_type, scene),
            Message::Dice(dice) => form.set_dice(dice),
            Message::Way(way) => form.set_way(way, scene),
            Message::Traits(traits) => form.blow.traits = traits,
            Message::HitRoll(roll) => form.blow.to_hit.hits = Some(roll),
            Message::Further(further) => form.blow.further = further,
            Message::ScratchPart(part) => form.scratch.part = part,
            Message::ScratchAttribute(id, value) => {
                form.scratch.attributes.retain(|(other, _)| *other != id);
                form.scratch.attributes.push((id, value));
            }
            Message::Repeat(attack) => form.repeat(&attack, scene),

            Message::Focus(slot) => form.point_keypad(slot),
            Message::Digit(digit) => form.press(digit, scene),
            Message::Erase => form.erase(scene),
            Message::Type(slot, text) => form.type_into(slot, text),
            Message::AllIncluded(all_included) => form.blow.all_included = all_included,
            Message::Rolled { damage, location } => form.take_roll(damage, location),
            Message::RolledToHit(attack, parry) => form.take_attack_roll(attack, parry),
            Message::Defended(with, roll) => form.take_defence(with, &roll),
            Message::Faces(faces) => form.blow.damage = Damage::Faces(faces),
            Message::Circumstances(circumstances) => form.blow.to_hit.circumstances = circumstances,
            Message::Call(call) => {
                form.blow.to_hit.call = call;
                form.move_on();
            }
            Message::Surprise(true) => {
                form.blow.damage = Damage::Surprise;
                // Someone who is surprised rolls no defence.
                if form.slot == Slot::Parry {
                    form.move_on();
                }
            }
            Message::Surprise(false) => form.blow.damage = Damage::Typed(String::new()),
            Message::Aim(aimed) => form.aim(aimed),
            Message::Unaimed => (form.blow.aimed, form.blow.spot) = (false, Spot::Open),
            Message::Pick(part) => {
                form.blow.spot = Spot::Picked(part);
                form.move_on();
            }

            Message::Critical(event, die) => form.blow.critical = Some(critical(event, die, scene)),
            Message::NotCritical => {
                form.blow.critical = None;
                form.blow.to_hit.stays_ordinary = true;
            }
            Message::CriticalDetails(critical_details) => form.confirm(critical_details),
            Message::Strength(strength) => form.blow.critical.iter_mut().for_each(|one| one.strength = Some(strength)),
            Message::Overrule => form.blow.overruled = true,
            Message::IgnoreCover(ignored) => form.blow.ignore_cover = ignored,
            Message::OffMap(is_off) => (form.blow.off_map, form.blow.overruled) = (is_off, is_off),
            Message::Adjust(adjustment) => {
                form.blow.adjustment = adjustment;
                form.adjusted_from = form.harm_by_the_rules(scene);
            }

            Message::Material(material) => {
                form.scratch.material = Some(material);
                if !form.scratch.armor.is_empty() {
                    form.move_on();
                }
            }
            Message::ScratchCovers(covers) => {
                form.scratch.covers = covers;
                form.move_on();
            }

            Message::AddBlow => form.add_blow(scene),
            Message::AddBlows(strikes) => form.add_blows(strikes),
            Message::EditBlow(index) => form.take_up(Preview::new(&form, scene).strikes, index, scene),
            Message::RemoveBlow(index) => form.remove_blow(index, scene),
        }
        // The event came of the critical roll, and goes with it.
        if was_critical && rerolls && Reading::new(&form, scene).verdict() != Some(Verdict::Critical) {
            form.blow.critical = None;
        }
        form
    }

    fn open(&mut self, visit: Visit, attacker: Option<Id>, victim: Option<Victim>, weapon: Option<Id>, scene: &Scene) {
        let seen = std::mem::replace(&mut self.visit, visit.number) == visit.number;
        if seen || (attacker.is_none() && victim.is_none()) {
            return;
        }
        let target = match victim {
            // The foes are at this table, so a blow that is only told would strike nobody.
            Some(Victim::Elsewhere) if scene.is_seat && scene.world().all_running_fights().next().is_some() => {
                Target::Unchosen
            }
            Some(victim) => Target::Victim(victim),
            None => scene.open_sheet(),
        };
        let comes_back = !visit.begins && attacker == self.attacker_id(scene) && target == self.target;
        if !comes_back {
            *self = Self { attacker: scene.attacker(attacker), target, ..self.blank(scene) };
            self.blow.arms = weapon.map_or(Arms::InHand, |id| Arms::Weapon { id, mode: 0, arrow: None });
        }
    }

    fn harm_by_the_rules(&self, scene: &Scene) -> Option<Harm> {
        Preview::new(self, scene).report.ok()?.impact?.by_the_rules
    }

    /// It was made for a result that the armor, say, no longer gives.
    fn drop_outdated_adjustment(&mut self, scene: &Scene) {
        if self.blow.adjustment.is_some()
            && self.adjusted_from.is_some_and(|harm| self.harm_by_the_rules(scene) != Some(harm))
        {
            self.blow.adjustment = None;
        }
    }

    /// The blow in view waits for a return to it. What is out of view does not.
    fn leave(&mut self) {
        self.earlier.clear();
        self.later.clear();
        self.taken_up = None;
        self.applied = None;
    }

    fn finish(&mut self, entry: u32, blow: Option<Blow>) {
        self.leave();
        self.applied = Some(Applied { entry, blow, is_undone: false });
        self.blow = self.blow.next_attack();
        self.slot = Slot::Next;
    }

    fn set_attacker(&mut self, attacker: Option<Id>, scene: &Scene) {
        if attacker == self.attacker_id(scene) {
            return;
        }
        self.name_attacker(attacker, scene);
        self.blow.arms = Arms::InHand;
        self.blow.damage = Damage::Open;
        self.blow.overruled = false;
        self.blow.to_hit = ToHitEntry::default();
        (self.blow.way, self.blow.traits, self.blow.further) = Default::default();
    }

    pub(super) fn name_attacker(&mut self, attacker: Option<Id>, scene: &Scene) {
        self.attacker = scene.attacker(attacker);
        // The sheet beside an attack may have changed, which must not end the blow that this makes it.
        self.occasion = Some(scene.occasion());
    }

    fn set_target(&mut self, victim: Victim, scene: &Scene) {
        let target = Target::Victim(victim);
        if target == self.target || self.purpose == Purpose::QuickCalc {
            return;
        }
        let had_a_sheet = Reading::new(self, scene).target.is_some();
        self.target = target;
        let reading = Reading::new(self, scene);
        // The surprise of an earlier blow may have come of an ambush, so the new target is asked anew.
        if reading.is_ambush() || (self.blow.damage == Damage::Surprise && self.taken_up.is_some()) {
            self.blow.damage = Damage::Open;
        }
        self.blow.ignore_cover = false;
        self.blow.off_map = false;
        self.blow.to_hit.circumstances.defence = None;
        if had_a_sheet && !self.is_correction() {
            // The attacker's side stays. All of this was the old target's.
            self.blow.spot = Spot::Open;
            self.blow.critical = None;
            self.blow.further.clear();
            self.blow.to_hit.parry = Thrown::default();
            self.blow.to_hit.call = None;
            self.slot = Slot::Next;
        } else if let Some(critical) = &mut self.blow.critical {
            // The blow stays, but the weapon or piece that an event fell on was the old target's.
            critical.unconfirmed |= critical.critical_details.subject.take().is_some();
        }
        if matches!(self.blow.spot, Spot::Picked(_) | Spot::Rolled(_)) && reading.landing().is_err() {
            self.blow.spot = Spot::Open;
        }
    }

    fn set_arms(&mut self, arms: Arms, scene: &Scene) {
        let dice_of = |form: &Self| {
            let reading = Reading::new(form, scene);
            (reading.weapon().map(|(weapon, _)| weapon.id.clone()), reading.dice().cloned())
        };
        let (old_weapon, old_dice) = dice_of(self);
        let own_hands = Reading::new(self, scene).own_hands();
        let are_hands = matches!(arms, Arms::Told { delivery: Delivery::BareHands, .. });
        let arms = own_hands.filter(|_| are_hands).unwrap_or(arms);
        if let Arms::Told { delivery, .. } = arms {
            self.blow.damage_type = scene.world().rules().type_of(delivery).or(self.blow.damage_type);
        }
        self.blow.arms = arms;
        let (new_weapon, new_dice) = dice_of(self);
        // A number for one weapon's dice means nothing for another's.
        let stale_roll = new_dice != old_dice && matches!(self.blow.damage, Damage::Rolled(_) | Damage::Faces(_));
        if new_weapon != old_weapon || stale_roll {
            self.blow.damage = Damage::Open;
            self.blow.further.clear();
        }
        if new_weapon != old_weapon {
            (self.blow.way, self.blow.traits) = Default::default();
        }
    }

    fn set_way(&mut self, way: Key, scene: &Scene) {
        let old_dice = Reading::new(self, scene).dice().cloned();
        self.blow.way = Some(way);
        self.blow.further.clear();
        if Reading::new(self, scene).dice() != old_dice.as_ref() {
            self.blow.damage = Damage::Open;
        }
    }

    /// With a weapon, this is its first mode of that type.
    fn set_type(&mut self, damage_type: DamageType, scene: &Scene) {
        let reading = Reading::new(self, scene);
        if let Some((weapon, _)) = reading.weapon() {
            if let Some(mode) = weapon.modes.iter().position(|mode| mode.manner.damage_type == damage_type) {
                self.set_arms(Arms::Weapon { id: weapon.id.clone(), mode, arrow: None }, scene);
            }
            return;
        }
        self.blow.damage_type = Some(damage_type);
        let (delivery, _) = reading.told();
        if scene.world().rules().type_of(delivery).is_some_and(|own| own != damage_type) {
            self.blow.arms = Arms::Told { delivery: Delivery::Hand, piercing: false };
        }
    }

    fn set_dice(&mut self, dice: Dice) {
        if matches!(self.blow.damage, Damage::Rolled(_)) && self.blow.dice.as_ref() != Some(&dice) {
            self.blow.damage = Damage::Open;
        }
        self.blow.dice = Some(dice);
    }

    fn repeat(&mut self, attack: &Attack, scene: &Scene) {
        self.set_attacker(attack.attacker.clone(), scene);
        self.blow.use_attack_source(&attack.attack_source);
        self.blow.damage = match (&attack.attack_source, &attack.roll) {
            (AttackSource::Direct { .. }, DamageRoll::Total(total)) => Damage::Typed(total.to_string()),
            _ => Damage::Open,
        };
        self.point_keypad(Slot::Next);
    }

    pub(super) fn point_keypad(&mut self, slot: Slot) {
        self.slot = slot;
        self.overwrite = true;
    }

    fn move_on(&mut self) {
        if self.slot != Slot::Damage {
            self.point_keypad(Slot::Next);
        }
    }

    fn type_into(&mut self, slot: Slot, text: String) {
        self.slot = slot;
        self.overwrite = false;
        match slot {
            Slot::Damage | Slot::Next => self.blow.damage = Damage::Typed(text),
            Slot::ToHit => self.set_attack_roll(Thrown::typed(text)),
            Slot::Parry => self.blow.to_hit.parry = Thrown::typed(text),
            Slot::Location => {
                self.blow.spot = Spot::Typed(text);
                self.blow.aimed = false;
            }
            Slot::Armor => self.scratch.armor = text,
            Slot::Shield => self.scratch.shield = text,
        }
    }

    fn press(&mut self, digit: u32, scene: &Scene) {
        let reading = Reading::new(self, scene);
        let slot = reading.slot();
        let kept = if self.overwrite { "" } else { self.typed(slot).trim_start_matches('0') };
        if kept.len() < MOST_DIGITS {
            self.type_into(slot, format!("{kept}{digit}"));
        }
        let results = match slot {
            Slot::Location => 0..=*reading.struck().body.dice.range().end(),
            Slot::ToHit | Slot::Parry => reading.check_dice().range(),
            Slot::Damage if let Some(sums) = reading.sums_before_location() => sums,
            _ => return,
        };
        // A roll that no further digit could continue is complete.
        if self.typed(slot).parse().is_ok_and(|number: i32| results.contains(&number) && number * 10 > *results.end()) {
            self.point_keypad(if slot == Slot::Damage { Slot::Location } else { Slot::Next });
            // With nothing left to type, Erase must take the last digit and not the damage.
            if slot == Slot::Location
                && Reading::new(self, scene).slot() == Slot::Damage
                && !self.typed(Slot::Damage).is_empty()
            {
                self.point_keypad(Slot::Location);
            }
        }
    }

    /// Where the keypad has moved on by itself, this goes back to the roll that it left.
    fn erase(&mut self, scene: &Scene) {
        let slot = Reading::new(self, scene).slot();
        let before: &[Slot] = match self.slot {
            Slot::Next => &[Slot::Parry, Slot::ToHit],
            Slot::Location if self.blow.spot == Spot::Open => &[Slot::Damage],
            _ => &[],
        };
        let left =
            before.iter().copied().find(|&earlier| self.typed(slot).is_empty() && !self.typed(earlier).is_empty());
        let slot = left.unwrap_or(slot);
        let mut text = self.typed(slot).to_owned();
        text.pop();
        self.type_into(slot, text);
    }

    /// What the players said of the last roll does not hold for a new one.
    fn set_attack_roll(&mut self, roll: Thrown) {
        self.blow.to_hit.roll = roll;
        self.blow.to_hit.call = None;
        self.blow.to_hit.stays_ordinary = false;
    }

    fn take_attack_roll(&mut self, attack: Option<Vec<u32>>, parry: Option<Vec<u32>>) {
        if let Some(faces) = attack {
            self.set_attack_roll(Thrown::rolled(faces));
        }
        if let Some(faces) = parry {
            self.blow.to_hit.parry = Thrown::rolled(faces);
        }
        self.slot = Slot::Next;
    }

    fn take_roll(&mut self, damage: Option<Vec<u32>>, location: Option<Vec<u32>>) {
        if let Some(faces) = damage {
            self.blow.damage = Damage::Rolled(faces);
        }
        if let Some(faces) = location {
            self.blow.spot = Spot::Rolled(faces);
        }
        self.slot = Slot::Next;
    }

    fn aim(&mut self, aimed: bool) {
        self.blow.aimed = aimed;
        if !matches!(self.blow.spot, Spot::Picked(_)) {
            self.blow.spot = Spot::Open;
        }
    }

    fn confirm(&mut self, mut critical_details: CriticalDetails) {
        if let Some(critical) = &mut self.blow.critical {
            critical_details.die = critical.critical_details.die;
            critical.critical_details = critical_details;
            critical.unconfirmed = false;
        }
    }
}

impl Scene {
    fn attacker(&self, id: Option<Id>) -> Attacker {
        match id {
            None => Attacker::Nobody,
            Some(id) if self.acting() == Some(&id) => Attacker::ByTurn,
            Some(id) => Attacker::Chosen(id),
        }
    }
}

fn critical(event: Critical, die: Option<Throw>, scene: &Scene) -> CriticalEntry {
    let critical_details = CriticalDetails { die, ..CriticalDetails::default() };
    // No direction also means "in their own cell", which nobody has said yet.
    CriticalEntry {
        event,
        strength: None,
        critical_details,
        unconfirmed: scene.world().rules().lasting(event) == Some(Lasting::Knockdown),
    }
}
