//! A line in a group's first fight that offers the attack roll. It blocks nothing.

use crate::platform::{campaign, preference};
use crate::state::store::use_world;
use crate::state::{OpenFight, Route};
use crate::ui::{Button, Icon};
use gambeson_rules::{AttackRoll, Stage};
use yew::prelude::*;

/// The id of the fight that makes the offer. It is empty once the offer is declined.
const OFFERED_IN: &str = "attack-roll-offer";

#[component]
pub fn AttackRollOffer(OpenFight { id, fight }: &OpenFight) -> Html {
    let world = use_world();
    let redraw = use_force_update();
    let name = campaign::own(OFFERED_IN);
    let is_due = world.rules().attack_roll == AttackRoll::Off && fight.stage == Stage::Running;
    let offered_in = preference::read(&name);
    use_effect_with((is_due && offered_in.is_none()).then(|| id.clone()), |first| {
        first.iter().for_each(|id| preference::write(&campaign::own(OFFERED_IN), id.as_str()));
    });
    if !is_due || offered_in.is_some_and(|other| other != id.as_str()) {
        return Html::default();
    }
    let decline = move || {
        preference::write(&name, "");
        redraw.force_update();
    };
    html! {
        <div class="sample quiet">
            <p>{t!("attack-roll-offer")}</p>
            <a class="button" href={Route::rule_href("checks")}>{t!("how")}</a>
            {Button::new(t!("not-now"), decline).only_icon(Icon::CLOSE).class("plain").html()}
        </div>
    }
}
