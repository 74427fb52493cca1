//! One blow on one body part. Everything that needs a result calls [`resolve`].

mod blow;
mod outcome;
mod protection;
mod resolve;
mod step;
mod target;

pub use blow::{Blow, Critical, DamageType, Piercing};
pub use outcome::{Harm, Outcome, Pools};
pub use protection::protection;
pub use resolve::resolve;
pub use step::{Layer, Step, StrengthCause};
pub use target::{Armor, Barrier, Target};
