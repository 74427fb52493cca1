//! A character's sheet.

use super::{ArmorSkill, Counter, Cover, Damage, HarmMark, History, Item, Piece, Shield, Weapon};
use crate::basics::{Attribute, Id, Key, Name, Portrait, is_default, limits};
use crate::dice::{Dice, DiceError, Formula};
use crate::game::{Asked, Body, Derived, Effects, HouseRules, Skill, Traits};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A person or beast, with their own copies of their body and gear.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Character {
    pub name: Name,
    /// The id of the game that the sheet is of.
    #[serde(default = "standard_game", skip_serializing_if = "is_standard_game")]
    pub game: Key,
    pub body: Body,
    #[serde(default, skip_serializing_if = "is_default")]
    pub traits: Traits,
    pub attributes: BTreeMap<Id, u32>,
    /// Those that differ from the house rules' own.
    pub formulas: BTreeMap<Derived, Formula>,
    /// They have the game's optional pools.
    pub has_critical_pool: bool,
    pub damage: Damage,
    pub action_points_spent: u32,
    pub armor_skill: ArmorSkill,
    /// From the skin outward.
    pub pieces: Vec<Piece>,
    pub shields: Vec<Shield>,
    /// From the character outward.
    pub covers: Vec<Cover>,
    pub weapons: Vec<Weapon>,
    /// The weapon last attacked with or picked up.
    pub in_hand: Option<Id>,
    pub effects: Effects,
    pub notes: String,
    /// Made for one fight, and removed with it.
    pub extra: bool,
    /// The game master's own notes. Only a full backup carries them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub secret: String,
    /// By skill. Read them with [`Character::level`].
    #[serde(default, skip_serializing_if = "is_default")]
    pub levels: BTreeMap<Id, u32>,
    /// Those that the group's list lacks.
    #[serde(default, skip_serializing_if = "is_default")]
    pub own_skills: Vec<Skill>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub items: Vec<Item>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub counters: Vec<Counter>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub portrait: Option<Portrait>,
    /// The oldest first. Read them with [`Character::harm_on`].
    #[serde(default, skip_serializing_if = "is_default")]
    pub harm_marks: Vec<HarmMark>,
    /// One of the saved party. It does not travel with the sheet.
    #[serde(default, skip_serializing_if = "is_default")]
    pub in_party: bool,
    /// The check that the game master has asked for. It does not travel with the sheet.
    #[serde(default, skip_serializing_if = "is_default")]
    pub asked: Option<Box<Asked>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub history: History,
}

fn standard_game() -> Key {
    HouseRules::STANDARD
}

fn is_standard_game(id: &Key) -> bool {
    *id == HouseRules::STANDARD
}

impl Character {
    /// Someone average in this game, unhurt and with no gear.
    pub fn average(name: Name, body: Body, rules: &HouseRules) -> Self {
        let mut character = Self { game: rules.id, ..Self::new(name, body) };
        let all = rules.attributes.iter().filter(|_| rules.average() != Attribute::AVERAGE);
        character.attributes.extend(all.map(|attribute| (attribute.id.clone(), rules.average())));
        character
    }

    /// An average, unhurt character of the standard game, with no gear.
    pub fn new(name: Name, body: Body) -> Self {
        Self {
            name,
            game: standard_game(),
            traits: Traits::default(),
            body,
            attributes: BTreeMap::new(),
            formulas: BTreeMap::new(),
            has_critical_pool: true,
            damage: Damage::default(),
            action_points_spent: 0,
            armor_skill: ArmorSkill::None,
            pieces: Vec::new(),
            shields: Vec::new(),
            covers: Vec::new(),
            weapons: Vec::new(),
            in_hand: None,
            effects: Effects::default(),
            notes: String::new(),
            extra: false,
            secret: String::new(),
            levels: BTreeMap::new(),
            own_skills: Vec::new(),
            items: Vec::new(),
            counters: Vec::new(),
            portrait: None,
            harm_marks: Vec::new(),
            in_party: false,
            asked: None,
            history: History::default(),
        }
    }

    /// The same character before any fight: unhurt, repaired and out of cover.
    pub fn fresh(&self) -> Self {
        let mut fresh = Self { effects: Effects::default(), covers: Vec::new(), in_hand: None, ..self.apart() };
        fresh.damage = Damage::default();
        fresh.harm_marks.clear();
        fresh.history = History::default();
        fresh.action_points_spent = 0;
        fresh.pieces.iter_mut().for_each(|piece| piece.repair(None));
        fresh.weapons.iter_mut().flat_map(|weapon| &mut weapon.magazine).for_each(|magazine| magazine.fired = 0);
        fresh.shields.iter_mut().for_each(|shield| shield.lost = 0);
        fresh
    }

    /// A copy that is of no party, and has been asked nothing.
    pub(crate) fn apart(&self) -> Self {
        Self { in_party: false, asked: None, ..self.clone() }
    }

    /// The sheet without its skills, pack and portrait.
    pub fn for_combat(&self) -> Self {
        let mut sheet = Self { portrait: None, history: History::default(), ..self.apart() };
        sheet.levels.clear();
        sheet.own_skills.clear();
        sheet.items.clear();
        sheet.counters.clear();
        sheet
    }

    /// The sheet as it is written, before any lost attribute.
    pub fn as_written(&self) -> Self {
        let mut written = self.clone();
        written.effects.weakened.clear();
        written
    }

    /// A ready character, with the group's version of their body.
    pub fn under(mut self, rules: &HouseRules) -> Self {
        self.refit(&rules.own_version(&self.body), &[]);
        self
    }

    /// As written on the sheet.
    pub fn base_attribute(&self, id: &Id) -> u32 {
        self.attributes.get(id).copied().unwrap_or(Attribute::AVERAGE)
    }

    /// Less any points lost, which stop at 1, and before encumbrance.
    pub fn attribute(&self, id: &Id) -> u32 {
        let base = self.base_attribute(id);
        base.saturating_sub(self.effects.weakened.get(id).copied().unwrap_or(0)).max(base.min(1))
    }

    pub(crate) fn work_out(&self, derived: Derived, rules: &HouseRules) -> Result<i32, DiceError> {
        let value = rules.derived_value(derived).ok_or(DiceError::Empty)?;
        match self.formulas.get(&derived).or(rules.formula(derived)) {
            Some(formula) => self.value_of(formula),
            None => value.formula.value(&|input| self.reader(rules).value(input)).ok_or(DiceError::Empty),
        }
    }

    /// Where the game has the value be dice, and the sheet has none of its own.
    pub fn derived_dice<'a>(&self, derived: Derived, rules: &'a HouseRules) -> Option<&'a Dice> {
        let rows = &rules.derived_value(derived).filter(|_| !self.formulas.contains_key(&derived))?.dice;
        let (first, key) = (rows.first()?, self.derived(derived, rules));
        Some(&rows.iter().rfind(|(from, _)| *from <= key).unwrap_or(first).1)
    }

    /// What this character's formula gives, or else the house rules', held to [`HouseRules::range_of`].
    pub fn derived(&self, derived: Derived, rules: &HouseRules) -> i32 {
        let (least, most) = rules.range_of(derived).into_inner();
        self.work_out(derived, rules).unwrap_or_else(|error| failed_value(&error)).clamp(least, most)
    }

    /// What `formula` would give this character, before it is held to any range.
    pub fn value_of(&self, formula: &Formula) -> Result<i32, DiceError> {
        formula.value(&|id| self.attribute(id))
    }

    /// What a turn refills them to.
    pub fn full_action_points(&self, rules: &HouseRules) -> u32 {
        self.derived(Derived::ActionPoints, rules).unsigned_abs().saturating_sub(self.effects.slowed)
    }

    /// Those not yet spent. A stunned character has none.
    pub fn action_points(&self, rules: &HouseRules) -> u32 {
        if self.effects.stun > 0 { 0 } else { self.full_action_points(rules).saturating_sub(self.action_points_spent) }
    }

    pub fn piece(&self, id: &Id) -> Option<&Piece> {
        self.pieces.iter().find(|piece| piece.id == *id)
    }

    pub fn weapon(&self, id: &Id) -> Option<&Weapon> {
        self.weapons.iter().find(|weapon| weapon.id == *id)
    }

    /// The shield in use.
    pub fn shield(&self) -> Option<&Shield> {
        self.shields.iter().find(|shield| shield.in_use)
    }

    /// The shield in use, if it guards `part`.
    pub fn shield_on(&self, part: &Id) -> Option<&Shield> {
        self.shield().filter(|shield| shield.guarded.contains(part))
    }

    /// The worn piece with the highest current value on `part`, the outermost on a tie.
    pub fn best_piece_on(&self, part: &Id) -> Option<&Piece> {
        self.pieces
            .iter()
            .filter(|piece| piece.worn && piece.patch(part).is_some())
            .max_by_key(|piece| piece.value_on(part))
    }

    /// The current value of that piece, or 0.
    pub fn armor_on(&self, part: &Id) -> u32 {
        self.best_piece_on(part).and_then(|piece| piece.value_on(part)).unwrap_or(0)
    }

    pub fn needs_repair(&self) -> bool {
        self.pieces.iter().any(Piece::needs_repair) || self.shields.iter().any(|shield| shield.lost > 0)
    }
}

/// What a formula counts as where it fails.
pub(crate) fn failed_value(error: &DiceError) -> i32 {
    if *error == DiceError::TooLarge { limits::VALUE as i32 } else { 0 }
}
