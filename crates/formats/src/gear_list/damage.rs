//! A weapon's dice and its types of blow, as tables write them.

use super::row::Read;
use super::vocabulary::{BONUS_ENDINGS, BONUSES, is_among, listed};
use super::{Cause, Column, Hints, Meaning};
use gambeson_rules::dice::{Dice, DiceError};
use gambeson_rules::hit::DamageType;

/// A cell of damage, taken apart. It has no "+Str", since the rules add the wielder's bonus themselves.
pub(super) struct Cell {
    dice: String,
    /// The words that follow the dice, as in "1d6 slashing".
    pub types: Option<String>,
    /// It has the "AP" of "4d6AP".
    pub is_piercing: bool,
}

impl Cell {
    pub fn of(text: &str) -> Self {
        let without_bonus = without_bonus(text);
        let without_mark = without_piercing_mark(&without_bonus);
        let text = without_mark.as_deref().unwrap_or(&without_bonus).trim();
        let (dice, types) = split(text).map_or((text, None), |(dice, types)| (dice, Some(types.to_owned())));
        Self { dice: dice.to_owned(), types, is_piercing: without_mark.is_some() }
    }

    /// With what a column of its own adds to the dice.
    pub fn plus(mut self, added: Option<&str>) -> Self {
        if let Some(added) = added.filter(|added| *added != "0" && !is_among(BONUSES, added)) {
            let sign = if added.starts_with(char::is_alphanumeric) { "+" } else { "" };
            self.dice = format!("{}{sign}{added}", self.dice);
        }
        self
    }

    /// What stands where the letter of a die might, as the T of "2T6" does.
    pub fn strange_letter(&self) -> Option<&str> {
        let is_unknown = matches!(self.dice.parse::<Dice>(), Err(DiceError::Unknown(_)));
        let letters = self.dice.split(|sign: char| !sign.is_alphabetic()).find(|letters| !letters.is_empty())?;
        let is_before_sides = self.dice.split(letters).nth(1).is_some_and(|rest| rest.starts_with(char::is_numeric));
        let is_strange = format!("{letters}6").parse::<Dice>().is_err();
        (is_unknown && is_before_sides && is_strange).then_some(letters)
    }

    pub fn dice(&self, hints: &Hints) -> Result<Dice, Cause> {
        let told = self.strange_letter().filter(|letter| hints.definition(Column::Dice, letter).is_some());
        let text = told.map_or_else(|| self.dice.clone(), |letter| self.dice.replace(letter, "d"));
        let dice = text.parse()?;
        if is_doubtful(&text, &dice) { Err(Cause::NotDice(text)) } else { Ok(dice) }
    }

    /// Those beside the dice, or in the cell of types. Where both name some, they must agree.
    pub fn types_with(&self, type_cell: Option<&str>, hints: &Hints) -> Read<Option<Vec<DamageType>>> {
        let types = |text| types(text, hints);
        let beside = self.types.as_deref().map(types).transpose().map_err(|cause| (Column::Dice, cause))?;
        let given = type_cell.map(types).transpose().map_err(|cause| (Column::Type, cause))?;
        match (given, beside) {
            (Some(given), Some(beside)) if given != beside => Err((Column::Type, Cause::TwoTypes)),
            (given, beside) => Ok(given.or(beside)),
        }
    }
}

/// The digits of a cell that only counts dice: "2", or "2d".
pub(super) fn count(cell: &str) -> Option<&str> {
    let digits = cell.strip_suffix(char::is_alphabetic).unwrap_or(cell);
    digits.parse::<u8>().is_ok().then_some(digits)
}

/// The count of dice and their sides, from two cells.
pub(super) fn joined(dice: &str, sides: Option<&str>) -> String {
    match count(dice).zip(sides) {
        Some((count, sides)) if sides.starts_with(char::is_alphabetic) => format!("{count}{sides}"),
        Some((count, sides)) => format!("{count}d{sides}"),
        None => dice.to_owned(),
    }
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    text.split_at(text.find(|sign: char| !sign.is_alphabetic()).unwrap_or(text.len()))
}

/// What follows the wielder's bonus, if the term is just that. Half of it, or twice it, is not.
fn after_bonus(term: &str) -> Option<&str> {
    let (word, rest) = first_word(term);
    let rest = rest.trim_start_matches('.');
    let (ending, after) = first_word(rest);
    let rest = if is_among(BONUS_ENDINGS, ending) { after.trim_start_matches('.') } else { rest };
    let stands_alone =
        rest.trim_start().chars().next().is_none_or(|sign| sign.is_alphabetic() || "-−,(".contains(sign));
    (is_among(BONUSES, word) && stands_alone).then_some(rest)
}

fn without_bonus(text: &str) -> String {
    let mut kept = String::new();
    for term in text.split('+') {
        match after_bonus(term).filter(|_| text.contains('+')) {
            Some(rest) => kept += rest,
            None if kept.trim().is_empty() => kept += term,
            None => kept.extend(["+", term]),
        }
    }
    kept
}

/// `None` if it has no such mark. The "AP" of "2d6 AP 2" says more than yes or no, and is none.
fn without_piercing_mark(text: &str) -> Option<String> {
    let lowered = text.to_ascii_lowercase();
    let last_digit = text.rfind(char::is_numeric)?;
    ["(ap)", "ap"].into_iter().flat_map(|mark| lowered.match_indices(mark)).find_map(|(start, mark)| {
        let (before, after) = (&text[..start], &text[start + mark.len()..]);
        let is_a_word = !before.ends_with(char::is_alphabetic) && !after.starts_with(char::is_alphabetic);
        (is_a_word && start > last_digit).then(|| format!("{}{after}", before.trim_end_matches([' ', ','])))
    })
}

/// The dice, and the words after them.
fn split(text: &str) -> Option<(&str, &str)> {
    let last_digit = text.rfind(|sign: char| sign.is_numeric() || sign == '%')?;
    let space = last_digit + text[last_digit..].find(' ')?;
    let dice = text[..space].trim_end_matches(',');
    let words = text[space..].trim_start();
    let words = words.strip_prefix('(').and_then(|words| words.strip_suffix(')')).unwrap_or(words);
    words.starts_with(char::is_alphabetic).then_some((dice, words))
}

/// So that [`Cell::dice`] does not doubt it.
pub(super) fn write(dice: &Dice, letter: &str) -> String {
    let text = dice.spelled(letter);
    match is_doubtful(&text, dice) {
        true if dice.sides().is_empty() => format!("({text})"),
        true => text.replace('/', "÷"),
        false => text,
    }
}

fn types(text: &str, hints: &Hints) -> Result<Vec<DamageType>, Cause> {
    let mut types = Vec::new();
    for word in listed(text, |_| false) {
        let Some(Meaning::Type(one)) = hints.meaning(Column::Type, word) else {
            return Err(Cause::Unknown(word.to_owned()));
        };
        if !types.contains(&one) {
            types.push(one);
        }
    }
    if types.is_empty() { Err(Cause::Empty) } else { Ok(types) }
}

/// A range, a date and "1d8/1d10" are all good arithmetic, which nobody meant. Brackets say that someone did.
fn is_doubtful(text: &str, dice: &Dice) -> bool {
    let has_dice = |text: &str| text.parse::<Dice>().is_ok_and(|dice| !dice.sides().is_empty());
    if dice.sides().is_empty() {
        return !text.starts_with('(') && text.chars().skip(1).any(|sign| !sign.is_ascii_digit());
    }
    let mut after_slashes = text.split('/').skip(1).map(str::trim);
    after_slashes.any(|rest| !rest.starts_with('(') && rest.split(['+', '-', '*']).next().is_some_and(has_dice))
}
