//! `"ask": "fight"`: two sides, played to the end many times.

use super::field::Field;
use super::{QuestionError, check, game, hit, odds};
use crate::arena::{Given, Terms};
use crate::basics::{Id, Name, limits};
use crate::dice::{Dice, Formula};
use crate::fight::{Combatant, Fight, Side};
use crate::forecast::{Assumed, Forecast, NamedAttack, Tactic, Tactics, Targeting};
use crate::game::{Derived, HouseRules};
use crate::sheet::{Character, Weapon};
use crate::world::{Record, World};
use serde_json::{Value, json};
use std::rc::Rc;

type Read<T> = Result<T, QuestionError>;

const USUAL_RUNS: u32 = 10_000;

struct Fighter {
    sheet: Character,
    initiative: u32,
    given: Given,
    aim: Option<Id>,
}

pub(super) fn answer(question: &Value) -> Read<Value> {
    let question = Field::root(question);
    question.allow(&["ask", "game", "rules", "runs", "seed", "targets", "sides"])?;
    let rules = game::rules(&question)?;
    let runs = question.get("runs").optional(|field| field.within(1, limits::RUNS))?.unwrap_or(USUAL_RUNS);
    let seed = question.get("seed").optional(|field| field.within(0, u32::MAX))?.unwrap_or(0);
    let is_weakest = question.get("targets").optional(|field| field.one_of(&[("random", false), ("weakest", true)]))?;
    let field = question.get("sides");
    let sides = field.list_within(2, |side| {
        let fighters = side.list_within(limits::FIGHTERS, |one| fighter(&question, one, &rules))?;
        if fighters.is_empty() { Err(side.error("has nobody")) } else { Ok(fighters) }
    })?;
    if sides.len() < 2 {
        return Err(field.error("must be a list of two sides"));
    }

    let (id, mut fight) = (Id::from("fight"), Fight::new(Name::stock("nameless")));
    let mut records = vec![(World::RULES.into(), Record::Rules(Rc::new(rules.clone())))];
    let (mut tactics, mut all_given) = (Tactics::default(), Vec::new());
    for (side, fighters) in [Side::Party, Side::Foes].into_iter().zip(sides) {
        for Fighter { sheet, initiative, given, aim } in fighters {
            let who = Id::from(all_given.len().to_string().as_str());
            let target = if is_weakest == Some(true) { Targeting::Weakest } else { Targeting::Usual };
            let attack = sheet.weapons.first().map(|weapon| NamedAttack { weapon: weapon.id.clone(), mode: 0, aim });
            tactics.own.insert(who.clone(), Tactic { target, attack, ..Tactic::default() });
            fight
                .combatants
                .push(Combatant { initiative: Some(initiative), ..Combatant::new(who.clone(), None, side) });
            records.push((who.clone(), Record::Character(Rc::new(sheet))));
            all_given.push((who, given));
        }
    }
    records.push((id.clone(), Record::Fight(Rc::new(fight))));
    let forecast = Forecast::of(World::from_iter(records), &id, &tactics, seed, Assumed::default(), &all_given);
    let mut forecast = forecast.map_err(|why| field.error(&why.to_string()))?;
    forecast.play(runs);
    let outlook = forecast.outlook();
    let down = [Side::Party, Side::Foes]
        .map(|side| Vec::from_iter(outlook.fates.iter().filter(|fate| fate.side == side).map(|fate| fate.down)));
    Ok(json!({
        "wins": outlook.wins,
        "down": down,
        "mean_rounds": outlook.mean_rounds,
        "margin": outlook.margin,
        "attacks": outlook.attacks,
    }))
}

fn fighter(question: &Field<'_>, field: &Field<'_>, rules: &HouseRules) -> Read<Fighter> {
    field.allow(&[&["initiative", "blow", "attack", "parts"][..], &hit::TARGET_FIELDS].concat())?;
    let (body, blow) = (&rules.bodies[0], field.get("blow"));
    let targets = odds::parts(field, body, rules)?;
    let mut sheet = odds::sheet(body, &targets, rules);
    let mut guarded = body.parts.iter().zip(&targets).filter(|(_, target)| target.shield > 0);
    if let Some((part, _)) =
        guarded.find(|(_, target)| sheet.shield().is_some_and(|shield| shield.value != target.shield))
    {
        return Err(field
            .get("parts")
            .get(part.id.as_str())
            .get("shield")
            .error("a shield has one value on every part that it guards"));
    }
    // The dice are given with any bonus in them.
    sheet.formulas.extend(rules.derived_value(Derived::DamageBonus).map(|bonus| (bonus.id, Formula::number(0))));
    let roll = field.get("attack").optional(|attack| {
        let kind = check::kind(question, attack, &[], rules)?;
        let terms = Terms::of(&check::check(attack, &kind)?);
        Ok((kind, terms))
    })?;
    let mut fighter =
        Fighter { sheet, initiative: field.get("initiative").number()?, given: Given { roll, strength: 0 }, aim: None };
    if !blow.is_absent() {
        blow.allow(&[&["dice", "aim"][..], &hit::BLOW_FIELDS].concat())?;
        let text = blow.get("dice");
        let dice = text.text()?.parse::<Dice>().map_err(|error| text.error(&error.to_string()))?;
        let manner = hit::manner(&blow, 0, rules)?;
        fighter.aim = blow
            .get("aim")
            .optional(|field| field.among(&body.parts, |part| part.id.as_str()))?
            .map(|part| part.id.clone());
        fighter.given.strength = manner.strength;
        fighter.sheet.weapons.push(Weapon::new(
            "weapon".into(),
            Name::stock("weapon"),
            vec![odds::mode(&manner, &dice)],
        ));
    }
    Ok(fighter)
}
