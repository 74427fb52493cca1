//! The controls of drawing: the tools, and what they draw with.

use super::desk::Scene;
use super::panel::panel;
use super::tools::{Brush, Tool};
use crate::i18n;
use crate::i18n::Worded;
use crate::state::dialog;
use crate::ui::{Button, Icon, NumberInput, check, segments, select, use_draft};
use gambeson_rules::CoverKind;
use gambeson_rules::maps::{MapEdit, Terrain, height};
use yew::prelude::*;

/// Each with its name, its line of help and its drawing.
const TOOLS: [(Tool, &str, &str, Icon); 10] = [
    (
        Tool::Pan,
        "tool-pan",
        "tool-pan-hint",
        Icon::of("M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3m12-6 3 3-3 3"),
    ),
    (Tool::Select, "tool-select", "tool-select-hint", Icon::of("m6 3 13 9-6 1.5L9.5 20z")),
    (Tool::Wall, "tool-wall", "tool-line-hint", Icon::COVER),
    (Tool::Room, "tool-room", "tool-line-hint", Icon::of("M10 20H4V4h16v16h-5")),
    (Tool::Door, "tool-door", "tool-door-hint", Icon::of("M6 21V3h12v18M3 21h18m-6.5-9v.5")),
    (Tool::Thing, "tool-thing", "tool-cells-hint", Icon::of("m3 19 3-9 6-5 7 4 2 10zm9-14-1 7 4 7")),
    (Tool::Tree, "tool-tree", "tool-cells-hint", Icon::of("M12 21v-9m-4 4a4 4 0 01-1-8 5 5 0 0110 0 4 4 0 01-1 8z")),
    (Tool::Ground, "tool-ground", "tool-cells-hint", Icon::of("M3 8q3-3 6 0t6 0 6 0M3 16q3-3 6 0t6 0 6 0")),
    (Tool::Erase, "tool-erase", "tool-erase-hint", Icon::REMOVE),
    (Tool::Scale, "tool-scale", "tool-scale-hint", Icon::of("M3 8v8m18-8v8M3 12h18")),
];

impl Scene<'_> {
    pub fn take_up(&self, tool: Option<Tool>) {
        let brush = tool.map(|tool| Brush::new(tool, false, self.world.rules()));
        self.change(|desk| {
            (desk.brush, desk.focus) = (brush, Default::default());
            desk.stroke.clear();
            desk.selection.clear();
        });
    }

    fn on_brush<V: 'static>(&self, change: impl Fn(&mut Brush, V) + 'static) -> Callback<V> {
        self.draft.on(move |desk, value| {
            desk.brush.as_mut().into_iter().zip([value]).for_each(|(brush, value)| change(brush, value))
        })
    }

    fn on_selection<V: 'static>(&self, edit: fn(Vec<u32>, V) -> MapEdit) -> Callback<V> {
        let draft = self.draft.clone();
        Callback::from(move |value| _ = Scene::with(&draft, |scene| scene.draw(vec![edit(scene.selected(), value)])))
    }
}

pub fn tools(scene: &Scene, brush: &Brush) -> Html {
    let is_of_use = |tool: Tool| tool != Tool::Scale || scene.board.ground.map.backdrop().is_some();
    let buttons = TOOLS.into_iter().filter(|(tool, ..)| is_of_use(*tool)).map(|(tool, name, _, icon)| {
        Button::new(t!(name), scene.tap(move |scene| scene.take_up(Some(tool))))
            .icon(icon)
            .class("stacked")
            .pressed(brush.tool == tool)
            .html()
    });
    html! { <div class="tools" role="group" aria-label={t!("draw")}>{for buttons}</div> }
}

/// `chosen` is `None` where those that are selected differ.
fn kinds(scene: &Scene, chosen: Option<&CoverKind>, choose: Callback<CoverKind>) -> Html {
    let mut kinds: Vec<Option<CoverKind>> = scene.world.rules().covers.iter().cloned().map(Some).collect();
    let chosen = chosen.cloned();
    if !kinds.contains(&chosen) {
        kinds.insert(0, chosen.clone());
    }
    let name = |kind: &Option<CoverKind>| {
        kind.as_ref().map_or_else(|| t!("several-kinds"), |kind| format!("{} {}", kind.name.worded(), kind.value))
    };
    let (names, place) = (kinds.iter().map(name).collect(), kinds.iter().take_while(|kind| **kind != chosen).count());
    select(
        t!("made-of"),
        names,
        place,
        Callback::from(move |place: usize| {
            kinds.get(place).cloned().flatten().into_iter().for_each(|kind| choose.emit(kind))
        }),
    )
}

#[derive(Properties, PartialEq)]
struct HeightProps {
    height: Option<u32>,
    choose: Callback<u32>,
}

#[component]
fn OtherHeight(HeightProps { height, choose }: &HeightProps) -> Html {
    let draft = use_draft(|| NumberInput::new(*height));
    let choose = choose.clone();
    let field = draft.number(t!("height-in-tenths"), |input| input).hint(Some(t!("height-hint"))).first(true);
    draft
        .dialog(t!("height"), field.html())
        .submit(t!("done"), draft.answer(NumberInput::value, move |height| choose.emit(height)))
        .html()
}

fn heights(height: Option<u32>, choose: Callback<u32>) -> Html {
    let usual = [(height::LOW, "height-low"), (height::CHEST, "height-chest"), (height::FULL, "height-full")];
    let buttons = usual.map(|(own, name)| {
        Button::emitting(t!(name), choose.reform(move |()| own)).pressed(height == Some(own)).html()
    });
    let other = height.filter(|height| usual.iter().all(|(own, _)| own != height));
    let label =
        other.map_or_else(|| t!("height-other"), |height| t!("height-in-yards", yards = i18n::maps::tenths(height)));
    let ask = Button::new(label, dialog::opener(html! { <OtherHeight {height} {choose} /> })).pressed(other.is_some());
    html! { <div class="segments" role="group" aria-label={t!("height")}>{for buttons}{ask.html()}</div> }
}

fn selection(scene: &Scene) -> Option<Html> {
    let (map, ids) = (scene.board.ground.map, scene.selected());
    let make = |id: &u32| {
        map.wall(*id).map(|wall| (wall.kind, wall.height)).or(map.thing(*id).map(|thing| (thing.kind, thing.height)))
    };
    let (kind, height) = make(ids.first()?)?;
    let kind = ids.iter().filter_map(make).all(|(other, _)| other == kind).then(|| map.kind(kind));
    let height = ids.iter().filter_map(make).all(|(_, other)| other == height).then_some(height);
    let alike = scene.tap(|scene| scene.change(|desk| desk.selection = scene.board.ground.map.alike(&desk.selection)));
    Some(html! {
        <>
            <div class="line">
                <p role="status">{t!("count-selected", count = ids.len())}</p>
                {Button::new(t!("select-alike"), alike).html()}
                {Button::emitting(t!("erase-selected"), scene.on_selection(|ids, ()| MapEdit::Erase(ids))).only_icon(Icon::REMOVE).key("Delete").html()}
            </div>
            {heights(height, scene.on_selection(|ids, height| MapEdit::Change { ids, kind: None, height: Some(height) }))}
            {kinds(scene, kind, scene.on_selection(|ids, kind| MapEdit::Change { ids, kind: Some(kind), height: None }))}
        </>
    })
}

pub fn options(scene: &Scene, brush: &Brush) -> Html {
    let tool = brush.tool;
    let rules = std::rc::Rc::clone(scene.world.rules());
    let narrow = scene.on_brush(move |brush, is_narrow| *brush = Brush::new(tool, is_narrow, &rules));
    let has_height = matches!(tool, Tool::Wall | Tool::Room | Tool::Thing | Tool::Tree);
    let inside = html! {
        <>
            <>{selection(scene)}</>
            if has_height {
                {heights(Some(brush.height), scene.on_brush(|brush, height| brush.height = height))}
            }
            if has_height || tool == Tool::Door {
                {kinds(scene, Some(&brush.kind), scene.on_brush(|brush, kind| brush.kind = kind))}
            }
            if matches!(tool, Tool::Thing | Tool::Tree) {
                {check(t!("is-narrow"), brush.is_narrow, narrow)}
            }
            if tool == Tool::Ground {
                {segments(t!("tool-ground"), &Terrain::ALL, Some(&brush.terrain), scene.on_brush(|brush, terrain| brush.terrain = terrain))}
            }
            {for TOOLS.iter().filter(|(other, ..)| *other == tool).map(|(_, _, hint, _)| html! { <small>{t!(hint)}</small> })}
        </>
    };
    let done = scene.tap(|scene| {
        scene.take_up(None);
        scene.offer_placing();
    });
    panel(
        inside,
        [
            Button::new(t!("map-menu"), scene.tap(super::menu::open)).icon(Icon::DOTS).class("stacked"),
            Button::new(t!("done"), done).primary(),
        ],
    )
}
