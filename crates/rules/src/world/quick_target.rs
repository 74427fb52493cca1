//! A target for a quick calculation, which no sheet remembers.

use super::{Record, World};
use crate::basics::{Id, Name};
use crate::game::{Body, Part, Traits};
use crate::hit::Armor;
use crate::sheet::{Character, Cover, Piece, Shield};
use std::rc::Rc;

/// The throwaway target of Quick calc: an average character of one part, behind these layers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct QuickTarget {
    pub armor: Option<Armor>,
    pub shield: u32,
    pub covers: Vec<Cover>,
    /// Of the game's usual body. Without one, it is a plain trunk.
    pub part: Option<Id>,
    /// Those that are not average.
    pub attributes: Vec<(Id, u32)>,
    pub traits: Traits,
}

impl QuickTarget {
    /// The scratch target's id in [`QuickTarget::beside`].
    pub const ID: &str = "scratch";

    /// A copy of `world` with this target added as a character, so that a blow can be previewed on it.
    pub fn beside(&self, world: &World) -> World {
        let rules = world.rules();
        let mut body = Body::one_part();
        if let Some(part) = self.part.as_ref().and_then(|id| rules.bodies[0].part(id)) {
            body.parts[0] = Part { numbers: body.parts[0].numbers.clone(), ..part.clone() };
        }
        let mut target =
            Character { traits: self.traits.clone(), ..Character::average(Name::stock(Self::ID), body, rules) };
        target.attributes.extend(self.attributes.iter().cloned());
        let whole = target.body.part_ids();
        target.pieces.extend(self.armor.clone().map(|armor| Piece::all_over(armor, &whole)));
        target
            .shields
            .push(Shield { guarded: whole, ..Shield::new("shield".into(), Name::stock("shield"), self.shield, 1) });
        target.covers.clone_from(&self.covers);

        let mut world = world.clone();
        world.set(&Id::from(Self::ID), Some(Record::Character(Rc::new(target))));
        world
    }
}
