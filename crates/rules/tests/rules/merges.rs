//! The merge of two versions of a sheet that say nothing of how they came about, under random edits.

use crate::support::stock_body;
use gambeson_rules::merge::{Changed, Choice, Field, GearField, Merge};
use gambeson_rules::*;
use proptest::collection::btree_map;
use proptest::prelude::*;
use std::collections::BTreeMap;

/// One thing on a sheet, which can be set to 1, 2 or 3 and is 0 on the sheet that was sent.
struct Slot {
    set: fn(&mut Character, u32),
    get: fn(&Character) -> u32,
}

macro_rules! number {
    ($($path:tt)+) => {
        Slot { set: |sheet, value| sheet.$($path)+ = value, get: |sheet| sheet.$($path)+ }
    };
}

fn worn<'a>(sheet: &'a mut Character, id: &str) -> &'a mut Piece {
    sheet.pieces.iter_mut().find(|piece| piece.id.as_str() == id).unwrap()
}

fn own_number(name: &Name) -> u32 {
    if let Name::Own(text) = name { text.parse().unwrap() } else { 0 }
}

const SLOTS: [Slot; 22] = [
    Slot { set: |sheet, value| sheet.set_level(&"stealth".into(), value), get: |sheet| sheet.level(&"stealth".into()) },
    Slot { set: |sheet, value| sheet.items[0].count = 3 + value, get: |sheet| sheet.items[0].count - 3 },
    Slot {
        set: |sheet, value| sheet.items[0].note = "x".repeat(value as usize),
        get: |sheet| sheet.items[0].note.len() as u32,
    },
    Slot { set: |sheet, value| sheet.counters[0].value = 30 + value, get: |sheet| sheet.counters[0].value - 30 },
    Slot {
        set: |sheet, value| sheet.own_skills.push(Skill::new("own".into(), Name::Own(value.to_string()), None)),
        get: |sheet| sheet.own_skills.first().map_or(0, |skill| own_number(&skill.name)),
    },
    number!(damage.wounds),
    number!(action_points_spent),
    number!(effects.bleeding),
    number!(effects.stun),
    number!(shields[0].lost),
    Slot { set: |sheet, value| sheet.name = Name::Own(value.to_string()), get: |sheet| own_number(&sheet.name) },
    Slot { set: |sheet, value| sheet.notes = "x".repeat(value as usize), get: |sheet| sheet.notes.len() as u32 },
    Slot {
        set: |sheet, value| _ = sheet.attributes.insert("luck".into(), 5 + value),
        get: |sheet| sheet.base_attribute(&"luck".into()) - 5,
    },
    Slot {
        set: |sheet, value| sheet.body.parts[0].aim_penalty = 4 + value,
        get: |sheet| sheet.body.parts[0].aim_penalty - 4,
    },
    Slot {
        set: |sheet, value| worn(sheet, "mail_shirt").patches[0].lost = value,
        get: |sheet| sheet.piece(&"mail_shirt".into()).unwrap().patches[0].lost,
    },
    Slot {
        set: |sheet, value| worn(sheet, "mail_shirt").patches[1].scuffs = value,
        get: |sheet| sheet.piece(&"mail_shirt".into()).unwrap().patches[1].scuffs,
    },
    Slot {
        set: |sheet, value| worn(sheet, "mail_shirt").name = Name::Own(value.to_string()),
        get: |sheet| own_number(&sheet.piece(&"mail_shirt".into()).unwrap().name),
    },
    // The helm is removed by a 1, and renamed by more.
    Slot {
        set: |sheet, value| match value {
            1 => sheet.pieces.retain(|piece| piece.id.as_str() != "helm"),
            _ => worn(sheet, "helm").name = Name::Own(value.to_string()),
        },
        get: |sheet| sheet.piece(&"helm".into()).map_or(1, |helm| own_number(&helm.name)),
    },
    Slot {
        set: |sheet, value| {
            sheet.pieces.push(Piece::new("cloak".into(), Name::own("Cloak"), value, Material::Soft, &["torso".into()]))
        },
        get: |sheet| sheet.piece(&"cloak".into()).map_or(0, |cloak| cloak.value),
    },
    Slot {
        set: |sheet, value| {
            sheet
                .pieces
                .insert(0, Piece::new("shirt".into(), Name::own("Shirt"), value, Material::Soft, &["torso".into()]))
        },
        get: |sheet| sheet.piece(&"shirt".into()).map_or(0, |shirt| shirt.value),
    },
    Slot {
        set: |sheet, value| sheet.weapons[0].name = Name::Own(value.to_string()),
        get: |sheet| own_number(&sheet.weapons[0].name),
    },
    Slot {
        set: |sheet, value| sheet.effects.conditions.push(Condition::new(Name::own("Dazed"), Some(value))),
        get: |sheet| sheet.effects.conditions.first().and_then(|condition| condition.turns).unwrap_or(0),
    },
];

/// The slots in which the same change on both sides may be two blows, or two payments.
const ADDING_UP: [usize; 6] = [1, 3, 5, 9, 14, 15];

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, ..crate::support::seeded() }
}

/// By slot.
type Edits = BTreeMap<usize, u32>;

fn edits() -> impl Strategy<Value = Edits> {
    btree_map(0..SLOTS.len(), 1..=3_u32, 0..10)
}

fn sent() -> Character {
    catalogue::characters().remove(0)
}

fn edited(edits: &Edits) -> Character {
    let mut sheet = sent();
    edits.iter().for_each(|(&slot, &value)| (SLOTS[slot].set)(&mut sheet, value));
    sheet
}

fn values(sheet: &Character) -> Edits {
    SLOTS.iter().map(|slot| (slot.get)(sheet)).enumerate().filter(|(_, value)| *value > 0).collect()
}

/// With `choice` for every question.
fn settled(ancestor: Option<&Character>, mine: &Character, theirs: &Character, choice: Choice) -> Character {
    let asked = Merge::of(&HouseRules::default(), ancestor, mine, theirs, &[]);
    let answers: Vec<_> = asked.questions().map(|question| (question.field.clone(), choice)).collect();
    without_history(Merge::of(&HouseRules::default(), ancestor, mine, theirs, &answers).sheet().unwrap())
}

fn without_history(sheet: &Character) -> Character {
    Character { history: History::default(), ..sheet.clone() }
}

#[test]
fn edits_to_different_fields_all_survive() {
    proptest!(seeded(300), |(here in edits(), mut there in edits())| {
        there.retain(|slot, _| !here.contains_key(slot));
        let merge = Merge::of(&HouseRules::default(), Some(&sent()), &edited(&here), &edited(&there), &[]);
        let both: Edits = here.into_iter().chain(there).collect();
        prop_assert_eq!(merge.sheet().map(without_history), Some(edited(&both)));
    });
}

#[test]
fn no_conflict_is_settled_in_silence() {
    proptest!(seeded(300), |(here in edits(), there in edits())| {
        let (mine, theirs) = (edited(&here), edited(&there));
        let is_conflict = |slot: usize, value: u32| there.get(&slot).is_some_and(|&other| other != value || ADDING_UP.contains(&slot));
        let conflicts = here.iter().filter(|(slot, value)| is_conflict(**slot, **value)).count();
        let merge = Merge::of(&HouseRules::default(), Some(&sent()), &mine, &theirs, &[]);
        prop_assert_eq!((merge.questions().count(), merge.sheet().is_some()), (conflicts, conflicts == 0));
        for (choice, loser, winner) in [(Choice::Mine, &there, &here), (Choice::Theirs, &here, &there)] {
            let merged = settled(Some(&sent()), &mine, &theirs, choice);
            prop_assert_eq!(merged.validate(), Ok(()));
            prop_assert_eq!(values(&merged), loser.clone().into_iter().chain(winner.clone()).collect::<Edits>());
        }
    });
}

#[test]
fn merging_twice_equals_merging_once() {
    proptest!(seeded(300), |(here in edits(), there in edits(), mine_wins: bool)| {
        let choice = if mine_wins { Choice::Mine } else { Choice::Theirs };
        let theirs = edited(&there);
        let once = settled(Some(&sent()), &edited(&here), &theirs, choice);
        prop_assert_eq!(&settled(Some(&sent()), &once, &theirs, choice), &once);
        // An import remembers what it has merged, which is then the ancestor.
        let again = Merge::of(&HouseRules::default(), Some(&theirs), &once, &theirs, &[]);
        prop_assert_eq!(again.sheet().map(without_history), Some(once));
    });
}

#[test]
fn with_no_ancestor_every_difference_is_asked_about() {
    proptest!(seeded(200), |(here in edits(), there in edits())| {
        let (mine, theirs) = (edited(&here), edited(&there));
        let merge = Merge::of(&HouseRules::default(), None, &mine, &theirs, &[]);
        prop_assert!(merge.differences.iter().all(|one| one.changed == Changed::Both && one.choice.is_none()));
        prop_assert_eq!(&settled(None, &mine, &theirs, Choice::Mine), &mine);
        prop_assert_eq!(values(&settled(None, &mine, &theirs, Choice::Theirs)), there);
    });
}

#[test]
fn wounds_and_notes_from_both_sides_can_both_stay() {
    let (mut ancestor, mut mine, mut theirs) = (sent(), sent(), sent());
    for (sheet, wounds, notes) in
        [(&mut ancestor, 2, "Rope"), (&mut mine, 5, "Gold\nRope"), (&mut theirs, 6, "Rope\nCursed")]
    {
        sheet.damage.wounds = wounds;
        sheet.notes = notes.to_owned();
    }
    let merged = settled(Some(&ancestor), &mine, &theirs, Choice::Both);
    assert_eq!((merged.damage.wounds, merged.notes.as_str()), (9, "Gold\nRope\nCursed"));
}

#[test]
fn changes_to_one_item_that_do_not_go_together_are_one_question() {
    let (mut mine, mut theirs) = (sent(), sent());
    mine.shields[0].guarded.truncate(1);
    let ancestor = mine.clone();
    mine.shields[0].reach = 1;
    theirs.shields[0].lost = 1;
    let fields = |theirs: &Character| {
        Merge::of(&HouseRules::default(), Some(&ancestor), &mine, theirs, &[])
            .differences
            .into_iter()
            .map(|one| one.field)
            .collect::<Vec<_>>()
    };
    let shield = || ancestor.shields[0].id.clone();
    assert_eq!(fields(&theirs), [Field::Gear(shield()), Field::OfGear(shield(), GearField::Wear)]);
    assert_eq!(fields(&ancestor), [Field::OfGear(shield(), GearField::Reach)]);
}

#[test]
fn wear_from_there_follows_the_armor_into_a_new_body() {
    let rules = HouseRules::default();
    let mine = sent().edited(&play::Edit::Body(stock_body("winged"), Vec::new()), &rules).unwrap();
    let mut theirs = sent();
    worn(&mut theirs, "mail_shirt").patches.iter_mut().for_each(|patch| patch.lost = 3);
    let merge = Merge::of(&HouseRules::default(), Some(&sent()), &mine, &theirs, &[]);
    assert_eq!(merge.sheet().unwrap().armor_on(&"left_wing".into()), 7);
}
