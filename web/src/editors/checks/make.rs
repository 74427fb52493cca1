//! One check, with its chance beforehand.

use super::Due;
use crate::i18n;
use crate::i18n::Worded;
use crate::state::store::use_world;
use crate::ui::{Button, Draft, Icon, NumberInput, check, roll_field, use_draft};
use gambeson_rules::dice::Roll;
use gambeson_rules::play::{CheckPurpose, CheckSpec};
use gambeson_rules::{HouseRules, Skill, SkillOrAttribute, Style};
use yew::prelude::*;

/// A check's terms, as typed.
#[derive(Clone)]
pub struct TermsInput {
    pub base: CheckSpec,
    modifier: NumberInput,
    difficulty: NumberInput,
}

impl TermsInput {
    pub fn new(base: CheckSpec, rules: &HouseRules) -> Self {
        let difficulty = NumberInput::new(base.difficulty.or(rules.check_for(base.purpose).difficulty));
        Self { modifier: NumberInput::modifier(base.modifier), difficulty, base }
    }

    pub fn read(&self) -> Option<CheckSpec> {
        let mut check_spec = self.base.clone();
        check_spec.modifier = self.modifier.read().ok()?;
        check_spec.difficulty = self.difficulty.if_given()?;
        Some(check_spec)
    }

    pub fn fields(draft: &Draft<Self>, rules: &HouseRules) -> Html {
        let kind = rules.check_for(draft.get().base.purpose);
        if rules.event_table(draft.get().base.purpose.0).is_some() {
            return Html::default();
        }

        html! {
            <div class="columns">
                {draft.stepper(t!("modifier"), |input| &mut input.modifier).html()}
                if !kind.difficulties.is_empty() {
                    {super::named_difficulty(kind, draft.get().difficulty.value(), draft.on(|input, chosen: u32| input.difficulty.text = chosen.to_string()))}
                } else if kind.difficulty.is_some() {
                    {draft.stepper(t!("difficulty"), |input| &mut input.difficulty).html()}
                }
            </div>
        }
    }
}

#[component]
pub fn MakeCheck(due: &Due) -> Html {
    let sheet = due.sheet.in_world(&use_world());
    let (character, rules) = (&sheet.character, &sheet.rules);
    let input = use_draft(|| TermsInput::new(due.check_spec.clone(), rules));
    let typed = use_draft(String::new);
    let dice = character.dice_for(&due.check_spec, rules);
    let check_spec = input.get().read();
    let rating = character.check_on(&due.check_spec, rules).ok().map(|(rating, _)| rating);
    let odds = check_spec.as_ref().and_then(|check_spec| character.check_on(check_spec, rules).ok()?.1.odds());
    let is_of_armor =
        due.check_spec.tested == SkillOrAttribute::Skill(Skill::ARMOR.into()) && rules.check().style == Style::Over;
    let record =
        input.on(|input, records| input.base.purpose = if records { CheckPurpose::Armor } else { CheckPurpose::Plain });
    let fixed = [
        (due.check_spec.modifier != 0).then(|| format!("{} {}", t!("modifier"), i18n::signed(due.check_spec.modifier))),
        due.check_spec.difficulty.filter(|_| rules.check().difficulty.is_some()).map(|it| {
            if rules.check().difficulties.is_empty() {
                format!("{} {it}", t!("difficulty"))
            } else {
                i18n::difficulty(it)
            }
        }),
    ];
    let body = html! {
        <>
            {rating.as_ref().map(|rating| html! { <p><b>{rating.worded()}</b>{" "}<small>{i18n::make_up(rating)}</small></p> })}
            if due.asked.is_some() {
                <p>{i18n::list(fixed.into_iter().flatten())}</p>
            } else {
                {TermsInput::fields(&input, rules)}
                {is_of_armor.then(|| check(t!("record-for-armor"), input.get().base.purpose == CheckPurpose::Armor, record))}
            }
            <p class="outcome" aria-live="polite">{odds.map(|odds| t!("chance-is", chance = i18n::chance(odds.success)))}</p>
            {roll_field(t!("real-dice"), &typed.get(), &dice, typed.tried(), typed.on(|text, new| *text = new)).html()}
            if !character.effects.arrows.is_empty() && character.strains(&due.check_spec.tested, rules) {
                <small>{t!("check-will-hurt")}</small>
            }
        </>
    };
    let roll = {
        let due = due.clone();
        input.save(move |input| Some(due.make(input.read()?, due.apps_roll())))
    };
    let title = due.title();
    let dialog = if input.is_refused() { input.dialog(title, body) } else { typed.dialog(title, body) };
    let due = due.clone();
    let apply = typed.save(move |text| Some(due.make(input.get().read()?, Roll::read(text, &dice).ok()?)));
    dialog
        .also(Button::emitting(t!("roll"), roll).icon(Icon::DIE).class("wide").once())
        .submit(t!("apply"), apply)
        .html()
}
