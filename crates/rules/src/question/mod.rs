//! The question format: JSON in, JSON out.

mod check;
mod cover;
mod field;
mod fight;
mod game;
mod hit;
mod odds;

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
    root.get("ask").one_of::<Answer>(&[
        ("hit", hit::answer),
        ("odds", odds::answer),
        ("check", check::answer),
        ("cover", cover::answer),
        ("fight", fight::answer),
    ])?(question)
}
