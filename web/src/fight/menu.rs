//! What is done to the fight as a whole.

use super::{Field, Several, Who, initiative};
use crate::cover::{Covers, Shelter};
use crate::store::{self, use_world};
use crate::transfer;
use crate::ui::dialog::{self, Dialog};
use crate::ui::{Button, Icon, NameInput, select, toast, use_draft};
use crate::words::Worded;
use gambeson_formats::Scope;
use gambeson_rules::play::{Action, Edit, Order};
use gambeson_rules::{Body, Cover, Id, Side, Stage};
use yew::prelude::*;

pub fn open(field: &Field) {
    dialog::open(html! { <Menu ..field.clone() /> });
}

pub fn remove(Field { id, fight }: &Field) {
    if store::act(Action::Remove(id.clone())) {
        toast::show(t!("removed-undo", what = fight.name));
    }
}

fn share(Field { id, fight }: &Field) {
    transfer::share(Scope::Fight, std::slice::from_ref(id), fight.name.worded());
}

#[component]
fn Menu(opened: &Field) -> Html {
    let Some(field) = Field::of(&use_world(), &opened.id) else { return Html::default() };
    let fight = &field.fight;
    let action = |id, icon, task: fn(&Field)| {
        let field = field.clone();
        Button::new(t!(id), move || task(&field)).icon(icon)
    };
    let sides = [t!("no-ambush")].into_iter().chain(Side::ALL.iter().map(|side| t!("side-ambushes", side = side)));
    let chosen = Side::ALL.iter().position(|side| Some(*side) == fight.ambush).map_or(0, |index| index + 1);
    let ambushed = field.clone();
    let ambush =
        move |index: usize| _ = ambushed.order(Order::Ambush(index.checked_sub(1).map(|index| Side::ALL[index])));
    let peopled = !fight.combatants.is_empty();
    let body = html! {
        <>
            {fight.is_time_for_ambush().then(|| select(t!("ambush"), sides.collect(), chosen, ambush.into()))}
            {action("initiative", Icon::DIE, |field| initiative::open(field, false)).enabled(peopled).html()}
            {action("cover-several", Icon::COVER, cover_several).enabled(peopled).html()}
            {action("share", Icon::SHARE, share).html()}
            {action("rename", Icon::EDIT, |field| dialog::open(html! { <Rename ..field.clone() /> })).html()}
        </>
    };
    let removed = field.clone();
    let footer = html! {
        <>
            {Button::new(t!("remove"), dialog::closing(move || remove(&removed)))
                .icon(Icon::REMOVE)
                .class("stacked")
                .html()}
            {Button::new(t!("fight-over"), dialog::closing(field.on(Order::End)))
                .primary()
                .enabled(fight.stage != Stage::Over)
                .html()}
        </>
    };
    Dialog::new(fight.name.worded(), body).footer(footer).html()
}

#[component]
fn Rename(field: &Field) -> Html {
    let draft = use_draft(|| NameInput::new(&field.fight.name, "fight"));
    let field = field.clone();
    let save = draft.submit(move |name| Some(field.order(Order::Rename(name.value()?))));
    Dialog::new(t!("rename"), draft.get().field(draft.on(|name, text| name.text = text)).first(true).html())
        .submit(t!("save"), save)
        .html()
}

fn cover_several(field: &Field) {
    let who = |sheet: store::Sheet| Who {
        side: field.fight.combatant(&sheet.who).map(|one| one.side),
        name: sheet.character.name.worded(),
        id: sheet.who,
    };
    let everyone: Vec<Who> = field.sheets(&store::world()).into_iter().map(who).collect();
    let done = Callback::from(|chosen: Vec<Id>| {
        let owner = store::world().character(&chosen[0]).map_or_else(|_| Body::humanoid(), |first| first.body.clone());
        let owner = Some((chosen[0].clone(), owner));
        let change = Callback::from(move |covers: Vec<Cover>| {
            let world = store::world();
            let edit = |who: &Id| {
                let body = &world.character(who).ok()?.body;
                Some(Action::Edit(
                    who.clone(),
                    Edit::Covers(covers.iter().map(|cover| cover.clone().fitted(body)).collect()),
                ))
            };
            store::act(Action::Together(chosen.iter().filter_map(edit).collect()));
        });
        dialog::open(html! { <Covers ..Shelter { covers: Vec::new(), owner, change, ignore: None, several: true } /> });
    });
    dialog::open(html! { <Several title={t!("cover-several")} {everyone} {done} /> });
}
