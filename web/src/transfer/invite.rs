//! Choosing the characters that go with an invitation.

use super::share;
use crate::ui::dialog::{self, Dialog};
use crate::ui::{Button, toggle, use_draft};
use crate::words::Worded;
use crate::{characters, store};
use gambeson_formats::Scope;
use gambeson_rules::Id;
use yew::prelude::*;

pub fn open() {
    dialog::open(html! { <Invite /> });
}

#[component]
fn Invite() -> Html {
    let draft = use_draft(Vec::<Id>::new);
    let buttons = characters::sorted(&store::world(), false).into_iter().map(|sheet| {
        let chosen = draft.get().contains(&sheet.who);
        let tap = draft.tap(move |ids| toggle(ids, sheet.who.clone()));
        Button::new(sheet.character.name.worded(), tap).pressed(chosen).html()
    });
    let body = html! { <><small>{t!("invite-hint")}</small><div class="kinds">{for buttons}</div></> };
    let go_on = draft.submit(|ids| {
        share(Scope::Invitation, ids, t!("holds-invitation"));
        Some(false)
    });
    Dialog::new(t!("invite"), body).submit(t!("go-on"), go_on).html()
}
