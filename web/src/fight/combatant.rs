//! What a tap on a combatant opens: their effects, and their place in the fight.

use super::{Field, initiative};
use crate::route::{Route, Victim};
use crate::store::{Sheet, use_world};
use crate::ui::dialog::{self, Dialog};
use crate::ui::{Button, Icon, check, segments};
use crate::words::Worded;
use crate::{cover, effects, gear, hit, sheet};
use gambeson_rules::play::Order;
use gambeson_rules::{Id, Side};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub fight: Id,
    pub who: Id,
}

fn sheet_buttons(sheet: &Sheet) -> Html {
    let (who, bearer) = (sheet.who.clone(), sheet.clone());
    let covers = dialog::opener(html! { <cover::Covers ..cover::Shelter::of(sheet) /> });
    let buttons = [
        Some(Button::new(t!("nav-sheet"), move || Route::Sheet(Some(who.clone())).go()).icon(Icon::SHEET)),
        Some(sheet::heal_button(sheet)),
        Some(effects::add_button(sheet)),
        Some(Button::new(t!("name-cover"), covers).icon(Icon::COVER)),
        sheet
            .character
            .shield()
            .map(|_| Button::new(t!("name-shield"), move || gear::guard::open(&bearer)).icon(Icon::SHIELD)),
    ];
    html! {
        <>
            {effects::rows(sheet)}
            <div class="options">{for buttons.into_iter().flatten().map(|one| one.class("stacked").html())}</div>
        </>
    }
}

#[component]
pub fn CombatantDialog(Props { fight, who }: &Props) -> Html {
    let world = use_world();
    let Some(field) = Field::of(&world, fight) else { return Html::default() };
    let Some(place) = field.fight.place(who) else { return Html::default() };
    let combatant = &field.fight.combatants[place];
    let shift = |id, icon, to: Option<usize>| {
        let to = to.filter(|&to| to < field.fight.combatants.len());
        Button::new(t!(id), field.on(Order::Move(who.clone(), to.unwrap_or(place))))
            .icon(icon)
            .class("stacked")
            .enabled(to.is_some())
            .html()
    };
    let giving = Callback::from({
        let field = field.clone();
        move |order| _ = field.order(order)
    });
    let (sided, noticing, ranked) = (who.clone(), who.clone(), (field.clone(), who.clone()));
    let rank = Button::new(t!("initiative"), move || initiative::open_for(&ranked.0, &ranked.1)).icon(Icon::DIE);
    let body = html! {
        <>
            {Sheet::of(&world, who).as_ref().map(sheet_buttons)}
            <div class="options">
                {rank.class("stacked").html()}
                {shift("earlier", Icon::UP, place.checked_sub(1))}
                {shift("later", Icon::DOWN, Some(place + 1))}
            </div>
            {segments(
                t!("side"),
                Side::ALL,
                Some(&combatant.side),
                giving.reform(move |side| Order::Side(sided.clone(), side)),
            )}
            if field.fight.is_ambushed(combatant) {
                {check(
                    t!("has-noticed"),
                    combatant.noticed,
                    giving.reform(move |noticed| Order::Noticed(noticing.clone(), noticed)),
                )}
            }
        </>
    };
    // On their own turn, a blow at them comes from nobody in particular.
    let (attacker, target) = (field.fight.turn.clone().filter(|turn| turn != who), who.clone());
    let strike = Button::new(t!("hit-them"), move || hit::begin(attacker.clone(), Victim::Character(target.clone())));
    let leave = Button::new(t!("leave-fight"), dialog::closing(field.on(Order::Leave(who.clone()))))
        .icon(Icon::REMOVE)
        .class("stacked");
    Dialog::new(world.name(who).map(Worded::worded).unwrap_or_default(), body)
        .footer(html! { <>{leave.html()}{strike.primary().html()}</> })
        .html()
}
