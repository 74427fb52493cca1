//! What an import would add, replace and remove.

use super::arriving::{Arriving, changed_since, take_item};
use crate::platform::intl;
use crate::ui::{Button, check, problem, segments, toggle};
use crate::words::{self, Worded};
use crate::{characters, gear};
use gambeson_formats::{Scope, rules_code};
use gambeson_rules::Id;
use gambeson_rules::play::{Arrival, Gear, Record, World};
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
        Record::Character(one) => words::list(
            [words::hit_points(one, here.rules())]
                .into_iter()
                .chain(one.pieces.iter().map(|piece| piece.name.lowered())),
        ),
        Record::Fight(fight) => words::fight_facts(fight),
        Record::Rules(rules) => t!("rules-code", code = rules_code(rules)),
        _ => t!("templates"),
    }
}

/// What would be lost that the two descriptions do not show.
fn warning(new: &Record, own: &Record, own_is_newer: bool) -> Html {
    let mut differing = Vec::new();
    if let (Record::Character(new), Record::Character(own)) = (new, own) {
        let same = [
            (new.profile() == own.profile(), "attributes"),
            ((&new.pieces, &new.shields) == (&own.pieces, &own.shields), "name-armor"),
            (new.weapons == own.weapons, "weapons"),
            (new.effects == own.effects, "effects"),
            (new.notes == own.notes, "notes"),
        ];
        differing.extend(same.iter().filter(|(same, _)| !same).map(|(_, id)| t!(id).lowered()));
    }
    html! {
        <>
            {(!differing.is_empty()).then(|| html! { <small>{t!("differs-in", what = differing.join(", "))}</small> })}
            {own_is_newer.then(|| html! { <small class="problem">{t!("yours-is-newer")}</small> })}
        </>
    }
}

fn row(arriving: &Arriving, here: &World, copied: &World, id: &Id, record: &Record) -> Html {
    let arrival = if copied.record(id).is_some() { Arrival::Added } else { here.arrival(id, record) };
    let (mark, class) = match arrival {
        Arrival::Added => ("arrival-new", "tag done"),
        Arrival::Replaced => ("arrival-replaces", "tag"),
        _ => ("arrival-same", "tag same"),
    };
    let own = here.record(id).cloned().unwrap_or_else(|| Record::Rules(here.rules().clone()));
    let replaced = t!("in-place-of", what = words::list([name(&own), detail(&own, here)]));
    // Rules that arrive with it decide its pools.
    let rules_from =
        if arriving.parcel.world.record(&World::RULES.into()).is_some() { &arriving.parcel.world } else { here };
    let chosen = id.clone();
    let choose = Callback::from(move |_| Arriving::revise(|arriving| toggle(&mut arriving.declined, chosen.clone())));
    html! {
        <li class="card arrival">
            if matches!(arriving.parcel.scope, Scope::Invitation | Scope::Everything) {
                {check(name(record), !arriving.declined.contains(id), choose)}
            } else {
                <b>{name(record)}</b>
            }
            <span {class}>{t!(mark)}</span>
            <small>{detail(record, rules_from)}</small>
            {(arrival == Arrival::Replaced).then(|| html! {
                <><small>{replaced}</small>{warning(record, &own, changed_since(id, arriving.parcel.time))}</>
            })}
        </li>
    }
}

fn item(gear: &Gear, here: &World) -> Html {
    let takers = characters::sorted(here, false).into_iter().map(|sheet| {
        let (gear, name) = (gear.clone(), sheet.character.name.worded());
        Button::new(name, move || take_item(&gear, &sheet.who)).once().html()
    });
    html! {
        <>
            <p class="card arrival"><b>{gear.name().worded()}</b><small>{gear::facts(gear, here)}</small></p>
            <h3>{t!(if takers.len() > 0 { "who-takes-it" } else { "no-characters" })}</h3>
            <div class="kinds">{for takers}</div>
        </>
    }
}

fn choices(arriving: &Arriving, here: &World) -> Html {
    let rest = arriving.the_rest(here);
    let items = rest.iter().any(|(_, record)| matches!(record, Record::Item(_))).then(|| t!("catalogue"));
    let names =
        words::list(rest.iter().filter(|(_, record)| !has_no_row(record)).map(|(_, record)| name(record)).chain(items));
    let keep = Callback::from(|KeepBoth(both)| Arriving::revise(|arriving| arriving.keep_both = both));
    let remove = Callback::from(|remove| Arriving::revise(|arriving| arriving.remove_the_rest = remove));
    let options = [KeepBoth(false), KeepBoth(true)];
    html! {
        <>
            {arriving
                .clashes(here)
                .then(|| segments(t!("already-here"), &options, Some(&KeepBoth(arriving.keep_both)), keep))}
            {(!rest.is_empty()).then(|| check(t!("remove-the-rest", names = names), arriving.remove_the_rest, remove))}
        </>
    }
}

pub fn preview(arriving: &Arriving, here: &World) -> Html {
    let parcel = &arriving.parcel;
    let holds = t!(match parcel.scope {
        Scope::Everything => "holds-everything",
        Scope::Character => "holds-character",
        Scope::Fight => "holds-fight",
        Scope::Item => "holds-item",
        _ => "holds-invitation",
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
    let copied = arriving.copied(here);
    let records = parcel.world.records().filter(|(_, record)| !has_no_row(record));
    html! {
        <>
            <p><b>{holds}</b>{" "}<small>{intl::clock(parcel.time, true)}</small></p>
            {problem((parcel.unreadable > 0).then(|| t!("rows-unreadable", count = parcel.unreadable)))}
            {choices(arriving, here)}
            {parcel.gear.as_ref().map(|gear| item(gear, here))}
            <ul class="stack">{for records.map(|(id, record)| row(arriving, here, &copied, id, record))}</ul>
            {for notes.into_iter().flatten().map(|note| html! { <small>{note}</small> })}
        </>
    }
}
