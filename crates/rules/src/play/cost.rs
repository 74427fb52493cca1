//! What an attack costs: action points, and ammunition.

use super::{AttackSource, Event, Forbidden};
use crate::{Arrow, Character, Delivery, HouseRules, Item, Mode};

impl Character {
    /// The items that this mode can shoot, in the order in which it lists them.
    pub fn ammunition_for<'a>(&'a self, mode: &'a Mode) -> impl Iterator<Item = &'a Item> {
        mode.ammunition.iter().flat_map(|name| self.items.iter().filter(move |item| item.name.is_like(name)))
    }

    /// Why they cannot pay for one blow, if they cannot.
    pub(super) fn cannot_pay(&self, attack_source: &AttackSource, rules: &HouseRules) -> Option<Forbidden> {
        let mode = attack_source.weapon_mode(self)?;
        let has_none = !mode.ammunition.is_empty() && attack_source.ammunition(self).is_none_or(|item| item.count == 0);
        let too_few = mode.cost > self.action_points(rules);
        has_none.then_some(Forbidden::NoAmmunition).or(too_few.then_some(Forbidden::TooFewPoints))
    }

    /// Pays for one blow, as far as there is anything to pay with.
    pub(super) fn pay(&mut self, attack_source: &AttackSource, rules: &HouseRules) {
        let Some(cost) = attack_source.weapon_mode(self).map(|mode| mode.cost) else { return };
        self.action_points_spent += cost.min(self.action_points(rules));
        let shot = attack_source.ammunition(self).map(|item| item.id.clone());
        if let Some(item) = self.items.iter_mut().find(|item| Some(&item.id) == shot.as_ref()) {
            item.count = item.count.saturating_sub(1);
        }
    }

    /// What they have paid since they were `before`.
    pub(super) fn paid_since(&self, before: &Self, rules: &HouseRules) -> Vec<Event> {
        let who = || self.name.clone();
        let spent = self.action_points_spent > before.action_points_spent;
        let points = spent.then(|| Event::ActionPointsSet { who: who(), left: self.action_points(rules) });
        let changed = before.items.iter().zip(&self.items).filter(|(was, now)| was.count != now.count);
        let shots = changed.map(|(was, now)| Event::Counted {
            who: who(),
            what: now.name.clone(),
            from: was.count,
            to: now.count,
        });
        points.into_iter().chain(shots).collect()
    }
}

impl AttackSource {
    /// The mode of the attacker's weapon that it names.
    pub(crate) fn weapon_mode<'a>(&self, attacker: &'a Character) -> Option<&'a Mode> {
        let (Self::Weapon { id, mode, .. } | Self::Loaded { id, mode, .. }) = self else { return None };
        attacker.weapon(id)?.modes.get(*mode)
    }

    /// The item that it shoots. Unless one is named, that is the first of the right kind of which any is left.
    pub fn ammunition<'a>(&self, attacker: &'a Character) -> Option<&'a Item> {
        let mode = self.weapon_mode(attacker)?;
        let mut listed = attacker.ammunition_for(mode);
        let kind = |item: &Item| item.ammunition.unwrap_or(Arrow::Ordinary);
        let usual = if let Delivery::Shot(usual) = mode.manner.delivery { usual } else { Arrow::Ordinary };
        match self {
            Self::Loaded { ammunition, .. } => listed.find(|item| item.id == *ammunition),
            Self::Weapon { arrow: Some(arrow), .. } => {
                listed.filter(|item| kind(item) == *arrow).min_by_key(|item| item.count == 0)
            }
            _ => listed.min_by_key(|item| (item.count == 0, kind(item) != usual)),
        }
    }
}
