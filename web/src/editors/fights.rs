//! Making and removing fights.

use crate::platform::parts::deferred;
use crate::platform::random;
use crate::state::later;
use crate::state::view::use_view;
use crate::state::{OpenFight, Route, live, store, toast};
use crate::ui::{Button, Icon};
use gambeson_rules::Stage;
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

fn try_the_map(_: ()) {
    let id = random::id();
    if store::succeeded(catalogue::sample_fight_on_map(&id, &store::world()).and_then(store::attempt)) {
        Route::Fight(Some(id)).go();
        Route::Map.replace();
    }
}

pub fn try_map_button() -> Button {
    Button::new(t!("try-the-map"), || later::call(deferred!(map, try_the_map, fn(())), ())).icon(Icon::MAP).once()
}

/// For a fight's list. It gives way to the map, if there is one and the user has not come from it.
#[hook]
pub fn use_map_button(open: Option<OpenFight>) -> Option<Button> {
    let view = use_view();
    let has_map = open.is_some_and(|open| open.fight.field.is_some() && open.fight.stage != Stage::Over);
    use_effect_with(has_map && !view.prefers_list && matches!(view.route, Route::Fight(_)), |gives_way| {
        gives_way.then(|| Route::Map.replace());
    });
    has_map.then(|| Button::new(t!("name-map"), || Route::Map.go()).only_icon(Icon::MAP))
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
            {try_map_button().class("stacked").html()}
        </>
    }
}

/// Opens the copy.
pub fn duplicate(open: &OpenFight) {
    let id = random::id();
    if store::act(Action::Duplicate { original: open.id.clone(), id: id.clone() }) {
        Route::Fight(Some(id)).go();
    }
}

pub fn remove(OpenFight { id, fight }: &OpenFight) {
    if store::act(Action::Remove(id.clone())) {
        toast::show(t!("removed-undo", what = fight.name));
    }
}
