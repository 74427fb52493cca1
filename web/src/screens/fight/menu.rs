//! What is done to the fight as a whole.

use crate::editors::cover::{Covers, Hider};
use crate::editors::several::{Several, Who};
use crate::editors::{checks, fights, help, initiative, share, turn};
use crate::i18n::Worded;
use crate::state::store::use_world;
use crate::state::{OpenFight, Sheet, dialog, store};
use crate::ui::{Button, Dialog, Icon, NameInput, select_or_none, use_draft};

use gambeson_rules::play::FightAction;
use gambeson_rules::{Id, Side, Stage};
use yew::prelude::*;

pub fn open_menu(open: &OpenFight) {
    dialog::open(html! { <Menu ..open.clone() /> });
}

fn send(OpenFight { id, fight }: &OpenFight) {
    share::send_fight(id, fight.name.worded(), false);
}

#[component]
fn Menu(opened: &OpenFight) -> Html {
    let open = opened.in_world(&use_world());
    let fight = &open.fight;
    let action = |id, icon, task: fn(&OpenFight)| {
        let open = open.clone();
        Button::new(t!(id), move || task(&open)).icon(icon)
    };
    let sides = Side::ALL.iter().map(|side| (*side, t!("side-ambushes", side = side)));
    let ambushed = open.clone();
    let ambush = move |side| ambushed.on(FightAction::Ambush(side))();
    let peopled = !fight.combatants.is_empty();
    let body = html! {
        <>
            {fight.is_time_for_ambush().then(|| select_or_none(t!("ambush"), t!("no-ambush"), sides, fight.ambush.as_ref(), ambush.into()))}
            {action("initiative", Icon::DIE, initiative::open).enabled(peopled).html()}
            {action("cover-several", Icon::COVER, cover_several).enabled(peopled).html()}
            {action("places", Icon::PLACE, super::places::open).html()}
            {fight.field.is_some().then(|| help::button(help::Topic::Fight).icon(Icon::HELP).html())}
            {action("name-map", Icon::MAP, |_| crate::state::Route::Map.go()).enabled(fight.stage != Stage::Over).html()}
            {checks::ask_button().map(Button::html)}
            {Button::new(t!("secret-notes"), super::plans::notes_opener(&open)).icon(Icon::BOOK).html()}
            {action("duplicate", Icon::COPY, fights::duplicate).once().html()}
            {action("share", Icon::SHARE, send).html()}
            {action("rename", Icon::EDIT, |open| dialog::open(html! { <Rename ..open.clone() /> })).html()}
        </>
    };
    let removed = open.clone();
    let remove = Button::new(t!("remove"), dialog::closing(move || fights::remove(&removed)));
    let end = Button::new(t!("fight-over"), dialog::closing(open.on(FightAction::End)));
    let starting = open.clone();
    let main = match fight.stage {
        Stage::Prepared => {
            Button::new(t!("start-fight"), dialog::closing(move || turn::next(&starting))).enabled(peopled)
        }
        stage => end.enabled(stage != Stage::Over),
    }
    .primary();
    Dialog::new(fight.name.worded(), body).also(remove.icon(Icon::REMOVE).class("stacked")).also(main).html()
}

#[component]
fn Rename(open: &OpenFight) -> Html {
    let draft = use_draft(|| NameInput::new(&open.fight.name, "fight"));
    let open = open.clone();
    let save = draft.save(move |input| {
        let name = input.value()?;
        Some(if name == open.fight.name { Ok(Vec::new()) } else { open.order(FightAction::Rename(name)) })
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
