//! Worn armor and shields, and the skill of wearing them.

use crate::basics::is_default;
use crate::basics::{Id, Name};
use crate::game::{HouseRules, Material, Traits};
use crate::hit::Armor;
use crate::script::look_up;
use serde::{Deserialize, Serialize};

/// The share of a piece that covers one part, and what it has suffered there.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct PartWear {
    pub part: Id,
    pub lost: u32,
    pub scuffs: u32,
}

/// A piece of armor.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Piece {
    pub id: Id,
    pub name: Name,
    /// Its protection when whole.
    pub value: u32,
    pub material: Material,
    pub encumbrance: u32,
    /// The armor-wearing skill lightens it.
    pub heavy: bool,
    /// A carried piece neither protects nor encumbers.
    pub worn: bool,
    pub patches: Vec<PartWear>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub traits: Traits,
}

impl Piece {
    /// A whole piece, worn, with no encumbrance.
    pub fn new(id: Id, name: Name, value: u32, material: Material, parts: &[Id]) -> Self {
        let (heavy, traits) = (material != Material::Soft, Traits::default());
        let mut piece =
            Self { id, name, value, material, encumbrance: 0, heavy, traits, worn: true, patches: Vec::new() };
        piece.fit(parts);
        piece
    }

    /// One nameless piece on all of `parts`.
    pub(crate) fn all_over(armor: Armor, parts: &[Id]) -> Self {
        Self {
            traits: armor.traits,
            ..Self::new("armor".into(), Name::stock("armor"), armor.value, armor.material, parts)
        }
    }

    /// Makes it cover `parts`, keeping the wear on those that it covered already.
    pub fn fit(&mut self, parts: &[Id]) {
        let patch =
            |part: &Id| self.patch(part).cloned().unwrap_or(PartWear { part: part.clone(), lost: 0, scuffs: 0 });
        self.patches = parts.iter().map(patch).collect();
    }

    pub fn parts(&self) -> Vec<Id> {
        self.patches.iter().map(|patch| patch.part.clone()).collect()
    }

    pub fn patch(&self, part: &Id) -> Option<&PartWear> {
        self.patches.iter().find(|patch| patch.part == *part)
    }

    pub(crate) fn patch_mut(&mut self, part: &Id) -> Option<&mut PartWear> {
        self.patches.iter_mut().find(|patch| patch.part == *part)
    }

    /// Its current value on `part`, if it covers that part.
    pub fn value_on(&self, part: &Id) -> Option<u32> {
        self.patch(part).map(|patch| self.value.saturating_sub(patch.lost))
    }

    pub fn scuffs(&self) -> u32 {
        self.patches.iter().fold(0, |sum, patch| sum.saturating_add(patch.scuffs))
    }

    /// Whether it is worn and above 0 somewhere.
    pub fn protects(&self) -> bool {
        self.worn && self.patches.iter().any(|patch| patch.lost < self.value)
    }

    pub fn needs_repair(&self) -> bool {
        self.patches.iter().any(PartWear::needs_repair)
    }

    /// Mends one part, or all of them.
    pub(crate) fn repair(&mut self, part: Option<&Id>) {
        for patch in self.patches.iter_mut().filter(|patch| part.is_none_or(|part| patch.part == *part)) {
            patch.lost = 0;
            patch.scuffs = 0;
        }
    }
}

impl PartWear {
    pub fn needs_repair(&self) -> bool {
        self.lost > 0 || self.scuffs > 0
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Shield {
    pub id: Id,
    pub name: Name,
    /// Its protection when whole.
    pub value: u32,
    pub lost: u32,
    pub encumbrance: u32,
    /// How many parts it can guard.
    pub reach: u32,
    pub guarded: Vec<Id>,
    /// The game master lets it guard more parts than its reach.
    pub overruled: bool,
    /// A character uses one shield at a time, and carries the others.
    pub in_use: bool,
}

impl Shield {
    /// A whole shield, in use, that guards nothing yet.
    pub fn new(id: Id, name: Name, value: u32, reach: u32) -> Self {
        Self { id, name, value, lost: 0, encumbrance: 0, reach, guarded: Vec::new(), overruled: false, in_use: true }
    }

    pub fn current(&self) -> u32 {
        self.value.saturating_sub(self.lost)
    }

    pub fn is_allowed(&self) -> bool {
        self.overruled || !self.overreaches()
    }

    /// It guards `part` too, and where it must, no longer the one that it has guarded longest.
    pub fn moved_to(&self, part: Id) -> Self {
        let mut guarded = self.guarded.clone();
        guarded.retain(|other| *other != part);
        guarded.push(part);
        guarded.drain(..guarded.len().saturating_sub(self.guarded.len().max(self.reach as usize)));
        Self { guarded, ..self.clone() }
    }

    pub fn overreaches(&self) -> bool {
        self.guarded.len() > self.reach as usize
    }
}

/// The armor-wearing skill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum ArmorSkill {
    None,
    /// The result of a skill check.
    Check(u32),
    Level(u32),
}

impl ArmorSkill {
    /// The ids of the game's tables of reductions.
    pub const BY_CHECK: &str = "armor_by_check";
    pub const BY_LEVEL: &str = "armor_by_level";

    /// The most that it takes off heavy armor's encumbrance.
    pub fn reduction(self, rules: &HouseRules) -> u32 {
        let (table, key) = match self {
            Self::None => return 0,
            Self::Check(result) => (Self::BY_CHECK, result),
            Self::Level(level) => (Self::BY_LEVEL, level),
        };
        look_up(rules.table(table), key as i32).max(0) as u32
    }
}
