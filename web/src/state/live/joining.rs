//! Taking a character to a table's own campaign, and back if the knock comes to nothing.
//!
//! Each way, the character is written where they go before they are removed where they were.

use super::{playing, with_seat};
use crate::i18n::Worded;
use crate::platform::database::{Held, TableRow};
use crate::platform::{self, campaign, random};
use crate::state::{self, Route, Sheet, campaigns, guide, notes, saving, store};
use gambeson_live::{BroughtCharacter, Dismissal, Home, Invitation, Seat};
use gambeson_rules::play::{Action, Record, Table, World};
use gambeson_rules::{Character, Id, Name};
use std::rc::Rc;
use yew::prelude::*;
use yewdux::Store;

/// Why the last knock came to nothing, until the user has seen it.
#[derive(Clone, Default, PartialEq, Store)]
pub struct TurnedAway(pub Option<Dismissal>);

#[hook]
pub fn use_turned_away() -> Option<Dismissal> {
    crate::state::use_store::<TurnedAway>().0
}

pub fn note_turned_away(why: Option<Dismissal>) {
    state::context().set(TurnedAway(why));
}

fn is_dismissed() -> bool {
    super::now().playing.as_ref().is_some_and(|it| matches!(it.standing, gambeson_live::Standing::Dismissed(_)))
}

/// The campaign that has a seat at this table already.
pub fn seated_in(invitation: &Invitation) -> Option<Id> {
    let has_seat = |id: &Id| {
        campaign::table(id).as_ref() == Some(&invitation.table) && !(is_dismissed() && *id == campaign::current())
    };
    campaign::listed().into_iter().find(has_seat)
}

pub async fn return_to(id: Id, invitation: Invitation) {
    if campaigns::open(&id).await {
        with_seat(|seat| seat.follow(&invitation));
        playing::work(None);
        arrive();
    }
}

fn arrive() {
    // Back must not lead to the link again.
    let watches = super::now().playing.as_ref().is_some_and(|playing| playing.watches);
    if watches { Route::Fight(None) } else { Route::Sheet(None) }.replace();
}

/// With nobody to bring, they come under `name`.
pub async fn join(invitation: Invitation, bringing: Option<Id>, name: Name) {
    notes::save_all();
    if is_dismissed() {
        playing::leave();
    }
    let here = campaign::current();
    let sheet = bringing.and_then(|id| Sheet::of(&store::world(), &id));
    let brought_character = sheet.clone().map(|Sheet { who, character, rules }| BroughtCharacter {
        sheet: character,
        rules,
        has_played: campaign::has_played(&here),
        home: Home { campaign: here.clone(), id: who },
    });
    let guided = sheet.as_ref().and_then(|sheet| guide::step(&sheet.who));
    let name = sheet.as_ref().map_or(name, |sheet| sheet.character.name.clone());
    let mut seat = Seat::knock(invitation.clone(), name, brought_character, 0, &mut random::draw);
    let mut table = Table::new(World::default());
    let Some(write) = seat.work(&mut table, platform::now()) else { return };
    let row = TableRow { revision: write.revision + 1, held: Held::Seat(write.row) };
    let Some(id) = campaigns::create(&invitation.name.worded(), &table, &row).await else { return };
    campaign::set_table(&id, Some(&invitation.table));
    let is_own_table = super::now().runs(&invitation);
    // One who sits at another table, or stands in a fight at one, stays there too.
    let is_needed = |who: &Id| {
        let live = super::now();
        live.playing.is_some() || (live.open_table().is_some() && store::world().fight_of(who).is_some())
    };
    if let Some(sheet) = sheet.filter(|sheet| !is_needed(&sheet.who)) {
        store::act(Action::Remove(sheet.who));
    }
    note_turned_away(None);
    if campaigns::open(&id).await {
        seat.own().first().zip(guided).into_iter().for_each(|(who, step)| guide::go_to(who, step));
        arrive();
    }
    if is_own_table {
        campaign::set_for_new_tabs(&here);
    }
}

/// Those who could be brought: all but the characters of this device's own players.
pub fn free_characters(world: &World) -> Vec<Sheet> {
    let live = super::now();
    let mut sheets = Sheet::lasting(world);
    sheets.retain(|sheet| live.open_table().is_none_or(|table| table.seat_of(&sheet.who).is_none()));
    sheets
}

/// Without `why`, the player has given the knock up.
pub async fn go_home(why: Option<Dismissal>) {
    notes::save_all();
    let table = campaign::current();
    let Some(way) = with_seat(|seat| seat.way_home().map(|(home, sheet)| (home.clone(), sheet))) else { return };
    if why.is_none() {
        playing::say_farewell();
    }
    // What was made or given while knocking has no home but this campaign.
    let has_more = store::kept().world().characters().count() > usize::from(way.is_some());
    if has_more {
        playing::leave();
    }
    let home = way.as_ref().map(|(home, _)| home.campaign.clone()).filter(|home| campaign::listed().contains(home));
    let home = if home.is_some() { home } else { campaigns::other_than(&table).await };
    if !async { Some(campaigns::open(&home?).await) }.await.unwrap_or(false) {
        return;
    }
    let mut route = Route::Sheet(None);
    let mut is_home = true;
    if let Some((Home { id, .. }, sheet)) = way {
        let there = store::world().character(&id).ok().cloned();
        let id = if there.as_ref().is_some_and(|there| *there != sheet) { random::id() } else { id };
        is_home = there.as_ref() == Some(&sheet) || store::act(Action::Add(id.clone(), Rc::clone(&sheet)));
        route = Route::Sheet(Some(id));
    }
    route.replace();
    note_turned_away(why);
    if is_home && !has_more && saving::finish().await {
        campaigns::delete(&table).await;
    }
}

/// Gives a sheet that was set aside a campaign of its own.
pub async fn move_out(id: Id, sheet: Rc<Character>) {
    let name = sheet.name.worded();
    let rules = (World::RULES.into(), Record::Rules(Rc::clone(store::world().rules())));
    let world = World::from_iter([rules, (id.clone(), Record::Character(sheet))]);
    if campaigns::create(&name, &Table::new(world), &TableRow::default()).await.is_some() {
        playing::discard(&id);
    }
}
