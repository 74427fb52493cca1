//! Knowing an item again when it comes back. Each version of it is a blank sheet that holds it, so that it is
//! remembered and merged as a sheet is.

use super::lineage::{NAMED, fingerprint, ids_known, known, version_id, with_version};
use super::versions::{SentOrReceived, keep};
use crate::Parcel;
use gambeson_rules::merge::{Choice, Field, Merge};
use gambeson_rules::play::{Action, Command, Edit, Gear, Record, World};
use gambeson_rules::{Character, Id, Name};
use std::rc::Rc;

/// Its id in each version, and the key of its lineage in a parcel.
const ITEM: &str = "item";

/// An item's id is only unique on its owner's sheet.
fn key(owner: &Id, gear: &Id) -> Id {
    format!("{ITEM}-{}", fingerprint(&(owner, gear))).as_str().into()
}

pub(super) fn version_records(owner: &Id, sheet: &Character) -> Vec<Id> {
    gear_ids(sheet).flat_map(|gear| SentOrReceived::ALL.map(|passage| passage.record_id(&key(owner, gear)))).collect()
}

fn gear_ids(sheet: &Character) -> impl Iterator<Item = &Id> {
    let armor = sheet.pieces.iter().map(|piece| &piece.id).chain(sheet.shields.iter().map(|shield| &shield.id));
    armor.chain(sheet.weapons.iter().map(|weapon| &weapon.id))
}

/// `sheet` as it is once it has been handed `gear`, which then shoots from its own pack.
fn handed(sheet: Character, gear: Gear) -> Rc<Character> {
    let (id, sheet) = (Id::from(ITEM), Rc::new(sheet));
    let world = World::from_iter([(id.clone(), Record::Character(Rc::clone(&sheet)))]);
    let after = world.apply(&Action::Edit(id.clone(), Edit::Put(gear))).map(|change| world.after(&change));
    after.ok().and_then(|world| world.character(&id).ok().cloned()).unwrap_or(sheet)
}

fn holding(gear: &Gear, owner: &Character) -> Rc<Character> {
    handed(Character::new(Name::own(ITEM), owner.body.clone()), gear.handed_to(&owner.body, ITEM.into()))
}

/// An item here that descends from a version that the arriving one descends from too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KnownItem {
    pub owner: Id,
    pub own: Gear,
    pub merge: Merge,
}

impl Parcel {
    /// Puts `owner`'s item in, with its lineage. The command has `from` remember what was sent.
    pub fn trace_item(&mut self, from: &World, owner: &Id, gear: &Gear) -> Command {
        self.gear = Some(gear.clone());
        let own = self.item_lineage();
        let lineage = own.into_iter().chain(ids_known(from, &key(owner, gear.id()))).take(NAMED).collect();
        self.lineages.insert(ITEM.into(), lineage);
        Command::Note(self.item_version(from, owner, gear.id(), SentOrReceived::Sent).into_iter().collect())
    }

    /// Has `here` remember that `owner` took the item, as `gear`.
    pub fn note_item_taken(&self, here: &World, owner: &Id, gear: &Id) -> Command {
        Command::Note(self.item_version(here, owner, gear, SentOrReceived::Received).into_iter().collect())
    }

    /// The one with the latest ancestor.
    pub fn known_item(&self, here: &World, answers: &[(Field, Choice)]) -> Option<KnownItem> {
        let theirs = self.gear.as_ref()?;
        let lineage = self.item_lineage();
        let all_gear = here.characters().flat_map(|(id, sheet)| gear_ids(sheet).map(move |gear| (id, sheet, gear)));
        let kin = all_gear.filter_map(|(owner, sheet, gear)| {
            let known = known(here, &key(owner, gear));
            lineage.iter().enumerate().find_map(|(place, id)| {
                let kept = known.iter().find(|version| version.id == *id)?.sheet.as_ref();
                // An item that is itself a known version is its own ancestor.
                let ancestor = if place == 0 { theirs.clone() } else { kept?.gear(&ITEM.into())? };
                Some((place, owner, sheet, sheet.gear(gear)?, ancestor))
            })
        });
        let (_, owner, sheet, own, ancestor) = kin.min_by_key(|(place, ..)| *place)?;
        let [ancestor, mine, theirs] = [&ancestor, &own, theirs].map(|gear| holding(gear, sheet));
        let merge = Merge::of(here.rules(), Some(&ancestor), &mine, &theirs, answers);
        Some(KnownItem { owner: owner.clone(), own, merge })
    }

    /// One that was not traced is a version all the same.
    fn item_lineage(&self) -> Vec<Id> {
        let untraced = || vec![version_id(self.time, &ITEM.into(), &fingerprint(&self.gear))];
        self.lineages.get(ITEM).filter(|lineage| !lineage.is_empty()).cloned().unwrap_or_else(untraced)
    }

    fn item_version(&self, world: &World, owner: &Id, gear: &Id, passage: SentOrReceived) -> Option<(Id, Record)> {
        let sheet = holding(self.gear.as_ref()?, world.character(owner).ok()?);
        let key = key(owner, gear);
        let versions = with_version(world, &key, passage, &self.item_lineage(), Some(&sheet));
        Some((passage.record_id(&key), keep(Some(owner.clone()), &versions)))
    }
}

impl KnownItem {
    /// The one step, in which the item keeps its place and stays worn or in use. `None` while a question is open.
    pub fn command(&self, parcel: &Parcel, here: &World) -> Option<Command> {
        let merged = self.merge.sheet()?.gear(&ITEM.into())?;
        let version = parcel.item_version(here, &self.owner, self.own.id(), SentOrReceived::Received)?;
        if Some(&merged) == self.merge.mine.gear(&ITEM.into()).as_ref() {
            return Some(Command::Note([version].into()));
        }
        let mut sheet = Character::clone(here.character(&self.owner).ok()?);
        let mut merged = merged.copy(self.own.id().clone());
        match &mut merged {
            Gear::Piece(piece) => {
                let own = sheet.pieces.iter_mut().find(|own| own.id == piece.id)?;
                piece.worn = own.worn;
                own.clone_from(piece);
            }
            Gear::Shield(shield) => {
                let own = sheet.shields.iter_mut().find(|own| own.id == shield.id)?;
                shield.in_use = own.in_use;
                own.clone_from(shield);
            }
            // It has no wear, which is all that handing it over would not change.
            Gear::Weapon(_) => sheet = Rc::unwrap_or_clone(handed(sheet, merged)),
        }
        let records = [(self.owner.clone(), Record::Character(Rc::new(sheet))), version];
        let action = Action::Import(records.into_iter().map(|(id, record)| (id, Some(record))).collect());
        Some(Command::Import(Rc::new(action), Rc::new([])))
    }
}
