//! What the game master prepares: who waits or comes later, who acts together, and the notes.

use crate::i18n::forecast::group_name;
use crate::state::{OpenFight, dialog, store};
use crate::ui::{Button, Field, Icon, check, select_or_none, use_draft};
use gambeson_rules::play::{Edited, FightAction, World};
use gambeson_rules::{Combatant, Id, Stage};
use yew::prelude::*;

/// So many rounds ahead are offered for reinforcements.
const ROUNDS_AHEAD: u32 = 12;

fn ordering<V: 'static>(open: &OpenFight, orders: impl Fn(V) -> Vec<FightAction> + 'static) -> Callback<V> {
    let open = open.clone();
    Callback::from(move |value| _ = store::succeeded(open.orders(orders(value))))
}

/// Earlier and Later, which move a whole group.
pub fn order_buttons(open: &OpenFight, who: &Id) -> Html {
    let (fight, group) = (&open.fight, open.fight.group_of(who));
    let Some(first) = group.first().and_then(|first| fight.position(&first.id)) else { return Html::default() };
    let shift = |id, icon, to: Option<usize>| {
        let to = to.filter(|to| to + group.len() <= fight.combatants.len());
        Button::new(t!(id), open.on(FightAction::Move(who.clone(), to.unwrap_or(first))))
            .icon(icon)
            .class("stacked")
            .enabled(to.is_some())
            .html()
    };
    html! { <>{shift("earlier", Icon::UP, first.checked_sub(1))}{shift("later", Icon::DOWN, Some(first + 1))}</> }
}

/// Whether these are seen, take turns, and are there yet. It shows how the first of them is.
pub fn presence(open: &OpenFight, those: &[Combatant], world: &World) -> Html {
    let Some(first) = those.first() else { return Html::default() };
    let [hidden, waiting, expected] = [(); 3].map(|()| those.iter().map(|one| one.id.clone()).collect::<Vec<Id>>());
    // Someone who slips out of sight in the middle of a fight is still fighting it.
    let waits = open.fight.stage == Stage::Prepared;
    let hide = move |hides: bool| {
        let wait = |id: &Id| (hides && waits).then(|| FightAction::OwnTurn(id.clone(), Some(false)));
        hidden.iter().flat_map(|id| [FightAction::Hide(id.clone(), hides)].into_iter().chain(wait(id))).collect()
    };
    let sit_out =
        move |has_none: bool| waiting.iter().map(|id| FightAction::OwnTurn(id.clone(), Some(!has_none))).collect();
    let next = open.fight.round.max(1) + 1;
    let rounds = (next..(next + ROUNDS_AHEAD).max(first.arrives.unwrap_or(0) + 1))
        .map(|round| (round, t!("round", round = round)));
    let has_no_turn = world.without_turns(&open.fight).contains(&&first.id);
    html! {
        <>
            if first.arrives.is_none() {
                {check(t!("hide"), first.hidden, ordering(open, hide))}
                {check(t!(if first.hidden { "lies-in-wait" } else { "takes-no-turn" }), has_no_turn, ordering(open, sit_out))}
            }
            {select_or_none(t!("arrives"), t!("is-there"), rounds, first.arrives.as_ref(), ordering(open, move |round| vec![FightAction::Expect(expected.clone(), round)]))}
        </>
    }
}

/// `None` where their side has nobody else.
pub fn group_picker(open: &OpenFight, one: &Combatant, world: &World) -> Option<Html> {
    let other = |group: &[Combatant]| {
        Some((
            group.iter().find(|other| other.id != one.id && other.side == one.side)?.id.clone(),
            group_name(group, world),
        ))
    };
    let groups: Vec<(Id, String)> = open.fight.groups().filter_map(other).collect();
    let (own, who) = (other(open.fight.group_of(&one.id)).map(|(id, _)| id), one.id.clone());
    let join = ordering(open, move |with: Option<Id>| {
        vec![FightAction::Group(with.into_iter().chain([who.clone()]).collect())]
    });
    (!groups.is_empty()).then(|| select_or_none(t!("acts-with"), t!("acts-alone"), groups, own.as_ref(), join))
}

pub fn notes_opener(open: &OpenFight) -> impl Fn() + use<> {
    dialog::opener(html! { <Notes ..open.clone() /> })
}

/// Nothing, until there are some.
pub fn notes_card(open: &OpenFight) -> Html {
    html! {
        if !open.fight.notes.is_empty() {
            <section class="card stack">
                <div class="line">
                    <h2>{t!("secret-notes")}</h2>
                    {Button::new(t!("labelled", label = t!("edit"), what = t!("secret-notes")), notes_opener(open)).only_icon(Icon::EDIT).html()}
                </div>
                <p class="secret">{&open.fight.notes}</p>
            </section>
        }
    }
}

#[component]
fn Notes(open: &OpenFight) -> Html {
    let draft = use_draft(|| open.fight.notes.clone());
    let field = Field::new(t!("secret-notes"), &draft.get(), draft.on(|text, typed| *text = typed));
    let open = open.clone();
    let save = draft.save(move |now| match *now == open.fight.notes {
        true => Some(Ok(Vec::new())),
        false => Some(open.order(FightAction::ReviseNotes(Edited::new(open.fight.notes.clone(), now.clone())))),
    });
    draft
        .dialog(t!("secret-notes"), field.multiline().first(true).hint(Some(t!("secret-notes-hint"))).html())
        .submit(t!("save"), save)
        .html()
}
