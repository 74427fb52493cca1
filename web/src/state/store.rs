//! The table, and the way that screens change it. A change starts its write and shows, both at once.

use super::queue::Pending;
use super::{Progress, live, safety, saving, toast, view};
use crate::{i18n, platform};
use gambeson_formats::save::Rows;
use gambeson_live::access::PublicSheets;
use gambeson_rules::HouseRules;
use gambeson_rules::play::{Action, Cause, Command, Edited, Event, Refusal, Table, World};
use std::ops::Deref;
use std::rc::Rc;
use yew::prelude::*;
use yewdux::{Context, Store};

#[derive(Clone)]
struct Game {
    kept: Rc<Table>,
    /// At a seat: the game master's table as far as it is seen, with the waiting requests on top.
    seen: Option<Rc<Table>>,
    public_sheets: Rc<PublicSheets>,
}

impl Game {
    fn shown(&self) -> &Rc<Table> {
        self.seen.as_ref().unwrap_or(&self.kept)
    }
}

impl Store for Game {
    fn new(_: &Context) -> Self {
        Self { kept: Rc::new(Table::new(World::sample())), seen: None, public_sheets: Rc::default() }
    }

    fn should_notify(&self, old: &Self) -> bool {
        !Rc::ptr_eq(self.shown(), old.shown())
    }
}

/// The world as it was when it was asked for. It is shared, not copied.
#[derive(Clone)]
pub struct WorldNow(Rc<Table>);

impl Deref for WorldNow {
    type Target = World;

    fn deref(&self) -> &World {
        self.0.world()
    }
}

pub fn table() -> Rc<Table> {
    Rc::clone(super::get::<Game>().shown())
}

/// The table that the save holds. It differs from [`table`] only at a seat.
pub fn kept() -> Rc<Table> {
    Rc::clone(&super::get::<Game>().kept)
}

pub fn world() -> WorldNow {
    WorldNow(table())
}

#[hook]
pub fn use_table() -> Rc<Table> {
    Rc::clone(super::use_store::<Game>().shown())
}

#[hook]
pub fn use_world() -> WorldNow {
    WorldNow(use_table())
}

pub(super) fn replace(table: Table) {
    let kept = Rc::new(table);
    // So that a start with a save does not make the sample first.
    super::context().init(|_| Game { kept: Rc::clone(&kept), seen: None, public_sheets: Rc::default() });
    super::change(|game: &mut Game| {
        game.kept = kept;
        i18n::speak_of(game.shown().world().rules());
    });
}

/// At a seat, what the player knows of everyone else. It changes only with the table.
pub fn public_sheets() -> Rc<PublicSheets> {
    Rc::clone(&super::get::<Game>().public_sheets)
}

pub(super) fn show_instead(seen: Option<(Table, Rc<PublicSheets>)>) {
    let (table, public_sheets) = seen.unzip();
    super::change(|game: &mut Game| {
        game.seen = table.map(Rc::new);
        game.public_sheets = public_sheets.unwrap_or_default();
        i18n::speak_of(game.shown().world().rules());
    });
}

/// The events of a step that was taken, which are none if it had nothing to change; or why it was not taken.
pub type Outcome = Result<Vec<Event>, Refusal>;

#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    Undo,
    Redo,
}

/// The step that Undo or Redo would take: its number for the [`Command`], and its events.
pub type NextChange = (u32, Vec<Event>);

/// `withdrawn` runs if another tab turns out to have written first, and the step no longer holds.
pub fn run(command: Command, withdrawn: Option<Callback<()>>) -> Outcome {
    if let Some(outcome) = live::run(&command) {
        return outcome;
    }
    if platform::parts::runner_of(&command).is_none() {
        // A tap in a first visit's first moments.
        let again = platform::parts::deferred!(saved, |command| _ = succeeded(run(command, None)), fn(Command));
        super::later::call(again, command);
        return Ok(Vec::new());
    }
    let mut table = Table::clone(&table());
    let pending = Pending::run(&mut table, command, platform::now(), withdrawn);
    keep(table, pending)
}

/// [`run`] in slices. It is refused if anything else changes the table meanwhile.
pub async fn run_import(command: Command) -> Outcome {
    if let Some(outcome) = live::run(&command) {
        return outcome;
    }
    let before = table();
    let mut after = Table::clone(&before);
    let ran = Rows::run_paced(&mut after, &command, platform::now(), &mut Progress::of("import")).await;
    if before != table() {
        return Err(Refusal::NotTheLatest);
    }
    keep(after, ran.map(|ran| Pending::of(&before, command, ran, None)))
}

/// `table` is as the command has left it.
fn keep(table: Table, pending: Result<Pending, Refusal>) -> Outcome {
    let pending = match pending {
        Err(Refusal::NoChange) => return Ok(Vec::new()),
        other => other?,
    };
    let events = pending.commit().map(|commit| commit.change.events.clone()).unwrap_or_default();
    let is_step = pending.commit().is_some_and(|commit| commit.entry.cause != Cause::Note);
    // First, so that the write is under way before anything is drawn.
    saving::write(pending);
    replace(table);
    if is_step {
        safety::ask_to_persist();
    } else {
        safety::pass_over_latest();
    }
    Ok(events)
}

/// For a dialog, which shows a refusal beside the typing.
pub fn attempt(action: Action) -> Outcome {
    let shown = view::now().fight(&world()).map(|open| open.id);
    run(Command::Do { action: Rc::new(action), shown }, None)
}

/// For a tap: shows a refusal as a toast, and says whether there was none.
pub fn succeeded(outcome: Outcome) -> bool {
    outcome.inspect_err(|refusal| toast::show(i18n::refusal(refusal))).is_ok()
}

pub fn act(action: Action) -> bool {
    succeeded(attempt(action))
}

/// Also tells what came of it.
pub fn act_and_tell(action: Action) -> bool {
    succeeded(attempt(action).inspect(|events| toast::tell(events)))
}

/// The action that makes `change` to the rules `was`, and leaves the rest as it is by then.
pub fn rules_revision(
    was: &Rc<HouseRules>,
    change: impl FnOnce(&mut gambeson_rules::games::Game),
) -> Result<Action, Refusal> {
    let now = was.edited(change).map_err(|error| Refusal::BadGame(error.into()))?;
    Ok(Action::ReviseRules(Edited::new(Rc::clone(was), Rc::new(now))))
}

/// Makes `change` to the rules as they are.
pub fn revise_rules(change: impl FnOnce(&mut gambeson_rules::games::Game)) -> Outcome {
    attempt(rules_revision(world().rules(), change)?)
}
