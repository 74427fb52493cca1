//! Recent blows, as chips that set the next one up.

use super::BlowForm;
use super::form::{Message, Preview};
use crate::i18n;
use crate::i18n::Worded;
use crate::ui::Button;
use gambeson_rules::play::{Attack, AttackSource, World};
use yew::prelude::*;

const MOST: usize = 6;

/// `None` where the attacker or the weapon is gone.
fn label(world: &World, attack: &Attack) -> Option<String> {
    let rolled_attack = world.rolled_attack(attack).ok()?;
    let manner = rolled_attack.manner.worded();
    Some(match (&rolled_attack.attacker, &rolled_attack.weapon, &attack.attack_source) {
        (Some(attacker), Some(weapon), _) => {
            t!("labelled", label = attacker, what = i18n::list([weapon.lowered(), manner]))
        }
        (_, _, AttackSource::Direct { dice: Some(dice), .. }) if rolled_attack.working.is_some() => {
            format!("{} {manner}", dice.worded())
        }
        _ => format!("{} {manner}", rolled_attack.damage),
    })
}

pub fn chips(form: &BlowForm, preview: &Preview) -> Html {
    let mut recent: Vec<(String, Attack)> = Vec::new();
    for attack in preview.recent_attacks().take(4 * MOST) {
        let same =
            |other: &Attack| (&other.attacker, &other.attack_source) == (&attack.attacker, &attack.attack_source);
        if matches!(attack.attack_source, AttackSource::Weapon { .. }) && recent.iter().any(|(_, other)| same(other)) {
            continue;
        }
        let label = label(&preview.world, attack).filter(|label| recent.iter().all(|(other, _)| other != label));
        recent.extend(label.map(|label| (label, attack.clone())));
    }
    let chips = recent
        .into_iter()
        .take(MOST)
        .map(|(label, attack)| Button::new(label, form.tap(Message::Repeat(Box::new(attack)))).html());
    let chips: Vec<Html> = chips.chain(super::attack_source::arrow_chips(form, preview)).collect();
    html! {
        if !chips.is_empty() {
            <div class="recent" role="group" aria-label={t!("recent-blows")}>{for chips}</div>
        }
    }
}
