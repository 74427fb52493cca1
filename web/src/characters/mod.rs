//! The characters on this device: finding, adding and removing them.

mod list;
mod new;

use crate::fight::Shown;
use crate::platform::{intl, random};
use crate::route::Route;
use crate::shared::Shared;
use crate::store::{self, Sheet};
use crate::ui::toast;
use crate::words::{self, Worded};
use gambeson_rules::play::{Action, World};
use gambeson_rules::{Character, Id, catalogue};
pub use list::Characters;
pub use new::new_buttons;
use std::rc::Rc;

/// The lasting characters, or else the extras of fights, in the order of their names.
pub fn sorted(world: &World, extras: bool) -> Vec<Sheet> {
    let mut sheets: Vec<(String, Sheet)> = Vec::new();
    for sheet in world.characters().filter(|(_, one)| one.extra == extras).filter_map(|(id, _)| Sheet::of(world, id)) {
        let name = sheet.character.name.worded();
        sheets.insert(sheets.partition_point(|(other, _)| intl::order(other, &name).is_le()), (name, sheet));
    }
    sheets.into_iter().map(|(_, sheet)| sheet).collect()
}

/// Those in the fight on show, then the other lasting characters.
pub fn at_hand(world: &World) -> Vec<Sheet> {
    let fighting = Shown::get().field(world).map(|field| field.sheets(world)).unwrap_or_default();
    let others: Vec<Sheet> =
        sorted(world, false).into_iter().filter(|sheet| fighting.iter().all(|one| one.who != sheet.who)).collect();
    [fighting, others].concat()
}

/// Adds the character and opens their sheet.
pub fn add(character: Character) -> bool {
    let id = random::id();
    let added = store::act(Action::Add(id.clone(), Rc::new(character)));
    if added {
        Route::Sheet(Some(id)).go();
    }
    added
}

pub fn duplicate(sheet: &Sheet) -> Option<Id> {
    let id = random::id();
    store::act(Action::Duplicate { original: sheet.who.clone(), id: id.clone() }).then_some(id)
}

pub fn make_template(sheet: &Sheet) {
    if store::act(Action::MakeTemplate { original: sheet.who.clone(), id: random::id() }) {
        toast::show(words::story(&store::latest_events()));
    }
}

pub fn remove(sheet: &Sheet) {
    if store::act(Action::Remove(sheet.who.clone())) {
        toast::show(t!("removed-undo", what = sheet.character.name));
    }
}

/// The ready-made characters, in the group's bodies.
pub fn ready() -> impl Iterator<Item = Character> {
    catalogue::characters().into_iter().map(|one| one.under(store::world().rules()))
}
