//! What a column holds, told by its cells where its heading does not say.

use super::cells::Row;
use super::vocabulary::{heading_meanings, listed};
use super::{Column, Header, Hints, damage, traits};

/// The cells that say something. A row of one cell is a title.
pub(super) fn filled(rows: &[Row], place: usize) -> impl Iterator<Item = &str> {
    let is_item = |row: &&Row| row.cells.iter().filter(|cell| !cell.is_empty()).nth(1).is_some();
    rows.iter().filter(is_item).filter_map(move |row| row.cell(place))
}

/// Whether the column has cells, and `test` holds of each.
pub(super) fn all(rows: &[Row], place: usize, test: impl Fn(&str) -> bool) -> bool {
    let mut cells = filled(rows, place).peekable();
    cells.peek().is_some() && cells.all(test)
}

pub(super) fn all_numbers(rows: &[Row], place: usize) -> bool {
    all(rows, place, |cell| cell.parse::<u32>().is_ok())
}

fn holds(column: Column, cell: &str, hints: &Hints) -> bool {
    let words = listed(cell, |_| false);
    !words.is_empty() && words.iter().all(|word| column.usual_meaning(word, &hints.rules).is_some())
}

/// "Armor" heads names or protections. Over numbers it is the protection, and the names are still to be found.
pub(super) fn settle_names(header: &mut Header, rows: &[Row], hints: &Hints) {
    let is_protection = |&place: &usize| {
        let meanings = heading_meanings(&header.headings[place].0);
        let is_either =
            [Column::Name, Column::Protection].iter().all(|one| meanings.iter().any(|(_, other)| other == one));
        is_either && !header.is_told(place, hints) && all_numbers(rows, place)
    };
    let found = header.place(Column::Name).into_iter().chain(header.open_places(hints)).find(is_protection);
    if let Some(place) = found {
        header.headings[place].1 = None;
        let rival = header.place(Column::Protection);
        if rival.is_none_or(|rival| header.is_vague(rival, hints)) {
            header.give(place, Some(Column::Protection));
        }
    }
}

/// Reads the columns that are not read yet and hold only words of one kind, such as "melee" and "ranged".
pub(super) fn recognise(header: &mut Header, rows: &[Row], hints: &Hints) {
    if let Some(place) = header.place(Column::Traits).filter(|_| !traits::are_in(&hints.rules)) {
        header.headings[place].1 = None;
    }
    // "Type" also heads kinds of weapon and of armor. It stays a type of blow only if nothing better is found.
    let has_no_types = |&place: &usize| {
        !header.is_told(place, hints) && !filled(rows, place).any(|cell| holds(Column::Type, cell, hints))
    };
    let misnamed = header.place(Column::Type).filter(has_no_types);
    if let Some(place) = misnamed {
        header.headings[place].1 = None;
    }
    let kinds = [
        (Column::Dice, Column::Type),
        (Column::Dice, Column::Delivery),
        (Column::Protection, Column::Material),
        (Column::Protection, Column::Parts),
    ];
    for (table, column) in kinds {
        // Where a game has no materials, any word would pass for one.
        let is_in_game = column != Column::Material || !hints.rules.materials.is_empty();
        if is_in_game && header.has(table) && !header.has(column) {
            let found = header.open_places(hints).find(|&place| all(rows, place, |cell| holds(column, cell, hints)));
            if let Some(place) = found {
                header.headings[place].1 = Some(column);
            }
        }
    }
    let names_types = |place| all(rows, place, |cell| damage::Cell::of(cell).types.is_some());
    let lacks_types = !header.has(Column::Type) && header.place(Column::Dice).is_some_and(|place| !names_types(place));
    if let Some(place) = misnamed.filter(|_| lacks_types) {
        header.headings[place].1.get_or_insert(Column::Type);
    }
}
