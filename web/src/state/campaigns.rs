//! Making, opening and deleting campaigns.

use super::{kept_dice, live, notes, preferences, safety, saving, store, toast, view};
use crate::i18n;
use crate::platform::database::{Database, TableRow};
use crate::platform::{campaign, intl, random};
use gambeson_formats::Campaign;
use gambeson_formats::import::Offered;
use gambeson_formats::save::{Meta, Rows};
use gambeson_rules::Id;
use gambeson_rules::play::{Table, World};
use yew::prelude::*;

/// Each with its name, in the reader's order.
#[hook]
pub fn use_listed() -> Vec<(String, Id)> {
    preferences::use_changes();
    let mut named: Vec<(String, Id)> = campaign::listed().into_iter().map(|id| (name(&id), id)).collect();
    named.sort_by(|(one, _), (other, _)| intl::order(one, other));
    named
}

pub async fn find_strays() {
    campaign::find_strays().await;
    preferences::note_change();
}

pub fn rename(id: &Id, name: &str) {
    campaign::set_name(id, name);
    saving::remember_name();
    preferences::note_change();
}

pub fn name(id: &Id) -> String {
    campaign::name(id)
        .unwrap_or_else(|| t!(if id.as_str() == campaign::FIRST { "first-campaign" } else { "name-campaign" }))
}

/// Gives its id once the disk has it.
pub async fn create(name: &str, table: &Table, row: &TableRow) -> Option<Id> {
    create_from(name, &Rows::whole(table), row).await
}

async fn create_from(name: &str, rows: &Rows, row: &TableRow) -> Option<Id> {
    let id = random::id();
    let written = async { Database::of(&id).await?.fill(rows, row).await };
    if written.await != Ok(true) {
        toast::show(t!("campaign-failed"));
        return None;
    }
    rename(&id, name);
    Some(id)
}

/// For a backup, which gives it an identity if it has none.
pub fn describe(id: &Id) -> Campaign {
    let identity = campaign::identity(id).unwrap_or_else(random::id);
    campaign::set_identity(id, &identity);
    Campaign { identity, name: campaign::name(id), dice: kept_dice::named(id) }
}

/// With a number if another campaign has that name.
pub fn name_apart(own: String) -> String {
    let taken: Vec<String> = campaign::listed().iter().map(name).collect();
    let numbered = (2..).map(|number| format!("{own} {number}"));
    [own.clone()].into_iter().chain(numbered).find(|name| !taken.contains(name)).unwrap_or_default()
}

/// What it would be called here.
pub fn name_for(offered: &Offered) -> String {
    let own = offered.parcel.campaign.as_ref().and_then(|campaign| campaign.name.clone());
    name_apart(own.unwrap_or_else(|| t!("restored-campaign")))
}

/// Makes a new campaign of one that a backup holds.
pub async fn restore(offered: &Offered) -> Option<Id> {
    let parcel = &offered.parcel;
    let rows = parcel.as_save_paced(&mut super::Progress::of("import")).await;
    let rows = rows.inspect_err(|refusal| toast::show(i18n::refusal(refusal))).ok()?;
    let id = create_from(&name_for(offered), &rows, &TableRow::default()).await?;
    if let Some(campaign) = &parcel.campaign {
        kept_dice::restore(&id, &campaign.dice);
        // A second one goes its own way from here.
        if !offered.is_here {
            campaign::set_identity(&id, &campaign.identity);
        }
    }
    safety::note_backup(&id, Meta::read(&rows.meta).map_or(0, |meta| meta.head()), parcel.time);
    Some(id)
}

/// The open campaign has taken this one's backup whole. A name that the user gave it stays.
pub fn become_the_restored(restored: &Campaign) {
    let open = campaign::current();
    if campaign::listed().iter().all(|id| campaign::identity(id).as_ref() != Some(&restored.identity)) {
        campaign::set_identity(&open, &restored.identity);
    }
    if let (None, Some(name)) = (campaign::name(&open), &restored.name) {
        rename(&open, name);
    }
}

/// It is refused while anything in the one that is open cannot be saved.
pub async fn open(id: &Id) -> bool {
    if *id == campaign::current() {
        return true;
    }
    notes::save_all();
    if !saving::finish().await {
        toast::show(t!("campaign-unsaved"));
        return false;
    }
    switch_to(id).await;
    true
}

/// Another tab has deleted the one that is open here.
pub(super) async fn leave_the_deleted() {
    let other = other_than(&campaign::current()).await;
    if let Some(other) = other.filter(|_| campaign::is_deleted(&campaign::current())) {
        switch_to(&other).await;
        toast::show(t!("campaign-deleted-elsewhere", name = name(&other)));
    }
}

async fn switch_to(id: &Id) {
    live::stand_down();
    campaign::set_current(id);
    store::replace(Table::new(World::default()));
    view::change_campaign();
    safety::change_campaign();
    saving::change_campaign().await;
    notes::change_campaign().await;
}

/// Any but this one. Where there is no other, a new one.
pub async fn other_than(id: &Id) -> Option<Id> {
    match campaign::listed().into_iter().find(|other| other != id) {
        Some(other) => Some(other),
        None => create("", &Table::new(World::sample()), &TableRow::default()).await,
    }
}

pub async fn delete(id: &Id) -> bool {
    if *id == campaign::current() && !async { Some(open(&other_than(id).await?).await) }.await.unwrap_or(false) {
        return false;
    }
    let is_gone = Database::delete(id).await.is_ok();
    if is_gone {
        campaign::forget(id);
        preferences::note_change();
    }
    is_gone
}
