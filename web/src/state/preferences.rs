//! Keeps what is drawn from the preferences in step with them, whichever tab changes them.

use crate::platform::preference;
use yew::prelude::*;
use yewdux::{Context, Store};

#[derive(Clone, PartialEq)]
struct Changes(u32);

impl Store for Changes {
    fn new(_: &Context) -> Self {
        preference::watch(note_change);
        Self(0)
    }

    fn should_notify(&self, old: &Self) -> bool {
        self != old
    }
}

/// The browser tells only the other tabs.
pub fn note_change() {
    super::change(|changes: &mut Changes| changes.0 += 1);
}

pub fn set(name: &str, value: &str) {
    preference::write(name, value);
    note_change();
}

/// The component is drawn again at each change.
#[hook]
pub fn use_changes() {
    super::use_store::<Changes>();
}
