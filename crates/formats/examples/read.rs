//! Prints what a Gambeson file, a map's file or a list of gear or of foes holds, or why it is refused.

use gambeson_formats::gear_list::workbook::Workbook;
use gambeson_formats::gear_list::{self, FoeList, GearList, Hints};
use gambeson_formats::map_file::{LARGEST_MAP_FILE, MapFile, USUAL_FEET};
use gambeson_formats::{LARGEST_FILE, Parcel, ReadError, Scope, limit_for};
use gambeson_rules::HouseRules;
use gambeson_rules::Name;
use gambeson_rules::play::Record;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

#[derive(Default)]
struct Options {
    path: Option<PathBuf>,
    language: Option<String>,
    sheet: Option<String>,
    /// A list of foes has a name and a damage, as one of weapons does.
    are_foes: bool,
}

fn options() -> Option<Options> {
    let mut options = Options::default();
    let mut arguments = std::env::args_os().skip(1);
    while let Some(argument) = arguments.next() {
        match argument.to_str() {
            Some("--language") => options.language = Some(arguments.next()?.into_string().ok()?),
            Some("--sheet") => options.sheet = Some(arguments.next()?.into_string().ok()?),
            Some("--foes") => options.are_foes = true,
            _ if options.path.is_none() => options.path = Some(argument.into()),
            _ => return None,
        }
    }
    Some(options)
}

fn main() -> ExitCode {
    let Some(Options { path: Some(path), language, sheet, are_foes }) = options() else {
        eprintln!("Usage: read FILE [--language en] [--sheet NAME] [--foes]");
        return ExitCode::from(2);
    };
    let described = if are_foes {
        foes(&path, language.as_deref())
    } else {
        describe(&path, language.as_deref(), sheet.as_deref())
    };
    match described {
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

fn describe(path: &Path, language: Option<&str>, sheet: Option<&str>) -> Result<String, String> {
    let file = std::fs::File::open(path).map_err(|error| error.to_string())?;
    let ending = path.extension().unwrap_or_default();
    if ["dd2vtt", "uvtt", "df2vtt"].iter().any(|known| ending.eq_ignore_ascii_case(known)) {
        return map(file).map_err(|error| error.to_string());
    }
    let mut bytes = Vec::new();

    (&file).take(64).read_to_end(&mut bytes).map_err(|error| error.to_string())?;
    file.take(limit_for(&bytes) as u64).read_to_end(&mut bytes).map_err(|error| error.to_string())?;
    if Workbook::is_one(&bytes) {
        return workbook(&bytes, sheet);
    }
    let as_parcel = match Parcel::read(&bytes) {
        Ok(parcel) => return Ok([&parcel].into_iter().chain(&parcel.others).map(contents).collect()),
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
    let is_named_as_list = ending.eq_ignore_ascii_case("csv") || ending.eq_ignore_ascii_case("tsv");
    match list {
        Ok(list) => Ok(table(&list)),
        Err(ReadError::NoHeader | ReadError::TooLarge(_) | ReadError::Encoding) if !is_named_as_list => {
            Err(as_parcel.to_string())
        }
        Err(as_list) => Err(as_list.to_string()),
    }
}

fn foes(path: &Path, language: Option<&str>) -> Result<String, String> {
    let mut bytes = Vec::new();
    let file = std::fs::File::open(path).map_err(|error| error.to_string())?;
    file.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes).map_err(|error| error.to_string())?;
    let list =
        FoeList::read(language.unwrap_or("en"), &bytes, &HouseRules::default()).map_err(|error| error.to_string())?;
    let foe = |foe: &gambeson_rules::Character| {
        let weapons: Vec<String> = foe.weapons.iter().map(|weapon| spelled(&weapon.name)).collect();
        let points = foe.pools(&HouseRules::default()).hit_points;
        format!("Foe: {}, {points} hit points, with [{}]\n", spelled(&foe.name), weapons.join(", "))
    };
    let bad =
        list.bad_rows.iter().map(|row| format!("Line {} is left out. {:?}: {}\n", row.line, row.column, row.cause));
    Ok(list.foes.iter().map(foe).chain(bad).collect())
}

fn map(file: std::fs::File) -> Result<String, Box<dyn std::error::Error>> {
    let mut bytes = Vec::new();
    file.take(LARGEST_MAP_FILE as u64 + 1).read_to_end(&mut bytes)?;
    let file = MapFile::read(&bytes)?;
    let map = file.map(Name::stock("map"), "picture".into(), USUAL_FEET, &HouseRules::default())?;
    let ([columns, rows], [width, height], walls) = (map.size(), file.pixels, map.walls().len());
    Ok(format!(
        "Map: {columns} by {rows} cells, {width} by {height} pixels, {walls} walls, {} left out\n",
        file.left_out
    ))
}

fn workbook(bytes: &[u8], name: Option<&str>) -> Result<String, String> {
    let sheets = Workbook::open(bytes).map_err(|error| error.to_string())?.sheets;
    let chosen: Vec<_> = sheets.iter().filter(|sheet| name.is_none_or(|name| sheet.name == name)).collect();
    let [sheet] = chosen[..] else {
        let names: Vec<_> = sheets.iter().map(|sheet| format!("{:?}", sheet.name)).collect();
        return Err(format!("say with --sheet which of its sheets to read: {}", names.join(", ")));
    };
    let list = GearList::read_sheet(sheet, &Hints::default(), &[]).map_err(|error| error.to_string())?;
    if list.headers.is_empty() { Err(ReadError::NoHeader.to_string()) } else { Ok(table(&list)) }
}

fn contents(parcel: &Parcel) -> String {
    let mut lines = vec![format!("Holds: {:?}", parcel.scope)];
    let campaign = parcel.campaign.as_ref().and_then(|campaign| campaign.name.as_ref());
    lines.extend(campaign.map(|name| format!("Campaign: {}", spelled(&Name::own(name)))));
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
        Record::Map(map) => format!("Map: {name}, {} walls", map.walls().len()),
        Record::Rules(_) => "House rules".to_owned(),
        Record::Item(Some(item)) => format!("Catalogue: {}", spelled(item.name())),
        Record::Item(None) => "Catalogue: a sample removed".to_owned(),
        _ => format!("Other: {name}"),
    }
}

/// The items as a clean file has them. A guessed encoding goes to standard error.
fn table(list: &GearList) -> String {
    if let Some(encoding) = list.encoding {
        eprintln!("The text is not Unicode, and is read as {}", encoding.name());
    }
    let mut text = format!("Items: {}\n", list.items.len());
    text += &gear_list::write(&HouseRules::default(), &list.items, "en", &spelled).replace(['\u{feff}', '\r'], "");
    text.extend(list.unknown_columns.iter().map(|heading| format!("Column not read: {}\n", heading.escape_debug())));
    text.extend(list.unknown_skills.iter().map(|skill| format!("Skill not read: {}\n", skill.escape_debug())));
    let unnamed = list.headers.iter().filter(|header| !header.is_enough());
    text.extend(unnamed.map(|header| format!("Line {}, the header: no column has the names\n", header.line)));
    text.extend(list.doubts.iter().map(|doubt| format!("Line {}, the header: {}\n", doubt.line, doubt.question)));
    text.extend(list.bad_rows.iter().map(|row| format!("Line {}, {}: {}\n", row.line, row.column, row.cause)));
    text
}
