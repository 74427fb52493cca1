//! A keep or a drop that a space sets apart from its dice. The `k` of `5d6 + 2 k4` may keep four, or be a die.

use super::token::{self, Names, Token};
use super::{Dice, DiceError};

/// Refuses such text, with each reading that is good dice.
pub(super) fn check(text: &str) -> Result<(), DiceError> {
    let tokens = token::placed(text, Names::Typed(&[]))?;
    let mut dice_end = None;
    for (index, pair) in tokens.windows(2).enumerate() {
        let [(before, before_place), (token, place)] = pair else { continue };
        let is_apart = before_place.end < place.start && (before.is_count() || *before == Token::Explodes);
        if let Some(dice_end) = dice_end.filter(|_| is_apart && token.may_keep()) {
            let count = tokens.get(index + 2).filter(|(next, _)| next.is_count());
            let end = count.map_or(place.end, |(_, count_place)| count_place.end);
            let (dice, between) = text[..place.start].split_at(dice_end);
            let is_next_to_dice = between.trim().is_empty();
            let plus = if is_next_to_dice { "+" } else { "" };
            let kept = Dice::read(&[dice, &text[place.start..end], between, &text[end..]].concat());
            let added = Dice::read(&[dice, between, plus, &text[place.start..]].concat());
            match (kept, added) {
                (Ok(kept), added) => {
                    return Err(DiceError::Ambiguous { kept: kept.into(), added: added.ok().map(Box::new) });
                }
                (Err(_), Ok(_)) if is_next_to_dice => return Err(DiceError::MissingOperator),
                (Err(_), _) => {}
            }
        }
        if (before.may_be_die() && token.is_count()) || *token == Token::Explodes {
            dice_end = Some(place.end);
        }
    }
    Ok(())
}
