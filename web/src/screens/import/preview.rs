//! What an import would add, merge, replace and remove.

use super::{Choices, arrival};
use crate::editors::bodies::outdated_bodies;
use crate::i18n;
use crate::i18n::Worded;
use crate::platform::{intl, random};
use crate::state::{Route, Sheet, store};
use crate::ui::{Button, check, problem, segments};
use gambeson_formats::import::{Fate, Plan};
use gambeson_formats::{Scope, rules_code};
use gambeson_rules::Id;
use gambeson_rules::play::{Action, Edit, Gear, Record, Table, World};
use yew::prelude::*;

fn take_item(gear: &Gear, taker: &Sheet) {
    let given = gear.handed_to(&taker.character.body, random::id());
    if store::act_and_tell(Action::Edit(taker.who.clone(), Edit::Put(given))) {
        // Back must not lead to the link again.
        Route::Sheet(Some(taker.who.clone())).replace();
    }
}

fn item(gear: &Gear, here: &World) -> Html {
    let takers = Sheet::lasting(here).into_iter().map(|sheet| {
        let gear = gear.clone();
        let name = sheet.character.name.worded();
        Button::new(name, move || take_item(&gear, &sheet)).once().html()
    });
    html! {
        <>
            <p class="card arrival"><b>{gear.name().worded()}</b><small>{i18n::gear_facts(gear, here.rules())}</small></p>
            <h3>{t!(if takers.len() > 0 { "who-takes-it" } else { "no-characters" })}</h3>
            <div class="kinds">{for takers}</div>
        </>
    }
}

fn removals(choices: &Choices, plan: &Plan, here: &World) -> Html {
    let import = &choices.import;
    let rest = plan.the_rest.iter().map(|(_, record)| record);
    let items = rest.clone().any(|record| matches!(record, Record::Item(_))).then(|| t!("catalogue"));
    // An extra is told with their fight.
    let named = rest.filter(|record| record.name().is_some() && record.sheet().is_none_or(|sheet| !sheet.extra));
    let names = i18n::list(named.map(arrival::name).chain(items));
    let remove = choices.on(|import, remove| import.remove_the_rest = remove);
    let listed = |ids: &[Id]| i18n::list(ids.iter().filter_map(|id| Some(here.item_of_record(id)?.name().worded())));
    let remove_own = choices.on(|import, remove| import.remove_own_items = remove);
    html! {
        <>
            if !names.is_empty() {
                {check(t!("remove-the-rest", names = names), import.remove_the_rest, remove)}
            }
            if !plan.withdrawn_items.is_empty() {
                <small>{t!("items-withdrawn", names = listed(&plan.withdrawn_items))}</small>
            }
            if !plan.own_items.is_empty() {
                {check(t!("remove-own-items", names = listed(&plan.own_items)), import.remove_own_items, remove_own)}
            }
        </>
    }
}

/// One way for all that clash.
fn for_all(choices: &Choices, plan: &Plan) -> Html {
    let mut ways = plan.arrivals.iter().filter_map(|one| Some(one.clash()?.way));
    let first = ways.next();
    let chosen = choices.import.way.filter(|_| choices.import.ways.is_empty());
    let shared = chosen.or(first.filter(|first| ways.all(|way| way == *first)));
    let choose = choices.on(|import, way| {
        import.way = Some(way);
        import.ways.clear();
    });
    html! {
        <div class="field">
            <span aria-hidden="true">{t!("already-here")}</span>
            {segments(t!("already-here"), &arrival::WAYS, shared.as_ref(), choose)}
        </div>
    }
}

fn bodies(choices: &Choices, plan: &Plan) -> Html {
    let choose = choices.on(|import, (id, replace): (Id, bool)| {
        _ = if replace { import.refitted.insert(id) } else { import.refitted.remove(&id) };
    });
    html! {
        if !plan.outdated_bodies.is_empty() {
            <section class="card stack">
                <h2>{t!("bodies-change")}</h2>
                {outdated_bodies::list(&plan.outdated_bodies, &choices.import.refitted, &choose)}
            </section>
        }
    }
}

pub fn preview(choices: &Choices, table: &Table) -> Html {
    let here = table.world();
    let parcel = &choices.import.parcel;
    let plan = choices.import.plan(table);
    let holds = t!(match parcel.scope {
        Scope::Everything => "holds-everything",
        Scope::Character => "holds-character",
        Scope::Fight => "holds-fight",
        Scope::Item => "holds-item",
        Scope::Invitation => "holds-invitation",
    });
    let own_code = rules_code(here.rules());
    let other_rules = parcel.rules_code != own_code && parcel.world.record(&World::RULES.into()).is_none();
    let items = parcel.world.records().filter(|(_, record)| matches!(record, Record::Item(_))).count();
    let notes = [
        (items > 0).then(|| t!("brings-catalogue", count = items)),
        (!parcel.log.is_empty()).then(|| t!("brings-log", count = parcel.log.len())),
        (parcel.log_left_out > 0).then(|| t!("log-left-out", count = parcel.log_left_out)),
        other_rules.then(|| t!("other-rules", theirs = parcel.rules_code, ours = own_code)),
        Some(t!("import-hint")),
    ];
    let replaces_rules = plan.arrivals.iter().any(|one| one.fate == Fate::Replaces);
    let is_alone = plan.arrivals.iter().filter(|one| one.clash().is_some()).count() < 2;
    html! {
        <>
            <p><b>{holds}</b>{" "}<small>{intl::clock(parcel.time, true)}</small></p>
            {problem((parcel.unreadable > 0).then(|| t!("rows-unreadable", count = parcel.unreadable)))}
            {problem((replaces_rules && plan.has_later_rules).then(|| t!("rules-are-newer")))}
            {(!is_alone).then(|| for_all(choices, &plan))}
            {removals(choices, &plan, here)}
            {parcel.gear.as_ref().map(|gear| item(gear, here))}
            <ul class="stack">{for plan.arrivals.iter().map(|one| arrival::row(one, here, choices, is_alone))}</ul>
            {bodies(choices, &plan)}
            {for notes.into_iter().flatten().map(|note| html! { <small>{note}</small> })}
        </>
    }
}
