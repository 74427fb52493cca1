//! The catalogue's two shelves, and searching them.

use crate::i18n;
use crate::i18n::Worded;
use crate::ui::{Button, Draft, Field};
use gambeson_rules::play::{Gear, World};
use gambeson_rules::{HouseRules, folded};
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Shelf {
    Weapons,
    Armor,
}

impl Worded for Shelf {
    fn worded(&self) -> String {
        t!(if *self == Self::Weapons { "weapons" } else { "name-armor" })
    }
}

impl Shelf {
    pub fn items(self, world: &World) -> Vec<Gear> {
        let mut items = world.catalogue();
        items.retain(|item| matches!(item, Gear::Weapon(_)) == (self == Self::Weapons));
        items
    }
}

/// A search field, and what `row` makes of each of `items` that it finds, with its facts.
pub fn search(
    query: &Draft<String>,
    items: Vec<Gear>,
    rules: &HouseRules,
    row: &dyn Fn(Gear, String) -> Button,
) -> Html {
    let text = query.get();
    let mut rows = Vec::new();
    for item in items {
        let name = item.name().worded();
        let facts = i18n::gear_facts(&item, rules);
        let found = folded(&format!("{name}{facts}"));
        if text.split(' ').all(|word| found.contains(&folded(word))) {
            rows.push(row(item, facts).html());
        }
    }
    html! {
        <>
            {Field::new(t!("search"), &text, query.on(|query, text| *query = text)).html()}
            <small role="status">{t!(if rows.is_empty() { "nothing-found" } else { "sample-values" })}</small>
            {for rows}
        </>
    }
}
