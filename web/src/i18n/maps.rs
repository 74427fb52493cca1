//! The map, in words.

use super::{Worded, list, part_list};
use gambeson_formats::map_file::{MOST_PIXELS, MapFileError};
use gambeson_rules::maps::{Allowance, Map, MapEvent, MoveEvent, Sighting, Stance, Terrain, WayBarred};
use gambeson_rules::play::World;
use gambeson_rules::{Body, Cover, Hand, Hides, Id, limits};

impl Worded for Stance {
    fn worded(&self) -> String {
        t!(match self {
            Self::Standing => "stance-standing",
            Self::Crouching => "stance-crouching",
            Self::Prone => "stance-prone",
        })
    }
}

impl Worded for Terrain {
    fn worded(&self) -> String {
        t!(match self {
            Self::Grass => "terrain-grass",
            Self::Road => "terrain-road",
            Self::Floor => "terrain-floor",
            Self::Planks => "terrain-planks",
            Self::Rough => "terrain-rough",
            Self::Water => "terrain-water",
        })
    }
}

impl Worded for WayBarred {
    fn worded(&self) -> String {
        t!(match self {
            Self::Wall => "barred-by-wall",
            Self::ClosedDoor => "barred-by-door",
            Self::TooHigh => "barred-by-height",
            Self::Narrow => "barred-by-narrow",
            Self::Foe => "barred-by-foe",
            Self::Taken => "barred-by-someone",
            Self::Edge => "barred-by-edge",
        })
    }
}

impl Worded for Hand {
    fn worded(&self) -> String {
        t!(match self {
            Self::Left => "on-the-left",
            Self::Right => "on-the-right",
            Self::Neither => "in-the-middle",
        })
    }
}

impl Worded for MapEvent {
    fn worded(&self) -> String {
        match self {
            Self::Laid(map) => t!("labelled", label = t!("name-map"), what = map),
            Self::Removed(map) => t!("event-removed", who = map),
            Self::Drawn => t!("event-drawn"),
            Self::Kept(map) => t!("event-map-kept", map = map),
            Self::Door { is_open } => t!(if *is_open { "event-door-open" } else { "event-door-closed" }),
        }
    }
}

impl Worded for MoveEvent {
    fn worded(&self) -> String {
        match self {
            Self::Put => t!("event-put"),
            Self::TakenOff => t!("event-taken-off"),
            Self::Walked { yards: count, is_stopped } => {
                t!(if *is_stopped { "event-stopped" } else { "event-walked" }, yards = yards(*count))
            }
            Self::Turned => t!("event-turned"),
            Self::Took(stance) => stance.lowered(),
            Self::Door { is_open } => t!(if *is_open { "event-opens" } else { "event-closes" }),
            Self::PickedUp(weapon) => t!("event-picks-up", weapon = weapon),
            Self::Mounted => t!("event-mounts"),
            Self::Dismounted => t!("event-dismounts"),
        }
    }
}

pub fn yards(count: u32) -> String {
    t!("count-of-yards", count = count)
}

/// "4.3".
pub fn tenths(tenths: u32) -> String {
    t!("with-tenths", whole = tenths / 10, tenths = tenths % 10)
}

/// So much of what this allowance counts.
pub fn cost(allowance: Allowance, count: u32) -> String {
    if let Allowance::ActionPoints(_) = allowance { t!("count-of-points", count = count) } else { yards(count) }
}

pub fn facts(map: &Map) -> String {
    let [columns, rows] = map.size();
    format!("{columns} × {rows}")
}

/// "8 yards, from behind".
pub fn bearing(sighting: &Sighting) -> String {
    let notes = [(sighting.from_behind, "from-behind"), (!sighting.is_seen, "not-in-sight")];
    list(
        [yards(sighting.distance)]
            .into_iter()
            .chain(notes.into_iter().filter(|(holds, _)| *holds).map(|(_, id)| t!(id))),
    )
}

/// "waist down", where those are just the parts.
fn parts(body: &Body, parts: &[Id]) -> String {
    let is_just = |hides: &Hides| body.parts.iter().all(|part| hides.includes(part) == parts.contains(&part.id));
    [Hides::WholeBody, Hides::WaistDown, Hides::AllButHead]
        .into_iter()
        .find(is_just)
        .map_or_else(|| part_list(body, parts), |hides| hides.lowered())
}

/// Their own, such as someone whom they hold, and then the map's.
fn covers<'a>(sighting: &'a Sighting, who: &Id, world: &'a World) -> impl Iterator<Item = &'a Cover> + Clone + use<'a> {
    let own = world.looks(who).into_iter().flat_map(|sheet| &sheet.covers);
    own.chain(sighting.shelters.iter().map(|shelter| &shelter.cover))
}

/// "behind cover: waist down".
pub fn hidden(sighting: &Sighting, who: &Id, world: &World) -> String {
    let (body, covers) = (world.body_of(Some(who)), covers(sighting, who, world));
    let hidden = body.parts.iter().filter(|part| covers.clone().any(|cover| cover.hides.includes(part)));
    match &hidden.map(|part| part.id.clone()).collect::<Vec<_>>()[..] {
        [] => t!("no-cover").lowered(),
        some => t!("parts-hidden", parts = parts(&body, some)),
    }
}

/// "Stone wall 30: waist down", for each layer that hides them. Like walls that hide different parts are one.
pub fn shelters(sighting: &Sighting, who: &Id, world: &World) -> String {
    let body = &world.body_of(Some(who));
    let mut kinds: Vec<(String, Vec<Id>)> = Vec::new();
    for cover in covers(sighting, who, world) {
        let name = format!("{} {}", cover.name.worded(), cover.value);
        let name = if cover.held.is_some() { t!("in-the-way", who = cover.name) } else { name };
        let hidden: Vec<Id> =
            body.parts.iter().filter(|part| cover.hides.includes(part)).map(|part| part.id.clone()).collect();
        match kinds.iter_mut().find(|(other, all)| *other == name && !hidden.iter().any(|part| all.contains(part))) {
            Some((_, all)) => all.extend(hidden),
            None => kinds.push((name, hidden)),
        }
    }
    let lines: Vec<String> =
        kinds.iter().map(|(name, hidden)| t!("labelled", label = name, what = parts(body, hidden))).collect();
    if lines.is_empty() { t!("no-cover") } else { lines.join(" · ") }
}

pub fn file_error(error: &MapFileError) -> String {
    match error {
        MapFileError::Unreadable(error) => super::read_error(error),
        MapFileError::NoMap => t!("map-file-foreign"),
        MapFileError::NoPicture => t!("map-file-no-picture"),
        MapFileError::BadPicture => t!("map-file-bad-picture"),
        MapFileError::TooManyPixels => t!("map-file-pixels", limit = (MOST_PIXELS / 1_000_000) as u32),
        MapFileError::TooManyWalls => t!("map-file-walls", limit = limits::WALLS),
        MapFileError::TooManyCells { columns, rows } => {
            t!("map-file-cells", columns = *columns, rows = *rows, limit = limits::MAP_SIDE)
        }
    }
}
