//! Knowing a sheet again when it comes back.
//!
//! Each sending of a sheet is a version, which the sender and the receiver both keep. A parcel names the versions
//! that its sheet descends from, and the latest of them that is kept here is the common ancestor.

use super::versions::{SentOrReceived, SheetVersion, Versions, subject_of, versions};
use crate::link::without_portrait;
use crate::{Parcel, Scope, json};
use gambeson_rules::play::{Command, World};
use gambeson_rules::{Character, History, Id};
use serde::Serialize;
use serde_json::Value;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::rc::Rc;

/// Of each passage, how many versions are kept whole.
const KEPT: usize = 8;
/// How many are known by their ids.
pub(super) const NAMED: usize = 24;

/// For each sheet of a parcel, its own version and then those before it.
pub(crate) type Lineages = BTreeMap<Id, Vec<Id>>;

/// Twelve digits of the FNV-1a hash of the value's JSON.
pub(crate) fn fingerprint(value: &impl Serialize) -> String {
    fingerprint_of_text(&json::write(value))
}

pub(crate) fn fingerprint_of_text(json: &str) -> String {
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
    let hash = json.bytes().fold(0xCBF2_9CE4_8422_2325, step);
    format!("{:012x}", hash.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 16)
}

/// The time is part of it, so that two untouched samples are not taken for one sheet.
pub(crate) fn version_id(time: u64, id: &Id, sheets_fingerprint: &str) -> Id {
    fingerprint(&format!("{time} {id} {sheets_fingerprint}")).as_str().into()
}

/// The latest first.
pub(super) fn known(world: &World, of: &Id) -> Vec<SheetVersion> {
    let mut known: Vec<SheetVersion> =
        SentOrReceived::ALL.iter().flat_map(|&passage| versions(world, of, passage)).collect();
    known.sort_by_key(|version| Reverse(version.rank));
    known
}

pub(crate) fn ids_known(world: &World, of: &Id) -> impl Iterator<Item = Id> {
    known(world, of).into_iter().map(|version| version.id)
}

/// What `world` keeps of this passage, with `lineage` and its `sheet` on top.
pub(crate) fn with_version(
    world: &World,
    of: &Id,
    passage: SentOrReceived,
    lineage: &[Id],
    sheet: Option<&Rc<Character>>,
) -> Versions {
    let known = known(world, of);
    let mut rank = known.first().map_or(0, |version| version.rank);
    let mut list = versions(world, of, passage);
    for (place, id) in lineage.iter().take(NAMED).enumerate().rev() {
        if known.iter().all(|version| version.id != *id) {
            rank = rank.saturating_add(1);
            list.insert(0, SheetVersion { id: id.clone(), rank, sheet: sheet.filter(|_| place == 0).cloned() });
        }
    }
    list.truncate(NAMED);
    list.iter_mut().filter(|version| version.sheet.is_some()).skip(KEPT).for_each(|version| version.sheet = None);
    Versions { of: of.clone(), passage, list }
}

/// Where two tables have sent each other the sheet at once, neither version is the ancestor of what follows. Their
/// merge is, if both tables come to the same one, so it gets an id that both would give it.
///
/// If they answer differently, their version stands in, with the merge's history. That history does not lead on from
/// its numbers, so the next merge asks about those that crossed, and does not count them again.
pub(crate) fn note_crossing(received: &mut Versions, here: &World, lineage: &[Id], merged: Rc<Character>) {
    let sent = versions(here, &received.of, SentOrReceived::Sent)
        .into_iter()
        .next()
        .filter(|sent| !lineage.contains(&sent.id));
    let is_new = |theirs: &&Id| ids_known(here, &received.of).all(|known| known != **theirs);
    let (Some(sent), Some(theirs), Some(latest)) = (sent, lineage.first().filter(is_new), received.list.first()) else {
        return;
    };
    let pair = format!("{} {}", theirs.min(&sent.id), theirs.max(&sent.id));
    let stand_in = latest.sheet.as_deref().map(|it| Character { history: merged.history.clone(), ..it.clone() });
    let content = Character { name: merged.name.base().clone(), history: History::default(), ..(*merged).clone() };
    let agreed = format!("{pair} {}", fingerprint(&in_any_order(json::as_tree(&content))));
    for (name, sheet) in [(pair, stand_in.map(Rc::new)), (agreed, Some(merged))] {
        let rank = received.list[0].rank.saturating_add(1);
        received.list.insert(0, SheetVersion { id: fingerprint(&name).as_str().into(), rank, sheet });
    }
}

/// Each table puts its own additions first, in a list and among the lines of a text.
fn in_any_order(tree: Value) -> Value {
    let sorted = |mut texts: Vec<String>| {
        texts.sort();
        Value::from(texts)
    };
    match tree {
        Value::Array(list) => sorted(list.into_iter().map(|one| json::write(&in_any_order(one))).collect()),
        Value::Object(fields) => fields.into_iter().map(|(key, one)| (key, in_any_order(one))).collect(),
        Value::String(text) => sorted(text.lines().map(str::to_owned).collect()),
        plain => plain,
    }
}

/// Whether nothing has been learnt or changed since `sheet` was last sent.
fn is_as_last_sent(world: &World, id: &Id, sheet: &Character) -> bool {
    let Some(sent) = versions(world, id, SentOrReceived::Sent).into_iter().next() else { return false };
    sent.sheet.is_some_and(|it| it.is_same_but_for_history(sheet)) && ids_known(world, id).next() == Some(sent.id)
}

impl Parcel {
    /// Marks each lasting sheet with its lineage, so that it can be merged when it comes back. The command has `from`,
    /// the table that it leaves, remember what was sent. A backup marks only those that have travelled before.
    pub fn trace(&mut self, from: &World) -> Command {
        if self.scope != Scope::Everything {
            self.drop_needless_history(from);
        }
        let mut notes = Vec::new();
        for (id, sheet) in self.world.characters().filter(|(_, sheet)| !sheet.extra) {
            let mut lineage: Vec<Id> = ids_known(from, id).take(NAMED - 1).collect();
            if lineage.is_empty() && self.scope == Scope::Everything {
                continue;
            }
            if !is_as_last_sent(from, id, sheet) {
                lineage.insert(0, version_id(self.time, id, &fingerprint(sheet)));
                notes.push(with_version(from, id, SentOrReceived::Sent, &lineage[..1], Some(sheet)).record());
            }
            self.lineages.insert(id.clone(), lineage);
        }
        if self.scope == Scope::Everything {
            let records = self.world.records().map(|(id, record)| (id.clone(), record.clone()));
            self.world = records.chain(notes.iter().cloned()).collect();
        }
        Command::Note(notes.into())
    }

    /// No copy of a sheet is older than the first version that travelled, so no merge asks what came before that.
    fn drop_needless_history(&mut self, from: &World) {
        for (id, record) in self.world.clone().records() {
            let Some(sheet) = record.sheet() else { continue };
            let first =
                known(from, id).iter().filter_map(|version| Some(version.sheet.as_ref()?.history.latest())).min();
            let mut sheet = Character::clone(sheet);
            sheet.history.forget_up_to(first.unwrap_or(u32::MAX));
            self.world.set(id, Some(record.with_sheet(sheet)));
        }
    }

    /// Of each lasting sheet. One that was not traced is a version all the same.
    pub(crate) fn every_lineage(&self) -> Lineages {
        let lasting = self.world.characters().filter(|(_, sheet)| !sheet.extra);
        let lineage = |id: &Id, sheet: &Character| match self.lineages.get(id) {
            Some(lineage) if !lineage.is_empty() => lineage.iter().take(NAMED).cloned().collect(),
            _ => {
                [version_id(self.time, id, &fingerprint(sheet))].into_iter().chain(ids_known(&self.world, id)).collect()
            }
        };
        lasting.map(|(id, sheet)| (id.clone(), lineage(id, sheet))).collect()
    }
}

/// A character here who descends from a version that an arriving sheet descends from too.
#[derive(Clone, Debug)]
pub(crate) struct KnownSheet {
    pub id: Id,
    pub ancestor: Rc<Character>,
    /// The arriving sheet is one that this table sent, and no other has touched it.
    pub is_own_copy: bool,
}

/// The versions that a table keeps, by their ids.
pub(crate) struct Register(BTreeMap<Id, Vec<Registered>>);

struct Registered {
    of: Id,
    passage: SentOrReceived,
    sheet: Option<Rc<Character>>,
}

impl Register {
    pub(crate) fn of(world: &World) -> Self {
        let mut register = BTreeMap::<_, Vec<_>>::new();
        let of_characters =
            world.records().filter(|(_, record)| subject_of(record).is_some_and(|of| world.character(of).is_ok()));
        for Versions { of, passage, list } in of_characters.filter_map(|(_, record)| Versions::read(record)) {
            for SheetVersion { id, sheet, .. } in list {
                register.entry(id).or_default().push(Registered { of: of.clone(), passage, sheet });
            }
        }
        Self(register)
    }

    /// Of several, the one with the latest ancestor; then one who has received it; then the one with the sheet's `id`.
    pub(crate) fn kin(&self, id: &Id, sheet: &Rc<Character>, lineage: &[Id]) -> Option<KnownSheet> {
        lineage.iter().enumerate().find_map(|(place, version)| {
            // A sheet that is itself a known version is its own ancestor.
            let usable = self.0.get(version)?.iter().filter(|version| version.sheet.is_some() || place == 0);
            let version = usable.min_by_key(|it| (it.passage == SentOrReceived::Sent, it.of != *id))?;
            let ancestor = Rc::clone(version.sheet.as_ref().unwrap_or(sheet));
            let is_as_sent = || ancestor == *sheet || without_portrait(&ancestor) == **sheet;
            let is_own_copy = place == 0 && version.passage == SentOrReceived::Sent && is_as_sent();
            Some(KnownSheet { id: version.of.clone(), ancestor, is_own_copy })
        })
    }
}
