//! The question format: JSON in, JSON out.

mod check;
mod field;
mod hit;
mod odds;

use crate::game::{HouseRules, PiercingHalves, Rounding, Wear};
use field::Field;

use serde_json::Value;

/// What is wrong with a question.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{field}: {cause}")]
pub struct QuestionError {
    /// Such as `target.armor[0].value`.
    pub field: String,
    pub cause: String,
}

/// Answers one question. `docs/questions.md` describes the format.
///
/// ```
/// use serde_json::json;
///
/// let answer = gambeson_rules::ask(&json!({
///     "ask": "hit",
///     "blow": {"damage": 14, "type": "cut"},
///     "target": {"hp": 16, "armor": [{"value": 10, "material": "flexible"}], "cover": [{"value": 5}]},
/// }))?;
/// assert_eq!((&answer["protection"], &answer["bruises"]), (&json!(14), &json!(1)));
/// # Ok::<(), gambeson_rules::QuestionError>(())
/// ```
pub fn ask(question: &Value) -> Result<Value, QuestionError> {
    type Answer = fn(&Value) -> Result<Value, QuestionError>;
    let root = Field::root(question);
    root.expect_object()?;
    root.get("ask").one_of::<Answer>(&[("hit", hit::answer), ("odds", odds::answer), ("check", check::answer)])?(
        question,
    )
}

fn house_rules(field: &Field<'_>) -> Result<HouseRules, QuestionError> {
    let mut rules = HouseRules::default();
    if field.is_absent() {
        return Ok(rules);
    }
    field.allow(&[
        "armor_rounding",
        "damage_rounding",
        "halvings_stack",
        "piercing_halves",
        "worn_layers",
        "cap_layer_bonus",
        "bruising",
        "wear",
    ])?;
    let rounding = |field: &Field<'_>| field.one_of(&[("up", Rounding::Up), ("down", Rounding::Down)]);
    field.get("armor_rounding").fill(&mut rules.armor_rounding, rounding)?;
    field.get("damage_rounding").fill(&mut rules.damage_rounding, rounding)?;
    field.get("halvings_stack").fill(&mut rules.halvings_stack, Field::flag)?;
    field.get("worn_layers").fill(&mut rules.worn_layers, Field::flag)?;
    field.get("cap_layer_bonus").fill(&mut rules.cap_layer_bonus, Field::flag)?;
    field.get("bruising").fill(&mut rules.bruising, Field::flag)?;
    field.get("piercing_halves").fill(&mut rules.piercing_halves, |field| {
        field.one_of(&[("each", PiercingHalves::Each), ("total", PiercingHalves::Total)])
    })?;
    field.get("wear").fill(&mut rules.wear, |field| {
        field.one_of(&[("armor", Wear::Armor), ("off", Wear::Off), ("armor_and_shield", Wear::ArmorAndShield)])
    })?;
    Ok(rules)
}
