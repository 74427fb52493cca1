//! All that one seat is told, and the change from one such view to the next.

use crate::Prompt;
use crate::access::PublicSheet;
use crate::access::VisibleWorld;
use crate::invitation::{are_relays, is_name};
use crate::letter::Verdict;
use gambeson_formats::wire;
use gambeson_rules::maps::Map;
use gambeson_rules::play::LogEntry;
use gambeson_rules::play::{Event, Record, World};
use gambeson_rules::{Id, Name};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

/// Which of a seat's views it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Mark {
    pub number: u32,
    /// Tells apart two views of one number, which a save that was rolled back can give.
    pub digest: u64,
    /// The master's, when the view became this.
    pub time: u64,
}

/// A step of the log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Told {
    pub time: u64,
    pub events: Vec<Event>,
    pub corrected: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub round: Option<gambeson_rules::FightRound>,
    /// The seat's own request, where that is what it was.
    pub request: Option<u32>,
    /// It has shown a result that the player could not foresee, so it is not theirs to take back.
    #[serde(default)]
    pub is_settled: bool,
}

/// The small part of a view, which is sent whole.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Heading {
    pub name: Option<Name>,
    pub relays: Vec<String>,
    pub own: BTreeSet<Id>,
    pub watches: bool,
    /// The last request that the master has taken.
    pub taken: u32,
    pub verdicts: Vec<Verdict>,
    /// Those whose sheets wait for the game master's answers.
    pub merging: BTreeSet<Id>,
    /// The held requests that spend more than there is.
    pub short: Vec<u32>,
    /// Those that do not follow from the rest of the view.
    pub prompts: Vec<Prompt>,
    /// Those that do, and have been passed.
    pub passed: Vec<Prompt>,
    /// How many steps have left the log at its old end.
    pub earlier: Option<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct View {
    pub(crate) heading: Heading,
    pub(crate) records: BTreeMap<Id, Record>,
    /// All seats share it, and few steps change it.
    #[serde(default)]
    pub(crate) catalogue: Rc<BTreeMap<Id, Record>>,
    /// A seat saves them with its campaign, so that a step does not write them again.
    #[serde(skip)]
    pub(crate) maps: BTreeMap<Id, Rc<Map>>,
    #[serde(rename = "glimpses")]
    pub(crate) public_sheets: BTreeMap<Id, Rc<PublicSheet>>,
    /// The oldest first.
    pub(crate) log: Vec<Rc<Told>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Patch {
    heading: Heading,
    records: Vec<(Id, Delta)>,
    catalogue: Vec<(Id, Delta)>,
    /// Each that has changed, whole.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    maps: Vec<(Id, Option<Rc<Map>>)>,
    #[serde(rename = "glimpses")]
    public_sheets: Vec<(Id, Delta)>,
    log: Vec<LogPatch>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Delta {
    Gone,
    /// Its JSON.
    New(String),
    /// A JSON Patch, so that a hit costs the same however long the sheet is.
    Changed(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum LogPatch {
    /// The step at this place in the earlier log.
    Kept(usize),
    New(Rc<Told>),
}

fn tree(value: &impl Serialize) -> Option<Value> {
    serde_json::from_str(&wire::write(value)).ok()
}

fn deltas<T: PartialEq + Serialize>(old: &BTreeMap<Id, T>, new: &BTreeMap<Id, T>) -> Vec<(Id, Delta)> {
    let gone = old.keys().filter(|id| !new.contains_key(*id)).map(|id| (id.clone(), Delta::Gone));
    let delta = |(id, value): (&Id, &T)| {
        let patch = old.get(id).and_then(|was| Some(json_patch::diff(&tree(was)?, &tree(value)?)));
        (id.clone(), patch.map_or_else(|| Delta::New(wire::write(value)), |patch| Delta::Changed(wire::write(&patch))))
    };
    gone.chain(new.iter().filter(|(id, value)| old.get(*id) != Some(value)).map(delta)).collect()
}

/// `None` where a delta does not fit, or gives something that `is_sound` refuses.
fn patched<T: Clone + Serialize + serde::de::DeserializeOwned>(
    old: &BTreeMap<Id, T>,
    deltas: &[(Id, Delta)],
    is_sound: fn(&T) -> bool,
) -> Option<BTreeMap<Id, T>> {
    let mut new = old.clone();
    for (id, delta) in deltas {
        let text = match delta {
            Delta::Gone => {
                new.remove(id);
                continue;
            }
            Delta::New(text) => text.clone(),
            Delta::Changed(patch) => {
                let mut value = tree(old.get(id)?)?;
                json_patch::patch(&mut value, &serde_json::from_str::<json_patch::Patch>(patch).ok()?).ok()?;
                wire::write(&value)
            }
        };
        new.insert(
            id.clone(),
            wire::read(&text, usize::MAX).ok().filter(|value| id.validate().is_ok() && is_sound(value))?,
        );
    }
    Some(new)
}

impl Heading {
    /// Its own prompts, and those that are `due` and have not been passed.
    pub fn prompts_with(&self, due: Vec<Prompt>) -> Vec<Prompt> {
        let open = due.into_iter().filter(|prompt| !self.passed.contains(prompt) && !self.prompts.contains(prompt));
        self.prompts.iter().cloned().chain(open).collect()
    }
}

impl Told {
    pub fn log_entry(&self, number: u32) -> LogEntry {
        let Self { time, events, corrected, round, request: _, is_settled: _ } = self.clone();
        LogEntry { number, time, action: None, events, corrected, round }
    }
}

impl View {
    pub fn world(&self) -> World {
        self.visible().world
    }

    /// Of the step that the seat's request with this number came to.
    pub(crate) fn events_of(&self, request: u32) -> Option<Vec<Event>> {
        self.log.iter().find(|told| told.request == Some(request)).map(|told| told.events.clone())
    }

    pub(crate) fn map_records(&self) -> impl Iterator<Item = (Id, Record)> {
        self.maps.iter().map(|(id, map)| (id.clone(), Record::Map(Rc::clone(map))))
    }

    pub(crate) fn visible(&self) -> VisibleWorld {
        VisibleWorld::new(
            self.catalogue
                .iter()
                .chain(&self.records)
                .map(|(id, it)| (id.clone(), it.clone()))
                .chain(self.map_records())
                .collect(),
            self.public_sheets.clone(),
        )
    }

    pub(crate) fn patch_to(&self, new: &Self) -> Patch {
        let line = |told: &Rc<Told>| match self.log.iter().position(|old| old == told) {
            Some(place) => LogPatch::Kept(place),
            None => LogPatch::New(Rc::clone(told)),
        };
        let gone = self.maps.keys().filter(|id| !new.maps.contains_key(*id)).map(|id| (id.clone(), None));
        let drawn = new.maps.iter().filter(|(id, map)| self.maps.get(*id) != Some(map));
        Patch {
            heading: new.heading.clone(),
            maps: gone.chain(drawn.map(|(id, map)| (id.clone(), Some(Rc::clone(map))))).collect(),
            records: deltas(&self.records, &new.records),
            catalogue: if Rc::ptr_eq(&self.catalogue, &new.catalogue) {
                Vec::new()
            } else {
                deltas(&self.catalogue, &new.catalogue)
            },
            public_sheets: deltas(&self.public_sheets, &new.public_sheets),
            log: new.log.iter().map(line).collect(),
        }
    }

    pub(crate) fn patched(&self, patch: &Patch) -> Option<Self> {
        let told = |line: &LogPatch| match line {
            LogPatch::Kept(place) => self.log.get(*place).cloned(),
            LogPatch::New(told) => Some(Rc::clone(told)),
        };
        let heading = Some(&patch.heading).filter(|it| are_relays(&it.relays) && it.name.iter().all(is_name))?;
        let mut maps = self.maps.clone();
        for (id, map) in &patch.maps {
            match map {
                Some(map) => {
                    id.validate().and(map.validate()).ok().map(|()| maps.insert(id.clone(), Rc::clone(map)))?
                }
                None => maps.remove(id),
            };
        }
        Some(Self {
            heading: heading.clone(),
            maps,
            records: patched(&self.records, &patch.records, |record| record.validate().is_ok())?,
            catalogue: Rc::new(patched(&self.catalogue, &patch.catalogue, |record| record.validate().is_ok())?),
            public_sheets: patched(&self.public_sheets, &patch.public_sheets, |public_sheet| {
                public_sheet.validate().is_ok()
            })?,
            log: patch.log.iter().take(crate::limits::LOG).map(told).collect::<Option<_>>()?,
        })
    }
}
