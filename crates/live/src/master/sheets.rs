//! Where a phone and the master have both changed a sheet.

use super::Master;
use super::questions::{QuestionKind, TwoSheets};
use super::requests::Taken;
use crate::letter::{Attempt, Brought, EditConflict, Outcome, Reason};
use crate::{CommandRun, Key, limits};
use gambeson_rules::merge::{Choice, Merge};
use gambeson_rules::play::{Action, Edit, Record, Table, World};
use gambeson_rules::{Character, Cover, Damage, HouseRules, Id};
use std::collections::BTreeSet;
use std::rc::Rc;

/// A conflict goes to the seat, so it has only what no view keeps back.
fn told(sheet: &Character) -> Character {
    Character { secret: String::new(), covers: Vec::new(), history: Default::default(), ..sheet.clone() }
}

/// Each value that `attempt` has set, and that was neither what the player saw nor what they wanted. A typed total has
/// `set_aside` these damages.
pub(super) fn conflicts(
    attempt: &Attempt,
    set_aside: &[(Id, Damage)],
    own: &BTreeSet<Id>,
    before: &World,
    after: &World,
) -> Vec<EditConflict> {
    let conflict = |(who, back): &(Id, Edit)| {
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
    let of_total = |(who, damage): &(Id, Damage)| {
        let stands = told(after.character(who).ok()?);
        let offer = Edit::ReviseDamage { was: stands.damage.clone(), now: damage.clone() };
        let other = Rc::new(told(&stands.edited(&offer, after.rules()).ok()?));
        Some(EditConflict { who: who.clone(), stands: Rc::new(stands), other, offer })
    };
    let values = attempt.overwritten.iter().take(limits::BATCH).filter_map(conflict);
    values.chain(set_aside.iter().filter_map(of_total)).collect()
}

/// The sheet that an import was made over; or the phone's last view, if the master's sheet is still just that.
fn ancestor(brought: &Brought, mine: &Character, rules: &HouseRules) -> Option<Rc<Character>> {
    let is_mine = |confirmed: &Rc<Character>| Merge::of(rules, None, mine, confirmed, &[]).differences.is_empty();
    brought.ancestor.clone().or_else(|| brought.confirmed.clone().filter(is_mine))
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
            // A merge would take its numbers for those of this game.
            if theirs.game != world.rules().id {
                return Err(Reason::Impossible);
            }
            theirs.secret.clear();
            theirs.extra = false;
            theirs.asked = None;
            theirs.in_party = false;
            // Whom they held as cover elsewhere is nobody here.
            let is_held_here = |cover: &Cover| brought.ancestor.as_ref().is_some_and(|was| was.covers.contains(cover));
            theirs
                .covers
                .retain(|cover| cover.held.as_ref().is_none_or(|held| held.character.is_none()) || is_held_here(cover));
            let may_bring = viewer.own.contains(id) || (seat_record.may_bring && !viewer.party.contains(id));
            if let Some(mine) = world.character(id).ok().filter(|_| viewer.own.contains(id)) {
                let ancestor = ancestor(brought, mine, world.rules());
                let needs_leave = self.saved.approves && brought.ancestor.is_some();
                let sheets = TwoSheets { who: id.clone(), ancestor, theirs: Rc::new(theirs) };
                match sheets.merge(world, &[]).as_ref().and_then(Merge::sheet).filter(|_| !needs_leave) {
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
