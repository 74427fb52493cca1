//! What stands before one part of a character.

use super::{Action, Edit, World};
use crate::hit::{Armor, Barrier, Blow, Layer, Target, protection};
use crate::{Body, Character, Cover, Id, Name, Part, PartKind, PartWear, Piece};

/// One part as the resolver sees it, and the name of each layer.
pub(super) struct Defence {
    pub target: Target,
    pub layers: Vec<(Layer, Name)>,
}

fn is_worn_on(piece: &Piece, part: &Id) -> bool {
    piece.worn && piece.patch(part).is_some()
}

impl Character {
    /// Someone who is held, and has no such part, as a man has no foreleg, meets the blow with their trunk.
    fn part_in_the_way<'a>(&'a self, struck: &'a Id) -> &'a Id {
        let trunk = self.body.parts.iter().find(|part| part.kind == PartKind::Trunk);
        trunk.filter(|_| self.body.part(struck).is_none()).map_or(struck, |trunk| &trunk.id)
    }

    /// Their armor as it lies before each part of whoever holds them, for a copy that outlasts their sheet.
    pub(super) fn armor_held_by(&self, holder: &Body) -> Vec<Piece> {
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

impl Defence {
    fn wearing(&mut self, pieces: &[Piece], part: &Id, layer: &dyn Fn(usize) -> Layer) -> Vec<Armor> {
        let mut armor = Vec::new();
        for piece in pieces.iter().filter(|piece| is_worn_on(piece, part)) {
            self.layers.push((layer(armor.len()), piece.name.clone()));
            armor.push(Armor::new(piece.value_on(part).unwrap_or(0), piece.material));
        }
        armor
    }
}

impl World {
    /// What protects `part` of `character` against a blow like this.
    pub fn protection(&self, character: &Character, part: &Part, blow: &Blow, ignore_cover: bool) -> u32 {
        protection(self.rules(), blow, &self.defence(character, part, ignore_cover).target)
    }

    /// The part as the resolver sees it.
    pub(crate) fn as_target(&self, character: &Character, part: &Part) -> Target {
        self.defence(character, part, false).target
    }

    /// Puts each of these characters behind `covers`, as far as their body has the parts that they hide.
    pub fn cover_for_all(&self, ids: &[Id], covers: &[Cover]) -> Action {
        let edit = |id: &Id| {
            let body = &self.character(id).ok()?.body;
            let fitted = covers.iter().map(|cover| cover.clone().fitted(body)).collect();
            Some(Action::Edit(id.clone(), Edit::Covers(fitted)))
        };
        Action::Together(ids.iter().filter_map(edit).collect())
    }

    /// What a cover is called, and what it wears if it is a person.
    pub fn cover_now<'a>(&'a self, cover: &'a Cover) -> (&'a Name, &'a [Piece]) {
        let Some(held) = &cover.held else { return (&cover.name, &[]) };
        match held.character.as_ref().and_then(|id| self.character(id).ok()) {
            Some(person) => (&person.name, &person.pieces),
            None => (&cover.name, &held.pieces),
        }
    }

    fn part_in_the_way<'a>(&'a self, cover: &Cover, struck: &'a Id) -> &'a Id {
        let held = cover.held.as_ref().and_then(|held| self.character(held.character.as_ref()?).ok());
        held.map_or(struck, |held| held.part_in_the_way(struck))
    }

    pub(super) fn defence(&self, character: &Character, part: &Part, ignore_cover: bool) -> Defence {
        let mut defence = Defence { target: Target::new(character.pools(self.rules())), layers: Vec::new() };
        defence.target.multiplier = self.rules().wound_levels.multiplier(part);
        defence.target.armor = defence.wearing(&character.pieces, &part.id, &Layer::Piece);
        defence.target.armor_elsewhere = character.pieces.iter().any(Piece::protects);
        if let Some(shield) = character.shield_on(&part.id) {
            defence.target.shield = shield.current();
            defence.layers.push((Layer::Shield, shield.name.clone()));
        }
        let hiding = character.covers.iter().filter(|cover| !ignore_cover && cover.hides.includes(part));
        for (index, cover) in hiding.enumerate() {
            let (name, pieces) = self.cover_now(cover);
            let armor =
                defence.wearing(pieces, self.part_in_the_way(cover, &part.id), &|piece| Layer::HeldPiece(index, piece));
            defence.layers.push((Layer::Cover(index), name.clone()));
            defence.target.cover.push(Barrier::new(cover.value, armor));
        }
        defence
    }
}
