//! Several blows in one form: the one on the screen, and those set aside around it.

use super::{Blow, Damage, Form, Missing, Preview, Purpose, Reading, Scene, Slot, Target};
use crate::state::Victim;
use gambeson_rules::play::{Attack, DamageRoll, Strike, Verdict};

impl Form {
    /// Sets these blows aside, and clears the way for another.
    fn set_aside(&mut self, strikes: Vec<Strike>) {
        self.earlier = strikes;
        self.later.clear();
        self.taken_up = None;
        self.applied = None;
        self.blow = self.blow.next_in_volley();
        self.slot = Slot::Next;
    }

    pub(super) fn add_blow(&mut self, scene: &Scene) {
        let preview = Preview::new(self, scene);
        if preview.is_whole() {
            self.set_aside(preview.strikes);
        }
    }

    pub(super) fn add_blows(&mut self, mut strikes: Vec<Strike>) {
        let last_area = self.earlier.iter().chain(&self.later).filter_map(|strike| strike.area).max();
        strikes.iter_mut().for_each(|strike| strike.area = Some(last_area.map_or(0, |last| last + 1)));
        let Some(first) = strikes.first().filter(|_| self.purpose != Purpose::QuickCalc) else { return };
        self.target = target_of(first);
        self.set_aside([&self.earlier[..], &self.later, &strikes].concat());
    }

    pub(super) fn remove_blow(&mut self, index: usize, scene: &Scene) {
        let mut strikes = Preview::new(self, scene).strikes;
        if index < strikes.len() {
            strikes.remove(index);
            self.set_aside(strikes);
        }
    }

    /// Puts the blow at `index` on the screen, with the others around it.
    pub(super) fn take_up(&mut self, strikes: Vec<Strike>, index: usize, scene: &Scene) {
        let Some(strike) = strikes.get(index) else { return };
        self.name_attacker(strike.attack.attacker.clone(), scene);
        self.target = target_of(strike);
        self.blow = Blow::of(strike);
        self.taken_up = Some(strike.clone());
        self.adjusted_from = None;
        self.earlier = strikes[..index].to_vec();
        self.later = strikes[index + 1..].to_vec();
        self.applied = None;
        self.point_keypad(Slot::Next);
        // An earlier correction may have made the roll enough. The blow stayed a miss, and opens as one.
        let would_hit = || matches!(Reading::new(self, scene).verdict(), Some(Verdict::Hit | Verdict::Critical));
        if strike.attack.roll == DamageRoll::Missed && would_hit() {
            self.blow.to_hit.call = Some(false);
        }
    }

    /// All the blows, with `strike` for the one on the screen. An area attack has one typed damage, so a change to
    /// it goes to each target who had it.
    pub(super) fn blows_around(&self, strike: Strike) -> Vec<Strike> {
        let is_typed =
            |it: &Strike| matches!(it.attack.roll, DamageRoll::Total(_) | DamageRoll::Sum(_) | DamageRoll::Typed(_));
        let was = self.taken_up.as_ref().filter(|was| was.area.is_some() && is_typed(was) && is_typed(&strike));
        let follow = |other: &Strike| {
            let mut new = other.clone();
            if was.is_some_and(|was| (was.area, &was.attack.roll) == (other.area, &other.attack.roll)) {
                new.attack.attacker.clone_from(&strike.attack.attacker);
                new.attack.attack_source = strike.attack.attack_source.clone();
                new.attack.roll = strike.attack.roll.clone();
            }
            // Both were for the old damage.
            if new == *other { new } else { Strike { adjustment: None, recorded: None, ..new } }
        };
        self.earlier.iter().map(follow).chain([strike.clone()]).chain(self.later.iter().map(follow)).collect()
    }
}

impl Reading {
    /// The attack to spread over several targets. Without a damage that was typed, each gets a roll.
    pub fn area_attack(&self) -> Result<Attack, Missing> {
        let given = matches!(self.form.blow.damage, Damage::Surprise | Damage::Faces(_))
            || !self.form.typed(Slot::Damage).is_empty();
        if !given && self.dice().is_some() {
            return self.attack_with(DamageRoll::Faces(Vec::new()));
        }
        // A damage that is wrong must be mended here, before it is copied into every blow.
        self.rolled_attack()?;
        self.attack_with(self.damage_roll()?)
    }
}

fn target_of(strike: &Strike) -> Target {
    Target::Victim(strike.target.clone().map_or(Victim::Elsewhere, Victim::Character))
}
