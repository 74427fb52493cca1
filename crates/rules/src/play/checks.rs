//! Making a check, and asking for one.

use super::{Event, Refusal};
use crate::dice::Roll;
use crate::flaw::numbers;
use crate::{
    Against, ArmorSkill, Attribute, Character, Check, Grade, HouseRules, Id, Injury, Name, Rating, Skill,
    SkillOrAttribute, Style, ValidationError, limits,
};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// What a check is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum CheckPurpose {
    #[default]
    Plain,
    /// Its total is recorded, to lighten heavy armor.
    Armor,
    Faint,
    Survival,
}

/// All of a check but its roll.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct CheckSpec {
    #[serde(rename = "talent")]
    pub tested: SkillOrAttribute,
    pub modifier: i32,
    /// In place of the house rules' own.
    pub difficulty: Option<u32>,
    #[serde(rename = "stake")]
    pub purpose: CheckPurpose,
}

/// A check that was made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct CheckReport {
    pub who: Name,
    pub rating: Rating,
    #[serde(rename = "stake")]
    pub purpose: CheckPurpose,
    pub modifier: i32,
    /// `None` in the `under` style.
    pub difficulty: Option<u32>,
    pub roll: Roll,
    /// What the dice came to.
    pub result: i32,
    pub margin: i32,
    pub grade: Grade,
    /// Beforehand, in millionths.
    chance: u32,
}

/// The game master's request for a check. It stays on the sheet, with its answer, until they put it away.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Asked {
    pub id: Id,
    #[serde(rename = "terms")]
    pub check_spec: CheckSpec,
    pub answer: Option<CheckReport>,
}

impl CheckSpec {
    pub fn new(tested: SkillOrAttribute) -> Self {
        Self { tested, modifier: 0, difficulty: None, purpose: CheckPurpose::Plain }
    }

    pub(crate) fn validate(&self) -> Result<(), ValidationError> {
        numbers(&[self.modifier.unsigned_abs(), self.difficulty.unwrap_or(0)])
    }
}

impl CheckReport {
    /// That it would succeed, from 0 to 1.
    pub fn chance(&self) -> f64 {
        f64::from(self.chance) / 1e6
    }

    /// The dice, the rating and the modifier together, as the `over` style adds them.
    pub fn total(&self) -> i32 {
        self.result.saturating_add(self.modifier).saturating_add_unsigned(self.rating.total())
    }
}

impl Character {
    /// The check that they would make on these terms.
    pub fn check_on(&self, check_spec: &CheckSpec, rules: &HouseRules) -> Result<(Rating, Check), Refusal> {
        check_spec.validate()?;
        let rating = self.rating(&check_spec.tested, rules).ok_or(Refusal::RemovedMeanwhile)?;
        let difficulty = Against::Difficulty(check_spec.difficulty.unwrap_or(rules.checks.difficulty) as i32);
        let check = rules.checks.of(rating.total(), check_spec.modifier, difficulty);
        Ok((rating, check))
    }

    /// The checks of Health that their wounds may call for.
    pub fn wound_checks(&self, rules: &HouseRules) -> Vec<CheckSpec> {
        let of_health = |purpose, penalty: u32| CheckSpec {
            purpose,
            modifier: -(penalty as i32),
            ..CheckSpec::new(SkillOrAttribute::Attribute(Attribute::HEALTH.into()))
        };
        let faint = self.wound_level(rules).and_then(|level| rules.wound_levels.levels[level].faint);
        let is_ruined = self.effects.injuries.iter().any(|(_, injury)| *injury == Injury::Ruined);
        let survival = is_ruined.then(|| of_health(CheckPurpose::Survival, 0));
        faint.map(|penalty| of_health(CheckPurpose::Faint, penalty)).into_iter().chain(survival).collect()
    }

    /// Whether a check of it hurts while an arrow is stuck.
    pub fn strains(&self, tested: &SkillOrAttribute, rules: &HouseRules) -> bool {
        self.attribute_of(tested, rules).is_some_and(|id| Attribute::STRAINING.contains(&id.as_str()))
    }

    pub(super) fn make_check(
        &mut self,
        check_spec: &CheckSpec,
        roll: &Roll,
        rules: &HouseRules,
    ) -> Result<Rc<CheckReport>, Refusal> {
        let (rating, check) = self.check_on(check_spec, rules)?;
        let result = roll.result(&check.dice.dice)?;
        let difficulty = check_spec.difficulty.unwrap_or(rules.checks.difficulty);
        let report = CheckReport {
            who: self.name.clone(),
            rating,
            purpose: check_spec.purpose,
            modifier: check_spec.modifier,
            difficulty: (check.style == Style::Over).then_some(difficulty),
            roll: roll.clone(),
            result,
            margin: check.margin(result, difficulty as i32),
            grade: check.grade(result, 0),
            chance: (check.odds().unwrap_or_default().success * 1e6).round() as u32,
        };
        if check_spec.purpose == CheckPurpose::Armor
            && check.style == Style::Over
            && check_spec.tested == SkillOrAttribute::Skill(Skill::ARMOR.into())
        {
            self.set_armor_skill(ArmorSkill::Check(report.total().clamp(0, limits::VALUE as i32).unsigned_abs()));
        }
        Ok(Rc::new(report))
    }

    pub(super) fn ask(&mut self, id: &Id, check_spec: &CheckSpec, rules: &HouseRules) -> Result<Event, Refusal> {
        let (rating, _) = self.check_on(check_spec, rules)?;
        self.asked = Some(Box::new(Asked { id: id.clone(), check_spec: check_spec.clone(), answer: None }));
        Ok(Event::CheckAsked { who: self.name.clone(), of: Some(rating.name) })
    }

    /// Each request is answered once.
    pub(super) fn answer(&mut self, id: &Id, roll: &Roll, rules: &HouseRules) -> Result<Event, Refusal> {
        let open = self.asked.take().filter(|asked| asked.id == *id && asked.answer.is_none());
        let mut asked = open.ok_or(Refusal::RemovedMeanwhile)?;
        let report = self.make_check(&asked.check_spec, roll, rules)?;
        asked.answer = Some(CheckReport::clone(&report));
        self.asked = Some(asked);
        Ok(Event::CheckMade(report))
    }
}
