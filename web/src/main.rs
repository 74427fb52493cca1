//! The Gambeson app. It shows what `gambeson_rules` works out, and does no game arithmetic itself.
//!
//! Each layer uses only those after it: `app`, `screens`, `editors`, `state`, `ui`, `i18n`, `platform`.

#[macro_use]
mod i18n;

mod app;
mod editors;
mod platform;
mod screens;
mod state;
mod ui;

fn main() {
    app::start();
}
