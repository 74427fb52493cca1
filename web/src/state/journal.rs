//! Reading old entries, which memory does not hold.

use super::{Progress, live, saving, store};
use crate::platform::database::Database;
use gambeson_rules::play::{Entry, LogEntry, LogReader};

/// The log as far back as it has been read.
#[derive(Clone, Default)]
pub struct Pages {
    reader: LogReader,
    /// The newest first.
    pub log_entries: Vec<LogEntry>,
    /// The newest entry not yet read; 0 once there is none.
    next: u32,
    /// Added to the number of each step from the journal.
    offset: u32,
    /// Some entries could not be read.
    pub failed: bool,
}

impl Pages {
    pub fn from_the_top() -> Self {
        let seen = live::log();
        // The journal's numbers would pass for those of requests.
        let offset = seen.as_ref().map_or(0, |_| u32::MAX / 2);
        Self {
            next: store::kept().head(),
            log_entries: seen.into_iter().flatten().rev().collect(),
            offset,
            ..Self::default()
        }
    }

    pub async fn whole(progress: &mut Progress) -> Self {
        let mut pages = Self::from_the_top();
        let all = pages.next as usize;
        loop {
            pages.read(pages.log_entries.len() + 500).await;
            if !pages.has_more() {
                return pages;
            }
            progress.note(all - pages.next as usize, all).await;
        }
    }

    pub fn has_more(&self) -> bool {
        self.next > 0
    }

    fn take(&mut self, entry: &Entry) {
        for mut log_entry in self.reader.read(entry) {
            log_entry.number = log_entry.number.saturating_add(self.offset);
            self.log_entries.push(log_entry);
        }
    }

    /// Reads on, saved or not, until there are `wanted` steps.
    pub async fn read(&mut self, wanted: usize) {
        let from = self.next;
        for entry in saving::now().queue.entries().rev().filter(|entry| entry.number <= from) {
            self.take(entry);
            self.next = entry.number - 1;
        }
        // Those in reach of Undo are the largest, and memory has them.
        let kept = store::kept();
        for entry in kept.undoable().iter().rev().skip_while(|entry| entry.number > from) {
            if entry.number == self.next && self.log_entries.len() < wanted {
                self.take(entry);
                self.next -= 1;
            }
        }
        while self.has_more() && self.log_entries.len() < wanted {
            let first = self.next.saturating_sub((wanted - self.log_entries.len()).clamp(50, 500) as u32) + 1;
            let rows = async { Database::open().await?.entries(first, self.next).await };
            let Ok(rows) = rows.await else {
                self.failed = true;
                self.next = 0;
                return;
            };
            self.failed |= rows.contains(&None);
            rows.iter().rev().flatten().for_each(|entry| self.take(entry));
            self.next = first - 1;
        }
    }
}
