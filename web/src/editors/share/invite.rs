//! Choosing the characters that go with an invitation.

use super::send;
use crate::i18n::Worded;
use crate::state::{Sheet, dialog, store};
use crate::ui::{Button, Dialog, toggle, use_draft};
use gambeson_formats::Scope;
use gambeson_rules::Id;
use yew::prelude::*;

pub fn open() {
    dialog::open(html! { <Invite /> });
}

#[component]
fn Invite() -> Html {
    let draft = use_draft(Vec::<Id>::new);
    let buttons = Sheet::lasting(&store::world()).into_iter().map(|sheet| {
        let chosen = draft.get().contains(&sheet.who);
        let tap = draft.tap(move |ids| toggle(ids, sheet.who.clone()));
        Button::new(sheet.character.name.worded(), tap).pressed(chosen).html()
    });
    let body = html! { <><small>{t!("invite-hint")}</small><div class="kinds">{for buttons}</div></> };
    let go_on = draft.answer(|ids| Some(ids.clone()), |ids| send(Scope::Invitation, &ids, t!("holds-invitation")));
    Dialog::new(t!("invite"), body).submit(t!("go-on"), go_on).html()
}
