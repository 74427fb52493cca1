//! The ids that were hashes of a file's own JSON.
//!
//! A file that named no version of a sheet, and any fight, was known again by a hash of its text. Saves keep those
//! hashes, so they are still taken from the text as it was written, and not from what it becomes.

use crate::import::lineage::{Lineages, fingerprint, fingerprint_of_text, ids_known, version_id};
use crate::json;
use gambeson_rules::Id;
use gambeson_rules::play::World;
use std::collections::BTreeMap;

/// `records` is the list in the old file, and `world` what was read from it.
pub(crate) fn add_old_lineages(lineages: &mut Lineages, records: &str, world: &World, time: u64) {
    let member = |object, key| json::members(object).ok()?.into_iter().find(|it| it.key == key).map(|it| it.value);
    let record = |row| Some((json::read::<Id>(member(row, "id")?).ok()?, member(row, "record")?));
    let texts: BTreeMap<Id, &str> = json::items(records).filter_map(record).collect();
    let print = |text: &str| fingerprint_of_text(&without_layout(text));

    for (id, _) in world.characters().filter(|(_, sheet)| !sheet.extra) {
        if let Some(sheet) = texts.get(id).and_then(|record| member(record, "character")) {
            let own = || [version_id(time, id, &print(sheet))].into_iter().chain(ids_known(world, id)).collect();
            lineages.entry(id.clone()).or_insert_with(own);
        }
    }
    for (id, fight) in world.fights() {
        let extras =
            fight.combatants.iter().map(|one| &one.id).filter(|id| world.character(id).is_ok_and(|one| one.extra));
        let prints: String =
            [id].into_iter().chain(extras).filter_map(|id| texts.get(id)).map(|text| print(text)).collect();
        lineages.insert(id.clone(), vec![fingerprint(&prints).as_str().into()]);
    }
}

/// A tree would lose the order of the keys, which the hash depends on.
fn without_layout(json: &str) -> String {
    let (mut in_text, mut is_escaped) = (false, false);
    let is_kept = |sign: &char| {
        in_text ^= *sign == '"' && !is_escaped;
        is_escaped = *sign == '\\' && !is_escaped;
        in_text || !sign.is_ascii_whitespace()
    };
    json.chars().filter(is_kept).collect()
}
