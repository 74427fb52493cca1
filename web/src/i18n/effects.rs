//! Effects, and where things land.

use super::{Worded, list};
use gambeson_rules::{Affliction, Cell, Condition, Direction, Key, Lasting, Name, Relief, Suffered, Trauma};

impl Worded for Direction {
    fn worded(&self) -> String {
        t!(match self {
            Self::Front => "front",
            Self::FrontRight => "front-right",
            Self::BackRight => "back-right",
            Self::Back => "back",
            Self::BackLeft => "back-left",
            Self::FrontLeft => "front-left",
        })
    }
}

/// "3 yards, front left".
impl Worded for Cell {
    fn worded(&self) -> String {
        match self {
            Self::Own => t!("own-cell"),
            Self::Away { yards, direction } => list([t!("yards", count = *yards), direction.worded()]),
        }
    }
}

pub fn affliction(affliction: &Affliction, subject: Option<&Name>) -> String {
    let subject = subject.map(Worded::worded).unwrap_or_default();
    match affliction {
        Affliction::Bleeding(points) => t!("effect-bleeding", points = *points),
        Affliction::Stun(turns) => t!("effect-stun", count = *turns),
        Affliction::Prone(head) => t!("effect-prone", cell = head),
        Affliction::Disarmed(_, landed) => match landed {
            Some(cell) => t!("effect-dropped", weapon = subject, cell = cell),
            None => t!("effect-unusable", weapon = subject),
        },
        Affliction::DamagedArmor(_) => t!("effect-armor", piece = subject),
        Affliction::Arrow(_) => t!("effect-arrow"),
        Affliction::Slowed => t!("effect-slowed", points = 1),
        Affliction::Weakened(_) => format!("{subject} −1"),
        Affliction::Condition(condition) => {
            list([condition.name.worded()].into_iter().chain(condition_facts(condition)))
        }
    }
}

impl Worded for Suffered {
    fn worded(&self) -> String {
        affliction(&self.affliction, self.subject.as_ref())
    }
}

pub fn relief(relief: &Relief, subject: Option<&Name>) -> String {
    let ended = |what: String| t!("effect-ended", what = what);
    let subject = subject.map(Worded::worded).unwrap_or_default();
    match relief {
        Relief::PickUp(_) => t!("picked-up", weapon = subject),
        Relief::StandUp => t!("stood-up"),
        Relief::FirstAid => t!("first-aid").lowered(),
        Relief::EndStun => ended(t!("stun")),
        Relief::RemoveArrow(_) => ended(t!("stuck-arrow")),
        Relief::EndSlowed => ended(t!("slowed")),
        Relief::EndWeakened(_) => ended(list([t!("weakened"), subject])),
        Relief::EndInjury(_) => ended(subject),
        Relief::EndCondition(name) => ended(name.worded()),
        Relief::SkipRoll(id) => ended(id.worded()),
    }
}

/// "Wound level: serious, limb disabled, faint check at −1".
impl Worded for Trauma {
    fn worded(&self) -> String {
        let state = |id: &Key| match id.as_str() {
            "scratched" | "light_wounds" | "serious_wounds" | "critical_wounds" => {
                t!("wound-level", level = id.lowered())
            }
            _ => id.lowered(),
        };
        // A state's name may say already that it calls for the roll.
        let is_untold = |(id, _): &&(Key, i32)| self.states.iter().all(|it| !state(it).contains(&id.lowered()));
        let rolls = self.rolls.iter().filter(is_untold).map(|(id, modifier)| match modifier {
            0 => id.lowered(),
            _ => t!("roll-at", roll = id.lowered(), modifier = super::signed(*modifier)),
        });
        list(self.states.iter().map(state).chain(rolls))
    }
}

impl Worded for Lasting {
    fn worded(&self) -> String {
        t!(match self {
            Self::Disarm => "disarm",
            Self::Knockdown => "knockdown",
            Self::Stun => "stun",
            Self::DamagedArmor => "damaged-armor",
            Self::StuckArrow => "stuck-arrow",
            Self::Slowed => "slowed",
            Self::Weakened => "weakened",
            Self::Bleeding => "bleeding",
        })
    }
}

/// What it does, and for how long.
pub fn condition_facts(condition: &Condition) -> Vec<String> {
    let modifier = |what: String, by: i32| (by != 0).then(|| format!("{what} {}", super::signed(by)));
    let facts = [
        (condition.amount > 0).then(|| condition.amount.to_string()),
        modifier(t!("condition-checks").lowered(), condition.checks),
        modifier(t!("name-defence").lowered(), condition.defence),
        condition.attribute.as_ref().and_then(|(id, by)| modifier(super::attribute(&super::game(), id.as_str()), *by)),
        modifier(t!("condition-each-round").lowered(), -condition.each_round),
        condition.turns.map(|turns| t!("turns", count = turns)),
    ];
    facts.into_iter().flatten().collect()
}
