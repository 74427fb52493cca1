//! What is done to a map as a whole: choosing, keeping, sharing, renaming and removing it.

use super::desk::{Desk, Scene};
use super::tools::Tool;
use super::{file, ground};
use crate::editors::share;
use crate::i18n;
use crate::i18n::Worded;
use crate::platform::random;
use crate::state::store::use_world;
use crate::state::{OpenFight, dialog, store, toast, view};
use crate::ui::{Button, Dialog, Draft, Icon, NameInput, NumberInput, use_draft};
use gambeson_formats::Scope;
use gambeson_rules::maps::{Map, MapAction, MapEdit};
use gambeson_rules::play::{Action, Record, World};
use gambeson_rules::{Id, Name, catalogue, limits};
use std::rc::Rc;
use yew::prelude::*;

/// Gives the fight a copy of `map`. It is then drawn on with `tool`, or else peopled.
pub fn lay(draft: &Draft<Desk>, open: &OpenFight, map: Rc<Map>, tool: Option<Tool>) {
    dialog::close();
    if store::succeeded(open.on_map(MapAction::Use(Some((random::id(), map))))) {
        draft.change(|desk| *desk = Desk::default());
        Scene::with(draft, |scene| if tool.is_some() { scene.take_up(tool) } else { scene.offer_placing() });
    }
}

/// Every map that a fight can be given: a blank one, one from a file, those that are kept or in other fights, and ours.
pub fn choices(draft: &Draft<Desk>, open: &OpenFight, world: &World) -> Html {
    let laying = |map: &Rc<Map>, tool| {
        let (draft, open, map) = (draft.clone(), open.clone(), Rc::clone(map));
        move || lay(&draft, &open, Rc::clone(&map), tool)
    };
    let card = |map: &Rc<Map>, detail: String, kept: Option<&Id>| {
        let picture = map.backdrop().and_then(|backdrop| world.picture(&backdrop.picture)).cloned();
        let face = html! { <>{ground::thumbnail(map, picture)}<small>{detail}</small></> };
        let remove = kept.cloned().map(|id| {
            let label = t!("labelled", label = t!("remove"), what = map.name());
            Button::new(label, dialog::closing(move || _ = store::act_and_tell(Action::Remove(id.clone()))))
                .only_icon(Icon::REMOVE)
                .once()
                .html()
        });
        html! { <li>{Button::new(map.name().worded(), laying(map, None)).with(face).class("row").once().html()}{remove}</li> }
    };
    let kept = world.kept_maps().map(|(id, map)| card(map, t!("kept-map", size = i18n::maps::facts(map)), Some(id)));
    let others = world.fights().filter(|(id, _)| **id != open.id);
    let others =
        others.filter_map(|(_, fight)| Some(card(world.map(&fight.field.as_ref()?.map)?, fight.name.worded(), None)));
    let ours = catalogue::maps(world.rules()).into_iter().map(|map| (i18n::maps::facts(&map), Rc::new(map)));
    let blank = Rc::new(Map::new(Name::stock("map"), 24, 18));
    html! {
        <>
            <div class="pair">
                {Button::new(t!("blank-map"), laying(&blank, Some(Tool::Wall))).icon(Icon::EDIT).once().html()}
                {file::button(draft, open)}
            </div>
            <ul class="map-choices">{for kept.chain(others).chain(ours.map(|(facts, map)| card(&map, facts, None)))}</ul>
        </>
    }
}

/// As a kept map, which it is on the other side.
fn send(scene: &Scene) {
    let (id, map) = (scene.board.field.map.with_suffix("-sent"), scene.board.ground.map);
    let mut world = scene.world.clone();
    world.set(&id, Some(Record::Map(Rc::new(map.copy(map.name().clone(), true)))));
    share::send_from(&world, Scope::Map, &id, map.name().worded());
}

pub fn open(scene: &Scene) {
    let (open, map) = (scene.open, scene.board.ground.map);
    let action = |label, icon, task: fn(&Scene)| Button::new(t!(label), scene.tap(task)).icon(icon).html();
    let body = html! {
        <>
            {action("name-and-size", Icon::EDIT, |scene| dialog::open(html! { <Settings ..scene.open.clone() /> }))}
            {file::button(scene.draft, open)}
            if map.backdrop().is_some() {
                {action("remove-picture", Icon::CLOSE, |scene| dialog::closing(|| scene.draw(vec![MapEdit::Backdrop(None)]))())}
            }
            {action("keep-map", Icon::COPY, |scene| {
                dialog::close();
                store::succeeded(scene.open.on_map(MapAction::Keep(random::id())).inspect(|events| toast::tell(events)));
            })}
            {action("share", Icon::SHARE, send)}
            {action("another-map", Icon::MAP, |scene| {
                dialog::open(Dialog::new(t!("another-map"), choices(scene.draft, scene.open, scene.world)).html());
            })}
            {action("remove-map", Icon::REMOVE, |scene| {
                if store::succeeded(scene.open.on_map(MapAction::Use(None))) {
                    scene.draft.change(|desk| *desk = Desk::default());
                    view::show_list();
                }
            })}
        </>
    };
    dialog::open(Dialog::new(map.name().worded(), body).html());
}

#[derive(Clone)]
struct Form {
    name: NameInput,
    columns: NumberInput,
    rows: NumberInput,
}

#[component]
fn Settings(open: &OpenFight) -> Html {
    let world = use_world();
    let draft = use_draft(|| {
        let map = world.board(&open.fight).map(|board| board.ground.map);
        let side = |axis: usize| NumberInput::new(map.map(|map| map.size()[axis])).within(1..=limits::MAP_SIDE as i32);
        Form {
            name: NameInput::new(map.map_or(&Name::stock("map"), Map::name), "map"),
            columns: side(0),
            rows: side(1),
        }
    });
    let body = html! {
        <>
            {draft.get().name.field(draft.on(|form, text| form.name.text = text)).first(true).html()}
            <div class="columns">
                {draft.number(t!("map-columns"), |form| &mut form.columns).html()}
                {draft.number(t!("map-rows"), |form| &mut form.rows).html()}
            </div>
        </>
    };
    let open = open.clone();
    let save = draft.save(move |form| {
        let edits =
            vec![MapEdit::Rename(form.name.value()?), MapEdit::Resize([form.columns.value()?, form.rows.value()?])];
        Some(open.on_map(MapAction::Draw(edits)))
    });
    draft.dialog(t!("name-and-size"), body).submit(t!("save"), save).html()
}
