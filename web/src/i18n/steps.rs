//! A result's arithmetic, a line for each step.

use super::events::source;
use super::{Worded, harm};
use gambeson_rules::hit::{Layer, Step, StrengthCause};
use gambeson_rules::play::{DamageRoll, Impact, Landed, Report, RolledAttack, Throw};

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
        Self { rule: Some(rule), ..self }
    }
}

fn rule(step: &Step) -> &'static str {
    match step {
        Step::Counts { by_material: false, by_piercing: false, .. } | Step::Unused { .. } => "protection",
        Step::Counts { .. } | Step::TotalHalved { .. } | Step::ArrowHalved { .. } => "halving",
        Step::Layered { .. } | Step::Held { .. } => "layering",
        Step::Gap | Step::CoverFirst { .. } | Step::Strength { .. } | Step::Added { .. } | Step::Vital { .. } => {
            "criticals"
        }
        Step::Multiplied { .. } => "location",
        Step::BareHands { .. } => "damage",
        Step::Through { .. }
        | Step::Bruise { .. }
        | Step::TooWeak { .. }
        | Step::Stopped { .. }
        | Step::Worn { .. }
        | Step::Scuffed { .. } => "result",
    }
}

fn gives(text: String, value: u32) -> Line {
    Line { value: Some(value), ..Line::says(text) }
}

pub fn lines(report: &Report) -> Vec<Line> {
    let mut lines: Vec<Line> = working(&report.rolled_attack).map(|line| line.by("damage")).into_iter().collect();
    if let Some(impact) = &report.impact {
        lines.extend(impact.cover_ignored.then(|| Line::says(t!("step-cover-ignored"))));
        lines.extend(impact.steps.iter().map(|one| step(one, impact, &report.rolled_attack).by(rule(one))));
        lines.extend(impact.trauma.map(|trauma| Line::says(trauma.worded()).by("wounds")));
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
        Landed::Picked | Landed::Aimed { .. } => None,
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
        Step::Counts { layer, value, material, by_material, by_piercing, counts } => {
            let id = match (by_material, by_piercing) {
                (false, false) => "step-counts",
                (true, false) => "step-counts-material",
                (false, true) => "step-counts-piercing",
                (true, true) => "step-counts-both",
            };
            let against = rolled_attack.manner.damage_type.lowered();
            gives(t!(id, name = name(layer), value = value, material = material.lowered(), against = against), counts)
        }
        Step::Unused { layer, counts } => Line::says(t!("step-unused", name = name(layer), counts = counts)),
        Step::Gap => gives(t!("step-gap"), 0),
        Step::Layered { inner, outer, bonus, total, .. } => {
            gives(t!("step-layered", inner = inner, outer = outer, bonus = bonus), total)
        }
        Step::TotalHalved { from, to } => gives(t!("step-total-halved", from = from), to),
        Step::CoverFirst { cover } => Line::says(t!("step-cover-first", cover = cover)),
        Step::Through { damage, protection: 0, through } => gives(t!("step-unprotected", damage = damage), through),
        Step::Through { damage, protection, through } => {
            gives(t!("step-through", damage = damage, protection = protection), through)
        }
        Step::Bruise { damage, protection, threshold } => {
            gives(t!("step-bruise", damage = damage, protection = protection, threshold = threshold), 1)
        }
        Step::TooWeak { damage, protection, threshold } => {
            gives(t!("step-too-weak", damage = damage, protection = protection, threshold = threshold), 0)
        }
        Step::Stopped { damage, protection } => gives(t!("step-stopped", damage = damage, protection = protection), 0),
        Step::ArrowHalved { from, to } => gives(t!("step-arrow", from = from), to),
        Step::Multiplied { from, by, to } => gives(t!("step-multiplied", from = from, by = by), to),
        Step::Strength { cause, strength, added, total } => {
            let id = match cause {
                StrengthCause::NoArmor => "step-strength-no-armor",
                StrengthCause::NoPool => "step-strength-no-pool",
                StrengthCause::NoHitPoints => "step-strength-no-points",
                StrengthCause::Stopped => "step-strength-stopped",
            };
            gives(t!(id, strength = strength, added = added), total)
        }
        Step::Added { cause: StrengthCause::Stopped, added, total } => {
            gives(t!("step-added-stopped", added = added), total)
        }
        Step::Added { added, total, .. } => gives(t!("step-added", added = added), total),
        Step::Held { layer, counts } => gives(t!("holding", person = name(layer)), counts),
        Step::Vital { damage } => gives(t!("step-vital"), damage),
        Step::BareHands { damage } => gives(t!("step-bare-hands"), damage),
        Step::Worn { layer, from, to } => Line::says(t!("step-worn", name = name(layer), from = from, to = to)),
        Step::Scuffed { layer } => Line::says(t!("step-scuffed", name = name(layer))),
    }
}
