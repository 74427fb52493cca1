//! What a tap on a combatant opens: their effects, and their place in the fight.

use super::plans;
use crate::editors::cover::{Covers, Hider};
use crate::editors::{effects, gear, heal, initiative, turn};
use crate::i18n;
use crate::i18n::Worded;
use crate::state::store::use_world;
use crate::state::{OpenFight, Route, Sheet, Victim, dialog, store};
use crate::ui::{Button, Dialog, Icon, check, problem, segments, select};
use gambeson_rules::play::{FightAction, Refusal};
use gambeson_rules::{Combatant, Id, Side, Withdrawal};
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

/// For a control whose value gives an order about this combatant.
fn giving<V: 'static>(open: &OpenFight, who: &Id, order: impl Fn(Id, V) -> FightAction + 'static) -> Callback<V> {
    let open = open.clone();
    let who = who.clone();
    Callback::from(move |value| _ = store::succeeded(open.order(order(who.clone(), value))))
}

/// What a sheet would tell, for someone who has none here.
fn guest_state(open: &OpenFight, guest: &Combatant) -> Html {
    let stuns = (0..=guest.stun.max(9)).map(i18n::stun).collect();
    let stun = giving(open, &guest.id, |who, turns: usize| FightAction::StunGuest(who, turns as u32));
    html! {
        <>
            {check(t!("down"), guest.down, giving(open, &guest.id, FightAction::GuestDown))}
            {select(t!("stun"), stuns, guest.stun as usize, stun)}
        </>
    }
}

#[derive(Clone, PartialEq)]
struct Morale(Option<Withdrawal>);

impl Worded for Morale {
    fn worded(&self) -> String {
        self.0.map_or_else(|| t!("fighting"), |how| how.worded())
    }
}

fn morale(open: &OpenFight, combatant: &Combatant) -> Html {
    let all: Vec<Morale> = [None].into_iter().chain(Withdrawal::ALL.iter().copied().map(Some)).map(Morale).collect();
    let choose = giving(open, &combatant.id, |who, Morale(how)| FightAction::Withdraw(who, how));
    segments(t!("morale"), &all, Some(&Morale(combatant.withdrawal)), choose)
}

#[component]
pub fn CombatantDialog(Props { fight, who }: &Props) -> Html {
    let world = use_world();
    let Some((place, open)) = OpenFight::of(&world, fight).and_then(|open| Some((open.fight.position(who)?, open)))
    else {
        return Dialog::new(t!("nav-fight"), problem(Some(i18n::refusal(&Refusal::NoSuchCharacter)))).html();
    };
    let combatant = &open.fight.combatants[place];

    let ranked = who.clone();
    let ranking = open.clone();
    let rank = Button::new(t!("initiative"), move || initiative::open_for(&ranking, &ranked)).icon(Icon::DIE);
    let body = html! {
        <>
            {Sheet::of(&world, who).as_ref().map_or_else(|| guest_state(&open, combatant), sheet_buttons)}
            <div class="options">
                {rank.class("stacked").html()}
                {plans::order_buttons(&open, who)}
            </div>
            {turn::place_picker(&open, combatant, t!("name-place"))}
            if open.fight.can_mark(who) {
                {check(t!("has-acted"), open.fight.has_acted(who), giving(&open, who, FightAction::Acted))}
            }
            if open.fight.is_ambushed(combatant) {
                {check(t!("has-noticed"), combatant.noticed, giving(&open, who, FightAction::Noticed))}
            }
            {segments(t!("side"), Side::ALL, Some(&combatant.side), giving(&open, who, FightAction::Side))}
            {morale(&open, combatant)}
            {plans::presence(&open, std::slice::from_ref(combatant), &world)}
            {plans::group_picker(&open, combatant, &world)}
        </>
    };
    // On their own turn, a blow at them comes from nobody in particular.
    let hit = Route::hit(open.fight.turn.clone().filter(|turn| turn != who), Victim::Character(who.clone()));
    let strike = Button::new(t!("hit-them"), move || hit.go());
    let leave = Button::new(t!("leave-fight"), dialog::closing(open.on(FightAction::Leave(who.clone()))))
        .icon(Icon::REMOVE)
        .class("stacked");
    Dialog::new(world.name(who).map(Worded::worded).unwrap_or_default(), body).also(leave).also(strike.primary()).html()
}
