//! The ways in which a character can attack with what they carry, and what each costs.

use super::{Ammunition, AttackSource};
use crate::game::{Forbidden, HouseRules};
use crate::hit::{Arrow, Delivery};
use crate::sheet::{Amount, Character, Item, Mode, SheetEvent, Weapon};

/// One mode of a weapon, with one kind of its ammunition.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AttackOption<'a> {
    pub weapon: &'a Weapon,
    pub mode: &'a Mode,
    /// `None` where the mode needs none, or the pack holds none.
    pub ammunition: Option<&'a Item>,
    pub attack_source: AttackSource,
}

impl AttackOption<'_> {
    /// In action points or in ammunition.
    pub fn has_cost(&self) -> bool {
        self.mode.cost > 0 || self.ammunition.is_some() || !self.mode.ammunition.is_empty()
    }
}

impl Character {
    pub fn attack_options(&self) -> Vec<AttackOption<'_>> {
        let mut options = Vec::new();
        for weapon in &self.weapons {
            for (index, mode) in weapon.modes.iter().enumerate() {
                let id = || weapon.id.clone();
                let before = options.len();
                for item in self.ammunition_for(mode) {
                    let attack_source = AttackSource::Weapon {
                        id: id(),
                        mode: index,
                        ammunition: Some(Ammunition::Item(item.id.clone())),
                    };
                    options.push(AttackOption { weapon, mode, ammunition: Some(item), attack_source });
                }
                if options.len() == before {
                    let attack_source = AttackSource::Weapon { id: id(), mode: index, ammunition: None };
                    options.push(AttackOption { weapon, mode, ammunition: None, attack_source });
                }
            }
        }
        options
    }
}

impl Character {
    /// The items that this mode can shoot, in the order in which it lists them. A bow that lists none can shoot any
    /// ammunition that is left.
    pub fn ammunition_for<'a>(&'a self, mode: &'a Mode) -> impl Iterator<Item = &'a Item> {
        let takes_any = mode.ammunition.is_empty() && matches!(mode.manner.delivery, Delivery::Shot(_));
        let any = self.items.iter().filter(move |item| takes_any && item.ammunition.is_some() && item.count > 0);
        mode.ammunition.iter().filter_map(|listed| self.item(listed.id.as_ref()?)).chain(any)
    }

    /// Why they cannot pay for one blow, if they cannot.
    pub(crate) fn cannot_pay(&self, attack_source: &AttackSource, rules: &HouseRules) -> Option<Forbidden> {
        let mode = attack_source.weapon_mode(self)?;
        let is_counted = !mode.ammunition.is_empty()
            || matches!(attack_source, AttackSource::Weapon { ammunition: Some(Ammunition::Item(_)), .. });
        let has_none = is_counted && attack_source.ammunition(self).is_none_or(|item| item.count == 0);
        let too_few = mode.cost > self.action_points(rules);
        has_none.then_some(Forbidden::NoAmmunition).or(too_few.then_some(Forbidden::TooFewPoints))
    }

    /// Pays for one blow, as far as there is anything to pay with.
    pub(crate) fn pay(&mut self, attack_source: &AttackSource, rules: &HouseRules) {
        let Some(cost) = attack_source.weapon_mode(self).map(|mode| mode.cost) else { return };
        self.spend_action_points(cost, rules);
        if let Some(item) = attack_source.ammunition(self).filter(|item| item.count > 0) {
            self.add(Amount::Count(item.id.clone()), -1, rules);
        }
    }

    /// What they have paid since they were `before`.
    pub(crate) fn paid_since(&self, before: &Self, rules: &HouseRules) -> Vec<SheetEvent> {
        let spent = self.action_points_spent > before.action_points_spent;
        let points = spent.then(|| SheetEvent::ActionPointsSet { left: self.action_points(rules) });
        let changed = before.items.iter().zip(&self.items).filter(|(was, now)| was.count != now.count);
        let shots =
            changed.map(|(was, now)| SheetEvent::Counted { what: now.name.clone(), from: was.count, to: now.count });
        points.into_iter().chain(shots).collect()
    }
}

impl AttackSource {
    /// The mode of the attacker's weapon that it names.
    pub(crate) fn weapon_mode<'a>(&self, attacker: &'a Character) -> Option<&'a Mode> {
        let Self::Weapon { id, mode, .. } = self else { return None };
        attacker.weapon(id)?.modes.get(*mode)
    }

    /// The item that it shoots. Unless one is named, that is the first of the right kind of which any is left.
    pub fn ammunition<'a>(&self, attacker: &'a Character) -> Option<&'a Item> {
        let mode = self.weapon_mode(attacker)?;
        let mut listed = attacker.ammunition_for(mode);
        let kind = |item: &Item| item.ammunition.unwrap_or(Arrow::Ordinary);
        let usual = if let Delivery::Shot(usual) = mode.manner.delivery { usual } else { Arrow::Ordinary };
        match self {
            Self::Weapon { ammunition: Some(Ammunition::Item(id)), .. } => listed.find(|item| item.id == *id),
            Self::Weapon { ammunition: Some(Ammunition::Kind(_)), .. } if mode.ammunition.is_empty() => None,
            Self::Weapon { ammunition: Some(Ammunition::Kind(arrow)), .. } => {
                listed.filter(|item| kind(item) == *arrow).min_by_key(|item| item.count == 0)
            }
            Self::Weapon { ammunition: None, .. } | Self::Direct { .. } => {
                listed.min_by_key(|item| (item.count == 0, kind(item) != usual))
            }
        }
    }
}
