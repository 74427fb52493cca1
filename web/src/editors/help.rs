//! A line on each word and mark of a screen.

use super::keyboard;
use crate::i18n::{self, Worded};
use crate::state::{Route, dialog, store, view};
use crate::ui::{Button, Dialog, Icon, later};
use gambeson_rules::{AttackRoll, HouseRules, Pool};
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Topic {
    Sheet,
    Blow,
    Fight,
    Table,
    Everything,
}

impl Topic {
    pub fn of(route: &Route) -> Self {
        match route {
            Route::Quick { .. } | Route::Correct(_) => Self::Blow,
            Route::Map | Route::Forecast | Route::Group => Self::Fight,
            Route::Table | Route::Join(_) => Self::Table,
            _ => Self::Everything,
        }
    }
}

struct Term {
    /// Message ids.
    name: &'static str,
    line: &'static str,
    topics: &'static [Topic],
    is_in: fn(&HouseRules) -> bool,
}

const fn term(name: &'static str, line: &'static str, topics: &'static [Topic]) -> Term {
    Term { name, line, topics, is_in: |_| true }
}

const TERMS: [Term; 22] = {
    use Topic::{Blow, Fight, Sheet, Table};
    [
        term("protection", "help-protection", &[Sheet, Blow, Fight]),
        term("caption-location", "help-location", &[Blow]),
        term("i-am-hit", "help-i-am-hit", &[Sheet]),
        term("attack", "help-attack", &[Sheet, Fight]),
        term("damage-dice", "help-damage-dice", &[Blow]),
        Term {
            is_in: |rules| rules.attack.roll != AttackRoll::Off,
            ..term("attack-roll", "help-attack-roll", &[Blow])
        },
        term("wounds-label", "help-wounds", &[Sheet, Blow]),
        Term { is_in: |rules| rules.has_bruises(), ..term("bruises-label", "help-bruises", &[Sheet, Blow]) },
        Term {
            is_in: |rules| rules.pools.iter().any(|pool| pool.id == Pool::Critical),
            ..term("critical-hit-points", "help-critical-hit-points", &[Sheet, Blow, Fight])
        },
        Term {
            is_in: |rules| rules.has_action_points(),
            ..term("action-points", "help-action-points", &[Sheet, Fight])
        },
        term("name-cover", "help-cover", &[Sheet, Blow]),
        term("critical", "help-critical", &[Blow]),
        Term { is_in: |rules| rules.attack.surprise_deals_most, ..term("surprise", "surprise-hint", &[Blow]) },
        term("aim", "help-aim", &[Blow]),
        term("elsewhere", "help-elsewhere", &[Blow]),
        term("initiative", "help-initiative", &[Fight]),
        term("delay", "help-delay", &[Fight]),
        term("forecast", "help-forecast", &[Fight]),
        term("name-map", "help-map", &[Fight]),
        term("nav-saved", "help-saved", &[Sheet]),
        term("mark-live", "help-live", &[Table]),
        term("outbox", "help-unconfirmed", &[Table]),
    ]
};

pub fn button(topic: Topic) -> Button {
    Button::new(t!("help"), dialog::opener(later! { play, <Help {topic} /> }))
}

/// The rail has one for all screens.
pub fn in_header(topic: Topic) -> Html {
    html! { if !view::now().has_rail() { {button(topic).only_icon(Icon::HELP).html()} } }
}

#[derive(Properties, PartialEq)]
struct Props {
    topic: Topic,
}

#[component]
fn Help(&Props { topic }: &Props) -> Html {
    let world = store::world();
    let rules = world.rules();
    let is_asked = |topics: &[Topic]| topic == Topic::Everything || topics.contains(&topic);
    let apps = TERMS.iter().filter(|term| is_asked(term.topics) && (term.is_in)(rules));
    let ids = rules.pools.iter().map(|pool| pool.id.0).chain(rules.states.iter().map(|state| state.id));
    let games = ids.filter(|_| is_asked(&[Topic::Sheet, Topic::Fight]));
    let games =
        games.filter_map(|id| Some((id.worded(), i18n::meaning(id.as_str()).filter(|line| !line.contains('{'))?)));
    let lines = apps.map(|term| (t!(term.name), t!(term.line))).chain(games);
    let body =
        html! { <dl class="terms">{for lines.map(|(name, line)| html! { <><dt>{name}</dt><dd>{line}</dd></> })}</dl> };
    let keys = view::now().has_rail().then(|| Button::new(t!("keyboard"), keyboard::open).class("wide"));
    let rules = Button::new(t!("rules"), || Route::Rules(None).go()).icon(Icon::BOOK).class("wide");
    Dialog::new(t!("help"), body).also_if(keys).also(rules).html()
}
