//! One blow, with its working.

use super::encounter::{Encounter, Working};
use super::{Blow, Harm, Layer, Outcome, Target};
use crate::basics::Key;
use crate::game::{DamageType, HouseRules, Puts, register};

/// Resolves one blow on one part. Nothing changes: the outcome says what would.
pub fn resolve(rules: &HouseRules, blow: &Blow, target: &Target) -> Outcome {
    resolve_adjusted(rules, blow, target, None)
}

/// With `harm`, the pools and the states follow from that in place of what the rules give.
pub(crate) fn resolve_adjusted(rules: &HouseRules, blow: &Blow, target: &Target, harm: Option<Harm>) -> Outcome {
    let mut encounter = Encounter::new(rules, blow, target);
    let mut working = Some(Working::default());
    encounter.meet(blow.damage, &mut working);
    harm.into_iter().for_each(|harm| encounter.set_harm(harm));
    encounter.settle(&mut working);
    let mut pools = target.pools;
    encounter.drains.gather(rules, &encounter.left(), &mut pools);
    pools.down = encounter.puts() == Puts::Down;
    let after = |is_wanted: fn(Layer) -> bool| {
        encounter.wear().filter(|(layer, _)| is_wanted(*layer)).map(|(_, value)| value as u32).collect::<Vec<_>>()
    };
    Outcome {
        protection: encounter.frame[register::PROTECTION].max(0) as u32,
        harm: encounter.harm(),
        pools,
        armor: after(|layer| matches!(layer, Layer::Piece(_))),
        shield: after(|layer| layer == Layer::Shield).iter().sum(),
        cover: after(|layer| matches!(layer, Layer::Cover(_))),
        used: (0..target.armor.len()).filter(|&place| encounter.slots[place].is_used).collect(),
        got_through: encounter.got_through(),
        states: encounter.states(),
        steps: working.unwrap_or_default().steps,
    }
}

/// What protects the target against this blow, whatever its damage.
pub fn protection(rules: &HouseRules, blow: &Blow, target: &Target) -> u32 {
    let mut encounter = Encounter::new(rules, blow, target);
    encounter.meet(blow.damage, &mut None);
    encounter.frame[register::PROTECTION].max(0) as u32
}

/// The states that hold after harm that is no blow, each with its amount.
pub(crate) fn states_after(rules: &HouseRules, harm: Harm, target: &Target) -> Vec<(Key, i32)> {
    let mut encounter = Encounter::new(rules, &Blow::new(0, DamageType::default()), target);
    encounter.set_harm(harm);
    encounter.settle(&mut None);
    encounter.states()
}

impl Encounter {
    pub(crate) fn harm(&self) -> Harm {
        let pools = self.rules.pools.iter().zip(register::HARM..);
        pools.fold(Harm::new(0, self.bruises()), |harm, (kind, register)| {
            harm.with(kind.id, self.frame[register] as u32)
        })
    }

    fn set_harm(&mut self, harm: Harm) {
        self.rules
            .pools
            .iter()
            .zip(register::HARM..)
            .for_each(|(kind, register)| self.frame[register] = harm.on(kind.id) as i32);
        self.frame[register::BRUISES] = (harm.bruises as i32).clamp(0, self.frame[register::HARM]);
        self.frame[register::HARM] -= self.frame[register::BRUISES];
    }

    fn states(&self) -> Vec<(Key, i32)> {
        self.holding().map(|(place, amount)| (self.rules.states[place].id, amount)).collect()
    }
}
