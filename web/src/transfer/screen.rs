//! The import screen: a file or a link goes in, and its preview comes before any change.

use super::arriving::Inbox;
use super::preview::preview;
use crate::platform::files::Chosen;
use crate::platform::{self, address, offline};
use crate::route::Route;
use crate::shared::{Shared, use_shared};
use crate::store::use_world;
use crate::ui::{Button, Field, Icon, copy, file_button, problem, use_draft};
use gambeson_formats::{LARGEST_FILE, Parcel, ReadError};
use yew::prelude::*;

fn read_file(file: Chosen) {
    if file.size() > LARGEST_FILE {
        return Inbox::receive(Err(ReadError::TooLarge(LARGEST_FILE)));
    }
    platform::spawn(async move {
        match file.bytes().await {
            Some(bytes) => Inbox::receive(Parcel::read(&bytes)),
            None => Inbox::Refused(t!("file-failed")).set(),
        }
    });
}

/// On iOS a link opens in a tab, whose storage is not the installed app's.
fn ios_hint(link: String) -> Html {
    let copy_it = Button::new(t!("copy-link"), move || copy(address::of_app() + &link));
    html! { <div class="sample quiet"><p>{t!("ios-link")}</p>{copy_it.html()}</div> }
}

#[component]
pub fn Screen() -> Html {
    let (inbox, world, route) = (use_shared::<Inbox>(), use_world(), use_shared::<Route>());
    let pasted = use_draft(String::new);
    let cancel = Button::new(t!("cancel"), || Route::Sheet(None).replace());
    let (content, footer) = if let Inbox::Open(arriving) = &*inbox {
        let chosen = arriving.clone();
        let import = Button::new(t!("import"), move || chosen.clone().import()).primary();
        let hint =
            if let Route::Open(link) = &*route { offline::is_ios_tab().then(|| ios_hint(link.clone())) } else { None };
        let footer = match arriving.parcel.gear {
            Some(_) => cancel.class("wide").html(),
            None => html! { <>{cancel.html()}{import.html()}</> },
        };
        (html! { <>{hint}{preview(arriving, &world)}</> }, footer)
    } else {
        let refusal =
            if let Inbox::Refused(why) = &*inbox { Some(format!("{why} {}", t!("nothing-changed"))) } else { None };
        let text = pasted.get();
        let field = Field::new(t!("paste-link"), &text, pasted.on(|pasted, text| *pasted = text)).multiline();
        let open = Button::new(t!("open-link"), move || Inbox::receive(Parcel::read(text.as_bytes())));
        let content = html! {
            <>
                {problem(refusal)}
                <section class="card stack">
                    {file_button(t!("choose-file"), Icon::UPLOAD, read_file.into())}
                    <small>{t!("choose-file-hint")}</small>
                </section>
                <section class="card stack pasted">{field.html()}{open.icon(Icon::ARROW).html()}</section>
            </>
        };
        (content, cancel.class("wide").html())
    };
    html! {
        <section class="screen">
            <header><h1>{t!("import")}</h1></header>
            <div class="content" tabindex="0">{content}</div>
            <footer>{footer}</footer>
        </section>
    }
}
