//! What is done to a fight's map, and to where people stand on it.

use super::{Board, CombatantEvent, Field, FightContext, FightEvent, Manoeuvre, MoveEvent, Payment, Spot};
use crate::basics::{Id, Name};
use crate::game::{Refusal, WayBarred};
use crate::map::{Facing, Hex, Map, MapEdit, MapState};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum MapAction {
    /// A copy of the map, under a new id, in place of any that the fight had. Everyone is taken off.
    Use(Option<(Id, Rc<Map>)>),
    Draw(Vec<MapEdit>),
    /// Puts a copy in the list of maps, under a new id.
    Keep(Id),
    /// At no cost, with whomever they carry or are carried by. `None` takes someone off the map.
    Put(Vec<(Id, Option<(Hex, Facing)>)>),
    /// By nobody's hand.
    Door {
        door: u32,
        is_open: bool,
    },
    Move {
        who: Id,
        manoeuvre: Manoeuvre,
        payment: Payment,
    },
}

/// Something that happened to a fight's map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum MapEvent {
    Laid(Name),
    Removed(Name),
    Drawn,
    Kept(Name),
    Door { is_open: bool },
}

impl FightContext<'_> {
    pub(super) fn board(&self) -> Result<Board<'_>, Refusal> {
        Board::of(self.world, &self.fight).ok_or(Refusal::NotOnMap)
    }

    pub(super) fn field(&mut self) -> Result<&mut Field, Refusal> {
        self.fight.field.as_deref_mut().ok_or(Refusal::NotOnMap)
    }

    pub(super) fn act_on_map(&mut self, action: &MapAction) -> Result<(), Refusal> {
        let event = match action {
            MapAction::Use(new) => self.use_map(new.as_ref())?,
            MapAction::Draw(edits) => self.draw(edits)?,
            MapAction::Keep(id) => {
                let map = self.board()?.ground.map;
                let name = map.name().apart_from(self.world.kept_maps().into_iter());
                let kept = map.copy(name.clone(), true);
                self.add_map(id, kept)?;
                MapEvent::Kept(name)
            }
            MapAction::Door { door, is_open } => {
                self.swing_door(*door, *is_open)?;
                MapEvent::Door { is_open: *is_open }
            }
            MapAction::Put(places) => return self.put(places),
            MapAction::Move { who, manoeuvre, payment } => return self.manoeuvre(who, manoeuvre, *payment),
        };
        self.tell(FightEvent::Map(event));
        Ok(())
    }

    fn add_map(&mut self, id: &Id, map: Map) -> Result<(), Refusal> {
        id.validate().and(map.validate())?;
        if self.world.is_taken(id) {
            return Err(Refusal::IdTaken);
        }
        self.world.set_map(id, Some(map));
        Ok(())
    }

    fn use_map(&mut self, new: Option<&(Id, Rc<Map>)>) -> Result<MapEvent, Refusal> {
        let old = self.board().map(|board| (board.field.map.clone(), board.ground.map.name().clone()));
        old.iter().for_each(|(id, _)| self.world.set_map(id, None));
        self.fight.leave_map();
        let Some((id, map)) = new else { return Ok(MapEvent::Removed(old?.1)) };
        self.add_map(id, map.copy(map.name().base().clone(), false))?;
        self.fight.field = Some(Box::new(Field::new(id.clone(), MapState::default(), Vec::new())));
        Ok(MapEvent::Laid(map.name().base().clone()))
    }

    /// What is given another kind is whole again.
    fn draw(&mut self, edits: &[MapEdit]) -> Result<MapEvent, Refusal> {
        let board = self.board()?;
        let (old, mut state) = (board.ground.map, board.field.state.clone());
        let map = old.drawn(edits)?;
        let kind = |map: &Map, id| map.wall(id).map(|wall| wall.kind).or(map.thing(id).map(|thing| thing.kind));
        state.open.retain(|id| map.wall(*id).is_some());
        state.worn.retain(|(id, _)| kind(&map, *id) == kind(old, *id));
        let id = board.field.map.clone();
        self.field()?.state = state;
        self.world.set_map(&id, Some(map));
        Ok(MapEvent::Drawn)
    }

    pub(super) fn swing_door(&mut self, id: u32, is_open: bool) -> Result<(), Refusal> {
        let board = self.board()?;
        let door = board.ground.map.wall(id).filter(|wall| wall.is_door).ok_or(Refusal::RemovedMeanwhile)?;
        if !is_open && board.placed().any(|(_, spot)| spot.at.centre().lies_on(door.line)) {
            return Err(WayBarred::Taken.into());
        }
        let open = &mut self.field()?.state.open;
        if open.contains(&id) == is_open {
            return Err(Refusal::NoChange);
        }
        open.retain(|other| *other != id);
        open.extend(is_open.then_some(id));
        Ok(())
    }

    fn put(&mut self, places: &[(Id, Option<(Hex, Facing)>)]) -> Result<(), Refusal> {
        for (who, place) in places {
            let bearer = self.board()?.bearer(who).clone();
            match place {
                Some((at, facing)) => {
                    let spot = self.combatant(&bearer)?.spot.get_or_insert_with(|| Box::new(Spot::default()));
                    (spot.at, spot.facing) = (*at, *facing);
                }
                None => self.combatant(who)?.spot = None,
            }
            self.tell_of(
                who,
                CombatantEvent::OnMap(if place.is_some() { MoveEvent::Put } else { MoveEvent::TakenOff }),
            )?;
        }
        // Afterwards, so that two can change places.
        let board = self.board()?;
        places.iter().try_for_each(|(who, place)| place.map_or(Ok(()), |(at, _)| board.has_room_for(who, at)))
    }
}
