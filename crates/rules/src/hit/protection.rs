//! Halving and layering.

use super::{Armor, Blow, Critical, Layer, Step, Target};
use crate::game::{HouseRules, Material, PiercingHalves, look_up};

/// What protects the target against this blow, whatever its damage.
pub fn protection(rules: &HouseRules, blow: &Blow, target: &Target) -> u32 {
    Layering::new(rules, blow).whole(target).0
}

/// Works out a protection, and keeps the steps.
pub(super) struct Layering<'a> {
    rules: &'a HouseRules,
    blow: &'a Blow,
    pub steps: Vec<Step>,
}

impl<'a> Layering<'a> {
    pub fn new(rules: &'a HouseRules, blow: &'a Blow) -> Self {
        Self { rules, blow, steps: Vec::new() }
    }

    /// The protection, and the worn pieces that were used.
    pub fn whole(&mut self, target: &Target) -> (u32, Vec<usize>) {
        if self.blow.critical.is_some_and(Critical::finds_gap) {
            self.steps.push(Step::Gap);
            return (self.with_cover(0, target), Vec::new());
        }
        let (worn, used) = self.worn(&target.armor, &Layer::Piece);
        let shield = self.count(Layer::Shield, Armor::new(target.shield, Material::Rigid));
        let inner = self.layer(worn, Layer::Shield, shield);
        (self.with_cover(inner, target), used)
    }

    /// The protection once each cover has joined `inner`.
    pub fn with_cover(&mut self, inner: u32, target: &Target) -> u32 {
        let mut total = inner;
        for (index, barrier) in target.cover.iter().enumerate() {
            let layer = Layer::Cover(index);
            let (worn, _) = self.worn(&barrier.armor, &|piece| Layer::HeldPiece(index, piece));
            let bulk = self.count(layer, Armor::new(barrier.value, Material::Rigid));
            let cover = self.layer(worn, layer, bulk);
            total = self.layer(total, layer, cover);
        }
        if total > 0 && self.blow.piercing.is_some() && self.rules.piercing_halves == PiercingHalves::Total {
            let to = self.rules.armor_rounding.half(total);
            self.steps.push(Step::TotalHalved { from: total, to });
            return to;
        }
        total
    }

    fn worn(&mut self, pieces: &[Armor], layer: &dyn Fn(usize) -> Layer) -> (u32, Vec<usize>) {
        let sound = (0..pieces.len()).filter(|&index| pieces[index].value > 0);
        let used: Vec<usize> = if self.rules.worn_layers {
            sound.clone().collect()
        } else {
            // On a tie this takes the last, which is the outermost.
            sound.clone().max_by_key(|&index| self.halve(pieces[index]).0).into_iter().collect()
        };
        let mut total = 0;
        for &index in &used {
            let counts = self.count(layer(index), pieces[index]);
            total = self.layer(total, layer(index), counts);
        }
        for index in sound.filter(|index| !used.contains(index)) {
            self.steps.push(Step::Unused { layer: layer(index), counts: self.halve(pieces[index]).0 });
        }
        (total, used)
    }

    /// What it counts, and whether its material and armor-piercing halved it.
    fn halve(&self, armor: Armor) -> (u32, bool, bool) {
        let by_material = self.rules.halving.contains(&(armor.material, self.blow.damage_type));
        let by_piercing = self.blow.piercing.is_some()
            && self.rules.piercing_halves == PiercingHalves::Each
            && (self.rules.halvings_stack || !by_material);
        let half_if = |halves, value| if halves { self.rules.armor_rounding.half(value) } else { value };
        (half_if(by_piercing, half_if(by_material, armor.value)), by_material, by_piercing)
    }

    fn count(&mut self, layer: Layer, armor: Armor) -> u32 {
        let (counts, by_material, by_piercing) = self.halve(armor);
        if armor.value > 0 {
            let Armor { value, material } = armor;
            self.steps.push(Step::Counts { layer, value, material, by_material, by_piercing, counts });
        }
        counts
    }

    fn layer(&mut self, inner: u32, layer: Layer, outer: u32) -> u32 {
        let low = inner.min(outer);
        let high = inner.max(outer);
        if low == 0 {
            return high;
        }
        let listed = look_up(&self.rules.layering, high - low);
        let bonus = if self.rules.cap_layer_bonus { listed.min(low) } else { listed };
        let total = high.saturating_add(bonus);
        self.steps.push(Step::Layered { layer, inner, outer, bonus, total });
        total
    }
}
