//! The tree behind dice and formulas: its value and its printed form.

use super::DiceError;
use super::group::Group;
use crate::basics::{Id, limits};
use borsh::{BorshDeserialize, BorshSerialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, BorshSerialize, BorshDeserialize)]
pub(super) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, BorshSerialize, BorshDeserialize)]
pub(super) enum Expression {
    Number(u32),
    Dice(Group),
    Attribute(Id),
    Negative(Box<Expression>),
    Pair(Box<Expression>, Operator, Box<Expression>),
}

/// The lowest and the highest value.
pub(super) type Bounds = (i64, i64);
type Leaf<'a> = dyn FnMut(&Expression) -> Result<Bounds, DiceError> + 'a;

/// Keeps the product of two partial results far inside `i64`.
const LARGEST_PARTIAL: i64 = 1_000_000_000;

pub(super) struct Spelling<'a> {
    pub letter: &'a str,
    /// Spaces and typeset signs, for reading.
    pub spaced: bool,
    pub attribute: &'a dyn Fn(&Id) -> String,
}

impl Operator {
    pub fn rank(self) -> u8 {
        match self {
            Self::Add | Self::Subtract => 1,
            Self::Multiply | Self::Divide => 2,
        }
    }

    pub fn sign(self, typeset: bool) -> char {
        let (plain, fine) = match self {
            Self::Add => ('+', '+'),
            Self::Subtract => ('-', '−'),
            Self::Multiply => ('*', '×'),
            Self::Divide => ('/', '÷'),
        };
        if typeset { fine } else { plain }
    }

    pub fn apply(self, left: i64, right: i64) -> i64 {
        match self {
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left * right,
            // Rounds down whatever the signs: −1 ÷ 2 is −1.
            Self::Divide => (left * right.signum()).div_euclid(right.abs()),
        }
    }
}

impl Expression {
    pub fn join(self, operator: Operator, right: Self) -> Self {
        Self::Pair(Box::new(self), operator, Box::new(right))
    }

    /// The bounds of the whole, given those of each group of dice and each attribute from left to right.
    pub fn bounds(&self, leaf: &mut Leaf<'_>) -> Result<(i32, i32), DiceError> {
        let (min, max) = self.partial_bounds(leaf)?;
        if min.abs().max(max.abs()) > limits::VALUE.into() {
            return Err(DiceError::TooLarge);
        }
        Ok((min as i32, max as i32))
    }

    fn partial_bounds(&self, leaf: &mut Leaf<'_>) -> Result<Bounds, DiceError> {
        let (min, max) = match self {
            Self::Number(number) => (i64::from(*number), i64::from(*number)),
            Self::Dice(_) | Self::Attribute(_) => leaf(self)?,
            Self::Negative(inner) => inner.partial_bounds(leaf).map(|(min, max)| (-max, -min))?,
            Self::Pair(left, operator, right) => {
                let left = left.partial_bounds(leaf)?;
                let right = right.partial_bounds(leaf)?;
                if *operator == Operator::Divide && right.0 <= 0 && right.1 >= 0 {
                    return Err(DiceError::DivisionByZero);
                }
                // The two sides are independent and each operator is monotonic, so the corners are the extremes.
                [(left.0, right.0), (left.0, right.1), (left.1, right.0), (left.1, right.1)]
                    .map(|(left, right)| operator.apply(left, right))
                    .into_iter()
                    .fold((i64::MAX, i64::MIN), |(min, max), value| (min.min(value), max.max(value)))
            }
        };
        if min.abs().max(max.abs()) > LARGEST_PARTIAL {
            return Err(DiceError::TooLarge);
        }
        Ok((min, max))
    }

    /// From left to right.
    pub fn groups(&self) -> Vec<Group> {
        match self {
            Self::Dice(group) => vec![*group],
            Self::Number(_) | Self::Attribute(_) => Vec::new(),
            Self::Negative(inner) => inner.groups(),
            Self::Pair(left, _, right) => [left.groups(), right.groups()].concat(),
        }
    }

    pub fn only_adds(&self) -> bool {
        match self {
            Self::Dice(group) => group.is_plain(),
            Self::Pair(left, Operator::Add, right) => left.only_adds() && right.only_adds(),
            Self::Pair(left, Operator::Subtract, right) => left.only_adds() && right.groups().is_empty(),
            _ => self.groups().is_empty(),
        }
    }

    pub fn print(&self, spelling: &Spelling<'_>) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Dice(group) => group.print(spelling.letter),
            Self::Attribute(id) => (spelling.attribute)(id),
            Self::Negative(inner) => {
                format!("{}{}", Operator::Subtract.sign(spelling.spaced), inner.print_at(u8::MAX, spelling))
            }
            Self::Pair(left, operator, right) => {
                let gap = if spelling.spaced { " " } else { "" };
                let left = left.print_at(operator.rank(), spelling);
                let right = right.print_at(operator.rank() + 1, spelling);
                format!("{left}{gap}{}{gap}{right}", operator.sign(spelling.spaced))
            }
        }
    }

    /// In brackets if it binds less tightly than `rank`.
    fn print_at(&self, rank: u8, spelling: &Spelling<'_>) -> String {
        match self {
            Self::Pair(_, operator, _) if operator.rank() < rank => format!("({})", self.print(spelling)),
            _ => self.print(spelling),
        }
    }
}
