//! What the character editor changes.

use crate::dice::Formula;
use crate::{ArmorSkill, Attribute, Character, Derived, Id, Name, revise};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Who a character is, apart from gear and damage.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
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
        revise::value(&mut self.name, &was.name, &now.name);
        revise::value(&mut self.has_critical_pool, &was.has_critical_pool, &now.has_critical_pool);
        if was.armor_skill != now.armor_skill {
            self.set_armor_skill(now.armor_skill);
        }
        for (id, &value) in &now.attributes {
            if was.attributes.get(id).copied().unwrap_or(Attribute::AVERAGE) != value {
                self.attributes.insert(id.clone(), value);
            }
        }
        revise::formulas(&mut self.formulas, &was.formulas, &now.formulas);
    }
}
