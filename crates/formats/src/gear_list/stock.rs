//! Which of the catalogue's items a list replaces, and what of them it leaves as it is.

use super::{Column, GearList};
use gambeson_rules::play::{Gear, World};
use gambeson_rules::{HouseRules, Id, Manner, Mode, Name, Piece, Shield, Weapon};
use std::collections::{BTreeMap, BTreeSet};
use std::mem::discriminant;

/// An item of a list, as it is to stand in the catalogue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stocked {
    pub item: Gear,
    /// The item of the same kind and name, whose id it has taken.
    pub replaces: Option<Gear>,
}

/// What a row says of its piece, its shield or its weapon's mode.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Given {
    /// Its cell in [`Column::Id`].
    pub id: Option<String>,
    pub columns: BTreeSet<Column>,
}

impl Given {
    fn has(&self, column: Column) -> bool {
        self.columns.contains(&column)
    }

    fn pick<T: Clone>(&self, column: Column, new: &T, old: &T) -> T {
        if self.has(column) { new.clone() } else { old.clone() }
    }
}

impl GearList {
    /// An item replaces the one of its kind that has its name, in any case and in any of the `spellings` that
    /// languages give it, the likeliest first. What the list has no column for stays as it is. An item that replaces
    /// none gets a `new_id`.
    pub fn for_catalogue(
        &self,
        world: &World,
        spellings: &dyn Fn(&Name) -> Vec<String>,
        new_id: &mut dyn FnMut() -> Id,
    ) -> Vec<Stocked> {
        let catalogue = world.catalogue();
        let items: Vec<Gear> =
            self.items.iter().map(|item| with_stock_ammunition(item, world.rules(), spellings)).collect();
        let mut by_name = BTreeMap::<String, Vec<(usize, &Gear)>>::new();
        for item in &catalogue {
            for (rank, name) in spellings(item.name()).into_iter().enumerate() {
                by_name.entry(name.to_lowercase()).or_default().push((rank, item));
            }
        }
        // Among namesakes, the surest pairs are made first: by id, then those that nothing changes.
        let mut pairs = Vec::new();
        for (place, (item, given)) in items.iter().zip(&self.given).enumerate() {
            let names = spellings(item.name());
            let namesakes = names.iter().filter_map(|name| by_name.get(&name.to_lowercase())).flatten();
            for &(rank, old) in namesakes.filter(|(_, old)| discriminant(*old) == discriminant(item)) {
                let has_its_id = given.iter().any(|given| given.id.as_deref() == Some(old.id().as_str()));
                pairs.push(((!has_its_id, updated(old, item, given) != *old, rank), place, old));
            }
        }
        pairs.sort_by_key(|&(doubt, ..)| doubt);
        let mut replaced = BTreeMap::new();
        let mut taken = BTreeSet::new();
        for (_, place, old) in pairs {
            if !replaced.contains_key(&place) && taken.insert(old.id()) {
                replaced.insert(place, old);
            }
        }
        let stock = |(place, (item, given)): (usize, (&Gear, &Vec<Given>))| match replaced.get(&place) {
            Some(&old) => Stocked { item: updated(old, item, given), replaces: Some(old.clone()) },
            None => Stocked { item: item.copy(new_id()), replaces: None },
        };
        items.iter().zip(&self.given).enumerate().map(stock).collect()
    }
}

/// A sample's ammunition keeps its stock name, by which a weapon finds it in a pack.
fn with_stock_ammunition(item: &Gear, rules: &HouseRules, spellings: &dyn Fn(&Name) -> Vec<String>) -> Gear {
    let mut item = item.clone();
    let modes = if let Gear::Weapon(weapon) = &mut item { &mut weapon.modes[..] } else { &mut [] };
    for listed in modes.iter_mut().flat_map(|mode| &mut mode.ammunition) {
        let Name::Own(text) = &listed.name else { continue };
        let ids = rules.samples.weapons.iter().map(|weapon| weapon.ammunition).filter(|id| !id.is_empty());
        let is_meant = |name: &Name| spellings(name).iter().any(|one| one.to_lowercase() == text.to_lowercase());
        if let Some(stock) = ids.map(|id| id.name()).find(is_meant) {
            listed.name = stock;
        }
    }
    item
}

fn updated(old: &Gear, new: &Gear, given: &[Given]) -> Gear {
    let mut item = old.clone();
    match (&mut item, new, given) {
        (Gear::Weapon(weapon), Gear::Weapon(new), _) => update_weapon(weapon, new, given),
        (Gear::Piece(piece), Gear::Piece(new), [given]) => update_piece(piece, new, given),
        (Gear::Shield(shield), Gear::Shield(new), [given]) => update_shield(shield, new, given),
        _ => return new.in_place_of(old),
    }
    item
}

fn are_the_same(one: &[Id], other: &[Id]) -> bool {
    BTreeSet::from_iter(one) == BTreeSet::from_iter(other)
}

fn update_weapon(weapon: &mut Weapon, new: &Weapon, given: &[Given]) {
    weapon.modes = modes(&weapon.modes, &new.modes, given);
    let holds = |weapon: &Weapon| weapon.magazine.map(|magazine| magazine.holds);
    if given.iter().any(|given| given.has(Column::Shots)) && holds(weapon) != holds(new) {
        weapon.magazine = new.magazine;
    }
}

fn update_piece(piece: &mut Piece, new: &Piece, given: &Given) {
    piece.value = new.value;
    piece.material = given.pick(Column::Material, &new.material, &piece.material);
    piece.encumbrance = given.pick(Column::Encumbrance, &new.encumbrance, &piece.encumbrance);
    piece.heavy = given.pick(Column::Heavy, &new.heavy, &piece.heavy);
    piece.traits = given.pick(Column::Traits, &new.traits, &piece.traits);
    if given.has(Column::Parts) && !are_the_same(&piece.parts(), &new.parts()) {
        piece.fit(&new.parts());
    }
}

fn update_shield(shield: &mut Shield, new: &Shield, given: &Given) {
    shield.value = new.value;
    shield.encumbrance = given.pick(Column::Encumbrance, &new.encumbrance, &shield.encumbrance);
    shield.reach = given.pick(Column::Reach, &new.reach, &shield.reach);
    if given.has(Column::Parts) && !are_the_same(&shield.guarded, &new.guarded) {
        shield.guarded.clone_from(&new.guarded);
    }
    // Of its reach and its parts, the one that the list does not give makes way.
    if !shield.is_allowed() && given.has(Column::Reach) {
        shield.guarded.truncate(shield.reach as usize);
    } else if !shield.is_allowed() {
        shield.reach = shield.guarded.len() as u32;
    }
}

/// Each new mode takes what it does not give from the old one that is most like it.
fn modes(old: &[Mode], new: &[Mode], given: &[Given]) -> Vec<Mode> {
    let mut used = BTreeSet::new();
    let mut modes = Vec::new();
    for (new, given) in new.iter().zip(given) {
        let unlikeness = |&(place, old): &(usize, &Mode)| {
            (
                given.has(Column::Delivery) && old.manner.delivery != new.manner.delivery,
                given.has(Column::Type) && old.manner.damage_type != new.manner.damage_type,
                used.contains(&place),
                old.dice != new.dice,
            )
        };
        let (place, old) = old.iter().enumerate().min_by_key(unlikeness).unwrap_or((0, new));
        used.insert(place);
        modes.push((place, mode(old, new, given)));
    }
    // A list that lacks the column in which two modes differ cannot name both, and so takes neither away.
    let can_name = |mode: &Mode, given: &Given| {
        let has_its_use = || modes.iter().any(|(_, new)| new.manner.delivery == mode.manner.delivery);
        given.has(Column::Type) && (given.has(Column::Delivery) || has_its_use())
    };
    let stays = |(place, mode): &(usize, Mode)| !used.contains(place) && !given.iter().any(|one| can_name(mode, one));
    let kept: Vec<_> = old.iter().cloned().enumerate().filter(stays).collect();
    if !kept.is_empty() {
        modes.extend(kept);
        modes.sort_by_key(|(place, _)| *place);
    }
    modes.into_iter().map(|(_, mode)| mode).collect()
}

fn mode(old: &Mode, new: &Mode, given: &Given) -> Mode {
    let manner = Manner::new(
        given.pick(Column::Type, &new.manner.damage_type, &old.manner.damage_type),
        given.pick(Column::Delivery, &new.manner.delivery, &old.manner.delivery),
        given.pick(Column::Piercing, &new.manner.piercing, &old.manner.piercing),
    );
    let mut mode = Mode::new(new.dice.clone(), manner);
    mode.skill = given.pick(Column::Skill, &new.skill, &old.skill);
    mode.range = given.pick(Column::Range, &new.range, &old.range);
    mode.cost = given.pick(Column::Cost, &new.cost, &old.cost);
    mode.ammunition = given.pick(Column::Ammunition, &new.ammunition, &old.ammunition);
    mode.traits = given.pick(Column::Traits, &new.traits, &old.traits);
    mode
}
