//! Dice and formulas, as people type them.
//!
//! ```
//! use gambeson_rules::dice::Dice;
//!
//! let sword: Dice = "2к6 + 1".parse()?;
//! assert_eq!(sword.range(), 3..=13);
//! assert_eq!(sword.total(&[4, 5]), Some(10));
//! assert_eq!(sword.spelled("k"), "2k6+1");
//! # Ok::<(), gambeson_rules::dice::DiceError>(())
//! ```

mod apart;
mod chances;
mod cup;
mod distribution;
mod draws;
mod expression;
mod formula;
mod group;
mod parse;
mod roll;
mod token;

use crate::basics::limits;
use borsh::{BorshDeserialize, BorshSerialize};
pub(crate) use cup::Cup;
pub use distribution::Distribution;
pub(crate) use draws::{Draws, Wheel};
use expression::Expression;
pub use formula::Formula;
use group::Group;
pub use roll::{Roll, RollError};
use serde::{Deserialize, Serialize};
use std::{fmt, ops::RangeInclusive, str::FromStr};

/// Why text is not usable dice or a usable formula.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DiceError {
    #[error("empty")]
    Empty,
    #[error("no sides")]
    NoSides,
    #[error("no dice")]
    NoDice,
    #[error("ends early")]
    EndsEarly,
    #[error("missing operator")]
    MissingOperator,
    #[error("not whole")]
    NotWhole,
    #[error("not dice: {0}")]
    Unknown(String),
    #[error("misplaced sign: {0}")]
    Misplaced(char),
    #[error("division by zero")]
    DivisionByZero,
    #[error("dice in a formula")]
    DiceInFormula,
    #[error("over the limit of {} dice", limits::DICE)]
    TooManyDice,
    #[error("over the limit of {} sides", limits::SIDES)]
    TooManySides,
    #[error("over the limit of {}", limits::VALUE)]
    TooLarge,
    #[error("over the limit of {} brackets deep", limits::NESTING)]
    TooDeep,
    #[error("over the limit of {} characters", limits::EXPRESSION)]
    TooLong,
    #[error("keeps more than it rolls")]
    KeepsTooMany,
    #[error("keeps none")]
    KeepsNone,
    #[error("always explodes")]
    AlwaysExplodes,
    /// A space stands before a keep or a drop, which `added` reads as more dice.
    #[error("ambiguous: write {kept}{}", .added.as_ref().map(|added| format!(" or {added}")).unwrap_or_default())]
    Ambiguous { kept: Box<Dice>, added: Option<Box<Dice>> },
}

/// An expression such as `2d6+1`. Every result that it can give is within [`limits::VALUE`] of 0.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, BorshSerialize, BorshDeserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(try_from = "String", into = "String")]
pub struct Dice {
    expression: Expression,
    min: i32,
    max: i32,
}

impl Dice {
    /// `count`d`sides` + `plus`, for this crate's own tables.
    pub(crate) fn plain(count: u32, sides: u32, plus: u32) -> Self {
        let mut expression = Expression::Dice(Group::plain(count, sides));
        if plus > 0 {
            expression = expression.join(expression::Operator::Add, Expression::Number(plus));
        }
        Self { expression, min: (count + plus) as i32, max: (count * sides + plus) as i32 }
    }

    /// Spaces mean nothing here.
    fn read(text: &str) -> Result<Self, DiceError> {
        Self::of(parse::parse(token::read(text, token::Names::Typed(&[]))?)?)
    }

    fn of(expression: Expression) -> Result<Self, DiceError> {
        if expression.groups().iter().map(|group| group.count).sum::<u32>() > limits::DICE {
            return Err(DiceError::TooManyDice);
        }
        let (min, max) = bounds(&expression, Group::most_throws)?;
        let dice = Self { expression, min, max };
        // "d6" is saved as "1d6", and what is saved must read back.
        if dice.to_string().len() > limits::EXPRESSION {
            return Err(DiceError::TooLong);
        }
        Ok(dice)
    }

    /// From the lowest result to the highest.
    pub fn range(&self) -> RangeInclusive<i32> {
        self.min..=self.max
    }

    /// As damage, which stops at 0.
    pub fn damage_range(&self) -> RangeInclusive<u32> {
        self.min.max(0).unsigned_abs()..=self.max.max(0).unsigned_abs()
    }

    /// The highest result in which no die explodes, which is what surprise deals.
    pub fn highest(&self) -> i32 {
        bounds(&self.expression, |_| 1).map_or(self.max, |(_, max)| max)
    }

    /// These and `other`, added up.
    pub fn plus(&self, other: &Self) -> Self {
        let (operator, right) = match &other.expression {
            Expression::Number(0) => return self.clone(),
            Expression::Negative(inner) => (expression::Operator::Subtract, Expression::clone(inner)),
            whole => (expression::Operator::Add, whole.clone()),
        };
        let expression = self.expression.clone().join(operator, right);
        Self::of(expression).unwrap_or_else(|_| self.clone())
    }

    /// How many dice its first group has.
    pub(crate) fn leading_count(&self) -> usize {
        self.expression.groups().first().map_or(0, |group| group.count as usize)
    }

    /// Whether a 1 takes a further throw off.
    pub fn falls(&self) -> bool {
        self.expression.groups().iter().any(|group| group.falls)
    }

    pub fn explodes(&self) -> bool {
        self.expression.groups().iter().any(|group| group.explodes)
    }

    /// The damage of these faces, before any bonus.
    pub fn damage(&self, faces: &[u32]) -> Option<u32> {
        self.total(faces).map(|total| total.max(0).unsigned_abs())
    }

    /// The sides of each die to throw first, in the order that [`Dice::total`] reads them.
    pub fn sides(&self) -> Vec<u32> {
        self.expression.groups().into_iter().flat_map(|group| (0..group.count).map(move |_| group.sides)).collect()
    }

    /// The faces of one roll. `die` gives a face of a die with so many sides.
    pub fn throw(&self, die: &mut dyn FnMut(u32) -> u32) -> Vec<u32> {
        let mut faces: Vec<u32> = self.sides().into_iter().map(&mut *die).collect();
        let mut place = 0;
        for group in self.expression.groups() {
            for _ in 0..group.count {
                group.die_value(faces[place], &mut || {
                    faces.push(die(group.sides));
                    faces.last().copied()
                });
                place += 1;
            }
        }
        faces
    }

    /// The result for these faces, or `None` if the dice cannot show them. The first throws come first, and then
    /// each exploding die's further ones.
    pub fn total(&self, faces: &[u32]) -> Option<i32> {
        let (first, further) = faces.split_at_checked(self.sides().len())?;
        let mut first = first.iter().copied();
        let mut further = further.iter().copied();
        let result = self.expression.bounds(&mut |leaf| {
            let Expression::Dice(group) = *leaf else { return Err(DiceError::NoDice) };
            let dice =
                first.by_ref().take(group.count as usize).map(|face| group.die_value(face, &mut || further.next()));
            let value = group.value(dice.collect::<Option<_>>().ok_or(DiceError::NoSides)?).into();
            Ok((value, value))
        });
        result.ok().filter(|_| further.next().is_none()).map(|(total, _)| total)
    }

    /// What the faces can add up to, where that sum alone decides the result. It does not for `1d8-1d4`.
    pub fn sums(&self) -> Option<RangeInclusive<u32>> {
        let sides = self.sides();
        let is_one_sum = matches!(self.expression.groups()[..], [only] if only.is_plain());
        let decides = !sides.is_empty() && (is_one_sum || self.only_adds());
        decides.then(|| sides.len() as u32..=sides.iter().sum())
    }

    /// The result when the faces add up to `sum`, or `None` if it is not in [`Dice::sums`].
    pub fn total_of_sum(&self, sum: u32) -> Option<i32> {
        let sums = self.sums().filter(|sums| sums.contains(&sum))?;
        let mut spare = sum - sums.start();
        let mut faces = self.sides();
        for face in &mut faces {
            let pips = spare.min(*face - 1);
            spare -= pips;
            *face = 1 + pips;
        }
        self.total(&faces)
    }

    /// Whether the result is the sum of the faces plus a constant.
    pub(crate) fn only_adds(&self) -> bool {
        self.expression.only_adds()
    }

    /// The expression with a language's own letter for "d".
    pub fn spelled(&self, letter: &str) -> String {
        self.expression.print(&expression::Spelling { letter, spaced: false, attribute: &|id| id.to_string() })
    }
}

/// The lowest and the highest result, where each die is thrown up to `throws` times.
fn bounds(expression: &Expression, throws: fn(Group) -> u32) -> Result<(i32, i32), DiceError> {
    expression.bounds(&mut |leaf| match *leaf {
        Expression::Dice(group) => Ok(group.bounds(throws(group))),
        _ => Err(DiceError::NoDice),
    })
}

impl Default for Dice {
    /// None at all, which come to 0.
    fn default() -> Self {
        Self { expression: Expression::Number(0), min: 0, max: 0 }
    }
}

impl FromStr for Dice {
    type Err = DiceError;

    fn from_str(text: &str) -> Result<Self, DiceError> {
        apart::check(text)?;
        Self::read(text)
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.spelled("d"))
    }
}

impl TryFrom<String> for Dice {
    type Error = DiceError;

    fn try_from(text: String) -> Result<Self, DiceError> {
        text.parse()
    }
}

impl From<Dice> for String {
    fn from(dice: Dice) -> Self {
        dice.to_string()
    }
}
