//! The keys that work on several screens. The hit form listens for its own, and has them first.

use crate::editors::{history, turn};
use crate::platform::keys::Key;
use crate::state::{Route, live, store, view};
use gambeson_rules::Stage;

pub fn handle(key: &Key) -> bool {
    let view = view::now();
    if key.control {
        // There it would seem to undo the form, and take back a real step.
        let in_own_form = matches!(view.route, Route::Odds | Route::Correct(_));
        return !in_own_form && undo_or_redo(key);
    }
    let by_a_fight = view.has_panes() || matches!(view.route, Route::Fight(_) | Route::Hit { .. });
    let running = view.fight(&store::world()).filter(|open| by_a_fight && open.fight.stage == Stage::Running);
    let Some(open) = running.filter(|open| live::now().has_the_turn(&open.fight)) else { return false };
    match key.name.as_str() {
        "A" => turn::attack(&open),
        "M" => turn::miss(&open),
        "N" => turn::next(&open),
        _ => return false,
    }
    true
}

fn undo_or_redo(key: &Key) -> bool {
    match key.name.as_str() {
        "Z" if !key.shift => history::take_next(history::Way::Undo),
        "Z" | "Y" => history::take_next(history::Way::Redo),
        _ => return false,
    }
    true
}
