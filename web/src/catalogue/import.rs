//! A list from a file or the clipboard, previewed before it joins the catalogue.

use crate::gear;
use crate::platform::files::Chosen;
use crate::platform::{self, random};
use crate::store;
use crate::ui::dialog::Dialog;
use crate::ui::{Field, Icon, file_button, problem, segments, toast, use_draft};
use crate::words::{self, Worded};
use gambeson_formats::ReadError;
use gambeson_formats::gear_list::{BadRow, Cause, CodePage, GearList, LARGEST_LIST};
use gambeson_rules::play::{Action, Gear, World};
use std::{mem::discriminant, rc::Rc};
use yew::prelude::*;

impl Worded for CodePage {
    fn worded(&self) -> String {
        t!(if *self == Self::Windows1250 { "code-page-1250" } else { "code-page-1251" })
    }
}

#[derive(Clone, Default)]
struct Form {
    pasted: String,
    /// The file's bytes, unless it is too large.
    file: Option<Result<Rc<[u8]>, ReadError>>,
    code_page: Option<CodePage>,
}

impl Form {
    fn list(&self, world: &World) -> Result<GearList, ReadError> {
        let bytes = self.file.clone().unwrap_or_else(|| Ok(self.pasted.as_bytes().into()))?;
        GearList::read(&bytes, self.code_page, &world.rules().bodies)
    }
}

/// Each item with the one of its kind and name that it replaces.
fn matched(list: &GearList, world: &World) -> Vec<(Gear, Option<Gear>)> {
    let here: Vec<(String, Gear)> =
        world.catalogue().into_iter().map(|item| (item.name().worded().lowered(), item)).collect();
    let pair = |item: &Gear| {
        let name = item.name().worded().lowered();
        let old = here
            .iter()
            .find(|(other, old)| *other == name && discriminant(old) == discriminant(item))
            .map(|(_, old)| old);
        (old.map_or_else(|| item.copy(random::id()), |old| item.in_place_of(old)), old.cloned())
    };
    list.items.iter().map(pair).collect()
}

fn bad_row(row: &BadRow) -> Html {
    let why = match &row.cause {
        Cause::Empty => t!("cell-empty"),
        Cause::Unknown(word) => t!("cell-unknown", word = word),
        Cause::Number(error) => words::number_error(*error),
        Cause::Dice(error) => words::dice_error(error),
        Cause::Flaw(flaw) => words::flaw(flaw),
        Cause::Repeated => t!("error-repeated"),
        _ => t!("extra-cells"),
    };
    html! { <li class="problem">{t!("bad-row", line = row.line, column = row.column, why = why)}</li> }
}

fn preview(list: &GearList, world: &World, choose: Callback<CodePage>) -> Html {
    let row = |(item, old): &(Gear, Option<Gear>)| {
        let (mark, class) = match old {
            None => ("arrival-new", "tag done"),
            Some(old) if old == item => ("arrival-same", "tag same"),
            Some(_) => ("arrival-replaces", "tag"),
        };
        let lost = old
            .as_ref()
            .filter(|old| *old != item)
            .map(|old| html! { <small>{t!("in-place-of", what = gear::facts(old, world))}</small> });
        html! {
            <li class="card arrival">
                <b>{item.name().worded()}</b>
                <span {class}>{t!(mark)}</span>
                <small>{gear::facts(item, world)}</small>
                {lost}
            </li>
        }
    };
    html! {
        <>
            {list.code_page.map(|page| {
                segments(t!("encoding"), &[CodePage::Windows1250, CodePage::Windows1251], Some(&page), choose)
            })}
            <p role="status">{t!("list-counts", good = list.items.len(), bad = list.bad_rows.len())}</p>
            {(!list.unknown_columns.is_empty())
                .then(|| t!("unknown-columns", columns = list.unknown_columns.join(", ")))}
            <ul class="stack">{for list.bad_rows.iter().map(bad_row)}{for matched(list, world).iter().map(row)}</ul>
        </>
    }
}

#[component]
pub fn Import() -> Html {
    let (draft, world) = (use_draft(Form::default), store::world());
    let (form, filled) = (draft.get(), draft.on(|form, file| *form = Form { file: Some(file), ..Form::default() }));
    let chosen = Callback::from(move |file: Chosen| {
        let filled = filled.clone();
        platform::spawn(async move {
            let bytes =
                if file.size() > LARGEST_LIST { None } else { Some(file.bytes().await.unwrap_or_default().into()) };
            filled.emit(bytes.ok_or(ReadError::TooLarge(LARGEST_LIST)));
        });
    });
    let paste =
        Field::new(t!("paste-list"), &form.pasted, draft.on(|form, pasted| *form = Form { pasted, ..Form::default() }));
    let list = form.list(&world);
    let outcome = match &list {
        Ok(list) => preview(list, &world, draft.on(|form, page| form.code_page = Some(page))),
        Err(ReadError::Empty) if form.file.is_none() && !draft.tried() => html! { <small>{t!("list-hint")}</small> },
        Err(error) => html! { <>{problem(Some(words::read_error(error)))}<small>{t!("list-hint")}</small></> },
    };
    let body = html! {
        <>
            {file_button(t!("choose-file"), Icon::UPLOAD, chosen)}
            <div class="pasted">{paste.multiline().html()}</div>
            {outcome}
        </>
    };
    let save = draft.submit(move |_| {
        let items = matched(list.as_ref().ok().filter(|list| !list.items.is_empty())?, &world);
        let count = items.len();
        let done =
            store::act(Action::Stock(items.into_iter().map(|(item, _)| (item.id().clone(), Some(item))).collect()));
        done.then(|| toast::show(t!("event-catalogue", count = count)));
        Some(done)
    });
    Dialog::new(t!("import-list"), body).submit(t!("import"), save).html()
}
