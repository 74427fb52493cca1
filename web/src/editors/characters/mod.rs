//! Adding, editing and removing characters.

mod derived;
mod new;
mod profile;

use crate::platform::random;
use crate::state::store::Outcome;
use crate::state::{Route, Sheet, dialog, store, toast, view};
use gambeson_rules::play::Action;
use gambeson_rules::{Character, HouseRules, Id, catalogue};
pub use new::{new_buttons, none_yet, ready_made_button, start_new};
pub use profile::ProfileEditor;
use std::rc::Rc;

/// Adds the character and opens their sheet. One who is made for a table's link is chosen there.
fn add(id: Id, character: Character) -> Outcome {
    view::turn_to(view::SheetTab::Combat);
    let events = store::attempt(Action::Add(id.clone(), Rc::new(character)))?;
    if matches!(view::now().route, Route::Join(_)) {
        view::show_sheet(&id);
        dialog::close();
    } else {
        Route::Sheet(Some(id)).go();
    }
    Ok(events)
}

/// Gives the copy's id.
pub fn duplicate(original: &Id) -> Option<Id> {
    let id = random::id();
    store::act(Action::Duplicate { original: original.clone(), id: id.clone() }).then_some(id)
}

pub fn remove(sheet: &Sheet) {
    if store::act(Action::Remove(sheet.who.clone())) {
        toast::show(t!("removed-undo", what = sheet.character.name));
    }
}

/// The ready-made characters, in the group's bodies.
pub fn ready(rules: &HouseRules) -> impl Iterator<Item = Character> {
    catalogue::characters_of(rules).into_iter().map(|character| character.under(rules))
}
