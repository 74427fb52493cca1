//! Turning checked formulas into steps of the machine.

use super::tree::{Kind, Node};
use super::{Code, FormulaError, Op, Operator, Program, Register, Remark};

type Emitted<T> = Result<T, FormulaError>;

pub(super) struct Emitter {
    pub program: Program<String>,
    taken: usize,
    /// Registers for what is half worked out. The first `busy` of them are in use.
    scratch: Vec<Register>,
    busy: usize,
}

impl Default for Emitter {
    fn default() -> Self {
        let program = Program {
            inputs: Vec::new(),
            constants: Vec::new(),
            tables: Vec::new(),
            remarks: Vec::new(),
            stages: Vec::new(),
        };
        Self { program, taken: 0, scratch: Vec::new(), busy: 0 }
    }
}

fn place(index: usize) -> Emitted<u16> {
    index.try_into().map_err(|_| FormulaError::TooLarge)
}

impl Emitter {
    pub fn register(&mut self) -> Emitted<Register> {
        self.taken += 1;
        (self.taken - 1).try_into().map_err(|_| FormulaError::TooLarge)
    }

    /// For a variable, which is 0 at each run until a line sets it.
    pub fn zeroed_register(&mut self) -> Emitted<Register> {
        let register = self.register()?;
        self.assign(&Node::number(0), register).map(|()| register)
    }

    pub fn line(&mut self, condition: &Node, target: Option<(Register, &Node)>, remark: Option<Remark>) -> Emitted<()> {
        let mut skips = Vec::new();
        self.jump_if(condition, false, &mut skips)?;
        match (target, remark) {
            (Some((to, value)), None) => self.assign(value, to)?,
            (target, Some(remark)) => {
                let left = self.value(target.map_or(&Node::number(0), |(_, value)| value))?;
                let to = target.map_or(left, |(to, _)| to);
                self.push(Op { code: Code::Say, to, left, right: left, place: place(self.program.remarks.len())? });
                self.program.remarks.push(remark);
            }
            (None, None) => {}
        }
        self.busy = 0;
        self.land(&skips)
    }

    /// A register that holds it.
    pub fn value(&mut self, node: &Node) -> Emitted<Register> {
        fn known<T: PartialEq>(list: &[(T, Register)], wanted: &T) -> Option<Register> {
            list.iter().find(|(other, _)| other == wanted).map(|(_, register)| *register)
        }
        let held = match &node.kind {
            Kind::Variable(register) => Some(*register),
            Kind::Number(number) => known(&self.program.constants, number),
            Kind::Input(name) => known(&self.program.inputs, name),
            Kind::Pair(..) | Kind::Choice(_) | Kind::LookUp(..) => {
                if self.busy == self.scratch.len() {
                    let register = self.register()?;
                    self.scratch.push(register);
                }
                let register = self.scratch[self.busy];
                self.busy += 1;
                return self.assign(node, register).map(|()| register);
            }
        };
        let register = held.map_or_else(|| self.register(), Ok)?;
        match &node.kind {
            Kind::Number(number) if held.is_none() => self.program.constants.push((*number, register)),
            Kind::Input(name) if held.is_none() => self.program.inputs.push((name.clone(), register)),
            _ => {}
        }
        Ok(register)
    }

    /// `to` is written last, so the formula may read it.
    pub fn assign(&mut self, node: &Node, to: Register) -> Emitted<()> {
        let busy = self.busy;
        match &node.kind {
            Kind::Pair(operator, sides) => {
                let (left, right) = (self.value(&sides[0])?, self.value(&sides[1])?);
                self.push(Op { code: Code::Work(*operator), to, left, right, place: 0 });
            }
            Kind::LookUp(rows, key) => {
                let left = self.value(key)?;
                let tables = &mut self.program.tables;
                let table = tables.iter().position(|other| other == rows).unwrap_or(tables.len());
                tables.extend((table == tables.len()).then(|| rows.clone()));
                self.push(Op { code: Code::LookUp, to, left, right: left, place: place(table)? });
            }
            Kind::Choice(parts) => {
                let (mut otherwise, mut end) = (Vec::new(), Vec::new());
                self.jump_if(&parts[0], false, &mut otherwise)?;
                self.assign(&parts[1], to)?;
                self.jump_if(&Node::number(1), true, &mut end)?;
                self.land(&otherwise)?;
                self.assign(&parts[2], to)?;
                self.land(&end)?;
            }
            Kind::Number(_) | Kind::Variable(_) | Kind::Input(_) => {
                let left = self.value(node)?;
                self.push(Op { code: Code::Copy, to, left, right: left, place: 0 });
            }
        }
        self.busy = busy;
        Ok(())
    }

    /// Jumps where the truth of `node` is `wanted`. What is not needed to tell is not read.
    fn jump_if(&mut self, node: &Node, wanted: bool, jumps: &mut Vec<usize>) -> Emitted<()> {
        let busy = self.busy;
        let zero = Node::number(0);
        let (codes, left, right) = match &node.kind {
            Kind::Number(number) if (*number != 0) != wanted => return Ok(()),
            Kind::Number(_) => ([Code::JumpIfEqual; 2], &zero, &zero),
            Kind::Choice(parts) => return self.jump_by_choice(parts, wanted, jumps),
            Kind::Pair(Operator::Less, sides) => ([Code::JumpUnlessLess, Code::JumpIfLess], &sides[0], &sides[1]),
            Kind::Pair(Operator::Equal, sides) => ([Code::JumpUnlessEqual, Code::JumpIfEqual], &sides[0], &sides[1]),
            _ => ([Code::JumpIfEqual, Code::JumpUnlessEqual], node, &zero),
        };
        let (left, right) = (self.value(left)?, self.value(right)?);
        jumps.push(self.ops().len());
        self.push(Op { code: codes[usize::from(wanted)], to: left, left, right, place: 0 });
        self.busy = busy;
        Ok(())
    }

    fn jump_by_choice(
        &mut self,
        [condition, then, otherwise]: &[Node; 3],
        wanted: bool,
        jumps: &mut Vec<usize>,
    ) -> Emitted<()> {
        let mut past = Vec::new();
        let jumps_anyway = |node: &Node| node.constant().map(|number| (number != 0) == wanted);
        match (jumps_anyway(then), jumps_anyway(otherwise)) {
            (Some(one), Some(other)) if one != other => self.jump_if(condition, one, jumps)?,
            (Some(does), _) => {
                self.jump_if(condition, true, if does { jumps } else { &mut past })?;
                self.jump_if(otherwise, wanted, jumps)?;
            }
            (None, Some(does)) => {
                self.jump_if(condition, false, if does { jumps } else { &mut past })?;
                self.jump_if(then, wanted, jumps)?;
            }
            (None, None) => {
                let mut second = Vec::new();
                self.jump_if(condition, false, &mut second)?;
                self.jump_if(then, wanted, jumps)?;
                self.jump_if(&Node::number(1), true, &mut past)?;
                self.land(&second)?;
                self.jump_if(otherwise, wanted, jumps)?;
            }
        }
        self.land(&past)
    }

    /// Has these jumps lead to the next step.
    fn land(&mut self, jumps: &[usize]) -> Emitted<()> {
        let here = place(self.ops().len())?;
        jumps.iter().for_each(|&jump| self.ops()[jump].place = here);
        Ok(())
    }

    fn push(&mut self, op: Op) {
        self.ops().push(op);
    }

    fn ops(&mut self) -> &mut Vec<Op> {
        let last = self.program.stages.len() - 1;
        &mut self.program.stages[last]
    }
}
