//! The log as one player may know it.

use super::Viewer;
use super::viewer::{Seen, someone};
use gambeson_rules::hit::{Critical, Layer, Step};
use gambeson_rules::play::{
    Action, AttackRollResult, CombatantEvent, DamageRoll, Event, FightEvent, Impact, LogEntry, LogReader, Report,
    SheetEvent, Strike, Table, Witnessed, World,
};
use gambeson_rules::{Id, Mention, Relief, Stage};
use std::rc::Rc;

/// A step that stands, between the worlds in which it was first taken.
#[derive(Clone, Debug)]
pub(crate) struct PlayedEntry {
    pub log_entry: LogEntry,
    before: World,
    after: World,
}

/// The steps in reach of Undo, the newest first.
pub(crate) fn played_entries(table: &Table) -> Vec<PlayedEntry> {
    let mut worlds = vec![table.world().clone()];
    for entry in table.undoable().iter().rev() {
        worlds.push(worlds[worlds.len() - 1].after(&entry.change.inverse()));
    }
    let mut reader = LogReader::default();
    let newest_first = || table.undoable().iter().rev();
    let played = |log_entry: LogEntry| {
        let place = newest_first().position(|entry| entry.number == log_entry.number)?;
        Some(PlayedEntry { log_entry, before: worlds[place + 1].clone(), after: worlds[place].clone() })
    };
    newest_first().flat_map(|entry| reader.read(entry)).filter_map(played).collect()
}

impl Viewer {
    /// The events of a step, as far as they tell no more than this player sees.
    pub(crate) fn hear(&self, played: &PlayedEntry) -> Vec<Event> {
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

    fn sees_who(&self, who: &Mention) -> Seen {
        who.id.as_ref().map_or(Seen::Not, |id| self.sees(id))
    }

    /// Nothing is told of a fight that is only prepared.
    fn fight_is_running(&self) -> bool {
        let runs = |world: &&World| match self.action.fight() {
            Some(id) => world.fight(id).is_ok_and(|fight| fight.stage == Stage::Running),
            None => true,
        };
        self.worlds().iter().any(runs)
    }

    /// All but blows.
    fn event(&self, event: &Event) -> Option<Event> {
        let in_fight = self.fight_is_running();
        let as_it_is = |is_told: bool| is_told.then(|| event.clone());
        match event {
            Event::RulesChanged | Event::CatalogueChanged { .. } => as_it_is(true),
            Event::Fight(what) => as_it_is(in_fight && is_public(what)),
            Event::Joined(joiners) => {
                let after = &self.played.after;
                let is_seen = |one: &Mention| one.id.as_ref().is_some_and(|id| self.viewer.sees(after, id) > Seen::Not);
                as_it_is(in_fight && joiners.iter().all(is_seen))
            }
            Event::Combatant { who, what: CombatantEvent::Hidden { hidden: false } } => {
                let appears = in_fight && !matches!(self.sees_who(who), Seen::Not | Seen::AsOwn);
                appears.then(|| Event::Joined(vec![who.clone()]))
            }
            Event::Combatant { who, what } => as_it_is(in_fight && self.sees_who(who) >= needed_in_a_fight(what)?),
            Event::Sheet { who, what: SheetEvent::CoverChanged { .. } } => self.covers(who),
            Event::Sheet { who, what } => as_it_is(self.sees_who(who) >= needed_for_a_sheet(what)?),
            Event::Rolled { roll, .. } => {
                let least = if roll.is_private { Seen::AsOwn } else { Seen::AsFoe };
                as_it_is(roll.by.as_ref().map_or(!roll.is_private, |by| self.sees(by) >= least))
            }
            Event::Handed { who, what, count, to } => {
                self.between(who, to).map(|[who, to]| Event::Handed { who, what: what.clone(), count: *count, to })
            }
            Event::GearGiven { who, gear, to } => {
                self.between(who, to).map(|[who, to]| Event::GearGiven { who, gear: gear.clone(), to })
            }
            Event::Hit(_)
            | Event::BlowMissed(_)
            | Event::Witnessed(_)
            | Event::Imported { .. }
            | Event::Corrected { .. } => None,
        }
    }

    /// A giver and a taker, where either is seen whole.
    fn between(&self, giver: &Mention, taker: &Mention) -> Option<[Mention; 2]> {
        let told = |who: &Mention| if self.sees_who(who) == Seen::Not { someone() } else { who.clone() };
        (self.sees_who(giver).max(self.sees_who(taker)) >= Seen::Whole).then(|| [giver, taker].map(told))
    }

    fn covers(&self, who: &Mention) -> Option<Event> {
        let after = &self.played.after;
        let id = who.id.as_ref().filter(|id| self.sees(id) > Seen::Not)?;
        let covers = after.character(id).ok()?.covers.iter().map(|cover| self.viewer.cover(after, cover).name);
        Some(Event::Sheet { who: who.clone(), what: SheetEvent::CoverChanged { covers: covers.collect() } })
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
                *name = if seen == Some(Seen::Not) { someone().name } else { name.clone() };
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

fn is_public(event: &FightEvent) -> bool {
    match event {
        FightEvent::RoundStarted { .. }
        | FightEvent::RoundOver { .. }
        | FightEvent::FightRenamed { .. }
        | FightEvent::FightEnded { .. }
        | FightEvent::FightReopened { .. } => true,
        FightEvent::FightPrepared { .. }
        | FightEvent::FightRemoved { .. }
        | FightEvent::Ambush { .. }
        | FightEvent::PlaceChanged { .. } => false,
    }
}

/// How well someone must be seen for this to be told of them. `None` is never told.
fn needed_in_a_fight(event: &CombatantEvent) -> Option<Seen> {
    match event {
        CombatantEvent::TurnStarted
        | CombatantEvent::PassedOver { .. }
        | CombatantEvent::Delayed
        | CombatantEvent::Left
        | CombatantEvent::ChangedSide { .. }
        | CombatantEvent::Marked { .. }
        | CombatantEvent::Withdrew { .. }
        | CombatantEvent::Absent { .. }
        | CombatantEvent::GuestDown { .. }
        | CombatantEvent::TurnLost
        | CombatantEvent::TurnMissed
        | CombatantEvent::Moved { .. } => Some(Seen::AsFoe),
        CombatantEvent::Initiative { .. } | CombatantEvent::GuestStunned { .. } => Some(Seen::AsFriend),
        CombatantEvent::Reordered
        | CombatantEvent::Noticed { .. }
        | CombatantEvent::InitiativeCleared
        | CombatantEvent::Hidden { .. } => None,
    }
}

/// How well someone must be seen for this to be told of them. `None` is never told.
fn needed_for_a_sheet(event: &SheetEvent) -> Option<Seen> {
    match event {
        SheetEvent::Missed | SheetEvent::MissedTurn | SheetEvent::Relieved { relief: Relief::StandUp, .. } => {
            Some(Seen::AsFoe)
        }
        SheetEvent::Added
        | SheetEvent::Removed
        | SheetEvent::DamageSet { .. }
        | SheetEvent::Healed { .. }
        | SheetEvent::Rested
        | SheetEvent::Hurt { .. }
        | SheetEvent::Bled { .. }
        | SheetEvent::ArrowPain { .. }
        | SheetEvent::Relieved { .. }
        | SheetEvent::Recovered
        | SheetEvent::ConditionEnded { .. } => Some(Seen::AsFriend),
        SheetEvent::Edited
        | SheetEvent::ActionPointsSet { .. }
        | SheetEvent::GearAdded { .. }
        | SheetEvent::GearChanged { .. }
        | SheetEvent::GearRemoved { .. }
        | SheetEvent::Repaired { .. }
        | SheetEvent::Checked { .. }
        | SheetEvent::LevelSet { .. }
        | SheetEvent::Counted { .. }
        | SheetEvent::PortraitChanged
        | SheetEvent::ArrowPulled { .. }
        | SheetEvent::Afflicted { .. }
        | SheetEvent::RoundEnded
        | SheetEvent::Shaken { .. }
        | SheetEvent::BodyChanged { .. }
        | SheetEvent::CheckMade(_) => Some(Seen::Whole),
        SheetEvent::NotesChanged | SheetEvent::CheckAsked { of: Some(_) } => Some(Seen::AsOwn),
        SheetEvent::CheckAsked { of: None }
        | SheetEvent::CoverChanged { .. }
        | SheetEvent::TemplateMade
        | SheetEvent::Kept
        | SheetEvent::SecretChanged
        | SheetEvent::PartyChanged { .. } => None,
    }
}
