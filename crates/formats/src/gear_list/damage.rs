//! A weapon's dice and its types of blow, as tables write them.

use super::row::Read;
use super::vocabulary::listed;
use super::{Cause, Column, Hints, Meaning};
use gambeson_rules::dice::{Dice, DiceError};
use gambeson_rules::hit::DamageType;

/// The types may follow the dice in their cell, as in "1d6 slashing". This gives the dice, and any such words.
pub(super) fn split(cell: &str) -> (&str, Option<&str>) {
    let is_words = |words: &str| words.contains(char::is_alphabetic) && !words.contains(char::is_numeric);
    match cell.rsplit_once(' ') {
        Some((dice, words)) if is_words(words) && cell.parse::<Dice>().is_err() => (dice, Some(words)),
        _ => (cell, None),
    }
}

/// What stands where the letter of a die might, as the T of "2T6" does.
pub(super) fn strange_letter(dice: &str) -> Option<&str> {
    let is_unknown = matches!(dice.parse::<Dice>(), Err(DiceError::Unknown(_)));
    let letters =
        dice.trim_matches(|sign: char| !sign.is_alphabetic()).split(|sign: char| !sign.is_alphabetic()).next()?;
    let is_before_sides = dice.split(letters).nth(1).is_some_and(|rest| rest.starts_with(char::is_numeric));
    (is_unknown && is_before_sides).then_some(letters)
}

pub(super) fn read(dice_cell: &str, type_cell: Option<&str>, hints: &Hints) -> Read<(Dice, Vec<DamageType>)> {
    let types = |text| types(text, hints);
    let (text, beside) = split(dice_cell);
    let told = strange_letter(text).filter(|letter| hints.definition(Column::Dice, letter).is_some());
    let text = &told.map_or_else(|| text.to_owned(), |letter| text.replace(letter, "d"));
    let dice: Dice = text.parse().map_err(|error| (Column::Dice, Cause::Dice(error)))?;
    let beside = beside.map(types).transpose().map_err(|cause| (Column::Dice, cause))?;
    if is_doubtful(text, &dice) {
        return Err((Column::Dice, Cause::NotDice(text.to_owned())));
    }
    let given = type_cell.map(types).transpose().map_err(|cause| (Column::Type, cause))?;
    match (given, beside) {
        (Some(given), Some(beside)) if given != beside => Err((Column::Type, Cause::TwoTypes)),
        (Some(types), _) | (None, Some(types)) => Ok((dice, types)),
        (None, None) => Err((Column::Type, Cause::Empty)),
    }
}

/// So that [`read`] does not doubt it.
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
