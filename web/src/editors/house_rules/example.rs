//! Live examples, worked out by the rules in force.

use crate::i18n;
use crate::i18n::Worded;
use gambeson_rules::hit::{Armor, Barrier, Blow, DamageType, Piercing, Pools, Target, resolve};
use gambeson_rules::odds::Matchup;
use gambeson_rules::play::{Action, Event, FightAction, Initiative, Record, ToHit, World};
use gambeson_rules::{
    AttackRoll, Attribute, Cell, Character, Combatant, Fight, HouseRules, Id, Manner, Material, Mode, Name, catalogue,
};
use std::rc::Rc;
use yew::prelude::*;

pub fn line(example: String) -> Html {
    html! { if !example.is_empty() { <p class="example" aria-live="polite">{t!("labelled", label = t!("example"), what = example)}</p> } }
}

/// A blow, and the worn armor and the shield that it meets.
pub struct Example(pub u32, pub DamageType, pub Option<Piercing>, pub &'static [(u32, Material)], pub u32);

impl Example {
    pub fn told(&self, rules: &HouseRules) -> String {
        self.behind(rules, None)
    }

    pub fn behind(&self, rules: &HouseRules, cover: Option<(String, u32)>) -> String {
        let Self(damage, damage_type, piercing, armor, shield) = *self;
        let mut blow = Blow::new(damage, damage_type);
        let mut target = Target::new(Pools::new(16, None));
        blow.piercing = piercing;
        target.shield = shield;
        target.armor = armor.iter().map(|&(value, material)| Armor::new(value, material)).collect();
        target.cover.extend(cover.as_ref().map(|(_, value)| Barrier::new(*value, Vec::new())));
        let outcome = resolve(rules, &blow, &target);

        let mut dealt = format!("{damage} {}", damage_type.lowered());
        if let Some(piercing) = piercing {
            dealt += &format!(
                " ({})",
                t!(if piercing == Piercing::Arrow { "arrow-piercing" } else { "piercing-weapon" }).lowered()
            );
        }
        let mut layers: Vec<(String, u32, u32)> = Vec::new();
        for (&(value, material), &after) in armor.iter().zip(&outcome.armor) {
            layers.push((material.lowered(), value, after));
        }
        layers.extend((shield > 0).then(|| (t!("name-shield").lowered(), shield, outcome.shield)));
        layers.extend(cover.map(|(name, value)| (name, value, value)));
        let mut met = Vec::new();
        let mut result = vec![i18n::harm(outcome.harm).lowered()];
        for (name, before, after) in layers {
            met.push(format!("{name} {before}"));
            result.extend((after < before).then(|| format!("{name} {before} → {after}")));
        }
        t!(
            "example-blow",
            blow = dealt,
            layers = met.join(" + "),
            protection = outcome.protection,
            result = result.join(", ")
        )
    }
}

fn someone(rules: &HouseRules) -> Character {
    Character::average(Name::stock("nameless"), rules.usual_body(), rules)
}

pub fn average(rules: &HouseRules) -> String {
    let one = someone(rules);
    let shown = rules
        .derived
        .iter()
        .map(|value| value.id)
        .filter(|id| rules.pool_of(*id).is_none_or(|pool| one.has_pool(pool, rules)));
    let values = shown.map(|derived| format!("{} {}", derived.lowered(), one.derived(derived, rules)));
    t!("example-average", values = i18n::list(values))
}

/// The sample fight under these rules, after each of `orders`, with the events of the last.
fn sample_fight(rules: &HouseRules, orders: impl Fn(&Fight) -> Vec<FightAction>) -> Option<(World, Vec<Event>)> {
    let id = Id::from("example");
    let mut world = World::from_iter([(World::RULES.into(), Record::Rules(Rc::new(rules.clone())))]);
    world = world.after(&world.apply(&catalogue::sample_fight(&id, rules)).ok()?);
    let mut events = Vec::new();
    for order in orders(world.fight(&id).ok()?) {
        let change = world.apply(&Action::Fight(id.clone(), order)).ok()?;
        world = world.after(&change);
        events = change.events;
    }
    Some((world, events))
}

pub fn round_end(rules: &HouseRules) -> String {
    let played = sample_fight(rules, |fight| vec![FightAction::Next; fight.combatants.len()]);
    t!("example-round", what = played.map(|(_, events)| i18n::story(&events)).unwrap_or_default())
}

pub fn ties(rules: &HouseRules) -> String {
    let tie = |one: &Combatant| (one.id.clone(), Initiative::Total(10));
    let played = sample_fight(rules, |fight| vec![FightAction::Initiative(fight.combatants.iter().map(tie).collect())]);
    let (world, _) = played.unwrap_or_default();
    let order = world.fights().flat_map(|(_, fight)| &fight.combatants);
    t!("example-ties", who = i18n::list(order.filter_map(|one| Some(world.name(&one.id).ok()?.worded()))))
}

pub fn wounded(rules: &HouseRules) -> String {
    let mut one = someone(rules);
    one.damage.wounds = 9;
    let level = i18n::state_tags(&one, rules).pop().unwrap_or_else(|| t!("none"));
    let dexterity = one.attribute_in_play(&Attribute::DEXTERITY.into(), rules);
    t!("example-wounded", full = one.full_pools(rules).hit_points, level = level.lowered(), dexterity = dexterity)
}

pub fn attack_roll(rules: &HouseRules) -> String {
    if rules.attack.roll == AttackRoll::Off {
        return t!("example-no-attack-roll");
    }
    t!("example-attack-roll", chance = chance_against(someone(rules), rules))
}

/// That someone average hits `target`.
fn chance_against(target: Character, rules: &HouseRules) -> String {
    let world = World::from_iter([(World::RULES.into(), Record::Rules(Rc::new(rules.clone())))]);
    let manner = Manner::new(rules.damage_types[0], Default::default(), false);
    let mode = Mode::new(rules.check().dice.clone(), manner);
    let mut matchup = Matchup::new(&world, Some(Rc::new(someone(rules))), mode, Rc::new(target));
    matchup.to_hit = Some(ToHit::default());
    i18n::chance(matchup.hits())
}

pub fn prone(rules: &HouseRules) -> String {
    if rules.attack.roll == AttackRoll::Off {
        return t!("example-needs-attack-roll");
    }
    let mut lying = someone(rules);
    lying.effects.prone = Some(Cell::Own);
    t!("example-prone", chance = chance_against(lying, rules))
}
