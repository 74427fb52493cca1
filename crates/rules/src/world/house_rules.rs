//! Changing the house rules under those who play by them.

use super::{Event, Record, World};
use crate::basics::{Id, Key, Name};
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
        Ok(Event::RulesChanged { changes: new.changes_from(&old) })
    }

    /// Refuses rules that drop anything which a sheet needs.
    fn refuse_dropping_what_is_used(&self, new: &HouseRules) -> Result<(), Refusal> {
        let sheets = || self.records().filter_map(|(_, record)| record.sheet());
        let in_use = |what: &Name, by: &Name, whose: Option<&Name>| {
            Err(Refusal::InUse { what: what.clone(), by: by.clone(), whose: whose.cloned() })
        };
        for gone in self.rules().attributes.iter().filter(|old| new.attributes.iter().all(|kept| kept.id != old.id)) {
            let own = sheets().flat_map(|sheet| {
                sheet.formulas.iter().map(|(derived, formula)| (Some(&sheet.name), *derived, formula))
            });
            let common = new.derived.iter().filter_map(|value| Some((None, value.id, new.formula(value.id)?)));
            for (who, derived, formula) in common.chain(own) {
                if formula.uses(&gone.id) {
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
        for sheet in sheets() {
            if let Some(what) = sheet.named_ids().into_iter().find(|id| self.rules().defines(*id) && !new.defines(*id))
            {
                return in_use(&what.name(), &sheet.name, None);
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
            // A sample weapon stands in nobody's way: it falls back on the game's attribute for attacks.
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
    /// The game's ids that the sheet depends on: its damage types, materials, traits, pools, values and states.
    fn named_ids(&self) -> Vec<Key> {
        let modes = || self.weapons.iter().flat_map(|weapon| &weapon.modes);
        let traits =
            modes().map(|mode| &mode.traits).chain(self.pieces.iter().map(|piece| &piece.traits)).chain([&self.traits]);
        let mut ids: Vec<Key> = traits.flat_map(|traits| traits.iter()).map(|(id, _)| *id).collect();
        ids.extend(modes().map(|mode| mode.manner.damage_type.0));
        ids.extend(self.pieces.iter().map(|piece| piece.material.0));
        ids.extend(self.damage.lost.iter().map(|lost| lost.pool.0));
        ids.extend(self.formulas.keys().map(|derived| derived.0));
        ids.extend(self.effects.conditions.iter().filter_map(|condition| condition.state()));
        ids.extend(self.effects.injuries.iter().map(|(_, state)| *state));
        ids
    }

    /// The name of a skill or counter of theirs that needs this attribute.
    fn user_of_attribute(&self, attribute: &Id) -> Option<&Name> {
        let skill = self.own_skills.iter().find(|skill| skill.attribute.as_ref() == Some(attribute));
        let mut counters = self.counters.iter();
        let counter = counters.find(|counter| counter.maximum.as_ref().is_some_and(|most| most.uses(attribute)));
        skill.map(|skill| &skill.name).or(counter.map(|counter| &counter.name))
    }
}
