//! A fight: who is in it, whose turn it is, and the way to each attack.

mod combatant;
mod group;
mod loot;
mod menu;
mod offer;
mod places;
mod plans;
mod row;
mod summary;

use crate::editors::blow::Unfinished;
use crate::editors::help;
use crate::editors::history::History;
use crate::editors::table::Connection;
use crate::editors::{attack, fights, gear, initiative, log, turn};
use crate::editors::{foes, forecast};
use crate::i18n;
use crate::i18n::Worded;
use crate::platform::dom;
use crate::state::live::{Live, use_live};
use crate::state::store::use_world;
use crate::state::view::{View, use_view};
use crate::state::{OpenFight, Pane, Route, Sheet};
use crate::ui::{Button, Icon, figure};
use gambeson_rules::play::{FightAction, World};
use gambeson_rules::{AttackRoll, Combatant, HouseRules, Stage};
use row::{Row, Turn};
use std::rc::Rc;
use yew::prelude::*;

/// The rows of a crowd come in blocks, since the browser skips a block that is out of sight as cheaply as one row.
const BLOCK: usize = 25;

#[component]
pub fn Screen() -> Html {
    let world = use_world();
    let view = use_view();
    let live = use_live();
    let open = view.fight(&world);
    use_effect_with(open.as_ref().map(|open| open.fight.turn.clone()), |_| dom::reveal(".combatant[aria-current]"));
    let to_map = fights::use_map_button(open.clone());
    // Beside the hit, it leaves Undo and Redo to that screen.
    let history = (!view.has_panes()).then(|| html! { <History /> });
    let Some(open) = open else {
        return html! {
            <section class="screen fight">
                <header>
                    <h1><a href={Route::Fights.href()}>{t!("nav-fight")}{Icon::DOWN.html()}</a></h1>
                    {history}
                </header>
                <div class="content"><p class="empty">{t!("no-fight")}</p></div>
                <footer>{fights::new_buttons()}</footer>
            </section>
        };
    };
    let fight = &open.fight;
    let stage = match fight.stage {
        Stage::Running if fight.is_between_rounds() => t!("round-over", round = fight.round),
        Stage::Running => t!("round", round = fight.round),
        other => other.worded(),
    };
    let menu = open.clone();
    html! {
        <section class="screen fight">
            <header>
                <h1>
                    <a href={Route::Fights.href()} title={t!("fights")}>
                        <span>{stage}<small>{fight.name.worded()}<Connection /></small></span>{Icon::DOWN.html()}
                    </a>
                </h1>
                {history}
                <>{acting_sheet(&open, &world).filter(|_| view.has_panes()).map(Button::html)}</>
                <>{to_map.map(Button::html)}</>
                {(fight.stage != Stage::Over).then(|| foes::button(&open).only_icon(Icon::ADD).html())}
                {Button::new(t!("fight-menu"), move || menu::open_menu(&menu)).only_icon(Icon::DOTS).html()}
                {fight.field.is_none().then(|| help::in_header(help::Topic::Fight))}
            </header>
            {forecast::line(&open)}
            {reminder(&open, &world)}
            <div class="content">
                <Unfinished />
                if fight.stage == Stage::Over {
                    {summary::card(&open, &world)}
                    if fight.round > 0 {
                        <small>{t!("reopen-hint")}</small>
                    }
                } else {
                    {also_elsewhere(&open, &world)}
                    {rows(&open, &world, &live, &view)}
                    {plans::notes_card(&open)}
                }
                if world.rules().attack.roll == AttackRoll::Off && fight.stage == Stage::Running {
                    <offer::AttackRollOffer fight={open.id.clone()} />
                }
                if !view.shows(Pane::Log, &world) {
                    <log::Latest count={if view.has_panes() { 8 } else { 3 }} />
                }
            </div>
            <footer>{footer(&open, &world)}</footer>
        </section>
    }
}

/// Opens the sheet of whoever is acting.
fn acting_sheet(open: &OpenFight, world: &World) -> Option<Button> {
    let sheet = Sheet::of(world, open.fight.turn.as_ref()?)?;
    let label = t!("sheet-of", who = sheet.character.name);
    Some(Button::new(label, move || Route::Sheet(Some(sheet.who.clone())).go()).only_icon(Icon::SHEET).key("O"))
}

fn rows(open: &OpenFight, world: &World, live: &Live, view: &View) -> Html {
    let OpenFight { id, fight } = open;
    if fight.combatants.is_empty() {
        return html! { <p class="empty">{t!("no-combatants")}</p> };
    }
    let target = match &view.route {
        Route::Hit { victim, .. } => victim.as_ref().and_then(|victim| victim.id()),
        _ => None,
    };
    let without_turns = world.without_turns(fight);
    let row = |combatant: &Combatant| {
        html! {
            <Row
                key={combatant.id.as_str()}
                fight={id.clone()}
                combatant={combatant.clone()}
                sheet={Sheet::of(world, &combatant.id)}
                turn={Turn::of(combatant, fight, world)}
                is_live={live.open_table().and_then(|table| table.seat_of(&combatant.id)).map(|seat| seat.is_live)}
                is_awaited={live.open_table().is_some_and(|table| table.awaits(&combatant.id))}
                unaware={fight.is_unaware(combatant)}
                has_no_turn={without_turns.contains(&&combatant.id)}
                is_target={target == Some(&combatant.id)}
                is_dense={view.has_panes()}
                place={fight.whereabouts(combatant).cloned()}
            />
        }
    };
    let line = |members: &&[Combatant]| match members {
        [alone] => row(alone),
        _ => {
            html! { <group::Row key={members[0].id.as_str()} open={open.clone()} members={members.to_vec()}>{for members.iter().map(row)}</group::Row> }
        }
    };
    let groups: Vec<&[Combatant]> = fight.groups().collect();
    let block = |block: &[&[Combatant]]| html! { <ol class="combatants">{for block.iter().map(line)}</ol> };
    html! {
        <div class="card roster">
            <div class="headings" aria-hidden="true">
                <span class="who">{t!("heading-name")}</span>
                <span class="health">{t!("hit-points")}</span>
                <ArmorHeading rules={Rc::clone(world.rules())} />
                {world.rules().has_action_points().then(|| html! { <span class="stat">{t!("action-points")}</span> })}
            </div>
            <>{for groups.chunks(BLOCK).map(block)}</>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct HeadingProps {
    rules: Rc<HouseRules>,
}

/// A component, so that a hit does not draw it again.
#[component]
fn ArmorHeading(HeadingProps { rules }: &HeadingProps) -> Html {
    let legend = figure::legend(&rules.usual_body()).unwrap_or_else(|| t!("armor-by-part").into());
    html! { <span class="strip" title={t!("armor-by-part")}>{legend}</span> }
}

/// Warns for as long as someone is in two fights at once.
fn also_elsewhere(open: &OpenFight, world: &World) -> Option<Html> {
    let shared = world.also_elsewhere(&open.id, &open.fight);
    let (_, other) = shared.first()?;
    let in_other = shared.iter().filter(|(_, fight)| std::ptr::eq(*fight, *other));
    let who = i18n::list(in_other.filter_map(|(id, _)| Some(world.name(id).ok()?.worded())));
    Some(html! { <p class="meanwhile" role="note">{t!("in-two-fights", who = who, fight = other.name)}</p> })
}

/// Offers to end a decided fight, or at the start of a round to move shields. It blocks nothing.
fn reminder(open: &OpenFight, world: &World) -> Html {
    let row = |text: String, buttons: Html| {
        html! { <div class="reminder"><p>{text}</p><div class="recent">{buttons}</div></div> }
    };
    if world.is_decided(&open.fight) {
        let end = Button::new(t!("fight-over"), open.on(FightAction::End)).once().primary();
        return row(t!("one-side-stands"), end.html());
    }
    let bearers = world.may_move_shields(&open.fight).into_iter().filter_map(|id| Sheet::of(world, id));
    let bearers: Vec<Sheet> = bearers.collect();
    let button = |sheet: Sheet| {
        let name = sheet.character.name.worded();
        Button::new(t!("labelled", label = t!("move-shield"), what = name), move || gear::guard::open(&sheet))
            .icon(Icon::SHIELD)
            .face(name.into())
            .html()
    };
    if bearers.is_empty() {
        Html::default()
    } else {
        row(t!("move-shields"), bearers.into_iter().map(button).collect())
    }
}

fn starters(open: &OpenFight, label: String) -> Vec<Button> {
    let starting = open.clone();
    let rolling = open.clone();
    vec![
        Button::new(t!("initiative"), move || initiative::open(&rolling)).icon(Icon::DIE).class("stacked"),
        Button::new(label, move || turn::next(&starting)).key("N").primary(),
    ]
}

fn footer(open: &OpenFight, world: &World) -> Html {
    let fight = &open.fight;
    let buttons = match fight.stage {
        Stage::Prepared if fight.combatants.is_empty() => {
            let add = foes::button(open).icon(Icon::ADD);
            match foes::party_button(open, world) {
                Some(party) => vec![add, party.primary()],
                None => vec![add.primary()],
            }
        }
        Stage::Prepared => starters(open, t!("start-fight")),
        Stage::Running if fight.is_between_rounds() => starters(open, t!("start-round")),
        Stage::Running => {
            let attacking = open.clone();
            let missing = open.clone();
            let acts = fight.turn.is_some();
            let attack = Button::new(t!("attack"), move || attack::by_turn(&attacking)).key("A").enabled(acts);
            let miss = Button::new(t!("miss"), move || turn::miss(&missing)).key("M").once().enabled(acts);
            match turn::group_button(open, world) {
                Some(together) => vec![together, attack, turn::next_button(open, world)],
                None => vec![attack.primary(), miss, turn::next_button(open, world)],
            }
        }
        _ => vec![summary::copy_button(open).primary(), Button::new(t!("reopen"), open.on(FightAction::Reopen)).once()],
    };
    buttons.into_iter().map(Button::html).collect()
}
