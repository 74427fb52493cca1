//! The map's own drawing. All of one look is one path, so that thousands of walls are a few elements.

use super::camera::drawn;
use gambeson_rules::Name;
use gambeson_rules::maps::{Hex, Map, MapState, Picture, Point, Shape, Terrain, Thing, Wall, height};
use std::rc::Rc;
use yew::prelude::*;

pub fn cell(cell: Hex) -> String {
    let [x, y] = drawn(cell.centre());
    format!("M{x} {y}m0-69.3 60 34.6v69.4l-60 34.6-60-34.6v-69.4z")
}

pub fn line(points: &[Point]) -> String {
    points
        .iter()
        .enumerate()
        .map(|(place, point)| (if place == 0 { 'M' } else { 'L' }, drawn(*point)))
        .map(|(sign, [x, y])| format!("{sign}{x} {y}"))
        .collect()
}

fn disc([x, y]: [f64; 2], radius: f64) -> String {
    format!(
        "M{} {y}a{radius} {radius} 0 1 0 {across} 0a{radius} {radius} 0 1 0 -{across} 0",
        x - radius,
        across = 2.0 * radius
    )
}

pub fn path(class: &'static str, outline: String) -> Html {
    if outline.is_empty() {
        Html::default()
    } else {
        html! { <path {class} d={outline} /> }
    }
}

/// Top left, and bottom right.
pub fn corners(map: &Map) -> [Point; 2] {
    let [columns, rows] = map.size().map(|count| count as i32);
    [Point::new(-70, -90), Point::new(120 * columns + 10, 120 * rows - 30)]
}

/// The textures, once for the page.
pub fn patterns() -> Html {
    let pattern = |id: &'static str, [width, height]: [&'static str; 2], class: &'static str, outline: &'static str| {
        html! { <pattern {id} {width} {height} patternUnits="userSpaceOnUse"><path {class} d={outline} /></pattern> }
    };
    html! {
        <svg class="patterns" aria-hidden="true">
            {pattern("hexes", ["120", "207.846"], "hexes", "M60 0v34.6L0 69.3v69.3l60 34.6v34.7M60 34.6l60 34.7v69.3l-60 34.6")}
            {pattern("tufts", ["430", "370"], "tufts", "M40 60l-7-17m7 17 3-20m-3 20 13-13M300 120l-7-17m7 17 3-20m-3 20 13-13M150 290l-7-17m7 17 3-20m-3 20 13-13M380 320l-5-13m5 13 8-14")}
            {pattern("ripples", ["190", "150"], "ripples", "M15 35q13-12 26 0t26 0M110 110q13-12 26 0t26 0")}
            {pattern("stones", ["110", "96"], "stones", "M15 30l9-9 12 7M65 70l10-10 13 9M75 20h4M30 75h4")}
            {pattern("boards", ["34", "60"], "seams", "M17 0v60")}
            {pattern("flags", ["160", "104"], "seams", "M0 26h160M0 78h160M40 26v52M120 78v26M120 0v26")}
        </svg>
    }
}

fn terrain(map: &Map) -> Html {
    let looks = [
        (Terrain::Road, "soil road", None),
        (Terrain::Rough, "soil rough", Some("url(#stones)")),
        (Terrain::Water, "soil water", Some("url(#ripples)")),
        (Terrain::Floor, "soil floor", Some("url(#flags)")),
        (Terrain::Planks, "soil planks", Some("url(#boards)")),
    ];
    let patch = |(terrain, class, texture): (Terrain, &'static str, Option<&'static str>)| {
        let outline: String = map.cells().filter(|at| map.terrain(*at) == terrain).map(cell).collect();
        let texture = texture.filter(|_| !outline.is_empty()).map(|fill| html! { <path {fill} d={outline.clone()} /> });
        html! { <>{path(class, outline)}{texture}</> }
    };
    looks.into_iter().map(patch).collect()
}

fn is_wooden(map: &Map, kind: u32) -> bool {
    matches!(&map.kind(kind).name, Name::Stock(id) if ["furniture", "plank", "log", "wooden", "tree", "office"].iter().any(|word| id.contains(word)))
}

fn things(map: &Map, state: &MapState) -> [Html; 2] {
    let all = |is_wanted: &dyn Fn(&Thing) -> bool, outline: &dyn Fn(&Thing) -> String| -> String {
        map.things().iter().filter(|thing| state.stands(thing.id) && is_wanted(thing)).map(outline).collect()
    };
    let centre = |thing: &Thing| drawn(thing.at.centre());
    let is_block = |thing: &Thing| thing.shape == Shape::Block;
    let is_tree = |thing: &Thing| matches!(thing.shape, Shape::Tree | Shape::SmallTree);
    let around = |thing: &Thing, [right, down]: [f64; 2], shape: &str| {
        format!("M{} {}{shape}", centre(thing)[0] + right, centre(thing)[1] + down)
    };
    let block = |thing: &Thing| around(thing, [0.0, -60.0], "l52 30v60l-52 30-52-30v-60z");
    let size = |thing: &Thing| if thing.shape == Shape::Tree { 1.0 } else { 0.55 };
    // Each crown is turned its own way.
    let crown = |thing: &Thing, reach: f64| {
        let ([x, y], reach) = (centre(thing), reach * size(thing));
        let edge = |lobe: u32| (f64::from(lobe) * std::f64::consts::TAU / 9.0 + f64::from(thing.id)).sin_cos();
        let lobes = (0..=9).map(|lobe| (lobe, edge(lobe))).map(|(lobe, (down, right))| {
            let to = format!("{:.0} {:.0}", x + reach * right, y + reach * down);
            if lobe == 0 { format!("M{to}") } else { format!("A{0:.0} {0:.0} 0 0 1 {to}", reach * 0.42) }
        });
        lobes.collect::<String>() + "z"
    };
    let blocks = html! {
        <>
            {path("shade", all(&is_block, &block))}
            {path("block", all(&|thing| is_block(thing) && !is_wooden(map, thing.kind), &block))}
            {path("block wooden", all(&|thing| is_block(thing) && is_wooden(map, thing.kind), &block))}
            {path("upper", all(&|thing| is_block(thing) && thing.height > height::LOW, &|thing| around(thing, [-4.0, -42.0], "l33 19v38l-33 19-33-19v-38z")))}
            {path("block", all(&|thing| thing.shape == Shape::Post, &|thing| disc(centre(thing), 20.0)))}
        </>
    };
    let trees = html! {
        <>
            {path("shade", all(&is_tree, &|thing| crown(thing, 88.0)))}
            {path("crown", all(&is_tree, &|thing| crown(thing, 88.0)))}
            {path("crown inner", all(&is_tree, &|thing| crown(thing, 52.0)))}
            {path("trunk", all(&is_tree, &|thing| disc(centre(thing), 22.0 * size(thing))))}
        </>
    };
    [blocks, trees]
}

fn walls(map: &Map, state: &MapState) -> Html {
    let all = |is_wanted: &dyn Fn(&Wall) -> bool| -> String {
        map.walls()
            .iter()
            .filter(|wall| state.stands(wall.id) && is_wanted(wall))
            .map(|wall| line(&wall.line))
            .collect()
    };
    let level = |wall: &Wall| {
        map.thing_at(
            Point::new(wall.line[0].x.midpoint(wall.line[1].x), wall.line[0].y.midpoint(wall.line[1].y)).cell(),
        )
        .map_or(0, |thing| thing.height)
    };
    let is_low =
        |wall: &Wall| !wall.is_door && (wall.height <= height::CHEST || wall.height - height::CHEST <= level(wall));
    let is_high = |wall: &Wall| !wall.is_door && !is_low(wall);
    let swung = |wall: &Wall| {
        let [[x, y], [to_x, to_y]] = wall.line.map(drawn);
        let (along, down) = (to_x - x, to_y - y);
        format!("M{x} {y}l{:.0} {:.0}", 0.35 * along - 0.85 * down, 0.85 * along + 0.35 * down)
    };
    let open = state.open.iter().filter_map(|id| map.wall(*id)).map(swung);
    let (low, doors) = (all(&is_low), all(&|wall| wall.is_door));
    html! {
        <>
            {path("masonry shade", all(&is_high))}
            {path("masonry low", low.clone())}
            {path("masonry coping", low)}
            {path("masonry", all(&|wall| is_high(wall) && !is_wooden(map, wall.kind)))}
            {path("masonry wooden", all(&|wall| is_high(wall) && is_wooden(map, wall.kind)))}
            {path("masonry door", doors.clone())}
            {path("masonry leaf", doors + &open.collect::<String>())}
        </>
    }
}

#[derive(Properties, PartialEq)]
struct PictureProps {
    picture: Rc<Picture>,
    corners: [Point; 2],
}

/// A component, so that drawing a wall does not copy the picture.
#[component]
fn Backdrop(PictureProps { picture, corners }: &PictureProps) -> Html {
    let [[x, y], [right, bottom]] = corners.map(drawn);
    let [x, y, width, height] = [x, y, right - x, bottom - y].map(|number| number.to_string());
    html! { <image {x} {y} {width} {height} preserveAspectRatio="none" href={picture.address()} /> }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub map: Rc<Map>,
    #[prop_or_default]
    pub state: MapState,
    #[prop_or_default]
    pub picture: Option<Rc<Picture>>,
}

#[component]
pub fn Ground(Props { map, state, picture }: &Props) -> Html {
    let [[x, y], [right, bottom]] = corners(map).map(drawn);
    let frame = format!("M{x} {y}H{right}V{bottom}H{x}z");
    let backdrop =
        picture.clone().zip(map.backdrop()).map(|(picture, it)| html! { <Backdrop {picture} corners={it.corners} /> });
    let [blocks, trees] = things(map, state);
    html! {
        <g class={classes!("ground", backdrop.is_some().then_some("pictured"))}>
            {backdrop.unwrap_or_else(|| html! { <><path class="grass" d={frame.clone()} /><path fill="url(#tufts)" d={frame.clone()} /></> })}
            <g class="terrain">{terrain(map)}</g>
            <path fill="url(#hexes)" d={frame} />
            <g class="obstacles">{blocks}{walls(map, state)}{trees}</g>
        </g>
    }
}

/// The whole of a map, small.
pub fn thumbnail(map: &Rc<Map>, picture: Option<Rc<Picture>>) -> Html {
    let [[x, y], [right, bottom]] = corners(map).map(drawn);
    html! {
        <svg class="thumbnail" viewBox={format!("{x} {y} {} {}", right - x, bottom - y)} aria-hidden="true">
            <Ground map={Rc::clone(map)} {picture} />
        </svg>
    }
}
