//! This device's choices, and the way to the screens that are used less.

use crate::editors::{games, help, keyboard, print, saved, share, table};
use crate::i18n::{Language, Worded};
use crate::platform::{dom, wake};
use crate::state::live::use_live;
use crate::state::store::use_world;
use crate::state::view::{Paper, use_view};
use crate::state::{Route, preferences, view};
use crate::ui::{Button, Icon, check, segments};
use gambeson_formats::rules_code;
use yew::prelude::*;

impl Worded for Language {
    fn worded(&self) -> String {
        self.name.to_owned()
    }
}

/// A new language draws the screen anew, and the focus then returns to the button that chose it.
fn choose(language: Language) {
    view::choose_language(language, || dom::focus(".segments [aria-pressed=true]"));
}

#[component]
pub fn Screen() -> Html {
    let language = use_view().language;
    let world = use_world();
    let (mark, saved) = (table::mark(&use_live()), saved::use_saved());
    preferences::use_changes();
    let keep_awake = Callback::from(|awake| {
        wake::want(awake);
        preferences::note_change();
    });
    let links = [
        ("nav-table", Icon::TABLE, Route::Table),
        ("campaigns", Icon::SWAP, Route::Campaigns),
        ("characters", Icon::SHEET, Route::Characters),
        ("fights", Icon::FIGHT, Route::Fights),
        ("log", Icon::LOG, Route::Log),
        ("rules", Icon::BOOK, Route::Rules(None)),
        ("catalogue", Icon::SWORD, Route::Catalogue),
        ("odds", Icon::ODDS, Route::Odds),
        ("your-data", Icon::DOWNLOAD, Route::Data),
    ];
    let papers =
        [("print-sheet", Paper::OpenSheet), ("print-blank", Paper::BlankSheet), ("print-tables", Paper::Tables)];
    let link = |(id, icon, route): (&str, Icon, Route)| {
        let state = match route {
            Route::Table => mark.as_ref().map(|(word, _)| word.clone()),
            Route::Data if saved.is_saved && saved.backup_is_due => Some(t!("backup-due")),
            Route::Data => Some(saved.word.clone()),
            _ => None,
        };
        html! { <a class="button stacked" href={route.href()}>{icon.html()}{t!(id)}{state.map(|state| html! { <small>{state}</small> })}</a> }
    };
    html! {
        <section class="screen">
            <header><h1>{t!("nav-more")}</h1>{help::in_header(help::Topic::Everything)}</header>
            <div class="content">
                <div class="chips links">{for links.map(link)}</div>
                {games::button().icon(Icon::BOOK).html()}
                <section class="card stack">
                    <h2>{t!("house-rules")}</h2>
                    <small>{t!("rules-code-hint", code = rules_code(world.rules()))}</small>
                    <div class="pair">
                        {Button::new(t!("invite"), share::invite).icon(Icon::SHARE).html()}
                        {share::import_button().html()}
                    </div>
                </section>
                <section class="card stack">
                    <h2>{t!("print")}</h2>
                    {for papers.map(|(id, paper)| print::button(t!(id), paper).html())}
                </section>
                <section class="card stack">
                    if wake::is_possible() {
                        {check(t!("keep-awake"), wake::is_wanted(), keep_awake)}
                    } else {
                        <small>{t!("cannot-keep-awake")}</small>
                    }
                </section>
                <section class="card stack">
                    <h2>{t!("language")}</h2>
                    {segments(t!("language"), &Language::ALL, Some(&language), choose.into())}
                    <small>{t!("about-translations")}</small>
                </section>
                {Button::new(t!("keyboard"), keyboard::open).html()}
                <section class="card stack">
                    <h2>{t!("about", version = env!("CARGO_PKG_VERSION"))}</h2>
                    <p>{t!("about-text")}</p>
                    <small>{t!("sample-values")}</small>
                </section>
            </div>
        </section>
    }
}
