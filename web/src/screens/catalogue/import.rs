//! A list from a file or the clipboard, previewed before it joins the catalogue.

use super::mapping;
use crate::i18n::{OtherLanguages, Worded};
use crate::platform::files::Chosen;
use crate::platform::random;
use crate::state::store::use_world;
use crate::state::{store, toast, view};
use crate::ui::{Field, Icon, file_button, problem, use_draft};
use crate::{i18n, platform};
use gambeson_formats::ReadError;
use gambeson_formats::gear_list::{GearList, Header, Hints, LARGEST_LIST, Stocked};
use gambeson_rules::play::{Action, World};
use std::rc::Rc;
use yew::prelude::*;

#[derive(Clone, Default, PartialEq)]
struct Source {
    pasted: String,
    /// The file's bytes, unless it is too large.
    file: Option<Result<Rc<[u8]>, ReadError>>,
}

impl Source {
    fn list(&self, hints: &Hints, world: &World) -> Result<GearList, ReadError> {
        let bytes = self.file.clone().unwrap_or_else(|| Ok(self.pasted.as_bytes().into()))?;
        let mut hints = hints.clone();
        hints.skills = world.rules().skills.iter().map(|skill| (skill.id.clone(), skill.name.worded())).collect();
        GearList::read_with(view::now().language.tag, &bytes, &hints, &world.rules().bodies)
    }
}

fn matched(list: &GearList, world: &World, languages: &OtherLanguages) -> Vec<Stocked> {
    list.for_catalogue(world, &|name| languages.spellings(name), &mut random::id)
}

fn items(list: &GearList, world: &World, languages: &OtherLanguages) -> Html {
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
    let bad_rows = list.bad_rows.iter().map(|row| html! { <li class="problem">{i18n::bad_row(row, list)}</li> });
    html! {
        <>
            <p role="status">{t!("list-counts", good = list.items.len(), bad = list.bad_rows.len())}</p>
            {(!list.unknown_columns.is_empty())
                .then(|| t!("unknown-columns", columns = list.unknown_columns.join(", ")))}
            if !list.unknown_skills.is_empty() {
                <p>{t!("unknown-skills", skills = list.unknown_skills.join(", "))}</p>
            }
            <ul class="stack">{for bad_rows}{for matched(list, world, languages).iter().map(row)}</ul>
        </>
    }
}

/// What has to be said before any row of some table can be read.
fn lacking(list: &GearList) -> Option<String> {
    if list.headers.is_empty() {
        return Some(format!("{} {}", i18n::read_error(&ReadError::NoHeader), t!("choose-header")));
    }
    (!list.headers.iter().all(Header::is_enough)).then(|| t!("choose-columns"))
}

#[component]
pub fn Import() -> Html {
    let draft = use_draft(Source::default);
    let hints = use_draft(Hints::default);
    let languages = use_draft(Rc::<OtherLanguages>::default);
    let world = use_world();
    let learnt = languages.on(|languages, others| *languages = Rc::new(others));
    use_effect_with((), |()| {
        platform::spawn(async move { learnt.emit(OtherLanguages::besides(view::now().language).await) });
    });
    let source = draft.get();
    // What was said of one list does not hold for the next.
    let forget = hints.tap(|hints| *hints = Hints::default());
    let filled = draft.on(move |source, file| {
        *source = Source { file: Some(file), pasted: String::new() };
        forget();
    });
    let chosen = Callback::from(move |file: Chosen| {
        let filled = filled.clone();
        platform::spawn(async move {
            if file.size() > LARGEST_LIST {
                return filled.emit(Err(ReadError::TooLarge(LARGEST_LIST)));
            }
            match file.bytes().await {
                Some(bytes) => filled.emit(Ok(bytes.into())),
                None => toast::show(t!("file-failed")),
            }
        });
    });
    let forget_places = hints.tap(Hints::forget_places);
    let typed = draft.on(move |source, pasted: String| {
        // Mending a cell keeps what was said of the columns.
        if source.file.is_some() || source.pasted.lines().next() != pasted.lines().next() {
            forget_places();
        }
        *source = Source { pasted, file: None };
    });
    let paste = Field::new(t!("paste-list"), &source.pasted, typed);
    let is_blank = source.file.is_none() && !draft.tried();
    let read = (source, hints.get(), Rc::clone(world.rules()));
    let list = use_memo(read, |(source, hints, _)| source.list(hints, &world));
    let outcome = match &*list {
        Ok(list) => html! {
            <>
                {mapping::encoding(list, &hints)}
                {problem(lacking(list))}
                {mapping::controls(list, world.rules(), &hints)}
                {(!list.headers.is_empty()).then(|| items(list, &world, &languages.get()))}
            </>
        },
        Err(ReadError::Empty) if is_blank => html! { <small>{t!("list-hint")}</small> },
        Err(error) => html! { <>{problem(Some(i18n::read_error(error)))}<small>{t!("list-hint")}</small></> },
    };
    let body = html! {
        <>
            {file_button(t!("choose-file"), Icon::UPLOAD, chosen)}
            <div class="pasted">{paste.multiline().html()}</div>
            {outcome}
        </>
    };
    let save = draft.save(move |source| {
        let world = store::world();
        let list = source.list(&hints.get(), &world).ok().filter(|list| !list.items.is_empty())?;
        let items = matched(&list, &world, &languages.get());
        let count = items.len();
        let stock = Action::Stock(items.into_iter().map(|one| (one.item.id().clone(), Some(one.item))).collect());
        Some(store::attempt(stock).inspect(|_| toast::show(t!("event-catalogue", count = count))))
    });
    draft.dialog(t!("import-list"), body).submit(t!("import"), save).html()
}
