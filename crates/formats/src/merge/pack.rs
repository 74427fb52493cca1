//! Merging the items and counters of a sheet. A count is decided apart from the rest, since both changes can stay.

use super::Field;
use super::three_way::{Judge, Three};
use gambeson_rules::{Character, Counter, Id, Item};

pub(super) fn all(judge: &mut Judge, sheets: Three<&Character>, merged: &mut Character) {
    merged.items = list(judge, sheets.map(|sheet| &sheet.items[..]), |item: &Item| &item.id, |item| &mut item.count);
    merged.counters = list(judge, sheets.map(|sheet| &sheet.counters[..]), |it: &Counter| &it.id, |it| &mut it.value);
}

fn list<T: Clone + PartialEq>(
    judge: &mut Judge,
    lists: Three<&[T]>,
    id_of: fn(&T) -> &Id,
    count: fn(&mut T) -> &mut u32,
) -> Vec<T> {
    let apart = |thing: &T| {
        let mut rest = thing.clone();
        (std::mem::take(count(&mut rest)), rest)
    };
    let mut merged = Vec::new();
    for id in lists.keys(|list| list.iter().map(id_of).cloned().collect()) {
        let things = lists.map(|list| list.iter().find(|thing| *id_of(thing) == id));
        let (Some(mine), Some(theirs)) = (things.mine, things.theirs) else {
            merged.extend(judge.pick(Field::Carried(id), things).cloned());
            continue;
        };
        let things = Three { ancestor: things.ancestor.flatten(), mine, theirs };
        let mut thing = judge.pick(Field::Carried(id.clone()), things.map(|thing| apart(thing).1));
        *count(&mut thing) = judge.pick_stock(Field::Count(id), things.map(|thing| apart(thing).0));
        merged.push(thing);
    }
    // Where only they have changed the list, their order stays too.
    if lists.ancestor == Some(lists.mine) {
        merged.sort_by_key(|thing| lists.theirs.iter().position(|other| id_of(other) == id_of(thing)));
    }
    merged
}
