//! A character's lasting effects, each beside its way out.

mod by_hand;
mod particulars;
mod pull;
mod rows;

use crate::store::{self, Sheet};
use crate::ui::{Button, Icon, toast};
use crate::words::{self, Worded};
use gambeson_rules::Character;
use gambeson_rules::play::Action;
pub use particulars::ask as ask_particulars;
pub use rows::rows;
use yew::prelude::*;

/// A few words for each effect.
pub fn tags(sheet: &Sheet) -> Vec<String> {
    let Character { effects, .. } = &*sheet.character;
    let weapons = effects.disarmed.iter().filter_map(|(id, cell)| {
        Some(t!(if cell.is_some() { "tag-dropped" } else { "tag-unusable" }, weapon = sheet.character.weapon(id)?.name))
    });
    let attributes = sheet
        .rules
        .attributes
        .iter()
        .filter_map(|one| Some(format!("{} −{}", one.name.worded(), effects.weakened.get(&one.id)?)));
    let conditions = effects
        .conditions
        .iter()
        .map(|one| one.turns.iter().fold(one.text.clone(), |text, turns| format!("{text} {turns}")));
    let injuries = effects.injuries.iter().filter_map(|(part, injury)| {
        Some(format!("{} ({})", injury.worded(), sheet.character.body.part(part)?.name.lowered()))
    });
    let simple = [
        (effects.stun > 0).then(|| t!("tag-stunned", turns = effects.stun)),
        sheet.character.wound_level(&sheet.rules).map(words::wound_level),
        effects.prone.map(|_| t!("tag-prone")),
        (effects.bleeding > 0).then(|| t!("effect-bleeding", points = effects.blood_loss())),
        (effects.arrows.len() == 1).then(|| t!("effect-arrow")),
        (effects.arrows.len() > 1).then(|| format!("{} ×{}", t!("effect-arrow"), effects.arrows.len())),
        (effects.slowed > 0).then(|| format!("−{} {}", effects.slowed, t!("action-points-short"))),
    ];
    simple.into_iter().flatten().chain(injuries).chain(weapons).chain(attributes).chain(conditions).collect()
}

pub fn add_button(sheet: &Sheet) -> Button {
    let sheet = sheet.clone();
    Button::new(t!("add-effect"), move || by_hand::open(&sheet)).icon(Icon::ADD)
}

fn end_round(sheet: &Sheet) {
    if store::act(Action::EndRound(sheet.who.clone())) {
        let reminder = sheet.character.shield().map(|_| t!("move-shield-alone"));
        toast::show([words::story(&store::latest_events())].into_iter().chain(reminder).collect::<Vec<_>>().join(". "));
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub sheet: Sheet,
    /// In no fight on this device, so that rounds end here.
    pub alone: bool,
}

#[component]
pub fn EffectsCard(Props { sheet, alone }: &Props) -> Html {
    let ending = sheet.clone();
    let end = Button::new(t!("end-round"), move || end_round(&ending)).icon(Icon::NEXT).once();
    let ticking = *alone && sheet.character.effects.are_ticking();
    html! {
        <section class="card stack effects" aria-label={t!("effects")}>
            {(!ticking).then(|| rows(sheet))}
            <div class="pair">
                {add_button(sheet).html()}
                {alone.then(|| end.class(if ticking { "primary" } else { "" }).html())}
            </div>
            {ticking.then(|| rows(sheet))}
        </section>
    }
}
