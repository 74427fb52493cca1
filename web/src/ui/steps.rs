//! Lines of arithmetic.

use crate::route::Route;
use crate::words::Line;
use yew::prelude::*;

fn list(lines: &[Line], linked: bool) -> Html {
    let line = |line: &Line| {
        let text = match line.rule.filter(|_| linked) {
            Some(rule) => html! { <a href={Route::Rules(Some(rule.to_owned())).href()}>{&line.text}</a> },
            None => html! { <span>{&line.text}</span> },
        };
        html! { <li>{text}{line.value.map(|value| html! { <b>{value}</b> })}</li> }
    };
    html! {
        if !lines.is_empty() {
            <ol class="steps">{for lines.iter().map(line)}</ol>
        }
    }
}

pub fn steps(lines: &[Line]) -> Html {
    list(lines, false)
}

/// Where there is room for each to be a link to its rule.
pub fn linked_steps(lines: &[Line]) -> Html {
    list(lines, true)
}
