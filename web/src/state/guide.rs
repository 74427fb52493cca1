//! How far the pass through a new character's sheet has come. It outlasts a reload.

use super::preferences;
use crate::platform::{campaign, preference};
use gambeson_rules::Id;

const NAME: &str = "guide";

/// Counts from 0. `None` unless it is this character's sheet that is being filled in.
pub fn step(who: &Id) -> Option<usize> {
    let noted = preference::read(&campaign::own(NAME))?;
    let (step, guided) = noted.split_once(' ')?;
    step.parse().ok().filter(|_| guided == who.as_str())
}

pub fn go_to(who: &Id, step: usize) {
    preferences::set(&campaign::own(NAME), &format!("{step} {}", who.as_str()));
}

pub fn end() {
    preference::remove(&campaign::own(NAME));
    preferences::note_change();
}
