//! Points, harm and a hit's working, from when the standard game's were the only ones.

use serde_json::{Map, Value, json};

type Object = Map<String, Value>;

pub(super) const WOUND_LEVELS: [&str; 4] = ["scratched", "light_wounds", "serious_wounds", "critical_wounds"];

const INJURIES: [&str; 4] = ["disabled", "ruined", "knocked_out", "fatal"];

pub(super) fn rewrite_struct(object: &mut Object) {
    let is = |keys: &[&str]| object.len() == keys.len() && keys.iter().all(|key| object.contains_key(*key));
    let mut new = if is(&["wounds", "bruises", "vital"]) {
        let others = if object["vital"] == 0 { json!({}) } else { json!({"critical": object["vital"]}) };
        json!({"wounds": object["wounds"], "bruises": object["bruises"], "others": others})
    } else if is(&["wounds", "bruises", "critical"]) {
        let lost = json!({"pool": "critical", "points": object["critical"]});
        let lost = Value::from_iter(Some(lost).filter(|_| object["critical"] != 0));
        json!({"wounds": object["wounds"], "bruises": object["bruises"], "lost": lost})
    } else if is(&["hit_points", "critical"]) {
        let (points, critical) = (&object["hit_points"], &object["critical"]);
        let (others, last) =
            if critical.is_null() { (json!({}), points) } else { (json!({"critical": critical}), critical) };
        json!({"hit_points": points, "others": others, "down": *last == 0})
    } else if is(&["level", "faint", "injury"]) {
        trauma(object)
    } else {
        return working(object);
    };
    new.as_object_mut().into_iter().for_each(|new| std::mem::swap(new, object));
    // A kept version of a sheet is compared as JSON, so it must be just as it is written today.
    object.retain(|key, value| !(key == "lost" && *value == json!([]) || key == "others" && *value == json!({})));
}

fn trauma(old: &Object) -> Value {
    let level = old["level"].as_u64().and_then(|level| WOUND_LEVELS.get(level as usize).copied());
    let faint = old["faint"].as_u64().map(|penalty| json!(["faint", penalty]));
    let survival = (old["injury"] == "ruined").then(|| json!(["survival", 0]));
    let states = Value::from_iter(level.into_iter().chain(old["injury"].as_str()));
    json!({"states": states, "rolls": Value::from_iter(faint.into_iter().chain(survival))})
}

fn working(impact: &mut Object) {
    let is_impact = impact.contains_key("protection");
    let Some(Value::Array(steps)) = impact.get_mut("steps").filter(|_| is_impact) else { return };
    let stopped = !steps.is_empty() && steps.iter().all(|step| step.get("through").is_none());
    for step in steps {
        *step = as_a_line(step).unwrap_or_else(|| step.take());
    }
    impact.insert("stopped".to_owned(), stopped.into());
}

/// `None` for a step that has kept its shape.
fn as_a_line(step: &Value) -> Option<Value> {
    let line =
        |say: &str, change: Value, values: Value| json!({"line": {"say": say, "change": change, "values": values}});
    if step == "gap" {
        return Some(line("gap", Value::Null, json!({})));
    }
    let (kind, old) = step.as_object()?.iter().next()?;
    let only = |keys: &[&str]| Value::from_iter(keys.iter().filter_map(|key| Some((*key, old.get(key)?.clone()))));
    let from_to = json!([old["from"], old["to"]]);
    Some(match kind.as_str() {
        "counts" => {
            let by = [("by_material", "weak_material"), ("by_piercing", "pierced_layer")];
            let mut new = only(&["layer", "value", "material", "counts"]);
            new["by"] = by.into_iter().filter(|(was, _)| old[was] == true).map(|(_, say)| say).collect();
            json!({"counts": new})
        }
        "held" => {
            let counts = &old["counts"];
            json!({"counts": {"layer": old["layer"], "value": counts, "material": "rigid", "by": [], "counts": counts}})
        }
        "layered" => json!({"layered": only(&["layer", "inner", "outer", "total"])}),
        "total_halved" => line("pierced", from_to, json!({})),
        "arrow_halved" => line("arrow", from_to, json!({})),
        "multiplied" => line(kind, from_to, json!({"times": old["by"]})),
        "through" => {
            let say = if old["protection"] == 0 { "unprotected" } else { kind };
            line(say, json!([0, old["through"]]), only(&["damage", "protection"]))
        }
        "bruise" => line(kind, json!([0, 1]), only(&["damage", "protection", "threshold"])),
        "cover_first" | "too_weak" | "stopped" => {
            line(kind, Value::Null, only(&["cover", "damage", "protection", "threshold"]))
        }
        "vital" | "bare_hands" => line(kind, json!([0, old["damage"]]), json!({})),
        "strength" | "added" => {
            let say = match old["cause"].as_str()? {
                "stopped" => "vital_stopped",
                "no_hit_points" => "no_points",
                same => same,
            };
            let before = old["total"].as_u64()?.saturating_sub(old["added"].as_u64()?);
            let values = old.get("strength").map_or(json!({}), |strength| json!({"blow.strength": strength}));
            line(say, json!([before, old["total"]]), values)
        }
        _ => return None,
    })
}

/// A fight's tally had an injury as its part and its place among the four.
pub(super) fn tallied_injury(pair: &mut [Value]) {
    if let [what, number] = pair
        && let Some(part) = what.get_mut("injury").filter(|part| part.is_string())
        && let Some(injury) = number.as_u64().and_then(|number| INJURIES.get((number as usize).checked_sub(1)?))
    {
        (*part, *number) = (json!([part, injury]), 1.into());
    }
}
