//! Where each campaign of a backup belongs on a device.

use super::Import;
use crate::pace::{Pace, Unbroken, at_once};
use crate::save::{Dump, Rows};
use crate::{Parcel, ReadError, Scope};
use gambeson_rules::play::{Arrival, Command, LogEntry, Record, Refusal, Table, World};
use gambeson_rules::{Id, Name};
use std::rc::Rc;

/// The device on which a parcel is opened.
pub struct Here<'a> {
    /// That of the open campaign, as are the next two.
    pub table: &'a Table,
    pub log: &'a [LogEntry],
    /// `None` until it has been backed up or restored.
    pub identity: Option<Id>,
    /// Of the other campaigns.
    pub other_identities: Vec<Id>,
}

/// A campaign of a backup, which can become one of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offered {
    pub parcel: Rc<Parcel>,
    /// The device has it already, so this would be a second one.
    pub is_here: bool,
    pub is_wanted: bool,
}

/// A parcel, divided between the open campaign and new ones.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opened {
    pub import: Option<Import>,
    pub campaigns: Vec<Offered>,
}

impl Opened {
    /// Only its own backup goes into the open campaign, unless nothing has ever been done there.
    pub fn new(mut parcel: Parcel, here: &Here) -> Self {
        if parcel.scope != Scope::Everything {
            return Self { import: Some(Import::new(parcel, here.table)), campaigns: Vec::new() };
        }
        let others = std::mem::take(&mut parcel.others);
        let offer = |parcel: Parcel| {
            let is_here = parcel.campaign.as_ref().is_some_and(|it| here.other_identities.contains(&it.identity));
            Offered { parcel: Rc::new(parcel), is_here, is_wanted: !is_here }
        };
        let mut campaigns: Vec<Offered> = [parcel].into_iter().chain(others).map(offer).collect();
        let is_unused = here.other_identities.is_empty() && super::is_as_new(here.table);
        let own = campaigns.iter().position(|one| one.parcel.is_of(here)).or(is_unused.then_some(0));
        let import = own.map(|place| Import::with_log(campaigns.remove(place).parcel, here.table, here.log));
        Self { import, campaigns }
    }

    /// Takes that campaign into the open one after all, whose rules and catalogue stay unless they are ticked.
    pub fn pour_in(&mut self, place: usize, table: &Table) {
        if self.import.is_none() && place < self.campaigns.len() {
            let mut import = Import::with_log(self.campaigns.remove(place).parcel, table, &[]);
            if !import.restores_all_of(table) {
                import.declined.insert(World::RULES.into());
                import.takes_catalogue = false;
            }
            self.import = Some(import);
        }
    }

    /// Makes a campaign of its own of what would go into the open one.
    pub fn set_apart(&mut self, here: Option<&Id>) {
        if let Some(Import { parcel, .. }) = self.import.take() {
            let is_here = parcel.campaign.as_ref().is_some_and(|campaign| Some(&campaign.identity) == here);
            self.campaigns.insert(0, Offered { parcel, is_here, is_wanted: true });
        }
    }
}

impl Parcel {
    /// A backup of all that can be read of a save, in whichever format that is.
    pub fn of_save(dump: &Dump, time: u64) -> Result<Self, ReadError> {
        at_once(Self::of_save_paced(dump, time, &mut Unbroken))
    }

    /// The same, with pauses.
    pub async fn of_save_paced(dump: &Dump, time: u64, pace: &mut dyn Pace) -> Result<Self, ReadError> {
        let parcel = dump.parcel(pace).await?;
        Ok(Self { time, log: parcel.log.into_iter().map(LogEntry::without_action).collect(), ..parcel })
    }

    /// The rows that fill an empty store with this backup's records and log.
    pub fn as_save(&self) -> Result<Rows, Refusal> {
        at_once(self.as_save_paced(&mut Unbroken))
    }

    /// The same, with pauses.
    pub async fn as_save_paced(&self, pace: &mut dyn Pace) -> Result<Rows, Refusal> {
        let mut table = Table::new(World::default());
        let is_news = |(id, record): &(&Id, &Record)| table.world().arrival(id, record) != Arrival::Same;
        let world = self.world.records().filter(is_news).map(|(id, record)| (id.clone(), record.clone())).collect();
        match Rows::run_paced(&mut table, &Command::Mirror(world, self.log.as_slice().into()), self.time, pace).await {
            Ok((_, rows)) => Ok(Rows { follows: None, ..rows }),
            Err(Refusal::NoChange) => Ok(Rows::whole(&table)),
            Err(refusal) => Err(refusal),
        }
    }

    /// A backup that names no campaign is judged by what it shares: a step of the log, or someone or a fight.
    fn is_of(&self, here: &Here) -> bool {
        if let Some(campaign) = &self.campaign {
            return here.identity.as_ref() == Some(&campaign.identity);
        }
        let is_shared = |(id, record): (&Id, &Record)| {
            let own = here.table.world().record(id).and_then(Record::name);
            // Every campaign begins with the sample, under one id.
            let is_named_alike = || own == record.name() && matches!(own, Some(Name::Own(_)));
            own.is_some() && (id.as_str() != World::SAMPLE || is_named_alike())
        };
        LogEntry::news(&self.log, here.log).len() < self.log.len() || self.world.records().any(is_shared)
    }
}
