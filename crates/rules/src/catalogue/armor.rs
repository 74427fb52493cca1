//! Sample armor and shields.

use crate::Material::{self, Flexible, Rigid, Soft};
use crate::{Id, Name, Piece, Shield};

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
