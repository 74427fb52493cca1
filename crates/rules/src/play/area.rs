//! One attack on several targets.

use super::{Attack, CriticalDetails, DamageRoll, Location, Refusal, Strike, World};
use crate::Id;
use crate::dice::Dice;

impl World {
    /// An ordinary blow of `attack` for each target, on a rolled location. `throw` gives the faces of some dice.
    ///
    /// A typed damage goes to everyone, and [`DamageRoll::Faces`] are thrown anew for each. Whoever is surprised by
    /// an ambush takes the maximum, as [`World::surprises`] tells for the fight that is `shown`.
    pub fn area_attack(
        &self,
        attack: &Attack,
        targets: &[Id],
        shown: Option<&Id>,
        throw: &mut dyn FnMut(&Dice) -> Vec<u32>,
    ) -> Result<Vec<Strike>, Refusal> {
        let attacker = attack.attacker.as_ref();
        let (_, dice) =
            attack.attack_source.mode(attacker.and_then(|id| self.character(id).ok()).map(AsRef::as_ref))?;
        let mut strikes = Vec::new();
        for target in targets {
            let surprised =
                attacker.is_some_and(|attacker| self.surprises(attacker, &attack.attack_source, target, shown));
            let roll = match &attack.roll {
                _ if surprised => DamageRoll::Surprise,
                DamageRoll::Faces(_) => DamageRoll::Faces(throw(dice.ok_or(Refusal::NeedsDice)?)),
                given => given.clone(),
            };
            let blow = Attack { roll, critical: None, critical_details: CriticalDetails::default(), ..attack.clone() };
            let body = self.body_of(Some(target));
            let strike = Strike::new(blow, Some(target.clone()), Location::Faces(throw(&body.dice)));
            strikes.push(Strike { area: Some(0), ..strike });
        }
        Ok(strikes)
    }
}
