//! The page that a table's link opens. Nothing connects until Join.

use crate::editors::characters;
use crate::editors::copy::copy;
use crate::i18n::Worded;
use crate::platform::{address, offline};
use crate::state::live::{joining, use_live};
use crate::state::store::use_world;
use crate::state::view::use_view;
use crate::state::{Route, Sheet};
use crate::ui::{Button, Icon, NameInput, problem, use_draft};
use crate::{i18n, platform};
use gambeson_live::Invitation;
use gambeson_rules::{Id, Name};
use yew::prelude::*;

#[derive(Clone)]
struct Form {
    /// `None` for someone who brings nobody.
    bringing: Option<Id>,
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

#[component]
pub fn Screen(Props { link }: &Props) -> Html {
    let world = use_world();
    let view = use_view();
    let live = use_live();
    let free = joining::free_characters(&world);
    let open = view.sheet(&world).filter(|sheet| free.contains(sheet)).or(free.first().cloned()).map(|it| it.who);
    let draft = use_draft(|| Form {
        bringing: open.clone(),
        name: NameInput::new(&Name::stock("spectator"), "spectator"),
        is_under_way: false,
    });
    // Someone who has just been made here.
    let choose = draft.on(|form, who| form.bringing = who);
    use_effect_with(open, move |who| choose.emit(who.clone()));
    let invitation = match Invitation::read(link) {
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

    let choice = |label, detail, id: Option<Id>| {
        let is_chosen = id == form.bringing;
        Button::new(label, draft.tap(move |form| form.bringing.clone_from(&id))).row(detail).pressed(is_chosen).html()
    };
    let character = |Sheet { who, character, rules }| {
        choice(character.name.worded(), i18n::hit_points(&character, &rules), Some(who))
    };
    let to_copy = address::of_app() + link;
    let content = html! {
        <>
            if live.runs(&invitation) {
                <div class="sample quiet"><p>{t!("own-table")}</p></div>
            }
            if offline::is_ios_tab() {
                <div class="sample quiet">
                    <p>{t!("ios-table-link")}</p>{Button::new(t!("copy-link"), move || copy(to_copy.clone())).html()}
                </div>
            }
            <section class="card stack">
                <h2>{t!("whom-to-bring")}</h2>
                {for free.into_iter().map(character)}
                if live.playing.is_none() {
                    <div class="pair">
                        {Button::new(t!("start-own"), characters::start_new).html()}{characters::ready_made_button().html()}
                    </div>
                }
                {choice(t!("bring-nobody"), t!("bring-nobody-hint"), None)}
                {form.bringing.is_none().then(|| form.name.field(draft.on(|form, text| form.name.text = text)).html())}
            </section>
            <section class="card stack">
                <small>{t!("join-hint")}</small>
                <ul class="relays">{for invitation.relays.iter().map(|relay| html! { <li><code>{relay}</code></li> })}</ul>
            </section>
        </>
    };
    let join = move || {
        let Form { bringing, name, is_under_way } = draft.get();
        // The field is hidden for one who brings a character.
        let name = name.value().or_else(|| bringing.as_ref().map(|_| Name::stock("spectator")));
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
