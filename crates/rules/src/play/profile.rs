//! What the character editor changes.

use crate::dice::Formula;
use crate::{ArmorSkill, Attribute, Character, Derived, Id, Name};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Who a character is, apart from gear and damage.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Profile {
    pub name: Name,
    pub attributes: BTreeMap<Id, u32>,
    pub formulas: BTreeMap<Derived, Formula>,
    pub has_critical_pool: bool,
    pub armor_skill: ArmorSkill,
}

impl Character {
    pub fn profile(&self) -> Profile {
        Profile {
            name: self.name.clone(),
            attributes: self.attributes.clone(),
            formulas: self.formulas.clone(),
            has_critical_pool: self.has_critical_pool,
            armor_skill: self.armor_skill,
        }
    }

    pub(super) fn revise(&mut self, was: &Profile, now: &Profile) {
        fn take<T: Clone + PartialEq>(own: &mut T, was: &T, now: &T) {
            if was != now {
                own.clone_from(now);
            }
        }
        take(&mut self.name, &was.name, &now.name);
        take(&mut self.has_critical_pool, &was.has_critical_pool, &now.has_critical_pool);
        take(&mut self.armor_skill, &was.armor_skill, &now.armor_skill);
        for (id, &value) in &now.attributes {
            if was.attributes.get(id).copied().unwrap_or(Attribute::AVERAGE) != value {
                self.attributes.insert(id.clone(), value);
            }
        }
        for derived in Derived::ALL.iter().filter(|derived| was.formulas.get(derived) != now.formulas.get(derived)) {
            self.formulas.remove(derived);
            self.formulas.extend(now.formulas.get(derived).map(|formula| (*derived, formula.clone())));
        }
    }
}
