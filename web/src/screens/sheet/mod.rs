//! One character's sheet.

mod armor;
mod attributes;
mod banner;
mod effects;
mod notes;
mod part;
mod repair;
mod secret;
mod weapons;

use crate::editors::characters::ProfileEditor;
use crate::editors::history::History;
use crate::editors::pools::PoolsCard;
use crate::editors::table::LatestBlow;
use crate::editors::{characters, heal, share, turn};
use crate::i18n::Worded;
use crate::state::live::use_live;
use crate::state::store::use_world;
use crate::state::view::use_view;
use crate::state::{Route, Sheet, Victim, dialog};
use crate::ui::{Button, Icon};
use gambeson_rules::Effects;
use gambeson_rules::play::World;
use yew::prelude::*;

/// `has_panes` leaves the latest blow to the fight beside it.
fn cards(sheet: &Sheet, world: &World, has_panes: bool) -> Html {
    let Sheet { who, character, .. } = sheet;
    let is_sample = world.is_sample(who);
    // Effects stand first while there are any, since they are what people forget.
    let afflicted = character.effects != Effects::default();
    let effects = html! { <effects::EffectsCard sheet={sheet.clone()} alone={world.fight_of(who).is_none()} /> };
    // Keyed, so that another character starts at the top.
    html! {
        <div class="content" key={who.as_str()}>
            if is_sample {
                <div class="sample">
                    <p>{t!("sample-character")}</p>
                    {Button::new(t!("start-own"), characters::start_new).html()}
                    {share::import_button().class("stacked").html()}
                </div>
            }
            {(!has_panes).then(|| html! { <LatestBlow /> })}
            <banner::Banner sample={is_sample} />
            <PoolsCard ..sheet.wearer() />
            {afflicted.then(|| effects.clone())}
            {armor::card(sheet, world)}
            <attributes::Attributes ..sheet.clone() />
            <weapons::Weapons ..sheet.clone() />
            {(!afflicted).then_some(effects)}
            <notes::NotesCard ..sheet.clone() />
            <secret::SecretCard ..sheet.clone() />
        </div>
    }
}

#[component]
pub fn Screen() -> Html {
    let world = use_world();
    let view = use_view();
    let live = use_live();
    // Beside the hit, it leaves Undo and Redo to that screen.
    let history = (!view.has_panes()).then(|| html! { <History /> });
    let Some(sheet) = view.sheet(&world) else {
        return html! {
            <section class="screen">
                <header><h1>{t!("nav-sheet")}</h1>{history}</header>
                <div class="content"><p class="empty">{t!("no-characters")}</p></div>
                <footer>{characters::new_buttons()}</footer>
            </section>
        };
    };
    let hit = Route::hit(None, Victim::Character(sheet.who.clone()));
    let edit = dialog::opener(html! { <ProfileEditor sheet={sheet.clone()} /> });
    let repair = dialog::opener(html! { <repair::Repairs ..sheet.clone() /> });
    let is_own = live.acts_for(&sheet.who);
    let at_table =
        live.playing.as_ref().filter(|_| is_own).zip(world.fight_of(&sheet.who)).map(|(playing, (_, fight))| {
            let news = [t!("round", round = fight.round)].into_iter().chain(turn::news(fight, playing, &world));
            html! { <small>{news.collect::<Vec<_>>().join(" · ")}</small> }
        });
    html! {
        <section class="screen sheet">
            <header>
                <h1>
                    <a href={Route::Characters.href()} title={t!("characters")}>
                        <span>{sheet.character.name.worded()}{at_table}</span>{Icon::DOWN.html()}
                    </a>
                </h1>
                {history}
                if is_own {
                    {share::sheet_button(&sheet).only_icon(Icon::SHARE).html()}
                    {Button::new(t!("edit"), edit).only_icon(Icon::EDIT).html()}
                }
            </header>
            <>{for [cards(&sheet, &world, view.has_panes())]}</>
            <footer>
                if is_own {
                    {Button::new(t!("i-am-hit"), move || hit.go()).primary().html()}
                    {heal::button(&sheet).class("stacked").html()}
                    {Button::new(t!("repair"), repair).icon(Icon::REPAIR).class("stacked").html()}
                } else {
                    <small>{t!("not-your-sheet")}</small>
                }
            </footer>
        </section>
    }
}
