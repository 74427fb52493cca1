//! A character's skills, and the checks that they make.

use super::states::with_amount;
use super::{ArmorSkill, Character, Occasion, SheetEvent, replace_or_append};
use crate::basics::{Attribute, Id, limits};
use crate::dice::{Dice, Roll};
use crate::game::{
    Asked, Check, CheckPurpose, CheckReport, CheckSpec, Condition, DueRoll, Effect, Grade, HouseRules, InPlay, Input,
    Owner, Rating, Refusal, Skill, SkillOrAttribute, Style,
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
            ArmorSkill::Check(_) if rules.check().style == Style::Under => {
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
            SkillOrAttribute::Defence(_) => None,
        }
    }
}

impl Character {
    /// The check that they would make on these terms. A roll on a table is none.
    pub fn check_on<'a>(&self, check_spec: &CheckSpec, rules: &'a HouseRules) -> Result<(Rating, Check<'a>), Refusal> {
        check_spec.validate()?;
        let save = rules.save(check_spec.purpose.0);
        let kind =
            save.and_then(|save| rules.checks.iter().find(|kind| kind.id == save.check)).unwrap_or(rules.check());
        self.read_in_play(rules, |reader| {
            let mut rating = reader.rating(&check_spec.tested).ok_or(Refusal::RemovedMeanwhile)?;
            let own = save.and_then(|save| save.rating.value(&|input| reader.value(input)));
            if let Some(own) = own {
                rating = Rating::bare(rating.name, own.clamp(0, limits::VALUE as i32) as u32);
            }
            let mut check = kind.of(rating.total());
            check.modifier = check_spec.modifier + if own.is_some() { 0 } else { reader.get(InPlay::Checks) };
            check.difficulty = check_spec.difficulty.map_or(check.difficulty, |difficulty| difficulty as i32);
            Ok((rating, check))
        })
    }

    /// The terms of a roll that is due. `None` once its reason is gone.
    pub(super) fn spec_of(&self, due: &DueRoll, rules: &HouseRules) -> Option<CheckSpec> {
        let spec = |tested| CheckSpec { purpose: CheckPurpose(due.id), ..CheckSpec::new(tested) };
        let Some(save) = rules.save(due.id) else {
            return rules.event_table(due.id)?.rolled_with().map(|_| spec(SkillOrAttribute::Defence(due.id)));
        };
        self.read_for(&[&save.modifier, &save.difficulty, &save.when], rules, |reader| {
            let reader = reader.on(due.part.as_ref().and_then(|part| self.body.part(part)));
            let values = |input: &Input| {
                if input.owner == Owner::Occasion { with_amount(due.amount)(input) } else { reader.value(input) }
            };
            let most = limits::VALUE as i32;
            let modifier = save.modifier.value(&values).unwrap_or(0).clamp(-most, most);
            let difficulty = save.difficulty.value(&values).map(|difficulty| difficulty.clamp(0, most) as u32);
            Some(CheckSpec { modifier, difficulty, ..spec(save.tests.clone().filter(|_| save.when.allows(&values))?) })
        })
    }

    /// The saves and the rolls on tables that their states have called for, the oldest first.
    pub fn due_checks(&self, rules: &HouseRules) -> Vec<CheckSpec> {
        self.effects.due.iter().filter(|due| !due.failed).filter_map(|due| self.spec_of(due, rules)).collect()
    }

    /// Each save that they have failed, of which the players are to say what follows, with what the game offers.
    pub fn failed_saves(&self, rules: &HouseRules) -> Vec<(CheckPurpose, Vec<Condition>)> {
        let failed = self.effects.due.iter().filter(|due| due.failed).filter_map(|due| rules.save(due.id));
        let offers = |effect: &Effect| Some(Condition::new(rules.state(effect.start)?.id.name(), None));
        failed.map(|save| (CheckPurpose(save.id), save.failure.iter().filter_map(offers).collect())).collect()
    }

    /// Those that are thrown for it.
    pub fn dice_for(&self, check_spec: &CheckSpec, rules: &HouseRules) -> Dice {
        let of_check = || self.check_on(check_spec, rules).map_or(rules.check(), |(_, check)| check.kind).dice.clone();
        rules.event_table(check_spec.purpose.0).and_then(|table| table.rolled_with()).unwrap_or_else(of_check)
    }

    /// What comes of it goes to `later`.
    pub(crate) fn make_check(
        &mut self,
        check_spec: &CheckSpec,
        roll: &Roll,
        later: &mut Vec<SheetEvent>,
        rules: &HouseRules,
    ) -> Result<Rc<CheckReport>, Refusal> {
        let purpose = check_spec.purpose;
        let result = roll.result(&self.dice_for(check_spec, rules))?;
        let mut report = CheckReport {
            rating: Rating::bare(purpose.name(), 0),
            purpose,
            modifier: 0,
            difficulty: None,
            roll: roll.clone(),
            result,
            margin: 0,
            grade: Grade::Success,
            event: None,
            chance: 1_000_000,
            style: Style::Over,
        };
        let mut effects: &[Effect] = &[];
        if let Some(table) = rules.event_table(purpose.0) {
            let (_, row) = table.faces().find(|(face, _)| *face == result).ok_or(Refusal::WrongFaces)?;
            (report.event, effects) = (Some(row.id), &row.effects);
        } else {
            let (rating, check) = self.check_on(check_spec, rules)?;
            let rolled = check.alone(result);
            let difficulty =
                check_spec.difficulty.or(check.kind.difficulty).filter(|_| check.kind.difficulty.is_some());
            let chance = (check.odds().unwrap_or_default().success * 1e6).round() as u32;
            report = CheckReport {
                rating,
                modifier: check.modifier,
                difficulty,
                margin: rolled.margin,
                grade: rolled.grade(),
                chance,
                style: check.kind.style,
                ..report
            };
        }
        let is_of_armor = check_spec.tested == SkillOrAttribute::Skill(Skill::ARMOR.into());
        if purpose == CheckPurpose::Armor && report.style == Style::Over && is_of_armor {
            self.set_armor_skill(ArmorSkill::Check(report.total().clamp(0, limits::VALUE as i32).unsigned_abs()));
        }
        later.extend(self.follow_roll(&report, effects, rules));
        Ok(Rc::new(report))
    }

    /// It is due no longer, and has its effects: those of a table's row, or else the save's.
    fn follow_roll(&mut self, report: &CheckReport, of_row: &[Effect], rules: &HouseRules) -> Vec<SheetEvent> {
        let id = report.purpose.0;
        let place = self.effects.due.iter().position(|due| due.id == id && !due.failed);
        let due =
            place.map_or(DueRoll { id, amount: 0, part: None, failed: false }, |place| self.effects.due.remove(place));
        let succeeds = report.grade.succeeds();
        let effects = match rules.save(id) {
            Some(save) if succeeds => &save.success,
            Some(save) if save.advisory => {
                let is_news = |effect: &Effect| self.amount_of_state(effect.start).is_none();
                let is_open = save.failure.iter().any(is_news)
                    && self.effects.due.iter().all(|other| other.id != id || !other.failed);
                self.effects.due.extend(is_open.then_some(DueRoll { failed: true, ..due }));
                return Vec::new();
            }
            Some(save) => &save.failure,
            None => of_row,
        };
        let values = |input: &Input| match input.fact() {
            "amount" => due.amount,
            "roll" => report.result,
            "margin" => report.margin,
            "success" => succeeds.into(),
            "critical" => (report.grade == Grade::Critical).into(),
            "fumble" => (report.grade == Grade::Fumble).into(),
            _ => 0,
        };
        self.undergo(effects, Occasion { part: due.part.as_ref(), values: &values }, rules)
    }

    /// Whether a check of it hurts while an arrow is stuck. A defence does not.
    pub fn strains(&self, tested: &SkillOrAttribute, rules: &HouseRules) -> bool {
        let is_defence = matches!(tested, SkillOrAttribute::Skill(id) if self.skill(id, rules).is_some_and(|skill| skill.is_defence));
        !is_defence && self.attribute_of(tested, rules).is_some_and(|id| Attribute::STRAINING.contains(&id.as_str()))
    }

    pub(crate) fn ask(&mut self, id: &Id, check_spec: &CheckSpec, rules: &HouseRules) -> Result<SheetEvent, Refusal> {
        let (rating, _) = self.check_on(check_spec, rules)?;
        self.asked = Some(Box::new(Asked { id: id.clone(), check_spec: check_spec.clone(), answer: None }));
        Ok(SheetEvent::CheckAsked { of: Some(rating.name) })
    }

    /// Each request is answered once.
    pub(crate) fn answer(
        &mut self,
        id: &Id,
        roll: &Roll,
        later: &mut Vec<SheetEvent>,
        rules: &HouseRules,
    ) -> Result<SheetEvent, Refusal> {
        let open = self.asked.take().filter(|asked| asked.id == *id && asked.answer.is_none());
        let mut asked = open.ok_or(Refusal::RemovedMeanwhile)?;
        let report = self.make_check(&asked.check_spec, roll, later, rules)?;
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
