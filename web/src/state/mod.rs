//! What outlives a screen: the table and its saving, where the user is, and what is open over it.
//!
//! Each is a `yewdux` store that only its own module changes.

pub mod campaigns;
pub mod dialog;
mod fight;
pub mod guide;
pub mod importing;
mod journal;
pub mod kept_dice;
pub mod later;
pub mod live;
pub mod notes;
mod panes;
mod points;
pub mod preferences;
mod progress;
mod queue;
mod route;
pub mod safety;
pub mod saving;
mod sheet;
pub mod store;
pub mod toast;
pub mod view;
mod wearer;

pub use fight::OpenFight;
pub use journal::Pages;
pub use panes::Pane;
pub use progress::Progress;
pub use route::{Route, Victim};
pub use sheet::Sheet;
use std::any::Any;
use std::rc::Rc;
pub use wearer::{Owner, TryOut, Wearer};
use yew::prelude::*;
use yewdux::{Context, Store};

/// Holds every store, for components as for timers, keys and the database.
pub fn context() -> Context {
    thread_local!(static CONTEXT: Context = Context::new());
    CONTEXT.with(Context::clone)
}

fn get<S: Store>() -> Rc<S> {
    context().get()
}

fn change<S: Store + Clone>(change: impl FnOnce(&mut S)) {
    context().reduce_mut(change);
}

/// The store as it is now. The component is drawn again when it changes.
#[hook]
pub fn use_store<S: Store>() -> Rc<S> {
    use_subscription(|redraw| Box::new(context().subscribe_silent(move |_: Rc<S>| redraw.force_update())));
    get()
}

/// The same for every store, so that a start compiles it once.
#[hook]
fn use_subscription(subscribe: fn(UseForceUpdateHandle) -> Box<dyn Any>) {
    let redraw = use_force_update();
    use_memo((), |()| subscribe(redraw));
}
