//! The real hit. Its form outlasts the screen, so that a look at the sheet does not cost the blow.

use crate::editors::blow::{self, BlowForm, BlowPanel, Message};
use crate::state::store::use_table;
use crate::state::view::use_view;
use crate::state::{Route, dialog};
use yew::prelude::*;

#[component]
pub fn Screen() -> Html {
    let form = BlowForm::clone(&use_memo((), |()| BlowForm::real_hit()));
    let view = use_view();
    use_table();
    // Before the panel is drawn, so that it never shows the last blow under a new address.
    use_memo(view.visit, |&visit| {
        form.follow_address();
        if visit.begins && matches!(view.route, Route::Hit { .. }) && !dialog::is_open() {
            blow::focus_first();
        }
    });
    let noticing = form.clone();
    use_effect_with((form.scene(), view.clone()), move |_| noticing.send(Message::SceneChanged));
    use_effect_with(form.clone(), |form| form.tap(Message::Left));
    html! { <BlowPanel {form} /> }
}
