//! The game as a text file: to edit whole, to save, and to open.

use crate::editors::{games, share};
use crate::i18n;
use crate::platform::files::{self, Chosen};
use crate::platform::{self};
use crate::state::{dialog, store, toast};
use crate::ui::{Button, Field, Icon, file_button, use_draft};
use gambeson_formats::{Scope, game_text};
use gambeson_rules::{HouseRules, limits};
use yew::prelude::*;

async fn open(file: Chosen) {
    if file.size() > 2 * limits::GAME_FILE {
        return toast::show(t!("game-too-large"));
    }
    match file.bytes().await.map(|bytes| game_text(&bytes)) {
        Some(Ok(text)) => dialog::open(html! { <Text {text} /> }),
        Some(Err(error)) => toast::show(i18n::read_error(&error)),
        None => toast::show(t!("file-failed")),
    }
}

#[component]
pub fn FileCard() -> Html {
    let text = || store::world().rules().file();
    let edit = Button::new(t!("edit-as-text"), move || dialog::open(html! { <Text text={text()} /> }));
    let download =
        Button::new(t!("download"), move || files::save(store::world().rules().id.as_str(), &text(), "toml"));
    let link = Button::new(t!("share"), || share::send(Scope::Invitation, &[], i18n::word("game")));
    html! {
        <section class="card stack">
            <h2>{t!("game-file")}</h2>
            <small>{t!("game-file-hint")}</small>
            <div class="pair">
                {edit.icon(Icon::EDIT).html()}
                {file_button(t!("choose-file"), Icon::UPLOAD, Callback::from(|file| platform::spawn(open(file))))}
            </div>
            <div class="pair">{download.icon(Icon::DOWNLOAD).html()}{link.icon(Icon::SHARE).html()}</div>
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    text: String,
}

/// A file of another game does not replace this one. It gets a campaign of its own.
#[component]
fn Text(Props { text }: &Props) -> Html {
    let draft = use_draft(|| text.clone());
    let read = HouseRules::read(&draft.get());
    let is_other = |rules: &HouseRules| rules.id != store::world().rules().id;
    let other = read.as_ref().ok().filter(|rules| is_other(rules)).map(|rules| i18n::word_in(rules, "game"));
    let field = Field::new(t!("game-file"), &draft.get(), draft.on(|text, typed| *text = typed)).multiline();
    let field = field
        .problem(read.as_ref().err().map(i18n::game_error))
        .hint(other.as_ref().map(|game| t!("is-other-game", game = game)));
    let save = draft.save(move |text| {
        let new = HouseRules::read(text).ok()?;
        if is_other(&new) {
            games::begin_at_sheet(None, new);
            return Some(Ok(Vec::new()));
        }
        Some(store::revise_rules(|game| game.clone_from(&new)))
    });
    let body = html! { <div class="game-text">{field.html()}</div> };
    draft.dialog(t!("game-file"), body).submit(t!(if other.is_some() { "new-campaign" } else { "save" }), save).html()
}
