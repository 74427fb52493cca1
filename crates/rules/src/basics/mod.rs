//! What every room needs: ids and names, limits, validation, and the parts of a merge.

mod attribute;
mod key;
pub mod limits;
mod name;
mod paged_map;
mod pairs;
mod portrait;
mod spelling;
mod three_way;
mod validation;

pub use attribute::*;
pub use key::*;
pub use name::*;
pub(crate) use paged_map::*;
pub use pairs::*;
pub use portrait::*;
pub use spelling::*;
pub use three_way::*;
pub use validation::*;

/// For a field that is saved only where it is used.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
