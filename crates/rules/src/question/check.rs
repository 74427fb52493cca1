//! `"ask": "check"`: the chance of a check or an attack roll.

use super::{Field, QuestionError, game};
use crate::basics::{ValidationError, limits};
use crate::dice::Dice;
use crate::game::{Check, CheckKind, HouseRules, Style};
use serde_json::{Value, json};

const FIELDS: [&str; 4] = ["rating", "modifier", "difficulty", "defence"];
/// For a question that names no game.
const OWN_DICE: [&str; 4] = ["dice", "style", "critical", "fumble"];

pub(super) fn answer(question: &Value) -> Result<Value, QuestionError> {
    let question = Field::root(question);
    let kind = kind(&question, &question, &["ask", "game", "rules"], &game::rules(&question)?)?;
    let odds = check(&question, &kind)?.odds().ok_or_else(|| too_many_results(&question))?;
    Ok(json!({"success": odds.success, "critical": odds.critical, "fumble": odds.fumble}))
}

/// The game's usual kind of check, or where the `question` names no game, the one that `field` describes.
pub(super) fn kind(
    question: &Field<'_>,
    field: &Field<'_>,
    besides: &[&str],
    rules: &HouseRules,
) -> Result<CheckKind, QuestionError> {
    if !question.get("game").is_absent() {
        return field.allow(&[besides, &FIELDS].concat()).map(|()| rules.check().clone());
    }
    field.allow(&[besides, &FIELDS, &OWN_DICE].concat())?;
    let styled = field.get("style").among(&rules.checks, |kind| kind.id.as_str())?;
    let kind = dice(field, styled)?;
    let difficulty = field.get("difficulty");
    match (kind.style, difficulty.is_absent(), field.get("defence").is_absent()) {
        (Style::Under, false, _) => Err(difficulty.error("has no part in the style \"under\"")),
        (Style::Over, true, true) => Err(difficulty.error("is missing, and the style \"over\" needs it or defence")),
        _ => Ok(kind),
    }
}

pub(super) fn check<'a>(field: &Field<'_>, kind: &'a CheckKind) -> Result<Check<'a>, QuestionError> {
    let mut check = kind.of(field.get("rating").number()?);
    field.get("modifier").fill(&mut check.modifier, Field::signed)?;
    check.defence = field.get("defence").optional(Field::number)?.map(|defence| (defence, 0));
    let difficulty = field.get("difficulty");
    match difficulty.optional(Field::number)? {
        Some(_) if kind.difficulty.is_none() => Err(difficulty.error("has no part in this game")),
        Some(_) if check.defence.is_some() && kind.style == Style::Over => {
            Err(difficulty.error("cannot be given with defence"))
        }
        given => Ok(Check { difficulty: given.map_or(check.difficulty, |given| given as i32), ..check }),
    }
}

pub(super) fn too_many_results(field: &Field<'_>) -> QuestionError {
    field.get("dice").error(&format!("has more than {} results, or too many to work out", limits::SIDES))
}

fn dice(field: &Field<'_>, styled: &CheckKind) -> Result<CheckKind, QuestionError> {
    let text = field.get("dice");
    let dice = text.text()?.parse::<Dice>().map_err(|error| text.error(&error.to_string()))?;
    let totals = |name| field.get(name).list(|total| total.number().map(|total| total as i32));
    let mut kind = styled.clone();
    (kind.dice, kind.critical, kind.fumble) = (dice, totals("critical")?, totals("fumble")?);
    match kind.validate() {
        Ok(()) => Ok(kind),
        Err(flaw @ ValidationError::ImpossibleTotal(total)) if kind.critical.contains(&total) => {
            Err(field.get("critical").error(&flaw.to_string()))
        }
        Err(flaw @ (ValidationError::ImpossibleTotal(_) | ValidationError::CriticalAndFumble(_))) => {
            Err(field.get("fumble").error(&flaw.to_string()))
        }
        Err(_) => Err(too_many_results(field)),
    }
}
