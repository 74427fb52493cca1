//! What waits for the game master.

use super::Harmed;
use crate::Key;
use crate::letter::{Attempt, EditConflict};
use gambeson_rules::merge::{Choice, Field, Merge};
use gambeson_rules::play::{Action, Event, World};
use gambeson_rules::{Character, Id};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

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
    Held(Box<Held>),
    Merge(TwoSheets),
    Crossed(Box<EditConflict>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Held {
    #[serde(rename = "doubt")]
    pub hold_reason: HoldReason,
    pub(super) request: u32,
    pub(super) attempt: Rc<Attempt>,
    /// For [`HoldReason::SameHit`]: the harm that it is most like.
    #[serde(default)]
    pub twins: Vec<Harmed>,
    /// And what is left of it if they are the same.
    pub(super) rest: Option<Rc<Action>>,
    /// For [`HoldReason::NotEnough`]: the entry and the events of the step just before, which added what this pays for.
    pub(super) bought: Option<(u32, Vec<Event>)>,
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
    /// An attack in another's turn, or in one that has passed.
    OutOfTurn,
    /// Of a foe, as cover.
    TakesHold,
    /// It spends more than is left by now. Yes takes what there is, and no refuses what it bought as well.
    NotEnough,
    /// The player removes their character. With no, the game master keeps their own copy.
    Removes,
    /// It attacks another player, whose defence is awaited. Yes rolls it for them.
    Defence,
}

impl Held {
    /// The seat's own number for it.
    pub fn request(&self) -> u32 {
        self.request
    }

    pub fn action(&self) -> &Action {
        &self.attempt.action
    }

    /// What the player's preview showed.
    pub fn events(&self) -> &[Event] {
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
        let mine = world.character(&self.who).ok()?;
        Some(Merge::of(world.rules(), self.ancestor.as_deref(), mine, &self.theirs, answers))
    }
}

impl Question {
    pub(super) fn held(&self) -> Option<&Held> {
        if let QuestionKind::Held(held) = &self.kind { Some(held) } else { None }
    }

    /// Those on whom the seat's later steps wait for it.
    pub(super) fn subjects(&self) -> Vec<&Id> {
        match &self.kind {
            QuestionKind::Held(held) => held.attempt.subjects(),
            QuestionKind::Merge(sheets) => vec![&sheets.who],
            QuestionKind::Crossed(_) => Vec::new(),
        }
    }
}
