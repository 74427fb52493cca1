//! Choosing who strikes and who is struck.

use super::{Plan, Preview, volley};
use crate::characters;
use crate::fight::{Shown, Who};
use crate::route::{Route, Victim};
use crate::shared::Shared;
use crate::store::{self, Sheet};
use crate::ui::dialog::{self, Dialog};
use crate::ui::{Button, Icon};
use crate::words::{self, Worded};
use gambeson_rules::{Id, Stage};
use yew::prelude::*;

pub fn pickers(preview: &Preview) -> Html {
    let name = |id: Option<&Id>, otherwise| {
        id.and_then(|id| preview.base.name(id).ok()).map_or_else(|| t!(otherwise), Worded::worded)
    };
    let victim = match &preview.plan.victim {
        Victim::Elsewhere => t!("elsewhere"),
        Victim::Scratch => t!("name-scratch"),
        Victim::Character(id) => name(Some(id), "target"),
    };
    let picker = |role, name: String, list: fn(&Plan) -> Html| {
        let open = move || dialog::open(Dialog::new(t!(role), list(&Plan::get())).html());
        Button::for_role(role, name, open).html()
    };
    html! {
        <div class="ends">
            {picker("attacker", name(preview.plan.attacker.as_ref(), "anyone"), attackers)}
            {Icon::ARROW.html()}
            {picker("target", victim, victims)}
        </div>
    }
}

/// The characters at hand, and the guests of the fight on show.
fn everyone() -> Vec<Who> {
    let world = store::world();
    let fight = Shown::get().field(&world).map(|field| field.fight).filter(|fight| fight.stage != Stage::Over);
    let guests =
        fight.iter().flat_map(|fight| &fight.combatants).filter(|one| one.guest.is_some()).map(|one| one.id.clone());
    let ids = characters::at_hand(&world).into_iter().map(|sheet| sheet.who).chain(guests);
    let who = |id: Id| {
        Some(Who {
            name: world.name(&id).ok()?.worded(),
            side: fight.as_ref().and_then(|fight| Some(fight.combatant(&id)?.side)),
            id,
        })
    };
    ids.filter_map(who).collect()
}

fn row(label: String, detail: String, chosen: bool, route: Route) -> Html {
    Button::new(label, move || route.replace()).row(detail).pressed(chosen).html()
}

fn detail(who: &Who, describe: fn(&Sheet) -> String) -> String {
    Sheet::of(&store::world(), &who.id).as_ref().map_or_else(|| t!("own-phone"), describe)
}

fn attackers(plan: &Plan) -> Html {
    let choice =
        |label, detail, id: Option<Id>| row(label, detail, id == plan.attacker, Route::hit(id, plan.victim.clone()));
    let weapons = |sheet: &Sheet| words::list(sheet.character.weapons.iter().map(|weapon| weapon.name.lowered()));
    let others = everyone().into_iter().map(|who| choice(who.name.clone(), detail(&who, weapons), Some(who.id)));
    [choice(t!("anyone"), t!("anyone-hint"), None)].into_iter().chain(others).collect()
}

fn victims(plan: &Plan) -> Html {
    let choice = |label, detail, other: Victim| {
        row(label, detail, other == plan.victim, Route::hit(plan.attacker.clone(), other))
    };
    let health = |sheet: &Sheet| words::hit_points(&sheet.character, &sheet.rules);
    let mut targets = everyone();
    targets.retain(|who| Some(&who.id) != plan.attacker.as_ref());
    let singles: Html = targets
        .iter()
        .map(|who| choice(who.name.clone(), detail(who, health), Victim::Character(who.id.clone())))
        .collect();
    html! {
        <>
            if targets.len() > 1 && plan.victim != Victim::Scratch {
                {Button::new(t!("several-targets"), move || volley::area(targets.clone()))
                    .row(t!("several-hint"))
                    .html()}
            }
            {singles}
            {choice(t!("elsewhere"), t!("elsewhere-hint"), Victim::Elsewhere)}
            if plan.correcting.is_none() && !plan.is_volley() {
                {choice(t!("name-scratch"), t!("scratch-hint"), Victim::Scratch)}
            }
        </>
    }
}
