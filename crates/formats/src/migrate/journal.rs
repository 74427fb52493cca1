//! Bringing an old journal up to date, so that Undo and corrections work on it as they did.
//!
//! The entries in reach of Undo have their records, so the world is known as it was before and after each. That
//! tells whom their events were about. Older events keep their names, and point at nobody.

use super::migrate_campaign;
use gambeson_rules::hit::Harm;
use gambeson_rules::play::{
    Action, Adjustment, Ammunition, AttackSource, Cause, CombatantEvent, Edit, Entry, Event, FightEvent, Gear, Report,
    SheetEvent, Touched, World,
};
use gambeson_rules::{Character, Delivery, FightRound, Id, Mention, Name};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

/// The migrated world before and after one entry.
#[derive(Clone)]
pub(super) struct Around {
    pub before: World,
    pub after: World,
}

/// `world` is the one that `entries` lead to, as the first pass left it. The next to undo and to redo are last.
pub(crate) fn migrate_journal(world: &World, entries: &mut [Entry], undo: &[u32], redo: &[u32]) {
    let by_number: BTreeMap<u32, &Entry> = entries.iter().map(|entry| (entry.number, entry)).collect();
    let mut worlds = BTreeMap::new();
    for (numbers, is_undo) in [(undo, true), (redo, false)] {
        let (mut old, mut new) = (world.clone(), migrate_campaign(world));
        for entry in numbers.iter().rev().map_while(|number| by_number.get(number)) {
            old = old.after(&if is_undo { entry.change.inverse() } else { entry.change.clone() });
            let nearer = std::mem::replace(&mut new, migrate_campaign(&old));
            let (before, after) = if is_undo { (new.clone(), nearer) } else { (nearer, new.clone()) };
            worlds.insert(entry.number, Around { before, after });
        }
    }

    for entry in entries.iter_mut() {
        let Some(around) = worlds.get(&entry.number) else { continue };
        let change = &mut entry.change;
        // Sending a sheet changes bookkeeping between entries, so that stays as each entry had it.
        let is_bookkeeping =
            |touched: &Touched| touched.before.iter().chain(&touched.after).any(|it| it.is_bookkeeping());
        change.records.retain(is_bookkeeping);
        change.records.extend(around.before.differences(&around.after).into_iter().filter(|it| !is_bookkeeping(it)));
        around.migrate(entry.action.as_mut(), &mut change.events, &mut change.round);
        for retold in entry.revision.iter_mut().flat_map(|revision| &mut revision.log_entries) {
            if let Some(around) = worlds.get(&retold.number) {
                around.migrate(retold.action.as_mut(), &mut retold.events, &mut retold.round);
            }
        }
    }

    let mut rounds = RoundCounter::default();
    let mut counted = BTreeMap::new();
    for entry in entries {
        if let Cause::Undo(_) = entry.cause {
            rounds.take_back(&entry.change.events);
        } else if entry.cause != Cause::Note {
            rounds.count(&entry.change.events, &mut entry.change.round);
            counted.insert(entry.number, entry.change.round.clone());
        }
        for retold in entry.revision.iter_mut().flat_map(|revision| &mut revision.log_entries) {
            if retold.round.as_ref().is_none_or(|round| round.number == 0) {
                retold.round = counted.get(&retold.number).cloned().flatten();
            }
        }
    }
}

/// For a log that has only events, the oldest first.
pub(crate) fn number_rounds<'a>(log: impl Iterator<Item = (&'a [Event], &'a mut Option<FightRound>)>) {
    let mut rounds = RoundCounter::default();
    log.for_each(|(events, round)| rounds.count(events, round));
}

/// Old entries did not note their round, so it is the one that began last.
#[derive(Default)]
struct RoundCounter {
    number: u32,
    is_running: bool,
}

impl RoundCounter {
    /// Fills `round` in, unless it is known.
    fn count(&mut self, events: &[Event], round: &mut Option<FightRound>) {
        let began_in = self.is_running.then_some(self.number);
        for event in events {
            match event {
                Event::Fight(FightEvent::RoundStarted { round }) => *self = Self { number: *round, is_running: true },
                Event::Fight(FightEvent::FightEnded { .. }) => self.is_running = false,
                Event::Fight(FightEvent::FightReopened { .. }) => self.is_running = self.number > 0,
                _ => {}
            }
        }
        if round.as_ref().is_none_or(|round| round.number == 0) {
            let is_new_fight = events.contains(&Event::Fight(FightEvent::RoundStarted { round: 1 }));
            let number = began_in.filter(|_| !is_new_fight).or(self.is_running.then_some(self.number));
            let fight = round.take().and_then(|round| round.fight);
            *round = number.map(|number| FightRound { fight, number });
        }
    }

    fn take_back(&mut self, events: &[Event]) {
        for event in events.iter().rev() {
            match event {
                Event::Fight(FightEvent::RoundStarted { round }) => {
                    *self = Self { number: round.saturating_sub(1), is_running: *round > 1 }
                }
                Event::Fight(FightEvent::FightEnded { .. }) => self.is_running = self.number > 0,
                Event::Fight(FightEvent::FightReopened { .. }) => self.is_running = false,
                _ => {}
            }
        }
    }
}

impl Around {
    fn migrate(&self, action: Option<&mut Rc<Action>>, events: &mut [Event], round: &mut Option<FightRound>) {
        for event in &mut *events {
            if let Event::RulesChanged { changes } = event {
                *changes = self.after.rules().changes_from(self.before.rules());
            }
        }
        let shown = round.as_ref().and_then(|round| round.fight.clone());
        let Some(action) = action else { return self.identify(None, events, shown.as_ref()) };
        *action = Rc::new(self.as_it_was_meant(action, events));
        self.identify(Some(action), events, shown.as_ref());
        let fight = self.before.fight_for(action, shown.as_ref());
        *round = fight.and_then(|id| self.before.round_of(id).or_else(|| self.after.round_of(id)));
    }

    /// The action that does under today's rules what this one did.
    fn as_it_was_meant(&self, action: &Action, events: &[Event]) -> Action {
        let mut blows = events.iter().filter(|event| event.is_blow());
        action.with_parts(&mut |part| {
            let mut part = part.clone();
            match &mut part {
                Action::Hit(strikes) => {
                    for strike in strikes {
                        let impact = blows.next().and_then(Event::report).and_then(|report| report.impact.as_ref());
                        strike.recorded = impact.map(|impact| Adjustment::new(impact.harm, impact.wear.unwrap_or(0)));
                        self.leave_the_pack_alone(strike.attack.attacker.as_ref(), &mut strike.attack.attack_source);
                    }
                }
                Action::Miss { attacker, attack_source: Some(source), .. } => self.leave_the_pack_alone(Some(attacker), source),
                Action::ReviseRules(rules) if rules.was == rules.now => rules.was = Rc::clone(self.before.rules()),
                Action::Edit(who, edit) => {
                    if let (Ok(before), Ok(after)) = (self.before.character(who), self.after.character(who)) {
                        self.migrate_edit(who, edit, before, after);
                        // A defence cost a point while an arrow was stuck, and now costs none.
                        let hurt = events.iter().any(|event| matches!(event, Event::Sheet { what: SheetEvent::ArrowPain { .. }, .. }));
                        if hurt && matches!(edit, Edit::MakeCheck(spec, _) if !before.strains(&spec.tested, self.before.rules())) {
                            let pain = Action::Edit(who.clone(), Edit::Hurt(Harm::new(1, 0)));
                            return Action::Together(vec![part, pain]);
                        }
                    }
                }
                _ => {}
            }
            part
        })
    }

    fn migrate_edit(&self, who: &Id, edit: &mut Edit, before: &Character, after: &Character) {
        let has_place_cover = || self.before.fights().any(|(_, fight)| fight.place_cover(who, None).is_some());
        match edit {
            Edit::ReviseNotes(notes) if notes.was == notes.now => notes.was.clone_from(&before.notes),
            Edit::ReviseDamage { was, now } if was == now => was.clone_from(&before.damage),
            // It may name the copy of their place's cover, which is no longer on the sheet.
            Edit::Covers(_) | Edit::TakeCover { .. } | Edit::LeaveCover(_) if has_place_cover() => {
                *edit = Edit::Covers(after.covers.clone())
            }
            Edit::ReviseGear(edited) => {
                for gear in [&mut edited.was, &mut edited.now] {
                    if let Gear::Weapon(weapon) = gear {
                        *weapon = weapon.with_ammunition_in(&before.items);
                    }
                }
            }
            _ => {}
        }
    }

    /// A bow that listed no ammunition spent none.
    fn leave_the_pack_alone(&self, attacker: Option<&Id>, source: &mut AttackSource) {
        let AttackSource::Weapon { id, mode, ammunition: ammunition @ None } = source else { return };
        let mode = attacker.and_then(|who| self.before.character(who).ok()?.weapon(id)?.modes.get(*mode));
        if let Some(Delivery::Shot(usual)) =
            mode.filter(|mode| mode.ammunition.is_empty()).map(|mode| mode.manner.delivery)
        {
            *ammunition = Some(Ammunition::Kind(usual));
        }
    }

    /// Gives each name in `events` the id of whoever bore it then, where that is certain.
    pub(super) fn identify(&self, action: Option<&Action>, events: &mut [Event], shown: Option<&Id>) {
        // Running the action again tells apart even two of one name.
        let again = action.and_then(|action| self.before.apply_in(shown, action).ok()).map(|change| change.events);
        let again = again.unwrap_or_default();
        let involved = self.involved(action, shown);
        for (place, event) in events.iter_mut().enumerate() {
            if let Some(new) = again.get(place).filter(|new| is_retelling(new, event)) {
                *event = new.clone();
                continue;
            }
            let mut twin =
                again.get(place).filter(|new| std::mem::discriminant(*new) == std::mem::discriminant(event)).cloned();
            let mut known = twin.iter_mut().flat_map(mentions_in);
            for mention in mentions_in(event) {
                if let Some(known) = known.next().filter(|known| known.name == mention.name) {
                    mention.id.clone_from(&known.id);
                    continue;
                }
                let bears_it = |id: &&Id| {
                    [&self.before, &self.after].iter().any(|world| name_in(world, id) == Some(&mention.name))
                };
                let bearers: Vec<&Id> = involved.iter().filter(bears_it).collect();
                mention.id = bearers.first().filter(|_| bearers.len() == 1).map(|id| (*id).clone());
            }
        }
    }

    /// Those whom the action names or changes, and those in its fight.
    fn involved(&self, action: Option<&Action>, shown: Option<&Id>) -> BTreeSet<Id> {
        let mut ids: BTreeSet<Id> =
            self.before.differences(&self.after).into_iter().map(|touched| touched.id).collect();
        ids.extend(
            action.iter().flat_map(|action| action.people().into_iter().chain(action.fight())).chain(shown).cloned(),
        );
        let fights = ids.iter().flat_map(|id| self.before.fight(id).into_iter().chain(self.after.fight(id)));
        let fighters: Vec<Id> = fights.flat_map(|fight| &fight.combatants).map(|one| one.id.clone()).collect();
        ids.extend(fighters);
        ids
    }
}

fn name_in<'a>(world: &'a World, id: &Id) -> Option<&'a Name> {
    world.name(id).ok().or_else(|| Some(&world.record(id)?.sheet()?.name))
}

/// Whether `new` is how format 3 tells what `old` told in another form.
fn is_retelling(new: &Event, old: &Event) -> bool {
    match (new, old) {
        (Event::Hit(new), Event::Hit(old)) => numbers_of(new).is_some() && numbers_of(new) == numbers_of(old),
        (Event::BlowMissed(new), Event::BlowMissed(old)) => {
            (&new.attacker.name, &new.attacker_side, &new.guard, new.difficulty, new.verdict)
                == (&old.attacker.name, &old.attacker_side, &old.guard, old.difficulty, old.verdict)
        }
        (Event::Joined(new), Event::Joined(old)) => {
            new.iter().map(|it| it.name.base()).eq(old.iter().map(|it| it.name.base()))
        }
        (Event::Fight(FightEvent::FightRemoved { fight }), Event::Sheet { who, what: SheetEvent::Removed }) => {
            *fight == who.name
        }
        (
            Event::Sheet { what: SheetEvent::MissedTurn, .. },
            Event::Combatant { what: CombatantEvent::PassedOver { .. }, .. },
        ) => true,
        _ => false,
    }
}

/// All that a blow came to, apart from the lines that explain it.
fn numbers_of(report: &Report) -> Option<impl PartialEq> {
    let (attack, it) = (&report.rolled_attack, report.impact.as_ref()?);
    let blow = (attack.damage, attack.manner, attack.critical, &report.landing, &it.target.name, &it.layers);
    let verdict = report.roll_result.as_ref().map(|result| (result.verdict, result.difficulty, result.is_called));
    Some((blow, verdict, it.protection, it.harm, it.wear, it.by_the_rules, &it.suffered, it.before, it.after))
}

fn mentions_in(event: &mut Event) -> Vec<&mut Mention> {
    match event {
        Event::Sheet { who, .. } | Event::Combatant { who, .. } => vec![who],
        Event::Joined(who) => who.iter_mut().collect(),
        Event::Hit(report) => {
            let report = Rc::make_mut(report);
            let of_roll =
                report.roll_result.iter_mut().flat_map(|roll| [&mut roll.attacker].into_iter().chain(&mut roll.target));
            let targets = report.impact.iter_mut().map(|impact| &mut impact.target).chain(&mut report.guest);
            report.rolled_attack.attacker.iter_mut().chain(targets).chain(of_roll).collect()
        }
        Event::BlowMissed(roll) => {
            let roll = Rc::make_mut(roll);
            [&mut roll.attacker].into_iter().chain(&mut roll.target).collect()
        }
        Event::GearGiven { who, to, .. } | Event::Handed { who, to, .. } | Event::Treated { who, to, .. } => {
            vec![who, to]
        }
        Event::Rolled { who, .. } => who.iter_mut().collect(),
        Event::Corrected { was, .. } => was.iter_mut().flat_map(mentions_in).collect(),
        Event::Witnessed(_)
        | Event::Untold { .. }
        | Event::Fight(_)
        | Event::CatalogueChanged { .. }
        | Event::RulesChanged { .. }
        | Event::Imported { .. } => Vec::new(),
    }
}
