//! What a live table has for its users wherever they are: knocks, questions, notices and blows.

mod awaited;
mod blow;
mod knock;
mod notices;
mod prompts;
mod questions;

use crate::state::live::{Live, use_live};
use crate::state::view;
use crate::ui::{Button, Icon};
pub use blow::LatestBlow;
use gambeson_live::{Reach, Standing, Topic};
use gambeson_rules::play::World;
pub use notices::leave_button;
pub use prompts::results;
use yew::prelude::*;

/// Something to read, and the ways to answer it.
pub struct Call {
    text: String,
    detail: Option<String>,
    buttons: Vec<Button>,
    /// Answers that need a row of their own.
    below: Option<Html>,
    /// It keeps out of the way of a hit that is being entered.
    pub can_wait: bool,
    /// It does so once it has been on show on another screen.
    pub is_notice: bool,
}

impl Call {
    pub fn new(text: String, buttons: Vec<Button>) -> Self {
        Self { text, detail: None, buttons, below: None, can_wait: false, is_notice: false }
    }

    pub fn detail(self, detail: String) -> Self {
        Self { detail: Some(detail), ..self }
    }

    pub fn below(self, below: Html) -> Self {
        Self { below: Some(below), ..self }
    }

    pub fn able_to_wait(self) -> Self {
        Self { can_wait: true, ..self }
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
        self.buttons.len() > 1 || self.below.is_some()
    }

    pub fn html(self) -> Html {
        html! {
            <div class="call">
                <p role="status">{self.text}{self.detail.map(|detail| html! { <>{" "}<small>{detail}</small></> })}</p>
                <div class="answers">{for self.buttons.into_iter().map(|button| button.once().html())}</div>
                <>{self.below}</>
            </div>
        }
    }
}

/// All that waits for this device's user, the most pressing first.
pub fn calls(live: &Live, world: &World) -> Vec<Call> {
    let mut calls = Vec::new();
    if let Some(hosting) = live.open_table() {
        calls.extend(hosting.knocks.iter().map(|knock| knock::call(knock, hosting, world)));
        calls.extend(
            hosting.questions.iter().map(|(question, bought)| questions::call(question, bought, hosting, world)),
        );
        calls.extend(awaited::calls(hosting, world));
        calls.extend(hosting.is_outdated.then(|| Call::new(t!("standing-too-old"), vec![notices::update_button()])));
    }
    let prompts = live.playing.iter().flat_map(|playing| &playing.prompts);
    // Nobody waits for a shield, so it comes last.
    let (shields, others): (Vec<_>, Vec<_>) = prompts.partition(|prompt| matches!(prompt.topic, Topic::Shield { .. }));
    calls.extend(others.into_iter().filter_map(|prompt| prompts::call(prompt, world)));
    calls.extend(super::checks::calls(live, world));
    calls.extend(live.playing.iter().flat_map(|playing| notices::calls(playing, live, world)));
    calls.extend(shields.into_iter().filter_map(|prompt| prompts::call(prompt, world)));
    calls
}

/// Live, waiting or offline: the word, and the class that colours it. `None` away from any table.
pub fn mark(live: &Live) -> Option<(String, &'static str)> {
    let (waiting, is_live, id) = match (live.open_table(), &live.playing) {
        (Some(hosting), _) => (hosting.knocks.len() + hosting.questions.len(), live.is_connected(), "mark-to-answer"),
        (_, Some(playing)) if !playing.is_admitted => return Some((t!("mark-knocking"), "waiting offline")),
        (_, Some(playing)) => {
            (playing.waiting, live.is_connected() && playing.standing == Standing::Live, "mark-unconfirmed")
        }
        (None, None) => return None,
    };
    Some(match (waiting, is_live) {
        (0, true) => (t!("mark-live"), "live"),
        (0, false) => (t!("mark-offline"), "offline"),
        (count, true) => (t!(id, count = count), "waiting"),
        (count, false) => (format!("{} · {}", t!("mark-offline"), t!(id, count = count)), "waiting offline"),
    })
}

/// For a screen's subtitle, where the links have no room for the word.
#[component]
pub fn Connection() -> Html {
    let mark = mark(&use_live()).filter(|_| !view::now().has_rail());
    html! { {for mark.map(|(word, class)| html! { <span class={classes!("connection", class)}>{word}</span> })} }
}

/// Why no relay works.
pub fn cut_off(live: &Live) -> String {
    let refusing = live.relays.iter().find(|(_, reach)| *reach == Reach::WrongLogin);
    refusing.map_or_else(|| t!("no-relay"), |(address, _)| t!("relay-refuses-login", address = address.clone()))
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
