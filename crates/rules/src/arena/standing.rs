//! How someone stands: what their effects and states let them do. Each answer is read off a real sheet, once.

use super::layout::Number;
use super::memory::{Memo, Numbered, keep};
use super::state::{Arena, Person};
use crate::basics::Id;
use crate::fight::{Allowance, tie_break};
use crate::game::{Arrow, Cell, DueRoll, Effects, Owner, Puts, Stays, StuckArrow, What};
use crate::hit::Points;
use crate::sheet::Character;

/// All of a sheet that changes in a fight, but its numbers and the rolls that are due.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Status {
    pub kind: usize,
    /// Where things lie is the map's to keep, and one stuck arrow does what several do.
    pub effects: Effects,
    in_hand: Option<Id>,
    loaded: Vec<Arrow>,
    protecting: u128,
    /// 0 in a game whose formulas do not read it.
    shield: i32,
}

/// What follows from a status and the states that hold.
#[derive(Clone, Copy)]
pub(crate) struct Standing {
    pub is_out: bool,
    pub is_stunned: bool,
    pub is_kept_from_attacking: bool,
    pub is_prone: bool,
    pub is_killed: bool,
    pub injuries: usize,
    pub has_arrows: bool,
    /// Something of theirs counts turns, or acts as a turn begins, as a round ends, or as one begins.
    pub ticks: bool,
    pub has_turn_effects: bool,
    pub suffers_each_round: bool,
    pub has_round_states: bool,
    pub may_end_states: bool,
    pub action_points: u32,
    pub initiative: i32,
    pub tie_break: i32,
    pub in_hand: Option<usize>,
    /// A bit for each weapon that lies on the ground.
    pub dropped: u128,
    pub cannot_move: bool,
    /// On foot, and when ridden.
    pub yards: [Option<u32>; 2],
    /// The number of all that a hit reads of them.
    pub as_target: u32,
}

/// One fighter as they were.
pub(crate) struct Snapshot {
    person: Person,
    numbers: Vec<i32>,
}

#[derive(Default)]
pub(crate) struct Standings {
    /// The lists of snapshots that are done with.
    spare: Vec<Vec<i32>>,
    pub statuses: Numbered<Status>,
    /// By status, what each of the points is when unhurt.
    most: Vec<Vec<Option<i32>>>,
    /// The first is none.
    pub dues: Numbered<Vec<DueRoll>>,
    pub lists: Numbered<Vec<i32>>,
    /// By status, part, and the points there.
    states: Memo<(u32, u32, u128), u128>,
    known: Memo<(u32, u128, u32), u32>,
    pub all: Vec<Standing>,
}

impl Standings {
    pub fn size(&self) -> usize {
        8 * self.statuses.len() + 2 * self.dues.len() + self.lists.len() + self.states.len() + 2 * self.all.len()
    }

    pub fn most(&self, status: u32) -> &[Option<i32>] {
        &self.most[status as usize]
    }
}

fn bits(marks: impl Iterator<Item = bool>) -> u128 {
    marks.take(128).enumerate().fold(0, |all, (place, mark)| all | u128::from(mark) << place)
}

impl Arena {
    pub fn standing(&self, who: usize) -> &Standing {
        &self.memory.standings.all[self.now.people[who].standing as usize]
    }

    pub fn snapshot(&mut self, who: usize) -> Snapshot {
        let mut numbers = self.memory.standings.spare.pop().unwrap_or_default();
        numbers.clear();
        numbers.extend_from_slice(self.numbers_of(who));
        Snapshot { person: self.now.people[who], numbers }
    }

    /// It counts no heads.
    pub fn restore(&mut self, who: usize, snapshot: &Snapshot) {
        self.now.people[who] = snapshot.person;
        self.now.numbers[self.fighters[who].base..=self.fighters[who].spent].copy_from_slice(&snapshot.numbers);
    }

    pub fn release(&mut self, snapshot: Snapshot) {
        self.memory.standings.spare.push(snapshot.numbers);
    }

    /// Makes their kind's sheet be them as they now are, and gives that kind's place.
    pub fn write_sheet(&mut self, who: usize) -> usize {
        let (fighter, person, known) = (&self.fighters[who], &self.now.people[who], &self.memory.standings);
        let (status, kind) = (&known.statuses[person.status], &mut self.kinds[fighter.kind]);
        let sheet = &mut kind.sheet;
        if sheet.effects != status.effects {
            sheet.effects = status.effects.clone();
        }
        sheet.effects.due.clone_from(&known.dues[person.due]);
        sheet.in_hand.clone_from(&status.in_hand);
        let magazines = sheet.weapons.iter_mut().filter_map(|weapon| weapon.magazine.as_mut());
        magazines.zip(&status.loaded).for_each(|(magazine, loaded)| magazine.kind = *loaded);
        kind.layout.write(
            sheet,
            &self.now.numbers[fighter.base..=fighter.spent],
            known.most(person.status),
            &self.rules,
        );
        fighter.kind
    }

    /// The status and the due rolls of `sheet`, whose numbers they have already.
    pub fn status_of(&self, who: usize, sheet: &Character) -> (Status, Vec<DueRoll>) {
        let mut effects = sheet.effects.clone();
        effects.prone = effects.prone.map(|_| Cell::Own);
        effects.disarmed.iter_mut().for_each(|(_, cell)| *cell = cell.map(|_| Cell::Own));
        effects.arrows = Vec::from_iter(effects.arrows.first().map(|_| StuckArrow::new(None, false, None)));
        let (due, layout, numbers) = (std::mem::take(&mut effects.due), &self.kind(who).layout, self.numbers_of(who));
        let status = Status {
            kind: self.fighters[who].kind,
            effects,
            in_hand: sheet.in_hand.clone(),
            loaded: sheet.weapons.iter().filter_map(|weapon| Some(weapon.magazine?.kind)).collect(),
            protecting: layout.protecting(numbers),
            shield: self.shield_as_read(who),
        };
        (status, due)
    }

    pub fn shield_as_read(&self, who: usize) -> i32 {
        let place = self.kind(who).layout.place_of(Number::Shield).filter(|_| self.needs.shield_value);
        place.map_or(0, |place| self.numbers_of(who)[place])
    }

    /// Gives them the status of `sheet`, or with `None`, of their kind's sheet.
    pub fn take_status(&mut self, who: usize, sheet: Option<&Character>) {
        let kind = &self.kinds[self.fighters[who].kind];
        let sheet = sheet.unwrap_or(&kind.sheet);
        let (status, due) = self.status_of(who, sheet);
        let (known, person) = (&mut self.memory.standings, &mut self.now.people[who]);
        known.dues.number_of(&[]);
        (person.status, person.due) = (known.statuses.number(status), known.dues.number(due));
        if known.most.len() < known.statuses.len() {
            known.most.push(kind.layout.most(sheet, &self.rules));
        }
    }

    /// What is left of each pool, on this part of those that are by part.
    pub fn points(&self, who: usize, part: usize) -> Points {
        let (mut points, base) = (Points::default(), self.fighters[who].base);
        for (pool, &(first, step)) in self.kind(who).layout.pools.iter().enumerate() {
            points[pool] = self.now.numbers[base + first + step * part];
        }
        points
    }

    /// A bit for each state that follows from their sheet, for the body or on this part.
    pub fn states_on(&mut self, who: usize, part: usize) -> u128 {
        let (layout, base) = (&self.kind(who).layout, self.fighters[who].base);
        let mut packed = 0_u128;
        for (pool, &(first, step)) in layout.pools.iter().enumerate() {
            if self.needs.state_pools >> pool & 1 == 1 {
                packed = packed << 16 | u128::from(self.now.numbers[base + first + step * part] as u16);
            }
        }
        let key = (self.now.people[who].status, part as u32, packed);
        if let Some(states) = self.memory.standings.states.get(&key) {
            return *states;
        }
        let kind = self.write_sheet(who);
        let (sheet, rules) = (&self.kinds[kind].sheet, &self.rules);
        let states = bits(rules.states.iter().map(|state| sheet.stands_on(state, &sheet.body.parts[part], rules)));
        self.memory.standings.states.insert(key, states);
        states
    }

    /// Brings their standing in line with their numbers, and with a status that `is_new`.
    pub fn refresh(&mut self, who: usize, is_new: bool) {
        let mut states = self.states_on(who, 0);
        if self.needs.states_by_part {
            for part in 1..self.kind(who).chances.len() {
                states |= self.states_on(who, part);
            }
        }
        let person = self.now.people[who];
        if !is_new && states == person.states && !self.needs.points_in_play {
            return;
        }
        let numbers = if self.needs.points_in_play { self.points_and_spent(who) } else { 0 };
        let key = (person.status, states, numbers);
        let standing = self.memory.standings.known.get(&key).copied().unwrap_or_else(|| {
            let standing = self.read_standing(who);
            let number = keep(&mut self.memory.standings.all, standing);
            self.memory.standings.known.insert(key, number);
            number
        });
        let is_out = self.memory.standings.all[standing as usize].is_out;
        let now = &mut self.now.people[who];
        (now.states, now.standing, now.is_out) = (states, standing, is_out);
        self.course.is_unsettled = true;
        if is_out != person.is_out {
            self.count_heads();
        }
    }

    fn points_and_spent(&mut self, who: usize) -> u32 {
        let mut list = self.numbers_of(who)[..self.kind(who).layout.points].to_vec();
        list.push(self.now.numbers[self.fighters[who].spent]);
        self.memory.standings.lists.number(list)
    }

    fn read_standing(&mut self, who: usize) -> Standing {
        let kind = self.write_sheet(who);
        let (sheet, rules, fighter) = (&self.kinds[kind].sheet, &self.rules, &self.fighters[who]);
        let effects = &sheet.effects;
        let is_own = |input: &&crate::game::Input| input.owner == Owner::Own && !matches!(input.what, What::Left(_));
        let mut as_target: Vec<i32> =
            rules.hit_inputs().filter(is_own).map(|input| sheet.reader(rules).value(input)).collect();
        as_target.extend(self.memory.standings.most(self.now.people[who].status).iter().map(|most| most.unwrap_or(0)));
        let kept = || rules.states.iter().filter(|state| sheet.amount_of_state(state.id).is_some());
        let maims = |id| rules.state(id).is_some_and(|state| state.maims());
        let lies = |weapon: &Id| effects.disarmed.iter().any(|(id, cell)| id == weapon && cell.is_some());
        let is_on_map = self.map.is_some();
        Standing {
            is_out: sheet.is_out(rules),
            is_stunned: effects.stun > 0,
            is_kept_from_attacking: sheet.is_put(Puts::OffAttack, rules),
            is_prone: effects.prone.is_some(),
            is_killed: rules.states.iter().any(|state| state.kills && sheet.is_in(state, rules)),
            injuries: effects.injuries.iter().filter(|(_, id)| maims(*id)).count(),
            has_arrows: !effects.arrows.is_empty(),
            ticks: effects.stun > 0 || effects.conditions.iter().any(|condition| condition.turns.is_some()),
            has_turn_effects: sheet.has_turn_effects(rules),
            suffers_each_round: sheet.suffers_each_round(),
            has_round_states: kept().any(|state| state.stays == Stays::Round),
            may_end_states: kept().any(|state| !state.ends.is_empty()),
            action_points: sheet.full_action_points(rules),
            initiative: sheet.initiative_bonus(rules),
            tie_break: tie_break(fighter.side, fighter.has_sheet.then_some(sheet), rules),
            in_hand: sheet
                .weapon_in_hand()
                .and_then(|held| sheet.weapons.iter().position(|weapon| weapon.id == held.id)),
            dropped: bits(sheet.weapons.iter().map(|weapon| lies(&weapon.id))),
            cannot_move: is_on_map && sheet.cannot_move(rules),
            yards: [false, true]
                .map(|is_ridden| is_on_map.then(|| Allowance::yards_of(sheet, is_ridden, rules)).flatten()),
            as_target: self.memory.standings.lists.number(as_target),
        }
    }

    /// Those that are not yet spent.
    pub fn action_points(&self, who: usize) -> u32 {
        let standing = self.standing(who);
        if standing.is_stunned {
            0
        } else {
            standing.action_points.saturating_sub(self.now.numbers[self.fighters[who].spent] as u32)
        }
    }

    pub fn set_action_points(&mut self, who: usize, left: u32) {
        self.set_spent(who, self.standing(who).action_points.saturating_sub(left));
    }

    pub fn spend(&mut self, who: usize, cost: u32) {
        if cost > 0 {
            self.set_spent(who, self.now.numbers[self.fighters[who].spent] as u32 + cost.min(self.action_points(who)));
        }
    }

    fn set_spent(&mut self, who: usize, spent: u32) {
        self.now.numbers[self.fighters[who].spent] = spent as i32;
        if self.needs.points_in_play {
            self.refresh(who, false);
        }
    }
}
