//! The map without a pointer or without eyes: the keyboard's cursor, and who is where in words.

use super::camera::Touch;
use super::desk::{Focus, Scene};
use crate::i18n;
use crate::i18n::Worded;
use crate::platform::dom;
use crate::state::dialog;
use crate::ui::{Button, Dialog};
use gambeson_rules::maps::{Hex, MapEdit, Origin, Stance};
use gambeson_rules::{Combatant, Id};
use yew::prelude::*;

const DIRECTIONS: [&str; 6] =
    ["to-east", "to-south-east", "to-south-west", "to-west", "to-north-west", "to-north-east"];

fn cell_name(cell: Hex) -> String {
    t!("cell-name", column = cell.column() + 1, row = cell.r + 1)
}

/// Where they are, how far from `from`, and behind what.
fn whereabouts(scene: &Scene, one: &Combatant, from: Option<&Id>) -> String {
    let Some(spot) = &one.spot else {
        return one.last_seen.map_or_else(|| t!("not-on-map"), |cell| t!("last-seen-at", cell = cell_name(cell)));
    };
    let from = from
        .filter(|from| **from != one.id)
        .and_then(|from| Some((scene.open.fight.spot(from)?, scene.board.sighting(Origin::Person(from), &one.id)?)));
    let seen = from.map(|(own, sighting)| {
        let direction = t!(DIRECTIONS[own.at.facing_to(spot.at).number()]);
        format!(
            "{}, {direction} · {}",
            i18n::maps::bearing(&sighting),
            i18n::maps::shelters(&sighting, &one.id, scene.world)
        )
    });
    let stance = (spot.stance != Stance::Standing).then(|| spot.stance.lowered());
    let own = i18n::list(
        [cell_name(spot.at), t!("facing", direction = t!(DIRECTIONS[spot.facing.number()]))].into_iter().chain(stance),
    );
    seen.into_iter().chain([own]).collect::<Vec<_>>().join(" · ")
}

pub fn list_everyone(scene: &Scene) {
    let actor = scene.actor();
    let own = actor.and_then(|actor| scene.open.fight.spot(actor));
    let mut everyone: Vec<&Combatant> = scene.open.fight.combatants.iter().collect();
    everyone.sort_by_key(|one| one.spot.as_deref().zip(own).map_or(u32::MAX, |(spot, own)| spot.at.distance(own.at)));
    let row = |one: &Combatant| {
        let who = one.id.clone();
        let turn_to = dialog::closing(scene.tap(move |scene| {
            scene.change(|desk| desk.cursor = None);
            scene.turn_to(&who);
        }));
        Button::new(scene.world.name(&one.id).map(Worded::worded).unwrap_or_default(), turn_to)
            .row(whereabouts(scene, one, actor))
            .html()
    };
    let dropped = scene
        .board
        .field
        .dropped
        .iter()
        .map(|one| html! { <p>{t!("labelled", label = one.name, what = cell_name(one.at))}</p> });
    dialog::open(Dialog::new(t!("who-is-where"), everyone.into_iter().map(row).chain(dropped).collect()).html());
}

/// What is at the cursor.
pub fn cursor(scene: &Scene) -> Option<String> {
    let (cell, map) = (scene.desk.cursor?, scene.board.ground.map);
    let person = scene.person_at(cell).and_then(|who| Some(scene.world.name(who).ok()?.worded()));
    let walls = map.walls_at(cell.centre(), 70).into_iter().take(2).map(|wall| (wall.kind, wall.height));
    let obstacles = map.thing_at(cell).map(|thing| (thing.kind, thing.height)).into_iter().chain(walls);
    let obstacles = obstacles.map(|(kind, height)| {
        format!("{} {}", map.kind(kind).name.lowered(), t!("height-in-yards", yards = i18n::maps::tenths(height)))
    });
    Some(i18n::list(person.into_iter().chain([cell_name(cell), map.terrain(cell).lowered()]).chain(obstacles)))
}

/// Says whether it used the key.
pub fn key(scene: &Scene, name: &str, shift: bool) -> bool {
    let map = scene.board.ground.map;
    let start = || scene.actor().and_then(|actor| scene.open.fight.spot(actor)).map_or(Hex::default(), |spot| spot.at);
    let cursor = scene.desk.cursor.unwrap_or_else(start);
    let [right, down] = match name {
        "ArrowLeft" => [-1, 0],
        "ArrowRight" => [1, 0],
        "ArrowUp" => [0, -1],
        "ArrowDown" => [0, 1],
        "Enter" | " " => {
            let is_chosen = match &scene.desk.focus {
                Focus::Person(who) => scene.desk.cursor.is_none() || scene.person_at(cursor) == Some(who),
                Focus::Area { centre, .. } => *centre == cursor,
                _ => false,
            };
            if is_chosen {
                return dom::press("Enter") || dom::press("R");
            }
            scene.change(|desk| desk.cursor = Some(cursor));
            Scene::with(scene.draft, |now| now.touch(Touch::Tap(cursor.centre())));
            return true;
        }
        "Escape" => {
            scene.set_focus(Focus::Nothing);
            scene.change(|desk| (desk.selection, desk.chosen) = Default::default());
            return true;
        }
        _ => return false,
    };
    let next = Hex::at(cursor.column() + right, cursor.r + down);
    if shift && !scene.selected().is_empty() {
        scene.draw(vec![MapEdit::Shift { ids: scene.selected(), by: next - cursor }]);
    }
    scene.change(|desk| desk.cursor = Some(if map.contains(next) { next } else { cursor }));
    true
}
