//! What one combatant does on the map, and what it costs them.

use super::{Allowance, Combatant, CombatantEvent, FightContext, Side, Spot};
use crate::basics::{Id, Name};
use crate::game::{Affliction, Cell, Direction, Forbidden, Refusal, Relief, WayBarred};
use crate::map::{Facing, Hex, Path, Stance};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Manoeuvre {
    /// Through these cells, each beside the one before.
    Walk(Vec<Hex>),
    Turn(Facing),
    Take(Stance),
    Door {
        door: u32,
        is_open: bool,
    },
    /// Another's weapon arrives under the new `id`.
    PickUp {
        owner: Id,
        weapon: Id,
        id: Id,
    },
    Mount(Id),
    Dismount,
}

#[derive(Clone, Debug, PartialEq, Eq, Copy, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Payment {
    ByTheRules,
    /// The game master allows it, though it is forbidden. It costs what they have.
    Overruled,
    Free,
}

/// What someone did on the map. None tells a cell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum MoveEvent {
    Put,
    TakenOff,
    /// `is_stopped` by someone whom they had not seen.
    Walked {
        yards: u32,
        is_stopped: bool,
    },
    Turned,
    Took(Stance),
    Door {
        is_open: bool,
    },
    PickedUp(Name),
    Mounted,
    Dismounted,
}

impl FightContext<'_> {
    fn spot(&mut self, who: &Id) -> Result<&mut Spot, Refusal> {
        self.fight.spot_mut(who).ok_or(Refusal::NotOnMap)
    }

    pub(super) fn manoeuvre(&mut self, who: &Id, manoeuvre: &Manoeuvre, payment: Payment) -> Result<(), Refusal> {
        let rules = Rc::clone(self.world.rules());
        let stance = self.spot(who)?.stance;
        let board = self.board()?;
        let forbid = |why: Option<Forbidden>| why.filter(|_| payment == Payment::ByTheRules).map_or(Ok(()), Err);
        let is_unable =
            self.fight.combatant(who).and_then(|one| one.incapacity(self.world.sheet(who), &rules)).is_some();
        forbid(is_unable.then_some(Forbidden::CannotMove))?;
        let allowance = board.allowance(who);
        let needs =
            |is_beside: bool| if is_beside || payment == Payment::Free { Ok(()) } else { Err(Refusal::NotBeside) };
        let (event, cost) = match manoeuvre {
            Manoeuvre::Walk(cells) => {
                forbid(board.hindrance(who))?;
                let (whole, walked) = self.way_through(who, cells)?;
                forbid(allowance.left().filter(|left| whole > *left).map(|_| Forbidden::TooFar))?;
                self.walk(who, &walked.cells)?;
                (
                    MoveEvent::Walked { yards: walked.cells.len() as u32, is_stopped: walked.cells != *cells },
                    walked.cost,
                )
            }
            Manoeuvre::Turn(facing) => {
                let bearer = board.bearer(who).clone();
                self.spot(&bearer)?.facing = *facing;
                (MoveEvent::Turned, 0)
            }
            Manoeuvre::Take(new) if *new == stance => return Err(Refusal::NoChange),
            Manoeuvre::Take(new) => {
                self.take_stance(who, *new)?;
                (MoveEvent::Took(*new), rules.map.handling)
            }
            Manoeuvre::Door { door, is_open } => {
                needs(board.doors_beside(who).iter().any(|wall| wall.id == *door))?;
                self.swing_door(*door, *is_open)?;
                (MoveEvent::Door { is_open: *is_open }, rules.map.handling)
            }
            Manoeuvre::PickUp { owner, weapon, id } => {
                let place = board.field.dropped.iter().position(|one| (&one.owner, &one.weapon) == (owner, weapon));
                let place = place.ok_or(Refusal::RemovedMeanwhile)?;
                needs(board.is_beside(who, board.field.dropped[place].at))?;
                let name = self.field()?.dropped.remove(place).name;
                self.pick_up(who, owner, weapon, id)?;
                (MoveEvent::PickedUp(name), rules.map.handling)
            }
            Manoeuvre::Mount(mount) => {
                board.mounts_beside(who).into_iter().find(|other| *other == mount).ok_or(Refusal::NotBeside)?;
                forbid(board.hindrance(who))?;
                self.take_stance(who, Stance::Standing)?;
                self.spot(who)?.rides = Some(mount.clone());
                (MoveEvent::Mounted, rules.map.handling)
            }
            Manoeuvre::Dismount => {
                self.spot(who)?.rides.take().ok_or(Refusal::NoChange)?;
                (MoveEvent::Dismounted, rules.map.handling)
            }
        };
        forbid(allowance.left().filter(|left| cost > *left).map(|_| match allowance {
            Allowance::ActionPoints(_) => Forbidden::TooFewPoints,
            Allowance::Yards(_) | Allowance::Free => Forbidden::TooFar,
        }))?;
        match allowance {
            _ if payment == Payment::Free || cost == 0 => {}
            Allowance::ActionPoints(left) => self.set_action_points(who, left.saturating_sub(cost)),
            Allowance::Yards(left) => {
                self.spot(who).map(|spot| spot.walked = spot.walked.saturating_add(cost.min(left)))?
            }
            Allowance::Free => {}
        }
        self.tell_of(who, CombatantEvent::OnMap(event))
    }

    /// The cost of all of `cells` as the walker knows the ground, and as much of them as is walked. Someone whom the
    /// party does not see refuses none of its moves, since that would tell of them at no risk. They stop it.
    fn way_through(&self, who: &Id, cells: &[Hex]) -> Result<(u32, Path), Refusal> {
        let board = self.board()?;
        let (own, spot) = board.placed().find(|(one, _)| one.id == *who).ok_or(Refusal::NotOnMap)?;
        let is_known = |one: &Combatant, spot: &Spot| own.side != Side::Party || (spot.is_seen && !one.hidden);
        let (known, truly) = (board.walker_among(who, &is_known), board.walker(who));
        let (mut from, mut cost, mut walked, mut is_stopped) = (spot.at, 0_u32, (0, 0), false);
        for (number, &to) in cells.iter().enumerate() {
            if !to.is_within_limits() || from.distance(to) != 1 {
                return Err(Refusal::NotBeside);
            }
            cost = cost.saturating_add(known.step(from, to)?);
            is_stopped |= truly.step(from, to) == Err(WayBarred::Foe);
            if !is_stopped && truly.may_end_in(to).is_ok() {
                walked = (number + 1, cost);
            }
            from = to;
        }
        known.may_end_in(*cells.last().ok_or(Refusal::NoChange)?)?;
        Ok((cost, Path { cells: cells[..walked.0].to_vec(), cost: walked.1 }))
    }

    fn walk(&mut self, who: &Id, cells: &[Hex]) -> Result<(), Refusal> {
        let bearer = self.board()?.bearer(who).clone();
        let spot = self.spot(&bearer)?;
        for &cell in cells {
            (spot.facing, spot.at) = (spot.at.facing_to(cell), cell);
        }
        Ok(())
    }

    fn take_stance(&mut self, who: &Id, stance: Stance) -> Result<(), Refusal> {
        self.spot(who)?.stance = stance;
        let rules = Rc::clone(self.world.rules());
        let lies = stance == Stance::Prone;
        match self.world.sheet_mut(who).filter(|sheet| sheet.effects.prone.is_some() != lies) {
            Some(sheet) if lies => {
                _ = sheet.afflict(&Affliction::Prone(Cell::of_head(Some(Direction::Front))), false, &rules)?
            }
            Some(sheet) => sheet.relieve(&Relief::StandUp, &rules),
            None => {}
        }
        Ok(())
    }

    /// An owner whose sheet is on another device gives it up there.
    fn pick_up(&mut self, who: &Id, owner: &Id, weapon: &Id, id: &Id) -> Result<(), Refusal> {
        let rules = Rc::clone(self.world.rules());
        let taker = self.world.sheet(who).ok_or(Refusal::NoSuchCharacter)?;
        let mut held = weapon;
        if who != owner {
            if taker.gear(id).is_some() {
                return Err(Refusal::IdTaken);
            }
            let Some(gear) = self.world.sheet(owner).and_then(|sheet| sheet.gear(weapon)) else { return Ok(()) };
            let gear = gear.handed_to(&taker.body, id.clone());
            self.world.sheet_mut(owner).into_iter().for_each(|sheet| sheet.discard(weapon));
            self.world.sheet_mut(who).into_iter().for_each(|sheet| _ = sheet.put(&gear));
            held = id;
        }
        self.world.sheet_mut(who).into_iter().for_each(|sheet| sheet.relieve(&Relief::PickUp(held.clone()), &rules));
        Ok(())
    }
}
