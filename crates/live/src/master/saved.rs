//! What the master saves.

use super::harms::Harmed;
use super::log::Window;
use super::prompts::Asked;
use super::questions::{Question, QuestionKind};
use crate::access::Viewer;
use crate::keys::KeyPair;
use crate::letter::{Dismissal, Outcome, Request, Verdict};
use crate::view::Mark;
use crate::{Key, Prompt, limits};
use gambeson_rules::{Id, Name};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::rc::Rc;

/// Keys that are remembered after their dismissal, so that they can be told why.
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
    /// Those of the links before the last few renewals, the latest first.
    #[serde(default)]
    pub old_secrets: Vec<Id>,
    /// Known to no phone. Knocks get their codes from it, so that every tab gives the same.
    pub salt: Option<Id>,
    /// The journal's last entry that has been searched for harm.
    pub noted: Option<u32>,
    /// The entries in reach of Undo that seats brought about.
    #[serde(default)]
    pub players_steps: Vec<u32>,
    /// The corrections that Undo made, to reach under a player's step.
    #[serde(default)]
    pub retractions: Vec<u32>,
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
    /// That of one of its characters, unless the player typed one.
    pub name: Name,
    #[serde(default)]
    pub(super) has_own_name: bool,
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
    /// Those of them that it has been told are removed.
    #[serde(default)]
    pub(super) removed: Vec<u32>,
    /// Taken, and waiting behind a question about the same character.
    #[serde(default)]
    pub(super) behind: Vec<Rc<Request>>,
    /// What others have dealt its characters, and it may have entered too. The oldest first.
    pub(super) harms: Vec<Harmed>,
    #[serde(default)]
    pub(super) window: Window,
    #[serde(default)]
    pub(super) asked: Vec<Asked>,
    #[serde(default)]
    pub(super) last_asked: u32,
    #[serde(default)]
    pub(super) passed: Vec<Prompt>,
}

impl SeatRecord {
    pub(super) fn new(key: Key, name: Name, watches: bool) -> Self {
        Self {
            key,
            name,
            has_own_name: false,
            watches,
            characters: BTreeSet::new(),
            may_bring: !watches,
            epoch: 1,
            mark: Mark::default(),
            taken: 0,
            verdicts: Vec::new(),
            last_verdict: 0,
            steps: Vec::new(),
            removed: Vec::new(),
            behind: Vec::new(),
            harms: Vec::new(),
            window: Window::default(),
            asked: Vec::new(),
            last_asked: 0,
            passed: Vec::new(),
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

    /// The seat that plays this character.
    pub fn seat_of(&self, who: &Id) -> Option<&SeatRecord> {
        self.seat_records.iter().find(|seat_record| seat_record.characters.contains(who))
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

    /// Gives the question's number.
    pub fn ask(&mut self, seat: Key, kind: QuestionKind) -> u32 {
        self.last_question += 1;
        self.questions.push(Question { number: self.last_question, seat, kind });
        self.last_question
    }

    /// The phone answers with its sheets, which hold what its waiting requests did to them.
    pub fn begin_epoch(&mut self, key: Key, at_least: u64) {
        self.questions.retain(|question| question.seat != key || matches!(question.kind, QuestionKind::Merge(_)));
        let Some(seat_record) = self.seat_record_mut(key) else { return };
        *seat_record = SeatRecord {
            epoch: at_least.max(seat_record.epoch.saturating_add(1)),
            characters: std::mem::take(&mut seat_record.characters),
            may_bring: seat_record.may_bring,
            has_own_name: seat_record.has_own_name,
            ..SeatRecord::new(key, seat_record.name.clone(), seat_record.watches)
        };
    }
}
