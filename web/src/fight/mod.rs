//! A fight: who is in it, whose turn it is, and the way to each attack.

mod add;
mod combatant;
mod initiative;
mod list;
mod menu;
mod quick;
mod row;
mod several;
mod summary;
mod turn;

use crate::platform::{dom, preference};
use crate::route::Route;
use crate::shared::{Shared, use_shared};
use crate::shell::{History, Pane};
use crate::store::{self, Sheet};
use crate::ui::{Button, Icon};
use crate::words::Worded;
use crate::{gear, log};
use gambeson_rules::play::{Action, Order, World};
use gambeson_rules::{Fight, Id, Stage};
pub use list::Fights;
use row::Row;
pub use several::{Several, Who};
use std::rc::Rc;
pub use turn::{attack, miss, next, next_button};
use yew::prelude::*;

/// A fight with its id.
#[derive(Clone, Properties, PartialEq)]
pub struct Field {
    pub id: Id,
    pub fight: Rc<Fight>,
}

impl Field {
    fn of(world: &World, id: &Id) -> Option<Self> {
        Some(Self { id: id.clone(), fight: Rc::clone(world.fight(id).ok()?) })
    }

    /// The running fight that someone is in.
    pub fn around(world: &World, combatant: &Id) -> Option<Self> {
        Self::of(world, world.fight_of(combatant)?.0)
    }

    fn order(&self, order: Order) -> bool {
        // It stays on show when the order ends it.
        if Shown::get().0.as_ref() != Some(&self.id) {
            follow(&Route::Fight(Some(self.id.clone())));
        }
        store::act(Action::Fight(self.id.clone(), order))
    }

    /// A tap that gives this order.
    fn on(&self, order: Order) -> impl Fn() + use<> {
        let field = self.clone();
        move || _ = field.order(order.clone())
    }

    /// Those who have a sheet here, in order.
    pub fn sheets(&self, world: &World) -> Vec<Sheet> {
        self.fight.combatants.iter().filter_map(|combatant| Sheet::of(world, &combatant.id)).collect()
    }
}

/// The fight that was open last.
#[derive(Clone)]
pub struct Shown(Option<Id>);

impl Default for Shown {
    fn default() -> Self {
        Self(preference::read("fight").map(|id| id.as_str().into()))
    }
}

impl Shared for Shown {}

impl Shown {
    /// If that fight is gone, any that is not over.
    pub fn field(&self, world: &World) -> Option<Field> {
        let open = || Field::of(world, world.fights().find(|(_, fight)| fight.stage != Stage::Over)?.0);
        self.0.as_ref().and_then(|id| Field::of(world, id)).or_else(open)
    }
}

pub fn follow(route: &Route) {
    if let Route::Fight(Some(id)) = route {
        preference::write("fight", id.as_str());
        Shown(Some(id.clone())).set();
    }
}

#[component]
pub fn Screen(pane: &Pane) -> Html {
    let world = store::use_store_beside().table.world().clone();
    let field = use_shared::<Shown>().field(&world);
    use_effect_with(field.as_ref().map(|field| field.fight.turn.clone()), |_| dom::reveal(".combatant[aria-current]"));
    let history = pane.alone.then(|| html! { <History /> });
    let Some(field) = field else {
        return html! {
            <section class="screen fight">
                <header>
                    <h1><a href={Route::Fights.href()}>{t!("nav-fight")}{Icon::DOWN.html()}</a></h1>
                    {history}
                </header>
                <div class="content"><p class="empty">{t!("no-fight")}</p></div>
                <footer>{list::new_buttons()}</footer>
            </section>
        };
    };
    let fight = &field.fight;
    let stage = match fight.stage {
        Stage::Running => t!("round", round = fight.round),
        other => other.worded(),
    };
    let menu = field.clone();
    html! {
        <section class="screen fight">
            <header>
                <h1>
                    <a href={Route::Fights.href()} title={t!("fights")}>
                        <span>{stage}<small>{fight.name.worded()}</small></span>{Icon::DOWN.html()}
                    </a>
                </h1>
                {history}
                {(fight.stage != Stage::Over).then(|| add::button(&field).only_icon(Icon::ADD).html())}
                {Button::new(t!("fight-menu"), move || menu::open(&menu)).only_icon(Icon::DOTS).html()}
            </header>
            {reminder(&field, &world)}
            <div class="content">
                if fight.stage == Stage::Over {
                    {summary::card(&field, &world)}
                } else {
                    {rows(&field, &world)}
                }
                <log::Latest />
            </div>
            <footer>{footer(&field, &world)}</footer>
        </section>
    }
}

fn rows(Field { id, fight }: &Field, world: &World) -> Html {
    if fight.combatants.is_empty() {
        return html! { <p class="empty">{t!("no-combatants")}</p> };
    }
    let rows = fight.combatants.iter().map(|combatant| {
        html! {
            <Row
                key={combatant.id.as_str()}
                fight={id.clone()}
                combatant={combatant.clone()}
                sheet={Sheet::of(world, &combatant.id)}
                acting={fight.turn.as_ref() == Some(&combatant.id)}
                passed_over={fight.passed_over.contains(&combatant.id)}
                unaware={fight.is_unaware(combatant)}
            />
        }
    });
    html! { <ol class="combatants">{for rows}</ol> }
}

/// Offers to end a decided fight, or at the start of a round to move shields. It blocks nothing.
fn reminder(field: &Field, world: &World) -> Html {
    let row = |text: String, buttons: Html| {
        html! { <div class="reminder"><p>{text}</p><div class="recent">{buttons}</div></div> }
    };
    if world.is_decided(&field.fight) {
        return row(t!("one-side-stands"), Button::new(t!("fight-over"), field.on(Order::End)).once().html());
    }
    let mut bearers = if field.fight.round_is_new { field.sheets(world) } else { Vec::new() };
    bearers.retain(|sheet| sheet.character.shield().is_some() && sheet.character.incapacity(&sheet.rules).is_none());
    let button = |sheet: Sheet| {
        let name = sheet.character.name.worded();
        Button::new(t!("labelled", label = t!("move-shield"), what = name), move || gear::guard::open(&sheet))
            .icon(Icon::SHIELD)
            .face(name.into())
            .html()
    };
    if bearers.is_empty() {
        Html::default()
    } else {
        row(t!("move-shields"), bearers.into_iter().map(button).collect())
    }
}

fn footer(field: &Field, world: &World) -> Html {
    let fight = &field.fight;
    let buttons = match fight.stage {
        Stage::Prepared if fight.combatants.is_empty() => vec![add::button(field).icon(Icon::ADD).primary()],
        Stage::Prepared => {
            let (starting, rolling) = (field.clone(), field.clone());
            vec![
                Button::new(t!("initiative"), move || initiative::open(&rolling, false))
                    .icon(Icon::DIE)
                    .class("stacked"),
                Button::new(t!("start-fight"), move || next(&starting)).primary(),
            ]
        }
        Stage::Running => {
            let (attacking, missing, acts) = (field.clone(), field.clone(), fight.turn.is_some());
            vec![
                Button::new(t!("attack"), move || attack(&attacking)).primary().enabled(acts),
                Button::new(t!("miss"), move || miss(&missing)).once().enabled(acts),
                next_button(field, world),
            ]
        }
        _ => vec![summary::copy_button(field).primary(), Button::new(t!("reopen"), field.on(Order::Reopen)).once()],
    };
    buttons.into_iter().map(Button::html).collect()
}
