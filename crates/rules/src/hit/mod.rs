//! One blow on one body part. Everything that needs a result calls [`resolve`].

mod blow;
mod damage_roll;
mod manner;
mod outcome;
mod protection;
mod resolve;
mod step;
mod target;

pub use crate::game::{Critical, DamageType};
pub use blow::{Blow, Piercing};
pub(crate) use damage_roll::roll_damage;
pub use damage_roll::{DamageRoll, DamageWorking, Throw};
pub use manner::{Arrow, Delivery, Manner};
pub use outcome::{Harm, Outcome, Pools};
pub use protection::protection;
pub use resolve::resolve;
pub use step::{Layer, Step, StrengthCause};
pub use target::{Armor, Barrier, Target};
