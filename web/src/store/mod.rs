//! The table, and the one way to change it. A change shows at once, and is saved right after.

mod journal;
mod keeper;
mod points;
mod queue;

use crate::platform::{self, database::Trouble, preference};
use crate::route::Route;
use crate::shared::{Shared, use_shared};
use crate::ui::toast;
use crate::{odds, safety, words};
use gambeson_rules::play::{Action, Command, Edit, Event, Refusal, Table, World};
use gambeson_rules::{Character, Id};
pub use journal::Pages;
pub use keeper::{look_again, start};
use queue::Queue;
use std::rc::Rc;
use yew::prelude::*;

#[derive(Clone)]
pub struct Store {
    pub table: Table,
    queue: Queue,
    /// Why the last attempt to save failed, if it did.
    pub trouble: Option<Trouble>,
}

impl Default for Store {
    fn default() -> Self {
        Self { table: Table::new(World::sample()), queue: Queue::default(), trouble: None }
    }
}

impl Shared for Store {
    fn changed() {
        let follow = || Beside(Store::get().table.head()).set();
        if shows_hit() { platform::after_paint(follow) } else { follow() }
    }
}

fn shows_hit() -> bool {
    matches!(*Route::get(), Route::Hit { .. })
}

/// Follows the store's head. On the hit screen it does so a frame late, so that the result is painted first.
#[derive(Clone, Default)]
struct Beside(u32);

impl Shared for Beside {}

/// For whatever may stand beside the result of a hit.
#[hook]
pub fn use_store_beside() -> Rc<Store> {
    use_shared::<Beside>();
    Store::get()
}

/// Set whenever a write completes. That changes nothing at the table, so the screens are not drawn again.
#[derive(Clone, Default)]
struct Written;

impl Shared for Written {}

/// For what depends on whether the store is saved.
#[hook]
pub fn use_saving() -> Rc<Store> {
    use_shared::<Written>();
    use_store_beside()
}

impl Store {
    pub fn is_saved(&self) -> bool {
        !self.has_unsaved() && self.trouble.is_none()
    }

    /// Whether the latest change is still waiting for its first frame.
    pub fn is_fresh(&self) -> bool {
        Beside::get().0 != self.table.head()
    }

    pub fn has_unsaved(&self) -> bool {
        !self.queue.is_empty()
    }
}

/// Whether a damaged save has been set aside, and the user has not yet looked at it.
pub fn was_set_aside() -> bool {
    preference::read("set-aside").is_some_and(|value| !value.is_empty())
}

pub fn note_set_aside(unseen: bool) {
    preference::write("set-aside", if unseen { "yes" } else { "" });
    Store::change(|_| ());
}

pub fn world() -> World {
    Store::get().table.world().clone()
}

/// What the step just taken came to.
pub fn latest_events() -> Vec<Event> {
    Store::get().table.undoable().last().map(|entry| entry.change.events.clone()).unwrap_or_default()
}

#[hook]
pub fn use_world() -> World {
    use_shared::<Store>().table.world().clone()
}

/// A character of `world`, as the props of what shows them.
#[derive(Clone, Properties, PartialEq)]
pub struct Sheet {
    pub who: Id,
    pub character: Rc<Character>,
    pub rules: Rc<gambeson_rules::HouseRules>,
}

impl Sheet {
    pub fn of(world: &World, who: &Id) -> Option<Self> {
        Some(Self {
            who: who.clone(),
            character: Rc::clone(world.character(who).ok()?),
            rules: Rc::clone(world.rules()),
        })
    }

    /// A tap that makes this edit.
    pub fn on(&self, change: Edit) -> impl Fn() + use<> {
        let who = self.who.clone();
        move || _ = edit(&who, change.clone())
    }
}

/// Says whether it was done, and shows the reason if not. `withdrawn` runs if another tab's change undoes it later.
pub fn run(command: Command, withdrawn: Option<Callback<()>>) -> bool {
    let mut store = Store::clone(&Store::get());
    match store.queue.run(&mut store.table, command, platform::now(), withdrawn) {
        Ok(()) => {
            store.set();
            if shows_hit() {
                keeper::save_after_paint()
            } else {
                keeper::save()
            }
            safety::ask_to_persist();
            true
        }
        Err(Refusal::NoChange) => true,
        Err(refusal) => {
            toast::show(words::refusal(&refusal));
            false
        }
    }
}

pub fn act(action: Action) -> bool {
    run(Command::Do(Rc::new(action)), None)
}

/// The odds' what-if copies go through the sheet's own editors, and never reach the table.
pub fn edit(who: &Id, edit: Edit) -> bool {
    odds::try_out(who, &edit).unwrap_or_else(|| act(Action::Edit(who.clone(), edit)))
}
