//! Having a seat at a table.

use super::{on_kept_table, with_seat};
use crate::platform::database::Held;
use crate::platform::{self, campaign, preference, random};
use crate::state::queue::Pending;
use crate::state::store::{self, Direction, NextChange, Outcome};
use crate::state::{Route, safety, saving, toast, view};
use gambeson_live::{Code, Invitation, Notice, Prompt, Reply, Seat, Standing};
use gambeson_rules::Mention;
use gambeson_rules::play::SheetEvent;
use gambeson_rules::play::{Action, Command, Event, LogEntry, Refusal, Table, World};
use gambeson_rules::{Character, Id};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use yew::Callback;

const STILL: &str = "no-vibration";

#[derive(PartialEq)]
pub struct Playing {
    pub invitation: Invitation,
    pub code: Option<Code>,
    pub standing: Standing,
    pub is_admitted: bool,
    pub watches: bool,
    pub own: BTreeSet<Id>,
    pub waiting: usize,
    pub notices: Vec<Notice>,
    pub prompts: Vec<Prompt>,
    /// The held steps that spend more than is left.
    pub short: Vec<LogEntry>,
    pub aside: BTreeMap<Id, Rc<Character>>,
    pub is_merging: bool,
}

impl Playing {
    pub(super) fn of(seat: &Seat, now: u64) -> Self {
        Self {
            invitation: seat.invitation().clone(),
            code: seat.code(),
            standing: seat.standing(now),
            is_admitted: seat.is_admitted(),
            watches: seat.watches(),
            own: seat.own().clone(),
            waiting: seat.waiting(),
            notices: seat.notices().to_vec(),
            prompts: seat.prompts(),
            short: seat.short(),
            aside: seat.aside().clone(),
            is_merging: seat.is_merging(),
        }
    }

    fn is_own(&self, who: &Mention) -> bool {
        self.own.iter().any(|id| who.is(id))
    }

    /// The blows of a step that fell on this player's characters.
    pub fn blows_taken<'a>(&self, events: &'a [Event]) -> Vec<&'a Event> {
        events
            .iter()
            .filter(|event| event.report().and_then(|it| it.impact.as_ref()).is_some_and(|it| self.is_own(&it.target)))
            .collect()
    }

    /// The running fight that one of their characters is in, and whether the turn is theirs.
    fn fight(&self, world: &World) -> Option<(Id, bool)> {
        let (id, fight) = self.own.iter().find_map(|id| world.fight_of(id))?;
        Some((id.clone(), fight.turn.as_ref().is_some_and(|turn| self.own.contains(turn))))
    }
}

/// Puts the seat's table on the screen in place of the saved one, or where there is no seat, the saved one again.
pub(super) fn show() {
    store::show_instead(with_seat(|seat| (seat.table(), Rc::clone(seat.public_sheets()))));
}

/// Saves and shows what has changed in the seat.
pub(super) fn work(withdrawn: Option<Callback<()>>) {
    if with_seat(|_| ()).is_none() {
        return;
    }
    let (before, write) = on_kept_table(|table| with_seat(|seat| seat.work(table, platform::now())).flatten());
    let Some(write) = write else { return };
    saving::write(Pending::of_live(write, Held::Seat, before.world(), withdrawn));
    let shown = store::table();
    let was_knocking = super::now().playing.as_ref().is_some_and(|playing| !playing.is_admitted);
    show();
    super::status::refresh();
    if let Some(playing) = super::now().playing.as_ref().filter(|playing| was_knocking && playing.is_admitted) {
        toast::show(t!("admitted-to", table = playing.invitation.name));
    }
    announce(&shown, &store::table());
}

/// Tells of a turn that has come, of a gift, a roll or a miss, and of a blow wherever its card is not in view.
fn announce(before: &Table, after: &Table) {
    let Some(playing) = super::now().playing.clone() else { return };
    if let Some((fight, is_own_turn)) = playing.fight(after.world()) {
        view::show_fight(&fight);
        if is_own_turn && playing.fight(before.world()) != Some((fight, true)) && vibrates() {
            platform::vibrate();
        }
    }
    let is_new = |time| before.undoable().iter().all(|entry| entry.time != time);

    let news = after.undoable().last().filter(|entry| entry.number > after.head() && is_new(entry.time));
    let blows = news.map(|entry| playing.blows_taken(&entry.change.events)).unwrap_or_default();
    let is_own = |who: &Mention| playing.is_own(who);
    let is_news = |event: &&Event| match event {
        Event::GearGiven { to, .. }
        | Event::Handed { to, .. }
        | Event::Treated { to, .. }
        | Event::Sheet { who: to, what: SheetEvent::Counted { .. } } => is_own(to),
        Event::Witnessed(blow) => is_own(&blow.target),
        Event::BlowMissed(roll_result) => roll_result.target.as_ref().is_some_and(is_own),
        other => matches!(other, Event::Rolled { .. }),
    };
    toast::tell(&Vec::from_iter(news.iter().flat_map(|entry| &entry.change.events).filter(is_news).cloned()));
    let view = view::now();
    let has_card = view.has_panes() || matches!(view.route, Route::Sheet(_) | Route::Fight(_) | Route::Map);
    if !has_card || crate::state::dialog::is_open() {
        toast::tell(&blows.into_iter().cloned().collect::<Vec<_>>());
    }
}

pub(super) fn run(command: &Command) -> Option<Outcome> {
    let now = platform::now();
    let outcome = with_seat(|seat| match command {
        Command::Do { action, shown } => seat.ask(action, shown.as_ref(), now),
        Command::Import(action, _) => seat.ask(action, None, now),
        Command::Undo(request) => seat.take_back(*request, now).map(|()| Vec::new()),
        Command::Note(records) => {
            seat.note(records.iter().cloned());
            Ok(Vec::new())
        }
        _ => Err(Refusal::GameMasterOnly),
    })?;
    // If another tab has taken the request's number, it gets the next.
    let command = command.clone();
    work(Some(Callback::from(move |()| _ = run(&command).map(store::succeeded))));
    safety::ask_to_persist();
    super::STATION.with(|station| station.relays.borrow_mut().hurry());
    Some(if outcome == Err(Refusal::NoChange) { Ok(Vec::new()) } else { outcome })
}

pub(super) fn next_change(way: Direction) -> Option<Option<NextChange>> {
    with_seat(|seat| seat.last_step().filter(|_| way == Direction::Undo).map(|step| (step.number, step.events)))
}

pub fn may(action: &Action) -> bool {
    with_seat(|seat| seat.permit(action).is_ok()).unwrap_or(false)
}

pub fn reply(prompt: &Prompt, reply: Reply) {
    let replied = with_seat(|seat| seat.reply(prompt, reply.clone(), platform::now()));
    store::succeeded(replied.unwrap_or(Ok(())).map(|()| Vec::new()));
    // If another tab has taken the request's number, it gets the next.
    let prompt = prompt.clone();
    work(Some(Callback::from(move |()| self::reply(&prompt, reply.clone()))));
}

pub fn dismiss(notice: &Notice) {
    with_seat(|seat| seat.dismiss_notice(notice));
    work(None);
}

pub fn discard(aside: &Id) {
    with_seat(|seat| seat.discard(aside));
    work(None);
}

pub(super) fn say_farewell() {
    super::publish(&with_seat(|seat| seat.farewell(&mut random::draw)).unwrap_or_default());
}

/// The campaign stays, with the player's sheets as they are shown.
pub fn leave() {
    let Some(last_words) = with_seat(|seat| seat.last_words()) else { return };
    let (before, last) = on_kept_table(|table| Pending::run(table, last_words, platform::now(), None));
    let last = match last {
        Ok(last) => last,
        Err(Refusal::NoChange) => super::nothing_else(&before),
        Err(refusal) => {
            store::succeeded(Err(refusal));
            return;
        }
    };
    say_farewell();
    campaign::set_table(&campaign::current(), None);
    super::give_up_the_row(last);
}

pub fn vibrates() -> bool {
    preference::read(STILL).is_none()
}

pub fn set_vibrates(vibrates: bool) {
    if vibrates { preference::remove(STILL) } else { preference::write(STILL, "yes") }
}
