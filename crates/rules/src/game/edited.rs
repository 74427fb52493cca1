//! A value as an editor found it and as it left it, so that what was changed elsewhere meanwhile can stay.

use super::Refusal;
use crate::basics::Three;
use serde::{Deserialize, Serialize};

/// What an editor's changes can be carried over to.
pub trait Revisable: Sized {
    /// This value, with what an editor changed between `was` and `now`.
    fn revised(&self, was: &Self, now: &Self) -> Result<Self, Refusal>;
}

impl Revisable for String {
    fn revised(&self, was: &Self, now: &Self) -> Result<Self, Refusal> {
        Ok(Three::of_editor(self.as_str(), was, now).merge_text().text)
    }
}

/// A value before and after an editor's work. Only what differs between the two is changed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(deny_unknown_fields)]
pub struct Edited<T: Revisable> {
    pub was: T,
    pub now: T,
    #[serde(skip, default = "Merger::new")]
    merger: Merger<T>,
}

impl<T: Revisable> Edited<T> {
    pub fn new(was: T, now: T) -> Self {
        Self { was, now, merger: Merger::new() }
    }

    /// Another edit of the same kind of value. Unlike [`Edited::new`], it links no merging code.
    pub(crate) fn between(&self, was: T, now: T) -> Self {
        Self { was, now, merger: Merger(self.merger.0) }
    }

    /// `present` with the editor's changes.
    pub(crate) fn applied_to(&self, present: &T) -> Result<T, Refusal> {
        (self.merger.0)(present, &self.was, &self.now)
    }
}

/// The merging code is reached only through an edit, so the app loads it with the editors and not with the first screen.
#[derive(Clone, Debug)]
struct Merger<T>(fn(&T, &T, &T) -> Result<T, Refusal>);

impl<T: Revisable> Merger<T> {
    fn new() -> Self {
        Self(T::revised)
    }
}

impl<T> PartialEq for Merger<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<T> Eq for Merger<T> {}
