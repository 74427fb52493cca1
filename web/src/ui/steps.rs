//! Lines of arithmetic.

use crate::i18n::Line;
use yew::prelude::*;

fn list(lines: &[Line], href: Option<fn(&str) -> String>) -> Html {
    let line = |line: &Line| {
        let text = match line.rule.zip(href) {
            Some((rule, href)) => html! { <a href={href(rule)}>{&line.text}</a> },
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
    list(lines, None)
}

/// Where there is room for each to be a link to its rule. `href` gives a rule's address.
pub fn linked_steps(lines: &[Line], href: fn(&str) -> String) -> Html {
    list(lines, Some(href))
}
