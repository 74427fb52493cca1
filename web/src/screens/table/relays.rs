//! A table's relays: how each is doing, and choosing others.

use crate::state::dialog;
use crate::state::live::{Live, Reach};
use crate::ui::{Button, Dialog, Field, Icon, problem, use_draft};
use gambeson_live::{is_relay, limits};
use yew::prelude::*;

pub fn card(live: &Live, change: Option<Button>) -> Html {
    let row = |(address, reach): &(String, Reach)| {
        let (id, class) = match reach {
            Reach::Ready => ("relay-ready", "live"),
            Reach::Trying => ("relay-trying", "waiting"),
            Reach::Unreachable => ("relay-unreachable", "offline"),
        };
        html! { <li><code>{address}</code><span class={classes!("tag", "mark", class)}>{t!(id)}</span></li> }
    };
    html! {
        <section class="card stack">
            <div class="line"><h2>{t!("relays")}</h2>{change.map(Button::html)}</div>
            <ul class="relays">{for live.relays.iter().map(row)}</ul>
            <small>{t!("relays-hint")}</small>
        </section>
    }
}

/// It stands first on the screen, where the list of relays may be out of view.
pub fn trouble(live: &Live) -> Html {
    problem(live.is_cut_off().then(|| t!("no-relay")))
}

/// `chosen` gets `None` for the site's own list.
pub fn change_button(addresses: &[String], chosen: Callback<Option<Vec<String>>>) -> Button {
    let editor = html! { <Editor text={addresses.join("\n")} {chosen} /> };
    Button::new(t!("change-relays"), dialog::opener(editor)).only_icon(Icon::EDIT)
}

fn read(text: &str) -> Result<Vec<String>, String> {
    let mut addresses: Vec<String> = Vec::new();
    for address in
        text.split_whitespace().map(|word| word.trim_matches(['"', ',', '[', ']'])).filter(|it| !it.is_empty())
    {
        if !is_relay(address) {
            return Err(t!("not-a-relay", address = address.chars().take(60).collect::<String>()));
        }
        addresses.extend((!addresses.iter().any(|other| other == address)).then(|| address.to_owned()));
    }
    if (1..=limits::RELAYS).contains(&addresses.len()) {
        Ok(addresses)
    } else {
        Err(t!("relay-count", most = limits::RELAYS))
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    text: String,
    chosen: Callback<Option<Vec<String>>>,
}

#[component]
fn Editor(Props { text, chosen }: &Props) -> Html {
    let draft = use_draft(|| text.clone());
    let wrong = read(&draft.get()).err().filter(|_| draft.tried());
    let field = Field::new(t!("relay-addresses"), &draft.get(), draft.on(|text, typed| *text = typed));
    let field = field.multiline().first(true).hint(Some(t!("relay-addresses-hint"))).problem(wrong);
    let to_sites = chosen.clone();
    let chosen = chosen.clone();
    Dialog::new(t!("relays"), field.html())
        .also(Button::new(t!("usual-relays"), dialog::closing(move || to_sites.emit(None))))
        .submit(t!("save"), draft.answer(|text| read(text).ok(), move |addresses| chosen.emit(Some(addresses))))
        .html()
}
