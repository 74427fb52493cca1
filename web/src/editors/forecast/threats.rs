//! The threat of each kind of foe to the party, worked out one after another in slices.

use crate::platform;
use crate::state::store;
use gambeson_rules::forecast::{Forecast, Threat};
use gambeson_rules::play::World;
use gambeson_rules::{Character, Id};
use std::cell::RefCell;
use std::rc::{Rc, Weak};
use yew::prelude::*;

const SLICE_MILLISECONDS: u64 = 12;
const REDRAW_MILLISECONDS: u64 = 300;

struct Work {
    world: World,
    party: Vec<Id>,
    foes: Vec<Rc<Character>>,
    /// So far. It is `None` where there is no forecast.
    threats: Vec<Option<Threat>>,
    trial: Option<Forecast>,
    redraw: UseForceUpdateHandle,
}

impl Work {
    fn step(&mut self) {
        match &mut self.trial {
            Some(trial) if trial.runs() < Threat::RUNS => trial.play(1),
            Some(trial) => {
                self.threats.push(Some(Threat::of(&trial.outlook())));
                self.trial = None;
            }
            None => {
                self.trial = Forecast::against_one(&self.world, &self.party, &self.foes[self.threats.len()]).ok();
                self.threats.extend(self.trial.is_none().then_some(None));
            }
        }
    }

    fn is_done(&self) -> bool {
        self.threats.len() == self.foes.len()
    }
}

fn go_on(weak: Weak<RefCell<Work>>, drawn: u64) {
    platform::next_slice(move || {
        let Some(work) = weak.upgrade() else { return };
        let start = platform::now();
        let (is_done, redraw) = (work.borrow().is_done(), work.borrow().redraw.clone());
        let is_due = is_done || start.abs_diff(drawn) > REDRAW_MILLISECONDS;
        while !is_due && !work.borrow().is_done() && platform::now().abs_diff(start) < SLICE_MILLISECONDS {
            work.borrow_mut().step();
        }
        if is_due {
            redraw.force_update();
        }
        if !is_done {
            go_on(weak, if is_due { start } else { drawn });
        }
    });
}

/// For each of `foes`, as far as they are known yet. `party` is each member with their sheet.
#[hook]
pub fn use_threats(party: Vec<(Id, Rc<Character>)>, foes: Vec<Rc<Character>>) -> Vec<Option<Threat>> {
    let redraw = use_force_update();
    let work = use_memo((party, foes), |(party, foes)| {
        let (world, party) = (World::clone(&store::world()), party.iter().map(|(who, _)| who.clone()).collect());
        let work =
            Rc::new(RefCell::new(Work { world, party, foes: foes.clone(), threats: Vec::new(), trial: None, redraw }));
        go_on(Rc::downgrade(&work), platform::now());
        work
    });
    work.borrow().threats.clone()
}
