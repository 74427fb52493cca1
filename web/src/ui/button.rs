//! The one button. It is a builder, since each use of a component costs bytes.

use super::Icon;
use crate::platform::files::Chosen;
use crate::prelude::*;
use crate::words::Worded;

/// Boxed, so that each step of building it passes one word.
#[must_use]
pub struct Button(Box<Parts>);

#[derive(Default)]
struct Parts {
    label: String,
    tap: Callback<MouseEvent>,
    class: String,
    icon: Option<Icon>,
    /// Stands in for the label, which is then only spoken.
    face: Option<Html>,
    detail: Html,
    pressed: Option<bool>,
    enabled: bool,
    once: bool,
    first: bool,
    submits: bool,
}

impl Button {
    pub fn new(label: String, tap: impl Fn() + 'static) -> Self {
        Self::with_callback(label, Callback::from(move |_| tap()))
    }

    #[inline(never)]
    fn with_callback(label: String, tap: Callback<MouseEvent>) -> Self {
        Self(Box::new(Parts { label, tap, class: "button".to_owned(), enabled: true, ..Parts::default() }))
    }

    /// The main action of the form around it.
    pub fn submit(label: String) -> Self {
        let mut button = Self::new(label, || ()).primary();
        button.0.submits = true;
        button
    }

    pub fn class(mut self, class: &'static str) -> Self {
        self.0.class.extend([" ", class]);
        self
    }

    pub fn primary(self) -> Self {
        self.class("primary").once()
    }

    /// A double tap acts once.
    pub fn once(mut self) -> Self {
        self.0.once = true;
        self
    }

    /// Takes the focus when its dialog opens.
    pub fn first(mut self, first: bool) -> Self {
        self.0.first = first;
        self
    }

    pub fn icon(mut self, icon: Icon) -> Self {
        self.0.icon = Some(icon);
        self
    }

    pub fn only_icon(self, icon: Icon) -> Self {
        self.class("square").face(icon.html())
    }

    pub fn face(mut self, face: Html) -> Self {
        self.0.face = Some(face);
        self
    }

    /// Follows the label.
    pub fn with(mut self, detail: Html) -> Self {
        self.0.detail = detail;
        self
    }

    /// A line of a list: the label, with smaller text under it.
    pub fn row(self, detail: String) -> Self {
        self.class("row").with(html! { <small>{detail}</small> })
    }

    /// A figure at the end of a row.
    pub fn with_aside(mut self, figure: String) -> Self {
        self.0.detail = html! { <>{std::mem::take(&mut self.0.detail)}<b>{figure}</b></> };
        self
    }

    /// Shows who has a `role`, such as the target, and opens the list of others.
    pub fn for_role(role: &str, name: String, open: impl Fn() + 'static) -> Self {
        Self::new(t!("chosen-as", what = name, role = t!(role).lowered()), open)
            .face(html! { <span>{name}</span> })
            .picker()
    }

    /// Opens a list to choose from.
    pub fn picker(self) -> Self {
        self.class("picker").with(Icon::DOWN.html())
    }

    pub fn pressed(mut self, pressed: bool) -> Self {
        self.0.pressed = Some(pressed);
        self
    }

    pub fn enabled(mut self, enabled: bool) -> Self {
        self.0.enabled = enabled;
        self
    }

    pub fn html(self) -> Html {
        let parts = *self.0;
        let spoken = parts.face.is_some().then(|| AttrValue::from(parts.label.clone()));
        html! {
            <button
                type={if parts.submits { "submit" } else { "button" }}
                class={parts.class}
                aria-label={spoken.clone()}
                title={spoken}
                aria-pressed={parts.pressed.map(|pressed| pressed.to_string())}
                data-once={parts.once.then_some("")}
                data-first={parts.first.then_some("")}
                disabled={(!parts.enabled).then_some("")}
                onclick={parts.tap}
            >
                {parts.icon.map(Icon::html)}
                {parts.face.unwrap_or_else(|| html! { <span>{parts.label}</span> })}
                {parts.detail}
            </button>
        }
    }
}

/// A real file field, dressed as a button.
pub fn file_button(label: String, icon: Icon, chosen: Callback<Chosen>) -> Html {
    let onchange = move |event: Event| Chosen::take(&event).into_iter().for_each(|file| chosen.emit(file));
    html! { <label class="button file">{icon.html()}{label}<input type="file" {onchange} /></label> }
}
