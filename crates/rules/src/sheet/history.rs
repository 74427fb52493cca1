//! The numbers on a sheet that add up, and how they came to be what they are.
//!
//! Every change to one goes through [`Character::adjust`], which keeps it in the sheet's history. So a merge can tell
//! a typed total from an amount that was spent, and can take the other side's changes by the same arithmetic.

use super::{Character, PartWear, Refill, Repair};
use crate::basics::{Id, ValidationError, require};
use crate::game::{HouseRules, Pool};
use crate::hit::Harm;
use serde::{Deserialize, Serialize};

/// How many changes a sheet keeps, and how many of the oldest it forgets at a time.
const KEPT: usize = 96;
const FORGOTTEN: usize = 24;

/// One number on a sheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Amount {
    Wounds,
    Bruises,
    /// Of any pool but hit points that are one for the body.
    Lost {
        pool: Pool,
        part: Option<Id>,
    },
    ActionPointsSpent,
    Bleeding,
    Stun,
    Slowed,
    Weakened(Id),
    Attribute(Id),
    /// Of an item or a counter.
    Count(Id),
    Wear {
        piece: Id,
        part: Id,
    },
    Scuffs {
        piece: Id,
        part: Id,
    },
    ShieldWear(Id),
    /// Of a weapon, since it was full.
    Fired(Id),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum AmountChange {
    Set {
        amount: Amount,
        to: u32,
    },
    Add {
        amount: Amount,
        by: i32,
    },
    AtLeast {
        amount: Amount,
        least: u32,
    },
    /// What a blow adds beside its harm, such as wear.
    Struck {
        amount: Amount,
        by: u32,
    },
    Harm {
        harm: Harm,
        part: Option<Id>,
    },
    Heal {
        pool: Pool,
        points: u32,
    },
    Rest,
    Refill,
    Repair(Repair),
}

/// A change with its serial number. A merge keeps the number, so two sheets can tell which changes they share.
pub(crate) type Numbered = (u32, AmountChange);

/// The latest changes to a sheet's numbers.
#[derive(Clone, Debug, PartialEq, Eq, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct History {
    /// Changes up to this serial number may be missing.
    forgotten: u32,
    changes: Vec<Numbered>,
}

impl History {
    /// The serial number of the latest change.
    pub fn latest(&self) -> u32 {
        self.changes.iter().fold(self.forgotten, |latest, (serial, _)| latest.max(*serial))
    }

    pub fn forget_up_to(&mut self, serial: u32) {
        self.forgotten = self.forgotten.max(serial.min(self.latest()));
        self.changes.retain(|(own, _)| *own > serial);
    }

    /// The changes that `ancestor` did not have yet, in order.
    pub(crate) fn since(&self, ancestor: &Self) -> Vec<Numbered> {
        let mut shared: Vec<&Numbered> = ancestor.changes.iter().collect();
        let mut news = Vec::new();
        for change in self.changes.iter().filter(|(serial, _)| *serial > ancestor.forgotten) {
            match shared.iter().position(|other| *other == change) {
                Some(place) => _ = shared.swap_remove(place),
                None => news.push(change.clone()),
            }
        }
        news
    }

    fn push(&mut self, change: Numbered) {
        // Each turn spends and refills action points, which would crowd out all else.
        if let AmountChange::Set { amount: spent @ Amount::ActionPointsSpent, .. } = &change.1 {
            self.changes.retain(|(_, earlier)| earlier.amount() != Some(spent));
        }
        if self.changes.len() >= KEPT {
            self.forget_up_to(self.changes[FORGOTTEN - 1].0);
            self.changes.truncate(KEPT - 1);
        }
        self.changes.push(change);
    }

    pub(crate) fn parts_mut(&mut self) -> impl Iterator<Item = &mut Id> {
        self.changes.iter_mut().filter_map(|(_, change)| match change {
            AmountChange::Set { amount, .. } | AmountChange::Struck { amount, .. } => match amount {
                Amount::Wear { part, .. } | Amount::Scuffs { part, .. } => Some(part),
                Amount::Lost { part, .. } => part.as_mut(),
                _ => None,
            },
            AmountChange::Harm { part, .. } => part.as_mut(),
            AmountChange::Repair(Repair::Part { part, .. }) => Some(part),
            _ => None,
        })
    }

    pub(crate) fn validate(&self) -> Result<(), ValidationError> {
        require(self.changes.len() <= KEPT, ValidationError::TooMany(KEPT))
    }
}

impl AmountChange {
    /// The one number that it names.
    pub(crate) fn amount(&self) -> Option<&Amount> {
        match self {
            Self::Set { amount, .. }
            | Self::Add { amount, .. }
            | Self::AtLeast { amount, .. }
            | Self::Struck { amount, .. } => Some(amount),
            Self::Harm { .. } | Self::Heal { .. } | Self::Rest | Self::Refill | Self::Repair(_) => None,
        }
    }
}

impl Character {
    pub(crate) fn adjust(&mut self, change: AmountChange, rules: &HouseRules) {
        self.replay((self.history.latest().saturating_add(1), change), rules);
    }

    pub(crate) fn set(&mut self, amount: Amount, to: u32, rules: &HouseRules) {
        self.adjust(AmountChange::Set { amount, to }, rules);
    }

    pub(crate) fn add(&mut self, amount: Amount, by: i32, rules: &HouseRules) {
        if by != 0 {
            self.adjust(AmountChange::Add { amount, by }, rules);
        }
    }

    pub(crate) fn replay(&mut self, numbered: Numbered, rules: &HouseRules) {
        match &numbered.1 {
            AmountChange::Set { amount, to } => self.move_amount(amount, rules, &|_| *to),
            AmountChange::AtLeast { amount, least } => self.move_amount(amount, rules, &|had| had.max(*least)),
            AmountChange::Add { amount, by } => self.add_within_limit(amount, *by, rules),
            AmountChange::Struck { amount, by } => {
                self.add_within_limit(amount, 0_i32.saturating_add_unsigned(*by), rules)
            }
            AmountChange::Harm { harm, part } => self.take(*harm, part.as_ref(), rules),
            AmountChange::Heal { pool, points } => self.heal(*pool, *points, rules),
            AmountChange::Rest => self.rest(rules),
            AmountChange::Refill => self.refill(&[Refill::EachRound]),
            AmountChange::Repair(repair) => self.mend(repair),
        }
        // Someone who is made for one fight is never merged.
        if !self.extra {
            self.history.push(numbered);
        }
    }

    fn add_within_limit(&mut self, amount: &Amount, by: i32, rules: &HouseRules) {
        let limit = match amount {
            Amount::ActionPointsSpent => Some(self.full_action_points(rules)),
            Amount::Count(id) => self.counter(id).and_then(|counter| self.maximum_of(counter)),
            Amount::Fired(id) => self.weapon(id).and_then(|weapon| weapon.magazine).map(|magazine| magazine.holds),
            Amount::Wear { piece, .. } => self.piece(piece).map(|piece| piece.value),
            Amount::ShieldWear(id) => self.shields.iter().find(|shield| shield.id == *id).map(|shield| shield.value),
            _ => None,
        };
        self.move_amount(amount, rules, &|had| had.saturating_add_signed(by).min(limit.unwrap_or(u32::MAX).max(had)));
    }

    /// With all that follows from the new value.
    fn move_amount(&mut self, amount: &Amount, rules: &HouseRules, to: &dyn Fn(u32) -> u32) {
        let Some(had) = self.amount(amount) else { return };
        let damage = self.damage.clone();
        let moves_a_maximum = matches!(amount, Amount::Attribute(_) | Amount::Weakened(_));
        let pools = moves_a_maximum.then(|| self.pools(rules));
        self.put_amount(amount, to(had));
        if self.damage != damage {
            let damage = std::mem::replace(&mut self.damage, damage);
            self.set_damage(damage, None);
        }
        if let Some(pools) = pools {
            self.follow_maximums(pools, rules);
        }
    }

    /// `None` where the sheet has no such thing.
    pub(crate) fn amount(&self, amount: &Amount) -> Option<u32> {
        Some(match amount {
            Amount::Wounds => self.damage.wounds,
            Amount::Bruises => self.damage.bruises,
            Amount::Lost { pool, part } => self.damage.on(*pool, part.as_ref()),
            Amount::Fired(id) => self.weapon(id)?.magazine?.fired,
            Amount::ActionPointsSpent => self.action_points_spent,
            Amount::Bleeding => self.effects.bleeding,
            Amount::Stun => self.effects.stun,
            Amount::Slowed => self.effects.slowed,
            Amount::Weakened(id) => self.effects.weakened.get(id).copied().unwrap_or(0),
            Amount::Attribute(id) => self.base_attribute(id),
            Amount::Count(id) => self.item(id).map(|item| item.count).or(self.counter(id).map(|it| it.value))?,
            Amount::Wear { piece, part } => self.piece(piece)?.patch(part)?.lost,
            Amount::Scuffs { piece, part } => self.piece(piece)?.patch(part)?.scuffs,
            Amount::ShieldWear(id) => self.shields.iter().find(|shield| shield.id == *id)?.lost,
        })
    }

    /// Nothing follows from it, and no history is kept.
    pub(crate) fn put_amount(&mut self, amount: &Amount, value: u32) {
        if self.amount(amount) == Some(value) {
            return;
        }
        let place = match amount {
            Amount::Wounds => Some(&mut self.damage.wounds),
            Amount::Bruises => Some(&mut self.damage.bruises),
            Amount::Lost { pool, part } => return self.damage.set(*pool, part.as_ref(), value),
            Amount::Fired(id) => self.magazine_mut(id).map(|magazine| &mut magazine.fired),
            Amount::ActionPointsSpent => Some(&mut self.action_points_spent),
            Amount::Bleeding => Some(&mut self.effects.bleeding),
            Amount::Stun => Some(&mut self.effects.stun),
            Amount::Slowed => Some(&mut self.effects.slowed),
            Amount::Weakened(id) if value == 0 => {
                self.effects.weakened.remove(id);
                None
            }
            Amount::Weakened(id) => Some(self.effects.weakened.entry(id.clone()).or_default()),
            Amount::Attribute(id) => Some(self.attributes.entry(id.clone()).or_default()),
            Amount::Count(id) => match self.items.iter_mut().find(|item| item.id == *id) {
                Some(item) => Some(&mut item.count),
                None => self.counters.iter_mut().find(|it| it.id == *id).map(|it| &mut it.value),
            },
            Amount::Wear { piece, part } => self.wear_mut(piece, part).map(|wear| &mut wear.lost),
            Amount::Scuffs { piece, part } => self.wear_mut(piece, part).map(|wear| &mut wear.scuffs),
            Amount::ShieldWear(id) => self.shields.iter_mut().find(|it| it.id == *id).map(|it| &mut it.lost),
        };
        if let Some(place) = place {
            *place = value;
        }
    }

    fn wear_mut(&mut self, piece: &Id, part: &Id) -> Option<&mut PartWear> {
        self.pieces.iter_mut().find(|other| other.id == *piece)?.patch_mut(part)
    }

    /// Whether the two differ in nothing but how they came about.
    pub fn is_same_but_for_history(&self, other: &Self) -> bool {
        // Nearly every change shows in these, which spares the copy.
        (&self.damage, self.action_points_spent) == (&other.damage, other.action_points_spent)
            && *self == Self { history: self.history.clone(), ..other.clone() }
    }
}
