//! One pass through a new sheet, in the order of a paper one. The sheet works all the while.

use super::{pack, skills};
use crate::editors::gear::{self, Shelf};
use crate::platform;
use crate::platform::dom;
use crate::state::view::SheetTab;
use crate::state::{Sheet, guide, preferences, view};
use crate::ui::{Button, Icon};
use yew::prelude::*;

struct Lesson {
    /// Message ids.
    title: &'static str,
    hint: &'static str,
    tab: SheetTab,
    /// The card that it is about.
    card: &'static str,
    button: fn(&Sheet) -> Button,
}

const STEPS: [Lesson; 4] = [
    Lesson {
        title: "name-armor",
        hint: "guide-armor",
        tab: SheetTab::Combat,
        card: ".sheet .armor",
        button: |sheet| Button::new(t!("add-armor"), gear::offer(&sheet.wearer(), Shelf::Armor)),
    },
    Lesson {
        title: "weapons",
        hint: "guide-weapons",
        tab: SheetTab::Combat,
        card: ".sheet .weapons",
        button: |sheet| Button::new(t!("add-weapon"), gear::offer(&sheet.wearer(), Shelf::Weapons)),
    },
    Lesson {
        title: "skills",
        hint: "guide-skills",
        tab: SheetTab::Skills,
        card: ".sheet .tabs",
        button: skills::levels_button,
    },
    Lesson {
        title: "pack",
        hint: "guide-pack",
        tab: SheetTab::Pack,
        card: ".sheet .tabs",
        button: pack::add_item_button,
    },
];

#[component]
pub fn Guide(sheet: &Sheet) -> Html {
    preferences::use_changes();
    let Some((place, step)) = guide::step(&sheet.who).and_then(|place| Some((place, STEPS.get(place)?))) else {
        return Html::default();
    };
    let go_to = |place: usize| {
        let who = sheet.who.clone();
        move || match STEPS.get(place) {
            Some(&Lesson { tab, card, .. }) => {
                guide::go_to(&who, place);
                view::turn_to(tab);
                platform::later(0, move || dom::reveal(card));
            }
            None => {
                guide::end();
                view::turn_to(SheetTab::Combat);
            }
        }
    };
    // The name and the attributes were the first step.
    let title = t!("guide-step", step = place + 2, steps = STEPS.len() + 1, title = t!(step.title));
    let next = Button::new(t!(if place + 1 < STEPS.len() { "go-on" } else { "done" }), go_to(place + 1));
    html! {
        <section class="guide" aria-label={t!("new-character")}>
            <p aria-live="polite"><b>{title}</b>{" "}{t!(step.hint)}</p>
            <div class="pair">
                {(step.button)(sheet).html()}
                {next.once().html()}
                {Button::new(t!("not-now"), go_to(STEPS.len())).only_icon(Icon::CLOSE).class("plain").html()}
            </div>
        </section>
    }
}
