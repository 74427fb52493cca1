//! The switches and tables that a group may change.

use super::{AttackRoll, Body, Checks, CoverKind, Critical, DamageType, Derived, Material, Skill, WoundLevels};
use crate::basics::{Attribute, Id, ValidationError, distinct, is_default, listable, numbers, require};
use crate::dice::{Dice, Formula};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Which way a half rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Rounding {
    Up,
    Down,
}

impl Rounding {
    pub(crate) fn half(self, value: u32) -> u32 {
        match self {
            Self::Up => value.div_ceil(2),
            Self::Down => value / 2,
        }
    }
}

/// What armor-piercing halves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum PiercingHalves {
    /// Each layer, before layering.
    Each,
    /// The layered result.
    Total,
}

/// What loses 1 when a blow gets through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Wear {
    Off,
    Armor,
    ArmorAndShield,
}

/// How often initiative is asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum InitiativeWhen {
    #[default]
    Once,
    EachRound,
}

/// Who goes first where initiatives are equal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Ties {
    /// As they stood before.
    #[default]
    Order,
    /// The higher Dexterity, after encumbrance.
    Dexterity,
    Party,
}

/// The rules in force. The default is the standard game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct HouseRules {
    pub armor_rounding: Rounding,
    pub damage_rounding: Rounding,
    /// Material and armor-piercing may both halve one layer.
    pub halvings_stack: bool,
    pub piercing_halves: PiercingHalves,
    /// All worn pieces on a part are layered, in place of the best one counting alone.
    pub worn_layers: bool,
    /// The layering bonus is at most the lower layer.
    pub cap_layer_bonus: bool,
    pub bruising: bool,
    pub wear: Wear,
    /// Each material and type of blow where armor counts half.
    pub halving: Vec<(Material, DamageType)>,
    /// From each difference between two layers, the bonus.
    pub layering: Vec<(u32, u32)>,
    pub covers: Vec<CoverKind>,
    /// What the body of a person held in front is worth.
    pub held_person: u32,
    /// From each result of an armor-wearing check, the reduction.
    pub skill_checks: Vec<(u32, u32)>,
    /// From each level of the armor-wearing skill, the reduction.
    pub skill_levels: Vec<(u32, u32)>,
    /// Each critical event, and how many faces of the die give it.
    pub criticals: Vec<(Critical, u32)>,
    pub stun_turns: u32,
    /// Dexterity after encumbrance is added.
    pub initiative: Dice,
    pub attributes: Vec<Attribute>,
    /// For characters that have no formula of their own.
    pub formulas: BTreeMap<Derived, Formula>,
    /// Without it, nobody has critical hit points.
    pub critical_pool: bool,
    pub wound_levels: WoundLevels,
    /// What a new character can have. The first is the usual one.
    pub bodies: Vec<Body>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub initiative_when: InitiativeWhen,
    #[serde(default, skip_serializing_if = "is_default")]
    pub ties: Ties,
    #[serde(default = "Skill::stock", skip_serializing_if = "Skill::are_stock")]
    pub skills: Vec<Skill>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub checks: Checks,
    #[serde(default, skip_serializing_if = "is_default")]
    pub attack_roll: AttackRoll,
}

impl Default for HouseRules {
    fn default() -> Self {
        let formulas = [
            (Derived::HitPoints, "2*{health}+6"),
            (Derived::CriticalHitPoints, "2*{health}"),
            (Derived::ActionPoints, "5+{dexterity}/2"),
            (Derived::DamageBonus, "({strength}-4)/2"),
        ];
        let mut by_derived = BTreeMap::new();
        for (derived, saved) in formulas {
            by_derived.extend(Formula::try_from(saved.to_owned()).map(|formula| (derived, formula)));
        }
        Self {
            armor_rounding: Rounding::Up,
            damage_rounding: Rounding::Up,
            halvings_stack: false,
            piercing_halves: PiercingHalves::Each,
            worn_layers: false,
            cap_layer_bonus: false,
            bruising: true,
            wear: Wear::Armor,
            halving: vec![
                (Material::Soft, DamageType::Cut),
                (Material::Soft, DamageType::Blunt),
                (Material::Flexible, DamageType::Blunt),
            ],
            layering: vec![(0, 5), (5, 4), (9, 3), (15, 2), (21, 1), (27, 0)],
            covers: CoverKind::stock(),
            held_person: 10,
            skill_checks: [6, 10, 14, 18, 24, 30, 36].into_iter().zip(1..).collect(),
            skill_levels: [1, 4, 6, 8, 10, 12, 14].into_iter().zip(1..).collect(),
            criticals: Critical::ALL.iter().map(|&event| (event, 1)).collect(),
            stun_turns: 1,
            initiative: Dice::plain(2, 6, 0),
            attributes: Attribute::stock(),
            formulas: by_derived,
            critical_pool: true,
            wound_levels: WoundLevels::default(),
            bodies: vec![Body::humanoid(), Body::four_legged(), Body::winged(), Body::one_part()],
            initiative_when: InitiativeWhen::Once,
            ties: Ties::Order,
            skills: Skill::stock(),
            checks: Checks::default(),
            attack_roll: AttackRoll::Off,
        }
    }
}

impl HouseRules {
    /// That of a quick enemy, and of a target on another device.
    pub fn usual_body(&self) -> Body {
        self.bodies.first().cloned().unwrap_or_else(Body::humanoid)
    }

    /// This group's version of a stock body.
    pub fn own_version(&self, body: &Body) -> Body {
        self.version_of(body).unwrap_or(body).clone()
    }

    /// The group's body that this one is a copy of.
    pub(crate) fn version_of(&self, body: &Body) -> Option<&Body> {
        self.body(&body.id()).or_else(|| self.bodies.iter().find(|other| other.name == body.name))
    }

    /// The group's body with this [`Body::id`].
    pub fn body(&self, id: &Id) -> Option<&Body> {
        self.bodies.iter().find(|body| body.id() == *id)
    }

    /// Each face of the critical die, with its event.
    pub fn critical_faces(&self) -> impl Iterator<Item = (u32, Critical)> {
        let faces = self.criticals.iter().flat_map(|&(event, weight)| (0..weight).map(move |_| event));
        (1..=crate::basics::limits::SIDES).zip(faces)
    }

    pub(crate) fn validate(&self) -> Result<(), ValidationError> {
        self.wound_levels.validate()?;
        self.checks.validate()?;
        Skill::validate_all(&self.skills)?;
        require(!self.bodies.is_empty(), ValidationError::Empty)?;
        listable(self.bodies.len())?;
        self.bodies.iter().try_for_each(Body::validate)?;
        numbers(&[self.held_person, self.stun_turns])?;
        listable(self.halving.len().max(self.covers.len()).max(self.criticals.len()))?;
        for table in [&self.layering, &self.skill_checks, &self.skill_levels] {
            listable(table.len())?;
            table.iter().try_for_each(|&(from, value)| numbers(&[from, value]))?;
        }
        self.criticals.iter().try_for_each(|&(_, weight)| listable(weight as usize))?;
        self.covers.iter().try_for_each(|cover| cover.name.validate().and(numbers(&[cover.value])))?;
        distinct(&self.attributes.iter().map(|attribute| attribute.id.clone()).collect::<Vec<_>>())?;
        self.attributes.iter().try_for_each(|attribute| attribute.id.validate().and(attribute.name.validate()))
    }
}

/// The value of the highest row that `key` reaches, or 0 below them all.
pub(crate) fn look_up(table: &[(u32, u32)], key: u32) -> u32 {
    table.iter().filter(|(from, _)| *from <= key).max_by_key(|(from, _)| *from).map_or(0, |(_, value)| *value)
}
