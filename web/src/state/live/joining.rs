//! Taking characters to a table's own campaign, and back if the knock comes to nothing.
//!
//! Each way, a character is written where they go before they are removed where they were.

use super::{Role, playing, with_seat};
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
    // A seat that has been lost leaves the page to join from.
    if campaigns::open(&id).await && !is_dismissed() {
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

/// The campaign that has had a seat at this table, and has its characters still.
pub fn left_behind(invitation: &Invitation) -> Option<Id> {
    let had_seat =
        |id: &Id| campaign::last_table(id).as_ref() == Some(&invitation.table) && !campaign::runs_a_table(id);
    campaign::listed().into_iter().find(had_seat)
}

/// Those of the open campaign. The sample's id is that of the game master's sample too, unless they gave it.
fn from_here(ids: &[Id], is_same_table: bool) -> Vec<BroughtCharacter> {
    let (here, world) = (campaign::current(), store::world());
    let brought = |id: &Id| BroughtCharacter {
        world: World::clone(&world),
        has_played: is_same_table || (campaign::has_played(&here) && id.as_str() != World::SAMPLE),
        home: Home { campaign: here.clone(), id: id.clone() },
    };
    ids.iter().filter(|id| world.character(id).is_ok()).map(brought).collect()
}

fn lasting() -> Vec<Id> {
    Sheet::lasting(&store::world()).into_iter().map(|sheet| sheet.who).collect()
}

fn knock(invitation: &Invitation, characters: &[BroughtCharacter], name: Name, revision: u32) -> Seat {
    let first = characters.iter().find_map(|one| one.world.name(&one.home.id).ok());
    Seat::knock(invitation.clone(), first.cloned().unwrap_or(name), characters, revision, &mut random::draw)
}

/// One who sits at another table, or stands in a fight at one, stays in the open campaign too.
fn take_out(ids: &[Id]) {
    let live = super::now();
    let is_needed =
        |who: &&Id| live.playing.is_some() || (live.open_table().is_some() && store::world().fight_of(who).is_some());
    store::act(Action::Together(ids.iter().filter(|who| !is_needed(who)).cloned().map(Action::Remove).collect()));
}

/// With nobody to bring, they come under `name`. A player has one campaign for a table, however often they join.
pub async fn join(invitation: Invitation, bringing: Vec<Id>, name: Name) {
    notes::save_all();
    if is_dismissed() {
        playing::leave();
    }
    note_turned_away(None);
    let (here, live) = (campaign::current(), super::now());
    // A table that is started anew has another id. Whoever brings their whole campaign from one stays in it.
    let is_free = campaign::has_played(&here) && live.playing.is_none() && live.hosting.is_none();
    let moves_whole = is_free && !bringing.is_empty() && lasting().iter().all(|id| bringing.contains(id));
    match left_behind(&invitation).or(moves_whole.then_some(here)) {
        Some(id) => join_again(id, &invitation, &bringing, name).await,
        None => join_anew(&invitation, &bringing, name).await,
    };
}

async fn join_anew(invitation: &Invitation, bringing: &[Id], name: Name) -> Option<()> {
    let here = campaign::current();
    let guided = bringing.first().filter(|_| bringing.len() == 1).and_then(guide::step);
    let mut seat = knock(invitation, &from_here(bringing, false), name, 0);
    let mut table = Table::new(World::default());
    let write = seat.work(&mut table, platform::now())?;
    let row = TableRow { revision: write.revision + 1, held: Held::Seat(write.row) };
    let id = campaigns::create(&campaigns::name_apart(invitation.name.worded()), &table, &row).await?;
    campaign::set_table(&id, Some(&invitation.table));
    let is_own_table = super::now().runs(invitation);
    take_out(bringing);
    if campaigns::open(&id).await {
        seat.own().first().zip(guided).into_iter().for_each(|(who, step)| guide::go_to(who, step));
        arrive();
    }
    is_own_table.then(|| campaign::set_for_new_tabs(&here))
}

/// From the campaign `id`, with all its characters and any that are brought from the open one.
async fn join_again(id: Id, invitation: &Invitation, bringing: &[Id], name: Name) -> Option<()> {
    let here = campaign::current();
    let newcomers = if id == here { Vec::new() } else { from_here(bringing, false) };
    campaigns::open(&id).await.then_some(())?;

    playing::leave();
    let is_same_table = campaign::last_table(&id).as_ref() == Some(&invitation.table);
    let characters = [from_here(&lasting(), is_same_table), newcomers.clone()].concat();
    let mut seat = knock(invitation, &characters, name, saving::now().row.revision);
    seat.keep_the_rest(&store::world());
    super::take_role(Role::Seat(Box::new(seat)));
    playing::work(None);
    campaign::set_table(&id, Some(&invitation.table));
    if !newcomers.is_empty() && campaigns::open(&here).await {
        take_out(bringing);
        campaigns::open(&id).await;
    }
    arrive();
    Some(())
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
    let Some(mut ways) = with_seat(|seat| seat.ways_home()) else { return };
    ways.retain(|(home, _)| home.campaign != table);
    if why.is_none() {
        playing::say_farewell();
    }
    // What it had before, or got while knocking, has no home but this campaign.
    let has_more = store::kept().world().records().filter(|(_, record)| record.name().is_some()).count() > ways.len();
    if has_more {
        playing::leave();
    }
    if !has_more || !ways.is_empty() {
        let home = ways.first().map(|(home, _)| home.campaign.clone()).filter(|home| campaign::listed().contains(home));
        let home = if home.is_some() { home } else { campaigns::other_than(&table).await };
        if !async { Some(campaigns::open(&home?).await) }.await.unwrap_or(false) {
            return;
        }
    }
    let (mut first, mut are_home) = (None, true);
    for (Home { id, .. }, sheet) in ways {
        let there = store::world().character(&id).ok().cloned();
        let id = if there.as_ref().is_some_and(|there| *there != sheet) { random::id() } else { id };
        are_home &= there.as_ref() == Some(&sheet) || store::act(Action::Add(id.clone(), Rc::clone(&sheet)));
        first.get_or_insert(id);
    }
    Route::Sheet(first).replace();
    note_turned_away(why);
    if are_home && !has_more && saving::finish().await {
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
