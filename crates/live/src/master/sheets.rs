//! Where a phone and the master have both changed a sheet.

use super::Master;
use super::requests::Taken;
use super::saved::{QuestionKind, Restored, TwoSheets};
use crate::letter::{Attempt, Brought, EditConflict, Outcome, Reason};
use crate::{CommandRun, Key, limits};
use gambeson_rules::merge::{Choice, Merge};
use gambeson_rules::play::{Action, Edit, Record, Table, World};
use gambeson_rules::{Character, HouseRules, Id};
use std::collections::BTreeSet;
use std::rc::Rc;

/// Each value that `attempt` has set, and that was neither what the player saw nor what they wanted.
pub(super) fn conflicts(attempt: &Attempt, own: &BTreeSet<Id>, before: &World, after: &World) -> Vec<EditConflict> {
    let conflict = |(who, back): &(Id, Edit)| {
        // A crossing goes to the seat, so it has only what no view keeps back.
        let told = |sheet: &Character| {
            let mut sheet = sheet.clone();
            sheet.secret.clear();
            sheet.covers.clear();
            sheet.history = Default::default();
            sheet
        };
        let was = told(before.character(who).ok().filter(|_| own.contains(who))?);
        let stands = told(after.character(who).ok()?);
        let seen = was.edited(back, before.rules()).ok()?;
        let both = Merge::of(before.rules(), Some(&seen), &was, &stands, &[]);
        let answers: Vec<_> = both.questions().map(|question| (question.field.clone(), Choice::Mine)).collect();
        let other = Merge::of(before.rules(), Some(&seen), &was, &stands, &answers)
            .sheet()
            .filter(|_| !answers.is_empty())?
            .clone();
        let offer = back.between(&stands, &other)?;
        Some(EditConflict { who: who.clone(), stands: Rc::new(stands), other: Rc::new(other), offer })
    };
    attempt.overwritten.iter().take(limits::BATCH).filter_map(conflict).collect()
}

/// The later of the phone's last view and the restored save descends from the earlier.
fn ancestor(
    brought: &Brought,
    mine: &Character,
    restored: Option<&Restored>,
    rules: &HouseRules,
) -> Option<Rc<Character>> {
    let (confirmed, time) = brought.confirmed.as_ref()?;
    let saved = restored.and_then(|restored| Some((restored.sheets.get(&brought.id)?, restored.time)));
    match saved {
        Some((sheet, saved)) if saved <= *time => Some(Rc::clone(sheet)),
        Some(_) => Some(Rc::clone(confirmed)),
        None => Merge::of(rules, None, mine, confirmed, &[]).differences.is_empty().then(|| Rc::clone(confirmed)),
    }
}

pub(super) fn put(who: &Id, sheet: &Character) -> Action {
    Action::Import(vec![(who.clone(), Some(Record::Character(Rc::new(sheet.clone()))))])
}

impl Master {
    /// Adds the characters who are new, and merges the sheets of those who are the seat's already.
    pub(super) fn take_in(&mut self, key: Key, sheets: &[Brought], table: &mut Table, now: u64) -> Taken {
        let seat_record =
            self.saved.seat_record(key).filter(|seat_record| !seat_record.watches).ok_or(Reason::GameMasterOnly)?;
        let viewer = self.saved.viewer(seat_record);
        let world = table.world();
        let view = viewer.view(world).world;
        let mut room =
            limits::CHARACTERS.saturating_sub(view.characters().filter(|(id, _)| viewer.own.contains(*id)).count());
        let (mut actions, mut added, mut questions) = (Vec::new(), Vec::new(), Vec::new());
        for brought in sheets.iter().take(limits::OUTBOX) {
            let id = &brought.id;
            let mut theirs = Character::clone(&brought.sheet);
            theirs.validate().map_err(|_| Reason::Impossible)?;
            theirs.secret.clear();
            theirs.extra = false;
            theirs.asked = None;
            theirs.in_party = false;
            // Whom they held as cover elsewhere is nobody here.
            theirs.covers.retain(|cover| cover.held.as_ref().is_none_or(|held| held.character.is_none()));
            let may_bring = viewer.own.contains(id) || (seat_record.may_bring && !viewer.party.contains(id));
            if let Some(mine) = world.character(id).ok().filter(|_| viewer.own.contains(id)) {
                let ancestor = brought
                    .ancestor
                    .clone()
                    .or_else(|| ancestor(brought, mine, seat_record.restored.as_ref(), world.rules()));
                let sheets = TwoSheets { who: id.clone(), ancestor, theirs: Rc::new(theirs) };
                match sheets.merge(world, &[]).as_ref().and_then(Merge::sheet) {
                    Some(merged) => actions.extend((merged != &**mine).then(|| put(id, merged))),
                    None => questions.push(sheets),
                }
            } else if may_bring && room > 0 && world.record(id).is_none() && world.name(id).is_err() {
                room -= 1;
                actions.push(Action::Add(id.clone(), Rc::new(in_the_groups_body(id, theirs, world))));
                added.push(id.clone());
            }
        }
        let step = CommandRun::run(table, Action::Together(actions).into(), now)?;
        let saved = self.saved_mut();
        for sheets in questions {
            saved.ask(key, QuestionKind::Merge(sheets));
        }
        if let Some(seat_record) = saved.seat_record_mut(key) {
            seat_record.characters.extend(added);
            // The others may follow in the next request.
            seat_record.restored.take_if(|restored| {
                restored.sheets.retain(|id, _| sheets.iter().all(|brought| brought.id != *id));
                restored.sheets.is_empty()
            });
            seat_record.may_bring = true;
        }
        Ok((Outcome::Done, step))
    }
}

/// A body that was changed for this character alone stays.
fn in_the_groups_body(id: &Id, sheet: Character, world: &World) -> Character {
    let rules = (World::RULES.into(), Record::Rules(Rc::clone(world.rules())));
    let alone = World::from_iter([rules, (id.clone(), Record::Character(Rc::new(sheet.clone())))]);
    let is_stock = alone.outdated_bodies(&HouseRules::default()).iter().any(|outdated_body| !outdated_body.is_own);
    if is_stock { sheet.under(world.rules()) } else { sheet }
}
