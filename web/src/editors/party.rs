//! The saved party, and what is done for all of it at once.

use crate::i18n;
use crate::i18n::Worded;
use crate::platform::random;
use crate::state::store::use_world;
use crate::state::{Sheet, dialog, live, store, toast};
use crate::ui::{Button, Dialog, Icon, NumberInput, check, segments, use_draft};
use gambeson_rules::play::{Action, Edit, World};
use gambeson_rules::{Counter, Id, Name, limits};
use yew::prelude::*;

fn has_seat(who: &Id) -> bool {
    live::now().open_table().is_some_and(|table| table.seat_of(who).is_some())
}

/// Those who were chosen, and at a live table, every player's characters.
pub fn members(world: &World) -> Vec<Id> {
    let is_member = |sheet: &Sheet| sheet.character.in_party || has_seat(&sheet.who);
    Sheet::lasting(world).into_iter().filter(is_member).map(|sheet| sheet.who).collect()
}

/// `None` at a seat, where these are the game master's to do.
pub fn card(party: &[Id], world: &World) -> Option<Html> {
    let names = i18n::list(party.iter().filter_map(|id| Some(world.name(id).ok()?.worded())));
    let rest = Action::for_all(party, &Edit::FullRest);
    let rest = Button::new(t!("rest-all"), move || _ = store::act_and_tell(rest.clone())).icon(Icon::HEAL).once();
    let award =
        Button::new(t!("give-to-all"), dialog::opener(html! { <Award party={party.to_vec()} /> })).icon(Icon::ADD);
    let choose = Button::new(t!("choose-party"), dialog::opener(html! { <Choose /> })).icon(Icon::SHEET);
    let buttons = [choose, rest.enabled(!party.is_empty()), award.enabled(!party.is_empty())];
    live::now().playing.is_none().then(|| {
        html! {
            <section class="card stack" aria-label={t!("party")}>
                <h2>{t!("party")}</h2>
                <small>{if party.is_empty() { t!("party-hint") } else { names }}</small>
                <div class="options">{for buttons.map(|button| button.class("stacked").html())}</div>
            </section>
        }
    })
}

#[component]
fn Choose() -> Html {
    let row = |sheet: Sheet| {
        let is_in = sheet.character.in_party;
        let is_seated = has_seat(&sheet.who);
        Button::new(sheet.character.name.worded(), sheet.on(Edit::InParty(!is_in)))
            .pressed(is_in || is_seated)
            .enabled(!is_seated)
            .html()
    };
    let rows = Sheet::lasting(&use_world()).into_iter().map(row);
    let body = html! { <><small>{t!("party-hint")}</small><div class="kinds">{for rows}</div></> };
    Dialog::new(t!("party"), body).also(Button::new(t!("done"), dialog::close).primary()).html()
}

#[derive(Clone)]
struct Form {
    what: Name,
    amount: NumberInput,
    shared: bool,
}

#[derive(Properties, PartialEq)]
struct Props {
    party: Vec<Id>,
}

#[component]
fn Award(Props { party }: &Props) -> Html {
    let kinds = [Counter::EXPERIENCE, Counter::SILVER].map(Name::stock);
    let draft = use_draft(|| Form {
        what: kinds[0].clone(),
        amount: NumberInput::new(None).within(1..=limits::COUNT as i32),
        shared: false,
    });
    let form = draft.get();
    let body = html! {
        <>
            {segments(t!("give-to-all"), &kinds, Some(&form.what), draft.on(|form, what| form.what = what))}
            {draft.stepper(t!(if form.shared { "amount-in-all" } else { "amount-each" }), |form| &mut form.amount).first(true).html()}
            {check(t!("divide-it"), form.shared, draft.on(|form, shared| form.shared = shared))}
        </>
    };
    let party = party.clone();
    let give = draft.save(move |form| {
        let counter = Counter::new(random::id(), form.what.clone(), form.amount.value()?);
        let party = store::world().poorest_first(&party, &counter.name);
        Some(store::attempt(Action::award(&party, &counter, form.shared)).inspect(|events| toast::tell(events)))
    });
    draft.dialog(t!("give-to-all"), body).submit(t!("give"), give).html()
}
