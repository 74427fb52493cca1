//! A target for a quick calculation, which no sheet remembers.

use super::{Record, World};
use crate::basics::{Id, Name};
use crate::game::Body;
use crate::hit::Armor;
use crate::sheet::{Character, Cover, Piece, Shield};
use std::rc::Rc;

/// The throwaway target of Quick calc: an average character of one part, behind these layers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct QuickTarget {
    pub armor: Option<Armor>,
    pub shield: u32,
    pub covers: Vec<Cover>,
}

impl QuickTarget {
    /// The scratch target's id in [`QuickTarget::beside`].
    pub const ID: &str = "scratch";

    /// A copy of `world` with this target added as a character, so that a blow can be previewed on it.
    pub fn beside(&self, world: &World) -> World {
        let mut target = Character::new(Name::stock(Self::ID), Body::one_part());
        let whole = target.body.part_ids();
        target.pieces.extend(self.armor.map(|armor| Piece::all_over(armor, &whole)));
        target
            .shields
            .push(Shield { guarded: whole, ..Shield::new("shield".into(), Name::stock("shield"), self.shield, 1) });
        target.covers.clone_from(&self.covers);

        let mut world = world.clone();
        world.set(&Id::from(Self::ID), Some(Record::Character(Rc::new(target))));
        world
    }
}
