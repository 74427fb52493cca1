//! The chance to be down after each blow, with both set-ups on one chart.

use super::comparison::{Role, Setup};
use super::work::use_work;
use super::{handle, letter, roles};
use crate::i18n;
use crate::i18n::Worded;
use crate::state::store::use_world;
use crate::ui::chart::{self, LEFT, WIDTH};
use crate::ui::{NumberInput, use_draft};
use gambeson_rules::limits;
use gambeson_rules::odds::{Curve, Lasts, Matchup};
use gambeson_rules::play::World;
use yew::prelude::*;

const CLASSES: [&str; 2] = ["curve first", "curve second"];

/// Far enough to show each curve's rise.
fn span(curves: &[Option<Curve>]) -> u32 {
    let falling = curves.iter().flatten().filter(|curve| matches!(curve.lasts(), Lasts::Blows(_) | Lasts::Over(_)));
    falling.map(|curve| curve.blows_for(0.98).unwrap_or(limits::BLOWS)).fold(5, u32::max)
}

fn plot(curves: &[Option<Curve>], blows: u32) -> Html {
    let x = |blow: u32| LEFT + WIDTH * blow / blows;
    let line = |(curve, class): (&Option<Curve>, &'static str)| {
        let point = |curve: &Curve, blow| format!("{} {} ", x(blow), chart::y(curve.down_after(blow), 1.0));
        let points = curve.as_ref().map(|curve| (0..=blows).map(|blow| point(curve, blow)).collect::<String>());
        html! { <polyline {class} {points} /> }
    };
    let every = [1, 2, 5, 10, 20].into_iter().find(|every| blows / every <= 10).unwrap_or(50);
    let ticks = (0..=blows / every).map(|tick| chart::tick(x(tick * every), (tick * every).to_string()));
    chart::chart(t!("down-after"), 1.0, ticks.chain(curves.iter().zip(CLASSES).map(line)).collect())
}

fn verdict(index: usize, setup: &Setup, world: &World, curve: Option<&Curve>, named: bool) -> Html {
    let name = |role| setup.fighter(role).character(world).name.worded();
    let altered = setup.target.is_altered().then(|| t!("what-if-altered").lowered());
    let facts = [
        Some(format!("{} → {}", name(Role::Attacker), name(Role::Target))),
        altered,
        setup.arm(world).map(|arm| arm.name.lowered()),
    ];
    let by = |chance, id| Some(t!(id, count = curve?.blows_for(chance)?) + " ");
    html! {
        <li>
            <svg viewBox="0 0 24 8" aria-hidden="true"><path class={CLASSES[index]} d="M0 4h24" /></svg>
            <b>{named.then(|| letter(index) + ". ")}{i18n::lasts(curve)}</b>
            <small>
                {by(0.5, "half-by")}
                {by(0.9, "most-by")}
                {curve.and_then(Curve::margin).map(|margin| t!("margin", margin = i18n::chance(margin)))}
            </small>
            {named.then(|| html! { <small>{i18n::list(facts.into_iter().flatten().chain([roles::manner(setup, world)]))}</small> })}
        </li>
    }
}

#[component]
pub(super) fn View() -> Html {
    let comparison = handle::use_comparison();
    let world = use_world();
    let (setups, matchups): (Vec<_>, _) =
        comparison.setups.iter().map_while(|one| Some((one, one.matchup(&world)?))).unzip();
    let work = use_work(matchups, Matchup::FINE);
    let mut curves = work.curves();
    let draft = use_draft(|| NumberInput::new(None).within(1..=limits::BLOWS as i32));
    let told =
        |(index, setup): (usize, &&Setup)| verdict(index, setup, &world, curves[index].as_ref(), curves.len() > 1);
    let verdicts: Html = setups.iter().enumerate().map(told).collect();
    let status = work.status(&curves);
    curves.iter_mut().for_each(|curve| _ = curve.take_if(|curve| curve.lasts() == Lasts::Unknown));
    let blows = draft.get().value().unwrap_or_else(|| span(&curves));
    let row = |blow: u32| {
        let mut row = vec![blow.to_string()];
        row.extend(
            curves.iter().map(|curve| curve.as_ref().map(|one| i18n::chance(one.down_after(blow))).unwrap_or_default()),
        );
        row
    };
    let mut headings = vec![t!("blows-shown")];
    headings.extend((0..curves.len()).map(|index| if curves.len() > 1 { letter(index) } else { t!("down") }));
    let last = |(index, chance): (usize, &String)| {
        if curves.len() > 1 { format!("{} {chance}", letter(index)) } else { chance.clone() }
    };
    let after =
        t!("down-after-count", count = blows, chances = i18n::list(row(blows)[1..].iter().enumerate().map(last)));
    html! {
        <>
            <section class="card stack">
                <small>{t!("down-after")}</small>
                {plot(&curves, blows)}
                <ul class="stack verdicts">{verdicts}</ul>
                <div class="line horizon">
                    {draft.number(t!("blows-shown"), |input| input).placeholder(span(&curves).to_string()).html()}
                    <p>{after}</p>
                </div>
                {chart::as_table(headings, (1..=blows).map(row).collect())}
            </section>
            {status}
        </>
    }
}
