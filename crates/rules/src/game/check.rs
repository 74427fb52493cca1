//! A check: dice and a rating against a difficulty or a defender, by the game's own lines.

use super::{Compiled, Input, Line, Script};
use crate::basics::{Key, ValidationError, limits, listable, numbers, require};
use crate::dice::Dice;
use crate::script::{Frame, Program, Register};
use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Serialize};

/// How a check is told.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Style {
    /// The roll and the rating are added up.
    #[default]
    Over,
    /// The roll is held against the rating.
    Under,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct CheckKind {
    pub id: Key,
    /// By the options.
    pub when: Script,
    pub style: Style,
    pub dice: Dice,
    /// The results that are `critical`, before any line runs.
    pub critical: Vec<i32>,
    pub fumble: Vec<i32>,
    /// Unless another is given. Without it, a check has none.
    pub difficulty: Option<u32>,
    /// Those that have a name. A game that has any is played with no other.
    pub difficulties: Vec<(Key, u32)>,
    pub alone: Vec<Line>,
    /// Run after `alone` has run for both.
    pub against: Vec<Line>,
    #[serde(skip)]
    pub(super) program: Compiled<Program<Input>>,
}

/// A check that is yet to be rolled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Check<'a> {
    pub kind: &'a CheckKind,
    pub rating: u32,
    pub modifier: i32,
    pub difficulty: i32,
    /// The rating and the modifier of a defender who rolls the same dice.
    pub defence: Option<(u32, i32)>,
}

/// What a roll comes to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rolled {
    pub roll: i32,
    pub margin: i32,
    pub success: bool,
    pub critical: bool,
    pub fumble: bool,
    /// No defence can change it.
    pub settled: bool,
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
    pub success: f64,
    /// Whether it succeeds or not.
    pub critical: f64,
    pub fumble: f64,
}

impl Grade {
    pub fn succeeds(self) -> bool {
        matches!(self, Self::Critical | Self::Success)
    }
}

impl Rolled {
    pub fn grade(self) -> Grade {
        match (self.success, self.critical, self.fumble) {
            (true, true, _) => Grade::Critical,
            (true, false, _) => Grade::Success,
            (false, _, true) => Grade::Fumble,
            (false, _, false) => Grade::Failure,
        }
    }

    fn of(frame: &Frame, first: Register) -> Self {
        let [roll, _, _, _, margin, success, critical, fumble, settled] =
            std::array::from_fn(|place| frame[first + place as Register]);
        Self {
            roll,
            margin,
            success: success != 0,
            critical: critical != 0,
            fumble: fumble != 0,
            settled: settled != 0,
        }
    }
}

/// A side's numbers, in the order of [`CheckKind::NAMES`].
type Side = [i32; CheckKind::DEFENDER as usize];

impl CheckKind {
    /// In the order of their registers. The defender's follow.
    pub(super) const NAMES: [&str; 9] =
        ["roll", "rating", "modifier", "difficulty", "margin", "success", "critical", "fumble", "settled"];
    pub(super) const DEFENDER: Register = Self::NAMES.len() as Register;

    /// Finds the first flaw in its dice and numbers, if there is one.
    pub fn validate(&self) -> Result<(), ValidationError> {
        listable(self.critical.len().max(self.fumble.len()).max(self.difficulties.len()))?;
        numbers(self.difficulty.as_slice())?;
        let chances = self.dice.listable_chances().ok_or(ValidationError::TooMany(limits::SIDES as usize))?;
        for &total in self.critical.iter().chain(&self.fumble) {
            require(chances.iter().any(|(result, _)| *result == total), ValidationError::ImpossibleTotal(total))?;
        }
        let both = self.critical.iter().find(|total| self.fumble.contains(total));
        both.map_or(Ok(()), |&total| Err(ValidationError::CriticalAndFumble(total)))
    }

    /// With no modifier and no defender, at the usual difficulty.
    pub fn of(&self, rating: u32) -> Check<'_> {
        Check { kind: self, rating, modifier: 0, difficulty: self.difficulty.unwrap_or(0) as i32, defence: None }
    }

    fn run(&self, stage: usize, frame: &mut Frame) {
        self.program.0.iter().for_each(|program| program.run(stage, frame));
    }
}

fn put(frame: &mut Frame, first: Register, side: Side) {
    (first..).zip(side).for_each(|(register, value)| frame[register] = value);
}

impl Check<'_> {
    /// The rating with its modifier.
    pub fn bonus(&self) -> i32 {
        self.modifier.saturating_add_unsigned(self.rating)
    }

    fn frame(&self, roll: i32) -> Frame {
        let kind = self.kind;
        let mut frame = kind.program.0.as_ref().map_or(Frame::EMPTY, |program| program.frame(&|_| 0));
        let [critical, fumble] = [&kind.critical, &kind.fumble].map(|rolls| rolls.contains(&roll).into());
        put(&mut frame, 0, [roll, self.rating as i32, self.modifier, self.difficulty, 0, 0, critical, fumble, 0]);
        kind.run(0, &mut frame);
        frame
    }

    fn side(frame: &Frame) -> Side {
        std::array::from_fn(|place| frame[place as Register])
    }

    fn defender(&self, roll: i32) -> Option<Side> {
        let (rating, modifier) = self.defence?;
        Some(Self::side(&Check { modifier, ..self.kind.of(rating) }.frame(roll)))
    }

    /// Before any defence.
    pub fn alone(&self, roll: i32) -> Rolled {
        Rolled::of(&self.frame(roll), 0)
    }

    /// With what the defender's roll came to, where that counts.
    pub fn rolled(&self, roll: i32, parry: i32) -> (Rolled, Option<Rolled>) {
        let mut frame = self.frame(roll);
        let own = Self::side(&frame);
        self.against(&mut frame, own, self.defender(parry))
    }

    fn against(&self, frame: &mut Frame, own: Side, defender: Option<Side>) -> (Rolled, Option<Rolled>) {
        put(frame, 0, own);
        let Some(defender) = defender.filter(|_| !Rolled::of(frame, 0).settled) else {
            return (Rolled::of(frame, 0), None);
        };
        put(frame, CheckKind::DEFENDER, defender);
        self.kind.run(1, frame);
        (Rolled::of(frame, 0), Some(Rolled::of(frame, CheckKind::DEFENDER)))
    }

    /// Visits each way that the dice can fall, with its chance. `None` for dice with too many results to list.
    pub(crate) fn outcomes(&self, visit: &mut dyn FnMut(Rolled, Option<Rolled>, f64)) -> Option<()> {
        let rolls = self.kind.dice.listable_chances()?;
        let parries: Vec<(Side, f64)> =
            rolls.iter().filter_map(|&(roll, chance)| Some((self.defender(roll)?, chance))).collect();
        for &(roll, chance) in &rolls {
            let mut frame = self.frame(roll);
            let (own, alone) = (Self::side(&frame), Rolled::of(&frame, 0));
            if alone.settled || parries.is_empty() {
                visit(alone, None, chance);
                continue;
            }
            for &(parry, other) in &parries {
                let (rolled, defender) = self.against(&mut frame, own, Some(parry));
                visit(rolled, defender, chance * other);
            }
        }
        Some(())
    }

    /// Exact. `None` for dice with too many results to list.
    pub fn odds(&self) -> Option<CheckOdds> {
        let mut odds = CheckOdds::default();
        self.outcomes(&mut |rolled, _, chance| {
            for (sum, counts) in [
                (&mut odds.success, rolled.success),
                (&mut odds.critical, rolled.critical),
                (&mut odds.fumble, rolled.fumble),
            ] {
                *sum = (*sum + if counts { chance } else { 0.0 }).min(1.0);
            }
        })?;
        Some(odds)
    }
}
