//! The gear that every catalogue starts with. The values are our own, and come from no rulebook.
//!
//! Each item's id is its name's key. Give a copy a new id before a character takes it.

use crate::basics::{Id, Name};
use crate::dice::Dice;
use crate::game::DamageType::{Blunt, Cut, Stab};
use crate::game::Material::{Flexible, Rigid, Soft};
use crate::game::{DamageType, Material};
use crate::hit::Delivery::{BareHands, Hand, Natural, Thrown};
use crate::hit::{Arrow, Delivery, Manner};
use crate::sheet::{Character, Mode, Piece, Shield, Weapon};

const HEAD: &[&str] = &["head"];
const TORSO: &[&str] = &["torso"];
const ARMS: &[&str] = &["right_arm", "left_arm"];
const LEGS: &[&str] = &["right_leg", "left_leg"];
const SHIRT: &[&str] = &["torso", "right_arm", "left_arm"];
const SUIT: &[&str] = &["torso", "right_arm", "left_arm", "right_leg", "left_leg"];

/// Key, value, material, encumbrance and parts.
const PIECES: [(&str, u32, Material, u32, &[&str]); 15] = [
    ("leather_cap", 4, Soft, 0, HEAD),
    ("mail_coif", 10, Flexible, 1, HEAD),
    ("helm", 14, Rigid, 2, HEAD),
    ("great_helm", 18, Rigid, 3, HEAD),
    ("leather_jerkin", 4, Soft, 0, SHIRT),
    ("gambeson", 6, Soft, 1, SHIRT),
    ("mail_shirt", 10, Flexible, 2, SHIRT),
    ("scale_coat", 12, Flexible, 3, SHIRT),
    ("brigandine", 12, Rigid, 1, TORSO),
    ("breastplate", 16, Rigid, 2, TORSO),
    ("plate_arms", 14, Rigid, 2, ARMS),
    ("leather_leggings", 4, Soft, 0, LEGS),
    ("mail_leggings", 10, Flexible, 1, LEGS),
    ("plate_legs", 14, Rigid, 2, LEGS),
    ("plate_harness", 18, Rigid, 7, SUIT),
];

/// Key, value, encumbrance and the parts that it guards at first.
const SHIELDS: [(&str, u32, u32, &[&str]); 4] = [
    ("buckler", 6, 0, &["left_arm"]),
    ("round_shield", 8, 1, &["torso", "left_arm"]),
    ("kite_shield", 10, 2, &["torso", "left_arm", "left_leg"]),
    ("tower_shield", 12, 4, &["torso", "left_arm", "left_leg", "right_leg"]),
];

fn ids(parts: &[&str]) -> Vec<Id> {
    parts.iter().map(|&part| part.into()).collect()
}

/// Armor for a humanoid body.
pub fn pieces() -> Vec<Piece> {
    let piece = |&(key, value, material, encumbrance, parts): &(&str, _, _, _, _)| Piece {
        encumbrance,
        ..Piece::new(key.into(), Name::stock(key), value, material, &ids(parts))
    };
    PIECES.iter().map(piece).collect()
}

/// Shields for a humanoid body.
pub fn shields() -> Vec<Shield> {
    let shield = |&(key, value, encumbrance, parts): &(&str, _, _, &[&str])| Shield {
        encumbrance,
        guarded: ids(parts),
        ..Shield::new(key.into(), Name::stock(key), value, parts.len() as u32)
    };
    SHIELDS.iter().map(shield).collect()
}

const SHOT: Delivery = Delivery::Shot(Arrow::Ordinary);
const PIERCING: bool = true;
const PLAIN: bool = false;

/// Count, sides and modifier; then the manner.
type Row = ((u32, u32, u32), DamageType, Delivery, bool);

const WEAPONS: [(&str, &[Row]); 22] = [
    ("dagger", &[((1, 6, 0), Stab, Hand, PLAIN), ((1, 6, 0), Cut, Hand, PLAIN), ((1, 6, 0), Stab, Thrown, PLAIN)]),
    ("rondel", &[((1, 6, 0), Stab, Hand, PIERCING)]),
    ("short_sword", &[((1, 6, 3), Stab, Hand, PLAIN), ((1, 6, 2), Cut, Hand, PLAIN)]),
    ("arming_sword", &[((2, 6, 1), Cut, Hand, PLAIN), ((2, 6, 0), Stab, Hand, PLAIN)]),
    ("sabre", &[((2, 6, 2), Cut, Hand, PLAIN)]),
    ("greatsword", &[((3, 6, 1), Cut, Hand, PLAIN), ((2, 6, 2), Stab, Hand, PLAIN)]),
    ("hand_axe", &[((1, 8, 2), Cut, Hand, PLAIN), ((1, 8, 1), Cut, Thrown, PLAIN)]),
    ("battle_axe", &[((2, 8, 2), Cut, Hand, PLAIN)]),
    ("club", &[((1, 6, 1), Blunt, Hand, PLAIN)]),
    ("quarterstaff", &[((1, 8, 1), Blunt, Hand, PLAIN)]),
    ("mace", &[((2, 6, 0), Blunt, Hand, PLAIN)]),
    ("war_hammer", &[((1, 8, 2), Blunt, Hand, PLAIN), ((1, 8, 1), Stab, Hand, PIERCING)]),
    ("war_pick", &[((2, 6, 0), Stab, Hand, PIERCING)]),
    ("spear", &[((2, 6, 1), Stab, Hand, PLAIN), ((2, 6, 0), Stab, Thrown, PLAIN)]),
    ("halberd", &[((3, 6, 0), Cut, Hand, PLAIN), ((2, 6, 2), Stab, Hand, PLAIN)]),
    ("sling", &[((1, 6, 2), Blunt, Thrown, PLAIN)]),
    ("short_bow", &[((2, 6, 0), Stab, SHOT, PLAIN)]),
    ("longbow", &[((2, 6, 3), Stab, SHOT, PLAIN)]),
    ("crossbow", &[((3, 6, 2), Stab, SHOT, PLAIN)]),
    ("bare_hands", &[((1, 3, 0), Blunt, BareHands, PLAIN)]),
    ("bite", &[((1, 6, 2), Stab, Natural, PLAIN)]),
    ("claws", &[((2, 6, 0), Cut, Natural, PLAIN)]),
];

/// The skill of a weapon's mode, and its range in yards.
fn handling(key: &str, delivery: Delivery) -> (Option<&'static str>, Option<u32>) {
    match (key, delivery) {
        (_, Natural) => (None, None),
        (_, BareHands) => (Some("brawling"), None),
        ("short_bow", _) => (Some("bows"), Some(30)),
        ("longbow" | "crossbow", _) => (Some("bows"), Some(50)),
        ("sling", _) => (Some("throwing"), Some(20)),
        (_, Thrown) => (Some("throwing"), Some(8)),
        ("dagger" | "rondel" | "short_sword" | "arming_sword" | "sabre" | "greatsword", _) => (Some("swords"), None),
        ("quarterstaff" | "spear" | "halberd", _) => (Some("polearms"), None),
        _ => (Some("axes_and_maces"), None),
    }
}

/// None costs action points or counts ammunition, so none of them forbids an attack.
pub fn weapons() -> Vec<Weapon> {
    let mode = |key, &((count, sides, plus), damage_type, delivery, piercing): &Row| {
        let (skill, range) = handling(key, delivery);
        Mode {
            skill: skill.map(Id::from),
            range,
            ..Mode::new(Dice::plain(count, sides, plus), Manner::new(damage_type, delivery, piercing))
        }
    };
    WEAPONS
        .iter()
        .map(|&(key, rows)| Weapon::new(key.into(), Name::stock(key), rows.iter().map(|row| mode(key, row)).collect()))
        .collect()
}

impl Character {
    /// The weapon in hand. Someone who has none has their hands.
    pub fn weapon_or_hands(&self) -> Option<Weapon> {
        self.weapon_in_hand().cloned().or_else(|| weapons().into_iter().find(Weapon::is_bare_hands))
    }
}
