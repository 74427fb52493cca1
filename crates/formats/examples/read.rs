//! Prints what a Gambeson file or a list of gear holds, or why it is refused.

use gambeson_formats::gear_list::{self, GearList};
use gambeson_formats::{LARGEST_FILE, Parcel, ReadError, Scope};
use gambeson_rules::Name;
use gambeson_rules::play::Record;
use std::io::{Read, Write};
use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [path] = &arguments[..] else {
        eprintln!("Usage: read FILE");
        return ExitCode::from(2);
    };
    match describe(path.as_ref()) {
        Ok(lines) => std::io::stdout().write_all(lines.as_bytes()).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS),
        Err(cause) => {
            eprintln!("{} is refused: {cause}", path.display());
            ExitCode::FAILURE
        }
    }
}

fn spelled(name: &Name) -> String {
    match name {
        Name::Own(text) => text.replace(char::is_control, " "),
        Name::Stock(key) => key.replace(|sign: char| sign == '_' || sign.is_control(), " "),
        Name::Numbered(base, number) => format!("{} {number}", spelled(base)),
        other => format!("{other:?}"),
    }
}

fn describe(path: &std::path::Path) -> Result<String, String> {
    let mut bytes = Vec::new();
    let read = std::fs::File::open(path).and_then(|file| file.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| error.to_string())?;
    let parcel = Parcel::read(&bytes);
    if let Err(error @ (ReadError::Foreign | ReadError::Encoding)) = &parcel {
        let is_table =
            path.extension().is_some_and(|ending| ["csv", "tsv"].iter().any(|one| ending.eq_ignore_ascii_case(one)));
        return GearList::read(&bytes, None, &[]).map(|list| table(&list)).map_err(|as_list| match as_list {
            ReadError::NoHeader | ReadError::TooLarge(_) if !is_table => error.to_string(),
            other => other.to_string(),
        });
    }
    let parcel = parcel.map_err(|error| match &error {
        ReadError::Inconsistent { name: Some(name), .. } => format!("{error} (in {})", spelled(name)),
        _ => error.to_string(),
    })?;
    let mut lines =
        vec![format!("Holds: {:?}", parcel.scope), format!("Rules code: {}", parcel.rules_code.escape_debug())];
    lines.extend(parcel.world.records().map(|(_, record)| line(&parcel, record)));
    lines.extend(parcel.gear.iter().map(|gear| format!("Item: {}", spelled(gear.name()))));
    if parcel.scope == Scope::Everything {
        lines.push(format!("Log: {} entries, {} left out", parcel.log.len(), parcel.log_left_out));
    }
    lines.extend((parcel.unreadable > 0).then(|| format!("Unreadable rows: {}", parcel.unreadable)));
    Ok(lines.join("\n") + "\n")
}

fn line(parcel: &Parcel, record: &Record) -> String {
    let name = record.name().map(spelled).unwrap_or_default();
    match record {
        Record::Character(one) => {
            let (left, full) = (one.pools(parcel.world.rules()), one.full_pools(parcel.world.rules()));
            let gear = one.pieces.len() + one.shields.len() + one.weapons.len();
            format!("Character: {name}, {} of {} hit points, {gear} items", left.hit_points, full.hit_points)
        }
        Record::Template(_) => format!("Template: {name}"),
        Record::Fight(fight) => format!("Fight: {name}, round {}, {} combatants", fight.round, fight.combatants.len()),
        Record::Rules(_) => "House rules".to_owned(),
        Record::Item(item) => {
            format!("Catalogue: {}", item.as_ref().map_or("a sample removed".to_owned(), |item| spelled(item.name())))
        }
        _ => format!("Other: {name}"),
    }
}

/// The items as a clean file has them. A guessed code page goes to standard error.
fn table(list: &GearList) -> String {
    list.code_page.iter().for_each(|page| eprintln!("The text is not Unicode, and is read as {page:?}"));
    let mut text = format!("Items: {}\n", list.items.len());
    text += &gear_list::write(&list.items, &[], "en", &spelled).replace(['\u{feff}', '\r'], "");
    text.extend(list.unknown_columns.iter().map(|heading| format!("Column not read: {}\n", heading.escape_debug())));
    text.extend(list.bad_rows.iter().map(|row| format!("Line {}, {}: {}\n", row.line, row.column, row.cause)));
    text
}
