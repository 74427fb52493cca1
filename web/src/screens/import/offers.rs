//! The campaigns of a backup that can become campaigns here.

use super::{Inbox, arrival};
use crate::i18n;
use crate::platform::{campaign, intl};
use crate::state::{campaigns, store};
use crate::ui::{Button, Draft, check};
use gambeson_formats::Scope;
use gambeson_formats::import::{Offered, Opened};
use yew::prelude::*;

const NAMES_SHOWN: usize = 5;

fn on<V: 'static>(inbox: &Draft<Inbox>, change: impl Fn(&mut Opened, V) + 'static) -> Callback<V> {
    inbox.on(move |inbox, value| {
        if let Inbox::Open(opened) = inbox {
            change(opened, value);
        }
    })
}

fn contents(offered: &Offered) -> String {
    let world = &offered.parcel.world;
    let lasting = world.records().filter(|(id, _)| world.character(id).is_ok_and(|one| !one.extra));
    let names: Vec<String> = lasting.map(|(_, record)| arrival::name(record)).collect();
    let more = (names.len() > NAMES_SHOWN).then(|| t!("and-more", count = names.len() - NAMES_SHOWN));
    i18n::list(names.into_iter().take(NAMES_SHOWN).chain(more))
}

pub fn offers(opened: &Opened, inbox: &Draft<Inbox>) -> Html {
    let row = |(place, offered): (usize, &Offered)| {
        let want = on(inbox, move |opened, is_wanted| {
            opened.campaigns.get_mut(place).into_iter().for_each(|offered| offered.is_wanted = is_wanted);
        });
        let pour = on(inbox, move |opened, ()| opened.pour_in(place, &store::table()));
        let pour = Button::emitting(t!("into-open-campaign", name = campaigns::name(&campaign::current())), pour);
        let parcel = &offered.parcel;
        html! {
            <li class="card arrival">
                {check(campaigns::name_for(offered), offered.is_wanted, want)}
                {offered.is_wanted.then(|| html! { <span class="tag done">{t!("arrival-new")}</span> })}
                <small>{contents(offered)}</small>
                <small>{t!("campaign-holds", fights = parcel.world.fights().count(), log = parcel.log.len())}</small>
                {(parcel.unreadable > 0).then(|| html! { <small class="problem">{t!("rows-unreadable", count = parcel.unreadable)}</small> })}
                {offered.is_here.then(|| html! { <small>{t!("campaign-is-here")}</small> })}
                {opened.import.is_none().then(|| html! { <div>{pour.once().html()}</div> })}
            </li>
        }
    };
    let Some(first) = opened.campaigns.first() else { return Html::default() };
    html! {
        <>
            if opened.import.is_none() {
                <p><b>{t!("holds-everything")}</b>{" "}<small>{intl::clock(first.parcel.time, true)}</small></p>
            }
            <h2>{t!("as-own-campaigns")}</h2>
            <ul class="stack">{for opened.campaigns.iter().enumerate().map(row)}</ul>
            if opened.import.is_some() {
                <h2>{t!("into-open-campaign", name = campaigns::name(&campaign::current()))}</h2>
            }
        </>
    }
}

/// For a backup that would go into the open campaign.
pub fn apart_button(opened: &Opened, inbox: &Draft<Inbox>) -> Option<Html> {
    let set_apart = on(inbox, |opened, ()| opened.set_apart(campaign::identity(&campaign::current()).as_ref()));
    let is_backup = opened.import.as_ref()?.parcel.scope == Scope::Everything;
    is_backup.then(|| Button::emitting(t!("as-own-campaign"), set_apart).once().html())
}
