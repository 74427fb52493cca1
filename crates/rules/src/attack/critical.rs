//! Critical events that leave an effect.

use super::RolledAttack;
use crate::basics::Id;
use crate::game::{
    Affliction, Cell, Critical, Direction, HouseRules, Lasting, Refusal, StuckArrow, Suffered, WhyNotCritical,
};
use crate::hit::{Arrow, Delivery, Harm, Manner, Throw};
use crate::sheet::{Character, Occasion};
use serde::{Deserialize, Serialize};

/// The dice and choices of a critical event. Each event reads only its own.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct CriticalDetails {
    /// The die that gave the event, unless it was picked.
    pub die: Option<Throw>,
    /// The weapon, piece or attribute, from [`Character::subjects`].
    pub subject: Option<Id>,
    /// The d6 for how far a weapon flies.
    pub distance: Option<Throw>,
    /// The d6 for where a weapon or a head goes. `None` where every cell is taken.
    pub direction: Option<Throw>,
    /// Of a stun, in place of the house rules' own.
    pub turns: Option<u32>,
}

impl CriticalDetails {
    /// What `event` does to `target`, apart from a stuck arrow, which depends on the blow.
    pub fn affliction(
        &self,
        event: Lasting,
        target: &Character,
        rules: &HouseRules,
    ) -> Result<Option<Affliction>, Refusal> {
        let d6 = |throw: Throw| Some(throw.number()).filter(|face| (1..=6).contains(face)).ok_or(Refusal::WrongFaces);
        let direction = self.direction.map(d6).transpose()?.map(|face| Direction::ALL[face as usize - 1]);
        let subject = || {
            self.subject
                .clone()
                .filter(|id| target.subjects(event, rules).contains(id))
                .ok_or(Refusal::NeedsCriticalDetails)
        };
        Ok(Some(match event {
            Lasting::Disarm => {
                let weapon = subject()?;
                let cell = match target.weapon(&weapon).is_some_and(|weapon| weapon.is_natural()) {
                    true => None,
                    false => Some(Cell::of_weapon(d6(self.distance.ok_or(Refusal::NeedsCriticalDetails)?)?, direction)),
                };
                Affliction::Disarmed(weapon, cell)
            }
            Lasting::Knockdown => Affliction::Prone(Cell::of_head(direction)),
            Lasting::Stun => Affliction::Stun(self.turns.unwrap_or(rules.stun_turns())),
            Lasting::DamagedArmor => Affliction::DamagedArmor(subject()?),
            Lasting::Slowed => Affliction::Slowed,
            Lasting::Weakened => Affliction::Weakened(subject()?),
            Lasting::StuckArrow | Lasting::Bleeding => return Ok(None),
        }))
    }
}

pub(crate) fn arrow_wounded(rolled_attack: &RolledAttack, harm: Harm) -> bool {
    matches!(rolled_attack.manner.delivery, Delivery::Shot(_)) && harm.wounds > 0
}

impl HouseRules {
    /// Each event that cannot apply to a blow that is not yet whole. Of a `target` on another device nothing is known.
    pub fn bars_so_far(
        &self,
        target: Option<&Character>,
        part: Option<&Id>,
        manner: Option<Manner>,
    ) -> Vec<(Critical, WhyNotCritical)> {
        let no_arrow = manner.is_some_and(|manner| !matches!(manner.delivery, Delivery::Shot(_)));
        let bar = |event: Critical| match target {
            _ if self.lasting(event) == Some(Lasting::StuckArrow) => no_arrow.then_some(WhyNotCritical::NoArrowWound),
            Some(target) => target.why_not_critical(event, part, None, self),
            None => None,
        };
        self.critical_events().iter().filter_map(|row| Some((row.id, bar(row.id)?))).collect()
    }

    /// Those of a stun that is a critical event, unless the players give others.
    pub fn stun_turns(&self) -> u32 {
        let stun = self.critical_events().iter().find(|row| row.lasting() == Some(Lasting::Stun));
        stun.and_then(|row| row.effects[0].turns.value(&|_| 0)).map_or(1, |turns| turns.max(0).unsigned_abs())
    }
}

impl Character {
    /// The particulars of `event`, where it leaves nothing to roll or to choose.
    pub fn settled_critical_details(&self, event: Lasting, rules: &HouseRules) -> Option<CriticalDetails> {
        let subjects = self.subjects(event, rules);
        let subject = match (event, &subjects[..]) {
            (Lasting::Disarm, [only]) if self.weapon(only)?.is_natural() => Some(only.clone()),
            (Lasting::DamagedArmor | Lasting::Weakened, [only]) => Some(only.clone()),
            (Lasting::Disarm | Lasting::DamagedArmor | Lasting::Weakened, _) => return None,
            (Lasting::Knockdown | Lasting::Stun, _) => return None,
            _ => None,
        };
        Some(CriticalDetails { subject, ..CriticalDetails::default() })
    }

    /// What the event adds on top of the ordinary result, which this character has already taken.
    pub(crate) fn suffer_critical(
        &mut self,
        rolled_attack: &RolledAttack,
        part: &Id,
        harm: Harm,
        rules: &HouseRules,
    ) -> Result<Option<Suffered>, Refusal> {
        let Some(event) = rolled_attack.critical else { return Ok(None) };
        if let Some(bar) = self.why_not_critical(event, Some(part), Some(arrow_wounded(rolled_attack, harm)), rules) {
            return Err(bar.into());
        }
        let piercing = rolled_attack.manner.delivery == Delivery::Shot(Arrow::Piercing);
        let arrow = StuckArrow::new(rolled_attack.dice.clone(), piercing, Some(part.clone()));
        self.suffer_event(event, &rolled_attack.critical_details, arrow, part, rules)
    }

    /// One that is known to apply. `arrow` is what sticks, if that is the event.
    pub(crate) fn suffer_event(
        &mut self,
        event: Critical,
        details: &CriticalDetails,
        arrow: StuckArrow,
        part: &Id,
        rules: &HouseRules,
    ) -> Result<Option<Suffered>, Refusal> {
        let Some(row) = rules.critical_event(event) else { return Ok(None) };
        let others = &row.effects[usize::from(row.lasting().is_some())..];
        self.undergo(others, Occasion { part: Some(part), values: &|_| 0 }, rules);
        let Some(lasting) = row.lasting() else { return Ok(None) };
        let affliction = match lasting {
            Lasting::StuckArrow => Some(Affliction::Arrow(arrow)),
            _ => details.affliction(lasting, self, rules)?,
        };
        affliction.map(|affliction| self.afflict(&affliction, true, rules)).transpose()
    }
}
