//! `"ask": "odds"`: repeated blows on a whole body.

use super::{Field, QuestionError, check, hit, house_rules};
use crate::basics::limits;
use crate::dice::Dice;
use crate::game::{Body, Wear};
use crate::hit::{Pools, Target};
use crate::odds::Barrage;
use serde_json::{Value, json};

/// Pieces, covers and held persons' pieces on one part. It bounds the time that an estimate takes.
const MOST_LAYERS: usize = 16;

pub(super) fn answer(question: &Value) -> Result<Value, QuestionError> {
    let (barrage, blows) = barrage(question)?;
    let curve = barrage.curve(blows);
    let mut answer = json!({"mean_harm": barrage.mean_harm(), "down_after": curve.down});
    if let Some(margin) = curve.margin() {
        answer["margin"] = margin.into();
    }
    Ok(answer)
}

/// With the number of blows.
pub(crate) fn barrage(question: &Value) -> Result<(Barrage, usize), QuestionError> {
    let question = Field::root(question);
    question.allow(&["ask", "rules", "blows", "blow", "target", "attack"])?;
    let rules = house_rules(&question.get("rules"))?;
    let blows = question.get("blows").within(1, limits::BLOWS)?;
    let blow = question.get("blow");
    let target = question.get("target");
    let body = Body::humanoid();
    blow.allow(&["dice", "type", "armor_piercing", "unarmed", "strength", "aim"])?;
    target.allow(&["hp", "critical_hp", "parts"])?;
    let pools = hit::pools(&target)?;
    let names = body.parts.iter().map(|part| part.id.as_str()).collect::<Vec<_>>();
    let aim = blow.get("aim").optional(|field| field.one_of(&names.iter().copied().zip(0..).collect::<Vec<_>>()))?;

    let fields = target.get("parts");
    fields.optional(|fields| fields.allow(&names))?;
    let targets = names.iter().map(|name| part(&fields.get(name), pools)).collect::<Result<Vec<_>, _>>()?;
    let mut shields =
        names.iter().zip(&targets).filter(|(_, target)| target.shield > 0 && rules.wear == Wear::ArmorAndShield);
    let first = shields.next().map(|(_, target)| target.shield);
    if let Some((name, _)) = shields.find(|(_, target)| Some(target.shield) != first) {
        return Err(fields
            .get(name)
            .get("shield")
            .error("a shield that wears has one value on every part that it guards"));
    }
    let parts = match aim {
        Some(index) => targets.into_iter().skip(index).take(1).zip([1.0]).collect(),
        None => targets.into_iter().zip(body.survey().map(|survey| survey.chances).unwrap_or_default()).collect(),
    };
    let mut barrage = Barrage {
        rules: rules.into(),
        damages: damages(&blow.get("dice"))?,
        blow: hit::manner(&blow, 0)?,
        parts,
        pools,
    };
    let attack = question.get("attack");
    if let Some(odds) = attack.optional(|field| field.allow(&check::FIELDS).and_then(|()| check::odds(field)))? {
        barrage.allow_for_misses(odds.success);
    }
    Ok((barrage, blows as usize))
}

fn damages(field: &Field<'_>) -> Result<Vec<(u32, f64)>, QuestionError> {
    let dice = field.text()?.parse::<Dice>().map_err(|error| field.error(&error.to_string()))?;
    dice.damages(0).ok_or_else(|| field.error("has too many results to work out"))
}

fn part(field: &Field<'_>, pools: Pools) -> Result<Target, QuestionError> {
    field.optional(|field| field.allow(&["armor", "shield", "cover", "multiplier"]))?;
    let target = hit::layers(field, pools)?;
    if target.armor.len() + target.cover.iter().map(|cover| 1 + cover.armor.len()).sum::<usize>() > MOST_LAYERS {
        return Err(field.error(&format!("has more than {MOST_LAYERS} layers")));
    }
    Ok(target)
}

#[test]
fn the_estimate_agrees_with_the_exact_result_within_twice_its_margin() {
    for line in include_str!("../../tests/rules/cases/odds.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let (barrage, blows) = barrage(&case["question"]).unwrap();
        let estimate = barrage.estimate(blows);
        let exact = barrage.exact(blows).unwrap();
        let margin = estimate.margin().unwrap();
        let gap = |blow| (estimate.down_after(blow) - exact.down_after(blow)).abs();
        assert!(margin <= 0.01 && (1..=blows as u32).all(|blow| gap(blow) <= 2.0 * margin), "{}", case["name"]);
    }
}
