//! What a seat and the master say to each other.

use crate::view::{Mark, Patch};
use crate::{Code, Prompt, Reply, TurnStamp};
use gambeson_rules::hit::{Critical, Harm};
use gambeson_rules::maps::{Hex, WayBarred};
use gambeson_rules::play::Forbidden;
use gambeson_rules::play::{Action, Edit, Event, Refusal};
use gambeson_rules::{Character, Id, Name};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ToMaster {
    /// `echo` is the master's clock, as in a [`Hello`].
    Knock {
        caller: Caller,
        echo: Option<u64>,
    },
    Hello(Hello),
    Requests {
        epoch: u64,
        list: Vec<Rc<Request>>,
    },
    Farewell,
    /// For the piece of a map's picture that begins here.
    WantsPicture {
        id: Id,
        from: usize,
        echo: Option<u64>,
    },
    Points {
        at: Hex,
        echo: Option<u64>,
    },
}

/// Someone points at a cell. It is shown for a moment, and never saved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pointing {
    /// `None` is the game master.
    pub by: Option<Name>,
    pub at: Hex,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Caller {
    pub secret: Id,
    pub name: Name,
    pub watches: bool,
    /// The characters whom they bring, by their ids at an earlier table.
    pub returns_as: Vec<Id>,
}

/// A seat's heartbeat.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Hello {
    /// The other end's clock as it was last heard. It shows that a heartbeat is no old one played again, and that
    /// whatever was sent before it has had its chance to arrive.
    pub echo: Option<u64>,
    pub epoch: u64,
    pub has: Option<Mark>,
    /// The last request that it knows to be taken.
    pub taken: u32,
    /// The last verdict that it has saved.
    pub heard: u32,
    pub last_request: u32,
    /// Its own clock when it last came through to a relay. What was under way to it then is lost.
    pub connected: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ToSeat {
    /// The knock waits for the game master. It gets no code until it has come again with a fresh echo.
    Wait(Option<Code>),
    /// No more knocks can wait just now.
    Crowded,
    Dismissed(Dismissal),
    Beat {
        echo: Option<u64>,
        epoch: u64,
        mark: Mark,
        /// The master has every request up to this one.
        received: u32,
    },
    /// Without `from`, it is the whole view.
    Update {
        epoch: u64,
        from: Option<Mark>,
        to: Mark,
        patch: Box<Patch>,
    },
    /// Apart from the views, so that play never waits for it.
    Picture {
        id: Id,
        from: usize,
        piece: String,
        is_last: bool,
    },
    Pointing(Pointing),
}

/// Why a device has no place at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Dismissal {
    Refused,
    /// The link has been renewed.
    Outdated,
    Removed,
    /// The seat has gone to another phone.
    Replaced,
    Closed,
    Left,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Request {
    pub number: u32,
    pub time: u64,
    pub ask: Ask,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Ask {
    Do(Box<Attempt>),
    /// The step of this earlier request.
    TakeBack(u32),
    /// On arriving, and at the start of a new epoch.
    Bring(Vec<Brought>),
    Reply(Box<(Prompt, Reply)>),
}

/// An action, and what the player saw as they took it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Attempt {
    pub action: Rc<Action>,
    /// The fight that was on show.
    pub shown: Option<Id>,
    pub moment: Option<TurnStamp>,
    /// The number of the view.
    pub view: u32,
    /// What its preview showed.
    pub events: Vec<Event>,
    /// For each value that it sets, the edit that puts back what the player saw.
    pub overwritten: Vec<(Id, Edit)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Brought {
    pub id: Id,
    pub sheet: Rc<Character>,
    /// As a master last sent it.
    pub confirmed: Option<Rc<Character>>,
    /// The sheet that an import made it from.
    #[serde(default)]
    pub ancestor: Option<Rc<Character>>,
}

/// An answer. A request that is held gets a second one, as does one whose step is removed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Verdict {
    pub serial: u32,
    pub request: u32,
    pub outcome: Outcome,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(clippy::large_enum_variant, reason = "pools are held in place, so that they can be copied")]
pub enum Outcome {
    Done,
    /// Done, but it dealt the player's characters other harm than the preview showed.
    Differed {
        shown: Harm,
        dealt: Harm,
    },
    /// Done, but its critical event could not apply to that foe.
    Redrawn {
        asked: Critical,
        drawn: Option<Critical>,
    },
    /// Done, over a value that the game master had set meanwhile.
    Crossed(Vec<EditConflict>),
    Held,
    Refused(Reason),
    /// It was done, and the game master has since taken it out of the log.
    Removed,
}

/// Both sides have set the same value. The later stands, and `offer` puts the other in its place.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EditConflict {
    pub who: Id,
    pub stands: Rc<Character>,
    pub other: Rc<Character>,
    pub offer: Edit,
}

/// A refusal with no names or numbers in it, which might be a foe's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    GameMasterOnly,
    TurnPassed,
    /// Whom or what it names.
    Gone,
    /// They are down, stunned or disarmed by now.
    CannotAct,
    /// By the game master.
    Declined,
    /// The game master has entered that blow already.
    SameHit,
    /// To take it back.
    TooLate,
    /// The game master has answered that prompt, or no longer asks it.
    Answered,
    /// Its result has been seen, so only the game master can take it back.
    Settled,
    OverLimit,
    /// Of what it spends or gives.
    NotEnough,
    /// What was to pay for it has been refused.
    Unpaid,

    /// The game master's save went back to an earlier day before it arrived.
    Restored,
    /// Someone has come to that cell first.
    CellTaken,
    /// The way is barred by now, or the target has moved out of reach.
    MapChanged,
    /// Anything else that the rules refuse as things now stand.
    Impossible,
}

impl From<Refusal> for Reason {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::GameMasterOnly => Self::GameMasterOnly,
            Refusal::NoSuchCharacter
            | Refusal::NoSuchGear
            | Refusal::NoSuchPart
            | Refusal::NoSuchFight
            | Refusal::RemovedMeanwhile => Self::Gone,
            Refusal::FightOver | Refusal::CannotDelay | Refusal::NotDelaying => Self::TurnPassed,
            Refusal::WayBarred(WayBarred::Taken | WayBarred::Foe) => Self::CellTaken,
            Refusal::WayBarred(_) | Refusal::NotBeside | Refusal::Forbidden(Forbidden::OutOfReach) => Self::MapChanged,
            Refusal::Forbidden(_) => Self::CannotAct,
            Refusal::NotEnough { .. } => Self::NotEnough,
            Refusal::TooLargeToSave(_) => Self::OverLimit,
            _ => Self::Impossible,
        }
    }
}

impl Attempt {
    pub fn subjects(&self) -> Vec<&Id> {
        crate::actions::subjects(&self.action, self.moment.as_ref())
    }
}

impl Request {
    pub fn attempt(&self) -> Option<&Attempt> {
        if let Ask::Do(attempt) = &self.ask { Some(attempt) } else { None }
    }

    /// Those on whom it must keep its place among the seat's other steps.
    pub fn subjects(&self) -> Vec<&Id> {
        match &self.ask {
            Ask::Do(attempt) => attempt.subjects(),
            Ask::Bring(sheets) => sheets.iter().map(|brought| &brought.id).collect(),
            Ask::TakeBack(_) | Ask::Reply(_) => Vec::new(),
        }
    }
}
