//! A labelled text field, with its problem beside it.

use super::{Button, Icon};
use crate::platform::dom;
use std::cell::Cell;
use yew::prelude::*;

#[must_use]
#[derive(Clone, Default, Properties, PartialEq)]
pub struct Field {
    label: String,
    text: String,
    typed: Callback<String>,
    problem: Option<String>,
    hint: Option<String>,
    placeholder: Option<String>,
    /// The number pad that it brings up.
    pad: Option<&'static str>,
    multiline: bool,
    first: bool,
    before: Html,
    after: Html,
}

impl Field {
    pub fn new(label: String, text: &str, typed: Callback<String>) -> Self {
        Self { label, text: text.to_owned(), typed, ..Self::default() }
    }

    pub fn problem(mut self, problem: Option<String>) -> Self {
        self.problem = problem;
        self
    }

    /// Shown under the field while nothing is wrong.
    pub fn hint(mut self, hint: Option<String>) -> Self {
        self.hint = hint;
        self
    }

    pub fn placeholder(mut self, placeholder: String) -> Self {
        self.placeholder = Some(placeholder);
        self
    }

    /// Brings up the number pad.
    pub fn digits(mut self) -> Self {
        self.pad = Some("numeric");
        self
    }

    pub fn decimals(mut self) -> Self {
        self.pad = Some("decimal");
        self
    }

    pub fn multiline(mut self) -> Self {
        self.multiline = true;
        self
    }

    /// Takes the focus when its dialog opens.
    pub fn first(mut self, first: bool) -> Self {
        self.first = first;
        self
    }

    pub fn between(mut self, before: Html, after: Html) -> Self {
        self.before = before;
        self.after = after;
        self
    }

    /// Puts a die beside it, for the app's own roll.
    pub fn rolled_by(mut self, roll: impl Fn() + 'static, enabled: bool) -> Self {
        let button = Button::new(t!("labelled", label = t!("roll"), what = self.label), roll);
        self.after = button.only_icon(Icon::DIE).once().enabled(enabled).html();
        self
    }

    pub fn html(self) -> Html {
        html! { <Labelled ..self /> }
    }
}

/// A problem with something other than a text field.
pub fn problem(text: Option<String>) -> Html {
    html! {
        if let Some(text) = text {
            <p class="problem" role="alert" tabindex="-1">{Icon::WARNING.html()}{text}</p>
        }
    }
}

#[component]
fn Labelled(field: &Field) -> Html {
    thread_local!(static COUNT: Cell<u32> = const { Cell::new(0) });
    let number = *use_memo((), |()| COUNT.replace(COUNT.get() + 1));
    let id = format!("field-{number}");
    let note = format!("note-{number}");
    let Field { label, text, typed, problem: wrong, hint, placeholder, pad, multiline, first, before, after } =
        field.clone();
    html! {
        <div class="field">
            <label for={id.clone()}>{label}</label>
            <div class="control">
                {before}
                <@{if multiline { "textarea" } else { "input" }}
                    {id}
                    {placeholder}
                    value={text}
                    inputmode={pad}
                    autocomplete="off"
                    spellcheck={multiline.to_string()}
                    data-first={first.then_some("")}
                    aria-invalid={wrong.is_some().then_some("true")}
                    aria-describedby={note.clone()}
                    oninput={move |event: InputEvent| typed.emit(dom::typed(&event))}
                    onfocus={pad.and(Some(|event: FocusEvent| dom::select_text(&event)))}
                />
                {after}
            </div>
            <div id={note}>
                if let (None, Some(hint)) = (&wrong, hint) {
                    <small>{hint}</small>
                }
                {problem(wrong)}
            </div>
        </div>
    }
}
