//! Carrying an editor's changes over to a value that may have changed since the editor opened.
//!
//! Each function takes the value as it `was` when the editor opened and as the editor has it `now`, and changes in
//! `own` only what differs between the two. Structs are taken apart in full, so that a new field cannot be forgotten.

use crate::play::{Gear, Refusal};
use crate::{
    Attribute, Body, Checks, Counter, Cover, CoverKind, Damage, Derived, HouseRules, Item, Manner, Mode, Part, Piece,
    Shield, Skill, Weapon,
};
use crate::{WoundLevel, WoundLevels};

type Revised = Result<(), Refusal>;

pub(crate) fn value<T: Clone + PartialEq>(own: &mut T, was: &T, now: &T) {
    if was != now {
        own.clone_from(now);
    }
}

/// Revises the named fields as plain values. Those after `except` are left to the caller.
macro_rules! fields {
    ($kind:ident, $own:expr, $was:expr, $now:expr; $($field:ident),+ $(; except $($other:ident),+)?) => {{
        let $kind { $($field,)+ $($($other: _),+)? } = $own;
        $(value($field, &$was.$field, &$now.$field);)+
    }};
}

/// Items are matched by `key`. Changing one that is gone is refused.
fn list<T: Clone + PartialEq, K: PartialEq>(
    own: &mut Vec<T>,
    was: &[T],
    now: &[T],
    key: fn(&T) -> K,
    revise: fn(&mut T, &T, &T) -> Revised,
) -> Revised {
    if own == was {
        *own = now.to_vec();
        return Ok(());
    }
    let place = |items: &[T], item: &T| items.iter().position(|other| key(other) == key(item));
    own.retain(|item| place(now, item).is_some() || place(was, item).is_none());
    for (wanted, item) in now.iter().enumerate() {
        match (place(was, item), place(own, item)) {
            (Some(old), Some(here)) => revise(&mut own[here], &was[old], item)?,
            (Some(old), None) if was[old] != *item => return Err(Refusal::RemovedMeanwhile),
            (Some(_), None) => {}
            (None, Some(here)) => own[here] = item.clone(),
            (None, None) => own.insert(wanted.min(own.len()), item.clone()),
        }
    }
    let reordered = !now.iter().filter_map(|item| place(was, item)).is_sorted();
    if reordered {
        own.sort_by_cached_key(|item| place(now, item).unwrap_or(usize::MAX));
    }
    Ok(())
}

/// For the items of a [`list`] that change as a whole.
fn whole<T: Clone + PartialEq>(own: &mut T, was: &T, now: &T) -> Revised {
    value(own, was, now);
    Ok(())
}

/// A table of "from this number on", which stays in order.
fn steps(own: &mut Vec<(u32, u32)>, was: &[(u32, u32)], now: &[(u32, u32)]) -> Revised {
    let changed_by_both = own != was && was != now;
    list(own, was, now, |(from, _)| *from, whole)?;
    if changed_by_both {
        own.sort_unstable();
    }
    Ok(())
}

fn moved(own: u32, was: u32, now: u32) -> u32 {
    own.saturating_add(now).saturating_sub(was)
}

/// Each number moves by as much as the editor moved it, so a blow that was taken meanwhile stays.
pub(crate) fn damage(own: &mut Damage, was: &Damage, now: &Damage) {
    *own = Damage {
        wounds: moved(own.wounds, was.wounds, now.wounds),
        bruises: moved(own.bruises, was.bruises, now.bruises),
        critical: moved(own.critical, was.critical, now.critical),
    };
}

pub(crate) fn item(own: &mut Item, was: &Item, now: &Item) {
    fields!(Item, own, was, now; name, weight, note, ammunition; except id, count);
    own.count = moved(own.count, was.count, now.count);
}

pub(crate) fn counter(own: &mut Counter, was: &Counter, now: &Counter) {
    fields!(Counter, own, was, now; name, maximum, refill; except id, value);
    own.value = moved(own.value, was.value, now.value);
}

pub(crate) fn gear(own: &mut Gear, was: &Gear, now: &Gear) -> Revised {
    match (own, was, now) {
        (Gear::Piece(own), Gear::Piece(was), Gear::Piece(now)) => {
            fields!(Piece, own, was, now; name, value, material, encumbrance, heavy, worn; except id, patches);
            let mut parts = own.parts();
            list(&mut parts, &was.parts(), &now.parts(), Clone::clone, whole)?;
            own.fit(&parts);
        }
        (Gear::Shield(own), Gear::Shield(was), Gear::Shield(now)) => {
            fields!(Shield, own, was, now; name, value, encumbrance, reach, guarded, overruled, in_use; except id, lost);
        }
        (Gear::Weapon(own), Gear::Weapon(was), Gear::Weapon(now)) => {
            fields!(Weapon, own, was, now; name; except id, modes);
            modes(&mut own.modes, &was.modes, &now.modes)?;
        }
        _ => return Err(Refusal::NoSuchGear),
    }
    Ok(())
}

/// Modes have no ids. They go by their place while nobody adds or removes one, and otherwise by what they are.
fn modes(own: &mut Vec<Mode>, was: &[Mode], now: &[Mode]) -> Revised {
    if now.len() != was.len() {
        return list(own, was, now, Clone::clone, whole);
    }
    if own.len() != was.len() {
        for (was, now) in was.iter().zip(now).filter(|(was, now)| was != now) {
            own.iter_mut().find(|mode| *mode == was).ok_or(Refusal::RemovedMeanwhile)?.clone_from(now);
        }
        return Ok(());
    }
    for (own, (was, now)) in own.iter_mut().zip(was.iter().zip(now)) {
        fields!(Mode, own, was, now; dice, skill, range, cost, ammunition; except manner);
        fields!(Manner, &mut own.manner, was.manner, now.manner; damage_type, delivery, piercing);
    }
    Ok(())
}

impl Cover {
    /// What has become of this cover, which was one of `then`, among the covers as they are `now`.
    ///
    /// A cover has no id. One that is new, in the same place and with the same name or value, is taken for an edit of it.
    pub fn successor<'a>(&self, then: &[Self], now: &'a [Self]) -> Option<&'a Self> {
        let edited = || {
            let there = now.get(then.iter().position(|cover| cover == self)?)?;
            (!then.contains(there) && (there.name == self.name || there.value == self.value)).then_some(there)
        };
        now.iter().find(|cover| *cover == self).or_else(edited)
    }

    /// This cover, with what an editor changed between `was` and `now`.
    pub fn revised(mut self, was: &Self, now: &Self) -> Self {
        fields!(Cover, &mut self, was, now; name, value, hides, held);
        self
    }
}

fn body(own: &mut Body, was: &Body, now: &Body) -> Revised {
    fields!(Body, own, was, now; name, dice, id; except parts);
    let part = |own: &mut Part, was: &Part, now: &Part| {
        fields!(Part, own, was, now; name, kind, numbers, aim_penalty, multiplier, below_waist; except id);
        Ok(())
    };
    list(&mut own.parts, &was.parts, &now.parts, |part| part.id.clone(), part)
}

fn wound_levels(own: &mut WoundLevels, was: &WoundLevels, now: &WoundLevels) {
    fields!(WoundLevels, own, was, now; on, head_multiplier, heavy, worse; except levels);
    for (own, (was, now)) in own.levels.iter_mut().zip(was.levels.iter().zip(&now.levels)) {
        fields!(WoundLevel, own, was, now; up_to, dexterity_less, dexterity_divisor, intelligence_divisor, faint);
    }
}

pub(crate) fn rules(own: &mut HouseRules, was: &HouseRules, now: &HouseRules) -> Revised {
    fields!(HouseRules, own, was, now;
        armor_rounding, damage_rounding, halvings_stack, piercing_halves, worn_layers, cap_layer_bonus, bruising,
        wear, held_person, stun_turns, initiative, critical_pool, initiative_when, ties, attack_roll;
        except halving, layering, covers, skill_checks, skill_levels, criticals, attributes, formulas, wound_levels,
        bodies, skills, checks
    );
    list(&mut own.halving, &was.halving, &now.halving, |halved| *halved, whole)?;
    steps(&mut own.layering, &was.layering, &now.layering)?;
    steps(&mut own.skill_checks, &was.skill_checks, &now.skill_checks)?;
    steps(&mut own.skill_levels, &was.skill_levels, &now.skill_levels)?;
    list(&mut own.covers, &was.covers, &now.covers, |kind: &CoverKind| kind.name.clone(), whole)?;
    list(&mut own.criticals, &was.criticals, &now.criticals, |(event, _)| *event, whole)?;
    list(&mut own.attributes, &was.attributes, &now.attributes, |one: &Attribute| one.id.clone(), whole)?;
    list(&mut own.skills, &was.skills, &now.skills, |one: &Skill| one.id.clone(), whole)?;
    fields!(Checks, &mut own.checks, was.checks, now.checks; style, over, under, difficulty, passive, range_penalty);
    formulas(&mut own.formulas, &was.formulas, &now.formulas);
    wound_levels(&mut own.wound_levels, &was.wound_levels, &now.wound_levels);
    list(&mut own.bodies, &was.bodies, &now.bodies, Body::id, body)
}

type Formulas = std::collections::BTreeMap<Derived, crate::dice::Formula>;

pub(crate) fn formulas(own: &mut Formulas, was: &Formulas, now: &Formulas) {
    for derived in Derived::ALL.iter().filter(|derived| was.get(derived) != now.get(derived)) {
        match now.get(derived) {
            Some(formula) => own.insert(*derived, formula.clone()),
            None => own.remove(derived),
        };
    }
}

/// The one stretch of letters in which `now` differs from `was`, as a range of `was`.
fn stretch(was: &[char], now: &[char]) -> std::ops::Range<usize> {
    let start = was.iter().zip(now).take_while(|(old, new)| old == new).count();
    let ends = was[start..].iter().rev().zip(now[start..].iter().rev());
    start..was.len() - ends.take_while(|(old, new)| old == new).count()
}

/// Changes in different places both stay. Where both added in the same place, so do both additions, and where both
/// rewrote it, both versions of its line.
pub(crate) fn text(own: &mut String, was: &str, now: &str) {
    if own == was {
        now.clone_into(own);
        return;
    }
    if was == now {
        return;
    }
    let [theirs, was, ours] = [own.as_str(), was, now].map(|text| text.chars().collect::<Vec<char>>());
    let their_change = stretch(&was, &theirs);
    let our_change = stretch(&was, &ours);
    // Where a place of `was` that lies past the change is in the changed `text`.
    let shifted = |text: &[char], place: usize| text.len() - (was.len() - place);
    let joined = |first: &[char], second: &[char], between: usize| -> String {
        first[..shifted(first, between)].iter().chain(&second[between..]).collect()
    };
    if their_change.end < our_change.start {
        *own = joined(&theirs, &ours, our_change.start);
    } else if our_change.end < their_change.start {
        *own = joined(&ours, &theirs, their_change.start);
    } else {
        let mut start = their_change.start.min(our_change.start);
        let mut end = their_change.end.max(our_change.end);
        if start < end {
            start = was[..start].iter().rposition(|&letter| letter == '\n').map_or(0, |before| before + 1);
            end += was[end..].iter().take_while(|&&letter| letter != '\n').count();
        }
        let [theirs, old, ours] =
            [&theirs, &was, &ours].map(|text| String::from_iter(&text[start..shifted(text, end)]));
        let both = both_versions(theirs, &old, ours);
        *own = format!("{}{both}{}", String::from_iter(&was[..start]), String::from_iter(&was[end..]));
    }
}

/// Line by line, as long as neither has added or removed one.
fn both_versions(theirs: String, was: &str, ours: String) -> String {
    let [their_lines, old_lines, our_lines] = [&theirs, was, &ours].map(|text| Vec::from_iter(text.split('\n')));
    if old_lines.len() > 1 && [their_lines.len(), our_lines.len()] == [old_lines.len(); 2] {
        let mut lines: Vec<String> = their_lines.into_iter().map(str::to_owned).collect();
        lines.iter_mut().zip(old_lines).zip(our_lines).for_each(|((line, was), now)| text(line, was, now));
        return lines.join("\n");
    }
    match () {
        () if ours.contains(&theirs) => ours,
        () if theirs.contains(&ours) => theirs,
        () => format!("{theirs}\n{ours}"),
    }
}
