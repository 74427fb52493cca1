//! Asking for a print.

use crate::platform;
use crate::platform::dom;
use crate::state::view;
use crate::state::view::Paper;
use crate::ui::{Button, Icon};

pub fn button(label: String, paper: Paper) -> Button {
    let print = move || {
        view::lay_out(paper);
        platform::later(0, dom::print);
    };
    Button::new(label, print).icon(Icon::PRINT).once()
}
