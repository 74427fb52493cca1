//! A game's states on a sheet: which hold, their effects, and the rolls that they call for.

use super::{Character, SheetEvent};
use crate::basics::{Id, Key, limits};
use crate::game::{
    Affliction, Cell, Condition, DueRoll, Effect, HouseRules, Input, Lasting, Owner, Part, Puts, Relief, State, Stays,
    StuckArrow, Suffered, Trauma, Values,
};
use crate::hit::{Harm, states_after};

/// What an effect comes of.
#[derive(Clone, Copy)]
pub(crate) struct Occasion<'a> {
    pub part: Option<&'a Id>,
    /// Gives the names that are not about the sheet.
    pub values: Values<'a>,
}

/// Gives `amount`, and 0 for any other name.
pub(super) fn with_amount(amount: i32) -> impl Fn(&Input) -> i32 {
    move |input| if input.fact() == "amount" { amount } else { 0 }
}

impl Character {
    /// Where a state holds that follows from the sheet: on each of these parts, or with `None` for the body.
    pub(super) fn stands_in<'a>(
        &'a self,
        state: &'a State,
        rules: &'a HouseRules,
    ) -> impl Iterator<Item = Option<&'a Part>> {
        let by_part = state.is_by_part(rules);
        let parts = if by_part { &self.body.parts[..] } else { &[] };
        let places = parts.iter().map(Some).chain((!by_part).then_some(None));
        places.filter(move |part| state.when.holds(&|input| self.reader(rules).on(*part).value(input)))
    }

    /// Those that follow from the sheet, each with its part.
    pub fn standing_states<'a>(&'a self, rules: &'a HouseRules) -> Vec<(&'a State, Option<&'a Part>)> {
        let mut all = Vec::new();
        rules.states.iter().for_each(|state| all.extend(self.stands_in(state, rules).map(|part| (state, part))));
        all
    }

    /// Whether it follows from the sheet, for the body or on this part.
    pub(crate) fn stands_on(&self, state: &State, part: &Part, rules: &HouseRules) -> bool {
        state.when.holds(&|input| self.reader(rules).on(Some(part)).value(input))
    }

    pub(crate) fn is_in(&self, state: &State, rules: &HouseRules) -> bool {
        self.amount_of_state(state.id).is_some() || self.stands_in(state, rules).next().is_some()
    }

    /// Whether some state of theirs puts them just there.
    pub(crate) fn is_put(&self, puts: Puts, rules: &HouseRules) -> bool {
        rules.states.iter().any(|state| state.puts == puts && self.is_in(state, rules))
    }

    /// For one who was `before`, and is now in these `states` by a hit or by other harm.
    pub(crate) fn enter_states(
        &mut self,
        before: &Self,
        states: &[(Key, i32)],
        harm: Harm,
        part: Option<&Id>,
        rules: &HouseRules,
    ) -> Option<Trauma> {
        let mut trauma = Trauma::default();
        // So that those which are called for now can be told from them.
        let earlier = std::mem::take(&mut self.effects.due);
        for (state, amount) in states.iter().filter_map(|(id, amount)| Some((rules.state(*id)?, *amount))) {
            let stood = before.stands_in(state, rules).any(|place| place.is_none_or(|place| Some(&place.id) == part));
            if !stood {
                self.start_state(state, amount.max(0).unsigned_abs(), None, part, rules);
                let called = std::mem::take(&mut self.effects.due);
                self.undergo(&state.effects, Occasion { part, values: &with_amount(amount) }, rules);
                // Two states of one hit call for a roll once. One state may call for it several times.
                self.effects.due.retain(|due| called.iter().all(|other| other.id != due.id));
                self.effects.due.splice(0..0, called);
            }
            trauma.states.extend((!state.quiet && (!state.is_standing() || harm.total() > 0)).then_some(state.id));
        }
        for due in std::mem::replace(&mut self.effects.due, earlier) {
            trauma.rolls.extend(self.spec_of(&due, rules).map(|spec| (due.id, spec.modifier)));
            self.call_for(due, rules);
        }
        self.end_what_is_over(rules);
        (trauma != Trauma::default()).then_some(trauma)
    }

    /// For one who was `before`, and has taken `harm` that was no blow.
    pub(crate) fn be_shaken(&mut self, before: &Self, harm: Harm, rules: &HouseRules) -> Option<Trauma> {
        (harm.total() > 0).then_some(())?;
        let part = before.part_for_harm(None, rules);
        let states = states_after(rules, harm, &before.bare_target(part, rules));
        self.enter_states(before, &states, harm, part.map(|part| &part.id), rules)
    }

    /// Has it stay on the sheet, if it is one that does.
    fn start_state(
        &mut self,
        state: &State,
        amount: u32,
        turns: Option<u32>,
        part: Option<&Id>,
        rules: &HouseRules,
    ) -> Option<Condition> {
        let turns = turns.or((state.stays == Stays::Turn).then_some(1));
        let condition = Condition { amount: amount.min(limits::VALUE), ..Condition::new(state.id.name(), turns) };
        match (state.stays, part) {
            (Stays::No, _) => return None,
            (Stays::OnPart, Some(part)) => {
                let rank = |id: Key| rules.states.iter().position(|other| other.id == id);
                match self.effects.injuries.iter_mut().find(|(other, _)| other == part) {
                    Some((_, had)) if rank(*had) < rank(state.id) => *had = state.id,
                    Some(_) => {}
                    None => self.effects.injuries.push((part.clone(), state.id)),
                }
            }
            _ => {
                self.effects.conditions.retain(|other| other.name != condition.name);
                self.effects.conditions.push(condition.clone());
            }
        }
        Some(condition)
    }

    fn call_for(&mut self, due: DueRoll, rules: &HouseRules) {
        let all = &mut self.effects.due;
        if rules.save(due.id).is_some_and(|save| save.once) {
            all.retain(|other| other.id != due.id || other.failed);
        }
        // A table that nobody has filled in is left to the book.
        let can_be_rolled = rules.event_table(due.id).is_none_or(|table| table.rolled_with().is_some());
        all.extend((can_be_rolled && all.len() < limits::LIST).then_some(due));
    }

    /// Each whose condition holds, in order. Gives what is worth telling.
    pub(crate) fn undergo(&mut self, effects: &[Effect], occasion: Occasion, rules: &HouseRules) -> Vec<SheetEvent> {
        let mut events = Vec::new();
        for effect in effects {
            let (applies, amount, turns) =
                self.read_for(&[&effect.when, &effect.amount, &effect.turns], rules, |reader| {
                    let reader = reader.on(occasion.part.and_then(|part| self.body.part(part)));
                    let values = |input: &Input| {
                        if matches!(input.owner, Owner::Own | Owner::Part) {
                            reader.value(input)
                        } else {
                            (occasion.values)(input)
                        }
                    };
                    (effect.when.allows(&values), effect.amount.value(&values), effect.turns.value(&values))
                });
            if applies {
                events.extend(self.take_effect(
                    effect,
                    amount,
                    turns.map(|turns| turns.clamp(1, limits::VALUE as i32) as u32),
                    occasion.part,
                    rules,
                ));
            }
        }
        events
    }

    fn take_effect(
        &mut self,
        effect: &Effect,
        amount: Option<i32>,
        turns: Option<u32>,
        part: Option<&Id>,
        rules: &HouseRules,
    ) -> Option<SheetEvent> {
        let count = amount.map(|amount| amount.clamp(0, limits::VALUE as i32) as u32);
        if let Some(state) = rules.state(effect.start).or(rules.state(effect.add)) {
            let had = self.amount_of_state(state.id);
            let amount = if effect.add.is_empty() { count.unwrap_or(0) } else { had.unwrap_or(0) + count.unwrap_or(1) };
            let affliction = Affliction::Condition(self.start_state(state, amount, turns, part, rules)?);
            return (!state.quiet)
                .then_some(SheetEvent::Afflicted { suffered: Suffered { affliction, subject: None } });
        }
        if let Some(state) = rules.state(effect.end) {
            self.amount_of_state(state.id)?;
            self.effects.injuries.retain(|(_, other)| *other != state.id);
            self.relieve(&Relief::EndCondition(state.id.name()), rules);
            return (!state.quiet).then(|| SheetEvent::ConditionEnded { name: state.id.name() });
        }
        if let Some(pool) = effect.lose {
            let (harm, before) = (Harm::default().with(pool, count.unwrap_or(1)), self.pools(rules));
            self.suffer_harm(harm, part, rules);
            return (harm != Harm::default()).then(|| SheetEvent::Hurt { harm, pools: [before, self.pools(rules)] });
        }
        let Some(lasting) = effect.leaves else {
            self.call_for(
                DueRoll { id: effect.roll, amount: amount.unwrap_or(0), part: part.cloned(), failed: false },
                rules,
            );
            return None;
        };
        let subject = self.subjects(lasting, rules).into_iter().next();
        let affliction = match lasting {
            Lasting::Disarm => Affliction::Disarmed(subject?, Some(Cell::Own)),
            Lasting::Knockdown => Affliction::Prone(self.effects.prone.is_none().then_some(Cell::Own)?),
            Lasting::Stun => Affliction::Stun(turns.unwrap_or(1)),
            Lasting::DamagedArmor => Affliction::DamagedArmor(subject?),
            Lasting::StuckArrow => Affliction::Arrow(StuckArrow::new(None, false, part.cloned())),
            Lasting::Slowed => Affliction::Slowed,
            Lasting::Weakened => Affliction::Weakened(subject?),
            Lasting::Bleeding => Affliction::Bleeding((self.effects.bleeding + count.unwrap_or(1)).min(limits::VALUE)),
        };
        self.afflict(&affliction, true, rules).ok().map(|suffered| SheetEvent::Afflicted { suffered })
    }

    /// Ends the states and the rolls whose reason is gone.
    pub(crate) fn end_what_is_over(&mut self, rules: &HouseRules) -> Vec<SheetEvent> {
        let may_end = |state: &&State| !state.ends.is_empty() && self.amount_of_state(state.id).is_some();
        let staying: Vec<&State> = rules.states.iter().filter(may_end).collect();
        let mut events = Vec::new();
        for state in staying {
            let end = Effect { when: state.ends.clone(), end: state.id, ..Effect::default() };
            events.extend(self.undergo(&[end], Occasion { part: None, values: &|_| 0 }, rules));
        }
        if !self.effects.due.is_empty() {
            let still_due = |due: &&DueRoll| self.spec_of(due, rules).is_some();
            self.effects.due = self.effects.due.iter().filter(still_due).cloned().collect();
        }
        events
    }

    /// Ends the states that stay just so long.
    pub(crate) fn end_states(&mut self, stays: &[Stays], rules: &HouseRules) {
        let is_over = |condition: &Condition| {
            condition.state().and_then(|id| rules.state(id)).is_some_and(|state| stays.contains(&state.stays))
        };
        self.effects.conditions.retain(|condition| !is_over(condition));
    }

    /// Whether [`Character::begin_turn`] has anything to do.
    pub(crate) fn has_turn_effects(&self, rules: &HouseRules) -> bool {
        rules.states.iter().any(|state| !state.each_turn.is_empty() && self.is_in(state, rules))
    }

    /// A turn of theirs begins, whether they can take it or not.
    pub(crate) fn begin_turn(&mut self, rules: &HouseRules) -> Vec<SheetEvent> {
        let mut events = Vec::new();
        let had = self.effects.due.len();
        for state in rules.states.iter().filter(|state| !state.each_turn.is_empty()) {
            if self.is_in(state, rules) {
                let amount = self.amount_of_state(state.id).unwrap_or(0) as i32;
                events.extend(self.undergo(
                    &state.each_turn,
                    Occasion { part: None, values: &with_amount(amount) },
                    rules,
                ));
            }
        }
        events.extend(self.end_what_is_over(rules));
        let rolls: Vec<_> = self
            .effects
            .due
            .iter()
            .skip(had)
            .filter_map(|due| Some((due.id, self.spec_of(due, rules)?.modifier)))
            .collect();
        events.extend((!rolls.is_empty()).then(|| SheetEvent::Shaken { trauma: Trauma { states: Vec::new(), rolls } }));
        events
    }
}
