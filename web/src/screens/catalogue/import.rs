//! A list from a file or the clipboard, previewed before it joins the catalogue.

use crate::i18n::Worded;
use crate::platform::files::Chosen;
use crate::platform::random;
use crate::state::store::use_world;
use crate::state::{store, toast, view};
use crate::ui::{Field, Icon, file_button, problem, segments, use_draft};
use crate::{i18n, platform};
use gambeson_formats::ReadError;
use gambeson_formats::gear_list::{BadRow, Cause, CodePage, GearList, LARGEST_LIST, Stocked};
use gambeson_rules::play::{Action, World};
use std::rc::Rc;
use yew::prelude::*;

impl Worded for CodePage {
    fn worded(&self) -> String {
        t!(match self {
            Self::Windows1250 => "code-page-1250",
            Self::Windows1251 => "code-page-1251",
            Self::Windows1252 => "code-page-1252",
            _ => "unknown",
        })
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
        GearList::read_in(view::now().language.tag, &bytes, self.code_page, &world.rules().bodies)
    }
}

fn matched(list: &GearList, world: &World) -> Vec<Stocked> {
    list.for_catalogue(world, &Worded::worded, &mut random::id)
}

fn bad_row(row: &BadRow) -> Html {
    let why = match &row.cause {
        Cause::Empty => t!("cell-empty"),
        Cause::Unknown(word) => t!("cell-unknown", word = word),
        Cause::Number(error) => i18n::number_error(*error),
        Cause::Dice(error) => i18n::dice_error(error),
        Cause::Flaw(flaw) => i18n::flaw(flaw),
        Cause::Repeated => t!("error-repeated"),
        Cause::ExtraCells => t!("extra-cells"),
        Cause::NotDice(text) => t!("cell-not-dice", text = text),
        Cause::TwoTypes => t!("cell-two-types"),
        Cause::OpenQuote => t!("open-quote"),
        _ => t!("refused"),
    };
    html! { <li class="problem">{t!("bad-row", line = row.line, column = row.column, why = why)}</li> }
}

fn preview(list: &GearList, world: &World, choose: Callback<CodePage>) -> Html {
    let row = |Stocked { item, replaces: old, .. }: &Stocked| {
        let (mark, class) = match old {
            None => ("arrival-new", "tag done"),
            Some(old) if old == item => ("arrival-same", "tag same"),
            Some(_) => ("arrival-replaces", "tag"),
        };
        let lost = old
            .as_ref()
            .filter(|old| *old != item)
            .map(|old| html! { <small>{t!("in-place-of", what = i18n::gear_facts(old, world.rules()))}</small> });
        html! {
            <li class="card arrival">
                <b>{item.name().worded()}</b>
                <span {class}>{t!(mark)}</span>
                <small>{i18n::gear_facts(item, world.rules())}</small>
                {lost}
            </li>
        }
    };
    html! {
        <>
            {list.code_page.map(|page| {
                segments(t!("encoding"), CodePage::ALL, Some(&page), choose)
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
    let draft = use_draft(Form::default);
    let world = use_world();
    let filled = draft.on(|form, file| *form = Form { file: Some(file), ..Form::default() });
    let form = draft.get();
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
        Err(error) => html! { <>{problem(Some(i18n::read_error(error)))}<small>{t!("list-hint")}</small></> },
    };
    let body = html! {
        <>
            {file_button(t!("choose-file"), Icon::UPLOAD, chosen)}
            <div class="pasted">{paste.multiline().html()}</div>
            {outcome}
        </>
    };
    let save = draft.save(move |_| {
        let items = matched(list.as_ref().ok().filter(|list| !list.items.is_empty())?, &store::world());
        let count = items.len();
        let stock = Action::Stock(items.into_iter().map(|one| (one.item.id().clone(), Some(one.item))).collect());
        Some(store::attempt(stock).inspect(|_| toast::show(t!("event-catalogue", count = count))))
    });
    draft.dialog(t!("import-list"), body).submit(t!("import"), save).html()
}
