//! What a game's file may say more briefly than a save does.

use crate::game::Part;
use serde_json::{Map, Value, json};

type Object = Map<String, Value>;

fn items<'a>(tree: &'a mut Value, key: &str) -> impl Iterator<Item = &'a mut Value> + use<'a> {
    tree.get_mut(key).and_then(Value::as_array_mut).into_iter().flatten()
}

fn fields(tree: Option<&mut Value>) -> impl Iterator<Item = &mut Value> {
    tree.and_then(Value::as_object_mut).into_iter().flat_map(Object::values_mut)
}

/// Has `change` see each attribute, skill, part, body and cover, and whether that keeps an id beside its name.
fn each_named(tree: &mut Value, change: fn(&mut Value, bool)) {
    for (list, keeps_id) in [("attributes", true), ("skills", true), ("covers", false), ("bodies", false)] {
        for item in items(tree, list) {
            change(item, keeps_id);
            items(item, "parts").for_each(|part| change(part, true));
        }
    }
}

pub(super) fn expand(tree: &mut Value) {
    each_named(tree, expand_name);
    for part in items(tree, "bodies").flat_map(|body| items(body, "parts")).filter_map(Value::as_object_mut) {
        part.entry("multiplier").or_insert(1.into());
        if let Some(numbers) =
            part.get("numbers").and_then(Value::as_str).and_then(|text| Part::read_numbers(text).ok())
        {
            part["numbers"] = numbers.into();
        }
    }
    for (list, field) in [("pools", "most"), ("pools", "rest"), ("derived", "formula"), ("states", "amount")] {
        let numbers = items(tree, list).filter_map(|item| item.get_mut(field)).filter(|formula| formula.is_i64());
        numbers.for_each(|number| *number = number.to_string().into());
    }
    for text in fields(tree.get_mut("words")).flat_map(|kind| fields(Some(kind))).filter(|text| text.is_string()) {
        *text = json!({"en": text.take()});
    }
    let weapons = tree.get_mut("samples").into_iter().flat_map(|samples| items(samples, "weapons"));
    for mode in weapons.flat_map(|weapon| items(weapon, "modes")).filter(|mode| mode["delivery"] == "shot") {
        mode["delivery"] = json!({"shot": "ordinary"});
    }
}

/// A thing is called by the words of its id, unless it has a `name`. An id alone may stand for the whole.
fn expand_name(item: &mut Value, keeps_id: bool) {
    if item.is_string() {
        *item = json!({"id": item.take()});
    }
    let Some(item) = item.as_object_mut() else { return };
    match (item.get("name").cloned(), item.get("id").cloned()) {
        (Some(Value::String(own)), _) => item["name"] = json!({"own": own}),
        (None, Some(id)) => {
            item.insert("name".to_owned(), json!({"stock": id}));
            item.retain(|key, _| keeps_id || key != "id");
        }
        _ => {}
    }
}

pub(super) fn contract(tree: &mut Value) {
    each_named(tree, contract_name);
    prune(tree);
}

fn contract_name(item: &mut Value, keeps_id: bool) {
    let Some(item) = item.as_object_mut() else { return };
    let name = item.get("name").cloned().unwrap_or_default();
    match (name.get("own"), name.get("stock")) {
        (Some(own), _) => item["name"] = own.clone(),
        (_, Some(stock)) if item.get("id") == keeps_id.then_some(stock) => {
            item.remove("name");
            item.insert("id".to_owned(), stock.clone());
        }
        _ => {}
    }
}

/// Fields that mean something even at 0 or `false`.
const NEVER_LEFT_OUT: [&str; 10] =
    ["usual", "chosen", "value", "multiplier", "difficulty", "range", "counts_face", "points", "name", "dice"];

/// Fields whose keys are ids. An entry at 0 is still an entry.
const BY_ID: [&str; 4] = ["traits", "skills", "items", "counters"];

/// Leaves out what is the same as not being there.
fn prune(tree: &mut Value) {
    match tree {
        Value::Array(items) => items.iter_mut().for_each(prune),
        Value::Object(object) => object.retain(|key, value| {
            if !BY_ID.contains(&key.as_str()) || value.is_array() {
                prune(value);
            }
            let is_nothing = [json!(null), json!(""), json!([]), json!({})].contains(value);
            let is_usual = match key.as_str() {
                "rolls" => *value == json!([0, 0]),
                "stays" => value == "no",
                "puts" => value == "nowhere",
                key => (value == 0 || value == false) && !NEVER_LEFT_OUT.contains(&key),
            };
            !is_nothing && !is_usual
        }),
        _ => {}
    }
}
