//! Reading old entries, which memory does not hold.

use super::{saving, store};
use crate::platform::database::Database;
use gambeson_rules::play::{Deed, LogReader};

/// The log as far back as it has been read.
#[derive(Clone, Default)]
pub struct Pages {
    reader: LogReader,
    /// The newest first.
    pub deeds: Vec<Deed>,
    /// The newest entry not yet read; 0 once there is none.
    next: u32,
    /// Some entries could not be read.
    pub failed: bool,
}

impl Pages {
    pub fn from_the_top() -> Self {
        Self { next: store::table().head(), ..Self::default() }
    }

    pub async fn whole() -> Self {
        let mut pages = Self::from_the_top();
        pages.read(usize::MAX).await;
        pages
    }

    pub fn has_more(&self) -> bool {
        self.next > 0
    }

    /// Reads on, saved or not, until there are `wanted` steps.
    pub async fn read(&mut self, wanted: usize) {
        let from = self.next;
        for entry in saving::now().queue.entries().rev().filter(|entry| entry.number <= from) {
            self.deeds.extend(self.reader.read(entry));
            self.next = entry.number - 1;
        }
        while self.has_more() && self.deeds.len() < wanted {
            let first = self.next.saturating_sub((wanted - self.deeds.len()).clamp(50, 500) as u32) + 1;
            let rows = async { Database::open().await?.entries(first, self.next).await };
            let Ok(rows) = rows.await else {
                self.failed = true;
                self.next = 0;
                return;
            };
            self.failed |= rows.contains(&None);
            self.deeds.extend(rows.iter().rev().flatten().flat_map(|entry| self.reader.read(entry)));
            self.next = first - 1;
        }
    }
}
