//! A list from a file or the clipboard, previewed before it joins the catalogue.

use super::{mapping, preview, questions};
use crate::editors::list_source::Source;
use crate::i18n::OtherLanguages;
use crate::platform::files::Chosen;
use crate::platform::random;
use crate::state::store::use_world;
use crate::state::{store, toast, view};
use crate::ui::{Draft, Field, Icon, file_button, problem, select_or_none, use_draft};
use crate::{i18n, platform};
use gambeson_formats::ReadError;
use gambeson_formats::gear_list::{GearList, Header, Hints, Stocked};
use gambeson_rules::play::{Action, World};
use std::rc::Rc;
use yew::prelude::*;

fn matched(list: &GearList, world: &World, languages: &OtherLanguages) -> Vec<Stocked> {
    list.for_catalogue(world, &|name| languages.spellings(name), &mut random::id)
}

/// What has to be said before any row of some table can be read.
fn lacking(list: &GearList) -> Option<String> {
    if list.headers.is_empty() {
        return Some(format!("{} {}", i18n::read_error(&ReadError::NoHeader), t!("choose-header")));
    }
    (!list.headers.iter().all(Header::is_enough)).then(|| t!("choose-columns"))
}

fn sheets(draft: &Draft<Source>, hints: &Draft<Hints>) -> Option<Html> {
    let Source::Workbook { book, sheet } = draft.get() else { return None };
    let forget_places = hints.tap(Hints::forget_places);
    let choose = draft.on(move |source, chosen| {
        if let Source::Workbook { sheet, .. } = source {
            *sheet = chosen;
            forget_places();
        }
    });
    let names = book.sheets.iter().map(|sheet| sheet.name.clone()).enumerate();
    (book.sheets.len() > 1).then(|| select_or_none(t!("which-sheet"), t!("choose"), names, sheet.as_ref(), choose))
}

fn file_field(draft: &Draft<Source>, hints: &Draft<Hints>) -> Html {
    let (draft, hints) = (draft.clone(), hints.clone());
    let chosen = Callback::from(move |file: Chosen| {
        // What was said of one list does not hold for the next.
        hints.change(|hints| *hints = Hints::default());
        draft.change(|source| *source = Source::Opening);
        let draft = draft.clone();
        platform::spawn(async move {
            let opened = Source::of(file).await;
            if draft.get() == Source::Opening {
                draft.change(|source| *source = opened);
            }
        });
    });
    file_button(t!("choose-file"), Icon::UPLOAD, chosen)
}

fn paste_field(draft: &Draft<Source>, hints: &Draft<Hints>) -> Html {
    let hints = hints.clone();
    let typed = draft.on(move |source, text: String| {
        // Mending a cell keeps what was said of the columns. A correction stays only while its line does.
        if source.pasted().lines().next() != text.lines().next() {
            hints.change(Hints::forget_places);
        }
        let is_unchanged = |line: usize| source.pasted().lines().nth(line - 1) == text.lines().nth(line - 1);
        hints.change(|hints| hints.cells.retain(|&(line, _), _| is_unchanged(line)));
        *source = Source::Pasted { text };
    });
    Field::new(t!("paste-list"), draft.get().pasted(), typed).multiline().html()
}

#[component]
pub fn Import() -> Html {
    let draft = use_draft(|| Source::Pasted { text: String::new() });
    let hints = use_draft(Hints::default);
    let languages = use_draft(Rc::<OtherLanguages>::default);
    let world = use_world();
    let learnt = languages.on(|languages, others| *languages = Rc::new(others));
    use_effect_with((), |()| {
        platform::spawn(async move { learnt.emit(OtherLanguages::besides(view::now().language).await) });
    });
    let source = draft.get();
    let read = (source.clone(), hints.get(), Rc::clone(world.rules()));
    let list = use_memo(read, |(source, hints, _)| source.list(hints, &world));
    let advice = |why| html! { <>{problem(why)}<small>{t!("list-hint")}</small></> };
    let outcome = match (&*list, source) {
        (Some(Ok(list)), _) => html! {
            <>
                {mapping::encoding(list, &hints)}
                {problem(lacking(list))}
                {mapping::controls(list, &hints)}
                {questions::all(list, world.rules(), &hints)}
                if !list.headers.is_empty() {
                    {preview::rows(list, &matched(list, &world, &languages.get()), world.rules(), &hints)}
                }
            </>
        },
        (Some(Err(ReadError::Empty)), Source::Pasted { .. }) if !draft.tried() => advice(None),
        (Some(Err(error)), _) => advice(Some(i18n::read_error(error))),
        (None, Source::Refused { why }) => advice(Some(why)),
        (None, Source::Opening) => html! { <p role="status">{t!("part-fetching")}</p> },
        (None, _) => problem(draft.tried().then(|| t!("choose-sheet"))),
    };
    let body = html! {
        <>
            {file_field(&draft, &hints)}
            <div class="pasted">{paste_field(&draft, &hints)}</div>
            {sheets(&draft, &hints)}
            {outcome}
        </>
    };
    let save = draft.save(move |source| {
        let world = store::world();
        let list = source.list(&hints.get(), &world)?.ok().filter(|list| !list.items.is_empty())?;
        let items = matched(&list, &world, &languages.get());
        let count = items.len();
        let stock = Action::Stock(items.into_iter().map(|one| (one.item.id().clone(), Some(one.item))).collect());
        Some(store::attempt(stock).inspect(|_| toast::show(t!("event-catalogue", count = count))))
    });
    draft.dialog(t!("import-list"), body).submit(t!("import"), save).html()
}
