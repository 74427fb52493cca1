//! Running compiled formulas. It looks up no name, and allocates nothing.

use crate::basics::is_default;
use crate::basics::{Key, Pairs};
use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Serialize};

pub(crate) const REGISTERS: usize = 256;
/// The byte reaches just the frame, so no index is checked.
pub(crate) type Register = u8;

/// Every name and number of a program.
#[derive(Clone, PartialEq)]
pub(crate) struct Frame([i32; REGISTERS]);

impl Frame {
    pub const EMPTY: Self = Self([0; REGISTERS]);
}

impl std::ops::Index<Register> for Frame {
    type Output = i32;

    #[inline(always)]
    fn index(&self, register: Register) -> &i32 {
        &self.0[usize::from(register)]
    }
}

impl std::ops::IndexMut<Register> for Frame {
    #[inline(always)]
    fn index_mut(&mut self, register: Register) -> &mut i32 {
        &mut self.0[usize::from(register)]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    DivideUp,
    Remainder,
    Min,
    Max,
    Less,
    Equal,
}

impl Operator {
    /// Numbers saturate, and a division rounds down whatever the signs.
    #[inline(always)]
    pub fn apply(self, left: i32, right: i32) -> i32 {
        match self {
            Self::Add => left.saturating_add(right),
            Self::Subtract => left.saturating_sub(right),
            Self::Multiply => left.saturating_mul(right),
            Self::Divide => divide(left, right).0,
            Self::DivideUp => {
                let (quotient, remainder) = divide(left, right);
                quotient.saturating_add((remainder != 0).into())
            }
            Self::Remainder => divide(left, right).1,
            Self::Min => left.min(right),
            Self::Max => left.max(right),
            Self::Less => (left < right).into(),
            Self::Equal => (left == right).into(),
        }
    }
}

/// The quotient and the remainder, which has the sign of `by`.
#[inline(always)]
fn divide(number: i32, by: i32) -> (i32, i32) {
    match (number.checked_div(by), number.checked_rem(by)) {
        (Some(quotient), Some(rest)) if rest != 0 && (rest < 0) != (by < 0) => (quotient - 1, rest + by),
        (Some(quotient), Some(rest)) => (quotient, rest),
        _ => (if by == 0 { 0 } else { i32::MAX }, 0),
    }
}

/// The value of the last row that `key` reaches, or 0 below them all.
pub(crate) fn look_up(rows: &[(i32, i32)], key: i32) -> i32 {
    rows.iter().rfind(|(from, _)| *from <= key).map_or(0, |(_, value)| *value)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) enum Code {
    Work(Operator),
    Copy,
    /// A copy that [`Program::remarks`] has words for.
    Say,
    LookUp,
    JumpIfEqual,
    JumpUnlessEqual,
    JumpIfLess,
    JumpUnlessLess,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Op {
    pub code: Code,
    pub to: Register,
    pub left: Register,
    pub right: Register,
    /// Where to jump, which is always forward; or the table, or the remark.
    pub place: u16,
}

/// A line that has words.
#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Remark {
    pub say: Key,
    /// Empty for a line that only remarks on its condition.
    pub sets: String,
    /// The numbers that it reads.
    pub reads: Vec<(String, Register)>,
}

/// A line of a game that has run, as data for any language to word.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Said {
    /// The id of its words.
    pub say: Key,
    /// What it set, before and after.
    #[serde(default, skip_serializing_if = "is_default")]
    pub change: Option<[i32; 2]>,
    /// The numbers that it read, by their names in the formula.
    #[serde(default, skip_serializing_if = "is_default")]
    pub values: Pairs<String, i32>,
}

/// Stages that share their names. `I` says where a name's value comes from.
#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Program<I> {
    pub inputs: Vec<(I, Register)>,
    pub(super) constants: Vec<(i32, Register)>,
    pub(super) tables: Vec<Vec<(i32, i32)>>,
    pub(super) remarks: Vec<Remark>,
    pub(super) stages: Vec<Vec<Op>>,
}

impl<I> Program<I> {
    /// Its variables are 0.
    pub fn frame(&self, value_of: &dyn Fn(&I) -> i32) -> Frame {
        let mut frame = Frame::EMPTY;
        self.constants.iter().for_each(|&(number, register)| frame[register] = number);
        self.inputs.iter().for_each(|(input, register)| frame[*register] = value_of(input));
        frame
    }

    #[inline(always)]
    pub fn run(&self, stage: usize, frame: &mut Frame) {
        self.run_with(stage, frame, |_, _| ());
    }

    /// `watch` sees each step before it is taken.
    pub fn run_watched(&self, stage: usize, frame: &mut Frame, watch: &mut dyn FnMut(Op, &Frame)) {
        self.run_with(stage, frame, watch);
    }

    /// What `op` has to say, with the name that it sets. A line that changes nothing says nothing.
    pub fn said(&self, op: Op, frame: &Frame) -> Option<(&str, Said)> {
        let remark = self.remarks.get(usize::from(op.place)).filter(|_| op.code == Code::Say)?;
        let change = (!remark.sets.is_empty()).then(|| [frame[op.to], frame[op.left]]);
        let values = remark.reads.iter().map(|(name, register)| (name.clone(), frame[*register])).collect();
        change.is_none_or(|[from, to]| from != to).then_some((&remark.sets, Said { say: remark.say, change, values }))
    }

    #[inline(always)]
    fn run_with(&self, stage: usize, frame: &mut Frame, mut watch: impl FnMut(Op, &Frame)) {
        let ops = &self.stages[stage][..];
        let mut at = 0;
        while at < ops.len() {
            let op = ops[at];
            watch(op, frame);
            let (left, right, place) = (frame[op.left], frame[op.right], usize::from(op.place));
            at += 1;
            match op.code {
                Code::Work(operator) => frame[op.to] = operator.apply(left, right),
                Code::Copy | Code::Say => frame[op.to] = left,
                Code::LookUp => frame[op.to] = look_up(&self.tables[place], left),
                Code::JumpIfEqual if left == right => at = place,
                Code::JumpUnlessEqual if left != right => at = place,
                Code::JumpIfLess if left < right => at = place,
                Code::JumpUnlessLess if left >= right => at = place,
                Code::JumpIfEqual | Code::JumpUnlessEqual | Code::JumpIfLess | Code::JumpUnlessLess => {}
            }
        }
    }
}
