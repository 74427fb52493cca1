//! All that is known at one moment.

use super::{Change, Record, Touched, record_id};
use crate::basics::{Id, Mention, Name, PagedMap};
use crate::fight::{Fight, Stage};
use crate::game::{Body, HouseRules, Refusal};
use crate::map::{Map, Picture};
use crate::sheet::Character;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

/// Every record, by id. A copy is cheap, since it shares the records.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct World {
    records: PagedMap<Record>,
    /// The ids of the fights that are running, so that finding them costs the same in a campaign of any size.
    running: BTreeSet<Id>,
    /// In force while no record holds house rules.
    standard: Rc<HouseRules>,
    /// How those look whose sheets are on another device. They can be attacked and given things, and are never saved.
    remote: Rc<BTreeMap<Id, Rc<Character>>>,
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

    /// Whether nobody has made a character or a fight yet, in the standard game.
    pub fn has_only_the_sample(&self) -> bool {
        let mut named = self.records().filter(|(_, record)| record.name().is_some());
        self.rules().id == HouseRules::STANDARD
            && named.next().is_some_and(|(id, _)| self.is_sample(id))
            && named.next().is_none()
    }

    pub fn records(&self) -> impl Iterator<Item = (&Id, &Record)> {
        self.records.iter_from("")
    }

    /// The catalogue's own records, found without a look at any other.
    pub fn item_records(&self) -> impl Iterator<Item = (&Id, &Record)> {
        let first = record_id(&Id::default());
        let filed =
            self.records.iter_from(first.as_str()).take_while(move |(id, _)| id.as_str().starts_with(first.as_str()));
        filed.filter(|(_, record)| matches!(record, Record::Item(_)))
    }

    pub fn rules(&self) -> &Rc<HouseRules> {
        match self.records.get(Self::RULES) {
            Some(Record::Rules(rules)) => rules,
            _ => &self.standard,
        }
    }

    pub fn character(&self, id: &Id) -> Result<&Rc<Character>, Refusal> {
        match self.record(id) {
            Some(Record::Character(character)) => Ok(character),
            _ => Err(Refusal::NoSuchCharacter),
        }
    }

    pub fn characters(&self) -> impl Iterator<Item = (&Id, &Rc<Character>)> {
        self.records().filter_map(|(id, record)| match record {
            Record::Character(character) => Some((id, character)),
            _ => None,
        })
    }

    pub fn templates(&self) -> impl Iterator<Item = (&Id, &Rc<Character>)> {
        self.records()
            .filter_map(|(id, record)| if let Record::Template(one) = record { Some((id, one)) } else { None })
    }

    pub fn fights(&self) -> impl Iterator<Item = (&Id, &Rc<Fight>)> {
        self.records().filter_map(|(id, record)| if let Record::Fight(one) = record { Some((id, one)) } else { None })
    }

    pub fn fight(&self, id: &Id) -> Result<&Rc<Fight>, Refusal> {
        if let Some(Record::Fight(fight)) = self.record(id) { Ok(fight) } else { Err(Refusal::NoSuchFight) }
    }

    pub fn map(&self, id: &Id) -> Option<&Rc<Map>> {
        self.record(id)?.map()
    }

    /// Those that are no fight's own.
    pub fn kept_maps(&self) -> impl Iterator<Item = (&Id, &Rc<Map>)> {
        self.records().filter_map(|(id, record)| Some((id, record.map().filter(|map| map.is_kept())?)))
    }

    pub fn picture(&self, id: &Id) -> Option<&Rc<Picture>> {
        if let Some(Record::Picture(picture)) = self.record(id) { Some(picture) } else { None }
    }

    /// The running fight that this character or guest is in.
    pub fn fight_of(&self, combatant: &Id) -> Option<(&Id, &Rc<Fight>)> {
        self.running_fights(combatant).next()
    }

    pub fn all_running_fights(&self) -> impl Iterator<Item = (&Id, &Rc<Fight>)> {
        self.running.iter().filter_map(|id| Some((id, self.fight(id).ok()?)))
    }

    /// Every running fight that this character or guest is in.
    pub fn running_fights<'a>(&'a self, combatant: &Id) -> impl Iterator<Item = (&'a Id, &'a Rc<Fight>)> {
        self.all_running_fights().filter(|(_, fight)| fight.position(combatant).is_some())
    }

    /// The running fight in which someone acts: the one that is `shown` if they are in it, or else their first.
    pub fn fight_around(&self, combatant: &Id, shown: Option<&Id>) -> Option<(&Id, &Rc<Fight>)> {
        self.running_fights(combatant).min_by_key(|(id, _)| Some(*id) != shown)
    }

    /// Of a character, a guest in a fight, or someone [remote](Self::is_remote).
    pub fn name(&self, id: &Id) -> Result<&Name, Refusal> {
        let fights = || self.all_running_fights().chain(self.fights());
        let guest = || fights().find_map(|(_, fight)| fight.combatant(id)?.guest.as_ref());
        let other = || guest().or(self.remote.get(id).map(|person| &person.name));
        self.character(id).map(|character| &character.name).or_else(|refusal| other().ok_or(refusal))
    }

    pub fn mention(&self, id: &Id) -> Result<Mention, Refusal> {
        Ok(Mention::new(id, self.name(id)?))
    }

    pub fn with_remote_people(self, people: BTreeMap<Id, Rc<Character>>) -> Self {
        Self { remote: Rc::new(people), ..self }
    }

    /// Whether their sheet is on another device, and only their looks are known here.
    pub fn is_remote(&self, id: &Id) -> bool {
        self.remote.contains_key(id)
    }

    /// A character's sheet, or for someone [remote](Self::is_remote) one that has only what eyes would see.
    pub fn looks(&self, id: &Id) -> Option<&Rc<Character>> {
        self.character(id).ok().or(self.remote.get(id))
    }

    /// Anyone whose [looks](Self::looks) are not known is taken to have the usual one.
    pub fn body_of(&self, id: Option<&Id>) -> Body {
        id.and_then(|id| self.looks(id)).map_or_else(|| self.rules().usual_body(), |sheet| sheet.body.clone())
    }

    pub fn record(&self, id: &Id) -> Option<&Record> {
        self.records.get(id.as_str())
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
        self.record(id).is_some()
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
        match &record {
            Some(Record::Fight(fight)) if fight.stage == Stage::Running => self.running.insert(id.clone()),
            _ => self.running.remove(id),
        };
        self.records.set(id, record);
    }

    pub(crate) fn character_mut(&mut self, id: &Id) -> Result<&mut Character, Refusal> {
        match self.records.get_mut(id.as_str()) {
            Some(Record::Character(character)) => Ok(Rc::make_mut(character)),
            _ => Err(Refusal::NoSuchCharacter),
        }
    }

    /// Each record that differs in `later`. The new ones come last.
    pub fn differences(&self, later: &Self) -> Vec<Touched> {
        let touched =
            |id: &Id| Touched { id: id.clone(), before: self.record(id).cloned(), after: later.record(id).cloned() };
        self.records.differing(&later.records).map(touched).collect()
    }
}

impl FromIterator<(Id, Record)> for World {
    fn from_iter<I: IntoIterator<Item = (Id, Record)>>(records: I) -> Self {
        let mut world = Self::default();
        records.into_iter().for_each(|(id, record)| world.set(&id, Some(record)));
        world
    }
}
