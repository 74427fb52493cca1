//! What a player's character sees of someone else, and what they can do to them.

use crate::editors::heal::{HealFriend, Treatment};
use crate::i18n;
use crate::i18n::Worded;
use crate::state::live::use_live;
use crate::state::store::{self, use_world};
use crate::state::{Route, Victim, dialog};
use crate::ui::figure::{Beside, Figure};
use crate::ui::{Button, Dialog, Icon, harm_tag};
use gambeson_live::access::PublicState;
use gambeson_rules::{Id, Look, Part};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub who: Id,
}

#[component]
pub fn Looks(Props { who }: &Props) -> Html {
    let (world, live, known) = (use_world(), use_live(), store::public_sheets());
    let mut own = live.playing.iter().flat_map(|playing| &playing.own);
    let acting = own.find(|id| world.running_fights(id).any(|(_, fight)| fight.turn.as_ref() == Some(id)));
    let me = acting.cloned().or_else(|| live.own_character());
    let (Some(sheet), Ok(character)) = (known.get(who), world.sheltered(who, me.as_ref(), None)) else {
        return Dialog::new(t!("name-someone"), html! { <p>{t!("out-of-sight")}</p> }).html();
    };
    let figure = Figure {
        character: &character,
        value: &|_| None,
        heat: None,
        picked: None,
        struck: None,
        beside: Beside::Nothing,
        ignore_cover: false,
        tap: None,
    };
    let parts = |holds: &dyn Fn(&Part) -> bool| {
        i18n::list(sheet.body.parts.iter().filter(|it| holds(it)).map(|it| it.name.lowered()))
    };
    let rules = i18n::game();
    let wearing = [Look::Rigid, Look::Flexible, Look::Soft].into_iter().filter_map(|look| {
        let worn = || sheet.looks.armor.iter().filter(|(_, material)| rules.look_of(*material) == look);
        Some((i18n::armor_of(worn().next()?.1), parts(&|part| worn().any(|(id, _)| *id == part.id))))
    });
    let shield =
        sheet.looks.shield.iter().map(|(name, guarded)| (name.worded(), parts(&|part| guarded.contains(&part.id))));
    let covers = character.covers.iter().map(|cover| (cover.name.worded(), parts(&|part| cover.hides.includes(part))));
    let weapon = sheet.looks.weapon.iter().map(|weapon| (t!("in-hand"), weapon.lowered()));
    let facts = weapon.chain(wearing).chain(shield).chain(covers).filter(|(_, what)| !what.is_empty());
    let body = html! {
        <div class="looks">
            {figure.html()}
            <div class="stack">
                <p><b>{i18n::health(sheet)}</b>{" "}{for i18n::public_sheet_tags(sheet, world.rules()).into_iter().map(harm_tag)}</p>
                {for facts.map(|(label, what)| html! { <p><b>{label}</b>{" "}<small>{what}</small></p> })}
            </div>
        </div>
    };
    let deed = me.map(|by| match sheet.state {
        PublicState::Friend { left, full, .. } => {
            let treatment = Treatment { by, who: who.clone(), left, full };
            Button::new(t!("heal"), dialog::opener(html! { <HealFriend ..treatment /> })).icon(Icon::HEAL)
        }
        PublicState::Foe { .. } => {
            let hit = Route::hit(Some(by), Victim::Character(who.clone()));
            Button::new(t!("attack"), move || hit.go())
        }
    });
    Dialog::new(sheet.name.worded(), body).also_if(deed.map(Button::primary)).html()
}
