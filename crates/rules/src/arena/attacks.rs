//! One attack from its roll to its cost, in the order of [`World::apply`](crate::world::World::apply).

use super::blows::Angle;
use super::changes::Change;
use super::choice::Shot;
use super::duels::{Circumstance, Landing, of_the_attack};
use super::memory::Memo;
use super::needs::Reads;
use super::state::{Arena, State};
use crate::attack::{CriticalDetails, Location, Strike, ToHit};
use crate::basics::{Id, limits};
use crate::dice::{Cup, Roll};
use crate::game::{Cell, Delivery, Direction, Effect, HouseRules, Input, Lasting, StuckArrow};
use crate::hit::{DamageRoll, Throw};
use crate::sheet::Occasion;
use crate::world::Action;
use std::rc::Rc;

/// After so many events that cannot apply, a critical hit is an ordinary one.
const MOST_REROLLS: usize = 40;

/// A hit whose dice have been thrown.
#[derive(Clone, Copy)]
struct Hit {
    target: usize,
    part: usize,
    blow: u32,
    damage: u32,
    angle: Angle,
}

/// A standing, a row of the table, a part, whether that is protected, and whether an arrow has wounded.
type Prospect = (u32, u32, u32, bool, Option<bool>);

#[derive(Default)]
pub(crate) struct Criticals {
    /// The table's dice, and the row of each result from the lowest.
    die: Option<(Cup, Vec<Option<usize>>)>,
    is_chosen: bool,
    /// What the event can fall on. `None` where it cannot apply.
    subjects: Memo<Prospect, Option<Rc<[Id]>>>,
    /// To return to, where an event turns out not to apply.
    spare: State,
}

impl Criticals {
    pub fn of(rules: &HouseRules) -> Self {
        let table = rules.event_table(rules.attack.critical_events);
        let die = table.and_then(|table| {
            let dice = table.rolled_with()?;
            let row = |face| {
                table
                    .faces()
                    .find(|(other, _)| *other == face)
                    .and_then(|(_, row)| table.rows.iter().position(|other| other.id == row.id))
            };
            Some((Cup::new(&dice), dice.range().map(row).collect()))
        });
        Self { die, is_chosen: table.is_some_and(|table| table.chosen), ..Self::default() }
    }

    pub fn are_played(&self) -> bool {
        self.die.is_some()
    }

    pub fn size(&self) -> usize {
        2 * self.subjects.len()
    }
}

impl Arena {
    pub fn attack(&mut self, who: usize, target: usize, shot: Shot) {
        let Shot { arm, aim, ready, band, angle } = shot;
        let is_unaware = self.now.people[target].is_unaware
            && self.now.round <= 1
            && self.fight.ambush == Some(self.fighters[who].side);
        let penalty = aim.map_or(0, |part| self.kind(target).sheet.body.parts[part].aim_penalty);
        let modifier = self.outnumbering(who, target, ready.swung);
        let how = Circumstance { band, from_behind: angle.from_behind, is_unaware, modifier };
        let table = self.table(who, arm, ready, target, how, penalty);
        let (it, draws) = (&self.memory.duels.tables[table as usize], &mut self.draws);
        let roll = it.cup.result(draws);
        let parry = it.terms.and_then(|terms| terms.defence).map(|_| it.cup.result(draws));
        let (hit_roll, defence_cost) = (it.hit_cup.as_ref().map(|cup| cup.result(draws)), it.defence_cost);
        let landing = self.landing(table, roll, parry, hit_roll.unwrap_or(0));
        self.course.attacks += 1;

        let mut told = self.script.is_some().then(|| {
            let attack = self.kind(who).arms[arm].attack(Some(self.id_of(who)), DamageRoll::Missed);
            let [roll, parry, hit_roll] = [Some(roll), parry, hit_roll].map(|result| result.map(Roll::Total));
            let aimed = aim.map(|part| Location::Aimed(self.kind(target).sheet.body.parts[part].id.clone()));
            let strike = Strike::new(attack, Some(self.id_of(target)), aimed.unwrap_or(Location::Missed));
            Box::new(Strike {
                to_hit: Some(Box::new(ToHit { roll, parry, hit_roll, modifier: modifier.into(), ..ToHit::default() })),
                ..strike
            })
        });
        for number in 0..if self.is_plain { landing.hits.min(1) } else { landing.hits } {
            let deals_most = is_unaware && self.rules.attack.surprise_deals_most;
            let (blow, damage) = self.roll_damage(landing.blow, ready.swung, deals_most);
            let (part, location) = self.locate(target, aim.filter(|_| number == 0), &landing);
            if let Some(strike) = &mut told {
                let roll =
                    if deals_most { DamageRoll::Surprise } else { DamageRoll::Faces(self.memory.blows.faces.clone()) };
                match location {
                    Some(location) if number > 0 => strike.further.push((roll, location)),
                    _ => {
                        (strike.attack.roll, strike.location) =
                            (roll, location.unwrap_or_else(|| strike.location.clone()))
                    }
                }
            }
            let hit = Hit { target, part, blow, damage, angle };
            self.course.dealt[who] += match landing.is_critical && number == 0 && !self.is_plain {
                true => self.land_critical(hit, told.as_deref_mut()),
                false => self.land(target, part, blow, damage, angle).0,
            };
        }
        self.pay(who, arm, ready.swung);
        self.follow_attack(who, &landing, target, defence_cost);
        self.finish_attack(who, arm);
        if let Some(strike) = told {
            self.note(|_| Action::Hit(vec![*strike]));
        }
        self.face(who, target);
        self.settle();
    }

    /// On a map, those count who stand beside the two. Without one, the whole sides do.
    fn outnumbering(&self, who: usize, target: usize, swung: u32) -> i16 {
        let [twice, thrice] = self.rules.attack.outnumbering;
        if [twice, thrice] == [0, 0] || self.is_plain || self.memory.duels.swungs[swung].blow.delivery.is_ranged() {
            return 0;
        }
        let at = |one: usize| self.now.people[one].spot.map(|spot| spot.at);
        let around = |one: usize, known: usize| {
            let is_near =
                |other: &&usize| **other == known || at(one).zip(at(**other)).is_none_or(|(a, b)| a.distance(b) <= 1);
            self.now.up[self.foes_of(one)].iter().filter(is_near).count()
        };
        let bonus = [0, 0, twice, thrice][(around(target, who) / around(who, target).max(1)).min(3)];
        bonus.clamp(-(limits::VALUE as i32), limits::VALUE as i32) as i16
    }

    fn roll_damage(&mut self, blow: u32, swung: u32, deals_most: bool) -> (u32, u32) {
        let (cup, bonus) = (&self.memory.duels.damage_cups[swung as usize], self.memory.duels.swungs[swung].bonus);
        let result =
            if deals_most { cup.dice.highest() } else { cup.throw(&mut self.draws, &mut self.memory.blows.faces) };
        let blow = if self.needs.faces && !deals_most { self.with_faces(blow, swung) } else { blow };
        (blow, (result + bonus).clamp(0, limits::VALUE as i32) as u32)
    }

    /// The part, and unless it is aimed at, how it was found.
    fn locate(&mut self, target: usize, aim: Option<usize>, landing: &Landing) -> (usize, Option<Location>) {
        if let Some(part) = aim {
            return (part, None);
        }
        let kind = &self.kinds[self.fighters[target].kind];
        let given = landing.location.filter(|number| kind.part_of(*number as i32).is_some());
        let number = given.map_or_else(|| kind.location.result(&mut self.draws), |number| number as i32);
        let location = given.map_or(Location::Typed(number as u32), Location::OfAttackRoll);
        (kind.part_of(number).unwrap_or(0), Some(location))
    }

    pub fn pay(&mut self, who: usize, arm: usize, swung: u32) {
        let (base, arm) = (self.fighters[who].base, &self.kinds[self.fighters[who].kind].arms[arm]);
        let shots = self.memory.duels.swungs[swung].shots as i32;
        match (arm.magazine, arm.heap) {
            (Some((fired, ..)), _) => self.now.numbers[base + fired] += shots,
            (None, Some(heap)) => self.now.numbers[base + heap] = (self.now.numbers[base + heap] - shots).max(0),
            (None, None) => {}
        }
        self.spend(who, arm.cost);
    }

    /// What the game has follow from an attack, and from a defence.
    fn follow_attack(&mut self, who: usize, landing: &Landing, target: usize, defence_cost: u32) {
        self.undergo_attack(who, landing);
        if landing.is_defended {
            self.spend(target, defence_cost);
            self.undergo(
                target,
                Change::Defended(landing.on_defence),
                self.needs.on_defence,
                landing.on_defence,
                |rules| &rules.attack.on_defence,
            );
        }
    }

    pub fn undergo_attack(&mut self, who: usize, landing: &Landing) {
        self.undergo(who, Change::Attacked(landing.on_attack), self.needs.on_attack, landing.on_attack, |rules| {
            &rules.attack.on_attack
        });
    }

    fn undergo(
        &mut self,
        who: usize,
        change: Change,
        reads: Reads,
        values: u32,
        effects: fn(&HouseRules) -> &[Effect],
    ) {
        if effects(&self.rules).is_empty() || self.recall(who, change, reads, None).is_none() {
            return;
        }
        let values = self.memory.standings.lists[values].clone();
        self.change(who, change, reads, None, &|sheet, rules| {
            let value = |input: &Input| {
                of_the_attack(effects(rules)).position(|other| other == input).map_or(0, |place| values[place])
            };
            sheet.undergo(effects(rules), Occasion { part: None, values: &value }, rules);
        });
    }

    fn finish_attack(&mut self, who: usize, arm: usize) {
        self.now.people[who].is_unaware = false;
        let (weapon, own_cost) = (self.kind(who).arms[arm].weapon, self.kind(who).arms[arm].cost);
        if self.standing(who).in_hand != Some(weapon) {
            self.change(who, Change::Drew(weapon as u32), Reads::NOTHING, None, &|sheet, _| {
                sheet.in_hand = Some(sheet.weapons[weapon].id.clone())
            });
        }
        self.spend(who, self.cost(who, arm) - own_cost);
        if self.standing(who).has_arrows {
            self.change(who, Change::FeltArrows, Reads::ALL, None, &|sheet, rules| _ = sheet.feel_arrows(rules));
        }
    }

    /// In action points.
    pub fn cost(&self, who: usize, arm: usize) -> u32 {
        match self.kind(who).arms[arm].cost {
            0 => self.cost_on_map,
            own => own,
        }
    }

    /// The die is rolled again until it gives an event that can apply. Gives the points that the hit took.
    fn land_critical(&mut self, hit: Hit, told: Option<&mut Strike>) -> u32 {
        let Hit { target, part, blow, damage, angle } = hit;
        for _ in 0..if self.memory.criticals.are_played() { MOST_REROLLS } else { 0 } {
            let Some((row, face)) = self.pick_event(hit) else { continue };
            let changes_the_blow = !self.rules.critical_events()[row].traits.is_empty();
            if changes_the_blow && self.subjects(target, row, part, None).is_none() {
                continue;
            }
            self.memory.criticals.spare.return_to(&self.now);
            let critical = if changes_the_blow { self.with_event(blow, row) } else { blow };
            let (taken, wounded) = self.land(target, part, critical, damage, angle);
            let delivery = self.memory.blows.get(blow).delivery;
            let Some(subjects) =
                self.subjects(target, row, part, Some(wounded && matches!(delivery, Delivery::Shot(_))))
            else {
                std::mem::swap(&mut self.now, &mut self.memory.criticals.spare);
                continue;
            };
            let details = self.suffer_event(hit, row, &subjects);
            if let Some(strike) = told {
                strike.attack.critical = Some(self.rules.critical_events()[row].id);
                strike.attack.critical_details = CriticalDetails { die: face.map(Throw::Rolled), ..details };
            }
            return taken;
        }
        self.land(target, part, blow, damage, angle).0
    }

    /// Its row, with the face of the die unless the attacker chooses.
    fn pick_event(&mut self, Hit { target, part, blow, damage, angle }: Hit) -> Option<(usize, Option<u32>)> {
        if !self.memory.criticals.is_chosen {
            let (cup, rows) = self.memory.criticals.die.as_ref()?;
            let face = cup.result(&mut self.draws);
            return Some((rows[(face - cup.dice.range().start()) as usize]?, Some(face as u32)));
        }
        let exposure = self.exposure(target, part, blow, angle);
        let harms = (0..self.rules.critical_events().len()).rev().filter_map(|row| {
            self.subjects(target, row, part, None)?;
            let blow = self.with_event(blow, row);
            Some((self.encounter(exposure, target, part, blow).strike(damage), row))
        });
        harms.max_by_key(|(harm, _)| *harm).map(|(_, row)| (row, None))
    }

    fn subjects(&mut self, who: usize, row: usize, part: usize, arrow_wounded: Option<bool>) -> Option<Rc<[Id]>> {
        let key = (self.now.people[who].standing, row as u32, part as u32, self.is_protected(who, part), arrow_wounded);
        if let Some(subjects) = self.memory.criticals.subjects.get(&key) {
            return subjects.clone();
        }
        let kind = self.write_sheet(who);
        let (sheet, rules) = (&self.kinds[kind].sheet, &self.rules);
        let row = &rules.critical_events()[row];
        let applies = sheet.why_not_critical(row.id, Some(&sheet.body.parts[part].id), arrow_wounded, rules).is_none();
        let subjects =
            applies.then(|| row.lasting().map(|lasting| sheet.subjects(lasting, rules)).unwrap_or_default().into());
        self.memory.criticals.subjects.insert(key, subjects.clone());
        subjects
    }

    /// A disarm takes the weapon in hand. Any other event falls on what it can at random.
    fn suffer_event(&mut self, Hit { target, part, .. }: Hit, row: usize, subjects: &[Id]) -> CriticalDetails {
        let event = &self.rules.critical_events()[row];
        let (id, lasting, has_effects) = (event.id, event.lasting(), !event.effects.is_empty());
        let subject = if lasting == Some(Lasting::Disarm) { 0 } else { self.draws.below(subjects.len()) };
        let mut d6 = |is_thrown: bool| is_thrown.then(|| self.draws.below(6) as u32 + 1);
        let direction = d6(matches!(lasting, Some(Lasting::Disarm | Lasting::Knockdown)));
        let distance = d6(lasting == Some(Lasting::Disarm));
        let way = direction.map(|face| Direction::ALL[face as usize - 1]);
        self.course.flung = way.map(|_| {
            (target, distance.map_or(Cell::of_head(way), |face| Cell::of_weapon(face, way)), distance.is_some())
        });
        let [direction, distance] = [direction, distance].map(|face| face.map(Throw::Rolled));
        let details = CriticalDetails {
            subject: subjects.get(subject).cloned(),
            distance,
            direction,
            ..CriticalDetails::default()
        };
        if has_effects {
            let change = Change::Critical { row: row as u32, subject: subject as u32 };
            self.change(target, change, self.needs.on_critical[row], Some(part), &|sheet, rules| {
                let part = sheet.body.parts[part].id.clone();
                _ = sheet.suffer_event(id, &details, StuckArrow::new(None, false, Some(part.clone())), &part, rules);
            });
        }
        details
    }
}
