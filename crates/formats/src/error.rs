//! Why something cannot be read.

use gambeson_rules::{Name, ValidationError};

/// Why a file, a link or a save is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    #[error("it is empty")]
    Empty,
    /// The limit, in bytes.
    #[error("it is over the limit of {} MB", .0 / 1_000_000)]
    TooLarge(usize),
    #[error("it is not from Gambeson")]
    Foreign,
    #[error("its text is neither UTF-8 nor UTF-16 with a byte-order mark")]
    Encoding,
    #[error("it is cut short")]
    CutShort,
    #[error("it has format {0}, from a newer release")]
    Newer(u32),
    #[error("it is not well-formed JSON at line {0}")]
    Syntax(usize),
    #[error("no row names a column of names and one of damage or protection")]
    NoHeader,
    #[error("the link is damaged")]
    Garbled,
    /// `path` leads to the value, as in `records.2.record.character.name`.
    #[error("it is damaged at {path}: {cause}")]
    Damaged { path: String, cause: String },
    #[error("it is inconsistent: {flaw}")]
    Inconsistent { name: Option<Name>, flaw: ValidationError },
    #[error("it looks like a spreadsheet's own file: paste its cells, or save it as CSV")]
    Workbook,
}

impl ReadError {
    pub(crate) fn damaged(path: &str, cause: &str) -> Self {
        Self::Damaged { path: path.to_owned(), cause: cause.to_owned() }
    }

    /// The same error, seen from the value that holds this one under `key`.
    pub(crate) fn under(mut self, key: &str) -> Self {
        if let Self::Damaged { path, .. } = &mut self {
            *path = if path.is_empty() { key.to_owned() } else { format!("{key}.{path}") };
        }
        self
    }
}
