//! The earlier attacks that could be dealt again.

use super::Reading;
use gambeson_rules::play::{Action, Attack};

impl Reading {
    /// The newest first. A chosen attacker has only their own, and nobody is offered their own blow to take.
    pub fn recent_attacks(&self) -> impl Iterator<Item = &Attack> {
        let hits = self.scene.table.undoable().iter().rev().filter_map(|entry| match entry.action.as_deref() {
            Some(Action::Hit(strikes)) => Some(strikes),
            _ => None,
        });
        hits.flatten().map(|strike| &strike.attack).filter(|attack| match (&self.attacker_id, &attack.attacker) {
            (Some(chosen), other) => other.as_ref() == Some(chosen),
            (None, Some(other)) => Some(other) != self.form.target_id() && self.scene.is_at_hand(other),
            (None, None) => true,
        })
    }
}
