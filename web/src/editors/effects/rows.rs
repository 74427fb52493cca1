//! One line for each effect: what it is, what it does, and its way out.

use super::by_hand;
use super::pull::PullArrow;
use crate::editors::checks::Due;
use crate::state::{Sheet, dialog, live, store};

use crate::i18n;
use crate::i18n::Worded;
use crate::ui::{Button, Icon, later};
use gambeson_rules::play::{Action, CheckPurpose, CheckSpec, Edit};
use gambeson_rules::{Affliction, Attribute, Pool, Relief};

use yew::prelude::*;

fn row(title: String, detail: Option<String>, ways_out: Vec<Button>) -> Html {
    html! {
        <div class="line effect">
            <p><b>{title}</b>{detail.map(|detail| html! { <small>{detail}</small> })}</p>
            {for ways_out.into_iter().map(|button| button.class("small").once().html())}
        </div>
    }
}

pub fn rows(sheet: &Sheet) -> Html {
    let character = &sheet.character;
    let effects = &character.effects;
    let out = |id, relief| Button::new(t!(id), sheet.on(Edit::Relieve(relief)));
    let mut rows = due_rolls(sheet);
    if effects.stun > 0 {
        rows.push(row(
            t!("effect-stun", count = effects.stun),
            Some(t!("stun-hint")),
            vec![out("end", Relief::EndStun)],
        ));
    }
    if effects.bleeding > 0 {
        let detail = t!(if effects.arrows.is_empty() { "bleeding-hint" } else { "bleeding-doubled" });
        let bleeder = sheet.clone();
        let change = Button::new(t!("change-bleeding"), move || by_hand::bleeding(&bleeder)).only_icon(Icon::EDIT);
        rows.push(row(
            t!("effect-bleeding", points = effects.blood_loss()),
            Some(detail),
            vec![change, out("first-aid", Relief::FirstAid)],
        ));
    }
    rows.extend(
        effects.prone.map(|head| row(t!("effect-prone", cell = head), None, vec![out("stand-up", Relief::StandUp)])),
    );
    for (id, cell) in &effects.disarmed {
        let title =
            i18n::affliction(&Affliction::Disarmed(id.clone(), *cell), character.weapon(id).map(|weapon| &weapon.name));
        let way_out = if cell.is_some() {
            out("pick-up", Relief::PickUp(id.clone()))
        } else {
            out("first-aid", Relief::FirstAid)
        };
        rows.push(row(title, None, vec![way_out]));
    }
    for arrow in &effects.arrows {
        let part = arrow.part.as_ref().and_then(|part| character.body.part(part)).map(|part| part.name.lowered());
        let facts = [part, arrow.dice.as_ref().map(Worded::worded), arrow.piercing.then(|| t!("piercing-short"))];
        let pull = Button::new(
            t!("pull-arrow"),
            dialog::opener(later! { play, <PullArrow sheet={sheet.clone()} arrow={arrow.clone()} /> }),
        );
        rows.push(row(t!("effect-arrow"), Some(i18n::list(facts.into_iter().flatten())), vec![pull]));
    }
    rows.extend((!effects.arrows.is_empty()).then(|| checks(sheet)));
    rows.extend(losses(sheet));

    for (part, injury) in &effects.injuries {
        let part_name = character
            .body
            .part(part)
            .map(|part| i18n::list([part.name.worded()].into_iter().chain(i18n::meaning(injury.as_str()))));
        rows.push(row(injury.worded(), part_name, vec![out("end", Relief::EndInjury(part.clone()))]));
    }
    let is_told = |id| sheet.rules.state(id).is_none_or(|state| !state.quiet);
    for condition in effects.conditions.iter().filter(|it| it.state().is_none_or(is_told)) {
        let meaning = condition.state().and_then(|id| i18n::meaning(id.as_str()));
        let detail =
            Some(i18n::list(i18n::condition_facts(condition).into_iter().chain(meaning))).filter(|it| !it.is_empty());
        rows.push(row(condition.name.worded(), detail, vec![out("end", Relief::EndCondition(condition.name.clone()))]));
    }
    rows.into_iter().collect()
}

fn checks(sheet: &Sheet) -> Html {
    let straining = sheet.rules.attributes.iter().filter(|one| Attribute::STRAINING.contains(&one.id.as_str()));
    let buttons = straining.map(|attribute| {
        let check = Action::Edit(sheet.who.clone(), Edit::Check(attribute.id.clone()));
        let tell = move || _ = store::act_and_tell(check.clone());
        Button::new(t!("check-of", attribute = attribute.name), tell).face(attribute.name.worded().into()).once().html()
    });
    html! { <div class="stack"><small>{t!("arrow-pain-hint")}</small><div class="chips">{for buttons}</div></div> }
}

/// Each roll that their states call for, and each save that has failed.
fn due_rolls(sheet: &Sheet) -> Vec<Html> {
    let due = |check_spec: CheckSpec| {
        let skip = Button::new(t!("stop-asking"), sheet.on(Edit::Relieve(Relief::SkipRoll(check_spec.purpose.0))));
        let skip = live::now().playing.is_none().then(|| skip.only_icon(Icon::CLOSE).html());
        let due = Due::new(sheet, check_spec);
        let open = Button::new(due.title(), due.opener()).class("wide");
        html! { <div class="line effect">{open.html()}{due.roll_button(due.title()).html()}{skip}</div> }
    };
    let failed = |(save, offered): (CheckPurpose, _)| {
        row(save.0.worded(), Some(t!("save-failed")), crate::editors::checks::after_failure(sheet, save, offered))
    };
    let Sheet { character, rules, .. } = sheet;
    character
        .due_checks(rules)
        .into_iter()
        .map(due)
        .chain(character.failed_saves(rules).into_iter().map(failed))
        .collect()
}

/// Slowed and Weakened, which end together.
fn losses(sheet: &Sheet) -> Option<Html> {
    let Sheet { character, rules, .. } = sheet;
    let effects = &character.effects;
    let end = |relief| vec![Button::new(t!("end"), sheet.on(Edit::Relieve(relief)))];
    let slowed =
        (effects.slowed > 0).then(|| row(t!("effect-slowed", points = effects.slowed), None, end(Relief::EndSlowed)));
    let weakened = rules.attributes.iter().filter(|one| effects.weakened.contains_key(&one.id)).map(|one| {
        let title =
            format!("{} {} → {}", one.name.worded(), character.base_attribute(&one.id), character.attribute(&one.id));
        row(title, None, end(Relief::EndWeakened(one.id.clone())))
    });
    let rows: Vec<Html> = slowed.into_iter().chain(weakened).collect();
    if rows.is_empty() {
        return None;
    }
    let changed = character
        .weakened_values(rules)
        .into_iter()
        .map(|(derived, was, is)| format!("{} {was} → {is}. ", derived.worded()));
    let pool = character.deepest_pool(rules);
    let cure = t!(if pool == Pool::Critical { "until-critical-full" } else { "until-hit-points-full" });
    let heal = Button::new(t!("heal-fully"), sheet.on(Edit::Heal(pool, gambeson_rules::limits::VALUE)));
    Some(html! { <>{for rows}{row(String::new(), Some(changed.chain([cure]).collect()), vec![heal])}</> })
}

#[component]
pub fn Rows(sheet: &Sheet) -> Html {
    rows(sheet)
}
