//! A view's digest, from those of its parts, since one step changes few of them.

use crate::access::PublicSheet;
use crate::envelope::digest;
use crate::view::{Told, View};
use gambeson_formats::wire;
use gambeson_rules::Id;
use gambeson_rules::play::Record;
use serde::Serialize;
use std::rc::Rc;

/// The parts of the last view, each with its digest.
#[derive(Clone, Default)]
pub(super) struct Digests {
    records: Vec<((Id, Record), u64)>,
    public_sheets: Vec<((Id, Rc<PublicSheet>), u64)>,
    log: Vec<(Rc<Told>, u64)>,
}

pub(super) fn digest_of(value: &impl Serialize) -> u64 {
    digest(wire::write(value).as_bytes())
}

fn renew<T: PartialEq + Serialize>(known: &mut Vec<(T, u64)>, parts: impl IntoIterator<Item = T>) -> Vec<u64> {
    let with_digest = |(place, part): (usize, T)| {
        // Most are where they were, or a little before.
        let found = known.iter().skip(place).chain(known.iter().take(place)).find(|(old, _)| *old == part);
        let digest = found.map_or_else(|| digest_of(&part), |(_, digest)| *digest);
        (part, digest)
    };
    *known = parts.into_iter().enumerate().map(with_digest).collect();
    known.iter().map(|(_, digest)| *digest).collect()
}

impl Digests {
    pub fn of(&mut self, view: &View, of_catalogue: u64) -> u64 {
        let records = renew(&mut self.records, view.records.clone().into_iter().chain(view.map_records()));
        let public_sheets = renew(&mut self.public_sheets, view.public_sheets.clone());
        digest_of(&(&view.heading, of_catalogue, records, public_sheets, renew(&mut self.log, view.log.clone())))
    }
}
