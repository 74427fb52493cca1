//! One kind of blow, again and again, as the resolver sees it.

use super::exact::Solver;
use super::{Curve, Matchup, curve::Tally};
use crate::attack::of_dice;
use crate::basics::{Id, limits};
use crate::dice::Wheel;
use crate::dice::{Dice, Draws};
use crate::game::{Body, HouseRules, Owner, Puts, Traits};
use crate::hit::{Blow, Encounter, Layer, Target};

/// Each with its chance.
type Damages = Vec<(u32, f64)>;

/// What an attack roll may come to, as far as the hit turns on it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Landing {
    pub traits: Traits,
    /// On the body's table, where the roll gives it.
    pub location: Option<u32>,
}

/// Blows that differ only in their damage.
#[derive(Clone, PartialEq)]
pub(crate) struct Shot {
    pub blow: Blow,
    pub encounter: Encounter,
    /// Each with its chance among the hits on this part.
    pub damages: Vec<(u32, f64)>,
}

/// One part, with all the blows that may land there.
#[derive(Clone)]
pub(crate) struct Struck {
    pub target: Target,
    /// That a hit lands here.
    pub lands: f64,
    pub shots: Vec<Shot>,
}

/// No blow of it is critical.
pub(crate) struct Barrage {
    pub rules: HouseRules,
    /// In the body's order.
    pub parts: Vec<Struck>,
    /// That a blow hits.
    pub hits: f64,
}

/// What a barrage is made of.
pub(crate) struct Volley<'a> {
    pub rules: &'a HouseRules,
    pub blow: Blow,
    pub dice: &'a Dice,
    pub bonus: i32,
    pub body: &'a Body,
    pub aim: Option<&'a Id>,
    /// Each with its chance, which add up to that of a hit.
    pub landings: Vec<(Landing, f64)>,
}

impl Landing {
    /// For a blow whose attack roll only says whether it hits.
    pub fn plain(chance: f64) -> Vec<(Self, f64)> {
        vec![(Self { traits: Traits::default(), location: None }, chance)]
    }
}

impl Volley<'_> {
    /// The damages with their chances, by the traits that the dice give them.
    fn damages(&self) -> Option<Vec<(Traits, Damages)>> {
        let damage = |result: i32| (result + self.bonus).clamp(0, limits::VALUE as i32).unsigned_abs();
        let counting = self
            .rules
            .traits
            .iter()
            .find_map(|kind| Some((kind.id, kind.counts_face.filter(|_| self.rules.hit_reads(kind.id))?)));
        let by_count = match counting {
            Some((_, face)) => self.dice.chances_by_count_of(face)?,
            None => vec![self.dice.chances()?],
        };
        let with_traits = |(chances, count): (Vec<(i32, f64)>, i32)| {
            let mut traits = of_dice(self.dice, &[], self.bonus, self.rules);
            counting.into_iter().for_each(|(id, _)| traits.set(id, count));
            (traits, chances.into_iter().map(|(result, chance)| (damage(result), chance)).collect())
        };
        Some(by_count.into_iter().zip(0..).map(with_traits).collect())
    }

    /// `targets` are in the body's order. `None` where the dice have too many results.
    pub fn on(&self, targets: Vec<Target>) -> Option<Barrage> {
        let (by_dice, damages) = (self.body.survey()?.chances, self.damages()?);
        let hits: f64 = self.landings.iter().map(|(_, chance)| chance).sum();
        let aim = self.aim.filter(|aim| self.body.part(aim).is_some());
        let mut parts = Vec::new();
        for ((part, target), by_dice) in self.body.parts.iter().zip(targets).zip(by_dice) {
            let mut shares: Vec<(&Traits, f64)> = Vec::new();
            for (landing, chance) in &self.landings {
                let named = aim.or(landing.location.and_then(|number| self.body.part_at(number)).map(|part| &part.id));
                let here = named.map_or(by_dice, |named| f64::from(u8::from(*named == part.id)))
                    * if hits > 0.0 { chance / hits } else { 1.0 };
                match shares.iter_mut().find(|(traits, _)| **traits == landing.traits) {
                    Some((_, sum)) => *sum += here,
                    None => shares.push((&landing.traits, here)),
                }
            }
            let lands: f64 = shares.iter().map(|(_, share)| share).sum();
            let mut shots = Vec::new();
            for (place, (traits, share)) in shares.into_iter().enumerate() {
                // A part that nothing lands on still shows what a hit there would do.
                let share = if lands > 0.0 { share / lands } else { f64::from(u8::from(place == 0)) };
                for (of_dice, damages) in damages.iter().filter(|(_, damages)| share > 0.0 && !damages.is_empty()) {
                    let mut blow = self.blow.clone();
                    [traits, of_dice].into_iter().for_each(|more| blow.traits.add_all(more));
                    let damages = damages.iter().map(|&(damage, chance)| (damage, chance * share)).collect();
                    shots.push(Shot { encounter: Encounter::new(self.rules, &blow, &target), blow, damages });
                }
            }
            parts.push(Struck { target, lands, shots });
        }
        Some(Barrage { rules: self.rules.clone(), parts, hits: hits.min(1.0) })
    }
}

impl Shot {
    pub(super) fn mean_harm(&self, encounter: &mut Encounter) -> f64 {
        self.damages.iter().map(|&(damage, chance)| chance * f64::from(encounter.strike(damage))).sum()
    }
}

impl Barrage {
    /// The harm that puts the target down, where nothing else does and it is the same wherever it falls.
    pub(super) fn points(&self) -> Option<usize> {
        let rules = &self.rules;
        let chain = std::iter::successors(rules.pools.first(), |kind| rules.pool(kind.spills_into?));
        let turns_on_the_hit =
            rules.programs().hit.states.iter().map(|state| &rules.states[state.place as usize]).any(|state| {
                let acts =
                    state.effects.iter().chain(&state.each_turn).any(|effect| {
                        effect.lose.is_some() || rules.save(effect.roll).is_some_and(|save| !save.advisory)
                    });
                acts || (state.puts >= Puts::Out
                    && (!state.is_standing() || state.when.inputs().any(|input| input.owner == Owner::Part)))
            });
        if turns_on_the_hit || chain.count() < rules.pools.len() || rules.pools.iter().any(|kind| kind.by_part) {
            return None;
        }
        let mut encounter = self.parts.first()?.shots.first()?.encounter.clone();
        (0..=limits::VALUE * limits::POOLS as u32).position(|harm| encounter.falls_to(harm))
    }

    /// Of one blow, a miss counting 0.
    pub fn mean_harm(&self) -> f64 {
        let on = |part: &Struck| part.shots.iter().map(|shot| shot.mean_harm(&mut shot.encounter.clone())).sum::<f64>();
        self.hits * self.parts.iter().map(|part| part.lands * on(part)).sum::<f64>()
    }

    /// `None` unless the parts are independent, harm simply adds up, and the work is bounded.
    pub(crate) fn exact(&self, blows: usize) -> Option<Curve> {
        let points = self.points()?;
        if points == 0 {
            return Some(Curve::exact(vec![1.0; blows]));
        }
        let mut solver = Solver::new(self, points);
        (0..blows).map(|_| solver.next_blow()).collect::<Option<_>>().map(Curve::exact)
    }

    /// For a game in which no save is rolled. The layers of each part are its own, but for the shield.
    pub(crate) fn estimate(&self, blows: usize) -> Curve {
        let mut draws = Draws::seeded();
        let places = Wheel::of(self.parts.iter().map(|part| part.lands));
        let rolls = |part: &Struck| {
            part.shots
                .iter()
                .enumerate()
                .flat_map(|(shot, it)| it.damages.iter().map(move |&(damage, chance)| (shot, damage, chance)))
                .collect()
        };
        let rolls: Vec<Vec<(usize, u32, f64)>> = self.parts.iter().map(rolls).collect();
        let wheels: Vec<Wheel> = rolls.iter().map(|all| Wheel::of(all.iter().map(|(.., chance)| *chance))).collect();
        let mut tally = Tally::new(blows);
        for _ in 0..Matchup::FINE {
            let mut parts: Vec<Vec<Encounter>> =
                self.parts.iter().map(|part| part.shots.iter().map(|shot| shot.encounter.clone()).collect()).collect();
            tally.add((0..blows).position(|_| {
                if draws.share() >= self.hits {
                    return false;
                }
                let place = places.spin(&mut draws);
                let (shot, damage, _) = rolls[place][wheels[place].spin(&mut draws)];
                let mut struck = parts[place][shot].clone();
                struck.strike(damage);
                self.carry_over(&struck, place, &mut parts);
                struck.is_out()
            }));
        }
        tally.curve()
    }

    /// Leaves every part as the blow on the one at `place` has.
    fn carry_over(&self, struck: &Encounter, place: usize, parts: &mut [Vec<Encounter>]) {
        let shield =
            struck.wear().find(|(layer, _)| *layer == Layer::Shield).filter(|_| self.parts[place].target.shield > 0);
        for (other, encounter) in
            parts.iter_mut().enumerate().flat_map(|(other, all)| all.iter_mut().map(move |one| (other, one)))
        {
            let (mut pools, left) = (encounter.pools(), struck.left());
            self.rules
                .pools
                .iter()
                .enumerate()
                .filter(|(_, kind)| other == place || !kind.by_part)
                .for_each(|(pool, _)| pools[pool] = left[pool]);
            encounter.set_pools(pools);
            if other == place {
                encounter.wear_as(struck);
            }
            shield.into_iter().for_each(|(_, value)| encounter.set_shield(value));
        }
    }
}
