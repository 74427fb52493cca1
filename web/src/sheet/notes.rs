//! Free notes. A spell of typing is saved as one change.

use crate::platform::{self, preference};
use crate::shared::Shared;
use crate::store::{self, Sheet, Store};
use crate::ui::{Field, use_draft};
use gambeson_rules::{limits, play::Edit};
use yew::prelude::*;

const PAUSE_MILLISECONDS: u32 = 3_000;
/// Holds the id and the text after each key, since the database is too slow for a page that is closing.
const STASH: &str = "notes";

/// Notes are being typed, and are not yet in the save.
#[derive(Clone, Default)]
pub struct Typing(pub bool);

impl Shared for Typing {}

fn is_too_long(text: &str) -> bool {
    text.chars().count() > limits::NOTES
}

/// Saves notes that were being typed when the page closed.
pub fn recover() {
    if let Some((who, text)) = preference::read(STASH).as_ref().and_then(|stash| stash.split_once('\n')) {
        keep(&who.into(), text);
    }
}

fn keep(who: &gambeson_rules::Id, text: &str) {
    if store::world().character(who).is_ok() {
        store::edit(who, Edit::Notes(text.to_owned()));
    }
    Typing(false).set();
    let stashed = preference::read(STASH);
    platform::later(200, move || {
        if Store::get().is_saved() && preference::read(STASH) == stashed {
            preference::write(STASH, "");
        }
    });
}

#[component]
pub fn Notes(sheet: &Sheet) -> Html {
    // What has been typed and not yet saved.
    let unsaved = use_draft(|| None::<String>);
    let save = {
        let (unsaved, who) = (unsaved.clone(), sheet.who.clone());
        Callback::from(move |()| {
            if let Some(text) = unsaved.get().filter(|text| !is_too_long(text)) {
                unsaved.change(|unsaved| *unsaved = None);
                keep(&who, &text);
            }
        })
    };
    let on_leaving = save.clone();
    use_effect_with((), |()| move || platform::later(0, move || on_leaving.emit(())));
    let typed = {
        let (unsaved, save, who) = (unsaved.clone(), save.clone(), sheet.who.clone());
        Callback::from(move |text: String| {
            unsaved.change(|unsaved| *unsaved = Some(text.clone()));
            Typing(!is_too_long(&text)).set();
            if !is_too_long(&text) {
                preference::write(STASH, &format!("{who}\n{text}"));
            }
            let (unsaved, save) = (unsaved.clone(), save.clone());
            platform::later(PAUSE_MILLISECONDS, move || {
                if unsaved.get() == Some(text) {
                    save.emit(());
                }
            });
        })
    };
    let text = unsaved.get().unwrap_or_else(|| sheet.character.notes.clone());
    let problem = is_too_long(&text).then(|| t!("error-too-long", limit = limits::NOTES));
    html! {
        <section class="card" onfocusout={move |_| save.emit(())}>
            {Field::new(t!("notes"), &text, typed).multiline().problem(problem).html()}
        </section>
    }
}
