//! The bar at the top: changes that are not being saved, a save that was set aside, or an update on offer.

use crate::editors::backup;
use crate::platform::database::Trouble;
use crate::platform::{dom, files, offline};
use crate::state::notes::use_notes;
use crate::state::safety::use_safety;
use crate::state::saving::use_saving;
use crate::state::store::use_world;
use crate::state::view::{self, SheetTab, use_view};
use crate::state::{Route, Sheet, live, safety, saving};
use crate::ui::{Button, Icon};
use crate::{i18n, platform};
use gambeson_formats::ReadError;
use gambeson_rules::play::Refusal;
use yew::prelude::*;

struct Message {
    text: String,
    is_warning: bool,
    buttons: Vec<Button>,
}

fn not_saved(trouble: &Trouble) -> Message {
    let again = Button::new(t!("try-again"), saving::look_again);
    let raw = Button::new(t!("download-save"), files::download_save);
    let (cause, buttons) = match trouble {
        Trouble::Blocked => ("not-saved-blocked", vec![backup::button()]),
        Trouble::Disconnected => ("not-saved-disconnected", vec![backup::button(), again]),
        Trouble::Unfetched => ("part-unfetched", vec![again, raw]),
        Trouble::Failed => ("not-saved-failed", vec![backup::button(), again]),
        Trouble::Unreadable(ReadError::Newer(_)) => {
            let keep = if safety::would_lose() { backup::button() } else { raw };
            ("not-saved-newer", vec![keep, Button::new(t!("reload"), offline::take_update)])
        }
        Trouble::Unreadable(_) => ("not-saved-damaged", vec![raw, again]),
    };
    Message { text: format!("{} {}", t!("not-saved"), t!(cause)), is_warning: true, buttons }
}

fn notes_not_saved(sheet: Sheet, refusal: &Refusal) -> Message {
    let text = t!("notes-not-saved", who = sheet.character.name, why = i18n::refusal(refusal));
    let show = move || {
        view::turn_to(SheetTab::Notes);
        Route::Sheet(Some(sheet.who.clone())).go();
        platform::later(0, || dom::focus(".sheet textarea"));
    };
    Message { text, is_warning: true, buttons: vec![Button::new(t!("show"), show)] }
}

fn set_aside() -> Message {
    let show = || {
        saving::note_set_aside(false);
        Route::Data.go();
    };
    Message { text: t!("set-aside"), is_warning: false, buttons: vec![Button::new(t!("show"), show)] }
}

#[component]
pub fn Notice() -> Html {
    let world = use_world();
    let saving = use_saving();
    let safety = use_safety();
    let notes = use_notes();
    let view = use_view();
    let put_off = use_state(|| false);
    let row_put_off = use_state(|| false);
    // An offer must not move the keypad under a finger.
    let has_keypad = view.route.has_keypad();
    let refused_notes = notes.refused(&world).and_then(|(who, refusal)| Some((Sheet::of(&world, who)?, refusal)));
    let message = if let Some(trouble) = &saving.trouble {
        Some(not_saved(trouble))
    } else if let Some((sheet, refusal)) = refused_notes.filter(|_| !has_keypad) {
        Some(notes_not_saved(sheet, refusal))
    } else if saving.has_unread_row && (view.route == Route::Table || !(*row_put_off || has_keypad)) {
        let give_up = Button::new(t!("give-up-table"), live::give_up_unread_row);
        let later = (view.route != Route::Table).then(|| Button::new(t!("not-now"), move || row_put_off.set(true)));
        let buttons = [Some(give_up), later].into_iter().flatten().collect();
        Some(Message { text: t!("table-row-unread"), is_warning: true, buttons })
    } else if saving.set_aside {
        Some(set_aside())
    } else if saving.was_wiped && !has_keypad {
        let close = Button::new(t!("close"), || saving::note_wiped(false));
        Some(Message { text: t!("was-wiped"), is_warning: true, buttons: vec![backup::button(), close] })
    } else if safety.offline.update_waits && !*put_off && !has_keypad {
        let update = Button::new(t!("update"), offline::take_update).enabled(!saving.has_unsaved());
        let later = Button::new(t!("not-now"), move || put_off.set(true));
        Some(Message { text: t!("update-ready"), is_warning: false, buttons: vec![update, later] })
    } else {
        None
    };
    html! {
        <aside class="notice" hidden={message.is_none()}>
            if let Some(Message { text, is_warning, buttons }) = message {
                {is_warning.then(|| Icon::WARNING.html())}
                <p role="alert">{text}</p>
                {for buttons.into_iter().map(|button| button.class("stacked").html())}
            }
        </aside>
    }
}
