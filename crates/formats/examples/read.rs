//! Prints what a Gambeson file or a list of gear holds, or why it is refused.

use gambeson_formats::gear_list::{self, GearList};
use gambeson_formats::{LARGEST_FILE, Parcel, ReadError, Scope};
use gambeson_rules::Name;
use gambeson_rules::play::Record;
use std::io::{Read, Write};
use std::path::Path;
use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let (path, language) = match &arguments[..] {
        [path] => (path, None),
        [path, option, language] | [option, language, path] if option == "--language" => (path, language.to_str()),
        _ => {
            eprintln!("Usage: read FILE [--language en]");
            return ExitCode::from(2);
        }
    };
    match describe(path.as_ref(), language) {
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
    }
}

fn describe(path: &Path, language: Option<&str>) -> Result<String, String> {
    let file = std::fs::File::open(path).map_err(|error| error.to_string())?;
    let mut bytes = Vec::new();
    file.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes).map_err(|error| error.to_string())?;
    let as_parcel = match Parcel::read(&bytes) {
        Ok(parcel) => return Ok(contents(&parcel)),
        Err(error @ (ReadError::Foreign | ReadError::Encoding)) => error,
        Err(ref error @ ReadError::Inconsistent { name: Some(ref name), .. }) => {
            return Err(format!("{error} (in {})", spelled(name)));
        }
        Err(error) => return Err(error.to_string()),
    };
    let list = match language {
        Some(language) => GearList::read_in(language, &bytes, None, &[]),
        None => GearList::read(&bytes, None, &[]),
    };
    let ending = path.extension().unwrap_or_default();
    let is_named_as_list = ending.eq_ignore_ascii_case("csv") || ending.eq_ignore_ascii_case("tsv");
    match list {
        Ok(list) => Ok(table(&list)),
        Err(ReadError::NoHeader | ReadError::TooLarge(_)) if !is_named_as_list => Err(as_parcel.to_string()),
        Err(as_list) => Err(as_list.to_string()),
    }
}

fn contents(parcel: &Parcel) -> String {
    let mut lines = vec![format!("Holds: {:?}", parcel.scope)];
    lines.push(format!("Rules code: {}", parcel.rules_code.escape_debug()));
    lines.extend(
        parcel.world.records().filter(|(_, record)| !record.is_bookkeeping()).map(|(_, record)| line(parcel, record)),
    );
    if let Some(gear) = &parcel.gear {
        lines.push(format!("Item: {}", spelled(gear.name())));
    }
    if parcel.scope == Scope::Everything {
        lines.push(format!("Log: {} entries, {} left out", parcel.log.len(), parcel.log_left_out));
    }
    if parcel.unreadable > 0 {
        lines.push(format!("Unreadable rows: {}", parcel.unreadable));
    }
    lines.join("\n") + "\n"
}

fn line(parcel: &Parcel, record: &Record) -> String {
    let name = record.name().map(spelled).unwrap_or_default();
    match record {
        Record::Character(one) => {
            let left = one.pools(parcel.world.rules());
            let full = one.full_pools(parcel.world.rules());
            let gear = one.pieces.len() + one.shields.len() + one.weapons.len();
            format!("Character: {name}, {} of {} hit points, {gear} items", left.hit_points, full.hit_points)
        }
        Record::Template(_) => format!("Template: {name}"),
        Record::Fight(fight) => format!("Fight: {name}, round {}, {} combatants", fight.round, fight.combatants.len()),
        Record::Rules(_) => "House rules".to_owned(),
        Record::Item(Some(item)) => format!("Catalogue: {}", spelled(item.name())),
        Record::Item(None) => "Catalogue: a sample removed".to_owned(),
        _ => format!("Other: {name}"),
    }
}

/// The items as a clean file has them. A guessed code page goes to standard error.
fn table(list: &GearList) -> String {
    if let Some(page) = list.code_page {
        eprintln!("The text is not Unicode, and is read as {page:?}");
    }
    let mut text = format!("Items: {}\n", list.items.len());
    text += &gear_list::write(&list.items, &[], "en", &spelled).replace(['\u{feff}', '\r'], "");
    text.extend(list.unknown_columns.iter().map(|heading| format!("Column not read: {}\n", heading.escape_debug())));
    text.extend(list.bad_rows.iter().map(|row| format!("Line {}, {}: {}\n", row.line, row.column, row.cause)));
    text
}
