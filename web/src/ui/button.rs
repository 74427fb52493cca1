//! The one button.

use super::{Icon, clipped};
use crate::i18n::Worded;
use crate::platform::files::Chosen;
use yew::prelude::*;

#[must_use]
#[derive(Default)]
pub struct Button {
    label: String,
    tap: Callback<()>,
    class: String,
    icon: Option<Icon>,
    /// Stands in for the label, which is then only spoken.
    face: Option<Html>,
    detail: Html,
    pressed: Option<bool>,
    expanded: Option<bool>,
    enabled: bool,
    once: bool,
    first: bool,
    submits: bool,
    key: Option<&'static str>,
}

impl Button {
    pub fn new(label: String, tap: impl Fn() + 'static) -> Self {
        Self::emitting(label, Callback::from(move |()| tap()))
    }

    pub fn emitting(label: String, tap: Callback<()>) -> Self {
        Self { label, tap, class: "button".to_owned(), enabled: true, ..Self::default() }
    }

    /// The main action of the form around it.
    pub fn submit(label: String) -> Self {
        let mut button = Self::new(label, || ()).primary();
        button.submits = true;
        button
    }

    pub fn class(mut self, class: &'static str) -> Self {
        self.class.extend([" ", class]);
        self
    }

    pub fn primary(self) -> Self {
        self.class("primary").once()
    }

    /// A double tap acts once.
    pub fn once(mut self) -> Self {
        self.once = true;
        self
    }

    /// The key that presses it, which it shows where there is a keyboard.
    pub fn key(mut self, key: &'static str) -> Self {
        self.key = Some(key);
        self
    }

    /// Takes the focus when its dialog opens.
    pub fn first(mut self, first: bool) -> Self {
        self.first = first;
        self
    }

    pub fn icon(mut self, icon: Icon) -> Self {
        self.icon = Some(icon);
        self
    }

    pub fn only_icon(self, icon: Icon) -> Self {
        self.class("square").face(icon.html())
    }

    pub fn face(mut self, face: Html) -> Self {
        self.face = Some(face);
        self
    }

    /// Follows the label.
    pub fn with(mut self, detail: Html) -> Self {
        self.detail = detail;
        self
    }

    /// A line of a list: the label, with smaller text under it.
    pub fn row(self, detail: String) -> Self {
        self.class("row").with(html! { <small>{detail}</small> })
    }

    /// A figure at the end of a row.
    pub fn with_aside(mut self, figure: String) -> Self {
        self.detail = html! { <>{std::mem::take(&mut self.detail)}<b>{figure}</b></> };
        self
    }

    /// Shows who has a `role`, such as the target, and opens the list of others.
    pub fn for_role(role: &str, name: String, open: impl Fn() + 'static) -> Self {
        Self::new(t!("chosen-as", what = name, role = t!(role).lowered()), open).face(clipped(name)).picker()
    }

    /// Opens a list to choose from.
    pub fn picker(self) -> Self {
        self.class("picker").with(Icon::DOWN.html())
    }

    pub fn pressed(mut self, pressed: bool) -> Self {
        self.pressed = Some(pressed);
        self
    }

    /// For one that unfolds what follows it.
    pub fn expanded(mut self, expanded: bool) -> Self {
        self.expanded = Some(expanded);
        self
    }

    pub fn enabled(mut self, enabled: bool) -> Self {
        self.enabled = enabled;
        self
    }

    pub fn html(self) -> Html {
        let spoken = self.face.is_some().then(|| AttrValue::from(self.label.clone()));
        let is_clipped = self.class.split(' ').any(|class| matches!(class, "primary" | "next" | "who"));
        let label = |label| {
            if is_clipped {
                clipped(label)
            } else {
                html! { <span>{label}</span> }
            }
        };
        html! {
            <button
                type={if self.submits { "submit" } else { "button" }}
                class={self.class}
                aria-label={spoken.clone()}
                title={spoken}
                aria-pressed={self.pressed.map(|pressed| pressed.to_string())}
                aria-expanded={self.expanded.map(|expanded| expanded.to_string())}
                aria-keyshortcuts={self.key}
                data-key={self.key}
                data-once={self.once.then_some("")}
                data-first={self.first.then_some("")}
                disabled={!self.enabled}
                onclick={self.tap.reform(|_| ())}
            >
                {self.icon.map(Icon::html)}
                {self.face.unwrap_or_else(|| label(self.label))}
                {self.detail}
            </button>
        }
    }
}

/// A real file field, dressed as a button.
pub fn file_button(label: String, icon: Icon, chosen: Callback<Chosen>) -> Html {
    let onchange = move |event: Event| Chosen::take(&event).into_iter().for_each(|file| chosen.emit(file));
    html! { <label class="button file">{icon.html()}{label}<input type="file" {onchange} /></label> }
}
