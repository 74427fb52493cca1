//! The attack roll of a blow: what has been entered, and what it comes to.

use super::{Damage, Form, Missing, Purpose, Reading, Slot, Spot};
use gambeson_rules::dice::{Dice, Roll, RollError};
use gambeson_rules::limits::NumberError;
use gambeson_rules::play::{AttackRollResult, AttackSource, DamageRoll, Location, Strike, ToHit, Verdict};
use gambeson_rules::{AttackRoll, Delivery, Id, Key, Manner, SkillOrAttribute};

/// One side's dice.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Thrown {
    pub typed: String,
    /// By the app, in place of anything typed.
    pub faces: Option<Vec<u32>>,
}

impl Thrown {
    fn of(roll: Option<&Roll>) -> Self {
        match roll {
            Some(Roll::Rolled(faces)) => Self::rolled(faces.clone()),
            Some(Roll::Total(total)) => Self::typed(total.to_string()),
            Some(other) => Self::typed(other.faces().iter().map(u32::to_string).collect::<Vec<_>>().join(" ")),
            None => Self::default(),
        }
    }

    pub fn typed(typed: String) -> Self {
        Self { typed, faces: None }
    }

    pub fn rolled(faces: Vec<u32>) -> Self {
        Self { typed: String::new(), faces: Some(faces) }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    fn read(&self, dice: &Dice, slot: Slot) -> Result<Option<Roll>, Missing> {
        match self.faces.clone().map_or_else(|| Roll::read(&self.typed, dice), |faces| Ok(Roll::Rolled(faces))) {
            Err(RollError::Number(NumberError::Empty)) => Ok(None),
            read => read.map(Some).map_err(|error| Missing::Roll(slot, error)),
        }
    }
}

/// What changes the attack roll, besides its dice.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Circumstances {
    pub band: Option<Key>,
    pub difficulty: Option<u32>,
    pub modifier: i32,
    pub defence: Option<SkillOrAttribute>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ToHitEntry {
    pub roll: Thrown,
    pub parry: Thrown,
    /// Of the dice that say how often it hits.
    pub hits: Option<Roll>,
    pub circumstances: Circumstances,
    pub call: Option<bool>,
    /// The players want no event of a critical roll.
    pub stays_ordinary: bool,
}

impl ToHitEntry {
    /// One that was entered before. A blow that had no attack roll has hit.
    pub(super) fn of(strike: &Strike) -> Self {
        let Some(ToHit { roll, band, modifier, defence, parry, call, difficulty, hit_roll, surprised: _ }) =
            strike.to_hit.as_deref()
        else {
            return Self { call: Some(true), ..Self::default() };
        };
        Self {
            roll: Thrown::of(roll.as_ref()),
            parry: Thrown::of(parry.as_ref()),
            hits: hit_roll.clone(),
            circumstances: Circumstances {
                band: *band,
                difficulty: *difficulty,
                modifier: *modifier,
                defence: defence.clone(),
            },
            call: *call,
            stays_ordinary: strike.attack.critical.is_none() && strike.attack.roll != DamageRoll::Missed,
        }
    }

    pub fn is_begun(&self) -> bool {
        !self.roll.is_empty() || self.call.is_some()
    }
}

impl Form {
    /// The keypad stays where the game master has pointed it meanwhile.
    pub(super) fn take_defence(&mut self, with: Option<SkillOrAttribute>, roll: &Roll) {
        self.blow.to_hit.circumstances.defence = with;
        self.blow.to_hit.parry = Thrown::of(Some(roll));
        if self.slot == Slot::Parry {
            self.slot = Slot::Next;
        }
    }
}

impl Reading {
    /// Only someone with a sheet here has a rating, and an area attack has no roll.
    pub fn has_attack_roll(&self) -> bool {
        let Form { purpose, blow, .. } = &self.form;
        self.world.rules().attack.roll != AttackRoll::Off
            && self.attacker.is_some()
            && *purpose != Purpose::QuickCalc
            && blow.area.is_none()
    }

    pub fn check_dice(&self) -> &Dice {
        &self.world.rules().check().dice
    }

    /// As if no die had been thrown.
    fn unrolled(&self) -> ToHit {
        let entry = &self.form.blow.to_hit;
        let Circumstances { band, difficulty, modifier, defence } = entry.circumstances.clone();
        let surprised = self.form.blow.damage == Damage::Surprise;
        ToHit {
            band,
            modifier,
            defence,
            call: entry.call,
            surprised,
            roll: None,
            parry: None,
            difficulty,
            hit_roll: None,
        }
    }

    pub(super) fn to_hit(&self) -> Result<Option<ToHit>, Missing> {
        if !self.has_attack_roll() {
            return Ok(None);
        }
        let entry = &self.form.blow.to_hit;
        let mut to_hit = self.unrolled();
        to_hit.roll = entry.roll.read(self.check_dice(), Slot::ToHit)?;
        to_hit.parry = entry.parry.read(self.check_dice(), Slot::Parry)?;
        to_hit.hit_roll = entry.hits.clone().filter(|_| self.hit_dice().is_some());
        Ok(Some(to_hit))
    }

    /// The blow with no damage, and with no location but an aim.
    pub(super) fn as_missed(&self, to_hit: ToHit) -> Strike {
        let blow = &self.form.blow;
        let untold = || AttackSource::Direct {
            manner: Manner::new(
                self.world.rules().damage_types.last().copied().unwrap_or_default(),
                Delivery::Hand,
                false,
            ),
            dice: None,
        };
        let attack = self.plain_attack(self.attack_source().unwrap_or_else(untold), DamageRoll::Missed);
        let location = match &blow.spot {
            Spot::Picked(part) if blow.aimed => Location::Aimed(part.clone()),
            _ => Location::Missed,
        };
        let mut strike = Strike::new(attack, self.form.target_id().cloned(), location);
        strike.to_hit = Some(Box::new(to_hit));
        strike.sighting.clone_from(&self.sighting);
        strike
    }

    /// As far as it can be read. `None` where the blow has no attack roll.
    pub fn roll_result(&self) -> Option<AttackRollResult> {
        let mut strike = self.as_missed(self.to_hit().unwrap_or_else(|_| Some(self.unrolled()))?);
        // Nobody has said yet that there is no damage.
        strike.attack.roll = DamageRoll::Total(0);
        self.world.roll_result(&strike, self.scene.fight.as_ref()).ok()?
    }

    /// Before any die is thrown.
    pub fn chance_to_hit(&self) -> Option<f64> {
        let mut strike = self.as_missed(self.unrolled());
        strike.attack.roll = DamageRoll::Total(0);
        self.world.chance_to_hit(&strike, self.scene.fight.as_ref())
    }

    /// The same, were it aimed at this part, or at none.
    pub fn chance_to_hit_at(&self, aim: Option<&Id>) -> Option<f64> {
        let mut strike = Strike {
            location: aim.cloned().map_or(Location::Missed, Location::Aimed),
            ..self.as_missed(self.unrolled())
        };
        strike.attack.roll = DamageRoll::Total(0);
        self.world.chance_to_hit(&strike, self.scene.fight.as_ref()).filter(|_| self.has_attack_roll())
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.roll_result()?.verdict
    }

    /// Whether the target's defence is rolled on this device.
    pub fn has_parry(&self) -> bool {
        self.roll_result()
            .and_then(|roll_result| roll_result.guard)
            .is_some_and(|guard| guard.is_rolled(self.world.rules()))
    }

    /// Whether a critical roll has yet to be given its event.
    pub fn awaits_event(&self) -> bool {
        let blow = &self.form.blow;
        let is_open = blow.critical.is_none() && !blow.to_hit.stays_ordinary;
        is_open && self.verdict() == Some(Verdict::Critical) && self.world.rules().critical_faces().next().is_some()
    }

    /// The field that the keypad types into.
    pub fn slot(&self) -> Slot {
        match (self.form.slot, self.roll_result()) {
            (Slot::Next, Some(roll_result)) if roll_result.awaits_parry() => Slot::Parry,
            (Slot::Next, Some(roll_result)) if roll_result.verdict.is_none() => Slot::ToHit,
            (Slot::Next, _) => Slot::Damage,
            (pointed, _) => pointed,
        }
    }
}
