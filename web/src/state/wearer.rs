//! Whoever the editors of gear, cover and damage work on: a character at the table, or a copy that is tried out.

use super::store::{self, Outcome};
use gambeson_rules::play::{Action, Edit, Refusal, World};
use gambeson_rules::{Character, HouseRules, Id};
use std::rc::Rc;
use yew::prelude::*;

/// A copy that some form holds. Its edits never reach the table.
#[derive(Clone, PartialEq)]
pub struct TryOut {
    pub read: Callback<(), Option<Rc<Character>>>,
    pub edit: Callback<Vec<Edit>, Result<(), Refusal>>,
}

#[derive(Clone, PartialEq)]
pub enum Owner {
    Character(Id),
    TryOut(TryOut),
}

#[derive(Clone, Properties, PartialEq)]
pub struct Wearer {
    pub owner: Owner,
    pub character: Rc<Character>,
    pub rules: Rc<HouseRules>,
}

impl Wearer {
    /// As they are in `world`. One who has been removed stays as they were, so that their dialog keeps the typing.
    pub fn in_world(&self, world: &World) -> Self {
        let character = match &self.owner {
            Owner::Character(id) => world.character(id).ok().cloned(),
            Owner::TryOut(copy) => copy.read.emit(()),
        };
        let character = character.unwrap_or_else(|| Rc::clone(&self.character));
        Self { owner: self.owner.clone(), character, rules: Rc::clone(world.rules()) }
    }

    /// `None` for a copy.
    pub fn id(&self) -> Option<&Id> {
        match &self.owner {
            Owner::Character(id) => Some(id),
            Owner::TryOut(_) => None,
        }
    }

    pub fn edit(&self, edit: Edit) -> Outcome {
        self.edit_all(vec![edit])
    }

    /// As one step.
    pub fn edit_all(&self, edits: Vec<Edit>) -> Outcome {
        match &self.owner {
            Owner::Character(id) => {
                let mut actions: Vec<Action> = edits.into_iter().map(|edit| Action::Edit(id.clone(), edit)).collect();
                store::attempt(if actions.len() == 1 { actions.remove(0) } else { Action::Together(actions) })
            }
            Owner::TryOut(copy) => copy.edit.emit(edits).map(|()| Vec::new()),
        }
    }

    /// A tap that makes this edit.
    pub fn on(&self, edit: Edit) -> impl Fn() + use<> {
        let wearer = self.clone();
        move || _ = store::succeeded(wearer.edit(edit.clone()))
    }
}
