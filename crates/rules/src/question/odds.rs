//! `"ask": "odds"`: repeated blows on a whole body.

use super::{Field, QuestionError, check, game, hit};
use crate::attack::{Exchange, Swing, ToHit};
use crate::basics::{Name, limits};
use crate::dice::{Dice, Formula};
use crate::game::{Body, Derived, HouseRules, Pool, What};
use crate::hit::{Armor, Arrow, Blow, Delivery, Layer, Manner, Piercing, Target};
use crate::odds::{Barrage, Curve, Landing, Matchup, Volley};
use crate::sheet::{Character, Cover, HeldPerson, Hides, Mode, Piece, Shield};
use crate::world::{Record, World};
use serde_json::{Value, json};
use std::rc::Rc;

type Read<T> = Result<T, QuestionError>;

/// Pieces, covers and held persons' pieces on one part. It bounds the time that an estimate takes.
const MOST_LAYERS: usize = 16;

/// A question of odds, once it is read.
struct Asked {
    barrage: Barrage,
    blows: usize,
    /// The same on a sheet, for a game whose saves decide who falls.
    on_a_sheet: Option<Matchup>,
}

pub(super) fn answer(question: &Value) -> Read<Value> {
    let Asked { barrage, blows, on_a_sheet } = read(question)?;
    let estimate = || on_a_sheet.map_or_else(|| barrage.estimate(blows), |matchup| matchup.curve(blows));
    let curve: Curve = barrage.exact(blows).unwrap_or_else(estimate);
    let down_after: Vec<f64> = (1..=blows as u32).map(|blow| curve.down_after(blow)).collect();
    let mut answer = json!({"mean_harm": barrage.mean_harm(), "down_after": down_after});
    if let Some(margin) = curve.margin() {
        answer["margin"] = margin.into();
    }
    Ok(answer)
}

fn read(question: &Value) -> Read<Asked> {
    let question = Field::root(question);
    question.allow(&["ask", "game", "rules", "blows", "blow", "target", "attack"])?;
    let rules = game::rules(&question)?;
    let blows = question.get("blows").within(1, limits::BLOWS)? as usize;
    let (field, target, body) = (question.get("blow"), question.get("target"), &rules.bodies[0]);
    field.allow(&[&["dice", "aim"][..], &hit::BLOW_FIELDS].concat())?;
    target.allow(&[&["parts"][..], &hit::TARGET_FIELDS].concat())?;
    let aim =
        field.get("aim").optional(|field| field.among(&body.parts, |part| part.id.as_str()))?.map(|part| &part.id);
    let targets = parts(&target, body, &rules)?;
    let text = field.get("dice");
    let dice = text.text()?.parse::<Dice>().map_err(|error| text.error(&error.to_string()))?;
    let blow = hit::manner(&field, 0, &rules)?;
    let mode = mode(&blow, &dice);
    let landings = question
        .get("attack")
        .optional(|attack| landings(&question, attack, &mode, &rules))?
        .unwrap_or_else(|| Landing::plain(1.0));
    let on_a_sheet = rules.saves.iter().any(|save| !save.advisory).then(|| {
        let world = World::from_iter([(World::RULES.into(), Record::Rules(Rc::new(rules.clone())))]);
        let mut matchup = Matchup::new(&world, None, mode, Rc::new(sheet(body, &targets, &rules)));
        (matchup.aim, matchup.landings) = (aim.cloned(), Some(landings.clone()));
        matchup
    });
    let volley = Volley { rules: &rules, blow, dice: &dice, bonus: 0, body, aim, landings };
    let barrage = volley.on(targets).ok_or_else(|| text.error("has too many results to work out"))?;
    refuse_unlike_shields(&barrage, body, &target.get("parts"))?;
    Ok(Asked { barrage, blows, on_a_sheet })
}

pub(super) fn mode(blow: &Blow, dice: &Dice) -> Mode {
    let delivery = if blow.piercing == Some(Piercing::Arrow) { Delivery::Shot(Arrow::Piercing) } else { blow.delivery };
    Mode {
        traits: blow.traits.clone(),
        ..Mode::new(dice.clone(), Manner::new(blow.damage_type, delivery, blow.piercing == Some(Piercing::Weapon)))
    }
}

fn landings(question: &Field<'_>, attack: &Field<'_>, mode: &Mode, rules: &HouseRules) -> Read<Vec<(Landing, f64)>> {
    let kind = check::kind(question, attack, &[], rules)?;
    let check = check::check(attack, &kind)?;
    let someone = Character::average(Name::stock("nameless"), rules.usual_body(), rules);
    let exchange = Exchange::new(Swing::of_mode(Some(&someone), mode, rules), None, false, 0, &ToHit::default());
    exchange.and_then(|exchange| Landing::of(&exchange, Some(check))).ok_or_else(|| check::too_many_results(attack))
}

pub(super) fn parts(target: &Field<'_>, body: &Body, rules: &HouseRules) -> Read<Vec<Target>> {
    let fields = target.get("parts");
    fields.optional(|fields| fields.allow(&body.parts.iter().map(|part| part.id.as_str()).collect::<Vec<_>>()))?;
    let by_part = if rules.pools.iter().any(|kind| kind.by_part) { &["hp", "max_hp", "pools"][..] } else { &[] };
    let mut targets = Vec::new();
    for part in &body.parts {
        let field = fields.get(part.id.as_str());
        field.optional(|field| field.allow(&[&hit::PART_FIELDS[..], by_part].concat()))?;
        let struck = hit::struck(target, &field, Some(part), rules)?;
        if struck.armor.len() + struck.cover.iter().map(|cover| 1 + cover.armor.len()).sum::<usize>() > MOST_LAYERS {
            return Err(field.error(&format!("has more than {MOST_LAYERS} layers")));
        }
        targets.push(struck);
    }
    Ok(targets)
}

fn refuse_unlike_shields(barrage: &Barrage, body: &Body, fields: &Field<'_>) -> Read<()> {
    let mut guarded = body.parts.iter().zip(&barrage.parts).filter(|(_, part)| part.target.shield > 0);
    let Some((_, first)) = guarded.next() else { return Ok(()) };
    let wears = first.shots.iter().take(1).any(|shot| {
        let mut encounter = shot.encounter.clone();
        encounter.strike(limits::VALUE);
        encounter.worn_layers().any(|layer| layer == Layer::Shield)
    });
    match guarded.find(|(_, other)| wears && other.target.shield != first.target.shield) {
        Some((part, _)) => Err(fields
            .get(part.id.as_str())
            .get("shield")
            .error("a shield that wears has one value on every part that it guards")),
        None => Ok(()),
    }
}

/// Someone who is as `targets` tell, part by part.
pub(super) fn sheet(body: &Body, targets: &[Target], rules: &HouseRules) -> Character {
    let mut sheet = Character::average(Name::stock("nameless"), body.clone(), rules);
    let name = || Name::stock("armor");
    for (place, (part, target)) in body.parts.iter().zip(targets).enumerate() {
        let here = std::slice::from_ref(&part.id);
        let pieces = |armor: &[Armor]| -> Vec<Piece> {
            let piece = |(layer, armor): (usize, &Armor)| Piece {
                id: format!("{place}-{layer}").as_str().into(),
                ..Piece::all_over(armor.clone(), here)
            };
            armor.iter().enumerate().map(piece).collect()
        };
        sheet.pieces.extend(pieces(&target.armor));
        for cover in &target.cover {
            let held = Some(HeldPerson { character: None, pieces: pieces(&cover.armor) });
            sheet.covers.push(Cover { held, ..Cover::new(name(), cover.value, Hides::Parts(here.to_vec())) });
        }
        if target.shield > 0 {
            sheet.shields.resize(1, Shield::new("shield".into(), name(), target.shield, limits::LIST as u32));
            sheet.shields[0].guarded.push(part.id.clone());
        }
        sheet.body.parts[place].multiplier = target.multiplier;
        sheet.body.parts[place].points = rules.pools[0].by_part.then_some(target.full.hit_points as u32);
        sheet.traits = target.traits.clone();
        sheet.attributes.extend(target.known.iter().filter_map(|(what, value)| {
            if let What::Attribute(id) = what { Some((id.clone(), *value as u32)) } else { None }
        }));
        for kind in &rules.pools {
            let most =
                rules.derived.iter().map(|value| value.id).find(|id| !kind.by_part && rules.pool_of(*id) == Some(kind));
            sheet.formulas.extend(most.map(|id: Derived| (id, Formula::number(target.full.get(kind.id)))));
            sheet.damage.set(
                kind.id,
                kind.by_part.then_some(&part.id),
                target.full.get(kind.id).abs_diff(target.pools.get(kind.id)),
            );
            sheet.has_critical_pool &=
                kind.id == Pool::HitPoints || !kind.optional || target.pools.of(kind.id).is_some();
        }
    }
    sheet
}

#[test]
fn the_estimate_agrees_with_the_exact_result_within_twice_its_margin() {
    for line in include_str!("../../tests/rules/cases/odds.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let Asked { barrage, blows, .. } = read(&case["question"]).unwrap();
        let estimate = barrage.estimate(blows);
        let exact = barrage.exact(blows).unwrap();
        let margin = estimate.margin().unwrap();
        let gap = |blow| (estimate.down_after(blow) - exact.down_after(blow)).abs();
        assert!(margin <= 0.01 && (1..=blows as u32).all(|blow| gap(blow) <= 2.0 * margin), "{}", case["name"]);
    }
}
