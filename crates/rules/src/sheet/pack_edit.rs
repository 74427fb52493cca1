//! Adding, spending, splitting and giving what is in the pack.

use super::{Amount, Character, Counter, Item, Judge, SheetEvent, Weapon, merge_counter, merge_item};
use crate::basics::{Id, Mention, Name, Three};
use crate::game::{HouseRules, Refusal};
use serde::{Deserialize, Serialize};

/// A change to the pack. An id is an item's or a counter's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum PackEdit {
    /// It joins a heap of the same, if there is one.
    AddItem(Item),
    AddCounter(Counter),
    /// As an editor found it, and as it left it. Only what differs is set.
    ReviseItem(Box<[Item; 2]>),
    ReviseCounter(Box<[Counter; 2]>),
    /// Adds to it or, below 0, spends of it.
    Count(Id, i32),
    /// Adds its value to the counter of this name, as far as that holds it. It is made if there is none.
    Gain(Counter),
    /// Takes so many off an item, for a heap with the second id.
    Split(Id, u32, Id),
    Drop(Id),
    /// Puts one heap on another of the same.
    Join {
        heap: Id,
        onto: Id,
    },
}

impl PackEdit {
    /// As [`Edit::between`].
    pub(crate) fn between(&self, from: &Character, to: &Character) -> Option<Self> {
        Some(match self {
            Self::ReviseItem(versions) => {
                let (was, now) = from.item(&versions[0].id).zip(to.item(&versions[0].id))?;
                Self::ReviseItem(Box::new([was.clone(), now.clone()]))
            }
            Self::ReviseCounter(versions) => {
                let (was, now) = from.counter(&versions[0].id).zip(to.counter(&versions[0].id))?;
                Self::ReviseCounter(Box::new([was.clone(), now.clone()]))
            }
            _ => return None,
        })
    }
}

impl Character {
    /// The weapon that would be left with nothing to list without this item.
    fn needs(&self, item: &Item) -> Option<&Weapon> {
        let has_other = |weapon: &Weapon| {
            self.items
                .iter()
                .any(|other| other.id != item.id && other.name.is_like(&item.name) && weapon.shoots(&other.id))
        };
        self.weapons.iter().find(|weapon| weapon.shoots(&item.id) && !has_other(weapon))
    }

    pub(crate) fn pack(&mut self, edit: &PackEdit, rules: &HouseRules) -> Result<SheetEvent, Refusal> {
        Ok(match edit {
            PackEdit::AddItem(item) => self.add_item(item, rules),
            PackEdit::AddCounter(counter) => self.add_counter(counter),
            PackEdit::ReviseItem(versions) => {
                let [was, now] = &**versions;
                let item = self.items.iter_mut().find(|item| item.id == was.id).ok_or(Refusal::RemovedMeanwhile)?;
                *item = merge_item(Three::of_editor(item, was, now), &mut Judge::for_editor());
                let gear = item.name.clone();
                self.set_count(&was.id, was.count, now.count, rules);
                self.find_ammunition();
                SheetEvent::GearChanged { gear }
            }
            PackEdit::ReviseCounter(versions) => {
                let [was, now] = &**versions;
                let counter = self.counters.iter_mut().find(|it| it.id == was.id).ok_or(Refusal::RemovedMeanwhile)?;
                *counter = merge_counter(Three::of_editor(counter, was, now), &mut Judge::for_editor());
                let gear = counter.name.clone();
                self.set_count(&was.id, was.value, now.value, rules);
                SheetEvent::GearChanged { gear }
            }
            PackEdit::Count(id, by) => self.count(id, *by, rules)?,
            PackEdit::Gain(gained) => match self.counters.iter().find(|own| own.name.is_like(&gained.name)) {
                Some(own) => self.gain(&own.id.clone(), &gained.name, gained.value, rules),
                None => self.add_counter(gained),
            },
            PackEdit::Split(item, count, id) => {
                let place = self.items.iter().position(|other| other.id == *item).ok_or(Refusal::RemovedMeanwhile)?;
                let heap = Item { id: id.clone(), count: *count, ..self.items[place].clone() };
                self.count(item, 0_i32.saturating_sub_unsigned(*count), rules)?;
                self.list_beside(&heap, |listed| listed.is(item));
                let gear = heap.name.clone();
                self.items.insert(place + 1, heap);
                SheetEvent::GearChanged { gear }
            }
            PackEdit::Join { heap, onto } => self.join_heaps(heap, onto, rules)?,
            PackEdit::Drop(id) => SheetEvent::GearRemoved { gear: self.drop_from_pack(id)? },
        })
    }

    fn set_count(&mut self, id: &Id, was: u32, now: u32, rules: &HouseRules) {
        if was != now {
            self.set(Amount::Count(id.clone()), now, rules);
        }
    }

    fn add_item(&mut self, item: &Item, rules: &HouseRules) -> SheetEvent {
        if let Some(heap) = self.items.iter().find(|heap| heap.is_like(item)).cloned() {
            // An editor may have listed the item under its own id, before it was known that it joins a heap.
            if heap.id != item.id {
                self.list_beside(&heap, |listed| listed.is(&item.id));
                self.unlist(&item.id);
            }
            return self.gain(&heap.id, &item.name, item.count, rules);
        }
        self.list_beside(item, |listed| {
            listed.name.is_like(&item.name) && (listed.id.is_none() || item.ammunition.is_some())
        });
        self.items.push(item.clone());
        SheetEvent::Counted { what: item.name.clone(), from: 0, to: item.count }
    }

    fn add_counter(&mut self, counter: &Counter) -> SheetEvent {
        self.counters.push(counter.clone());
        SheetEvent::Counted { what: counter.name.clone(), from: 0, to: counter.value }
    }

    /// As far as a counter's maximum lets it.
    pub(crate) fn gain(&mut self, id: &Id, what: &Name, count: u32, rules: &HouseRules) -> SheetEvent {
        let amount = Amount::Count(id.clone());
        let from = self.amount(&amount).unwrap_or(0);
        self.add(amount.clone(), 0_i32.saturating_add_unsigned(count), rules);
        SheetEvent::Counted { what: what.clone(), from, to: self.amount(&amount).unwrap_or(0) }
    }

    pub(crate) fn join_heaps(&mut self, heap: &Id, onto: &Id, rules: &HouseRules) -> Result<SheetEvent, Refusal> {
        let heap = self.item(heap).ok_or(Refusal::RemovedMeanwhile)?.clone();
        let onto = self.heaps_like(&heap).find(|other| other.id == *onto).ok_or(Refusal::RemovedMeanwhile)?.clone();
        self.list_beside(&onto, |listed| listed.is(&heap.id));
        self.unlist(&heap.id);
        self.items.retain(|item| item.id != heap.id);
        Ok(self.gain(&onto.id, &onto.name, heap.count, rules))
    }

    /// Has each mode that lists something `alike` shoot `item` too.
    fn list_beside(&mut self, item: &Item, alike: impl Fn(&Mention) -> bool) {
        for mode in self.weapons.iter_mut().flat_map(|weapon| &mut weapon.modes) {
            if mode.ammunition.iter().any(&alike) {
                mode.list_ammunition(item);
            }
        }
    }

    fn unlist(&mut self, item: &Id) {
        for mode in self.weapons.iter_mut().flat_map(|weapon| &mut weapon.modes) {
            mode.ammunition.retain(|listed| !listed.is(item));
        }
    }

    /// Brings what the weapons list in line with the pack.
    pub fn find_ammunition(&mut self) {
        self.weapons = self.weapons.iter().map(|weapon| weapon.with_ammunition_in(&self.items)).collect();
    }

    pub(crate) fn count(&mut self, id: &Id, by: i32, rules: &HouseRules) -> Result<SheetEvent, Refusal> {
        let what = self.name_in_pack(id)?;
        let amount = Amount::Count(id.clone());
        let from = self.amount(&amount).unwrap_or(0);
        let to = from.checked_add_signed(by).ok_or_else(|| Refusal::NotEnough { what: what.clone(), left: from })?;
        if let Some(most) =
            self.counter(id).and_then(|counter| self.maximum_of(counter)).filter(|most| to > from.max(*most))
        {
            return Err(Refusal::OverMaximum { what, most });
        }
        self.add(amount, by, rules);
        Ok(SheetEvent::Counted { what, from, to })
    }

    fn name_in_pack(&self, id: &Id) -> Result<Name, Refusal> {
        let name = self.item(id).map(|item| &item.name).or(self.counter(id).map(|counter| &counter.name));
        name.cloned().ok_or(Refusal::RemovedMeanwhile)
    }

    fn drop_from_pack(&mut self, id: &Id) -> Result<Name, Refusal> {
        let name = self.name_in_pack(id)?;
        if let Some(weapon) = self.item(id).and_then(|item| self.needs(item)) {
            return Err(Refusal::InUse { what: name, by: weapon.name.clone(), whose: None });
        }
        self.items.retain(|item| item.id != *id);
        self.counters.retain(|counter| counter.id != *id);
        self.unlist(id);
        Ok(name)
    }

    /// Takes `count` out of the pack, and gives what puts them into another's under `new_id`.
    pub(crate) fn part_with(
        &mut self,
        id: &Id,
        count: u32,
        new_id: Id,
        rules: &HouseRules,
    ) -> Result<(Name, PackEdit), Refusal> {
        self.count(id, 0_i32.saturating_sub_unsigned(count), rules)?;
        let name = self.name_in_pack(id)?;
        let Some(item) = self.item(id).cloned() else {
            return Ok((name.clone(), PackEdit::Gain(Counter::new(new_id, name, count))));
        };
        if item.count == 0 && self.needs(&item).is_none() {
            self.drop_from_pack(id)?;
        }
        Ok((name, PackEdit::AddItem(Item { id: new_id, count, ..item })))
    }
}
