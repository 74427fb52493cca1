//! What a player knows of someone whose sheet they may not see.

use gambeson_rules::hit::Pools;
use gambeson_rules::{Body, Character, HouseRules, Id, Injury, Name, ValidationError};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::rc::Rc;

pub type PublicSheets = BTreeMap<Id, Rc<PublicSheet>>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PublicSheet {
    pub name: Name,
    pub body: Body,
    pub covers: Vec<Name>,
    pub state: PublicState,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PublicState {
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
pub enum Sign {
    Stunned,
    Prone,
    Bleeding,
    ArrowStuck,
    Disarmed,
    /// On the part with this name.
    Injured(Name, Injury),
}

impl PublicSheet {
    pub(crate) fn of_friend(friend: &Character, covers: Vec<Name>, rules: &HouseRules) -> Self {
        let mut effects = Box::new(Character::new(friend.name.clone(), friend.body.clone()));
        effects.effects = friend.effects.clone();
        effects.effects.arrows.iter_mut().for_each(|arrow| arrow.dice = None);
        for weapon in friend.weapons.iter().filter(|weapon| !friend.effects.can_use(&weapon.id)) {
            let mut named = weapon.clone();
            named.modes.clear();
            effects.weapons.push(named);
        }
        let state = PublicState::Friend { left: friend.pools(rules), full: friend.full_pools(rules), effects };
        Self { name: friend.name.clone(), body: friend.body.clone(), covers, state }
    }

    pub(crate) fn of_foe(foe: &Character, covers: Vec<Name>, rules: &HouseRules) -> Self {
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
        Self { name: foe.name.clone(), body: foe.body.clone(), covers, state: PublicState::Foe { health, signs } }
    }

    pub fn is_friend(&self) -> bool {
        matches!(self.state, PublicState::Friend { .. })
    }

    /// Finds the first flaw, if there is one.
    pub fn validate(&self) -> Result<(), ValidationError> {
        self.name.validate()?;
        self.body.validate()
    }
}
