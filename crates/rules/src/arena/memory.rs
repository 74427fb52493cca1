//! Remembering what the rules have said, so that they are asked each thing once.

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::hash::Hash;

pub(super) type Memo<K, V> = FxHashMap<K, V>;

/// Gives each value a small number, by which it is compared and looked up from then on.
pub(crate) struct Numbered<T>(IndexSet<T, FxBuildHasher>);

impl<T> Default for Numbered<T> {
    fn default() -> Self {
        Self(IndexSet::default())
    }
}

impl<T: Eq + Hash> Numbered<T> {
    pub fn number(&mut self, value: T) -> u32 {
        self.0.insert_full(value).0 as u32
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }
}

impl<T: Clone + Eq + Hash> Numbered<Vec<T>> {
    /// It copies only a list that is new.
    pub fn number_of(&mut self, list: &[T]) -> u32 {
        self.0.get_index_of(list).map_or_else(|| self.number(list.to_vec()), |number| number as u32)
    }
}

impl<T> std::ops::Index<u32> for Numbered<T> {
    type Output = T;

    fn index(&self, number: u32) -> &T {
        &self.0[number as usize]
    }
}

/// Appends `item`, and gives its place.
pub(super) fn keep<T>(list: &mut Vec<T>, item: T) -> u32 {
    list.push(item);
    list.len() as u32 - 1
}
