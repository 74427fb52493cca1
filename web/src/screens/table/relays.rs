//! A table's relays: how each is doing, and choosing others.

use crate::i18n::Worded;
use crate::platform;
use crate::state::dialog;
use crate::state::live::Live;
use crate::ui::{Button, Dialog, Field, problem, use_draft};
use gambeson_live::{Login, Reach, RelayAddress, limits};
use std::collections::BTreeMap;
use yew::prelude::*;

pub fn card(live: &Live, change: Option<Button>) -> Html {
    let row = |(address, reach): &(String, Reach)| {
        let class = match reach {
            Reach::Ready => "live",
            Reach::Trying => "waiting",
            Reach::Unreachable | Reach::WrongLogin | Reach::Silent => "offline",
        };
        html! { <li><code>{address}</code><span class={classes!("tag", "mark", class)}>{reach.worded()}</span></li> }
    };
    html! {
        <section class="card stack">
            <div class="line"><h2>{t!("relays")}</h2>{change.map(Button::html)}</div>
            <ul class="relays">{for live.relays.iter().map(row)}</ul>
            <small>{t!("relays-hint")}</small>
        </section>
    }
}

/// It stands first on the screen, where the list of relays may be out of view. The game master can `change` them.
pub fn trouble(live: &Live, change: Option<Button>) -> Html {
    html! {
        if live.is_cut_off() {
            {problem(Some(crate::editors::table::cut_off(live)))}
            if let Some(change) = change {
                <div class="sample quiet"><p>{t!("no-relay-remedy")}</p>{change.html()}</div>
            }
        }
    }
}

/// `chosen` gets `None` for the site's own list.
pub fn change_button(label: String, addresses: &[String], chosen: Callback<Option<Vec<String>>>) -> Button {
    Button::new(label, dialog::opener(html! { <Editor addresses={addresses.to_vec()} {chosen} /> }))
}

#[derive(Clone)]
struct Form {
    /// The addresses, one to a line.
    text: String,
    /// By address.
    logins: BTreeMap<String, Login>,
}

impl Form {
    fn new(addresses: &[String]) -> Self {
        let read: Vec<RelayAddress> = addresses.iter().filter_map(|address| RelayAddress::read(address)).collect();
        let text = read.iter().map(|address| address.url.as_str()).collect::<Vec<_>>().join("\n");
        Self { text, logins: read.into_iter().filter_map(|address| Some((address.url, address.login?))).collect() }
    }

    fn words(&self) -> impl Iterator<Item = &str> {
        self.text.split_whitespace().map(|word| word.trim_matches(['"', ',', '[', ']'])).filter(|it| !it.is_empty())
    }

    fn read(&self) -> Result<Vec<String>, String> {
        let mut addresses: Vec<String> = Vec::new();
        for word in self.words() {
            let short = || word.chars().take(60).collect::<String>();
            let mut address = RelayAddress::read(word).ok_or_else(|| t!("not-a-relay", address = short()))?;
            if address.is_insecure() && platform::is_https() {
                return Err(t!("relay-insecure", address = short()));
            }
            let typed = self.logins.get(&address.url).filter(|login| **login != Login::default());
            address.login = address.login.or(typed.cloned());
            let text = Some(address.text()).filter(|text| RelayAddress::read(text).is_some());
            let text = text.ok_or_else(|| t!("relay-login-too-long"))?;
            addresses.extend((!addresses.contains(&text)).then_some(text));
        }
        let is_in_range = (1..=limits::RELAYS).contains(&addresses.len());
        if is_in_range { Ok(addresses) } else { Err(t!("relay-count", most = limits::RELAYS)) }
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    addresses: Vec<String>,
    chosen: Callback<Option<Vec<String>>>,
}

#[component]
fn Editor(Props { addresses, chosen }: &Props) -> Html {
    let draft = use_draft(|| Form::new(addresses));
    let form = draft.get();
    let field = Field::new(t!("relay-addresses"), &form.text, draft.on(|form, typed| form.text = typed));
    let field = field.multiline().first(true).hint(Some(t!("relay-addresses-hint")));
    let login = |RelayAddress { url, .. }: RelayAddress| {
        let mut login = form.logins.get(&url).cloned().unwrap_or_default();
        let mut field = |label, part: fn(&mut Login) -> &mut String| {
            let url = url.clone();
            let typed = draft.on(move |form, text| *part(form.logins.entry(url.clone()).or_default()) = text);
            Field::new(t!(label), part(&mut login), typed).html()
        };
        html! {
            <div class="stack" role="group" aria-label={url.clone()}>
                <small>{t!("relay-login", address = url.clone())}</small>
                <div class="columns">{field("relay-user", |it| &mut it.user)}{field("relay-password", |it| &mut it.password)}</div>
            </div>
        }
    };
    let without_login = form.words().filter_map(RelayAddress::read).filter(|address| address.login.is_none());
    let body = html! {
        <>
            {field.problem(form.read().err().filter(|_| draft.tried())).html()}
            <>{for without_login.take(limits::RELAYS).map(login)}</>
            <small>{t!("relay-login-hint")}</small>
        </>
    };
    let (to_sites, chosen) = (chosen.clone(), chosen.clone());
    Dialog::new(t!("relays"), body)
        .also(Button::new(t!("usual-relays"), dialog::closing(move || to_sites.emit(None))))
        .submit(t!("save"), draft.answer(|form| form.read().ok(), move |addresses| chosen.emit(Some(addresses))))
        .html()
}
