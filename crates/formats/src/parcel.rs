//! What travels in a file or a link.

use crate::import::attributes;
use crate::import::lineage::Lineages;
use crate::migrate::is_untouched_sample;
use crate::pace::{Pace, Unbroken, at_once};
use crate::{Campaign, ReadError, file, limit_for, link, rules_code, text};
use gambeson_rules::games::Shipped;
use gambeson_rules::play::{Gear, LogEntry, Record, World};
use gambeson_rules::{Attribute, HouseRules, Id, Key};
use serde::{Deserialize, Serialize};

/// What a parcel was made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Scope {
    Everything,
    Character,
    Fight,
    Item,
    /// House rules, the catalogue, and characters to choose from.
    Invitation,
    Map,
}

/// Records, an item or a log, on their way to another table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parcel {
    pub scope: Scope,
    /// When it was made, in milliseconds since 1970.
    pub time: u64,
    /// Only of a backup, and not of one in format 1 or 2.
    pub campaign: Option<Campaign>,
    /// The [`rules_code()`] of the table that it came from.
    pub rules_code: String,
    pub world: World,
    pub gear: Option<Gear>,
    /// The id of the game that an item is of. Without it, the standard one.
    pub gear_game: Option<Key>,
    /// The group's own attributes that its sheets name, unless it has the rules.
    pub attributes: Vec<Attribute>,
    /// The game of its sheets or its item, if that is not shipped and is not among its records. It replaces no table's rules.
    pub game: Option<HouseRules>,
    /// The oldest first.
    pub log: Vec<LogEntry>,
    /// Entries of the log that a file of format 1 or 2 had no room for.
    pub log_left_out: u32,
    /// Rows of a damaged save that could not be read.
    pub unreadable: u32,
    /// A backup of each of the device's other campaigns.
    pub others: Vec<Parcel>,
    pub(crate) lineages: Lineages,
}

impl Parcel {
    /// The records `ids` of `world`, with all that they need. [`Scope::Everything`] takes every record.
    pub fn of(scope: Scope, world: &World, ids: &[Id], time: u64) -> Self {
        let records = match scope {
            Scope::Everything => {
                let shown: Vec<&Id> = world.records().filter_map(|(_, record)| record.picture_shown()).collect();
                let mut all = world.with_rules();
                let unused = world.records().filter(|(id, record)| record.is_picture() && !shown.contains(id));
                unused.for_each(|(id, _)| all.set(id, None));
                all
            }
            Scope::Invitation => {
                let items = world.records().filter(|(_, record)| matches!(record, Record::Item(_)));
                let mut wanted: Vec<Id> = items.map(|(id, _)| id.clone()).collect();
                wanted.push(World::RULES.into());
                wanted.extend_from_slice(ids);
                world.excerpt(&wanted)
            }
            _ => world.excerpt(ids),
        };
        let rules_code = rules_code(world.rules());
        let has_rules = records.record(&World::RULES.into()).is_some();
        let has_sheets = records.records().any(|(_, record)| record.sheet().is_some());
        let needs_game = (has_sheets || scope == Scope::Item) && !has_rules && Shipped::of(world.rules().id).is_none();
        Self {
            campaign: None,
            game: needs_game.then(|| HouseRules::clone(world.rules())),
            attributes: if has_rules { Vec::new() } else { attributes::needed_by(&records, world.rules()) },
            others: Vec::new(),
            scope,
            time,
            rules_code,
            world: records,
            gear: None,
            gear_game: Some(world.rules().id).filter(|id| scope == Scope::Item && *id != HouseRules::STANDARD),
            log: Vec::new(),
            log_left_out: 0,
            unreadable: 0,
            lineages: Lineages::new(),
        }
    }

    /// For a link or a restore point. Its maps can be played without them.
    pub fn without_pictures(self) -> Self {
        let others = self.world.records().filter(|(_, record)| !record.is_picture());
        Self { world: others.map(|(id, record)| (id.clone(), record.clone())).collect(), ..self }
    }

    pub fn has_pictures(&self) -> bool {
        self.world.records().any(|(_, record)| record.is_picture())
    }

    /// The game that its sheets, its item or its rules are of, where that keeps them out of `here`.
    pub fn other_game(&self, here: &World) -> Option<Key> {
        let of_rules = self.own_rules().map(|rules| rules.id);
        let of_sheets = self.world.records().filter_map(|(_, record)| Some(record.sheet()?.game));
        let of_gear = self.gear.as_ref().map(|_| self.gear_game.unwrap_or(HouseRules::STANDARD));
        let game = of_sheets.chain(of_rules).chain(of_gear).find(|game| *game != here.rules().id)?;
        // A table where nobody plays yet can take up the game. A backup also clears the sample away.
        let gives_way = |id| self.scope == Scope::Everything && is_untouched_sample(here, id);
        let is_vacant = here.records().all(|(id, record)| record.sheet().is_none() || gives_way(id));
        (of_rules != Some(game) || !is_vacant).then_some(game)
    }

    /// The rules for a new campaign of `game`: those that it carries, or else the shipped ones.
    pub fn rules_for(&self, game: Key) -> Option<HouseRules> {
        let carried = self.own_rules().into_iter().chain(&self.game).find(|rules| rules.id == game);
        carried.cloned().or_else(|| Shipped::of(game)?.rules().ok())
    }

    fn own_rules(&self) -> Option<&HouseRules> {
        self.world.record(&World::RULES.into()).map(|_| &**self.world.rules())
    }

    /// Reads a file, a rescued save, or any text with a link in it.
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        at_once(Self::read_paced(bytes, &mut Unbroken))
    }

    /// The same, with pauses.
    pub async fn read_paced(bytes: &[u8], pace: &mut dyn Pace) -> Result<Self, ReadError> {
        let limit = limit_for(bytes);
        if bytes.len() > limit {
            return Err(ReadError::TooLarge(limit));
        }
        let looks_ours = || bytes.windows(file::MARK.len()).any(|window| window == file::MARK.as_bytes());
        let text = text::decode(bytes).map_err(|error| if looks_ours() { error } else { ReadError::Foreign })?;
        match text.trim_matches(|sign: char| sign.is_whitespace() || sign.is_control()) {
            "" => Err(ReadError::Empty),
            object if object.starts_with('{') => file::read(object, pace).await,
            // Pasted from a chat, it may stand in a code fence.
            other => match (other.find('{'), other.rfind('}')) {
                (Some(start), Some(end)) if start < end && other.contains(file::MARK) => {
                    file::read(&other[start..=end], pace).await
                }
                _ => link::read(other),
            },
        }
    }
}
