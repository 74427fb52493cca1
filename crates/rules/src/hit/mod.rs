//! One blow on one body part. Everything that needs a result calls [`resolve`].

mod blow;
mod damage_roll;
mod encounter;
mod manner;
mod outcome;
mod pools;
mod resolve;
mod step;
mod target;
mod trial;

pub use crate::game::{Arrow, Critical, DamageType, Delivery};
pub use crate::script::Said;
pub use blow::{Blow, Piercing};
pub(crate) use damage_roll::roll_damage;
pub use damage_roll::{DamageRoll, DamageWorking, Throw};
pub use encounter::Encounter;
pub use manner::Manner;
pub use outcome::Outcome;
pub use pools::{ByPool, Harm, Pools};
pub(crate) use pools::{Drains, Points};
pub use resolve::{protection, resolve};
pub(crate) use resolve::{resolve_adjusted, states_after};
pub use step::{Layer, Step};
pub use target::{Armor, Barrier, Target};

pub use trial::{Stage, Trial};
