//! Taking, changing, dropping and repairing gear.

use super::{AmountChange, Character, Piece, SheetEvent, Shield, Weapon};
use crate::basics::{Id, Name, ValidationError};
use crate::game::{Body, HouseRules, Refusal};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Gear {
    Piece(Piece),
    Shield(Shield),
    Weapon(Weapon),
}

impl Gear {
    pub fn id(&self) -> &Id {
        match self {
            Self::Piece(Piece { id, .. }) | Self::Shield(Shield { id, .. }) | Self::Weapon(Weapon { id, .. }) => id,
        }
    }

    pub fn name(&self) -> &Name {
        match self {
            Self::Piece(Piece { name, .. }) | Self::Shield(Shield { name, .. }) | Self::Weapon(Weapon { name, .. }) => {
                name
            }
        }
    }

    /// Another of the same, with its wear.
    pub fn copy(&self, new_id: Id) -> Self {
        let mut copy = self.clone();
        let (Self::Piece(Piece { id, .. }) | Self::Shield(Shield { id, .. }) | Self::Weapon(Weapon { id, .. })) =
            &mut copy;
        *id = new_id;
        copy
    }

    /// A copy as it arrives with someone who has this body: carried, with its wear.
    pub fn handed_to(&self, body: &Body, new_id: Id) -> Self {
        let mut given = self.copy(new_id);
        match &mut given {
            Self::Piece(piece) => piece.worn = false,
            Self::Shield(shield) => {
                shield.guarded.retain(|part| body.part(part).is_some());
                shield.in_use = false;
            }
            Self::Weapon(_) => {}
        }
        given
    }

    /// As it was before any blow.
    pub fn mended(mut self) -> Self {
        match &mut self {
            Self::Piece(piece) => piece.repair(None),
            Self::Shield(shield) => shield.lost = 0,
            Self::Weapon(_) => {}
        }
        self
    }

    /// This under the id and the name of `old`.
    pub fn in_place_of(&self, old: &Self) -> Self {
        let mut new = self.copy(old.id().clone());
        let (Self::Piece(Piece { name, .. }) | Self::Shield(Shield { name, .. }) | Self::Weapon(Weapon { name, .. })) =
            &mut new;
        name.clone_from(old.name());
        new
    }

    /// Those that it covers or guards.
    pub fn parts(&self) -> Vec<Id> {
        match self {
            Self::Piece(piece) => piece.parts(),
            Self::Shield(shield) => shield.guarded.clone(),
            Self::Weapon(_) => Vec::new(),
        }
    }

    pub fn fits(&self, body: &Body) -> bool {
        self.parts().iter().all(|part| body.part(part).is_some())
    }

    /// Finds the first flaw, if there is one.
    pub fn validate(&self) -> Result<(), ValidationError> {
        match self {
            Self::Piece(piece) => piece.validate(),
            Self::Shield(shield) => shield.validate(),
            Self::Weapon(weapon) => weapon.validate(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Repair {
    Part {
        piece: Id,
        part: Id,
    },
    /// A whole piece or shield.
    Gear(Id),
    All,
}

impl Repair {
    /// `None` stands for all of them.
    pub(crate) fn gear_and_part(&self) -> (Option<&Id>, Option<&Id>) {
        match self {
            Self::Part { piece, part } => (Some(piece), Some(part)),
            Self::Gear(gear) => (Some(gear), None),
            Self::All => (None, None),
        }
    }
}

/// Replaces the entry that is the `same`, or appends. Says whether it appended.
pub(crate) fn replace_or_append<T: Clone>(list: &mut Vec<T>, item: &T, same: impl Fn(&T) -> bool) -> bool {
    let place = list.iter().position(same);
    match place {
        Some(place) => list[place] = item.clone(),
        None => list.push(item.clone()),
    }
    place.is_none()
}

impl Character {
    /// The piece, shield or weapon with this id.
    pub fn gear(&self, id: &Id) -> Option<Gear> {
        let shield = || self.shields.iter().find(|shield| shield.id == *id).cloned().map(Gear::Shield);
        self.piece(id).cloned().map(Gear::Piece).or_else(shield).or_else(|| self.weapon(id).cloned().map(Gear::Weapon))
    }

    /// Every piece, shield and weapon.
    pub fn all_gear(&self) -> impl Iterator<Item = Gear> {
        let (pieces, shields) = (self.pieces.iter().cloned(), self.shields.iter().cloned());
        pieces.map(Gear::Piece).chain(shields.map(Gear::Shield)).chain(self.weapons.iter().cloned().map(Gear::Weapon))
    }

    /// The pieces and shields that need repair.
    pub fn repairs_due(&self) -> Vec<Gear> {
        let pieces = self.pieces.iter().filter(|piece| piece.needs_repair()).cloned().map(Gear::Piece);
        let shields = self.shields.iter().filter(|shield| shield.lost > 0).cloned().map(Gear::Shield);
        pieces.chain(shields).collect()
    }

    pub(crate) fn discard(&mut self, id: &Id) {
        self.pieces.retain(|piece| piece.id != *id);
        self.shields.retain(|shield| shield.id != *id);
        self.weapons.retain(|weapon| weapon.id != *id);
        self.effects.disarmed.retain(|(weapon, _)| weapon != id);
    }

    pub(crate) fn gear_name(&self, id: &Id) -> Result<Name, Refusal> {
        self.gear(id).map(|gear| gear.name().clone()).ok_or(Refusal::NoSuchGear)
    }

    /// Says whether it is new. Gear that is there already keeps its present wear.
    pub(crate) fn put(&mut self, gear: &Gear) -> bool {
        match gear {
            Gear::Piece(piece) => {
                let patches = self.piece(&piece.id).unwrap_or(piece).patches.clone();
                let mut fitted = Piece { patches, ..piece.clone() };
                fitted.fit(&piece.parts());
                replace_or_append(&mut self.pieces, &fitted, |other| other.id == piece.id)
            }
            Gear::Weapon(weapon) => {
                let mut weapon = weapon.with_ammunition_in(&self.items);
                let had = self.weapon(&weapon.id).and_then(|own| own.magazine);
                weapon
                    .magazine
                    .iter_mut()
                    .zip(had)
                    .for_each(|(magazine, had)| magazine.fired = had.fired.min(magazine.holds));
                let weapon = &weapon;
                let is_new = replace_or_append(&mut self.weapons, weapon, |other| other.id == weapon.id);
                // The first weapon is the one in hand, so bare hands stay last.
                if let Some(hands) = self.weapons.iter().position(Weapon::is_bare_hands).filter(|_| is_new) {
                    let hands = self.weapons.remove(hands);
                    self.weapons.push(hands);
                }
                is_new
            }
            Gear::Shield(shield) => {
                self.shields.iter_mut().for_each(|other| other.in_use &= !shield.in_use);
                let lost = self.shields.iter().find(|other| other.id == shield.id).unwrap_or(shield).lost;
                replace_or_append(&mut self.shields, &Shield { lost, ..shield.clone() }, |other| other.id == shield.id)
            }
        }
    }

    pub(super) fn mend(&mut self, repair: &Repair) {
        let (gear, part) = repair.gear_and_part();
        let chosen = |id: &Id| gear.is_none_or(|gear| gear == id);
        self.pieces.iter_mut().filter(|piece| chosen(&piece.id)).for_each(|piece| piece.repair(part));
        self.shields.iter_mut().filter(|shield| chosen(&shield.id)).for_each(|shield| shield.lost = 0);
    }

    pub(crate) fn repair(&mut self, repair: &Repair, rules: &HouseRules) -> Result<SheetEvent, Refusal> {
        self.adjust(AmountChange::Repair(repair.clone()), rules);
        let (gear, part) = repair.gear_and_part();
        Ok(SheetEvent::Repaired {
            gear: gear.map(|gear| self.gear_name(gear)).transpose()?,
            part: part.and_then(|part| self.body.part(part)).map(|part| part.name.clone()),
        })
    }
}
