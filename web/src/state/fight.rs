//! A fight at the table, with its id.

use super::store::{self, Outcome};
use super::{Sheet, view};
use gambeson_rules::maps::MapAction;
use gambeson_rules::play::{Action, FightAction, World};
use gambeson_rules::{Fight, Id};
use std::rc::Rc;
use yew::prelude::*;

#[derive(Clone, Properties, PartialEq)]
pub struct OpenFight {
    pub id: Id,
    pub fight: Rc<Fight>,
}

impl OpenFight {
    pub fn of(world: &World, id: &Id) -> Option<Self> {
        Some(Self { id: id.clone(), fight: Rc::clone(world.fight(id).ok()?) })
    }

    /// As it is in `world`. One that has been removed stays as it was, so that its dialog keeps the typing.
    pub fn in_world(&self, world: &World) -> Self {
        Self::of(world, &self.id).unwrap_or_else(|| self.clone())
    }

    /// The running fight that someone is in, which is the one that is `shown` if it can be.
    pub fn around(world: &World, combatant: &Id, shown: Option<&Id>) -> Option<Self> {
        Self::of(world, world.fight_around(combatant, shown)?.0)
    }

    pub fn order(&self, order: FightAction) -> Outcome {
        let outcome = store::attempt(Action::Fight(self.id.clone(), order));
        // It stays on show when the order ends it.
        outcome.inspect(|_| view::show_fight(&self.id))
    }

    /// Several orders as one step.
    pub fn orders(&self, orders: impl IntoIterator<Item = FightAction>) -> Outcome {
        let mut actions: Vec<Action> = orders.into_iter().map(|order| Action::Fight(self.id.clone(), order)).collect();
        store::attempt(if actions.len() == 1 { actions.remove(0) } else { Action::Together(actions) })
    }

    pub fn on_map(&self, action: MapAction) -> Outcome {
        self.order(FightAction::Map(action))
    }

    /// A tap that gives this order.
    pub fn on(&self, order: FightAction) -> impl Fn() + use<> {
        let open = self.clone();
        move || _ = store::succeeded(open.order(order.clone()))
    }

    /// Those who have a sheet here, in order.
    pub fn sheets(&self, world: &World) -> Vec<Sheet> {
        self.fight.combatants.iter().filter_map(|combatant| Sheet::of(world, &combatant.id)).collect()
    }
}
