//! The real hit. Its form outlasts the screen, so that a look at the sheet does not cost the blow.

use crate::editors::blow::{self, BlowForm, BlowPanel, Message};
use crate::state::Route;
use crate::state::store::use_table;
use crate::state::view::use_view;
use yew::prelude::*;

#[component]
pub fn Screen() -> Html {
    let form = BlowForm::clone(&use_memo((), |()| BlowForm::real_hit()));
    let view = use_view();
    let table = use_table();
    // Before the panel is drawn, so that it never shows the last blow under a new address.
    use_memo(view.visit, |&visit| {
        if let Route::Hit { attacker, victim, weapon, by_turn } = view.route.clone() {
            form.send(Message::Opened { visit, attacker, victim, weapon, by_turn });
            if visit.begins {
                blow::focus_damage();
            }
        }
    });
    let noticing = form.clone();
    use_effect_with((table.clone(), view.clone()), move |_| noticing.send(Message::SceneChanged));
    use_effect_with(form.clone(), |form| form.tap(Message::Left));
    html! { <BlowPanel {form} /> }
}
