//! What becomes of each record of a parcel: whom it meets here, and which way it takes.

use super::versions::{SentOrReceived, under_ids, versions};
use super::{Import, Resolution};
use crate::Scope;
use crate::import::lineage::{KnownSheet, Register, fingerprint};
use crate::migrate::is_untouched_sample;
use gambeson_rules::Fight;
use gambeson_rules::merge::{Field, Merge};
use gambeson_rules::play::{Action, Arrival, Entry, Record, Table, World};
use gambeson_rules::{Character, Id};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

/// A part of a sheet that two versions of it may differ in, besides the damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SheetPart {
    Profile,
    Armor,
    Weapons,
    Effects,
    Notes,
    Skills,
    Pack,
}

/// A record that is here in another version.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clash {
    pub own: Record,
    pub way: Resolution,
    /// For a sheet, whichever way it takes.
    pub merge: Option<Merge>,
    pub has_ancestor: bool,
    /// This table has changed its own since the parcel was made, or may have.
    pub is_outdated: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fate {
    Added,
    Same,
    /// House rules, of which a table has one set.
    Replaces,
    Clashes(Box<Clash>),
}

/// A character, template or fight of a parcel, or its house rules. Those made for a fight go with it, and have none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arriving {
    /// That of its counterpart here, if it has one.
    pub id: Id,
    pub record: Record,
    pub fate: Fate,
    /// Where it is kept beside its counterpart: the copy's id, which the same content always gets.
    pub(super) copy: Option<Id>,
    pub(super) extras: Vec<Id>,
    /// A fight is never merged, and has only a fingerprint, by which its link is known a second time.
    pub(super) lineage: Vec<Id>,
}

impl Clash {
    /// Each that differs, once.
    pub fn parts(&self) -> BTreeSet<SheetPart> {
        let Some(merge) = &self.merge else { return BTreeSet::new() };
        let is_weapon = |id| merge.mine.weapon(id).or(merge.theirs.weapon(id)).is_some();
        let part = |field| match field {
            &Field::Damage | Field::ActionPoints => None,
            Field::Name | Field::Body | Field::Attribute(_) | Field::Formula(_) => Some(SheetPart::Profile),
            Field::CriticalPool | Field::ArmorSkill | Field::Traits => Some(SheetPart::Profile),
            Field::Gear(id) | Field::OfGear(id, _) if is_weapon(id) => Some(SheetPart::Weapons),
            Field::InHand => Some(SheetPart::Weapons),
            Field::Gear(_) | Field::OfGear(..) | Field::Order | Field::ShieldInUse => Some(SheetPart::Armor),
            Field::Covers => Some(SheetPart::Armor),
            Field::Bleeding | Field::Stun | Field::Prone | Field::Slowed | Field::Arrows => Some(SheetPart::Effects),
            Field::Weakened(_) | Field::Disarmed(_) | Field::Injury(_) | Field::Condition(_) => {
                Some(SheetPart::Effects)
            }
            Field::Notes | Field::Portrait => Some(SheetPart::Notes),
            Field::Level(_) | Field::OwnSkill(_) => Some(SheetPart::Skills),
            Field::Carried(_) | Field::Count(_) | Field::AddedTwice { .. } => Some(SheetPart::Pack),
        };
        merge.differences.iter().filter_map(|difference| part(&difference.field)).collect()
    }
}

impl Arriving {
    pub fn clash(&self) -> Option<&Clash> {
        if let Fate::Clashes(clash) = &self.fate { Some(clash) } else { None }
    }

    /// The copy that an earlier import of the same has left `here`. No second one is made.
    pub fn earlier_copy<'a>(&self, here: &'a World) -> Option<&'a Record> {
        here.record(self.copy.as_ref()?)
    }
}

/// A parcel as it meets a table.
pub(super) struct Meeting<'a> {
    import: &'a Import,
    table: &'a Table,
    /// The parcel's records, each sheet that is known here under the id that it has here.
    pub world: World,
    /// By those ids.
    lineages: BTreeMap<Id, (&'a [Id], Option<KnownSheet>)>,
}

impl<'a> Meeting<'a> {
    pub(super) fn new(import: &'a Import, table: &'a Table) -> Self {
        let theirs = &import.parcel.world;
        let register = Register::of(table.world());
        let mut homes = BTreeMap::new();
        let mut lineages = BTreeMap::new();
        for (id, lineage) in import.lineages.iter() {
            let kin = theirs.character(id).ok().and_then(|sheet| register.kin(id, sheet, lineage));
            let is_free = |home: &Id| theirs.record(home).is_none() && !lineages.contains_key(home);
            let kin = kin.filter(|kin| kin.id == *id || (is_free(&kin.id) && !import.remove_the_rest));
            let home = kin.as_ref().map_or(id, |kin| &kin.id).clone();
            homes.insert(id, home.clone());
            lineages.insert(home, (&lineage[..], kin));
        }
        let renamed = under_ids(theirs, |id| homes.get(id).unwrap_or(id).clone());
        let as_called_here = |(id, record): (&Id, &Record)| {
            let has_kin = !import.remove_the_rest && lineages.get(id).is_some_and(|(_, kin)| kin.is_some());
            if let (Record::Fight(fight), Ok(own)) = (record, table.world().fight(id))
                && has_kin
                && fight.notes.is_empty()
            {
                // The game master's notes do not travel.
                return (id.clone(), Record::Fight(Rc::new(Fight { notes: own.notes.clone(), ..Fight::clone(fight) })));
            }
            let own = table.world().character(id).ok().filter(|_| has_kin);
            (id.clone(), own.and_then(|own| as_kept_here(record, own)).unwrap_or_else(|| record.clone()))
        };
        let world = renamed.records().map(as_called_here).collect();
        Self { import, table, world, lineages }
    }

    pub(super) fn arrivals(&self) -> Vec<Arriving> {
        let mut taken = BTreeSet::new();
        let mut extras = BTreeMap::new();
        for (id, fight) in self.world.fights() {
            let own: Vec<Id> = self.extras(id, fight).filter(|extra| taken.insert(*extra)).cloned().collect();
            extras.insert(id, own);
        }
        let stands_alone = |id: &Id, record: &Record| match record {
            Record::Rules(_) => true,
            Record::Map(map) => map.is_kept(),
            _ => record.name().is_some() && !taken.contains(id),
        };
        let records = self.world.records().filter(|(id, record)| stands_alone(id, record));
        records.map(|(id, record)| self.arriving(id, record, extras.remove(id).unwrap_or_default())).collect()
    }

    /// Those who were made for the fight, unless they have a life of their own here, and its map.
    fn extras<'b>(&'b self, id: &Id, fight: &'b Fight) -> impl Iterator<Item = &'b Id> {
        let here = self.table.world();
        let fight_is_here = here.fight(id).is_ok();
        let is_free = move |id| here.character(id).map_or(here.record(id).is_none(), |own| own.extra && fight_is_here);
        let ids = fight.combatants.iter().map(|one| &one.id);
        ids.filter(move |id| self.world.character(id).is_ok_and(|one| one.extra) && is_free(id))
            .chain(fight.field.iter().map(|field| &field.map))
    }

    fn arriving(&self, id: &Id, record: &Record, extras: Vec<Id>) -> Arriving {
        let here = self.table.world();
        let extras_differ = extras.iter().any(|extra| here.record(extra) != self.world.record(extra));
        let is_same = || !extras_differ && !self.is_harmed_alike(id, record);
        let fate = match (here.arrival(id, record), here.record(id)) {
            (Arrival::Same, _) if is_same() => Fate::Same,
            (_, Some(own)) if is_same_sheet(own, record) && is_same() => Fate::Same,
            (_, _) if record.name().is_none() => Fate::Replaces,
            (_, Some(own)) => Fate::Clashes(Box::new(self.clash(id, record, own, &extras))),
            (_, None) => Fate::Added,
        };
        let is_copied = matches!(&fate, Fate::Clashes(clash) if clash.way == Resolution::KeepBoth);
        let content = || [record].into_iter().chain(extras.iter().filter_map(|extra| self.world.record(extra)));
        let is_fight = matches!(record, Record::Fight(_));
        let given = self.import.parcel.lineages.get(id).and_then(|lineage| lineage.first()).filter(|_| is_fight);
        let work_out = || fingerprint(&content().map(fingerprint).collect::<String>());
        let print = (is_copied || is_fight).then(|| given.map_or_else(work_out, Id::to_string));
        let came_before =
            |print: &str| versions(here, id, SentOrReceived::Received).iter().any(|one| one.id.as_str() == print);
        let copy = print.as_deref().filter(|_| is_copied).map(|print| match came_before(print) {
            true => id.clone(),
            false => id.with_suffix(print),
        });
        let lineage = match self.lineages.get(id) {
            Some((lineage, _)) => lineage.to_vec(),
            None => Vec::from_iter(print.filter(|_| is_fight).map(|print| print.as_str().into())),
        };
        Arriving { id: id.clone(), record: record.clone(), fate, copy, extras, lineage }
    }

    /// Two sheets that have each taken the same harm, or spent as much, look alike and may still have done so twice.
    fn is_harmed_alike(&self, id: &Id, record: &Record) -> bool {
        let kin = self.lineages.get(id).and_then(|(_, kin)| kin.as_ref());
        let Ok(own) = self.table.world().character(id) else { return false };
        let asks = |(kin, sheet): (&KnownSheet, &Rc<Character>)| {
            let merge = Merge::of(self.table.world().rules(), Some(&kin.ancestor), own, sheet, &[]);
            merge.sheet().is_none_or(|merged| !merged.is_same_but_for_history(own))
        };
        self.import.parcel.scope != Scope::Everything && kin.zip(record.sheet()).is_some_and(asks)
    }

    fn clash(&self, id: &Id, record: &Record, own: &Record, extras: &[Id]) -> Clash {
        let kin = self.lineages.get(id).and_then(|(_, kin)| kin.as_ref());
        let answers = self.import.answers.get(id).map_or(&[][..], Vec::as_slice);
        let ancestor = kin.map(|kin| &*kin.ancestor);
        let merge = own
            .sheet()
            .zip(record.sheet())
            .filter(|(mine, theirs)| mine.game == theirs.game)
            .map(|(mine, theirs)| Merge::of(self.table.world().rules(), ancestor, mine, theirs, answers));
        let safe_way = match kin {
            _ if is_untouched_sample(self.table.world(), id) && kin.is_none() => Resolution::Replace,
            Some(kin) if !kin.is_own_copy => Resolution::Merge,
            None if own.name() == record.name() && self.is_as_it_arrived(id, extras) => Resolution::Replace,
            _ => Resolution::KeepBoth,
        };
        let chosen = self.import.ways.get(id).copied().or(self.import.way);
        let is_later = |entry: &&Rc<Entry>| !is_import(entry) && entry.time > self.import.parcel.time;
        Clash {
            own: own.clone(),
            way: chosen.filter(|way| merge.is_some() || *way != Resolution::Merge).unwrap_or(safe_way),
            merge,
            has_ancestor: kin.is_some(),
            is_outdated: self.import.has_untraced_play || self.steps_on(id, extras).any(|entry| is_later(&entry)),
        }
    }

    /// Whether the rules here have changed since the parcel was made, or may have.
    pub(super) fn has_later_rules(&self) -> bool {
        self.has_later(&[World::RULES.into()])
    }

    /// The same, of any of these records.
    pub(super) fn has_later(&self, ids: &[Id]) -> bool {
        let is_later = |id| self.steps_on(id, &[]).any(|entry| entry.time > self.import.parcel.time);
        ids.iter().any(|id| self.import.has_untraced_play || is_later(id))
    }

    /// As far back as undo reaches, the oldest first.
    fn steps_on(&self, id: &Id, extras: &[Id]) -> impl Iterator<Item = &Rc<Entry>> {
        let touches =
            move |entry: &&Rc<Entry>| entry.change.records.iter().any(|one| one.id == *id || extras.contains(&one.id));
        self.table.undoable().iter().filter(touches)
    }

    /// Whether an import brought it, and nothing else has touched it. The sample's id says nothing of whose she is.
    fn is_as_it_arrived(&self, id: &Id, extras: &[Id]) -> bool {
        let brought_it =
            |entry: &Rc<Entry>| entry.change.records.iter().any(|one| one.id == *id && one.before.is_none());
        id.as_str() != World::SAMPLE
            && self.steps_on(id, extras).next().is_some_and(brought_it)
            && self.steps_on(id, extras).all(|entry| is_import(entry))
    }
}

/// With what does not travel: a name's number, which only tells two sheets apart on one device, the place in the
/// party, the game master's notes, and the portrait that a link leaves out.
fn as_kept_here(record: &Record, own: &Character) -> Option<Record> {
    let mut sheet = Character::clone(record.sheet()?);
    if sheet.name.base() == own.name.base() {
        sheet.name.clone_from(&own.name);
    }
    sheet.in_party |= own.in_party;
    if sheet.secret.is_empty() {
        sheet.secret.clone_from(&own.secret);
    }
    sheet.portrait = sheet.portrait.or_else(|| own.portrait.clone());
    Some(record.with_sheet(sheet))
}

fn is_same_sheet(one: &Record, other: &Record) -> bool {
    matches!((one, other), (Record::Character(one), Record::Character(other)) if one.is_same_but_for_history(other))
}

fn is_import(entry: &Entry) -> bool {
    matches!(entry.action.as_deref(), Some(Action::Import(_)))
}
