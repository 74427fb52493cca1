//! The arithmetic of a blow, as data for any language to word.

use crate::game::Material;
use serde::{Deserialize, Serialize};

/// Something in a blow's way, by its place in the target's lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Layer {
    Piece(usize),
    Shield,
    Cover(usize),
    /// A piece (second) that the person held as a cover (first) wears.
    HeldPiece(usize, usize),
}

/// Why a critical event adds a third of the attacker's Strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum StrengthCause {
    /// A gap, on a target that wears no armor.
    NoArmor,
    /// A vital hit, on a target with no critical pool.
    NoPool,
    /// A vital hit, on a target with no hit points left.
    NoHitPoints,
    /// A vital hit that did not get through.
    Stopped,
}

/// One line of an explained result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Step {
    /// What a layer counts against this blow, and which halvings made it so.
    Counts {
        layer: Layer,
        value: u32,
        material: Material,
        by_material: bool,
        by_piercing: bool,
        counts: u32,
    },
    /// A worn piece that is not used, since another counts at least as much.
    Unused {
        layer: Layer,
        counts: u32,
    },
    /// Worn armor and the shield count 0.
    Gap,
    /// `layer` joins what lies inside it: the higher of the two, plus the bonus.
    Layered {
        layer: Layer,
        inner: u32,
        outer: u32,
        bonus: u32,
        total: u32,
    },
    /// Armor-piercing halves the layered result.
    TotalHalved {
        from: u32,
        to: u32,
    },
    /// Cover alone stops the blow, so the critical event deals nothing.
    CoverFirst {
        cover: u32,
    },
    Through {
        damage: u32,
        protection: u32,
        through: u32,
    },
    /// Stopped, but above `threshold`: one point of bruise.
    Bruise {
        damage: u32,
        protection: u32,
        threshold: u32,
    },
    /// Stopped, and at most `threshold`: no harm.
    TooWeak {
        damage: u32,
        protection: u32,
        threshold: u32,
    },
    /// Stopped, where no bruise is in question.
    Stopped {
        damage: u32,
        protection: u32,
    },
    ArrowHalved {
        from: u32,
        to: u32,
    },
    Multiplied {
        from: u32,
        by: u32,
        to: u32,
    },
    Strength {
        cause: StrengthCause,
        strength: u32,
        added: u32,
        total: u32,
    },
    /// The damage comes off critical hit points.
    Vital {
        damage: u32,
    },
    /// The damage is bruising.
    BareHands {
        damage: u32,
    },
    Worn {
        layer: Layer,
        from: u32,
        to: u32,
    },
    Scuffed {
        layer: Layer,
    },
    /// [`Step::Strength`], for a player who may not know the attacker's.
    Added {
        cause: StrengthCause,
        added: u32,
        total: u32,
    },
    /// What a held person counts in all, for a player who may not know their armor.
    Held {
        layer: Layer,
        counts: u32,
    },
}
