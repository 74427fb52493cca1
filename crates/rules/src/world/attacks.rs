//! The blows of one attack, in order: whether each is allowed, what it costs, and whether it hits.

use super::{Event, Record, World};
use crate::attack::{Attack, AttackSource, CriticalDetails, Location, Report, Strike};
use crate::basics::{Id, ValidationError, limits};
use crate::dice::Dice;
use crate::fight::Fight;
use crate::game::{Forbidden, Refusal};
use crate::hit::DamageRoll;
use crate::sheet::SheetEvent;
use std::rc::Rc;

impl World {
    /// An ambush is that of `fight`.
    pub(crate) fn hit(&mut self, strikes: &[Strike], fight: Option<&Id>) -> Result<Vec<Event>, Refusal> {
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
            events.extend(self.after_attack(attacker, Some(attack_source), &before, fight));
        }
        Ok(events)
    }

    /// Resolves one blow, and makes its changes with no further check.
    pub fn blow(&mut self, strike: &Strike, fight: Option<&Id>) -> Result<Event, Refusal> {
        let Some(roll_result) = self.roll_result(strike, fight)? else {
            return Ok(Event::Hit(Rc::new(self.strike(strike, fight)?)));
        };
        Ok(match roll_result.verdict.ok_or(Refusal::NeedsRoll)?.lands() {
            true => {
                Event::Hit(Rc::new(Report { roll_result: Some(Box::new(roll_result)), ..self.strike(strike, fight)? }))
            }
            false => Event::BlowMissed(Rc::new(roll_result)),
        })
    }

    pub(crate) fn miss(
        &mut self,
        attacker: &Id,
        attack_source: Option<&AttackSource>,
        overruled: bool,
        fight: Option<&Id>,
    ) -> Result<Vec<Event>, Refusal> {
        self.permit(attacker, attack_source, overruled)?;
        let before = self.clone();
        attack_source.iter().try_for_each(|attack_source| self.pay(attacker, attack_source, overruled))?;
        let missed = Event::Sheet { who: self.mention(attacker)?, what: SheetEvent::Missed };
        Ok([missed].into_iter().chain(self.after_attack(attacker, attack_source, &before, fight)).collect())
    }

    /// Refuses an attack that the rules forbid, unless the game master has overruled them.
    pub fn permit(&self, attacker: &Id, attack_source: Option<&AttackSource>, overruled: bool) -> Result<(), Refusal> {
        if overruled {
            return Ok(());
        }
        let Ok(attacker) = self.character(attacker) else {
            let guest = self.running_fights(attacker).find_map(|(_, fight)| fight.combatant(attacker));
            return guest.and_then(|guest| self.incapacity(guest)).map_or(Ok(()), |why| Err(why.into()));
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

    fn after_attack(
        &mut self,
        id: &Id,
        attack_source: Option<&AttackSource>,
        before: &Self,
        fight: Option<&Id>,
    ) -> Vec<Event> {
        self.have_notice(id, fight);
        let (Ok(attacker), Ok(was)) = (self.character_mut(id), before.character(id)) else { return Vec::new() };
        let drawn = attack_source
            .and_then(AttackSource::weapon)
            .filter(|&id| attacker.weapon_in_hand().is_none_or(|held| held.id != *id));
        attacker.in_hand = drawn.cloned().or(attacker.in_hand.take());
        let mut events = attacker.paid_since(was, before.rules());
        events.extend(attacker.feel_arrows(before.rules()));
        self.of_sheet(id, events).unwrap_or_default()
    }

    /// Whoever has attacked has noticed the ambush.
    fn have_notice(&mut self, who: &Id, shown: Option<&Id>) {
        let Some((id, fight)) = self.fight_around(who, shown) else { return };
        if let Some(place) = fight.position(who).filter(|&place| fight.is_unaware(&fight.combatants[place])) {
            let mut fight = Fight::clone(fight);
            fight.combatants[place].noticed = true;
            self.set(&id.clone(), Some(Record::Fight(Rc::new(fight))));
        }
    }
}

impl World {
    /// An ordinary blow of `attack` for each target, on a rolled location. `throw` gives the faces of some dice.
    ///
    /// A typed damage goes to everyone, and [`DamageRoll::Faces`] are thrown anew for each. Whoever is surprised by
    /// an ambush takes the maximum, as [`World::surprises`] tells for the fight that is `shown`. Without dice
    /// there is no maximum, and the typed damage stands.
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
                _ if surprised && dice.is_some() => DamageRoll::Surprise,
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
