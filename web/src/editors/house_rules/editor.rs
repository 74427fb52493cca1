//! The one editor for every table.

use super::checks::{NO, YES};
use super::example;
use super::reader::{Reader, Row};
use super::tables::{HALF, Shape, Table};
use crate::i18n::Worded;
use crate::state::{dialog, store};
use crate::ui::{Button, Draft, Field, Icon, problem, select, use_draft};
use gambeson_rules::HouseRules;
use gambeson_rules::play::{Action, Edited};
use std::rc::Rc;
use yew::prelude::*;

pub fn card(table: Table, rules: &HouseRules) -> Html {
    let title = table.title();
    let edit =
        Button::new(t!("labelled", label = t!("edit"), what = title), dialog::opener(html! { <Editor {table} /> }));
    html! {
        <section class="card stack">
            <div class="line"><h2>{title}</h2>{edit.only_icon(Icon::EDIT).html()}</div>
            {table.html(rules)}
            {example::line((table.example)(rules))}
        </section>
    }
}

fn cell(draft: &Draft<Reader>, table: &Table, reader: &Reader, (row, column): (usize, usize)) -> Html {
    let cells = &reader.rows[row].cells;
    let is_list = table.shape.fixed_rows().is_some();
    let text = &cells[column];
    let label = t!(
        "labelled",
        label = t!(table.ids[column + 1]),
        what = if is_list { (row + 1).to_string() } else { cells[0].clone() }
    );
    match table.shape {
        _ if column == 0 && !is_list => html! { <span>{text}</span> },
        Shape::Halves => {
            let flip = draft.tap(move |reader| {
                reader.rows[row].cells[column] = if reader.text(row, column) == HALF { "1" } else { HALF }.to_owned()
            });
            Button::new(label, flip).face(text.into()).pressed(text == HALF).html()
        }
        Shape::Skills if column == 1 => {
            let options: Vec<String> =
                [NO.to_owned()].into_iter().chain(reader.was.attributes.iter().map(|one| one.name.worded())).collect();
            let chosen = options.iter().position(|option| option == text).unwrap_or(0);
            select(
                label,
                options.clone(),
                chosen,
                draft.on(move |reader, chosen: usize| reader.rows[row].cells[column] = options[chosen].clone()),
            )
        }
        Shape::Skills if column == 2 => {
            let new = if text == YES { NO } else { YES };
            let flip = draft.tap(move |reader| reader.rows[row].cells[column] = new.to_owned());
            Button::new(label, flip)
                .face(if text == YES { YES } else { NO }.into())
                .class("square")
                .pressed(text == YES)
                .html()
        }
        shape => {
            let wrong =
                reader.problems.iter().find(|one| one.row == row && one.column == column).map(|one| one.text.clone());
            let field = Field::new(label, text, draft.on(move |reader, text| reader.rows[row].cells[column] = text));
            let is_text =
                shape == Shape::Texts || (column == 0 && matches!(shape, Shape::Names { .. } | Shape::Skills));
            if is_text { field } else { if reader.was.id == HouseRules::STANDARD { field.digits() } else { field } }
                .problem(wrong)
                .html()
        }
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    table: Table,
}

#[component]
fn Editor(&Props { table: own }: &Props) -> Html {
    let table = &own;
    let draft = use_draft(|| Reader::of(table, store::world().rules()));
    let mut reader = draft.get();
    let columns = table.ids.len() - 1;
    let rules = reader.read(table);
    let unfinished = reader.clone();
    reader
        .problems
        .retain(|one| draft.tried() || one.column >= columns || !unfinished.text(one.row, one.column).is_empty());
    let kept = table.shape.fixed_rows();
    let rows = reader.rows().map(|row| {
        let remove = Button::new(
            t!("labelled", label = t!("remove"), what = row + 1),
            draft.tap(move |reader| _ = reader.rows.remove(row)),
        );
        let wrong = reader.problems.iter().find(|one| one.row == row).map(|one| one.text.clone());
        html! {
            <>
                <div class="cells">
                    {for (0..columns).map(|column| cell(&draft, table, &reader, (row, column)))}
                    {kept.map(|kept| remove.only_icon(Icon::REMOVE).once().enabled(row >= kept).html())}
                </div>
                {problem(wrong)}
            </>
        }
    });
    let add = Button::new(
        t!("add-row"),
        draft.tap(move |reader| reader.rows.push(Row { origin: None, cells: vec![String::new(); columns] })),
    );
    let body = html! {
        <>
            <div class="cells" aria-hidden="true">
                {for table.headings().iter().map(|heading| html! { <small>{heading}</small> })}
                {kept.map(|_| html! { <i /> })}
            </div>
            {for rows}
            {kept.map(|_| add.icon(Icon::ADD).once().html())}
            {example::line((table.example)(&rules))}
            <h3>{t!("preset-standard")}</h3>
            {table.html(&reader.was.as_shipped())}
        </>
    };
    let reset = Button::new(t!("preset-standard"), draft.tap(move |reader| reader.fill_with_standard(&own)));
    let save = draft.save(move |reader| {
        let mut reader = reader.clone();
        let now = Rc::new(reader.read(&own));
        reader.problems.is_empty().then(|| store::attempt(Action::ReviseRules(Edited::new(reader.was, now))))
    });
    draft.dialog(table.title(), body).also(reset).submit(t!("save"), save).html()
}
