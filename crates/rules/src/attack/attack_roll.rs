//! The attack roll: the attacker's check against the target's defence.

use super::{Location, Strike};
use crate::basics::{Id, Mention, Name, is_default, numbers};
use crate::dice::Roll;
use crate::game::{Against, AttackRoll, Body, Check, Grade, HouseRules, Rating, Refusal, SkillOrAttribute, Style};
use crate::hit::DamageRoll;
use crate::sheet::{Character, Mode};
use serde::{Deserialize, Serialize};

/// How far off the target is, by the weapon's range.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Band {
    #[default]
    InRange,
    Twice,
    ThreeTimes,
}

/// What the players enter for one blow's attack roll.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct ToHit {
    pub roll: Option<Roll>,
    pub band: Band,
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
    pub range: u32,
    pub modifier: i32,
    /// With what the dice came to.
    pub roll: Option<(Roll, i32)>,
}

/// The target's side.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct DefenderSide {
    /// `None` for someone who is unaware, down or knocked out.
    pub rating: Option<Rating>,
    pub roll: Option<(Roll, i32)>,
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
}

impl Band {
    pub const ALL: &[Self] = &[Self::InRange, Self::Twice, Self::ThreeTimes];

    /// How many times the weapon's range it reaches.
    pub fn times(self) -> u32 {
        self as u32 + 1
    }

    pub fn penalty(self, rules: &HouseRules) -> u32 {
        self as u32 * rules.checks.range_penalty
    }
}

impl Verdict {
    /// Whether the blow goes on to its damage.
    pub fn lands(self) -> bool {
        !matches!(self, Self::Miss | Self::Fumble)
    }
}

impl AttackerSide {
    /// `aim` is the penalty of the part that is aimed at.
    pub fn new(attacker: &Character, mode: Option<&Mode>, aim: u32, to_hit: &ToHit, rules: &HouseRules) -> Self {
        let skill = mode.and_then(|mode| mode.skill.clone()).map(SkillOrAttribute::Skill);
        let is_ranged = mode.is_some_and(|mode| mode.manner.delivery.is_ranged());
        Self {
            rating: attacker.rating_or_dexterity(skill.as_ref(), rules),
            aim,
            range: if is_ranged { to_hit.band.penalty(rules) } else { 0 },
            modifier: to_hit.modifier,
            roll: None,
        }
    }

    fn all_modifiers(&self) -> i32 {
        self.modifier.saturating_sub_unsigned(self.aim).saturating_sub_unsigned(self.range)
    }

    /// The rating, with the penalties and the modifier.
    pub fn bonus(&self) -> i32 {
        self.all_modifiers().saturating_add_unsigned(self.rating.total())
    }

    /// The dice with the [bonus](Self::bonus), once they are rolled.
    pub fn total(&self) -> Option<i32> {
        Some(self.roll.as_ref()?.1.saturating_add(self.bonus()))
    }

    /// The check that it is against `guard`.
    pub fn against(&self, guard: &DefenderSide, rules: &HouseRules) -> Check {
        let defence = guard.rating.as_ref().map_or(0, Rating::total);
        let against = match guard.is_rolled(rules) {
            true => Against::Defence(defence),
            false => Against::Difficulty(rules.checks.passive.saturating_add(defence) as i32),
        };
        rules.checks.of(self.rating.total(), self.all_modifiers(), against)
    }
}

impl DefenderSide {
    /// With `defence`, or else their best.
    pub fn new(target: &Character, defence: Option<&SkillOrAttribute>, is_unaware: bool, rules: &HouseRules) -> Self {
        let best = target.defences(rules);
        let rating = target.rating_or_dexterity(defence.or(best.first()), rules);
        Self { rating: (!is_unaware && !target.is_out(rules)).then_some(rating), roll: None }
    }

    pub fn is_rolled(&self, rules: &HouseRules) -> bool {
        rules.attack_roll == AttackRoll::Rolled && self.rating.is_some()
    }
}

fn defence_counts(rules: &HouseRules) -> bool {
    rules.checks.style == Style::Over || rules.attack_roll == AttackRoll::Rolled
}

/// `None` while it turns on a roll that the defender has yet to make.
fn verdict(
    attacker_side: &AttackerSide,
    guard: Option<&DefenderSide>,
    roll: i32,
    rules: &HouseRules,
) -> Option<Verdict> {
    let helpless = DefenderSide { rating: None, roll: None };
    let check = attacker_side.against(guard.unwrap_or(&helpless), rules);
    let parry = guard.and_then(|guard| guard.roll.as_ref()).map(|(_, result)| *result);
    let fails_alone = check.style == Style::Under && check.margin(roll, 0) < 0;
    Some(match check.dice.outright(roll) {
        Some(Grade::Critical) => Verdict::Critical,
        Some(_) => Verdict::Fumble,
        None if fails_alone => Verdict::Miss,
        None if guard.is_none() && defence_counts(rules) => Verdict::Unsettled,
        None if matches!(check.against, Against::Defence(_)) && parry.is_none() => return None,
        None if check.grade(roll, parry.unwrap_or(0)).succeeds() => Verdict::Hit,
        None => Verdict::Miss,
    })
}

impl AttackRollResult {
    /// That it hits, before any die is thrown. `None` where a side of it is not known.
    pub fn chance(&self, rules: &HouseRules) -> Option<f64> {
        let needs_no_guard = !defence_counts(rules);
        let guard = self.guard.clone().or(needs_no_guard.then_some(DefenderSide { rating: None, roll: None }))?;
        Some(self.attacker_side.as_ref()?.against(&guard, rules).odds()?.success)
    }

    /// Whether the attack is rolled, and the defender's roll is still to come.
    pub fn awaits_parry(&self) -> bool {
        self.verdict.is_none() && self.attacker_side.as_ref().is_some_and(|attacker_side| attacker_side.roll.is_some())
    }
}

/// Whom a blow is aimed at, as far as this device knows them.
pub(crate) struct Defender<'a> {
    pub who: Option<Mention>,
    pub sheet: Option<&'a Character>,
    pub body: &'a Body,
    pub is_ambushed: bool,
}

impl Strike {
    /// Its attack roll, as far as `to_hit` has been entered. It reads neither damage nor any location but an aim.
    pub(crate) fn roll_to_hit(
        &self,
        to_hit: &ToHit,
        (id, attacker): (&Id, &Character),
        defender: Defender,
        rules: &HouseRules,
    ) -> Result<AttackRollResult, Refusal> {
        numbers(&[to_hit.modifier.unsigned_abs()])?;
        let rolled = |roll: &Option<Roll>| {
            roll.clone().map(|roll| roll.result(&rules.checks.dice().dice).map(|result| (roll, result))).transpose()
        };
        let aim = match &self.location {
            Location::Aimed(part) => defender.body.part(part).map_or(0, |part| part.aim_penalty),
            _ => 0,
        };
        let attack_source = &self.attack.attack_source;
        let attacker_side = AttackerSide {
            roll: rolled(&to_hit.roll)?,
            ..AttackerSide::new(attacker, attack_source.weapon_mode(attacker), aim, to_hit, rules)
        };
        let is_unaware = defender.is_ambushed || to_hit.surprised || self.attack.roll == DamageRoll::Surprise;
        let mut guard =
            defender.sheet.map(|sheet| DefenderSide::new(sheet, to_hit.defence.as_ref(), is_unaware, rules));
        if let Some(guard) = guard.as_mut().filter(|guard| guard.is_rolled(rules)) {
            guard.roll = rolled(&to_hit.parry)?;
        }
        let by_dice =
            attacker_side.roll.as_ref().and_then(|(_, roll)| verdict(&attacker_side, guard.as_ref(), *roll, rules));
        // A miss that a correction would turn into a hit has no damage to deal, and so stays a miss.
        let call =
            to_hit.call.or(self.recorded.map(|_| true)).or((self.attack.roll == DamageRoll::Missed).then_some(false));
        let call = call.filter(|&hits| by_dice.is_none_or(|dice| dice == Verdict::Unsettled || dice.lands() != hits));
        let style = rules.checks.style;
        let difficulty = guard.as_ref().filter(|_| style == Style::Over).and_then(|guard| {
            match attacker_side.against(guard, rules).against {
                Against::Difficulty(difficulty) => Some(difficulty),
                Against::Defence(defence) => {
                    guard.roll.as_ref().map(|(_, parry)| parry.saturating_add_unsigned(defence))
                }
            }
        });
        Ok(AttackRollResult {
            attacker: Mention::new(id, &attacker.name),
            weapon: attack_source.weapon().and_then(|weapon| attacker.weapon(weapon)).map(|weapon| weapon.name.clone()),
            target: defender.who,
            style,
            attacker_side: Some(attacker_side),
            guard: guard.filter(|_| defence_counts(rules)),
            difficulty,
            verdict: call.map(|hits| if hits { Verdict::Hit } else { Verdict::Miss }).or(by_dice),
            is_called: call.is_some(),
        })
    }
}
