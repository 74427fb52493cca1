//! The log as one player may know it.

use super::viewer::{Seen, someone};
use super::{
    Action, AttackRollResult, DamageRoll, Event, Impact, LogEntry, LogReader, Report, Strike, Table, Viewer, Witnessed,
    World,
};
use crate::hit::{Critical, Layer, Step};
use crate::{Id, Name, Relief, Stage};
use std::rc::Rc;

/// A step that stands, between the worlds in which it was first taken.
#[derive(Clone, Debug)]
pub struct PlayedEntry {
    pub log_entry: LogEntry,
    before: World,
    after: World,
}

impl Table {
    /// The steps in reach of Undo, the newest first.
    pub fn played_entries(&self) -> Vec<PlayedEntry> {
        let mut worlds = vec![self.world().clone()];
        for entry in self.undoable().iter().rev() {
            worlds.push(worlds[worlds.len() - 1].after(&entry.change.inverse()));
        }
        let mut reader = LogReader::default();
        let newest_first = || self.undoable().iter().rev();
        let played = |log_entry: LogEntry| {
            let place = newest_first().position(|entry| entry.number == log_entry.number)?;
            Some(PlayedEntry { log_entry, before: worlds[place + 1].clone(), after: worlds[place].clone() })
        };
        newest_first().flat_map(|entry| reader.read(entry)).filter_map(played).collect()
    }
}

impl Viewer {
    /// The events of a step, as far as they tell no more than this player sees.
    pub fn hear(&self, played: &PlayedEntry) -> Vec<Event> {
        let Some(action) = played.log_entry.action.as_deref() else { return Vec::new() };
        let witness = Witness { viewer: self, played, action };
        let mut strikes = action.strikes().into_iter();
        let told = played.log_entry.events.iter().filter_map(|event| match event {
            Event::Hit(report) => witness.blow(report, strikes.next()?),
            Event::BlowMissed(roll_result) => witness.missed(roll_result, strikes.next()?),
            other => witness.event(other),
        });
        told.collect()
    }
}

struct Witness<'a> {
    viewer: &'a Viewer,
    played: &'a PlayedEntry,
    action: &'a Action,
}

impl Witness<'_> {
    fn worlds(&self) -> [&World; 2] {
        [&self.played.before, &self.played.after]
    }

    fn sees(&self, id: &Id) -> Seen {
        self.viewer.sees(&self.played.before, id).max(self.viewer.sees(&self.played.after, id))
    }

    /// Events have only names. Of several in the step who bear this one, the least seen counts.
    fn sees_named(&self, is_meant: impl Fn(&Name) -> bool) -> Seen {
        let PlayedEntry { before, after, .. } = self.played;
        let touched = before.differences(after);
        let mut involved = self.action.people();
        involved.extend(touched.iter().map(|touched| &touched.id));
        for world in self.worlds() {
            let fights = touched.iter().filter_map(|touched| world.fight(&touched.id).ok());
            let fights = fights.filter(|_| self.action.people().is_empty());
            involved.extend(fights.flat_map(|fight| &fight.combatants).map(|one| &one.id));
        }
        let bears_it = |id: &&Id| self.worlds().iter().any(|world| world.name(id).is_ok_and(&is_meant));
        involved.into_iter().filter(bears_it).map(|id| self.sees(id)).min().unwrap_or(Seen::Not)
    }

    fn sees_who(&self, who: &Name) -> Seen {
        self.sees_named(|name| name == who)
    }

    /// Nothing is told of a fight that is only prepared.
    fn fight_is_running(&self) -> bool {
        let runs = |world: &&World| match self.action.fight() {
            Some(id) => world.fight(id).is_ok_and(|fight| fight.stage == Stage::Running),
            None => true,
        };
        self.worlds().iter().any(runs)
    }

    fn event(&self, event: &Event) -> Option<Event> {
        let in_fight = self.fight_is_running();
        let if_seen = |who: &Name, least: Seen| (self.sees_who(who) >= least).then(|| event.clone());
        match event {
            Event::RulesChanged | Event::CatalogueChanged { .. } => Some(event.clone()),
            Event::RoundStarted { .. }
            | Event::RoundOver { .. }
            | Event::FightRenamed { .. }
            | Event::FightEnded { .. }
            | Event::FightReopened { .. } => in_fight.then(|| event.clone()),
            Event::Joined { who, .. } => (in_fight && self.sees_joiners(who)).then(|| event.clone()),
            Event::Hidden { who, hidden: false } => {
                let appears = in_fight && !matches!(self.sees_who(who), Seen::Not | Seen::AsOwn);
                appears.then(|| Event::Joined { who: who.clone(), count: 1 })
            }
            Event::TurnStarted { who }
            | Event::PassedOver { who, .. }
            | Event::Delayed { who }
            | Event::Left { who }
            | Event::ChangedSide { who, .. }
            | Event::Marked { who, .. }
            | Event::Withdrew { who, .. }
            | Event::Absent { who, .. }
            | Event::GuestDown { who, .. }
            | Event::TurnLost { who }
            | Event::TurnMissed { who }
            | Event::Missed { who }
            | Event::Moved { who, .. }
            | Event::Relieved { who, relief: Relief::StandUp, .. } => if_seen(who, Seen::AsFoe).filter(|_| in_fight),
            Event::Initiative { who, .. } | Event::GuestStunned { who, .. } => {
                if_seen(who, Seen::AsFriend).filter(|_| in_fight)
            }
            Event::Added { who }
            | Event::Removed { who }
            | Event::DamageSet { who, .. }
            | Event::Healed { who, .. }
            | Event::Rested { who }
            | Event::Hurt { who, .. }
            | Event::Bled { who, .. }
            | Event::ArrowPain { who, .. }
            | Event::Relieved { who, .. }
            | Event::Recovered { who }
            | Event::ConditionEnded { who, .. } => if_seen(who, Seen::AsFriend),
            Event::Edited { who }
            | Event::ActionPointsSet { who, .. }
            | Event::GearAdded { who, .. }
            | Event::GearChanged { who, .. }
            | Event::GearRemoved { who, .. }
            | Event::Repaired { who, .. }
            | Event::Checked { who, .. }
            | Event::LevelSet { who, .. }
            | Event::Counted { who, .. }
            | Event::PortraitChanged { who }
            | Event::ArrowPulled { who, .. }
            | Event::Afflicted { who, .. }
            | Event::RoundEnded { who }
            | Event::Shaken { who, .. }
            | Event::BodyChanged { who, .. } => if_seen(who, Seen::Whole),
            Event::NotesChanged { who } | Event::CheckAsked { who, of: Some(_) } => if_seen(who, Seen::AsOwn),
            Event::CheckMade(report) => if_seen(&report.who, Seen::Whole),
            Event::Rolled { roll, .. } => {
                let least = if roll.is_private { Seen::AsOwn } else { Seen::AsFoe };
                roll.by.as_ref().map_or(!roll.is_private, |by| self.sees(by) >= least).then(|| event.clone())
            }
            Event::Handed { who, what, count, to } => {
                self.between(who, to).map(|[who, to]| Event::Handed { who, what: what.clone(), count: *count, to })
            }
            Event::CoverChanged { who, .. } => self.covers(who),
            Event::GearGiven { who, gear, to } => {
                self.between(who, to).map(|[who, to]| Event::GearGiven { who, gear: gear.clone(), to })
            }
            // What is not listed is kept back, so that a new event leaks nothing.
            _ => None,
        }
    }

    /// What a giver and a taker are called, where either is seen whole.
    fn between(&self, giver: &Name, taker: &Name) -> Option<[Name; 2]> {
        let called = |name: &Name| if self.sees_who(name) == Seen::Not { someone() } else { name.clone() };
        (self.sees_who(giver).max(self.sees_who(taker)) >= Seen::Whole).then(|| [giver, taker].map(called))
    }

    /// Copies of a template are announced by the name that they share.
    fn sees_joiners(&self, who: &Name) -> bool {
        let PlayedEntry { before, after, .. } = self.played;
        let Some((id, fight)) = self.action.fight().and_then(|id| Some((id, after.fight(id).ok()?))) else {
            return false;
        };
        let is_new = |one: &Id| !before.fight(id).is_ok_and(|fight| fight.place(one).is_some());
        let joiners = fight.combatants.iter().map(|one| &one.id).filter(|one| is_new(one));
        let alike = joiners.filter(|one| after.name(one).is_ok_and(|name| name.base() == who.base()));
        alike.map(|one| self.viewer.sees(after, one)).min() > Some(Seen::Not)
    }

    fn covers(&self, who: &Name) -> Option<Event> {
        let after = &self.played.after;
        let id = self.action.people().into_iter().find(|id| after.name(id) == Ok(who) && self.sees(id) > Seen::Not)?;
        let covers = after.character(id).ok()?.covers.iter().map(|cover| self.viewer.cover(after, cover).name);
        Some(Event::CoverChanged { who: who.clone(), covers: covers.collect() })
    }

    /// Each side of an attack roll is told only to those who see its sheet.
    fn roll_result(&self, roll_result: &AttackRollResult, strike: &Strike) -> AttackRollResult {
        let sees = |id: &Option<Id>| id.as_ref().map_or(Seen::Not, |id| self.sees(id));
        let attacker = sees(&strike.attack.attacker);
        let target = sees(&strike.target);
        let mut told = roll_result.clone();
        if attacker == Seen::Not {
            told.attacker = someone();
        }
        if attacker < Seen::Whole {
            told.attacker_side = None;
            told.is_called = false;
        }
        if target < Seen::Whole {
            told.guard = None;
            told.difficulty = None;
            // Whether the dice agreed with the players' word would tell of the defence.
            told.is_called = attacker >= Seen::Whole && strike.to_hit.as_ref().is_some_and(|it| it.call.is_some());
        }
        told
    }

    fn missed(&self, roll_result: &AttackRollResult, strike: &Strike) -> Option<Event> {
        let is_own = strike.attack.attacker.as_ref().is_some_and(|id| self.sees(id) == Seen::AsOwn);
        let is_seen = strike.target.as_ref().map_or(is_own, |id| self.sees(id) > Seen::Not);
        is_seen.then(|| Event::BlowMissed(Rc::new(self.roll_result(roll_result, strike))))
    }

    fn blow(&self, report: &Report, strike: &Strike) -> Option<Event> {
        let attacker = strike.attack.attacker.as_ref().map(|id| self.sees(id));
        let Some(target) = strike.target.as_ref().map(|id| self.sees(id)) else {
            return (attacker == Some(Seen::AsOwn)).then(|| Event::Hit(Rc::new(report.clone())));
        };
        let mut report = Some(report).filter(|_| target > Seen::Not)?.clone();
        report.roll_result = report.roll_result.map(|roll_result| Box::new(self.roll_result(&roll_result, strike)));
        if attacker == Some(Seen::Not) {
            report.rolled_attack.attacker = Some(someone());
        }
        // A blow from nobody in particular was typed by the player, or is the game master's own to keep.
        if attacker.is_none_or(|seen| seen < Seen::Whole) {
            keep_back_the_attacker(&mut report);
        }
        match &mut report.impact {
            Some(impact) if target >= Seen::Whole => self.keep_back_the_held(impact, strike, &report.landing.part),
            Some(_) => return witnessed(report, attacker == Some(Seen::AsOwn)),
            None => {}
        }
        Some(Event::Hit(Rc::new(report)))
    }

    /// Someone who is held as cover counts as one value.
    fn keep_back_the_held(&self, impact: &mut Impact, strike: &Strike, part: &Id) {
        let before = &self.played.before;
        let Some(target) = strike.target.as_ref().and_then(|id| before.character(id).ok()) else { return };
        let hiding =
            target.covers.iter().filter(|cover| target.body.part(part).is_some_and(|it| cover.hides.includes(it)));
        for (index, cover) in hiding.enumerate() {
            let Some(held) = cover.held.as_ref().filter(|_| !cover.is_stranger()) else { continue };
            let seen = held.character.as_ref().map(|id| self.sees(id));
            if seen >= Some(Seen::Whole) {
                continue;
            }
            impact.steps = as_one_value(std::mem::take(&mut impact.steps), index);
            impact.layers.retain(|(layer, _)| !matches!(layer, Layer::HeldPiece(of, _) if *of == index));
            for (_, name) in impact.layers.iter_mut().filter(|(layer, _)| *layer == Layer::Cover(index)) {
                *name = if seen == Some(Seen::Not) { someone() } else { name.clone() };
            }
        }
    }
}

/// Leaves the weapon's name, the total with its manner, and the critical event with what it added.
fn keep_back_the_attacker(report: &mut Report) {
    let rolled_attack = &mut report.rolled_attack;
    rolled_attack.roll = DamageRoll::Total(rolled_attack.damage);
    rolled_attack.working = None;
    rolled_attack.dice = None;
    rolled_attack.strength = None;
    rolled_attack.overruled = false;
    for step in report.impact.iter_mut().flat_map(|impact| &mut impact.steps) {
        if let Step::Strength { cause, added, total, .. } = *step {
            *step = Step::Added { cause, added, total };
        }
    }
}

fn witnessed(report: Report, by_own: bool) -> Option<Event> {
    let Report { rolled_attack, landing, impact, .. } = report;
    let impact = impact?;
    let stops = |step: &Step| {
        matches!(step, Step::Bruise { .. } | Step::TooWeak { .. } | Step::Stopped { .. } | Step::CoverFirst { .. })
    };
    let shows = |event: &Critical| {
        matches!(event, Critical::Disarm | Critical::Knockdown | Critical::Stun | Critical::StuckArrow)
    };
    Some(Event::Witnessed(Rc::new(Witnessed {
        attacker: rolled_attack.attacker,
        weapon: rolled_attack.weapon,
        target: impact.target,
        part: landing.name,
        harm: impact.harm,
        stopped: impact.steps.iter().any(stops),
        critical: rolled_attack.critical.filter(|event| by_own || shows(event)),
        down: impact.after.is_down(),
    })))
}

/// Puts one step in place of those that add up the cover `index` from a person and their armor.
fn as_one_value(steps: Vec<Step>, index: usize) -> Vec<Step> {
    let cover = Layer::Cover(index);
    let is_worn = |layer| matches!(layer, Layer::HeldPiece(of, _) if of == index);
    let mut told = Vec::new();
    let mut worn = 0;
    let mut joins_next = false;
    for step in steps {
        match step {
            Step::Counts { layer, counts, .. } if is_worn(layer) => worn = counts.max(worn),
            Step::Layered { layer, total, .. } if is_worn(layer) => worn = total,
            Step::Unused { layer, .. } if is_worn(layer) => {}
            Step::Counts { layer, counts, .. } if layer == cover => {
                joins_next = worn > 0 && counts > 0;
                told.extend((!joins_next).then_some(Step::Held { layer, counts: counts.max(worn) }));
                worn = 0;
            }
            Step::Layered { layer, total, .. } if layer == cover && joins_next => {
                joins_next = false;
                told.push(Step::Held { layer, counts: total });
            }
            other => told.push(other),
        }
    }
    told
}
