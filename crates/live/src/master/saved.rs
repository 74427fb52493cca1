//! What the master saves.

use crate::access::Viewer;
use crate::keys::KeyPair;
use crate::letter::{Attempt, Dismissal, EditConflict, Outcome, Verdict};
use crate::view::Mark;
use crate::{Key, limits};
use gambeson_rules::merge::{Choice, Field, Merge};
use gambeson_rules::play::{Action, World};
use gambeson_rules::{Character, Damage, Id, Name};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

/// Keys that are remembered after their dismissal, so that an old knock of theirs is not shown again.
const DISMISSED: usize = 4 * limits::SEATS;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct SavedMaster {
    pub keys: KeyPair,
    pub table: Id,
    pub secret: Id,
    pub name: Name,
    pub relays: Relays,
    pub open_play: bool,
    pub approves: bool,
    pub closed: Option<u64>,
    #[serde(rename = "chairs")]
    pub seat_records: Vec<SeatRecord>,
    /// The latest first.
    pub dismissed: Vec<(Key, Dismissal)>,
    pub questions: Vec<Question>,
    pub last_question: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Relays {
    pub addresses: Vec<String>,
    /// The game master chose them, so they do not follow the site's.
    pub are_own: bool,
}

/// A seat, as the master knows it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatRecord {
    pub key: Key,
    pub name: Name,
    pub watches: bool,
    /// Some may be gone from the world, and come back by Undo.
    pub characters: BTreeSet<Id>,
    /// Whether a character whom the phone brings is wanted, which on an old seat they are not.
    pub(super) may_bring: bool,
    pub(super) epoch: u64,
    pub(super) mark: Mark,
    pub(super) taken: u32,
    /// Those that the seat may not have yet.
    pub(super) verdicts: Vec<Verdict>,
    pub(super) last_verdict: u32,
    /// Its latest requests, each with its entry in the journal.
    pub(super) steps: Vec<(u32, u32)>,
    pub(super) harm: BTreeMap<Id, Harmed>,
    /// Until the phone has brought each of them in a new epoch.
    pub(super) restored: Option<Restored>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Harmed {
    pub damage: Damage,
    /// The first view with the latest harm that the seat did not deal itself.
    pub since_view: u32,
}

/// A seat's sheets as a restored save had them, and when that was made.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Restored {
    pub time: u64,
    pub sheets: BTreeMap<Id, Rc<Character>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub number: u32,
    pub seat: Key,
    #[serde(rename = "matter")]
    pub kind: QuestionKind,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum QuestionKind {
    Held(Held),
    Merge(TwoSheets),
    Crossed(Box<EditConflict>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Held {
    #[serde(rename = "doubt")]
    pub hold_reason: HoldReason,
    pub(super) request: u32,
    pub(super) attempt: Rc<Attempt>,
}

/// Why an action is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HoldReason {
    /// The game master sees each one first.
    EachOne,
    Overrules,
    /// Stepping in ends someone else's turn.
    Interrupts,
    /// Both sides have harmed the character while apart.
    SameHit,
}

impl Held {
    pub fn action(&self) -> &Action {
        &self.attempt.action
    }

    /// Those whom it harms with no attacker named.
    pub fn told_victims(&self) -> Vec<&Id> {
        crate::access::told_victims(self.action())
    }

    /// What the player's preview showed.
    pub fn events(&self) -> &[gambeson_rules::play::Event] {
        &self.attempt.events
    }
}

/// A phone's sheet, which the master's has to be merged with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TwoSheets {
    pub who: Id,
    pub(super) ancestor: Option<Rc<Character>>,
    pub(super) theirs: Rc<Character>,
}

impl TwoSheets {
    /// `None` once the character is gone.
    pub fn merge(&self, world: &World, answers: &[(Field, Choice)]) -> Option<Merge> {
        Some(Merge::of(
            world.rules(),
            self.ancestor.as_deref(),
            world.character(&self.who).ok()?,
            &self.theirs,
            answers,
        ))
    }
}

impl SeatRecord {
    pub(super) fn new(key: Key, name: Name, watches: bool) -> Self {
        Self {
            key,
            name,
            watches,
            characters: BTreeSet::new(),
            may_bring: !watches,
            epoch: 1,
            mark: Mark::default(),
            taken: 0,
            verdicts: Vec::new(),
            last_verdict: 0,
            steps: Vec::new(),
            harm: BTreeMap::new(),
            restored: None,
        }
    }

    pub(super) fn answer(&mut self, request: u32, outcome: Outcome) {
        self.last_verdict += 1;
        self.verdicts.push(Verdict { serial: self.last_verdict, request, outcome });
    }
}

impl SavedMaster {
    pub fn seat_record(&self, key: Key) -> Option<&SeatRecord> {
        self.seat_records.iter().find(|seat_record| seat_record.key == key)
    }

    pub fn seat_record_mut(&mut self, key: Key) -> Option<&mut SeatRecord> {
        self.seat_records.iter_mut().find(|seat_record| seat_record.key == key)
    }

    pub fn viewer(&self, seat_record: &SeatRecord) -> Viewer {
        let party = self.seat_records.iter().flat_map(|seat_record| seat_record.characters.iter().cloned()).collect();
        Viewer::new(seat_record.characters.clone(), party, self.open_play)
    }

    pub fn dismissal(&self, key: Key) -> Option<Dismissal> {
        self.dismissed.iter().find(|(other, _)| *other == key).map(|(_, why)| *why)
    }

    /// Their characters stay in the world.
    pub fn dismiss(&mut self, key: Key, why: Dismissal) {
        self.seat_records.retain(|seat_record| seat_record.key != key);
        self.questions.retain(|question| question.seat != key);
        self.dismissed.retain(|(other, _)| *other != key);
        self.dismissed.insert(0, (key, why));
        self.dismissed.truncate(DISMISSED);
    }

    pub fn ask(&mut self, seat: Key, kind: QuestionKind) {
        self.last_question += 1;
        self.questions.push(Question { number: self.last_question, seat, kind });
    }

    /// The phone answers with its sheets, which hold what its waiting requests did to them.
    pub fn begin_epoch(&mut self, key: Key, at_least: u64, restored: Option<Restored>) {
        self.questions.retain(|question| question.seat != key || matches!(question.kind, QuestionKind::Merge(_)));
        let Some(seat_record) = self.seat_record_mut(key) else { return };
        *seat_record = SeatRecord {
            epoch: at_least.max(seat_record.epoch.saturating_add(1)),
            characters: std::mem::take(&mut seat_record.characters),
            may_bring: seat_record.may_bring,
            restored,
            ..SeatRecord::new(key, seat_record.name.clone(), seat_record.watches)
        };
    }
}
