//! The options of any game, each set with one tap.

use crate::i18n::{self, Worded};
use crate::state::store;
use crate::ui::{Button, NumberInput, use_draft};
use gambeson_rules::games::GameOption;
use gambeson_rules::{Key, Setting};
use yew::prelude::*;

pub fn told(option: &GameOption) -> String {
    t!("labelled", label = option.id, what = option.value().lowered())
}

fn set(id: Key, setting: Setting) {
    store::succeeded(store::revise_rules(|game| game.set_option(id.as_str(), setting)));
}

pub fn card(option: &GameOption) -> Html {
    let id = option.id;
    let button = |setting: Setting| {
        Button::new(setting.worded(), move || set(id, setting)).pressed(setting == option.value()).html()
    };
    html! {
        <section class="card stack">
            <h2>{id.worded()}</h2>
            {i18n::meaning(id.as_str()).map(|meaning| html! { <p>{meaning}</p> })}
            if let Setting::Number(value) = option.value() {
                <Number key={value} {id} {value} />
            } else {
                <div class="segments" role="group" aria-label={id.worded()}>{for option.settings().into_iter().map(button)}</div>
            }
            <small>{t!("labelled", label = t!("source-usual"), what = option.usual)}</small>
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    id: Key,
    value: i32,
}

#[component]
fn Number(&Props { id, value }: &Props) -> Html {
    let draft = use_draft(|| NumberInput::modifier(value));
    let typed = draft.get().read().ok().filter(|typed| *typed != value);
    let save = Button::new(t!("save"), move || typed.into_iter().for_each(|typed| set(id, Setting::Number(typed))));
    html! { <div class="line ends">{draft.stepper(id.worded(), |input| input).html()}{save.enabled(typed.is_some()).html()}</div> }
}
