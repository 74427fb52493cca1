//! Changing a character's skills, and refusing to drop what something uses.

use super::{Event, Gear, Record, Refusal, World};
use crate::{Character, HouseRules, Id, Name, Skill, Weapon};

impl Weapon {
    fn uses_skill(&self, skill: &Id) -> bool {
        self.modes.iter().any(|mode| mode.skill.as_ref() == Some(skill))
    }
}

impl Character {
    pub(super) fn change_level(&mut self, skill: &Id, level: u32, rules: &HouseRules) -> Result<Event, Refusal> {
        let name = self.skill(skill, rules).ok_or(Refusal::RemovedMeanwhile)?.name.clone();
        self.set_level(skill, level);
        Ok(Event::LevelSet { who: self.name.clone(), skill: name, level })
    }

    pub(super) fn put_skill(&mut self, skill: &Skill) -> Event {
        let who = self.name.clone();
        let gear = skill.name.clone();
        if super::gear::put(&mut self.own_skills, skill, |other| other.id == skill.id) {
            Event::GearAdded { who, gear }
        } else {
            Event::GearChanged { who, gear }
        }
    }

    pub(super) fn drop_skill(&mut self, id: &Id) -> Result<Event, Refusal> {
        let place = self.own_skills.iter().position(|skill| skill.id == *id).ok_or(Refusal::RemovedMeanwhile)?;
        let skill = self.own_skills.remove(place);
        if let Some(weapon) = self.weapons.iter().find(|weapon| weapon.uses_skill(id)) {
            return Err(Refusal::InUse { what: skill.name, by: weapon.name.clone(), whose: None });
        }
        self.levels.remove(id);
        Ok(Event::GearRemoved { who: self.name.clone(), gear: skill.name })
    }

    /// The name of a skill or counter of theirs that needs this attribute.
    fn user_of_attribute(&self, attribute: &Id) -> Option<&Name> {
        let skill = self.own_skills.iter().find(|skill| skill.attribute.as_ref() == Some(attribute));
        let mut counters = self.counters.iter();
        let counter = counters.find(|counter| counter.maximum.as_ref().is_some_and(|most| most.uses(attribute)));
        skill.map(|skill| &skill.name).or(counter.map(|counter| &counter.name))
    }
}

impl World {
    /// Refuses rules that drop an attribute or a skill which something needs.
    pub(super) fn check_nothing_used_is_dropped(&self, new: &HouseRules) -> Result<(), Refusal> {
        let sheets = || self.records().filter_map(|(_, record)| record.sheet());
        let in_use = |what: &Name, by: &Name, whose: Option<&Name>| {
            Err(Refusal::InUse { what: what.clone(), by: by.clone(), whose: whose.cloned() })
        };
        for gone in self.rules().attributes.iter().filter(|old| new.attributes.iter().all(|kept| kept.id != old.id)) {
            let own = sheets().map(|sheet| (Some(&sheet.name), &sheet.formulas));
            for (who, formulas) in [(None, &new.formulas)].into_iter().chain(own) {
                if let Some((&derived, _)) = formulas.iter().find(|(_, formula)| formula.uses(&gone.id)) {
                    return Err(Refusal::AttributeInUse { attribute: gone.name.clone(), derived, who: who.cloned() });
                }
            }
            if let Some(skill) = new.skills.iter().find(|skill| skill.attribute.as_ref() == Some(&gone.id)) {
                return in_use(&gone.name, &skill.name, None);
            }
            if let Some((by, sheet)) = sheets().find_map(|sheet| Some((sheet.user_of_attribute(&gone.id)?, sheet))) {
                return in_use(&gone.name, by, Some(&sheet.name));
            }
        }
        for gone in self.rules().skills.iter().filter(|old| new.skills.iter().all(|kept| kept.id != old.id)) {
            for sheet in sheets() {
                if let Some(weapon) = sheet.weapons.iter().find(|weapon| weapon.uses_skill(&gone.id)) {
                    return in_use(&gone.name, &weapon.name, Some(&sheet.name));
                }
                if sheet.level(&gone.id) > 0 {
                    return in_use(&gone.name, &sheet.name, None);
                }
            }
            // A sample weapon stands in nobody's way: it falls back on Dexterity.
            for (_, record) in self.records() {
                if let Record::Item(Some(item)) = record
                    && let Gear::Weapon(weapon) = &**item
                    && weapon.uses_skill(&gone.id)
                {
                    return in_use(&gone.name, &weapon.name, None);
                }
            }
        }
        Ok(())
    }
}
