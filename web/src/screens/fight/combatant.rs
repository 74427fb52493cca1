//! What a tap on a combatant opens: their effects, and their place in the fight.

use crate::editors::cover::{Covers, Hider};
use crate::editors::{effects, gear, heal, initiative};
use crate::i18n;
use crate::i18n::Worded;
use crate::state::store::use_world;
use crate::state::{OpenFight, Route, Sheet, Victim, dialog, store};
use crate::ui::{Button, Dialog, Icon, check, problem, segments};
use gambeson_rules::play::{Order, Refusal};
use gambeson_rules::{Id, Side};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub fight: Id,
    pub who: Id,
}

fn sheet_buttons(sheet: &Sheet) -> Html {
    let who = sheet.who.clone();
    let bearer = sheet.clone();
    let covers = dialog::opener(html! { <Covers hider={Hider::One(sheet.wearer())} /> });
    let buttons = [
        Some(Button::new(t!("nav-sheet"), move || Route::Sheet(Some(who.clone())).go()).icon(Icon::SHEET)),
        Some(heal::button(sheet)),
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
    let Some((place, open)) = OpenFight::of(&world, fight).and_then(|open| Some((open.fight.place(who)?, open))) else {
        return Dialog::new(t!("nav-fight"), problem(Some(i18n::refusal(&Refusal::NoSuchCharacter)))).html();
    };
    let combatant = &open.fight.combatants[place];
    let shift = |id, icon, to: Option<usize>| {
        let to = to.filter(|&to| to < open.fight.combatants.len());
        Button::new(t!(id), open.on(Order::Move(who.clone(), to.unwrap_or(place))))
            .icon(icon)
            .class("stacked")
            .enabled(to.is_some())
            .html()
    };
    let giving = Callback::from({
        let open = open.clone();
        move |order| _ = store::succeeded(open.order(order))
    });
    let sided = who.clone();
    let noticing = who.clone();
    let ranked = who.clone();
    let ranking = open.clone();
    let rank = Button::new(t!("initiative"), move || initiative::open_for(&ranking, &ranked)).icon(Icon::DIE);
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
            if open.fight.is_ambushed(combatant) {
                {check(
                    t!("has-noticed"),
                    combatant.noticed,
                    giving.reform(move |noticed| Order::Noticed(noticing.clone(), noticed)),
                )}
            }
        </>
    };
    // On their own turn, a blow at them comes from nobody in particular.
    let hit = Route::hit(open.fight.turn.clone().filter(|turn| turn != who), Victim::Character(who.clone()));
    let strike = Button::new(t!("hit-them"), move || hit.go());
    let leave = Button::new(t!("leave-fight"), dialog::closing(open.on(Order::Leave(who.clone()))))
        .icon(Icon::REMOVE)
        .class("stacked");
    Dialog::new(world.name(who).map(Worded::worded).unwrap_or_default(), body).also(leave).also(strike.primary()).html()
}
