//! The blows of one attack, in order: whether each is allowed, what it costs, and whether it hits.

use super::{AttackSource, Event, Forbidden, Refusal, Report, Strike, World};
use crate::{Combatant, Id, ValidationError, limits};
use std::rc::Rc;

impl World {
    /// An ambush is that of `fight`.
    pub(super) fn hit(&mut self, strikes: &[Strike], fight: Option<&Id>) -> Result<Vec<Event>, Refusal> {
        if strikes.len() > limits::LIST {
            return Err(ValidationError::TooMany(limits::LIST).into());
        }
        let before = self.clone();
        let attacks = strikes.iter().filter_map(|strike| Some((strike.attack.attacker.as_ref()?, &strike.attack)));
        let mut attackers: Vec<(&Id, &AttackSource)> = Vec::new();
        for (attacker, attack) in attacks {
            self.permit(attacker, Some(&attack.attack_source), attack.overruled)?;
            attackers.retain(|(other, _)| *other != attacker);
            attackers.push((attacker, &attack.attack_source));
        }
        let mut events = Vec::new();
        for (place, strike) in strikes.iter().enumerate() {
            events.push(self.blow(strike, fight)?);
            // After its last target, so that all meet the same ammunition.
            if strike.area.is_none() || strikes[place + 1..].iter().all(|later| later.area != strike.area) {
                let attack = &strike.attack;
                attack
                    .attacker
                    .iter()
                    .try_for_each(|attacker| self.pay(attacker, &attack.attack_source, attack.overruled))?;
            }
        }
        // Once for a whole volley.
        for (attacker, attack_source) in attackers {
            events.extend(self.after_attack(attacker, Some(attack_source), &before));
        }
        Ok(events)
    }

    pub(super) fn blow(&mut self, strike: &Strike, fight: Option<&Id>) -> Result<Event, Refusal> {
        let Some(roll_result) = self.roll_result(strike, fight)? else {
            return Ok(Event::Hit(Rc::new(self.strike(strike)?)));
        };
        Ok(match roll_result.verdict.ok_or(Refusal::NeedsRoll)?.lands() {
            true => Event::Hit(Rc::new(Report { roll_result: Some(Box::new(roll_result)), ..self.strike(strike)? })),
            false => Event::BlowMissed(Rc::new(roll_result)),
        })
    }

    pub(super) fn miss(
        &mut self,
        attacker: &Id,
        attack_source: Option<&AttackSource>,
        overruled: bool,
    ) -> Result<Vec<Event>, Refusal> {
        self.permit(attacker, attack_source, overruled)?;
        let before = self.clone();
        attack_source.iter().try_for_each(|attack_source| self.pay(attacker, attack_source, overruled))?;
        let missed = Event::Missed { who: self.name(attacker)?.clone() };
        Ok([missed].into_iter().chain(self.after_attack(attacker, attack_source, &before)).collect())
    }

    /// Refuses an attack that the rules forbid, unless the game master has overruled them.
    pub fn permit(&self, attacker: &Id, attack_source: Option<&AttackSource>, overruled: bool) -> Result<(), Refusal> {
        if overruled {
            return Ok(());
        }
        let Ok(attacker) = self.character(attacker) else {
            let guest = self.running_fights(attacker).find_map(|(_, fight)| fight.combatant(attacker));
            return guest.and_then(Combatant::guests_incapacity).map_or(Ok(()), |why| Err(why.into()));
        };
        let disarmed =
            attacker.effects.disarmed.iter().find(|(id, _)| Some(id) == attack_source.and_then(AttackSource::weapon));
        let disarmed =
            disarmed.map(|(_, cell)| if cell.is_some() { Forbidden::WeaponDropped } else { Forbidden::WeaponHurt });
        let unpaid = attack_source.and_then(|attack_source| attacker.cannot_pay(attack_source, self.rules()));
        attacker.incapacity(self.rules()).or(disarmed).or(unpaid).map_or(Ok(()), |why| Err(why.into()))
    }

    fn pay(&mut self, attacker: &Id, attack_source: &AttackSource, overruled: bool) -> Result<(), Refusal> {
        let rules = Rc::clone(self.rules());
        let Ok(attacker) = self.character_mut(attacker) else { return Ok(()) };
        if let Some(why) = attacker.cannot_pay(attack_source, &rules).filter(|_| !overruled) {
            return Err(why.into());
        }
        attacker.pay(attack_source, &rules);
        Ok(())
    }

    fn after_attack(&mut self, id: &Id, attack_source: Option<&AttackSource>, before: &Self) -> Vec<Event> {
        let (Ok(attacker), Ok(was)) = (self.character_mut(id), before.character(id)) else { return Vec::new() };
        let drawn = attack_source
            .and_then(AttackSource::weapon)
            .filter(|&id| attacker.weapon_in_hand().is_none_or(|held| held.id != *id));
        attacker.in_hand = drawn.cloned().or(attacker.in_hand.take());
        let mut events = attacker.paid_since(was, before.rules());
        events.extend(attacker.feel_arrows(before.rules()));
        events
    }
}
