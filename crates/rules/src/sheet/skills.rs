//! A character's skills, and the checks that they make.

use super::{ArmorSkill, Character, SheetEvent, replace_or_append};
use crate::basics::{Attribute, Id, Name, limits};
use crate::dice::Roll;
use crate::game::{
    Against, Asked, Check, CheckPurpose, CheckReport, CheckSpec, HouseRules, Injury, Rating, Refusal, Skill,
    SkillOrAttribute, Style,
};
use std::rc::Rc;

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

    /// Whether a check of it hurts while an arrow is stuck. A defence does not.
    pub fn strains(&self, tested: &SkillOrAttribute, rules: &HouseRules) -> bool {
        let is_defence = matches!(tested, SkillOrAttribute::Skill(id) if self.skill(id, rules).is_some_and(|skill| skill.is_defence));
        !is_defence && self.attribute_of(tested, rules).is_some_and(|id| Attribute::STRAINING.contains(&id.as_str()))
    }

    pub(crate) fn make_check(
        &mut self,
        check_spec: &CheckSpec,
        roll: &Roll,
        rules: &HouseRules,
    ) -> Result<Rc<CheckReport>, Refusal> {
        let (rating, check) = self.check_on(check_spec, rules)?;
        let result = roll.result(&check.dice.dice)?;
        let difficulty = check_spec.difficulty.unwrap_or(rules.checks.difficulty);
        let report = CheckReport {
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

    pub(crate) fn ask(&mut self, id: &Id, check_spec: &CheckSpec, rules: &HouseRules) -> Result<SheetEvent, Refusal> {
        let (rating, _) = self.check_on(check_spec, rules)?;
        self.asked = Some(Box::new(Asked { id: id.clone(), check_spec: check_spec.clone(), answer: None }));
        Ok(SheetEvent::CheckAsked { of: Some(rating.name) })
    }

    /// Each request is answered once.
    pub(crate) fn answer(&mut self, id: &Id, roll: &Roll, rules: &HouseRules) -> Result<SheetEvent, Refusal> {
        let open = self.asked.take().filter(|asked| asked.id == *id && asked.answer.is_none());
        let mut asked = open.ok_or(Refusal::RemovedMeanwhile)?;
        let report = self.make_check(&asked.check_spec, roll, rules)?;
        asked.answer = Some(CheckReport::clone(&report));
        self.asked = Some(asked);
        Ok(SheetEvent::CheckMade(report))
    }
}

impl Character {
    pub(crate) fn change_level(&mut self, skill: &Id, level: u32, rules: &HouseRules) -> Result<SheetEvent, Refusal> {
        let name = self.skill(skill, rules).ok_or(Refusal::RemovedMeanwhile)?.name.clone();
        self.set_level(skill, level);
        Ok(SheetEvent::LevelSet { skill: name, level })
    }

    pub(crate) fn put_skill(&mut self, skill: &Skill) -> SheetEvent {
        let gear = skill.name.clone();
        if replace_or_append(&mut self.own_skills, skill, |other| other.id == skill.id) {
            SheetEvent::GearAdded { gear }
        } else {
            SheetEvent::GearChanged { gear }
        }
    }

    pub(crate) fn drop_skill(&mut self, id: &Id) -> Result<SheetEvent, Refusal> {
        let place = self.own_skills.iter().position(|skill| skill.id == *id).ok_or(Refusal::RemovedMeanwhile)?;
        let skill = self.own_skills.remove(place);
        if let Some(weapon) = self.weapons.iter().find(|weapon| weapon.uses_skill(id)) {
            return Err(Refusal::InUse { what: skill.name, by: weapon.name.clone(), whose: None });
        }
        self.levels.remove(id);
        Ok(SheetEvent::GearRemoved { gear: skill.name })
    }
}
