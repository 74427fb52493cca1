//! All that is known, and a reversible change to it.

use super::{Event, Gear, Impact, PublicSheet, Refusal, Versions};
use crate::hit::Harm;
use crate::{Body, Character, Fight, HouseRules, Id, Name, Stage, ValidationError, catalogue, limits};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, rc::Rc};

/// The unit of saving and of undo.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Record {
    Character(Rc<Character>),
    /// A character to make copies of.
    Template(Rc<Character>),
    Fight(Rc<Fight>),
    Rules(Rc<HouseRules>),
    /// An item of the catalogue. `None` takes a sample out of it.
    Item(Option<Rc<Gear>>),
    Versions(Rc<Versions>),
    /// The ids of the catalogue's records that the last invitation brought, so that the next can take them away.
    InvitedItems(Rc<[Id]>),
}

impl Record {
    /// Finds the first flaw, if there is one.
    pub fn validate(&self) -> Result<(), ValidationError> {
        match self {
            Self::Character(character) | Self::Template(character) => character.validate(),
            Self::Fight(fight) => fight.validate(),
            Self::Rules(rules) => rules.validate(),
            Self::Item(item) => item.iter().try_for_each(|item| item.validate()),
            Self::Versions(versions) => versions.validate(),
            Self::InvitedItems(ids) => ids.iter().try_for_each(Id::validate),
        }
    }

    /// Whether it only remembers what has travelled, and is nothing that a user sees.
    pub fn is_bookkeeping(&self) -> bool {
        matches!(self, Self::Versions(_) | Self::InvitedItems(_))
    }

    /// That of a character or a template.
    pub fn sheet(&self) -> Option<&Rc<Character>> {
        if let Self::Character(sheet) | Self::Template(sheet) = self { Some(sheet) } else { None }
    }

    /// A template if this is one, or else a character.
    pub fn with_sheet(&self, sheet: Character) -> Self {
        if let Self::Template(_) = self { Self::Template(Rc::new(sheet)) } else { Self::Character(Rc::new(sheet)) }
    }

    /// What belongs to the whole table has none: the house rules, and the catalogue.
    pub fn name(&self) -> Option<&Name> {
        match self {
            Self::Character(character) | Self::Template(character) => Some(&character.name),
            Self::Fight(fight) => Some(&fight.name),
            Self::Rules(_) | Self::Item(_) | Self::Versions(_) | Self::InvitedItems(_) => None,
        }
    }
}

/// One record before and after a change. `None` is no record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Touched {
    pub id: Id,
    pub before: Option<Record>,
    pub after: Option<Record>,
}

impl Touched {
    /// A body that stays as it was is not checked again.
    pub(super) fn validate<'a>(&'a self, sound: &mut SoundBodies<'a>) -> Result<(), ValidationError> {
        match (&self.before, &self.after) {
            (Some(Record::Character(before)), Some(Record::Character(after))) if before.body == after.body => {
                after.validate_all_but_body()
            }
            (_, after) => after.iter().try_for_each(|after| sound.validate(after)),
        }
    }
}

/// The bodies that have passed. Many characters share one, and checking it means listing every result of its dice.
#[derive(Default)]
pub(super) struct SoundBodies<'a>(Vec<&'a Body>);

impl<'a> SoundBodies<'a> {
    pub(super) fn validate(&mut self, record: &'a Record) -> Result<(), ValidationError> {
        match record.sheet() {
            Some(sheet) if self.0.iter().rev().take(limits::LIST).any(|body| **body == sheet.body) => {
                sheet.validate_all_but_body()
            }
            Some(sheet) => sheet.validate().map(|()| self.0.push(&sheet.body)),
            None => record.validate(),
        }
    }
}

/// What an action does.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Change {
    pub events: Vec<Event>,
    pub records: Vec<Touched>,
}

impl Change {
    /// What each blow did to a character who has a sheet here.
    pub fn impacts(&self) -> impl Iterator<Item = &Impact> {
        self.events.iter().filter_map(|event| event.report()?.impact.as_ref())
    }

    /// Whether it has blows, and all are on someone whose sheet is on another device.
    pub fn is_only_told(&self) -> bool {
        self.impacts().next().is_none() && self.events.iter().any(|event| event.report().is_some())
    }

    /// The sum of what the blows dealt.
    pub fn total_harm(&self) -> Harm {
        self.impacts().fold(Harm::default(), |total, impact| total.plus(impact.harm))
    }

    /// The sum of the blows' damage, before any armor.
    pub fn total_damage(&self) -> u32 {
        let reports = self.events.iter().filter_map(Event::report);
        reports.fold(0, |total, report| total.saturating_add(report.rolled_attack.damage))
    }

    /// Whether each blow deals the same harm and wear as in `other`.
    pub fn deals_the_same_as(&self, other: &Self) -> bool {
        let dealt = |impact: &Impact| (impact.harm, impact.wear);
        self.impacts().map(dealt).eq(other.impacts().map(dealt))
    }

    /// The change that puts every record back. It keeps the events, which say what is undone.
    pub fn inverse(&self) -> Self {
        let back = |touched: &Touched| Touched {
            id: touched.id.clone(),
            before: touched.after.clone(),
            after: touched.before.clone(),
        };
        Self { events: self.events.clone(), records: self.records.iter().map(back).collect() }
    }
}

/// Every record, by id. A copy is cheap, since it shares the records.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct World {
    records: BTreeMap<Id, Record>,
    /// In force while no record holds house rules.
    standard: Rc<HouseRules>,
    /// Empty, but on a player's device at a live table.
    pub(super) public_sheets: Rc<BTreeMap<Id, Rc<PublicSheet>>>,
}

impl World {
    /// The id of the character in [`World::sample`].
    pub const SAMPLE: &str = "sample";
    /// The id of the record that holds the house rules.
    pub const RULES: &str = "rules";

    /// The id of [`Record::InvitedItems`].
    pub const INVITED: &str = "invited-items";

    /// What a first visit opens on.
    pub fn sample() -> Self {
        let sample = catalogue::characters().into_iter().take(1);
        sample.map(|character| (Self::SAMPLE.into(), Record::Character(Rc::new(character)))).collect()
    }

    /// Whether this is the sample character, whom nobody has made their own by naming her.
    pub fn is_sample(&self, id: &Id) -> bool {
        id.as_str() == Self::SAMPLE && self.character(id).is_ok_and(|one| matches!(one.name, Name::Stock(_)))
    }

    /// Whether this is the sample character just as she came, with whichever version of her body.
    pub fn is_untouched_sample(&self, id: &Id) -> bool {
        let as_she_came = |own: &Rc<Character>| {
            let sample = catalogue::characters().swap_remove(0);
            [sample.as_in_format_1(), sample]
                .into_iter()
                .any(|sample| **own == sample || **own == sample.under(self.rules()))
        };
        self.is_sample(id) && self.character(id).is_ok_and(as_she_came)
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
    pub(crate) fn running_fights<'a>(&'a self, combatant: &Id) -> impl Iterator<Item = (&'a Id, &'a Rc<Fight>)> {
        self.fights().filter(|(_, fight)| fight.stage == Stage::Running && fight.place(combatant).is_some())
    }

    /// The running fight in which someone acts: the one that is `shown` if they are in it, or else their first.
    pub fn fight_around(&self, combatant: &Id, shown: Option<&Id>) -> Option<(&Id, &Rc<Fight>)> {
        self.running_fights(combatant).min_by_key(|(id, _)| Some(*id) != shown)
    }

    /// Of a character, a guest in a fight, or someone who is glimpsed.
    pub fn name(&self, id: &Id) -> Result<&Name, Refusal> {
        let guest = || self.fights().find_map(|(_, fight)| fight.combatant(id)?.guest.as_ref());
        let other = || guest().or(self.public_sheets.get(id).map(|public_sheet| &public_sheet.name));
        self.character(id).map(|character| &character.name).or_else(|refusal| other().ok_or(refusal))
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

    pub(super) fn has(&self, id: &Id) -> bool {
        self.records.contains_key(id)
    }

    pub(super) fn create(&mut self, id: &Id, record: Record) -> Result<(), Refusal> {
        if self.has(id) || id.as_str() == Self::RULES {
            return Err(Refusal::IdTaken);
        }
        id.validate()?;
        self.set(id, Some(record));
        Ok(())
    }

    pub(super) fn set(&mut self, id: &Id, record: Option<Record>) {
        match record {
            Some(record) => self.records.insert(id.clone(), record),
            None => self.records.remove(id),
        };
    }

    pub(super) fn character_mut(&mut self, id: &Id) -> Result<&mut Character, Refusal> {
        match self.records.get_mut(id) {
            Some(Record::Character(character)) => Ok(Rc::make_mut(character)),
            _ => Err(Refusal::NoSuchCharacter),
        }
    }

    /// Each record that differs in `later`.
    pub(super) fn differences(&self, later: &Self) -> Vec<Touched> {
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
