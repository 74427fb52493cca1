//! The browser's knowledge of languages.

use super::window;
use js_sys::{Array, Date, Intl, Object, Reflect};
use std::cell::RefCell;
use wasm_bindgen::{JsCast, JsValue};

/// The browser's languages, the most wanted first.
pub fn languages() -> Vec<String> {
    window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect()
}

/// One of `Intl`'s objects is slow to make, so each is kept, by its purpose.
#[derive(Default)]
struct Kept {
    language: &'static str,
    objects: Vec<(&'static str, JsValue)>,
}

thread_local!(static KEPT: RefCell<Kept> = RefCell::default());

pub fn set_language(language: &'static str) {
    KEPT.set(Kept { language, objects: Vec::new() });
}

fn kept<T: JsCast>(purpose: &'static str, make: &dyn Fn(&str) -> T) -> T {
    KEPT.with_borrow_mut(|Kept { language, objects }| {
        if let Some((_, object)) = objects.iter().find(|(other, _)| *other == purpose) {
            return object.clone().unchecked_into();
        }
        let object = make(language);
        objects.push((purpose, object.as_ref().clone()));
        object
    })
}

/// A time as the page's language writes it. The date is left out for today, unless `with_date`.
pub fn clock(time: u64, with_date: bool) -> String {
    let date = Date::new(&(time as f64).into());
    let with_date = with_date || date.to_date_string() != Date::new_0().to_date_string();
    let styles = if with_date { &["dateStyle", "timeStyle"][..] } else { &["timeStyle"] };
    let format = kept(styles[0], &|language| {
        let options = Object::new();
        styles.iter().for_each(|&style| _ = Reflect::set(&options, &style.into(), &"short".into()));
        let own = languages().into_iter().find(|tag| tag.starts_with(language) && !tag.contains('@'));
        Intl::DateTimeFormat::new(&Array::of1(&own.as_deref().unwrap_or(language).into()), &options).format()
    });
    // It throws for a time past the calendar's end.
    format.call1(&JsValue::NULL, &date).ok().and_then(|text| text.as_string()).unwrap_or_default()
}

/// Orders texts as a reader of the page's language would, with "Orc 2" before "Orc 10".
pub fn order(one: &str, other: &str) -> std::cmp::Ordering {
    let compare = kept("order", &|language| {
        Intl::Collator::new(&Array::of1(&format!("{language}-u-kn-true").into()), &Object::new()).compare()
    });
    let order = compare.call2(&JsValue::NULL, &one.into(), &other.into()).ok().and_then(|order| order.as_f64());
    (order.unwrap_or(0.0) as i32).cmp(&0)
}

/// A number's plural category, such as `one` or `few`.
pub fn plural(number: i64) -> String {
    let rules = kept("plural", &|language| Intl::PluralRules::new(&Array::of1(&language.into()), &Object::new()));
    rules.select(number as f64).into()
}

fn number(purpose: &'static str, style: &str, places: &str, number: f64) -> String {
    let format = kept(purpose, &|language| {
        let options = Object::new();
        for (name, value) in [("style", style), ("maximumFractionDigits", places)] {
            let _ = Reflect::set(&options, &name.into(), &value.into());
        }
        Intl::NumberFormat::new(&Array::of1(&language.into()), &options).format()
    });
    // The sum of nothing is minus zero.
    format.call1(&JsValue::NULL, &number.abs().into()).ok().and_then(|text| text.as_string()).unwrap_or_default()
}

/// A chance from 0 to 1, as "16.7%".
pub fn percent(chance: f64) -> String {
    number("percent", "percent", "1", chance)
}

/// To one place.
pub fn decimal(amount: f64) -> String {
    number("decimal", "decimal", "1", amount)
}

/// To all the places that a weight keeps.
pub fn weight(amount: f64) -> String {
    number("weight", "decimal", "6", amount)
}
