//! Which weapon, mode and aim do the most harm to a target.

use super::blows::Angle;
use super::duels::{Circumstance, Landing, Ready};
use super::memory::Memo;
use super::moves::Target;
use super::state::Arena;

use crate::game::{Effects, Stays};
use std::ops::Range;

/// Nobody attacks more often in one turn, whatever a game allows.
pub(super) const MOST_ATTACKS: usize = 10;
/// So many results stand for dice that have more: in a roll alone, in each of two that are opposed, and in damage.
const SAMPLES: [usize; 3] = [20, 11, 16];

/// An arm, with the aim that suits it best.
#[derive(Clone, Copy)]
pub(crate) struct Pick {
    pub arm: usize,
    pub aim: Option<usize>,
}

/// An attack that can be made now.
#[derive(Clone, Copy)]
pub(crate) struct Shot {
    pub arm: usize,
    pub aim: Option<usize>,
    pub ready: Ready,
    pub band: Option<u8>,
    pub angle: Angle,
}

/// How the target stands to the attacker.
#[derive(Clone, Copy, Default)]
pub(crate) struct Approach {
    /// `None` without a map.
    pub distance: Option<u32>,
    pub angle: Angle,
    /// What stands for the shelters of `angle` when attacks are weighed.
    pub rough: u32,
}

#[derive(Default)]
pub(crate) struct Choices {
    /// The rankings end to end, each with the best first.
    pub picks: Vec<Pick>,
    /// A list to sort targets in.
    pub targets: Vec<Target>,
    rankings: Memo<(u32, u32, u32), Range<usize>>,
    /// By kind and distance, the shortest at which every arm has the same range.
    distances: Memo<(usize, u32), u32>,
    /// By table: the mean number of hits, and a hit that is as most are.
    hits: Memo<u32, (f64, Option<Landing>)>,
    /// By exposure, blow and swing.
    harms: Memo<(u32, u32, u32), f64>,
    /// By the kinds of the attacker and of the target.
    hurts: Memo<(usize, usize), bool>,
}

impl Choices {
    pub fn size(&self) -> usize {
        self.picks.len() + self.rankings.len() + self.hits.len() + self.harms.len()
    }
}

impl Arena {
    /// Takes from them all that would pass.
    pub fn rest(&mut self, who: usize) {
        let kind = self.write_sheet(who);
        let kind = &mut self.kinds[kind];
        let was = std::mem::take(&mut kind.sheet.effects);
        kind.sheet.effects = Effects { weakened: was.weakened, injuries: was.injuries, ..Effects::default() };
        let fighter = &self.fighters[who];
        kind.arms
            .iter()
            .filter_map(|arm| arm.magazine)
            .for_each(|(fired, ..)| self.now.numbers[fighter.base + fired] = 0);
        self.now.numbers[fighter.spent] = 0;
        self.take_status(who, None);
        self.refresh(who, true);
    }

    /// Their places in [`Choices::picks`]. An arm that does not reach is not among them.
    pub fn ranking(&mut self, who: usize, target: usize, approach: Approach) -> Range<usize> {
        let angle = Angle { shelters: approach.rough, ..approach.angle };
        let distance = approach.distance.map(|distance| self.as_far(who, distance));
        let marks = distance.map_or(0, |distance| distance + 1) << 2
            | u32::from(angle.from_behind) << 1
            | u32::from(angle.from_outside);
        let key = ((self.fighters[who].kind as u32) << 16 | self.fighters[target].kind as u32, marks, angle.shelters);
        if let Some(ranking) = self.memory.choices.rankings.get(&key) {
            return ranking.clone();
        }
        let mut picks = self.when_rested(|arena| {
            (0..arena.kind(who).arms.len())
                .filter_map(|arm| arena.weigh(who, arm, target, distance, angle))
                .collect::<Vec<_>>()
        });
        picks.sort_by(|(one, _), (other, _)| other.total_cmp(one));
        let known = &mut self.memory.choices;
        let ranking = known.picks.len()..known.picks.len() + picks.len();
        known.picks.extend(picks.into_iter().map(|(_, pick)| pick));
        known.rankings.insert(key, ranking.clone());
        ranking
    }

    fn as_far(&mut self, who: usize, distance: u32) -> u32 {
        let key = (self.fighters[who].kind, distance);
        if let Some(shortest) = self.memory.choices.distances.get(&key).copied().or((distance <= 1).then_some(distance))
        {
            return shortest;
        }
        let shortest = self.when_rested(|arena| {
            let arms = 0..arena.kind(who).arms.len();
            let mut ranges = |distance| -> Vec<_> {
                arms.clone()
                    .map(|arm| arena.ready(who, arm).map(|ready| arena.range(who, arm, ready, distance)))
                    .collect()
            };
            let own = ranges(distance);
            (1..distance).rev().take_while(|nearer| ranges(*nearer) == own).last().unwrap_or(distance)
        });
        self.memory.choices.distances.insert(key, shortest);
        shortest
    }

    fn when_rested<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let marks = (self.course.is_stirred, self.course.has_due, self.course.is_unsettled);
        std::mem::swap(&mut self.now, &mut self.rested);
        let result = work(self);
        std::mem::swap(&mut self.now, &mut self.rested);
        (self.course.is_stirred, self.course.has_due, self.course.is_unsettled) = marks;
        result
    }

    /// The harm of a turn with this arm at its best aim. The attack that the tactics name is worth more than any.
    fn weigh(
        &mut self,
        who: usize,
        arm: usize,
        target: usize,
        distance: Option<u32>,
        angle: Angle,
    ) -> Option<(f64, Pick)> {
        let ready = self.ready(who, arm)?;
        let band = distance.map_or(Some(None), |distance| self.range(who, arm, ready, distance))?;
        let (kind, parts) = (self.kind(who), &self.kind(target).sheet.body.parts);
        let (weapon, mode) = (&kind.sheet.weapons[kind.arms[arm].weapon].id, kind.arms[arm].mode);
        let named = kind.tactic.attack.as_ref().filter(|named| (&named.weapon, named.mode) == (weapon, mode));
        let aims: Vec<Option<usize>> = match named {
            Some(named) => vec![parts.iter().position(|part| Some(&part.id) == named.aim.as_ref())],
            None => [None].into_iter().chain((0..parts.len()).map(Some)).collect(),
        };
        let mut best = (if named.is_some() { 1e9 } else { 0.0 }, Pick { arm, aim: aims[0] });
        let least = best.0;
        for aim in aims.into_iter().take(if self.is_plain { 0 } else { usize::MAX }) {
            let penalty = aim.map_or(0, |part| self.kind(target).sheet.body.parts[part].aim_penalty);
            let table = self.table(
                who,
                arm,
                ready,
                target,
                Circumstance { band, from_behind: angle.from_behind, ..Circumstance::default() },
                penalty,
            );
            let (hits, Some(usual)) = self.mean_hits(table) else { continue };
            let (mut harm, kind) = (0.0, self.fighters[target].kind);
            let of_roll = usual
                .location
                .filter(|_| !self.needs.location_by_roll)
                .and_then(|number| self.kinds[kind].part_of(number as i32));
            for part in 0..self.kinds[kind].chances.len() {
                let chance =
                    aim.or(of_roll).map_or(self.kinds[kind].chances[part], |only| f64::from(u8::from(only == part)));
                harm += if chance > 0.0 {
                    chance * self.mean_harm(target, part, usual.blow, ready.swung, angle)
                } else {
                    0.0
                };
            }
            let worth = least + hits * harm * self.attacks_in_a_turn(who, arm, &usual) as f64;
            // An aim that is no better but for rounding is not taken.
            if worth > best.0 + 1e-6 {
                best = (worth, Pick { arm, aim });
            }
        }
        Some(best)
    }

    /// Whether an attack with it uses up only some of a turn.
    pub fn may_repeat(&self, who: usize, arm: usize) -> bool {
        !self.is_plain && (self.cost(who, arm) > 0 || self.needs.counts_attacks)
    }

    fn attacks_in_a_turn(&mut self, who: usize, arm: usize, usual: &Landing) -> usize {
        if !self.may_repeat(who, arm) {
            return 1;
        }
        let (was, mut count) = (self.snapshot(who), 0);
        while count < MOST_ATTACKS && self.usable(who, arm).is_some() {
            self.spend(who, self.cost(who, arm));
            self.undergo_attack(who, usual);
            count += 1;
        }
        self.restore(who, &was);
        self.release(was);
        count
    }

    /// Some falls of the dice of an attack roll, each with its chance.
    fn falls(&mut self, table: u32, with_extremes: bool) -> Vec<(Landing, f64)> {
        let it = &self.memory.duels.tables[table as usize];
        let is_opposed = it.terms.is_some_and(|terms| terms.defence.is_some());
        let (mut rolls, range) = (it.cup.samples(SAMPLES[usize::from(is_opposed)]), it.cup.dice.range());
        rolls.extend([(*range.start(), 0.0), (*range.end(), 0.0)].into_iter().filter(|_| with_extremes));
        let parries: Vec<_> = if is_opposed {
            rolls.iter().map(|(roll, chance)| (Some(*roll), *chance)).collect()
        } else {
            vec![(None, 1.0)]
        };
        let hit_roll = it.hit_cup.as_ref().map_or(0, |cup| cup.samples(1)[0].0);
        let pairs = rolls.iter().flat_map(|roll| parries.iter().map(move |parry| (roll, parry)));
        pairs.map(|(roll, parry)| (self.landing(table, roll.0, parry.0, hit_roll), roll.1 * parry.1)).collect()
    }

    fn mean_hits(&mut self, table: u32) -> (f64, Option<Landing>) {
        if let Some(known) = self.memory.choices.hits.get(&table) {
            return *known;
        }
        let mut falls = self.falls(table, false);
        falls.retain(|(landing, _)| landing.hits > 0);
        let hits = falls.iter().map(|(landing, chance)| f64::from(landing.hits) * chance).sum();
        // A parried blow says little of what a weapon can do.
        if falls.iter().any(|(landing, _)| !landing.is_parried) {
            falls.retain(|(landing, _)| !landing.is_parried);
        }
        let known = (hits, falls.get(falls.len() / 2).map(|(landing, _)| *landing));
        self.memory.choices.hits.insert(table, known);
        known
    }

    fn mean_harm(&mut self, target: usize, part: usize, blow: u32, swung: u32, angle: Angle) -> f64 {
        let key = (self.exposure(target, part, blow, angle), blow, swung);
        if let Some(harm) = self.memory.choices.harms.get(&key) {
            return *harm;
        }
        let (results, bonus) =
            (self.memory.duels.damage_cups[swung as usize].samples(SAMPLES[2]), self.memory.duels.swungs[swung].bonus);
        let encounter = self.encounter(key.0, target, part, blow);
        let harm = results
            .iter()
            .map(|(result, chance)| chance * f64::from(encounter.strike((result + bonus).max(0) as u32)))
            .sum();
        self.memory.choices.harms.insert(key, harm);
        harm
    }

    pub fn is_empty(&self, who: usize, arm: usize) -> bool {
        let (it, base) = (&self.kind(who).arms[arm], self.fighters[who].base);
        match it.magazine {
            Some((fired, holds, _)) => self.now.numbers[base + fired] as u32 >= holds,
            None => it.heap.is_some_and(|heap| self.now.numbers[base + heap] == 0),
        }
    }

    /// Whether they can attack with it now, at some distance.
    pub fn usable(&mut self, who: usize, arm: usize) -> Option<Ready> {
        let cost = self.cost(who, arm);
        if self.is_empty(who, arm) || (cost > 0 && cost > self.action_points(who)) {
            None
        } else {
            self.ready(who, arm)
        }
    }

    /// Whether some attack of anyone's who stands can ever change anything.
    pub fn anyone_can_hurt(&mut self) -> bool {
        if self.memory.criticals.are_played() && !self.is_plain {
            return true;
        }
        // Armor only wears, so whoever could hurt at the start still can.
        for is_now in [false, true] {
            let sizes = [0, 1].map(|camp| self.now.up[camp].len());
            for (camp, place) in (0..2).flat_map(|camp| (0..sizes[camp]).map(move |place| (camp, place))) {
                let who = self.now.up[camp][place];
                for place in 0..self.now.up[1 - camp].len() {
                    let target = self.now.up[1 - camp][place];
                    if if is_now { self.can_hurt(who, target) } else { self.could_hurt(who, target) } {
                        return true;
                    }
                }
            }
        }
        false
    }

    fn could_hurt(&mut self, who: usize, target: usize) -> bool {
        let key = (self.fighters[who].kind, self.fighters[target].kind);
        self.memory.choices.hurts.get(&key).copied().unwrap_or_else(|| {
            let hurts = self.when_rested(|arena| arena.can_hurt(who, target));
            self.memory.choices.hurts.insert(key, hurts);
            hurts
        })
    }

    fn can_hurt(&mut self, who: usize, target: usize) -> bool {
        let angle = self.angle_without_a_map(who, target);
        (0..self.kind(who).arms.len()).any(|arm| {
            let Some(ready) = self.ready(who, arm) else { return false };
            let table = self.table(who, arm, ready, target, Circumstance::default(), 0);
            let mut blows: Vec<u32> =
                self.falls(table, true).iter().filter(|(it, _)| it.hits > 0).map(|(it, _)| it.blow).collect();
            blows.dedup();
            let (swung, rules) = (&self.memory.duels.swungs[ready.swung], self.rules.clone());
            let (most, has_faces) = ((swung.dice.range().end() + swung.bonus).max(0) as u32, self.needs.faces);
            let acts = |(state, _): (usize, i32)| {
                rules.states[state].stays != Stays::No || !rules.states[state].effects.is_empty()
            };
            (0..self.kind(target).chances.len()).any(|part| {
                self.kind(target).chances[part] > 0.0
                    && blows.iter().any(|&blow| {
                        let blow = if has_faces { self.with_highest_faces(blow, ready.swung) } else { blow };
                        let exposure = self.exposure(target, part, blow, angle);
                        let encounter = self.encounter(exposure, target, part, blow);
                        encounter.strike(most) > 0 || encounter.wears() || encounter.holding().any(acts)
                    })
            })
        })
    }

    fn with_highest_faces(&mut self, blow: u32, swung: u32) -> u32 {
        self.memory.blows.faces = self.memory.duels.swungs[swung].dice.sides();
        self.with_faces(blow, swung)
    }

    pub fn angle_without_a_map(&self, who: usize, target: usize) -> Angle {
        let place = self.fighters[target].place;
        Angle { from_outside: place.is_some() && place != self.fighters[who].place, ..Angle::default() }
    }
}
