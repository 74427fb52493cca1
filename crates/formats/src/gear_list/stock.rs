//! Which of the catalogue's items a list replaces.

use super::GearList;
use gambeson_rules::play::{Gear, World};
use gambeson_rules::{Id, Name};
use std::collections::{BTreeMap, BTreeSet};
use std::mem::discriminant;

/// An item of a list, as it is to stand in the catalogue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stocked {
    pub item: Gear,
    /// The item of the same kind and name, whose id it has taken.
    pub replaces: Option<Gear>,
}

impl GearList {
    /// An item replaces the one of its kind that has its name, in any case and in any of the `spellings` that
    /// languages give it, the likeliest first. An item that replaces none gets a `new_id`.
    pub fn for_catalogue(
        &self,
        world: &World,
        spellings: &dyn Fn(&Name) -> Vec<String>,
        new_id: &mut dyn FnMut() -> Id,
    ) -> Vec<Stocked> {
        let catalogue = world.catalogue();
        let mut by_name = BTreeMap::<String, Vec<(usize, &Gear)>>::new();
        for item in &catalogue {
            for (rank, name) in spellings(item.name()).into_iter().enumerate() {
                by_name.entry(name.to_lowercase()).or_default().push((rank, item));
            }
        }
        let mut replaced = BTreeSet::new();
        let stock = |item: &Gear| {
            let names = spellings(item.name());
            let namesakes = names.iter().filter_map(|name| by_name.get(&name.to_lowercase())).flatten();
            let free =
                namesakes.filter(|(_, old)| discriminant(*old) == discriminant(item) && !replaced.contains(old.id()));
            match free.min_by_key(|(rank, _)| *rank) {
                Some(&(_, old)) => {
                    replaced.insert(old.id());
                    Stocked { item: item.in_place_of(old), replaces: Some(old.clone()) }
                }
                None => Stocked { item: item.copy(new_id()), replaces: None },
            }
        };
        self.items.iter().map(stock).collect()
    }
}
