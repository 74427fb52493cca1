//! Several blows in one hit: a volley at one target, or an area attack on many.

use super::plan::{Damage, Slot};
use super::{Plan, Preview, dice};
use crate::fight::{Several, Who};
use crate::platform::random;
use crate::route::{Route, Victim};
use crate::shared::Shared;
use crate::ui::dialog::{self, Dialog};
use crate::ui::{Button, Icon, toast};
use crate::words;
use gambeson_rules::Id;
use gambeson_rules::play::{Action, DamageRoll, Location, Strike};
use yew::prelude::*;

/// Sets these blows aside, and clears the way for another.
fn set_aside(strikes: Vec<Strike>) {
    Plan::change(|plan| {
        (plan.earlier, plan.later, plan.applied) = (strikes, Vec::new(), None);
        plan.next_blow();
    });
}

pub fn add_button(preview: &Preview) -> Button {
    let whole = preview.whole().filter(|_| preview.outcome.is_ok());
    let enabled = whole.is_some();
    Button::new(t!("another-blow"), move || whole.iter().cloned().for_each(set_aside))
        .icon(Icon::ADD)
        .class("stacked")
        .once()
        .enabled(enabled)
}

/// Puts the blow at `index` on the screen, with the others around it.
pub fn take_up(mut strikes: Vec<Strike>, index: usize) {
    let later = strikes.split_off(index + 1);
    let Some(strike) = strikes.pop() else { return };
    let correcting = Plan::get().correcting.clone();
    Route::hit(strike.attack.attacker.clone(), strike.target.clone().map_or(Victim::Elsewhere, Victim::Character)).go();
    Plan::change(|plan| {
        plan.load(&strike);
        (plan.earlier, plan.later, plan.correcting) = (strikes, later, correcting);
    });
}

/// Each blow with its result, or `None` if they cannot all be dealt.
pub fn results(preview: &Preview, strikes: &[Strike]) -> Option<Vec<String>> {
    Some(preview.base.apply(&Action::Hit(strikes.to_vec())).ok()?.events.iter().map(words::event).collect())
}

pub fn open() {
    let preview = Preview::now();
    let strikes = preview.with_others(preview.outcome.as_ref().ok().map(|(strike, _)| strike.clone()));
    let results = results(&preview, &strikes).unwrap_or_default();
    let rows = (0..strikes.len()).map(|index| {
        let (all, mut rest) = (strikes.clone(), strikes.clone());
        rest.remove(index);
        let label = results.get(index).cloned().unwrap_or_else(|| t!("blow-number", number = index + 1));
        let drop = move || {
            set_aside(rest.clone());
            if rest.is_empty() { dialog::close() } else { open() }
        };
        html! {
            <div class="line">
                {Button::new(label, move || take_up(all.clone(), index)).class("row").icon(Icon::EDIT).html()}
                {Button::new(t!("labelled", label = t!("remove"), what = index + 1), drop)
                    .only_icon(Icon::REMOVE)
                    .once()
                    .html()}
            </div>
        }
    });
    let pain = results.iter().skip(strikes.len()).map(|line| html! { <p>{line}</p> });
    dialog::open(Dialog::new(t!("blows", count = strikes.len()), rows.chain(pain).collect()).html());
}

/// Asks for the targets of an area attack, once the blow is known.
pub fn area(everyone: Vec<Who>) {
    let preview = Preview::now();
    if preview.manner().is_none() || (preview.dice().is_none() && preview.swing().is_err()) {
        dialog::close();
        return toast::show(t!("area-needs-blow"));
    }
    dialog::open(
        html! { <Several title={t!("several-targets")} {everyone} done={|targets: Vec<Id>| spread(&targets)} /> },
    );
}

/// A typed damage goes to every target who is not surprised; otherwise each gets a roll. The app rolls each location.
fn spread(targets: &[Id]) {
    let preview = Preview::now();
    let typed =
        preview.attack().ok().filter(|_| !preview.plan.typed(Slot::Damage).is_empty()).map(|attack| attack.roll);
    let mut strikes = preview.with_others(None);
    for target in targets {
        let by_hand = preview.plan.damage == Damage::Surprise && !preview.plan.is_ambush();
        let surprised = by_hand || preview.plan.surprises(target);
        let rolled = preview
            .dice()
            .map(|dice| if surprised { DamageRoll::Surprise } else { DamageRoll::Faces(random::throw(dice)) });
        let Some(mut attack) =
            typed.clone().filter(|_| !surprised).or(rolled).and_then(|roll| preview.attack_with(roll).ok())
        else {
            return dice::ask(dice::Purpose::Roll);
        };
        attack.critical = None;
        let body = preview
            .base
            .character(target)
            .map_or_else(|_| preview.base.rules().usual_body(), |character| character.body.clone());
        strikes.push(Strike::new(attack, Some(target.clone()), Location::Faces(random::throw(&body.dice))));
    }
    Route::hit(preview.plan.attacker.clone(), Victim::Character(targets[0].clone())).replace();
    set_aside(strikes);
}
