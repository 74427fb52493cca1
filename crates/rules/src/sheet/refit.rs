//! Giving a character another body, and moving what was on the old one.

use super::{Character, Hides, PartWear};
use crate::basics::Id;
use crate::game::{Body, Part, PartKind};

impl Body {
    /// Where what is on `part` of this body would best go on `other`: the same part, or one of its kind and place.
    pub(crate) fn counterpart<'a>(&self, part: &Part, other: &'a Self) -> Option<&'a Part> {
        let unshared = |body: &'a Self, kind| {
            body.parts.iter().filter(move |one| one.kind == kind && self.part(&one.id).is_none())
        };
        let gone = self.parts.iter().filter(|one| one.kind == part.kind && other.part(&one.id).is_none());
        let place = gone.take_while(|one| one.id != part.id).count();
        let of_kind = |kind| other.parts.iter().find(|one| one.kind == kind);
        let alike = unshared(other, part.kind).take(place + 1).last().or(of_kind(part.kind));
        other.part(&part.id).or(alike).or(of_kind(PartKind::Trunk)).or(other.parts.first())
    }
}

impl Character {
    /// Each part with armor on it that `body` lacks, and where that armor would go.
    pub fn armor_moves<'a>(&'a self, body: &'a Body) -> Vec<(&'a Part, &'a Part)> {
        let armored = |part: &&Part| self.pieces.iter().any(|piece| piece.patch(&part.id).is_some());
        let gone = self.body.parts.iter().filter(|part| body.part(&part.id).is_none()).filter(armored);
        gone.filter_map(|part| Some((part, self.body.counterpart(part, body)?))).collect()
    }

    /// As [`Character::armor_moves`], with the parts that a shield guards.
    pub fn gear_moves<'a>(&'a self, body: &'a Body) -> Vec<(&'a Part, &'a Part)> {
        let mut moves = self.armor_moves(body);
        for part in self.shields.iter().flat_map(|shield| &shield.guarded).filter_map(|id| self.body.part(id)) {
            if body.part(&part.id).is_none() && moves.iter().all(|(from, _)| *from != part) {
                moves.extend(self.body.counterpart(part, body).map(|to| (part, to)));
            }
        }
        moves
    }

    /// Nothing is dropped: what was on a part that is gone moves as `moves` says, or else to its counterpart.
    pub(crate) fn refit(&mut self, body: &Body, moves: &[(Id, Id)]) {
        let old = std::mem::replace(&mut self.body, body.clone());
        let moved = |id: &Id| {
            let chosen = moves.iter().find(|(from, _)| from == id).map(|(_, to)| to);
            chosen.or_else(|| Some(&old.counterpart(old.part(id)?, body)?.id)).unwrap_or(id).clone()
        };
        let move_all = |ids: &mut Vec<Id>| {
            for id in std::mem::take(ids).iter().map(moved) {
                ids.extend((!ids.contains(&id)).then_some(id));
            }
        };
        // The armor of one who is held and has no sheet here is kept by the holder's parts.
        let held = self.covers.iter_mut().filter_map(|cover| cover.held.as_mut());
        let held_pieces = held.filter(|held| held.character.is_none()).flat_map(|held| &mut held.pieces);
        for piece in self.pieces.iter_mut().chain(held_pieces) {
            for patch in std::mem::take(&mut piece.patches) {
                let part = moved(&patch.part);
                match piece.patch_mut(&part) {
                    Some(there) => there.lost = there.lost.max(patch.lost),
                    None => piece.patches.push(PartWear { part, ..patch }),
                }
            }
        }
        self.shields.iter_mut().for_each(|shield| move_all(&mut shield.guarded));
        for cover in &mut self.covers {
            if let Hides::Parts(parts) = &mut cover.hides {
                move_all(parts);
            }
        }
        self.effects.arrows.iter_mut().for_each(|arrow| arrow.part = arrow.part.as_ref().map(moved));
        self.effects.due.iter_mut().for_each(|due| due.part = due.part.as_ref().map(moved));
        for lost in std::mem::take(&mut self.damage.lost) {
            let part = lost.part.as_ref().map(moved);
            self.damage.set(lost.pool, part.as_ref(), self.damage.on(lost.pool, part.as_ref()).max(lost.points));
        }
        self.history.parts_mut().for_each(|part| *part = moved(part));
        self.harm_marks.iter_mut().for_each(|mark| mark.part = mark.part.as_ref().map(moved));
        self.effects.injuries.iter_mut().for_each(|(part, _)| *part = moved(part));
    }
}
