//! The one open dialog: a sheet that rises from the bottom on a phone.

use super::toast::{self, Toast};
use super::{Button, Icon};
use crate::platform::{address, dom};
use crate::shared::{Shared, use_shared};
use yew::prelude::*;

#[derive(Clone, Default)]
pub struct Open {
    content: Option<Html>,
    /// Counts openings, so that each starts with fresh state.
    serial: u32,
}

impl Shared for Open {}

impl Open {
    pub fn is_open(&self) -> bool {
        self.content.is_some()
    }
}

/// `content` draws a [`Dialog`]. It replaces any that is open.
pub fn open(content: Html) {
    address::catch_back();
    toast::clear();
    Open { content: Some(content), serial: Open::get().serial + 1 }.set();
}

/// Gives the open dialog new props, and keeps its state.
pub fn replace(content: Html) {
    Open::change(|open| open.content = Some(content));
}

/// A tap that opens `content`.
pub fn opener(content: Html) -> impl Fn() {
    move || open(content.clone())
}

pub fn close() {
    Open::change(|open| open.content = None);
}

/// A tap that does `task` and closes the dialog.
pub fn closing(task: impl Fn()) -> impl Fn() {
    move || {
        close();
        task();
    }
}

#[component]
pub fn Host() -> Html {
    let open = use_shared::<Open>();
    open.content.iter().map(|content| html! { <div key={open.serial.to_string()}>{content.clone()}</div> }).collect()
}

/// Boxed, so that each step of building it passes one word.
#[must_use]
pub struct Dialog(Box<Parts>);

#[derive(Clone, Properties, PartialEq)]
struct Parts {
    title: String,
    body: Html,
    footer: Option<Html>,
    submit: Option<Callback<()>>,
}

impl Dialog {
    pub fn new(title: String, body: Html) -> Self {
        Self(Box::new(Parts { title, body, footer: None, submit: None }))
    }

    pub fn footer(mut self, footer: Html) -> Self {
        self.0.footer = Some(footer);
        self
    }

    /// The footer of an editor, for something that exists already.
    pub fn remove_and_duplicate(self, remove: Callback<()>, duplicate: Callback<()>) -> Self {
        self.footer(html! {
            <>
                {Button::new(t!("remove"), closing(move || remove.emit(()))).icon(Icon::REMOVE).class("stacked").html()}
                {Button::new(t!("duplicate"), move || duplicate.emit(())).icon(Icon::COPY).class("stacked").html()}
            </>
        })
    }

    /// One more button for the footer.
    pub fn also(mut self, button: Button) -> Self {
        self.0.footer = Some(html! { <>{self.0.footer.take()}{button.html()}</> });
        self
    }

    /// Ends the footer with a main button, which Enter also presses.
    pub fn submit(mut self, label: String, submit: Callback<()>) -> Self {
        self.0.submit = Some(submit);
        self.also(Button::submit(label))
    }

    pub fn html(self) -> Html {
        html! { <Modal ..{*self.0} /> }
    }
}

#[component]
fn Modal(dialog: &Parts) -> Html {
    let Parts { title, body, footer, submit } = dialog.clone();
    let node = use_node_ref();
    use_effect_with(node.clone(), dom::show_modal);
    // A stray tap beside a form must not throw away what was typed.
    let onclick = submit.is_none().then_some(|event: MouseEvent| {
        if dom::is_on_backdrop(&event) {
            close();
        }
    });
    // With no field in it, the keyboard could not otherwise scroll it.
    let only_read = submit.is_none();
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        submit.iter().for_each(|submit| submit.emit(()));
    };
    html! {
        <dialog ref={node} aria-labelledby="dialog-title" onclose={|_| close()} {onclick}>
            <form {onsubmit} novalidate=true>
                <header>
                    <h2 id="dialog-title">{title}</h2>
                    {Button::new(t!("close"), close).only_icon(Icon::CLOSE).class("plain").html()}
                </header>
                <div class="body" tabindex={only_read.then_some("0")}>{body}</div>
                if let Some(footer) = footer {
                    <footer>{footer}</footer>
                }
                <Toast />
            </form>
        </dialog>
    }
}
