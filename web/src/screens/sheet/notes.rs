//! Free notes.

use crate::i18n;
use crate::state::notes::use_notes;
use crate::state::{Sheet, notes};
use crate::ui::Field;
use yew::prelude::*;

#[component]
pub fn NotesCard(sheet: &Sheet) -> Html {
    let notes = use_notes();
    use_effect_with(sheet.who.clone(), |who| {
        let who = who.clone();
        move || notes::save(&who)
    });
    let unsaved = notes.of(&sheet.who);
    let text = unsaved.map_or(&sheet.character.notes, |unsaved| &unsaved.typed.now);
    let wrong = unsaved.and_then(|unsaved| unsaved.refusal.as_ref()).map(i18n::refusal);
    let who = sheet.who.clone();
    let writer = sheet.clone();
    let typed = Callback::from(move |text| notes::type_in(&writer, text));
    html! {
        <section class="card" onfocusout={move |_| notes::save(&who)}>
            {Field::new(t!("notes"), text, typed).multiline().problem(wrong).html()}
        </section>
    }
}
