//! The gear that a game's catalogue starts with.
//!
//! Each item's id is its name's key. Give a copy a new id before a character takes it.

use crate::basics::{Mention, Name};
use crate::game::{HouseRules, Look, SampleMode, SamplePiece, SampleWeapon};
use crate::hit::Manner;
use crate::sheet::{Character, Gear, Magazine, Mode, Piece, Shield, Weapon};

impl HouseRules {
    pub fn sample_pieces(&self) -> Vec<Piece> {
        self.pieces_of(&self.samples.pieces)
    }

    pub(crate) fn pieces_of(&self, samples: &[SamplePiece]) -> Vec<Piece> {
        let piece = |sample: &SamplePiece| Piece {
            encumbrance: sample.encumbrance,
            heavy: self.look_of(sample.material) != Look::Soft,
            traits: sample.traits.clone(),
            ..Piece::new(
                sample.id.clone(),
                Name::stock(sample.id.as_str()),
                sample.value,
                sample.material,
                &sample.parts,
            )
        };
        samples.iter().map(piece).collect()
    }

    pub fn sample_shields(&self) -> Vec<Shield> {
        let shield = |sample: &SamplePiece| Shield {
            encumbrance: sample.encumbrance,
            guarded: sample.parts.clone(),
            ..Shield::new(sample.id.clone(), Name::stock(sample.id.as_str()), sample.value, sample.parts.len() as u32)
        };
        self.samples.shields.iter().map(shield).collect()
    }

    pub fn sample_weapons(&self) -> Vec<Weapon> {
        Self::weapons_of(&self.samples.weapons)
    }

    pub(crate) fn weapons_of(samples: &[SampleWeapon]) -> Vec<Weapon> {
        let weapon = |sample: &SampleWeapon| {
            let mode = |mode: &SampleMode| Mode {
                skill: mode.skill.clone(),
                range: mode.range,
                cost: mode.cost,
                traits: mode.traits.clone(),
                ammunition: Vec::from_iter(
                    (mode.delivery.is_ranged() && !sample.ammunition.is_empty())
                        .then(|| Mention::name_only(sample.ammunition.name())),
                ),
                ..Mode::new(mode.dice.clone(), Manner::new(mode.damage_type, mode.delivery, mode.armor_piercing))
            };
            let magazine = (sample.holds > 0).then(|| Magazine::full(sample.holds));
            Weapon {
                magazine,
                ..Weapon::new(
                    sample.id.clone(),
                    Name::stock(sample.id.as_str()),
                    sample.modes.iter().map(mode).collect(),
                )
            }
        };
        samples.iter().map(weapon).collect()
    }

    pub(crate) fn sample_gear(&self) -> Vec<Gear> {
        let (shields, pieces) =
            (self.sample_shields().into_iter().map(Gear::Shield), self.sample_pieces().into_iter().map(Gear::Piece));
        shields.chain(pieces).chain(self.sample_weapons().into_iter().map(Gear::Weapon)).collect()
    }

    /// The sample that is nothing but bare hands.
    pub(crate) fn bare_hands(&self) -> Option<Weapon> {
        self.sample_weapons().into_iter().find(Weapon::is_bare_hands)
    }
}

impl Character {
    /// The weapon in hand. Someone who has none has their hands.
    pub fn weapon_or_hands(&self, rules: &HouseRules) -> Option<Weapon> {
        self.weapon_in_hand().cloned().or_else(|| rules.bare_hands())
    }
}
