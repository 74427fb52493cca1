//! Going from place to place in a fight.

use super::handover::FightContext;
use super::{Event, Refusal, World};
use crate::{Fight, Id, Place, Stage};

impl World {
    /// Gives `who` the cover of `place`, or takes it away. One that they have changed since is their own, and stays.
    pub(super) fn shelter(&mut self, who: &Id, place: Option<&Place>, is_inside: bool) {
        let Some(cover) = place.and_then(|place| place.cover.clone()) else { return };
        let Ok(character) = self.character_mut(who) else { return };
        let cover = cover.fitted(&character.body);
        character.covers.retain(|other| *other != cover);
        character.covers.extend(is_inside.then_some(cover));
    }

    /// The same for everyone in a fight.
    pub(super) fn shelter_all(&mut self, fight: &Fight, is_inside: bool) {
        for one in &fight.combatants {
            self.shelter(&one.id, fight.whereabouts(one), is_inside);
        }
    }
}

impl FightContext<'_> {
    fn shelter(&mut self, who: &Id, is_inside: bool) {
        let place = self.fight.combatant(who).and_then(|one| self.fight.whereabouts(one));
        self.world.shelter(who, place.filter(|_| self.fight.stage != Stage::Over), is_inside);
    }

    pub(super) fn go(&mut self, who: &Id, to: Option<&Id>) -> Result<Option<Event>, Refusal> {
        let place = to.map(|id| self.fight.named_place(id).ok_or(Refusal::RemovedMeanwhile)).transpose()?;
        let place = place.map(|place| place.name.clone());
        if self.combatant(who)?.at.as_ref() == to {
            return Ok(None);
        }
        self.shelter(who, false);
        self.combatant(who)?.at = to.cloned();
        self.shelter(who, true);
        Ok(Some(Event::Moved { who: self.world.name(who)?.clone(), place }))
    }

    pub(super) fn put_place(&mut self, place: &Place) -> Event {
        let there = self.fight.those_at(&place.id);
        there.iter().for_each(|who| self.shelter(who, false));
        super::gear::put(&mut self.fight.places, place, |other| other.id == place.id);
        there.iter().for_each(|who| self.shelter(who, true));
        Event::PlaceChanged { place: place.name.clone(), removed: false }
    }

    pub(super) fn remove_place(&mut self, id: &Id) -> Result<Event, Refusal> {
        let place = self.fight.named_place(id).ok_or(Refusal::RemovedMeanwhile)?.name.clone();
        for who in self.fight.those_at(id) {
            self.go(&who, None)?;
        }
        self.fight.places.retain(|other| other.id != *id);
        Ok(Event::PlaceChanged { place, removed: true })
    }
}
