//! The state of play: a [`World`] of records, the [`Action`]s that change it, and a [`Table`] that can undo them.
//!
//! ```
//! use gambeson_rules::hit::DamageType;
//! use gambeson_rules::play::{Action, Attack, DamageRoll, Location, Strike, World};
//! use gambeson_rules::{Delivery, Manner};
//!
//! let (world, ilona) = (World::sample(), World::SAMPLE.into());
//! let mace = Attack::direct(Manner::new(DamageType::Blunt, Delivery::Hand, false), DamageRoll::Total(9));
//! let strike = Strike::new(mace, Some(ilona), Location::Picked("left_leg".into()));
//!
//! let change = world.apply(&Action::Hit(vec![strike]))?;
//! let after = world.after(&change);
//! assert_eq!(after.character(&World::SAMPLE.into())?.damage.wounds, 7);
//! assert_eq!(after.after(&change.inverse()), world);
//! # Ok::<(), gambeson_rules::play::Refusal>(())
//! ```

mod action;
mod aftermath;
mod area;
mod attack;
mod correct;
mod critical;
mod defence;
mod draw;
mod edit;
mod event;
mod gear;
mod glimpse;
mod handover;
mod hearsay;
mod initiative;
mod licence;
mod location;
mod log;
mod mirror;
mod misfit;
mod order;
mod outlook;
mod profile;
mod pull;
mod refusal;
mod remove;
mod scratch;
mod script;
mod sight;
mod stock;
mod strike;
mod table;
mod transfer;
mod turn;
mod versions;
mod world;

pub use action::Action;
pub use aftermath::Aftermath;
pub use attack::{Attack, DamageRoll, Means, Swing, Working};
pub use correct::{Deed, Rehearsal, Revision};
pub use critical::{Particulars, Throw};
pub use edit::Edit;
pub use event::{Event, Impact, Landed, Landing, Report};
pub use gear::{Gear, Repair};
pub use glimpse::{Bearing, Glimpse, Health, Sign, Witnessed};
pub use hearsay::Episode;
pub use initiative::Initiative;
pub use licence::Moment;
pub use location::Location;
pub use log::LogReader;
pub use misfit::Misfit;
pub use order::Order;
pub use profile::Profile;
pub use pull::Pull;
pub use refusal::{Forbidden, Refusal};
pub use scratch::Scratch;
pub use sight::Sight;
pub use strike::{Adjustment, Strike};
pub use table::{Cause, Command, Commit, Entry, Table};
pub use transfer::Arrival;
pub use versions::{Passage, Version, Versions};
pub use world::{Change, Record, Touched, World};
