//! What must hold of any sheet that is kept.

use super::{ArmorSkill, Character};
use crate::flaw::{distinct, listable, numbers, require, text};
use crate::{Flaw, Hides, Id, Name, Piece, Portrait, Shield, Skill, Weapon, limits};

impl Character {
    /// Finds the first flaw, if there is one.
    pub fn check(&self) -> Result<(), Flaw> {
        self.body.check()?;
        self.check_all_but_body()
    }

    pub(crate) fn check_all_but_body(&self) -> Result<(), Flaw> {
        self.name.check()?;
        text(&self.notes, limits::NOTES)?;
        text(&self.secret, limits::NOTES)?;
        numbers(&[self.damage.wounds, self.damage.bruises, self.damage.critical, self.action_points_spent])?;
        self.attributes.values().try_for_each(|&value| numbers(&[value]))?;
        if let ArmorSkill::Check(value) | ArmorSkill::Level(value) = self.armor_skill {
            numbers(&[value])?;
        }
        listable(self.attributes.len().max(self.effects.weakened.len()))?;
        self.check_armor()?;
        self.check_covers()?;
        self.check_effects()?;
        self.check_pack()?;
        Skill::check_all(&self.own_skills)?;
        listable(self.levels.len().max(self.harm_marks.len()))?;
        self.levels.values().try_for_each(|&level| numbers(&[level]))?;
        self.portrait.iter().try_for_each(Portrait::check)?;
        self.asked.iter().try_for_each(|asked| asked.terms.check())?;
        distinct(&self.weapons.iter().map(|weapon| weapon.id.clone()).collect::<Vec<_>>())?;
        self.weapons.iter().try_for_each(Weapon::check)
    }

    fn check_armor(&self) -> Result<(), Flaw> {
        distinct(&self.pieces.iter().map(|piece| piece.id.clone()).collect::<Vec<_>>())?;
        for piece in &self.pieces {
            piece.check()?;
            self.check_parts(&piece.parts())?;
        }
        distinct(&self.shields.iter().map(|shield| shield.id.clone()).collect::<Vec<_>>())?;
        for shield in &self.shields {
            shield.check()?;
            self.check_parts(&shield.guarded)?;
        }
        require(self.shields.iter().filter(|shield| shield.in_use).count() <= 1, Flaw::ShieldOverreach)
    }

    fn check_covers(&self) -> Result<(), Flaw> {
        listable(self.covers.len())?;
        for cover in &self.covers {
            cover.name.check()?;
            numbers(&[cover.value])?;
            if let Some(held) = &cover.held {
                listable(held.pieces.len())?;
                held.pieces.iter().try_for_each(Piece::check)?;
            }
            if let Hides::Parts(parts) = &cover.hides {
                self.check_parts(parts)?;
            }
        }
        Ok(())
    }

    fn check_effects(&self) -> Result<(), Flaw> {
        let effects = &self.effects;
        numbers(&[effects.bleeding, effects.stun, effects.slowed])?;
        effects.weakened.values().try_for_each(|&lost| numbers(&[lost]))?;
        listable(effects.arrows.len().max(effects.conditions.len()).max(effects.disarmed.len()))?;
        effects
            .disarmed
            .iter()
            .try_for_each(|(id, _)| require(self.weapon(id).is_some(), Flaw::Missing(id.clone())))?;
        listable(effects.injuries.len())?;
        effects.injuries.iter().try_for_each(|(part, _)| self.check_parts(std::slice::from_ref(part)))?;
        effects.conditions.iter().try_for_each(|condition| {
            text(&condition.text, limits::NAME)?;
            numbers(&[condition.turns.unwrap_or(0)])
        })
    }

    fn check_parts(&self, parts: &[Id]) -> Result<(), Flaw> {
        distinct(parts)?;
        parts.iter().try_for_each(|part| require(self.body.part(part).is_some(), Flaw::UnknownPart(part.clone())))
    }
}

impl Piece {
    pub(crate) fn check(&self) -> Result<(), Flaw> {
        self.name.check()?;
        numbers(&[self.value, self.encumbrance])?;
        self.patches.iter().try_for_each(|patch| numbers(&[patch.lost]))?;
        require(!self.patches.is_empty(), Flaw::Empty)?;
        distinct(&self.parts())
    }
}

impl Shield {
    pub(crate) fn check(&self) -> Result<(), Flaw> {
        self.name.check()?;
        numbers(&[self.value, self.lost, self.encumbrance, self.reach])?;
        require(self.is_allowed(), Flaw::ShieldOverreach)?;
        distinct(&self.guarded)
    }
}

impl Weapon {
    pub(crate) fn check(&self) -> Result<(), Flaw> {
        self.name.check()?;
        require(!self.modes.is_empty(), Flaw::Empty)?;
        for mode in &self.modes {
            numbers(&[mode.cost, mode.range.unwrap_or(0)])?;
            mode.skill.iter().try_for_each(Id::check)?;
            listable(mode.ammunition.len())?;
            mode.ammunition.iter().try_for_each(Name::check)?;
        }
        listable(self.modes.len())
    }
}
