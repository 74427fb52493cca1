//! A list's text, row by row.

use super::cells::{Row, Rows};
use super::header::Header;
use super::hints::key;
use super::parts::PartNames;
use super::row::GearRow;
use super::{Cause, Column, GearList, HeaderRow, Hints};
use crate::ReadError;
use gambeson_rules::play::Gear;
use gambeson_rules::{Body, Name, ValidationError, limits};
use std::collections::{BTreeMap, BTreeSet};

const SEPARATORS: [u8; 4] = *b"\t;,|";
/// The bytes within which the first header must be, so that a large table with none is answered at once.
const SEARCHED: usize = 100_000;
/// The rows that are offered as the header.
const FIRST_ROWS: usize = 20;

struct Reader<'a> {
    hints: &'a Hints,
    parts: PartNames<'a>,
    list: GearList,
    /// Each item's place in the list, by whether it is a weapon or a shield, and its name in lower case.
    places: BTreeMap<(bool, bool, String), usize>,
    words: BTreeSet<(Column, String)>,
}

fn filled(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    Rows::new(text, separator).filter(|row| row.has_open_quote || row.cells.iter().any(|cell| !cell.is_empty()))
}

/// The first that gives a header, and whether one does. Failing that, the one that parts most of the first rows.
fn separator(text: &str) -> (u8, bool) {
    // A header has two cells, so a separator that the text lacks gives none.
    let present = SEPARATORS.into_iter().filter(|separator| text.as_bytes().contains(separator));
    let has_header = |&separator: &u8| filled(text, separator).any(|row| Header::found(&row).is_some());
    let parted = |&separator: &u8| filled(text, separator).take(FIRST_ROWS).filter(|row| row.cells.len() > 1).count();
    match present.clone().find(has_header) {
        Some(separator) => (separator, true),
        None => (present.rev().max_by_key(parted).unwrap_or(b'\t'), false),
    }
}

pub(super) fn read(text: &str, hints: &Hints, bodies: &[Body]) -> Result<GearList, ReadError> {
    if text.trim().is_empty() {
        return Err(ReadError::Empty);
    }
    let beginning = &text[..text.floor_char_boundary(SEARCHED)];
    let (separator, has_header) = separator(beginning);
    let first_rows: Vec<Row> = filled(beginning, separator).take(FIRST_ROWS).collect();
    let mut list = GearList::default();
    if hints.header == HeaderRow::Missing {
        let width = first_rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        list.headers.push(Header::missing(width).told(hints));
    }
    list.first_rows = first_rows.into_iter().map(|row| (row.line, row.cells)).collect();
    if !has_header && hints.header == HeaderRow::Found {
        return Ok(list);
    }
    let parts = PartNames::new(bodies, hints);
    let mut reader = Reader { hints, parts, list, places: BTreeMap::new(), words: BTreeSet::new() };
    let first_line = if let HeaderRow::At(line) = hints.header { line } else { 0 };
    for row in filled(text, separator).filter(|row| row.line >= first_line) {
        reader.take(&row);
        let GearList { items, bad_rows, .. } = &reader.list;
        if items.len().max(bad_rows.len()) > limits::CATALOGUE {
            return Err(ReadError::Inconsistent { name: None, flaw: ValidationError::TooMany(limits::CATALOGUE) });
        }
    }
    Ok(reader.list)
}

impl Reader<'_> {
    fn take(&mut self, row: &Row) {
        let is_the_header = self.hints.header == HeaderRow::At(row.line);
        // A second header begins a second table.
        if let Some(header) = if is_the_header { Some(Header::of(row)) } else { Header::found(row) } {
            let header = header.told(self.hints);
            self.list.unknown_columns.extend(header.unknown());
            return self.list.headers.push(header);
        }
        let Some(mut header) = self.list.headers.pop() else { return };
        if header.example.is_empty() {
            header.example = row.cells.iter().take(limits::LIST).cloned().collect();
        }
        if header.is_enough() {
            self.take_item(&header, row);
        }
        self.list.headers.push(header);
    }

    fn take_item(&mut self, header: &Header, Row { line, cells, has_open_quote }: &Row) {
        let row = GearRow { header, cells, hints: self.hints, part_names: &self.parts };
        for (column, word) in row.strange_words() {
            if self.words.len() < limits::LIST && self.words.insert((column, key(word))) {
                self.list.unknown_words.push((column, word.to_owned()));
            }
        }
        let skills = &mut self.list.unknown_skills;
        if let Some(skill) =
            row.unknown_skill().filter(|new| skills.len() < limits::LIST && skills.iter().all(|old| old != new))
        {
            skills.push(skill.to_owned());
        }
        let gear = if *has_open_quote { Err((Column::Name, Cause::OpenQuote)) } else { row.gear(*line) };
        if let Err((column, cause)) = gear.and_then(|gear| self.add(gear).map_err(|cause| (Column::Name, cause))) {
            self.list.bad_rows.push(header.bad(*line, column, cause));
        }
    }

    fn add(&mut self, gear: Gear) -> Result<(), Cause> {
        gear.validate()?;
        let name = if let Name::Own(name) = gear.name() { name.to_lowercase() } else { String::new() };
        let key = (matches!(gear, Gear::Weapon(_)), matches!(gear, Gear::Shield(_)), name);
        let items = &mut self.list.items;
        let place = *self.places.entry(key).or_insert(items.len());
        match (items.get_mut(place), gear) {
            (None, gear) => items.push(gear),
            (Some(Gear::Weapon(weapon)), Gear::Weapon(more))
                if weapon.modes.len() + more.modes.len() > limits::LIST =>
            {
                return Err(ValidationError::TooMany(limits::LIST).into());
            }
            (Some(Gear::Weapon(weapon)), Gear::Weapon(more)) => weapon.modes.extend(more.modes),
            _ => return Err(Cause::Repeated),
        }
        Ok(())
    }
}
