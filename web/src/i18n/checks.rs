//! Ratings, checks, attack rolls and free rolls.

use super::steps::term;
use super::{Line, Worded, list, signed};
use gambeson_rules::dice::{Dice, Roll};
use gambeson_rules::play::{AttackRollResult, AttackerSide, CheckPurpose, CheckReport, FreeRoll, Verdict};
use gambeson_rules::{Character, Grade, HouseRules, Name, Rating, SkillOrAttribute, Style};

impl Worded for Verdict {
    fn worded(&self) -> String {
        t!(match self {
            Self::Critical => "critical-roll",
            Self::Hit => "verdict-hits",
            Self::Miss => "verdict-misses",
            Self::Fumble => "fumble",
            Self::Unsettled => "verdict-unsettled",
        })
    }
}

/// "Swords 10".
impl Worded for Rating {
    fn worded(&self) -> String {
        format!("{} {}", self.name.worded(), self.total())
    }
}

/// "Dexterity 5 + 3". It is empty where the rating is made of one number.
pub fn make_up(rating: &Rating) -> String {
    match (&rating.attribute, rating.level) {
        (Some((attribute, value)), Some(level)) if value + level == rating.total() => {
            format!("{} {value} + {level}", attribute.worded())
        }
        _ => String::new(),
    }
}

fn source(roll: &Roll) -> String {
    t!(if roll.is_typed() { "source-typed" } else { "source-rolled" })
}

/// "7 (4, 3; typed)".
fn rolled(roll: &Roll, result: i32) -> String {
    let faces = (roll.faces().len() > 1).then(|| list(roll.faces().iter().map(u32::to_string)) + "; ");
    format!("{} ({}{})", number(result), faces.unwrap_or_default(), source(roll))
}

fn number(number: i32) -> String {
    if number < 0 { signed(number) } else { number.to_string() }
}

/// The skill, or what the check is for.
pub fn check_title(name: &Name, purpose: CheckPurpose) -> String {
    if matches!(purpose, CheckPurpose::Plain | CheckPurpose::Armor) { name.worded() } else { purpose.0.worded() }
}

/// "success by 3".
pub fn check_outcome(report: &CheckReport) -> String {
    if let Some(event) = report.event {
        return [event.worded()].into_iter().chain(super::meaning(event.0.as_str())).collect::<Vec<_>>().join(": ");
    }
    let margin = report.margin.unsigned_abs();
    match report.grade {
        Grade::Critical => t!("critical-roll"),
        Grade::Fumble => t!("fumble"),
        Grade::Success => t!("success-by", margin = margin),
        Grade::Failure => t!("failure-by", margin = margin),
    }
}

/// "Dice 7 + rating 8 against 12. The chance was 92%."
pub fn check_working(report: &CheckReport) -> String {
    let dice = rolled(&report.roll, report.result);
    if report.event.is_some() {
        return t!("step-dice", sum = dice);
    }
    let rating =
        format!("{}{}", report.rating.total(), term(report.modifier, report.modifier.unsigned_abs().to_string()));
    let sum = match report.difficulty.filter(|_| report.style == Style::Over) {
        Some(difficulty) => {
            t!("check-over", dice = dice, rating = rating, total = number(report.total()), difficulty = difficulty)
        }
        None => t!("check-under", dice = dice, rating = rating),
    };
    format!("{sum} {}", t!("chance-was", chance = super::chance(report.chance())))
}

/// What stands beside the dice of an attack roll.
pub struct RollTerms {
    /// "+9", or "≤ 9" where the dice must stay under.
    pub attack: String,
    pub defence: Option<String>,
    /// "against 14", once that is known.
    pub against: Option<String>,
}

impl RollTerms {
    pub fn of(roll_result: &AttackRollResult) -> Self {
        let is_over = roll_result.style == Style::Over;
        let term = |bonus| if is_over { signed(bonus) } else { format!("≤\u{a0}{}", number(bonus)) };
        let guard = roll_result.guard.as_ref().filter(|guard| guard.rating.is_some());
        Self {
            attack: term(roll_result.attacker_side.as_ref().map_or(0, AttackerSide::bonus)),
            defence: guard.map(|guard| term(guard.bonus())),
            against: roll_result.difficulty.filter(|_| is_over).map(|it| t!("figure-against", kind = number(it))),
        }
    }
}

/// The dice alone, without what is added to them: "2d6".
pub fn dice_to_throw(dice: &Dice) -> String {
    let sides = dice.sides();
    let groups = sides.chunk_by(u32::eq).map(|alike| format!("{}{}{}", alike.len(), t!("dice-letter"), alike[0]));
    groups.collect::<Vec<_>>().join("+")
}

/// What the dice and the bonus come to, where that is what must reach the difficulty.
fn attack_total(roll_result: &AttackRollResult) -> Option<String> {
    roll_result.attacker_side.as_ref()?.total().filter(|_| roll_result.style == Style::Over).map(number)
}

/// "hits with 16".
pub fn verdict(roll_result: &AttackRollResult) -> Option<String> {
    let verdict = roll_result.verdict?;
    let is_by_total = matches!(verdict, Verdict::Hit | Verdict::Miss) && !roll_result.is_called;
    Some(match attack_total(roll_result).filter(|_| is_by_total) {
        Some(total) => t!("verdict-with-total", verdict = verdict, total = total),
        None => verdict.worded(),
    })
}

/// How a check is made, with its dice.
pub fn check_rule(rules: &HouseRules) -> String {
    let dice = &rules.check().dice;
    match rules.check().style {
        Style::Under => t!("how-under", dice = dice),
        Style::Over => t!("how-over", dice = dice, difficulty = rules.check().difficulty.unwrap_or(0)),
    }
}

/// For a target on another device: "17 to hit".
pub(super) fn to_hit_aloud(roll_result: &AttackRollResult) -> Option<String> {
    let attacker_side =
        roll_result.attacker_side.as_ref().filter(|_| roll_result.verdict == Some(Verdict::Unsettled))?;
    let total = attacker_side.total()?;
    Some(match roll_result.style {
        Style::Under => t!("tell-unless-defended"),
        Style::Over => t!("tell-to-hit", total = number(total)),
    })
}

/// Each side, as far as it is known.
pub fn roll_result_lines(roll_result: &AttackRollResult) -> Vec<Line> {
    let dice = |roll: &Option<(Roll, i32)>| {
        roll.as_ref().map(|(roll, result)| t!("step-dice", sum = rolled(roll, *result)).lowered())
    };
    let mut lines = Vec::new();
    if let Some(attacker_side) = &roll_result.attacker_side {
        let parts = [
            Some(attacker_side.rating.worded()),
            (attacker_side.aim > 0).then(|| format!("{} −{}", t!("aim").lowered(), attacker_side.aim)),
            (attacker_side.range != 0).then(|| format!("{} {}", t!("range").lowered(), signed(-attacker_side.range))),
            attacker_side.way.filter(|(_, by)| *by != 0).map(|(way, by)| format!("{} {}", way.lowered(), signed(by))),
            (attacker_side.behind != 0).then(|| format!("{} {}", t!("from-behind"), signed(attacker_side.behind))),
            (attacker_side.condition != 0)
                .then(|| format!("{} {}", t!("effects").lowered(), signed(attacker_side.condition))),
            (attacker_side.modifier != 0)
                .then(|| format!("{} {}", t!("modifier").lowered(), signed(attacker_side.modifier))),
            dice(&attacker_side.roll),
            attack_total(roll_result).map(|total| t!("attack-total", total = total)),
        ];
        lines.push(t!("labelled", label = t!("attack-roll"), what = list(parts.into_iter().flatten())));
    }
    if let Some(guard) = &roll_result.guard {
        let rating = guard.rating.as_ref().map_or_else(
            || t!(if super::game().id == HouseRules::STANDARD { "defenceless" } else { "none" }),
            Worded::worded,
        );
        let difficulty =
            roll_result.difficulty.map(|difficulty| format!("{} {}", t!("difficulty").lowered(), number(difficulty)));
        let modifier = (guard.modifier != 0).then(|| format!("{} {}", t!("effects").lowered(), signed(guard.modifier)));
        let parts = [Some(rating), modifier, dice(&guard.roll), difficulty];
        lines.push(t!("labelled", label = t!("name-defence"), what = list(parts.into_iter().flatten())));
    }
    if let Some(outcome) = &roll_result.outcome {
        lines.extend(outcome.lines.iter().map(Worded::worded));
        lines.extend((outcome.hits > 1).then(|| t!("labelled", label = t!("hits-in-all"), what = outcome.hits)));
    }
    lines.extend(roll_result.is_called.then(|| t!("step-called")));
    lines.into_iter().map(|text| Line::says(text).by("checks")).collect()
}

/// "9 against 13", where both are known.
pub(super) fn total_against(roll_result: &AttackRollResult) -> Option<String> {
    let total = roll_result.attacker_side.as_ref()?.total()?;
    Some(t!("total-against", total = number(total), difficulty = number(roll_result.difficulty?)))
}

/// "Orc → Ilona, misses, 9 against 13".
pub(super) fn missed(roll_result: &AttackRollResult) -> String {
    let ends = [&roll_result.attacker]
        .into_iter()
        .chain(&roll_result.target)
        .map(Worded::worded)
        .collect::<Vec<_>>()
        .join(" → ");
    list(
        [ends, t!(if roll_result.verdict == Some(Verdict::Fumble) { "fumble" } else { "miss" }).lowered()]
            .into_iter()
            .chain(total_against(roll_result)),
    )
}

/// "Loot 2d6 = 7 (4, 3; typed)".
pub fn free_roll(roll: &FreeRoll, result: i32) -> String {
    let what = roll.name.iter().map(Worded::worded).chain([roll.dice.worded()]).collect::<Vec<_>>().join(" ");
    list(
        [format!("{what} = {}", rolled(&roll.roll, result))]
            .into_iter()
            .chain(roll.is_private.then(|| t!("only-game-master").lowered())),
    )
}

/// By its name, where the game has one for it.
pub fn difficulty(number: u32) -> String {
    let game = super::game();
    let named = game.check().difficulties.iter().find(|(_, other)| *other == number);
    named.map_or_else(|| format!("{} {number}", t!("difficulty").lowered()), |(id, _)| id.worded())
}

/// "Dodge 8". Not defending has no rating.
pub fn defence(character: &Character, tested: &SkillOrAttribute, rules: &HouseRules) -> String {
    let declines = |id| rules.attack.defences.iter().any(|defence| defence.id == id && defence.rating.is_empty());
    match (character.rating(tested, rules), tested) {
        (rating, SkillOrAttribute::Defence(id)) if rating.is_none() || declines(*id) => id.worded(),
        (rating, _) => rating.map_or_else(|| t!("defenceless"), |rating| rating.worded()),
    }
}
