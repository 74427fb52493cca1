//! Quick calc: a blow against layers that are typed in. It has a form of its own, and saves nothing.

use crate::editors::blow::{BlowForm, BlowPanel, Message};
use crate::state::{Route, view};
use yew::prelude::*;

#[component]
pub fn Screen() -> Html {
    let form = use_memo((), |()| {
        let form = BlowForm::quick_calc();
        if let Route::Quick { attacker } = &view::now().route {
            form.send(Message::Attacker(attacker.clone()));
        }
        form
    });
    html! { <BlowPanel form={BlowForm::clone(&form)} /> }
}
