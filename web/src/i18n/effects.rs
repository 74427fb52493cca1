//! Effects, and where things land.

use super::{Worded, list};
use gambeson_rules::{Affliction, Cell, Direction, Name, Relief, Suffered, Trauma};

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
            list([condition.name.worded()].into_iter().chain(condition.turns.map(|turns| t!("turns", count = turns))))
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
    }
}

pub fn wound_level(level: usize) -> String {
    t!(["level-scratch", "level-light", "level-serious", "level-critical"].get(level).unwrap_or(&"unknown"))
}

/// "Wound level: serious, faint check at −1, limb disabled".
impl Worded for Trauma {
    fn worded(&self) -> String {
        let level = self.level.map(|level| t!("wound-level", level = wound_level(level).lowered()));
        let faint = self
            .faint
            .map(|penalty| if penalty == 0 { t!("faint-check") } else { t!("faint-check-at", penalty = penalty) });
        list([level, faint, self.injury.map(|injury| injury.lowered())].into_iter().flatten())
    }
}
