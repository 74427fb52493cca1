//! A list of gear: its columns, what their words can mean, and what is wrong with a row.

use super::{Worded, dice_error, flaw, number_error};
use gambeson_formats::gear_list::{BadRow, Cause, CodePage, Column, GearList, Meaning};
use gambeson_rules::{Arrow, Delivery};

impl Worded for CodePage {
    fn worded(&self) -> String {
        t!(match self {
            Self::Windows1250 => "code-page-1250",
            Self::Windows1251 => "code-page-1251",
            Self::Windows1252 => "code-page-1252",
        })
    }
}

impl Worded for Column {
    fn worded(&self) -> String {
        t!(match self {
            Self::Name => "item-name",
            Self::Dice => "damage-dice",
            Self::Type => "damage-type",
            Self::Delivery => "delivery",
            Self::Piercing => "piercing-weapon",
            Self::Protection => "protection",
            Self::Material => "material",
            Self::Parts => "covers-parts",
            Self::Encumbrance => "encumbrance",
            Self::Heavy => "heavy",
            Self::Reach => "shield-reach",
            Self::Skill => "skill",
            Self::Range => "range",
            Self::Cost => "action-points",
            Self::Ammunition => "ammunition",
        })
    }
}

impl Worded for Meaning {
    fn worded(&self) -> String {
        match self {
            Self::Type(damage_type) => damage_type.worded(),
            Self::Delivery(Delivery::Shot(Arrow::Piercing)) => Arrow::Piercing.worded(),
            Self::Delivery(delivery) => delivery.worded(),
            Self::Material(material) => material.worded(),
            Self::Shield => t!("name-shield"),
            Self::Flag(flag) => t!(if *flag { "yes" } else { "no" }),
            Self::Die => t!("means-die"),
            Self::Parts(_) => t!("unknown"),
        }
    }
}

pub fn bad_row(row: &BadRow, list: &GearList) -> String {
    let why = match &row.cause {
        Cause::Empty if row.is_for_want_of_a_column(list) => t!("column-lacking"),
        Cause::Empty => t!("cell-empty"),
        Cause::Unknown(word) => t!("cell-unknown", word = word),
        Cause::Number(error) => number_error(*error),
        Cause::Dice(error) => dice_error(error),
        Cause::ValidationError(cause) => flaw(cause),
        Cause::Repeated => t!("error-repeated"),
        Cause::ExtraCells => t!("extra-cells"),
        Cause::NotDice(text) => t!("cell-not-dice", text = text),
        Cause::TwoTypes => t!("cell-two-types"),
        Cause::OpenQuote => t!("open-quote"),
    };
    let column = row.heading(list).map_or_else(|| row.meaning.worded(), str::to_owned);
    t!("bad-row", line = row.line, column = column, why = why)
}
