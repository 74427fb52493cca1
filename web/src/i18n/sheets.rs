//! What a sheet holds, in a few words each: gear, cover, wear and effects.

use super::{Worded, list, part_list, signed};
use crate::platform::intl;
use gambeson_rules::play::{Gear, World};
use gambeson_rules::{
    Arrow, AttackRoll, Body, Character, Cover, Derived, Hides, HouseRules, Influence, Item, Key, Mode, PartWear, Piece,
    Place, Setting, Weapon,
};

/// "2d6+1 cut · 2d6 stab".
pub fn modes(weapon: &Weapon) -> String {
    weapon.modes.iter().map(Worded::worded).collect::<Vec<_>>().join(" · ")
}

/// "Bows 8, 30 yd, 3 AP, Arrows 11". The skill and the range count only where attacks are rolled for.
pub fn handling(mode: &Mode, wielder: Option<&Character>, rules: &HouseRules) -> String {
    let is_rolled = rules.attack.roll != AttackRoll::Off;
    let skill = match wielder {
        Some(wielder) => Some(wielder.attack_rating(mode.skill.as_ref(), rules).worded()),
        None => {
            rules.skills.iter().find(|skill| Some(&skill.id) == mode.skill.as_ref()).map(|skill| skill.name.worded())
        }
    };
    let ammunition = mode.ammunition.iter().map(|listed| match wielder {
        Some(wielder) => {
            let item = listed.id.as_ref().and_then(|id| wielder.item(id));
            format!("{} {}", listed.worded(), item.map_or(0, |item| item.count))
        }
        None => listed.worded(),
    });
    // A bow that lists none shoots what the pack has.
    let unlisted = wielder.filter(|_| mode.ammunition.is_empty()).into_iter().flat_map(|one| one.ammunition_for(mode));
    let ammunition = ammunition.chain(unlisted.map(|item| format!("{} {}", item.name.worded(), item.count)));
    let facts = [
        skill.filter(|_| is_rolled),
        mode.range.filter(|_| is_rolled).map(|range| t!("range-yards", range = range)),
        (mode.cost > 0).then(|| t!("count-of-points", count = mode.cost)),
    ];
    list(facts.into_iter().flatten().chain(ammunition))
}

/// "Gate · Stone wall", where it has cover.
pub fn place(place: &Place) -> String {
    let names = [&place.name].into_iter().chain(place.cover.as_ref().map(|cover| &cover.name));
    names.map(Worded::worded).collect::<Vec<_>>().join(" · ")
}

pub fn item_facts(item: &Item) -> String {
    let weight = item.weight.units();
    let facts = [
        item.ammunition
            .map(|kind| t!(if kind == Arrow::Piercing { "piercing-ammunition" } else { "ammunition" }).lowered()),
        (weight > 0.0).then(|| t!("weight-each", weight = intl::weight(weight))),
        (!item.note.is_empty()).then(|| item.note.clone()),
    ];
    facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// What an item is worth.
pub fn gear_facts(gear: &Gear, rules: &HouseRules) -> String {
    let encumbrance =
        |points: u32| rules.in_play_reads("load").then(|| format!("{} {points}", t!("encumbrance-short")));
    let facts = match gear {
        Gear::Piece(piece) => vec![
            Some(format!("{} {}", piece.material.lowered(), piece.value).trim_start().to_owned()),
            Some(super::traits(&piece.traits)).filter(|traits| !traits.is_empty()),
            rules.bodies.iter().find(|body| gear.fits(body)).map(|body| part_list(body, &piece.parts())),
            encumbrance(piece.encumbrance),
        ],
        Gear::Shield(shield) => vec![
            Some(shield.value.to_string()),
            Some(t!("guards-count", count = shield.reach)),
            encumbrance(shield.encumbrance),
        ],
        Gear::Weapon(weapon) => {
            let handled = weapon.modes.first().map(|mode| handling(mode, None, rules));
            vec![Some(modes(weapon)), handled.filter(|facts| !facts.is_empty())]
        }
    };
    facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// "9/10, 2 scuffs".
pub fn wear(piece: &Piece, patch: &PartWear) -> String {
    let value = format!("{}/{}", piece.value_on(&patch.part).unwrap_or(0), piece.value);
    list([value].into_iter().chain((patch.scuffs > 0).then(|| t!("scuffs", count = patch.scuffs))))
}

/// "Mail shirt (torso 9/10)".
pub fn repair_due(gear: &Gear, body: &Body) -> String {
    format!("{} ({})", gear.name().worded(), worn_state(gear, body))
}

/// "torso 9/10".
pub(super) fn worn_state(gear: &Gear, body: &Body) -> String {
    match gear {
        Gear::Piece(piece) => {
            let worn = piece.patches.iter().filter(|patch| patch.needs_repair());
            let told =
                |patch: &PartWear| Some(format!("{} {}", body.part(&patch.part)?.name.lowered(), wear(piece, patch)));
            list(worn.filter_map(told))
        }
        Gear::Shield(shield) => format!("{}/{}", shield.current(), shield.value),
        Gear::Weapon(_) => t!("unknown"),
    }
}

pub fn cover_name(world: &World, cover: &Cover) -> String {
    let (name, _) = world.cover_now(cover);
    let holds_character = cover.held.as_ref().is_some_and(|held| held.character.is_some());
    if holds_character { t!("holding", person = name) } else { name.worded() }
}

/// "5 · waist down".
pub fn cover_facts(body: &Body, cover: &Cover) -> String {
    if body.parts.len() == 1 {
        return cover.value.to_string();
    }
    let hides = if let Hides::Parts(parts) = &cover.hides { part_list(body, parts) } else { cover.hides.lowered() };
    format!("{} · {hides}", cover.value)
}

/// What a blow comes to under these rules.
pub fn result_rule(rules: &HouseRules) -> String {
    let sentences = [
        if rules.option("wear").is_none_or(|wear| wear.value() == Setting::Choice(Key::new("off"))) {
            "result-through"
        } else {
            "result-through-wear"
        },
        if rules.is_on("bruising") { "result-bruise" } else { "result-no-bruise" },
        if rules.is_on("critical_pool") { "result-two-pools" } else { "result-one-pool" },
    ];
    sentences.map(|id| t!(id)).join(" ")
}

/// A few words for each effect.
pub fn effect_tags(character: &Character, rules: &HouseRules) -> Vec<String> {
    let effects = &character.effects;
    let simple = [
        (effects.stun > 0).then(|| t!("tag-stunned", turns = effects.stun)),
        effects.prone.map(|_| t!("tag-prone")),
        (effects.bleeding > 0).then(|| t!("effect-bleeding", points = effects.blood_loss())),
        (effects.arrows.len() == 1).then(|| t!("effect-arrow")),
        (effects.arrows.len() > 1).then(|| format!("{} ×{}", t!("effect-arrow"), effects.arrows.len())),
        (effects.slowed > 0).then(|| format!("−{}", t!("count-of-points", count = effects.slowed))),
    ];
    let mut tags = state_tags(character, rules);
    tags.extend(simple.into_iter().flatten());
    let due = character.due_checks(rules).into_iter().map(|check| check.purpose.0);
    let mut due: Vec<Key> = due.filter(|id| rules.save(*id).is_none_or(|save| !save.advisory)).collect();
    due.dedup();
    tags.extend(due.into_iter().map(|id| t!("roll-due", roll = id.lowered())));
    for (part, injury) in &effects.injuries {
        tags.extend(character.body.part(part).map(|part| format!("{} ({})", injury.worded(), part.name.lowered())));
    }
    for (weapon, cell) in &effects.disarmed {
        let id = if cell.is_some() { "tag-dropped" } else { "tag-unusable" };
        tags.extend(character.weapon(weapon).map(|weapon| t!(id, weapon = weapon.name)));
    }
    for attribute in &rules.attributes {
        tags.extend(effects.weakened.get(&attribute.id).map(|lost| format!("{} −{lost}", attribute.name.worded())));
    }
    let is_told = |id| rules.state(id).is_none_or(|state| !state.quiet);
    for condition in effects.conditions.iter().filter(|it| it.state().is_none_or(is_told)) {
        tags.push(match condition.turns.or(Some(condition.amount).filter(|amount| *amount > 0)) {
            Some(turns) => format!("{} {turns}", condition.name.worded()),
            None => condition.name.worded(),
        });
    }
    tags
}

/// The states that follow from the sheet.
pub fn state_tags(character: &Character, rules: &HouseRules) -> Vec<String> {
    let told = character.standing_states(rules).into_iter().filter(|(state, _)| !state.quiet);
    told.map(|(state, part)| {
        part.iter().fold(state.id.worded(), |name, part| format!("{name} ({})", part.name.lowered()))
    })
    .collect()
}

/// What states and armor do to them: "Reflexes −2, wounds".
pub fn influences(character: &Character, rules: &HouseRules) -> Vec<String> {
    let line = |influence: Influence| {
        let [from, to] = influence.said.change?;
        let value = |name| influence.said.values.get(name).copied().unwrap_or(0);
        let (name, load, relief) = (super::attribute(rules, &influence.on), value("load"), value("relief"));
        let on = match influence.on.as_str() {
            "checks" => t!("condition-checks"),
            "attack" => t!("attack"),
            "initiative" => t!("initiative"),
            "defence" | "movement" => super::word(&influence.on),
            _ => name.clone(),
        };
        Some(match influence.said.say.as_str() {
            "encumbered" => t!("dexterity-sum", name = name, base = from, load = load, result = to),
            "encumbered_with_skill" => {
                t!("dexterity-with-skill", name = name, base = from, load = load, relief = relief, result = to)
            }
            _ => format!("{on} {}: {}", signed(to.saturating_sub(from)), influence.said.lowered()),
        })
    };
    character.influences(rules).into_iter().filter_map(line).collect()
}

/// "12", "+1" or "1d4".
pub fn derived_value(character: &Character, id: Derived, rules: &HouseRules) -> String {
    match (character.derived_dice(id, rules), character.derived(id, rules)) {
        (Some(dice), _) => dice.worded(),
        (_, value) if *rules.range_of(id).start() < 0 => signed(value),
        (_, value) => value.to_string(),
    }
}
