//! Restoring a backup under a live table. The players have played on, so their sheets stay as they are.

use super::Master;
use gambeson_rules::Id;
use gambeson_rules::play::{Action, Command, Record, Table, World};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub struct Restore {
    /// The backup's [`Command::Import`].
    pub command: Command,
    /// When the backup was made.
    pub made: u64,
    /// Those whose sheets it merges, which loses nothing of a player's.
    pub merged: BTreeSet<Id>,
}

impl Master {
    /// The import, with no player's sheet replaced or removed. What they have given or got since stays given.
    pub(super) fn restoring(&self, Restore { command, made, merged }: &Restore, table: &Table) -> Command {
        let Command::Import(action, log) = command else { return command.clone() };
        let Action::Import(records) = &**action else { return command.clone() };
        let is_players = |id: &Id| self.saved.seat_of(id).is_some() && table.world().character(id).is_ok();
        let taken = records.iter().filter(|(id, _)| !is_players(id) || merged.contains(id));
        let mut records: BTreeMap<Id, Option<Record>> = taken.cloned().collect();

        let standing: BTreeSet<u32> = table.recent().map(|step| step.number).collect();
        for entry in table.undoable().iter().filter(|entry| entry.time > *made && standing.contains(&entry.number)) {
            for gift in entry.action.iter().flat_map(|action| action.parts()) {
                let (Action::Give { from, to, .. } | Action::Hand { from, to, .. }) = gift else { continue };
                let (player, other) = if is_players(from) { (from, to) } else { (to, from) };
                let then = entry.change.records.iter().find(|it| it.id == *player).and_then(|it| it.before.clone());
                let restored = records.get_mut(other).filter(|_| is_players(player) && !merged.contains(other));
                let (Some(then), Some(Some(restored))) = (then, restored) else { continue };
                let mut two = World::from_iter([(player.clone(), then), (other.clone(), restored.clone())]);
                two.set(&World::RULES.into(), Some(Record::Rules(Rc::clone(table.world().rules()))));
                if let Some(after) = two.apply(gift).ok().and_then(|change| two.after(&change).record(other).cloned()) {
                    *restored = after;
                }
            }
        }
        Command::Import(Rc::new(Action::Import(records.into_iter().collect())), Rc::clone(log))
    }
}
