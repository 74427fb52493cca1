//! A formula with its names found, what is constant folded away, and the range of each part.

use super::{Operator, Register};

/// The lowest and the highest that a value can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Range(pub i32, pub i32);

impl Range {
    pub const ANY: Self = Self(i32::MIN, i32::MAX);
    pub const COUNT: Self = Self(0, i32::MAX);
    pub const MARK: Self = Self(0, 1);

    pub(super) fn of(values: impl IntoIterator<Item = i32>) -> Self {
        values.into_iter().fold(Self(i32::MAX, i32::MIN), |range, value| range.or(Self(value, value)))
    }

    pub(super) fn or(self, other: Self) -> Self {
        Self(self.0.min(other.0), self.1.max(other.1))
    }

    pub(super) fn has_zero(self) -> bool {
        self.0 <= 0 && 0 <= self.1
    }
}

#[derive(Clone, Debug)]
pub(super) enum Kind {
    Number(i32),
    Variable(Register),
    /// By its name.
    Input(String),
    Pair(Operator, Box<[Node; 2]>),
    /// The condition, and the value with it and without it.
    Choice(Box<[Node; 3]>),
    LookUp(Vec<(i32, i32)>, Box<Node>),
}

#[derive(Clone, Debug)]
pub(super) struct Node {
    pub kind: Kind,
    pub range: Range,
}

impl Node {
    /// One that can have only one value is that number.
    pub fn new(kind: Kind, range: Range) -> Self {
        Self { kind: if range.0 == range.1 { Kind::Number(range.0) } else { kind }, range }
    }

    pub fn number(number: i32) -> Self {
        Self::new(Kind::Number(number), Range(number, number))
    }

    pub fn constant(&self) -> Option<i32> {
        (self.range.0 == self.range.1).then_some(self.range.0)
    }

    pub fn pair(operator: Operator, left: Self, right: Self) -> Self {
        let (one, other) = (left.range, right.range);
        let range = match (operator, left.constant().zip(right.constant())) {
            (_, Some((left, right))) => return Self::number(operator.apply(left, right)),
            (Operator::Equal, _) => Range::MARK,
            (Operator::Remainder, _) => Range(other.0.min(0), other.1.max(0)),
            // The others are monotonic in each side, so the corners are the extremes.
            _ => Range::of(
                [(one.0, other.0), (one.0, other.1), (one.1, other.0), (one.1, other.1)]
                    .map(|(left, right)| operator.apply(left, right)),
            ),
        };
        Self::new(Kind::Pair(operator, Box::new([left, right])), range)
    }

    pub fn choice(condition: Self, then: Self, otherwise: Self) -> Self {
        match (condition.constant(), then.constant(), otherwise.constant()) {
            (Some(0), ..) => otherwise,
            _ if !condition.range.has_zero() => then,
            (_, Some(1), Some(0)) if condition.range == Range::MARK => condition,
            _ => {
                let range = then.range.or(otherwise.range);
                Self::new(Kind::Choice(Box::new([condition, then, otherwise])), range)
            }
        }
    }

    /// 1 for anything but 0.
    pub fn truth(self) -> Self {
        Self::choice(self, Self::number(1), Self::number(0))
    }

    pub fn not(self) -> Self {
        Self::choice(self, Self::number(0), Self::number(1))
    }

    pub fn look_up(rows: &[(i32, i32)], key: Self) -> Self {
        let Range(lowest, highest) = key.range;
        let reached = rows.iter().filter(|(from, _)| (lowest..=highest).contains(from)).map(|(_, value)| *value);
        let range = Range::of(reached.chain([super::look_up(rows, lowest)]));
        Self::new(Kind::LookUp(rows.to_vec(), Box::new(key)), range)
    }

    /// Itself, and all that it is made of.
    pub fn visit(&self, visitor: &mut dyn FnMut(&Self)) {
        visitor(self);
        let parts = match &self.kind {
            Kind::Pair(_, sides) => &sides[..],
            Kind::Choice(parts) => &parts[..],
            Kind::LookUp(_, key) => std::slice::from_ref(&**key),
            Kind::Number(_) | Kind::Variable(_) | Kind::Input(_) => &[],
        };
        parts.iter().for_each(|part| part.visit(visitor));
    }
}
