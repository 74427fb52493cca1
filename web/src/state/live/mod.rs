//! The open campaign's live table: runs its master or seat between the relays, the save and the screen.

mod door;
pub mod hosting;
pub mod joining;
pub mod playing;
mod relays;
pub mod site;
mod status;

use super::queue::Pending;
use super::saving::{self, Saving};
use super::{store, toast};
use crate::platform::database::{Held, TableRow};
use crate::platform::{self, Ticker, campaign, random, socket};
pub(super) use door::{adopt, prepare_for, run, stand_down};
pub use door::{ask_initiative, asks_player, give_up_unread_row, has_just_passed_the_turn, is_held, log, next_change};
use gambeson_live::{Master, Message, Seat};
use gambeson_rules::play::Table;
pub use hosting::{Hosting, Knock, Seated};
pub use playing::Playing;

use relays::Relays;
pub use status::{Live, now, use_live};
use std::cell::{Cell, RefCell};
use std::rc::Rc;

const TICK_MILLISECONDS: u32 = 250;

#[derive(Default)]
enum Role {
    #[default]
    Alone,
    Master(Box<Master>),
    Seat(Box<Seat>),
}

/// Apart from the stores, since every heartbeat changes it and no screen should be drawn for that.
#[derive(Default)]
struct Station {
    role: RefCell<Role>,
    relays: RefCell<Relays>,
    ticker: RefCell<Option<Ticker>>,
    is_awake: Cell<bool>,
}

thread_local! {
    static STATION: Station = Station::default();
}

fn with_master<T>(task: impl FnOnce(&mut Master) -> T) -> Option<T> {
    STATION.with(|station| if let Role::Master(it) = &mut *station.role.borrow_mut() { Some(task(it)) } else { None })
}

fn with_seat<T>(task: impl FnOnce(&mut Seat) -> T) -> Option<T> {
    STATION.with(|station| if let Role::Seat(it) = &mut *station.role.borrow_mut() { Some(task(it)) } else { None })
}

fn start() {
    super::context().subscribe_silent(|_: Rc<Saving>| wake()).leak();
    socket::watch_network(|| {
        STATION.with(|station| station.relays.borrow_mut().start_over());
        // The address of a relay on this computer changes with its network.
        if with_master(|_| ()).is_some() {
            platform::spawn(site::look());
        }
        wake();
    });
}

/// While it cannot be read, the campaign is played alone.
fn take_saved_role(TableRow { revision, held }: &TableRow) {
    let saved = match held {
        Held::Master(row) => Master::read(row, *revision).map(|master| Role::Master(Box::new(master))).ok(),
        Held::Seat(row) => Seat::read(row, *revision).map(|seat| Role::Seat(Box::new(seat))).ok(),
        Held::Nothing => Some(Role::Alone),
    };
    saving::note_unread_row(saved.is_none());
    let role = match (STATION.with(|station| station.role.take()), saved.unwrap_or_default()) {
        (Role::Master(mut master), Role::Master(saved)) => {
            master.reload(*saved);
            Role::Master(master)
        }
        (Role::Seat(mut seat), Role::Seat(saved)) => {
            seat.reload(*saved);
            Role::Seat(seat)
        }
        (_, Role::Master(master)) => {
            platform::spawn(site::look());
            // The blow that waited for it went with the last page.
            if master.awaits_own_defence() {
                platform::spawn(async { _ = hosting::decide(gambeson_live::Decision::AskDefence(None)) });
            }
            Role::Master(master)
        }
        (_, saved) => saved,
    };
    take_role(role);
}

fn take_role(role: Role) {
    if saving::now().has_unread_row && !matches!(role, Role::Alone) {
        return toast::show(t!("table-row-unread"));
    }
    door::open();
    STATION.with(|station| {
        let is_alone = matches!(role, Role::Alone);
        station.role.replace(role);
        let ticker = station.ticker.take().filter(|_| !is_alone);
        station.ticker.replace(ticker.or_else(|| (!is_alone).then(|| platform::every(TICK_MILLISECONDS, wake))));
        if is_alone {
            station.relays.take();
        }
    });
    playing::show();
    status::refresh();
    wake();
}

/// Writes that the campaign has no table any more, along with `last`.
fn give_up_the_row(mut last: Pending) {
    last.row = Some(TableRow { revision: saving::now().row.revision + 1, held: Held::Nothing });
    saving::write(last);
    stand_down();
}

fn start_afresh() {
    give_up_the_row(nothing_else(&store::kept()));
    saving::note_unread_row(false);
    let id = campaign::current();
    campaign::set_runs_a_table(&id, false);
    if campaign::table(&id).is_some() {
        campaign::set_table(&id, None);
    }
}

fn nothing_else(table: &Table) -> Pending {
    Pending { head: table.head(), step: None, row: None, withdrawn: None, before_import: None }
}

/// Has a look at everything, once whatever is running now is done.
fn wake() {
    let is_due = |station: &Station| station.ticker.borrow().is_some() && !station.is_awake.replace(true);
    if STATION.with(is_due) {
        platform::spawn(async {
            STATION.with(|station| station.is_awake.set(false));
            listen();
            speak();
            hosting::work();
            playing::work(None);
            speak();
            status::refresh();
        });
    }
}

fn listen() {
    let now = platform::now();
    STATION.with(|station| {
        let mut relays = station.relays.borrow_mut();
        match &mut *station.role.borrow_mut() {
            Role::Master(master) => {
                let news = relays.tend(&master.relays().addresses, master.topic(), now);
                news.messages.iter().for_each(|message| master.receive(message, now));
                if news.has_connected {
                    master.connected();
                }
            }
            Role::Seat(seat) => {
                let is_over = matches!(seat.standing(now), gambeson_live::Standing::Dismissed(_));
                let news = relays.tend(if is_over { &[] } else { &seat.invitation().relays }, seat.topic(), now);
                if !relays.is_connected() || news.was_cut_off {
                    seat.disconnected();
                }
                news.messages.iter().for_each(|message| seat.receive(message, now));
                if news.has_connected {
                    seat.connected();
                }
            }
            Role::Alone => {}
        }
    });
}

/// Nothing is told to another device before the disk has it.
fn speak() {
    let now = platform::now();
    let is_due = saving::now().is_saved() && STATION.with(|station| station.relays.borrow().is_connected());
    let messages = STATION.with(|station| match &mut *station.role.borrow_mut() {
        Role::Master(master) if is_due => master.send(now, &mut random::draw),
        Role::Seat(seat) if is_due => seat.send(now, &mut random::draw),
        _ => Vec::new(),
    });
    publish(&messages);
}

/// Shows everyone at the table a cell of the map.
pub fn point(at: gambeson_rules::maps::Hex) {
    with_master(|master| master.point(at, platform::now()));
    publish(&with_seat(|seat| seat.point(at, platform::now(), &mut random::draw)).unwrap_or_default());
    wake();
}

fn publish(messages: &[Message]) {
    STATION.with(|station| station.relays.borrow_mut().publish(messages, platform::now()));
}

/// Runs `task` on a copy of the saved table, and keeps the copy if a step was taken.
fn on_kept_table<T>(task: impl FnOnce(&mut Table) -> T) -> (Rc<Table>, T) {
    let before = store::kept();
    let mut table = Table::clone(&before);
    let result = task(&mut table);
    if table.head() != before.head() {
        store::replace(table);
    }
    (before, result)
}
