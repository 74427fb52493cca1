//! The grammar: sums of products of numbers, dice, attributes and brackets.

use super::DiceError;
use super::expression::{Expression, Operator};
use super::group::{Group, Keep};
use super::token::Token;
use crate::basics::limits;
use std::{iter::Peekable, vec::IntoIter};

type Tokens = Peekable<IntoIter<Token>>;

pub(super) fn parse(tokens: Vec<Token>) -> Result<Expression, DiceError> {
    if tokens.is_empty() {
        return Err(DiceError::Empty);
    }
    let mut tokens = tokens.into_iter().peekable();
    let expression = chain(&mut tokens, 0, 0)?;
    match tokens.next() {
        None => Ok(expression),
        Some(Token::Close) => Err(DiceError::Misplaced(')')),
        Some(_) => Err(DiceError::MissingOperator),
    }
}

/// Operands joined by operators that bind more tightly than `rank`.
fn chain(tokens: &mut Tokens, rank: u8, depth: u32) -> Result<Expression, DiceError> {
    let mut left = operand(tokens, depth)?;
    while let Some(Token::Operator(operator)) =
        tokens.next_if(|token| matches!(token, Token::Operator(operator) if operator.rank() > rank))
    {
        left = left.join(operator, chain(tokens, operator.rank(), depth)?);
    }
    Ok(left)
}

fn operand(tokens: &mut Tokens, depth: u32) -> Result<Expression, DiceError> {
    if depth > limits::NESTING {
        return Err(DiceError::TooDeep);
    }
    match tokens.next().ok_or(DiceError::EndsEarly)? {
        Token::Number(count) if tokens.next_if(Token::may_be_die).is_some() => dice(count, tokens),
        Token::Number(number) if number > limits::VALUE => Err(DiceError::TooLarge),
        Token::Number(number) => Ok(Expression::Number(number)),
        Token::Die | Token::D | Token::K => dice(1, tokens),
        Token::KeepHighest | Token::KeepLowest | Token::DropHighest | Token::DropLowest => Err(DiceError::NoDice),
        Token::Explodes => Err(DiceError::Misplaced('!')),
        Token::Once => Err(DiceError::Unknown("o".to_owned())),
        Token::Falls => Err(DiceError::Misplaced('?')),
        Token::Attribute(id) => Ok(Expression::Attribute(id)),
        Token::Operator(Operator::Add) => operand(tokens, depth + 1),
        Token::Operator(Operator::Subtract) => Ok(Expression::Negative(Box::new(operand(tokens, depth + 1)?))),
        Token::Operator(operator) => Err(DiceError::Misplaced(operator.sign(true))),
        Token::Percent => Err(DiceError::Misplaced('%')),
        Token::Close => Err(DiceError::Misplaced(')')),
        Token::Open => {
            let inner = chain(tokens, 0, depth + 1)?;
            match tokens.next() {
                Some(Token::Close) => Ok(inner),
                Some(_) => Err(DiceError::MissingOperator),
                None => Err(DiceError::EndsEarly),
            }
        }
    }
}

fn dice(count: u32, tokens: &mut Tokens) -> Result<Expression, DiceError> {
    let sides = match tokens.next() {
        Some(Token::Percent) => 100,
        Some(Token::Number(sides)) if sides > 0 => sides,
        _ => return Err(DiceError::NoSides),
    };
    let explodes = tokens.next_if_eq(&Token::Explodes).is_some();
    let once = explodes && tokens.next_if_eq(&Token::Once).is_some();
    let falls = explodes && tokens.next_if_eq(&Token::Falls).is_some();
    let keep = match tokens.next_if(Token::may_keep) {
        Some(Token::KeepLowest) => Some(Keep::Lowest(number(tokens).unwrap_or(1))),
        Some(Token::KeepHighest) => Some(Keep::Highest(number(tokens).unwrap_or(1))),
        Some(Token::DropLowest) => Some(Keep::Highest(count.saturating_sub(number(tokens).unwrap_or(1)))),
        Some(Token::DropHighest) => Some(Keep::Lowest(count.saturating_sub(number(tokens).unwrap_or(1)))),
        Some(Token::D) => Some(Keep::Highest(count.saturating_sub(number(tokens).ok_or(DiceError::EndsEarly)?))),
        Some(_) => Some(Keep::Highest(number(tokens).ok_or(DiceError::EndsEarly)?)),
        None => None,
    };
    let explodes = explodes || tokens.next_if_eq(&Token::Explodes).is_some();
    Group { count, sides, explodes, once, falls, keep }.checked().map(Expression::Dice)
}

fn number(tokens: &mut Tokens) -> Option<u32> {
    let &Token::Number(number) = tokens.peek()? else { return None };
    tokens.next();
    Some(number)
}
