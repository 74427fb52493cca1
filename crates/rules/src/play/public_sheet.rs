//! What a player knows of someone whose sheet they may not see.

use super::World;
use crate::hit::{Critical, Harm, Pools};
use crate::{Body, Character, HouseRules, Id, Injury, Name, ValidationError};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::rc::Rc;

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

/// A blow on someone whose sheet is not seen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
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

impl PublicSheet {
    pub(super) fn of_friend(friend: &Character, covers: Vec<Name>, rules: &HouseRules) -> Self {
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

impl World {
    /// This world as a player has it, who knows only so much of these others. They are never saved with it.
    pub fn with_public_sheets(mut self, public_sheets: BTreeMap<Id, Rc<PublicSheet>>) -> Self {
        self.public_sheets = Rc::new(public_sheets);
        self
    }

    pub fn public_sheets(&self) -> &BTreeMap<Id, Rc<PublicSheet>> {
        &self.public_sheets
    }

    /// That of a character, or of someone who is glimpsed. Anyone else is taken to have the usual one.
    pub fn body_of(&self, id: Option<&Id>) -> Body {
        let own = id.and_then(|id| self.character(id).ok()).map(|character| &character.body);
        let glimpsed = id.and_then(|id| self.public_sheets.get(id)).map(|public_sheet| &public_sheet.body);
        own.or(glimpsed).cloned().unwrap_or_else(|| self.rules().usual_body())
    }
}
