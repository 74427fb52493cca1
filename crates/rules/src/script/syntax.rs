//! Reading a formula's text.

use super::FormulaError;
use crate::basics::limits;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Syntax {
    Number(i32),
    /// In quotes.
    Word(String),
    Name(String),
    /// An operator, a function or a table, with what it is given.
    Call(String, Vec<Syntax>),
}

/// From the loosest to the tightest. `not` stands between `and` and the comparisons.
const OPERATORS: [&[&str]; 5] = [&["or"], &["and"], &["<", "<=", ">", ">=", "==", "!="], &["+", "-"], &["*", "/", "%"]];
const COMPARISONS: usize = 2;

fn is_in_name(sign: char) -> bool {
    sign.is_alphanumeric() || matches!(sign, '_' | '.')
}

fn tokens(text: &str) -> Result<Vec<&str>, FormulaError> {
    if text.chars().nth(limits::GAME_FORMULA).is_some() {
        return Err(FormulaError::TooLong);
    }
    let mut tokens = Vec::new();
    let mut rest = text.trim();
    while let Some(first) = rest.chars().next() {
        let closed_by = |end| rest[1..].find(end).map(|at| at + 2).ok_or(FormulaError::EndsEarly);
        let length = match first {
            '\'' | '"' => closed_by(first)?,
            '{' => closed_by('}')?,
            '<' | '>' | '=' | '!' if rest[1..].starts_with('=') => 2,
            _ if is_in_name(first) => rest.find(|sign| !is_in_name(sign)).unwrap_or(rest.len()),
            _ => first.len_utf8(),
        };
        tokens.push(match &rest[..length] {
            "×" => "*",
            "÷" => "/",
            "≤" => "<=",
            "≥" => ">=",
            _ if limits::is_minus(first) => "-",
            token => token,
        });
        rest = rest[length..].trim_start();
    }
    Ok(tokens)
}

pub(super) fn read(text: &str) -> Result<Syntax, FormulaError> {
    Parser { rest: &tokens(text)? }.whole()
}

/// `name = formula`.
pub(super) fn read_assignment(text: &str) -> Result<(String, Syntax), FormulaError> {
    let mut parser = Parser { rest: &tokens(text)? };
    let Syntax::Name(name) = parser.operand(0)? else { return Err(FormulaError::CannotSet(text.to_owned())) };
    parser.expect("=")?;
    Ok((name, parser.whole()?))
}

struct Parser<'a> {
    rest: &'a [&'a str],
}

impl<'a> Parser<'a> {
    fn next(&mut self) -> Result<&'a str, FormulaError> {
        self.rest.split_off_first().copied().ok_or(FormulaError::EndsEarly)
    }

    fn take(&mut self, wanted: &[&str]) -> Option<&'a str> {
        self.rest.first().filter(|token| wanted.contains(token))?;
        self.next().ok()
    }

    fn expect(&mut self, wanted: &str) -> Result<(), FormulaError> {
        let token = self.next()?;
        if token == wanted { Ok(()) } else { Err(FormulaError::Misplaced(token.to_owned())) }
    }

    fn whole(&mut self) -> Result<Syntax, FormulaError> {
        let formula = self.choice(0)?;
        self.next().map_or(Ok(formula), |token| Err(FormulaError::Misplaced(token.to_owned())))
    }

    /// `this if condition else that`.
    fn choice(&mut self, depth: u32) -> Result<Syntax, FormulaError> {
        let then = self.chain(0, depth)?;
        if self.take(&["if"]).is_none() {
            return Ok(then);
        }
        let condition = self.chain(0, depth)?;
        self.expect("else")?;
        Ok(Syntax::Call("if".to_owned(), vec![condition, then, self.choice(depth + 1)?]))
    }

    fn chain(&mut self, rank: usize, depth: u32) -> Result<Syntax, FormulaError> {
        if depth > limits::NESTING {
            return Err(FormulaError::TooDeep);
        }
        let Some(operators) = OPERATORS.get(rank) else { return self.operand(depth) };
        if rank == COMPARISONS && self.take(&["not"]).is_some() {
            return Ok(Syntax::Call("not".to_owned(), vec![self.chain(rank, depth + 1)?]));
        }
        let mut left = self.chain(rank + 1, depth)?;
        while let Some(operator) = self.take(operators) {
            left = Syntax::Call(operator.to_owned(), vec![left, self.chain(rank + 1, depth)?]);
            // `1 < x < 5` would compare a yes or a no with 5.
            if rank == COMPARISONS {
                break;
            }
        }
        Ok(left)
    }

    fn operand(&mut self, depth: u32) -> Result<Syntax, FormulaError> {
        let token = self.next()?;
        let misplaced = || FormulaError::Misplaced(token.to_owned());
        Ok(match token.chars().next().unwrap_or_default() {
            '-' | '+' => {
                Syntax::Call(token.to_owned(), vec![Syntax::Number(0), self.chain(OPERATORS.len(), depth + 1)?])
            }
            '(' => {
                let inner = self.choice(depth + 1)?;
                self.expect(")")?;
                inner
            }
            '\'' | '"' => Syntax::Word(token[1..token.len() - 1].to_owned()),
            '{' => Syntax::Name(token[1..token.len() - 1].to_owned()),
            '0'..='9' => Syntax::Number(token.parse().map_err(|_| misplaced())?),
            first if !is_in_name(first) || ["and", "or", "not", "if", "else"].contains(&token) => {
                return Err(misplaced());
            }
            _ if self.take(&["("]).is_some() => {
                let mut given = vec![self.choice(depth + 1)?];
                while self.take(&[","]).is_some() {
                    given.push(self.choice(depth + 1)?);
                }
                self.expect(")")?;
                Syntax::Call(token.to_owned(), given)
            }
            _ => Syntax::Name(token.to_owned()),
        })
    }
}
