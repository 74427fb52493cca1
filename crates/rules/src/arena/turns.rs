//! A run: its rounds, and what each does with a turn. The turn passes as [`FightAction::Next`] has it.

use super::Targeting;
use super::changes::Change;
use super::choice::{Approach, MOST_ATTACKS, Pick, Shot};
use super::needs::Reads;
use super::state::Arena;
use crate::basics::limits;
use crate::fight::{FightAction, Initiative, Stage, Withdrawal, line_up};
use crate::game::{InitiativeWhen, Relief, Stays};
use crate::sheet::Edit;

/// How a run has ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum End {
    /// The party is 0.
    Won(usize),
    Undecided,
    /// Nothing more could happen.
    Stalemate {
        is_in_reach: bool,
    },
}

impl Arena {
    /// Gives its end, and the rounds that it took.
    pub fn run(&mut self, seed: u32, run: u32) -> (End, u32) {
        self.begin_run(seed, run);
        let before = self.now.round - u32::from(!self.now.is_between_rounds).min(self.now.round);

        let (mut round, mut attacks) = (self.now.round, 0);
        self.roll_what_is_due();
        while !self.is_decided() {
            if let Some(who) = self.now.turn.filter(|who| self.fighters[*who].camp.is_some()) {
                self.take_turn(who);
                if self.is_decided() {
                    break;
                }
            }
            self.next();
            if self.now.round > round {
                let is_in_reach = self.course.attacks > attacks;
                if round > before {
                    self.course.standing.push(self.now.standing);
                }
                if round - before >= limits::ROUNDS && !self.is_decided() {
                    return (End::Undecided, limits::ROUNDS);
                }
                self.course.has_stirred |= self.course.is_stirred;
                // What is left of a round that was under way shows nothing of what can happen.
                if !std::mem::take(&mut self.course.is_stirred)
                    && round > self.start.round
                    && self.is_stalemate(is_in_reach)
                {
                    return (End::Stalemate { is_in_reach }, limits::ROUNDS);
                }
                // Bleeding has ended it with the round before.
                if self.is_decided() {
                    self.course.standing.pop();
                    break;
                }
                (round, attacks) = (self.now.round, self.course.attacks);
            }
            self.roll_what_is_due();
        }
        let winner = self.now.standing.iter().position(|count| *count > 0);
        (winner.map_or(End::Undecided, End::Won), (round - before).max(1))
    }

    /// After a round in which nothing has changed.
    fn is_stalemate(&mut self, is_in_reach: bool) -> bool {
        let is_waiting = |who: usize| {
            let standing = self.standing(who);
            self.fighters[who].arrives >= self.now.round
                || self.now.people[who].due != 0
                || (standing.is_stunned && !standing.is_out)
        };
        let anyone_waits = (0..self.fighters.len()).filter(|who| self.fighters[*who].camp.is_some()).any(is_waiting);
        !(anyone_waits || (is_in_reach && self.anyone_can_hurt()))
    }

    fn can_act(&self, who: usize) -> bool {
        let person = &self.now.people[who];
        !person.is_out && !person.has_left && !self.standing(who).is_stunned
    }

    fn next(&mut self) {
        if self.now.is_between_rounds {
            self.roll_initiative();
        }
        self.note_order(|_| FightAction::Next);
        if let Some(who) = self.now.turn.take() {
            self.now.people[who].has_acted = true;
            let missed = std::mem::take(&mut self.now.turn_is_missed);
            self.tick(who, missed);
        }
        if self.now.is_between_rounds {
            self.start_round();
        } else if !self.find_turn() {
            self.end_round();
            if self.rules.turns.initiative_when == InitiativeWhen::EachRound {
                self.now.is_between_rounds = true;
            } else {
                self.start_round();
            }
        }
        self.settle();
    }

    /// Before a fight, those roll who have none. Between its rounds, all do.
    fn roll_initiative(&mut self) {
        let is_first = self.fight.stage == Stage::Prepared && self.now.round == 0;
        let rolls = |person: &super::state::Person| !is_first || person.initiative.is_none();
        if self.is_plain || !self.now.people.iter().any(rolls) {
            return;
        }
        let rank = |arena: &Self, who: usize| {
            arena.now.people[who].initiative.zip(Some(arena.standing(arena.fighters[who].leader).tie_break))
        };
        let (moved, kept): (Vec<usize>, Vec<usize>) =
            self.now.order.iter().partition(|who| rolls(&self.now.people[**who]));
        let mut line = Vec::with_capacity(self.fighters.len());
        line.extend(kept.into_iter().map(|who| (rank(self, who), who)));
        for &who in &moved {
            let leader = self.fighters[who].leader;
            self.now.people[who].initiative = match leader == who {
                true => Some(crate::fight::initiative_of(
                    self.initiative.result(&mut self.draws),
                    self.standing(who).initiative,
                )),
                false => self.now.people[leader].initiative,
            };
            line_up(&mut line, rank(self, who), who);
        }
        self.now.order.clear();
        self.now.order.extend(line.into_iter().map(|(_, who)| who));
        self.note_order(|arena| {
            let total = |who: &usize| Some((arena.id_of(*who), Initiative::Total(arena.now.people[*who].initiative?)));
            FightAction::Initiative(moved.iter().filter_map(total).collect())
        });
    }

    fn find_turn(&mut self) -> bool {
        while let Some(who) = self.now.waiting.pop() {
            self.now.people[who].has_acted = true;
            if self.can_act(who) {
                self.now.turn = Some(who);
                if !self.now.people[who].has_begun {
                    if !self.rules.turns.points_by_round {
                        self.set_action_points(who, u32::MAX);
                    }
                    self.now.people[who].walked = 0;
                    self.begin_turn(who);
                }
                return true;
            }
            self.begin_turn(who);
            self.tick(who, true);
            self.set_action_points(who, 0);
        }
        false
    }

    fn begin_turn(&mut self, who: usize) {
        if self.standing(who).has_turn_effects {
            self.change(who, Change::TurnBegan, self.needs.on_turn, None, &|sheet, rules| _ = sheet.begin_turn(rules));
        }
    }

    fn tick(&mut self, who: usize, missed: bool) {
        let standing = self.standing(who);
        if standing.ticks {
            // What only counts the attacks of a turn comes and goes in every round.
            self.course.is_stirred |= standing.is_stunned || standing.is_kept_from_attacking;
            self.change(who, Change::TurnEnded { missed }, Reads::NOTHING, None, &|sheet, rules| {
                _ = sheet.finish_turn(missed, rules)
            });
        }
    }

    fn end_round(&mut self) {
        for who in 0..self.fighters.len() {
            let fighter = &self.fighters[who];
            if fighter.camp.is_none() && fighter.arrives <= self.now.round && !self.now.people[who].has_acted {
                self.begin_turn(who);
                self.tick(who, true);
            }
            if self.standing(who).suffers_each_round {
                self.change(who, Change::RoundEnded, Reads::ALL, None, &|sheet, rules| _ = sheet.suffer_round(rules));
            }
        }
    }

    fn start_round(&mut self) {
        self.now.round += 1;
        self.now.is_between_rounds = false;
        self.now.waiting.clear();
        let mut anyone_arrives = false;
        for place in (0..self.fighters.len()).rev() {
            let who = self.now.order[place];
            (self.now.people[who].has_acted, self.now.people[who].has_begun) = (false, false);
            if self.standing(who).has_round_states {
                self.change(who, Change::RoundBegan, Reads::NOTHING, None, &|sheet, rules| {
                    sheet.end_states(&[Stays::Round], rules)
                });
            }
            if self.rules.turns.points_by_round {
                self.set_action_points(who, u32::MAX);
            }
            let fighter = &self.fighters[who];
            anyone_arrives |= fighter.arrives == self.now.round;
            if fighter.camp.is_some() && fighter.arrives <= self.now.round {
                self.now.waiting.push(who);
            }
        }
        if anyone_arrives {
            self.count_heads();
        }
        self.find_turn();
    }

    fn take_turn(&mut self, who: usize) {
        if !self.can_act(who) || self.now.up[self.foes_of(who)].is_empty() || self.flees(who) {
            return;
        }
        if self.map.is_some() {
            self.manoeuvre(who);
        } else if !self.recover_without_a_map(who) {
            return;
        }
        for made in 0..MOST_ATTACKS {
            let Some((target, shot)) = self.next_attack(who, made) else { return };
            self.attack(who, target, shot);
            self.roll_what_is_due();
            if !self.may_repeat(who, shot.arm) || !self.can_act(who) || self.now.up[self.foes_of(who)].is_empty() {
                return;
            }
        }
    }

    fn flees(&mut self, who: usize) -> bool {
        let camp = 1 - self.foes_of(who);
        let is_there = |one: &usize| self.fighters[*one].camp == Some(camp) && !self.start.people[*one].has_left;
        if !self.kind(who).tactic.flees
            || 2 * self.now.standing[camp] > (0..self.fighters.len()).filter(is_there).count()
        {
            return false;
        }
        self.note_order(|arena| FightAction::Withdraw(arena.id_of(who), Some(Withdrawal::Fled)));
        let person = &mut self.now.people[who];
        (person.has_left, person.spot, person.rides) = (true, None, None);
        (self.course.is_stirred, self.course.is_unsettled) = (true, true);
        self.count_heads();
        self.settle();
        true
    }

    /// One that they have dropped, unless they have another to draw.
    pub fn weapon_to_fetch(&mut self, who: usize) -> Option<usize> {
        let dropped = Some(self.standing(who).dropped).filter(|dropped| *dropped != 0)?;
        let has_another = (0..self.kind(who).arms.len())
            .any(|arm| self.kind(who).arms[arm].is_held && self.usable(who, arm).is_some());
        (!has_another).then_some(dropped.trailing_zeros() as usize)
    }

    /// Standing up takes nothing, and fetching a weapon takes the turn. Says whether they can still attack.
    fn recover_without_a_map(&mut self, who: usize) -> bool {
        if self.standing(who).is_prone {
            self.edit(who, Change::StoodUp, Reads::NOTHING, None, &|| Edit::Relieve(Relief::StandUp));
        }
        let Some(weapon) = self.weapon_to_fetch(who) else { return true };
        let id = self.kind(who).sheet.weapons[weapon].id.clone();
        self.edit(who, Change::PickedUp(weapon as u32), Reads::NOTHING, None, &|| {
            Edit::Relieve(Relief::PickUp(id.clone()))
        });
        self.course.is_stirred = true;
        false
    }

    /// The lower is attacked first, whatever the distance.
    pub fn preference(&self, who: usize, target: usize) -> i32 {
        match self.kind(who).tactic.target {
            Targeting::Usual => 0,
            Targeting::Weakest => {
                self.numbers_of(target)[..self.kind(target).layout.points].iter().map(|left| left.max(&0)).sum()
            }
            Targeting::Named(_) => (self.fighters[who].named_target != Some(target)).into(),
        }
    }

    fn next_attack(&mut self, who: usize, made: usize) -> Option<(usize, Shot)> {
        if self.map.is_some() {
            return self.attack_on_the_map(who, made);
        }
        let (foes, named) = (&self.now.up[self.foes_of(who)], self.fighters[who].named_target);
        let target = match self.kind(who).tactic.target {
            Targeting::Weakest => *foes.iter().min_by_key(|target| self.preference(who, **target))?,
            _ => named.filter(|named| foes.contains(named)).unwrap_or_else(|| foes[self.draws.below(foes.len())]),
        };
        let approach = Approach { angle: self.angle_without_a_map(who, target), ..Approach::default() };
        Some((target, self.best_shot(who, target, approach, made).ok()??))
    }

    /// An error where they reload instead, which takes the turn.
    pub fn best_shot(
        &mut self,
        who: usize,
        target: usize,
        approach: Approach,
        made: usize,
    ) -> Result<Option<Shot>, Reloaded> {
        for place in self.ranking(who, target, approach) {
            let Pick { arm, aim } = self.memory.choices.picks[place];
            if made > 0 && !self.may_repeat(who, arm) {
                continue;
            }
            let Some(ready) = self.usable(who, arm) else {
                if made == 0 && self.reload(who, arm) {
                    return Err(Reloaded);
                }
                continue;
            };
            if let Some(band) = approach.distance.map_or(Some(None), |distance| self.range(who, arm, ready, distance)) {
                return Ok(Some(Shot { arm, aim, ready, band, angle: approach.angle }));
            }
        }
        Ok(None)
    }

    pub fn can_reload(&self, who: usize, arm: usize) -> bool {
        let (arm, numbers) = (&self.kind(who).arms[arm], self.numbers_of(who));
        let is_empty = arm.magazine.is_some_and(|(fired, holds, _)| holds > 0 && numbers[fired] as u32 >= holds);
        let is_at_hand = self.standing(who).dropped >> arm.weapon & 1 == 0;
        is_empty && is_at_hand && arm.reloads.as_ref().is_none_or(|heaps| heaps.iter().any(|heap| numbers[*heap] > 0))
    }

    fn reload(&mut self, who: usize, arm: usize) -> bool {
        let can = self.can_reload(who, arm);
        if can {
            let weapon = self.kind(who).sheet.weapons[self.kind(who).arms[arm].weapon].id.clone();
            self.edit(who, Change::Reloaded, Reads::NOTHING, None, &|| Edit::Reload {
                weapon: weapon.clone(),
                with: None,
            });
        }
        can
    }
}

pub(crate) struct Reloaded;
