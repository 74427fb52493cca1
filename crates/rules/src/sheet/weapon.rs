//! Weapons and the ways to use them.

use super::Item;
use crate::basics::{Id, Mention, Name, is_default};
use crate::dice::Dice;
use crate::hit::{Delivery, Manner};
use serde::{Deserialize, Serialize};

/// One way to use a weapon. A sword has two: it cuts or stabs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Mode {
    pub dice: Dice,
    /// For a bow, with the arrow that it shoots unless another is chosen.
    pub manner: Manner,
    /// The skill that its attack roll is a check of. Without one it is Dexterity.
    #[serde(default, skip_serializing_if = "is_default")]
    pub skill: Option<Id>,
    /// In yards, for a shot or a throw.
    #[serde(default, skip_serializing_if = "is_default")]
    pub range: Option<u32>,
    /// In action points.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cost: u32,
    /// The items that it can shoot. One with no id is not in the pack, and is looked for by its name when the weapon
    /// or an item arrives there.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ammunition: Vec<Mention>,
}

impl Mode {
    pub fn new(dice: Dice, manner: Manner) -> Self {
        Self { dice, manner, skill: None, range: None, cost: 0, ammunition: Vec::new() }
    }

    pub(crate) fn list_ammunition(&mut self, item: &Item) {
        self.ammunition.retain(|listed| listed.id.is_some() || !listed.name.is_like(&item.name));
        if !self.ammunition.iter().any(|listed| listed.is(&item.id)) {
            self.ammunition.push(Mention::new(&item.id, &item.name));
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    pub id: Id,
    pub name: Name,
    pub modes: Vec<Mode>,
}

impl Weapon {
    pub fn new(id: Id, name: Name, modes: Vec<Mode>) -> Self {
        Self { id, name, modes }
    }

    /// Whether it shoots arrows or bolts.
    pub fn is_bow(&self) -> bool {
        self.modes.iter().any(|mode| matches!(mode.manner.delivery, Delivery::Shot(_)))
    }

    /// Whether some mode lists this item.
    pub fn shoots(&self, item: &Id) -> bool {
        self.modes.iter().flat_map(|mode| &mode.ammunition).any(|listed| listed.is(item))
    }

    /// A copy whose shots and throws list this item, or do not.
    pub fn shooting(&self, item: &Item, lists_it: bool) -> Self {
        let mut weapon = self.clone();
        for mode in &mut weapon.modes {
            mode.ammunition.retain(|listed| !listed.is(&item.id));
            if lists_it && mode.manner.delivery.is_ranged() {
                mode.list_ammunition(item);
            }
        }
        weapon
    }

    /// A copy that lists the items of this pack in place of the ammunition that the pack lacks, where they have its name.
    pub fn with_ammunition_in(&self, pack: &[Item]) -> Self {
        let mut weapon = self.clone();
        for mode in &mut weapon.modes {
            let mut wanted = Vec::new();
            for listed in std::mem::take(&mut mode.ammunition) {
                let is_here = pack.iter().any(|item| listed.is(&item.id));
                let is_meant =
                    |item: &&Item| if is_here { listed.is(&item.id) } else { item.name.is_like(&listed.name) };
                let before = wanted.len();
                wanted.extend(pack.iter().filter(is_meant).map(|item| Mention::new(&item.id, &item.name)));
                if wanted.len() == before {
                    wanted.push(Mention::name_only(listed.name));
                }
            }
            for listed in wanted {
                if !mode.ammunition.contains(&listed) {
                    mode.ammunition.push(listed);
                }
            }
        }
        weapon
    }
}

impl Weapon {
    fn is_all(&self, delivery: Delivery) -> bool {
        self.modes.iter().all(|mode| mode.manner.delivery == delivery)
    }

    pub(crate) fn is_bare_hands(&self) -> bool {
        self.is_all(Delivery::BareHands)
    }

    /// A disarm makes it unusable, and cannot send it flying.
    pub fn is_natural(&self) -> bool {
        self.is_all(Delivery::Natural)
    }
}

impl Weapon {
    pub(crate) fn uses_skill(&self, skill: &Id) -> bool {
        self.modes.iter().any(|mode| mode.skill.as_ref() == Some(skill))
    }
}
