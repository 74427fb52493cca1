//! Taking damage and healing it, where it fell, and the wound level that it gives.

use super::{Amount, AmountChange, Character, Refill};
use crate::basics::{Attribute, Id, limits};
use crate::game::{Derived, HouseRules, Part, Refusal, Trauma};
use crate::hit::{Harm, Pools};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Pool {
    HitPoints,
    Critical,
}

/// Damage taken. The points left are derived from it, so they follow a changed maximum.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Damage {
    pub wounds: u32,
    pub bruises: u32,
    /// Taken off critical hit points.
    pub critical: u32,
}

impl Damage {
    pub fn new(wounds: u32, bruises: u32, critical: u32) -> Self {
        Self { wounds, bruises, critical }
    }

    /// The wounds and bruises, if there are any.
    pub fn harm(self) -> Option<Harm> {
        (self.on_hit_points() > 0).then(|| Harm::new(self.wounds, self.bruises, 0))
    }

    pub fn total(self) -> u32 {
        self.on_hit_points().saturating_add(self.critical)
    }

    pub(crate) fn amounts(self) -> [(Amount, u32); 3] {
        [(Amount::Wounds, self.wounds), (Amount::Bruises, self.bruises), (Amount::CriticalDamage, self.critical)]
    }

    fn on(self, pool: Pool) -> u32 {
        match pool {
            Pool::HitPoints => self.on_hit_points(),
            Pool::Critical => self.critical,
        }
    }

    fn on_hit_points(self) -> u32 {
        self.wounds.saturating_add(self.bruises)
    }

    /// Mends the pool until it has taken at most `most`, bruises before wounds.
    fn reduced_to(mut self, pool: Pool, most: u32) -> Self {
        match pool {
            Pool::Critical => self.critical = self.critical.min(most),
            Pool::HitPoints => {
                self.wounds = self.wounds.min(most);
                self.bruises = self.bruises.min(most - self.wounds);
            }
        }
        self
    }
}

impl Pools {
    /// The points in one pool; 0 if there is no such pool.
    pub fn get(self, pool: Pool) -> u32 {
        match pool {
            Pool::HitPoints => self.hit_points,
            Pool::Critical => self.critical.unwrap_or(0),
        }
    }
}

impl Character {
    /// The pools when unhurt.
    pub fn full_pools(&self, rules: &HouseRules) -> Pools {
        let full = |derived| self.derived(derived, rules).unsigned_abs();
        Pools::new(
            full(Derived::HitPoints),
            (self.deepest_pool(rules) == Pool::Critical).then(|| full(Derived::CriticalHitPoints)),
        )
    }

    /// The points left.
    pub fn pools(&self, rules: &HouseRules) -> Pools {
        let full = self.full_pools(rules);
        Pools::new(
            full.hit_points.saturating_sub(self.damage.on_hit_points()),
            full.critical.map(|points| points.saturating_sub(self.damage.critical)),
        )
    }

    /// The arithmetic of [`AmountChange::Harm`].
    pub(super) fn take(&mut self, harm: Harm, part: Option<&Id>, rules: &HouseRules) {
        let before = self.pools(rules);
        let after = before.after(harm);
        let lost = before.hit_points - after.hit_points;
        let wounds = harm.wounds.min(lost);
        let mut damage = self.damage;
        damage.wounds += wounds;
        damage.bruises += lost - wounds;
        damage.critical += before.get(Pool::Critical) - after.get(Pool::Critical);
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
    pub(crate) fn revise_damage(&mut self, was: Damage, now: Damage, rules: &HouseRules) -> Result<(), Refusal> {
        for pool in [Pool::HitPoints, Pool::Critical] {
            let most = self.full_pools(rules).get(pool);
            if now.on(pool) > most.max(was.on(pool)) {
                return Err(Refusal::TooMuchDamage { most });
            }
        }
        if self.damage != was {
            self.count_damage_between(was, now, rules);
            return Ok(());
        }
        for (amount, value) in now.amounts() {
            if self.amount(&amount) != Some(value) {
                self.set(amount, value, rules);
            }
        }
        Ok(())
    }

    /// Takes the difference between two totals as the healing and the harm that it stands for.
    pub(crate) fn count_damage_between(&mut self, was: Damage, now: Damage, rules: &HouseRules) {
        for ((amount, was), (_, now)) in was.amounts().into_iter().zip(now.amounts()) {
            self.add(amount, 0_i32.saturating_sub_unsigned(was.saturating_sub(now)), rules);
        }
        let more = |was: u32, now: u32| now.saturating_sub(was);
        let harm =
            Harm::new(more(was.wounds, now.wounds), more(was.bruises, now.bruises), more(was.critical, now.critical));
        self.suffer_harm(harm, None, rules);
    }

    /// The pool that a healing is most likely meant for.
    pub fn pool_to_heal(&self, rules: &HouseRules) -> Pool {
        let only_critical = self.damage.on_hit_points() == 0 && self.pools(rules) != self.full_pools(rules);
        if only_critical { Pool::Critical } else { Pool::HitPoints }
    }

    pub(super) fn heal(&mut self, pool: Pool, points: u32, rules: &HouseRules) {
        let missing = self.full_pools(rules).get(pool) - self.pools(rules).get(pool);
        self.set_damage(self.damage.reduced_to(pool, missing.saturating_sub(points)), None);
        if pool == self.deepest_pool(rules) && points >= missing {
            self.recover();
        }
    }

    /// The pool whose healing to the full ends Slowed and Weakened.
    pub fn deepest_pool(&self, rules: &HouseRules) -> Pool {
        if self.has_critical_pool && rules.critical_pool { Pool::Critical } else { Pool::HitPoints }
    }

    pub(super) fn rest(&mut self) {
        self.set_damage(Damage::default(), None);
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
        for pool in [Pool::HitPoints, Pool::Critical] {
            if before.get(pool) > 0 {
                let most = self.full_pools(rules).get(pool).saturating_sub(1);
                self.set_damage(self.damage.reduced_to(pool, most), None);
            }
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
        Harm::new(self.wounds, self.bruises, 0)
    }
}

/// Makes `marks` add up to `damage`. What is too much goes from the oldest, and what lacks has fallen on `part`.
fn settle(marks: &mut Vec<HarmMark>, damage: Damage, part: Option<&Id>) {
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
        settle(&mut marks, self.damage, None);
        let is_there = |mark: &&HarmMark| mark.part.as_ref().filter(|id| self.body.part(id).is_some()) == part;
        marks.iter().filter(is_there).fold(Harm::default(), |sum, mark| sum.plus(mark.harm()))
    }

    /// Any harm that is new has fallen on `part`.
    pub(crate) fn set_damage(&mut self, damage: Damage, part: Option<&Id>) {
        let marks = &mut self.harm_marks;
        settle(marks, self.damage, None);
        settle(marks, damage, part);
        marks.pop_if(|last| last.part.is_none());
        marks.drain(..marks.len().saturating_sub(limits::LIST));
        self.damage = damage;
    }
}
impl Character {
    /// From 0 for a scratch. `None` while unhurt, or where the rule is off.
    pub fn wound_level(&self, rules: &HouseRules) -> Option<usize> {
        let levels = &rules.wound_levels.levels;
        let full = self.full_pools(rules).hit_points;
        let lost = full - self.pools(rules).hit_points;
        let level = levels.iter().position(|level| 100 * lost <= level.up_to * full).unwrap_or(levels.len() - 1);
        (rules.wound_levels.on && lost > 0).then_some(level)
    }

    /// After the wound level's penalty, which is never milder than those before it. No derived value follows it.
    pub(crate) fn wounded_attribute(&self, id: &Id, rules: &HouseRules) -> u32 {
        let value = self.attribute(id);
        let reached = &rules.wound_levels.levels[..self.wound_level(rules).map_or(0, |level| level + 1)];
        let left = reached.iter().map(|level| match id.as_str() {
            Attribute::DEXTERITY => value.saturating_sub(level.dexterity_less).div_ceil(level.dexterity_divisor.max(1)),
            Attribute::INTELLIGENCE => value.div_ceil(level.intelligence_divisor.max(1)),
            _ => value,
        });
        left.min().unwrap_or(value)
    }

    /// For one who was `before` and has taken `harm`, on `part` if it was a blow.
    pub(crate) fn traumatize(
        &mut self,
        before: &Self,
        harm: Harm,
        part: Option<&Part>,
        rules: &HouseRules,
    ) -> Option<Trauma> {
        let table = &rules.wound_levels;
        let level = self.wound_level(rules);
        let dealt = harm.total();
        if !table.on || dealt == 0 {
            return None;
        }
        let calls_for_check = dealt > harm.bruises || level > before.wound_level(rules);
        let faint = level.filter(|_| calls_for_check).and_then(|level| table.levels[level].faint);
        let injury = part.and_then(|part| table.injury(part.kind, dealt, before.attribute(&Attribute::HEALTH.into())));
        if let Some((part, injury)) = part.zip(injury) {
            match self.effects.injuries.iter_mut().find(|(other, _)| *other == part.id) {
                Some((_, had)) => *had = injury.max(*had),
                None => self.effects.injuries.push((part.id.clone(), injury)),
            }
        }
        Some(Trauma { level, faint, injury })
    }
}
