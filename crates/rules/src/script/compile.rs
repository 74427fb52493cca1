//! Checking formulas and lines against the names that they may use.

use super::emit::Emitter;
use super::syntax::{self, Syntax};
use super::tree::{Kind, Node};
use super::{FormulaError, Operator, Program, Range, Register, Remark};
use crate::basics::Key;
use std::collections::BTreeMap;

type Checked<T> = Result<T, FormulaError>;

pub(crate) enum Meaning<I> {
    Number(i32),
    /// An option's choice, and all that it has.
    Word(Key, Vec<Key>),
    Input(I, Range),
    Table(Vec<(i32, i32)>),
}

pub(crate) type Vocabulary<I> = BTreeMap<String, Meaning<I>>;

struct Variable {
    name: String,
    register: Register,
    range: Range,
    can_be_set: bool,
    /// For one that a line has made, and nothing has read yet.
    unread_since: Option<String>,
}

pub(crate) struct Compiler<'a, I> {
    vocabulary: &'a Vocabulary<I>,
    /// Which inputs the next formulas may read.
    pub allows: &'a dyn Fn(&I) -> bool,
    variables: Vec<Variable>,
    emitter: Emitter,
}

impl<'a, I: Clone> Compiler<'a, I> {
    pub fn new(vocabulary: &'a Vocabulary<I>, allows: &'a dyn Fn(&I) -> bool) -> Self {
        Self { vocabulary, allows, variables: Vec::new(), emitter: Emitter::default() }
    }

    /// They are numbered from 0, as they are asked for.
    pub fn register(&mut self) -> Checked<Register> {
        self.emitter.register()
    }

    /// Names a register that whoever runs the program fills in.
    pub fn declare(&mut self, name: &str, register: Register, range: Range, can_be_set: bool) {
        self.forget(|other| other == name);
        self.variables.push(Variable { name: name.to_owned(), register, range, can_be_set, unread_since: None });
    }

    pub fn forget(&mut self, is_gone: impl Fn(&str) -> bool) {
        self.variables.retain(|variable| !is_gone(&variable.name));
    }

    /// Has no later line set any of the present variables.
    pub fn seal(&mut self) {
        self.variables.iter_mut().for_each(|variable| variable.can_be_set = false);
    }

    /// The names of the variables so far.
    pub fn variables(&self) -> Vec<String> {
        self.variables.iter().map(|variable| variable.name.clone()).collect()
    }

    /// A name that a line sets and nothing reads is a slip. Gives that line's `place`.
    pub fn unread(&self, but: &[String]) -> Option<(String, FormulaError)> {
        let variable =
            self.variables.iter().find(|variable| variable.unread_since.is_some() && !but.contains(&variable.name))?;
        let others = self.variables.iter().filter(|other| other.unread_since.is_none()).map(|other| &*other.name);
        Some((variable.unread_since.clone()?, FormulaError::unknown(&variable.name, others)))
    }

    /// What follows belongs to the next stage.
    pub fn begin_stage(&mut self) {
        self.emitter.program.stages.push(Vec::new());
    }

    /// Puts its value in `to`, and gives it if it is always the same.
    pub fn formula(&mut self, text: &str, to: Register) -> Checked<Option<i32>> {
        let node = self.node(&syntax::read(text)?)?;
        self.emitter.assign(&node, to).map(|()| node.constant())
    }

    /// Either of `when` and `set` may be empty.
    pub fn line(&mut self, say: Key, when: &str, set: &str, place: &str) -> Checked<()> {
        let condition = if when.trim().is_empty() { Node::number(1) } else { self.node(&syntax::read(when)?)? };
        let mut remark = Remark { say, sets: String::new(), reads: Vec::new() };
        let mut assignment = None;
        if !set.trim().is_empty() {
            let (name, formula) = syntax::read_assignment(set)?;
            let value = self.node(&formula)?;
            assignment = Some((self.variable_to_set(&name, place)?, value));
            remark.sets = name;
        }
        if condition.constant() == Some(0) {
            return Ok(());
        }
        for node in assignment.iter().map(|(_, value)| value).chain([&condition]).filter(|_| !say.is_empty()) {
            self.note_numbers(node, &mut remark)?;
        }
        let target = assignment.as_ref().map(|(at, value)| (self.variables[*at].register, value));
        self.emitter.line(&condition, target, (!say.is_empty()).then_some(remark))?;
        if let Some((at, value)) = assignment {
            let range = &mut self.variables[at].range;
            *range = if condition.range.has_zero() { range.or(value.range) } else { value.range };
        }
        Ok(())
    }

    pub fn finish(self) -> Program<I> {
        let Program { inputs, constants, tables, remarks, stages } = self.emitter.program;
        let meant = |(name, register): (String, Register)| match self.vocabulary.get(&name)? {
            Meaning::Input(input, _) => Some((input.clone(), register)),
            Meaning::Number(_) | Meaning::Word(..) | Meaning::Table(_) => None,
        };
        Program { inputs: inputs.into_iter().filter_map(meant).collect(), constants, tables, remarks, stages }
    }

    /// Marks say nothing that the words do not.
    fn note_numbers(&mut self, node: &Node, remark: &mut Remark) -> Checked<()> {
        let mut named = Vec::new();
        node.visit(&mut |part| match &part.kind {
            _ if part.range == Range::MARK => {}
            Kind::Input(name) => named.push((name.clone(), part.clone())),
            Kind::Variable(register) => {
                let variable = self.variables.iter().find(|variable| variable.register == *register);
                named.extend(variable.map(|variable| (variable.name.clone(), part.clone())));
            }
            _ => {}
        });
        for (name, part) in named {
            if name != remark.sets && remark.reads.iter().all(|(other, _)| *other != name) {
                remark.reads.push((name, self.emitter.value(&part)?));
            }
        }
        Ok(())
    }

    fn variable_to_set(&mut self, name: &str, place: &str) -> Checked<usize> {
        match self.variables.iter().position(|variable| variable.name == name) {
            Some(at) if self.variables[at].can_be_set => Ok(at),
            None if !self.vocabulary.contains_key(name) && !name.contains('.') => {
                let register = self.emitter.zeroed_register()?;
                let unread_since = Some(place.to_owned());
                self.variables.push(Variable {
                    name: name.to_owned(),
                    register,
                    range: Range(0, 0),
                    can_be_set: true,
                    unread_since,
                });
                Ok(self.variables.len() - 1)
            }
            _ => Err(FormulaError::CannotSet(name.to_owned())),
        }
    }

    fn node(&mut self, syntax: &Syntax) -> Checked<Node> {
        match syntax {
            Syntax::Number(number) => Ok(Node::number(*number)),
            Syntax::Word(word) => Err(FormulaError::Misplaced(format!("'{word}'"))),
            Syntax::Name(name) => self.name(name),
            Syntax::Call(name, given) => self.call(name, given),
        }
    }

    fn name(&mut self, name: &str) -> Checked<Node> {
        if let Some(variable) = self.variables.iter_mut().find(|variable| variable.name == name) {
            variable.unread_since = None;
            return Ok(Node::new(Kind::Variable(variable.register), variable.range));
        }
        match self.vocabulary.get(name) {
            Some(Meaning::Number(number)) => Ok(Node::number(*number)),
            Some(Meaning::Input(input, range)) if (self.allows)(input) => {
                Ok(Node::new(Kind::Input(name.to_owned()), *range))
            }
            Some(Meaning::Word(..) | Meaning::Table(_)) => Err(FormulaError::Misplaced(name.to_owned())),
            Some(Meaning::Input(..)) => Err(FormulaError::CannotRead(name.to_owned())),
            None => {
                let is_known =
                    |meaning: &Meaning<I>| !matches!(meaning, Meaning::Input(input, _) if !(self.allows)(input));
                let names = self.vocabulary.iter().filter(|(_, meaning)| is_known(meaning)).map(|(name, _)| &**name);
                Err(FormulaError::unknown(name, self.variables.iter().map(|variable| &*variable.name).chain(names)))
            }
        }
    }

    /// A word in quotes, or an option's choice with all that it has.
    fn word(&self, syntax: &Syntax) -> Option<(String, &'a [Key])> {
        match syntax {
            Syntax::Word(word) => Some((word.clone(), &[])),
            Syntax::Name(name) => match self.vocabulary.get(name)? {
                Meaning::Word(chosen, choices) => Some((chosen.to_string(), choices)),
                _ => None,
            },
            Syntax::Number(_) | Syntax::Call(..) => None,
        }
    }

    fn call(&mut self, name: &str, given: &[Syntax]) -> Checked<Node> {
        let wrong = || FormulaError::Arguments(name.to_owned());
        let words: Vec<_> = given.iter().map(|one| self.word(one)).collect();
        match (name, &words[..]) {
            ("==" | "!=", [Some((one, choices)), Some((other, more))]) => {
                let known = || choices.iter().chain(*more).map(Key::as_str);
                return match [one, other].into_iter().find(|word| known().all(|choice| choice != *word)) {
                    Some(word) => Err(FormulaError::unknown(word, known())),
                    None => Ok(Node::number(((one == other) == (name == "==")).into())),
                };
            }
            ("half", [None, Some((rounding, _))]) if rounding == "up" || rounding == "down" => {
                let operator = if rounding == "up" { Operator::DivideUp } else { Operator::Divide };
                return Ok(Node::pair(operator, self.node(&given[0])?, Node::number(2)));
            }
            ("half", _) => return Err(wrong()),
            _ => {}
        }
        let mut nodes = given.iter().map(|one| self.node(one)).collect::<Checked<Vec<Node>>>()?.into_iter();
        let first = nodes.next().ok_or_else(wrong)?;
        if let Some(Meaning::Table(rows)) = self.vocabulary.get(name) {
            return if nodes.len() == 0 { Ok(Node::look_up(rows, first)) } else { Err(wrong()) };
        }
        Ok(match (name, nodes.next(), nodes.len()) {
            ("not", None, _) => first.not(),
            ("if", Some(then), 1) => Node::choice(first, then, nodes.next().ok_or_else(wrong)?),
            ("min" | "max", Some(second), _) => {
                let operator = if name == "min" { Operator::Min } else { Operator::Max };
                [second].into_iter().chain(nodes).fold(first, |all, next| Node::pair(operator, all, next))
            }
            ("/" | "%" | "divide_up", Some(by), 0) if by.range.has_zero() => return Err(FormulaError::DivisionByZero),
            (_, Some(ref second), 0) if let Some(node) = binary(name, first.clone(), second.clone()) => node,
            ("min" | "max" | "divide_up", ..) => return Err(wrong()),
            _ => {
                let tables = self.vocabulary.iter().filter(|(_, meaning)| matches!(meaning, Meaning::Table(_)));
                let known = tables.map(|(name, _)| &**name).chain(["min", "max", "half", "divide_up"]);
                return Err(FormulaError::unknown(name, known));
            }
        })
    }
}

fn binary(sign: &str, left: Node, right: Node) -> Option<Node> {
    Some(match sign {
        "and" => Node::choice(left, right.truth(), Node::number(0)),
        "or" => Node::choice(left, Node::number(1), right.truth()),
        "<" => Node::pair(Operator::Less, left, right),
        ">" => Node::pair(Operator::Less, right, left),
        "<=" => Node::pair(Operator::Less, right, left).not(),
        ">=" => Node::pair(Operator::Less, left, right).not(),
        "==" => Node::pair(Operator::Equal, left, right),
        "!=" => Node::pair(Operator::Equal, left, right).not(),
        "+" => Node::pair(Operator::Add, left, right),
        "-" => Node::pair(Operator::Subtract, left, right),
        "*" => Node::pair(Operator::Multiply, left, right),
        "/" => Node::pair(Operator::Divide, left, right),
        "%" => Node::pair(Operator::Remainder, left, right),
        "divide_up" => Node::pair(Operator::DivideUp, left, right),
        _ => return None,
    })
}
