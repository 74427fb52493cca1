//! The ways in which a character can attack with what they carry, and what each costs.

use super::{Ammunition, Attack, AttackSource, Swing};
use crate::game::{Forbidden, HouseRules, Puts};
use crate::hit::{Arrow, Delivery};
use crate::sheet::{Amount, Character, Item, Magazine, Mode, SheetEvent, Weapon};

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
        self.mode.cost > 0
            || self.ammunition.is_some()
            || !self.mode.ammunition.is_empty()
            || self.weapon.magazine.is_some()
    }
}

impl Character {
    /// The weapon in hand and its first mode that reaches so far, or else those of another that can be used.
    pub fn weapon_reaching(&self, distance: u32, rules: &HouseRules) -> Option<(&Weapon, usize)> {
        let mut weapons = self
            .weapon_in_hand()
            .into_iter()
            .chain(self.weapons.iter().filter(|weapon| self.effects.can_use(&weapon.id)));
        weapons.find_map(|weapon| {
            Some((
                weapon,
                weapon.modes.iter().position(|mode| Swing::of_mode(Some(self), mode, rules).reaches(distance))?,
            ))
        })
    }

    pub fn attack_options(&self) -> Vec<AttackOption<'_>> {
        let mut options = Vec::new();
        for weapon in &self.weapons {
            for (index, mode) in weapon.modes.iter().enumerate() {
                let id = || weapon.id.clone();
                let before = options.len();
                for item in self.ammunition_for(mode).filter(|_| weapon.magazine.is_none()) {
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

    /// By the game's own line, or by a state.
    pub(crate) fn bars(&self, swing: &Swing, rules: &HouseRules) -> Option<Forbidden> {
        (swing.is_barred() || self.is_put(Puts::OffAttack, rules)).then_some(Forbidden::Barred)
    }

    /// Why they cannot pay for one blow, if they cannot.
    pub(crate) fn cannot_pay(&self, attack: &Attack, rules: &HouseRules) -> Option<Forbidden> {
        let attack_source = &attack.attack_source;
        let mode = attack_source.weapon_mode(self)?;
        let barred = attack.swing(Some(self), rules).ok().and_then(|swing| self.bars(&swing, rules));
        let is_counted = !mode.ammunition.is_empty()
            || matches!(attack_source, AttackSource::Weapon { ammunition: Some(Ammunition::Item(_)), .. });
        let has_none = is_counted && attack_source.ammunition(self).is_none_or(|item| item.count == 0);
        let too_few = mode.cost > self.action_points(rules);
        let empty = match attack_source.magazine(self) {
            Some(magazine) => (magazine.left() == 0).then_some(Forbidden::NotLoaded),
            None => has_none.then_some(Forbidden::NoAmmunition),
        };
        empty.or(too_few.then_some(Forbidden::TooFewPoints)).or(barred)
    }

    /// Pays for one blow, as far as there is anything to pay with.
    pub(crate) fn pay(&mut self, attack: &Attack, rules: &HouseRules) {
        let Ok(Swing { weapon: Some(weapon), mode: Some(mode), shots, .. }) = attack.swing(Some(self), rules) else {
            return;
        };
        let (cost, source) = (mode.cost, &attack.attack_source);
        let spent = match source.magazine(self) {
            Some(_) => Some((Amount::Fired(weapon.id.clone()), shots as i32)),
            None => {
                source.ammunition(self).map(|item| (Amount::Count(item.id.clone()), -(shots.min(item.count) as i32)))
            }
        };
        self.spend_action_points(cost, rules);
        spent.into_iter().for_each(|(amount, by)| self.add(amount, by, rules));
    }

    /// What they have paid since they were `before`.
    pub(crate) fn paid_since(&self, before: &Self, rules: &HouseRules) -> Vec<SheetEvent> {
        let spent = self.action_points_spent > before.action_points_spent;
        let points = spent.then(|| SheetEvent::ActionPointsSet { left: self.action_points(rules) });
        let changed = before.items.iter().zip(&self.items).filter(|(was, now)| was.count != now.count);
        let shots =
            changed.map(|(was, now)| SheetEvent::Counted { what: now.name.clone(), from: was.count, to: now.count });
        let left = |weapon: &Weapon| weapon.magazine.map(|magazine| magazine.left());
        let fired = before.weapons.iter().zip(&self.weapons).filter_map(|(was, now)| {
            left(was).zip(left(now)).filter(|(from, to)| from != to).map(|(from, to)| SheetEvent::Counted {
                what: now.name.clone(),
                from,
                to,
            })
        });
        points.into_iter().chain(shots).chain(fired).collect()
    }
}

impl AttackSource {
    /// The mode of the attacker's weapon that it names.
    pub(crate) fn weapon_mode<'a>(&self, attacker: &'a Character) -> Option<&'a Mode> {
        let Self::Weapon { id, mode, .. } = self else { return None };
        attacker.weapon(id)?.modes.get(*mode)
    }

    /// That of its weapon, if it is a shot.
    pub fn magazine(&self, attacker: &Character) -> Option<Magazine> {
        self.weapon_mode(attacker).filter(|mode| mode.manner.delivery.is_ranged())?;
        attacker.weapon(self.weapon()?)?.magazine
    }

    /// The item that it shoots. Unless one is named, that is the first of the right kind of which any is left.
    pub fn ammunition<'a>(&self, attacker: &'a Character) -> Option<&'a Item> {
        let mode = self.weapon_mode(attacker).filter(|_| self.magazine(attacker).is_none())?;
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
