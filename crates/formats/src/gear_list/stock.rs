//! Which of the catalogue's items a list replaces.

use super::GearList;
use gambeson_rules::play::{Gear, World};
use gambeson_rules::{Id, Name};
use std::mem::discriminant;

/// An item of a list, as it is to stand in the catalogue.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stocked {
    pub item: Gear,
    /// The item of the same kind and name, whose id it has taken.
    pub replaces: Option<Gear>,
}

impl GearList {
    /// Names are compared as `spell` words them, in any case. An item that replaces none gets a `new_id`.
    pub fn for_catalogue(
        &self,
        world: &World,
        spell: &dyn Fn(&Name) -> String,
        new_id: &mut dyn FnMut() -> Id,
    ) -> Vec<Stocked> {
        let key = |item: &Gear| (discriminant(item), spell(item.name()).to_lowercase());
        let catalogue: Vec<_> = world.catalogue().into_iter().map(|item| (key(&item), item)).collect();
        let stock = |item: &Gear| {
            let wanted = key(item);
            match catalogue.iter().find(|(key, _)| *key == wanted) {
                Some((_, old)) => Stocked { item: item.in_place_of(old), replaces: Some(old.clone()) },
                None => Stocked { item: item.copy(new_id()), replaces: None },
            }
        };
        self.items.iter().map(stock).collect()
    }
}
