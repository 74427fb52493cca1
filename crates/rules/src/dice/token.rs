//! Splits typed text into numbers, signs and names.

use super::{DiceError, expression::Operator};
use crate::basics::{Attribute, Id, fold, limits};
use std::ops::Range;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token {
    /// Saturated, so that the parser can name the limit that it breaks.
    Number(u32),
    Die,
    /// A die, or after a die's sides, the same as `DropLowest`.
    D,
    /// A die, or after a die's sides, the same as `KeepHighest`.
    K,
    KeepHighest,
    KeepLowest,
    DropHighest,
    DropLowest,
    Explodes,
    Once,
    Falls,
    Percent,
    Operator(Operator),
    Open,
    Close,
    Attribute(Id),
}

impl Token {
    pub fn may_be_die(&self) -> bool {
        matches!(self, Self::Die | Self::D | Self::K)
    }

    /// Whether it can say which dice of a group count.
    pub fn may_keep(&self) -> bool {
        matches!(self, Self::D | Self::K | Self::KeepHighest | Self::KeepLowest | Self::DropHighest | Self::DropLowest)
    }

    /// Of dice, or of sides.
    pub fn is_count(&self) -> bool {
        matches!(self, Self::Number(_) | Self::Percent)
    }
}

/// How the text refers to attributes.
#[derive(Clone, Copy)]
pub(super) enum Names<'a> {
    Typed(&'a [Attribute]),
    /// By id, in braces.
    Saved,
}

/// Ids are longer than the names that people type.
pub(super) const LONGEST_SAVED: usize = limits::EXPRESSION * 10;

pub(super) fn read(text: &str, names: Names<'_>) -> Result<Vec<Token>, DiceError> {
    Ok(placed(text, names)?.into_iter().map(|(token, _)| token).collect())
}

/// Each token, with its bytes in `text`.
pub(super) fn placed(text: &str, names: Names<'_>) -> Result<Vec<(Token, Range<usize>)>, DiceError> {
    let longest = if matches!(names, Names::Saved) { LONGEST_SAVED } else { limits::EXPRESSION };
    let text = text.trim_end();
    let mut rest = text.trim_start();
    if rest.chars().nth(longest).is_some() {
        return Err(DiceError::TooLong);
    }
    let mut tokens = Vec::new();
    while let Some(first) = rest.chars().next() {
        let (token, length) = match attribute(rest, names) {
            // A word may follow it with no space, as in `4d6!okh3`.
            _ if matches!((tokens.last(), first), (Some((Token::Explodes, _)), 'o' | 'O')) => (Token::Once, 1),
            Some((id, length)) => (Token::Attribute(id), length),
            None if first.is_ascii_digit() => number(rest)?,
            None if first.is_alphabetic() => word(rest)?,
            None => (sign(first)?, first.len_utf8()),
        };
        let start = text.len() - rest.len();
        tokens.push((token, start..start + length));
        rest = rest[length..].trim_start();
    }
    if tokens.len() > limits::EXPRESSION {
        return Err(DiceError::TooLong);
    }
    Ok(tokens)
}

fn leading(text: &str, belongs: fn(char) -> bool) -> &str {
    &text[..text.find(|c| !belongs(c)).unwrap_or(text.len())]
}

fn number(text: &str) -> Result<(Token, usize), DiceError> {
    let digits = leading(text, |c| c.is_ascii_digit());
    let fraction = text[digits.len()..].strip_prefix(['.', ',']);
    if fraction.is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit())) {
        return Err(DiceError::NotWhole);
    }
    Ok((Token::Number(digits.parse().unwrap_or(u32::MAX)), digits.len()))
}

fn word(text: &str) -> Result<(Token, usize), DiceError> {
    let word = leading(text, char::is_alphabetic);
    let token = match word.to_lowercase().as_str() {
        "w" => Token::Die,
        "d" | "д" => Token::D,
        "k" | "к" => Token::K,
        "kh" => Token::KeepHighest,
        "kl" => Token::KeepLowest,
        "dh" => Token::DropHighest,
        "dl" => Token::DropLowest,
        "x" | "х" => Token::Operator(Operator::Multiply),
        _ => return Err(DiceError::Unknown(word.to_owned())),
    };
    Ok((token, word.len()))
}

fn sign(sign: char) -> Result<Token, DiceError> {
    Ok(match sign {
        '+' => Token::Operator(Operator::Add),
        '*' | '×' | '·' => Token::Operator(Operator::Multiply),
        '/' | '÷' | ':' => Token::Operator(Operator::Divide),
        '(' => Token::Open,
        ')' => Token::Close,
        '%' => Token::Percent,
        '!' => Token::Explodes,
        '?' => Token::Falls,
        _ if limits::is_minus(sign) => Token::Operator(Operator::Subtract),
        _ => return Err(DiceError::Unknown(sign.to_string())),
    })
}

/// The attribute that `text` begins with, and the bytes that it takes. The longest name wins.
fn attribute(text: &str, names: Names<'_>) -> Option<(Id, usize)> {
    match names {
        Names::Saved => {
            let (id, _) = text.strip_prefix('{')?.split_once('}')?;
            Some((id.into(), id.len() + 2))
        }
        Names::Typed(attributes) => attributes
            .iter()
            .flat_map(|attribute| attribute.spellings().map(|spelling| (&attribute.id, spelling)))
            .filter_map(|(id, spelling)| Some((id.clone(), spelled_length(text, spelling)?)))
            .max_by_key(|(_, length)| *length),
    }
}

fn spelled_length(text: &str, spelling: &str) -> Option<usize> {
    let mut typed = text.chars();
    let same = spelling.chars().all(|letter| typed.next().map(fold) == Some(fold(letter)));
    let rest = typed.as_str();
    (same && !spelling.is_empty() && !rest.starts_with(char::is_alphabetic)).then_some(text.len() - rest.len())
}
