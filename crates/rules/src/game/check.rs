//! A check: dice and a rating against a difficulty, and the group's numbers for it.

use crate::basics::{ValidationError, limits, listable, numbers, require};
use crate::dice::Dice;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Style {
    /// The roll and the rating must reach a difficulty.
    #[default]
    Over,
    /// The roll must not pass the rating.
    Under,
}

/// Whether attacks are rolled for, and how the target defends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum AttackRoll {
    #[default]
    Off,
    Passive,
    Rolled,
}

/// The dice of a check, and the totals that decide it by themselves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct CheckDice {
    pub dice: Dice,
    pub critical: Vec<i32>,
    pub fumble: Vec<i32>,
}

/// The house rules of checks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Checks {
    pub style: Style,
    pub over: CheckDice,
    pub under: CheckDice,
    /// Of an `over` check, unless another is given.
    pub difficulty: u32,
    /// What a defence that is not rolled adds, in the `over` style.
    pub passive: u32,
    /// What each band past a weapon's range takes off.
    pub range_penalty: u32,
}

/// What a check is made against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Against {
    /// It plays no part in the `under` style.
    Difficulty(i32),
    /// The rating of a defender who rolls the same dice.
    Defence(u32),
}

/// A check that is yet to be rolled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Check {
    pub style: Style,
    pub dice: CheckDice,
    pub rating: u32,
    pub modifier: i32,
    pub against: Against,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    Critical,
    Success,
    Failure,
    Fumble,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CheckOdds {
    /// Critical rolls included.
    pub success: f64,
    pub critical: f64,
    pub fumble: f64,
}

impl Grade {
    pub fn succeeds(self) -> bool {
        matches!(self, Self::Critical | Self::Success)
    }
}

impl CheckDice {
    pub fn new(dice: Dice, critical: Vec<i32>, fumble: Vec<i32>) -> Self {
        Self { dice, critical, fumble }
    }

    /// Finds the first flaw, if there is one.
    pub fn validate(&self) -> Result<(), ValidationError> {
        listable(self.critical.len().max(self.fumble.len()))?;
        let chances = self.dice.listable_chances().ok_or(ValidationError::TooMany(limits::SIDES as usize))?;
        for &total in self.critical.iter().chain(&self.fumble) {
            require(chances.iter().any(|(result, _)| *result == total), ValidationError::ImpossibleTotal(total))?;
        }
        let both = self.critical.iter().find(|total| self.fumble.contains(total));
        both.map_or(Ok(()), |&total| Err(ValidationError::CriticalAndFumble(total)))
    }

    /// The grade of a roll that decides by itself.
    pub(crate) fn outright(&self, roll: i32) -> Option<Grade> {
        let critical = self.critical.contains(&roll).then_some(Grade::Critical);
        critical.or(self.fumble.contains(&roll).then_some(Grade::Fumble))
    }

    pub(crate) fn grade(&self, roll: i32, margin: i32) -> Grade {
        self.outright(roll).unwrap_or(if margin >= 0 { Grade::Success } else { Grade::Failure })
    }
}

impl Default for Checks {
    fn default() -> Self {
        Self {
            style: Style::Over,
            over: CheckDice::new(Dice::plain(2, 6, 0), vec![12], vec![2]),
            under: CheckDice::new(Dice::plain(3, 6, 0), vec![3, 4], vec![17, 18]),
            difficulty: 12,
            passive: 7,
            range_penalty: 2,
        }
    }
}

impl Checks {
    /// Those of the style in force.
    pub fn dice(&self) -> &CheckDice {
        if self.style == Style::Under { &self.under } else { &self.over }
    }

    pub fn of(&self, rating: u32, modifier: i32, against: Against) -> Check {
        Check { style: self.style, dice: self.dice().clone(), rating, modifier, against }
    }

    pub(crate) fn validate(&self) -> Result<(), ValidationError> {
        numbers(&[self.difficulty, self.passive, self.range_penalty])?;
        self.over.validate().and(self.under.validate())
    }
}

impl Check {
    /// The rating with its modifier.
    pub(crate) fn bonus(&self) -> i32 {
        self.modifier.saturating_add_unsigned(self.rating)
    }

    /// By how much `roll` succeeds or, below 0, fails.
    pub(crate) fn margin(&self, roll: i32, difficulty: i32) -> i32 {
        match self.style {
            Style::Over => self.bonus().saturating_add(roll).saturating_sub(difficulty),
            Style::Under => self.bonus().saturating_sub(roll),
        }
    }

    /// What `roll` comes to. `parry` is the defender's roll, which counts only against a [`Against::Defence`].
    pub(crate) fn grade(&self, roll: i32, parry: i32) -> Grade {
        let by_margin = |difficulty| self.dice.grade(roll, self.margin(roll, difficulty));
        match (self.against, self.style) {
            (Against::Difficulty(difficulty), _) => by_margin(difficulty),
            (Against::Defence(defence), Style::Over) => by_margin(parry.saturating_add_unsigned(defence)),
            (Against::Defence(defence), Style::Under) => {
                let is_stopped = self.dice.grade(parry, (-parry).saturating_add_unsigned(defence)).succeeds();
                Some(by_margin(0)).filter(|&own| own != Grade::Success || !is_stopped).unwrap_or(Grade::Failure)
            }
        }
    }

    /// Exact. `None` for dice with too many results to list.
    pub fn odds(&self) -> Option<CheckOdds> {
        let rolls = self.dice.dice.listable_chances()?;
        let parries = if let Against::Defence(_) = self.against { &rolls[..] } else { &[(0, 1.0)] };
        let mut odds = CheckOdds::default();
        for &(roll, chance) in &rolls {
            match self.dice.outright(roll) {
                Some(Grade::Critical) => odds.critical += chance,
                Some(_) => odds.fumble += chance,
                None => {
                    let beaten = parries.iter().filter(|(parry, _)| self.grade(roll, *parry).succeeds());
                    odds.success += beaten.fold(0.0, |sum, (_, other)| sum + chance * other);
                }
            }
        }
        odds.success = (odds.success + odds.critical).min(1.0);
        Some(odds)
    }
}
