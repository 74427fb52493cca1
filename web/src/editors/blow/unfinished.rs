//! The way back to a blow that was left before Apply.

use super::{BlowForm, handle};
use crate::state::{Route, view};
use yew::prelude::*;

#[component]
pub fn Unfinished() -> Html {
    // Side by side, the blow is never left.
    html! { if !view::now().has_panes() { <Waiting /> } }
}

#[component]
fn Waiting() -> Html {
    let form = use_memo((), |()| BlowForm::real_hit());
    let preview = handle::use_preview(&form);
    html! {
        if !preview.is_untouched() {
            <div class="sample quiet"><p>{t!("blow-unfinished")}</p><a class="button" href={Route::HIT.href()}>{t!("back-to-it")}</a></div>
        }
    }
}
