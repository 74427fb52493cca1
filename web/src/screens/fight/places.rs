//! A fight's places: naming them, and moving combatants there.

use crate::editors::several::{Several, Who};
use crate::i18n;
use crate::i18n::Worded;
use crate::platform::random;
use crate::state::live;
use crate::state::store::use_world;
use crate::state::{OpenFight, dialog, store};
use crate::ui::check;
use crate::ui::{Button, Dialog, Icon, NameInput, segments, select_or_none, use_draft};
use gambeson_rules::play::FightAction;
use gambeson_rules::{Cover, CoverKind, Hides, Id, Name, Place};
use yew::prelude::*;

pub fn open(open: &OpenFight) {
    dialog::open(html! { <Places ..open.clone() /> });
}

fn move_here(open: &OpenFight, place: &Place) {
    let world = store::world();
    let everyone: Vec<Who> =
        open.fight.combatants.iter().filter_map(|one| Who::of(&world, Some(&open.fight), one.id.clone())).collect();
    let open = open.clone();
    let to = place.id.clone();
    let done = move |movers: Vec<Id>| open.on(FightAction::Go(movers, Some(to.clone())))();
    dialog::open(html! { <Several title={place.name.worded()} {everyone} {done} /> });
}

#[component]
fn Places(opened: &OpenFight) -> Html {
    let world = use_world();
    let open = opened.in_world(&world);
    let row = |place: &Place| {
        let there = open.fight.those_at(&place.id).into_iter().filter_map(|id| Some(world.name(&id).ok()?.worded()));
        let cover = place.cover.as_ref().map(|cover| format!("{} {}", cover.name.worded(), cover.value));
        let facts: Vec<String> = cover.into_iter().chain([i18n::list(there)]).filter(|fact| !fact.is_empty()).collect();
        let edit = dialog::opener(html! { <Editor open={open.clone()} place={place.clone()} /> });
        let (moving, to) = (open.clone(), place.clone());
        let enter =
            Button::new(t!("labelled", label = t!("move-here"), what = place.name), move || move_here(&moving, &to));
        html! {
            <div class="line">
                {Button::new(place.name.worded(), edit).row(facts.join(" · ")).icon(Icon::EDIT).html()}
                {enter.face(t!("move-here").into()).icon(Icon::PLACE).class("stacked").html()}
            </div>
        }
    };
    let body = html! { <><small>{t!("places-hint")}</small>{for open.fight.places.iter().map(row)}</> };
    let add = Button::new(t!("add-place"), dialog::opener(html! { <Editor open={open.clone()} /> }));
    Dialog::new(t!("places"), body).also(add.icon(Icon::ADD).primary()).html()
}

#[derive(Clone)]
struct Form {
    id: Id,
    name: NameInput,
    cover: Option<CoverKind>,
    hides: Hides,
    is_known: bool,
}

#[derive(Properties, PartialEq)]
struct Props {
    open: OpenFight,
    #[prop_or_default]
    place: Option<Place>,
}

#[component]
fn Editor(Props { open, place }: &Props) -> Html {
    let was = place.as_ref().and_then(|place| place.cover.as_ref());
    let own_kind = was.map(|cover| CoverKind::new(cover.name.clone(), cover.value));
    let draft = use_draft(|| Form {
        id: place.as_ref().map_or_else(random::id, |place| place.id.clone()),
        name: NameInput::new(place.as_ref().map_or(&Name::stock("place"), |place| &place.name), "place"),
        cover: own_kind.clone(),
        hides: was.map_or(Hides::WholeBody, |cover| cover.hides.clone()),
        is_known: place.as_ref().is_some_and(|place| place.is_known),
    });
    let form = draft.get();
    let mut kinds = store::world().rules().covers.clone();
    // The rules' table may have lost it since.
    let lost = own_kind.filter(|own| !kinds.contains(own));
    kinds.extend(lost);
    let kinds = kinds.into_iter().map(|kind| {
        let name = format!("{} {}", kind.name.worded(), kind.value);
        (kind, name)
    });
    let hides = [Hides::WholeBody, Hides::WaistDown, Hides::AllButHead];
    let body = html! {
        <>
            {form.name.field(draft.on(|form, text| form.name.text = text)).first(place.is_none()).html()}
            {select_or_none(t!("name-cover"), t!("no-cover"), kinds, form.cover.as_ref(), draft.on(|form, kind| form.cover = kind))}
            {form.cover.as_ref().map(|_| segments(t!("hides"), &hides, Some(&form.hides), draft.on(|form, hides| form.hides = hides)))}
            if live::now().open_table().is_some() {
                {check(t!("place-is-known"), form.is_known, draft.on(|form, is_known| form.is_known = is_known))}
                <small>{t!("place-is-known-hint")}</small>
            }
        </>
    };
    let ordering = |order: fn(&Form) -> Option<FightAction>| {
        let (giver, list) = (open.clone(), open.clone());
        draft.save_then(move |form| Some(giver.order(order(form)?)), move |_| self::open(&list))
    };
    let remove = Button::emitting(t!("remove"), ordering(|form| Some(FightAction::RemovePlace(form.id.clone()))));
    let save = ordering(|form| {
        let cover = form.cover.clone().map(|kind| Cover::new(kind.name, kind.value, form.hides.clone()));
        Some(FightAction::PutPlace(Place {
            is_known: form.is_known,
            ..Place::new(form.id.clone(), form.name.value()?, cover)
        }))
    });
    let remove = place.as_ref().map(|_| remove.icon(Icon::REMOVE).class("stacked"));
    draft.dialog(t!("name-place"), body).also_if(remove).submit(t!("save"), save).html()
}
