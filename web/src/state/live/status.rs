//! What screens show of the live table. It changes only when something that they show does.

use super::{Hosting, Playing, STATION, with_master, with_seat};
use crate::state::{store, toast, view};
use crate::{platform, state};
use gambeson_live::{Invitation, Reach, Standing};
use gambeson_rules::{Fight, Id};
use std::rc::Rc;
use yew::prelude::*;
use yewdux::Store;

#[derive(Clone, Default, PartialEq, Store)]
pub struct Live {
    pub hosting: Option<Rc<Hosting>>,
    pub playing: Option<Rc<Playing>>,
    pub relays: Vec<(String, Reach)>,
    pub pointing: Option<gambeson_live::Pointing>,
}

impl Live {
    pub fn is_connected(&self) -> bool {
        self.relays.iter().any(|(_, reach)| *reach == Reach::Ready)
    }

    /// Whether every relay has been tried, and none works.
    pub fn is_cut_off(&self) -> bool {
        !self.relays.is_empty() && self.relays.iter().all(|(_, reach)| !matches!(reach, Reach::Trying | Reach::Ready))
    }

    /// The table that this device runs, unless it has been closed.
    pub fn open_table(&self) -> Option<&Rc<Hosting>> {
        self.hosting.as_ref().filter(|hosting| !hosting.is_closed)
    }

    pub fn runs(&self, invitation: &Invitation) -> bool {
        self.open_table().is_some_and(|table| table.invitation.table == invitation.table)
    }

    /// Whether this device may play and end the turn, which a seat may only with its own.
    pub fn has_the_turn(&self, fight: &Fight) -> bool {
        self.playing.is_none() || fight.turn.iter().any(|turn| self.acts_for(turn))
    }

    /// At a seat, the player's character whose sheet is open, or else their first.
    pub fn own_character(&self) -> Option<Id> {
        let own = &self.playing.as_ref()?.own;
        let open = view::now().sheet(&store::world()).map(|sheet| sheet.who).filter(|who| own.contains(who));
        open.or(own.first().cloned())
    }

    /// Whether this device may act for a character or a guest, as all but a seat may for anyone.
    pub fn acts_for(&self, who: &Id) -> bool {
        self.playing.as_ref().is_none_or(|playing| playing.own.contains(who))
    }
}

pub fn now() -> Rc<Live> {
    state::get()
}

#[hook]
pub fn use_live() -> Rc<Live> {
    crate::state::use_store()
}

pub(super) fn refresh() {
    let time = platform::now();
    let (relays, is_connected) = STATION.with(|it| (it.relays.borrow().reach(), it.relays.borrow().is_connected()));
    let hosting = with_master(|master| Rc::new(Hosting::of(master, is_connected, time)));
    let playing = with_seat(|seat| Rc::new(Playing::of(seat, time)));
    let turned_away = |live: &Live| match live.playing.as_deref() {
        Some(Playing { standing: Standing::Dismissed(why), is_admitted: false, .. }) => Some(*why),
        _ => None,
    };
    let notices = |playing: &Option<Rc<Playing>>| playing.as_ref().map_or(0, |playing| playing.notices.len());
    // A notice answers the remark that the step is on its way.
    if notices(&playing) > notices(&now().playing) {
        toast::clear();
    }
    view::set_watching(playing.as_ref().is_some_and(|playing| playing.watches));
    let pointing =
        with_master(|master| master.pointing(time).cloned()).or_else(|| with_seat(|seat| seat.pointing(time).cloned()));
    let live = Live { hosting, playing, relays, pointing: pointing.flatten() };
    platform::hold::stay_up(live.open_table().is_some());
    if let Some(why) = turned_away(&live).filter(|_| turned_away(&now()).is_none()) {
        platform::spawn(super::joining::go_home(Some(why)));
    }
    state::context().set(live);
}
