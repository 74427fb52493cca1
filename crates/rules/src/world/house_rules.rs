//! Changing the house rules under those who play by them.

use super::{Event, Record, World};
use crate::basics::{Id, Name};
use crate::game::{Edited, HouseRules, Refusal};
use crate::sheet::{Character, Gear};
use std::rc::Rc;

impl World {
    pub(crate) fn revise_rules(&mut self, edited: &Edited<Rc<HouseRules>>) -> Result<Event, Refusal> {
        let old = Rc::clone(self.rules());
        let new = edited.applied_to(&old)?;
        self.refuse_dropping_what_is_used(&new)?;
        if new != old {
            self.set(&Self::RULES.into(), Some(Record::Rules(Rc::clone(&new))));
        }
        for (id, before) in self.clone().characters() {
            self.character_mut(id)?.follow_maximums(before.pools(&old), &new);
        }
        Ok(Event::RulesChanged)
    }

    /// Refuses rules that drop an attribute or a skill which something needs.
    fn refuse_dropping_what_is_used(&self, new: &HouseRules) -> Result<(), Refusal> {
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

impl Character {
    /// The name of a skill or counter of theirs that needs this attribute.
    fn user_of_attribute(&self, attribute: &Id) -> Option<&Name> {
        let skill = self.own_skills.iter().find(|skill| skill.attribute.as_ref() == Some(attribute));
        let mut counters = self.counters.iter();
        let counter = counters.find(|counter| counter.maximum.as_ref().is_some_and(|most| most.uses(attribute)));
        skill.map(|skill| &skill.name).or(counter.map(|counter| &counter.name))
    }
}
