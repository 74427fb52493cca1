//! Gear as CSV.

use super::cells::cell;
use super::vocabulary::{COLUMNS, DELIVERIES, FLAGS, MATERIALS, PARTS, TYPES, Words, word};
use gambeson_rules::play::Gear;
use gambeson_rules::{Body, Id, Name};

fn said<T: PartialEq>(words: &Words<T>, value: T, language: usize) -> String {
    word(words, value, language).unwrap_or_default().to_owned()
}

/// A table of the weapons among `items`, and one of the armor, where there is any.
///
/// `language` is `en`, `hu` or `ru`, and `spell` words a name in it. Spreadsheets in the last two expect semicolons.
pub fn write(items: &[Gear], bodies: &[Body], language: &str, spell: &dyn Fn(&Name) -> String) -> String {
    let language = ["en", "hu", "ru"].iter().position(|tag| *tag == language).unwrap_or(0);
    let part = |id: &Id| {
        let own = || bodies.iter().find_map(|body| body.part(id)).map_or(id.to_string(), |part| spell(&part.name));
        word(PARTS, id.as_str(), language).map_or_else(own, str::to_owned)
    };
    let parts = |ids: &[Id]| ids.iter().map(part).collect::<Vec<_>>().join(", ");
    let flag = |flag| said(FLAGS, flag, language);
    let (mut weapons, mut armor): (Vec<Vec<String>>, Vec<Vec<String>>) = Default::default();
    for item in items {
        let name = spell(item.name());
        let (value, material, covered, encumbrance, heavy, reach) = match item {
            Gear::Piece(one) => {
                (one.value, Some(one.material), one.parts(), one.encumbrance, flag(one.heavy), String::new())
            }
            Gear::Shield(one) => {
                (one.value, None, one.guarded.clone(), one.encumbrance, String::new(), one.reach.to_string())
            }
            Gear::Weapon(weapon) => {
                weapons.extend(weapon.modes.iter().map(|mode| {
                    let (dice, manner) = (mode.dice.spelled(["d", "k", "к"][language]), mode.manner);
                    let (kind, delivery) =
                        (said(TYPES, manner.damage_type, language), said(DELIVERIES, manner.delivery, language));
                    vec![name.clone(), dice, kind, delivery, flag(manner.piercing)]
                }));
                continue;
            }
            _ => continue,
        };
        let material = said(MATERIALS, material, language);
        armor.push(vec![name, value.to_string(), material, parts(&covered), encumbrance.to_string(), heavy, reach]);
    }
    // The byte-order mark is how a spreadsheet knows UTF-8.
    let mut text = "\u{feff}".to_owned();
    for (columns, rows) in
        [(&COLUMNS[1..5], weapons), (&COLUMNS[5..], armor)].into_iter().filter(|(_, rows)| !rows.is_empty())
    {
        let header = COLUMNS[..1].iter().chain(columns).map(|(column, _)| said(COLUMNS, *column, language)).collect();
        for row in [header].iter().chain(&rows) {
            text += &row.iter().map(|text| cell(text)).collect::<Vec<_>>().join(if language == 0 { "," } else { ";" });
            text += "\r\n";
        }
    }
    text
}
