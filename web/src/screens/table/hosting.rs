//! The game master's cards: the code, the seats, and how the table is run.

use super::{entrance, relays, seats};
use crate::editors::checks;
use crate::editors::copy::copy;
use crate::editors::share;
use crate::i18n::Worded;
use crate::platform::{self, files};
use crate::state::live::site::{Offer, Site, use_site};
use crate::state::live::{Hosting, hosting, use_live};
use crate::state::{dialog, store, toast};
use crate::ui::{Button, Dialog, Icon, NameInput, check, use_draft};
use gambeson_live::{Decision, Relays};
use gambeson_rules::Name;
use yew::prelude::*;

fn deciding<V: 'static>(decision: impl Fn(V) -> Decision + 'static) -> Callback<V> {
    Callback::from(move |value| _ = store::succeeded(hosting::decide(decision(value))))
}

#[derive(Properties, PartialEq)]
struct InvitationProps {
    address: String,
    fragment: String,
    name: String,
}

/// A component, so that the code is worked out once.
#[component]
fn Invitation(InvitationProps { address, fragment, name }: &InvitationProps) -> Html {
    let link = format!("{address}{fragment}");
    let to_copy = link.clone();
    let (to_share, name) = (link.clone(), name.clone());
    let send = move || {
        let (link, name) = (to_share.clone(), name.clone());
        platform::spawn(async move { files::share(&name, &link).await });
    };
    html! {
        <section class="card stack invitation">
            {share::qr::picture(&link)}
            <small>{t!(if address.is_empty() { "table-link-from-file" } else { "table-link-hint" })}</small>
            <div class="pair">
                {Button::new(t!("copy-link"), move || copy(to_copy.clone())).icon(Icon::COPY).primary().html()}
                if files::can_share() && !address.is_empty() {
                    {Button::new(t!("share"), send).icon(Icon::SHARE).html()}
                }
            </div>
        </section>
    }
}

fn switches(table: &Hosting) -> Html {
    let renew = || {
        if store::succeeded(hosting::decide(Decision::RenewLink)) {
            toast::show(t!("link-renewed"));
        }
    };
    let rename = dialog::opener(html! { <Rename name={table.invitation.name.clone()} /> });
    let close = || {
        let close = Button::new(t!("close-table"), dialog::closing(hosting::on(Decision::Close))).primary();
        dialog::open(Dialog::new(t!("close-table"), html! { <p>{t!("close-table-hint")}</p> }).also(close).html());
    };
    html! {
        <section class="card stack">
            {check(t!("open-play"), table.is_open_play, deciding(Decision::OpenPlay))}
            <small>{t!("open-play-hint")}</small>
            {check(t!("approve-each"), table.approves, deciding(Decision::Approve))}
            <small>{t!("approve-each-hint")}</small>
            {Button::new(t!("rename"), rename).icon(Icon::EDIT).html()}
            {Button::new(t!("renew-link"), renew).icon(Icon::SWAP).once().html()}
            {Button::new(t!("close-table"), close).icon(Icon::CLOSE).html()}
        </section>
    }
}

fn change_relays(label: &str, table: &Hosting, site: &Site) -> Button {
    let usual = if let Offer::Relays(addresses) = &site.offer { addresses } else { &table.relays.addresses }.clone();
    let chosen = deciding(move |own: Option<Vec<String>>| {
        Decision::Relays(Relays { are_own: own.is_some(), addresses: own.unwrap_or_else(|| usual.clone()) })
    });
    relays::change_button(t!(label), &table.relays.addresses, chosen)
}

#[component]
pub fn Cards() -> Html {
    let live = use_live();
    let site = use_site();
    let Some(table) = live.open_table() else { return Html::default() };
    let invitation = &table.invitation;
    html! {
        <>
            {relays::trouble(&live, Some(change_relays("own-relay", table, &site)))}
            <div class="halves">
                <Invitation address={site.address()} fragment={invitation.link()} name={invitation.name.worded()} />
                <div class="stack">
                    <seats::Seats />
                    {checks::ask_button().map(Button::html)}
                    {switches(table)}
                    {relays::card(&live, Some(change_relays("change-relays", table, &site).only_icon(Icon::EDIT)))}
                    <entrance::Joining />
                </div>
            </div>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct RenameProps {
    name: Name,
}

#[component]
fn Rename(RenameProps { name }: &RenameProps) -> Html {
    let draft = use_draft(|| NameInput::new(name, "table"));
    let save = draft.save(|input| Some(hosting::decide(Decision::Rename(input.value()?))));
    let field = draft.get().field(draft.on(|name, text| name.text = text)).first(true);
    draft.dialog(t!("rename"), field.html()).submit(t!("save"), save).html()
}
