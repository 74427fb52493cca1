//! Before there is a table: start one, or join one.

use super::{relays, scan};
use crate::platform::{campaign, preference};
use crate::state::live::site::{Offer, use_site};
use crate::state::live::{hosting, use_live};
use crate::state::{Route, dialog};
use crate::ui::{Button, Field, Icon, problem, use_draft};
use crate::{i18n, platform};
use gambeson_live::{Invitation, RelayAddress, Relays};
use gambeson_rules::{Name, limits};
use yew::prelude::*;

/// The game master's own name, as they last gave it.
const HOST: &str = "game-master";

fn start(relays: Relays, host: &str) {
    preference::write(HOST, host);
    let of_host = (!host.is_empty()).then(|| t!("table-of", who = host.to_owned()));
    let words: Vec<String> = [campaign::name(&campaign::current()), of_host].into_iter().flatten().collect();
    let name: String = words.join(" · ").chars().take(limits::NAME).collect();
    hosting::start(if name.is_empty() { Name::stock("table") } else { Name::own(&name) }, relays);
}

#[component]
pub fn Entrance() -> Html {
    let site = use_site();
    let was_closed = use_live().hosting.is_some();
    let own = use_draft(|| None::<Vec<String>>);
    let chosen = match (own.get(), &site.offer) {
        (Some(addresses), _) => Some(Relays { addresses, are_own: true }),
        (None, Offer::Relays(addresses)) => Some(Relays { addresses: addresses.clone(), are_own: false }),
        (None, _) => None,
    };
    let lack = match site.offer {
        Offer::Missing => Some(t!("relays-missing")),
        Offer::Damaged => Some(t!("relays-damaged")),
        Offer::Unknown | Offer::Relays(_) => None,
    };
    let addresses = chosen.as_ref().map(|relays| relays.addresses.clone()).unwrap_or_default();
    let change = relays::change_button(t!("change-relays"), &addresses, own.on(|own, addresses| *own = addresses));
    let shown = addresses.iter().filter_map(|address| RelayAddress::read(address));
    let can_start = chosen.is_some();
    let host = use_draft(|| preference::read(HOST).unwrap_or_default());
    let host_field = Field::new(t!("your-name"), &host.get(), host.on(|host, text| *host = text));
    let start = move || chosen.clone().into_iter().for_each(|relays| start(relays, host.get().trim()));
    let start = Button::new(t!("start-table"), start);
    html! {
        <section class="screen table">
            <header><h1>{t!("nav-table")}</h1></header>
            <div class="content">
                if was_closed {
                    <div class="sample quiet">
                        <p>{t!("table-is-closed")}</p>{Button::new(t!("disconnect"), hosting::disconnect).html()}
                    </div>
                }
                <section class="card stack">
                    <h2>{t!("run-a-table")}</h2>
                    <p>{t!("run-a-table-hint")}</p>
                    if platform::is_plain_http() {
                        <div class="sample quiet"><p>{t!("run-at-localhost")}</p></div>
                    }
                    <ul class="relays">{for shown.map(|address| html! { <li><code>{address.url}</code></li> })}</ul>
                    {problem(lack.filter(|_| !can_start))}
                    <div class="line"><small>{t!("relays-hint")}</small>{change.only_icon(Icon::EDIT).html()}</div>
                    {host_field.hint(Some(t!("your-name-hint"))).html()}
                    {start.icon(Icon::TABLE).primary().enabled(can_start).html()}
                </section>
                <Joining />
            </div>
        </section>
    }
}

#[component]
pub fn Joining() -> Html {
    let pasted = use_draft(String::new);
    let read = Invitation::read(&pasted.get());
    let wrong = read.err().filter(|_| pasted.tried()).map(|error| i18n::invitation_error(&error));
    let field = Field::new(t!("paste-table-link"), &pasted.get(), pasted.on(|pasted, text| *pasted = text));
    let open = pasted.save_then(|text| Invitation::read(text).ok().map(Ok), |it| Route::Join(it.link()).go());
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        open.emit(());
    };
    let go = Button::submit(t!("open-link")).only_icon(Icon::ARROW);
    html! {
        <form class="card stack" {onsubmit}>
            <h2>{t!("join-a-table")}</h2>
            if platform::camera::is_possible() {
                {Button::new(t!("scan-code"), dialog::opener(html! { <scan::Scan /> })).icon(Icon::SCAN).html()}
            }
            {field.between(Html::default(), go.html()).problem(wrong).html()}
        </form>
    }
}
