//! Which dialog is open. There is at most one.

use crate::platform::{address, keys};
use std::rc::Rc;
use yew::prelude::*;
use yewdux::Store;

#[derive(Clone, Default, PartialEq, Store)]
pub struct OpenDialog {
    pub content: Option<Html>,
    /// Counts openings, so that each starts with fresh state.
    pub opening: u32,
}

#[hook]
pub fn use_open() -> Rc<OpenDialog> {
    super::use_store()
}

pub fn is_open() -> bool {
    super::get::<OpenDialog>().content.is_some()
}

/// `content` draws a `Dialog`. It replaces any that is open, so a form saves before it opens another.
pub fn open(content: Html) {
    if !is_open() {
        keys::note_opener();
    }
    address::catch_back();
    super::toast::clear();
    super::change(|open: &mut OpenDialog| {
        open.content = Some(content);
        open.opening += 1;
    });
}

/// A tap that opens `content`.
pub fn opener(content: Html) -> impl Fn() {
    move || open(content.clone())
}

pub fn close() {
    super::change(|open: &mut OpenDialog| open.content = None);
}

/// A tap that closes the dialog and does `task`.
pub fn closing(task: impl Fn()) -> impl Fn() {
    move || {
        close();
        task();
    }
}
