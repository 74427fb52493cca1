//! Several blows in one form: the one on the screen, and those set aside around it.

use super::{Blow, Form, Preview, Purpose, Scene, Slot, Target};
use crate::state::Victim;
use gambeson_rules::play::Strike;

impl Form {
    /// Sets these blows aside, and clears the way for another.
    fn set_aside(&mut self, strikes: Vec<Strike>) {
        self.earlier = strikes;
        self.later.clear();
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
        self.adjusted_from = None;
        self.earlier = strikes[..index].to_vec();
        self.later = strikes[index + 1..].to_vec();
        self.applied = None;
        self.point_keypad(Slot::Next);
    }
}

fn target_of(strike: &Strike) -> Target {
    Target::Victim(strike.target.clone().map_or(Victim::Elsewhere, Victim::Character))
}
