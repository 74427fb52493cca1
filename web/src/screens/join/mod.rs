//! The page that a table's link opens. Nothing connects until Join.

use crate::editors::copy::copy;
use crate::editors::games;
use crate::editors::{characters, share};
use crate::i18n::Worded;
use crate::platform::{address, campaign, offline};
use crate::state::live::{joining, use_live};
use crate::state::store::use_world;
use crate::state::view::use_view;
use crate::state::{Route, Sheet, campaigns};
use crate::ui::{Button, Icon, NameInput, problem, toggle, use_draft};
use crate::{i18n, platform};
use gambeson_live::{Invitation, RelayAddress};
use gambeson_rules::games::Shipped;
use gambeson_rules::{Id, Key, Name};
use yew::prelude::*;

#[derive(Clone)]
struct Form {
    bringing: Vec<Id>,
    name: NameInput,
    is_under_way: bool,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub link: String,
}

fn frame(title: String, content: Html, main: Option<Button>) -> Html {
    let cancel = Button::new(t!("cancel"), || Route::Table.replace());
    let cancel = if main.is_some() { cancel } else { cancel.class("wide") };
    html! {
        <section class="screen table">
            <header><h1>{title}</h1></header>
            <div class="content" tabindex="0">{content}</div>
            <footer>{cancel.html()}{main.map(|main| main.primary().html())}</footer>
        </section>
    }
}

/// A page that came by https cannot reach a relay on the local network. That computer serves a page that can.
fn from_the_cellar(relay: &RelayAddress, link: &str, free: &[Sheet]) -> Html {
    let host = relay.url.trim_start_matches("ws://").split('/').next().unwrap_or_default();
    html! {
        <>
            {problem(Some(t!("cellar-link")))}
            <section class="card stack">
                <p>{t!("cellar-link-hint")}</p>
                {for free.iter().map(|sheet| share::sheet_button(sheet).html())}
                <a class="button primary" href={format!("http://{host}/{link}")} target="_blank" rel="noopener">{t!("open-at", host = host.to_owned())}</a>
            </section>
        </>
    }
}

/// Nobody here can come. A character for it is made in a campaign of that game, or else at the table.
fn of_other_game(game: Key) -> Html {
    let Some(rules) = Shipped::of(game).and_then(|game| game.rules().ok()) else {
        return html! { <p>{t!("table-plays-own-game")}</p> };
    };
    let name = i18n::word_in(&rules, "game");
    let said = t!("table-plays", game = name);
    let begin = move || {
        let (name, rules) = (campaigns::name_apart(name.clone()), rules.clone());
        platform::spawn(async move { _ = games::begin(name, &rules).await });
    };
    html! { <><p>{said}</p>{Button::new(t!("character-for-game"), begin).icon(Icon::SHEET).once().html()}</> }
}

#[component]
pub fn Screen(Props { link }: &Props) -> Html {
    let world = use_world();
    let view = use_view();
    let live = use_live();
    let read = Invitation::read(link);
    let other_game = read.as_ref().ok().map(Invitation::game).filter(|game| *game != world.rules().id);
    let free = if other_game.is_some() { Vec::new() } else { joining::free_characters(&world) };
    let left_behind = read.as_ref().ok().and_then(joining::left_behind);
    let open = view.sheet(&world).filter(|sheet| free.contains(sheet)).or(free.first().cloned());
    // Characters who have sat at a table together go on together.
    let usual: Vec<Id> = match left_behind {
        Some(_) => Vec::new(),
        None if campaign::has_played(&view.campaign) => free.iter().map(|sheet| sheet.who.clone()).collect(),
        None => open.into_iter().map(|sheet| sheet.who).collect(),
    };
    let draft = use_draft(|| Form {
        bringing: usual.clone(),
        name: NameInput::new(&Name::stock("spectator"), "spectator"),
        is_under_way: false,
    });
    // Someone who has just been made here.
    let choose = draft.on(|form, who| form.bringing = who);
    use_effect_with(usual, move |who| choose.emit(who.clone()));
    let invitation = match read {
        Ok(invitation) => invitation,
        Err(error) => return frame(t!("join-a-table"), problem(Some(i18n::invitation_error(&error))), None),
    };
    let title = invitation.name.worded();
    let form = draft.get();
    if let Some(campaign) = joining::seated_in(&invitation).filter(|_| !form.is_under_way) {
        let back = move || platform::spawn(joining::return_to(campaign.clone(), invitation.clone()));
        return frame(
            title,
            html! { <p class="card">{t!("seated-already")}</p> },
            Some(Button::new(t!("to-my-seat"), back)),
        );
    }

    let relays: Vec<RelayAddress> = invitation.relays.iter().filter_map(|relay| RelayAddress::read(relay)).collect();
    if let Some(relay) = relays.first().filter(|_| platform::is_https() && relays.iter().all(RelayAddress::is_insecure))
    {
        return frame(title, from_the_cellar(relay, link, &free), None);
    }

    let character = |Sheet { who, character, rules }| {
        let is_chosen = form.bringing.contains(&who);
        let chosen = who.clone();
        let choose = draft.tap(move |form| toggle(&mut form.bringing, chosen.clone()));
        let detail = if world.is_sample(&who) { t!("sample-character") } else { i18n::hit_points(&character, &rules) };
        Button::new(character.name.worded(), choose).row(detail).pressed(is_chosen).html()
    };
    let nobody = Button::new(t!("bring-nobody"), draft.tap(|form| form.bringing.clear()));
    let nobody = nobody.row(t!("bring-nobody-hint")).pressed(form.bringing.is_empty());
    let to_copy = address::of_app() + link;
    let content = html! {
        <>
            <p class="invited">{t!("you-are-invited")}</p>
            if live.runs(&invitation) {
                <div class="sample quiet"><p>{t!("own-table")}</p></div>
            }
            if offline::is_ios_tab() {
                <div class="sample quiet">
                    <p>{t!("ios-table-link")}</p>{Button::new(t!("copy-link"), move || copy(to_copy.clone())).html()}
                </div>
            }
            if let Some(id) = &left_behind {
                <p class="card">{t!("joins-again", campaign = campaigns::name(id))}</p>
            }
            if left_behind.as_ref() != Some(&view.campaign) {
                <section class="card stack">
                    <h2>{t!(if left_behind.is_some() { "whom-else" } else { "whom-to-bring" })}</h2>
                    {for free.into_iter().map(character)}
                    if let Some(game) = other_game {
                        {of_other_game(game)}
                    } else if live.playing.is_none() {
                        <div class="pair">
                            {Button::new(t!("start-own"), characters::start_new).html()}{characters::ready_made_button().html()}
                        </div>
                    }
                    if left_behind.is_none() {
                        {nobody.html()}
                        {form.bringing.is_empty().then(|| form.name.field(draft.on(|form, text| form.name.text = text)).html())}
                    }
                </section>
            }
            <small>{t!("join-hint")}</small>
            <details>
                <summary>{t!("how-messages-go")}</summary>
                <small>{t!("relays-hint")}</small>
                <ul class="relays">{for relays.iter().map(|relay| html! { <li><code>{&relay.url}</code></li> })}</ul>
            </details>
        </>
    };
    let join = move || {
        let Form { bringing, name, is_under_way } = draft.get();
        // The field is hidden for one who brings a character.
        let name = name.value().or_else(|| bringing.first().map(|_| Name::stock("spectator")));
        let Some(name) = name.filter(|_| !is_under_way) else { return };
        draft.change(|form| form.is_under_way = true);
        let (draft, invitation) = (draft.clone(), invitation.clone());
        platform::spawn(async move {
            joining::join(invitation, bringing, name).await;
            draft.change(|form| form.is_under_way = false);
        });
    };
    frame(title, content, Some(Button::new(t!("join"), join).icon(Icon::TABLE).enabled(!form.is_under_way)))
}
