//! The threat of each kind of foe to the party, worked out one after another in slices.

use crate::platform::slices;
use crate::state::store;
use gambeson_rules::forecast::{Forecast, Threat};
use gambeson_rules::play::World;
use gambeson_rules::{Character, Id};
use std::cell::RefCell;
use std::rc::Rc;
use yew::prelude::*;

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
    /// Says whether there was any left.
    fn step(&mut self) -> bool {
        let Some(foe) = self.foes.get(self.threats.len()) else { return false };
        match &mut self.trial {
            Some(trial) if trial.runs() < Threat::RUNS => trial.play(1),
            Some(trial) => {
                self.threats.push(Some(Threat::of(&trial.outlook())));
                self.trial = None;
            }
            None => {
                self.trial = Forecast::against_one(&self.world, &self.party, foe).ok();
                self.threats.extend(self.trial.is_none().then_some(None));
            }
        }
        true
    }
}

/// For each of `foes`, as far as they are known yet. `party` is each member with their sheet.
#[hook]
pub fn use_threats(party: Vec<(Id, Rc<Character>)>, foes: Vec<Rc<Character>>) -> Vec<Option<Threat>> {
    let redraw = use_force_update();
    let work = use_memo((party, foes), |(party, foes)| {
        let (world, party) = (World::clone(&store::world()), party.iter().map(|(who, _)| who.clone()).collect());
        let work =
            Rc::new(RefCell::new(Work { world, party, foes: foes.clone(), threats: Vec::new(), trial: None, redraw }));
        let redraw = |work: &RefCell<Work>| {
            let redraw = work.borrow().redraw.clone();
            redraw.force_update();
        };
        slices::work_on(Rc::downgrade(&work), |work| work.borrow_mut().step(), redraw);
        work
    });
    work.borrow().threats.clone()
}
