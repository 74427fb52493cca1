//! Damage against protection.

use super::protection::Layering;
use super::{Blow, Critical, Harm, Layer, Outcome, Piercing, Step, StrengthCause, Target};
use crate::game::{HouseRules, Wear};

/// Resolves one blow on one part. Nothing changes: the outcome says what would.
pub fn resolve(rules: &HouseRules, blow: &Blow, target: &Target) -> Outcome {
    let mut layering = Layering::new(rules, blow);
    let (protection, used) = layering.whole(target);
    let mut working = Resolver { rules, blow, target, protection, steps: layering.steps };
    let got_through = blow.damage > protection;
    let critical = working.critical_past_cover();
    let harm = if got_through { working.through(critical) } else { working.stopped(critical) };

    let mut armor: Vec<u32> = target.armor.iter().map(|armor| armor.value).collect();
    let mut shield = target.shield;
    for &index in &used {
        if !got_through {
            working.steps.push(Step::Scuffed { layer: Layer::Piece(index) });
        } else if rules.wear != Wear::Off {
            working.wear(Layer::Piece(index), &mut armor[index]);
        }
    }
    if got_through && rules.wear == Wear::ArmorAndShield && !blow.critical.is_some_and(Critical::finds_gap) {
        working.wear(Layer::Shield, &mut shield);
    }
    let pools = target.pools.after(harm);
    Outcome { protection, harm, pools, armor, shield, used, got_through, steps: working.steps }
}

struct Resolver<'a> {
    rules: &'a HouseRules,
    blow: &'a Blow,
    target: &'a Target,
    protection: u32,
    steps: Vec<Step>,
}

impl Resolver<'_> {
    /// The critical event, unless cover alone stops the blow.
    fn critical_past_cover(&mut self) -> Option<Critical> {
        let critical = self.blow.critical.filter(|event| event.changes_damage())?;
        let cover = Layering::new(self.rules, self.blow).with_cover(0, self.target);
        if cover > 0 && self.blow.damage <= cover {
            self.steps.push(Step::CoverFirst { cover });
            return None;
        }
        Some(critical)
    }

    fn stopped(&mut self, critical: Option<Critical>) -> Harm {
        let damage = self.blow.damage;
        let protection = self.protection;
        let threshold = protection.div_ceil(2);
        let cause = match critical {
            Some(event) if event.is_vital() => Some(StrengthCause::Stopped),
            Some(_) if !self.target.wears_armor() => Some(StrengthCause::NoArmor),
            _ => None,
        };
        if let Some(cause) = cause {
            self.steps.push(Step::Stopped { damage, protection });
            let dealt = self.add_strength(0, cause);
            return self.ordinary(dealt);
        }
        if !self.rules.bruising {
            self.steps.push(Step::Stopped { damage, protection });
        } else if damage > threshold {
            self.steps.push(Step::Bruise { damage, protection, threshold });
            return Harm::new(0, 1, 0);
        } else {
            self.steps.push(Step::TooWeak { damage, protection, threshold });
        }
        Harm::default()
    }

    fn through(&mut self, critical: Option<Critical>) -> Harm {
        let mut dealt = self.blow.damage - self.protection;
        self.steps.push(Step::Through { damage: self.blow.damage, protection: self.protection, through: dealt });
        if self.blow.piercing == Some(Piercing::Arrow) {
            let from = dealt;
            dealt = self.rules.damage_rounding.half(from);
            self.steps.push(Step::ArrowHalved { from, to: dealt });
        }
        if self.target.multiplier != 1 {
            let from = dealt;
            let by = self.target.multiplier;
            dealt = from.saturating_mul(by);
            self.steps.push(Step::Multiplied { from, by, to: dealt });
        }
        if critical.is_some_and(Critical::finds_gap) && !self.target.wears_armor() {
            dealt = self.add_strength(dealt, StrengthCause::NoArmor);
        }
        if critical.is_some_and(Critical::is_vital) {
            let pools = self.target.pools;
            if pools.critical.is_none() {
                dealt = self.add_strength(dealt, StrengthCause::NoPool);
            } else if pools.hit_points == 0 {
                dealt = self.add_strength(dealt, StrengthCause::NoHitPoints);
            } else {
                self.steps.push(Step::Vital { damage: dealt });
                return Harm::new(0, 0, dealt);
            }
        }
        self.ordinary(dealt)
    }

    fn add_strength(&mut self, dealt: u32, cause: StrengthCause) -> u32 {
        let added = self.blow.strength_damage();
        let total = dealt.saturating_add(added);
        self.steps.push(Step::Strength { cause, strength: self.blow.strength, added, total });
        total
    }

    fn ordinary(&mut self, damage: u32) -> Harm {
        if self.blow.unarmed {
            self.steps.push(Step::BareHands { damage });
            return Harm::new(0, damage, 0);
        }
        Harm::new(damage, 0, 0)
    }

    fn wear(&mut self, layer: Layer, value: &mut u32) {
        if *value > 0 {
            self.steps.push(Step::Worn { layer, from: *value, to: *value - 1 });
            *value -= 1;
        }
    }
}
