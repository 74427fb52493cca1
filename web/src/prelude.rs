//! Yew's prelude, with our own `html!`.

pub use gambeson_markup::html;
pub use yew::prelude::*;
