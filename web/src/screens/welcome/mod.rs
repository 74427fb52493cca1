//! A newcomer's first screen: what this is, and one thing to try.

use crate::editors::{blow, characters, fights, games, pools, share};
use crate::state::live::use_live;
use crate::state::store::use_world;
use crate::state::{Route, view};
use crate::ui::figure::{Beside, Figure};
use crate::ui::{Button, Icon, logo};
use gambeson_rules::Id;
use gambeson_rules::play::World;
use yew::prelude::*;

#[component]
pub fn Screen() -> Html {
    let world = use_world();
    use_live();
    use_effect_with(view::is_newcomer(), |is_new| _ = (!is_new).then(|| Route::Sheet(None).replace()));
    let who = Id::from(World::SAMPLE);
    let Ok(sample) = world.character(&who) else { return Html::default() };
    let part = blow::EXAMPLE_PART.into();
    let figure = Figure {
        character: sample,
        value: &|part| Some(pools::protection(sample, part)),
        heat: None,
        picked: Some(Some(&part)),
        struck: None,
        beside: Beside::Nothing,
        ignore_cover: false,
        tap: None,
    };
    let others = [
        Button::new(t!("start-own"), characters::start_new).icon(Icon::SHEET),
        fights::try_map_button(),
        Button::new(t!("join-a-table"), || Route::Table.go()).icon(Icon::TABLE),
        share::import_button(),
        games::button().icon(Icon::BOOK),
    ];
    html! {
        <section class="screen welcome">
            <div class="content">
                <div class="brand">{logo()}<h1>{"Gambeson"}</h1><p>{t!("welcome-line")}</p></div>
                <div class="card trial">
                    {figure.html()}
                    <p>{t!("welcome-example", damage = blow::EXAMPLE_DAMAGE)}</p>
                    {Button::new(t!("try-a-hit"), move || blow::begin_example(&who)).icon(Icon::SWORD).primary().html()}
                </div>
                <div class="others">{for others.map(|button| button.class("plain").html())}</div>
            </div>
        </section>
    }
}
