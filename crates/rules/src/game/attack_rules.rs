//! A game's attacks: ranges, ways to attack, defences, and what a roll comes to.

use super::{Effect, Line, Script, Traits};
use crate::basics::{Id, Key};
use crate::dice::Dice;
use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Serialize};

/// Whether attacks are rolled for, and how the target defends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum AttackRoll {
    #[default]
    Off,
    Passive,
    Rolled,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct AttackRules {
    pub roll: AttackRoll,
    /// It is tested where a weapon names no skill.
    pub attribute: Id,
    /// That attribute is also a defence that everyone has.
    pub attribute_defends: bool,
    /// Whether a defence plays any part against this blow. Without it, one does.
    pub defended: Script,
    /// What the roll is up against where no defence is rolled. Without it, the `difficulty`.
    pub passive: Script,
    /// The attacker cannot make this attack now.
    pub barred: Script,
    /// From the nearest.
    pub bands: Vec<Band>,
    /// The first that is open to a weapon is its usual one.
    pub ways: Vec<Way>,
    pub defences: Vec<Defence>,
    /// Lines that may set `hits`, `margin`, `location` and the traits of the blow.
    pub after_roll: Vec<Line>,
    /// For the attacker, in a fight.
    pub on_attack: Vec<Effect>,
    /// For a target who has rolled a defence, in a fight.
    pub on_defence: Vec<Effect>,
    /// The table that a critical hit is rolled on.
    pub critical_events: Key,
    /// Surprise deals a weapon's maximum.
    pub surprise_deals_most: bool,
    /// What the table adds to an attack by hand at two to one, and at three to one. Only the forecast adds it by itself.
    pub outnumbering: [i32; 2],
}

/// How far off the target is.
#[derive(Clone, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Band {
    pub id: Key,
    /// In yards.
    pub up_to: Script,
    pub when: Script,
    /// It is taken until another is chosen.
    pub usual: bool,
    pub modifier: Script,
    pub difficulty: Script,
    pub traits: Traits,
}

/// A way to attack, such as a burst.
#[derive(Clone, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Way {
    pub id: Key,
    pub when: Script,
    pub modifier: Script,
    /// Without it, one.
    pub shots: Script,
    /// Without it, one.
    pub hits: Script,
    /// Thrown for `hits`, which reads them as `hit_roll`.
    pub hit_dice: Option<Dice>,
    /// In place of the weapon's.
    pub dice: Option<Dice>,
    pub traits: Traits,
}

/// A defence that is no one skill.
#[derive(Clone, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Defence {
    pub id: Key,
    pub when: Script,
    /// Without it, choosing this is not to defend at all.
    pub rating: Script,
    /// In action points.
    pub cost: u32,
    /// It is never taken unasked, though it be the best.
    pub on_request: bool,
}
