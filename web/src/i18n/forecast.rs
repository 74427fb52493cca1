//! How a fight will go, who is in it, and what they are.

use super::{Worded, list};
use crate::platform::intl::percent;
use gambeson_rules::catalogue::FoeKind;
use gambeson_rules::forecast::{
    Assumed, Danger, LeftOut, NoForecast, Outlook, Stalemate, Tactic, Targeting, Threat, WhatIf,
};
use gambeson_rules::play::World;
use gambeson_rules::{Character, Combatant, Id, Side, limits};

/// In whole percents, since it is an estimate. Only what has always or never happened reads as sure.
pub fn share(chance: f64) -> String {
    match (chance * 100.0 + 0.5) as u32 {
        0 if chance > 0.0 => format!("<{}", percent(0.01)),
        100 if chance < 1.0 => format!(">{}", percent(0.99)),
        whole => percent(f64::from(whole) / 100.0),
    }
}

pub fn headline(outlook: &Outlook) -> String {
    match outlook.stalemate {
        Some(Stalemate::CannotHurt) => t!("cannot-hurt"),
        Some(Stalemate::CannotReach) => t!("cannot-reach"),
        None => t!("party-wins", chance = share(outlook.wins[0])),
    }
}

/// "Give or take 1%. Usually in 6 to 11 rounds."
pub fn spread(outlook: &Outlook) -> String {
    let ([from, to], undecided) = (outlook.usual_rounds, outlook.undecided());
    let sentences = [
        Some(t!("give-or-take", margin = percent((outlook.margin_of_winning() * 100.0).ceil() / 100.0))),
        Some(if from == to {
            t!("usually-rounds", count = to)
        } else {
            t!("usually-between", from = from, count = to)
        }),
        (undecided >= 0.005).then(|| t!("undecided-share", chance = share(undecided), limit = limits::ROUNDS)),
    ];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

impl Worded for Danger {
    fn worded(&self) -> String {
        t!(match self {
            Self::Easy => "danger-easy",
            Self::Costly => "danger-costly",
            Self::Hard => "danger-hard",
            Self::Deadly => "danger-deadly",
            Self::Hopeless => "danger-hopeless",
        })
    }
}

impl Worded for Threat {
    fn worded(&self) -> String {
        t!(match self {
            Self::Slight => "threat-slight",
            Self::Low => "threat-low",
            Self::Serious => "threat-serious",
            Self::Great => "threat-great",
            Self::Deadly => "threat-deadly",
        })
    }
}

impl Worded for FoeKind {
    fn worded(&self) -> String {
        t!(match self {
            Self::Outlaw => "foes-outlaws",
            Self::Soldier => "foes-soldiers",
            Self::Beast => "foes-beasts",
            Self::Monster => "foes-monsters",
            Self::Mount => "foes-mounts",
        })
    }
}

impl Worded for NoForecast {
    fn worded(&self) -> String {
        match self {
            Self::Nobody(side) => t!(if *side == Side::Party { "forecast-no-party" } else { "forecast-no-foes" }),
            Self::TooMany(side) => t!("forecast-too-many", side = side, limit = limits::FIGHTERS),
            Self::Refused(refusal) => super::refusal(refusal),
        }
    }
}

impl Worded for WhatIf {
    fn worded(&self) -> String {
        match self {
            Self::Without { kind, count: 1 } => t!("tip-without", who = kind),
            Self::Without { kind, count } => t!("tip-without", who = format!("{} × {count}", kind.worded())),
            Self::OneFewer(kind) => t!("tip-fewer", who = kind),
            Self::OneMore(kind) => t!("tip-more", who = kind),
            Self::NoAmbush(side) => t!(if *side == Side::Party { "tip-party-no-ambush" } else { "tip-no-ambush" }),
        }
    }
}

fn names<'a>(ids: impl IntoIterator<Item = &'a Id>, world: &World) -> String {
    list(ids.into_iter().filter_map(|id| Some(world.name(id).ok()?.worded())))
}

/// Whoever, and whatever, is not played as it stands.
pub fn assumed(assumed: &Assumed, world: &World) -> Vec<String> {
    let those =
        |why: LeftOut| assumed.left_out.iter().filter(|(_, other)| *other == why).map(|(id, _)| id.clone()).collect();
    let lists: [(&str, Vec<Id>); 8] = [
        ("left-out-names", those(LeftOut::OnlyAName)),
        ("left-out-others", those(LeftOut::OnNeitherSide)),
        ("left-out-no-turn", those(LeftOut::NoTurn)),
        ("left-out-no-room", those(LeftOut::NoRoom)),
        ("assumed-unarmed", assumed.unarmed.clone()),
        ("assumed-spring-out", assumed.spring_out.clone()),
        ("assumed-to-come", assumed.to_come.clone()),
        ("assumed-placed", assumed.placed.clone()),
    ];
    let named = lists.into_iter().filter(|(_, ids)| !ids.is_empty()).map(|(id, ids)| t!(id, who = names(&ids, world)));
    let plain = [(assumed.ignores_the_map, "assumed-no-map"), (assumed.adds_the_attack_roll, "assumed-passive")];
    named.chain(plain.into_iter().filter(|(holds, _)| *holds).map(|(_, id)| t!(id))).collect()
}

pub fn targeting(target: &Targeting, is_on_a_map: bool, world: &World) -> String {
    match target {
        Targeting::Usual => t!(if is_on_a_map { "target-nearest" } else { "target-random" }),
        Targeting::Weakest => t!("target-weakest"),
        Targeting::Named(who) => names([who], world),
    }
}

/// "Target: the nearest, closes in, fights to the end"
pub fn tactic(tactic: &Tactic, sheet: Option<&Character>, is_on_a_map: bool, world: &World) -> String {
    let weapon = tactic.attack.as_ref().and_then(|named| Some(sheet?.weapon(&named.weapon)?.name.lowered()));
    let parts = [
        Some(t!(
            "labelled",
            label = t!("tactic-target").lowered(),
            what = targeting(&tactic.target, is_on_a_map, world)
        )),
        Some(weapon.unwrap_or_else(|| t!("attack-best").lowered())),
        is_on_a_map.then(|| t!(if tactic.holds_the_place { "holds-the-place" } else { "closes-in" }).lowered()),
        Some(t!(if tactic.flees { "flees-at-half" } else { "fights-to-the-end" }).lowered()),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// "Spearman × 4", or for those who are not alike, "Captain + 3".
pub fn group_name(group: &[Combatant], world: &World) -> String {
    let names: Vec<_> = group.iter().filter_map(|one| world.name(&one.id).ok()).collect();
    match &names[..] {
        [] => String::new(),
        [only] => only.worded(),
        [first, ..] if names.iter().all(|name| name.base() == first.base()) => {
            format!("{} × {}", first.base().worded(), names.len())
        }
        [first, others @ ..] => format!("{} + {}", first.worded(), others.len()),
    }
}

/// Their points and ratings, their armor on the part that is struck most often, and the weapon in their hand.
pub fn foe_facts(sheet: &Character, world: &World) -> [String; 3] {
    let (rules, summary) = (world.rules(), world.in_brief(sheet));
    let armor = if summary.armor > 0 { t!("foe-armor", value = summary.armor) } else { t!("foe-no-armor") };
    let weapon = sheet
        .weapon_in_hand()
        .and_then(|weapon| Some(format!("{} {}", weapon.name.worded(), weapon.modes.first()?.dice.worded())));
    let shield = sheet.shield().map(|_| t!("name-shield").lowered());
    [
        t!(
            "foe-ratings",
            points = sheet.full_pools(rules).hit_points,
            attack = summary.attack,
            defence = summary.defence
        ),
        list([armor].into_iter().chain(shield)),
        weapon.unwrap_or_else(|| t!("foe-no-weapon")),
    ]
}
