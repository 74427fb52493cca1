//! What is done to the fight as a whole.

use crate::editors::cover::{Covers, Hider};
use crate::editors::several::{Several, Who};
use crate::editors::{fights, initiative, share};
use crate::i18n::Worded;
use crate::state::store::use_world;
use crate::state::{OpenFight, Sheet, dialog, store};
use crate::ui::{Button, Dialog, Icon, NameInput, select, use_draft};
use gambeson_formats::Scope;
use gambeson_rules::play::Order;
use gambeson_rules::{Id, Side, Stage};
use yew::prelude::*;

pub fn open_menu(open: &OpenFight) {
    dialog::open(html! { <Menu ..open.clone() /> });
}

fn send(OpenFight { id, fight }: &OpenFight) {
    share::send(Scope::Fight, std::slice::from_ref(id), fight.name.worded());
}

#[component]
fn Menu(opened: &OpenFight) -> Html {
    let open = opened.in_world(&use_world());
    let fight = &open.fight;
    let action = |id, icon, task: fn(&OpenFight)| {
        let open = open.clone();
        Button::new(t!(id), move || task(&open)).icon(icon)
    };
    let sides = [t!("no-ambush")].into_iter().chain(Side::ALL.iter().map(|side| t!("side-ambushes", side = side)));
    let chosen = Side::ALL.iter().position(|side| Some(*side) == fight.ambush).map_or(0, |index| index + 1);
    let ambushed = open.clone();
    let ambush = move |index: usize| ambushed.on(Order::Ambush(index.checked_sub(1).map(|index| Side::ALL[index])))();
    let peopled = !fight.combatants.is_empty();
    let body = html! {
        <>
            {fight.is_time_for_ambush().then(|| select(t!("ambush"), sides.collect(), chosen, ambush.into()))}
            {action("initiative", Icon::DIE, initiative::open).enabled(peopled).html()}
            {action("cover-several", Icon::COVER, cover_several).enabled(peopled).html()}
            {action("share", Icon::SHARE, send).html()}
            {action("rename", Icon::EDIT, |open| dialog::open(html! { <Rename ..open.clone() /> })).html()}
        </>
    };
    let removed = open.clone();
    let remove = Button::new(t!("remove"), dialog::closing(move || fights::remove(&removed)));
    let end = Button::new(t!("fight-over"), dialog::closing(open.on(Order::End)));
    Dialog::new(fight.name.worded(), body)
        .also(remove.icon(Icon::REMOVE).class("stacked"))
        .also(end.primary().enabled(fight.stage != Stage::Over))
        .html()
}

#[component]
fn Rename(open: &OpenFight) -> Html {
    let draft = use_draft(|| NameInput::new(&open.fight.name, "fight"));
    let open = open.clone();
    let save = draft.save(move |input| {
        let name = input.value()?;
        Some(if name == open.fight.name { Ok(Vec::new()) } else { open.order(Order::Rename(name)) })
    });
    draft
        .dialog(t!("rename"), draft.get().field(draft.on(|name, text| name.text = text)).first(true).html())
        .submit(t!("save"), save)
        .html()
}

fn cover_several(open: &OpenFight) {
    let world = store::world();
    let who = |sheet: Sheet| Who::of(&world, Some(&open.fight), sheet.who);
    let everyone: Vec<Who> = open.sheets(&world).into_iter().filter_map(who).collect();
    let done = |chosen: Vec<Id>| dialog::open(html! { <Covers hider={Hider::Several(chosen)} /> });
    dialog::open(html! { <Several title={t!("cover-several")} {everyone} {done} /> });
}
