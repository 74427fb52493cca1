//! What each key does.

use super::{history, is_wide};
use crate::platform::keys::Key;
use crate::route::Route;
use crate::shared::Shared;
use crate::{fight, hit, store};
use gambeson_rules::Stage;

pub fn handle(key: &Key) -> bool {
    let route = Route::get();
    if key.control {
        // On the odds it would seem to undo a what-if, and take back a real step.
        if *route == Route::Odds {
            return false;
        }
        let redo = key.code == "KeyY" || (key.code == "KeyZ" && key.shift);
        return (redo || key.code == "KeyZ").then(|| history::step(!redo)).is_some();
    }
    let shows = |own: bool| own || (is_wide() && route.has_panes());
    let in_fight = shows(matches!(*route, Route::Fight(_) | Route::Hit { .. }));
    let running =
        fight::Shown::get().field(&store::world()).filter(|field| in_fight && field.fight.stage == Stage::Running);
    match (key.code.as_str(), running) {
        ("KeyA", Some(field)) => fight::attack(&field),
        ("KeyM", Some(field)) => fight::miss(&field),
        ("KeyN", Some(field)) => fight::next(&field),
        _ => return shows(matches!(*route, Route::Hit { .. })) && hit::handle_key(key),
    }
    true
}
