//! A header: which column means what.

use super::cells::Row;
use super::vocabulary::{COLUMNS, Fit, Language, heading_meanings, word};
use super::{Column, Hints};
use gambeson_rules::limits;

/// The head of one table in a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Header {
    /// 0 where the table has no row of headings.
    pub line: usize,
    /// Each heading, and the column that it is read as, if any.
    pub headings: Vec<(String, Option<Column>)>,
    /// The table's first row.
    pub example: Vec<String>,
}

impl Header {
    /// Of two columns alike, the plainer heading is read.
    pub(super) fn of(row: &Row) -> Self {
        let cells = &row.cells[..row.cells.len().min(limits::LIST)];
        let mut claims = Vec::new();
        for (place, cell) in cells.iter().enumerate() {
            claims.extend(heading_meanings(cell).iter().map(|&(fit, column)| (fit, column, place)));
        }
        claims.sort_unstable();
        let headings = cells.iter().map(|cell| (cell.clone(), None)).collect();
        let mut header = Self { line: row.line, headings, example: Vec::new() };
        for (fit, column, place) in claims {
            // Among weapons, "Value" is a price.
            let is_of_weapons = header.has(Column::Dice) && !header.has(Column::Material) && !header.has(Column::Parts);
            if !(header.has(column) || fit == Fit::Vague && is_of_weapons) {
                header.headings[place].1.get_or_insert(column);
            }
        }
        header
    }

    /// The row as a header, if the vocabulary makes one of it.
    pub(super) fn found(row: &Row) -> Option<Self> {
        // A row with a number in it is data, which spares most rows the search.
        let is_data =
            row.has_open_quote || row.cells.len() < 2 || row.cells.iter().any(|cell| cell.parse::<u32>().is_ok());
        let has_a_heading = || row.cells.iter().take(limits::LIST).any(|cell| !heading_meanings(cell).is_empty());
        (!is_data && has_a_heading()).then(|| Self::of(row)).filter(Self::is_enough)
    }

    pub(super) fn missing(width: usize) -> Self {
        Self { line: 0, headings: vec![(String::new(), None); width.min(limits::LIST)], example: Vec::new() }
    }

    /// With what the user has said of its columns. A meaning that they give to one is taken from any other.
    pub(super) fn told(mut self, hints: &Hints) -> Self {
        for (&(_, place), &said) in hints.columns.range((self.line, 0)..(self.line, self.headings.len())) {
            self.give(place, said);
        }
        self
    }

    pub(super) fn give(&mut self, place: usize, meaning: Option<Column>) {
        self.headings.iter_mut().filter(|(_, column)| *column == meaning).for_each(|(_, column)| *column = None);
        self.headings[place].1 = meaning;
    }

    /// Its heading is "Value", and the user has not said what that is.
    pub(super) fn is_vague(&self, place: usize, hints: &Hints) -> bool {
        !self.is_told(place, hints)
            && heading_meanings(&self.headings[place].0).iter().any(|(fit, _)| *fit == Fit::Vague)
    }

    /// Whether it has the names, and damage or protection. No row is read until it does.
    pub fn is_enough(&self) -> bool {
        self.has(Column::Name) && (self.has(Column::Dice) || self.has(Column::Protection))
    }

    pub(super) fn place(&self, column: Column) -> Option<usize> {
        self.headings.iter().position(|(_, other)| *other == Some(column))
    }

    pub(super) fn has(&self, column: Column) -> bool {
        self.place(column).is_some()
    }

    pub(super) fn is_told(&self, place: usize, hints: &Hints) -> bool {
        hints.columns.contains_key(&(self.line, place))
    }

    /// The columns that are not read, and of which the user has said nothing.
    pub(super) fn open_places(&self, hints: &Hints) -> impl Iterator<Item = usize> {
        (0..self.headings.len()).filter(|&place| self.headings[place].1.is_none() && !self.is_told(place, hints))
    }

    pub(super) fn unknown(&self) -> impl Iterator<Item = String> {
        let unread = self.headings.iter().filter(|(text, column)| column.is_none() && !text.is_empty());
        unread.map(|(text, _)| text.clone())
    }

    pub fn heading(&self, column: Column) -> Option<&str> {
        self.place(column).map(|place| self.headings[place].0.as_str()).filter(|text| !text.is_empty())
    }

    /// The column's heading, or else its English name.
    pub(super) fn title(&self, column: Column) -> String {
        self.heading(column).or_else(|| word(COLUMNS, column, Language::English)).unwrap_or_default().to_owned()
    }
}
