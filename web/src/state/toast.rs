//! The passing remark that is on show.

use crate::{i18n, platform};
use gambeson_rules::play::Event;
use std::rc::Rc;
use yew::prelude::*;
use yewdux::Store;

#[derive(Clone, Default, PartialEq, Store)]
pub struct Remark {
    pub text: Option<String>,
    /// Counts remarks, so that the same one said twice is announced twice.
    pub number: u32,
}

#[hook]
pub fn use_remark() -> Rc<Remark> {
    super::use_store()
}

pub fn show(text: String) {
    let number = super::get::<Remark>().number + 1;
    let reading_time = 1_800 + 30 * text.chars().count() as u32;
    super::context().set(Remark { text: Some(text), number });
    platform::spawn(async move {
        while super::saving::now().holds_back_remarks() {
            platform::pause(50).await;
        }
        platform::pause(reading_time).await;
        if super::get::<Remark>().number == number {
            clear();
        }
    });
}

/// Says what happened, if anything did.
pub fn tell(events: &[Event]) {
    if !events.is_empty() {
        show(i18n::story(events));
    }
}

pub fn clear() {
    super::change(|remark: &mut Remark| remark.text = None);
}
