//! Text as rows of cells, and rows of cells as text.

use csv::{Terminator, WriterBuilder};
use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

/// What a spreadsheet takes for the start of a formula, and the apostrophe that guards against it.
fn needs_guard(text: &str) -> bool {
    text.starts_with(['=', '+', '-', '@', '\t', '\r', '\''])
}

fn is_blank(sign: char) -> bool {
    sign.is_whitespace() || sign.is_control()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Row {
    /// The line that it begins on.
    pub line: usize,
    /// Trimmed, and without a guard.
    pub cells: Vec<String>,
    /// A quote in it is never closed, so it has been cut off at the end of that line.
    pub has_open_quote: bool,
}

impl Row {
    /// `None` if it has nothing to say, for which people also put a dash.
    pub(super) fn cell(&self, place: usize) -> Option<&str> {
        self.cells.get(place).map(String::as_str).filter(|text| !matches!(*text, "" | "-" | "–" | "—"))
    }
}

/// The rows of a text. It drives csv's parser a cell at a time, since `csv::Reader` sees no quote after a space.
pub(super) struct Rows {
    parser: Reader,
    separator: char,
    /// With `\n` for every kind of line end.
    text: String,
    position: usize,
    line: usize,
    /// Room for the longest cell that there can be.
    buffer: Vec<u8>,
}

impl Rows {
    pub(super) fn new(text: &str, separator: u8) -> Self {
        Self {
            parser: ReaderBuilder::new().delimiter(separator).build(),
            separator: separator.into(),
            text: text.replace("\r\n", "\n").replace('\r', "\n"),
            position: 0,
            line: 1,
            buffer: vec![0; text.len() + 1],
        }
    }

    fn rest(&self) -> &str {
        self.text.get(self.position..).unwrap_or_default()
    }

    fn advance(&mut self, length: usize) {
        self.line += self.rest().bytes().take(length).filter(|&byte| byte == b'\n').count();
        self.position += length;
    }

    fn skip_blanks_up_to(&mut self, stops: &[char]) {
        let rest = self.rest();
        let length = rest.find(|sign| !is_blank(sign) || stops.contains(&sign)).unwrap_or(rest.len());
        self.advance(length);
    }

    /// Where the first line ends, if the cell read since `start` runs over several and its quote does not close it.
    fn runaway(&self, start: usize) -> Option<usize> {
        let raw = self.text.get(start..self.position)?;
        let raw = raw.strip_suffix([self.separator, '\n']).unwrap_or(raw);
        raw.find('\n').filter(|_| !raw.trim_end_matches(is_blank).ends_with('"'))
    }

    /// Adds the next cell to `row`, and tells whether it has more.
    fn read_cell(&mut self, row: &mut Row) -> bool {
        self.skip_blanks_up_to(&[self.separator, '\n']);
        let start = self.position;
        let first_line = self.line;
        let mut length = 0;
        let has_more = loop {
            let input = self.text.as_bytes().get(self.position..).unwrap_or_default();
            let (result, read, written) = self.parser.read_field(input, &mut self.buffer[length..]);
            self.advance(read);
            length += written;
            match result {
                // The next call, with no input, ends the cell.
                ReadFieldResult::InputEmpty => {}
                ReadFieldResult::Field { record_end } => break !record_end,
                ReadFieldResult::OutputFull | ReadFieldResult::End => break false,
            }
        };
        if let Some(line_length) = self.runaway(start) {
            self.parser.reset();
            self.position = start + line_length;
            self.line = first_line;
            row.has_open_quote = true;
            return false;
        }
        row.cells.push(unguarded(&String::from_utf8_lossy(&self.buffer[..length])));
        has_more
    }
}

impl Iterator for Rows {
    type Item = Row;

    fn next(&mut self) -> Option<Row> {
        self.skip_blanks_up_to(&[self.separator]);
        if self.rest().is_empty() {
            return None;
        }
        let mut row = Row { line: self.line, cells: Vec::new(), has_open_quote: false };
        while self.read_cell(&mut row) {}
        Some(row)
    }
}

/// Trimmed, and on one line.
pub(super) fn tidied(cell: &str) -> String {
    cell.trim_matches(is_blank).replace(is_blank, " ")
}

fn unguarded(cell: &str) -> String {
    let cell = tidied(cell);
    match cell.strip_prefix('\'') {
        Some(rest) if needs_guard(rest) => rest.to_owned(),
        _ => cell,
    }
}

fn guarded(cell: &str) -> String {
    // A spreadsheet may part cells at a tab too. Import reads one as a space in any case.
    let cell = cell.replace('\t', " ");
    if needs_guard(cell.trim_start()) { format!("'{cell}") } else { cell }
}

/// As no spreadsheet will run them, and as [`Rows`] gives them back. `separator` is a comma or a semicolon.
pub(super) fn write(rows: &[Vec<String>], separator: u8) -> String {
    let other_separator = if separator == b',' { b';' } else { b',' };
    let mut writer = WriterBuilder::new()
        .delimiter(separator)
        // This quotes each cell that has one, lest a spreadsheet that parts cells there find a formula after it.
        .comment(Some(other_separator))
        .terminator(Terminator::CRLF)
        .flexible(true)
        .from_writer(Vec::new());
    for row in rows {
        // Rows may differ in length and go to memory, so nothing can fail.
        let _ = writer.write_record(row.iter().map(|cell| guarded(cell)));
    }
    String::from_utf8(writer.into_inner().unwrap_or_default()).unwrap_or_default()
}

/// Some programs write a whole number as "14.0".
pub(super) fn without_zeros(number: &str) -> &str {
    match number.split_once(['.', ',']) {
        Some((whole, "0" | "00")) => whole,
        _ => number,
    }
}
