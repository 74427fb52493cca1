//! What a character hides behind.

use super::Piece;
use crate::basics::{Id, Name, Three};
use crate::game::{Body, HouseRules, Part, PartKind};
use crate::hit::Armor;
use serde::{Deserialize, Serialize};

/// The parts that a cover hides.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Hides {
    WholeBody,
    WaistDown,
    AllButHead,
    Parts(Vec<Id>),
}

impl Hides {
    pub fn includes(&self, part: &Part) -> bool {
        match self {
            Self::WholeBody => true,
            Self::WaistDown => part.below_waist,
            Self::AllButHead => part.kind != PartKind::Head,
            Self::Parts(parts) => parts.contains(&part.id),
        }
    }
}

/// Someone used as cover.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct HeldPerson {
    /// While this character exists, what they wear now counts in place of `pieces`.
    pub character: Option<Id>,
    pub pieces: Vec<Piece>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Cover {
    pub name: Name,
    pub value: u32,
    pub hides: Hides,
    pub held: Option<HeldPerson>,
}

impl Cover {
    pub fn new(name: Name, value: u32, hides: Hides) -> Self {
        Self { name, value, hides, held: None }
    }

    /// The character who is held as this cover.
    pub fn held_id(&self) -> Option<&Id> {
        self.held.as_ref()?.character.as_ref()
    }

    /// Without the chosen parts that `body` lacks.
    pub fn fitted(mut self, body: &Body) -> Self {
        if let Hides::Parts(parts) = &mut self.hides {
            parts.retain(|part| body.part(part).is_some());
        }
        self
    }

    /// A held person who has no sheet, in `armor` on all the parts of `body`.
    pub fn stranger(rules: &HouseRules, armor: Option<Armor>, body: &Body, hides: Hides) -> Self {
        let worn = |armor| Piece { id: "stranger".into(), ..Piece::all_over(armor, &body.part_ids()) };
        Self::person(rules, Name::stock("held_person"), None, Vec::from_iter(armor.map(worn)), hides)
    }

    /// A held character who has since been removed keeps their own name and armor, and is no stranger.
    pub fn is_stranger(&self) -> bool {
        self.held.as_ref().is_some_and(|held| held.character.is_none()) && self.name == Name::stock("held_person")
    }

    /// What a [`Cover::stranger`] wears.
    pub fn strangers_armor(&self) -> Option<Armor> {
        let piece = self.held.as_ref().filter(|_| self.is_stranger())?.pieces.first()?;
        Some(Armor { traits: piece.traits.clone(), ..Armor::new(piece.value, piece.material) })
    }

    /// What has become of this cover, which was one of `then`, among the covers as they are `now`.
    ///
    /// A cover has no id. One that is new, in the same place and with the same name or value, is taken for an edit of it.
    pub fn successor<'a>(&self, then: &[Self], now: &'a [Self]) -> Option<&'a Self> {
        let edited = || {
            let there = now.get(then.iter().position(|cover| cover == self)?)?;
            (!then.contains(there) && (there.name == self.name || there.value == self.value)).then_some(there)
        };
        now.iter().find(|cover| *cover == self).or_else(edited)
    }

    /// This cover, with what an editor changed between `was` and `now`.
    pub fn revised(&self, was: &Self, now: &Self) -> Self {
        let covers = Three::of_editor(self, was, now);
        Self {
            name: covers.map(|it| &it.name).latest().clone(),
            value: covers.map(|it| it.value).latest(),
            hides: covers.map(|it| &it.hides).latest().clone(),
            held: covers.map(|it| &it.held).latest().clone(),
        }
    }

    /// A person held in front, who wears `pieces`.
    pub fn person(rules: &HouseRules, name: Name, character: Option<Id>, pieces: Vec<Piece>, hides: Hides) -> Self {
        Self { name, value: rules.held_person, hides, held: Some(HeldPerson { character, pieces }) }
    }
}
