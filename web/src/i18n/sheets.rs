//! What a sheet holds, in a few words each: gear, cover, wear and effects.

use super::{Worded, list, part_list, wound_level};
use gambeson_rules::play::{Gear, World};
use gambeson_rules::{Body, Character, Cover, Hides, HouseRules, Patch, Piece, Weapon, Wear};

/// "2d6+1 cut · 2d6 stab".
pub fn modes(weapon: &Weapon) -> String {
    weapon.modes.iter().map(Worded::worded).collect::<Vec<_>>().join(" · ")
}

/// What an item is worth.
pub fn gear_facts(gear: &Gear, rules: &HouseRules) -> String {
    let encumbrance = |points: u32| format!("{} {points}", t!("encumbrance-short"));
    let facts = match gear {
        Gear::Piece(piece) => vec![
            Some(format!("{} {}", piece.material.lowered(), piece.value)),
            rules.bodies.iter().find(|body| gear.fits(body)).map(|body| part_list(body, &piece.parts())),
            Some(encumbrance(piece.encumbrance)),
        ],
        Gear::Shield(shield) => vec![
            Some(shield.value.to_string()),
            Some(t!("guards-count", count = shield.reach)),
            Some(encumbrance(shield.encumbrance)),
        ],
        Gear::Weapon(weapon) => vec![Some(modes(weapon))],
        _ => vec![Some(t!("unknown"))],
    };
    facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// "9/10, 2 scuffs".
pub fn wear(piece: &Piece, patch: &Patch) -> String {
    let value = format!("{}/{}", piece.value_on(&patch.part).unwrap_or(0), piece.value);
    list([value].into_iter().chain((patch.scuffs > 0).then(|| t!("scuffs", count = patch.scuffs))))
}

/// "Mail shirt (torso 9/10)".
pub fn repair_due(gear: &Gear, body: &Body) -> String {
    let state = match gear {
        Gear::Piece(piece) => {
            let worn = piece.patches.iter().filter(|patch| patch.needs_repair());
            let told =
                |patch: &Patch| Some(format!("{} {}", body.part(&patch.part)?.name.lowered(), wear(piece, patch)));
            list(worn.filter_map(told))
        }
        Gear::Shield(shield) => format!("{}/{}", shield.current(), shield.value),
        Gear::Weapon(_) | _ => t!("unknown"),
    };
    format!("{} ({state})", gear.name().worded())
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
        if rules.wear == Wear::Off { "result-through" } else { "result-through-wear" },
        if rules.bruising { "result-bruise" } else { "result-no-bruise" },
        if rules.critical_pool { "result-two-pools" } else { "result-one-pool" },
    ];
    sentences.map(|id| t!(id)).join(" ")
}

/// A few words for each effect.
pub fn effect_tags(character: &Character, rules: &HouseRules) -> Vec<String> {
    let effects = &character.effects;
    let simple = [
        (effects.stun > 0).then(|| t!("tag-stunned", turns = effects.stun)),
        character.wound_level(rules).map(wound_level),
        effects.prone.map(|_| t!("tag-prone")),
        (effects.bleeding > 0).then(|| t!("effect-bleeding", points = effects.blood_loss())),
        (effects.arrows.len() == 1).then(|| t!("effect-arrow")),
        (effects.arrows.len() > 1).then(|| format!("{} ×{}", t!("effect-arrow"), effects.arrows.len())),
        (effects.slowed > 0).then(|| format!("−{} {}", effects.slowed, t!("action-points-short"))),
    ];
    let mut tags: Vec<String> = simple.into_iter().flatten().collect();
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
    for condition in &effects.conditions {
        tags.push(match condition.turns {
            Some(turns) => format!("{} {turns}", condition.text),
            None => condition.text.clone(),
        });
    }
    tags
}
