//! A running fight as one player sees it.

use super::Viewer;
use super::viewer::Seen;
use gambeson_rules::Side;
use gambeson_rules::maps::{Dropped, Field, Spot};
use gambeson_rules::play::World;
use gambeson_rules::{Combatant, Cover, DamageTally, Fight, Id, Place, RoundState};
use std::collections::{BTreeMap, BTreeSet};

/// Those who are not seen whole stand in it as guests.
fn combatant(world: &World, one: &Combatant, seen: Seen, is_known: &dyn Fn(&Id) -> bool) -> Combatant {
    let Combatant {
        id,
        guest,
        side,
        initiative,
        noticed,
        withdrawal,
        stun,
        down,
        at,
        spot,
        last_seen,
        own_turn,
        group: _,
        arrives: _,
        hidden: _,
        was_seen: _,
        is_unmet: _,
        brought: _,
    } = one.clone();
    let brought = DamageTally::default();
    let is_friend = seen == Seen::AsOwn || side == Side::Party;
    let told_spot = |Spot { at, facing, stance, walked, rides, held_by, is_seen }| {
        let [rides, held_by] = [rides, held_by].map(|other| other.filter(|other| is_known(other)));
        Box::new(Spot { at, facing, stance, walked: if is_friend { walked } else { 0 }, rides, held_by, is_seen })
    };
    let spot = spot.filter(|spot| is_friend || spot.is_seen).map(|spot| told_spot(*spot));
    let mut told = Combatant {
        id,
        guest,
        side,
        initiative,
        noticed,
        withdrawal,
        stun,
        down,
        at,
        last_seen: last_seen.filter(|_| spot.is_none()),
        spot,
        hidden: false,
        was_seen: false,
        is_unmet: false,
        own_turn,
        group: None,
        arrives: None,
        brought,
    };
    if let Some(character) = world.character(&one.id).ok().filter(|_| seen < Seen::Whole) {
        told.stand_in_for(character, world.rules());
    }
    if seen == Seen::AsFoe {
        told.initiative = None;
        told.stun = told.stun.min(1);
    }
    told
}

/// The ground is no secret. What lies on it is, until it is seen.
fn told_field(field: &Field) -> Box<Field> {
    let seen =
        |Dropped { owner, weapon, name, at, is_seen }| is_seen.then_some(Dropped { owner, weapon, name, at, is_seen });
    Box::new(Field::new(
        field.map.clone(),
        field.state.clone(),
        field.dropped.iter().cloned().filter_map(seen).collect(),
    ))
}

impl Viewer {
    /// A place that someone is seen to have entered. What its cover is worth is known only from inside.
    fn place(&self, place: &Place, seen: &[Combatant]) -> Option<Place> {
        let Place { id, name, cover, is_known } = place.clone();
        let mut there = seen.iter().filter(|one| one.at.as_ref() == Some(&place.id)).peekable();
        if !is_known && there.peek().is_none() {
            return None;
        }
        let knows_value = self.open || there.any(|one| self.own.contains(&one.id));
        let told = |Cover { name, value, hides, held: _ }| Cover::new(name, if knows_value { value } else { 0 }, hides);
        Some(Place { id, name, cover: cover.map(told), is_known: true })
    }

    pub(super) fn fight(&self, world: &World, fight: &Fight, seen: &BTreeMap<&Id, Seen>) -> Fight {
        let Fight {
            name,
            stage,
            combatants,
            round,
            turn,
            ambush,
            places,
            round_state,
            field,
            // These two tell of the last handover, which may have been from someone hidden.
            round_is_new: _,
            passed_over: _,
            departed: _,
            summary: _,
            notes: _,
        } = fight;
        let RoundState { acted, delayed, newcomers, turn_is_missed, round_is_over, left: _ } = round_state;
        let how = |id: &Id| seen.get(id).copied().filter(|how| *how > Seen::Not);
        let combatants: Vec<Combatant> = combatants
            .iter()
            .filter_map(|one| Some(combatant(world, one, how(&one.id)?, &|other| how(other).is_some())))
            .collect();
        let present = |ids: &BTreeSet<Id>| -> BTreeSet<Id> {
            combatants.iter().map(|one| &one.id).filter(|id| ids.contains(*id)).cloned().collect()
        };
        let turn = turn.clone().filter(|turn| how(turn).is_some());
        let round_state = RoundState {
            acted: present(acted),
            delayed: present(delayed),
            newcomers: present(newcomers),
            left: BTreeSet::new(),
            turn_is_missed: *turn_is_missed && turn.is_some(),
            round_is_over: *round_is_over,
        };
        let has_played =
            |one: &Combatant| acted.contains(&one.id) && Some(&one.id) != turn.as_ref() && world.can_act(one);
        Fight {
            // Its number counts the fights that are only prepared.
            name: name.base().clone(),
            stage: *stage,
            round: *round,
            round_is_new: turn.is_some() && round_state.delayed.is_empty() && !combatants.iter().any(has_played),
            passed_over: Vec::new(),
            ambush: ambush.filter(|side| combatants.iter().any(|one| one.side == *side)),
            places: places.iter().filter_map(|place| self.place(place, &combatants)).collect(),
            departed: Vec::new(),
            summary: None,
            notes: String::new(),
            field: field.as_deref().map(told_field),
            turn,
            round_state,
            combatants,
        }
    }
}
