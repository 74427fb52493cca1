//! Foes from a file or the clipboard, previewed before they become templates.

use crate::editors::list_source::Source;
use crate::i18n::{self, Worded, lists};
use crate::platform::files::Chosen;
use crate::platform::{self, random};
use crate::state::store::{self, use_world};
use crate::state::{OpenFight, toast, view};
use crate::ui::{Field, Icon, file_button, problem, select_or_none, use_draft};
use gambeson_formats::ReadError;
use gambeson_formats::gear_list::FoeList;
use gambeson_rules::play::World;
use gambeson_rules::{Character, HouseRules};
use std::rc::Rc;
use yew::prelude::*;

/// `None` while there is nothing to read.
fn read(source: &Source, rules: &HouseRules) -> Option<Result<FoeList, ReadError>> {
    match source {
        Source::Pasted { text } => Some(FoeList::read(view::now().language.tag, text.as_bytes(), rules)),
        Source::File { bytes } => Some(FoeList::read(view::now().language.tag, bytes, rules)),
        Source::Workbook { book, sheet } => Some(FoeList::read_sheet(book.sheets.get((*sheet)?)?, rules)),
        Source::Opening | Source::Refused { .. } => None,
    }
}

fn preview(list: &FoeList, world: &World) -> Html {
    let foe = |foe: &Character| {
        let replaces = world.templates().any(|(_, other)| other.name.is_like(&foe.name));
        let [points, armor, _] = i18n::forecast::foe_facts(foe, world);
        html! {
            <li class="card arrival">
                <b>{foe.name.worded()}</b>
                <span class={if replaces { "tag" } else { "tag done" }}>{t!(if replaces { "arrival-replaces" } else { "arrival-new" })}</span>
                <small class="imported">{[foe.body.name.worded(), points, armor].join(" · ")}</small>
                {for foe.weapons.iter().map(|weapon| html! { <small class="imported">{weapon.name.worded()}{" "}{i18n::modes(weapon)}</small> })}
            </li>
        }
    };
    html! {
        <>
            <p role="status">{t!("foe-counts", good = list.foes.len(), bad = list.bad_rows.len())}</p>
            if !list.unknown_columns.is_empty() {
                <p>{t!("unknown-columns", columns = list.unknown_columns.join(", "))}</p>
            }
            <ul class="stack">
                {for list.bad_rows.iter().map(|row| html! { <li class="left-out"><p class="problem">{lists::bad_foe(row)}</p></li> })}
                {for list.foes.iter().map(foe)}
            </ul>
        </>
    }
}

#[component]
pub fn Import(open: &OpenFight) -> Html {
    let (draft, world) = (use_draft(|| Source::Pasted { text: String::new() }), use_world());
    let source = draft.get();
    let list = use_memo((source.clone(), Rc::clone(world.rules())), |(source, rules)| read(source, rules));
    let advice = |why| html! { <>{problem(why)}<small>{t!("foe-list-hint")}</small></> };
    let outcome = match (&*list, &source) {
        (Some(Ok(list)), _) => preview(list, &world),
        (Some(Err(ReadError::Empty)), Source::Pasted { .. }) if !draft.tried() => advice(None),
        (Some(Err(ReadError::NoHeader)), _) => advice(Some(t!("foe-list-no-header"))),
        (Some(Err(error)), _) => advice(Some(i18n::read_error(error))),
        (None, Source::Refused { why }) => advice(Some(why.clone())),
        (None, Source::Opening) => html! { <p role="status">{t!("part-fetching")}</p> },
        (None, _) => problem(draft.tried().then(|| t!("choose-sheet"))),
    };
    let opening = draft.clone();
    let chosen = move |file: Chosen| {
        let draft = opening.clone();
        draft.change(|source| *source = Source::Opening);
        platform::spawn(async move {
            let opened = Source::of(file).await;
            draft.change(|source| *source = opened);
        });
    };
    let sheets = if let Source::Workbook { book, sheet } = &source
        && book.sheets.len() > 1
    {
        let choose = draft.on(|source, chosen| {
            if let Source::Workbook { sheet, .. } = source {
                *sheet = chosen
            }
        });
        select_or_none(
            t!("which-sheet"),
            t!("choose"),
            book.sheets.iter().map(|sheet| sheet.name.clone()).enumerate(),
            sheet.as_ref(),
            choose,
        )
    } else {
        Html::default()
    };
    let paste =
        Field::new(t!("paste-list"), source.pasted(), draft.on(|source, text| *source = Source::Pasted { text }));
    let body = html! {
        <>
            {file_button(t!("choose-file"), Icon::UPLOAD, chosen.into())}
            <div class="pasted">{paste.multiline().html()}</div>
            {sheets}
            {outcome}
        </>
    };
    let back = super::opener(open);
    let save = |source: &Source| {
        let world = store::world();
        let foes = read(source, world.rules())?.ok().filter(|list| !list.foes.is_empty())?.foes;
        Some(store::attempt(world.stock_templates(&foes, &mut random::id)).map(|_| foes.len()))
    };
    let then = move |count: usize| {
        back();
        toast::show(t!("foes-imported", count = count));
    };
    draft.dialog(t!("import-foes"), body).submit(t!("import"), draft.save_then(save, then)).html()
}
