//! Choosing a ready set of rules.

use super::sections::SECTIONS;
use crate::state::{dialog, store};
use crate::ui::{Button, Dialog};
use gambeson_rules::play::Refusal;
use gambeson_rules::{HouseRules, Preset};
use yew::prelude::*;

const WORDS: [(Preset, &str, &str); 3] = [
    (Preset::Standard, "preset-standard", "preset-standard-hint"),
    (Preset::Gritty, "preset-gritty", "preset-gritty-hint"),
    (Preset::ArmorOnly, "preset-armor-only", "preset-armor-only-hint"),
];

fn apply(preset: Preset) {
    let new = preset.over(store::world().rules()).map_err(|error| Refusal::BadGame(error.into()));
    if store::succeeded(new.and_then(|new| store::revise_rules(|game| game.clone_from(&new)))) {
        dialog::close();
    }
}

/// Each switch that the group has set, and each table with the rows that it would lose.
fn what_goes(own: &HouseRules, after: &HouseRules) -> Vec<String> {
    let standard = HouseRules::default();
    let switches = SECTIONS.iter().flat_map(|section| section.switches);
    let switches = switches.filter(|switch| (switch.get)(own) != (switch.get)(&standard));
    let switches = switches.filter(|switch| (switch.get)(own) != (switch.get)(after)).map(|switch| switch.told(own));
    let tables = SECTIONS.iter().flat_map(|section| section.tables).filter_map(|table| {
        let (rows, later) = (table.rows(own), table.rows(after));
        let lost: Vec<String> = rows.iter().filter(|row| !later.contains(row)).map(|row| row.join(" ")).collect();
        let title = table.title();
        let told = if lost.is_empty() { title } else { t!("labelled", label = title, what = lost.join("; ")) };
        (rows != later).then_some(told)
    });
    switches.chain(tables).chain((own.hit != after.hit).then(|| t!("make-own"))).collect()
}

fn choose(preset: Preset, name: &str) {
    let world = store::world();
    let own = world.rules();
    let lost = preset.over(own).map(|after| what_goes(own, &after)).unwrap_or_default();
    if lost.is_empty() || !Preset::would_discard(own) {
        return apply(preset);
    }
    let content = html! {
        <>
            <p>{t!("preset-discards")}</p>
            <ul class="discards">{for lost.into_iter().map(|text| html! { <li>{text}</li> })}</ul>
        </>
    };
    let keep = Button::new(t!("cancel"), dialog::close);
    dialog::open(
        Dialog::new(t!(name), content).also(keep).submit(t!("go-on"), Callback::from(move |()| apply(preset))).html(),
    );
}

pub fn card(rules: &HouseRules) -> Html {
    let button = |(preset, name, hint): (Preset, &'static str, &str)| {
        Button::new(t!(name), move || choose(preset, name)).row(t!(hint)).pressed(preset.is_in_force(rules)).html()
    };
    html! {
        <section class="card stack">
            <h2>{t!("presets")}</h2>
            <small>{t!("presets-hint")}</small>
            {for WORDS.map(button)}
        </section>
    }
}
