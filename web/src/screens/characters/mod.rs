//! The screen that lists every character and template.

use crate::editors::history::History;
use crate::editors::{characters, party};
use crate::i18n::Worded;
use crate::state::store::use_world;
use crate::state::{Route, Sheet, live, store};
use crate::ui::{Button, Icon, bar, gradually, harm_tag, portrait};
use gambeson_rules::play::Action;
use gambeson_rules::{Character, Id, Pool};
use yew::prelude::*;

#[component]
pub fn Screen() -> Html {
    let world = use_world();
    let lasting = Sheet::lasting(&world);
    let extras = Sheet::extras(&world);
    let rows = |sheets: &[Sheet]| {
        let row = |sheet: &Sheet| html! { <Row key={sheet.who.as_str()} ..sheet.clone() /> };
        html! { <ul class="stack">{gradually(sheets.iter().map(row))}</ul> }
    };
    let templates: Vec<Html> = world.templates().map(|(id, template)| template_row(id, template)).collect();
    html! {
        <section class="screen">
            <header><h1>{t!("characters")}</h1><History /></header>
            <div class="content">
                if lasting.is_empty() {
                    {characters::none_yet()}
                }
                {rows(&lasting)}
                {party::card(&party::members(&world), &world).filter(|_| lasting.len() > 1)}
                if !templates.is_empty() {
                    <h2>{t!("templates")}</h2>
                    <ul class="stack">{for templates}</ul>
                }
                if !extras.is_empty() {
                    if live::now().playing.is_some() {
                        <h2>{t!("others-at-table")}</h2>
                    } else {
                        <h2>{t!("extras")}</h2>
                        <small>{t!("extras-hint")}</small>
                    }
                    {rows(&extras)}
                }
            </div>
            <footer>{characters::new_buttons()}</footer>
        </section>
    }
}

fn template_row(id: &Id, template: &Character) -> Html {
    let action = Action::Remove(id.clone());
    let remove = Button::new(t!("remove-template", who = template.name), move || _ = store::act(action.clone()));
    html! {
        <li class="card character" key={id.to_string()}>
            <b>{template.name.worded()}</b>{remove.only_icon(Icon::REMOVE).class("plain").once().html()}
        </li>
    }
}

#[component]
fn Row(sheet: &Sheet) -> Html {
    let Sheet { who, character, rules } = sheet;
    let pools = character.pools(rules);
    let full = character.full_pools(rules);
    let to_copy = sheet.clone();
    let to_remove = sheet.clone();
    let keep = Action::Keep(who.clone());
    let keep = move || _ = store::act_and_tell(keep.clone());
    let label = |id| t!("labelled", label = t!(id), what = character.name);
    html! {
        <li class="card character">
            {portrait(character)}
            <a href={Route::Sheet(Some(who.clone())).href()}>
                <b>{character.name.worded()}</b>
                if pools.is_down() {
                    {harm_tag(t!("down"))}
                }
                <small>{format!("{} / {}", pools.hit_points, full.hit_points)}</small>
                {bar(Pool::HitPoints, pools.hit_points, character.damage.bruises, full.hit_points)}
            </a>
            if live::now().acts_for(who) {
                if character.extra {
                    {Button::new(label("keep"), keep).only_icon(Icon::CHECK).class("plain").once().html()}
                }
                {Button::new(label("duplicate"), move || _ = characters::duplicate(&to_copy.who))
                    .only_icon(Icon::COPY)
                    .class("plain")
                    .once()
                    .html()}
                {Button::new(label("remove"), move || characters::remove(&to_remove))
                    .only_icon(Icon::REMOVE)
                    .class("plain")
                    .once()
                    .html()}
            }
        </li>
    }
}
