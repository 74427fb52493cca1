//! How large a workbook becomes, measured before it is laid out in memory.

use super::{WorkbookError, damaged};
use quick_xml::events::{BytesStart, Event};
use std::io::{Cursor, Read};

/// Bytes in a workbook's file.
pub const LARGEST_WORKBOOK: usize = 10_000_000;
/// Bytes in all the files that it holds, and in the text of all its cells.
pub const MOST_UNPACKED: u64 = 20_000_000;
/// Cells in all its sheets, each from A1 to its last row and column that are filled.
pub const MOST_CELLS: u64 = 1_000_000;

#[derive(PartialEq)]
pub(super) enum Kind {
    Xlsx,
    Ods,
}

/// The cells and the text of a workbook so far.
#[derive(Default)]
pub(super) struct Tally {
    earlier_sheets: u64,
    rows: u64,
    columns: u64,
    passed: u64,
    text: u64,
}

impl Tally {
    pub fn begin_sheet(&mut self) {
        self.earlier_sheets += self.rows * self.columns;
        (self.rows, self.columns) = (0, 0);
    }

    /// Cells that the reader goes through, filled or not.
    pub fn pass(&mut self, cells: u64) -> Result<(), WorkbookError> {
        self.passed = self.passed.saturating_add(cells);
        if self.passed > MOST_CELLS { Err(WorkbookError::TooManyCells) } else { Ok(()) }
    }

    /// `row` and `column` count from 1.
    pub fn fill(&mut self, row: u64, column: u64, text: u64) -> Result<(), WorkbookError> {
        (self.rows, self.columns) = (self.rows.max(row), self.columns.max(column));
        if self.rows.saturating_mul(self.columns).saturating_add(self.earlier_sheets) > MOST_CELLS {
            return Err(WorkbookError::TooManyCells);
        }
        self.text = self.text.saturating_add(text);
        if self.text > MOST_UNPACKED { Err(WorkbookError::UnpacksTooLarge) } else { Ok(()) }
    }
}

/// It unpacks each file, since the sizes that an archive states need not be true.
pub(super) fn check(bytes: &[u8]) -> Result<Kind, WorkbookError> {
    if bytes.len() > LARGEST_WORKBOOK {
        return Err(WorkbookError::TooLarge);
    }
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut left = MOST_UNPACKED;
    let mut kind = Kind::Xlsx;
    for index in 0..archive.len() {
        let file = archive.by_index(index).map_err(damaged)?;
        let is_content = file.name_raw().eq_ignore_ascii_case(b"content.xml");
        let mut unpacked = Vec::new();
        file.take(left + 1).read_to_end(&mut unpacked).map_err(damaged)?;
        left = left.checked_sub(unpacked.len() as u64).ok_or(WorkbookError::UnpacksTooLarge)?;
        if is_content {
            check_repeats(&unpacked)?;
            kind = Kind::Ods;
        }
    }
    Ok(kind)
}

fn count(element: &BytesStart<'_>, attribute: &str) -> Result<u64, WorkbookError> {
    let found = element.try_get_attribute(attribute).map_err(damaged)?;
    found.map_or(Ok(1), |count| count.value.parse().map_err(damaged))
}

/// An `.ods` says how often a row, a cell or a space repeats, and calamine lays them all out as it opens the file.
fn check_repeats(content: &[u8]) -> Result<(), WorkbookError> {
    let mut reader = quick_xml::Reader::from_reader(content);
    reader.config_mut().expand_empty_elements = true;
    let mut tally = Tally::default();
    let (mut row, mut row_repeats, mut column, mut column_repeats) = (0_u64, 1, 0_u64, 0);
    // Where the open cell began, the spaces that it stands for, and whether it has a value.
    let (mut start, mut spaces, mut is_filled) = (0, 0_u64, false);
    let mut depth = 0_usize;
    loop {
        let position = reader.buffer_position();
        match reader.read_event().map_err(damaged)? {
            Event::Start(element) => match element.name().as_ref() {
                "table:table" => {
                    depth += 1;
                    if depth == 1 {
                        tally.begin_sheet();
                        row = 0;
                    }
                }
                "table:table-row" => {
                    row_repeats = count(&element, "table:number-rows-repeated")?;
                    (row, column, column_repeats) = (row.saturating_add(row_repeats), 0, 0);
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    // The empty cells that end a row cost nothing.
                    tally.pass(column_repeats)?;
                    column_repeats = count(&element, "table:number-columns-repeated")?;
                    column = column.saturating_add(column_repeats);
                    let attributes = element.attributes_raw();
                    is_filled = attributes.contains("value") || attributes.contains("table:formula");
                    (start, spaces) = (position, 0);
                }
                "text:s" => spaces = spaces.saturating_add(count(&element, "text:c")?),
                _ => {}
            },
            Event::End(element) => match element.name().as_ref() {
                "table:table" => depth = depth.saturating_sub(1),
                "table:table-cell" | "table:covered-table-cell" if is_filled => {
                    let copies = row_repeats.max(1).saturating_mul(column_repeats.max(1));
                    tally.fill(row.max(1), column, (position - start).saturating_add(spaces).saturating_mul(copies))?;
                }
                _ => {}
            },
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}
