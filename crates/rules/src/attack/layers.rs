//! What stands before one part of a character.

use crate::basics::{Id, Name};
use crate::game::{Body, HouseRules, Part, PartKind};
use crate::hit::{Armor, Barrier, Layer, Target};
use crate::sheet::{Character, Cover, PartWear, Piece};

/// One part as the resolver sees it, and the name of each layer.
pub(crate) struct Layers {
    pub target: Target,
    pub layers: Vec<(Layer, Name)>,
}

fn is_worn_on(piece: &Piece, part: &Id) -> bool {
    piece.worn && piece.patch(part).is_some()
}

impl Character {
    /// Someone who is held, and has no such part, as a man has no foreleg, meets the blow with their trunk.
    pub(crate) fn part_in_the_way<'a>(&'a self, struck: &'a Id) -> &'a Id {
        let trunk = self.body.parts.iter().find(|part| part.kind == PartKind::Trunk);
        trunk.filter(|_| self.body.part(struck).is_none()).map_or(struck, |trunk| &trunk.id)
    }

    /// Their armor as it lies before each part of whoever holds them, for a copy that outlasts their sheet.
    pub(crate) fn armor_held_by(&self, holder: &Body) -> Vec<Piece> {
        let mut pieces = self.pieces.clone();
        for piece in &mut pieces {
            let before = |part: &Part| {
                let patch = piece.patch(self.part_in_the_way(&part.id))?;
                Some(PartWear { part: part.id.clone(), ..patch.clone() })
            };
            piece.patches = holder.parts.iter().filter_map(before).collect();
        }
        pieces.retain(|piece| !piece.patches.is_empty());
        pieces
    }
}

impl Layers {
    fn wearing(&mut self, pieces: &[Piece], part: &Id, layer: &dyn Fn(usize) -> Layer) -> Vec<Armor> {
        let mut armor = Vec::new();
        for piece in pieces.iter().filter(|piece| is_worn_on(piece, part)) {
            self.layers.push((layer(armor.len()), piece.name.clone()));
            armor.push(Armor {
                traits: piece.traits.clone(),
                ..Armor::new(piece.value_on(part).unwrap_or(0), piece.material)
            });
        }
        armor
    }
}

/// A cover, with the sheet of whoever it is if it is a person who has one.
pub(crate) struct CoverInTheWay<'a> {
    pub cover: &'a Cover,
    pub held: Option<&'a Character>,
}

impl Layers {
    /// `covers` are from the character outward.
    pub(crate) fn of(character: &Character, part: &Part, covers: &[CoverInTheWay], rules: &HouseRules) -> Self {
        let mut layers = Self { target: character.bare_target(Some(part), rules), layers: Vec::new() };

        layers.target.armor = layers.wearing(&character.pieces, &part.id, &Layer::Piece);

        if let Some(shield) = character.shield_on(&part.id).filter(|_| rules.hit.shields) {
            layers.target.shield = shield.current();
            layers.layers.push((Layer::Shield, shield.name.clone()));
        }
        for (index, CoverInTheWay { cover, held }) in
            covers.iter().filter(|it| it.cover.hides.includes(part)).enumerate()
        {
            let (name, pieces, struck) = match (held, &cover.held) {
                (Some(person), _) => (&person.name, &person.pieces[..], person.part_in_the_way(&part.id)),
                (None, Some(copy)) => (&cover.name, &copy.pieces[..], &part.id),
                (None, None) => (&cover.name, &[][..], &part.id),
            };
            let armor = layers.wearing(pieces, struck, &|piece| Layer::HeldPiece(index, piece));
            layers.layers.push((Layer::Cover(index), name.clone()));
            layers.target.cover.push(Barrier::new(cover.value, armor));
        }
        layers
    }
}
