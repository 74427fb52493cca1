//! Where the comparison is kept between visits, and how the screen's parts reach it.

use super::comparison::{Comparison, InPlay, Message, Role, Setup, SetupChange};
use crate::state;
use crate::state::view::View;
use crate::state::{Owner, TryOut, Wearer, store};
use gambeson_rules::play::{Edit, Refusal, World};
use std::rc::Rc;
use yew::prelude::*;
use yewdux::{Context, Store};

impl Store for Comparison {
    fn new(_: &Context) -> Self {
        Self::default()
    }

    fn should_notify(&self, old: &Self) -> bool {
        self != old
    }
}

fn now() -> Rc<Comparison> {
    state::context().get()
}

#[hook]
pub fn use_comparison() -> Rc<Comparison> {
    state::use_store()
}

pub fn send(message: Message) {
    state::context().set(now().reduce(message, &store::world()));
}

pub fn change(change: SetupChange) {
    send(Message::Change(change));
}

/// A tap that sends `message`.
pub fn tap(message: Message) -> impl Fn() {
    move || send(message.clone())
}

/// A tap that changes the set-up on show.
pub fn changes(change: SetupChange) -> impl Fn() {
    tap(Message::Change(change))
}

/// Whoever's turn it is, or else who last attacked, or else the open sheet; and their target, or a foe who stands.
pub fn in_play(view: &View, world: &World) -> InPlay {
    let fight = view.fight(world).map(|open| open.fight);
    let last = view.last_attack.as_ref();
    let candidates = [
        fight.as_ref().and_then(|fight| fight.turn.clone()),
        last.map(|attack| attack.attacker.clone()),
        view.sheet(world).map(|sheet| sheet.who),
    ];
    let attacker = candidates.into_iter().flatten().find(|id| world.character(id).is_ok());
    let struck =
        last.filter(|attack| Some(&attack.attacker) == attacker.as_ref()).and_then(|attack| attack.victim.id());
    let foe = || world.first_foe(fight.as_ref()?, attacker.as_ref()?);
    let target = struck.filter(|id| world.stands(id, fight.as_deref())).or_else(foe).cloned();
    InPlay { campaign: Some(view.campaign.clone()), fight: view.fight(world).map(|open| open.id), attacker, target }
}

/// One fighter of the set-up on show, for the sheet's own editors.
pub fn wearer(setup: &Setup, role: Role, world: &World) -> Wearer {
    let read = move |()| Some(now().setup()?.fighter(role).character(&store::world()));
    let edit = move |edits: Vec<Edit>| {
        read(()).ok_or(Refusal::NoSuchCharacter)?.edited_by_all(&edits, store::world().rules())?;
        change(SetupChange::Try(role, edits));
        Ok(())
    };
    let owner = Owner::TryOut(TryOut { read: read.into(), edit: edit.into() });
    Wearer { owner, character: setup.fighter(role).character(world), rules: Rc::clone(world.rules()) }
}
