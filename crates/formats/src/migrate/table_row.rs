//! The row in which a live table's master or seat is saved.

use super::journal::Around;
use super::{VERSION, Version, migrate_world, number_rounds, shapes};
use crate::{ReadError, json};
use gambeson_rules::Id;
use gambeson_rules::play::{Action, Event, Record, World};
use serde::Deserialize;
use serde_json::{Value, json};
use std::borrow::Cow;
use std::collections::BTreeMap;

#[derive(Deserialize)]
struct Versioned {
    version: Value,
}

/// The row in the current format.
pub fn table_row(text: &str) -> Result<Cow<'_, str>, ReadError> {
    if !Version::of(&json::read_within::<Versioned>(text, usize::MAX)?.version)?.is_old() {
        return Ok(text.into());
    }
    let mut row = json::tree_within(text, usize::MAX)?;
    shapes::rewrite(&mut row);
    row["version"] = VERSION.into();
    if let Some(seat) = row.get_mut("state").filter(|state| state.get("view").is_some_and(Value::is_object)) {
        migrate_seat(seat)?;
    }
    row.pointer_mut("/state/chairs").and_then(Value::as_array_mut).into_iter().flatten().for_each(migrate_seat_record);
    Ok(json::write(&row).into())
}

/// The master knew only that a character had been harmed since some view, and their damage as a whole.
fn migrate_seat_record(record: &mut Value) {
    let harmed = record["harm"].as_object().into_iter().flatten().filter(|(_, harmed)| harmed["since_view"] != 0);
    let blow = |(who, harmed): (&String, &Value)| {
        let damage = &harmed["damage"];
        let others = Value::from_iter(damage.pointer("/lost/0/points").map(|points| ("critical", points.clone())));
        let harm = json!({"wounds": damage["wounds"], "bruises": damage["bruises"], "others": others});
        json!({"view": harmed["since_view"], "entry": 0, "who": who, "harm": harm, "blow": null})
    };
    let harms: Value = harmed.map(blow).collect();
    if let Some(record) = record.as_object_mut() {
        record.insert("harms".to_owned(), harms);
    }
}

/// A seat brought one character.
fn migrate_what_is_brought(seat: &mut Value) {
    let listed = |one: &Value| Value::from_iter(Some(one.clone()).filter(|one| !one.is_null()));
    let first = seat.pointer("/outbox/0/ask/bring/0/id").filter(|_| !seat["home"].is_null());
    seat["homes"] = first.map(|id| json!([id, seat["home"]])).into_iter().collect();
    seat.pointer_mut("/caller/returns_as").into_iter().for_each(|id| *id = listed(id));
    let requests = seat.get_mut("outbox").and_then(Value::as_array_mut).into_iter().flatten();
    for brought in requests.filter_map(|request| request.pointer_mut("/ask/bring")?.as_array_mut()).flatten() {
        brought.get_mut("confirmed").into_iter().for_each(|with_time| *with_time = with_time[0].clone());
    }
}

fn migrate_seat(seat: &mut Value) -> Result<(), ReadError> {
    migrate_what_is_brought(seat);
    let records: BTreeMap<Id, Record> = json::read_tree(&seat["view"]["records"])?;
    let mut world = migrate_world(&World::from_iter(records));
    seat["view"]["records"] = json::as_tree(&BTreeMap::from_iter(world.records()));

    let log = seat["view"]["log"].as_array_mut().map(Vec::as_mut_slice).unwrap_or_default();
    let events = log.iter().map(|told| json::read_tree(&told["events"])).collect::<Result<Vec<Vec<Event>>, _>>()?;
    let mut rounds = vec![None; log.len()];
    number_rounds(events.iter().map(Vec::as_slice).zip(&mut rounds));
    for (told, round) in log.iter_mut().zip(rounds) {
        told["round"] = json::as_tree(&round);
    }

    // What waits is yet to be played, so it takes today's rules, and only its events need their ids.
    for list in ["held", "outbox"] {
        let requests = seat.get_mut(list).and_then(Value::as_array_mut).into_iter().flatten();
        for attempt in requests.filter_map(|request| request.pointer_mut("/ask/do")) {
            let action: Action = json::read_tree(&attempt["action"])?;
            let mut events: Vec<Event> = json::read_tree(&attempt["events"])?;
            let shown: Option<Id> = json::read_tree(&attempt["shown"])?;
            let after =
                world.apply_in(shown.as_ref(), &action).map_or_else(|_| world.clone(), |change| world.after(&change));
            let around = Around { before: std::mem::replace(&mut world, after.clone()), after };
            around.identify(Some(&action), &mut events, shown.as_ref());
            attempt["events"] = json::as_tree(&events);
        }
    }
    Ok(())
}
