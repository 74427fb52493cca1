//! Weapons and the ways to use them.

use super::{Amount, Character, Item, SheetEvent};
use crate::basics::{Id, Mention, Name, is_default};
use crate::dice::Dice;
use crate::game::{HouseRules, Refusal, Traits};
use crate::hit::{Arrow, Blow, Delivery, Manner};
use serde::{Deserialize, Serialize};

/// One way to use a weapon. A sword has two: it cuts or stabs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Mode {
    pub dice: Dice,
    /// For a bow, with the arrow that it shoots unless another is chosen.
    pub manner: Manner,
    /// The skill that its attack roll is a check of. Without one it is the game's attribute for attacks.
    #[serde(default, skip_serializing_if = "is_default")]
    pub skill: Option<Id>,
    /// In yards, for a shot or a throw. For any other it is the reach on a map, which is otherwise 1.
    #[serde(default, skip_serializing_if = "is_default")]
    pub range: Option<u32>,
    /// In action points.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cost: u32,
    /// The items that it can shoot. One with no id is not in the pack, and is looked for by its name when the weapon
    /// or an item arrives there.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ammunition: Vec<Mention>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub traits: Traits,
}

/// The shots that a weapon holds.
#[derive(Clone, Debug, PartialEq, Eq, Copy, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Magazine {
    pub holds: u32,
    /// Since it was full.
    pub fired: u32,
    /// What it is loaded with.
    pub kind: Arrow,
}

impl Magazine {
    pub fn full(holds: u32) -> Self {
        Self { holds, fired: 0, kind: Arrow::Ordinary }
    }

    pub fn left(self) -> u32 {
        self.holds.saturating_sub(self.fired)
    }
}

impl Mode {
    pub fn new(dice: Dice, manner: Manner) -> Self {
        Self { dice, manner, skill: None, range: None, cost: 0, ammunition: Vec::new(), traits: Traits::default() }
    }

    /// A blow of `damage`.
    pub fn blow(&self, damage: u32) -> Blow {
        Blow { traits: self.traits.clone(), ..self.manner.blow(damage) }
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
    /// Without one, each shot comes straight from the pack.
    #[serde(default, skip_serializing_if = "is_default")]
    pub magazine: Option<Magazine>,
}

impl Weapon {
    pub fn new(id: Id, name: Name, modes: Vec<Mode>) -> Self {
        Self { id, name, modes, magazine: None }
    }

    pub fn is_shot(&self) -> bool {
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

impl Character {
    /// What this weapon can be reloaded with. One that lists nothing is reloaded for free.
    pub fn reloads_for<'a>(&'a self, weapon: &'a Weapon) -> impl Iterator<Item = &'a Item> {
        self.items.iter().filter(|item| weapon.shoots(&item.id))
    }

    /// Fills it from the pack, as far as that goes. Shots of another kind go back there.
    pub(crate) fn reload(&mut self, id: &Id, with: Option<&Id>, rules: &HouseRules) -> Result<SheetEvent, Refusal> {
        let weapon = self.weapon(id).ok_or(Refusal::NoSuchGear)?.clone();
        let magazine = weapon.magazine.ok_or(Refusal::NoSuchGear)?;
        let kind_of = |item: &Item| item.ammunition.unwrap_or_default();
        let mut left = magazine.holds;
        if weapon.modes.iter().any(|mode| !mode.ammunition.is_empty()) {
            let wanted =
                self.reloads_for(&weapon).filter(|item| with.is_none_or(|with| item.id == *with) && item.count > 0);
            let item = wanted
                .min_by_key(|item| kind_of(item) != magazine.kind)
                .ok_or(crate::game::Forbidden::NoAmmunition)?
                .clone();
            let mut kept = magazine.left();
            if kind_of(&item) != magazine.kind && kept > 0 {
                let heap =
                    self.reloads_for(&weapon).find(|other| kind_of(other) == magazine.kind).map(|heap| heap.id.clone());
                heap.into_iter().for_each(|heap| self.add(Amount::Count(heap), kept as i32, rules));
                kept = 0;
            }
            left = left.min(kept.saturating_add(item.count));
            self.add(Amount::Count(item.id.clone()), -((left - kept) as i32), rules);
            self.magazine_mut(id).into_iter().for_each(|magazine| magazine.kind = kind_of(&item));
        }
        self.set(Amount::Fired(id.clone()), magazine.holds - left, rules);
        Ok(SheetEvent::Reloaded { weapon: weapon.name, left })
    }

    pub(super) fn magazine_mut(&mut self, weapon: &Id) -> Option<&mut Magazine> {
        self.weapons.iter_mut().find(|other| other.id == *weapon)?.magazine.as_mut()
    }
}
