//! Skills, and the rating that a character has in one.

use crate::flaw::distinct;
use crate::{ArmorSkill, Attribute, Character, HouseRules, Id, Name, Style, ValidationError};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Skill {
    pub id: Id,
    pub name: Name,
    pub attribute: Option<Id>,
    pub is_defence: bool,
}

/// What a check is made of.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum SkillOrAttribute {
    Attribute(Id),
    Skill(Id),
}

/// A rating, and how it is made up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Rating {
    pub name: Name,
    /// As it now stands.
    pub attribute: Option<(Name, u32)>,
    /// `None` for an attribute alone.
    pub level: Option<u32>,
}

/// The sample list: each key, with its attribute.
const SKILLS: [(&str, &str); 16] = [
    ("swords", Attribute::DEXTERITY),
    ("axes_and_maces", Attribute::STRENGTH),
    ("polearms", Attribute::DEXTERITY),
    ("brawling", Attribute::STRENGTH),
    ("bows", Attribute::PERCEPTION),
    ("throwing", Attribute::DEXTERITY),
    ("dodge", Attribute::DEXTERITY),
    ("parry", Attribute::DEXTERITY),
    (Skill::ARMOR, Attribute::STRENGTH),
    (Skill::HEALING, Attribute::INTELLIGENCE),
    ("athletics", Attribute::STRENGTH),
    ("stealth", Attribute::DEXTERITY),
    ("riding", Attribute::DEXTERITY),
    ("tracking", Attribute::PERCEPTION),
    ("lore", Attribute::INTELLIGENCE),
    ("persuasion", Attribute::INTELLIGENCE),
];

impl Skill {
    /// The id of the skill that lightens heavy armor.
    pub const ARMOR: &str = "wearing_armor";
    /// The id of the skill that pulls arrows.
    pub const HEALING: &str = "healing";

    pub fn new(id: Id, name: Name, attribute: Option<Id>) -> Self {
        Self { id, name, attribute, is_defence: false }
    }

    pub(crate) fn stock() -> Vec<Self> {
        let skill = |(key, attribute): (&str, &str)| Self {
            is_defence: matches!(key, "dodge" | "parry"),
            ..Self::new(key.into(), Name::stock(key), Some(attribute.into()))
        };
        SKILLS.map(skill).into()
    }

    pub(crate) fn are_stock(skills: &[Self]) -> bool {
        skills == Self::stock()
    }

    pub(crate) fn validate_all(skills: &[Self]) -> Result<(), ValidationError> {
        distinct(&skills.iter().map(|skill| skill.id.clone()).collect::<Vec<_>>())?;
        skills.iter().try_for_each(|skill| skill.id.validate().and(skill.name.validate()))
    }
}

impl SkillOrAttribute {
    /// What stands in where there is no skill for an attack or a defence.
    pub fn dexterity() -> Self {
        Self::Attribute(Attribute::DEXTERITY.into())
    }
}

impl Rating {
    pub fn total(&self) -> u32 {
        self.attribute.as_ref().map_or(0, |(_, value)| *value).saturating_add(self.level.unwrap_or(0))
    }
}

impl Character {
    /// Their own, and then the group's.
    pub fn skills<'a>(&'a self, rules: &'a HouseRules) -> impl Iterator<Item = &'a Skill> {
        let is_shadowed = |skill: &Skill| self.own_skills.iter().any(|own| own.id == skill.id);
        self.own_skills.iter().chain(rules.skills.iter().filter(move |skill| !is_shadowed(skill)))
    }

    pub fn skill<'a>(&'a self, id: &Id, rules: &'a HouseRules) -> Option<&'a Skill> {
        self.skills(rules).find(|skill| skill.id == *id)
    }

    /// 0 if untrained.
    pub fn level(&self, skill: &Id) -> u32 {
        match self.armor_skill {
            ArmorSkill::Level(level) if skill.as_str() == Skill::ARMOR => level,
            _ => self.levels.get(skill).copied().unwrap_or(0),
        }
    }

    /// Whether they have a level in it, or it is their own.
    pub fn is_trained(&self, skill: &Id) -> bool {
        self.level(skill) > 0 || self.own_skills.iter().any(|own| own.id == *skill)
    }

    /// The level of wearing armor is kept in [`Character::armor_skill`], unless that holds a check.
    pub fn set_level(&mut self, skill: &Id, level: u32) {
        self.levels.remove(skill);
        if skill.as_str() == Skill::ARMOR && !matches!(self.armor_skill, ArmorSkill::Check(_)) {
            self.armor_skill = if level == 0 { ArmorSkill::None } else { ArmorSkill::Level(level) };
        } else if level > 0 {
            self.levels.insert(skill.clone(), level);
        }
    }

    /// The level outlasts a check that is recorded.
    pub(crate) fn set_armor_skill(&mut self, new: ArmorSkill) {
        let skill = Skill::ARMOR.into();
        let level = self.level(&skill);
        self.levels.remove(&skill);
        self.armor_skill = new;
        if let ArmorSkill::Check(_) = new {
            self.set_level(&skill, level);
        }
    }

    /// A recorded check counts only in the `over` style.
    pub fn armor_skill_in_force(&self, rules: &HouseRules) -> ArmorSkill {
        match self.armor_skill {
            ArmorSkill::Check(_) if rules.checks.style == Style::Under => {
                ArmorSkill::Level(self.level(&Skill::ARMOR.into()))
            }
            other => other,
        }
    }

    /// The attribute that a check of it uses.
    pub(crate) fn attribute_of<'a>(&'a self, tested: &'a SkillOrAttribute, rules: &'a HouseRules) -> Option<&'a Id> {
        match tested {
            SkillOrAttribute::Attribute(id) => Some(id),
            SkillOrAttribute::Skill(id) => self.skill(id, rules)?.attribute.as_ref(),
        }
    }

    /// `None` where there is no such skill or attribute.
    pub fn rating(&self, tested: &SkillOrAttribute, rules: &HouseRules) -> Option<Rating> {
        let used = self.attribute_of(tested, rules).and_then(|id| rules.attributes.iter().find(|one| one.id == *id));
        let attribute = used.map(|one| (one.name.clone(), self.attribute_in_play(&one.id, rules)));
        Some(match tested {
            SkillOrAttribute::Attribute(_) => Rating { name: used?.name.clone(), attribute, level: None },
            SkillOrAttribute::Skill(id) => {
                Rating { name: self.skill(id, rules)?.name.clone(), attribute, level: Some(self.level(id)) }
            }
        })
    }

    /// Each defence in which they have a level, the best first, and then Dexterity.
    pub fn defences(&self, rules: &HouseRules) -> Vec<SkillOrAttribute> {
        // One with no attribute is a bare rating, as a quick enemy's is, and that may be 0.
        let counts =
            |skill: &&Skill| self.level(&skill.id) > 0 || (skill.attribute.is_none() && self.is_trained(&skill.id));
        let trained = self.skills(rules).filter(|skill| skill.is_defence).filter(counts);
        let mut defences: Vec<SkillOrAttribute> =
            trained.map(|skill| SkillOrAttribute::Skill(skill.id.clone())).collect();
        defences
            .sort_by_cached_key(|tested| std::cmp::Reverse(self.rating(tested, rules).map(|rating| rating.total())));
        defences.push(SkillOrAttribute::dexterity());
        defences
    }

    /// Their rating in `tested`, or in Dexterity where there is none such.
    pub fn rating_or_dexterity(&self, tested: Option<&SkillOrAttribute>, rules: &HouseRules) -> Rating {
        let own = tested.and_then(|tested| self.rating(tested, rules));
        let nothing = || Rating { name: Name::stock(Attribute::DEXTERITY), attribute: None, level: None };
        own.or_else(|| self.rating(&SkillOrAttribute::dexterity(), rules)).unwrap_or_else(nothing)
    }
}
