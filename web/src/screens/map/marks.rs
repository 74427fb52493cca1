//! What is drawn over the ground: figures, the cells in reach, paths, lines of sight and strokes.

use super::camera::drawn;
use super::desk::{Focus, Scene};
use super::ground::{cell, line, path};
use super::people::{Person, Token};
use super::play::Journey;
use crate::i18n;
use crate::i18n::Worded;
use crate::state::{OpenFight, live};
use gambeson_rules::maps::{Hex, Origin, Point, Spot};
use gambeson_rules::play::World;
use gambeson_rules::{Combatant, Id};
use yew::prelude::*;

fn at(point: Point, class: &'static str, inside: Html) -> Html {
    let [x, y] = drawn(point);
    html! { <g {class} transform={format!("translate({x} {y})")}>{inside}</g> }
}

fn label(point: Point, text: String) -> Html {
    at(point, "label", html! { <text dy="-.9em">{text}</text> })
}

fn cells(class: &'static str, cells: impl IntoIterator<Item = Hex>) -> Html {
    path(class, cells.into_iter().map(cell).collect())
}

#[derive(Properties, PartialEq)]
struct ReachProps {
    world: World,
    open: OpenFight,
    who: Option<Id>,
}

/// A component, so that a tap which changes nothing does not search for the cells again.
#[component]
fn Reach(ReachProps { world, open, who }: &ReachProps) -> Html {
    let reach = world.board(&open.fight).zip(who.as_ref()).map(|(board, who)| board.reach(who)).unwrap_or_default();
    cells("reach", reach.into_iter().map(|(cell, _)| cell))
}

fn tokens(scene: &Scene, people: &[Person]) -> Html {
    let token = |(one, person): (&Combatant, &Person)| {
        let spot = one.spot.as_deref().cloned();
        let (at, layer) =
            (spot.as_ref().map(|spot| spot.at).or(one.last_seen)?, spot.as_ref().and_then(Spot::carrier).is_some());
        Some((layer, html! { <Token key={one.id.as_str()} person={person.clone()} {at} {spot} /> }))
    };
    let (carried, others): (Vec<_>, Vec<_>) =
        scene.open.fight.combatants.iter().zip(people).filter_map(token).partition(|(is_carried, _)| *is_carried);
    let sword = html! { <path d="M26-26-14 14M-26 2l24 24M-14 14l-13 13" /> };
    html! {
        <>
            <g>{for scene.board.field.dropped.iter().map(|one| at(one.at.centre(), "dropped", sword.clone()))}</g>
            <g>{for others.into_iter().chain(carried).map(|(_, token)| token)}</g>
        </>
    }
}

/// What lies under the figures, and what over them.
fn sight_line(scene: &Scene, actor: &Id, target: &Id) -> Option<[Html; 2]> {
    let one = scene.open.fight.combatant(target)?;
    let ends =
        [scene.open.fight.spot(actor)?.at, one.spot.as_ref().map(|spot| spot.at).or(one.last_seen)?].map(Hex::centre);
    let said = scene.board.sighting(Origin::Person(actor), target).map(|sighting| {
        let text = format!(
            "{} · {}",
            i18n::maps::yards(sighting.distance),
            i18n::maps::hidden(&sighting, target, scene.world)
        );
        let above = if sighting.distance < 4 { ends[0].y.min(ends[1].y) - 40 } else { ends[0].y.midpoint(ends[1].y) };
        label(Point::new(ends[0].x.midpoint(ends[1].x), above), text)
    });
    Some([path("sight", line(&ends)), html! { <>{at(ends[1], "aimed", html! { <circle r="66" /> })}{said}</> }])
}

fn way(scene: &Scene, to: Hex, journey: Option<&Journey>) -> [Html; 2] {
    let from = scene.actor().and_then(|actor| scene.open.fight.spot(actor)).map(|spot| spot.at);
    let steps = match journey {
        Some(Journey::Walk(path) | Journey::Overruled(path, _)) => {
            from.iter().chain(&path.cells).map(|cell| cell.centre()).collect()
        }
        _ => Vec::new(),
    };
    [path("way", line(&steps)), cells("goal", [to])]
}

fn in_play(scene: &Scene, journey: Option<&Journey>) -> [Html; 2] {
    let nothing = || [Html::default(), Html::default()];
    let under = |html| [html, Html::default()];
    match &scene.desk.focus {
        Focus::Nothing => nothing(),
        Focus::Cell(to) => way(scene, *to, journey),
        Focus::Door(id) => {
            under(path("selected", scene.board.ground.map.wall(*id).map(|door| line(&door.line)).unwrap_or_default()))
        }
        Focus::Person(target) => {
            scene.actor().and_then(|actor| sight_line(scene, actor, target)).unwrap_or_else(nothing)
        }
        Focus::Area { centre, radius } => {
            under(cells("area", (0..=*radius).flat_map(|distance| centre.ring(distance))))
        }
        Focus::Placing(_) => under(path("way", line(&scene.desk.stroke))),
    }
}

pub fn marks(scene: &Scene, people: &[Person], journey: Option<&Journey>) -> Html {
    let is_drawing = scene.desk.brush.is_some();
    let acting = scene.actor().filter(|actor| !is_drawing && scene.open.fight.turn.as_ref() == Some(actor));

    let [under, over] =
        if is_drawing { [Html::default(), super::tools::sketch(scene)] } else { in_play(scene, journey) };
    let chosen = scene.desk.chosen.as_ref().and_then(|who| scene.open.fight.spot(who)).filter(|_| !is_drawing);
    let pointing = live::now().pointing.clone().map(|it| {
        let by = it.by.map_or_else(|| t!("game-master-points"), |name| name.worded());
        html! { <>{at(it.at.centre(), "pointed", html! { <circle r="60" /> })}{label(it.at.centre() - Point::new(0, 60), by)}</> }
    });
    html! {
        <>
            <g><Reach world={scene.world.clone()} open={scene.open.clone()} who={acting.cloned()} /></g>
            <g>{under}{cells("goal", chosen.map(|spot| spot.at))}</g>
            {tokens(scene, people)}
            <g>{over}</g>
            <g>{cells("cursor", scene.desk.cursor)}{pointing}</g>
        </>
    }
}
