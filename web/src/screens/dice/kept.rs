//! The dice that this device has named, or rolled lately, in this campaign.

use crate::platform::{campaign, preference};
use gambeson_rules::dice::Dice;

const NAME: &str = "dice";
const MOST_RECENT: usize = 8;

#[derive(Clone, PartialEq)]
pub struct Kept {
    /// Empty for dice that are only recent.
    pub name: String,
    pub dice: Dice,
}

/// The newest first. Dice that are rolled again keep their place, so that no chip moves under a finger.
pub fn all() -> Vec<Kept> {
    let read = |line: &str| {
        let (dice, name) = line.split_once(' ')?;
        Some(Kept { name: name.to_owned(), dice: dice.parse().ok()? })
    };
    preference::read(&campaign::own(NAME)).unwrap_or_default().lines().filter_map(read).collect()
}

fn write(list: &[Kept]) {
    let lines: Vec<String> = list.iter().map(|kept| format!("{} {}", kept.dice, kept.name)).collect();
    preference::write(&campaign::own(NAME), &lines.join("\n"));
}

/// It takes the place of any with the same name.
pub fn keep(new: Kept) {
    let mut list = all();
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
    write(&list);
}

pub fn forget(gone: &Kept) {
    write(&Vec::from_iter(all().into_iter().filter(|kept| kept != gone)));
}
