//! The parts that a cell names, on whichever of the group's bodies has them all.

use super::vocabulary::listed;
use super::{Column, Hints, Meaning};
use gambeson_rules::{Body, Id, Name, folded};
use std::collections::BTreeMap;

/// A body, and its parts by the names that the group has given them.
struct Named<'a> {
    body: &'a Body,
    name: Option<String>,
    parts: BTreeMap<String, &'a Id>,
}

pub(super) struct PartNames<'a> {
    /// The likeliest first.
    bodies: Vec<Named<'a>>,
    hints: &'a Hints,
}

fn own(name: &Name) -> Option<String> {
    if let Name::Own(text) = name { Some(folded(text)) } else { None }
}

impl<'a> PartNames<'a> {
    pub(super) fn new(bodies: &'a [Body], hints: &'a Hints) -> Self {
        let named = |body: &'a Body| Named {
            body,
            name: own(&body.name),
            parts: body.parts.iter().rev().filter_map(|part| Some((own(&part.name)?, &part.id))).collect(),
        };
        let mut bodies: Vec<Named> = bodies.iter().map(named).collect();
        bodies.sort_by_key(|named| Some(named.body.id()) != hints.body);
        Self { bodies, hints }
    }

    fn on_any_body(&self, word: &str) -> Option<&Id> {
        let word = folded(word);
        self.bodies.iter().find_map(|named| named.parts.get(&word).copied())
    }

    /// A cell may end in its body's name, in brackets.
    fn split<'b>(&self, cell: &'b str) -> (Vec<&'b str>, Option<&Named<'a>>) {
        let glossed = cell.strip_suffix(']').and_then(|rest| rest.rsplit_once('[')).and_then(|(parts, name)| {
            let name = Some(folded(name));
            Some((parts, self.bodies.iter().find(|named| named.name == name)?))
        });
        let words = listed(glossed.map_or(cell, |(parts, _)| parts), |text| self.on_any_body(text).is_some());
        (words, glossed.map(|(_, named)| named))
    }

    /// Those that neither the vocabulary nor a body knows.
    pub(super) fn strange_words<'b>(&self, cell: &'b str) -> Vec<&'b str> {
        let is_strange = |word: &&str| Column::Parts.usual_meaning(word).is_none() && self.on_any_body(word).is_none();
        self.split(cell).0.into_iter().filter(is_strange).collect()
    }

    /// The error is the first word that is not known.
    pub(super) fn read(&self, cell: &str) -> Result<Vec<Id>, String> {
        let (words, named_body) = self.split(cell);
        let by_vocabulary = |word: &str| match self.hints.meaning(Column::Parts, word) {
            Some(Meaning::Parts(ids)) => Some(ids),
            _ => None,
        };
        let words: Vec<_> = words.into_iter().map(|word| (word, folded(word), by_vocabulary(word))).collect();
        let all_on = |named: &Named| {
            let on_it = |(_, folded, ids): &(&str, String, Option<Vec<Id>>)| match named.parts.get(folded) {
                Some(&id) => Some(vec![id.clone()]),
                None => ids.clone().filter(|ids| ids.iter().all(|id| named.body.part(id).is_some())),
            };
            words.iter().map(on_it).collect::<Option<Vec<_>>>()
        };
        let anywhere = || {
            let found = words.iter().map(|(word, _, ids)| {
                ids.clone().or_else(|| Some(vec![self.on_any_body(word)?.clone()])).ok_or_else(|| (*word).to_owned())
            });
            found.collect::<Result<Vec<_>, _>>()
        };
        let groups = named_body.into_iter().chain(&self.bodies).find_map(all_on).map_or_else(anywhere, Ok)?;
        let mut parts = Vec::new();
        for id in groups.into_iter().flatten() {
            if !parts.contains(&id) {
                parts.push(id);
            }
        }
        Ok(parts)
    }
}
