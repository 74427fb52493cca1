//! `"ask": "check"`: the chance of a check or an attack roll.

use super::{Field, QuestionError};
use crate::basics::{ValidationError, limits};
use crate::dice::Dice;
use crate::game::{Against, Check, CheckDice, CheckOdds, Style};
use serde_json::{Value, json};

pub(super) const FIELDS: [&str; 8] =
    ["dice", "style", "rating", "modifier", "difficulty", "defence", "critical", "fumble"];

pub(super) fn answer(question: &Value) -> Result<Value, QuestionError> {
    let question = Field::root(question);
    question.allow(&[&["ask"][..], &FIELDS].concat())?;
    let odds = odds(&question)?;
    Ok(json!({"success": odds.success, "critical": odds.critical, "fumble": odds.fumble}))
}

pub(super) fn odds(field: &Field<'_>) -> Result<CheckOdds, QuestionError> {
    let style = field.get("style").one_of(&[("over", Style::Over), ("under", Style::Under)])?;
    let check = Check {
        style,
        dice: dice(field)?,
        rating: field.get("rating").number()?,
        modifier: field.get("modifier").optional(Field::signed)?.unwrap_or(0),
        against: against(field, style)?,
    };
    check.odds().ok_or_else(|| too_many_results(field))
}

fn too_many_results(field: &Field<'_>) -> QuestionError {
    field.get("dice").error(&format!("has more than {} results, or too many to work out", limits::SIDES))
}

fn dice(field: &Field<'_>) -> Result<CheckDice, QuestionError> {
    let text = field.get("dice");
    let dice = text.text()?.parse::<Dice>().map_err(|error| text.error(&error.to_string()))?;
    let totals = |name| field.get(name).list(|total| total.number().map(|total| total as i32));
    let dice = CheckDice::new(dice, totals("critical")?, totals("fumble")?);
    match dice.validate() {
        Ok(()) => Ok(dice),
        Err(flaw @ ValidationError::ImpossibleTotal(total)) if dice.critical.contains(&total) => {
            Err(field.get("critical").error(&flaw.to_string()))
        }
        Err(flaw @ (ValidationError::ImpossibleTotal(_) | ValidationError::CriticalAndFumble(_))) => {
            Err(field.get("fumble").error(&flaw.to_string()))
        }
        Err(_) => Err(too_many_results(field)),
    }
}

fn against(field: &Field<'_>, style: Style) -> Result<Against, QuestionError> {
    let difficulty = field.get("difficulty");
    match (style, difficulty.optional(Field::number)?, field.get("defence").optional(Field::number)?) {
        (Style::Under, Some(_), _) => Err(difficulty.error("has no part in the style \"under\"")),
        (Style::Over, Some(_), Some(_)) => Err(difficulty.error("cannot be given with defence")),
        (Style::Over, None, None) => Err(difficulty.error("is missing, and the style \"over\" needs it or defence")),
        (_, _, Some(defence)) => Ok(Against::Defence(defence)),
        (_, difficulty, None) => Ok(Against::Difficulty(difficulty.unwrap_or(0) as i32)),
    }
}
