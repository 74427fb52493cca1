//! The real rules, run with a seeded generator.

use super::{Matchup, Struck};
use crate::attack::Strike;
use crate::basics::{Id, limits};
use crate::dice::Wheel;
use crate::dice::{Draws, Roll};
use crate::game::{Lasting, Refusal, Traits};
use crate::hit::Throw;
use crate::sheet::Edit;
use crate::world::World;
use std::rc::Rc;

/// A matchup, played out blow by blow on a copy of the target.
pub(super) struct Trial {
    arena: World,
    /// Each hit that there can be: the part's place, the damage and the traits.
    all: Vec<(usize, u32, Rc<Traits>)>,
    wheel: Wheel,
    draws: Draws,
    hits: f64,
}

impl Trial {
    pub fn new(matchup: &Matchup) -> Option<Self> {
        let barrage = matchup.barrage()?;
        let (mut all, mut chances) = (Vec::new(), Vec::new());
        for (place, Struck { lands, shots, .. }) in barrage.parts.iter().enumerate() {
            for shot in shots {
                let traits = Rc::new(shot.blow.traits.clone());
                all.extend(shot.damages.iter().map(|(damage, _)| (place, *damage, Rc::clone(&traits))));
                chances.extend(shot.damages.iter().map(|(_, chance)| chance * lands));
            }
        }
        Some(Self {
            arena: matchup.arena(),
            all,
            wheel: Wheel::of(chances.into_iter()),
            draws: Draws::seeded(),
            hits: barrage.hits,
        })
    }

    /// The blow that fells the target, counted from 0.
    pub fn run(&mut self, matchup: &Matchup, blows: usize) -> Option<usize> {
        let mut world = self.arena.clone();
        let id = Matchup::TARGET.into();
        (0..blows).position(|_| self.blow(matchup, &mut world, &id) == Ok(true))
    }

    /// Says whether it fells the target. A turn of theirs begins after each blow, with any save that it calls for.
    fn blow(&mut self, matchup: &Matchup, world: &mut World, id: &Id) -> Result<bool, Refusal> {
        let rules = matchup.world.rules();
        let lands = self.draws.share() < self.hits;
        if lands {
            let (place, damage, traits) = &self.all[self.wheel.spin(&mut self.draws)];
            let mut strike = matchup.strike(&matchup.target.body.parts[*place], *damage, traits);
            if self.draws.share() < matchup.critical_chance {
                self.make_critical(&mut strike, world)?;
            }
            world.strike(&strike, None)?;
            if self.falls(world, id)? {
                return Ok(true);
            }
        }
        if !world.character(id)?.has_turn_effects(rules) {
            return Ok(false);
        }
        world.character_mut(id)?.begin_turn(rules);
        self.falls(world, id)
    }

    /// Rolls what is due, and says whether the target is then out.
    fn falls(&mut self, world: &mut World, id: &Id) -> Result<bool, Refusal> {
        let rules = Rc::clone(world.rules());
        let target = world.character_mut(id)?;
        target.effects.due.retain(|due| rules.save(due.id).is_none_or(|save| !save.advisory));
        for _ in 0..limits::LIST {
            let Some(check) = target.due_checks(&rules).into_iter().next().filter(|_| !target.is_out(&rules)) else {
                break;
            };
            let faces = target.dice_for(&check, &rules).throw(&mut |sides| self.draws.below(sides as usize) as u32 + 1);
            target.edit(&Edit::MakeCheck(check, Roll::Rolled(faces)), &rules)?;
        }
        Ok(target.is_out(&rules))
    }

    fn make_critical(&mut self, strike: &mut Strike, world: &World) -> Result<(), Refusal> {
        let (target, events) = world.critical_chances(strike)?;
        if events.is_empty() {
            return Ok(());
        }
        let (event, _) = events[Wheel::of(events.iter().map(|(_, chance)| *chance)).spin(&mut self.draws)];
        let lasting = world.rules().lasting(event);
        let subjects = lasting.map(|lasting| target.subjects(lasting, world.rules())).unwrap_or_default();
        let subject = if lasting == Some(Lasting::Disarm) { 0 } else { self.draws.below(subjects.len()) };
        let attack = &mut strike.attack;
        attack.critical = Some(event);
        attack.critical_details.subject = subjects.get(subject).cloned();
        // Where a weapon lands changes no blow.
        attack.critical_details.distance = Some(Throw::Rolled(1));
        Ok(())
    }
}
