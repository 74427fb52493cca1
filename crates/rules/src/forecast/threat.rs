//! What one foe, alone, would do to the party.

use super::{Forecast, NoForecast, Outlook, Tactics};
use crate::basics::{Id, Name};
use crate::fight::{Combatant, Fight, Side};
use crate::sheet::Character;
use crate::world::{Record, World};
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    Slight,
    Low,
    Serious,
    Great,
    Deadly,
}

impl Threat {
    /// Enough to tell one from the next.
    pub const RUNS: u32 = 200;

    /// By the share of their points that the party loses, and by its chance to lose.
    pub fn of(outlook: &Outlook) -> Self {
        match outlook.toll {
            _ if outlook.wins[1] >= 0.3 => Self::Deadly,
            ..0.015 => Self::Slight,
            ..0.06 => Self::Low,
            ..0.18 => Self::Serious,
            _ => Self::Great,
        }
    }
}

impl Forecast {
    /// Of these characters, as they now are, against one fresh copy of `foe` on open ground.
    pub fn against_one(world: &World, party: &[Id], foe: &Character) -> Result<Self, NoForecast> {
        let (id, other, mut fight) = (Id::from("threat"), Id::from("threat-foe"), Fight::new(Name::stock("fight")));
        fight.combatants.extend(party.iter().map(|who| Combatant::new(who.clone(), None, Side::Party)));
        fight.combatants.push(Combatant::new(other.clone(), None, Side::Foes));
        let mut world = world.clone();
        world.set(&other, Some(Record::Character(Rc::new(foe.fresh()))));
        world.set(&id, Some(Record::Fight(Rc::new(fight))));
        Self::new(&world, &id, &Tactics::default(), 0)
    }
}
