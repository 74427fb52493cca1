//! Foes to put in a fight.

use super::characters::ready_with;
use crate::basics::Key;
use crate::dice::Formula;
use crate::game::{Derived, HouseRules, SampleCharacter, SamplePiece, SampleWeapon};
use crate::hit::Delivery;
use crate::sheet::{Character, Gear};
use crate::world::World;
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FoeKind {
    Outlaw,
    Soldier,
    Beast,
    Monster,
    /// It takes no turn of its own.
    Mount,
}

impl FoeKind {
    pub const ALL: [Self; 5] = [Self::Outlaw, Self::Soldier, Self::Beast, Self::Monster, Self::Mount];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Foe {
    pub sheet: Character,
    /// `None` in a game that has only its sample characters.
    pub kind: Option<FoeKind>,
}

/// What tells most of how someone fights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Brief {
    /// With the weapon in hand.
    pub attack: u32,
    /// Their best against a weapon in the hand.
    pub defence: u32,
    /// On the part that is struck most often.
    pub armor: u32,
}

impl World {
    pub fn in_brief(&self, sheet: &Character) -> Brief {
        let (rules, body) = (self.rules(), &sheet.body);
        let skill = sheet.weapon_in_hand().and_then(|weapon| weapon.modes.first()?.skill.as_ref());
        let defences = sheet.defences(Delivery::Hand, rules);
        let likeliest = body
            .parts
            .iter()
            .zip(body.survey().map(|survey| survey.chances).unwrap_or_default())
            .max_by(|one, other| one.1.total_cmp(&other.1));
        Brief {
            attack: sheet.attack_rating(skill, rules).total(),
            defence: defences.iter().filter_map(|it| sheet.rating(it, rules)).map(|it| it.total()).max().unwrap_or(0),
            armor: likeliest.map_or(0, |(part, _)| self.own_protection(sheet, part)),
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    kind: FoeKind,
    /// One of the game's own samples, in place of a `sheet`.
    sample: Option<Key>,
    sheet: Option<SampleCharacter>,
    /// For what is smaller or greater than Health can make it. It then has no critical hit points.
    hit_points: Option<i32>,
    /// For a mount, which runs far but does not dodge well.
    action_points: Option<i32>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Book {
    weapons: Vec<SampleWeapon>,
    pieces: Vec<SamplePiece>,
    foes: Vec<Entry>,
}

/// The standard game's forty, or another game's sample characters but the first.
pub fn bestiary(rules: &HouseRules) -> Vec<Foe> {
    if rules.id != HouseRules::STANDARD {
        return super::characters_of(rules)
            .into_iter()
            .skip(1)
            .map(|sheet| Foe { sheet: sheet.under(rules), kind: None })
            .collect();
    }
    let book: Book = toml::from_str(include_str!("../../games/bestiary.toml")).expect("a test reads it");
    let mut gear = rules.sample_gear();
    gear.extend(HouseRules::weapons_of(&book.weapons).into_iter().map(Gear::Weapon));
    gear.extend(rules.pieces_of(&book.pieces).into_iter().map(Gear::Piece));
    let foe = |entry: &Entry| {
        let own = || rules.samples.characters.iter().find(|sample| Some(sample.id) == entry.sample);
        let mut sheet = ready_with(entry.sheet.as_ref().or_else(own)?, &gear, rules).under(rules);
        if let Some(points) = entry.hit_points {
            sheet.formulas.insert(Derived::HitPoints, Formula::number(points));
            sheet.has_critical_pool = false;
        }
        sheet.formulas.extend(entry.action_points.map(|points| (Derived::ActionPoints, Formula::number(points))));
        Some(Foe { sheet, kind: Some(entry.kind) })
    };
    book.foes.iter().filter_map(foe).collect()
}
