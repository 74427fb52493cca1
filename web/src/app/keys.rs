//! The keys that work on several screens. The hit form listens for its own, and has them first.

use crate::editors::{attack, history, keyboard, turn};
use crate::platform::dom;
use crate::platform::keys::Key;
use crate::platform::parts::{Deferred, deferred};
use crate::state::{OpenFight, Route, later, live, store, view};
use gambeson_rules::Stage;

pub const IN_A_FIGHT: Deferred<fn((String, OpenFight))> = deferred!(play, in_a_fight, fn((String, OpenFight)));

fn in_a_fight((key, open): (String, OpenFight)) {
    match key.as_str() {
        "A" => attack::by_turn(&open),
        "M" => turn::miss(&open),
        _ => turn::next(&open),
    }
}

pub fn handle(key: &Key) -> bool {
    let view = view::now();
    if key.control {
        // There it would seem to undo the form, and take back a real step.
        let in_own_form = matches!(view.route, Route::Odds | Route::Correct(_));
        return !in_own_form && undo_or_redo(key);
    }
    let by_a_fight = view.has_panes() || matches!(view.route, Route::Fight(_) | Route::Map | Route::Hit { .. });
    let running = view.fight(&store::world()).filter(|open| by_a_fight && open.fight.stage == Stage::Running);
    match (key.name.as_str(), running.filter(|open| live::now().has_the_turn(&open.fight))) {
        (name @ ("A" | "M" | "N"), Some(open)) => later::call(IN_A_FIGHT, (name.to_owned(), open)),
        ("?", _) => keyboard::open(),
        // It presses what has the focus, and the hit form has had its chance.
        ("Enter", _) if key.on_control || view.route != Route::Map => return false,
        // A letter whose control is off must not be typed into a number.
        (name, _) => return dom::press(name) || (key.in_entry && keyboard::is_listed(name)),
    }
    true
}

fn undo_or_redo(key: &Key) -> bool {
    match key.name.as_str() {
        "Z" if !key.shift => history::take_next(history::Direction::Undo),
        "Z" | "Y" => history::take_next(history::Direction::Redo),
        _ => return false,
    }
    true
}
