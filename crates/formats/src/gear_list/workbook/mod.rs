//! An `.xlsx` or `.ods` workbook as sheets of cells. Only [`Workbook::open`] leads to the code that unpacks one.

mod size;

use super::cells::{Row, tidied};
use calamine::{Data, DataRef, Ods, Reader, SheetType, SheetVisible, Xlsx};
use size::Tally;
pub use size::{LARGEST_WORKBOOK, MOST_CELLS, MOST_UNPACKED};
use std::collections::BTreeMap;
use std::io::Cursor;

/// Why a workbook is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WorkbookError {
    #[error("it is over the limit of {} MB", LARGEST_WORKBOOK / 1_000_000)]
    TooLarge,
    #[error("it unpacks to over the limit of {} MB", MOST_UNPACKED / 1_000_000)]
    UnpacksTooLarge,
    #[error("its sheets span over the limit of {MOST_CELLS} cells, up to the farthest that is filled")]
    TooManyCells,
    #[error("it is damaged, locked, or no .xlsx or .ods workbook")]
    Damaged,
    #[error("none of its sheets has a table")]
    NoTable,
}

/// The sheets that have a table. There is at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Workbook {
    pub sheets: Vec<Sheet>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    pub name: String,
    /// Their lines are the sheet's row numbers.
    pub(super) rows: Vec<Row>,
}

impl Workbook {
    /// Whether `bytes` begin as a zip archive does, which is what a workbook is.
    pub fn is_one(bytes: &[u8]) -> bool {
        bytes.starts_with(b"PK\x03\x04")
    }

    /// Hidden sheets are left out, unless no other has a table.
    pub fn open(bytes: &[u8]) -> Result<Self, WorkbookError> {
        let mut sheets = if size::check(bytes)? == size::Kind::Ods { ods(bytes)? } else { xlsx(bytes)? };
        let has_two_cells = |row: &Row| row.cells.iter().filter(|cell| !cell.is_empty()).nth(1).is_some();
        sheets.retain(|(sheet, _)| sheet.rows.iter().any(has_two_cells));
        if sheets.iter().any(|(_, visible)| *visible == SheetVisible::Visible) {
            sheets.retain(|(_, visible)| *visible == SheetVisible::Visible);
        }
        if sheets.is_empty() {
            return Err(WorkbookError::NoTable);
        }
        Ok(Self { sheets: sheets.into_iter().map(|(sheet, _)| sheet).collect() })
    }
}

fn damaged<E>(_: E) -> WorkbookError {
    WorkbookError::Damaged
}

/// Cell by cell, since a whole range would be laid out up to the farthest cell before it could be measured.
fn xlsx(bytes: &[u8]) -> Result<Vec<(Sheet, SheetVisible)>, WorkbookError> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut tally = Tally::default();
    let mut sheets = Vec::new();
    for about in book.sheets_metadata().to_vec().into_iter().filter(|about| about.typ == SheetType::WorkSheet) {
        let mut cells = book.worksheet_cells_reader(&about.name).map_err(damaged)?;
        let mut grid = Grid::default();
        tally.begin_sheet();
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            tally.pass(1)?;
            if *cell.get_value() != DataRef::Empty {
                let (row, column) = cell.get_position();
                let text = shown(&cell.get_value().clone().into());
                tally.fill(u64::from(row) + 1, u64::from(column) + 1, text.len() as u64)?;
                grid.put(row as usize, column as usize, &text);
            }
        }
        sheets.push((grid.named(about.name), about.visible));
    }
    Ok(sheets)
}

fn ods(bytes: &[u8]) -> Result<Vec<(Sheet, SheetVisible)>, WorkbookError> {
    let mut book = Ods::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut sheets = Vec::new();
    for about in book.sheets_metadata().to_vec() {
        let range = book.worksheet_range(&about.name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        let mut grid = Grid::default();
        for (row, column, value) in range.used_cells() {
            grid.put(top as usize + row, left as usize + column, &shown(value));
        }
        sheets.push((grid.named(about.name), about.visible));
    }
    Ok(sheets)
}

/// A date is kept as a count of days, which must not pass for a number.
fn shown(value: &Data) -> String {
    let Data::DateTime(date) = value else { return value.to_string() };
    // The calendar's arithmetic overflows far outside its years.
    if !(0.0..2_958_466.0).contains(&date.as_f64()) {
        return "####".to_owned();
    }
    let (year, month, day, ..) = date.to_ymd_hms_milli();
    format!("{year}-{month:02}-{day:02}")
}

/// The cells of each row that has any.
#[derive(Default)]
struct Grid(BTreeMap<usize, Vec<String>>);

impl Grid {
    fn put(&mut self, row: usize, column: usize, text: &str) {
        let text = tidied(text);
        if !text.is_empty() {
            let cells = self.0.entry(row).or_default();
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = text;
        }
    }

    /// Its rows are of one width, as in the text that a spreadsheet saves.
    fn named(self, name: String) -> Sheet {
        let width = self.0.values().map(Vec::len).max().unwrap_or(0);
        let row = |(index, mut cells): (usize, Vec<String>)| {
            cells.resize(width, String::new());
            Row { line: index + 1, cells, has_open_quote: false }
        };
        Sheet { name, rows: self.0.into_iter().map(row).collect() }
    }
}
