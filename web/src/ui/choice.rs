//! Choosing among a few things.

use super::Button;
use crate::i18n::Worded;
use crate::platform::dom;
use gambeson_rules::{Body, Id, Material};
use yew::prelude::*;

fn group(class: &'static str, label: String, buttons: Html) -> Html {
    html! { <div {class} role="group" aria-label={label}>{buttons}</div> }
}

/// Buttons side by side, of which at most one is on.
pub fn segments<T: Worded + Clone + PartialEq + 'static>(
    label: String,
    options: &[T],
    chosen: Option<&T>,
    choose: Callback<T>,
) -> Html {
    let button = |option: &T| {
        let choose = choose.clone();
        let value = option.clone();
        Button::new(option.worded(), move || choose.emit(value.clone())).pressed(chosen == Some(option)).html()
    };
    // More than four do not fit side by side on a phone.
    group(if options.len() > 4 { "chips" } else { "segments" }, label, options.iter().map(button).collect())
}

/// A body's parts, any number of which are on.
pub fn part_chips(label: String, body: &Body, chosen: &[Id], toggle: Callback<Id>) -> Html {
    let chips = body.parts.iter().map(|part| {
        let toggle = toggle.clone();
        let id = part.id.clone();
        Button::new(part.name.worded(), move || toggle.emit(id.clone())).pressed(chosen.contains(&part.id)).html()
    });
    html! {
        <div class="field">
            <span aria-hidden="true">{label.clone()}</span>
            {group("chips", label, chips.collect())}
        </div>
    }
}

/// Adds `id` to `chosen`, or takes it out.
pub fn toggle(chosen: &mut Vec<Id>, id: Id) {
    match chosen.iter().position(|other| *other == id) {
        Some(place) => _ = chosen.remove(place),
        None => chosen.push(id),
    }
}

pub fn check(label: String, checked: bool, set: Callback<bool>) -> Html {
    html! {
        <label class="check">
            <input type="checkbox" {checked} onchange={move |_| set.emit(!checked)} />
            {label}
        </label>
    }
}

/// The system's own list, for longer choices.
pub fn select(label: String, options: Vec<String>, chosen: usize, choose: Callback<usize>) -> Html {
    let option = |(index, text): (usize, String)| html! { <option selected={index == chosen}>{text}</option> };
    let onchange = move |event: Event| dom::chosen(&event).into_iter().for_each(|index| choose.emit(index));
    html! {
        <label class="field">
            <span>{label.clone()}</span>
            <select aria-label={label} {onchange}>{for options.into_iter().enumerate().map(option)}</select>
        </label>
    }
}

/// The same list, for a value that may also be `none`. Each option is a value and its name.
pub fn select_or_none<T: Clone + PartialEq + 'static>(
    label: String,
    none: String,
    options: impl IntoIterator<Item = (T, String)>,
    chosen: Option<&T>,
    choose: Callback<Option<T>>,
) -> Html {
    let (mut values, mut names) = (vec![None], vec![none]);
    for (value, name) in options {
        values.push(Some(value));
        names.push(name);
    }
    let place = values.iter().position(|value| value.as_ref() == chosen).unwrap_or(0);
    select(label, names, place, choose.reform(move |place: usize| values.get(place).cloned().flatten()))
}

/// The game's materials. Nothing where it has none.
pub fn material_choice(chosen: Option<&Material>, choose: Callback<Material>) -> Option<Html> {
    let all: Vec<_> = crate::i18n::game().materials.iter().map(|kind| kind.id).collect();
    (all.len() > 1).then(|| segments(t!("material"), &all, chosen, choose))
}

/// The game's types of damage. Nothing where it has only one.
pub fn type_choice(
    chosen: Option<&gambeson_rules::hit::DamageType>,
    choose: Callback<gambeson_rules::hit::DamageType>,
) -> Option<Html> {
    let all = &crate::i18n::game().damage_types;
    (all.len() > 1).then(|| segments(t!("damage-type"), all, chosen, choose))
}
