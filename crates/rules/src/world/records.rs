//! All that is known at one moment.

use super::{Change, Record, Touched};
use crate::basics::{Id, Mention, Name};
use crate::fight::{Fight, Stage};
use crate::game::{Body, HouseRules, Refusal};
use crate::sheet::Character;
use std::collections::BTreeMap;
use std::rc::Rc;

/// Every record, by id. A copy is cheap, since it shares the records.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct World {
    records: BTreeMap<Id, Record>,
    /// In force while no record holds house rules.
    standard: Rc<HouseRules>,
    /// It is never saved.
    remote: Rc<BTreeMap<Id, RemotePerson>>,
}

/// Someone whose sheet is on another device, and who can be attacked and given things all the same.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RemotePerson {
    pub name: Name,
    pub body: Body,
}

impl World {
    /// The id of the character in [`World::sample`].
    pub const SAMPLE: &str = "sample";
    /// The id of the record that holds the house rules.
    pub const RULES: &str = "rules";

    /// Whether this is the sample character, whom nobody has made their own by naming her.
    pub fn is_sample(&self, id: &Id) -> bool {
        id.as_str() == Self::SAMPLE && self.character(id).is_ok_and(|one| matches!(one.name, Name::Stock(_)))
    }

    pub fn records(&self) -> impl Iterator<Item = (&Id, &Record)> {
        self.records.iter()
    }

    pub fn rules(&self) -> &Rc<HouseRules> {
        match self.records.get(Self::RULES) {
            Some(Record::Rules(rules)) => rules,
            _ => &self.standard,
        }
    }

    pub fn character(&self, id: &Id) -> Result<&Rc<Character>, Refusal> {
        match self.records.get(id) {
            Some(Record::Character(character)) => Ok(character),
            _ => Err(Refusal::NoSuchCharacter),
        }
    }

    pub fn characters(&self) -> impl Iterator<Item = (&Id, &Rc<Character>)> {
        self.records.iter().filter_map(|(id, record)| match record {
            Record::Character(character) => Some((id, character)),
            _ => None,
        })
    }

    pub fn templates(&self) -> impl Iterator<Item = (&Id, &Rc<Character>)> {
        self.records
            .iter()
            .filter_map(|(id, record)| if let Record::Template(one) = record { Some((id, one)) } else { None })
    }

    pub fn fights(&self) -> impl Iterator<Item = (&Id, &Rc<Fight>)> {
        self.records
            .iter()
            .filter_map(|(id, record)| if let Record::Fight(one) = record { Some((id, one)) } else { None })
    }

    pub fn fight(&self, id: &Id) -> Result<&Rc<Fight>, Refusal> {
        if let Some(Record::Fight(fight)) = self.records.get(id) { Ok(fight) } else { Err(Refusal::NoSuchFight) }
    }

    /// The running fight that this character or guest is in.
    pub fn fight_of(&self, combatant: &Id) -> Option<(&Id, &Rc<Fight>)> {
        self.running_fights(combatant).next()
    }

    /// Every running fight that this character or guest is in.
    pub fn running_fights<'a>(&'a self, combatant: &Id) -> impl Iterator<Item = (&'a Id, &'a Rc<Fight>)> {
        self.fights().filter(|(_, fight)| fight.stage == Stage::Running && fight.position(combatant).is_some())
    }

    /// The running fight in which someone acts: the one that is `shown` if they are in it, or else their first.
    pub fn fight_around(&self, combatant: &Id, shown: Option<&Id>) -> Option<(&Id, &Rc<Fight>)> {
        self.running_fights(combatant).min_by_key(|(id, _)| Some(*id) != shown)
    }

    /// Of a character, a guest in a fight, or a [`RemotePerson`].
    pub fn name(&self, id: &Id) -> Result<&Name, Refusal> {
        let guest = || self.fights().find_map(|(_, fight)| fight.combatant(id)?.guest.as_ref());
        let other = || guest().or(self.remote.get(id).map(|person| &person.name));
        self.character(id).map(|character| &character.name).or_else(|refusal| other().ok_or(refusal))
    }

    pub fn mention(&self, id: &Id) -> Result<Mention, Refusal> {
        Ok(Mention::new(id, self.name(id)?))
    }

    pub fn with_remote_people(self, people: BTreeMap<Id, RemotePerson>) -> Self {
        Self { remote: Rc::new(people), ..self }
    }

    pub fn is_remote(&self, id: &Id) -> bool {
        self.remote.contains_key(id)
    }

    /// That of a character or a [`RemotePerson`]. Anyone else is taken to have the usual one.
    pub fn body_of(&self, id: Option<&Id>) -> Body {
        let own = id.and_then(|id| self.character(id).ok()).map(|character| &character.body);
        let remote = id.and_then(|id| self.remote.get(id)).map(|person| &person.body);
        own.or(remote).cloned().unwrap_or_else(|| self.rules().usual_body())
    }

    pub fn record(&self, id: &Id) -> Option<&Record> {
        self.records.get(id)
    }

    /// The world once `change` is made.
    pub fn after(&self, change: &Change) -> Self {
        let mut world = self.clone();
        for touched in &change.records {
            world.set(&touched.id, touched.after.clone());
        }
        world
    }

    pub(crate) fn has(&self, id: &Id) -> bool {
        self.records.contains_key(id)
    }

    pub(crate) fn create(&mut self, id: &Id, record: Record) -> Result<(), Refusal> {
        if self.has(id) || id.as_str() == Self::RULES {
            return Err(Refusal::IdTaken);
        }
        id.validate()?;
        self.set(id, Some(record));
        Ok(())
    }

    /// No rule is asked, so [`World::validate`] may find fault with the result.
    pub fn set(&mut self, id: &Id, record: Option<Record>) {
        match record {
            Some(record) => self.records.insert(id.clone(), record),
            None => self.records.remove(id),
        };
    }

    pub(crate) fn character_mut(&mut self, id: &Id) -> Result<&mut Character, Refusal> {
        match self.records.get_mut(id) {
            Some(Record::Character(character)) => Ok(Rc::make_mut(character)),
            _ => Err(Refusal::NoSuchCharacter),
        }
    }

    /// Each record that differs in `later`.
    pub fn differences(&self, later: &Self) -> Vec<Touched> {
        let ids = self.records.keys().chain(later.records.keys().filter(|id| !self.has(id)));
        ids.map(|id| (id, self.records.get(id), later.records.get(id)))
            .filter(|(_, before, after)| before != after)
            .map(|(id, before, after)| Touched { id: id.clone(), before: before.cloned(), after: after.cloned() })
            .collect()
    }
}

impl FromIterator<(Id, Record)> for World {
    fn from_iter<I: IntoIterator<Item = (Id, Record)>>(records: I) -> Self {
        let mut world = Self::default();
        world.records.extend(records);
        world
    }
}
