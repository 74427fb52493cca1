//! One character's sheet.

mod armor;
mod attributes;
mod banner;
mod effects;
mod guide;
mod last_blow;
mod notes;
mod pack;
mod part;
mod portrait;
mod repair;
mod secret;
mod skills;
mod warnings;
mod weapons;

use crate::editors::blow::Unfinished;
use crate::editors::characters::ProfileEditor;
use crate::editors::help;
use crate::editors::history::History;
use crate::editors::pools::PoolsCard;
use crate::editors::table::Connection;
use crate::editors::table::LatestBlow;
use crate::editors::{characters, heal, share, turn};
use crate::i18n::Worded;
use crate::state::live::use_live;
use crate::state::store::use_world;
use crate::state::view::{SheetTab, use_view};
use crate::state::{OpenFight, Pane, Route, Sheet, Victim, dialog, view};
use crate::ui::{Button, Icon, clipped, later, portrait, segments};
use gambeson_rules::Effects;
use gambeson_rules::play::World;
use yew::prelude::*;

impl Worded for SheetTab {
    fn worded(&self) -> String {
        t!(match self {
            Self::Combat => "tab-combat",
            Self::Skills => "skills",
            Self::Pack => "pack",
            Self::Notes => "notes",
        })
    }
}

fn combat(sheet: &Sheet, world: &World) -> Html {
    let Sheet { who, character, .. } = sheet;
    // Effects stand above the figure while there are any, since they are what people forget.
    let afflicted = character.effects != Effects::default();
    let effects =
        html! { <effects::EffectsCard key="effects" sheet={sheet.clone()} alone={world.fight_of(who).is_none()} /> };
    let weapons = html! { <weapons::Weapons key="weapons" ..sheet.clone() /> };
    let mut cards = vec![weapons, html! { <key="gear">{armor::card(sheet, world)}{weapons::add_button(sheet)}</> }];
    cards.insert(if afflicted { 1 } else { 2 }, effects);
    cards.into_iter().collect()
}

#[derive(Properties, PartialEq)]
struct PageProps {
    tab: SheetTab,
    sheet: Sheet,
}

/// Any page but that of combat.
#[component]
fn BackPage(PageProps { tab, sheet }: &PageProps) -> Html {
    match tab {
        SheetTab::Skills => html! { <><attributes::Attributes ..sheet.clone() /><skills::Skills ..sheet.clone() /></> },
        SheetTab::Pack => html! { <pack::Pack ..sheet.clone() /> },
        SheetTab::Notes | SheetTab::Combat => html! {
            <>
                <notes::NotesCard ..sheet.clone() />
                <secret::SecretCard ..sheet.clone() />
                <portrait::PortraitCard ..sheet.clone() />
            </>
        },
    }
}

/// `beside_fight` leaves the latest blow to the fight beside it.
fn cards(sheet: &Sheet, world: &World, tab: SheetTab, beside_fight: bool) -> Html {
    let who = &sheet.who;
    let is_sample = world.is_sample(who);

    // Keyed, so that another character starts at the top.
    html! {
        <div class="content" key={who.as_str()}>
            {is_sample.then(banner::of_the_sample)}
            <Unfinished />
            {(!beside_fight).then(|| html! { <LatestBlow /> })}
            <banner::Banner sample={is_sample} />
            {warnings::notices(sheet)}
            <PoolsCard ..sheet.wearer() />
            <last_blow::LastBlow ..sheet.clone() />
            <div class="tabs">{segments(t!("nav-sheet"), &SheetTab::ALL, Some(&tab), view::turn_to.into())}</div>
            {if tab == SheetTab::Combat { combat(sheet, world) } else { later! { play, <BackPage {tab} sheet={sheet.clone()} /> } }}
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
                <div class="content">{characters::none_yet()}</div>
                <footer>{characters::new_buttons()}</footer>
            </section>
        };
    };
    let hit = Route::hit(None, Victim::Character(sheet.who.clone()));
    let edit = dialog::opener(later! { play, <ProfileEditor sheet={sheet.clone()} /> });
    let repair = dialog::opener(later! { play, <repair::Repairs ..sheet.clone() /> });
    let is_own = live.acts_for(&sheet.who);
    let own = live.playing.as_ref().map_or_else(|| [sheet.who.clone()].into(), |playing| playing.own.clone());
    let beside_fight = view.shows(Pane::Fight, &world);
    let fight = OpenFight::around(&world, &sheet.who, None).filter(|_| !beside_fight);
    let has_the_turn = fight.as_ref().is_some_and(|open| open.fight.turn.as_ref() == Some(&sheet.who) && is_own);
    let round = fight.map(|open| {
        let news = [t!("round", round = open.fight.round)].into_iter().chain(turn::news(&open.fight, &own, &world));
        html! {
            <div class={classes!("whose-turn", has_the_turn.then_some("own"))}>
                <p aria-live="polite">{news.collect::<Vec<_>>().join(" · ")}</p>
                {(has_the_turn && live.playing.is_some()).then(|| turn::next_button(&open, &world).html())}
            </div>
        }
    });
    let take_hit = Button::new(t!("i-am-hit"), move || hit.go());
    let attack = sheet.character.weapon_in_hand().map(|weapon| {
        let who = sheet.who.clone();
        let weapon = weapon.id.clone();
        Button::new(t!("attack"), move || weapons::attack_with(&who, &weapon))
    });
    let (main, second) = match attack {
        Some(attack) if has_the_turn => (attack, Some(take_hit.icon(Icon::SHIELD))),
        attack => (take_hit, attack.map(|attack| attack.icon(Icon::SWORD))),
    };
    html! {
        <section class="screen sheet">
            <header>
                <h1>
                    <a href={Route::Characters.href()} title={t!("characters")}>
                        {portrait(&sheet.character)}{clipped(sheet.character.name.worded())}{Icon::DOWN.html()}
                    </a>
                    <Connection />
                </h1>
                {history}
                if is_own {
                    {share::sheet_button(&sheet).only_icon(Icon::SHARE).html()}
                    {Button::new(t!("edit"), edit).only_icon(Icon::EDIT).html()}
                }
                {help::in_header(help::Topic::Sheet)}
                if beside_fight {
                    {Button::new(t!("close"), || Route::Fight(None).go()).only_icon(Icon::CLOSE).key("Escape").html()}
                }
            </header>
            <>{round}</>
            <>{for [cards(&sheet, &world, view.sheet_tab, beside_fight)]}</>
            <guide::Guide ..sheet.clone() />
            <footer>
                if is_own {
                    {main.primary().html()}
                    <>{second.map(|second| second.class("stacked").html())}</>
                    {heal::button(&sheet).class("stacked").html()}
                    if sheet.character.needs_repair() {
                        {Button::new(t!("repair"), repair).icon(Icon::REPAIR).class("stacked").html()}
                    }
                } else {
                    <small>{t!("not-your-sheet")}</small>
                }
            </footer>
        </section>
    }
}
