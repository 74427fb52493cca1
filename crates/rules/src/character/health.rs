//! Taking damage, and healing it.

use super::Character;
use crate::hit::{Harm, Pools};
use crate::play::Refusal;
use crate::{Derived, HouseRules, Id, Refill, revise};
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

    pub(crate) fn take(&mut self, harm: Harm, part: Option<&Id>, rules: &HouseRules) {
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

    /// A pool whose maximum has fallen may be overfull already. That can be lessened, and not added to.
    pub(crate) fn revise_damage(&mut self, was: &Damage, now: &Damage, rules: &HouseRules) -> Result<(), Refusal> {
        let before = self.damage;
        let mut after = before;
        revise::damage(&mut after, was, now);
        self.set_damage(after, None);
        for pool in [Pool::HitPoints, Pool::Critical] {
            let most = self.full_pools(rules).get(pool);
            if self.damage.on(pool) > most.max(before.on(pool)) {
                return Err(Refusal::TooMuchDamage { most });
            }
        }
        Ok(())
    }

    /// The pool that a healing is most likely meant for.
    pub fn pool_to_heal(&self, rules: &HouseRules) -> Pool {
        let only_critical = self.damage.on_hit_points() == 0 && self.pools(rules) != self.full_pools(rules);
        if only_critical { Pool::Critical } else { Pool::HitPoints }
    }

    pub(crate) fn heal(&mut self, pool: Pool, points: u32, rules: &HouseRules) {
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

    pub(crate) fn rest(&mut self) {
        self.set_damage(Damage::default(), None);
        self.effects.bleeding = 0;
        self.recover();
        self.refill(&[Refill::AtRest, Refill::EachRound]);
    }

    /// Ends Slowed and Weakened.
    fn recover(&mut self) {
        self.effects.slowed = 0;
        self.effects.weakened.clear();
    }

    /// After a maximum falls, a pool that was above 0 in `before` keeps at least 1.
    pub(crate) fn keep_last_points(&mut self, before: Pools, rules: &HouseRules) {
        for pool in [Pool::HitPoints, Pool::Critical] {
            if before.get(pool) > 0 {
                let most = self.full_pools(rules).get(pool).saturating_sub(1);
                self.set_damage(self.damage.reduced_to(pool, most), None);
            }
        }
    }
}
