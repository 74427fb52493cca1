//! [`gambeson_rules::ask`] on plain objects. `package` holds the rest of the npm package.

use js_sys::{Array, Error, Object, Reflect};
use serde::Serialize;
use serde_json::Value;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

/// Far deeper and larger than any question, so that a cycle or a flood ends at once.
const DEEPEST: usize = 12;
const MOST_VALUES: usize = 100_000;

#[wasm_bindgen]
pub fn ask(question: JsValue) -> Result<JsValue, JsValue> {
    let mut room = MOST_VALUES;
    let question = plain(&question, "", 0, &mut room)?;
    // serde-wasm-bindgen lets unknown fields pass, so the one parser reads a JSON value.
    let question: Value = serde_wasm_bindgen::from_value(question)?;
    let answer = gambeson_rules::ask(&question).map_err(|wrong| error(&wrong.field, &wrong.cause))?;
    Ok(answer.serialize(&Serializer::json_compatible())?)
}

fn error(field: &str, cause: &str) -> JsValue {
    let field = if field.is_empty() { "question" } else { field };
    let error = Error::new(&format!("{field}: {cause}"));
    let _ = Reflect::set(&error, &"field".into(), &field.into());
    error.into()
}

/// A copy of what JSON can hold. Anything else is refused, since a NaN would otherwise pass for a field left out.
fn plain(value: &JsValue, path: &str, depth: usize, room: &mut usize) -> Result<JsValue, JsValue> {
    *room = room.checked_sub(1).ok_or_else(|| error("", &format!("has more than {MOST_VALUES} values")))?;
    if depth > DEEPEST {
        return Err(error(path, "is nested too deeply, or holds itself"));
    }
    if let Some(list) = value.dyn_ref::<Array>() {
        let item = |index| plain(&list.get(index), &format!("{path}[{index}]"), depth + 1, room);
        return Ok((0..list.length()).map(item).collect::<Result<Array, _>>()?.into());
    }
    if value.is_object() && !Reflect::has(value, &js_sys::Symbol::iterator())? {
        let entries = Object::keys(value.unchecked_ref::<Object>()).into_iter().map(|key| {
            let path =
                format!("{path}{}{}", if path.is_empty() { "" } else { "." }, key.as_string().unwrap_or_default());
            Ok(Array::of2(&key, &plain(&Reflect::get(value, &key)?, &path, depth + 1, room)?))
        });
        let entries: Array = entries.collect::<Result<_, JsValue>>()?;
        return Ok(Object::from_entries(&entries)?.into());
    }
    let is_simple = value.is_null() || value.is_undefined() || value.is_string() || value.as_bool().is_some();
    if is_simple || value.as_f64().is_some_and(f64::is_finite) {
        return Ok(value.clone());
    }
    Err(error(path, "must be a finite number, text, true or false, an array or a plain object"))
}
