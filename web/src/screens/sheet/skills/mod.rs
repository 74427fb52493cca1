//! Each skill with its rating, one tap from a check, and the result of the last.

mod levels;

use crate::editors::checks::Due;
use crate::i18n;
use crate::i18n::Worded;
use crate::state::store::use_table;
use crate::state::{Sheet, dialog, live};
use crate::ui::{Button, Icon, later};
use gambeson_rules::play::SheetEvent;
use gambeson_rules::play::{CheckSpec, Event};
use gambeson_rules::{Skill, SkillOrAttribute};
use yew::prelude::*;

fn row(sheet: &Sheet, tested: SkillOrAttribute, is_defence: bool) -> Option<Html> {
    let check_spec = CheckSpec::new(tested);
    let (rating, check) = sheet.character.check_on(&check_spec, &sheet.rules).ok()?;
    let facts = [
        Some(i18n::make_up(&rating)),
        is_defence.then(|| t!("a-defence")),
        check.odds().map(|odds| i18n::chance(odds.success)),
    ];
    let facts: Vec<String> = facts.into_iter().flatten().filter(|fact| !fact.is_empty()).collect();
    let due = Due::new(sheet, check_spec);
    let is_own = live::now().acts_for(&sheet.who);
    let open =
        Button::new(rating.name.worded(), due.opener()).row(facts.join(" · ")).with_aside(rating.total().to_string());
    Some(html! {
        <li class="line">
            {open.class("plain").enabled(is_own).html()}
            {is_own.then(|| due.roll_button(rating.name.worded()).class("plain").html())}
        </li>
    })
}

/// The latest step, while that is a check of theirs.
#[component]
fn LastCheck(sheet: &Sheet) -> Html {
    let table = use_table();
    let events = table.undoable().last().map_or(&[][..], |entry| &entry.change.events);
    let report = match events.first() {
        Some(Event::Sheet { what: SheetEvent::CheckMade(report), who }) if who.is(&sheet.who) => report,
        _ => return html! { <div role="status" /> },
    };
    let title = t!(
        "labelled",
        label = i18n::check_title(&report.rating.name, report.purpose),
        what = i18n::check_outcome(report).lowered()
    );
    html! {
        <div class={classes!("card", "checked", (!report.grade.succeeds()).then_some("failed"))} role="status">
            <b>{title}</b>
            <span class="faces" aria-hidden="true">{for report.roll.faces().iter().take(4).map(|face| html! { <i>{*face}</i> })}</span>
            <small>{i18n::check_working(report)}</small>
        </div>
    }
}

pub fn levels_button(sheet: &Sheet) -> Button {
    Button::new(t!("edit-skills"), dialog::opener(later! { play, <levels::Levels ..sheet.clone() /> }))
}

#[component]
pub fn Skills(sheet: &Sheet) -> Html {
    let Sheet { who, character, rules } = sheet;
    let (trained, others): (Vec<&Skill>, Vec<&Skill>) =
        character.skills(rules).partition(|skill| character.is_trained(&skill.id));
    let of_skill = |skill: &&Skill| row(sheet, SkillOrAttribute::Skill(skill.id.clone()), skill.is_defence);
    let attributes =
        rules.attributes.iter().filter_map(|one| row(sheet, SkillOrAttribute::Attribute(one.id.clone()), false));
    let edit = levels_button(sheet).icon(Icon::EDIT);
    html! {
        <>
            <section class="card stack" aria-label={t!("skills")}>
                if trained.is_empty() {
                    <p class="empty">{t!("no-skills")}</p>
                } else {
                    <ul class="ruled">{for trained.iter().filter_map(of_skill)}</ul>
                }
                <details>
                    <summary>{t!("untrained")}</summary>
                    <ul class="ruled">{for attributes}{for others.iter().filter_map(of_skill)}</ul>
                </details>
                <small>{i18n::check_rule(rules)}</small>
                {live::now().acts_for(who).then(|| edit.html())}
            </section>
            <LastCheck ..sheet.clone() />
        </>
    }
}
