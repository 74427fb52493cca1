//! A character at the table, and the lists of them that screens show.

use super::store::{self, Outcome};
use super::{OpenFight, Owner, Wearer};
use crate::i18n::Worded;
use crate::platform::intl;
use gambeson_rules::play::{Action, Edit, World};
use gambeson_rules::{Character, HouseRules, Id, Name};
use std::rc::Rc;
use yew::prelude::*;

/// A character of some world, as the props of what shows them.
#[derive(Clone, Properties, PartialEq)]
pub struct Sheet {
    pub who: Id,
    pub character: Rc<Character>,
    pub rules: Rc<HouseRules>,
}

impl Sheet {
    pub fn of(world: &World, who: &Id) -> Option<Self> {
        let character = Rc::clone(world.character(who).ok()?);
        Some(Self { who: who.clone(), character, rules: Rc::clone(world.rules()) })
    }

    /// As it is in `world`. One that has been removed stays as it was, so that its dialog keeps the typing.
    pub fn in_world(&self, world: &World) -> Self {
        Self::of(world, &self.who).unwrap_or_else(|| self.clone())
    }

    /// The characters who outlast a fight, in the order of their names.
    pub fn lasting(world: &World) -> Vec<Self> {
        Self::sorted(world, |character| !character.extra)
    }

    /// Those who were made for one fight, in the order of their names.
    pub fn extras(world: &World) -> Vec<Self> {
        Self::sorted(world, |character| character.extra)
    }

    fn sorted(world: &World, wanted: fn(&Character) -> bool) -> Vec<Self> {
        let ids = world.characters().filter(|(_, character)| wanted(character));
        let sheets = ids.filter_map(|(id, _)| Self::of(world, id));
        let mut named: Vec<(String, Self)> = sheets.map(|sheet| (sheet.character.name.worded(), sheet)).collect();
        named.sort_by(|(one, _), (other, _)| intl::order(one, other));
        named.into_iter().map(|(_, sheet)| sheet).collect()
    }

    /// Those in the fight on show, then the other lasting characters.
    pub fn at_hand(world: &World) -> Vec<Self> {
        Self::in_and_beside(super::view::now().fight(world).as_ref(), world)
    }

    /// Those in this fight, then the other lasting characters.
    pub fn in_and_beside(fight: Option<&OpenFight>, world: &World) -> Vec<Self> {
        let mut sheets = fight.map(|open| open.sheets(world)).unwrap_or_default();
        let mut others = Self::lasting(world);
        others.retain(|other| sheets.iter().all(|sheet| sheet.who != other.who));
        sheets.append(&mut others);
        sheets
    }

    /// Those at hand, and anyone else whom a player at a live table knows by name.
    pub fn names_at_hand(world: &World) -> Vec<(Id, Name)> {
        let mut names: Vec<_> =
            Self::at_hand(world).into_iter().map(|it| (it.who, it.character.name.clone())).collect();
        let known = store::public_sheets();
        let public_sheets = known.iter().filter(|(id, _)| names.iter().all(|(other, _)| other != *id));
        let (friends, others): (Vec<_>, Vec<_>) = public_sheets.partition(|(_, public_sheet)| public_sheet.is_friend());
        names.extend(
            friends.into_iter().chain(others).map(|(id, public_sheet)| (id.clone(), public_sheet.name.clone())),
        );
        names
    }

    pub fn wearer(&self) -> Wearer {
        let owner = Owner::Character(self.who.clone());
        Wearer { owner, character: Rc::clone(&self.character), rules: Rc::clone(&self.rules) }
    }

    pub fn edit(&self, edit: Edit) -> Outcome {
        store::attempt(Action::Edit(self.who.clone(), edit))
    }

    /// A tap that makes this edit.
    pub fn on(&self, edit: Edit) -> impl Fn() + use<> {
        self.wearer().on(edit)
    }
}
