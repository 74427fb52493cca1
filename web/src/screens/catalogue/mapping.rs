//! Telling the app what a list means: its encoding, its header, its columns and its words.

use crate::i18n::Worded;
use crate::ui::{Draft, part_chips, segments, select, select_or_none, toggle};
use gambeson_formats::gear_list::{CodePage, Column, GearList, Header, HeaderRow, Hints, Meaning};
use gambeson_rules::{Body, HouseRules, Name};
use yew::prelude::*;

/// Letters of a row or a cell that are shown to know it by.
const GLIMPSE: usize = 40;

fn glimpse(text: &str) -> String {
    let mut shown: String = text.chars().take(GLIMPSE).collect();
    shown.extend((shown.len() < text.len()).then_some('…'));
    shown
}

/// A list whose first entry, `nothing`, chooses none of `options`.
fn choice<T: Worded + Clone + PartialEq + 'static>(
    label: String,
    nothing: String,
    options: Vec<T>,
    chosen: Option<&T>,
    choose: Callback<Option<T>>,
) -> Html {
    select_or_none(label, nothing, options.iter().map(|option| (option.clone(), option.worded())), chosen, choose)
}

pub fn encoding(list: &GearList, hints: &Draft<Hints>) -> Option<Html> {
    let choose = hints.on(|hints, page| hints.code_page = Some(page));
    Some(segments(t!("encoding"), CodePage::ALL, Some(&list.code_page?), choose))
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
        let choose = hints.on(move |hints, column: Option<Column>| {
            hints.columns.retain(|(other, _), said| *other != line || column.is_none() || *said != column);
            hints.columns.insert((line, place), column);
        });
        let is_blank = heading.is_empty() && example.is_none() && column.is_none() && line > 0;
        (!is_blank).then(|| choice(label, t!("column-not-read"), Column::ALL.to_vec(), column.as_ref(), choose))
    };
    html! { <div class="columns">{for header.headings.iter().enumerate().filter_map(column)}</div> }
}

fn chosen_body<'a>(rules: &'a HouseRules, hints: &Hints) -> Option<&'a Body> {
    hints.body.as_ref().and_then(|id| rules.body(id)).or(rules.bodies.first())
}

/// It is asked only where it can matter: for a group with parts of its own, or a part that is not known.
fn body(list: &GearList, rules: &HouseRules, hints: &Draft<Hints>) -> Option<Html> {
    let has_parts = list.headers.iter().flat_map(|header| &header.headings).any(|(_, one)| *one == Some(Column::Parts));
    let has_own = rules.bodies.iter().flat_map(|body| &body.parts).any(|part| matches!(part.name, Name::Own(_)));
    let has_unknown = list.unknown_words.iter().any(|(column, _)| *column == Column::Parts);
    let chosen = chosen_body(rules, &hints.get()).filter(|_| has_parts && (has_own || has_unknown))?;
    let ids: Vec<_> = rules.bodies.iter().map(Body::id).collect();
    let place = ids.iter().position(|id| *id == chosen.id())?;
    let names = rules.bodies.iter().map(|body| body.name.worded()).collect();
    Some(select(
        t!("armor-is-for"),
        names,
        place,
        hints.on(move |hints, place: usize| hints.body = ids.get(place).cloned()),
    ))
}

fn word(column: Column, word: &str, rules: &HouseRules, hints: &Draft<Hints>) -> Option<Html> {
    let label = t!("word-means", word = glimpse(word), column = column);
    let said = hints.get();
    let meaning = said.definition(column, word);
    let word = word.to_owned();
    if column != Column::Parts {
        let define = hints.on(move |hints, meaning| hints.define(column, &word, meaning));
        return Some(choice(label, t!("choose"), column.meanings(), meaning, define));
    }
    let parts = if let Some(Meaning::Parts(parts)) = meaning { parts.clone() } else { Vec::new() };
    let so_far = parts.clone();
    let tap = hints.on(move |hints, part| {
        let mut parts = so_far.clone();
        toggle(&mut parts, part);
        hints.define(column, &word, (!parts.is_empty()).then_some(Meaning::Parts(parts)));
    });
    Some(part_chips(label, chosen_body(rules, &said)?, &parts, tap))
}

/// Tables past these keep the vocabulary's reading.
const TABLES_SHOWN: usize = 10;

pub fn controls(list: &GearList, rules: &HouseRules, hints: &Draft<Hints>) -> Html {
    let said = hints.get();
    let is_at_hand = said.header != HeaderRow::Found || !said.columns.is_empty();
    let needs_telling = list.headers.is_empty() || list.bad_rows.iter().any(|row| row.is_for_want_of_a_column(list));
    html! {
        <>
            <details class="mapping" open={is_at_hand || needs_telling}>
                <summary>{t!("list-columns")}</summary>
                <div class="stack">
                    {header_row(list, hints)}
                    {for list.headers.iter().take(TABLES_SHOWN).map(|header| columns(header, hints))}
                </div>
            </details>
            {body(list, rules, hints)}
            {for list.unknown_words.iter().filter_map(|(column, text)| word(*column, text, rules, hints))}
        </>
    }
}
