//! Every sentence comes from `locales/`, through here.

/// The message with this id, in the user's language: `t!("wounds", count = 3)`.
macro_rules! t {
    ($id:expr) => {
        $crate::words::plain($id)
    };
    ($id:expr $(, $name:ident = $value:expr)+ $(,)?) => {
        $crate::words::message($id, concat!($(stringify!($name), " "),+), &[$(&$value),+])
    };
}

mod effects;
mod errors;
mod events;
mod language;
mod messages;
mod odds;
mod steps;
mod terms;
#[cfg(test)]
mod tests;

pub use effects::{affliction, wound_level};
pub use errors::{dice_error, flaw, name_problem, number_error, read_error, refusal};
pub use events::{event, harm, pools_line, read_aloud, story};
pub use language::{Language, Speech, start, switch};
use messages::Value;
pub use odds::{blows, chance, lasts};
pub use steps::{Line, lines, sources, working};
pub use terms::{Worded, attribute, critical_left, fight_facts, formula, hit_points, list, part_list, runs, signed};

/// A number, which may choose a plural, or anything with a wording.
pub trait Argument {
    fn argument(&self) -> Value;
}

impl<T: Worded + ?Sized> Argument for T {
    fn argument(&self) -> Value {
        Value::Text(self.worded())
    }
}

macro_rules! numbers_are_arguments {
    ($($kind:ty),*) => {$(
        impl Argument for $kind {
            fn argument(&self) -> Value {
                Value::Number(*self as i64)
            }
        }
    )*};
}
numbers_are_arguments!(u32, i32, usize);

#[inline(never)]
pub fn plain(id: &str) -> String {
    message(id, "", &[])
}

/// `names` has a word for each argument. It falls back to the id, which a test of the locales rules out.
#[inline(never)]
pub fn message(id: &str, names: &str, arguments: &[&dyn Argument]) -> String {
    let values: Vec<_> = names.split(' ').zip(arguments.iter().map(|argument| argument.argument())).collect();
    language::format(id, &values).unwrap_or_else(|| id.to_owned())
}
