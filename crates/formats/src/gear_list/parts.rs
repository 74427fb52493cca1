//! The parts that a cell names, on whichever of the group's bodies has them all.

use super::vocabulary::{self, EXCEPTIONS, ONE_LIMB, PART_FILLERS, WHOLE_BODY, is_among, listed};
use super::{Column, Hints, Meaning, game_words};
use gambeson_rules::{Body, Id, Name, PartKind, folded};
use std::collections::BTreeMap;

const TORSO: &str = "torso";

/// A body, and its parts by the names that the group or its game has given them.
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

/// The words of a cell.
struct Words<'a> {
    covered: Vec<&'a str>,
    /// Those after "except".
    excepted: Vec<&'a str>,
}

/// What comes before "except", what it excepts, and what follows its bracket.
fn split_exception(cell: &str) -> Option<[&str; 3]> {
    let mut start = 0;
    for word in cell.split([' ', '(', ',']) {
        if is_among(EXCEPTIONS, word) {
            let rest = without(EXCEPTIONS, cell[start + word.len()..].trim_start());
            let before = cell[..start].trim_end();
            let closed = before.ends_with('(').then(|| rest.split_once(')')).flatten();
            let (excepted, after) = closed.unwrap_or((rest, ""));
            return Some([before.trim_end_matches('('), excepted, after]);
        }
        start += word.len() + 1;
    }
    None
}

fn without<'a>(leading: &str, mut words: &'a str) -> &'a str {
    while let Some((_, rest)) = words.split_once(' ').filter(|(first, _)| is_among(leading, first)) {
        words = rest;
    }
    words
}

/// As in "left arm and leg", which is kept whole and so asked about.
fn may_share_a_side(text: &str) -> bool {
    let has_side = |word: &str| vocabulary::parts(word).is_some_and(|ids| ids.contains('_') && !ids.contains(' '));
    listed(text, |_| false).windows(2).any(|pair| has_side(pair[0]) && is_among(ONE_LIMB, pair[1]))
}

fn own(name: &Name) -> Option<String> {
    if let Name::Own(text) = name { Some(folded(text)) } else { None }
}

impl<'a> PartNames<'a> {
    pub(super) fn new(bodies: &'a [Body], hints: &'a Hints) -> Self {
        let named = |body: &'a Body| {
            let stock = body.parts.iter().rev().filter(|part| matches!(part.name, Name::Stock(_)));
            let stock = stock
                .flat_map(|part| game_words::spellings(&hints.rules, part.id.as_str()).map(|name| (name, &part.id)));
            let renamed = body.parts.iter().rev().filter_map(|part| Some((own(&part.name)?, &part.id)));
            Named { body, name: own(&body.name), parts: stock.chain(renamed).collect() }
        };
        let mut bodies: Vec<Named> = bodies.iter().map(named).collect();
        bodies.sort_by_key(|named| Some(named.body.id()) != hints.body);
        Self { bodies, hints }
    }

    fn on_any_body(&self, word: &str) -> Option<&Id> {
        let word = folded(word);
        self.bodies.iter().find_map(|named| named.parts.get(&word).copied())
    }

    fn is_known(&self, word: &str) -> bool {
        vocabulary::parts(word).is_some() || self.on_any_body(word).is_some()
    }

    fn listed<'b>(&self, text: &'b str) -> Vec<&'b str> {
        let words = listed(text, |text| self.on_any_body(text).is_some() || may_share_a_side(text));
        words.into_iter().map(|word| if self.is_known(word) { word } else { without(PART_FILLERS, word) }).collect()
    }

    /// A cell may end in its body's name, in square brackets.
    fn split<'b>(&self, cell: &'b str) -> (Words<'b>, Option<&Named<'a>>) {
        let glossed = cell.strip_suffix(']').and_then(|rest| rest.rsplit_once('[')).and_then(|(parts, name)| {
            let name = Some(folded(name));
            Some((parts, self.bodies.iter().find(|named| named.name == name)?))
        });
        let text = glossed.map_or(cell, |(parts, _)| parts);
        let mut words = Words { covered: self.listed(text), excepted: Vec::new() };
        let exception = split_exception(text).filter(|_| !words.covered.iter().all(|word| self.is_known(word)));
        if let Some([before, excepted, after]) = exception.filter(|[_, excepted, _]| !self.listed(excepted).is_empty())
        {
            words.covered = [self.listed(before), self.listed(after)].concat();
            words.excepted = self.listed(excepted);
        }
        (words, glossed.map(|(_, named)| named))
    }

    /// Those that neither the vocabulary nor a body knows.
    pub(super) fn strange_words<'b>(&self, cell: &'b str) -> Vec<&'b str> {
        let (Words { covered, excepted }, _) = self.split(cell);
        covered.into_iter().chain(excepted).filter(|word| !self.is_known(word)).collect()
    }

    fn by_vocabulary(&self, word: &str) -> Option<Vec<Id>> {
        if let Some(Meaning::Parts(ids)) = self.hints.meaning(Column::Parts, word) { Some(ids) } else { None }
    }

    fn on(&self, named: &Named, word: &str) -> Option<Vec<Id>> {
        match named.parts.get(&folded(word)) {
            Some(&id) => Some(vec![id.clone()]),
            None if vocabulary::parts(word) == Some(WHOLE_BODY) => Some(named.body.part_ids()),
            None if vocabulary::parts(word) == Some(TORSO) && !self.has_a_torso() => {
                let trunk = named.body.parts.iter().filter(|part| part.kind == PartKind::Trunk);
                Some(trunk.map(|part| part.id.clone()).collect())
            }
            None => self.by_vocabulary(word).filter(|ids| ids.iter().all(|id| named.body.part(id).is_some())),
        }
    }

    fn has_a_torso(&self) -> bool {
        self.bodies.iter().any(|named| named.body.part(&TORSO.into()).is_some())
    }

    fn anywhere(&self, word: &str) -> Option<Vec<Id>> {
        self.by_vocabulary(word).or_else(|| Some(vec![self.on_any_body(word)?.clone()]))
    }

    /// The error is the first word that is not known.
    pub(super) fn read(&self, cell: &str) -> Result<Vec<Id>, String> {
        let (words, named_body) = self.split(cell);
        let on_one_body =
            named_body.into_iter().chain(&self.bodies).find_map(|named| words.parts(&|word| self.on(named, word)).ok());
        on_one_body.map_or_else(|| words.parts(&|word| self.anywhere(word)), Ok)
    }
}

impl Words<'_> {
    /// The error is the first word that has no `meaning`.
    fn parts(&self, meaning: &dyn Fn(&str) -> Option<Vec<Id>>) -> Result<Vec<Id>, String> {
        let ids = |words: &[&str]| -> Result<Vec<Id>, String> {
            let groups = words.iter().map(|word| meaning(word).ok_or_else(|| (*word).to_owned()));
            Ok(groups.collect::<Result<Vec<_>, _>>()?.concat())
        };
        let (covered, excepted) = (ids(&self.covered)?, ids(&self.excepted)?);
        let mut parts = Vec::new();
        for id in covered {
            if !parts.contains(&id) && !excepted.contains(&id) {
                parts.push(id);
            }
        }
        Ok(parts)
    }
}
