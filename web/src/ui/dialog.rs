//! A dialog: a sheet that rises from the bottom on a phone.

use super::{Button, Icon, problem};
use crate::platform::dom;
use yew::prelude::*;

/// What the frame around a dialog gives it, as context.
#[derive(Clone, PartialEq)]
pub struct DialogHost {
    pub close: Callback<()>,
    /// Drawn inside, since a modal dialog covers the page.
    pub toast: Html,
}

#[must_use]
#[derive(Clone, Properties, PartialEq)]
pub struct Dialog {
    title: String,
    body: Html,
    footer: Vec<Html>,
    refusal: Option<String>,
    submit: Option<Callback<()>>,
}

impl Dialog {
    pub fn new(title: String, body: Html) -> Self {
        Self { title, body, footer: Vec::new(), refusal: None, submit: None }
    }

    /// Why it could not be saved. It stands by the buttons, where it is seen however long the form is.
    pub(super) fn refusal(self, refusal: Option<String>) -> Self {
        Self { refusal, ..self }
    }

    /// One more button for the footer.
    pub fn also(mut self, button: Button) -> Self {
        self.footer.push(button.html());
        self
    }

    pub fn also_if(self, button: Option<Button>) -> Self {
        button.into_iter().fold(self, Self::also)
    }

    /// The footer of an editor, for something that exists already.
    pub fn remove_and_duplicate(self, remove: Callback<()>, duplicate: Callback<()>) -> Self {
        self.also(Button::emitting(t!("remove"), remove).icon(Icon::REMOVE).class("stacked"))
            .also(Button::emitting(t!("duplicate"), duplicate).icon(Icon::COPY).class("stacked"))
    }

    /// Ends the footer with a main button, which Enter also presses.
    pub fn submit(self, label: String, submit: Callback<()>) -> Self {
        self.on_enter(submit).also(Button::submit(label))
    }

    /// What Enter does in its field.
    pub fn on_enter(self, submit: Callback<()>) -> Self {
        Self { submit: Some(submit), ..self }
    }

    pub fn html(self) -> Html {
        html! { <Modal ..self /> }
    }
}

#[component]
fn Modal(dialog: &Dialog) -> Html {
    let Dialog { title, body, footer, refusal, submit } = dialog.clone();
    let node = use_node_ref();
    use_effect_with(node.clone(), dom::show_modal);
    let Some(DialogHost { close, toast }) = use_context() else { return Html::default() };
    let is_form = submit.is_some();
    let onclick = {
        let close = close.clone();
        // A stray tap beside a form must not throw away what was typed.
        move |event: MouseEvent| {
            if !is_form && dom::is_on_backdrop(&event) {
                close.emit(());
            }
        }
    };
    // Escape's `close` comes a frame late, by when another key may have been pressed. A file field cancels too.
    let oncancel = close.filter_reform(|event: Event| dom::is_on_backdrop(&event).then_some(()));
    let oncancel = move |event| _ = oncancel.emit(event);
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        submit.iter().for_each(|submit| submit.emit(()));
    };
    html! {
        <dialog ref={node} aria-labelledby="dialog-title" onclose={close.reform(|_| ())} {oncancel} {onclick}>
            <form {onsubmit} novalidate=true>
                <header>
                    <h2 id="dialog-title">{title}</h2>
                    {Button::emitting(t!("close"), close).only_icon(Icon::CLOSE).class("plain").html()}
                </header>
                // With no field in it, the keyboard could not otherwise scroll it.
                <div class="body" tabindex={(!is_form).then_some("0")}>{body}</div>
                if refusal.is_some() {
                    <div class="refusal">{problem(refusal)}</div>
                }
                if !footer.is_empty() {
                    <footer>{for footer}</footer>
                }
                {toast}
            </form>
        </dialog>
    }
}
