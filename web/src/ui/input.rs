//! What was typed, kept as typed, and what it means.

use super::{Button, Field, Icon};
use crate::i18n;
use crate::i18n::Worded;
use gambeson_rules::Name;
use gambeson_rules::dice::{Dice, DiceError, Roll, RollError};
use gambeson_rules::limits::{self, NumberError, whole_number};
use std::ops::RangeInclusive;
use yew::prelude::*;

#[derive(Clone, PartialEq)]
pub struct NumberInput {
    pub text: String,
    range: RangeInclusive<i32>,
    /// Empty means 0, and the field shows that.
    optional: bool,
}

impl NumberInput {
    pub fn new(value: Option<u32>) -> Self {
        Self {
            text: value.map(|value| value.to_string()).unwrap_or_default(),
            range: 0..=limits::VALUE as i32,
            optional: false,
        }
    }

    pub fn optional(value: u32) -> Self {
        Self { optional: true, ..Self::new(Some(value).filter(|&value| value > 0)) }
    }

    /// One that may be below 0.
    pub fn modifier(value: i32) -> Self {
        let text = if value == 0 { String::new() } else { value.to_string() };
        Self { text, range: -(limits::VALUE as i32)..=limits::VALUE as i32, optional: true }
    }

    /// For a number that may be left out: `None` only where it is wrong.
    pub fn if_given(&self) -> Option<Option<u32>> {
        if self.text.trim().is_empty() { Some(None) } else { self.value().map(Some) }
    }

    pub fn within(self, range: RangeInclusive<i32>) -> Self {
        Self { range, ..self }
    }

    pub fn at_most(self, most: u32) -> Self {
        self.within(0..=most as i32)
    }

    pub fn read(&self) -> Result<i32, NumberError> {
        match whole_number(&self.text, self.range.clone()) {
            Err(NumberError::Empty) if self.optional => Ok(0),
            other => other,
        }
    }

    pub fn value(&self) -> Option<u32> {
        self.read().ok()?.try_into().ok()
    }

    /// An empty field is no problem until the form is `tried`.
    pub fn field(&self, label: String, tried: bool, typed: Callback<String>) -> Field {
        let problem = self.read().err().filter(|error| tried || *error != NumberError::Empty);
        let field = Field::new(label, &self.text, typed).digits().problem(problem.map(i18n::number_error));
        if self.optional { field.placeholder("0".to_owned()) } else { field }
    }

    /// With a button on each side, which also reach negative numbers without a minus key.
    pub fn stepper(&self, label: String, tried: bool, typed: Callback<String>) -> Field {
        let button = |id, icon, step: i32| {
            let now = whole_number(&self.text, i32::MIN..=i32::MAX).unwrap_or(0);
            let next = now.saturating_add(step).clamp(*self.range.start(), *self.range.end());
            let typed = typed.clone();
            let allowed = next.cmp(&now) == step.cmp(&0);
            Button::new(t!(id, what = label), move || typed.emit(next.to_string()))
                .only_icon(icon)
                .enabled(allowed)
                .html()
        };
        let less = button("less", Icon::LESS, -1);
        let more = button("more-of", Icon::ADD, 1);
        self.field(label, tried, typed).between(less, more)
    }
}

/// A name that keeps reading in every language until the user changes it.
#[derive(Clone, PartialEq)]
pub struct NameInput {
    pub text: String,
    original: Name,
    /// What an empty field stands for.
    fallback: Name,
}

impl NameInput {
    pub fn new(name: &Name, fallback: &str) -> Self {
        let fallback = Name::stock(fallback);
        Self { text: if *name == fallback { String::new() } else { name.worded() }, original: name.clone(), fallback }
    }

    pub fn value(&self) -> Option<Name> {
        match self.text.trim() {
            "" => Some(self.fallback.clone()),
            same if same == self.original.worded() => Some(self.original.clone()),
            own => (own.chars().count() <= limits::NAME).then(|| Name::own(own)),
        }
    }

    pub fn field(&self, typed: Callback<String>) -> Field {
        let problem = self.value().is_none().then(|| t!("error-too-long", limit = limits::NAME));
        let label = t!(if [Name::stock("nameless"), Name::stock("enemy")].contains(&self.fallback) {
            "name"
        } else {
            "item-name"
        });
        Field::new(label, &self.text, typed).placeholder(self.fallback.worded()).problem(problem)
    }
}

#[derive(Clone, PartialEq)]
pub struct DiceInput {
    pub text: String,
}

impl DiceInput {
    pub fn new(dice: Option<&Dice>) -> Self {
        Self { text: dice.map(Worded::worded).unwrap_or_default() }
    }

    pub fn value(&self) -> Option<Dice> {
        self.text.parse().ok()
    }

    /// For dice that may be left out: `None` only where they are wrong.
    pub fn optional(&self) -> Option<Option<Dice>> {
        if self.text.trim().is_empty() { Some(None) } else { self.value().map(Some) }
    }

    /// Dice that are only half typed are no problem until the form is `tried`.
    pub fn field(&self, label: String, tried: bool, typed: Callback<String>) -> Field {
        let unfinished =
            |error: &DiceError| matches!(error, DiceError::Empty | DiceError::EndsEarly | DiceError::NoSides);
        let problem = self.text.parse::<Dice>().err().filter(|error| tried || !unfinished(error));
        let hint = match self.value().map(|dice| dice.damage_range().into_inner()) {
            Some((min, max)) => t!("dice-range", min = min, max = max),
            None => t!("dice-example"),
        };
        Field::new(label, &self.text, typed).hint(Some(hint)).problem(problem.as_ref().map(i18n::dice_error))
    }
}

/// For what real `dice` show: their total, or each face. What is only half typed is no problem until the form is `tried`.
pub fn roll_field(label: String, text: &str, dice: &Dice, tried: bool, typed: Callback<String>) -> Field {
    let read = Roll::read(text, dice);
    let may_go_on = |error: &RollError| match *error {
        RollError::Number(NumberError::Empty) | RollError::WrongFaces => true,
        RollError::Impossible { max, .. } => text.trim().parse().is_ok_and(|so_far: i32| so_far < max / 10 + 1),
        _ => false,
    };
    let hint = match read.as_ref().map(|roll| (roll, roll.result(dice))) {
        Ok((Roll::Faces(_), Ok(result))) => t!("step-dice-give", dice = dice, result = result),
        _ if dice.falls() => t!("roll-hint-falls", dice = i18n::dice_to_throw(dice)),
        _ => t!("roll-hint", dice = dice),
    };
    let problem = read.err().filter(|error| tried || !may_go_on(error));
    Field::new(label, text, typed).decimals().hint(Some(hint)).problem(problem.map(i18n::roll_error))
}
