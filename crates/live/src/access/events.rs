//! The log as one player may know it.

use super::Viewer;
use super::viewer::{Seen, someone};
use gambeson_rules::Side;
use gambeson_rules::maps::{MapEvent, MoveEvent};
use gambeson_rules::play::{Action, CombatantEvent, Event, FightEvent, FreeRoll, LogEntry, SheetEvent, World};
use gambeson_rules::{Id, Mention, Name, Relief, Stage};

/// A step that stands, between the worlds in which it was first taken.
#[derive(Clone, Debug)]
pub(crate) struct Played {
    pub log_entry: LogEntry,
    pub before: World,
    pub after: World,
}

impl Viewer {
    /// The events of a step, as far as they tell no more than this player sees.
    pub(crate) fn hear(&self, played: &Played) -> Vec<Event> {
        let Some(action) = played.log_entry.action.as_deref() else { return Vec::new() };
        let witness = Witness { viewer: self, played, action };
        let mut strikes = action.strikes().into_iter();
        let (mut told, mut strike) = (Vec::new(), None);
        for event in &played.log_entry.events {
            if event.begins_a_strike() {
                strike = strikes.next();
            }

            match event {
                Event::Hit(report) => told.extend(strike.into_iter().flat_map(|it| witness.blow(report, it))),
                Event::BlowMissed(result) => told.extend(strike.and_then(|it| witness.missed(result, it))),
                Event::Fight(what) => told.extend(witness.of_fight(what).map(Event::Fight)),
                Event::Joined(joiners) => told.extend(witness.joined(joiners)),
                Event::Combatant { who, what } => told.extend(witness.of_combatant(who, what)),
                Event::Sheet { who, what } => told.extend(witness.of_sheet(who, what)),
                Event::Rolled { who: _, roll, result: _ } => {
                    told.extend(witness.sees_roll(roll).then(|| event.clone()))
                }
                Event::Handed { who, what, count, to } => {
                    let handed = |[who, to]: [Mention; 2]| Event::Handed { who, what: what.clone(), count: *count, to };
                    told.extend(witness.between(who, to, Seen::Whole).map(handed));
                }
                Event::GearGiven { who, gear, to } => {
                    let given = |[who, to]: [Mention; 2]| Event::GearGiven { who, gear: gear.clone(), to };
                    told.extend(witness.between(who, to, Seen::Whole).map(given));
                }
                Event::Treated { who, to, points } => {
                    let treated = |[who, to]: [Mention; 2]| Event::Treated { who, to, points: *points };
                    told.extend(witness.between(who, to, Seen::AsFriend).map(treated));
                }
                Event::RulesChanged { changes: _ } | Event::CatalogueChanged { count: _ } => told.push(event.clone()),
                Event::Witnessed(_)
                | Event::Untold { steps: _ }
                | Event::Imported { added: _, replaced: _, removed: _ }
                | Event::Corrected { was: _, removed: _ } => {}
            }
        }
        told
    }
}

pub(super) struct Witness<'a> {
    pub viewer: &'a Viewer,
    pub played: &'a Played,
    action: &'a Action,
}

impl Witness<'_> {
    pub fn sees(&self, id: &Id) -> Seen {
        self.viewer.sees(&self.played.before, id).max(self.viewer.sees(&self.played.after, id))
    }

    fn sees_who(&self, who: &Mention) -> Seen {
        who.id.as_ref().map_or(Seen::Not, |id| self.sees(id))
    }

    /// Nothing is told of a fight that is only prepared.
    fn fight_is_running(&self) -> bool {
        let runs = |world: &World| match self.action.fight() {
            Some(id) => world.fight(id).is_ok_and(|fight| fight.stage == Stage::Running),
            None => true,
        };
        runs(&self.played.before) || runs(&self.played.after)
    }

    fn sees_roll(&self, FreeRoll { by, is_private, name: _, dice: _, roll: _ }: &FreeRoll) -> bool {
        let least = if *is_private { Seen::AsOwn } else { Seen::AsFoe };
        by.as_ref().map_or(!is_private, |by| self.sees(by) >= least)
    }

    /// A giver and a taker, where either is seen this well.
    fn between(&self, giver: &Mention, taker: &Mention, least: Seen) -> Option<[Mention; 2]> {
        let told = |who: &Mention| if self.sees_who(who) == Seen::Not { someone() } else { who.clone() };
        (self.sees_who(giver).max(self.sees_who(taker)) >= least).then(|| [giver, taker].map(told))
    }

    fn joined(&self, joiners: &[Mention]) -> Option<Event> {
        let after = &self.played.after;
        let is_seen = |one: &&Mention| one.id.as_ref().is_some_and(|id| self.viewer.sees(after, id) > Seen::Not);
        let seen: Vec<Mention> = joiners.iter().filter(is_seen).cloned().collect();
        (self.fight_is_running() && !seen.is_empty()).then_some(Event::Joined(seen))
    }

    fn of_fight(&self, event: &FightEvent) -> Option<FightEvent> {
        let told = |fight: &Name| fight.base().clone();
        match Some(event).filter(|_| self.fight_is_running())? {
            FightEvent::RoundStarted { round: _ } | FightEvent::RoundOver { round: _ } => Some(event.clone()),
            FightEvent::FightRenamed { fight } => Some(FightEvent::FightRenamed { fight: told(fight) }),
            FightEvent::FightEnded { fight } => Some(FightEvent::FightEnded { fight: told(fight) }),
            FightEvent::FightReopened { fight } => Some(FightEvent::FightReopened { fight: told(fight) }),
            FightEvent::Map(MapEvent::Door { is_open: _ }) => Some(event.clone()),
            FightEvent::Map(MapEvent::Laid(_) | MapEvent::Removed(_) | MapEvent::Drawn | MapEvent::Kept(_))
            | FightEvent::FightPrepared { fight: _ }
            | FightEvent::FightRemoved { fight: _ }
            | FightEvent::NotesChanged
            | FightEvent::Ambush { side: _ }
            | FightEvent::PlaceChanged { place: _, removed: _ } => None,
        }
    }

    fn of_combatant(&self, who: &Mention, event: &CombatantEvent) -> Option<Event> {
        let seen = Some(self.sees_who(who)).filter(|_| self.fight_is_running())?;
        let least = match event {
            CombatantEvent::Hidden { hidden: false } if seen < Seen::AsOwn => {
                return self.joined(std::slice::from_ref(who));
            }
            CombatantEvent::TurnStarted
            | CombatantEvent::PassedOver { down: _ }
            | CombatantEvent::Delayed
            | CombatantEvent::Left
            | CombatantEvent::ChangedSide { side: _ }
            | CombatantEvent::Marked { acted: _ }
            | CombatantEvent::Withdrew { how: _ }
            | CombatantEvent::Absent { how: _ }
            | CombatantEvent::GuestDown { down: _ }
            | CombatantEvent::TurnLost
            | CombatantEvent::TurnMissed
            | CombatantEvent::Moved { place: _ } => Seen::AsFoe,
            CombatantEvent::OnMap(what) => self.least_for_a_move(who.id.as_ref()?, what)?,
            CombatantEvent::Initiative { total: _, dice: _ } | CombatantEvent::GuestStunned { turns: _ } => {
                Seen::AsFriend
            }
            CombatantEvent::Reordered
            | CombatantEvent::Noticed { noticed: _ }
            | CombatantEvent::InitiativeCleared
            | CombatantEvent::Grouped { is_in: _ }
            | CombatantEvent::OwnTurn { has: _ }
            | CombatantEvent::Expected { round: _ }
            | CombatantEvent::Hidden { hidden: _ } => return None,
        };
        (seen >= least).then(|| Event::Combatant { who: who.clone(), what: event.clone() })
    }

    /// A foe's moves are seen on the map. Told, they would say how far off a cell out of sight is.
    fn least_for_a_move(&self, who: &Id, event: &MoveEvent) -> Option<Seen> {
        let one = self.played.after.fight(self.action.fight()?).ok()?.combatant(who)?;
        let is_friend = one.side == Side::Party || self.viewer.own.contains(who);
        let is_told = match event {
            MoveEvent::Put
            | MoveEvent::TakenOff
            | MoveEvent::Walked { yards: _, is_stopped: _ }
            | MoveEvent::Turned => is_friend,
            MoveEvent::Took(_)
            | MoveEvent::Door { is_open: _ }
            | MoveEvent::PickedUp(_)
            | MoveEvent::Mounted
            | MoveEvent::Dismounted => is_friend || one.spot.as_ref().is_some_and(|spot| spot.is_seen),
        };
        is_told.then_some(Seen::AsFoe)
    }

    fn covers(&self, who: &Mention) -> Option<Event> {
        let after = &self.played.after;
        let id = who.id.as_ref().filter(|id| self.sees(id) > Seen::Not)?;
        let covers = after.character(id).ok()?.covers.iter().map(|cover| self.viewer.cover(after, cover).name);
        Some(Event::Sheet { who: who.clone(), what: SheetEvent::CoverChanged { covers: covers.collect() } })
    }

    fn of_sheet(&self, who: &Mention, event: &SheetEvent) -> Option<Event> {
        let least = match event {
            SheetEvent::CoverChanged { covers: _ } => return self.covers(who),
            SheetEvent::Missed
            | SheetEvent::MissedTurn
            | SheetEvent::Relieved { relief: Relief::StandUp, subject: _ } => Seen::AsFoe,
            SheetEvent::Added
            | SheetEvent::Removed
            | SheetEvent::DamageSet { pools: _ }
            | SheetEvent::Healed { pool: _, from: _, to: _ }
            | SheetEvent::Rested
            | SheetEvent::Hurt { harm: _, pools: _ }
            | SheetEvent::Bled { points: _, doubled: _, pools: _ }
            | SheetEvent::ArrowPain { pools: _ }
            | SheetEvent::Relieved { relief: _, subject: _ }
            | SheetEvent::Recovered
            | SheetEvent::ConditionActed { name: _, pools: _ }
            | SheetEvent::ConditionEnded { name: _ } => Seen::AsFriend,
            SheetEvent::Edited
            | SheetEvent::ActionPointsSet { left: _ }
            | SheetEvent::GearAdded { gear: _ }
            | SheetEvent::GearChanged { gear: _ }
            | SheetEvent::GearRemoved { gear: _ }
            | SheetEvent::Repaired { gear: _, part: _ }
            | SheetEvent::Checked { attribute: _ }
            | SheetEvent::LevelSet { skill: _, level: _ }
            | SheetEvent::Counted { what: _, from: _, to: _ }
            | SheetEvent::Reloaded { weapon: _, left: _ }
            | SheetEvent::PortraitChanged
            | SheetEvent::ArrowPulled { pull: _, damage: _, wounds: _, pools: _ }
            | SheetEvent::Afflicted { suffered: _ }
            | SheetEvent::RoundEnded
            | SheetEvent::Shaken { trauma: _ }
            | SheetEvent::BodyChanged { body: _ }
            | SheetEvent::CheckMade(_) => Seen::Whole,
            SheetEvent::NotesChanged | SheetEvent::CheckAsked { of: Some(_) } => Seen::AsOwn,
            SheetEvent::CheckAsked { of: None }
            | SheetEvent::TemplateMade
            | SheetEvent::Kept
            | SheetEvent::SecretChanged
            | SheetEvent::PartyChanged { is_in: _ } => return None,
        };
        (self.sees_who(who) >= least).then(|| Event::Sheet { who: who.clone(), what: event.clone() })
    }
}
