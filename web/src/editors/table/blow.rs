//! The game master's latest blow on a player, as it lands.

use crate::i18n;
use crate::i18n::Worded;
use crate::platform::{campaign, dom, preference};
use crate::state::live::use_live;
use crate::state::store::use_table;
use crate::state::{Route, dialog, preferences};
use crate::ui::{Button, Dialog, Icon, bar, later, linked_steps};
use gambeson_rules::Pool;
use gambeson_rules::hit::Harm;
use gambeson_rules::play::{Event, Impact, Report, World};
use yew::prelude::*;

/// The time of the last step whose card was put away.
const SEEN: &str = "blow-seen";

fn what_struck(Report { rolled_attack, landing, .. }: &Report, impact: &Impact) -> String {
    let attack_source = rolled_attack.attacker.iter().map(Worded::worded);
    let attack_source = i18n::list(
        attack_source.chain(rolled_attack.weapon.iter().map(Worded::lowered)).chain([rolled_attack.manner.worded()]),
    );
    let against = t!("against", damage = rolled_attack.damage, protection = impact.protection);
    let critical = impact.suffered.as_ref().map(Worded::worded).or(rolled_attack.critical.map(|event| event.worded()));
    let facts = [attack_source, format!("{}: {against}", landing.name.worded())].into_iter().chain(critical);
    facts.chain(impact.trauma.iter().map(Worded::worded)).collect::<Vec<_>>().join(" · ")
}

fn card(blows: &[(&Report, &Impact)], world: &World, is_only_sheet: bool, close: Button) -> Option<Html> {
    let (report, last) = blows.last()?;
    let own: Vec<_> = blows.iter().filter(|(_, impact)| impact.target == last.target).collect();
    let sheet = world.character(last.target.id.as_ref()?).ok()?;
    let part = sheet.body.part(&report.landing.part);
    let full = sheet.full_pools_on(part, world.rules());
    // Once it is healed, it is no longer what has just happened.
    let left = sheet.pools_on(part, world.rules());
    if left.iter().any(|(pool, left)| left > last.after.get(pool)) {
        return None;
    }
    let pool = last
        .after
        .others
        .iter()
        .find(|(pool, left)| *left < own[0].1.before.get(*pool))
        .map_or(Pool::HitPoints, |(pool, _)| pool);
    let harm = own.iter().fold(Harm::default(), |sum, (_, impact)| sum.plus(impact.harm));
    let dealt = i18n::harm(harm);
    let title = if is_only_sheet {
        t!("you-are-hit", harm = dealt.lowered())
    } else {
        t!("labelled", label = last.target, what = dealt)
    };
    let count: usize = own.iter().map(|(report, _)| i18n::lines(report).len()).sum();
    let arithmetic = own.iter().map(|(report, impact)| {
        html! { <><p>{what_struck(report, impact)}</p>{linked_steps(&i18n::lines(report), Route::rule_href)}</> }
    });
    let unfold = dialog::opener(Dialog::new(title.clone(), arithmetic.collect()).html());
    let detail = html! {
        <>
            <span class="unfold">{t!("step-count", count = count)}{Icon::DOWN.html()}</span>
            {for own.iter().map(|(report, impact)| html! { <span class="told">{what_struck(report, impact)}</span> })}
            {bar(pool, last.after.get(pool), 0, full.get(pool))}
            <small>{i18n::pools_line(own[0].1.before, last.after)}</small>
        </>
    };
    let is_harmless = own.iter().all(|(_, impact)| impact.is_harmless());
    Some(html! {
        <section class={classes!("card", "struck", is_harmless.then_some("harmless"))} role="alert">
            {Button::new(title, unfold).with(detail).class("plain").html()}
            {close.class("plain").html()}
        </section>
    })
}

#[component]
pub fn LatestBlow() -> Html {
    use_live().playing.as_ref().map(|_| later! { live, <AtASeat /> }).unwrap_or_default()
}

/// It is read from the log as it stands, so it outlasts a reload and follows an Undo.
#[component]
fn AtASeat() -> Html {
    let table = use_table();
    let live = use_live();
    preferences::use_changes();
    let Some(playing) = &live.playing else { return Html::default() };
    let world = table.world();
    let steps = table.undoable().iter().rev().map(|entry| (entry, playing.blows_taken(&entry.change.events)));
    let Some((entry, blows)) = steps.into_iter().find(|(_, blows)| !blows.is_empty()) else { return Html::default() };
    let time = entry.time.to_string();
    let is_own_step = entry.number <= table.head();
    if is_own_step || preference::read(&campaign::own(SEEN)).as_ref() == Some(&time) {
        return Html::default();
    }
    let close = super::close_button(move || preferences::set(&campaign::own(SEEN), &time));
    let reports = blows.into_iter().filter_map(Event::report);
    let blows: Vec<_> = reports.filter_map(|report| Some((report, report.impact.as_ref()?))).collect();
    let card = card(&blows, world, playing.own.len() == 1, close);
    card.map(|card| html! { <Revealed time={entry.time}>{card}</Revealed> }).unwrap_or_default()
}

#[derive(Properties, PartialEq)]
struct Props {
    time: u64,
    children: Html,
}

/// The card stands at the top, which may be scrolled out of view.
#[component]
fn Revealed(Props { time, children }: &Props) -> Html {
    use_effect_with(*time, |_| dom::reveal(".struck"));
    children.clone()
}
