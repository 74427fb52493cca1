//! Adding, spending, splitting and giving what is in the pack.

use super::{Event, Refusal, World};
use crate::{Character, Counter, Id, Item, Name, Weapon, revise};
use serde::{Deserialize, Serialize};

/// A change to the pack. An id is an item's or a counter's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum PackEdit {
    /// It joins a heap of the same, if there is one.
    AddItem(Item),
    AddCounter(Counter),
    /// As an editor found it, and as it left it. The count moves by as much as the editor moved it.
    ReviseItem(Box<[Item; 2]>),
    ReviseCounter(Box<[Counter; 2]>),
    /// Adds to it or, below 0, spends of it.
    Count(Id, i32),
    /// Adds its value to the counter of this name, as far as that holds it. It is made if there is none.
    Gain(Counter),
    /// Takes so many off an item, for a heap with the second id.
    Split(Id, u32, Id),
    Drop(Id),
}

impl PackEdit {
    /// As [`Edit::between`](super::Edit::between). It leaves the count be, since both changes of that stand.
    pub(super) fn between(&self, from: &Character, to: &Character) -> Option<Self> {
        Some(match self {
            Self::ReviseItem(versions) => {
                let (was, now) = from.item(&versions[0].id).zip(to.item(&versions[0].id))?;
                Self::ReviseItem(Box::new([was.clone(), Item { count: was.count, ..now.clone() }]))
            }
            Self::ReviseCounter(versions) => {
                let (was, now) = from.counter(&versions[0].id).zip(to.counter(&versions[0].id))?;
                Self::ReviseCounter(Box::new([was.clone(), Counter { value: was.value, ..now.clone() }]))
            }
            _ => return None,
        })
    }
}

impl Character {
    /// The weapon that would be left with nothing to list without this item.
    fn needs(&self, item: &Item) -> Option<&Weapon> {
        let is_the_last = self.items.iter().filter(|other| other.name.is_like(&item.name)).count() == 1;
        self.weapons.iter().find(|weapon| is_the_last && weapon.shoots(&item.name))
    }

    fn counted(&self, what: &Name, from: u32, to: u32) -> Event {
        Event::Counted { who: self.name.clone(), what: what.clone(), from, to }
    }

    pub(super) fn pack(&mut self, packing: &PackEdit) -> Result<Event, Refusal> {
        let who = self.name.clone();
        Ok(match packing {
            PackEdit::AddItem(item) => self.add_item(item),
            PackEdit::AddCounter(counter) => {
                self.counters.push(counter.clone());
                self.hold_to_maximum(&counter.id, 0)?;
                self.counted(&counter.name, 0, counter.value)
            }
            PackEdit::ReviseItem(versions) => {
                let [was, now] = &**versions;
                let item = self.items.iter_mut().find(|item| item.id == was.id).ok_or(Refusal::RemovedMeanwhile)?;
                let old_name = item.name.clone();
                revise::item(item, was, now);
                let gear = item.name.clone();
                self.follow_renaming(&old_name, &gear);
                Event::GearChanged { who, gear }
            }
            PackEdit::ReviseCounter(versions) => {
                let [was, now] = &**versions;
                let counter = self.counters.iter_mut().find(|it| it.id == was.id).ok_or(Refusal::RemovedMeanwhile)?;
                revise::counter(counter, was, now);
                let gear = counter.name.clone();
                self.hold_to_maximum(&was.id, 0)?;
                Event::GearChanged { who, gear }
            }
            PackEdit::Count(id, by) => self.count(id, *by)?,
            PackEdit::Gain(gained) => self.gain(gained),
            PackEdit::Split(item, count, id) => {
                let place = self.items.iter().position(|other| other.id == *item).ok_or(Refusal::RemovedMeanwhile)?;
                let heap = Item { id: id.clone(), count: *count, ..self.items[place].clone() };
                self.count(item, 0_i32.saturating_sub_unsigned(*count))?;
                let gear = heap.name.clone();
                self.items.insert(place + 1, heap);
                Event::GearChanged { who, gear }
            }
            PackEdit::Drop(id) => Event::GearRemoved { who, gear: self.drop_from_pack(id)? },
        })
    }

    fn add_item(&mut self, item: &Item) -> Event {
        let Some(heap) = self.items.iter_mut().find(|heap| heap.is_like(item)) else {
            self.items.push(item.clone());
            return self.counted(&item.name, 0, item.count);
        };
        let from = heap.count;
        heap.count = from.saturating_add(item.count);
        self.counted(&item.name, from, from.saturating_add(item.count))
    }

    fn gain(&mut self, gained: &Counter) -> Event {
        let Some(place) = self.counters.iter().position(|own| own.name.is_like(&gained.name)) else {
            self.counters.push(gained.clone());
            return self.counted(&gained.name, 0, gained.value);
        };
        let from = self.counters[place].value;
        let most = self.maximum_of(&self.counters[place]).map_or(u32::MAX, |most| most.max(from));
        let to = from.saturating_add(gained.value).min(most);
        self.counters[place].value = to;
        self.counted(&gained.name, from, to)
    }

    /// A weapon goes on shooting an item that gets a new name.
    fn follow_renaming(&mut self, old: &Name, new: &Name) {
        let is_still_there = self.items.iter().any(|item| item.name.is_like(old));
        for mode in self.weapons.iter_mut().flat_map(|weapon| &mut weapon.modes) {
            if old != new && mode.ammunition.iter().any(|listed| listed.is_like(old)) {
                mode.ammunition.retain(|listed| !listed.is_like(new) && (is_still_there || !listed.is_like(old)));
                mode.ammunition.push(new.clone());
            }
        }
    }

    /// A counter whose maximum has fallen may stay as high as it `was`.
    fn hold_to_maximum(&self, id: &Id, was: u32) -> Result<(), Refusal> {
        let Some(counter) = self.counter(id) else { return Ok(()) };
        match self.maximum_of(counter).filter(|most| counter.value > was.max(*most)) {
            Some(most) => Err(Refusal::OverMaximum { what: counter.name.clone(), most }),
            None => Ok(()),
        }
    }

    pub(super) fn count(&mut self, id: &Id, by: i32) -> Result<Event, Refusal> {
        let items = self.items.iter_mut().map(|item| (&item.id, &item.name, &mut item.count));
        let counters = self.counters.iter_mut().map(|counter| (&counter.id, &counter.name, &mut counter.value));
        let (_, name, count) =
            items.chain(counters).find(|(other, ..)| *other == id).ok_or(Refusal::RemovedMeanwhile)?;
        let what = name.clone();
        let from = *count;
        let to = from.checked_add_signed(by).ok_or_else(|| Refusal::NotEnough { what: what.clone(), left: from })?;
        *count = to;
        self.hold_to_maximum(id, from)?;
        Ok(self.counted(&what, from, to))
    }

    fn drop_from_pack(&mut self, id: &Id) -> Result<Name, Refusal> {
        if let Some((item, weapon)) = self.item(id).and_then(|item| Some((item, self.needs(item)?))) {
            return Err(Refusal::InUse { what: item.name.clone(), by: weapon.name.clone(), whose: None });
        }
        let name = self.item(id).map(|item| &item.name).or(self.counter(id).map(|counter| &counter.name)).cloned();
        self.items.retain(|item| item.id != *id);
        self.counters.retain(|counter| counter.id != *id);
        name.ok_or(Refusal::RemovedMeanwhile)
    }

    /// Takes `count` out of the pack, and gives what puts them into another's under `new_id`.
    fn part_with(&mut self, id: &Id, count: u32, new_id: Id) -> Result<(Name, PackEdit), Refusal> {
        self.count(id, 0_i32.saturating_sub_unsigned(count))?;
        if let Some(item) = self.item(id).cloned() {
            if item.count == 0 && self.needs(&item).is_none() {
                self.drop_from_pack(id)?;
            }
            return Ok((item.name.clone(), PackEdit::AddItem(Item { id: new_id, count, ..item })));
        }
        let name = self.counter(id).ok_or(Refusal::RemovedMeanwhile)?.name.clone();
        Ok((name.clone(), PackEdit::Gain(Counter::new(new_id, name, count))))
    }
}

impl World {
    pub(super) fn hand(&mut self, from: &Id, what: &Id, count: u32, to: &Id, id: &Id) -> Result<Event, Refusal> {
        if count == 0 || from == to {
            return Err(Refusal::NoChange);
        }
        let (what, arrival) = self.character_mut(from)?.part_with(what, count, id.clone())?;
        if self.character(to).is_ok() || !self.public_sheets.contains_key(to) {
            let received = self.character_mut(to)?.pack(&arrival)?;
            // What does not fit would be lost.
            if let Event::Counted { from: had, to: has, .. } = received
                && has - had < count
            {
                return Err(Refusal::OverMaximum { what, most: has });
            }
        }
        Ok(Event::Handed { who: self.name(from)?.clone(), what, count, to: self.name(to)?.clone() })
    }
}
