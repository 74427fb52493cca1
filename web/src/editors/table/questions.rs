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

use gambeson_rules::play::{Event, Refusal, World};
use yew::prelude::*;

fn answers(number: u32, against: &str, in_favour: &str) -> [Button; 2] {
    [(against, Decision::No(number)), (in_favour, Decision::Yes(number))]
        .map(|(id, it)| Button::new(t!(id), hosting::on(it)))
}

fn favouring([no, yes]: [Button; 2]) -> Vec<Button> {
    vec![no, yes.primary()]
}

fn of_held(number: u32, held: &Held, bought: &[Event], player: String, world: &World) -> Call {
    let would = world.apply(held.action()).map(|change| change.events);
    let (what, shown) = (i18n::story(would.as_deref().unwrap_or(held.events())), i18n::story(held.events()));
    let asks = |id, what: String| {
        Call::new(t!(id, who = player.clone(), what = what), favouring(answers(number, "decline", "allow")))
    };
    match held.hold_reason {
        HoldReason::EachOne => asks("asks-to", what),
        HoldReason::Overrules => asks("asks-to-overrule", what),
        HoldReason::OutOfTurn => asks("asks-out-of-turn", what),
        HoldReason::TakesHold => asks("asks-to-hold", what),
        HoldReason::Interrupts => {
            let acting = held.action().fight().and_then(|id| world.fight(id).ok()?.turn.as_ref());
            let ends = acting.and_then(|id| world.name(id).ok()).map(|who| t!("ends-turn-of", who = who));
            ends.into_iter().fold(asks("asks-to-step-in", what), Call::detail)
        }
        // Neither answer is the likelier in these three.
        HoldReason::SameHit => {
            let call = Call::new(
                t!("asks-same-hit", who = player, what = shown),
                answers(number, "same-hit", "another-hit").into(),
            );
            let twins = held.twins.iter().map(Worded::worded).collect::<Vec<_>>().join("; ");
            if twins.is_empty() { call } else { call.detail(t!("you-entered", what = twins)) }
        }
        HoldReason::NotEnough => {
            let call = Call::new(
                t!("asks-short", who = player, what = shown),
                answers(number, "refuse-purchase", "take-what-is-left").into(),
            );
            if bought.is_empty() { call } else { call.detail(t!("it-pays-for", what = i18n::story(bought))) }
        }
        HoldReason::Removes => Call::new(
            t!("asks-removal", who = player, what = shown),
            answers(number, "keep-my-copy", "remove-my-copy").into(),
        ),
        HoldReason::Defence => {
            Call::new(t!("awaits-defence", what = shown), favouring(answers(number, "decline", "roll-for-them")))
        }
    }
}

/// `bought` is what a held request was to pay for.
pub fn call(question: &Question, bought: &[Event], table: &Hosting, world: &World) -> Call {
    let number = question.number;
    let player = table.seats.iter().find(|seat| seat.key == question.seat).map(|seat| seat.name.worded());
    let player = player.unwrap_or_default();
    match &question.kind {
        QuestionKind::Held(held) => of_held(number, held, bought, player, world),
        QuestionKind::Crossed(conflict) => {
            Call::new(crossed(conflict, world.rules()), favouring(answers(number, "let-it-stand", "take-the-other")))
        }
        QuestionKind::Merge(sheets) => {
            let open = dialog::opener(html! { <Merging {number} sheets={sheets.clone()} /> });
            let who = world.name(&sheets.who).map_or(player, Worded::worded);
            Call::new(t!("asks-merge", who = who), vec![Button::new(t!("merge"), open).primary()])
        }
    }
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
