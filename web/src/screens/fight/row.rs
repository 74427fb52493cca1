//! One combatant in the order. It is drawn again only when they change.

use super::combatant::CombatantDialog;
use crate::editors::{pools, turn};
use crate::i18n;
use crate::i18n::Worded;
use crate::state::{OpenFight, Sheet, dialog, store, view};
use crate::ui::figure::{material_on, texture};
use crate::ui::{Button, Icon, bar, harm_tag, place_tag, tag};
use gambeson_rules::play::{FightAction, World};
use gambeson_rules::{Character, Combatant, Fight, Id, Place, Pool, Side};
use yew::prelude::*;

/// Their dialog lists all.
const MOST_EFFECTS: usize = 6;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub fight: Id,
    pub combatant: Combatant,
    /// `None` for a guest.
    pub sheet: Option<Sheet>,
    pub turn: Turn,
    pub unaware: bool,
    pub has_no_turn: bool,
    pub place: Option<Place>,
    /// For a player's character at a live table.
    pub is_live: Option<bool>,
    /// Their player has a decision to make.
    pub is_awaited: bool,
    /// Of the blow beside the fight.
    pub is_target: bool,
    /// There is room for armor and action points in every row.
    pub is_dense: bool,
}

/// Where they stand in the round.
#[derive(Clone, Copy, PartialEq)]
pub enum Turn {
    ToCome,
    Acting { can_delay: bool },
    Delaying { can_step_in: bool },
    Had,
    JustPassedOver,
}

impl Turn {
    pub fn of(combatant: &Combatant, fight: &Fight, world: &World) -> Self {
        let who = &combatant.id;
        if fight.turn.as_ref() == Some(who) {
            Self::Acting { can_delay: fight.can_delay() && world.can_act(combatant) }
        } else if fight.passed_over.contains(who) {
            Self::JustPassedOver
        } else if fight.is_delaying(who) {
            Self::Delaying { can_step_in: world.can_act(combatant) }
        } else if fight.has_acted(who) {
            Self::Had
        } else {
            Self::ToCome
        }
    }
}

/// Delay for the one who is acting, and Step in for one who has delayed.
fn turn_button(Props { fight, combatant, turn, .. }: &Props, name: &str) -> Option<Html> {
    let (label, icon, order) = match turn {
        Turn::Acting { can_delay: true } => (t!("delay"), Icon::WAIT, FightAction::Delay(combatant.id.clone())),
        Turn::Delaying { can_step_in: true } => (t!("step-in"), Icon::NEXT, FightAction::StepIn(combatant.id.clone())),
        _ => return None,
    };
    let is_delay = matches!(order, FightAction::Delay(_));
    let fight = fight.clone();
    let give =
        move || OpenFight::of(&store::world(), &fight).iter().for_each(|open| turn::hand_on(open, order.clone()));
    let button = Button::new(t!("labelled", label = label, what = name), give).face(label.into());
    let button = if is_delay { button.key("W") } else { button };
    Some(button.icon(icon).class("stacked plain").once().html())
}

fn health(Sheet { character, rules, .. }: &Sheet) -> Html {
    let worst = character.worst_part(rules);
    let left = character.pools_on(worst, rules);
    let full = character.full_pools_on(worst, rules);

    html! {
        <span class="health">
            <span class="points"><b>{left.hit_points}</b><small>{format!(" / {}", full.hit_points)}</small></span>
            {worst.map(|part| html! { <small>{part.name.lowered()}</small> })}

            {bar(Pool::HitPoints, left.hit_points, character.damage.bruises, full.hit_points)}
        </span>
    }
}

/// Only those that are hurt.
fn other_pools(Sheet { character, rules, .. }: &Sheet) -> Option<String> {
    let worst = character.worst_part(rules);
    i18n::critical_left(character.pools_on(worst, rules), character.full_pools_on(worst, rules))
}

/// The protection of each part. A body of many parts gets the least and the most.
fn strip(character: &Character) -> Html {
    const MOST_PARTS: usize = 7;
    let parts = &character.body.parts;
    let values = || parts.iter().map(|part| pools::protection(character, part));
    let spoken = i18n::list(parts.iter().zip(values()).map(|(part, value)| format!("{} {value}", part.name.lowered())));
    let most = values().max().unwrap_or(0);
    let cell = |(part, value): (_, u32)| html! { <i class={texture(material_on(character, part))}>{value}</i> };
    html! {
        <span class="strip" role="img" title={spoken.clone()} aria-label={t!("labelled", label = t!("protection"), what = spoken)}>
            if parts.len() > MOST_PARTS || most > 99 {
                <i class="bare">{format!("{}–{most}", values().min().unwrap_or(0))}</i>
            } else {
                {for parts.iter().zip(values()).map(cell)}
            }
        </span>
    }
}

/// That they are hidden, or why they take no turn.
pub(super) fn absence(one: &Combatant, has_no_turn: bool) -> Vec<String> {
    if let Some(round) = one.arrives {
        return vec![t!("arrives-in", round = round)];
    }
    let why = if one.lies_in_wait() { "lies-in-wait" } else { "takes-no-turn" };
    [(one.hidden, "hidden"), (has_no_turn, why)].into_iter().filter(|(holds, _)| *holds).map(|(_, id)| t!(id)).collect()
}

pub(super) fn side_class(side: Side) -> &'static str {
    match side {
        Side::Party => "party",
        Side::Foes => "foes",
        Side::Others => "others",
    }
}

#[component]
pub fn Row(props: &Props) -> Html {
    let Props { fight, combatant, sheet, turn, unaware, has_no_turn, place, is_live, is_awaited, is_target, is_dense } =
        props;
    let acting = matches!(turn, Turn::Acting { .. });
    let acted = matches!(turn, Turn::Had | Turn::JustPassedOver);
    // The browser tests count redraws by it.
    let drawn = use_mut_ref(|| 0_u32).replace_with(|count| *count + 1);
    let name = sheet.as_ref().map(|sheet| &sheet.character.name).or(combatant.guest.as_ref());
    let name = name.map(Worded::worded).unwrap_or_default();
    let down = sheet.as_ref().map_or(combatant.down, |sheet| sheet.character.pools(&sheet.rules).is_down());
    let states = [
        (*turn == Turn::JustPassedOver, "passed-over"),
        (matches!(turn, Turn::Delaying { .. }), "delaying"),
        (*unaware, "unaware"),
        (combatant.is_unmet, "not-in-sight"),
        (*is_awaited, "awaited"),
    ];
    let covers = sheet.iter().flat_map(|sheet| &sheet.character.covers).map(|cover| cover.name.worded());
    let states = states.into_iter().filter(|(holds, _)| *holds).map(|(_, id)| t!(id));
    let states = states
        .chain(absence(combatant, *has_no_turn))
        .chain(combatant.withdrawal.map(|how| how.worded()))
        .chain(covers);
    let effects = [down.then(|| t!("down")), (combatant.stun > 0).then(|| t!("tag-stunned", turns = combatant.stun))];
    let effects = effects
        .into_iter()
        .flatten()
        .chain(sheet.iter().filter(|_| !down).filter_map(other_pools))
        .chain(sheet.iter().flat_map(|sheet| i18n::effect_tags(&sheet.character, &sheet.rules)));
    let mut effects: Vec<String> = effects.collect();
    if effects.len() > MOST_EFFECTS + 1 {
        let rest = effects.split_off(MOST_EFFECTS);
        effects.push(t!("and-more", count = rest.len()));
    }
    let details = html! {
        <>
            <small class="initiative">{combatant.initiative.map_or("–".to_owned(), |total| total.to_string())}</small>
            if let Some(is_live) = *is_live {
                <span class={if is_live { "dot live" } else { "dot" }}>
                    <span class="unseen">{t!(if is_live { "mark-live" } else { "seat-away" })}</span>
                </span>
            }
            if acted {
                <span class="acted">{Icon::CHECK.html()}<span class="unseen">{t!("has-acted")}</span></span>
            }
            <span class="tags">{place.as_ref().map(i18n::place).map(place_tag)}{for effects.into_iter().map(harm_tag)}{for states.map(tag)}</span>
            <span class="unseen">{combatant.side.worded()}</span>
        </>
    };
    let fight = fight.clone();
    let who = combatant.id.clone();
    let open = move || {
        view::show_beside(&who);
        dialog::open(html! { <CombatantDialog fight={fight.clone()} who={who.clone()} /> });
    };
    let side = side_class(combatant.side);
    html! {
        <li
            class={classes!("combatant", side, (down || combatant.withdrawal.is_some()).then_some("down"), is_target.then_some("aimed-at"))}
            aria-current={acting.then_some("true")}
            data-drawn={drawn.to_string()}
        >
            {Button::new(name.clone(), open).with(details).class("plain who").html()}
            <>{turn_button(props, &name)}</>
            {sheet.as_ref().map_or_else(|| html! { <small class="health elsewhere">{t!("own-phone")}</small> }, health)}
            {sheet.as_ref().filter(|_| *is_dense).map(|sheet| strip(&sheet.character))}
            <>{sheet.as_ref().filter(|_| acting || *is_dense).map(|sheet| pools::action_points(&sheet.wearer()))}</>
        </li>
    }
}
