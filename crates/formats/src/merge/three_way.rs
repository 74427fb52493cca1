//! Deciding between two values, given the one that both began as.

use super::{Changed, Choice, Difference, Field};
use gambeson_rules::limits;
use std::collections::BTreeMap;

#[derive(Clone, Copy)]
pub(super) struct Three<T> {
    pub ancestor: Option<T>,
    pub mine: T,
    pub theirs: T,
}

impl<T> Three<T> {
    pub(super) fn map<U>(self, part: impl Fn(T) -> U) -> Three<U> {
        Three { ancestor: self.ancestor.map(&part), mine: part(self.mine), theirs: part(self.theirs) }
    }

    /// Mine, and then those that only they have.
    pub(super) fn keys<K: PartialEq>(self, keys_of: impl Fn(T) -> Vec<K>) -> Vec<K> {
        let mut keys = Vec::new();
        for key in keys_of(self.mine).into_iter().chain(keys_of(self.theirs)) {
            if !keys.contains(&key) {
                keys.push(key);
            }
        }
        keys
    }
}

impl<T: PartialEq> Three<T> {
    /// `None` where the two agree.
    pub(super) fn changed(&self) -> Option<Changed> {
        match &self.ancestor {
            _ if self.mine == self.theirs => None,
            Some(was) if *was == self.mine => Some(Changed::There),
            Some(was) if *was == self.theirs => Some(Changed::Here),
            _ => Some(Changed::Both),
        }
    }
}

/// What each side took or mended, added up.
pub(super) fn sum(was: u32, mine: u32, theirs: u32) -> u32 {
    mine.saturating_add(theirs).saturating_sub(was).min(limits::VALUE)
}

/// Every decision goes through it, so none is made in silence.
pub(super) struct Judge<'a> {
    answers: &'a [(Field, Choice)],
    pub differences: Vec<Difference>,
}

impl<'a> Judge<'a> {
    pub(super) fn new(answers: &'a [(Field, Choice)]) -> Self {
        Self { answers, differences: Vec::new() }
    }

    fn decide(&mut self, field: Field, changed: Changed, can_join: bool) -> Option<Choice> {
        let answer = self.answers.iter().rev().find(|(other, _)| *other == field).map(|(_, choice)| *choice);
        let choice = match changed {
            Changed::Here => Some(Choice::Mine),
            Changed::There => Some(Choice::Theirs),
            Changed::Both => answer.filter(|choice| can_join || *choice != Choice::Both),
        };
        self.differences.push(Difference { field, changed, choice, can_join });
        choice
    }

    /// Mine stands in for an answer that is missing.
    pub(super) fn pick<T: PartialEq>(&mut self, field: Field, values: Three<T>) -> T {
        self.pick_or_join(field, values, None)
    }

    pub(super) fn pick_or_join<T: PartialEq>(&mut self, field: Field, values: Three<T>, both: Option<T>) -> T {
        match (values.changed().and_then(|changed| self.decide(field, changed, both.is_some())), both) {
            (Some(Choice::Theirs), _) => values.theirs,
            (Some(Choice::Both), Some(both)) => both,
            _ => values.mine,
        }
    }

    /// For harm and wear. Where both sides have as much more of it, that may still be two blows, so it is asked.
    pub(super) fn pick_count<T: PartialOrd + Copy>(
        &mut self,
        field: Field,
        counts: Three<T>,
        sum: fn(T, T, T) -> T,
    ) -> T {
        let has_grown = counts.ancestor.is_some_and(|was| was < counts.mine);
        self.pick_sum(field, counts, has_grown, sum)
    }

    /// For arrows and silver. Where both sides have gained or spent as many, that may have been twice.
    pub(super) fn pick_stock(&mut self, field: Field, counts: Three<u32>) -> u32 {
        let has_moved = counts.ancestor.is_some_and(|was| was != counts.mine);
        self.pick_sum(field, counts, has_moved, |was, mine, theirs| {
            mine.saturating_add(theirs).saturating_sub(was).min(limits::COUNT)
        })
    }

    fn pick_sum<T: PartialEq + Copy>(
        &mut self,
        field: Field,
        counts: Three<T>,
        doubts_a_tie: bool,
        sum: fn(T, T, T) -> T,
    ) -> T {
        let both = counts.ancestor.map(|was| sum(was, counts.mine, counts.theirs));
        let is_doubtful = doubts_a_tie && counts.mine == counts.theirs;
        match both {
            Some(both) if is_doubtful && self.decide(field.clone(), Changed::Both, true) == Some(Choice::Both) => both,
            _ => self.pick_or_join(field, counts, both),
        }
    }

    pub(super) fn entries<K: Ord + Clone, V: PartialEq + Clone>(
        &mut self,
        field: impl Fn(K) -> Field,
        maps: Three<&BTreeMap<K, V>>,
    ) -> BTreeMap<K, V> {
        let mut merged = BTreeMap::new();
        for key in maps.keys(|map| map.keys().cloned().collect()) {
            let value = self.pick(field(key.clone()), maps.map(|map| map.get(&key)));
            merged.extend(value.map(|value| (key, value.clone())));
        }
        merged
    }

    /// The items with one key are decided together.
    pub(super) fn items<K: PartialEq + Clone, T: PartialEq + Clone>(
        &mut self,
        field: impl Fn(K) -> Field,
        lists: Three<&[T]>,
        key_of: fn(&T) -> K,
    ) -> Vec<T> {
        let mut merged = Vec::new();
        for key in lists.keys(|list| list.iter().map(key_of).collect()) {
            let alike = lists.map(|list| list.iter().filter(|item| key_of(item) == key).collect::<Vec<_>>());
            merged.extend(self.pick(field(key), alike).into_iter().cloned());
        }
        // Where only one side has changed the list, its order stays too.
        match lists.changed() {
            None | Some(Changed::Here) => lists.mine.to_vec(),
            Some(Changed::There) => lists.theirs.to_vec(),
            Some(Changed::Both) => merged,
        }
    }
}
