//! What the game master is asked: about an action, a value that both sides set, or a sheet to merge.

use super::Call;
use crate::editors::differences::Versions;
use crate::i18n;
use crate::i18n::Worded;
use crate::state::live::{Hosting, hosting};
use crate::state::store::use_world;
use crate::state::{dialog, store};
use crate::ui::{Button, Dialog, problem, use_draft};
use gambeson_live::{Decision, EditConflict, Held, HoldReason, Question, QuestionKind, TwoSheets};
use gambeson_rules::HouseRules;
use gambeson_rules::merge::{Choice, Field, Merge};
use gambeson_rules::play::SheetEvent;
use gambeson_rules::play::{Event, Refusal, World};
use yew::prelude::*;

pub fn call(question: &Question, table: &Hosting, world: &World) -> Call {
    let number = question.number;
    let player = table.seats.iter().find(|seat| seat.key == question.seat).map(|seat| seat.name.worded());
    let player = player.unwrap_or_default();
    let no = |label| Button::new(t!(label), hosting::on(Decision::No(number)));
    let yes = |label| Button::new(t!(label), hosting::on(Decision::Yes(number)));
    let answers = |against, in_favour| vec![no(against), yes(in_favour).primary()];
    match &question.kind {
        QuestionKind::Held(held) => {
            let would = world.apply(held.action()).map(|change| change.events);
            let what = i18n::story(would.as_deref().unwrap_or(held.events()));
            match held.hold_reason {
                HoldReason::EachOne => Call::new(t!("asks-to", who = player, what = what), answers("decline", "allow")),
                HoldReason::Overrules => {
                    Call::new(t!("asks-to-overrule", who = player, what = what), answers("decline", "allow"))
                }
                HoldReason::Interrupts => {
                    let acting = held.action().fight().and_then(|id| world.fight(id).ok()?.turn.as_ref());
                    let ends = acting.and_then(|id| world.name(id).ok()).map(|who| t!("ends-turn-of", who = who));
                    let call = Call::new(t!("asks-to-step-in", who = player), answers("decline", "allow"));
                    ends.into_iter().fold(call, Call::detail)
                }
                HoldReason::SameHit => {
                    let what = i18n::story(held.events());
                    // Neither answer is the likelier.
                    let call = Call::new(
                        t!("asks-same-hit", who = player, what = what),
                        vec![no("same-hit"), yes("another-hit")],
                    );
                    latest_harm(held).into_iter().fold(call, |call, own| call.detail(t!("you-entered", what = own)))
                }
            }
        }
        QuestionKind::Crossed(conflict) => {
            Call::new(crossed(conflict, world.rules()), answers("let-it-stand", "take-the-other"))
        }
        QuestionKind::Merge(sheets) => {
            let open = dialog::opener(html! { <Merging {number} sheets={sheets.clone()} /> });
            let who = world.name(&sheets.who).map_or(player, Worded::worded);
            Call::new(t!("asks-merge", who = who), vec![Button::new(t!("merge"), open).primary()])
        }
    }
}

/// The game master's own latest harm to someone whom the held action harms.
fn latest_harm(held: &Held) -> Option<String> {
    let table = store::table();
    let victims = held.told_victims();
    let harms_them = |event: &&Event| {
        victims.iter().any(|id| event.befalls(id) || matches!(event.on_sheet(id), Some(SheetEvent::DamageSet { .. })))
    };
    table.undoable().iter().rev().flat_map(|entry| &entry.change.events).find(harms_them).map(i18n::event)
}

pub fn crossed(EditConflict { stands, other, .. }: &EditConflict, rules: &HouseRules) -> String {
    let merge = Merge::of(rules, None, stands, other, &[]);
    let values = merge.differences.iter().map(|difference| {
        let [stands, other] = [stands, other].map(|sheet| i18n::field_value(&difference.field, sheet, rules));
        t!("crossed-value", what = i18n::field(&difference.field, &merge, rules), stands = stands, other = other)
    });
    t!("crossed", who = stands.name, values = values.collect::<Vec<_>>().join(" "))
}

#[derive(Properties, PartialEq)]
struct Props {
    number: u32,
    sheets: TwoSheets,
}

#[component]
fn Merging(Props { number, sheets }: &Props) -> Html {
    let world = use_world();
    let draft = use_draft(Vec::<(Field, Choice)>::new);
    let number = *number;
    let keep = Button::new(t!("keep-mine"), dialog::closing(hosting::on(Decision::No(number))));
    let Some(merge) = sheets.merge(&world, &draft.get()) else {
        return Dialog::new(t!("merge"), problem(Some(i18n::refusal(&Refusal::NoSuchCharacter)))).also(keep).html();
    };
    let versions = Versions { merge: &merge, mine: &merge.mine, theirs: &merge.theirs, rules: world.rules() };
    let answer = draft.on(|answers, (field, choice): (Field, Choice)| {
        answers.retain(|(other, _)| *other != field);
        answers.push((field, choice));
    });
    let left = merge.questions().count();
    let body = html! {
        <>
            <small>{t!("merge-phone-hint")}</small>
            {versions.questions(&answer)}
            {versions.settled()}
            {problem((draft.tried() && left > 0).then(|| t!("questions-left", count = left)))}
        </>
    };
    let sheets = sheets.clone();
    let save = draft.save(move |answers| {
        sheets.merge(&store::world(), answers)?.sheet()?;
        Some(hosting::decide(Decision::Merge(number, answers.clone())))
    });
    draft.dialog(merge.mine.name.worded(), body).also(keep).submit(t!("merge"), save).html()
}
