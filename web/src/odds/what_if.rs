//! Changing the chances and the target, with the answer in view.

use super::desk::{Desk, Fighter, Setup, TARGET};
use super::{Props, work::use_work};
use crate::sheet;
use crate::store::Sheet;
use crate::ui::{Button, Field};
use crate::words;
use gambeson_rules::limits::percentage;
use gambeson_rules::odds::Matchup;
use gambeson_rules::play::{Edit, World};
use yew::prelude::*;

#[component]
fn Answer(Props { matchup }: &Props) -> Html {
    let work = use_work(vec![matchup.clone()], Matchup::ROUGH);
    html! { <p class="example answer">{words::lasts(work.curves()[0].as_ref())}</p> }
}

fn chance(id: &str, text: &str, place: fn(&mut Setup) -> &mut String) -> Html {
    let typed = Callback::from(move |text: String| Desk::revise(&|setup| place(setup).clone_from(&text)));
    Field::new(t!(id), text, typed).decimals().problem(percentage(text).err().map(words::number_error)).html()
}

fn mend(setup: &mut Setup) {
    setup.fighters[TARGET].fresh = true;
    setup.fighters[TARGET].what_if.retain(|edit| !matches!(edit, Edit::Damage(_) | Edit::Covers(_)));
}

fn reset(setup: &mut Setup) {
    *setup = Setup::of(setup.fighters.clone().map(|one| Fighter { fresh: false, what_if: Vec::new(), ..one }));
}

pub fn card(setup: &Setup, target: &Sheet, world: &World) -> Html {
    let has_criticals = target.rules.critical_faces().next().is_some() || setup.critical_chance != "0";
    let is_fresh = target.character.fresh() == *target.character;
    html! {
        <section class="card stack what-if" aria-label={t!("what-if")}>
            <div class="columns">
                {chance("hit-chance", &setup.hit_chance, |setup| &mut setup.hit_chance)}
                {has_criticals.then(|| chance("critical-chance", &setup.critical_chance, |one| &mut one.critical_chance))}
            </div>
            <small>{t!("what-if-hint", who = target.character.name)}</small>
            <sheet::PoolsCard ..target.clone() />
            {sheet::kit(target)}
            <div class="pair">
                {Button::new(t!("as-new"), || Desk::revise(&mend)).enabled(!is_fresh).html()}
                {Button::new(t!("as-in-play"), || Desk::revise(&reset)).html()}
            </div>
            {setup.matchup(world).map(|matchup| html! { <Answer {matchup} /> })}
        </section>
    }
}
