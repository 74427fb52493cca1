//! Finding the sheets, the cover and the ambush that one blow meets.

use super::{Action, World};
use crate::attack::{
    Attack, AttackRollResult, CoverInTheWay, Defender, Layers, Meeting, Report, RolledAttack, Strike, arrow_wounded,
};
use crate::basics::{Id, Name};
use crate::fight::Surroundings;
use crate::game::{Critical, Part, Refusal, WhyNotCritical};
use crate::hit::{Blow, protection};
use crate::sheet::{Character, Cover, Edit, Piece};
use std::rc::Rc;

impl World {
    /// Works out an attack's damage, with no target in view.
    pub fn rolled_attack(&self, attack: &Attack) -> Result<RolledAttack, Refusal> {
        let who = attack.attacker.as_ref().map(|id| self.mention(id)).transpose()?;
        attack.rolled(who, attack.attacker.as_ref().and_then(|id| self.sheet(id)), self.rules())
    }

    /// The attack roll of `strike`, as far as it has been entered. `None` for a blow that has none.
    ///
    /// An ambush is that of [`World::fight_around`].
    pub fn roll_result(&self, strike: &Strike, shown: Option<&Id>) -> Result<Option<AttackRollResult>, Refusal> {
        let (Some(to_hit), Some(id)) = (&strike.to_hit, &strike.attack.attacker) else { return Ok(None) };
        let target = strike.target.as_ref();
        let defender = Defender {
            who: target.map(|target| self.mention(target)).transpose()?,
            sheet: target.and_then(|target| self.sheet(target)),
            body: &self.body_of(target),
            is_ambushed: target
                .zip(self.fight_around(id, shown))
                .is_some_and(|(target, (_, fight))| fight.surprises(id, target)),
        };
        strike.roll_to_hit(to_hit, (id, self.character(id)?), defender, self.rules()).map(Some)
    }

    /// What `strike` would do to its target if it hits. Applying it with the same fight `shown` does just that.
    pub fn preview(&self, strike: &Strike, shown: Option<&Id>) -> Result<Report, Refusal> {
        self.clone().strike(strike, shown)
    }

    pub(crate) fn strike(&mut self, strike: &Strike, shown: Option<&Id>) -> Result<Report, Refusal> {
        let rolled_attack = self.rolled_attack(&strike.attack)?;
        let Some(who) = strike.target.as_ref().filter(|id| self.character(id).is_ok()) else {
            let guest = strike.target.as_ref().map(|id| self.mention(id)).transpose()?;
            let landing = strike.location.landing(&self.body_of(strike.target.as_ref()))?;
            return Ok(Report { rolled_attack, landing, impact: None, roll_result: None, guest });
        };
        let before = self.sheltered(who, strike.attack.attacker.as_ref(), shown)?;
        let landing = strike.location.landing(&before.body)?;
        let part = before.body.part(&landing.part).ok_or(Refusal::NoSuchPart)?;
        let meeting = Meeting {
            strike,
            attack: &rolled_attack,
            who,
            before: &before,
            part,
            layers: self.layers(&before, part, strike.ignore_cover),
            cover_ignored: strike.ignore_cover && before.covers.iter().any(|cover| cover.hides.includes(part)),
        };
        let rules = Rc::clone(self.rules());
        let impact = Some(meeting.land_on(self.character_mut(who)?, &rules)?);
        Ok(Report { rolled_attack, landing, impact, guest: None, roll_result: None })
    }

    /// The cover that `who` has from their place against `attacker`, in the running fight that [`World::fight_around`]
    /// finds.
    pub fn place_cover(&self, who: &Id, attacker: Option<&Id>, shown: Option<&Id>) -> Option<&Cover> {
        self.fight_around(who, shown)?.1.place_cover(who, attacker)
    }

    /// Their [looks](World::looks) as a blow meets them, with their [place's cover](World::place_cover) outside their
    /// own. It is to be read, and never kept.
    pub fn sheltered(&self, who: &Id, attacker: Option<&Id>, shown: Option<&Id>) -> Result<Rc<Character>, Refusal> {
        let mut sheet = Rc::clone(self.looks(who).ok_or(Refusal::NoSuchCharacter)?);
        if let Some(cover) = self.place_cover(who, attacker, shown) {
            let cover = cover.clone().fitted(&sheet.body);
            Rc::make_mut(&mut sheet).covers.push(cover);
        }
        Ok(sheet)
    }

    pub(crate) fn layers(&self, character: &Character, part: &Part, ignore_cover: bool) -> Layers {
        let held = |cover: &Cover| self.sheet(cover.held.as_ref()?.character.as_ref()?);
        let covers =
            character.covers.iter().filter(|_| !ignore_cover).map(|cover| CoverInTheWay { cover, held: held(cover) });
        Layers::of(character, part, &covers.collect::<Vec<_>>(), self.rules())
    }

    /// What protects `part` of `character` against a blow like this.
    pub fn protection(&self, character: &Character, part: &Part, blow: &Blow, ignore_cover: bool) -> u32 {
        protection(self.rules(), blow, &self.layers(character, part, ignore_cover).target)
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
        let mut ordinary = strike.clone();
        ordinary.attack.critical = None;
        let mut later = self.clone();
        let report = later.strike(&ordinary, shown)?;
        let id = strike.target.as_ref().ok_or(Refusal::NoSuchCharacter)?;
        let before = self.character(id)?;
        let after = later.character(id)?;
        let wounded = report.impact.map(|impact| arrow_wounded(&report.rolled_attack, impact.harm));
        let bar = |&event: &Critical| {
            let target = if event.finds_gap() { before } else { after };
            Some((event, target.why_not_critical(event, Some(&report.landing.part), wounded, self.rules())?))
        };
        Ok((Character::clone(after), Critical::ALL.iter().filter_map(bar).collect()))
    }

    /// The target as the ordinary result of `strike` leaves them, and the chance of each event when the die is rolled until one can apply.
    pub(crate) fn critical_chances(&self, strike: &Strike) -> Result<(Character, Vec<(Critical, f64)>), Refusal> {
        let (target, bars) = self.critical_prospects(strike, None)?;
        let applies =
            |&&(event, faces): &&(Critical, u32)| faces > 0 && bars.iter().all(|(barred, _)| *barred != event);
        let possible = self.rules().criticals.iter().filter(applies);
        let all: u32 = possible.clone().map(|(_, faces)| faces).sum();
        Ok((target, possible.map(|&(event, faces)| (event, f64::from(faces) / f64::from(all))).collect()))
    }
}
