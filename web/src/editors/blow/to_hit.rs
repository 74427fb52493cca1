//! The line of the attack roll: the dice, what they are up against, and the players' last word.

use super::form::{Circumstances, Message, Preview, Slot};
use super::{BlowForm, Props, entry};
use crate::i18n;
use crate::i18n::Worded;
use crate::state::dialog;
use crate::ui::{Button, Dialog, Icon, NumberInput, later, select, steps, use_draft};
use gambeson_rules::dice::Roll;
use gambeson_rules::play::{AttackRollResult, Band};
use gambeson_rules::{Mode, SkillOrAttribute};
use yew::prelude::*;

fn ranged_mode(preview: &Preview) -> Option<&Mode> {
    preview.weapon().map(|(weapon, mode)| &weapon.modes[mode]).filter(|mode| mode.manner.delivery.is_ranged())
}

/// "Up to 60 yd", or where the range is not known, "Range × 2".
fn reach(mode: &Mode, band: Band) -> String {
    match mode.range {
        Some(range) => t!("up-to-yards", range = range * band.times()),
        None => format!("{} × {}", t!("range"), band.times()),
    }
}

/// The verdict, or before there is one, the chance.
fn outlook(preview: &Preview, roll_result: &AttackRollResult) -> Option<String> {
    let is_thrown = roll_result.attacker_side.as_ref().is_some_and(|attacker_side| attacker_side.roll.is_some());
    let chance = || roll_result.chance(preview.world.rules()).filter(|_| !is_thrown).map(i18n::chance);
    i18n::verdict(roll_result).or_else(chance)
}

pub fn line(form: &BlowForm, preview: &Preview) -> Option<Html> {
    let roll_result = preview.roll_result()?;
    let by_the_app =
        |roll: Option<&(Roll, i32)>| roll.filter(|(roll, _)| !roll.is_typed()).map(|(_, result)| result.to_string());
    let attack = by_the_app(roll_result.attacker_side.as_ref().and_then(|attacker_side| attacker_side.roll.as_ref()));
    let parry = by_the_app(roll_result.guard.as_ref().and_then(|guard| guard.roll.as_ref()));
    let entered = &preview.form.blow.to_hit;
    let outlook = outlook(preview, &roll_result);
    let band = ranged_mode(preview).map(|mode| reach(mode, entered.circumstances.band).lowered());
    let sum = i18n::roll_result_sum(&roll_result);
    let spoken =
        i18n::list([Some(t!("attack-roll")), Some(sum.clone()), outlook.clone(), band.clone()].into_iter().flatten());
    let between = (outlook.is_some() && band.is_some()).then_some(" · ");
    let face = html! { <span>{sum}<small><b>{outlook}</b>{between}{band}</small></span> };
    let call = |id, icon, hits: bool| {
        let is_called = entered.call == Some(hits);
        Button::new(t!(id), form.tap(Message::Call((!is_called).then_some(hits))))
            .only_icon(icon)
            .pressed(is_called)
            .html()
    };
    Some(html! {
        <div class="to-hit">
            {entry::field(form, preview, Slot::ToHit, t!("caption-to-hit"), attack)}
            if preview.has_parry() {
                {entry::field(form, preview, Slot::Parry, t!("caption-parry"), parry)}
            }
            {Button::new(spoken, dialog::opener(later! { play, <Details form={form.clone()} /> })).face(face).picker().html()}
            {call("that-hits", Icon::CHECK, true)}
            {call("that-misses", Icon::CLOSE, false)}
        </div>
    })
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

    let bands = ranged_mode(&preview).map(|mode| {
        let choose = set(form, |circumstances, chosen| circumstances.band = Band::ALL[chosen]);
        let button = |(place, &band): (usize, &Band)| {
            let penalty = html! { <small>{i18n::signed(-(band.penalty(rules) as i32))}</small> };
            let button = Button::emitting(reach(mode, band), choose.reform(move |()| place));
            button.with(penalty).class("stacked").pressed(band == now.band).html()
        };
        html! { <div class="segments" role="group" aria-label={t!("range")}>{for Band::ALL.iter().enumerate().map(button)}</div> }
    });
    let roll_result = preview.roll_result();
    let is_defended =
        roll_result.as_ref().is_some_and(|it| it.guard.as_ref().is_some_and(|guard| guard.rating.is_some()));
    let defences = preview.target.as_ref().filter(|_| is_defended).map(|target| {
        let talents: Vec<SkillOrAttribute> = target.character.defences(rules);
        let names =
            talents.iter().map(|tested| target.character.rating_or_dexterity(Some(tested), rules).worded()).collect();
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
    let chance = roll_result.as_ref().and_then(|roll_result| roll_result.chance(rules));
    let body = html! {
        <>
            {bands}
            {modifier.get().stepper(t!("modifier"), false, typed).html()}
            {defences}
            {roll_result.as_ref().map(|roll_result| steps(&i18n::roll_result_lines(roll_result)))}
            <p class="outcome" aria-live="polite">
                {chance.map_or_else(|| t!("defence-is-elsewhere"), |chance| t!("chance-is", chance = i18n::chance(chance)))}
            </p>
        </>
    };
    let done = modifier.answer(|input| input.read().ok(), |_| ());
    Dialog::new(t!("attack-roll"), body).submit(t!("done"), done).html()
}
