//! Sample weapons.

use crate::Delivery::{self, BareHands, Hand, Natural, Thrown};
use crate::dice::Dice;
use crate::hit::DamageType::{self, Blunt, Cut, Stab};
use crate::{Arrow, Id, Manner, Mode, Name, Weapon};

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
