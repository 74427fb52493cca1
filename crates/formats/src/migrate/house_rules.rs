//! The house rules of formats 1 and 2, as the standard game with the group's options and tables.

use crate::json;
use gambeson_rules::dice::Formula;
use gambeson_rules::games::{Game, Script};
use gambeson_rules::{HouseRules, Setting, limits};
use serde_json::{Map, Value, json};

const SAME_OPTIONS: [&str; 10] = [
    "armor_rounding",
    "damage_rounding",
    "halvings_stack",
    "piercing_halves",
    "worn_layers",
    "cap_layer_bonus",
    "bruising",
    "wear",
    "critical_pool",
    "stun_turns",
];

/// The standard game as it was, when lying prone had no penalty.
pub(crate) fn released_standard() -> HouseRules {
    let standard = HouseRules::default();
    standard.edited(|game| game.set_option("prone_penalty", Setting::Switch(false))).unwrap_or(standard)
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

/// What is `null` was left out of the old rules, and stays as the standard game has it.
fn put(game: &mut Value, pointer: &str, value: &Value) {
    if let Some(place) = game.pointer_mut(pointer).filter(|_| !value.is_null()) {
        *place = value.clone();
    }
}

/// The same, in the entry of the list `section` that has this id.
fn put_in(game: &mut Value, section: &str, id: &str, field: &str, value: &Value) {
    let entries = game.pointer_mut(section).and_then(Value::as_array_mut).into_iter().flatten();
    entries.filter(|entry| entry["id"] == id && !value.is_null()).for_each(|entry| entry[field] = value.clone());
}

pub(super) fn as_game(old: Map<String, Value>) -> Value {
    let old = Value::from(old);
    let mut game = json::as_tree(&released_standard());
    for section in ["attributes", "covers", "held_person", "bodies", "skills"] {
        put(&mut game, &format!("/{section}"), &old[section]);
    }
    put(&mut game, "/turns/initiative", &old["initiative"]);
    put(&mut game, "/turns/initiative_when", &old["initiative_when"]);
    put(&mut game, "/turns/ties", &if old["ties"] == "dexterity" { "tie_break".into() } else { old["ties"].clone() });
    put(&mut game, "/attack/roll", &old["attack_roll"]);
    options(&old, &mut game);
    tables(&old, &mut game);
    materials(&old, &mut game);
    criticals(&old, &mut game);
    for style in ["over", "under"] {
        for field in ["dice", "critical", "fumble"] {
            put_in(&mut game, "/checks", style, field, &old["checks"][style][field]);
        }
    }
    put_in(&mut game, "/checks", "over", "difficulty", &old["checks"]["difficulty"]);
    formulas(&old, &mut game);
    attributes(&mut game);
    // So that a new version of the standard game leaves the group's own sections alone.
    if let Ok(typed) = json::read_tree::<Game>(&game) {
        game["changed"] = typed.sections_unlike(&HouseRules::default()).into();
    }
    game
}

/// The rules read these three of every sheet, whether the group listed them or not.
fn attributes(game: &mut Value) {
    let Some(own) = game["attributes"].as_array_mut() else { return };
    for id in ["dexterity", "health", "intelligence"] {
        if own.iter().all(|attribute| attribute["id"] != id) {
            own.push(json!({"id": id, "name": {"stock": id}}));
        }
    }
}

fn options(old: &Value, game: &mut Value) {
    let (levels, checks) = (&old["wound_levels"], &old["checks"]);
    let same = SAME_OPTIONS.iter().map(|id| (*id, &old[id]));
    let of_levels = ["head_multiplier", "heavy", "worse"].map(|id| (id, &levels[id]));
    let of_checks = ["passive", "range_penalty"].map(|id| (id, &checks[id]));
    let renamed = [("wound_levels", &levels["on"]), ("check_style", &checks["style"])];
    for (id, value) in same.chain(of_levels).chain(of_checks).chain(renamed) {
        if !list(&game["options"]).any(|option| option["id"] == id && option["usual"] == *value) {
            put_in(game, "/options", id, "chosen", value);
        }
    }
}

fn tables(old: &Value, game: &mut Value) {
    for (id, was) in [("layering", "layering"), ("armor_by_check", "skill_checks"), ("armor_by_level", "skill_levels")]
    {
        // Rows stood in any order, and of two that began alike the later one counted.
        let rows: std::collections::BTreeMap<_, _> = list(&old[was]).map(|row| (row[0].as_u64(), row)).collect();
        put_in(game, "/tables", id, "rows", &rows.into_values().cloned().collect());
    }
    let same = ["dexterity_less", "dexterity_divisor", "intelligence_divisor"].map(|id| (id, id));
    for (id, was) in same.into_iter().chain([("lost_up_to", "up_to"), ("faint_penalty", "faint")]) {
        let levels = list(&old["wound_levels"]["levels"]).map(|level| level[was].as_i64().unwrap_or(-1));
        put_in(game, "/tables", id, "rows", &levels.zip(1..).map(|(value, level)| json!([level, value])).collect());
    }
}

fn materials(old: &Value, game: &mut Value) {
    let types: Vec<Value> = list(&game["damage_types"]).cloned().collect();
    for material in ["soft", "flexible", "rigid"] {
        let halves = |kind: &&Value| list(&old["halving"]).any(|pair| *pair == json!([material, kind]));
        let weak: Vec<&Value> = types.iter().filter(halves).collect();
        let traits = if weak.is_empty() { json!({}) } else { json!({"weak": weak}) };
        put_in(game, "/materials", material, "traits", &traits);
    }
}

/// The faces keep their order. An event that the group had left out has none, and one listed twice has those of both.
fn criticals(old: &Value, game: &mut Value) {
    let pairs = || list(&old["criticals"]);
    let Some(rows) = game.pointer_mut("/events/0/rows").and_then(Value::as_array_mut) else { return };
    rows.sort_by_key(|row| pairs().take_while(|pair| pair[0] != row["id"]).count());
    for row in rows {
        let faces = pairs().filter(|pair| pair[0] == row["id"]).filter_map(|pair| pair[1].as_u64());
        row["faces"] = faces.fold(0, u64::saturating_add).min(limits::LIST as u64).into();
    }
}

/// A formula that was left out gave 0.
fn formulas(old: &Value, game: &mut Value) {
    let standard = HouseRules::default();
    for value in &standard.derived {
        let id = value.id.0.as_str();
        let own: Option<Formula> = json::read_tree(&old["formulas"][id]).ok();
        if own.as_ref() != standard.formula(value.id) {
            let script = own.map_or_else(|| Script::new("0"), |own| Script::of(&own));
            put_in(game, "/derived", id, "formula", &json::as_tree(&script));
        }
    }
}
