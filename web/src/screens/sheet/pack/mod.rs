//! The pack: counters and items, each one tap from one more or one less.

mod amount;
mod counter;
mod item;

use crate::i18n;
use crate::i18n::Worded;
use crate::platform::intl;
use crate::state::{Sheet, dialog, live};
use crate::ui::{Button, Icon, later};
use gambeson_rules::play::{Edit, PackEdit};
use gambeson_rules::{Counter, Id, Item, Name};
use yew::prelude::*;

/// An item or a counter, as a line of the pack.
struct PackRow<'a> {
    id: &'a Id,
    name: &'a Name,
    count: u32,
    most: Option<u32>,
    facts: String,
}

fn row(sheet: &Sheet, PackRow { id, name, count, most, facts }: PackRow) -> Html {
    let is_own = live::now().acts_for(&sheet.who);
    let step = |label, icon, by: i32| {
        Button::new(t!(label, what = name), sheet.on(Edit::Pack(PackEdit::Count(id.clone(), by)))).only_icon(icon)
    };
    let open = dialog::opener(html! { <amount::Amount sheet={sheet.clone()} id={id.clone()} /> });
    let figure = most.map_or_else(|| count.to_string(), |most| format!("{count} / {most}"));
    html! {
        <li class="line" key={id.as_str()}>
            {Button::new(name.worded(), open).row(facts).with_aside(figure).class("plain").enabled(is_own).html()}
            if is_own {
                {step("less", Icon::LESS, -1).enabled(count > 0).html()}
                {step("more-of", Icon::ADD, 1).enabled(most.is_none_or(|most| count < most)).html()}
            }
        </li>
    }
}

pub fn add_item_button(sheet: &Sheet) -> Button {
    Button::new(t!("add-item"), dialog::opener(later! { play, <item::Editor sheet={sheet.clone()} /> }))
}

#[component]
pub fn Pack(sheet: &Sheet) -> Html {
    let character = &sheet.character;
    let of_counter = |counter: &Counter| {
        let facts = counter.refill.map(|refill| t!("refills", when = refill.lowered())).unwrap_or_default();
        row(
            sheet,
            PackRow {
                id: &counter.id,
                name: &counter.name,
                count: counter.value,
                most: character.maximum_of(counter),
                facts,
            },
        )
    };
    let of_item = |item: &Item| {
        row(
            sheet,
            PackRow { id: &item.id, name: &item.name, count: item.count, most: None, facts: i18n::item_facts(item) },
        )
    };
    let is_own = live::now().acts_for(&sheet.who);
    let add_counter =
        Button::new(t!("add-counter"), dialog::opener(html! { <counter::Editor sheet={sheet.clone()} /> }));
    html! {
        <>
            <section class="card stack" aria-label={t!("counters")}>
                <ul class="ruled">{for character.counters.iter().map(of_counter)}</ul>
                {is_own.then(|| add_counter.icon(Icon::ADD).html())}
            </section>
            <section class="card stack" aria-label={t!("items")}>
                <ul class="ruled">{for character.items.iter().map(of_item)}</ul>
                if character.pack_weight() > 0.0 {
                    <small>{t!("total-weight", weight = intl::weight(character.pack_weight()))}</small>
                }
                {is_own.then(|| add_item_button(sheet).icon(Icon::ADD).html())}
            </section>
        </>
    }
}
