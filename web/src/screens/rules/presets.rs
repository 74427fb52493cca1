//! Choosing a ready set of rules.

use crate::editors::bodies;
use crate::i18n;
use crate::state::toast;
use crate::ui::Button;
use gambeson_rules::{HouseRules, Preset};
use yew::prelude::*;

const WORDS: [(Preset, &str, &str); 4] = [
    (Preset::Standard, "preset-standard", "preset-standard-hint"),
    (Preset::Gritty, "preset-gritty", "preset-gritty-hint"),
    (Preset::ArmorOnly, "preset-armor-only", "preset-armor-only-hint"),
    (Preset::Proportional, "preset-proportional", "preset-proportional-hint"),
];

fn choose(preset: Preset) {
    if let Err(refusal) = bodies::BodyChange::Preset(preset).make() {
        toast::show(i18n::refusal(&refusal));
    }
}

pub fn card(rules: &HouseRules) -> Html {
    let button = |(preset, name, hint): (Preset, &str, &str)| {
        Button::new(t!(name), move || choose(preset)).row(t!(hint)).pressed(preset.over(rules) == *rules).html()
    };
    html! {
        <section class="card stack">
            <h2>{t!("presets")}</h2>
            <small>{t!("presets-hint")}</small>
            {for WORDS.map(button)}
        </section>
    }
}
