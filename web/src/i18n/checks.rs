//! Ratings, checks, attack rolls and free rolls.

use super::steps::term;
use super::{Line, Worded, list, signed};
use gambeson_rules::dice::Roll;
use gambeson_rules::play::{CheckReport, Contest, FreeRoll, Offence, Stake, Verdict};
use gambeson_rules::{Grade, Name, Rating, Style};

impl Worded for Verdict {
    fn worded(&self) -> String {
        t!(match self {
            Self::Critical => "critical-roll",
            Self::Hit => "verdict-hits",
            Self::Miss => "verdict-misses",
            Self::Fumble => "fumble",
            Self::Unsettled => "verdict-unsettled",
            _ => "unknown",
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
        (Some((attribute, value)), Some(level)) => format!("{} {value} + {level}", attribute.worded()),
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
pub fn check_title(name: &Name, stake: Stake) -> String {
    match stake {
        Stake::Faint => t!("faint-title"),
        Stake::Survival => t!("survival-title"),
        Stake::Plain | Stake::Armor | _ => name.worded(),
    }
}

/// "success by 3".
pub fn check_outcome(report: &CheckReport) -> String {
    let margin = report.margin.unsigned_abs();
    match report.grade {
        Grade::Critical => t!("critical-roll"),
        Grade::Fumble => t!("fumble"),
        Grade::Success => t!("success-by", margin = margin),
        Grade::Failure => t!("failure-by", margin = margin),
        _ => t!("unknown"),
    }
}

/// "Dice 7 + rating 8 against 12. The chance was 92%."
pub fn check_working(report: &CheckReport) -> String {
    let dice = rolled(&report.roll, report.result);
    let rating =
        format!("{}{}", report.rating.total(), term(report.modifier, report.modifier.unsigned_abs().to_string()));
    let sum = match report.difficulty {
        Some(difficulty) => {
            t!("check-over", dice = dice, rating = rating, total = number(report.total()), difficulty = difficulty)
        }
        None => t!("check-under", dice = dice, rating = rating),
    };
    format!("{sum} {}", t!("chance-was", chance = super::chance(report.chance())))
}

/// What stands after the attack's dice: "+ 9 against 14", or "at most 9".
pub fn contest_sum(contest: &Contest) -> String {
    let bonus = contest.offence.as_ref().map_or(0, Offence::bonus);
    let defence = contest.guard.as_ref().and_then(|guard| guard.rating.as_ref()).map(Rating::total);
    match (contest.style, contest.difficulty, defence) {
        (Style::Under, _, Some(defence)) => t!("under-both", rating = number(bonus), defence = defence),
        (Style::Under, _, None) => t!("under-rating", rating = number(bonus)),
        (_, Some(difficulty), _) => t!("plus-against", bonus = signed(bonus), difficulty = number(difficulty)),
        (_, None, Some(defence)) => t!("plus-against", bonus = signed(bonus), difficulty = format!("?+{defence}")),
        (_, None, None) => signed(bonus),
    }
}

/// For a target on another device: "17 to hit".
pub(super) fn to_hit_aloud(contest: &Contest) -> Option<String> {
    let offence = contest.offence.as_ref().filter(|_| contest.verdict == Some(Verdict::Unsettled))?;
    let total = offence.total()?;
    Some(match contest.style {
        Style::Under => t!("tell-unless-defended"),
        Style::Over | _ => t!("tell-to-hit", total = number(total)),
    })
}

/// Each side, as far as it is known.
pub fn contest_lines(contest: &Contest) -> Vec<Line> {
    let dice = |roll: &Option<(Roll, i32)>| {
        roll.as_ref().map(|(roll, result)| t!("step-dice", sum = rolled(roll, *result)).lowered())
    };
    let mut lines = Vec::new();
    if let Some(offence) = &contest.offence {
        let parts = [
            Some(offence.rating.worded()),
            (offence.aim > 0).then(|| format!("{} −{}", t!("aim").lowered(), offence.aim)),
            (offence.range > 0).then(|| format!("{} −{}", t!("range").lowered(), offence.range)),
            (offence.modifier != 0).then(|| format!("{} {}", t!("modifier").lowered(), signed(offence.modifier))),
            dice(&offence.roll),
        ];
        lines.push(t!("labelled", label = t!("attack-roll"), what = list(parts.into_iter().flatten())));
    }
    if let Some(guard) = &contest.guard {
        let rating = guard.rating.as_ref().map_or_else(|| t!("defenceless"), Worded::worded);
        let difficulty =
            contest.difficulty.map(|difficulty| format!("{} {}", t!("difficulty").lowered(), number(difficulty)));
        let parts = [Some(rating), dice(&guard.roll), difficulty];
        lines.push(t!("labelled", label = t!("name-defence"), what = list(parts.into_iter().flatten())));
    }
    lines.extend(contest.is_called.then(|| t!("step-called")));
    lines.into_iter().map(|text| Line::says(text).by("checks")).collect()
}

/// "9 against 13", where both are known.
pub(super) fn total_against(contest: &Contest) -> Option<String> {
    let total = contest.offence.as_ref()?.total()?;
    Some(t!("total-against", total = number(total), difficulty = number(contest.difficulty?)))
}

/// "Orc → Ilona, misses, 9 against 13".
pub(super) fn missed(contest: &Contest) -> String {
    let ends =
        [&contest.attacker].into_iter().chain(&contest.target).map(Worded::worded).collect::<Vec<_>>().join(" → ");
    list(
        [ends, t!(if contest.verdict == Some(Verdict::Fumble) { "fumble" } else { "miss" }).lowered()]
            .into_iter()
            .chain(total_against(contest)),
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
