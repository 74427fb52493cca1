//! Where a list comes from: the clipboard, a file of text, or a sheet of a workbook.

use crate::i18n::{self, Worded};
use crate::platform::files::Chosen;
use crate::platform::parts::{Deferred, deferred};
use crate::state::view;
use gambeson_formats::ReadError;
use gambeson_formats::gear_list::workbook::{LARGEST_WORKBOOK, Workbook, WorkbookError};
use gambeson_formats::gear_list::{GearList, Hints};
use gambeson_rules::HouseRules;
use gambeson_rules::play::World;
use std::rc::Rc;

type Open = fn(&[u8]) -> Result<Workbook, WorkbookError>;

/// Unlike the other parts, it is not fetched ahead.
const OPEN: Deferred<Open> = deferred!(workbook, Workbook::open, Open);

#[derive(Clone, PartialEq)]
pub enum Source {
    Pasted {
        text: String,
    },
    File {
        bytes: Rc<[u8]>,
    },
    /// `sheet` is `None` until one of several is chosen.
    Workbook {
        book: Rc<Workbook>,
        sheet: Option<usize>,
    },
    Opening,
    Refused {
        why: String,
    },
}

impl Source {
    pub async fn of(file: Chosen) -> Self {
        if file.size() > LARGEST_WORKBOOK {
            return Self::Refused { why: i18n::lists::too_large() };
        }
        let Some(bytes) = file.bytes().await else { return Self::Refused { why: t!("file-failed") } };
        if !Workbook::is_one(&bytes) {
            return Self::File { bytes: bytes.into() };
        }
        match OPEN.get().await.map(|open| open(&bytes)) {
            Ok(Ok(book)) => Self::Workbook { sheet: (book.sheets.len() == 1).then_some(0), book: book.into() },
            Ok(Err(error)) => Self::Refused { why: error.worded() },
            Err(_) => Self::Refused { why: t!("part-unfetched") },
        }
    }

    pub fn pasted(&self) -> &str {
        if let Self::Pasted { text } = self { text } else { "" }
    }

    /// `None` while there is nothing to read.
    pub fn list(&self, hints: &Hints, world: &World) -> Option<Result<GearList, ReadError>> {
        let rules = world.rules();
        let mut hints = hints.clone();
        hints.rules = HouseRules::clone(rules);
        hints.skills = rules.skills.iter().map(|skill| (skill.id.clone(), skill.name.worded())).collect();
        let read = |bytes| GearList::read_with(view::now().language.tag, bytes, &hints, &rules.bodies);
        match self {
            Self::Pasted { text } => Some(read(text.as_bytes())),
            Self::File { bytes } => Some(read(bytes)),
            Self::Workbook { book, sheet } => {
                Some(GearList::read_sheet(book.sheets.get((*sheet)?)?, &hints, &rules.bodies))
            }
            Self::Opening | Self::Refused { .. } => None,
        }
    }
}
