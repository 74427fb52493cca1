//! How someone is shown, on the map and in the order above it.

use super::camera::drawn;
use crate::i18n;
use crate::i18n::Worded;
use crate::state::store;
use crate::ui::{Button, Icon, bar};
use gambeson_live::access::{Health, PublicState};
use gambeson_rules::maps::{Hex, Spot, Stance};
use gambeson_rules::play::World;
use gambeson_rules::{Combatant, Fight, Id, Pool, Portrait, Side};
use yew::prelude::*;

#[derive(Clone, PartialEq)]
pub struct Person {
    pub name: String,
    side: Side,
    portrait: Option<Portrait>,
    /// What is left, and the most. Of a foe at a seat, only roughly.
    points: Option<[i32; 2]>,
    is_out: bool,
    is_acting: bool,
    /// The players do not see them.
    is_unseen: bool,
}

impl Person {
    pub fn of(one: &Combatant, fight: &Fight, world: &World) -> Self {
        let (sheet, known) = (world.character(&one.id).ok(), store::public_sheets());
        let public_sheet = known.get(&one.id);
        let own = sheet.map(|sheet| {
            let worst = sheet.worst_part(world.rules());
            [sheet.pools_on(worst, world.rules()), sheet.full_pools_on(worst, world.rules())]
                .map(|pools| pools.hit_points)
        });
        let seen = public_sheet.map(|sheet| match &sheet.state {
            PublicState::Friend { left, full, .. } => [left.hit_points, full.hit_points],
            PublicState::Foe { health: Health::Unhurt, .. } => [4, 4],
            PublicState::Foe { health: Health::Hurt, .. } => [3, 4],
            PublicState::Foe { health: Health::BadlyHurt, .. } => [1, 4],
            PublicState::Foe { health: Health::Down, .. } => [0, 4],
        });
        Self {
            name: world.name(&one.id).map(Worded::worded).unwrap_or_default(),
            side: one.side,
            portrait: sheet
                .and_then(|sheet| sheet.portrait.as_ref())
                .or(public_sheet.and_then(|sheet| sheet.portrait()))
                .cloned(),
            points: own.or(seen),
            is_out: !world.fights_on(one),
            is_acting: fight.turn.as_ref() == Some(&one.id),
            is_unseen: one.is_concealed() || one.spot.as_ref().map_or(one.last_seen.is_some(), |spot| !spot.is_seen),
        }
    }

    /// "O2" for "Orc 2".
    fn initials(&self) -> String {
        let number = self
            .name
            .rsplit_once(' ')
            .map(|(_, last)| last)
            .filter(|last| last.len() < 4 && last.parse::<u32>().is_ok());
        self.name.chars().take(1).flat_map(char::to_uppercase).chain(number.unwrap_or_default().chars()).collect()
    }

    fn classes(&self) -> Classes {
        let side = match self.side {
            Side::Party => "party",
            Side::Foes => "foes",
            Side::Others => "others",
        };
        classes!(side, self.is_out.then_some("out"), self.is_unseen.then_some("unmet"))
    }
}

#[derive(Properties, PartialEq)]
pub struct TokenProps {
    pub person: Person,
    pub at: Hex,
    /// `None` for the mark of where they were last seen.
    pub spot: Option<Spot>,
}

#[component]
pub fn Token(TokenProps { person, at, spot }: &TokenProps) -> Html {
    let [x, y] = drawn(at.centre());
    let stance = spot.as_ref().map(|spot| spot.stance);
    let size = match spot {
        Some(Spot { held_by: Some(_), .. }) => " translate(30 30) scale(.6)",
        Some(Spot { rides: Some(_), .. }) => " translate(-22 -26) scale(.7)",
        _ if stance == Some(Stance::Crouching) => " scale(.8)",
        _ => "",
    };
    let facing = spot.as_ref().map(|spot| {
        let outline = if spot.stance == Stance::Prone { "M0-30h112a30 30 0 010 60H0z" } else { "M30-26 64 0 30 26z" };
        html! { <path class={if spot.stance == Stance::Prone { "lying" } else { "piece" }} d={outline} transform={format!("rotate({})", 60 * spot.facing.number())} /> }
    });
    let health = person.points.filter(|_| spot.is_some() && !person.is_out).map(|[left, full]| {
        let level = if left * 4 <= full { "rest rest-quarter" } else if left * 2 <= full { "rest rest-half" } else { "rest" };
        html! { <><path class="rest-track" d="M-34 56h68" /><path class={level} d={format!("M-34 56h{}", 68 * left.clamp(0, full.max(0)) / full.max(1))} /></> }
    });
    let rounding = match person.side {
        Side::Party => "42",
        Side::Foes => "16",
        Side::Others => "28",
    };
    html! {
        <g class={classes!("token", person.classes(), spot.is_none().then_some("last-seen"))} transform={format!("translate({x} {y}){size}")} data-name={person.name.clone()}>
            if person.is_acting && spot.is_some() {
                <circle class="turn-ring" r="62" />
            }
            <>{facing}</>
            <rect class="piece" x="-42" y="-42" width="84" height="84" rx={rounding} />
            if let Some(portrait) = &person.portrait {
                <image x="-37" y="-37" width="74" height="74" href={portrait.address()} />
            } else {
                <text y="14">{person.initials()}</text>
            }
            if stance == Some(Stance::Crouching) {
                <path class="crouch" d="m-18-66 18 14 18-14" />
            }
            {health}
        </g>
    }
}

#[derive(Properties, PartialEq)]
struct ChipProps {
    who: Id,
    person: Person,
    has_acted: bool,
    is_chosen: bool,
    choose: Callback<Id>,
}

#[component]
fn Chip(ChipProps { who, person, has_acted, is_chosen, choose }: &ChipProps) -> Html {
    let face = html! {
        <>
            if let Some(portrait) = &person.portrait {
                <img class="face" alt="" src={portrait.address()} />
            } else {
                <i class="face">{person.initials()}</i>
            }
            <span>{has_acted.then(|| Icon::CHECK.html())}{&person.name}</span>
            {person.points.map(|[left, full]| bar(Pool::HitPoints, left, 0, full))}
        </>
    };
    let states = [(*has_acted, "has-acted"), (person.is_unseen, "not-in-sight"), (person.is_out, "down")];
    let spoken = i18n::list(
        [person.name.clone()]
            .into_iter()
            .chain(states.into_iter().filter(|(holds, _)| *holds).map(|(_, id)| t!(id).lowered())),
    );
    let who = who.clone();
    html! {
        <li class={person.classes()} aria-current={person.is_acting.then_some("true")}>
            {Button::emitting(spoken, choose.reform(move |()| who.clone())).face(face).class(if *is_chosen { "chosen" } else { "" }).html()}
        </li>
    }
}

/// `people` are the fight's combatants. A group is one chip, until one of it acts or is chosen.
pub fn order(fight: &Fight, world: &World, people: &[Person], chosen: Option<&Id>, choose: &Callback<Id>) -> Html {
    let chip = |(one, person): (&Combatant, &Person)| {
        let (has_acted, is_chosen) = (fight.has_acted(&one.id), chosen == Some(&one.id));
        html! { <Chip key={one.id.as_str()} who={one.id.clone()} person={person.clone()} {has_acted} {is_chosen} choose={choose.clone()} /> }
    };
    let (mut chips, mut rest) = (Vec::new(), people);
    for group in fight.groups() {
        let Some((members, others)) = rest.split_at_checked(group.len()) else { break };
        rest = others;
        if group.len() == 1
            || members.iter().any(|one| one.is_acting)
            || group.iter().any(|one| chosen == Some(&one.id))
        {
            chips.extend(group.iter().zip(members).map(chip));
        } else {
            let points = members
                .iter()
                .filter_map(|one| one.points)
                .reduce(|all, one| [all[0] + one[0].max(0), all[1] + one[1]]);
            let (name, is_out) = (i18n::forecast::group_name(group, world), members.iter().all(|one| one.is_out));
            chips.push(chip((&group[0], &Person { name, points, is_out, ..members[0].clone() })));
        }
    }
    html! { <ol class="turn-order">{for chips}</ol> }
}
