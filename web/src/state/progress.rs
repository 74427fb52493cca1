//! How far a long job has come, as a passing remark.

use super::toast;
use crate::platform;
use crate::platform::slices::{REDRAW_MILLISECONDS, Slice};
use gambeson_formats::Pace;
use std::ops::Range;
use std::pin::Pin;

pub struct Progress {
    /// The id of what is being done.
    job: &'static str,
    /// The part of the job that is under way, in percent.
    pub stage: Range<usize>,
    slice: Slice,
    drawn: u64,
    said: Option<String>,
}

impl Progress {
    pub fn of(job: &'static str) -> Self {
        Self { job, stage: 0..100, slice: Slice::begin(), drawn: platform::now(), said: None }
    }

    /// Between two steps of the stage. A job that ends soon is never mentioned.
    pub async fn note(&mut self, done: usize, all: usize) {
        self.slice.pause_if_over().await;
        if platform::now().abs_diff(self.drawn) >= REDRAW_MILLISECONDS {
            let percent = self.stage.start as u64 + self.stage.len() as u64 * done.min(all) as u64 / all.max(1) as u64;
            let text = format!("{} · {}", t!(self.job), t!("working", percent = percent as u32));
            toast::show(self.said.insert(text).clone());
            self.drawn = platform::now();
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.said.is_some() && super::get::<toast::Remark>().text == self.said {
            toast::clear();
        }
    }
}

impl Pace for Progress {
    fn between_items(&mut self, done: usize, all: usize) -> Pin<Box<dyn Future<Output = ()> + '_>> {
        Box::pin(self.note(done, all))
    }
}
