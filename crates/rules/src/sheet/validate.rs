//! What must hold of any sheet that is kept.

use super::{ArmorSkill, Character, Hides, Piece, Shield, Weapon};
use crate::basics::{Id, Portrait, ValidationError, distinct, limits, listable, numbers, require, text};
use crate::dice::DiceError;
use crate::game::{Derived, HouseRules, Refusal, Skill};

impl Character {
    /// Finds the first flaw, if there is one.
    pub fn validate(&self) -> Result<(), ValidationError> {
        self.body.validate()?;
        self.validate_all_but_body()
    }

    pub(crate) fn validate_all_but_body(&self) -> Result<(), ValidationError> {
        self.name.validate()?;
        text(&self.notes, limits::NOTES)?;
        text(&self.secret, limits::NOTES)?;
        numbers(&[self.damage.wounds, self.damage.bruises, self.action_points_spent])?;
        self.traits.validate()?;
        require(self.damage.lost.len() <= limits::POOLS * limits::LIST, ValidationError::TooMany(limits::LIST))?;
        self.damage.lost.iter().try_for_each(|lost| numbers(&[lost.points]))?;
        self.attributes.values().try_for_each(|&value| numbers(&[value]))?;
        if let ArmorSkill::Check(value) | ArmorSkill::Level(value) = self.armor_skill {
            numbers(&[value])?;
        }
        listable(self.attributes.len().max(self.effects.weakened.len()))?;
        self.validate_armor()?;
        self.validate_covers()?;
        self.validate_effects()?;
        self.validate_pack()?;
        self.history.validate()?;
        Skill::validate_all(&self.own_skills)?;
        listable(self.levels.len().max(self.harm_marks.len()))?;
        self.levels.values().try_for_each(|&level| numbers(&[level]))?;
        self.portrait.iter().try_for_each(Portrait::validate)?;
        self.asked.iter().try_for_each(|asked| asked.check_spec.validate())?;
        distinct(&self.weapons.iter().map(|weapon| weapon.id.clone()).collect::<Vec<_>>())?;
        self.weapons.iter().try_for_each(Weapon::validate)
    }

    /// Each value that an edit would be refused for, though a sheet that has it still opens.
    pub fn warnings(&self, rules: &HouseRules) -> Vec<Refusal> {
        let mut warnings = Vec::new();
        for derived in rules.derived.iter().map(|value| value.id) {
            let is_used = self.uses_derived(derived, rules);
            match self.work_out(derived, rules) {
                Err(error) if is_used && error != DiceError::Empty => {
                    warnings.push(Refusal::FormulaFails { derived, error })
                }
                _ => {}
            }
        }
        for (place, counter) in self.counters.iter().enumerate() {
            if let Some(most) = self.maximum_of(counter).filter(|most| counter.value > *most) {
                warnings.push(Refusal::OverMaximum { what: counter.name.clone(), most });
            }
            if self.counters[..place].iter().any(|earlier| earlier.name.is_like(&counter.name)) {
                warnings.push(Refusal::RepeatedCounter { name: counter.name.clone() });
            }
        }
        warnings
    }

    /// All but the most of a pool that they lack.
    pub fn uses_derived(&self, derived: Derived, rules: &HouseRules) -> bool {
        rules.pool_of(derived).is_none_or(|kind| self.has_pool(kind, rules))
    }

    /// Refuses the first of the [warnings](Self::warnings) that is not among the `earlier` ones.
    pub(crate) fn refuse_new_warnings(
        &self,
        earlier: impl Fn() -> Vec<Refusal>,
        rules: &HouseRules,
    ) -> Result<(), Refusal> {
        self.warnings(rules).into_iter().find(|warning| !earlier().contains(warning)).map_or(Ok(()), Err)
    }

    fn validate_armor(&self) -> Result<(), ValidationError> {
        distinct(&self.pieces.iter().map(|piece| piece.id.clone()).collect::<Vec<_>>())?;
        for piece in &self.pieces {
            piece.validate()?;
            self.validate_parts(&piece.parts())?;
        }
        distinct(&self.shields.iter().map(|shield| shield.id.clone()).collect::<Vec<_>>())?;
        for shield in &self.shields {
            shield.validate()?;
            self.validate_parts(&shield.guarded)?;
        }
        require(self.shields.iter().filter(|shield| shield.in_use).count() <= 1, ValidationError::ShieldOverreach)
    }

    fn validate_covers(&self) -> Result<(), ValidationError> {
        listable(self.covers.len())?;
        for cover in &self.covers {
            cover.name.validate()?;
            numbers(&[cover.value])?;
            if let Some(held) = &cover.held {
                listable(held.pieces.len())?;
                held.pieces.iter().try_for_each(Piece::validate)?;
            }
            if let Hides::Parts(parts) = &cover.hides {
                self.validate_parts(parts)?;
            }
        }
        Ok(())
    }

    fn validate_effects(&self) -> Result<(), ValidationError> {
        let effects = &self.effects;
        numbers(&[effects.bleeding, effects.stun, effects.slowed])?;
        effects.weakened.values().try_for_each(|&lost| numbers(&[lost]))?;
        listable(effects.arrows.len().max(effects.conditions.len()).max(effects.disarmed.len()))?;
        effects
            .disarmed
            .iter()
            .try_for_each(|(id, _)| require(self.weapon(id).is_some(), ValidationError::Missing(id.clone())))?;
        listable(effects.injuries.len().max(effects.due.len()))?;
        effects.injuries.iter().try_for_each(|(part, _)| self.validate_parts(std::slice::from_ref(part)))?;
        effects.conditions.iter().try_for_each(|condition| {
            condition.name.validate()?;
            let signed = [
                condition.checks,
                condition.defence,
                condition.each_round,
                condition.attribute.as_ref().map_or(0, |(_, by)| *by),
            ];
            numbers(&signed.map(i32::unsigned_abs)).and(numbers(&[condition.turns.unwrap_or(0), condition.amount]))
        })
    }

    fn validate_parts(&self, parts: &[Id]) -> Result<(), ValidationError> {
        distinct(parts)?;
        parts
            .iter()
            .try_for_each(|part| require(self.body.part(part).is_some(), ValidationError::UnknownPart(part.clone())))
    }
}

impl Piece {
    pub(crate) fn validate(&self) -> Result<(), ValidationError> {
        self.name.validate()?;
        numbers(&[self.value, self.encumbrance]).and(self.traits.validate())?;
        self.patches.iter().try_for_each(|patch| numbers(&[patch.lost]))?;
        require(!self.patches.is_empty(), ValidationError::Empty)?;
        distinct(&self.parts())
    }
}

impl Shield {
    pub(crate) fn validate(&self) -> Result<(), ValidationError> {
        self.name.validate()?;
        numbers(&[self.value, self.lost, self.encumbrance, self.reach])?;
        require(self.is_allowed(), ValidationError::ShieldOverreach)?;
        distinct(&self.guarded)
    }
}

impl Weapon {
    pub(crate) fn validate(&self) -> Result<(), ValidationError> {
        self.name.validate()?;
        require(!self.modes.is_empty(), ValidationError::Empty)?;
        for mode in &self.modes {
            numbers(&[mode.cost, mode.range.unwrap_or(0)]).and(mode.traits.validate())?;
            mode.skill.iter().try_for_each(Id::validate)?;
            listable(mode.ammunition.len())?;
            mode.ammunition.iter().try_for_each(|listed| listed.name.validate())?;
        }
        self.magazine.iter().try_for_each(|magazine| numbers(&[magazine.holds, magazine.fired]))?;
        listable(self.modes.len())
    }
}
