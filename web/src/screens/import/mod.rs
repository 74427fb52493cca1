//! The import screen: a file or a link goes in, and its preview comes before any change.

mod arrival;
mod preview;

use crate::editors::copy::copy;
use crate::platform::database::Database;
use crate::platform::files::Chosen;
use crate::platform::{address, dom, offline};
use crate::state::store::use_table;
use crate::state::view::use_view;
use crate::state::{Pages, Route, live, safety, store, toast};
use crate::ui::{Button, Draft, Field, Icon, file_button, problem, use_draft};
use crate::{i18n, platform};
use gambeson_formats::import::{Import, Resolution};
use gambeson_formats::{LARGEST_FILE, Parcel, ReadError, Scope, rules_code};
use gambeson_live::{Decision, Invitation};
use gambeson_rules::Id;
use gambeson_rules::play::{Command, World};
use yew::prelude::*;

/// What has been opened and not yet imported.
#[derive(Clone)]
enum Inbox {
    Empty,
    /// Why, in words.
    Refused(String),
    Open(Import),
}

impl Inbox {
    fn of(read: Result<Parcel, ReadError>) -> Self {
        match read {
            Ok(parcel) => Self::Open(Import::new(parcel, &store::table())),
            Err(error) => Self::Refused(i18n::read_error(&error)),
        }
    }

    async fn of_file(file: Chosen) -> Self {
        if file.size() > LARGEST_FILE {
            return Self::of(Err(ReadError::TooLarge(LARGEST_FILE)));
        }
        match file.bytes().await {
            Some(bytes) => Self::of(Parcel::read(&bytes)),
            None => Self::Refused(t!("file-failed")),
        }
    }

    async fn of_point(point: gambeson_formats::save::RestorePoint) -> Self {
        let Ok(text) = async { Database::open().await?.point(point).await }.await else {
            return Self::Refused(t!("point-failed"));
        };
        match Self::of(Parcel::read_any_size(text.as_bytes())) {
            Self::Open(import) => Self::Open(import.whole()),
            other => other,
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
            if let Inbox::Open(import) = inbox {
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
        _ => Route::Characters,
    }
}

async fn take_in(inbox: Inbox) {
    let Inbox::Open(import) = inbox else { return };
    let parcel = &import.parcel;
    let log = if parcel.log.is_empty() { Vec::new() } else { Pages::whole().await.log_entries };
    let before = store::table();
    let plan = import.plan(&before);
    let Some(command) = plan.command(&import, &log, before.world()) else {
        dom::focus(".question.open button");
        return toast::show(t!("questions-left", count = plan.questions(&import)));
    };
    let is_news = matches!(command, Command::Import(..));
    let is_merge = plan.arrivals.iter().any(|one| one.clash().is_some_and(|clash| clash.way == Resolution::Merge));
    // The phones may know more than a backup does, so taking one in begins a new epoch.
    let restores = is_news && parcel.scope == Scope::Everything && live::now().open_table().is_some();
    let outcome = if restores {
        live::hosting::decide(Decision::Restore(command, parcel.time))
    } else {
        store::run(command, None)
    };
    let events = match outcome {
        Ok(events) => events,
        Err(refusal) => return toast::show(format!("{} {}", i18n::refusal(&refusal), t!("nothing-changed"))),
    };
    if import.restores_all_of(&before) {
        safety::note_backup(store::table().head(), parcel.time);
    }
    // Back must not lead to the link again.
    destination(parcel.scope, &plan.arrived, &store::world()).replace();
    match parcel.scope {
        Scope::Invitation => toast::show(t!("invitation-taken", code = rules_code(store::world().rules()))),
        Scope::Character if is_news && is_merge => toast::show(t!("merged")),
        _ if is_news => toast::tell(&events),
        _ => toast::show(t!("nothing-new")),
    }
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
        Inbox::Empty | Inbox::Open(_) => None,
    };
    let field = Field::new(t!("paste-link"), &pasted.get(), pasted.on(|pasted, text| *pasted = text)).multiline();
    let pasted = pasted.clone();
    let opening = inbox.clone();
    let open = move || match Invitation::read(&pasted.get()) {
        Ok(table) => Route::Join(table.link()).go(),
        Err(_) => opening.change(|inbox| *inbox = Inbox::of(Parcel::read(pasted.get().as_bytes()))),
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
        Route::Open(link) => inbox.change(|inbox| *inbox = Inbox::of(Parcel::read(link.as_bytes()))),
        Route::Restore(point) => fill_later(&inbox, Inbox::of_point(*point)),
        _ => inbox.change(|inbox| *inbox = Inbox::Empty),
    });
    let cancel = Button::new(t!("cancel"), || Route::Sheet(None).replace());
    let (content, footer) = match inbox.get() {
        Inbox::Open(import) => {
            let is_item = import.parcel.gear.is_some();
            let choices = Choices { import, inbox: inbox.clone() };
            let content = html! { <>{ios_hint(&view.route)}{preview::preview(&choices, &table)}</> };
            let confirm = Button::new(t!("import"), move || platform::spawn(take_in(choices.inbox.get()))).primary();
            (content, if is_item { vec![cancel.class("wide")] } else { vec![cancel, confirm] })
        }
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
