//! The attributes that a sheet takes along, since its formulas and skills mean nothing without them.

use gambeson_rules::play::World;
use gambeson_rules::{Attribute, Character, HouseRules, Id, Name};
use std::cell::RefCell;
use std::collections::BTreeSet;

/// Those that the sheet's own formulas and skills name, and `rules` lack.
pub fn missing_attributes(sheet: &Character, rules: &HouseRules) -> BTreeSet<Id> {
    let named = RefCell::new(BTreeSet::from_iter(sheet.own_skills.iter().filter_map(|skill| skill.attribute.clone())));
    for formula in sheet.formulas.values() {
        formula.spelled(&|id| {
            named.borrow_mut().insert(id.clone());
            String::new()
        });
    }
    let mut named = named.into_inner();
    named.retain(|id| rules.attributes.iter().all(|known| known.id != *id));
    named
}

/// Those of `rules` that the sheets of `sent` name, and that the standard game lacks.
pub(crate) fn needed_by(sent: &World, rules: &HouseRules) -> Vec<Attribute> {
    let standard = HouseRules::default();
    let sheets = sent.records().filter_map(|(_, record)| record.sheet());
    let needed: BTreeSet<Id> = sheets.flat_map(|sheet| missing_attributes(sheet, &standard)).collect();
    rules.attributes.iter().filter(|attribute| needed.contains(&attribute.id)).cloned().collect()
}

/// Adds `attribute` under a name that no other has, if the rules have room for it.
pub(super) fn add(rules: &mut HouseRules, attribute: &Attribute) -> Option<Attribute> {
    let is_free = |name: &Name| rules.attributes.iter().all(|other| other.name != *name);
    let (Name::Own(text) | Name::Stock(text)) = attribute.name.base() else { return None };
    // A formula spells an attribute by its text alone, so the number is part of that.
    let numbered = (2..).map(|number| Name::Own(format!("{text} {number}")));
    let name = [attribute.name.clone()].into_iter().chain(numbered).find(is_free)?;
    let added = Attribute { id: attribute.id.clone(), name };
    *rules = rules.edited(|game| game.attributes.push(added.clone())).ok()?;
    Some(added)
}
