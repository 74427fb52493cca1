//! Playing a whole fight many times, by the game's own rules.
//!
//! ```
//! use gambeson_rules::forecast::{Forecast, Tactics};
//! use gambeson_rules::play::World;
//!
//! let (world, fight) = (World::sample(), "fight".into());
//! let world = world.after(&world.apply(&gambeson_rules::catalogue::sample_fight(&fight, world.rules()))?);
//!
//! let mut forecast = Forecast::new(&world, &fight, &Tactics::default(), 1)?;
//! forecast.play(1000);
//! let outlook = forecast.outlook();
//! assert!(outlook.wins[0] > 0.0 && outlook.wins[1] > 0.0 && outlook.margin < 0.04);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod opening;
mod outlook;
mod threat;
mod tips;

pub use crate::arena::{NamedAttack, Tactic, Tactics, Targeting};
pub use opening::{Assumed, LeftOut};
pub use outlook::{Danger, Fate, Outlook, Round, Stalemate};
pub use threat::Threat;
pub use tips::{Tip, WhatIf};

use crate::arena::{Arena, End, Given};
use crate::basics::{Id, limits};
use crate::fight::Side;
use crate::game::Refusal;
use crate::map::Figure;
use crate::sheet::Character;
use crate::world::{Action, Change, World};
use outlook::Tally;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoForecast {
    #[error("a side has nobody who can be played and still stands")]
    Nobody(Side),
    #[error("a side has more than {} fighters", limits::FIGHTERS)]
    TooMany(Side),
    #[error(transparent)]
    Refused(#[from] Refusal),
}

/// It sharpens with each run. The same seed gives the same runs on every device.
pub struct Forecast {
    arena: Arena,
    tally: Tally,
    seed: u32,
    assumed: Assumed,
}

/// One run, played again.
pub struct Run {
    /// Each step as [`World::apply`] makes it, from the fight with all that is [assumed](Forecast::assumed).
    pub steps: Vec<(Action, Change)>,
    /// The world after them.
    pub world: World,
    pub winner: Option<Side>,
    /// Everyone as the run itself left them, without the steps.
    pub ends: Vec<(Id, Character, Option<Figure>)>,
}

impl Forecast {
    /// Of the fight as it stands. The world does not change.
    pub fn new(world: &World, fight: &Id, tactics: &Tactics, seed: u32) -> Result<Self, NoForecast> {
        let count =
            |side| world.fight(fight).map_or(0, |fight| fight.combatants.iter().filter(|one| one.side == side).count());
        if let Some(side) = [Side::Party, Side::Foes].into_iter().find(|side| count(*side) > limits::FIGHTERS) {
            return Err(NoForecast::TooMany(side));
        }
        let (world, assumed) = opening::open(world, fight)?;
        Self::of(world, fight, tactics, seed, assumed, &[])
    }

    pub(crate) fn of(
        world: World,
        id: &Id,
        tactics: &Tactics,
        seed: u32,
        mut assumed: Assumed,
        given: &[(Id, Given)],
    ) -> Result<Self, NoForecast> {
        let (fight, plays) =
            (Rc::clone(world.fight(id)?), |id: &Id| assumed.left_out.iter().all(|(other, _)| other != id));
        for side in [Side::Party, Side::Foes] {
            let mut fighters = fight.combatants.iter().filter(|one| one.side == side && plays(&one.id));
            if !fighters.any(|one| !given.is_empty() || world.fights_on(one)) {
                return Err(NoForecast::Nobody(side));
            }
        }
        let arena = Arena::new(world, id, fight, &plays, tactics, given);
        let unarmed = arena.fighters.iter().filter(|one| one.camp.is_some() && arena.kinds[one.kind].arms.is_empty());
        assumed.unarmed = unarmed.map(|one| one.id.clone()).collect();
        Ok(Self { arena, tally: Tally::default(), seed, assumed })
    }

    pub fn assumed(&self) -> &Assumed {
        &self.assumed
    }

    pub fn runs(&self) -> u32 {
        self.tally.runs
    }

    /// Plays so many more runs.
    pub fn play(&mut self, runs: u32) {
        let last = self.tally.runs.saturating_add(runs).min(limits::RUNS);
        while self.tally.runs < last {
            let end = self.arena.run(self.seed, self.tally.runs);
            // Where no blow can ever tell, and no die decides that, every run is this one.
            let course = &self.arena.course;
            let is_foregone = !course.has_stirred && end.0 == End::Stalemate { is_in_reach: course.attacks > 0 };
            self.tally.add(&self.arena, end, if is_foregone { last - self.tally.runs } else { 1 });
        }
    }

    pub fn outlook(&self) -> Outlook {
        self.tally.outlook(&self.arena)
    }

    /// The number of a run so far that goes as most do.
    pub fn typical_run(&self) -> u32 {
        self.tally.typical_run().unwrap_or(0)
    }

    /// Plays the run with this number again, and takes its steps on a copy of the world.
    pub fn replay(&mut self, run: u32) -> Result<Run, Refusal> {
        let arena = &mut self.arena;
        arena.script = Some(Vec::new());
        let (end, _) = arena.run(self.seed, run);
        let (mut world, mut steps, shown) = (arena.world.clone(), Vec::new(), Some(&arena.id));
        for action in arena.script.take().unwrap_or_default() {
            let action = match action {
                Action::Hit(strikes) => {
                    Action::Hit(strikes.into_iter().map(|strike| world.sighted(strike, None, shown)).collect())
                }
                other => other,
            };
            // An initiative that is as it was changes nothing.
            match world.apply_in(shown, &action) {
                Err(Refusal::NoChange) => {}
                change => {
                    world = world.after(change.as_ref().map_err(Refusal::clone)?);
                    steps.push((action, change?));
                }
            }
        }
        let count = arena.fighters.len();
        let end_of = |who: usize| {
            let kind = arena.write_sheet(who);
            (arena.id_of(who), arena.kinds[kind].sheet.clone(), arena.now.people[who].spot)
        };
        let ends = (0..count).map(end_of).collect();
        let winner = if let End::Won(camp) = end { Some([Side::Party, Side::Foes][camp]) } else { None };
        Ok(Run { steps, world, winner, ends })
    }
}
