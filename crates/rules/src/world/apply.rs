//! The one function that carries an action out.

use super::{Action, Change, Event, Record, SoundBodies, World};
use crate::basics::{Id, Mention, numbers};
use crate::fight::{Fight, FightEvent, FightRound, Stage, TurnReplay};
use crate::game::{Pool, Refusal};
use crate::sheet::{Character, Edit, History, SheetEvent};
use std::cell::LazyCell;
use std::rc::Rc;

/// Carries an action out on a copy of the world, in this fight.
type Perform<'a> = &'a mut dyn FnMut(&mut World, Option<&Id>) -> Result<Vec<Event>, Refusal>;

impl World {
    /// What `action` would change, or why it cannot be done.
    pub fn apply(&self, action: &Action) -> Result<Change, Refusal> {
        self.apply_in(None, action)
    }

    /// Someone who is in several running fights acts in the one that is `shown`, and the action counts in no other.
    pub fn apply_in(&self, shown: Option<&Id>, action: &Action) -> Result<Change, Refusal> {
        let change = self.apply_by(shown, action, &mut TurnReplay::Free)?;
        self.refuse_new_warnings(action, &change).map(|()| change)
    }

    /// An edit or a change of rules may bring no sheet a new warning. A step that is replayed is not held to this.
    pub(crate) fn refuse_new_warnings(&self, action: &Action, change: &Change) -> Result<(), Refusal> {
        let later = LazyCell::new(|| self.after(change));
        let check = |id: &Id| match (self.character(id), later.character(id)) {
            (Ok(was), Ok(now)) => now.refuse_new_warnings(|| was.warnings(self.rules()), later.rules()),
            _ => Ok(()),
        };
        action.parts().into_iter().try_for_each(|part| match part {
            Action::Edit(id, _) => check(id),
            Action::ReviseRules(_) => self.characters().try_for_each(|(id, _)| check(id)),
            _ => Ok(()),
        })
    }

    pub(crate) fn apply_by(
        &self,
        shown: Option<&Id>,
        action: &Action,
        replay: &mut TurnReplay,
    ) -> Result<Change, Refusal> {
        self.change_by(shown, action, &mut |later, fight| later.perform(action, fight, replay))
    }

    /// [`World::apply_in`] for an [`Action::Hit`]. A program that calls only this needs no code for the other actions.
    pub fn apply_hit(&self, shown: Option<&Id>, hit: &Action) -> Result<Change, Refusal> {
        let Action::Hit(strikes) = hit else { return Err(Refusal::NoChange) };
        self.change_by(shown, hit, &mut |later, fight| later.hit(strikes, fight))
    }

    fn change_by(&self, shown: Option<&Id>, action: &Action, perform: Perform) -> Result<Change, Refusal> {
        let fight = self.fight_for(action, shown);
        let mut later = self.clone();
        let mut events = perform(&mut later, fight)?;
        later.settle_maps(self, action, &mut events);
        later.settle_sight(self, action.fight(), &mut events);
        let mut records = self.differences(&later);
        if later.settle_tallies(self, action, fight, &records) {
            records = self.differences(&later);
        }
        records.retain(|touched| !touched.changes_only_history());
        let mut sound = SoundBodies::default();
        records.iter().try_for_each(|touched| touched.validate(&mut sound))?;
        later.refuse_other_games(&records)?;
        if records.is_empty() && !events.iter().any(Event::counts_by_itself) {
            return Err(Refusal::NoChange);
        }
        let round = fight.or(shown).and_then(|fight| self.round_of(fight).or_else(|| later.round_of(fight)));
        Ok(Change { events, records, round })
    }

    /// The fight that `action` names, or else a running one that its people are in: the one that is `shown` if it can be.
    pub fn fight_for<'a>(&'a self, action: &'a Action, shown: Option<&Id>) -> Option<&'a Id> {
        let fights = action.people().into_iter().filter_map(|who| Some(self.fight_around(who, shown)?.0));
        action.fight().or_else(|| fights.min_by_key(|id| Some(*id) != shown))
    }

    /// The round that is being played, or that waits for its initiative. `None` unless the fight is running.
    pub fn round_of(&self, id: &Id) -> Option<FightRound> {
        let fight = self.fight(id).ok().filter(|fight| fight.stage == Stage::Running)?;
        Some(FightRound {
            fight: Some(id.clone()),
            number: fight.round.saturating_add(fight.is_between_rounds().into()),
        })
    }

    fn perform(&mut self, action: &Action, fight: Option<&Id>, replay: &mut TurnReplay) -> Result<Vec<Event>, Refusal> {
        let rules = Rc::clone(self.rules());
        let event = match action {
            Action::Add(id, character) => self.add(id, Character::clone(character))?,
            Action::Duplicate { original, id } if self.fight(original).is_ok() => self.prepare_again(original, id)?,
            Action::Duplicate { original, id } => {
                let copy = Character { extra: false, history: History::default(), ..self.character(original)?.apart() };
                self.add(id, copy)?
            }
            Action::MakeTemplate { original, id } => {
                let original = self.character(original)?;
                let who = Mention::new(id, original.name.base());
                self.create(id, Record::Template(Rc::new(Character { name: who.name.clone(), ..original.fresh() })))?;
                Event::Sheet { who, what: SheetEvent::TemplateMade }
            }
            Action::Remove(id) => return self.remove(id, replay),
            Action::Edit(id, edit) => {
                let events = self.character_mut(id)?.edit(edit, &rules)?;
                return self.of_sheet(id, events);
            }
            Action::Give { from, gear, to, id } => self.give(from, gear, to, id)?,
            Action::Hit(strikes) => return self.hit(strikes, fight),
            Action::Miss { attacker, attack_source, overruled } => {
                return self.miss(attacker, attack_source.as_ref(), *overruled, fight);
            }
            Action::Hand { from, what, count, to, id } => self.hand(from, what, *count, to, id)?,
            Action::Roll(roll) => self.roll_freely(roll)?,
            Action::Treat { by, who, pool, points } => return self.treat(by, who, *pool, *points),
            Action::EndRound(id) => {
                let events = self.character_mut(id)?.end_round(&rules);
                return self.of_sheet(id, events);
            }
            Action::Prepare(id, name) => {
                let name = name.apart_from(self.fights().map(|(_, fight)| &fight.name));
                self.create(id, Record::Fight(Rc::new(Fight::new(name.clone()))))?;
                Event::Fight(FightEvent::FightPrepared { fight: name })
            }
            Action::Fight(id, action) => return self.change_fight(id, action, replay),
            Action::ReviseRules(edited) => self.revise_rules(edited)?,
            Action::ReviseItem(edited) => {
                let id = edited.was.id();
                let item = edited.applied_to(&self.item(id).ok_or(Refusal::NoSuchGear)?)?;
                self.stock(&[(id.clone(), Some(item))])?
            }
            Action::Keep(id) => {
                self.character_mut(id)?.extra = false;
                return self.of_sheet(id, vec![SheetEvent::Kept]);
            }
            Action::Refit(ids) => return self.refit(ids),
            Action::Stock(items) => self.stock(items)?,
            Action::Import(records) => self.import(records)?,
            Action::Together(actions) => {
                let mut events = Vec::new();
                for action in actions {
                    events.extend(self.perform(action, fight, replay)?);
                }
                return Ok(events);
            }
        };
        Ok(vec![event])
    }

    pub(crate) fn of_sheet(&self, id: &Id, events: Vec<SheetEvent>) -> Result<Vec<Event>, Refusal> {
        let who = self.mention(id)?;
        Ok(events.into_iter().map(|what| Event::Sheet { who: who.clone(), what }).collect())
    }

    fn add(&mut self, id: &Id, mut character: Character) -> Result<Event, Refusal> {
        character.name =
            character.name.apart_from(self.characters().filter(|(_, one)| !one.extra).map(|(_, one)| &one.name));
        let who = Mention::new(id, &character.name);
        self.create(id, Record::Character(Rc::new(character)))?;
        Ok(Event::Sheet { who, what: SheetEvent::Added })
    }

    /// Someone on another device, or who is only a name here, gets their share on their own sheet.
    fn takes_gifts_here(&self, id: &Id) -> bool {
        self.character(id).is_ok() || self.name(id).is_err()
    }

    fn treat(&mut self, by: &Id, who: &Id, pool: Pool, points: u32) -> Result<Vec<Event>, Refusal> {
        numbers(&[points])?;
        let (mut events, mut healed) = (Vec::new(), points);
        if self.takes_gifts_here(who) {
            let left = |world: &Self| world.character(who).map(|sheet| sheet.pools(world.rules()).get(pool));
            let before = left(self)?;
            events = self.perform(&Action::Edit(who.clone(), Edit::Heal(pool, points)), None, &mut TurnReplay::Free)?;
            healed = left(self)?.abs_diff(before);
        }
        events.insert(0, Event::Treated { who: self.mention(by)?, to: self.mention(who)?, points: healed });
        Ok(events)
    }

    fn give(&mut self, from: &Id, gear: &Id, to: &Id, id: &Id) -> Result<Event, Refusal> {
        let given = self.character(from)?.gear(gear).ok_or(Refusal::NoSuchGear)?;
        let given = given.handed_to(&self.body_of(Some(to)), id.clone());
        self.character_mut(from)?.discard(gear);
        if self.takes_gifts_here(to) {
            self.character_mut(to)?.put(&given);
        }
        Ok(Event::GearGiven { who: self.mention(from)?, gear: given.name().clone(), to: self.mention(to)? })
    }

    fn hand(&mut self, from: &Id, what: &Id, count: u32, to: &Id, id: &Id) -> Result<Event, Refusal> {
        if count == 0 || from == to {
            return Err(Refusal::NoChange);
        }
        let rules = Rc::clone(self.rules());
        let (what, arrival) = self.character_mut(from)?.part_with(what, count, id.clone(), &rules)?;
        if self.takes_gifts_here(to) {
            let received = self.character_mut(to)?.pack(&arrival, &rules)?;
            // What does not fit would be lost.
            if let SheetEvent::Counted { from: had, to: has, .. } = received
                && has - had < count
            {
                return Err(Refusal::OverMaximum { what, most: has });
            }
        }
        Ok(Event::Handed { who: self.mention(from)?, what, count, to: self.mention(to)? })
    }
}
