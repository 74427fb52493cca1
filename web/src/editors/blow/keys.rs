//! A whole blow from the keyboard.

use super::form::{Message, Missing, Purpose, Slot};
use super::{BlowForm, actions, critical, dice, entry, result};
use crate::platform::keys::Key;
use gambeson_rules::hit::DamageType;

pub const TYPES: [(&str, DamageType); 3] = [("C", DamageType::Cut), ("S", DamageType::Stab), ("B", DamageType::Blunt)];

pub fn handle(form: &BlowForm, key: &Key) -> bool {
    match (key.name.as_str(), key.digit) {
        _ if key.control => return false,
        (_, Some(digit)) if !key.in_entry => form.send(Message::Digit(digit)),
        ("Backspace", _) if !key.in_entry => form.send(Message::Erase),
        (_, Some(_)) | ("Backspace", _) => {
            // The browser then types it into the field that is shown as active.
            entry::follow(form);
            return false;
        }
        ("Enter", _) if !key.on_control => enter(form),
        ("D", _) => entry::focus(Slot::Damage),
        ("H", _) if form.preview().has_attack_roll() => entry::focus(Slot::ToHit),
        ("L", _) => entry::focus(Slot::Location),
        ("R", _) => dice::roll(form),
        ("V", _) if form.preview().is_whole() && form.preview().form.purpose != Purpose::QuickCalc => {
            form.send(Message::AddBlow);
            if key.in_entry {
                entry::follow(form);
            }
        }
        ("X", _) => critical::open_by_key(form),
        (name, _)
            if let Some((_, kind)) = TYPES
                .iter()
                .find(|(key, kind)| *key == name && form.preview().world.rules().damage_types.contains(kind)) =>
        {
            form.send(Message::DamageType(*kind))
        }
        ("M", _) if actions::may_miss(&form.preview()) => actions::miss(form),
        // Or it would reach the fight behind this form.
        ("M", _) if form.preview().form.is_volley() || form.preview().form.purpose == Purpose::QuickCalc => {}
        _ => return false,
    }
    true
}

/// Applies the hit, or moves to what it lacks.
fn enter(form: &BlowForm) {
    let preview = form.preview();
    if preview.deal.is_some() {
        actions::apply(form);
    } else if let Some(question) = preview.report.as_ref().err().and_then(result::Question::of) {
        (question.ask_by_key)(form);
    } else {
        entry::focus(match &preview.report {
            Err(Missing::ToHit) => Slot::ToHit,
            Err(Missing::Parry) => Slot::Parry,
            Err(missing) if let Some(slot) = missing.slot() => slot,
            _ if preview.rolled_attack().is_ok() => Slot::Location,
            _ => Slot::Damage,
        });
    }
}
