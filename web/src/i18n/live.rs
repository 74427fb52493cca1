//! The live table, in words.

use super::{Worded, critical_left, effect_tags, events, list, story};
use gambeson_formats::ReadError;
use gambeson_live::access::{Health, PublicSheet, PublicState, Sign};
use gambeson_live::{Dismissal, Harmed, Notice, Outcome, Reach, Reason, Standing};
use gambeson_rules::play::{Obstacle, Witnessed};
use gambeson_rules::{Delivery, HouseRules, Look, Material};

impl Worded for Reason {
    fn worded(&self) -> String {
        t!(match self {
            Self::GameMasterOnly => "refused-not-yours",
            Self::TurnPassed => "reason-turn-passed",
            Self::Gone => "reason-gone",
            Self::CannotAct => "reason-cannot-act",
            Self::Declined => "reason-declined",
            Self::SameHit => "reason-same-hit",
            Self::TooLate => "reason-too-late",
            Self::Answered => "reason-answered",
            Self::Settled => "reason-settled",
            Self::Unpaid => "reason-unpaid",
            Self::OverLimit => "reason-over-limit",
            Self::NotEnough => "reason-not-enough",
            Self::Restored => "reason-restored",
            Self::CellTaken => "reason-cell-taken",
            Self::MapChanged => "reason-map-changed",
            Self::Impossible => "reason-impossible",
        })
    }
}

impl Worded for Dismissal {
    fn worded(&self) -> String {
        t!(match self {
            Self::Refused => "dismissed-refused",
            Self::Outdated => "dismissed-outdated",
            Self::Removed => "dismissed-removed",
            Self::Replaced => "dismissed-replaced",
            Self::Closed => "dismissed-closed",
            Self::Left => "dismissed-left",
        })
    }
}

impl Worded for Standing {
    fn worded(&self) -> String {
        match self {
            Self::Unheard => t!("standing-unheard"),
            Self::Knocking => t!("standing-knocking"),
            Self::Crowded => t!("standing-crowded"),
            Self::Live => t!("standing-live"),
            Self::Apart => t!("standing-apart"),
            Self::TooOld => t!("standing-too-old"),
            Self::MasterTooOld => t!("standing-master-too-old"),
            Self::Dismissed(why) => why.worded(),
        }
    }
}

impl Worded for Health {
    fn worded(&self) -> String {
        t!(match self {
            Self::Unhurt => "health-unhurt",
            Self::Hurt => "health-hurt",
            Self::BadlyHurt => "health-badly-hurt",
            Self::Down => "down",
        })
    }
}

impl Worded for Sign {
    fn worded(&self) -> String {
        match self {
            Self::Stunned => t!("sign-stunned"),
            Self::Prone => t!("tag-prone"),
            Self::Bleeding => t!("sign-bleeding"),
            Self::ArrowStuck => t!("effect-arrow"),
            Self::Disarmed => t!("sign-disarmed"),
            Self::Injured(part, injury) => format!("{} ({})", injury.worded(), part.lowered()),
        }
    }
}

impl Worded for Witnessed {
    fn worded(&self) -> String {
        let ends = self.attacker.iter().chain([&self.target]).map(Worded::worded).collect::<Vec<_>>().join(" → ");
        let facts = [
            Some(ends),
            Some(self.part.lowered()),
            what_stopped(self, false).map(|stopped| stopped.lowered()),
            Some(events::harm(self.harm).lowered()),
            self.critical.map(|event| event.lowered()),
            self.down.then(|| t!("down").lowered()),
        ];
        list(facts.into_iter().flatten())
    }
}

impl Worded for Reach {
    fn worded(&self) -> String {
        t!(match self {
            Self::Trying => "relay-trying",
            Self::Ready => "relay-ready",
            Self::Unreachable => "relay-unreachable",
            Self::WrongLogin => "relay-wrong-login",
            Self::Silent => "relay-silent",
        })
    }
}

impl Worded for Harmed {
    fn worded(&self) -> String {
        let blow = self.blow.iter().map(|(damage, part)| t!("damage-on-part", damage = *damage, part = part.lowered()));
        list(blow.chain([events::harm(self.harm).lowered()]))
    }
}

pub fn armor_of(material: Material) -> String {
    t!(match super::game().look_of(material) {
        Look::Soft => "soft-armor",
        Look::Flexible => "flexible-armor",
        Look::Rigid => "rigid-armor",
    })
}

/// "The arrow hits the wall", or to whoever shot it, "Your arrow hits the wall". `None` for a blow that got through.
pub fn what_stopped(blow: &Witnessed, is_own: bool) -> Option<String> {
    let what = match &blow.stopped_by {
        None => return blow.stopped.then(|| t!("blow-stopped")),
        Some(Obstacle::Thing(name)) => t!("obstacle", what = name.lowered()),
        Some(Obstacle::Armor(material)) => t!("obstacle", what = armor_of(*material).lowered()),
        Some(Obstacle::Person(name)) => name.worded(),
    };
    let id = match (matches!(blow.delivery, Some(Delivery::Shot(_))), is_own) {
        (true, true) => "your-arrow-hits",
        (true, false) => "the-arrow-hits",
        (false, true) => "your-blow-hits",
        (false, false) => "the-blow-hits",
    };
    Some(t!(id, what = what))
}

/// "13 / 16", or a word.
pub fn health(public_sheet: &PublicSheet) -> String {
    match &public_sheet.state {
        PublicState::Friend { left, full, .. } => format!("{} / {}", left.hit_points, full.hit_points),
        PublicState::Foe { health, .. } => health.lowered(),
    }
}

pub fn public_sheet_tags(public_sheet: &PublicSheet, rules: &HouseRules) -> Vec<String> {
    match &public_sheet.state {
        PublicState::Friend { left, full, effects } => {
            let tags = left.is_down().then(|| t!("down")).into_iter().chain(critical_left(*left, *full));
            tags.chain(effect_tags(effects, rules)).collect()
        }
        PublicState::Foe { signs, .. } => signs.iter().map(Worded::worded).collect(),
    }
}

/// What became of a request.
pub fn notice(Notice { events, takes_back, outcome, .. }: &Notice) -> String {
    let what = story(events);
    match outcome {
        Outcome::Refused(why) if events.is_empty() => why.worded(),
        Outcome::Removed => t!("notice-removed", what = what),
        Outcome::Refused(why) if *takes_back => t!("notice-not-taken-back", what = what, why = why),
        Outcome::Refused(why) => t!("notice-refused", what = what, why = why),
        Outcome::Differed { shown, dealt } => {
            t!("notice-differed", shown = events::harm(*shown).lowered(), dealt = events::harm(*dealt).lowered())
        }
        Outcome::Redrawn { asked, drawn: Some(drawn) } => t!("notice-redrawn", asked = asked, drawn = drawn.lowered()),
        Outcome::Redrawn { asked, drawn: None } => t!("notice-ordinary", asked = asked),
        Outcome::Crossed(_) | Outcome::Done | Outcome::Held => what,
    }
}

/// Why a table's link does not open.
pub fn invitation_error(error: &ReadError) -> String {
    t!(if matches!(error, ReadError::Newer(_)) {
        "standing-too-old"
    } else if *error == ReadError::Foreign {
        "link-no-table"
    } else {
        "link-damaged"
    })
}
