//! The dice that this device has named, or rolled lately, in each campaign.

use crate::platform::{campaign, preference};
use gambeson_formats::NamedDice;
use gambeson_rules::Id;

const NAME: &str = "dice";
const MOST_RECENT: usize = 8;

/// The newest first, and with an empty name where they are only recent. Dice that are rolled again keep their place,
/// so that no chip moves under a finger.
pub fn all(of: &Id) -> Vec<NamedDice> {
    let read = |line: &str| {
        let (dice, name) = line.split_once(' ')?;
        Some(NamedDice { name: name.to_owned(), dice: dice.parse().ok()? })
    };
    preference::read(&campaign::preference_of(of, NAME)).unwrap_or_default().lines().filter_map(read).collect()
}

pub fn named(of: &Id) -> Vec<NamedDice> {
    all(of).into_iter().filter(|kept| !kept.name.is_empty()).collect()
}

fn write(of: &Id, list: &[NamedDice]) {
    let lines: Vec<String> =
        list.iter().map(|kept| format!("{} {}", kept.dice, kept.name.replace('\n', " "))).collect();
    preference::write(&campaign::preference_of(of, NAME), &lines.join("\n"));
}

/// It takes the place of any with the same name.
pub fn keep(of: &Id, new: NamedDice) {
    let mut list = all(of);
    if new.name.is_empty() && list.iter().any(|old| old.dice == new.dice) {
        return;
    }
    list.retain(|old| if old.name.is_empty() { old.dice != new.dice } else { old.name != new.name });
    list.insert(0, new);
    let mut recent = 0;
    list.retain(|kept| {
        recent += usize::from(kept.name.is_empty());
        !kept.name.is_empty() || recent <= MOST_RECENT
    });
    write(of, &list);
}

/// Those of a backup whose names are not in use.
pub fn lacking(of: &Id, brought: &[NamedDice]) -> Vec<NamedDice> {
    let here = named(of);
    brought.iter().filter(|new| here.iter().all(|old| old.name != new.name)).cloned().collect()
}

pub fn restore(of: &Id, brought: &[NamedDice]) {
    lacking(of, brought).into_iter().rev().for_each(|new| keep(of, new));
}

pub fn forget(of: &Id, gone: &NamedDice) {
    write(of, &Vec::from_iter(all(of).into_iter().filter(|kept| kept != gone)));
}
