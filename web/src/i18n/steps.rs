//! A result's arithmetic, a line for each step.

use super::events::source;
use super::{Worded, harm};
use gambeson_rules::hit::{Layer, Said, Step};
use gambeson_rules::play::{DamageRoll, Impact, Landed, Report, RolledAttack, Throw};
use gambeson_rules::{HouseRules, Key};

/// A step, and the number that it comes to.
pub struct Line {
    pub text: String,
    pub value: Option<u32>,
    /// The section of the reference that explains it.
    pub rule: Option<&'static str>,
}

impl Line {
    pub fn says(text: String) -> Self {
        Self { text, value: None, rule: None }
    }

    pub(super) fn by(self, rule: &'static str) -> Self {
        // Only the standard game has a reference.
        Self { rule: (super::game().id == HouseRules::STANDARD).then_some(rule), ..self }
    }
}

fn rule(step: &Step) -> Option<&'static str> {
    Some(match step {
        Step::Counts { by, .. } if !by.is_empty() => "halving",
        Step::Counts { .. } | Step::Unused { .. } => "protection",
        Step::Layered { .. } => "layering",
        Step::Line(said) => super::game::section_on(said)?,
        Step::Worn { .. } | Step::Scuffed { .. } => "result",
    })
}

fn gives(text: String, value: u32) -> Line {
    Line { value: Some(value), ..Line::says(text) }
}

pub fn lines(report: &Report) -> Vec<Line> {
    let mut lines: Vec<Line> = working(&report.rolled_attack).map(|line| line.by("damage")).into_iter().collect();
    if let Some(impact) = &report.impact {
        lines.extend(impact.cover_ignored.then(|| Line::says(t!("step-cover-ignored"))));
        lines.extend(impact.steps.iter().map(|one| {
            let line = step(one, impact, &report.rolled_attack);
            match rule(one) {
                Some(rule) => line.by(rule),
                None => line,
            }
        }));
        lines.extend(impact.trauma.as_ref().map(|trauma| Line::says(trauma.worded()).by("wounds")));
        lines.extend(impact.by_the_rules.map(|given| Line::says(t!("step-adjusted", harm = harm(given).lowered()))));
    }
    lines.extend(report.rolled_attack.overruled.then(|| Line::says(t!("step-overruled"))));
    if let (Landed::Aimed { penalty }, None) = (&report.landing.how, &report.roll_result) {
        lines.push(Line::says(t!("step-aimed", penalty = *penalty)).by("location"));
    }
    lines.extend(report.roll_result.iter().flat_map(|roll_result| super::roll_result_lines(roll_result)));
    lines
}

/// Where each number came from: real dice, or the app's.
pub fn sources(Report { rolled_attack, landing, .. }: &Report) -> Vec<Line> {
    let damage = match rolled_attack.roll {
        DamageRoll::Surprise => t!("surprise").lowered(),
        DamageRoll::Faces(_) => t!("source-rolled"),
        DamageRoll::Total(_) | DamageRoll::Sum(_) | DamageRoll::Typed(_) => t!("source-typed"),
        DamageRoll::Missed => t!("unknown"),
    };
    let location = match landing.how {
        Landed::Typed(number) => Some(Throw::Typed(number)),
        Landed::Rolled(number) => Some(Throw::Rolled(number)),
        Landed::Picked | Landed::Aimed { .. } | Landed::OfAttackRoll(_) => None,
    };
    let critical_details = rolled_attack.critical.map(|_| &rolled_attack.critical_details);
    let throws = [
        ("caption-location", location),
        ("critical-hit", critical_details.and_then(|one| one.die)),
        ("distance-die", critical_details.and_then(|one| one.distance)),
        ("direction-die", critical_details.and_then(|one| one.direction)),
    ];
    let throws = throws
        .into_iter()
        .filter_map(|(id, throw)| Some(gives(t!("labelled", label = t!(id), what = source(throw?)), throw?.number())));
    let given = if let DamageRoll::Sum(sum) = rolled_attack.roll { sum } else { rolled_attack.damage };
    [gives(t!("damage-source", manner = rolled_attack.manner, source = damage), given)]
        .into_iter()
        .chain(throws)
        .collect()
}

/// `text` after the sign of `number`, or nothing for 0.
pub(super) fn term(number: i32, text: String) -> String {
    match number {
        0 => String::new(),
        ..0 => format!(" − {text}"),
        1.. => format!(" + {text}"),
    }
}

/// "Dice 13 + 1 + bonus 1", unless the total was typed.
pub fn working(rolled_attack: &RolledAttack) -> Option<Line> {
    let working = rolled_attack.working.as_ref()?;
    let shown = |sum: u32| match &rolled_attack.roll {
        DamageRoll::Faces(faces) | DamageRoll::Typed(faces) if (2..=4).contains(&faces.len()) => {
            format!("{sum} ({})", faces.iter().map(u32::to_string).collect::<Vec<_>>().join("+"))
        }
        DamageRoll::Faces(_)
        | DamageRoll::Total(_)
        | DamageRoll::Sum(_)
        | DamageRoll::Surprise
        | DamageRoll::Typed(_)
        | DamageRoll::Missed => sum.to_string(),
    };
    let dice = match (working.sum_and_modifier, &rolled_attack.roll) {
        (Some((sum, plus)), _) => t!("step-dice", sum = shown(sum)) + &term(plus, plus.unsigned_abs().to_string()),
        (None, DamageRoll::Surprise) => t!("step-surprise", dice = working.dice, result = working.result),
        (None, DamageRoll::Faces(faces) | DamageRoll::Typed(faces)) if faces.len() > 1 => {
            let faces = super::list(faces.iter().map(u32::to_string));
            format!("{} ({faces})", t!("step-dice-give", dice = working.dice, result = working.result))
        }
        (None, _) => t!("step-dice-give", dice = working.dice, result = working.result),
    };
    Some(gives(
        dice + &term(working.bonus, t!("step-bonus", bonus = working.bonus.unsigned_abs())),
        rolled_attack.damage,
    ))
}

fn step(step: &Step, impact: &Impact, rolled_attack: &RolledAttack) -> Line {
    let name = |layer| impact.layer_name(layer).map(Worded::worded).unwrap_or_default();
    let name = |layer| match layer {
        Layer::HeldPiece(cover, _) => t!("held-piece", piece = name(layer), person = name(Layer::Cover(cover))),
        Layer::Piece(_) | Layer::Shield | Layer::Cover(_) => name(layer),
    };
    match *step {
        Step::Counts { layer, value, material, ref by, counts } => {
            let id = match &by.iter().map(Key::as_str).collect::<Vec<_>>()[..] {
                [] => "step-counts",
                ["weak_material"] => "step-counts-material",
                ["pierced_layer"] => "step-counts-piercing",
                ["weak_material", "pierced_layer"] => "step-counts-both",
                _ => {
                    let why = by.iter().map(|&say| {
                        Said { say, change: Some([value as i32, counts as i32]), values: Default::default() }.worded()
                    });
                    return gives(format!("{} {value}, {}", name(layer), super::list(why)), counts);
                }
            };
            let against = rolled_attack.manner.damage_type.lowered();
            gives(t!(id, name = name(layer), value = value, material = material.lowered(), against = against), counts)
        }
        Step::Unused { layer, counts } => Line::says(t!("step-unused", name = name(layer), counts = counts)),
        Step::Layered { inner, outer, total, .. }
            if total == inner.saturating_add(outer) && super::game().hit.stack.is_empty() =>
        {
            gives(format!("{inner} + {outer}"), total)
        }
        Step::Layered { inner, outer, total, .. } => gives(
            t!("step-layered", inner = inner, outer = outer, bonus = total.saturating_sub(inner.max(outer))),
            total,
        ),
        Step::Line(ref said) => {
            let leaves_nothing = matches!(said.say.as_str(), "gap" | "too_weak" | "stopped").then_some(0);
            Line {
                value: said.change.and_then(|[_, to]| to.try_into().ok()).or(leaves_nothing),
                ..Line::says(said.worded())
            }
        }
        Step::Worn { layer, from, to } => Line::says(t!("step-worn", name = name(layer), from = from, to = to)),
        Step::Scuffed { layer } => Line::says(t!("step-scuffed", name = name(layer))),
    }
}
