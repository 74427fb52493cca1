//! The picture of how a fight tends to go, round by round.

use crate::i18n::Worded;
use crate::i18n::forecast::share;
use crate::platform::intl;
use crate::ui::chart::{self, LEFT, WIDTH};
use gambeson_rules::forecast::{Outlook, Round};
use gambeson_rules::{Fight, Side};
use yew::prelude::*;

const SIDES: [(Side, &str); 2] = [(Side::Party, "curve first"), (Side::Foes, "curve second")];

pub fn card(outlook: &Outlook, fight: &Fight) -> Html {
    let (count, first) =
        (outlook.rounds.len().max(1) as u32, fight.round + u32::from(fight.round == 0 || fight.is_between_rounds()));
    let x = |round: u32| LEFT + WIDTH * round / count;
    let sizes = SIDES.map(|(side, _)| outlook.fates.iter().filter(|fate| fate.side == side).count().max(1) as f64);
    let over = |(round, place): (&Round, u32)| {
        let width = (WIDTH / count).saturating_sub(u32::from(count < 60)).max(1);
        chart::bar("over", x(place), width, round.won[0] + round.won[1], 1.0)
    };
    let line = |camp: usize| {
        let counts =
            [outlook.standing[camp] as f64].into_iter().chain(outlook.rounds.iter().map(|round| round.standing[camp]));
        let points: String = counts
            .zip(0..)
            .map(|(standing, place)| format!("{} {} ", x(place), chart::y(standing / sizes[camp], 1.0)))
            .collect();
        html! { <polyline class={SIDES[camp].1} {points} /> }
    };
    let every = [1, 2, 5, 10].into_iter().find(|every| count / every <= 12).unwrap_or(10);
    let ticks = (0..count)
        .filter(|place| (first + place) % every == 0)
        .map(|place| chart::tick((x(place) + x(place + 1)) / 2, (first + place).to_string()));
    let marks = outlook.rounds.iter().zip(0..).map(over).chain(ticks).chain([line(0), line(1)]).collect();
    let key = |(side, class): (Side, &'static str)| {
        html! { <li><svg viewBox="0 0 24 8" aria-hidden="true"><path {class} d="M0 4h24" /></svg>{t!("still-standing", side = side)}</li> }
    };
    let row = |(round, number): (&Round, u32)| {
        vec![
            number.to_string(),
            intl::decimal(round.standing[0]),
            intl::decimal(round.standing[1]),
            share(round.won[0] + round.won[1]),
        ]
    };
    let headings = vec![t!("round-heading"), Side::Party.worded(), Side::Foes.worded(), t!("over-by-then")];
    html! {
        <section class="card stack rounds" aria-label={t!("round-by-round")}>
            <h2>{t!("round-by-round")}</h2>
            {chart::chart(t!("round-by-round"), 1.0, marks)}
            <ul class="chart-key">
                {for SIDES.map(key)}
                <li><svg viewBox="0 0 24 8" aria-hidden="true"><path class="over" d="M0 0h24v8H0z" /></svg>{t!("over-by-then")}</li>
            </ul>
            {chart::as_table(headings, outlook.rounds.iter().zip(first..).map(row).collect())}
        </section>
    }
}
