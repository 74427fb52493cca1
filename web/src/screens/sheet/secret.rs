//! The game master's own notes on a character, which reach no player.

use crate::state::live::use_live;
use crate::state::{Sheet, dialog};
use crate::ui::{Button, Field, Icon, use_draft};
use gambeson_rules::play::Edit;
use gambeson_rules::play::Edited;
use yew::prelude::*;

#[component]
pub fn SecretCard(sheet: &Sheet) -> Html {
    let secret = &sheet.character.secret;
    if use_live().playing.is_some() {
        return Html::default();
    }
    let label = t!("labelled", label = t!("edit"), what = t!("secret-notes"));
    let edit = Button::new(label, dialog::opener(html! { <Editor ..sheet.clone() /> }));
    html! {
        <section class="card stack">
            <div class="line"><h2>{t!("secret-notes")}</h2>{edit.only_icon(Icon::EDIT).html()}</div>
            if secret.is_empty() {
                <small>{t!("secret-notes-hint")}</small>
            } else {
                <p class="secret">{secret}</p>
            }
        </section>
    }
}

#[component]
fn Editor(sheet: &Sheet) -> Html {
    let draft = use_draft(|| sheet.character.secret.clone());
    let field = Field::new(t!("secret-notes"), &draft.get(), draft.on(|text, typed| *text = typed));
    let field = field.multiline().first(true).hint(Some(t!("secret-notes-hint")));
    let sheet = sheet.clone();
    let save = draft.save(move |now| {
        Some(sheet.edit(Edit::ReviseSecret(Edited::new(sheet.character.secret.clone(), now.clone()))))
    });
    draft.dialog(t!("secret-notes"), field.html()).submit(t!("save"), save).html()
}
