//! What the site offers a table: its relays, and its address for other devices.

use super::hosting;
use crate::platform::{address, socket};
use crate::state;
use gambeson_live::{Decision, Relays, are_relays};
use std::rc::Rc;
use yew::prelude::*;
use yewdux::Store;

#[derive(Clone, Default, PartialEq)]
pub enum Offer {
    #[default]
    Unknown,
    /// The list could not be fetched.
    Missing,
    /// It is not a list of addresses.
    Damaged,
    Relays(Vec<String>),
}

#[derive(Clone, Default, PartialEq, Store)]
pub struct Site {
    pub offer: Offer,
    address: Option<String>,
}

impl Site {
    /// What a link's fragment follows.
    pub fn address(&self) -> String {
        self.address.clone().unwrap_or_else(address::of_app)
    }
}

#[hook]
pub fn use_site() -> Rc<Site> {
    state::use_store()
}

fn offer(text: &str) -> Offer {
    let list = gambeson_formats::wire::read::<Vec<String>>(text, 100_000).ok();
    list.filter(|list| are_relays(list)).map_or(Offer::Damaged, Offer::Relays)
}

/// Fetches the list anew. A table that has no relays of its own follows it.
pub async fn look() {
    let site = match socket::fetch_relays().await {
        Some((text, address)) => Site { offer: offer(&text), address },
        None => Site { offer: Offer::Missing, ..Site::clone(&state::get()) },
    };
    if let (Offer::Relays(addresses), Some(table)) = (&site.offer, super::now().open_table())
        && !table.relays.are_own
        && table.relays.addresses != *addresses
    {
        let _ = hosting::decide(Decision::Relays(Relays { addresses: addresses.clone(), are_own: false }));
    }
    state::context().set(site);
}
