//! What someone does with their feet in a turn on a map, and whom they then attack.

use super::changes::Change;
use super::choice::{Approach, Shot};
use super::needs::Reads;
use super::routes::{Floor, Occupant, Step};
use super::state::Arena;
use crate::fight::{FightAction, Manoeuvre, MapAction, Payment};
use crate::game::Relief;
use crate::map::{Facing, Figure, Ground, Hex, Map, Stance};
use std::rc::Rc;

/// A turn's move in a game that counts neither yards nor action points.
const FREE_YARDS: u32 = 8;
/// In one turn.
const MOST_DOORS: usize = 4;

/// Where a move is to end.
#[derive(Clone, Copy)]
enum Goal {
    /// Where this arm reaches that target, who is in sight.
    Attack {
        target: usize,
        arm: usize,
    },
    Beside(Hex),
}

/// A foe, after all that they are ranked by. It is one number, so that many are sorted fast.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Target(u64);

impl Target {
    fn new(preference: i32, distance: u32, luck: usize, who: usize) -> Self {
        Self((preference as u64) << 40 | u64::from(distance) << 24 | (luck as u64) << 12 | who as u64)
    }

    fn preference(self) -> u64 {
        self.0 >> 40
    }

    fn distance(self) -> u32 {
        (self.0 >> 24) as u32 & 0xFFFF
    }

    fn who(self) -> usize {
        self.0 as usize & 0xFFF
    }
}

/// A move that has been found.
#[derive(Default)]
struct Way {
    steps: usize,
    cost: u32,
    /// It ends before this door, which is closed.
    door: Option<u32>,
}

/// Of a next step. The lowest is taken.
type Rank = (u32, Occupant, i64);

impl Arena {
    /// What they have left to move with, and whether that is action points.
    fn allowance(&self, who: usize) -> (u32, bool) {
        let person = &self.now.people[who];
        match self.standing(person.rides.map_or(who, usize::from)).yards[usize::from(person.rides.is_some())] {
            None if self.rules.has_action_points() => (self.action_points(who), true),
            yards => (yards.unwrap_or(FREE_YARDS).saturating_sub(person.walked), false),
        }
    }

    /// Says whether they could pay for it.
    fn pay_for(&mut self, who: usize, cost: u32, manoeuvre: impl FnOnce(&Self) -> Manoeuvre) -> bool {
        match self.allowance(who) {
            (left, _) if cost > left => return false,
            (left, true) if cost > 0 => self.set_action_points(who, left - cost),
            _ => self.now.people[who].walked += cost,
        }
        self.course.is_stirred = true;
        self.note_order(|arena| {
            FightAction::Map(MapAction::Move {
                who: arena.id_of(who),
                manoeuvre: manoeuvre(arena),
                payment: Payment::ByTheRules,
            })
        });
        true
    }

    /// The fallen stand up, the disarmed fetch their weapon, and those who cannot attack from here go to where they can.
    pub fn manoeuvre(&mut self, who: usize) {
        let handling = self.rules.map.handling;
        if self.standing(who).is_prone && self.pay_for(who, handling, |_| Manoeuvre::Take(Stance::Standing)) {
            self.change(who, Change::StoodUp, Reads::NOTHING, None, &|sheet, rules| {
                sheet.relieve(&Relief::StandUp, rules)
            });
            self.settle();
        }
        if self.standing(who).dropped != 0 && self.fetch_a_weapon(who) {
            return;
        }
        if self.kind(who).tactic.holds_the_place {
            return;
        }
        let targets = self.targets(who);
        let arm = targets.first().and_then(|target| self.main_arm(who, target.who()));
        if let Some((arm, from)) = arm.zip(self.now.people[who].spot) {
            // Only a target whom the tactics prefer is worth leaving another for.
            let mut is_placed = false;
            for target in targets.iter().take_while(|target| target.preference() == targets[0].preference()) {
                if is_placed || !self.reaches(who, arm, target.distance()) {
                    break;
                }
                is_placed = self.sees(from, target.who());
            }
            _ = is_placed || targets.iter().any(|target| self.go(who, Goal::Attack { target: target.who(), arm }));
        }
        self.memory.choices.targets = targets;
    }

    /// Says whether they are still on their way to it.
    fn fetch_a_weapon(&mut self, who: usize) -> bool {
        let must = self.weapon_to_fetch(who);
        let is_wanted =
            |(owner, weapon, _): &(usize, usize, Hex)| *owner == who && must.is_none_or(|must| must == *weapon);
        let Some(place) = self.now.dropped.iter().position(is_wanted) else { return false };
        let (_, weapon, at) = self.now.dropped[place];
        let is_beside = |arena: &mut Self| {
            arena.now.people[who].spot.is_some_and(|from| arena.is_there(who, from, Goal::Beside(at)))
        };
        let goes = must.is_some()
            && !is_beside(self)
            && !self.kind(who).tactic.holds_the_place
            && self.go(who, Goal::Beside(at));
        let id = self.kind(who).sheet.weapons[weapon].id.clone();
        let pick_up = |arena: &Self| Manoeuvre::PickUp { owner: arena.id_of(who), weapon: id.clone(), id: id.clone() };
        if !is_beside(self) || !self.pay_for(who, self.rules.map.handling, pick_up) {
            return goes;
        }
        self.now.dropped.remove(place);
        self.change(who, Change::PickedUp(weapon as u32), Reads::NOTHING, None, &|sheet, rules| {
            sheet.relieve(&Relief::PickUp(id.clone()), rules)
        });
        false
    }

    /// Their foes, in the order in which they would attack them. The list is to be given back.
    fn targets(&mut self, who: usize) -> Vec<Target> {
        let mut targets = std::mem::take(&mut self.memory.choices.targets);
        let foes = &self.now.up[self.foes_of(who)];
        let (from, luck) = (self.now.people[who].spot.unwrap_or_default().at, self.draws.below(foes.len()));
        targets.clear();
        for (place, &target) in foes.iter().enumerate() {
            let distance = self.now.people[target].spot.unwrap_or_default().at.distance(from);
            let luck = if place < luck { place + foes.len() } else { place };
            targets.push(Target::new(self.preference(who, target), distance, luck, target));
        }
        targets.sort_unstable();
        targets
    }

    /// The best that they have something to attack with. It makes them a hand fighter or a shooter.
    fn main_arm(&mut self, who: usize, target: usize) -> Option<usize> {
        let mut ranking = self.ranking(who, target, Approach::default());
        ranking.find_map(|place| {
            let arm = self.memory.choices.picks[place].arm;
            ((!self.is_empty(who, arm) || self.can_reload(who, arm)) && self.ready(who, arm).is_some()).then_some(arm)
        })
    }

    fn reaches(&mut self, who: usize, arm: usize, distance: u32) -> bool {
        distance <= self.kind(who).arms[arm].farthest
            && self.ready(who, arm).is_some_and(|ready| self.range(who, arm, ready, distance).is_some())
    }

    fn is_there(&mut self, who: usize, from: Figure, goal: Goal) -> bool {
        match goal {
            Goal::Beside(cell) => self.ground().is_some_and(|ground| ground.is_beside(from.at, cell)),
            Goal::Attack { target, arm } => {
                let distance = self.now.people[target].spot.unwrap_or_default().at.distance(from.at);
                self.reaches(who, arm, distance) && self.sees(from, target)
            }
        }
    }

    pub fn ground(&self) -> Option<Ground<'_>> {
        Some(Ground { map: self.map.as_deref()?, state: &self.now.ground })
    }

    /// As far as the turn allows. Says whether there is a way at all.
    fn go(&mut self, who: usize, goal: Goal) -> bool {
        let bearer = self.bearer(who);
        let Some(map) = self.map.as_ref().map(Rc::clone) else { return false };
        for _ in 0..MOST_DOORS {
            let Some(from) = self.now.people[who].spot.filter(|from| from.stance != Stance::Prone) else {
                return false;
            };
            if self.standing(bearer).cannot_move || self.now.people[who].held_by.is_some() {
                return false;
            }
            let (breaches, memory) = (self.now.breaches, &mut self.memory);
            let mut floor = memory.routes.take_floor(breaches, &memory.sights.breaches[breaches], &map);
            self.mark_the_crowd(who, &floor, true);
            let way = self.find_way(who, from, goal, &mut floor, &map);
            self.mark_the_crowd(who, &floor, false);
            self.memory.routes.give_back(breaches, floor);
            let Some(Way { steps, cost, door }) = way else { return false };
            if steps > 0 {
                self.pay_for(who, cost, |arena| Manoeuvre::Walk(arena.memory.routes.path[1..=steps].to_vec()));
                let (before, at) = (self.memory.routes.path[steps - 1], self.memory.routes.path[steps]);
                self.put(bearer, at, Some(before.facing_to(at)));
            }
            let Some(door) = door.filter(|&door| {
                self.pay_for(who, self.rules.map.handling, |_| Manoeuvre::Door { door, is_open: true })
            }) else {
                break;
            };
            self.now.ground.open.push(door);
            self.note_openings();
            if self.now.people[who].spot.is_some_and(|from| self.is_there(who, from, goal)) {
                break;
            }
        }
        true
    }

    fn mark_the_crowd(&mut self, who: usize, floor: &Floor, is_marked: bool) {
        for other in 0..self.fighters.len() {
            if let Some((at, is_foe)) = self.in_the_way(who, other)
                && let Some(place) = floor.place_of(at)
            {
                let occupant = if is_foe { Occupant::Foe } else { Occupant::Other };
                self.memory.routes.crowd[place] = if is_marked { occupant } else { Occupant::Nobody };
            }
        }
    }

    /// Down the slope to the goal, and round whoever is in the way. It leaves the cells in [`Routes::path`](super::routes::Routes).
    fn find_way(&mut self, who: usize, from: Figure, goal: Goal, floor: &mut Floor, map: &Map) -> Option<Way> {
        let end = match goal {
            Goal::Attack { target, .. } => self.now.people[target].spot?.at,
            Goal::Beside(cell) => cell,
        };
        let (rules, left) = (self.rules.map, self.allowance(who).0);
        let slope = floor.slope(end, from.at, map, &rules)?;
        let (mut at, mut place, mut cost, mut is_free) = (from.at, floor.place_of(from.at)?, 0, true);
        let (mut way, mut nearest) = (Way::default(), floor.cost(slope, place));
        self.memory.routes.path.clear();
        self.memory.routes.path.push(at);
        loop {
            let (routes, height) = (&self.memory.routes, floor.cost(slope, place));
            let mut best: Option<(Rank, Hex, usize, Step)> = None;
            for facing in Facing::ALL {
                let to = at.next(facing);
                let Some(next) = floor.place_of(to).filter(|next| floor.cost(slope, *next) <= height) else { continue };
                let (step, occupant) = (floor.step(place, at, facing, map, &rules), routes.crowd[next]);
                if let Some(own) =
                    step.cost.filter(|_| occupant != Occupant::Foe && (to != end || occupant == Occupant::Nobody))
                {
                    let rank =
                        (floor.cost(slope, next) + u32::from(own), occupant, (to.centre() - end.centre()).square());
                    if best.as_ref().is_none_or(|(other, ..)| rank < *other) && !routes.path.contains(&to) {
                        best = Some((rank, to, next, step));
                    }
                }
            }
            let Some(((_, occupant, _), to, next, step)) = best else { return Some(way) };
            let steps = routes.path.len();
            if let Some(door) = self.ground().filter(|_| step.has_door).and_then(|ground| ground.door_between(at, to)) {
                return Some(if is_free { Way { steps: steps - 1, cost, door: Some(door) } } else { way });
            }
            cost += u32::from(step.cost?);
            if cost > left {
                return Some(way);
            }
            (at, place, is_free) = (to, next, step.has_room && occupant == Occupant::Nobody);
            self.memory.routes.path.push(at);
            if is_free && self.is_there(who, Figure { at, ..from }, goal) {
                return Some(Way { steps, cost, door: None });
            }
            if is_free && floor.cost(slope, place) < nearest {
                (way, nearest) = (Way { steps, cost, door: None }, floor.cost(slope, place));
            }
        }
    }

    /// On the first of their foes who is in sight and in reach.
    pub fn attack_on_the_map(&mut self, who: usize, made: usize) -> Option<(usize, Shot)> {
        let arms = 0..self.kind(who).arms.len();
        if !arms.clone().any(|arm| self.usable(who, arm).is_some() || (made == 0 && self.can_reload(who, arm))) {
            return None;
        }
        let (targets, mut found) = (self.targets(who), Ok(None));
        for (target, distance) in targets.iter().map(|target| (target.who(), target.distance())) {
            if arms.clone().any(|arm| self.reaches(who, arm, distance))
                && let Some(approach) = self.approach(who, target)
            {
                found = self.best_shot(who, target, approach, made).map(|shot| shot.map(|shot| (target, shot)));
            }
            if !matches!(found, Ok(None)) {
                break;
            }
        }
        self.memory.choices.targets = targets;
        found.ok()?
    }
}
