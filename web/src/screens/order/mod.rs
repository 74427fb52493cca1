//! The fight as a player or a spectator sees it.

mod looks;
mod row;

use crate::editors::blow::Unfinished;
use crate::editors::help;
use crate::editors::history::History;
use crate::editors::table::{Connection, LatestBlow};
use crate::editors::{attack, fights, log, turn};
use crate::i18n::Worded;
use crate::platform::dom;
use crate::state::live::{Playing, use_live};
use crate::state::store;
use crate::state::store::use_world;
use crate::state::view::use_view;
use crate::state::{OpenFight, Pane, Route, Victim};
use crate::ui::Button;
use gambeson_rules::Id;
use gambeson_rules::play::{FightAction, World};
use yew::prelude::*;

fn footer(open: &OpenFight, playing: &Playing, world: &World) -> Option<Html> {
    let fight = &open.fight;
    let acting = fight.turn.as_ref().filter(|turn| playing.own.contains(*turn));
    let own = || fight.combatants.iter().filter(|one| playing.own.contains(&one.id));
    let me = acting.or(own().next().map(|one| &one.id))?.clone();
    let order = |label, order: FightAction| {
        let open = open.clone();
        Button::new(t!(label), move || turn::hand_on(&open, order.clone())).once()
    };
    let hit = Route::hit(None, Victim::Character(me.clone()));
    let attacking = (open.clone(), me.clone());
    let attack = Button::new(t!("attack"), move || attack::by(&attacking.0, &attacking.1, None)).key("A");
    let buttons = match own().find(|one| fight.is_delaying(&one.id) && world.can_act(one)) {
        _ if acting.is_some() => {
            vec![
                attack.primary(),
                order("delay", FightAction::Delay(me)).key("W").enabled(fight.can_delay()),
                order("end-my-turn", FightAction::Next).key("N"),
            ]
        }
        Some(delayer) => vec![attack, order("step-in", FightAction::StepIn(delayer.id.clone())).primary()],
        None => vec![attack.class("wide"), Button::new(t!("i-am-hit"), move || hit.go()).class("wide")],
    };
    Some(html! { <footer>{for buttons.into_iter().map(Button::html)}</footer> })
}

/// A way to move each of the player's characters.
fn whereabouts(open: &OpenFight, playing: &Playing, world: &World) -> Vec<Html> {
    let own = open.fight.combatants.iter().filter(|one| playing.own.contains(&one.id));
    own.filter_map(|one| {
        turn::place_picker(open, one, t!("labelled", label = t!("name-place"), what = world.name(&one.id).ok()?))
    })
    .collect()
}

#[component]
pub fn Screen() -> Html {
    let world = use_world();
    let view = use_view();
    let live = use_live();
    let open = view.fight(&world);
    use_effect_with(open.as_ref().map(|open| open.fight.turn.clone()), |_| dom::reveal(".combatant[aria-current]"));
    let to_map = fights::use_map_button(open.clone());
    let Some(playing) = &live.playing else { return Html::default() };
    let (title, subtitle, rows) = match &open {
        Some(OpenFight { fight, .. }) => {
            let next = turn::next_up(fight, &world);
            let round = t!(if fight.is_between_rounds() { "round-over" } else { "round" }, round = fight.round);
            let rows = fight.combatants.iter().map(|one| row::combatant(one, fight, next.as_ref(), playing, &world));
            let news = turn::news(fight, &playing.own, &world);
            (round, [fight.name.worded()].into_iter().chain(news).collect::<Vec<_>>().join(" · "), rows.collect())
        }
        None => {
            let known = store::public_sheets();
            let party = playing.own.iter().chain(known.keys()).map(|id: &Id| row::at_rest(id, playing, &world));
            (playing.invitation.name.worded(), t!("no-fight-running"), party.collect::<Vec<_>>())
        }
    };
    let has_own = |open: &OpenFight| open.fight.combatants.iter().any(|one| playing.own.contains(&one.id));
    let is_left_out = !playing.watches && open.as_ref().is_some_and(|open| !has_own(open));
    html! {
        <section class={classes!("screen", "fight", "order", playing.watches.then_some("stage"))}>
            <header>
                <h1><span>{title}<small><span role="status">{subtitle}</span><Connection /></small></span></h1>
                <>{to_map.map(Button::html)}</>
                {(!view.has_panes() && !playing.watches).then(|| html! { <History /> })}
                {help::in_header(help::Topic::Everything)}
            </header>
            <div class="content" tabindex="0">
                <Unfinished />
                <LatestBlow />
                if is_left_out {
                    <p class="empty">{t!("not-in-this-fight")}</p>
                }
                if !rows.is_empty() {
                    <ol class="card combatants">{for rows}</ol>
                }
                {for open.iter().flat_map(|open| whereabouts(open, playing, &world))}
                if !view.shows(Pane::Log, &world) {
                    <log::Latest count={if playing.watches { 8 } else { 3 }} />
                }
            </div>
            {open.as_ref().and_then(|open| footer(open, playing, &world))}
        </section>
    }
}
