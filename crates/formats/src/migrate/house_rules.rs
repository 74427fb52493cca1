//! The house rules of formats 1 and 2, as the standard game with the group's options and tables.

use crate::json;
use gambeson_rules::dice::Formula;
use gambeson_rules::games::Script;
use gambeson_rules::{HouseRules, Setting};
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
    game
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

/// The faces keep their order. An event that the group had left out has none.
fn criticals(old: &Value, game: &mut Value) {
    let standard: Vec<Value> = list(&game["events"][0]["rows"]).cloned().collect();
    let with_faces = |row: &Value, faces: &Value| {
        let mut row = row.clone();
        row["faces"] = faces.clone();
        row
    };
    let listed = |pair: &Value| Some(with_faces(standard.iter().find(|row| row["id"] == pair[0])?, &pair[1]));
    let left_out = standard.iter().filter(|row| list(&old["criticals"]).all(|pair| pair[0] != row["id"]));
    let rows = list(&old["criticals"]).filter_map(listed).chain(left_out.map(|row| with_faces(row, &0.into())));
    put(game, "/events/0/rows", &rows.collect());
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
