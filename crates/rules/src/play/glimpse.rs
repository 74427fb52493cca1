//! What a player knows of someone whose sheet they may not see.

use super::World;
use crate::hit::{Critical, Harm, Pools};
use crate::{Body, Character, Flaw, HouseRules, Id, Injury, Name};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Glimpse {
    pub name: Name,
    pub body: Body,
    pub covers: Vec<Name>,
    pub state: Bearing,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Bearing {
    /// One of the party. `effects` is a blank sheet with only their effects, and the weapons that these name.
    Friend {
        left: Pools,
        full: Pools,
        effects: Box<Character>,
    },
    Foe {
        health: Health,
        signs: Vec<Sign>,
    },
}

/// A word in place of the points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Health {
    Unhurt,
    Hurt,
    /// At half their hit points or fewer.
    BadlyHurt,
    Down,
}

/// An effect that anyone can see.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Sign {
    Stunned,
    Prone,
    Bleeding,
    ArrowStuck,
    Disarmed,
    /// On the part with this name.
    Injured(Name, Injury),
}

/// A blow on someone whose sheet is not seen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Witnessed {
    pub attacker: Option<Name>,
    pub weapon: Option<Name>,
    pub target: Name,
    pub part: Name,
    pub harm: Harm,
    /// Armor, a shield or cover stopped it.
    pub stopped: bool,
    pub critical: Option<Critical>,
    pub down: bool,
}

impl Glimpse {
    pub(super) fn of_friend(friend: &Character, covers: Vec<Name>, rules: &HouseRules) -> Self {
        let mut effects = Box::new(Character::new(friend.name.clone(), friend.body.clone()));
        effects.effects = friend.effects.clone();
        effects.effects.arrows.iter_mut().for_each(|arrow| arrow.dice = None);
        for weapon in friend.weapons.iter().filter(|weapon| !friend.effects.can_use(&weapon.id)) {
            let mut named = weapon.clone();
            named.modes.clear();
            effects.weapons.push(named);
        }
        let state = Bearing::Friend { left: friend.pools(rules), full: friend.full_pools(rules), effects };
        Self { name: friend.name.clone(), body: friend.body.clone(), covers, state }
    }

    pub(super) fn of_foe(foe: &Character, covers: Vec<Name>, rules: &HouseRules) -> Self {
        let left = foe.pools(rules);
        let full = foe.full_pools(rules);
        let health = match left {
            _ if foe.is_out(rules) => Health::Down,
            _ if left == full => Health::Unhurt,
            _ if left.hit_points * 2 <= full.hit_points => Health::BadlyHurt,
            _ => Health::Hurt,
        };
        let effects = &foe.effects;
        let shown = [
            (effects.stun > 0, Sign::Stunned),
            (effects.prone.is_some(), Sign::Prone),
            (effects.bleeding > 0, Sign::Bleeding),
            (!effects.arrows.is_empty(), Sign::ArrowStuck),
            (!effects.disarmed.is_empty(), Sign::Disarmed),
        ];
        let mut signs: Vec<Sign> = shown.into_iter().filter(|(shows, _)| *shows).map(|(_, sign)| sign).collect();
        for (part, injury) in &effects.injuries {
            signs.extend(foe.body.part(part).map(|part| Sign::Injured(part.name.clone(), *injury)));
        }
        Self { name: foe.name.clone(), body: foe.body.clone(), covers, state: Bearing::Foe { health, signs } }
    }

    pub fn is_friend(&self) -> bool {
        matches!(self.state, Bearing::Friend { .. })
    }

    /// Finds the first flaw, if there is one.
    pub fn check(&self) -> Result<(), Flaw> {
        self.name.check()?;
        self.body.check()
    }
}

impl World {
    /// This world as a player has it, who knows only so much of these others. They are never saved with it.
    pub fn with_glimpses(mut self, glimpses: BTreeMap<Id, Rc<Glimpse>>) -> Self {
        self.glimpses = Rc::new(glimpses);
        self
    }

    pub fn glimpses(&self) -> &BTreeMap<Id, Rc<Glimpse>> {
        &self.glimpses
    }

    /// That of a character, or of someone who is glimpsed. Anyone else is taken to have the usual one.
    pub fn body_of(&self, id: Option<&Id>) -> Body {
        let own = id.and_then(|id| self.character(id).ok()).map(|character| &character.body);
        let glimpsed = id.and_then(|id| self.glimpses.get(id)).map(|glimpse| &glimpse.body);
        own.or(glimpsed).cloned().unwrap_or_else(|| self.rules().usual_body())
    }
}
