//! What there is to show of one part.

use crate::i18n;
use crate::i18n::Worded;
use gambeson_rules::hit::Harm;
use gambeson_rules::{Character, Key, Look, Material, Part};

/// The class that draws a material, or bare skin.
pub fn texture(material: Option<Material>) -> &'static str {
    match material.map(|material| i18n::game().look_of(material)) {
        None => "bare",
        Some(Look::Soft) => "soft",
        Some(Look::Flexible) => "flexible",
        Some(_) => "rigid",
    }
}

/// That of the best piece on the part, unless it is worn through.
pub fn material_on(character: &Character, part: &Part) -> Option<Material> {
    character.best_piece_on(&part.id).filter(|_| character.armor_on(&part.id) > 0).map(|piece| piece.material)
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct PartState {
    /// Of the best piece on it.
    pub material: Option<Material>,
    /// What is left of that piece, and its whole value, once it is worn.
    pub wear: Option<(u32, u32)>,
    pub harm: Option<Harm>,
    /// What is left of a pool by part, and its most.
    pub points: Option<(i32, i32)>,
    pub has_arrow: bool,
    pub injury: Option<Key>,
    pub is_shielded: bool,
    pub is_covered: bool,
}

impl PartState {
    pub fn of(character: &Character, part: &Part) -> Self {
        let left = character.armor_on(&part.id);
        let piece = character.best_piece_on(&part.id);
        let (effects, rules) = (&character.effects, i18n::game());
        Self {
            material: material_on(character, part),
            wear: piece.filter(|piece| left < piece.value).map(|piece| (left, piece.value)),
            harm: Some(character.harm_on(Some(&part.id))).filter(|harm| harm.total() > 0),
            points: rules
                .pools
                .iter()
                .find(|kind| kind.by_part && character.game == rules.id)
                .map(|kind| character.points(kind, Some(part), &rules)),
            has_arrow: effects.arrows.iter().any(|arrow| arrow.part.as_ref() == Some(&part.id)),
            injury: effects.injuries.iter().find(|(id, _)| *id == part.id).map(|(_, injury)| *injury),
            is_shielded: character.shield_on(&part.id).is_some(),
            is_covered: character.covers.iter().any(|cover| cover.hides.includes(part)),
        }
    }

    /// What stands between it and a blow, besides armor.
    pub fn guards(&self) -> impl Iterator<Item = String> {
        let guards = [(self.is_shielded, "name-shield"), (self.is_covered, "name-cover")];
        guards.into_iter().filter(|(holds, _)| *holds).map(|(_, id)| t!(id).lowered())
    }

    /// The rest of what is drawn, in words.
    pub fn words(&self) -> impl Iterator<Item = String> {
        let words = [
            self.material.map(|material| material.lowered()).filter(|material| !material.is_empty()),
            self.points.map(|(left, full)| format!("{left} / {full}")),
            self.wear.map(|(left, whole)| t!("part-worn", left = left, whole = whole)),
            self.harm.map(i18n::harm),
            self.has_arrow.then(|| t!("effect-arrow").lowered()),
            self.injury.map(|injury| injury.lowered()),
        ];
        words.into_iter().flatten()
    }
}
