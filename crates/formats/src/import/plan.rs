//! The one step that an import comes to.

use super::arrivals::Meeting;
use super::versions::{INVITED, SentOrReceived, invited_items, invited_items_record, subject_of, under_ids};
use super::{Arriving, Fate, Import, Resolution, attributes, item, missing_attributes};
use crate::import::lineage::{fingerprint, note_crossing, with_version};
use crate::{Scope, rules_code};
use gambeson_rules::play::{Action, Arrival, Command, LogEntry, OutdatedBody, Record, Table, World};
use gambeson_rules::{Attribute, Character, HouseRules, Id};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

/// All that an import would do, for its preview and for the import itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub arrivals: Vec<Arriving>,
    /// What is here and not in a full backup. Nothing is removed where both are kept.
    pub the_rest: Vec<(Id, Record)>,
    /// The catalogue's records that an earlier invitation brought and this one lacks. They go.
    pub withdrawn_items: Vec<Id>,
    /// The other records of the catalogue that it lacks.
    pub own_items: Vec<Id>,
    /// Those who would not have the group's version of their body.
    pub outdated_bodies: Vec<OutdatedBody>,
    /// The rules here have changed since the parcel was made.
    pub has_later_rules: bool,
    /// The catalogue's records that it has in another version, whether or not they are taken.
    pub other_items: Vec<Id>,
    /// Some of those have changed here since the parcel was made.
    pub has_later_catalogue: bool,
    /// What the rules here gain, since a sheet that arrives names them.
    pub new_attributes: Vec<Attribute>,
    /// The ids here of the lasting characters and the fights that it brings.
    pub arrived: Vec<Id>,
    records: BTreeMap<Id, Option<Record>>,
    is_of_other_game: bool,
}

impl Plan {
    pub(super) fn new(import: &Import, table: &Table) -> Self {
        let here = table.world();
        let meeting = Meeting::new(import, table);
        let mut plan = Self {
            arrivals: Vec::new(),
            the_rest: Vec::new(),
            withdrawn_items: Vec::new(),
            own_items: Vec::new(),
            outdated_bodies: Vec::new(),
            has_later_rules: meeting.has_later_rules(),
            other_items: Vec::new(),
            has_later_catalogue: false,
            new_attributes: Vec::new(),
            arrived: Vec::new(),
            records: BTreeMap::new(),
            is_of_other_game: import.parcel.other_game(here).is_some(),
        };
        let arrivals = meeting.arrivals();
        let wanted: Vec<&Arriving> = arrivals.iter().filter(|one| !import.declined.contains(&one.id)).collect();
        let (incoming, ids) = as_they_arrive(&meeting.world, &arrivals, import, here);
        for one in &wanted {
            plan.take(one, &incoming, &ids, import.parcel.scope, here);
        }
        plan.take_maps(&incoming, here);
        plan.take_catalogue(import, here);
        plan.has_later_catalogue = meeting.has_later(&plan.other_items);
        plan.take_attributes(import, here);
        if import.parcel.scope == Scope::Everything && wanted.iter().all(|one| one.copy.is_none()) {
            plan.find_the_rest(import, &meeting.world, here);
        }
        plan.refit(import, &wanted, here);
        plan.records.retain(|id, record| match record {
            Some(record) => here.arrival(id, record) != Arrival::Same,
            None => here.record(id).is_some(),
        });
        plan.arrivals = arrivals;
        plan
    }

    /// How many answers the merges still need.
    pub fn questions(&self, import: &Import) -> usize {
        let wanted = self.arrivals.iter().filter(|one| !import.declined.contains(&one.id));
        let merged = wanted.filter_map(Arriving::clash).filter(|clash| clash.way == Resolution::Merge);
        merged.flat_map(|clash| &clash.merge).map(|merge| merge.questions().count()).sum()
    }

    /// The one step, with those entries of the parcel's log that `log` lacks. `None` while a question is open, and
    /// for a parcel of [another game](crate::Parcel::other_game), unless it is a backup that takes the place of all.
    ///
    /// Where there is nothing new it is a [`Command::Note`], which takes no step and no restore point.
    pub fn command(&self, import: &Import, log: &[LogEntry], here: &World) -> Option<Command> {
        let replaces_all = import.parcel.scope == Scope::Everything && import.remove_the_rest;
        if self.questions(import) > 0 || (self.is_of_other_game && !replaces_all) {
            return None;
        }
        let news = if import.takes_log { LogEntry::news(&import.parcel.log, log) } else { Vec::new() };
        let records = self.records.iter().map(|(id, record)| (id.clone(), record.clone()));
        let is_bookkeeping = |(id, record): (&Id, &Option<Record>)| {
            record.as_ref().or(here.record(id)).is_some_and(Record::is_bookkeeping)
        };
        Some(if news.is_empty() && self.records.iter().all(is_bookkeeping) {
            Command::Note(records.filter_map(|(id, record)| Some((id, record?))).collect())
        } else {
            Command::Import(Rc::new(Action::Import(records.collect())), news.into())
        })
    }

    fn put(&mut self, id: &Id, record: Option<Record>) {
        self.records.insert(id.clone(), record);
    }

    fn take(&mut self, one: &Arriving, incoming: &World, ids: &BTreeMap<Id, Id>, scope: Scope, here: &World) {
        let id_here = |id| ids.get(id).unwrap_or(id);
        let id = id_here(&one.id);
        let Some(record) = incoming.record(id) else { return };
        if !one.lineage.is_empty() {
            self.arrived.push(id.clone());
        }
        if one.earlier_copy(here).is_some() {
            return;
        }
        let clash = one.clash();
        // A sheet that is the same keeps its own history, which may be the longer.
        let same = here.record(id).filter(|_| one.fate == Fate::Same).cloned();
        let merged = clash.filter(|clash| clash.way == Resolution::Merge).and_then(|clash| {
            let merge = clash.merge.as_ref()?;
            Some(clash.own.with_sheet(merge.sheet().unwrap_or(&merge.mine).clone()))
        });
        let is_merged = merged.is_some();
        let merged_sheet = merged.as_ref().and_then(Record::sheet).cloned();
        let own_name = || if one.copy.is_some() { here.named_apart(record) } else { record.clone() };
        self.put(id, Some(merged.or(same).unwrap_or_else(own_name)));
        for extra in one.extras.iter().map(id_here) {
            self.put(extra, incoming.record(extra).cloned());
        }

        if one.lineage.is_empty() {
            return;
        }
        let is_continued = is_merged || one.fate == Fate::Same;
        let is_kin = is_continued
            || record.sheet().is_none()
            || (one.copy.is_none() && clash.is_some_and(|clash| clash.has_ancestor));
        if scope == Scope::Everything && !is_merged {
            let of_items = record.sheet().map(|sheet| item::version_records(id, sheet)).unwrap_or_default();
            for past in of_items.iter().filter(|past| !is_continued && incoming.record(past).is_some()) {
                self.put(past, incoming.record(past).cloned());
            }
            // A backup has the sheet's own past, and taking it whole adds nothing to that.
            for past in SentOrReceived::ALL.map(|passage| passage.record_id(id)).iter().filter(|_| !is_continued) {
                self.put(past, incoming.record(past).filter(|_| one.copy.is_none()).cloned());
            }
            return;
        }
        let nothing = World::default();
        if !is_kin {
            self.put(&SentOrReceived::Sent.record_id(id), None);
        }
        let known = if is_kin { here } else { &nothing };
        let mut versions = with_version(known, id, SentOrReceived::Received, &one.lineage, record.sheet());
        if let Some(sheet) = merged_sheet {
            note_crossing(&mut versions, here, &one.lineage, sheet);
        }
        let (past, versions) = versions.record();
        self.put(&past, Some(versions));
    }

    /// A map brings its picture, and that of a fight which is replaced goes with it.
    fn take_maps(&mut self, incoming: &World, here: &World) {
        let mut more = Vec::new();
        for (id, record) in self.records.iter().filter_map(|(id, record)| Some((id, record.as_ref()?))) {
            more.extend(record.picture_shown().and_then(|picture| {
                Some((picture.clone(), Some(Record::Picture(Rc::clone(incoming.picture(picture)?)))))
            }));
            let old = here.fight(id).ok().and_then(|fight| fight.field.as_ref());
            more.extend(old.map(|field| (field.map.clone(), None)));
        }
        for (id, record) in more.into_iter().filter(|(id, record)| record.is_none() || here.record(id).is_none()) {
            self.records.entry(id).or_insert(record);
        }
    }

    fn take_catalogue(&mut self, import: &Import, here: &World) {
        let theirs = &import.parcel.world;
        let items = |world: &World| -> Vec<Id> {
            world.records().filter(|(_, record)| matches!(record, Record::Item(_))).map(|(id, _)| id.clone()).collect()
        };
        let brought = items(theirs);
        self.other_items = brought.iter().filter(|id| here.record(id) != theirs.record(id)).cloned().collect();
        if !import.takes_catalogue {
            return;
        }
        for id in &brought {
            self.put(id, theirs.record(id).cloned());
        }
        let invited = Id::from(INVITED);
        if import.parcel.scope != Scope::Invitation {
            if here.record(&invited).is_none() || import.remove_the_rest {
                self.records.extend(theirs.record(&invited).map(|record| (invited.clone(), Some(record.clone()))));
            }
            return;
        }
        let earlier = invited_items(here);
        let lacking = items(here).into_iter().filter(|id| theirs.record(id).is_none());
        (self.withdrawn_items, self.own_items) = lacking.partition(|id| earlier.contains(id));
        let removed = self.withdrawn_items.iter().chain(self.own_items.iter().filter(|_| import.remove_own_items));
        self.records.extend(removed.map(|id| (id.clone(), None)));
        self.put(&invited, (!brought.is_empty()).then(|| invited_items_record(&brought)));
    }

    fn take_attributes(&mut self, import: &Import, here: &World) {
        let mut rules = HouseRules::clone(match self.records.get(World::RULES) {
            Some(Some(Record::Rules(arriving))) => arriving,
            _ => here.rules(),
        });
        let sheets = self.records.values().flatten().filter_map(Record::sheet);
        let missing: BTreeSet<Id> = sheets.flat_map(|sheet| missing_attributes(sheet, &rules)).collect();
        let brought = import.parcel.attributes.iter().chain(&import.parcel.world.rules().attributes);
        let needed = brought.filter(|attribute| missing.contains(&attribute.id));
        self.new_attributes = needed.filter_map(|attribute| attributes::add(&mut rules, attribute)).collect();
        if !self.new_attributes.is_empty() {
            self.put(&World::RULES.into(), Some(Record::Rules(Rc::new(rules))));
        }
    }

    fn find_the_rest(&mut self, import: &Import, theirs: &World, here: &World) {
        // A restore point has no pictures, and its maps may show those that are here.
        let is_spared =
            |record: &Record| record.is_picture() || (matches!(record, Record::Item(_)) && !import.takes_catalogue);
        for (id, record) in here.records().filter(|(id, record)| theirs.record(id).is_none() && !is_spared(record)) {
            let stays = subject_of(record).is_some_and(|of| theirs.record(of).is_some());
            if import.remove_the_rest && !stays {
                self.put(id, None);
            }
            if !record.is_bookkeeping() {
                self.the_rest.push((id.clone(), record.clone()));
            }
        }
    }

    /// Rules that arrive reach those who are here, and the rules that are here reach those who arrive.
    fn refit(&mut self, import: &Import, wanted: &[&Arriving], here: &World) {
        let brings_rules = wanted.iter().any(|one| matches!(one.record, Record::Rules(_)));
        let by_same_rules = !brings_rules && import.parcel.rules_code == rules_code(here.rules());
        let is_merged = |one: &Arriving| one.clash().is_some_and(|clash| clash.way == Resolution::Merge);
        let merged: BTreeSet<&Id> = wanted.iter().filter(|one| is_merged(one)).map(|one| &one.id).collect();
        let untouched = here.records().filter(|(id, _)| !self.records.contains_key(*id));
        let put_in = self.records.iter().filter_map(|(id, record)| Some((id, record.as_ref()?)));
        let after: World = untouched.chain(put_in).map(|(id, record)| (id.clone(), record.clone())).collect();

        for mut outdated_body in after.outdated_bodies(here.rules()) {
            let id = &outdated_body.id;
            let body_before = here.record(id).and_then(Record::sheet).map(|sheet| &sheet.body);
            let arrives = self.records.contains_key(id) && !merged.contains(id);
            let is_concerned = match import.parcel.scope {
                _ if !brings_rules && arrives => after.record(id) != here.record(id),
                _ if !brings_rules => body_before != Some(&outdated_body.character.body),
                Scope::Invitation => !arrives,
                _ => !arrives && outdated_body.is_new,
            };
            // The sender has the group's body, and has kept another for this one.
            outdated_body.is_own |= by_same_rules;
            if is_concerned && (!outdated_body.is_own || import.refitted.contains(id)) {
                let sheet = Character::clone(&outdated_body.character).under(after.rules());
                self.put(id, after.record(id).map(|record| record.with_sheet(sheet)));
            }
            self.outdated_bodies.extend(is_concerned.then_some(outdated_body));
        }
    }
}

/// The records that are wanted under the ids that they get here, and those of the ids that are new.
fn as_they_arrive(theirs: &World, arrivals: &[Arriving], import: &Import, here: &World) -> (World, BTreeMap<Id, Id>) {
    let mut left_out = BTreeSet::new();
    let mut ids = BTreeMap::new();
    for one in arrivals {
        if import.declined.contains(&one.id) {
            // A fight can do with the character who is here. Any other stays in it as a name, under an id of its own.
            for id in [&one.id].into_iter().chain(&one.extras).filter(|id| here.character(id).is_err()) {
                left_out.insert(id);
                ids.insert(id.clone(), id.with_suffix(&fingerprint(id)));
            }
        } else if let Some(copy) = &one.copy {
            let guests = theirs.fight(&one.id).into_iter().flat_map(|fight| &fight.combatants);
            let guests = guests.filter(|combatant| combatant.guest.is_some()).map(|guest| &guest.id);
            ids.extend(one.extras.iter().chain(guests).map(|id| (id.clone(), id.with_suffix(&fingerprint(copy)))));
            ids.insert(one.id.clone(), copy.clone());
        }
    }
    (under_ids(&theirs.only(|id| !left_out.contains(id)), |id| ids.get(id).unwrap_or(id).clone()), ids)
}
