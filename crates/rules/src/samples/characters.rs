//! Ready characters and beasts.

use crate::basics::{Attribute, Id, Name};
use crate::game::{Body, Material};
use crate::sheet::{ArmorSkill, Character, Counter, Item, Piece};
use crate::world::{Record, World};
use crate::world::{pieces, shields, weapons};
use std::rc::Rc;

/// Key; Strength, Dexterity, Health, Perception and Intelligence; level of the armor-wearing skill; gear.
const PEOPLE: [(&str, [u32; 5], u32, &[&str]); 6] = [
    (
        "ilona",
        [6, 7, 5, 4, 5],
        6,
        &["helm", "mail_shirt", "leather_leggings", "round_shield", "arming_sword", "short_bow"],
    ),
    ("knight", [8, 7, 7, 4, 5], 14, &["gambeson", "plate_harness", "great_helm", "greatsword", "war_hammer"]),
    ("town_guard", [6, 5, 6, 5, 4], 4, &["gambeson", "brigandine", "helm", "halberd", "club"]),
    ("archer", [5, 7, 5, 7, 5], 0, &["leather_jerkin", "leather_cap", "longbow", "dagger"]),
    ("bandit", [5, 6, 4, 5, 4], 0, &["leather_jerkin", "buckler", "short_sword", "sling"]),
    ("orc", [8, 5, 6, 4, 3], 2, &["scale_coat", "leather_leggings", "battle_axe"]),
];

/// Key, attributes, the value of its hide, and natural weapons.
const BEASTS: [(&str, [u32; 5], u32, &[&str]); 2] =
    [("wolf", [5, 8, 3, 8, 2], 2, &["bite"]), ("bear", [12, 4, 11, 5, 2], 5, &["claws", "bite"])];

/// Each person's levels.
const LEVELS: [(&str, &[(&str, u32)]); 6] = [
    ("ilona", &[("swords", 5), ("bows", 4), ("dodge", 2), ("healing", 3)]),
    ("knight", &[("swords", 6), ("axes_and_maces", 3), ("parry", 5), ("riding", 4)]),
    ("town_guard", &[("polearms", 4), ("axes_and_maces", 1), ("parry", 2)]),
    ("archer", &[("bows", 4), ("swords", 1), ("dodge", 2), ("tracking", 3)]),
    ("bandit", &[("swords", 2), ("throwing", 2), ("dodge", 1), ("stealth", 3)]),
    ("orc", &[("axes_and_maces", 1), ("parry", 2)]),
];

/// An average character to fill in. A humanoid comes with bare hands.
pub fn blank(name: Name, body: Body) -> Character {
    let mut character = Character::new(name, body);
    if character.body.id() == Body::humanoid().id() {
        equip(&mut character, &["bare_hands"]);
    }
    character
}

/// The first is the one that a first visit opens on.
pub fn characters() -> Vec<Character> {
    let people = PEOPLE.iter().map(|&(key, attributes, level, gear)| {
        let mut person = ready(key, Body::humanoid(), attributes, gear);
        equip(&mut person, &["bare_hands"]);
        if level > 0 {
            person.armor_skill = ArmorSkill::Level(level);
        }
        let levels = LEVELS.iter().filter(|(who, _)| *who == key).flat_map(|(_, levels)| *levels);
        person.levels.extend(levels.map(|&(skill, level)| (skill.into(), level)));
        let silver = match key {
            "ilona" | "knight" => 30,
            _ => 5,
        };
        person.counters.push(Counter::new(Counter::SILVER.into(), Name::stock(Counter::SILVER), silver));
        person.items.extend((key == "ilona").then(|| Item::new("bandages".into(), Name::stock("bandages"), 3)));
        person
    });
    let beasts = BEASTS.iter().map(|&(key, attributes, hide, gear)| {
        let mut beast = ready(key, Body::four_legged(), attributes, gear);
        beast.pieces.push(Piece::new("hide".into(), Name::stock("hide"), hide, Material::Soft, &beast.body.part_ids()));
        beast
    });
    people.chain(beasts).collect()
}

fn ready(key: &str, body: Body, attributes: [u32; 5], gear: &[&str]) -> Character {
    let mut character = Character::new(Name::stock(key), body);
    character.attributes.extend(Attribute::stock().into_iter().map(|attribute| attribute.id).zip(attributes));
    equip(&mut character, gear);
    character
}

fn equip(character: &mut Character, gear: &[&str]) {
    let pieces = pieces();
    let shields = shields();
    let weapons = weapons();
    for id in gear.iter().map(|&key| Id::from(key)) {
        character.pieces.extend(pieces.iter().find(|piece| piece.id == id).cloned());
        character.shields.extend(shields.iter().find(|shield| shield.id == id).cloned());
        character.weapons.extend(weapons.iter().find(|weapon| weapon.id == id).cloned());
    }
}

impl World {
    /// What a first visit opens on.
    pub fn sample() -> Self {
        let sample = characters().into_iter().take(1);
        sample.map(|character| (Self::SAMPLE.into(), Record::Character(Rc::new(character)))).collect()
    }
}
