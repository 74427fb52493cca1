//! The real rules, run with a seeded generator.

use super::Matchup;
use crate::attack::Strike;
use crate::basics::{Id, limits};
use crate::dice::Draws;
use crate::game::{Critical, Refusal};
use crate::hit::Throw;
use crate::world::World;

/// Picks by the running sums of a list's chances.
pub(super) struct Wheel(Vec<f64>);

impl Wheel {
    pub fn of<T>(choices: &[(T, f64)]) -> Self {
        let mut sums = Vec::new();
        choices.iter().for_each(|(_, chance)| sums.push(sums.last().unwrap_or(&0.0) + chance));
        Self(sums)
    }

    pub fn spin(&self, draws: &mut Draws) -> usize {
        let share = draws.share() * self.0.last().unwrap_or(&0.0);
        self.0.partition_point(|&sum| sum <= share).min(self.0.len() - 1)
    }
}

/// A matchup, played out blow by blow on a copy of the target.
pub(super) struct Trial {
    arena: World,
    places: Wheel,
    damages: Vec<(u32, f64)>,
    rolls: Wheel,
    draws: Draws,
    hits: f64,
}

impl Trial {
    pub fn new(matchup: &Matchup) -> Option<Self> {
        let barrage = matchup.barrage()?;
        let places = Wheel::of(&barrage.parts);
        let rolls = Wheel::of(&barrage.damages);
        Some(Self {
            arena: matchup.arena(),
            places,
            rolls,
            damages: barrage.damages,
            draws: Draws::seeded(),
            hits: matchup.hits(),
        })
    }

    /// The blow that fells the target, counted from 0.
    pub fn run(&mut self, matchup: &Matchup) -> Option<usize> {
        let mut world = self.arena.clone();
        let id = Matchup::TARGET.into();
        (0..limits::BLOWS).position(|_| self.blow(matchup, &mut world, &id) == Ok(true))
    }

    /// Says whether it fells the target.
    fn blow(&mut self, matchup: &Matchup, world: &mut World, id: &Id) -> Result<bool, Refusal> {
        if self.draws.share() >= self.hits {
            return Ok(false);
        }
        let part = &matchup.target.body.parts[self.places.spin(&mut self.draws)];
        let mut strike = matchup.strike(part, self.damages[self.rolls.spin(&mut self.draws)].0);
        if self.draws.share() < matchup.critical_chance {
            self.make_critical(&mut strike, world)?;
        }
        world.strike(&strike, None)?;
        Ok(world.character(id)?.is_out(world.rules()))
    }

    fn make_critical(&mut self, strike: &mut Strike, world: &World) -> Result<(), Refusal> {
        let (target, events) = world.critical_chances(strike)?;
        if events.is_empty() {
            return Ok(());
        }
        let (event, _) = events[Wheel::of(&events).spin(&mut self.draws)];
        let subjects = target.subjects(event, world.rules());
        let subject = if event == Critical::Disarm { 0 } else { self.draws.below(subjects.len()) };
        let attack = &mut strike.attack;
        attack.critical = Some(event);
        attack.critical_details.subject = subjects.get(subject).cloned();
        // Where a weapon lands changes no blow.
        attack.critical_details.distance = Some(Throw::Rolled(1));
        Ok(())
    }
}
