//! The attack roll: the attacker's check against the target's defence.

use super::{Exchange, Fall, Location, Strike};
use crate::basics::{Key, Mention, Name, is_default, numbers};
use crate::dice::Roll;
use crate::game::{AttackRoll, Body, HouseRules, Rating, Refusal, Rolled, SkillOrAttribute, Style, Traits};
use crate::hit::{DamageRoll, Delivery, Said};
use crate::sheet::Character;
use serde::{Deserialize, Serialize};

/// What the players enter for one blow's attack roll.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct ToHit {
    pub roll: Option<Roll>,
    /// Without one, the game's usual range.
    pub band: Option<Key>,
    pub modifier: i32,
    /// In place of the target's best.
    pub defence: Option<SkillOrAttribute>,
    /// The defender's roll.
    pub parry: Option<Roll>,
    /// The players' last word: that hits, or that misses.
    pub call: Option<bool>,
    /// The target is surprised, though no ambush says so.
    #[serde(default, skip_serializing_if = "is_default")]
    pub surprised: bool,
    /// In place of the game's own.
    #[serde(default, skip_serializing_if = "is_default")]
    pub difficulty: Option<u32>,
    /// Of the dice that say how often it hits.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hit_roll: Option<Roll>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Critical,
    Hit,
    Miss,
    Fumble,
    /// It turns on a defence that is on another device.
    Unsettled,
}

/// The attacker's side.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct AttackerSide {
    pub rating: Rating,
    /// The penalty for aiming.
    pub aim: u32,
    /// The penalty for range.
    pub range: i32,
    pub modifier: i32,
    /// What the attacker's states and conditions add.
    #[serde(default, skip_serializing_if = "is_default")]
    pub condition: i32,
    /// For an attack from behind, on a map.
    #[serde(default, skip_serializing_if = "is_default")]
    pub behind: i32,
    /// The way to attack, and what it adds.
    #[serde(default, skip_serializing_if = "is_default")]
    pub way: Option<(Key, i32)>,
    /// With what the dice came to.
    pub roll: Option<(Roll, i32)>,
}

/// The target's side.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct DefenderSide {
    /// `None` for someone who is unaware, down or knocked out, or does not defend.
    pub rating: Option<Rating>,
    /// What their states and conditions add.
    #[serde(default, skip_serializing_if = "is_default")]
    pub modifier: i32,
    /// Where it is one of the game's own defences.
    #[serde(default, skip_serializing_if = "is_default")]
    pub with: Option<Key>,
    pub roll: Option<(Roll, i32)>,
}

/// What the game makes of an attack roll, besides its verdict.
#[derive(Clone, Debug, PartialEq, Eq, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct AttackOutcome {
    /// While that is not known, the most that it can.
    pub hits: u32,
    /// On the table of the target's body, where the roll itself gives it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub location: Option<u32>,
    /// For the blow.
    #[serde(default, skip_serializing_if = "is_default")]
    pub traits: Traits,
    #[serde(default, skip_serializing_if = "is_default")]
    pub lines: Vec<Said>,
}

/// An attack roll, as far as it has come.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct AttackRollResult {
    pub attacker: Mention,
    pub weapon: Option<Name>,
    pub target: Option<Mention>,
    pub style: Style,
    /// `None` where it is kept from a player.
    #[serde(rename = "offence")]
    pub attacker_side: Option<AttackerSide>,
    /// `None` where it is kept from a player, or plays no part.
    pub guard: Option<DefenderSide>,
    /// What the attack's total must reach, in the `over` style.
    pub difficulty: Option<i32>,
    /// `None` while a roll is awaited.
    pub verdict: Option<Verdict>,
    /// The verdict is the players' word, and not the dice's.
    pub is_called: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub delivery: Delivery,
    /// `None` while a roll is awaited, and where it is kept from a player.
    #[serde(default, skip_serializing_if = "is_default")]
    pub outcome: Option<AttackOutcome>,
}

impl Verdict {
    /// Whether the blow goes on to its damage.
    pub fn lands(self) -> bool {
        !matches!(self, Self::Miss | Self::Fumble)
    }
}

impl AttackRollResult {
    /// Whether the attack is rolled, and the defender's roll is still to come.
    pub fn awaits_parry(&self) -> bool {
        self.verdict.is_none() && self.attacker_side.as_ref().is_some_and(|attacker_side| attacker_side.roll.is_some())
    }
}

/// Whom a blow is aimed at, as far as this device knows them.
pub(crate) struct Defender<'a> {
    pub sheet: Option<&'a Character>,
    pub body: Body,
    pub is_ambushed: bool,
}

impl AttackerSide {
    pub(super) fn all_modifiers(&self) -> i32 {
        let way = self.way.map_or(0, |(_, modifier)| modifier);
        [self.modifier, self.condition, self.behind, way, 0_i32.saturating_sub(self.range)]
            .into_iter()
            .fold(0, i32::saturating_add)
            .saturating_sub_unsigned(self.aim)
    }

    /// The rating, with the penalties and the modifiers.
    pub fn bonus(&self) -> i32 {
        self.all_modifiers().saturating_add_unsigned(self.rating.total())
    }

    /// The dice with the [bonus](Self::bonus), once they are rolled.
    pub fn total(&self) -> Option<i32> {
        Some(self.roll.as_ref()?.1.saturating_add(self.bonus()))
    }
}

impl DefenderSide {
    /// The rating with its modifier.
    pub fn bonus(&self) -> i32 {
        self.modifier.saturating_add_unsigned(self.rating.as_ref().map_or(0, Rating::total))
    }

    pub fn is_rolled(&self, rules: &HouseRules) -> bool {
        rules.attack.roll == AttackRoll::Rolled && self.rating.is_some()
    }
}

impl Exchange<'_> {
    /// How the dice that have been entered fell, and whether that is all there is to know.
    /// `None` while a roll is awaited on this device.
    fn fall(&self) -> Option<(Fall, bool)> {
        let (check, roll) = (self.check(), self.side.roll.as_ref()?.1);
        let alone = check.alone(roll);
        let parry = self.guard.as_ref().and_then(|guard| guard.roll.as_ref()).map(|(_, result)| *result);
        let (own, defender) = match parry {
            _ if alone.settled || check.defence.is_none() => (alone, None),
            Some(parry) => check.rolled(roll, parry),
            None => return None,
        };
        Some((Fall { own, defender, hit_roll: 0 }, alone.settled || self.guard.is_some() || !self.is_defended))
    }

    /// `call` is the players' word. Gives how the dice count as having fallen too, once that is known.
    pub(crate) fn judge(
        &self,
        call: Option<bool>,
        hit_roll: Option<i32>,
    ) -> Option<(Verdict, bool, Fall, AttackOutcome)> {
        let most = self.swing.way.and_then(|way| way.hit_dice.as_ref()).map_or(0, |dice| *dice.range().end());
        let follow =
            |fall: Fall| self.follow(&mut self.frame(), &Fall { hit_roll: hit_roll.unwrap_or(most), ..fall }, true);
        let by_dice = self.fall().map(|(fall, is_known)| {
            let mut outcome =
                follow(Fall { own: Rolled { success: fall.own.success || !is_known, ..fall.own }, ..fall });
            let verdict = match (outcome.hits, fall.own) {
                _ if !is_known => Verdict::Unsettled,
                (1.., Rolled { critical: true, .. }) => Verdict::Critical,
                (1.., _) => Verdict::Hit,
                (0, Rolled { fumble: true, .. }) => Verdict::Fumble,
                (0, _) => Verdict::Miss,
            };
            if !is_known {
                outcome = AttackOutcome {
                    hits: self.swing.most_hits(),
                    location: outcome.location,
                    ..AttackOutcome::default()
                };
            }
            (verdict, false, fall, outcome)
        });
        let overrules = |hits: &bool| {
            by_dice.as_ref().is_none_or(|(dice, ..)| *dice == Verdict::Unsettled || dice.lands() != *hits)
        };
        let Some(hits) = call.filter(overrules) else { return by_dice };
        let roll = self.side.roll.as_ref().map_or(0, |(_, roll)| *roll);
        let fall = Fall { own: Rolled { roll, success: hits, ..Rolled::default() }, ..Fall::default() };
        let mut outcome = follow(fall);
        outcome.hits = if hits { outcome.hits.max(1) } else { 0 };
        Some((if hits { Verdict::Hit } else { Verdict::Miss }, true, fall, outcome))
    }
}

impl Strike {
    /// The terms of its attack roll, with the rolls that `to_hit` has. It reads neither damage nor any location but an aim.
    pub(crate) fn exchange<'a>(
        &self,
        to_hit: &ToHit,
        attacker: &'a Character,
        defender: &Defender<'a>,
        rules: &'a HouseRules,
    ) -> Result<Exchange<'a>, Refusal> {
        numbers(&[to_hit.modifier.unsigned_abs(), to_hit.difficulty.unwrap_or(0)])?;
        let rolled = |roll: &Option<Roll>| {
            roll.clone().map(|roll| roll.result(&rules.check().dice).map(|result| (roll, result))).transpose()
        };
        let aim = if let Location::Aimed(part) = &self.location {
            defender.body.part(part).map_or(0, |part| part.aim_penalty)
        } else {
            0
        };
        let is_unaware = defender.is_ambushed || to_hit.surprised || self.attack.roll == DamageRoll::Surprise;
        let swing = self.attack.swing(Some(attacker), rules)?;
        let band = to_hit.band.or_else(|| swing.band_at(self.sighting.as_ref()?.distance));
        let mut exchange = Exchange::new(swing, defender.sheet, is_unaware, aim, &ToHit { band, ..to_hit.clone() })
            .ok_or(Refusal::NoSuchCharacter)?;
        if self.sighting.as_ref().is_some_and(|sighting| sighting.from_behind) {
            exchange.side.behind = rules.map.from_behind;
        }
        exchange.side.roll = rolled(&to_hit.roll)?;
        if let Some(guard) = exchange.guard.as_mut().filter(|guard| guard.is_rolled(rules)) {
            guard.roll = rolled(&to_hit.parry)?;
        }
        Ok(exchange)
    }

    /// Its attack roll as far as it has been entered, and how the dice fell.
    pub(crate) fn roll_to_hit(
        &self,
        to_hit: &ToHit,
        exchange: &Exchange,
        attacker: Mention,
        target: Option<Mention>,
    ) -> Result<(AttackRollResult, Fall), Refusal> {
        let hit_dice = exchange.swing.way.and_then(|way| way.hit_dice.as_ref());
        let hit_roll = to_hit.hit_roll.as_ref().zip(hit_dice).map(|(roll, dice)| roll.result(dice)).transpose()?;
        // A miss that a correction would turn into a hit has no damage to deal, and so stays a miss.
        let call =
            to_hit.call.or(self.recorded.map(|_| true)).or((self.attack.roll == DamageRoll::Missed).then_some(false));
        let (judged, check) = (exchange.judge(call, hit_roll), exchange.check());
        let difficulty = match (&exchange.guard, check.defence) {
            _ if check.kind.style == Style::Under => None,
            (Some(guard), Some(_)) => guard.roll.as_ref().map(|(_, parry)| parry.saturating_add(guard.bonus())),
            (None, _) if exchange.is_defended => None,
            _ => Some(check.difficulty),
        };
        let result = AttackRollResult {
            attacker,
            weapon: exchange.swing.weapon.map(|weapon| weapon.name.clone()),
            target,
            style: check.kind.style,
            attacker_side: Some(exchange.side.clone()),
            guard: exchange.guard.clone(),
            difficulty,
            verdict: judged.as_ref().map(|(verdict, ..)| *verdict),
            is_called: judged.as_ref().is_some_and(|(_, is_called, ..)| *is_called),
            delivery: exchange.swing.manner.delivery,
            outcome: judged.as_ref().map(|(.., outcome)| outcome.clone()),
        };
        Ok((result, judged.map(|(_, _, fall, _)| fall).unwrap_or_default()))
    }
}
