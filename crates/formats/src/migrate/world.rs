//! What a world of format 1 or 2 meant, where its records alone no longer say it.

use super::hits::WOUND_LEVELS;
use super::house_rules::released_standard;
use crate::rules_code;
use gambeson_rules::play::{Record, World};
use gambeson_rules::{Body, Character, Fight, HouseRules, Stage};
use gambeson_rules::{DueRoll, Key, Name};
use std::rc::Rc;

/// A whole save. One that had no rules of its own was played by the standard game of its day.
pub(crate) fn migrate_campaign(old: &World) -> World {
    let mut world = migrate_world(old);
    if world.record(&World::RULES.into()).is_none() {
        world.set(&World::RULES.into(), Some(Record::Rules(Rc::new(released_standard()))));
    }
    world
}

/// Today's code for the rules of a file that has `code`, where those rules are known.
pub(crate) fn migrate_rules_code(code: String, world: &World) -> String {
    match world.record(&World::RULES.into()) {
        Some(Record::Rules(rules)) => rules_code(rules),
        _ if code == rules_code(&HouseRules::default()) => rules_code(&released_standard()),
        _ => code,
    }
}

pub(crate) fn migrate_world(old: &World) -> World {
    let mut world = old.clone();
    name_renamed_stock_bodies(&mut world);
    call_for_wound_checks(&mut world);
    for (id, fight) in old.fights() {
        if fight.stage != Stage::Over {
            take_off_place_covers(&mut world, fight);
        } else if fight.summary.is_none() {
            // Format 1 did not note what a fight had done, and showed all the harm of those in it.
            let summary = Some(old.summary(fight));
            world.set(id, Some(Record::Fight(Rc::new(Fight { summary, ..Fight::clone(fight) }))));
        }
    }
    world
}

/// Format 2 copied a place's cover to the sheet of everyone in it. Any other cover was set by hand, and stays.
fn take_off_place_covers(world: &mut World, fight: &Fight) {
    for id in fight.combatants.iter().map(|one| &one.id) {
        let (Some(cover), Ok(sheet)) = (fight.place_cover(id, None), world.character(id)) else { continue };
        let copied = cover.clone().fitted(&sheet.body);
        if sheet.covers.contains(&copied) {
            let mut sheet = Character::clone(sheet);
            sheet.covers.retain(|own| *own != copied);
            world.set(id, Some(Record::Character(Rc::new(sheet))));
        }
    }
}

/// In format 1 a new name gave a body a new id, so a stock body that was renamed is known only by its parts.
fn name_renamed_stock_bodies(world: &mut World) {
    for stock in &HouseRules::default().bodies {
        let bodies = &world.rules().bodies;
        if bodies.iter().any(|body| body.id() == stock.id() || body.name == stock.name) {
            continue;
        }
        let has_no_id = |body: &&Body| body.id() == Body::new(body.name.clone(), body.dice.clone(), Vec::new()).id();
        let Some(renamed) =
            bodies.iter().filter(has_no_id).find(|body| body.part_ids() == stock.part_ids()).map(|body| body.id())
        else {
            continue;
        };
        for (id, record) in world.clone().records() {
            if let Record::Rules(rules) = record {
                let named = rules.edited(|game| {
                    let bodies = game.bodies.iter_mut().filter(|body| body.id() == renamed);
                    bodies.for_each(|body| *body = body.clone().with_id(stock.id()));
                });
                named.into_iter().for_each(|rules| world.set(id, Some(Record::Rules(Rc::new(rules)))));
            } else if let Some(sheet) = record.sheet().filter(|sheet| sheet.body.id() == renamed) {
                let body = sheet.body.clone().with_id(stock.id());
                world.set(id, Some(record.with_sheet(Character { body, ..Character::clone(sheet) })));
            }
        }
    }
}

/// These followed from the wounds alone, and were not kept on the sheet.
fn call_for_wound_checks(world: &mut World) {
    let old = world.clone();
    let rules = old.rules();
    let penalties = rules.tables.iter().find(|table| table.id.as_str() == "faint_penalty");
    let due = |id, amount| DueRoll { id: Key::new(id), amount, part: None, failed: false };
    for (id, sheet) in old.characters() {
        let states = sheet.standing_states(rules);
        let level = WOUND_LEVELS.iter().position(|level| states.iter().any(|(state, _)| state.id.as_str() == *level));
        let has_fainted = sheet.effects.conditions.iter().any(|condition| condition.name == Name::stock("fainted"));
        let penalty = level.and_then(|level| Some(penalties?.rows.get(level)?.1));
        let faint = penalty.filter(|penalty| *penalty >= 0 && !has_fainted).map(|penalty| due("faint", penalty));
        let is_ruined = sheet.effects.injuries.iter().any(|(_, injury)| injury.as_str() == "ruined");
        let checks: Vec<DueRoll> = faint.into_iter().chain(is_ruined.then(|| due("survival", 0))).collect();
        if !checks.is_empty() {
            let mut sheet = Character::clone(sheet);
            sheet.effects.due = checks;
            world.set(id, Some(Record::Character(Rc::new(sheet))));
        }
    }
}
