//! Making and removing fights.

use crate::platform::random;
use crate::state::{OpenFight, Route, live, store, toast};
use crate::ui::{Button, Icon};
use gambeson_rules::play::Action;
use gambeson_rules::{Id, Name, catalogue};
use yew::prelude::*;

fn make(action: fn(&Id) -> Action) {
    let id = random::id();
    if store::act(action(&id)) {
        Route::Fight(Some(id)).go();
    }
}

fn sample(id: &Id) -> Action {
    catalogue::sample_fight(id, store::world().rules())
}

pub fn new_buttons() -> Html {
    if live::now().playing.is_some() {
        return Html::default();
    }
    let new = Button::new(t!("new-fight"), || make(|id| Action::Prepare(id.clone(), Name::stock("fight"))));
    html! {
        <>
            {new.icon(Icon::ADD).primary().html()}
            {Button::new(t!("name-sample_fight"), || make(sample)).once().html()}
        </>
    }
}

pub fn remove(OpenFight { id, fight }: &OpenFight) {
    if store::act(Action::Remove(id.clone())) {
        toast::show(t!("removed-undo", what = fight.name));
    }
}
