//! Merging the pieces, shields and weapons of a sheet.

use super::three_way::{Judge, Three, sum};
use super::{Changed, Field, GearField};
use gambeson_rules::play::Gear;
use gambeson_rules::{Character, Id, PartWear, Piece, Shield, Weapon};

/// Puts the gear of `sheets` on `merged`.
pub(super) fn all(judge: &mut Judge, sheets: Three<&Character>, merged: &mut Character) {
    let lists = sheets.map(carried);
    let lists = Three { ancestor: lists.ancestor.as_deref(), mine: &lists.mine[..], theirs: &lists.theirs[..] };
    merged.pieces.clear();
    merged.shields.clear();
    merged.weapons.clear();
    for key in lists.keys(|list| list.iter().map(key_of).collect()) {
        match item(judge, &key.1, lists.map(|list| list.iter().find(|gear| key_of(gear) == key))) {
            Some(Gear::Piece(piece)) => merged.pieces.push(piece),
            Some(Gear::Shield(shield)) => merged.shields.push(shield),
            Some(Gear::Weapon(weapon)) => merged.weapons.push(weapon),
            _ => {}
        }
    }
    let order = layering(judge, sheets.map(|sheet| sheet.pieces.iter().map(|piece| &piece.id).collect()));
    merged.pieces.sort_by_key(|piece| order.iter().position(|id| **id == piece.id));

    let in_use = judge.pick(Field::ShieldInUse, sheets.map(|sheet| sheet.shield().map(|shield| &shield.id)));
    merged.shields.iter_mut().for_each(|shield| shield.in_use = Some(&shield.id) == in_use);
    merged.in_hand = judge.pick(Field::InHand, sheets.map(|sheet| sheet.in_hand.as_ref())).cloned();
    let weapons: Vec<Id> = merged.weapons.iter().map(|weapon| weapon.id.clone()).collect();
    merged.effects.disarmed.retain(|(weapon, _)| weapons.contains(weapon));
}

/// Which shield is in use is one choice for the whole sheet, so it is left out here.
fn carried(sheet: &Character) -> Vec<Gear> {
    let put_away = |shield: &Shield| {
        let mut shield = shield.clone();
        shield.in_use = false;
        Gear::Shield(shield)
    };
    let pieces = sheet.pieces.iter().cloned().map(Gear::Piece);
    pieces.chain(sheet.shields.iter().map(put_away)).chain(sheet.weapons.iter().cloned().map(Gear::Weapon)).collect()
}

fn key_of(gear: &Gear) -> (std::mem::Discriminant<Gear>, Id) {
    (std::mem::discriminant(gear), gear.id().clone())
}

/// The order of the side that has changed it, with each piece that only the other side has after its neighbour there.
fn layering<'a>(judge: &mut Judge, orders: Three<Vec<&'a Id>>) -> Vec<&'a Id> {
    let is_shared = |id: &&Id| {
        orders.mine.contains(id) && orders.theirs.contains(id) && orders.ancestor.iter().all(|was| was.contains(id))
    };
    let shared = orders.clone().map(|order| order.into_iter().filter(is_shared).collect::<Vec<_>>());
    let takes_theirs = judge.pick(Field::Order, shared.clone()) != shared.mine;
    let (mut order, other) = match orders.changed() {
        Some(Changed::There) => (orders.theirs, orders.mine),
        _ if takes_theirs => (orders.theirs, orders.mine),
        _ => (orders.mine, orders.theirs),
    };
    for (place, id) in other.iter().enumerate() {
        if !order.contains(id) {
            let inner = other[..place].last().and_then(|inner| order.iter().position(|id| id == inner));
            order.insert(inner.map_or(0, |inner| inner + 1), id);
        }
    }
    order
}

fn item(judge: &mut Judge, id: &Id, items: Three<Option<&Gear>>) -> Option<Gear> {
    let so_far = judge.differences.len();
    let field = |field| Field::OfGear(id.clone(), field);
    let by_fields = match (items.ancestor.flatten(), items.mine, items.theirs) {
        (was, Some(Gear::Piece(mine)), Some(Gear::Piece(theirs))) => {
            let ancestor = if let Some(Gear::Piece(was)) = was { Some(was) } else { None };
            Some(Gear::Piece(piece(judge, &field, Three { ancestor, mine, theirs })))
        }
        (was, Some(Gear::Shield(mine)), Some(Gear::Shield(theirs))) => {
            let ancestor = if let Some(Gear::Shield(was)) = was { Some(was) } else { None };
            Some(Gear::Shield(shield(judge, &field, Three { ancestor, mine, theirs })))
        }
        (was, Some(Gear::Weapon(mine)), Some(Gear::Weapon(theirs))) => {
            let ancestor = if let Some(Gear::Weapon(was)) = was { Some(was) } else { None };
            Some(Gear::Weapon(weapon(judge, &field, Three { ancestor, mine, theirs })))
        }
        _ => None,
    };
    // A shorter reach from here and more parts guarded from there, say, make no shield.
    by_fields.filter(|gear| gear.validate().is_ok()).or_else(|| {
        judge.differences.truncate(so_far);
        judge.pick(Field::Gear(id.clone()), items).cloned()
    })
}

fn piece(judge: &mut Judge, field: &dyn Fn(GearField) -> Field, pieces: Three<&Piece>) -> Piece {
    let mut merged = pieces.mine.clone();
    merged.name.clone_from(judge.pick(field(GearField::Name), pieces.map(|piece| &piece.name)));
    merged.value = judge.pick(field(GearField::Value), pieces.map(|piece| piece.value));
    merged.material = judge.pick(field(GearField::Material), pieces.map(|piece| piece.material));
    merged.encumbrance = judge.pick(field(GearField::Encumbrance), pieces.map(|piece| piece.encumbrance));
    merged.heavy = judge.pick(field(GearField::Heavy), pieces.map(|piece| piece.heavy));
    merged.worn = judge.pick(field(GearField::Worn), pieces.map(|piece| piece.worn));
    merged.patches.clear();
    for part in pieces.keys(Piece::parts) {
        let field = field(GearField::Patch(part.clone()));
        merged.patches.extend(patch(judge, field, pieces.map(|piece| piece.patch(&part))));
    }
    merged
}

fn patch(judge: &mut Judge, field: Field, patches: Three<Option<&PartWear>>) -> Option<PartWear> {
    let (Some(mine), Some(theirs)) = (patches.mine, patches.theirs) else { return judge.pick(field, patches).cloned() };
    let wear = Three { ancestor: patches.ancestor.flatten(), mine, theirs }.map(|patch| (patch.lost, patch.scuffs));
    let mut merged = mine.clone();
    (merged.lost, merged.scuffs) =
        judge.pick_count(field, wear, |was, mine, theirs| (sum(was.0, mine.0, theirs.0), sum(was.1, mine.1, theirs.1)));
    Some(merged)
}

fn shield(judge: &mut Judge, field: &dyn Fn(GearField) -> Field, shields: Three<&Shield>) -> Shield {
    let mut merged = shields.mine.clone();
    merged.name.clone_from(judge.pick(field(GearField::Name), shields.map(|shield| &shield.name)));
    merged.value = judge.pick(field(GearField::Value), shields.map(|shield| shield.value));
    merged.lost = judge.pick_count(field(GearField::Wear), shields.map(|shield| shield.lost), sum);
    merged.encumbrance = judge.pick(field(GearField::Encumbrance), shields.map(|shield| shield.encumbrance));
    merged.reach = judge.pick(field(GearField::Reach), shields.map(|shield| shield.reach));
    let guards = shields.map(|shield| (shield.guarded.clone(), shield.overruled));
    (merged.guarded, merged.overruled) = judge.pick(field(GearField::Guarded), guards);
    merged
}

fn weapon(judge: &mut Judge, field: &dyn Fn(GearField) -> Field, weapons: Three<&Weapon>) -> Weapon {
    let mut merged = weapons.mine.clone();
    merged.name.clone_from(judge.pick(field(GearField::Name), weapons.map(|weapon| &weapon.name)));
    merged.modes.clone_from(judge.pick(field(GearField::Modes), weapons.map(|weapon| &weapon.modes)));
    merged
}
