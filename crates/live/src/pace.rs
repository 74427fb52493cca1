//! Keeping time, and keeping to a rate.

use crate::limits::Rate;

/// Time that never goes back, so that setting a device's clock decides nothing.
#[derive(Clone, Copy, Default)]
pub(crate) struct Clock {
    wall: u64,
    set_back: u64,
}

impl Clock {
    pub fn at(self, wall: u64) -> u64 {
        wall.max(self.wall).saturating_add(self.set_back)
    }

    pub fn tick(&mut self, wall: u64) -> u64 {
        self.set_back = self.set_back.saturating_add(self.wall.saturating_sub(wall));
        self.wall = wall;
        self.at(wall)
    }
}

/// A leaky bucket, in thousandths.
#[derive(Clone, Default)]
pub(crate) struct Pace {
    level: u64,
    at: u64,
}

impl Pace {
    /// Counts one more, if there is room for it.
    pub fn allows(&mut self, rate: Rate, now: u64) -> bool {
        self.level = self.level.saturating_sub(now.abs_diff(self.at).saturating_mul(rate.a_second));
        self.at = now;
        let has_room = self.level + 1_000 <= rate.burst * 1_000;
        self.level += if has_room { 1_000 } else { 0 };
        has_room
    }
}

/// Whether `then` lies within `span` of `now`. It may be the time of another tab, so either way counts.
pub(crate) fn within(span: u64, then: Option<u64>, now: u64) -> bool {
    then.is_some_and(|then| then.abs_diff(now) < span)
}
