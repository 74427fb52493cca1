//! Taking damage and healing it, and where it fell.

use super::{Amount, AmountChange, Character, Refill};
use crate::basics::is_default;
use crate::basics::{Id, limits};
use crate::game::{HouseRules, Part, Pool, PoolKind, Puts, Refusal};
use crate::hit::{Harm, Pools};
use serde::{Deserialize, Serialize};

/// Damage taken. The points left are derived from it, so they follow a changed maximum.
#[derive(Clone, Debug, PartialEq, Eq, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Damage {
    /// With the bruises, what has come off hit points that are one for the body.
    pub wounds: u32,
    pub bruises: u32,
    /// Off any other pool, in order of pool and part. None is 0.
    #[serde(default, skip_serializing_if = "is_default")]
    pub lost: Vec<Lost>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Lost {
    pub pool: Pool,
    /// Where the pool is by part.
    #[serde(default, skip_serializing_if = "is_default")]
    pub part: Option<Id>,
    pub points: u32,
}

impl Damage {
    pub fn new(wounds: u32, bruises: u32) -> Self {
        Self { wounds, bruises, lost: Vec::new() }
    }

    /// The wounds and bruises, if there are any.
    pub fn harm(&self) -> Option<Harm> {
        let by_part = self.lost.iter().filter(|lost| lost.pool == Pool::HitPoints);
        let harm = by_part.fold(Harm::new(self.wounds, self.bruises), |harm, lost| harm.with(lost.pool, lost.points));
        (harm != Harm::default()).then_some(harm)
    }

    pub fn total(&self) -> u32 {
        self.lost.iter().fold(self.on(Pool::HitPoints, None), |sum, lost| sum.saturating_add(lost.points))
    }

    pub(crate) fn amounts(&self) -> Vec<(Amount, u32)> {
        let lost =
            self.lost.iter().map(|lost| (Amount::Lost { pool: lost.pool, part: lost.part.clone() }, lost.points));
        [(Amount::Wounds, self.wounds), (Amount::Bruises, self.bruises)].into_iter().chain(lost).collect()
    }

    pub fn on(&self, pool: Pool, part: Option<&Id>) -> u32 {
        if (pool, part) == (Pool::HitPoints, None) {
            return self.wounds.saturating_add(self.bruises);
        }
        self.lost.iter().find(|lost| (lost.pool, lost.part.as_ref()) == (pool, part)).map_or(0, |lost| lost.points)
    }

    /// On hit points, more is wounds, and less mends bruises first.
    pub fn set(&mut self, pool: Pool, part: Option<&Id>, points: u32) {
        if (pool, part) == (Pool::HitPoints, None) {
            self.bruises = self.bruises.min(points.saturating_sub(self.wounds));
            self.wounds = points - self.bruises;
            return;
        }
        self.lost.retain(|lost| (lost.pool, lost.part.as_ref()) != (pool, part));
        if points > 0 {
            let place = self.lost.iter().take_while(|lost| (lost.pool, lost.part.as_ref()) < (pool, part)).count();
            self.lost.insert(place, Lost { pool, part: part.cloned(), points });
        }
    }

    /// Each pool and part that this or `other` names.
    fn places<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = (Pool, Option<&'a Id>)> {
        let only_there = other.lost.iter().filter(|lost| self.on(lost.pool, lost.part.as_ref()) == 0);
        self.lost.iter().chain(only_there).map(|lost| (lost.pool, lost.part.as_ref()))
    }
}

impl Character {
    pub fn has_pool(&self, kind: &PoolKind, rules: &HouseRules) -> bool {
        (self.has_critical_pool || !kind.optional) && kind.when.allows(&|input| self.reader(rules).value(input))
    }

    /// Each part for a pool by part, or else only `None`.
    pub fn holders<'a>(&'a self, kind: &PoolKind) -> impl Iterator<Item = Option<&'a Part>> + use<'a> {
        let parts = if kind.by_part { &self.body.parts[..] } else { &[] };
        parts.iter().map(Some).chain((!kind.by_part).then_some(None))
    }

    /// What is left of a pool, and its most. One by part is added up unless `part` is given.
    pub fn points(&self, kind: &PoolKind, part: Option<&Part>, rules: &HouseRules) -> (i32, i32) {
        if kind.by_part && part.is_none() {
            let each = self.body.parts.iter().map(|part| self.points(kind, Some(part), rules));
            return each.fold((0, 0), |(all_left, all), (left, most)| (all_left + left.max(0), all + most));
        }
        let part = part.filter(|_| kind.by_part);
        let own = part.and_then(|part| part.points).filter(|_| kind.id == Pool::HitPoints).map(|points| points as i32);
        let most = own
            .or_else(|| kind.most.value(&|input| self.reader(rules).on(part).value(input)))
            .unwrap_or(0)
            .clamp(1, limits::VALUE as i32);
        let left = most.saturating_sub_unsigned(self.damage.on(kind.id, part.map(|part| &part.id)));
        (if kind.below_zero { left } else { left.max(0) }, most)
    }

    /// What is left and the most, of each pool that they have.
    fn both_pools(&self, part: Option<&Part>, rules: &HouseRules) -> [Pools; 2] {
        let [mut left, mut full] = [Pools::default(); 2];
        for kind in rules.pools.iter().filter(|kind| self.has_pool(kind, rules)) {
            let points = self.points(kind, part, rules);
            left.set(kind.id, points.0);
            full.set(kind.id, points.1);
        }
        [left, full]
    }

    /// The pools when unhurt.
    pub fn full_pools(&self, rules: &HouseRules) -> Pools {
        self.full_pools_on(None, rules)
    }

    pub fn full_pools_on(&self, part: Option<&Part>, rules: &HouseRules) -> Pools {
        self.both_pools(part, rules)[1]
    }

    /// The points left.
    pub fn pools(&self, rules: &HouseRules) -> Pools {
        self.pools_on(None, rules)
    }

    /// With those of `part`, of a pool that is by part.
    pub fn pools_on(&self, part: Option<&Part>, rules: &HouseRules) -> Pools {
        Pools { down: self.is_put(Puts::Down, rules), ..self.both_pools(part, rules)[0] }
    }

    /// Where hit points are by part, the one that has lost the largest share of its own.
    pub fn worst_part(&self, rules: &HouseRules) -> Option<&Part> {
        let kind = rules.pools.first()?;
        let share = |part| {
            Some(self.points(kind, Some(part), rules))
                .filter(|(left, most)| left < most)
                .map(|(left, most)| 1000 * left / most.max(1))
        };
        self.holders(kind)
            .flatten()
            .filter_map(|part| Some((share(part)?, part)))
            .min_by_key(|(share, _)| *share)
            .map(|(_, part)| part)
    }

    /// The most damage that can be set on a pool.
    pub fn most_damage(&self, pool: Pool, part: Option<&Id>, rules: &HouseRules) -> u32 {
        let kind = rules.pool(pool).filter(|kind| self.has_pool(kind, rules) && kind.by_part == part.is_some());
        let most = |kind| self.points(kind, part.and_then(|part| self.body.part(part)), rules).1.unsigned_abs();
        kind.map_or(0, |kind| if kind.below_zero { limits::VALUE } else { most(kind) })
    }

    /// Where harm falls that names `part`, or none.
    pub(super) fn part_for_harm(&self, part: Option<&Id>, rules: &HouseRules) -> Option<&Part> {
        let trunk = || self.body.trunk().filter(|_| rules.pools.iter().any(|kind| kind.by_part));
        part.and_then(|part| self.body.part(part)).or_else(trunk)
    }

    /// The arithmetic of [`AmountChange::Harm`].
    pub(super) fn take(&mut self, harm: Harm, part: Option<&Id>, rules: &HouseRules) {
        let struck = self.part_for_harm(part, rules);
        let [before, _] = self.both_pools(struck, rules);
        let after = before.after(harm, rules);
        let mut damage = self.damage.clone();
        for kind in &rules.pools {
            let part = struck.filter(|_| kind.by_part).map(|part| &part.id);
            let had = damage.on(kind.id, part);
            let mut lost = before.get(kind.id).abs_diff(after.get(kind.id)).min(limits::VALUE.saturating_sub(had));
            if (kind.id, part) == (Pool::HitPoints, None) {
                let bruises = harm.bruises.min(lost.saturating_sub(harm.wounds));
                lost -= bruises;
                damage.bruises += bruises;
                damage.wounds += lost;
            } else {
                damage.set(kind.id, part, had + lost);
            }
        }
        self.set_damage(damage, part);
    }

    pub(crate) fn suffer_harm(&mut self, harm: Harm, part: Option<&Id>, rules: &HouseRules) {
        if harm != Harm::default() {
            self.adjust(AmountChange::Harm { harm, part: part.cloned() }, rules);
        }
    }

    /// Sets what the editor has changed. If harm or healing has come meanwhile, both count.
    ///
    /// A pool whose maximum has fallen may be overfull already. That can be lessened, and not added to.
    pub(crate) fn revise_damage(&mut self, was: &Damage, now: &Damage, rules: &HouseRules) -> Result<(), Refusal> {
        for (pool, part) in [(Pool::HitPoints, None)].into_iter().chain(now.places(was)) {
            let most = self.most_damage(pool, part, rules);
            if now.on(pool, part) > most.max(was.on(pool, part)) {
                return Err(Refusal::TooMuchDamage { most });
            }
        }
        if self.damage != *was {
            self.count_damage_between(was, now, rules);
            return Ok(());
        }
        let lost = now.places(was).map(|(pool, part)| (Amount::Lost { pool, part: part.cloned() }, now.on(pool, part)));
        for (amount, value) in [(Amount::Wounds, now.wounds), (Amount::Bruises, now.bruises)].into_iter().chain(lost) {
            if self.amount(&amount) != Some(value) {
                self.set(amount, value, rules);
            }
        }
        Ok(())
    }

    /// Takes the difference between two totals as the healing and the harm that it stands for.
    pub(crate) fn count_damage_between(&mut self, was: &Damage, now: &Damage, rules: &HouseRules) {
        let less = |was: u32, now: u32| 0_i32.saturating_sub_unsigned(was.saturating_sub(now));
        self.add(Amount::Wounds, less(was.wounds, now.wounds), rules);
        self.add(Amount::Bruises, less(was.bruises, now.bruises), rules);
        let mut harm = Harm::new(now.wounds.saturating_sub(was.wounds), now.bruises.saturating_sub(was.bruises));
        for (pool, part) in now.places(was) {
            let (was, now) = (was.on(pool, part), now.on(pool, part));
            self.add(Amount::Lost { pool, part: part.cloned() }, less(was, now), rules);
            match part {
                Some(_) => self.suffer_harm(Harm::default().with(pool, now.saturating_sub(was)), part, rules),
                None => harm = harm.with(pool, now.saturating_sub(was)),
            }
        }
        self.suffer_harm(harm, None, rules);
    }

    /// The pool that a healing is most likely meant for.
    pub fn pool_to_heal(&self, rules: &HouseRules) -> Pool {
        let [left, full] = self.both_pools(None, rules);
        rules.pools.iter().map(|kind| kind.id).find(|pool| left.get(*pool) < full.get(*pool)).unwrap_or(Pool::HitPoints)
    }

    /// A pool by part is healed from the part that has the least left.
    pub(super) fn heal(&mut self, pool: Pool, mut points: u32, rules: &HouseRules) {
        let Some(kind) = rules.pool(pool) else { return };
        let mut hurt: Vec<_> =
            self.holders(kind).map(|part| (self.points(kind, part, rules), part.map(|part| &part.id))).collect();
        let mut damage = self.damage.clone();
        let mut is_whole = true;
        while let Some(worst) = (0..hurt.len()).min_by_key(|&place| hurt[place].0.0) {
            let ((left, most), part) = hurt.remove(worst);
            let missing = most.abs_diff(left);
            damage.set(pool, part, missing.saturating_sub(points));
            is_whole &= points >= missing;
            points = points.saturating_sub(missing);
        }
        self.set_damage(damage, None);
        if pool == self.deepest_pool(rules) && is_whole {
            self.recover();
        }
    }

    /// The last that hit points spill into. Its healing to the full ends Slowed and Weakened.
    pub fn deepest_pool(&self, rules: &HouseRules) -> Pool {
        let next = |kind: &&PoolKind| rules.pool(kind.spills_into?).filter(|into| self.has_pool(into, rules));
        std::iter::successors(rules.pools.first(), next).last().map_or(Pool::HitPoints, |kind| kind.id)
    }

    pub(super) fn rest(&mut self, rules: &HouseRules) {
        let mut damage = Damage::default();
        for kind in rules.pools.iter().filter(|kind| !kind.rest.is_empty()) {
            for part in self.holders(kind) {
                let healed = kind.rest.value(&|input| self.reader(rules).on(part).value(input)).unwrap_or(0).max(0);
                let (left, most) = self.points(kind, part, rules);
                damage.set(
                    kind.id,
                    part.map(|part| &part.id),
                    most.abs_diff(left).saturating_sub(healed.unsigned_abs()),
                );
            }
        }
        self.set_damage(damage, None);
        self.action_points_spent = 0;
        self.effects.bleeding = 0;
        self.recover();
        self.refill(&[Refill::AtRest, Refill::EachRound]);
    }

    /// Ends Slowed and Weakened.
    fn recover(&mut self) {
        self.effects.slowed = 0;
        self.effects.weakened.clear();
    }

    /// After maximums fall, a pool that was above 0 in `before` keeps at least 1, and no counter is above its own.
    pub(crate) fn follow_maximums(&mut self, before: Pools, rules: &HouseRules) {
        self.hold_counters_to_maximums();
        for kind in rules.pools.iter().filter(|kind| !kind.by_part && before.get(kind.id) > 0) {
            let most = if self.has_pool(kind, rules) { self.points(kind, None, rules).1.unsigned_abs() - 1 } else { 0 };
            let mut damage = self.damage.clone();
            damage.set(kind.id, None, damage.on(kind.id, None).min(most));
            self.set_damage(damage, None);
        }
    }
}

/// Where some wounds and bruises fell. It changes no rule: whatever the marks lack of the damage fell on no known part.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct HarmMark {
    pub part: Option<Id>,
    pub wounds: u32,
    pub bruises: u32,
}

impl HarmMark {
    fn harm(&self) -> Harm {
        Harm::new(self.wounds, self.bruises)
    }
}

/// Makes `marks` add up to `damage`. What is too much goes from the oldest, and what lacks has fallen on `part`.
fn settle(marks: &mut Vec<HarmMark>, damage: &Damage, part: Option<&Id>) {
    let marked = marks.iter().fold(Harm::default(), |sum, mark| sum.plus(mark.harm()));
    let mut spare_wounds = marked.wounds.saturating_sub(damage.wounds);
    let mut spare_bruises = marked.bruises.saturating_sub(damage.bruises);
    for mark in marks.iter_mut() {
        for (points, spare) in [(&mut mark.wounds, &mut spare_wounds), (&mut mark.bruises, &mut spare_bruises)] {
            let mended = (*points).min(*spare);
            *points -= mended;
            *spare -= mended;
        }
    }
    let wounds = damage.wounds.saturating_sub(marked.wounds);
    let bruises = damage.bruises.saturating_sub(marked.bruises);
    match marks.last_mut().filter(|last| last.part.as_ref() == part) {
        Some(last) => {
            last.wounds += wounds;
            last.bruises += bruises;
        }
        None => marks.push(HarmMark { part: part.cloned(), wounds, bruises }),
    }
    marks.retain(|mark| mark.harm() != Harm::default());
}

impl Character {
    /// The wounds and bruises that they have on `part`, or with `None`, on no known part.
    pub fn harm_on(&self, part: Option<&Id>) -> Harm {
        let mut marks = self.harm_marks.clone();
        settle(&mut marks, &self.damage, None);
        let is_there = |mark: &&HarmMark| mark.part.as_ref().filter(|id| self.body.part(id).is_some()) == part;
        let own = Harm::new(part.map_or(0, |part| self.damage.on(Pool::HitPoints, Some(part))), 0);
        marks.iter().filter(is_there).fold(own, |sum, mark| sum.plus(mark.harm()))
    }

    /// Any harm that is new has fallen on `part`.
    pub(crate) fn set_damage(&mut self, damage: Damage, part: Option<&Id>) {
        let marks = &mut self.harm_marks;
        settle(marks, &self.damage, None);
        settle(marks, &damage, part);
        marks.pop_if(|last| last.part.is_none());
        marks.drain(..marks.len().saturating_sub(limits::LIST));
        self.damage = damage;
    }
}
