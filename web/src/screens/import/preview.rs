//! What an import would add, replace and remove.

use crate::i18n;
use crate::i18n::Worded;
use crate::platform::{intl, random};
use crate::state::{Route, Sheet, store};
use crate::ui::{Button, check, problem, segments, toggle};
use gambeson_formats::{Import, Scope, SheetPart, rules_code};
use gambeson_rules::Id;
use gambeson_rules::play::{Action, Arrival, Edit, Gear, Record, Table, World};
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
struct KeepBoth(bool);

impl Worded for KeepBoth {
    fn worded(&self) -> String {
        t!(if self.0 { "keep-both" } else { "replace" })
    }
}

fn name(record: &Record) -> String {
    record.name().map_or_else(|| t!("house-rules"), Worded::worded)
}

/// An extra is told with their fight, and the catalogue's items are only counted.
fn has_no_row(record: &Record) -> bool {
    matches!(record, Record::Character(character) if character.extra) || matches!(record, Record::Item(_))
}

fn detail(record: &Record, here: &World) -> String {
    match record {
        Record::Character(one) => i18n::list(
            [i18n::hit_points(one, here.rules())]
                .into_iter()
                .chain(one.pieces.iter().map(|piece| piece.name.lowered())),
        ),
        Record::Fight(fight) => i18n::fight_facts(fight),
        Record::Rules(rules) => t!("rules-code", code = rules_code(rules)),
        _ => t!("templates"),
    }
}

impl Worded for SheetPart {
    fn worded(&self) -> String {
        t!(match self {
            Self::Profile => "attributes",
            Self::Armor => "name-armor",
            Self::Weapons => "weapons",
            Self::Effects => "effects",
            Self::Notes => "notes",
            _ => "unknown",
        })
    }
}

/// What would be lost that the two descriptions do not show.
fn warning(import: &Import, table: &Table, id: &Id) -> Html {
    let differing = i18n::list(import.differences(id, table.world()).iter().map(Worded::lowered));
    html! {
        <>
            if !differing.is_empty() {
                <small>{t!("differs-in", what = differing)}</small>
            }
            if import.is_outdated(id, table) {
                <small class="problem">{t!("yours-is-newer")}</small>
            }
        </>
    }
}

/// A callback that makes `change` to the user's choices.
fn on<V: 'static>(
    import: &Import,
    revise: &Callback<Import>,
    change: impl Fn(&mut Import, V) + 'static,
) -> Callback<V> {
    let import = import.clone();
    revise.reform(move |value| {
        let mut import = import.clone();
        change(&mut import, value);
        import
    })
}

fn row(
    import: &Import,
    table: &Table,
    copied: &World,
    (id, record): (&Id, &Record),
    revise: &Callback<Import>,
) -> Html {
    let here = table.world();
    let arrival = if copied.record(id).is_some() { Arrival::Added } else { here.arrival(id, record) };
    let (mark, class) = match arrival {
        Arrival::Added => ("arrival-new", "tag done"),
        Arrival::Replaced => ("arrival-replaces", "tag"),
        _ => ("arrival-same", "tag same"),
    };
    let own = here.record(id).cloned().unwrap_or_else(|| Record::Rules(here.rules().clone()));
    let replaced = t!("in-place-of", what = i18n::list([name(&own), detail(&own, here)]));
    // Rules that arrive with it decide its pools.
    let rules_from =
        if import.parcel.world.record(&World::RULES.into()).is_some() { &import.parcel.world } else { here };
    let chosen = id.clone();
    let choose = on(import, revise, move |import, _| toggle(&mut import.declined, chosen.clone()));
    html! {
        <li class="card arrival">
            if matches!(import.parcel.scope, Scope::Invitation | Scope::Everything) {
                {check(name(record), !import.declined.contains(id), choose)}
            } else {
                <b>{name(record)}</b>
            }
            <span {class}>{t!(mark)}</span>
            <small>{detail(record, rules_from)}</small>
            {(arrival == Arrival::Replaced).then(|| html! {
                <><small>{replaced}</small>{warning(import, table, id)}</>
            })}
        </li>
    }
}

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

fn choices(import: &Import, here: &World, revise: &Callback<Import>) -> Html {
    let rest = import.the_rest(here);
    let items = rest.iter().any(|(_, record)| matches!(record, Record::Item(_))).then(|| t!("catalogue"));
    let names =
        i18n::list(rest.iter().filter(|(_, record)| !has_no_row(record)).map(|(_, record)| name(record)).chain(items));
    let keep = on(import, revise, |import, KeepBoth(both)| import.keep_both = both);
    let remove = on(import, revise, |import, remove| import.remove_the_rest = remove);
    let options = [KeepBoth(false), KeepBoth(true)];
    html! {
        <>
            {import
                .clashes(here)
                .then(|| segments(t!("already-here"), &options, Some(&KeepBoth(import.keep_both)), keep))}
            {(!rest.is_empty()).then(|| check(t!("remove-the-rest", names = names), import.remove_the_rest, remove))}
        </>
    }
}

pub fn preview(import: &Import, table: &Table, revise: &Callback<Import>) -> Html {
    let here = table.world();
    let parcel = &import.parcel;
    let holds = t!(match parcel.scope {
        Scope::Everything => "holds-everything",
        Scope::Character => "holds-character",
        Scope::Fight => "holds-fight",
        Scope::Item => "holds-item",
        Scope::Invitation => "holds-invitation",
        _ => "unknown",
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
    let copied = import.copied(here);
    let records = parcel.world.records().filter(|(_, record)| !has_no_row(record));
    html! {
        <>
            <p><b>{holds}</b>{" "}<small>{intl::clock(parcel.time, true)}</small></p>
            {problem((parcel.unreadable > 0).then(|| t!("rows-unreadable", count = parcel.unreadable)))}
            {choices(import, here, revise)}
            {parcel.gear.as_ref().map(|gear| item(gear, here))}
            <ul class="stack">{for records.map(|record| row(import, table, &copied, record, revise))}</ul>
            {for notes.into_iter().flatten().map(|note| html! { <small>{note}</small> })}
        </>
    }
}
