//! Telling the app how a list is laid out: its encoding, its header and its columns.

use crate::i18n::Worded;
use crate::ui::{Draft, select, select_or_none};
use gambeson_formats::gear_list::{Column, Encoding, GearList, Header, HeaderRow, Hints};
use yew::prelude::*;

/// Letters of a row or a cell that are shown to know it by.
const GLIMPSE: usize = 40;

pub fn glimpse(text: &str) -> String {
    let mut shown: String = text.chars().take(GLIMPSE).collect();
    shown.extend((shown.len() < text.len()).then_some('…'));
    shown
}

/// A list whose first entry, `nothing`, chooses none of `options`.
pub fn choice<T: Worded + Clone + PartialEq + 'static>(
    label: String,
    nothing: String,
    options: Vec<T>,
    chosen: Option<&T>,
    choose: Callback<Option<T>>,
) -> Html {
    select_or_none(label, nothing, options.iter().map(|option| (option.clone(), option.worded())), chosen, choose)
}

/// Those in which spreadsheets save the app's languages.
const ENCODINGS: [(&str, &str); 3] =
    [("windows-1250", "code-page-1250"), ("windows-1251", "code-page-1251"), ("windows-1252", "code-page-1252")];

pub fn encoding(list: &GearList, hints: &Draft<Hints>) -> Option<Html> {
    let (used, said) = (list.encoding?, hints.get().encoding);
    let guessed = t!("encoding-guessed");
    let guessed = if said.is_none() { t!("chosen-as", what = guessed, role = used.name()) } else { guessed };
    let offered = ENCODINGS.iter().filter_map(|(label, id)| Some((Encoding::for_label(label.as_bytes())?, t!(id))));
    Some(select_or_none(t!("encoding"), guessed, offered, said.as_ref(), hints.on(|hints, said| hints.encoding = said)))
}

fn header_row(list: &GearList, hints: &Draft<Hints>) -> Html {
    let mut rows = vec![(HeaderRow::Found, t!(if list.headers.is_empty() { "choose" } else { "header-found" }))];
    for (line, cells) in &list.first_rows {
        rows.push((HeaderRow::At(*line), t!("header-line", line = *line, cells = glimpse(&cells.join(" · ")))));
    }
    rows.push((HeaderRow::Missing, t!("header-missing")));
    let (options, names): (Vec<HeaderRow>, Vec<String>) = rows.into_iter().unzip();
    let chosen = options.iter().position(|option| *option == hints.get().header).unwrap_or(0);
    select(t!("header-row"), names, chosen, hints.on(move |hints, place: usize| hints.header = options[place]))
}

fn columns(header: &Header, hints: &Draft<Hints>) -> Html {
    let line = header.line;
    let column = |(place, (heading, column)): (usize, &(String, Option<Column>))| {
        let example = header.example.get(place).filter(|cell| !cell.is_empty());
        let title = if heading.is_empty() { t!("column-number", number = place + 1) } else { glimpse(heading) };
        let label = example.map_or(title.clone(), |cell| t!("chosen-as", what = title, role = glimpse(cell)));
        let choose = hints.on(move |hints, column| hints.tell(line, place, column));
        let is_blank = heading.is_empty() && example.is_none() && column.is_none() && line > 0;
        (!is_blank).then(|| choice(label, t!("column-not-read"), Column::ALL.to_vec(), column.as_ref(), choose))
    };
    html! { <div class="columns">{for header.headings.iter().enumerate().filter_map(column)}</div> }
}

/// Tables past these keep the vocabulary's reading.
pub const TABLES_SHOWN: usize = 10;

pub fn controls(list: &GearList, hints: &Draft<Hints>) -> Html {
    let said = hints.get();
    let is_at_hand = said.header != HeaderRow::Found || !said.columns.is_empty();
    let needs_telling = list.headers.is_empty() || list.bad_rows.iter().any(|row| row.is_for_want_of_a_column(list));
    html! {
        <details class="mapping" open={is_at_hand || needs_telling}>
            <summary>{t!("list-columns")}</summary>
            <div class="stack">
                {header_row(list, hints)}
                {for list.headers.iter().take(TABLES_SHOWN).map(|header| columns(header, hints))}
            </div>
        </details>
    }
}
