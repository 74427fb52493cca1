//! Choosing a ready set of rules.

use crate::ui::Button;
use crate::{bodies, store};
use gambeson_rules::{Body, HouseRules, Preset};
use yew::prelude::*;

const WORDS: [(Preset, &str, &str); 4] = [
    (Preset::Standard, "preset-standard", "preset-standard-hint"),
    (Preset::Gritty, "preset-gritty", "preset-gritty-hint"),
    (Preset::ArmorOnly, "preset-armor-only", "preset-armor-only-hint"),
    (Preset::Proportional, "preset-proportional", "preset-proportional-hint"),
];

fn choose(preset: Preset) {
    let rules = preset.over(store::world().rules());
    let humanoid = rules.own_version(&Body::humanoid());
    bodies::save(rules, &humanoid.name.clone(), humanoid);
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
