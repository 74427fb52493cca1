//! Reading the log back as far as a filter needs.

use super::Filter;
use crate::platform;
use crate::state::Pages;
use crate::state::store::use_table;
use crate::ui::use_draft;
use gambeson_rules::play::{LogEntry, Table};
use std::cell::Cell;
use std::rc::Rc;
use yew::prelude::*;

/// How many more steps are read at a time, in search of someone's.
const STRIDE: usize = 500;

#[derive(Clone, Default)]
pub struct Loaded {
    pub pages: Pages,
    /// The table when they were read.
    from: Option<Rc<Table>>,
}

impl Loaded {
    /// The steps that count towards a page: with a filter for someone, only theirs.
    pub fn count(&self, filter: &Filter) -> usize {
        let counts = |step: &&LogEntry| filter.who.is_none() || filter.lets_through(step);
        self.pages.log_entries.iter().filter(counts).count()
    }

    /// Whether there is something to show, or it is known that there is nothing.
    pub fn has_an_answer(&self, filter: &Filter) -> bool {
        self.count(filter) > 0 || (self.from.is_some() && !self.pages.has_more() && !self.pages.failed)
    }
}

/// At least `wanted` steps that [count](Loaded::count), or else the whole log.
#[hook]
pub fn use_pages(filter: &Filter, wanted: usize) -> Loaded {
    let table = use_table();
    let draft = use_draft(Loaded::default);
    let kept = draft.clone();
    use_effect_with((Rc::as_ptr(&table), filter.clone(), wanted), move |(_, filter, _)| {
        let mut loaded = kept.get();
        if !loaded.from.as_ref().is_some_and(|from| Rc::ptr_eq(from, &table)) {
            loaded = Loaded { pages: Pages::from_the_top(), from: Some(table) };
        }
        let is_outdated = Rc::new(Cell::new(false));
        let (filter, has_ended) = (filter.clone(), Rc::clone(&is_outdated));
        platform::spawn(async move {
            loaded.pages.read(wanted).await;
            while loaded.pages.has_more() && loaded.count(&filter) < wanted && !has_ended.get() {
                loaded.pages.read(loaded.pages.log_entries.len() + STRIDE).await;
            }
            if !has_ended.get() {
                kept.change(|kept| *kept = loaded);
            }
        });
        move || is_outdated.set(true)
    });
    draft.get()
}
