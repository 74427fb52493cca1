//! What a list will import, field by field, and the rows that it will leave out.

use crate::i18n::{Worded, lists};
use crate::ui::{Button, Draft, Field, Icon};
use gambeson_formats::gear_list::{BadRow, Cause, Column, GearList, Hints, Stocked};
use gambeson_rules::HouseRules;
use std::collections::BTreeMap;
use yew::prelude::*;

fn item(Stocked { item, replaces: old }: &Stocked, rules: &HouseRules) -> Html {
    let (mark, class) = match old {
        None => ("arrival-new", "tag done"),
        Some(old) if old == item => ("arrival-same", "tag same"),
        Some(_) => ("arrival-replaces", "tag"),
    };
    let lines = lists::every_field(item, rules);
    let lost = old.iter().flat_map(|old| lists::every_field(old, rules)).filter(|line| !lines.contains(line));
    html! {
        <li class="card arrival">
            <b>{item.name().worded()}</b>
            <span {class}>{t!(mark)}</span>
            {for lines.iter().map(|line| html! { <small class="imported">{line}</small> })}
            {for lost.map(|line| html! { <small>{t!("in-place-of", what = line)}</small> })}
        </li>
    }
}

/// A fault of the row's shape is in no one cell.
fn correct_button(row: &BadRow, list: &GearList, hints: &Draft<Hints>) -> Option<Html> {
    let (place, cell) = ((row.line, row.meaning), row.cell.clone());
    let is_in_a_cell = !matches!(row.cause, Cause::ExtraCells | Cause::OpenQuote);
    let label = t!("labelled", label = t!("correct"), what = lists::cell(list, row.line, row.meaning));
    let open = hints.tap(move |hints| _ = hints.cells.insert(place, cell.clone()));
    is_in_a_cell.then(|| Button::new(label, open).only_icon(Icon::EDIT).html())
}

/// A row that has been corrected stays, so that its field does not go while someone types.
fn faults(list: &GearList, hints: &Draft<Hints>) -> Html {
    let corrected = hints.get().cells;
    let mut lines: BTreeMap<usize, Option<&BadRow>> = corrected.keys().map(|&(line, _)| (line, None)).collect();
    lines.extend(list.bad_rows.iter().map(|row| (row.line, Some(row))));
    let field = |(&(line, column), text): (&(usize, Column), &String)| {
        let typed = hints.on(move |hints, text| _ = hints.cells.insert((line, column), text));
        html! { <div key={column as u8}>{Field::new(lists::cell(list, line, column), text, typed).html()}</div> }
    };
    let line = |(line, fault): (usize, Option<&BadRow>)| {
        let unopened = fault.filter(|row| !corrected.contains_key(&(line, row.meaning)));
        html! {
            <li key={line} class="left-out">
                <div class="line">
                    <p class="problem">{fault.map(|row| lists::bad_row(row, list))}</p>
                    {unopened.and_then(|row| correct_button(row, list, hints))}
                </div>
                {for corrected.iter().filter(|((other, _), _)| *other == line).map(field)}
            </li>
        }
    };
    lines.into_iter().map(line).collect()
}

pub fn rows(list: &GearList, stocked: &[Stocked], rules: &HouseRules, hints: &Draft<Hints>) -> Html {
    html! {
        <>
            <p role="status">{t!("list-counts", good = list.items.len(), bad = list.rows_left_out())}</p>
            if !list.unknown_columns.is_empty() {
                <p>{t!("unknown-columns", columns = list.unknown_columns.join(", "))}</p>
            }
            if !list.unknown_skills.is_empty() {
                <p>{t!("unknown-skills", skills = list.unknown_skills.join(", "))}</p>
            }
            <ul class="stack">{faults(list, hints)}{for stocked.iter().map(|one| item(one, rules))}</ul>
        </>
    }
}
