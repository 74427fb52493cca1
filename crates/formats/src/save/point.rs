//! Restore points: when one is due, and which to keep.

const HOUR: u64 = 3_600_000;
/// Of each reason. A save that was set aside is never dropped.
const KEPT: usize = 3;

/// Why a point was taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Hourly,
    Daily,
    Import,
    Migration,
    /// The save could not be read.
    SetAside,
}

const REASONS: [(Reason, &str); 5] = [
    (Reason::Hourly, "hourly"),
    (Reason::Daily, "daily"),
    (Reason::Import, "import"),
    (Reason::Migration, "migration"),
    (Reason::SetAside, "aside"),
];

/// A row of the `points` store, whose text [`crate::Parcel::read`] reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RestorePoint {
    /// Milliseconds since 1970.
    pub time: u64,
    pub reason: Reason,
}

impl RestorePoint {
    pub fn new(time: u64, reason: Reason) -> Self {
        Self { time, reason }
    }

    /// Keys sort by time.
    pub fn key(self) -> String {
        let name = REASONS.iter().find(|(reason, _)| *reason == self.reason).map_or("", |(_, name)| name);
        format!("{:015} {name}", self.time)
    }

    pub fn of_key(key: &str) -> Option<Self> {
        let (time, name) = key.split_once(' ')?;
        let (reason, _) = REASONS.iter().find(|(_, other)| *other == name)?;
        Some(Self::new(time.parse().ok()?, *reason))
    }

    /// The automatic point to take before a change at `time`, if one is due.
    pub fn due(points: &[Self], time: u64) -> Option<Self> {
        let recent = |span: u64| points.iter().filter(move |point| point.time.abs_diff(time) < span);
        if !recent(20 * HOUR).any(|point| point.reason == Reason::Daily) {
            Some(Self::new(time, Reason::Daily))
        } else if recent(HOUR).next().is_none() {
            Some(Self::new(time, Reason::Hourly))
        } else {
            None
        }
    }

    /// As [`RestorePoint::due`], unless a point has been taken since the last change, at `changed`.
    ///
    /// A point from the future was taken while the clock was wrong, and counts for nothing.
    pub fn due_since(points: &[Self], changed: u64, time: u64) -> Option<Self> {
        let is_kept = points.iter().any(|point| changed < point.time && point.time <= time);
        Self::due(points, time).filter(|_| !is_kept)
    }

    /// Those of `points`, which are in order, that make room for this one. Any from the future go first.
    pub fn displaces(self, points: &[Self]) -> impl Iterator<Item = Self> {
        let alike = move |point: &Self| point.reason == self.reason && *point != self;
        let (past, future) = points.split_at(points.partition_point(|point| point.time <= self.time));
        let newest_first = past.iter().rev().chain(future).copied().filter(alike);
        newest_first.skip(KEPT - 1).filter(|point| point.reason != Reason::SetAside)
    }
}
