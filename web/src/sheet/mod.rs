//! One character's sheet.

mod armor;
mod attributes;
mod by_hand;
mod derived;
mod heal;
mod notes;
mod part;
mod pools;
mod profile;
mod repair;
mod weapons;

use crate::effects::EffectsCard;
use crate::platform::preference;
use crate::route::{Route, Victim};
use crate::shared::{Shared, use_shared};
use crate::shell::{self, History, Pane};
use crate::store::{self, Sheet};
use crate::ui::{Button, Icon, dialog};
use crate::words::Worded;
use crate::{characters, hit, safety, transfer};
pub use armor::kit;
use yew::prelude::*;

use gambeson_formats::Scope;
use gambeson_rules::play::World;
use gambeson_rules::{Effects, Id, Name};
pub use notes::{Typing, recover as recover_notes};
pub use pools::{PoolsCard, action_points};
use profile::ProfileEditor;
pub use repair::due as repairs_due;

/// The sheet that was open last.
#[derive(Clone)]
pub struct Opened(Option<Id>);

impl Default for Opened {
    fn default() -> Self {
        Self(preference::read("sheet").map(|id| id.as_str().into()))
    }
}

impl Shared for Opened {}

impl Opened {
    /// If that character is gone, the first that is left.
    pub fn sheet(&self, world: &World) -> Option<Sheet> {
        self.0
            .as_ref()
            .and_then(|id| Sheet::of(world, id))
            .or_else(|| characters::sorted(world, false).into_iter().next())
    }
}

pub fn follow(route: &Route) {
    let opened = match route {
        Route::Sheet(Some(id)) => {
            preference::write("sheet", id.as_str());
            Opened(Some(id.clone()))
        }
        // Settles the preference, which another tab may change later.
        _ => Opened::clone(&Opened::get()),
    };
    opened.set();
}

pub fn start_new() {
    dialog::open(html! { <ProfileEditor sheet={None} first={None} /> });
}

/// On a wide screen, puts this character's sheet beside the fight.
pub fn show_beside(who: &Id) {
    if shell::is_wide() && store::world().character(who).is_ok() {
        follow(&Route::Sheet(Some(who.clone())));
    }
}

pub fn share_button(sheet: &Sheet) -> Button {
    let (who, name) = ([sheet.who.clone()], sheet.character.name.worded());
    Button::new(t!("labelled", label = t!("share"), what = name), move || {
        transfer::share(Scope::Character, &who, name.clone())
    })
}

pub fn heal_button(sheet: &Sheet) -> Button {
    Button::new(t!("heal"), dialog::opener(html! { <heal::Heal ..sheet.clone() /> })).icon(Icon::HEAL)
}

#[component]
pub fn Screen(pane: &Pane) -> Html {
    let world = store::use_store_beside().table.world().clone();
    let painted = use_shared::<shell::Painted>().0;
    let history = pane.alone.then(|| html! { <History /> });
    let Some(sheet) = use_shared::<Opened>().sheet(&world) else {
        return html! {
            <section class="screen">
                <header><h1>{t!("nav-sheet")}</h1>{history}</header>
                <div class="content"><p class="empty">{t!("no-characters")}</p></div>
                <footer>{characters::new_buttons()}</footer>
            </section>
        };
    };
    let Sheet { who, character, .. } = &sheet;
    let is_sample = who.as_str() == World::SAMPLE && matches!(character.name, Name::Stock(_));
    let victim = Victim::Character(who.clone());
    let edit = dialog::opener(html! { <ProfileEditor sheet={sheet.clone()} first={None} /> });
    // Effects stand first while there are any, since they are what people forget.
    let afflicted = character.effects != Effects::default();
    let effects = html! { <EffectsCard sheet={sheet.clone()} alone={world.fight_of(who).is_none()} /> };
    let repair = dialog::opener(html! { <repair::Repairs who={who.clone()} /> });
    // Keyed, so that another character starts at the top and with their own notes.
    let content = html! {
        <div class="content" key={who.to_string()}>
            if is_sample {
                <div class="sample">
                    <p>{t!("sample-character")}</p>
                    {Button::new(t!("start-own"), start_new).html()}
                    {transfer::import_button().class("stacked").html()}
                </div>
            }
            <safety::Banner sample={is_sample} />
            <PoolsCard ..sheet.clone() />
            {afflicted.then(|| effects.clone())}
            <armor::ArmorCard ..sheet.clone() />
            if painted {
                <attributes::Attributes ..sheet.clone() />
                <weapons::Weapons ..sheet.clone() />
                {(!afflicted).then_some(effects)}
                <notes::Notes ..sheet.clone() />
            }
        </div>
    };
    html! {
        <section class="screen sheet">
            <header>
                <h1>
                    <a href={Route::Characters.href()} title={t!("characters")}>
                        <span>{character.name.worded()}</span>{Icon::DOWN.html()}
                    </a>
                </h1>
                {history}
                {share_button(&sheet).only_icon(Icon::SHARE).html()}
                {Button::new(t!("edit"), edit).only_icon(Icon::EDIT).html()}
            </header>
            <>{for [content]}</>
            <footer>
                {Button::new(t!("i-am-hit"), move || hit::begin(None, victim.clone())).primary().html()}
                {heal_button(&sheet).class("stacked").html()}
                {Button::new(t!("repair"), repair).icon(Icon::REPAIR).class("stacked").html()}
            </footer>
        </section>
    }
}
