//! The live table. A [`Master`] puts all actions in order, and each [`Seat`] sends it requests and gets a view back.
//!
//! Neither touches a socket, a clock or storage. Whoever runs one keeps to this order:
//!
//! 1. Hand every message that arrives to `receive`.
//! 2. Only while all that it has asked to write is saved, publish what `send` gives, and then write what `work` gives.
//! 3. If a write finds that another tab was first, `reload` from the save.
//!
//! So nothing is told to another device before the disk has it. [`Relay`] frames the messages as MQTT.

pub mod access;
mod actions;
mod envelope;
mod invitation;
mod keys;
mod letter;
pub mod limits;
mod master;
mod pace;
mod prompt;
mod relay;
mod seat;
mod view;
mod write;

pub use actions::TurnStamp;
pub use envelope::{Message, PROTOCOL};
pub use invitation::{Invitation, are_relays};
pub use keys::{Code, Key, Random};
pub use letter::{Dismissal, EditConflict, Outcome, Pointing, Reason};
pub use master::{
    Admission, Attacked, Decision, Harmed, Held, HoldReason, JoinRequest, Master, Question, QuestionKind, Relays,
    Restore, SeatRecord, TwoSheets,
};
pub use prompt::{Defence, Prompt, Reply, Topic};
pub use relay::{Login, Reach, Relay, RelayAddress};
pub use seat::{BroughtCharacter, Home, Notice, Seat, Standing};
pub use view::View;
pub use write::{CommandRun, Write};
