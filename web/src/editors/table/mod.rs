//! What a live table has for its users wherever they are: knocks, questions, notices and blows.

mod blow;
mod knock;
mod notices;
mod questions;

use crate::state::live::{Live, use_live};
use crate::ui::{Button, Icon};
pub use blow::LatestBlow;
use gambeson_live::Standing;
use gambeson_rules::play::World;
pub use notices::leave_button;
use yew::prelude::*;

/// Something to read, and the ways to answer it.
pub struct Call {
    text: String,
    detail: Option<String>,
    buttons: Vec<Button>,
}

impl Call {
    pub fn new(text: String, buttons: Vec<Button>) -> Self {
        Self { text, detail: None, buttons }
    }

    pub fn detail(self, detail: String) -> Self {
        Self { detail: Some(detail), ..self }
    }

    pub fn also(mut self, button: Option<Button>) -> Self {
        self.buttons.splice(..0, button);
        self
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether it stays until one of several answers is chosen.
    pub fn is_a_question(&self) -> bool {
        self.buttons.len() > 1
    }

    pub fn html(self) -> Html {
        html! {
            <div class="call">
                <p role="status">{self.text}{self.detail.map(|detail| html! { <>{" "}<small>{detail}</small></> })}</p>
                <div class="answers">{for self.buttons.into_iter().map(|button| button.once().html())}</div>
            </div>
        }
    }
}

/// All that waits for this device's user, the most pressing first.
pub fn calls(live: &Live, world: &World) -> Vec<Call> {
    let mut calls = Vec::new();
    if let Some(hosting) = live.open_table() {
        calls.extend(hosting.knocks.iter().map(|(knock, returner)| knock::call(knock, returner.as_ref(), world)));
        calls.extend(hosting.questions.iter().map(|question| questions::call(question, hosting, world)));
        calls.extend(hosting.is_outdated.then(|| Call::new(t!("standing-too-old"), vec![notices::update_button()])));
    }
    if let Some(playing) = &live.playing {
        calls.extend(notices::calls(playing, live, world));
    }
    calls.extend(super::checks::calls(live, world));
    calls
}

/// Live, waiting or offline: the word, and the class that colours it. `None` away from any table.
pub fn mark(live: &Live) -> Option<(String, &'static str)> {
    let (waiting, is_live) = match (live.open_table(), &live.playing) {
        (Some(hosting), _) => (hosting.knocks.len() + hosting.questions.len(), live.is_connected()),
        (_, Some(playing)) => (playing.waiting, live.is_connected() && playing.standing == Standing::Live),
        (None, None) => return None,
    };
    Some(match (waiting, is_live) {
        (0, true) => (t!("mark-live"), "live"),
        (0, false) => (t!("mark-offline"), "offline"),
        (count, true) => (t!("mark-waiting", count = count), "waiting"),
        (count, false) => (t!("mark-waiting", count = count), "waiting offline"),
    })
}

pub fn close_button(close: impl Fn() + 'static) -> Button {
    Button::new(t!("close"), close).only_icon(Icon::CLOSE)
}

/// Tells a player that what a screen offers to change is the game master's.
#[component]
pub fn OnlyToRead() -> Html {
    let has_seat = use_live().playing.is_some();
    html! {
        if has_seat {
            <div class="sample quiet"><p>{t!("only-to-read")}</p></div>
        }
    }
}
