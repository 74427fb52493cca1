//! A list's rows as tables, and their items.

use super::cells::{Row, Rows};
use super::header::Header;
use super::hints::key;
use super::parts::PartNames;
use super::row::GearRow;
use super::stock::Given;
use super::{BadRow, Cause, Column, Doubt, GearList, HeaderRow, Hints, contents, range};
use crate::ReadError;
use gambeson_rules::play::Gear;
use gambeson_rules::{Body, Name, ValidationError, limits};
use std::collections::{BTreeMap, BTreeSet};

pub(super) const SEPARATORS: [u8; 4] = *b"\t;,|";
/// The bytes within which the first header must be, so that a large table with none is answered at once.
pub(super) const SEARCHED: usize = 100_000;
/// The rows that are offered as the header.
const FIRST_ROWS: usize = 20;

struct Reader<'a> {
    hints: &'a Hints,
    parts: PartNames<'a>,
    list: GearList,
    /// Each weapon's place in the list, by its name in lower case and its id in the catalogue.
    weapons: BTreeMap<(String, Option<String>), usize>,
    words: BTreeSet<(Column, String)>,
}

pub(super) fn filled(text: &str, separator: u8) -> impl Iterator<Item = Row> {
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

pub(super) fn read_text(text: &str, hints: &Hints, bodies: &[Body]) -> Result<GearList, ReadError> {
    if text.trim().is_empty() {
        return Err(ReadError::Empty);
    }
    let beginning = &text[..text.floor_char_boundary(SEARCHED)];
    let (separator, has_header) = separator(beginning);
    let rows: Vec<Row> = match has_header || hints.header != HeaderRow::Found {
        true => filled(text, separator).collect(),
        false => filled(beginning, separator).take(FIRST_ROWS).collect(),
    };
    read(&rows, hints, bodies)
}

pub(super) fn read(rows: &[Row], hints: &Hints, bodies: &[Body]) -> Result<GearList, ReadError> {
    let first_rows = rows.iter().take(FIRST_ROWS).map(|row| (row.line, row.cells.clone())).collect();
    let list = GearList { first_rows, ..GearList::default() };
    let parts = PartNames::new(bodies, hints);
    let mut reader = Reader { hints, parts, list, weapons: BTreeMap::new(), words: BTreeSet::new() };
    for (header, rows) in tables(rows, hints.header) {
        reader.take_table(header.told(hints), rows)?;
    }
    Ok(reader.list)
}

/// Each header, with the rows up to the next one.
fn tables(rows: &[Row], said: HeaderRow) -> Vec<(Header, &[Row])> {
    let first_line = if let HeaderRow::At(line) = said { line } else { 0 };
    let mut tables = Vec::new();
    let mut end = rows.len();
    for (index, row) in rows.iter().enumerate().rev().take_while(|(_, row)| row.line >= first_line) {
        if let Some(header) = if row.line == first_line { Some(Header::of(row)) } else { Header::found(row) } {
            tables.push((header, &rows[index + 1..end]));
            end = index;
        }
    }
    if said == HeaderRow::Missing {
        let width = rows.iter().take(FIRST_ROWS).map(|row| row.cells.len()).max().unwrap_or(0);
        tables.push((Header::missing(width), &rows[..end]));
    }
    tables.reverse();
    tables
}

impl Reader<'_> {
    fn take_table(&mut self, mut header: Header, rows: &[Row]) -> Result<(), ReadError> {
        header.example = rows.iter().take(1).flat_map(|row| &row.cells).take(limits::LIST).cloned().collect();
        contents::settle_names(&mut header, rows, self.hints);
        if header.is_enough() {
            contents::recognise(&mut header, rows, self.hints);
            match Doubt::about(&header, rows, self.hints) {
                Some(doubt) => self.list.doubts.push(doubt),
                None => self.take_rows(&header, rows)?,
            }
        }
        self.list.unknown_columns.extend(header.unknown());
        self.list.headers.push(header);
        Ok(())
    }

    fn take_rows(&mut self, header: &Header, rows: &[Row]) -> Result<(), ReadError> {
        let ranges = header.place(Column::Range).into_iter().flat_map(|place| contents::filled(rows, place));
        let common_unit = range::common_unit(ranges, self.hints);
        for row in rows {
            let gear_row = GearRow { header, row, hints: self.hints, part_names: &self.parts, common_unit };
            for (column, word) in gear_row.strange_words() {
                if self.words.len() < limits::LIST && self.words.insert((column, key(&word))) {
                    self.list.unknown_words.push((column, word));
                }
            }
            self.list.unsaid.extend(gear_row.unsaid());
            let skills = &mut self.list.unknown_skills;
            let is_new = |new: &&str| skills.len() < limits::LIST && skills.iter().all(|old| old != new);
            if let Some(skill) = gear_row.unknown_skill().filter(is_new) {
                skills.push(skill.to_owned());
            }
            let added = gear_row.gear().and_then(|gear| {
                add(&mut self.list, &mut self.weapons, gear, gear_row.given()).map_err(|cause| (Column::Name, cause))
            });
            if let Err((meaning, cause)) = added {
                let cell = gear_row.text(meaning).unwrap_or_default().to_owned();
                let column = header.title(meaning);
                self.list.bad_rows.push(BadRow { line: row.line, column, cause, meaning, cell });
            }
            if self.list.items.len().max(self.list.bad_rows.len()) > limits::CATALOGUE {
                return Err(ReadError::Inconsistent { name: None, flaw: ValidationError::TooMany(limits::CATALOGUE) });
            }
        }
        Ok(())
    }
}

fn add(
    list: &mut GearList,
    weapons: &mut BTreeMap<(String, Option<String>), usize>,
    gear: Gear,
    given: Given,
) -> Result<(), Cause> {
    gear.validate()?;
    if let Gear::Weapon(more) = &gear {
        let name = if let Name::Own(name) = &more.name { name.to_lowercase() } else { String::new() };
        let place = *weapons.entry((name, given.id.clone())).or_insert(list.items.len());
        if let Some(Gear::Weapon(weapon)) = list.items.get_mut(place) {
            if weapon.modes.len() + more.modes.len() > limits::LIST {
                return Err(ValidationError::TooMany(limits::LIST).into());
            }
            weapon.magazine = weapon.magazine.or(more.magazine);
            weapon.modes.extend_from_slice(&more.modes);
            list.given[place].extend(vec![given; more.modes.len()]);
            return Ok(());
        }
    }
    let is_twin = |(other, its): (&Gear, &Vec<Given>)| {
        other.name() == gear.name() && its[0].id == given.id && other.in_place_of(&gear) == gear
    };
    if list.items.iter().zip(&list.given).any(is_twin) {
        return Err(Cause::Repeated);
    }
    list.given.push(vec![given; if let Gear::Weapon(weapon) = &gear { weapon.modes.len() } else { 1 }]);
    list.items.push(gear);
    Ok(())
}
