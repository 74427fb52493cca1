//! A whole blow from the keyboard.

use super::plan::Slot;
use super::{Plan, Preview, actions, critical, dice, entry, keypad, means, result};
use crate::platform::keys::Key;
use gambeson_rules::hit::DamageType;

pub fn handle(key: &Key) -> bool {
    match (key.code.as_str(), key.digit) {
        (_, Some(digit)) if !key.in_entry => keypad::press(digit),
        ("Backspace", _) if !key.in_entry => keypad::erase(),
        ("Enter" | "NumpadEnter", _) if !key.on_control => enter(),
        ("KeyD", _) => entry::focus(Slot::Damage),
        ("KeyL", _) => entry::focus(Slot::Location),
        ("KeyR", _) => dice::roll(),
        ("KeyX", _) => critical::open_by_key(),
        ("KeyC", _) => choose(DamageType::Cut),
        ("KeyS", _) => choose(DamageType::Stab),
        ("KeyB", _) => choose(DamageType::Blunt),
        _ => return false,
    }
    true
}

/// With a weapon, its first mode of that type.
fn choose(damage_type: DamageType) {
    let preview = Preview::now();
    let Some((weapon, _)) = preview.weapon() else { return means::set_type(damage_type) };
    if let Some(mode) = weapon.modes.iter().position(|mode| mode.manner.damage_type == damage_type) {
        Plan::revise(|plan| plan.wield(Some((weapon.id.clone(), mode))));
    }
}

/// Applies the hit, or moves to what it lacks.
fn enter() {
    let preview = Preview::now();
    match (preview.whole(), preview.outcome.as_ref().err().and_then(|lack| result::question(lack, true))) {
        (Some(strikes), _) => actions::apply(&strikes),
        (_, Some((_, ask))) => ask(),
        _ => entry::focus(if preview.swing().is_ok() { Slot::Location } else { Slot::Damage }),
    }
}
