//! A line in a group's first fight that offers the attack roll. It blocks nothing.

use crate::editors::house_rules::switches;
use crate::platform::{campaign, preference};
use crate::state::{Route, dialog, preferences, store};
use crate::ui::{Button, Dialog, Icon, later};
use gambeson_rules::Id;
use yew::prelude::*;

/// The id of the fight that makes the offer. It is empty once the offer is declined.
const OFFERED_IN: &str = "attack-roll-offer";

#[derive(Properties, PartialEq)]
pub struct Props {
    /// One that is running without the attack roll.
    pub fight: Id,
}

#[component]
pub fn AttackRollOffer(Props { fight }: &Props) -> Html {
    preferences::use_changes();
    let name = campaign::own(OFFERED_IN);
    let offered_in = preference::read(&name);
    use_effect_with(offered_in.is_none().then(|| fight.clone()), |first| {
        first.iter().for_each(|id| preference::write(&campaign::own(OFFERED_IN), id.as_str()));
    });
    if offered_in.is_some_and(|other| other != fight.as_str()) {
        return Html::default();
    }
    let decline = move || preferences::set(&name, "");
    html! {
        <div class="sample quiet">
            <p>{t!("attack-roll-offer")}</p>
            {Button::new(t!("how"), dialog::opener(later! { more, <Choice /> })).html()}
            {Button::new(t!("not-now"), decline).only_icon(Icon::CLOSE).class("plain").html()}
        </div>
    }
}

#[component]
fn Choice() -> Html {
    let world = store::use_world();
    let card = switches::ATTACK_ROLL.card(world.rules());
    let body = html! { <><p>{t!("help-attack-roll")}</p>{card}</> };
    let rules = Button::new(t!("rules"), || Route::Rules(Some("checks".to_owned())).go()).icon(Icon::BOOK);
    let done = Button::new(t!("done"), dialog::close).primary();
    Dialog::new(t!("attack-roll"), body).also(rules.class("stacked")).also(done).html()
}
