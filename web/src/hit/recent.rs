//! Recent blows, as chips that set the next one up.

use super::plan::{Damage, Slot};
use super::{Plan, Preview};
use crate::route::Route;
use crate::shared::Shared;
use crate::ui::Button;
use crate::words::{self, Worded};
use gambeson_rules::play::{Action, Attack, DamageRoll, Means, Strike, World};
use yew::prelude::*;

const MOST: usize = 6;

/// `None` where the attacker or the weapon is gone.
fn label(world: &World, attack: &Attack) -> Option<String> {
    let swing = world.swing(attack).ok()?;
    let manner = swing.manner.worded();
    Some(match (&swing.attacker, &swing.weapon, &attack.means) {
        (Some(attacker), Some(weapon), _) => {
            t!("labelled", label = attacker, what = words::list([weapon.lowered(), manner]))
        }
        (_, _, Means::Direct { dice: Some(dice), .. }) if swing.working.is_some() => {
            format!("{} {manner}", dice.worded())
        }
        _ => format!("{} {manner}", swing.damage),
    })
}

fn repeat(attack: &Attack) {
    if attack.attacker != Plan::get().attacker {
        Route::hit(attack.attacker.clone(), Plan::get().victim.clone()).replace();
    }
    Plan::revise(|plan| {
        plan.use_means(&attack.means);
        if let (Means::Direct { .. }, DamageRoll::Total(total)) = (&attack.means, &attack.roll) {
            (plan.damage, plan.slot, plan.overwrite) = (Damage::Typed(total.to_string()), Slot::Damage, true);
        }
    });
}

pub fn chips(preview: &Preview) -> Html {
    let hits = preview.store.table.undoable().iter().rev().filter_map(|entry| match entry.action.as_deref() {
        Some(Action::Hit(strikes)) => Some(strikes),
        _ => None,
    });
    let mut recent: Vec<(String, Attack)> = Vec::new();
    // A chosen attacker sees their own blows, and nobody is offered their own blow to take.
    let fits = |strike: &&Strike| match (&preview.plan.attacker, &strike.attack.attacker) {
        (Some(chosen), other) => other.as_ref() == Some(chosen),
        (None, other) => other.is_none() || other.as_ref() != preview.target.as_ref().map(|sheet| &sheet.who),
    };
    for strike in hits.flatten().filter(fits).take(4 * MOST) {
        let same = |other: &Attack| (&other.attacker, &other.means) == (&strike.attack.attacker, &strike.attack.means);
        if matches!(strike.attack.means, Means::Weapon { .. }) && recent.iter().any(|(_, other)| same(other)) {
            continue;
        }
        let label =
            label(&preview.world, &strike.attack).filter(|label| recent.iter().all(|(other, _)| other != label));
        recent.extend(label.map(|label| (label, strike.attack.clone())));
    }
    let chips = recent.into_iter().take(MOST).map(|(label, attack)| Button::new(label, move || repeat(&attack)).html());
    html! {
        if chips.len() > 0 {
            <div class="recent" role="group" aria-label={t!("recent-blows")}>{for chips}</div>
        }
    }
}
