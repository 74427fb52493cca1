//! What a character carries besides arms and armor: items, and counters.

use super::{Character, failed_value};
use crate::basics::limits::{NumberError, whole_number};
use crate::basics::{Id, Name, ValidationError, distinct, limits, require, text};
use crate::dice::Formula;
use crate::hit::Arrow;
use serde::{Deserialize, Serialize};

/// In millionths of whatever unit the group uses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Weight(u64);

impl Weight {
    /// Reads "2", "0.05" or "1,5". It keeps six digits after the point, and rounds at the seventh.
    pub fn read(text: &str) -> Result<Self, NumberError> {
        let (whole, fraction) = text.trim().split_once(['.', ',']).unwrap_or((text, ""));
        let whole = if whole.is_empty() && !fraction.is_empty() { "0" } else { whole };
        if !fraction.chars().all(|digit| digit.is_ascii_digit()) {
            return Err(NumberError::NotANumber);
        }
        if whole.starts_with(limits::is_minus) {
            return Err(NumberError::OutOfRange { min: 0, max: limits::VALUE as i32 });
        }
        let millionths = (whole_number(&format!("1{fraction:0<7.7}"), 0..=i32::MAX)? - 10_000_000 + 5) / 10;
        let units = whole_number(whole, 0..=limits::VALUE as i32)?;
        Ok(Self(u64::from(units.unsigned_abs()) * 1_000_000 + u64::from(millionths.unsigned_abs())))
    }

    pub fn units(self) -> f64 {
        self.0 as f64 / 1e6
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub id: Id,
    pub name: Name,
    pub count: u32,
    /// Of one.
    pub weight: Weight,
    pub note: String,
    pub ammunition: Option<Arrow>,
}

/// When a counter goes back to its maximum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Refill {
    EachRound,
    AtRest,
}

/// A named number, such as silver or luck.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Counter {
    pub id: Id,
    pub name: Name,
    pub value: u32,
    pub maximum: Option<Formula>,
    pub refill: Option<Refill>,
}

impl Item {
    pub fn new(id: Id, name: Name, count: u32) -> Self {
        Self { id, name, count, weight: Weight::default(), note: String::new(), ammunition: None }
    }

    /// Whether the two can lie in one heap.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        self.name.is_like(&other.name)
            && (self.weight, &self.note, self.ammunition) == (other.weight, &other.note, other.ammunition)
    }
}

impl Counter {
    /// The keys of the stock names.
    pub const SILVER: &str = "silver";
    pub const EXPERIENCE: &str = "experience";
    pub const LUCK: &str = "luck";

    pub fn new(id: Id, name: Name, value: u32) -> Self {
        Self { id, name, value, maximum: None, refill: None }
    }

    /// Whether it can change hands, as silver can and luck cannot.
    pub fn is_goods(&self) -> bool {
        self.maximum.is_none() && ![Self::EXPERIENCE, Self::LUCK].map(Name::stock).contains(&self.name)
    }
}

impl Character {
    pub fn item(&self, id: &Id) -> Option<&Item> {
        self.items.iter().find(|item| item.id == *id)
    }

    pub fn counter(&self, id: &Id) -> Option<&Counter> {
        self.counters.iter().find(|counter| counter.id == *id)
    }

    /// Of all the items. It changes nothing.
    pub fn pack_weight(&self) -> f64 {
        let weigh = |item: &Item| item.weight.0.saturating_mul(item.count.into());
        Weight(self.items.iter().map(weigh).fold(0, u64::saturating_add)).units()
    }

    pub fn maximum_of(&self, counter: &Counter) -> Option<u32> {
        counter
            .maximum
            .as_ref()
            .map(|formula| self.value_of(formula).unwrap_or_else(|error| failed_value(&error)).max(0).unsigned_abs())
    }

    pub(crate) fn hold_counters_to_maximums(&mut self) {
        for place in 0..self.counters.len() {
            let counter = &self.counters[place];
            self.counters[place].value = counter.value.min(self.maximum_of(counter).unwrap_or(u32::MAX));
        }
    }

    /// The heaps that this item can be joined to.
    pub fn heaps_like<'a>(&'a self, item: &'a Item) -> impl Iterator<Item = &'a Item> {
        self.items.iter().filter(move |other| other.id != item.id && other.is_like(item))
    }

    pub(super) fn refill(&mut self, when: &[Refill]) {
        for place in 0..self.counters.len() {
            let counter = &self.counters[place];
            if let Some(most) =
                self.maximum_of(counter).filter(|_| counter.refill.is_some_and(|own| when.contains(&own)))
            {
                self.counters[place].value = most;
            }
        }
    }

    pub(crate) fn validate_pack(&self) -> Result<(), ValidationError> {
        let items = self.items.iter().map(|item| (&item.id, &item.name, item.count));
        let counters = self.counters.iter().map(|counter| (&counter.id, &counter.name, counter.value));
        let all = items.chain(counters);
        distinct(&all.clone().map(|(id, ..)| id.clone()).collect::<Vec<_>>())?;
        for (id, name, count) in all {
            id.validate().and(name.validate()).and(require(count <= limits::COUNT, ValidationError::CountTooLarge))?;
        }
        self.items.iter().try_for_each(|item| text(&item.note, limits::ITEM_NOTE))
    }
}
