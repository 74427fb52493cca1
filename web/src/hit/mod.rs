//! The hit screen: a blow is entered, its result follows each key, and nothing changes until Apply.

mod actions;
mod adjust;
mod critical;
mod dice;
mod ends;
mod entry;
mod keypad;
mod keys;
mod means;
mod options;
mod plan;
mod preview;
mod recent;
mod result;
mod scratch;
mod target;
mod volley;

use crate::route::{Route, Victim};
use crate::shared::{Shared, use_shared};
use crate::sheet::Opened;
use crate::shell::History;
use crate::store::{self, Store};
use crate::ui::{Button, Icon, toast};
use crate::{sheet, words};
pub use actions::miss;
use gambeson_rules::Id;
use gambeson_rules::play::Strike;
pub use keys::handle as handle_key;
pub use plan::Plan;
use preview::Preview;
use yew::prelude::*;

/// Gives the plan the ends that the address names.
pub fn follow(route: &Route) {
    let opened = || Opened::get().sheet(&store::world()).map_or(Victim::Scratch, |sheet| Victim::Character(sheet.who));
    match route {
        Route::Hit { attacker, victim } => {
            Plan::change(|plan| plan.set_ends(attacker.clone(), victim.clone().unwrap_or_else(opened)))
        }
        _ if Plan::get().correcting.is_some() => Plan { victim: opened(), ..Plan::default() }.set(),
        // A blow from nobody in particular is for whoever's sheet is open.
        _ if Plan::get().attacker.is_none() => Plan::change(|plan| plan.set_ends(None, opened())),
        _ => {}
    }
}

/// Opens the screen on a fresh blow. A volley that this attacker has begun goes on.
pub fn begin(attacker: Option<Id>, victim: Victim) {
    let last = Plan::get();
    let mut plan = Plan { scratch: last.scratch.clone(), ..Plan::default() };
    if last.attacker == attacker && last.correcting.is_none() {
        plan.earlier = [&last.earlier[..], &last.later].concat();
    } else if last.is_volley() {
        toast::show(t!("volley-dropped"));
    }
    plan.set();
    attacker.iter().chain(victim.id()).for_each(sheet::show_beside);
    Route::hit(attacker, victim).go();
    entry::focus(plan::Slot::Damage);
}

/// Beside the fight, the screen passes to whoever's turn it is, and waits for their target.
pub fn pass_to(attacker: Option<Id>) {
    if !Plan::get().is_volley() {
        Plan::change(|plan| plan.set_ends(attacker, Victim::Character(Id::default())));
    }
}

/// The target stays the same as in this attacker's last attack, and is on another device otherwise.
pub fn attack_with(attacker: &Id, weapon: &Id) {
    let last = Plan::get();
    begin(
        Some(attacker.clone()),
        if last.attacker.as_ref() == Some(attacker) { last.victim.clone() } else { Victim::Elsewhere },
    );
    Plan::change(|plan| plan.wield(Some((weapon.clone(), 0))));
}

/// Opens an earlier hit, to be corrected in the world as it then was.
pub fn correct(number: u32, strikes: &[Strike]) {
    match Store::get().table.before(number) {
        Ok((world, _)) => {
            Plan { correcting: Some((number, world)), ..Plan::default() }.set();
            volley::take_up(strikes.to_vec(), 0);
        }
        Err(refusal) => toast::show(words::refusal(&refusal)),
    }
}

/// Undoing the blow just applied brings it back, so that a slip can be mended. Redoing it takes it away again.
pub fn stepped(entry: u32, back: bool) {
    let plan = Plan::get();
    let Some((_, entered)) = plan.applied.clone().filter(|(number, _)| *number == entry) else { return };
    let mut now = Plan { applied: plan.applied.clone(), overwrite: true, ..Plan::clone(&entered) };
    if !back {
        (now.earlier, now.later) = (Vec::new(), Vec::new());
        now.next_blow();
    }
    now.set();
}

#[component]
pub fn Screen() -> Html {
    use_shared::<Plan>();
    store::use_store_beside();
    let preview = Preview::now();
    html! {
        <section class="screen hit">
            <header>
                <h1 class="unseen">
                    {t!(if preview.plan.victim == Victim::Scratch { "name-scratch" } else { "nav-hit" })}
                </h1>
                {ends::pickers(&preview)}
                if preview.plan.correcting.is_some() {
                    {Button::new(t!("cancel"), || Route::Log.go()).icon(Icon::CLOSE).class("stacked on").html()}
                } else {
                    <History />
                }
            </header>
            <div class="content">
                {means::row(&preview)}
                {options::row(&preview)}
                <div class="card board">
                    if preview.plan.victim == Victim::Scratch {
                        {scratch::fields(&preview)}
                    } else {
                        {target::figure(&preview)}
                    }
                    {keypad::pad(&preview)}
                </div>
                <result::Card />
            </div>
            <footer>{actions::buttons(&preview)}</footer>
        </section>
    }
}
