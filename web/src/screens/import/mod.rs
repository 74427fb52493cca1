//! The import screen: a file or a link goes in, and its preview comes before any change.

mod arrival;
mod item;
mod offers;
mod other_game;
mod preview;

use crate::editors::copy::copy;
use crate::i18n::Worded;
use crate::platform::database::Database;
use crate::platform::files::Chosen;
use crate::platform::{address, campaign, dom, offline};
use crate::state::store::use_table;
use crate::state::view::use_view;
use crate::state::{Pages, Progress, Route, campaigns, dialog, importing, kept_dice, live, safety, store, toast, view};
use crate::ui::{Button, Draft, Field, Icon, file_button, problem, use_draft};
use crate::{i18n, platform};
use gambeson_formats::import::{Here, Import, Opened, Resolution};
use gambeson_formats::{Parcel, ReadError, Scope, limit_for, rules_code};
use gambeson_live::{Decision, Invitation, Restore};
use gambeson_rules::play::{Command, Refusal, World};
use gambeson_rules::{HouseRules, Id};
use std::collections::BTreeSet;
use yew::prelude::*;

/// What has been opened and not yet imported.
#[derive(Clone)]
enum Inbox {
    Empty,
    /// Why, in words.
    Refused(String),
    Open(Opened),
    OfOtherGame(Box<Parcel>, HouseRules),
    /// It is being taken in, and a second tap must not take it again.
    Busy,
}

impl Inbox {
    async fn of(read: Result<Parcel, ReadError>) -> Self {
        let parcel = match read {
            Ok(parcel) => parcel,
            Err(error) => return Self::Refused(i18n::read_error(&error)),
        };
        if let Some(rules) = other_game::of(&parcel, &store::world()) {
            return Self::OfOtherGame(parcel.into(), rules);
        }
        let log = if parcel.scope == Scope::Everything {
            Pages::whole(&mut Progress::of("log")).await.log_entries
        } else {
            Vec::new()
        };
        let open = campaign::current();
        let here = Here {
            table: &store::table(),
            log: &log,
            identity: campaign::identity(&open),
            other_identities: campaign::listed()
                .iter()
                .filter(|id| **id != open)
                .filter_map(campaign::identity)
                .collect(),
        };
        Self::Open(Opened::new(parcel, &here))
    }

    async fn of_text(text: String) -> Self {
        Self::of(Parcel::read(text.as_bytes())).await
    }

    async fn of_file(file: Chosen) -> Self {
        let start = async { file.start(64)?.bytes().await }.await;
        let limit = limit_for(&start.unwrap_or_default());
        if file.size() > limit {
            return Self::of(Err(ReadError::TooLarge(limit))).await;
        }
        let Some(bytes) = file.bytes().await else { return Self::Refused(t!("file-failed")) };
        let read = Parcel::read_paced(&bytes, &mut Progress::of("import")).await;
        drop(bytes);
        Self::of(read).await
    }

    async fn of_point(point: gambeson_formats::save::RestorePoint) -> Self {
        let Ok(text) = async { Database::open().await?.point(point).await }.await else {
            return Self::Refused(t!("point-failed"));
        };
        match Parcel::read_paced(text.as_bytes(), &mut Progress::of("import")).await {
            Ok(parcel) => {
                Self::Open(Opened { import: Some(Import::new(parcel, &store::table()).whole()), campaigns: Vec::new() })
            }
            Err(error) => Self::Refused(i18n::read_error(&error)),
        }
    }
}

/// The user's choices about an open parcel, and the way to change them.
struct Choices {
    import: Import,
    inbox: Draft<Inbox>,
}

impl Choices {
    fn on<V: 'static>(&self, change: impl Fn(&mut Import, V) + 'static) -> Callback<V> {
        self.inbox.on(move |inbox, value| {
            if let Inbox::Open(Opened { import: Some(import), .. }) = inbox {
                change(import, value);
            }
        })
    }
}

fn fill_later(inbox: &Draft<Inbox>, read: impl Future<Output = Inbox> + 'static) {
    let inbox = inbox.clone();
    platform::spawn(async move {
        let read = read.await;
        inbox.change(|inbox| *inbox = read);
    });
}

/// Where the user is taken once `arrived` is in.
fn destination(scope: Scope, arrived: &[Id], world: &World) -> Route {
    let lasting: Vec<&Id> = arrived.iter().filter(|id| world.character(id).is_ok()).collect();
    match (arrived.iter().find(|id| world.fight(id).is_ok()), &lasting[..]) {
        (Some(fight), _) if scope == Scope::Fight => Route::Fight(Some(fight.clone())),
        (_, [only]) => Route::Sheet(Some((*only).clone())),
        (_, []) if scope == Scope::Invitation => Route::Sheet(None),
        _ if scope == Scope::Map => Route::Fights,
        _ => Route::Characters,
    }
}

/// What is not taken stays on show, so that it can be tried again.
async fn take_all(inbox: Draft<Inbox>) {
    let Inbox::Open(mut opened) = inbox.get() else { return };
    inbox.change(|inbox| *inbox = Inbox::Busy);
    match importing::during(take_each(&mut opened)).await {
        Some(Ending::Led) => {}
        Some(Ending::LeftAlone) => inbox.change(|inbox| *inbox = Inbox::Empty),
        None => inbox.change(|inbox| *inbox = Inbox::Open(opened)),
    }
}

async fn take_into_new(inbox: Draft<Inbox>, parcel: Parcel, rules: HouseRules) {
    if !other_game::begin(&rules).await {
        return inbox.change(|inbox| *inbox = Inbox::OfOtherGame(parcel.into(), rules));
    }
    // Someone has yet to be chosen to take an item.
    let is_item = parcel.gear.is_some();
    let opened = Inbox::of(Ok(parcel)).await;
    inbox.change(|inbox| *inbox = opened);
    if !is_item {
        take_all(inbox).await;
    }
}

/// What becomes of the user once all is in.
enum Ending {
    /// To what has arrived.
    Led,
    /// They have turned to something else meanwhile.
    LeftAlone,
}

async fn take_each(opened: &mut Opened) -> Option<Ending> {
    let visit = view::now().visit;
    let mut done = None;
    if let Some(import) = &opened.import {
        done = Some(take_in(import).await?);
        opened.import = None;
    }
    let mut restored = Vec::new();
    while let Some(place) = opened.campaigns.iter().position(|one| one.is_wanted) {
        restored.push(campaigns::restore(&opened.campaigns[place]).await?);
        opened.campaigns.remove(place);
    }
    let (route, remark) = done.unzip();
    let is_waiting = view::now().visit == visit && !dialog::is_open();
    if is_waiting {
        if let ([only], None) = (&restored[..], &route) {
            campaigns::open(only).await;
        }
        // Back must not lead to the link again.
        route.unwrap_or(if restored.len() == 1 { Route::Characters } else { Route::Campaigns }).replace();
    }
    let names = i18n::list(restored.iter().map(campaigns::name));
    let restored = (!restored.is_empty()).then(|| t!("campaigns-restored", names = names));
    toast::show(remark.into_iter().chain(restored).collect::<Vec<_>>().join(" · "));
    Some(if is_waiting { Ending::Led } else { Ending::LeftAlone })
}

/// Gives where to go next and what to say there. A refusal is said at once.
async fn take_in(import: &Import) -> Option<(Route, String)> {
    let parcel = &import.parcel;
    let log = if parcel.log.is_empty() { Vec::new() } else { Pages::whole(&mut Progress::of("log")).await.log_entries };
    let before = store::table();
    let plan = import.plan(&before);
    let Some(command) = plan.command(import, &log, before.world()) else {
        platform::later(0, || dom::focus(".question.open button"));
        let count = plan.questions(import);
        toast::show(if count == 0 { t!("refused-other-game") } else { t!("questions-left", count = count) });
        return None;
    };
    let is_news = matches!(command, Command::Import(..));
    let merged = plan.arrivals.iter().filter(|one| one.clash().is_some_and(|clash| clash.way == Resolution::Merge));
    let merged: BTreeSet<Id> = merged.map(|one| one.id.clone()).collect();
    let is_merge = !merged.is_empty();
    let restores = is_news && parcel.scope == Scope::Everything && live::now().open_table().is_some();
    let outcome = if restores {
        live::hosting::decide(Decision::Restore(Restore { command, made: parcel.time, merged }))
    } else {
        store::run_import(command).await
    };
    let refused = |refusal: &_| {
        toast::show(match refusal {
            Refusal::NotTheLatest => t!("import-overtaken"),
            _ => format!("{} {}", i18n::refusal(refusal), t!("nothing-changed")),
        })
    };
    let events = outcome.inspect_err(refused).ok()?;
    let open = campaign::current();
    if let Some(campaign) = parcel.campaign.as_ref().filter(|_| import.takes_dice) {
        kept_dice::restore(&open, &campaign.dice);
    }
    if import.restores_all_of(&before) {
        safety::note_backup(&open, store::table().head(), parcel.time);
        parcel.campaign.iter().for_each(campaigns::become_the_restored);
    }
    let remark = match parcel.scope {
        Scope::Invitation => t!("invitation-taken", code = rules_code(store::world().rules())),
        Scope::Character if is_news && is_merge => t!("merged"),
        Scope::Map if is_news => t!("map-arrived"),
        _ if is_news => i18n::story(&events),
        _ => t!("nothing-new"),
    };
    Some((destination(parcel.scope, &plan.arrived, &store::world()), remark))
}

/// On iOS a link opens in a tab, whose storage is not the installed app's.
fn ios_hint(route: &Route) -> Option<Html> {
    let Route::Open(link) = route.clone() else { return None };
    let copy_it = Button::new(t!("copy-link"), move || copy(address::of_app() + &link));
    offline::is_ios_tab().then(|| html! { <div class="sample quiet"><p>{t!("ios-link")}</p>{copy_it.html()}</div> })
}

fn choose(inbox: &Draft<Inbox>, pasted: &Draft<String>) -> Html {
    let refusal = match inbox.get() {
        Inbox::Refused(why) => Some(format!("{why} {}", t!("nothing-changed"))),
        Inbox::Empty | Inbox::Open(_) | Inbox::OfOtherGame(..) | Inbox::Busy => None,
    };
    let field = Field::new(t!("paste-link"), &pasted.get(), pasted.on(|pasted, text| *pasted = text)).multiline();
    let pasted = pasted.clone();
    let opening = inbox.clone();
    let open = move || match Invitation::read(&pasted.get()) {
        Ok(table) => Route::Join(table.link()).go(),
        Err(_) => fill_later(&opening, Inbox::of_text(pasted.get())),
    };
    let inbox = inbox.clone();
    let read_file = Callback::from(move |file| fill_later(&inbox, Inbox::of_file(file)));
    html! {
        <>
            {problem(refusal)}
            <section class="card stack">
                {file_button(t!("choose-file"), Icon::UPLOAD, read_file)}
                <small>{t!("choose-file-hint")}</small>
            </section>
            <section class="card stack pasted">
                {field.html()}
                {Button::new(t!("open-link"), open).icon(Icon::ARROW).html()}
            </section>
        </>
    }
}

#[component]
pub fn Screen() -> Html {
    let table = use_table();
    let view = use_view();
    let inbox = use_draft(|| Inbox::Empty);
    let pasted = use_draft(String::new);
    // Opening a link only shows what it holds.
    use_memo(view.route.clone(), |route| match route {
        Route::Open(link) => fill_later(&inbox, Inbox::of_text(link.clone())),
        Route::Restore(point) => fill_later(&inbox, Inbox::of_point(*point)),
        _ => inbox.change(|inbox| *inbox = Inbox::Empty),
    });
    let cancel = Button::new(t!("cancel"), || Route::Sheet(None).replace());
    let (content, footer) = match inbox.get() {
        Inbox::Open(opened) => {
            let choices = opened.import.clone().map(|import| Choices { import, inbox: inbox.clone() });
            let content = html! {
                <>
                    {ios_hint(&view.route)}
                    {offers::offers(&opened, &inbox)}
                    {choices.map(|choices| preview::preview(&choices, &table))}
                    {offers::apart_button(&opened, &inbox)}
                </>
            };
            let confirm = match opened.import.clone() {
                Some(import) if import.parcel.gear.is_some() => item::known(&import, table.world())
                    .map(|_| Button::new(Resolution::Merge.worded(), move || item::merge(&import))),
                import => {
                    let has_any = import.is_some() || opened.campaigns.iter().any(|one| one.is_wanted);
                    let inbox = inbox.clone();
                    Some(Button::new(t!("import"), move || platform::spawn(take_all(inbox.clone()))).enabled(has_any))
                }
            };
            (
                content,
                if let Some(confirm) = confirm { vec![cancel, confirm.primary()] } else { vec![cancel.class("wide")] },
            )
        }
        Inbox::OfOtherGame(parcel, rules) => {
            let said = html! { <section class="card"><p>{t!("is-other-game", game = i18n::word_in(&rules, "game"))}</p></section> };
            let inbox = inbox.clone();
            let begin = move || {
                inbox.change(|inbox| *inbox = Inbox::Busy);
                platform::spawn(take_into_new(inbox.clone(), Parcel::clone(&parcel), rules.clone()));
            };
            (said, vec![cancel, Button::new(t!("new-campaign"), begin).primary()])
        }
        Inbox::Busy => (html! { <small role="status">{t!("nav-saving")}</small> }, Vec::new()),
        Inbox::Empty | Inbox::Refused(_) => (choose(&inbox, &pasted), vec![cancel.class("wide")]),
    };
    html! {
        <section class="screen import">
            <header><h1>{t!("import")}</h1></header>
            <div class="content" tabindex="0">{content}</div>
            <footer>{for footer.into_iter().map(Button::html)}</footer>
        </section>
    }
}
