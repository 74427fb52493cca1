//! The row in which a live table's master or seat is saved.

use super::journal::Around;
use super::{VERSION, Version, migrate_world, number_rounds, shapes};
use crate::{ReadError, json};
use gambeson_rules::Id;
use gambeson_rules::play::{Action, Event, Record, World};
use serde::Deserialize;
use serde_json::Value;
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
    Ok(json::write(&row).into())
}

fn migrate_seat(seat: &mut Value) -> Result<(), ReadError> {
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
