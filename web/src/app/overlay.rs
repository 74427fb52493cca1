//! What lies over the screens: the open dialog, and the toast.

use crate::state::saving::use_saving;
use crate::state::{dialog, toast};
use crate::ui;
use crate::ui::DialogHost;
use yew::prelude::*;

#[component]
fn Toast() -> Html {
    let remark = toast::use_remark();
    let saving = use_saving();
    // One that is on show stays.
    let shown = use_mut_ref(|| 0);
    if !saving.holds_back_remarks() {
        shown.replace(remark.number);
    }
    let is_due = *shown.borrow() == remark.number;
    ui::toast(remark.text.as_deref().filter(|_| is_due), remark.number)
}

#[component]
pub fn Overlay() -> Html {
    let open = dialog::use_open();
    let host =
        use_memo((), |()| DialogHost { close: Callback::from(|()| dialog::close()), toast: html! { <Toast /> } });
    let Some(content) = open.content.clone() else { return html! { <Toast /> } };
    html! {
        <ContextProvider<DialogHost> context={DialogHost::clone(&host)}>
            {for [html! { <div key={open.opening}>{content}</div> }]}
        </ContextProvider<DialogHost>>
    }
}
