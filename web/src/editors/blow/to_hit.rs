//! The line of the attack roll: the dice and what they are up against, with its details a tap away.

use super::form::{Circumstances, Message, Preview, Slot};
use super::{BlowForm, Props, entry};
use crate::editors::checks;
use crate::i18n;
use crate::i18n::Worded;
use crate::state::dialog;
use crate::ui::{Button, Dialog, Icon, NumberInput, later, select, steps, use_draft};
use gambeson_rules::dice::Roll;
use gambeson_rules::play::AttackRollResult;
use gambeson_rules::{Key, SkillOrAttribute};
use yew::prelude::*;

struct Range {
    id: Key,
    reach: String,
    /// What it adds to the roll, or the difficulty that it sets.
    terms: String,
    is_chosen: bool,
}

fn bands(preview: &Preview) -> Vec<Range> {
    let Some(swing) = preview.swing() else { return Vec::new() };
    let by_the_map = || swing.band_at(preview.sighting.as_ref()?.distance);
    let chosen = swing.band(preview.form.blow.to_hit.circumstances.band.or_else(by_the_map)).map(|(band, _)| band.id);
    let range = |(place, (band, yards))| {
        let (modifier, difficulty) = swing.terms_of(band);
        let terms = difficulty.map_or_else(|| i18n::signed(modifier), |it| i18n::difficulty(it.unsigned_abs()));
        Range { id: band.id, reach: i18n::band(place, yards), terms, is_chosen: chosen == Some(band.id) }
    };
    swing.bands().into_iter().enumerate().map(range).collect()
}

/// The verdict, or before there is one, the chance.
fn outlook(preview: &Preview, roll_result: &AttackRollResult) -> Option<String> {
    let is_thrown = roll_result.attacker_side.as_ref().is_some_and(|attacker_side| attacker_side.roll.is_some());
    let chance =
        || (!is_thrown).then(|| preview.chance_to_hit())?.map(|it| t!("chance-to-hit", chance = i18n::chance(it)));
    i18n::verdict(roll_result).or_else(chance)
}

pub fn line(form: &BlowForm, preview: &Preview) -> Option<Html> {
    let roll_result = preview.roll_result()?;
    let by_the_app =
        |roll: Option<&(Roll, i32)>| roll.filter(|(roll, _)| !roll.is_typed()).map(|(_, result)| result.to_string());
    let attack = by_the_app(roll_result.attacker_side.as_ref().and_then(|attacker_side| attacker_side.roll.as_ref()));
    let parry = by_the_app(roll_result.guard.as_ref().and_then(|guard| guard.roll.as_ref()));
    let outlook = outlook(preview, &roll_result).unwrap_or_else(|| t!("attack-roll"));
    let band = bands(preview).into_iter().find(|band| band.is_chosen).map(|band| band.reach.lowered());
    let terms = i18n::RollTerms::of(&roll_result);
    let facts: Vec<String> = [terms.against, band].into_iter().flatten().collect();
    let spoken =
        i18n::list([t!("attack-roll"), terms.attack.clone(), outlook.clone()].into_iter().chain(facts.clone()));
    let face = html! { <span><b>{outlook}</b><small>{facts.join(" · ")}</small></span> };
    let entry = |slot, id, given, beside| {
        let dice = preview.check_dice();
        let dice = Some(if dice.falls() { i18n::dice_to_throw(dice) } else { dice.worded() });
        entry::Entry { given, dice, beside, ..entry::Entry::new(slot, t!(id)) }.html(form, preview)
    };
    Some(html! {
        <div class="to-hit">
            {entry(Slot::ToHit, "caption-to-hit", attack, Some(terms.attack))}
            if preview.has_parry() {
                {entry(Slot::Parry, "caption-parry", parry, terms.defence)}
            }
            {Button::new(spoken, dialog::opener(later! { play, <Details form={form.clone()} /> })).face(face).picker().html()}
        </div>
    })
}

/// The players' word in place of the dice. A second tap gives it back to them.
fn calls(form: &BlowForm, preview: &Preview) -> Html {
    let call = |(id, icon, hits)| {
        let is_called = preview.form.blow.to_hit.call == Some(hits);
        let say = dialog::closing(form.tap(Message::Call((!is_called).then_some(hits))));
        Button::new(t!(id), say).icon(icon).pressed(is_called).html()
    };
    html! { <div class="pair">{for [("that-hits", Icon::CHECK, true), ("that-misses", Icon::CLOSE, false)].map(call)}</div> }
}

fn set(form: &BlowForm, change: impl Fn(&mut Circumstances, usize) + 'static) -> Callback<usize> {
    let reader = form.clone();
    form.on(move |chosen| {
        let mut circumstances = reader.preview().form.blow.to_hit.circumstances.clone();
        change(&mut circumstances, chosen);
        Message::Circumstances(circumstances)
    })
}

/// Each change goes to the form at once, so that the arithmetic follows it.
#[component]
fn Details(Props { form }: &Props) -> Html {
    let preview = super::handle::use_preview(form);
    let rules = preview.world.rules();
    let now = preview.form.blow.to_hit.circumstances.clone();
    let modifier = use_draft(|| NumberInput::modifier(now.modifier));

    let bands = Some(bands(&preview)).filter(|bands| !bands.is_empty()).map(|bands| {
        let class = if bands.len() > 3 { "chips" } else { "segments" };
        let button = |Range { id, reach, terms, is_chosen }| {
            let choose = set(form, move |circumstances, _| circumstances.band = Some(id));
            let button = Button::emitting(reach, choose.reform(|()| 0));
            button.with(html! { <small>{terms}</small> }).class("stacked").pressed(is_chosen).html()
        };
        html! { <div {class} role="group" aria-label={t!("range")}>{for bands.into_iter().map(button)}</div> }
    });
    let roll_result = preview.roll_result();
    let is_defended = roll_result
        .as_ref()
        .is_some_and(|it| it.guard.as_ref().is_some_and(|guard| guard.rating.is_some() || guard.with.is_some()));
    let defences = preview.target.as_ref().filter(|_| is_defended).map(|target| {
        let talents: Vec<SkillOrAttribute> =
            target.character.defences(preview.manner().map(|it| it.delivery).unwrap_or_default(), rules);
        let names = talents.iter().map(|tested| i18n::defence(&target.character, tested, rules)).collect();
        let chosen = talents.iter().position(|tested| Some(tested) == now.defence.as_ref()).unwrap_or(0);
        let choose = set(form, move |circumstances, chosen| circumstances.defence = talents.get(chosen).cloned());
        select(t!("name-defence"), names, chosen, choose)
    });
    let typed = {
        let input = modifier.clone();
        let send = set(form, move |circumstances, _| circumstances.modifier = input.get().read().unwrap_or(0));
        let keep = modifier.on(|input, text| input.text = text);
        Callback::from(move |text| {
            keep.emit(text);
            send.emit(0);
        })
    };
    let chance = preview.chance_to_hit();
    let difficulty = {
        let choose = set(form, |circumstances, chosen| circumstances.difficulty = Some(chosen as u32));
        let shown = now.difficulty.or(roll_result.as_ref().and_then(|it| it.difficulty?.try_into().ok()));
        checks::named_difficulty(rules.check(), shown, choose.reform(|chosen| chosen as usize))
    };
    // The keypad has no key for a die that is thrown again and taken off.
    let faces = |slot, id| {
        let typed = form.on(move |text| Message::Type(slot, text));
        crate::ui::roll_field(t!(id), preview.form.typed(slot), preview.check_dice(), false, typed).html()
    };
    let faces = preview.check_dice().falls().then(|| html! {
        <div class="columns">{faces(Slot::ToHit, "caption-to-hit")}{preview.has_parry().then(|| faces(Slot::Parry, "caption-parry"))}</div>
    });
    let body = html! {
        <>
            {calls(form, &preview)}
            {bands}
            {modifier.get().stepper(t!("modifier"), false, typed).html()}
            {difficulty}
            {defences}
            {faces}
            {roll_result.as_ref().map(|roll_result| steps(&i18n::roll_result_lines(roll_result)))}
            <p class="outcome" aria-live="polite">
                {chance.map_or_else(|| t!("defence-is-elsewhere"), |chance| t!("chance-is", chance = i18n::chance(chance)))}
            </p>
        </>
    };
    let done = modifier.answer(|input| input.read().ok(), |_| ());
    Dialog::new(t!("attack-roll"), body).submit(t!("done"), done).html()
}
