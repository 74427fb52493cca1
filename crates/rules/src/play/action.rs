//! What can be done, and the one function that does it.

use super::turn_replay::TurnReplay;
use super::world::SoundBodies;
use super::{AttackSource, Change, Edit, Event, FightAction, FreeRoll, Gear, Record, Refusal, Strike, World};
use crate::{Affliction, Character, Fight, HouseRules, Id, revise};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// An action carries its rolled faces and new ids, so it gives the same change whenever it meets the same world.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Action {
    /// A name that is taken gets a number.
    Add(Id, Rc<Character>),
    Duplicate {
        original: Id,
        id: Id,
    },
    MakeTemplate {
        original: Id,
        id: Id,
    },
    /// A character, a template, or a fight with the extras that were made for it.
    Remove(Id),
    Edit(Id, Edit),
    /// The gear arrives carried, with its wear, under the new `id`.
    Give {
        from: Id,
        gear: Id,
        to: Id,
        id: Id,
    },
    /// Blows in order. Each meets what the ones before it left.
    Hit(Vec<Strike>),
    Miss {
        attacker: Id,
        #[serde(rename = "means")]
        attack_source: Option<AttackSource>,
        overruled: bool,
    },
    /// For a character who is in no fight on this device.
    EndRound(Id),
    Prepare(Id, crate::Name),
    Fight(Id, FightAction),
    SetRules(Rc<HouseRules>),
    /// Puts these items in the catalogue, in place of any with the same id. `None` removes one.
    Stock(Vec<(Id, Option<Gear>)>),
    /// Puts these records in place of any with the same id. `None` removes one.
    Import(Vec<(Id, Option<Record>)>),
    /// Several actions as one step.
    Together(Vec<Action>),
    /// The house rules as an editor found them, and as it left them. Only what differs is changed.
    ReviseRules {
        was: Rc<HouseRules>,
        now: Rc<HouseRules>,
    },
    /// The same for an item of the catalogue.
    ReviseItem {
        was: Box<Gear>,
        now: Box<Gear>,
    },
    /// Makes a copy of a template a character like any other, who outlasts the fight.
    Keep(Id),
    /// An action that is taken in this fight, and counts in no other. See [`World::in_its_fight`].
    InFight(Id, Box<Action>),
    /// Gives these characters and templates the group's version of their body. See [`World::outdated_bodies`].
    Refit(Vec<Id>),
    /// Gives so many of an item or a counter. They join what is alike, or else arrive under the new `id`.
    Hand {
        from: Id,
        what: Id,
        count: u32,
        to: Id,
        id: Id,
    },
    Roll(Rc<FreeRoll>),
}

impl Action {
    /// The one number of a simple step, such as the points of a healing, which a correction can change.
    pub fn amount(&self) -> Option<u32> {
        self.clone().amount_mut().copied()
    }

    /// The same step with another [`Action::amount`].
    pub fn with_amount(&self, amount: u32) -> Option<Self> {
        let mut action = self.clone();
        *action.amount_mut()? = amount;
        Some(action)
    }

    fn amount_mut(&mut self) -> Option<&mut u32> {
        let edit = match self {
            Self::InFight(_, action) => return action.amount_mut(),
            Self::Edit(_, edit) => edit,
            Self::Hand { count, .. } => return Some(count),
            _ => return None,
        };
        match edit {
            Edit::Heal(_, points) | Edit::ActionPoints(points) | Edit::Spend(points) => Some(points),
            Edit::Afflict(Affliction::Bleeding(number) | Affliction::Stun(number)) => Some(number),
            Edit::Level(_, level) => Some(level),
            Edit::Hurt(harm) => Some(if harm.wounds > 0 { &mut harm.wounds } else { &mut harm.bruises }),
            _ => None,
        }
    }
}

impl World {
    /// What `action` would change, or why it cannot be done.
    pub fn apply(&self, action: &Action) -> Result<Change, Refusal> {
        self.apply_by(action, &mut TurnReplay::Free)
    }

    pub(super) fn apply_by(&self, action: &Action, turn_replay: &mut TurnReplay) -> Result<Change, Refusal> {
        let mut later = self.clone();
        let events = later.perform(action, None, turn_replay)?;
        let mut records = self.differences(&later);
        if later.settle_tallies(self, action, &records) {
            records = self.differences(&later);
        }
        let mut sound = SoundBodies::default();
        records.iter().try_for_each(|touched| touched.validate(&mut sound))?;
        if records.is_empty() && !events.iter().any(Event::counts_by_itself) {
            return Err(Refusal::NoChange);
        }
        Ok(Change { events, records })
    }

    fn perform(
        &mut self,
        action: &Action,
        fight: Option<&Id>,
        turn_replay: &mut TurnReplay,
    ) -> Result<Vec<Event>, Refusal> {
        let rules = Rc::clone(self.rules());
        let event = match action {
            Action::Add(id, character) => self.add(id, Character::clone(character))?,
            Action::Duplicate { original, id } => {
                let copy = Character { extra: false, ..self.character(original)?.apart() };
                self.add(id, copy)?
            }
            Action::MakeTemplate { original, id } => {
                let original = self.character(original)?;
                let who = original.name.base().clone();
                self.create(id, Record::Template(Rc::new(Character { name: who.clone(), ..original.fresh() })))?;
                Event::TemplateMade { who }
            }
            Action::Remove(id) => return self.remove(id, turn_replay),
            Action::Edit(id, edit) => return self.character_mut(id)?.edit(edit, &rules),
            Action::Give { from, gear, to, id } => self.give(from, gear, to, id)?,
            Action::Hit(strikes) => return self.hit(strikes, fight),
            Action::Miss { attacker, attack_source, overruled } => {
                return self.miss(attacker, attack_source.as_ref(), *overruled);
            }
            Action::Hand { from, what, count, to, id } => self.hand(from, what, *count, to, id)?,
            Action::Roll(roll) => self.roll_freely(roll)?,
            Action::EndRound(id) => return Ok(self.character_mut(id)?.end_round(&rules)),
            Action::Prepare(id, name) => {
                let name = name.apart_from(self.fights().map(|(_, fight)| &fight.name));
                self.create(id, Record::Fight(Rc::new(Fight::new(name.clone()))))?;
                Event::FightPrepared { fight: name }
            }
            Action::Fight(id, order) => return self.order(id, order, turn_replay),
            Action::SetRules(new) => self.set_rules(new, &rules)?,
            Action::ReviseRules { was, now } => {
                let mut new = HouseRules::clone(&rules);
                revise::rules(&mut new, was, now)?;
                self.check_nothing_used_is_dropped(&new)?;
                self.set_rules(&Rc::new(new), &rules)?
            }
            Action::ReviseItem { was, now } => {
                let mut item = self.item(was.id()).ok_or(Refusal::NoSuchGear)?;
                revise::gear(&mut item, was, now)?;
                self.stock(&[(was.id().clone(), Some(item))])?
            }
            Action::Keep(id) => {
                let kept = self.character_mut(id)?;
                kept.extra = false;
                Event::Kept { who: kept.name.clone() }
            }
            Action::InFight(fight, action) => {
                self.fight(fight)?;
                return self.perform(action, Some(fight), turn_replay);
            }
            Action::Refit(ids) => return self.refit(ids),
            Action::Stock(items) => self.stock(items)?,
            Action::Import(records) => self.import(records)?,
            Action::Together(actions) => {
                return actions.iter().try_fold(Vec::new(), |events, action| {
                    Ok([events, self.perform(action, fight, turn_replay)?].concat())
                });
            }
        };
        Ok(vec![event])
    }

    fn add(&mut self, id: &Id, mut character: Character) -> Result<Event, Refusal> {
        character.name =
            character.name.apart_from(self.characters().filter(|(_, one)| !one.extra).map(|(_, one)| &one.name));
        let who = character.name.clone();
        self.create(id, Record::Character(Rc::new(character)))?;
        Ok(Event::Added { who })
    }

    fn set_rules(&mut self, new: &Rc<HouseRules>, old: &HouseRules) -> Result<Event, Refusal> {
        if **new != *old {
            self.set(&Self::RULES.into(), Some(Record::Rules(Rc::clone(new))));
        }
        for (id, before) in self.clone().characters() {
            self.character_mut(id)?.keep_last_points(before.pools(old), new);
        }
        Ok(Event::RulesChanged)
    }

    fn give(&mut self, from: &Id, gear: &Id, to: &Id, id: &Id) -> Result<Event, Refusal> {
        let given = self.character(from)?.gear(gear).ok_or(Refusal::NoSuchGear)?;
        let given = given.handed_to(&self.body_of(Some(to)), id.clone());
        self.character_mut(from)?.discard(gear);
        if self.character(to).is_ok() || !self.public_sheets.contains_key(to) {
            self.character_mut(to)?.put(&given);
        }
        Ok(Event::GearGiven { who: self.name(from)?.clone(), gear: given.name().clone(), to: self.name(to)?.clone() })
    }
}
