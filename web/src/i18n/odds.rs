//! Chances, and how long someone lasts.

use super::{Worded, list};
use crate::platform::intl::{decimal, percent};
use gambeson_rules::odds::{Curve, Lasts, Spread};

/// What is only unlikely never reads as impossible.
pub fn chance(chance: f64) -> String {
    match chance {
        1e-12..0.0005 => format!("<{}", percent(0.001)),
        0.9995..0.999_998 => format!(">{}", percent(0.999)),
        _ => percent(chance),
    }
}

/// "5.4", "5.4 ±0.2", ">250" or "never". `None` is not known yet.
pub fn blows(curve: Option<&Curve>) -> String {
    match curve.map(|curve| (curve.lasts(), curve.margin_of_blows())) {
        Some((Lasts::Blows(mean), Some(margin))) => format!("{} ±{}", decimal(mean), decimal(margin.max(0.1))),
        Some((Lasts::Blows(mean), None)) => decimal(mean),
        Some((Lasts::Over(mean), _)) => format!(">{}", mean as u32),
        Some((Lasts::Forever, _)) => t!("never"),
        Some((Lasts::AlreadyDown, _)) => "0".to_owned(),
        Some(_) => "–".to_owned(),
        None => "…".to_owned(),
    }
}

pub fn lasts(curve: Option<&Curve>) -> String {
    match curve.map(Curve::lasts) {
        Some(Lasts::Forever) => t!("never-down"),
        Some(Lasts::AlreadyDown) => t!("already-down"),
        Some(Lasts::Unknown) => t!("too-many-results"),
        _ => t!("lasts", blows = blows(curve)),
    }
}

/// "damage 42%, bruise 50%, no harm 8%", in whole percents.
impl Worded for Spread {
    fn worded(&self) -> String {
        let told = |(id, share): (&str, f64)| {
            let rounded =
                if (0.01..0.99).contains(&share) { ((share * 100.0 + 0.5) as u32 as f64) / 100.0 } else { share };
            (share > 0.0).then(|| format!("{} {}", t!(id).lowered(), chance(rounded)))
        };
        list(
            [("damage-chance", self.damage()), ("bruise", self.bruise), ("no-harm", self.no_harm)]
                .into_iter()
                .filter_map(told),
        )
    }
}
