//! The blows of one attack, in order: whether each is allowed, what it costs, and whether it hits.

use super::{Event, Record, World};
use crate::attack::{Attack, AttackSource, CriticalDetails, Exchange, Fall, Location, Report, Strike, ToHit};
use crate::basics::{Id, ValidationError, limits};
use crate::dice::Dice;
use crate::fight::{Fight, Surroundings};
use crate::game::{Forbidden, Refusal, Rolled};
use crate::hit::DamageRoll;
use crate::sheet::{Occasion, SheetEvent};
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
            self.permit(attacker, Some(attack), attack.overruled)?;
            attackers.retain(|(other, _)| *other != attacker);
            attackers.push((attacker, &attack.attack_source));
        }
        strikes.iter().try_for_each(|strike| self.permit_on_map(strike, fight))?;
        let (mut events, mut consequences) = (Vec::new(), Vec::new());
        for (place, strike) in strikes.iter().enumerate() {
            let earlier = self.clone();
            events.extend(self.blow(strike, fight)?);
            // After its last target, so that all meet the same ammunition.
            if strike.area.is_none() || strikes[place + 1..].iter().all(|later| later.area != strike.area) {
                let attack = &strike.attack;
                attack.attacker.iter().try_for_each(|attacker| self.pay(attacker, attack))?;
                consequences.extend(self.after_blow(strike, &earlier, fight)?);
            }
        }
        // Once for a whole volley.
        for (attacker, attack_source) in attackers {
            events.extend(self.after_attack(attacker, Some(attack_source), &before, fight));
        }
        events.extend(consequences);
        Ok(events)
    }

    /// Resolves one blow with each of its hits, and makes its changes with no further check.
    pub fn blow(&mut self, strike: &Strike, fight: Option<&Id>) -> Result<Vec<Event>, Refusal> {
        let Some(result) = self.roll_result(strike, fight)? else {
            return Ok(vec![Event::Hit(Rc::new(self.strike(strike, fight)?))]);
        };
        let verdict = result.verdict.ok_or(Refusal::NeedsRoll)?;
        if !verdict.lands() {
            return Ok(vec![Event::BlowMissed(Rc::new(result))]);
        }
        let hits = result.outcome.as_ref().map_or(1, |outcome| outcome.hits);
        if self.awaits_hit_roll(strike) {
            return Err(Refusal::NeedsHitRoll);
        }
        let further = strike.further.get(..hits as usize - 1).ok_or(Refusal::WrongHits { hits })?;
        let first = self.as_rolled(strike, fight)?;
        let mut events =
            vec![Event::Hit(Rc::new(Report { roll_result: Some(Box::new(result)), ..self.strike(&first, fight)? }))];
        for (roll, location) in further {
            let attack = Attack { roll: roll.clone(), critical: None, ..first.attack.clone() };
            let next = Strike {
                ignore_cover: first.ignore_cover,
                sighting: first.sighting.clone(),
                ..Strike::new(attack, first.target.clone(), location.clone())
            };
            events.push(Event::Hit(Rc::new(Report { follows: true, ..self.strike(&next, fight)? })));
        }
        Ok(events)
    }

    fn awaits_hit_roll(&self, strike: &Strike) -> bool {
        let attacker = strike.attack.attacker.as_ref().and_then(|id| self.sheet(id));
        let has_dice = strike
            .attack
            .swing(attacker, self.rules())
            .is_ok_and(|swing| swing.way.is_some_and(|way| way.hit_dice.is_some()));
        has_dice && strike.to_hit.as_ref().is_some_and(|to_hit| to_hit.hit_roll.is_none())
    }

    /// What a defence costs, and in a fight, what the game has follow from an attack and a defence. The blow met the world `earlier`.
    fn after_blow(&mut self, strike: &Strike, earlier: &Self, fight: Option<&Id>) -> Result<Vec<Event>, Refusal> {
        let (rules, mut events) = (earlier.rules(), Vec::new());
        let Some((id, attacker)) = strike.attack.attacker.as_ref().and_then(|id| Some((id, earlier.sheet(id)?))) else {
            return Ok(events);
        };
        let rolled = earlier
            .exchange(strike, fight)?
            .map(|exchange| Ok::<_, Refusal>((earlier.roll_to_hit(strike, &exchange)?.1, exchange)))
            .transpose()?;
        let unrolled = || {
            let own = Rolled { success: strike.attack.roll != DamageRoll::Missed, ..Rolled::default() };
            let exchange =
                Exchange::new(strike.attack.swing(Some(attacker), rules).ok()?, None, false, 0, &ToHit::default())?;
            Some((Fall { own, ..Fall::default() }, exchange))
        };
        let Some((fall, exchange)) = rolled.or_else(unrolled) else { return Ok(events) };
        let is_in_fight = earlier.fight_around(id, fight).is_some();
        let occasion = Occasion { part: None, values: &|input| exchange.value(input, &fall) };
        if is_in_fight && !rules.attack.on_attack.is_empty() {
            let own = self.character_mut(id)?.undergo(&rules.attack.on_attack, occasion, rules);
            events.extend(self.of_sheet(id, own)?);
        }
        if let Some(target) = strike.target.as_ref().filter(|_| fall.defender.is_some()) {
            let with = exchange.guard.as_ref().and_then(|guard| guard.with);
            let defender = self.character_mut(target)?;
            rules
                .attack
                .defences
                .iter()
                .filter(|defence| Some(defence.id) == with)
                .for_each(|defence| defender.spend_action_points(defence.cost, rules));
            let own =
                if is_in_fight { defender.undergo(&rules.attack.on_defence, occasion, rules) } else { Vec::new() };
            events.extend(self.of_sheet(target, own)?);
        }
        Ok(events)
    }

    pub(crate) fn miss(
        &mut self,
        attacker: &Id,
        attack_source: Option<&AttackSource>,
        overruled: bool,
        fight: Option<&Id>,
    ) -> Result<Vec<Event>, Refusal> {
        let attack = attack_source.map(|source| Attack {
            overruled,
            ..Attack::new(Some(attacker.clone()), source.clone(), DamageRoll::Missed)
        });
        self.permit(attacker, attack.as_ref(), overruled)?;
        self.permit_cost(attacker, attack_source, fight).or_else(|why| if overruled { Ok(()) } else { Err(why) })?;
        let before = self.clone();
        let mut consequences = Vec::new();
        if let Some(attack) = attack {
            self.pay(attacker, &attack)?;
            consequences = self.after_blow(&Strike::new(attack, None, Location::Missed), &before, fight)?;
        }
        let missed = Event::Sheet { who: self.mention(attacker)?, what: SheetEvent::Missed };
        Ok([missed]
            .into_iter()
            .chain(self.after_attack(attacker, attack_source, &before, fight))
            .chain(consequences)
            .collect())
    }

    /// Refuses an attack that the rules forbid, unless the game master has overruled them.
    pub fn permit(&self, attacker: &Id, attack: Option<&Attack>, overruled: bool) -> Result<(), Refusal> {
        if overruled {
            return Ok(());
        }
        let Ok(attacker) = self.character(attacker) else {
            let guest = self.running_fights(attacker).find_map(|(_, fight)| fight.combatant(attacker));
            return guest.and_then(|guest| self.incapacity(guest)).map_or(Ok(()), |why| Err(why.into()));
        };
        let disarmed = attacker
            .effects
            .disarmed
            .iter()
            .find(|(id, _)| Some(id) == attack.and_then(|attack| attack.attack_source.weapon()));
        let disarmed =
            disarmed.map(|(_, cell)| if cell.is_some() { Forbidden::WeaponDropped } else { Forbidden::WeaponHurt });
        let unpaid = attack.and_then(|attack| attacker.cannot_pay(attack, self.rules()));
        attacker.incapacity(self.rules()).or(disarmed).or(unpaid).map_or(Ok(()), |why| Err(why.into()))
    }

    /// What an attack that names no cost takes on a map, in action points.
    fn cost_on_map(&self, id: &Id, attack_source: Option<&AttackSource>, shown: Option<&Id>) -> u32 {
        let is_on_map = self.fight_around(id, shown).is_some_and(|(_, fight)| fight.spot(id).is_some());
        let names_one =
            |sheet| attack_source.and_then(|source| source.weapon_mode(sheet)).is_some_and(|mode| mode.cost > 0);
        let pays =
            is_on_map && self.rules().has_action_points() && self.sheet(id).is_some_and(|sheet| !names_one(sheet));
        if pays { self.rules().map.attack } else { 0 }
    }

    /// Refuses an attack on a map that too few action points are left for.
    pub fn permit_cost(
        &self,
        id: &Id,
        attack_source: Option<&AttackSource>,
        shown: Option<&Id>,
    ) -> Result<(), Refusal> {
        let cost = self.cost_on_map(id, attack_source, shown);
        let is_short = cost > 0 && self.sheet(id).is_some_and(|sheet| sheet.action_points(self.rules()) < cost);
        if is_short { Err(Forbidden::TooFewPoints.into()) } else { Ok(()) }
    }

    /// Refuses a blow that a map forbids, unless the game master has overruled it.
    pub fn permit_on_map(&self, strike: &Strike, shown: Option<&Id>) -> Result<(), Refusal> {
        let attack = &strike.attack;
        let Some(id) = attack.attacker.as_ref().filter(|_| !attack.overruled) else { return Ok(()) };
        if let Some(sighting) = strike.sighting.as_ref().filter(|sighting| sighting.centre.is_none())
            && !attack.swing(self.sheet(id), self.rules())?.reaches(sighting.distance)
        {
            return Err(Forbidden::OutOfReach.into());
        }
        self.permit_cost(id, Some(&attack.attack_source), shown)
    }

    fn pay(&mut self, attacker: &Id, attack: &Attack) -> Result<(), Refusal> {
        let rules = Rc::clone(self.rules());
        let Ok(attacker) = self.character_mut(attacker) else { return Ok(()) };
        if let Some(why) = attacker.cannot_pay(attack, &rules).filter(|_| !attack.overruled) {
            return Err(why.into());
        }
        attacker.pay(attack, &rules);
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
        let cost = self.cost_on_map(id, attack_source, fight);
        let (Ok(attacker), Ok(was)) = (self.character_mut(id), before.character(id)) else { return Vec::new() };
        let drawn = attack_source
            .and_then(AttackSource::weapon)
            .filter(|&id| attacker.weapon_in_hand().is_none_or(|held| held.id != *id));
        attacker.in_hand = drawn.cloned().or(attacker.in_hand.take());
        attacker.spend_action_points(cost, before.rules());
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
        let dice = attack.swing(attacker.and_then(|id| self.sheet(id)), self.rules())?.dice;
        let dice = dice.as_ref();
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
