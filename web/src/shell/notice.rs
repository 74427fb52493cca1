//! The bar at the top: changes that are not being saved, a save that was set aside, or an update on offer.

use crate::platform::database::Trouble;
use crate::platform::{files, offline};
use crate::route::Route;
use crate::safety::{self, Safety};
use crate::shared::use_shared;
use crate::store::{self, Store};
use crate::ui::{Button, Icon};
use gambeson_formats::ReadError;
use yew::prelude::*;

fn not_saved(trouble: &Trouble, store: &Store) -> (String, Vec<Button>) {
    let again = Button::new(t!("try-again"), store::look_again);
    let raw = Button::new(t!("download-save"), files::download_save);
    let (cause, buttons) = match trouble {
        Trouble::Blocked => ("not-saved-blocked", vec![safety::backup_button()]),
        Trouble::Failed => ("not-saved-failed", vec![safety::backup_button(), again]),
        Trouble::Unreadable(ReadError::Newer(_)) => {
            let keep = if safety::would_lose(store) { safety::backup_button() } else { raw };
            ("not-saved-newer", vec![keep, Button::new(t!("reload"), offline::take_update)])
        }
        Trouble::Unreadable(_) => ("not-saved-damaged", vec![raw, again]),
    };
    (format!("{} {}", t!("not-saved"), t!(cause)), buttons)
}

#[component]
pub fn Notice() -> Html {
    let (store, safety, route) = (store::use_saving(), use_shared::<Safety>(), use_shared::<Route>());
    let put_off = use_state(|| false);
    // An offer must not move the keypad under a finger.
    let offered = safety.offline.update_waits && !*put_off && !matches!(*route, Route::Hit { .. });
    let notice = if let Some(trouble) = &store.trouble {
        Some(not_saved(trouble, &store))
    } else if store::was_set_aside() {
        let show = || {
            store::note_set_aside(false);
            Route::Data.go();
        };
        Some((t!("set-aside"), vec![Button::new(t!("show"), show)]))
    } else if offered {
        let update = Button::new(t!("update"), offline::take_update).enabled(!store.has_unsaved());
        Some((t!("update-ready"), vec![update, Button::new(t!("not-now"), move || put_off.set(true))]))
    } else {
        None
    };
    html! {
        <aside class="notice" hidden={notice.is_none()}>
            if let Some((text, buttons)) = notice {
                {store.trouble.as_ref().map(|_| Icon::WARNING.html())}
                <p role="alert">{text}</p>
                {for buttons.into_iter().map(|button| button.class("stacked").html())}
            }
        </aside>
    }
}
