//! What an import would add, merge, replace and remove.

use super::{Choices, arrival, item};
use crate::editors::bodies::outdated_bodies;
use crate::i18n;
use crate::i18n::Worded;
use crate::platform::{campaign, intl};
use crate::state::{kept_dice, live};
use crate::ui::{check, gradually, problem, segments};
use gambeson_formats::import::{Fate, Plan};
use gambeson_formats::{Scope, rules_code};
use gambeson_rules::Id;
use gambeson_rules::play::{Record, Table, World};
use yew::prelude::*;

/// What a parcel holds besides those who have a card, each with its own tick.
fn the_rest(choices: &Choices, plan: &Plan) -> Html {
    let import = &choices.import;
    let parcel = &import.parcel;
    let brought = parcel.campaign.as_ref().map_or(&[][..], |campaign| &campaign.dice);
    let dice = kept_dice::lacking(&campaign::current(), brought);
    let dice_names = i18n::list(dice.iter().map(|named| format!("{} {}", named.name, named.dice.worded())));
    let attributes = i18n::list(plan.new_attributes.iter().map(|attribute| attribute.name.worded()));
    let take_catalogue = choices.on(|import, takes| import.takes_catalogue = takes);
    let take_log = choices.on(|import, takes| import.takes_log = takes);
    let take_dice = choices.on(|import, takes| import.takes_dice = takes);
    html! {
        <>
            if !attributes.is_empty() {
                <p class="card">{t!("brings-attributes", names = attributes)}</p>
            }
            if !plan.other_items.is_empty() {
                {check(t!("brings-catalogue", count = plan.other_items.len()), import.takes_catalogue, take_catalogue)}
            }
            if !parcel.log.is_empty() {
                {check(t!("brings-log", count = parcel.log.len()), import.takes_log, take_log)}
            }
            if !dice.is_empty() {
                {check(t!("brings-dice", names = dice_names), import.takes_dice, take_dice)}
            }
        </>
    }
}

fn removals(choices: &Choices, plan: &Plan, here: &World) -> Html {
    let import = &choices.import;
    let rest = plan.the_rest.iter().map(|(_, record)| record);
    let items = rest.clone().any(|record| matches!(record, Record::Item(_))).then(|| t!("catalogue"));
    // An extra is told with their fight.
    let named = rest.filter(|record| {
        record.name().is_some()
            && record.map().is_none_or(|map| map.is_kept())
            && record.sheet().is_none_or(|sheet| !sheet.extra)
    });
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
    let clashing: Vec<Id> =
        plan.arrivals.iter().filter(|one| one.clash().is_some()).map(|one| one.id.clone()).collect();
    let wanted = plan.arrivals.iter().filter(|one| !choices.import.declined.contains(&one.id));
    let mut ways = wanted.filter_map(|one| Some(one.clash()?.way));
    let first = ways.next();
    let chosen = choices.import.way.filter(|_| choices.import.ways.is_empty());
    let shared = chosen.or(first.filter(|first| ways.all(|way| way == *first)));
    let choose = choices.on(move |import, way| {
        // Where none is ticked, the choice can only be meant for all of them.
        if clashing.iter().all(|id| import.declined.contains(id)) {
            import.declined.retain(|id| !clashing.contains(id));
        }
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
        Scope::Map => "name-map",
        Scope::Item => "holds-item",
        Scope::Invitation => "holds-invitation",
    });
    let own_code = rules_code(here.rules());
    let other_rules = parcel.rules_code != own_code && parcel.world.record(&World::RULES.into()).is_none();
    let notes = [
        (parcel.log_left_out > 0).then(|| t!("log-left-out", count = parcel.log_left_out)),
        other_rules.then(|| t!("other-rules", theirs = parcel.rules_code, ours = own_code)),
        Some(t!("import-hint")),
    ];
    let replaces_rules =
        plan.arrivals.iter().any(|one| one.fate == Fate::Replaces && !choices.import.declined.contains(&one.id));
    let is_alone = plan.arrivals.iter().filter(|one| one.clash().is_some()).count() < 2;
    html! {
        <>
            <p><b>{holds}</b>{" "}<small>{intl::clock(parcel.time, true)}</small></p>
            {problem((parcel.unreadable > 0).then(|| t!("rows-unreadable", count = parcel.unreadable)))}
            {choices.import.is_older.then(|| html! { <p class="card">{t!("backup-is-older")}</p> })}
            if parcel.scope == Scope::Everything && live::now().open_table().is_some_and(|table| !table.seats.is_empty()) {
                <p class="card">{t!("players-sheets-stay")}</p>
            }
            {problem((replaces_rules && plan.has_later_rules).then(|| t!("rules-are-newer")))}
            {(!is_alone).then(|| for_all(choices, &plan))}
            {removals(choices, &plan, here)}
            {parcel.gear.as_ref().map(|gear| item::card(gear, choices, here))}
            <ul class="stack">{gradually(plan.arrivals.iter().map(|one| arrival::row(one, here, choices, is_alone)))}</ul>
            {the_rest(choices, &plan)}
            {bodies(choices, &plan)}
            {for notes.into_iter().flatten().map(|note| html! { <small>{note}</small> })}
        </>
    }
}
