//! What one blow may do, and how long a target lasts as its armor wears. Every transition comes from the one resolver.
//!
//! ```
//! use gambeson_rules::odds::Matchup;
//! use gambeson_rules::play::World;
//!
//! // Ilona meets her own sword.
//! let world = World::sample();
//! let ilona = world.character(&World::SAMPLE.into())?;
//! let matchup = Matchup::new(&world, Some(ilona.clone()), ilona.weapons[0].modes[0].clone(), ilona.clone());
//!
//! let mut reckoning = matchup.reckoning(Matchup::FINE);
//! while !reckoning.is_done() {
//!     reckoning.advance();
//! }
//! let curve = reckoning.curve().ok_or("not done")?;
//! assert!(curve.margin().is_none() && curve.down_after(5) < curve.down_after(10));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod barrage;
mod curve;
mod exact;
mod matchup;
mod one_blow;
mod reckoning;
mod simulate;

pub use advice::{Interest, ranking};
pub(crate) use barrage::{Barrage, Landing, Shot, Struck, Volley};
pub use curve::{Curve, Lasts};
pub use matchup::Matchup;
pub use one_blow::{OneBlow, Spread};
pub use reckoning::Reckoning;
