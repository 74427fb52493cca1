//! What a player knows of someone whose sheet they may not see.

use super::Looks;
use gambeson_rules::Portrait;
use gambeson_rules::hit::Pools;
use gambeson_rules::{Body, Character, Cover, Effects, HouseRules, Id, Key, Name, StuckArrow, ValidationError, Weapon};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::rc::Rc;

pub type PublicSheets = BTreeMap<Id, Rc<PublicSheet>>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PublicSheet {
    pub name: Name,
    pub body: Body,
    pub covers: Vec<Name>,
    #[serde(default)]
    pub looks: Looks,
    pub state: PublicState,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(clippy::large_enum_variant, reason = "pools are held in place, so that they can be copied")]
pub enum PublicState {
    /// One of the party. `effects` is a blank sheet with only their portrait, their effects, and the weapons that these name.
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
    Injured(Name, Key),
}

impl PublicSheet {
    /// `covers` are as they are seen.
    pub(super) fn of(character: &Character, covers: &[Cover], is_friend: bool, rules: &HouseRules) -> Self {
        Self {
            name: character.name.clone(),
            body: character.body.clone(),
            covers: covers.iter().map(|cover| cover.name.clone()).collect(),
            looks: Looks::of(character, covers, rules),
            state: if is_friend { of_friend(character, rules) } else { of_foe(character, rules) },
        }
    }

    /// Only a friend's is known.
    pub fn portrait(&self) -> Option<&Portrait> {
        if let PublicState::Friend { effects, .. } = &self.state { effects.portrait.as_ref() } else { None }
    }

    pub fn is_friend(&self) -> bool {
        matches!(self.state, PublicState::Friend { .. })
    }

    /// Finds the first flaw, if there is one.
    pub fn validate(&self) -> Result<(), ValidationError> {
        self.name.validate()?;
        self.portrait().map_or(Ok(()), Portrait::validate)?;
        self.body.validate()
    }
}

fn of_friend(friend: &Character, rules: &HouseRules) -> PublicState {
    let Effects { bleeding, stun, prone, disarmed, arrows, slowed, weakened, conditions, injuries, due: _ } =
        friend.effects.clone();
    let arrows = arrows.into_iter().map(|StuckArrow { dice: _, piercing, part }| StuckArrow::new(None, piercing, part));
    let mut effects = Box::new(Character::new(friend.name.clone(), friend.body.clone()));
    effects.game = friend.game;
    effects.portrait.clone_from(&friend.portrait);
    effects.effects = Effects {
        bleeding,
        stun,
        prone,
        disarmed,
        arrows: arrows.collect(),
        slowed,
        weakened,
        conditions,
        injuries,
        due: Vec::new(),
    };
    let lost = friend.weapons.iter().filter(|weapon| !friend.effects.can_use(&weapon.id));
    effects.weapons = lost.map(|weapon| Weapon::new(weapon.id.clone(), weapon.name.clone(), Vec::new())).collect();
    PublicState::Friend { left: friend.pools(rules), full: friend.full_pools(rules), effects }
}

fn of_foe(foe: &Character, rules: &HouseRules) -> PublicState {
    let (left, full) = (foe.pools(rules), foe.full_pools(rules));
    let health = match left {
        _ if foe.is_out(rules) => Health::Down,
        _ if left == full => Health::Unhurt,
        _ if left.hit_points * 2 <= full.hit_points => Health::BadlyHurt,
        _ => Health::Hurt,
    };
    let Effects { bleeding, stun, prone, disarmed, arrows, injuries, slowed: _, weakened: _, conditions: _, due: _ } =
        &foe.effects;
    let shown = [
        (*stun > 0, Sign::Stunned),
        (prone.is_some(), Sign::Prone),
        (*bleeding > 0, Sign::Bleeding),
        (!arrows.is_empty(), Sign::ArrowStuck),
        (!disarmed.is_empty(), Sign::Disarmed),
    ];
    let mut signs: Vec<Sign> = shown.into_iter().filter(|(shows, _)| *shows).map(|(_, sign)| sign).collect();
    for (part, injury) in injuries {
        signs.extend(foe.body.part(part).map(|part| Sign::Injured(part.name.clone(), *injury)));
    }
    PublicState::Foe { health, signs }
}
