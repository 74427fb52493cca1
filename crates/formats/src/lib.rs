//! How Gambeson's state is kept and sent. The crate turns values into text and back, and touches no storage itself.
//!
//! ```
//! use gambeson_formats::{Parcel, Scope};
//! use gambeson_rules::play::World;
//!
//! let parcel = Parcel::of(Scope::Character, &World::sample(), &[World::SAMPLE.into()], 0);
//! assert_eq!(Parcel::read(parcel.file().text.as_bytes())?, parcel);
//! assert_eq!(Parcel::read(parcel.link()?.as_bytes())?, parcel);
//! # Ok::<(), gambeson_formats::ReadError>(())
//! ```

mod campaign;
mod error;
mod file;
pub mod gear_list;
pub mod import;
mod json;
mod link;
mod link_rules;
pub mod map_file;
pub mod migrate;
mod pace;
mod parcel;
mod rules_code;
pub mod save;
#[cfg(all(test, feature = "schema"))]
mod schema;
mod text;

pub mod wire;

pub use campaign::{Campaign, NamedDice};
pub use error::ReadError;
pub use file::{File, LARGEST_FILE, LARGEST_OWN_FILE, limit_for};
pub use link::LARGEST_LINK;
pub use migrate::VERSION;
pub use pace::Pace;
pub use parcel::{Parcel, Scope};
pub use rules_code::rules_code;

pub use text::game_text;
