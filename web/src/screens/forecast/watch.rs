//! One run, told as the log would tell it.

use crate::editors::log;
use crate::i18n;
use gambeson_rules::Side;
use gambeson_rules::forecast::Run;
use yew::prelude::*;

pub fn story(run: &Run) -> Html {
    let (mut lines, mut round) = (Vec::new(), None);
    for (_, change) in run.steps.iter().filter(|(_, change)| !change.events.iter().all(i18n::is_routine)) {
        let number = change.round.as_ref().map(|round| round.number);
        if let Some(number) = number.filter(|_| std::mem::replace(&mut round, number) != number) {
            lines.push(html! { <li class="chapter"><h2>{t!("round", round = number)}</h2></li> });
        }
        lines.push(log::unfolding_row(&change.events));
    }
    let end = match run.winner {
        Some(Side::Party) => "run-party-wins",
        Some(_) => "run-foes-win",
        None => "run-undecided",
    };
    html! {
        <>
            <p class="card"><b>{t!(end)}</b>{" "}{t!("run-hint")}</p>
            <ol class="card log run">{for lines}</ol>
        </>
    }
}
