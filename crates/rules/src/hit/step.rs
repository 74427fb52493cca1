//! The arithmetic of a blow, as data for any language to word.

use crate::basics::Key;
use crate::game::Material;
use crate::script::Said;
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

/// One line of an explained result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Step {
    /// What a layer counts against this blow, and the lines that made it so.
    Counts {
        layer: Layer,
        value: u32,
        material: Material,
        by: Vec<Key>,
        counts: u32,
    },
    /// A worn piece that is not used, since another counts at least as much.
    Unused {
        layer: Layer,
        counts: u32,
    },
    /// `layer` joins what lies inside it.
    Layered {
        layer: Layer,
        inner: u32,
        outer: u32,
        total: u32,
    },
    Line(Said),
    Worn {
        layer: Layer,
        from: u32,
        to: u32,
    },
    Scuffed {
        layer: Layer,
    },
}

impl Step {
    /// Whether it tells of the attacker's Strength.
    pub fn reads_strength(&self) -> bool {
        matches!(self, Self::Line(said) if said.values.get(Self::STRENGTH).is_some())
    }

    /// For someone who may not know the attacker's Strength.
    pub fn without_strength(mut self) -> Self {
        if let Self::Line(said) = &mut self {
            said.values.retain(|name| name != Self::STRENGTH);
        }
        self
    }

    const STRENGTH: &str = "blow.strength";
}
