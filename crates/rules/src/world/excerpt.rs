//! Parts of a world that hold together, to be sent to another.

use super::{Record, World};
use crate::basics::Id;
use crate::fight::Fight;
use crate::sheet::Character;
use std::collections::BTreeSet;
use std::rc::Rc;

impl World {
    /// Every record, with the rules in force even where they are the standard ones.
    pub fn with_rules(&self) -> Self {
        let mut world = self.clone();
        world.set(&Self::RULES.into(), Some(Record::Rules(Rc::clone(self.rules()))));
        world
    }

    /// These records, with all that they need: a fight's combatants and map, a map's picture, and the armor of anyone held as cover.
    /// The game master's own notes stay behind.
    pub fn excerpt(&self, ids: &[Id]) -> Self {
        let fights = ids.iter().filter_map(|id| self.fight(id).ok());
        let maps: Vec<&Id> = fights.clone().filter_map(|fight| Some(&fight.field.as_ref()?.map)).collect();
        let pictures = ids.iter().chain(maps.iter().copied()).filter_map(|id| self.record(id)?.picture_shown());
        let fighting: BTreeSet<&Id> = fights.flat_map(|fight| fight.everyone().map(|one| &one.id)).collect();
        let wanted: BTreeSet<&Id> =
            ids.iter().chain(fighting.iter().copied()).chain(maps.iter().copied()).chain(pictures).collect();
        let mut excerpt = self.with_rules().only(|id| wanted.contains(id));
        for (id, _) in excerpt.clone().characters().filter(|(id, one)| one.extra && !fighting.contains(id)) {
            excerpt.character_mut(id).into_iter().for_each(|character| character.extra = false);
        }
        for (id, record) in excerpt.clone().records() {
            if let Some(sheet) = record.sheet() {
                let told = Character { secret: String::new(), ..sheet.apart() };
                excerpt.set(id, Some(record.with_sheet(told)));
            } else if let Record::Fight(fight) = record {
                excerpt.set(id, Some(Record::Fight(Rc::new(Fight { notes: String::new(), ..Fight::clone(fight) }))));
            }
        }
        excerpt
    }

    /// The records that are `wanted`. Any other who fights stays as a name, and any who is held as their armor.
    pub fn only(&self, wanted: impl Fn(&Id) -> bool) -> Self {
        let left_behind = |id: &Id| self.character(id).ok().filter(|_| !wanted(id));
        let kept = |(id, record): (&Id, &Record)| {
            let mut record = record.clone();
            match &mut record {
                Record::Character(character) if !character.covers.is_empty() => {
                    let character = Rc::make_mut(character);
                    for held in character.covers.iter_mut().filter_map(|cover| cover.held.as_mut()) {
                        let person = held.character.take_if(|other| !wanted(other)).and_then(|id| left_behind(&id));
                        if let Some(person) = person {
                            held.pieces = person.armor_held_by(&character.body);
                        }
                    }
                }
                Record::Fight(fight) => {
                    if fight.field.as_ref().is_some_and(|field| !wanted(&field.map)) {
                        Rc::make_mut(fight).leave_map();
                    }
                    for one in &mut Rc::make_mut(fight).combatants {
                        if let Some(character) = left_behind(&one.id) {
                            one.stand_in_for(character, self.rules());
                        }
                    }
                }
                _ => {}
            }
            (id.clone(), record)
        };
        self.records().filter(|(id, _)| wanted(id)).map(kept).collect()
    }

    /// With the id that `new` gives for each character, guest, template and fight, wherever it stands. Bookkeeping stays as it is.
    pub fn under_ids(&self, new: impl Fn(&Id) -> Id) -> Self {
        let rename = |id: &mut Id| *id = new(id);
        let renamed = |(id, record): (&Id, &Record)| {
            let mut record = record.clone();
            match &mut record {
                Record::Rules(_) | Record::Item(_) | Record::Bookkeeping(_) | Record::Picture(_) => {
                    return (id.clone(), record);
                }
                Record::Character(character) | Record::Template(character) if !character.covers.is_empty() => {
                    let covers = Rc::make_mut(character).covers.iter_mut();
                    covers.filter_map(|cover| cover.held.as_mut()?.character.as_mut()).for_each(rename);
                }
                Record::Character(_) | Record::Template(_) | Record::Map(_) => {}
                Record::Fight(fight) => {
                    let fight = Rc::make_mut(fight);
                    fight.everyone_mut().for_each(|combatant| rename(&mut combatant.id));
                    fight.turn.iter_mut().chain(&mut fight.passed_over).for_each(rename);

                    fight.summary.iter_mut().flatten().for_each(|one| rename(&mut one.id));
                    fight.round_state.rename(rename);
                    fight.rename_on_map(&rename);
                }
            }
            (new(id), record)
        };
        self.records().map(renamed).collect()
    }

    /// `record`, with a number if its name is in use here.
    pub fn named_apart(&self, record: &Record) -> Record {
        let mut record = record.clone();
        match &mut record {
            Record::Character(character) | Record::Template(character) if !character.extra => {
                let name = character.name.apart_from(self.characters().map(|(_, one)| &one.name));
                Rc::make_mut(character).name = name;
            }
            Record::Fight(fight) => {
                let name = fight.name.apart_from(self.fights().map(|(_, other)| &other.name));
                Rc::make_mut(fight).name = name;
            }
            Record::Map(map) if map.is_kept() => {
                *map = Rc::new(map.copy(map.name().apart_from(self.kept_maps().map(|(_, other)| other.name())), true));
            }
            _ => {}
        }
        record
    }
}
