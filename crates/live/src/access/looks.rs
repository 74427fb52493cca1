//! What eyes see of someone's arms and armor. None of it turns on a number.

use super::PublicSheet;
use gambeson_rules::{Character, Cover, Hides, HouseRules, Id, Material, Name, Piece, Shield, Weapon};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Looks {
    /// The hardest that is worn on each part.
    pub armor: Vec<(Id, Material)>,
    /// With the parts that it guards.
    pub shield: Option<(Name, Vec<Id>)>,
    /// What each of their covers hides.
    pub hidden: Vec<Hides>,
    pub weapon: Option<Name>,
}

impl Looks {
    pub(super) fn of(character: &Character, covers: &[Cover], rules: &HouseRules) -> Self {
        let hardest = |part: &Id| {
            let worn = character.pieces.iter().filter(|piece| piece.worn && piece.patch(part).is_some());
            Some((
                part.clone(),
                worn.map(|piece| piece.material).max_by_key(|material| rules.look_of(*material) as u8)?,
            ))
        };
        Self {
            armor: character.body.parts.iter().filter_map(|part| hardest(&part.id)).collect(),
            shield: character.shield().map(|shield| (shield.name.clone(), shield.guarded.clone())),
            hidden: covers.iter().map(|cover| cover.hides.clone()).collect(),
            weapon: character.weapon_in_hand().map(|weapon| weapon.name.clone()),
        }
    }
}

impl PublicSheet {
    /// A sheet to draw them from. Its numbers mean nothing.
    pub fn figure(&self) -> Character {
        let Looks { armor, shield, hidden, weapon } = self.looks.clone();
        let mut figure = Character::new(self.name.clone(), self.body.clone());
        let piece =
            |(part, material): (Id, Material)| Piece::new(part.clone(), Name::stock("armor"), 1, material, &[part]);
        figure.pieces = armor.into_iter().map(piece).collect();
        figure.shields.extend(shield.map(|(name, guarded)| Shield {
            id: "shield".into(),
            name,
            value: 1,
            lost: 0,
            encumbrance: 0,
            reach: guarded.len() as u32,
            guarded,
            overruled: false,
            in_use: true,
        }));
        figure.covers =
            self.covers.iter().zip(hidden).map(|(name, hides)| Cover::new(name.clone(), 0, hides)).collect();
        figure.weapons.extend(weapon.map(|name| Weapon::new("weapon".into(), name, Vec::new())));
        figure
    }
}
