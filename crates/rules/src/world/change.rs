//! The units that are saved and undone, and a reversible change to them.

use super::Event;
use crate::attack::Impact;
use crate::basics::{Id, Name, ValidationError, is_default, limits};
use crate::fight::{Fight, FightRound};
use crate::game::{Body, HouseRules};
use crate::hit::Harm;
use crate::map::{Map, Picture};
use crate::sheet::{Character, Gear};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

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
    Bookkeeping(Rc<Bookkeeping>),
    Map(Rc<Map>),
    /// It is added by [`Command::Note`](crate::play::Command::Note), so that the journal holds no copy.
    Picture(Rc<Picture>),
}

/// What another crate keeps with a world, in a form of its own. No rule reads it, and no user sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Bookkeeping {
    /// It is removed with this record.
    pub about: Option<Id>,
    pub data: serde_json::Value,
}

impl Record {
    /// Finds the first flaw, if there is one.
    pub fn validate(&self) -> Result<(), ValidationError> {
        match self {
            Self::Character(character) | Self::Template(character) => character.validate(),
            Self::Fight(fight) => fight.validate(),

            Self::Item(item) => item.iter().try_for_each(|item| item.validate()),
            Self::Map(map) => map.validate(),
            // Rules and pictures are checked as they are made.
            Self::Rules(_) | Self::Picture(_) | Self::Bookkeeping(_) => Ok(()),
        }
    }

    pub fn is_bookkeeping(&self) -> bool {
        matches!(self, Self::Bookkeeping(_))
    }

    pub fn is_picture(&self) -> bool {
        matches!(self, Self::Picture(_))
    }

    pub fn map(&self) -> Option<&Rc<Map>> {
        if let Self::Map(map) = self { Some(map) } else { None }
    }

    /// The id of the picture under a map.
    pub fn picture_shown(&self) -> Option<&Id> {
        Some(&self.map()?.backdrop()?.picture)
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
            Self::Map(map) => Some(map.name()),
            Self::Rules(_) | Self::Item(_) | Self::Bookkeeping(_) | Self::Picture(_) => None,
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
    pub(crate) fn changes_only_history(&self) -> bool {
        let (Some(Record::Character(before)), Some(Record::Character(after))) = (&self.before, &self.after) else {
            return false;
        };
        before.is_same_but_for_history(after)
    }

    /// A body that stays as it was is not checked again.
    pub(crate) fn validate<'a>(&'a self, sound: &mut SoundBodies<'a>) -> Result<(), ValidationError> {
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
pub(crate) struct SoundBodies<'a>(Vec<&'a Body>);

impl<'a> SoundBodies<'a> {
    pub(crate) fn validate(&mut self, record: &'a Record) -> Result<(), ValidationError> {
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
    /// `None` outside a fight.
    #[serde(default, skip_serializing_if = "is_default")]
    pub round: Option<FightRound>,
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
        Self {
            events: self.events.clone(),
            records: self.records.iter().map(back).collect(),
            round: self.round.clone(),
        }
    }
}
