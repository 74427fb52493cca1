//! Changing the chances and the target, with the answer in view.

use super::comparison::{Setup, SetupChange};
use super::work::use_work;
use super::{Props, handle};
use crate::editors::gear;
use crate::editors::pools::PoolsCard;
use crate::i18n;
use crate::state::Wearer;
use crate::ui::{Button, Field, NumberInput, select, use_draft};
use gambeson_rules::AttackRoll;
use gambeson_rules::limits::percentage;
use gambeson_rules::odds::Matchup;
use gambeson_rules::play::{Swing, World};
use yew::prelude::*;

#[component]
fn Answer(Props { matchup }: &Props) -> Html {
    let work = use_work(vec![matchup.clone()], Matchup::ROUGH);
    html! { <p class="example answer">{i18n::lasts(work.curves()[0].as_ref())}</p> }
}

fn chance(id: &str, text: &str, change: fn(String) -> SetupChange) -> Html {
    let typed = Callback::from(move |text| handle::change(change(text)));
    Field::new(t!(id), text, typed).decimals().problem(percentage(text).err().map(i18n::number_error)).html()
}

#[derive(Properties, PartialEq)]
struct ModifierProps {
    value: i32,
}

#[component]
fn Modifier(&ModifierProps { value }: &ModifierProps) -> Html {
    let draft = use_draft(|| NumberInput::modifier(value));
    // Another set-up has its own.
    let input = Some(draft.get())
        .filter(|input| !input.read().is_ok_and(|typed| typed != value))
        .unwrap_or_else(|| NumberInput::modifier(value));
    let typed = draft.on(|input, text| {
        input.text = text;
        input.read().into_iter().for_each(|modifier| handle::change(SetupChange::Modifier(modifier)));
    });
    input.stepper(t!("modifier"), false, typed).html()
}

fn band(setup: &Setup, world: &World) -> Option<Html> {
    let (arm, attacker) = (setup.arm(world)?, setup.attacker.character(world));
    let swing = Swing::of_mode(Some(&attacker), &arm.mode, world.rules());
    let wanted = setup.to_hit.band.or_else(|| swing.band_at(setup.sighting(world)?.distance));
    let (chosen, bands) = (swing.band(wanted)?.0.id, swing.bands());
    let name = |(place, (band, yards)): (usize, &(&_, _))| {
        let (modifier, difficulty) = swing.terms_of(band);
        format!(
            "{} ({})",
            i18n::band(place, *yards),
            difficulty.map_or_else(|| i18n::signed(modifier), |it| i18n::difficulty(it.unsigned_abs()))
        )
    };
    let ids: Vec<_> = bands.iter().map(|(band, _)| band.id).collect();
    let (names, chosen) = (bands.iter().enumerate().map(name).collect(), ids.iter().position(|id| *id == chosen)?);
    Some(select(
        t!("range"),
        names,
        chosen,
        Callback::from(move |chosen: usize| handle::change(SetupChange::Band(ids[chosen]))),
    ))
}

pub fn card(setup: &Setup, target: &Wearer, world: &World) -> Html {
    let has_criticals = target.rules.critical_faces().next().is_some() || setup.critical_chance != "0";
    let is_fresh = target.character.fresh() == *target.character;
    html! {
        <section class="card stack what-if" aria-label={t!("what-if")}>
            <div class="columns">
                if target.rules.attack.roll == AttackRoll::Off {
                    {chance("hit-chance", &setup.hit_chance, SetupChange::HitChance)}
                } else {
                    <Modifier value={setup.to_hit.modifier} />
                    {band(setup, world)}
                }
                {has_criticals.then(|| chance("critical-chance", &setup.critical_chance, SetupChange::CriticalChance))}
            </div>
            <small>{t!("what-if-hint", who = target.character.name)}</small>
            <PoolsCard ..target.clone() />
            {gear::kit::kit(target, world)}
            <div class="pair">
                {Button::new(t!("as-new"), handle::changes(SetupChange::AsNew)).enabled(!is_fresh).html()}
                {Button::new(t!("as-in-play"), handle::changes(SetupChange::AsInPlay)).html()}
            </div>
            {setup.matchup(world).map(|matchup| html! { <Answer {matchup} /> })}
        </section>
    }
}
