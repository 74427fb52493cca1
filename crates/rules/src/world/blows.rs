//! Finding the sheets, the cover and the ambush that one blow meets.

use super::{Action, Record, World};
use crate::attack::Location;
use crate::attack::{
    Attack, AttackRollResult, CoverInTheWay, Defender, Exchange, Fall, Layers, Meeting, Report, RolledAttack, Strike,
    arrow_wounded,
};
use crate::basics::{Id, Name};
use crate::fight::Origin;
use crate::fight::{Fight, Surroundings};
use crate::game::{Critical, EventRow, Part, Refusal, WhyNotCritical};
use crate::hit::DamageRoll;
use crate::hit::{Blow, Layer, Step, protection};
use crate::map::{Hex, Shelter, Sighting};
use crate::sheet::Hides;
use crate::sheet::{Character, Cover, Edit, Piece};
use std::rc::Rc;

impl World {
    /// Works out an attack's damage, with no target in view.
    pub fn rolled_attack(&self, attack: &Attack) -> Result<RolledAttack, Refusal> {
        let who = attack.attacker.as_ref().map(|id| self.mention(id)).transpose()?;
        attack.rolled(who, attack.attacker.as_ref().and_then(|id| self.sheet(id)), self.rules())
    }

    /// The terms of the attack roll of `strike`. `None` for a blow that has none.
    ///
    /// An ambush is that of [`World::fight_around`].
    pub(crate) fn exchange(&self, strike: &Strike, shown: Option<&Id>) -> Result<Option<Exchange<'_>>, Refusal> {
        let (Some(to_hit), Some(id)) = (&strike.to_hit, &strike.attack.attacker) else { return Ok(None) };
        let target = strike.target.as_ref();
        let defender = Defender {
            sheet: target.and_then(|target| self.sheet(target)),
            body: self.body_of(target),
            is_ambushed: target
                .zip(self.fight_around(id, shown))
                .is_some_and(|(target, (_, fight))| fight.surprises(id, target)),
        };
        strike.exchange(to_hit, self.character(id)?, &defender, self.rules()).map(Some)
    }

    pub(crate) fn roll_to_hit(
        &self,
        strike: &Strike,
        exchange: &Exchange,
    ) -> Result<(AttackRollResult, Fall), Refusal> {
        let mention = |id: &Option<Id>| id.as_ref().map(|id| self.mention(id)).transpose();
        let (to_hit, attacker) =
            strike.to_hit.as_ref().zip(mention(&strike.attack.attacker)?).ok_or(Refusal::NeedsRoll)?;
        strike.roll_to_hit(to_hit, exchange, attacker, mention(&strike.target)?)
    }

    /// The attack roll of `strike`, as far as it has been entered. `None` for a blow that has none.
    pub fn roll_result(&self, strike: &Strike, shown: Option<&Id>) -> Result<Option<AttackRollResult>, Refusal> {
        self.exchange(strike, shown)?.map(|exchange| Ok(self.roll_to_hit(strike, &exchange)?.0)).transpose()
    }

    /// That `strike` hits, before any die is thrown. `None` where it has no roll, or a side of it is not known.
    pub fn chance_to_hit(&self, strike: &Strike, shown: Option<&Id>) -> Option<f64> {
        self.exchange(strike, shown).ok()??.chance()
    }

    /// `strike` with the traits that its attack roll gives it.
    pub(crate) fn as_rolled(&self, strike: &Strike, shown: Option<&Id>) -> Result<Strike, Refusal> {
        let mut strike = strike.clone();
        self.roll_result(&strike, shown)?
            .and_then(|result| result.outcome)
            .iter()
            .for_each(|outcome| strike.attack.traits.add_all(&outcome.traits));
        Ok(strike)
    }

    /// What `strike` would do to its target if it hits. Applying it with the same fight `shown` does just that.
    pub fn preview(&self, strike: &Strike, shown: Option<&Id>) -> Result<Report, Refusal> {
        self.clone().strike(&self.as_rolled(strike, shown)?, shown)
    }

    pub(crate) fn strike(&mut self, strike: &Strike, shown: Option<&Id>) -> Result<Report, Refusal> {
        let rolled_attack = self.rolled_attack(&strike.attack)?;
        let Some(who) = strike.target.as_ref().filter(|id| self.character(id).is_ok()) else {
            let guest = strike.target.as_ref().map(|id| self.mention(id)).transpose()?;
            let landing = strike.location.landing(&self.body_of(strike.target.as_ref()))?;
            return Ok(Report { rolled_attack, landing, impact: None, roll_result: None, guest, follows: false });
        };
        let sighting = strike.sighting.as_deref();
        sighting.iter().try_for_each(|sighting| sighting.validate())?;
        let before = self.sheltered_by(who, strike.attack.attacker.as_ref(), sighting, shown)?;
        let landing = strike.location.landing(&before.body)?;
        let part = before.body.part(&landing.part).ok_or(Refusal::NoSuchPart)?;
        let attacker = strike.attack.attacker.as_ref().and_then(|id| self.character(id).ok());
        let own_strength = attacker.map(|attacker| attacker.attribute(&crate::basics::Attribute::STRENGTH.into()));
        let meeting = Meeting {
            strength: rolled_attack.strength.or(own_strength).or(strike.attack.strength),
            strike,
            attack: &rolled_attack,
            who,
            before: &before,
            part,
            layers: self.layers(&before, part, strike.ignore_cover),
            cover_ignored: strike.ignore_cover && before.covers.iter().any(|cover| cover.hides.includes(part)),
        };
        let rules = Rc::clone(self.rules());
        let impact = meeting.land_on(self.character_mut(who)?, &rules)?;
        for step in &impact.steps {
            if let Step::Worn { layer: Layer::Cover(at), to, .. } = *step {
                let hiding = before.covers.iter().enumerate().filter(|(_, cover)| cover.hides.includes(part));
                let shelters = sighting.map_or(&[][..], |sighting| &sighting.shelters);
                for (place, _) in hiding.skip(at).take(1) {
                    match place.checked_sub(before.covers.len() - shelters.len()) {
                        Some(place) => self.wear_obstacle(who, shelters[place].obstacle, to, shown),
                        None => self.wear_cover(who, place, to, shown)?,
                    }
                }
            }
        }
        Ok(Report { rolled_attack, landing, impact: Some(impact), guest: None, roll_result: None, follows: false })
    }

    fn wear_obstacle(&mut self, who: &Id, obstacle: Option<u32>, value: u32, shown: Option<&Id>) {
        if let Some(((id, fight), obstacle)) = self.fight_around(who, shown).zip(obstacle) {
            let (id, mut fight) = (id.clone(), Fight::clone(fight));
            fight.field.iter_mut().for_each(|field| field.state.wear(obstacle, value));
            self.set(&id, Some(Record::Fight(Rc::new(fight))));
        }
    }

    /// `place` counts their own covers, and then that of their place.
    fn wear_cover(&mut self, who: &Id, place: usize, value: u32, shown: Option<&Id>) -> Result<(), Refusal> {
        if let Some(cover) = self.character_mut(who)?.covers.get_mut(place) {
            cover.value = value;
        } else if let Some((id, fight)) = self.fight_around(who, shown) {
            let (id, mut fight) = (id.clone(), Fight::clone(fight));
            let at = fight.combatant(who).and_then(|one| one.at.clone());
            fight
                .places
                .iter_mut()
                .filter(|place| Some(&place.id) == at.as_ref())
                .flat_map(|place| &mut place.cover)
                .for_each(|cover| cover.value = value);
            self.set(&id, Some(Record::Fight(Rc::new(fight))));
        }
        Ok(())
    }

    /// The cover that `who` has from their place against `attacker`, in the running fight that [`World::fight_around`]
    /// finds.
    pub fn place_cover(&self, who: &Id, attacker: Option<&Id>, shown: Option<&Id>) -> Option<&Cover> {
        self.fight_around(who, shown)?.1.place_cover(who, attacker)
    }

    /// What the map of [`World::fight_around`] says of a blow on `target`. `None` unless both ends are on one.
    pub fn sighting(&self, origin: Origin, target: &Id, shown: Option<&Id>) -> Option<Sighting> {
        let (_, fight) = self.fight_around(target, shown)?;
        (fight.field.as_ref()?.code.sighting)(self, fight, origin, target)
    }

    /// `strike` with what the map says of it: from the `centre` of its area, or else from its attacker.
    pub fn sighted(&self, strike: Strike, centre: Option<Hex>, shown: Option<&Id>) -> Strike {
        let origin = centre.map(Origin::Centre).or(strike.attack.attacker.as_ref().map(Origin::Person));
        let sighting =
            origin.zip(strike.target.as_ref()).and_then(|(origin, target)| self.sighting(origin, target, shown));
        Strike { sighting: sighting.map(Rc::new), ..strike }
    }

    /// Their [looks](World::looks) as a blow meets them: with their [place's cover](World::place_cover) outside their
    /// own, and the map's outside that. It is to be read, and never kept.
    pub fn sheltered(&self, who: &Id, attacker: Option<&Id>, shown: Option<&Id>) -> Result<Rc<Character>, Refusal> {
        let sighting = attacker.and_then(|attacker| self.sighting(Origin::Person(attacker), who, shown));
        self.sheltered_by(who, attacker, sighting.as_ref(), shown)
    }

    /// The same, with what the map says given.
    pub fn sheltered_by(
        &self,
        who: &Id,
        attacker: Option<&Id>,
        sighting: Option<&Sighting>,
        shown: Option<&Id>,
    ) -> Result<Rc<Character>, Refusal> {
        let mut sheet = Rc::clone(self.looks(who).ok_or(Refusal::NoSuchCharacter)?);
        if let Some(cover) = self.place_cover(who, attacker, shown) {
            let cover = cover.clone().fitted(&sheet.body);
            Rc::make_mut(&mut sheet).covers.push(cover);
        }
        if let Some(sighting) = sighting {
            let field = self.fight_around(who, shown).and_then(|(_, fight)| fight.field.as_ref());
            sighting.shelter(Rc::make_mut(&mut sheet), field.map(|field| &field.state));
        }
        Ok(sheet)
    }

    /// For each person with a sheet whom a blow met on its way, that blow as it falls on them. This is the world in which it was dealt.
    pub fn blows_through(&self, strike: &Strike, report: &Report, shown: Option<&Id>) -> Vec<Strike> {
        let (attack, target) = (&report.rolled_attack, strike.target.as_ref().filter(|_| !strike.ignore_cover));
        let met = target.and_then(|who| {
            self.sheltered_by(who, strike.attack.attacker.as_ref(), strike.sighting.as_deref(), shown).ok()
        });
        let Some((met, part)) = met.as_ref().and_then(|met| Some((met, met.body.part(&report.landing.part)?))) else {
            return Vec::new();
        };
        let on_person = |(place, cover): (usize, &Cover)| {
            let id = cover.held_id().filter(|_| cover.hides.includes(part))?;
            let person = self.sheet(id)?;
            let own = person.part_in_the_way(&part.id);
            // What lay further out is still before them.
            let outer = met.covers[place + 1..].iter().filter(|cover| cover.hides.includes(part));
            let shelters = outer
                .map(|cover| Shelter { cover: Cover { hides: Hides::WholeBody, ..cover.clone() }, obstacle: None })
                .collect();
            let blow = Attack {
                traits: attack.traits.clone(),
                ..Attack::direct(attack.manner, DamageRoll::Total(attack.damage))
            };
            let sighting = Some(Rc::new(Sighting { is_seen: true, shelters, ..Sighting::default() }));
            Some(Strike { sighting, ..Strike::new(blow, Some(id.clone()), Location::Picked(own.clone())) })
        };
        met.covers.iter().enumerate().filter_map(on_person).collect()
    }

    pub(crate) fn layers(&self, character: &Character, part: &Part, ignore_cover: bool) -> Layers {
        let held = |cover: &Cover| self.sheet(cover.held_id()?);
        let covers =
            character.covers.iter().filter(|_| !ignore_cover).map(|cover| CoverInTheWay { cover, held: held(cover) });
        Layers::of(character, part, &covers.collect::<Vec<_>>(), self.rules())
    }

    /// What protects `part` of `character` against a blow like this.
    pub fn protection(&self, character: &Character, part: &Part, blow: &Blow, ignore_cover: bool) -> u32 {
        protection(self.rules(), blow, &self.layers(character, part, ignore_cover).target)
    }

    /// What their armor and their own body come to on `part`, against a blow of no type.
    pub fn own_protection(&self, character: &Character, part: &Part) -> u32 {
        let mut target = self.layers(character, part, true).target;
        target.shield = 0;
        crate::hit::protection(self.rules(), &Blow::new(0, Default::default()), &target)
    }

    /// Puts each of these characters behind `covers`, as far as their body has the parts that they hide.
    pub fn cover_for_all(&self, ids: &[Id], covers: &[Cover]) -> Action {
        let edit = |id: &Id| {
            let body = &self.character(id).ok()?.body;
            let fitted = covers.iter().map(|cover| cover.clone().fitted(body)).collect();
            Some(Action::Edit(id.clone(), Edit::Covers(fitted)))
        };
        Action::Together(ids.iter().filter_map(edit).collect())
    }

    /// What a cover is called, and what it wears if it is a person.
    pub fn cover_now<'a>(&'a self, cover: &'a Cover) -> (&'a Name, &'a [Piece]) {
        let Some(held) = &cover.held else { return (&cover.name, &[]) };
        match held.character.as_ref().and_then(|id| self.character(id).ok()) {
            Some(person) => (&person.name, &person.pieces),
            None => (&cover.name, &held.pieces),
        }
    }
}

impl World {
    /// The target as the ordinary result of `strike` leaves them, and each event that cannot apply to it.
    pub fn critical_prospects(
        &self,
        strike: &Strike,
        shown: Option<&Id>,
    ) -> Result<(Character, Vec<(Critical, WhyNotCritical)>), Refusal> {
        let mut ordinary = self.as_rolled(strike, shown)?;
        ordinary.attack.critical = None;
        let mut later = self.clone();
        let report = later.strike(&ordinary, shown)?;
        let id = strike.target.as_ref().ok_or(Refusal::NoSuchCharacter)?;
        let before = self.character(id)?;
        let after = later.character(id)?;
        let wounded = report.impact.map(|impact| arrow_wounded(&report.rolled_attack, impact.harm));
        let bar = |row: &EventRow| {
            let (event, target) = (row.id, if row.traits.is_empty() { after } else { before });
            Some((event, target.why_not_critical(event, Some(&report.landing.part), wounded, self.rules())?))
        };
        Ok((Character::clone(after), self.rules().critical_events().iter().filter_map(bar).collect()))
    }

    /// The target as the ordinary result of `strike` leaves them, and the chance of each event when the die is rolled until one can apply.
    pub(crate) fn critical_chances(&self, strike: &Strike) -> Result<(Character, Vec<(Critical, f64)>), Refusal> {
        let (target, bars) = self.critical_prospects(strike, None)?;
        let mut faces: Vec<(Critical, f64)> = Vec::new();
        let table = self.rules().event_table(self.rules().attack.critical_events);
        for (face, chance) in table.and_then(|table| table.rolled_with()?.chances()).unwrap_or_default() {
            let event = self.rules().critical_faces().find(|(other, _)| *other as i32 == face).map(|(_, event)| event);
            match (event.filter(|event| bars.iter().all(|(barred, _)| barred != event)), faces.last_mut()) {
                (Some(event), Some((last, sum))) if *last == event => *sum += chance,
                (event, _) => faces.extend(event.map(|event| (event, chance))),
            }
        }
        let all: f64 = faces.iter().map(|(_, chance)| chance).sum();
        Ok((target, faces.into_iter().map(|(event, chance)| (event, chance / all)).collect()))
    }
}
