//! What happened. An event says whom it is about by id, keeps their name of the time, and outlives their record.

use super::FreeRoll;
use crate::attack::{AttackRollResult, Report, Witnessed};
use crate::basics::{Id, Mention, Name};
use crate::fight::{CombatantEvent, FightEvent, Happening, MoveEvent};
use crate::game::RuleChange;
use crate::sheet::SheetEvent;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[allow(clippy::large_enum_variant, reason = "pools are held in place, so that they can be copied")]
pub enum Event {
    Sheet {
        who: Mention,
        what: SheetEvent,
    },
    Combatant {
        who: Mention,
        what: CombatantEvent,
    },
    Fight(FightEvent),
    /// One person, or several copies of a template.
    Joined(Vec<Mention>),
    Hit(Rc<Report>),
    /// One blow, by its attack roll.
    BlowMissed(Rc<AttackRollResult>),
    /// A blow as it is told to a player who does not see its target's sheet.
    Witnessed(Rc<Witnessed>),
    GearGiven {
        who: Mention,
        gear: Name,
        to: Mention,
    },
    /// So many of an item or a counter.
    Handed {
        who: Mention,
        what: Name,
        count: u32,
        to: Mention,
    },
    Rolled {
        who: Option<Mention>,
        roll: Rc<FreeRoll>,
        result: i32,
    },
    /// `who` heals another by this many points.
    Treated {
        who: Mention,
        to: Mention,
        points: u32,
    },
    /// So many steps are missing from a player's log, since they were taken while the phone was away.
    Untold {
        steps: u32,
    },
    CatalogueChanged {
        count: u32,
    },
    /// Formats 1 and 2 did not note what changed.
    RulesChanged {
        changes: Vec<RuleChange>,
    },
    /// Counts of records.
    Imported {
        added: u32,
        replaced: u32,
        removed: u32,
    },
    /// `was` holds the events as they were before the correction.
    Corrected {
        was: Vec<Event>,
        removed: bool,
    },
}

impl From<Happening> for Event {
    fn from(happening: Happening) -> Self {
        match happening {
            Happening::Fight(event) => Self::Fight(event),
            Happening::Joined(who) => Self::Joined(who),
            Happening::Combatant(who, what) => Self::Combatant { who, what },
            Happening::Sheet(who, what) => Self::Sheet { who, what },
        }
    }
}

impl Event {
    pub fn report(&self) -> Option<&Report> {
        if let Self::Hit(report) = self { Some(report) } else { None }
    }

    pub fn is_blow(&self) -> bool {
        matches!(self, Self::Hit(_) | Self::BlowMissed(_))
    }

    /// Whether it is the first that came of one of an action's [strikes](super::Action::strikes). Those come in the same order.
    pub fn begins_a_strike(&self) -> bool {
        self.is_blow() && self.report().is_none_or(|report| !report.follows)
    }

    /// The attack roll of a blow that had one.
    pub fn roll_result(&self) -> Option<&AttackRollResult> {
        if let Self::BlowMissed(result) = self { Some(result) } else { self.report()?.roll_result.as_deref() }
    }

    /// What happened to the sheet with this id, if that is what it tells.
    pub fn on_sheet(&self, id: &Id) -> Option<&SheetEvent> {
        if let Self::Sheet { who, what } = self { who.is(id).then_some(what) } else { None }
    }

    /// Those who did it, and those who had it done to them.
    pub fn people(&self) -> Vec<&Mention> {
        match self {
            Self::Sheet { who, .. } | Self::Combatant { who, .. } => vec![who],
            Self::Joined(who) => who.iter().collect(),
            Self::Hit(report) => {
                let target = report.impact.as_ref().map(|impact| &impact.target).or(report.guest.as_ref());
                report.rolled_attack.attacker.iter().chain(target).collect()
            }
            Self::BlowMissed(result) => [&result.attacker].into_iter().chain(&result.target).collect(),
            Self::Witnessed(blow) => blow.attacker.iter().chain([&blow.target]).collect(),
            Self::GearGiven { who, to, .. } | Self::Handed { who, to, .. } | Self::Treated { who, to, .. } => {
                vec![who, to]
            }
            Self::Rolled { who, .. } => who.iter().collect(),
            Self::Corrected { was, .. } => was.iter().flat_map(Self::people).collect(),
            Self::Fight(_)
            | Self::CatalogueChanged { .. }
            | Self::RulesChanged { .. }
            | Self::Imported { .. }
            | Self::Untold { .. } => Vec::new(),
        }
    }

    pub fn concerns(&self, id: &Id) -> bool {
        self.people().iter().any(|one| one.is(id))
    }

    /// Whether it is a blow on them, or other harm to them.
    pub fn befalls(&self, id: &Id) -> bool {
        let is_harm = |what: &SheetEvent| {
            matches!(
                what,
                SheetEvent::Hurt { .. }
                    | SheetEvent::Bled { .. }
                    | SheetEvent::ArrowPain { .. }
                    | SheetEvent::ArrowPulled { wounds: 1.., .. }
            )
        };
        self.report().and_then(|report| report.impact.as_ref()).is_some_and(|it| it.target.is(id))
            || self.on_sheet(id).is_some_and(is_harm)
    }

    /// Whether it belongs in the log even where it changed nothing.
    pub(crate) fn counts_by_itself(&self) -> bool {
        matches!(
            self,
            Self::Hit(_)
                | Self::BlowMissed(_)
                | Self::Rolled { .. }
                | Self::Treated { .. }
                | Self::Combatant { what: CombatantEvent::OnMap(MoveEvent::Walked { .. }), .. }
                | Self::Imported { .. }
                | Self::Sheet {
                    what: SheetEvent::Missed
                        | SheetEvent::CheckMade(_)
                        | SheetEvent::Checked { .. }
                        | SheetEvent::RoundEnded,
                    ..
                }
        )
    }
}
