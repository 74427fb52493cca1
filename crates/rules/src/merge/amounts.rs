//! Merging the numbers that add up, by making their changes again on top of mine.
//!
//! A side's history is trusted for a field only if it leads from the ancestor's numbers to that side's own. Where it
//! does not, as in a file from before sheets had one, a change on both sides is a question.

use crate::basics::{Changed, Three};
use crate::game::{HouseRules, Pool};
use crate::sheet::{Amount, AmountChange, Character, Choice, Field, GearField, Judge, Numbered};

/// What one side has done since the ancestor.
struct Side<'a> {
    ancestor: &'a Character,
    sheet: &'a Character,
    changes: Vec<Numbered>,
    /// What the changes make of the ancestor's numbers.
    replayed: Character,
}

/// The numbers of one field, which are decided together.
struct Group {
    field: Field,
    amounts: Vec<Amount>,
}

impl Group {
    fn values(&self, sheet: &Character) -> Vec<Option<u32>> {
        self.amounts.iter().map(|amount| sheet.amount(amount)).collect()
    }

    fn is_named_in(&self, change: &AmountChange) -> bool {
        change.amount().is_some_and(|amount| self.amounts.contains(amount))
    }

    /// Whether the same difference on both sides may stand for two changes.
    fn adds_up(&self) -> bool {
        matches!(self.field, Field::Damage | Field::Count(_) | Field::OfGear(..))
    }
}

/// With the pools that have lost nothing yet, since harm from both sides may spill into one.
fn damage_amounts(sheet: &Character, rules: &HouseRules) -> Vec<Amount> {
    let mut amounts: Vec<Amount> = sheet.damage.amounts().into_iter().map(|(amount, _)| amount).collect();
    for kind in rules.pools.iter().filter(|kind| kind.by_part || kind.id != Pool::HitPoints) {
        let parts = sheet.holders(kind).map(|part| part.map(|part| &part.id));
        let whole = parts.filter(|part| sheet.damage.on(kind.id, *part) == 0);
        amounts.extend(whole.map(|part| Amount::Lost { pool: kind.id, part: part.cloned() }));
    }
    amounts
}

/// Those that `sheet` has. Maximums follow from attributes, so these come first, and then the damage.
fn groups(sheet: &Character, other: &Character, rules: &HouseRules) -> Vec<Group> {
    let one = |field, amount| Group { field, amounts: vec![amount] };
    let sheets = Three { ancestor: None, mine: sheet, theirs: other };
    let mut groups = Vec::new();
    for id in sheets.keys(|sheet| sheet.attributes.keys().cloned().collect()) {
        groups.push(one(Field::Attribute(id.clone()), Amount::Attribute(id)));
    }
    groups.push(Group { field: Field::Damage, amounts: sheets.keys(|sheet| damage_amounts(sheet, rules)) });
    for id in sheets.keys(|sheet| sheet.effects.weakened.keys().cloned().collect()) {
        groups.push(one(Field::Weakened(id.clone()), Amount::Weakened(id)));
    }
    groups.push(one(Field::ActionPoints, Amount::ActionPointsSpent));
    groups.extend([
        one(Field::Bleeding, Amount::Bleeding),
        one(Field::Stun, Amount::Stun),
        one(Field::Slowed, Amount::Slowed),
    ]);
    for piece in &sheet.pieces {
        for part in piece.parts() {
            let field = Field::OfGear(piece.id.clone(), GearField::Patch(part.clone()));
            let wear = Amount::Wear { piece: piece.id.clone(), part: part.clone() };
            groups.push(Group { field, amounts: vec![wear, Amount::Scuffs { piece: piece.id.clone(), part }] });
        }
    }
    for shield in &sheet.shields {
        groups.push(one(Field::OfGear(shield.id.clone(), GearField::Wear), Amount::ShieldWear(shield.id.clone())));
    }
    for weapon in sheet.weapons.iter().filter(|weapon| weapon.magazine.is_some()) {
        groups.push(one(Field::OfGear(weapon.id.clone(), GearField::Fired), Amount::Fired(weapon.id.clone())));
    }
    for id in sheet.items.iter().map(|item| &item.id).chain(sheet.counters.iter().map(|counter| &counter.id)) {
        groups.push(one(Field::Count(id.clone()), Amount::Count(id.clone())));
    }
    groups
}

impl<'a> Side<'a> {
    fn new(ancestor: &'a Character, sheet: &'a Character, rules: &HouseRules) -> Self {
        let changes = sheet.history.since(&ancestor.history);
        let mut replayed = sheet.clone();
        for amount in groups(sheet, ancestor, rules).iter().flat_map(|group| &group.amounts) {
            ancestor.amount(amount).into_iter().for_each(|value| replayed.put_amount(amount, value));
        }
        replayed.harm_marks.clone_from(&ancestor.harm_marks);
        changes.iter().for_each(|change| replayed.replay(change.clone(), rules));
        Self { ancestor, sheet, changes, replayed }
    }

    fn is_explained(&self, group: &Group) -> bool {
        group.values(&self.replayed) == group.values(self.sheet)
    }

    fn has_moved(&self, group: &Group) -> bool {
        group.values(self.ancestor) != group.values(self.sheet)
    }

    fn has_harm(&self) -> bool {
        self.changes.iter().any(|(_, change)| match change {
            AmountChange::Harm { .. } => true,
            AmountChange::Set { amount: amount @ (Amount::Wounds | Amount::Bruises | Amount::Lost { .. }), to } => {
                Some(*to) > self.ancestor.amount(amount)
            }
            _ => false,
        })
    }

    fn has_taken_a_blow(&self) -> bool {
        self.changes.iter().any(|(_, change)| matches!(change, AmountChange::Harm { .. }))
    }

    fn last_set(&self, wanted: &Amount) -> Option<u32> {
        self.changes.iter().rev().find_map(|(_, change)| match change {
            AmountChange::Set { amount, to } if amount == wanted => Some(*to),
            _ => None,
        })
    }

    /// Whether `sheet` would have refused their changes: more spent than it has left, or more damage typed than it holds.
    fn does_not_fit(&self, group: &Group, sheet: &Character, rules: &HouseRules) -> bool {
        let mut sheet = sheet.clone();
        for (serial, change) in &self.changes {
            let is_overspent = matches!(change, AmountChange::Add { amount, by } if sheet.amount(amount).is_some_and(|left| left.checked_add_signed(*by).is_none()));
            sheet.replay((*serial, change.clone()), rules);
            let is_overfull = sheet.most_damage(Pool::HitPoints, None, rules) < sheet.damage.on(Pool::HitPoints, None);
            let is_refused = if group.field == Field::Damage { is_overfull } else { is_overspent && group.adds_up() };
            if is_refused && group.is_named_in(change) {
                return true;
            }
        }
        false
    }
}

/// Whether the two sides' changes to a field need an answer, and if so, whether both can count.
fn conflict(group: &Group, mine: &Side, theirs: &Side, rules: &HouseRules) -> Option<bool> {
    let differ = group.values(mine.sheet) != group.values(theirs.sheet);
    if !mine.is_explained(group) || !theirs.is_explained(group) {
        let is_on_both_sides = mine.has_moved(group) && theirs.has_moved(group);
        return (is_on_both_sides && (differ || group.adds_up())).then(|| group.adds_up());
    }
    let has_blow = mine.has_taken_a_blow() || theirs.has_taken_a_blow();
    if group.field == Field::Damage && mine.has_harm() && theirs.has_harm() && (differ || has_blow) {
        return Some(true);
    }
    if mine.has_moved(group) && theirs.does_not_fit(group, mine.sheet, rules) {
        return Some(true);
    }
    let is_set_in_two_ways =
        |amount| mine.last_set(amount).zip(theirs.last_set(amount)).is_some_and(|(one, other)| one != other);
    (differ && group.amounts.iter().any(is_set_in_two_ways)).then_some(false)
}

/// `merged` comes with my numbers, or with theirs for what only they have.
pub(super) fn merge_all(judge: &mut Judge, sheets: Three<&Character>, merged: &mut Character, rules: &HouseRules) {
    let sides = sheets.ancestor.map(|was| (Side::new(was, sheets.mine, rules), Side::new(was, sheets.theirs, rules)));
    let mut changes = sides.as_ref().map(|(_, theirs)| theirs.changes.clone()).unwrap_or_default();
    let mut blows = Choice::Both;
    // For each field, how it is settled after their changes are made. With no choice, that is the result.
    let mut outcomes = Vec::new();
    let mut undisputed = Vec::new();
    let start = merged.clone();

    for group in groups(merged, sheets.theirs, rules) {
        let values = sheets.map(|sheet| group.values(sheet));
        let is_in = |values: &Vec<Option<u32>>| !values.contains(&None);
        let is_shared = is_in(&values.mine) && is_in(&values.theirs);
        let Some((mine, theirs)) = sides.as_ref().filter(|_| is_shared && values.ancestor.iter().all(is_in)) else {
            let changed = (is_shared && values.mine != values.theirs).then_some(Changed::Both);
            let choice = changed.map_or(Choice::Mine, |changed| judge.decide(group.field.clone(), changed, false));
            outcomes.push((group, choice));
            continue;
        };
        match conflict(&group, mine, theirs, rules) {
            Some(can_join) => {
                let choice = judge.decide(group.field.clone(), Changed::Both, can_join);
                if choice == Choice::Mine {
                    changes.retain(|(_, change)| !group.is_named_in(change));
                }
                if group.field == Field::Damage {
                    blows = choice;
                }
                // Typed totals are counted as the harm that they stand for.
                let is_typed =
                    group.field == Field::Damage && group.amounts.iter().any(|it| theirs.last_set(it).is_some());
                if choice != Choice::Both || is_typed || !theirs.is_explained(&group) {
                    outcomes.push((group, choice));
                }
            }
            None if theirs.is_explained(&group) => undisputed.push(group),
            None => {
                let choice = if theirs.has_moved(&group) { Choice::Theirs } else { Choice::Mine };
                values.changed().into_iter().for_each(|changed| _ = judge.decide(group.field.clone(), changed, false));
                outcomes.push((group, choice));
            }
        }
    }

    // Where the harm on the two sides was one blow, its wear counts once too.
    match (blows, &sides) {
        (Choice::Mine, _) => {
            changes.retain(|(_, it)| !matches!(it, AmountChange::Struck { .. } | AmountChange::Harm { .. }))
        }
        (Choice::Theirs, Some((mine, _))) => {
            for (_, change) in &mine.changes {
                if let AmountChange::Struck { amount, by } = change {
                    merged.add(amount.clone(), 0_i32.saturating_sub_unsigned(*by), rules);
                }
            }
        }
        _ => {}
    }
    changes.into_iter().for_each(|change| merged.replay(change, rules));

    for (group, choice) in outcomes {
        let wanted = match (choice, sheets.ancestor) {
            (Choice::Theirs, _) => sheets.theirs.clone(),
            (Choice::Both, Some(ancestor)) => with_difference(&start, &group, ancestor, sheets.theirs, rules),
            _ => start.clone(),
        };
        settle(merged, &group, &wanted, rules);
    }
    for group in undisputed {
        let [result, mine, theirs] = [&*merged, sheets.mine, sheets.theirs].map(|sheet| group.values(sheet));
        let changed = match (result == mine, result == theirs) {
            (true, true) => continue,
            (true, false) => Changed::Here,
            (false, true) => Changed::There,
            (false, false) => Changed::Compatibly,
        };
        judge.decide(group.field, changed, false);
    }
}

/// `sheet`, with this field moved by as much as it has moved from `was` to `now`.
fn with_difference(
    sheet: &Character,
    group: &Group,
    was: &Character,
    now: &Character,
    rules: &HouseRules,
) -> Character {
    let mut moved = sheet.clone();
    if group.field == Field::Damage {
        moved.count_damage_between(&was.damage, &now.damage, rules);
        return moved;
    }
    for amount in &group.amounts {
        let [was, now] = [was, now].map(|sheet| i64::from(sheet.amount(amount).unwrap_or(0)));
        moved.add(amount.clone(), i32::try_from(now - was).unwrap_or(0), rules);
    }
    moved
}

/// Gives `merged` the field as `wanted` has it.
fn settle(merged: &mut Character, group: &Group, wanted: &Character, rules: &HouseRules) {
    for amount in &group.amounts {
        if let Some(value) = wanted.amount(amount).filter(|value| Some(*value) != merged.amount(amount)) {
            merged.set(amount.clone(), value, rules);
        }
    }
    if group.field == Field::Damage {
        merged.harm_marks.clone_from(&wanted.harm_marks);
    }
}
