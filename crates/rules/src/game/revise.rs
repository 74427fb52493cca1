//! Carrying an editor's changes over to house rules that may have changed since it opened.
//!
//! Structs are built in full, so that a new field cannot be forgotten.

use super::{Body, Checks, Derived, HouseRules, Part, Refusal, Revisable, WoundLevel, WoundLevels};
use crate::basics::{Changed, Three};
use std::rc::Rc;

/// A struct of the latest value of each of the first fields, and of the given values of the others.
macro_rules! latest {
    ($kind:ident of $three:expr; $($field:ident),+ $(; $($other:ident: $value:expr),+)? $(,)?) => {
        $kind { $($field: $three.map(|it| &it.$field).latest().clone(),)+ $($($other: $value,)+)? }
    };
}

/// Items are matched by `key`. Changing one that is gone is refused.
fn list<T: Clone + PartialEq, K: PartialEq>(
    lists: Three<&[T]>,
    key: fn(&T) -> K,
    revise: fn(Three<&T>) -> Result<T, Refusal>,
) -> Result<Vec<T>, Refusal> {
    if lists.changed() != Some(Changed::Both) {
        return Ok(lists.latest().to_vec());
    }
    let mut decide = |item: Three<Option<&T>>| match item.on_both_sides() {
        Some(versions) => Some(revise(versions)),
        None if item.edits_what_is_gone() => Some(Err(Refusal::RemovedMeanwhile)),
        None => item.latest().cloned().map(Ok),
    };
    lists.merge_by(key, &mut decide).into_iter().collect()
}

/// For the items of a [`list`] that change as a whole.
fn whole<T: Clone + PartialEq>(versions: Three<&T>) -> Result<T, Refusal> {
    Ok(versions.latest().clone())
}

/// A table of "from this number on", which stays in order.
fn thresholds(tables: Three<&[(u32, u32)]>) -> Result<Vec<(u32, u32)>, Refusal> {
    let mut table = list(tables, |(from, _)| *from, whole)?;
    if tables.changed() == Some(Changed::Both) {
        table.sort_unstable();
    }
    Ok(table)
}

fn body(bodies: Three<&Body>) -> Result<Body, Refusal> {
    let part =
        |parts: Three<&Part>| Ok(latest!(Part of parts; id, name, kind, numbers, aim_penalty, multiplier, below_waist));
    Ok(
        latest!(Body of bodies; name, dice, id; parts: list(bodies.map(|it| &it.parts[..]), |part| part.id.clone(), part)?),
    )
}

fn wound_levels(tables: Three<&WoundLevels>) -> WoundLevels {
    let level = |place: usize| {
        let levels = tables.map(|table| &table.levels[place]);
        latest!(WoundLevel of levels; up_to, dexterity_less, dexterity_divisor, intelligence_divisor, faint)
    };
    latest!(WoundLevels of tables; on, head_multiplier, heavy, worse; levels: std::array::from_fn(level))
}

impl Revisable for Rc<HouseRules> {
    fn revised(&self, was: &Self, now: &Self) -> Result<Self, Refusal> {
        HouseRules::revised(self, was, now).map(Rc::new)
    }
}

impl HouseRules {
    /// These rules, with what an editor changed between `was` and `now`.
    fn revised(&self, was: &Self, now: &Self) -> Result<Self, Refusal> {
        let rules = Three::of_editor(self, was, now);
        let formula = |&derived: &Derived| Some((derived, rules.map(|it| it.formulas.get(&derived)).latest()?.clone()));
        let checks = rules.map(|it| &it.checks);
        Ok(latest!(Self of rules;
            armor_rounding, damage_rounding, halvings_stack, piercing_halves, worn_layers, cap_layer_bonus, bruising,
            wear, held_person, stun_turns, initiative, critical_pool, initiative_when, ties, attack_roll;
            halving: list(rules.map(|it| &it.halving[..]), |halved| *halved, whole)?,
            layering: thresholds(rules.map(|it| &it.layering[..]))?,
            skill_checks: thresholds(rules.map(|it| &it.skill_checks[..]))?,
            skill_levels: thresholds(rules.map(|it| &it.skill_levels[..]))?,
            covers: list(rules.map(|it| &it.covers[..]), |kind| kind.name.clone(), whole)?,
            criticals: list(rules.map(|it| &it.criticals[..]), |(event, _)| *event, whole)?,
            attributes: list(rules.map(|it| &it.attributes[..]), |one| one.id.clone(), whole)?,
            skills: list(rules.map(|it| &it.skills[..]), |one| one.id.clone(), whole)?,
            bodies: list(rules.map(|it| &it.bodies[..]), Body::id, body)?,
            formulas: Derived::ALL.iter().filter_map(formula).collect(),
            wound_levels: wound_levels(rules.map(|it| &it.wound_levels)),
            checks: latest!(Checks of checks; style, over, under, difficulty, passive, range_penalty),
        ))
    }
}
