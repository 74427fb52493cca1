//! What can be done.

use super::{FreeRoll, Record};
use crate::attack::{AttackSource, Strike};
use crate::basics::{Id, Name};
use crate::fight::FightAction;
use crate::game::{Affliction, Edited, HouseRules, Pool};
use crate::sheet::{Character, Edit, Gear};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// An action carries its rolled faces and new ids, so it gives the same change whenever it meets the same world.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Action {
    /// A name that is taken gets a number.
    Add(Id, Rc<Character>),
    /// A character; or a fight, whose copy is only prepared.
    Duplicate {
        original: Id,
        id: Id,
    },
    MakeTemplate {
        original: Id,
        id: Id,
    },
    /// A character, a template, or a fight with the extras that were made for it.
    Remove(Id),
    Edit(Id, Edit),
    /// The gear arrives carried, with its wear, under the new `id`.
    Give {
        from: Id,
        gear: Id,
        to: Id,
        id: Id,
    },
    /// Blows in order. Each meets what the ones before it left.
    Hit(Vec<Strike>),
    Miss {
        attacker: Id,
        #[serde(rename = "means")]
        attack_source: Option<AttackSource>,
        overruled: bool,
    },
    /// For a character who is in no fight on this device.
    EndRound(Id),
    Prepare(Id, Name),
    Fight(Id, FightAction),

    /// Puts these items in the catalogue, in place of any with the same id. `None` removes one.
    Stock(Vec<(Id, Option<Gear>)>),
    /// Puts these records in place of any with the same id. `None` removes one.
    Import(Vec<(Id, Option<Record>)>),
    /// Several actions as one step.
    Together(Vec<Action>),
    /// The house rules as an editor found them, and as it left them. Only what differs is changed.
    ReviseRules(Edited<Rc<HouseRules>>),
    /// An item of the catalogue as an editor found it, and as it left it. Only what differs is changed.
    ReviseItem(Box<Edited<Gear>>),
    /// Makes a copy of a template a character like any other, who outlasts the fight.
    Keep(Id),

    /// Gives these characters and templates the group's version of their body. See
    /// [`World::outdated_bodies`](super::World::outdated_bodies).
    Refit(Vec<Id>),
    /// Gives so many of an item or a counter. They join what is alike, or else arrive under the new `id`.
    Hand {
        from: Id,
        what: Id,
        count: u32,
        to: Id,
        id: Id,
    },
    Roll(Rc<FreeRoll>),
    /// One character heals another, whose sheet may be on another device.
    Treat {
        by: Id,
        who: Id,
        pool: Pool,
        points: u32,
    },
}

impl Action {
    /// The fight that it names.
    pub fn fight(&self) -> Option<&Id> {
        self.parts().into_iter().find_map(|part| if let Self::Fight(fight, _) = part { Some(fight) } else { None })
    }

    /// Those who act in it, then those whom it is done to.
    pub fn people(&self) -> Vec<&Id> {
        match self {
            Self::Edit(who, _) | Self::EndRound(who) | Self::Miss { attacker: who, .. } => vec![who],
            Self::Give { from, to, .. } | Self::Hand { from, to, .. } => vec![from, to],
            Self::Roll(roll) => roll.by.iter().collect(),
            Self::Treat { by, who, .. } => vec![by, who],
            Self::Hit(strikes) => {
                let attackers = strikes.iter().filter_map(|strike| strike.attack.attacker.as_ref());
                attackers.chain(strikes.iter().filter_map(|strike| strike.target.as_ref())).collect()
            }
            Self::Together(actions) => actions.iter().flat_map(Self::people).collect(),
            _ => Vec::new(),
        }
    }

    /// Itself, or each of several that are taken as one.
    pub fn parts(&self) -> Vec<&Self> {
        match self {
            Self::Together(actions) => actions.iter().flat_map(Self::parts).collect(),
            single => vec![single],
        }
    }

    pub fn strikes(&self) -> Vec<&Strike> {
        let hits = self.parts().into_iter().filter_map(|part| if let Self::Hit(all) = part { Some(all) } else { None });
        hits.flatten().collect()
    }

    /// The same, with `change` made to each of its [`Action::parts`].
    pub fn with_parts(&self, change: &mut dyn FnMut(&Self) -> Self) -> Self {
        match self {
            Self::Together(actions) => Self::Together(actions.iter().map(|one| one.with_parts(change)).collect()),
            single => change(single),
        }
    }

    /// The same, with these blows in place of those of its hit with this number, counted from 0.
    pub fn with_hit(&self, number: usize, strikes: &[Strike]) -> Self {
        let mut passed = 0;
        self.with_parts(&mut |part| {
            passed += usize::from(matches!(part, Self::Hit(_)));
            if matches!(part, Self::Hit(_)) && passed == number + 1 {
                Self::Hit(strikes.to_vec())
            } else {
                part.clone()
            }
        })
    }

    /// The one number of a simple step, such as the points of a healing, which a correction can change.
    pub fn amount(&self) -> Option<u32> {
        self.clone().amount_mut().copied()
    }

    /// The same step with another [`Action::amount`].
    pub fn with_amount(&self, amount: u32) -> Option<Self> {
        let mut action = self.clone();
        *action.amount_mut()? = amount;
        Some(action)
    }

    fn amount_mut(&mut self) -> Option<&mut u32> {
        let edit = match self {
            Self::Edit(_, edit) => edit,
            Self::Hand { count, .. } | Self::Treat { points: count, .. } => return Some(count),
            _ => return None,
        };
        match edit {
            Edit::Heal(_, points) | Edit::ActionPoints(points) | Edit::Spend(points) => Some(points),
            Edit::Afflict(Affliction::Bleeding(number) | Affliction::Stun(number)) => Some(number),
            Edit::Level(_, level) => Some(level),
            Edit::Hurt(harm) => Some(if harm.wounds > 0 { &mut harm.wounds } else { &mut harm.bruises }),
            _ => None,
        }
    }
}
