//! Restoring a backup under a live table. The players have played on, so their sheets stay as they are.

use super::Master;
use gambeson_rules::play::{Action, Command, Gear, Record, Table, World};
use gambeson_rules::{Character, Id};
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
        let Action::Import(backup) = &**action else { return command.clone() };
        let is_players = |id: &Id| self.saved.seat_of(id).is_some() && table.world().character(id).is_ok();
        let taken = backup.iter().filter(|(id, _)| !is_players(id) || merged.contains(id));
        let mut records: BTreeMap<Id, Option<Record>> = taken.cloned().collect();

        let standing: BTreeSet<u32> = table.recent().map(|step| step.number).collect();
        for entry in table.undoable().iter().filter(|entry| entry.time > *made && standing.contains(&entry.number)) {
            for gift in entry.action.iter().flat_map(|action| action.parts()) {
                let (Action::Give { from, to, .. } | Action::Hand { from, to, .. }) = gift else { continue };
                let (player, other) = if is_players(from) { (from, to) } else { (to, from) };
                let then = entry.change.records.iter().find(|it| it.id == *player).and_then(|it| it.before.clone());
                let restored = records.get_mut(other).filter(|_| is_players(player) && !merged.contains(other));
                if let (Some(then), Some(Some(restored))) = (then, restored) {
                    play_again(gift, (player, then), (other, restored), table.world());
                }
            }
        }
        // Undo and corrections move gear too, and leave no step behind.
        for (player, then) in backup.iter().filter(|(id, _)| is_players(id) && !merged.contains(id)) {
            let Some(Record::Character(then)) = then else { continue };
            for (other, restored) in records.iter_mut().filter(|(id, _)| !merged.contains(*id)) {
                if let Some(restored) = restored {
                    follow_gear((player, then), (other, restored), table.world());
                }
            }
        }
        Command::Import(Rc::new(Action::Import(records.into_iter().collect())), Rc::clone(log))
    }
}

/// Makes a gift between a player's sheet, as it was then, and a restored one. Only the restored one changes.
fn play_again(gift: &Action, (player, then): (&Id, Record), (other, restored): (&Id, &mut Record), world: &World) {
    let mut two = World::from_iter([(player.clone(), then), (other.clone(), restored.clone())]);
    two.set(&World::RULES.into(), Some(Record::Rules(Rc::clone(world.rules()))));
    if let Some(after) = two.apply(gift).ok().and_then(|change| two.after(&change).record(other).cloned()) {
        *restored = after;
    }
}

/// Leaves gear that has changed hands between these two since the backup with whoever has it now.
fn follow_gear((player, then): (&Id, &Rc<Character>), (other, restored): (&Id, &mut Record), world: &World) {
    let (Record::Character(was), Ok(players), Ok(others)) =
        (restored.clone(), world.character(player), world.character(other))
    else {
        return;
    };
    let only = |sheet: &Character, unlike: &Character| -> Vec<Gear> {
        sheet.all_gear().filter(|gear| unlike.gear(gear.id()).is_none()).collect()
    };
    let both_ways = [
        (player, only(then, players), other, only(others, &was)),
        (other, only(&was, others), player, only(players, then)),
    ];
    for (from, gone, to, mut come) in both_ways {
        for gear in gone {
            let Some(at) = come.iter().position(|it| it.name() == gear.name()) else { continue };
            let id = come.remove(at).id().clone();
            let gift = Action::Give { from: from.clone(), gear: gear.id().clone(), to: to.clone(), id };
            play_again(&gift, (player, Record::Character(Rc::clone(then))), (other, restored), world);
        }
    }
}
