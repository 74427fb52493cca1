//! Whom an event is about.

use super::Event;
use crate::Name;

impl Event {
    /// Whether it is a blow on someone of this name, or other harm to them.
    pub fn befalls(&self, name: &Name) -> bool {
        match self {
            Self::Hit(report) => report.impact.iter().any(|it| it.target == *name),
            Self::Hurt { who, .. } | Self::Bled { who, .. } | Self::ArrowPain { who, .. } => who == name,
            Self::ArrowPulled { who, wounds, .. } => who == name && *wounds > 0,
            _ => false,
        }
    }

    /// Whether someone of this name did it or had it done to them.
    pub fn concerns(&self, name: &Name) -> bool {
        let is = |other: &Option<Name>| other.as_ref() == Some(name);
        match self {
            Self::Hit(report) => {
                is(&report.rolled_attack.attacker)
                    || is(&report.guest)
                    || report.impact.iter().any(|it| it.target == *name)
            }
            Self::Witnessed(blow) => is(&blow.attacker) || blow.target == *name,
            Self::BlowMissed(roll_result) => roll_result.attacker == *name || is(&roll_result.target),
            Self::CheckMade(report) => report.who == *name,
            Self::Rolled { who, .. } => is(who),
            Self::Corrected { was, .. } => was.iter().any(|event| event.concerns(name)),
            Self::GearGiven { who, to, .. } | Self::Handed { who, to, .. } => who == name || to == name,
            Self::Added { who, .. }
            | Self::Removed { who, .. }
            | Self::Edited { who, .. }
            | Self::NotesChanged { who, .. }
            | Self::DamageSet { who, .. }
            | Self::ActionPointsSet { who, .. }
            | Self::GearAdded { who, .. }
            | Self::GearChanged { who, .. }
            | Self::GearRemoved { who, .. }
            | Self::CoverChanged { who, .. }
            | Self::Healed { who, .. }
            | Self::Rested { who, .. }
            | Self::Repaired { who, .. }
            | Self::Missed { who, .. }
            | Self::Checked { who, .. }
            | Self::ArrowPain { who, .. }
            | Self::Bled { who, .. }
            | Self::Hurt { who, .. }
            | Self::ArrowPulled { who, .. }
            | Self::Afflicted { who, .. }
            | Self::Relieved { who, .. }
            | Self::Recovered { who, .. }
            | Self::ConditionEnded { who, .. }
            | Self::TemplateMade { who, .. }
            | Self::Joined { who, .. }
            | Self::Left { who, .. }
            | Self::ChangedSide { who, .. }
            | Self::Initiative { who, .. }
            | Self::Reordered { who, .. }
            | Self::Noticed { who, .. }
            | Self::TurnStarted { who, .. }
            | Self::PassedOver { who, .. }
            | Self::RoundEnded { who, .. }
            | Self::Shaken { who, .. }
            | Self::BodyChanged { who, .. }
            | Self::Kept { who, .. }
            | Self::InitiativeCleared { who, .. }
            | Self::Delayed { who, .. }
            | Self::Marked { who, .. }
            | Self::Withdrew { who, .. }
            | Self::Absent { who, .. }
            | Self::GuestStunned { who, .. }
            | Self::GuestDown { who, .. }
            | Self::TurnLost { who, .. }
            | Self::TurnMissed { who, .. }
            | Self::Hidden { who, .. }
            | Self::SecretChanged { who, .. }
            | Self::CheckAsked { who, .. }
            | Self::LevelSet { who, .. }
            | Self::Counted { who, .. }
            | Self::PortraitChanged { who, .. }
            | Self::PartyChanged { who, .. }
            | Self::Moved { who, .. } => who == name,
            Self::FightPrepared { .. }
            | Self::FightRenamed { .. }
            | Self::FightEnded { .. }
            | Self::FightReopened { .. }
            | Self::Ambush { .. }
            | Self::RoundStarted { .. }
            | Self::RoundOver { .. }
            | Self::CatalogueChanged { .. }
            | Self::Imported { .. }
            | Self::PlaceChanged { .. }
            | Self::RulesChanged => false,
        }
    }
}
