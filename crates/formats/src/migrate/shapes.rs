//! Rewriting the JSON of formats 1 and 2 in the shapes of format 3.
//!
//! A value is known by its own keys, wherever it stands, so the one walk reaches the sheets inside journal entries,
//! imports, versions, summaries and a live table's row. What fits no shape is left for serde to refuse.

use super::{hits, house_rules};
use crate::json;
use gambeson_rules::{Character, limits};
use serde_json::{Map, Value, json};

type Object = Map<String, Value>;

/// Format 2 kept "Fainted" as a condition in the language of whoever noted it.
const FAINTED: [&str; 3] = ["Fainted", "Ájult", "Без сознания"];

const SHEET_EVENTS: [&str; 35] = [
    "added",
    "removed",
    "edited",
    "notes_changed",
    "damage_set",
    "action_points_set",
    "gear_added",
    "gear_changed",
    "gear_removed",
    "cover_changed",
    "healed",
    "rested",
    "repaired",
    "missed",
    "checked",
    "arrow_pain",
    "bled",
    "hurt",
    "arrow_pulled",
    "afflicted",
    "relieved",
    "recovered",
    "condition_ended",
    "template_made",
    "round_ended",
    "shaken",
    "body_changed",
    "kept",
    "secret_changed",
    "check_made",
    "check_asked",
    "level_set",
    "counted",
    "portrait_changed",
    "party_changed",
];
const COMBATANT_EVENTS: [&str; 18] = [
    "left",
    "changed_side",
    "initiative",
    "reordered",
    "noticed",
    "turn_started",
    "passed_over",
    "initiative_cleared",
    "delayed",
    "marked",
    "withdrew",
    "absent",
    "guest_stunned",
    "guest_down",
    "turn_lost",
    "turn_missed",
    "hidden",
    "moved",
];
const FIGHT_EVENTS: [&str; 8] = [
    "fight_prepared",
    "fight_renamed",
    "fight_ended",
    "fight_reopened",
    "ambush",
    "round_started",
    "round_over",
    "place_changed",
];

pub(super) fn rewrite(value: &mut Value) {
    match value {
        Value::Array(items) => {
            hits::tallied_injury(items);
            items.iter_mut().for_each(rewrite);
        }
        Value::Object(rules) if rules.contains_key("layering") => *value = house_rules::as_game(std::mem::take(rules)),
        Value::Object(object) => {
            // Events go first, since they take the name out of a check's report.
            if let Some(Value::Array(events)) = object.get_mut("events") {
                events.iter_mut().for_each(event);
            }
            object.values_mut().for_each(rewrite);
            hits::rewrite_struct(object);
            rewrite_struct(object);
            if let Some(new) = rewritten_variant(object) {
                *value = new;
            }
        }
        _ => {}
    }
}

fn rename(object: &mut Object, old: &str, new: &str) {
    if let Some(value) = object.remove(old) {
        object.insert(new.to_owned(), value);
    }
}

fn rewrite_struct(object: &mut Object) {
    let has = |key: &str, is_kind: fn(&Value) -> bool| object.get(key).is_some_and(is_kind);
    let has_no_difficulty = has("difficulty", Value::is_null);
    if has("manner", Value::is_object) && has("ammunition", Value::is_array) {
        object["ammunition"].as_array_mut().into_iter().flatten().for_each(mention);
    } else if has("weight", Value::is_u64) && has("note", Value::is_string) {
        // From hundredths to millionths.
        object["weight"] = object["weight"].as_u64().map(|weight| weight.saturating_mul(10_000)).into();
    } else if has("text", Value::is_string) {
        object["text"] = condition_name(&object["text"]);
        rename(object, "text", "name");
    } else if has("is_private", Value::is_boolean) && has("by", Value::is_null) {
        // The game master's dice were public unless they said otherwise.
        object["is_private"] = true.into();
    } else if has("grade", Value::is_string) {
        object.remove("who");
        if has_no_difficulty {
            object.insert("style".to_owned(), "under".into());
        }
    } else if has("combatants", Value::is_array) {
        fight(object);
    } else if has("deeds", Value::is_array) {
        rename(object, "deeds", "log_entries");
    } else if has("weapons", Value::is_array) && has("items", Value::is_array) {
        find_ammunition(object);
    } else if has("action", |action| action.get("in_fight").is_some()) {
        lift_the_fight(object);
    }
}

/// For an enum's value, which is an object with one key.
fn rewritten_variant(object: &mut Object) -> Option<Value> {
    let is_variant = object.len() == 1;
    let (variant, content) = object.iter_mut().next().filter(|_| is_variant)?;
    Some(match (variant.as_str(), &*content) {
        ("end_condition" | "condition", Value::String(_)) => json!({ variant.as_str(): condition_name(content) }),
        ("loaded", Value::Object(shot)) if shot.contains_key("mode") => {
            json!({"weapon": {"id": content["id"], "mode": content["mode"], "ammunition": {"item": content["ammunition"]}}})
        }
        ("weapon", Value::Object(shot)) if shot.contains_key("mode") => {
            let ammunition = content["arrow"].as_str().map(|kind| json!({"kind": kind}));
            json!({"weapon": {"id": content["id"], "mode": content["mode"], "ammunition": ammunition}})
        }
        // These three replaced a whole value. The second pass finds what that was.
        ("notes", Value::String(_)) => json!({"revise_notes": {"was": content, "now": content}}),
        ("damage", Value::Object(damage)) if damage.contains_key("wounds") => {
            json!({"revise_damage": {"was": content, "now": content}})
        }
        ("set_rules", Value::Object(rules)) if rules.contains_key("hit") => {
            json!({"revise_rules": {"was": content, "now": content}})
        }
        ("versions", Value::Object(versions)) if versions.contains_key("passage") => {
            json!({"bookkeeping": {"about": content["of"].clone(), "data": content.take()}})
        }

        ("invited_items", Value::Array(_)) => json!({"bookkeeping": {"about": null, "data": content}}),
        _ => return None,
    })
}

fn condition_name(text: &Value) -> Value {
    if FAINTED.iter().any(|fainted| text == fainted) { json!({"stock": "fainted"}) } else { json!({"own": text}) }
}

/// A name becomes a mention of nobody. The second pass gives it an id where one is known.
fn mention(name: &mut Value) {
    if !name.is_null() {
        *name = json!({"name": name.take()});
    }
}

fn mentions(value: &mut Value, pointers: &[&str]) {
    for pointer in pointers {
        value.pointer_mut(pointer).into_iter().for_each(mention);
    }
}

fn event(event: &mut Value) {
    if event == "rules_changed" {
        *event = json!({"rules_changed": {"changes": []}});
    }
    let Some((kind, content)) = event.as_object_mut().and_then(|object| object.iter_mut().next()) else { return };
    let kind = kind.clone();
    match kind.as_str() {
        "hit" => {
            mentions(content, &["/swing/attacker", "/impact/target", "/guest", "/contest/attacker", "/contest/target"])
        }
        "blow_missed" | "witnessed" => mentions(content, &["/attacker", "/target"]),
        "gear_given" | "handed" | "rolled" => mentions(content, &["/who", "/to"]),
        "corrected" => content.get_mut("was").and_then(Value::as_array_mut).into_iter().flatten().for_each(self::event),
        "joined" => {
            let count = content["count"].as_u64().unwrap_or(1).min(limits::COMBATANTS as u64);
            *content = vec![json!({"name": content["who"]}); count as usize].into();
        }
        kind if FIGHT_EVENTS.contains(&kind) => *event = json!({"fight": event.take()}),
        kind if SHEET_EVENTS.contains(&kind) || COMBATANT_EVENTS.contains(&kind) => {
            let Some(who) = content.as_object_mut().and_then(|fields| fields.remove("who")) else { return };
            let what = if *content == json!({}) { kind.into() } else { event.take() };
            let about = if SHEET_EVENTS.contains(&kind) { "sheet" } else { "combatant" };
            *event = json!({about: {"who": {"name": who}, "what": what}});
        }
        _ => {}
    }
}

fn fight(fight: &mut Object) {
    rename(fight, "aftermath", "summary");
    // Format 1 did not note who had acted. There, it was everyone up to the one who is acting.
    let round_state = fight.remove("marks").unwrap_or_else(|| {
        let ids: Vec<&Value> = fight["combatants"].as_array().into_iter().flatten().map(|one| &one["id"]).collect();
        let count = match ids.iter().position(|id| Some(*id) == fight.get("turn")) {
            Some(place) => place + 1,
            None if fight.get("round") == Some(&0.into()) => 0,
            None => ids.len(),
        };
        json!({"acted": ids[..count], "delayed": [], "newcomers": [], "left": [], "turn_is_missed": false, "round_is_over": false})
    });
    fight.insert("round_state".to_owned(), round_state);
    if let Some(Value::Array(copies)) = fight.remove("copies_taken_out") {
        let combatant = |id| json!({"id": id, "guest": null, "side": "foes", "initiative": null, "noticed": false});
        fight.insert("departed".to_owned(), copies.into_iter().map(combatant).collect());
    }
}

/// A weapon shot every item of its owner's that had a name which it listed.
fn find_ammunition(sheet: &mut Object) {
    let modes = sheet["weapons"].as_array().into_iter().flatten().filter_map(|weapon| weapon["modes"].as_array());
    if modes.flatten().any(|mode| mode.get("ammunition").is_some())
        && let Ok(mut typed) = json::read_tree::<Character>(&sheet.clone().into())
    {
        typed.find_ammunition();
        sheet["weapons"] = json::as_tree(&typed.weapons);
    }
}

/// Format 2 wrapped an action in the fight that it was taken in. The second pass finds the round's number.
fn lift_the_fight(holder: &mut Object) {
    let Some([fight, action]) = holder["action"]["in_fight"].as_array().map(Vec::as_slice) else { return };
    let (fight, action) = (fight.clone(), action.clone());
    holder["action"] = action;
    let round = json!({"fight": fight, "number": 0});
    if let Some(Value::Object(change)) = holder.get_mut("change") {
        change.insert("round".to_owned(), round);
    } else if holder.contains_key("overwritten") {
        holder.insert("shown".to_owned(), fight);
    } else {
        holder.insert("round".to_owned(), round);
    }
}
