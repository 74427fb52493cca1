//! Arithmetic over attributes.

use super::expression::{Expression, Spelling};
use super::token::{self, Names};
use super::{DiceError, parse};
use crate::basics::{Attribute, Id, Name, limits};
use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Serialize};

/// A plain number, or an expression such as `2 × Health + 6`.
///
/// It is saved with ids (`2*{health}+6`), so it survives a change of language or of an attribute's name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, BorshSerialize, BorshDeserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(try_from = "String", into = "String")]
pub struct Formula(Expression);

impl Formula {
    /// Reads a formula that names `attributes` in English, Hungarian or Russian, or by a group's own name.
    pub fn parse(text: &str, attributes: &[Attribute]) -> Result<Self, DiceError> {
        let formula = Self::read(text, Names::Typed(attributes))?;
        // What is saved must read back.
        Self::try_from(String::from(formula))
    }

    fn read(text: &str, names: Names<'_>) -> Result<Self, DiceError> {
        let expression = parse::parse(token::read(text, names)?)?;
        if expression.groups().is_empty() { Ok(Self(expression)) } else { Err(DiceError::DiceInFormula) }
    }

    /// A plain number, held within [`limits::VALUE`] of 0.
    pub fn number(number: i32) -> Self {
        let size = Expression::Number(number.unsigned_abs().min(limits::VALUE));
        Self(if number < 0 { Expression::Negative(Box::new(size)) } else { size })
    }

    /// The number, if that is all there is to it.
    pub fn as_number(&self) -> Option<i32> {
        match &self.0 {
            Expression::Number(number) => Some(*number as i32),
            Expression::Negative(inner) => match **inner {
                Expression::Number(number) => Some(-(number as i32)),
                _ => None,
            },
            _ => None,
        }
    }

    /// The value, given each attribute's. Division rounds down.
    pub fn value(&self, attribute: &dyn Fn(&Id) -> u32) -> Result<i32, DiceError> {
        let bounds = self.0.bounds(&mut |leaf| match leaf {
            Expression::Attribute(id) => Ok((attribute(id).into(), attribute(id).into())),
            _ => Err(DiceError::DiceInFormula),
        });
        bounds.map(|(value, _)| value)
    }

    /// Reads a game's formula, if it is no more than arithmetic over `attributes`.
    pub(crate) fn of_game(text: &str, attributes: &[Attribute]) -> Option<Self> {
        let by_id = attributes.iter().map(|one| Attribute::new(one.id.clone(), Name::stock(one.id.as_str())));
        Self::try_from(text.to_owned()).or_else(|_| Self::parse(text, &by_id.collect::<Vec<_>>())).ok()
    }

    pub(crate) fn uses(&self, attribute: &Id) -> bool {
        String::from(self.clone()).contains(&format!("{{{attribute}}}"))
    }

    /// The formula for reading, given each attribute's name.
    pub fn spelled(&self, attribute: &dyn Fn(&Id) -> String) -> String {
        self.0.print(&Spelling { letter: "d", spaced: true, attribute })
    }
}

impl TryFrom<String> for Formula {
    type Error = DiceError;

    fn try_from(saved: String) -> Result<Self, DiceError> {
        Self::read(&saved, Names::Saved)
    }
}

impl From<Formula> for String {
    fn from(formula: Formula) -> Self {
        formula.0.print(&Spelling { letter: "d", spaced: false, attribute: &|id| format!("{{{id}}}") })
    }
}
