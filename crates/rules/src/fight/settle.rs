//! Bringing the map in line with the sheets after any action: who lies, who is carried, what has fallen, and whom the
//! party sees.

use super::{Board, Combatant, Dropped, Earlier, Fight, Side, Spot, Stage, Surroundings, Withdrawal};
use crate::basics::Id;
use crate::game::{Cell, Part};
use crate::map::{Facing, Figure, Hex, Looking, Stance};
use crate::sheet::{Character, Cover};
use std::rc::Rc;

pub(super) fn settle(fight: &mut Fight, earlier: &Earlier, world: &mut dyn Surroundings) {
    let_go(fight, world, &|sheet, _, _, world| sheet.is_out(world.rules()));
    for one in fight.combatants.iter_mut().filter(|one| one.withdrawal == Some(Withdrawal::Fled)) {
        one.spot = None;
    }
    turn_attackers(fight, earlier);
    let placed: Vec<Id> = fight.combatants.iter().filter(|one| one.spot.is_some()).map(|one| one.id.clone()).collect();
    // Weapons first, since they fly as their owner faced before falling.
    drop_weapons(fight, world);
    for step in [lay_down, find_carrier, follow_carrier] {
        for who in &placed {
            if let Some(new) = Board::of(world, fight).and_then(|board| step(&board, who)) {
                fight.spot_mut(who).into_iter().for_each(|spot| spot.clone_from(&new));
            }
        }
    }
    // Nobody holds whoever carries them, or someone whom another has taken over.
    let_go(fight, world, &|_, who, held, _| placed.contains(who) && held.held_by.as_ref() != Some(who));
    if has_moved(fight, earlier, world) {
        make_room(fight, earlier, world);
        look_around(fight, earlier, world);
    }
}

/// Of a sheet and its id, with the spot of someone whom it has as cover.
type LetsGo<'a> = dyn Fn(&Character, &Id, &Spot, &dyn Surroundings) -> bool + 'a;

fn let_go(fight: &Fight, world: &mut dyn Surroundings, lets_go: &LetsGo) {
    for one in &fight.combatants {
        let Some(sheet) = world.sheet(&one.id) else { continue };
        let is_let_go = |held: &&Id| fight.spot(held).is_some_and(|spot| lets_go(sheet, &one.id, spot, world));
        let freed: Vec<Id> = sheet.covers.iter().filter_map(Cover::held_id).filter(is_let_go).cloned().collect();
        if !freed.is_empty() {
            let is_kept = |cover: &Cover| cover.held_id().is_none_or(|held| !freed.contains(held));
            world.sheet_mut(&one.id).into_iter().for_each(|sheet| sheet.covers.retain(is_kept));
        }
    }
}

/// An attacker turns to their target, as far as the players know where that is.
fn turn_attackers(fight: &mut Fight, earlier: &Earlier) {
    for strike in earlier.strikes {
        let Some((attacker, sighting)) = strike.attack.attacker.as_ref().zip(strike.sighting.as_ref()) else {
            continue;
        };
        let known = |one: &Combatant| {
            one.spot.as_ref().filter(|spot| spot.is_seen && !one.hidden).map(|spot| spot.at).or(one.last_seen)
        };
        let target = || known(fight.combatant(strike.target.as_ref()?)?);
        let aim = sighting.centre.filter(|at| at.is_within_limits()).or_else(target);
        if let Some((spot, aim)) = fight.spot_mut(attacker).zip(aim)
            && spot.stance != Stance::Prone
            && spot.at != aim
        {
            spot.facing = spot.at.facing_to(aim);
        }
    }
}

/// Which way from someone's own facing, and how far.
pub(crate) fn heading(facing: Facing, cell: Cell) -> (Facing, u32) {
    match cell {
        Cell::Own => (facing, 0),
        Cell::Away { yards, direction } => (facing.turned(direction as i32), yards),
    }
}

/// One that a wall stops short is that much nearer on the sheet too.
fn drop_weapons(fight: &mut Fight, world: &mut dyn Surroundings) {
    let Some(board) = Board::of(world, fight) else { return };
    let mut dropped = board.field.dropped.clone();
    // The sheet may be on another device.
    dropped.retain(|one| {
        world
            .sheet(&one.owner)
            .is_none_or(|sheet| !sheet.effects.can_use(&one.weapon) && sheet.weapon(&one.weapon).is_some())
    });
    let mut stopped = Vec::new();
    for (one, spot) in board.placed() {
        let Some(sheet) = world.sheet(&one.id) else { continue };
        for (id, cell) in &sheet.effects.disarmed {
            let is_new = dropped.iter().all(|other| (&other.owner, &other.weapon) != (&one.id, id));
            if let Some((weapon, cell)) = sheet.weapon(id).zip(*cell).filter(|_| is_new) {
                let (facing, yards) = heading(spot.facing, cell);
                let (at, is_seen) = (board.ground.thrown(spot.at, facing, yards), spot.is_seen && !one.hidden);
                if let Cell::Away { direction, .. } = cell
                    && spot.at.distance(at) < yards
                {
                    stopped.push((one.id.clone(), id.clone(), Cell::at(spot.at.distance(at), Some(direction))));
                }
                dropped.push(Dropped {
                    owner: one.id.clone(),
                    weapon: id.clone(),
                    name: weapon.name.clone(),
                    at,
                    is_seen,
                });
            }
        }
    }
    fight.field.iter_mut().for_each(|field| field.dropped.clone_from(&dropped));
    for (owner, weapon, cell) in stopped {
        let disarmed = world.sheet_mut(&owner).into_iter().flat_map(|sheet| &mut sheet.effects.disarmed);
        disarmed.filter(|(id, _)| *id == weapon).for_each(|(_, rolled)| *rolled = Some(cell));
    }
}

fn lay_down(board: &Board, who: &Id) -> Option<Spot> {
    let (one, spot) = board.placed().find(|(one, _)| one.id == *who)?;
    let sheet = board.world.sheet(who);
    let head = sheet.and_then(|sheet| sheet.effects.prone);
    let lies = sheet
        .map_or(one.down || spot.stance == Stance::Prone, |sheet| head.is_some() || sheet.is_out(board.world.rules()));
    if lies == (spot.stance == Stance::Prone) {
        return None;
    }
    if !lies {
        return Some(Spot { stance: Stance::Standing, ..spot.clone() });
    }
    let rolled = head.map_or(spot.facing.turned(3), |cell| heading(spot.facing, cell).0);
    let is_taken = |cell: Hex| board.placed().any(|(_, other)| board.figure(other).takes_up(cell));
    let facing = board.ground.lying(spot.at, rolled, &is_taken);
    Some(Spot { stance: Stance::Prone, facing, ..spot.clone() })
}

fn find_carrier(board: &Board, who: &Id) -> Option<Spot> {
    let spot = board.fight.spot(who)?;
    let carries = |other: &Id| {
        std::iter::successors(Some(other), |one| board.fight.spot(one)?.carrier()).take(5).any(|one| one == who)
    };
    let holds = |(one, _): &(&Combatant, &Spot)| match board.world.sheet(&one.id) {
        _ if carries(&one.id) => false,
        Some(sheet) => sheet.covers.iter().any(|cover| cover.held_id() == Some(who)),
        None => spot.held_by.as_ref() == Some(&one.id),
    };
    // Whoever takes hold of someone who is held takes them over.
    let holders = board.placed().filter(holds).map(|(holder, _)| holder.id.clone());
    let held_by = holders.min_by_key(|holder| spot.held_by.as_ref() == Some(holder));
    let bears = |mount: &Id| board.fight.spot(mount).is_some_and(|mount| mount.stance != Stance::Prone);
    let rides = spot.rides.clone().filter(|mount| held_by.is_none() && spot.stance != Stance::Prone && bears(mount));
    Some(Spot { held_by, rides, ..spot.clone() }).filter(|new| new != spot)
}

fn follow_carrier(board: &Board, who: &Id) -> Option<Spot> {
    let spot = board.fight.spot(who)?;
    let bearer = board.fight.spot(board.bearer(spot.carrier()?))?;
    let facing = if spot.at != bearer.at || spot.held_by.is_some() { bearer.facing } else { spot.facing };
    Some(Spot { at: bearer.at, facing, ..spot.clone() })
}

/// Whether anything has changed that sight, or room to stand, turns on.
fn has_moved(fight: &Fight, earlier: &Earlier, world: &dyn Surroundings) -> bool {
    let (Some(was), Some(field)) = (earlier.fight, &fight.field) else { return true };
    let standing = |one: &Combatant| {
        let place = |spot: &Spot| {
            (spot.at, spot.stance, spot.carrier().is_some(), (one.side != Side::Party).then_some(spot.facing))
        };
        (one.id.clone(), one.side, one.hidden, one.spot.as_deref().map(place))
    };
    let is_same_map =
        world.map(&field.map).zip(earlier.world.map(&field.map)).is_some_and(|(one, other)| Rc::ptr_eq(one, other));
    !is_same_map
        || was.stage != fight.stage
        || was.field != fight.field
        || !was.combatants.iter().map(standing).eq(fight.combatants.iter().map(standing))
}

/// Whoever has been let go, has dismounted or has had a wall drawn through them goes to the nearest free cell.
fn make_room(fight: &mut Fight, earlier: &Earlier, world: &dyn Surroundings) {
    for place in 0..fight.combatants.len() {
        let Some(board) = Board::of(world, fight) else { return };
        let who = fight.combatants[place].id.clone();
        let Some(spot) = fight.spot(&who).filter(|spot| spot.carrier().is_none()) else { continue };
        let was_carried = earlier.fight.and_then(|was| was.spot(&who)?.carrier()).is_some();
        if was_carried || board.ground.has_room(spot.at).is_err() {
            let (from, free) = (spot.at, board.walker(&who).free_near(spot.at));
            let party: Vec<Id> =
                board.placed().map(|(one, _)| one.id.clone()).filter(|id| *board.bearer(id) == who).collect();
            for one in fight.combatants.iter_mut().filter(|one| party.contains(&one.id) && free != Some(from)) {
                one.spot = one.spot.take().zip(free).map(|(spot, at)| Box::new(Spot { at, ..*spot }));
            }
        }
    }
}

fn look_around(fight: &mut Fight, earlier: &Earlier, world: &dyn Surroundings) {
    let Some(board) = Board::of(world, fight) else { return };
    let eyes: Vec<Figure> = board
        .placed()
        .filter(|(one, _)| one.side == Side::Party && !one.hidden)
        .map(|(_, spot)| board.figure(spot))
        .collect();
    let sees = |target: Figure, parts: &[Part]| {
        eyes.iter().any(|from| {
            board
                .ground
                .sight(&Looking { from: *from, leans: true, target, parts, people: &[], person_value: 0 })
                .is_seen
        })
    };
    let is_seen = |one: &Combatant| {
        one.spot.as_ref().is_some_and(|spot| one.side == Side::Party || sees(board.figure(spot), &board.parts(&one.id)))
    };
    let seen: Vec<bool> = fight.combatants.iter().map(is_seen).collect();
    let flat = |at| Figure { at, stance: Stance::Prone, ..Figure::default() };
    let speck = crate::game::Body::one_part().parts;
    let found: Vec<bool> = board.field.dropped.iter().map(|one| one.is_seen || sees(flat(one.at), &speck)).collect();

    let (has_begun, has_eyes) = (fight.stage != Stage::Prepared, !eyes.is_empty());
    for (one, is_seen) in fight.combatants.iter_mut().zip(seen) {
        let was_known = earlier.fight.is_some_and(|was| {
            was.stage != Stage::Prepared && was.combatant(&one.id).is_some_and(|was| !was.is_secret())
        });
        one.is_unmet = has_eyes && one.side != Side::Party && !is_seen && !was_known;
        one.spot.iter_mut().for_each(|spot| spot.is_seen = is_seen);
        let at = one.spot.as_ref().map(|spot| spot.at).filter(|_| has_begun && !one.hidden && one.side != Side::Party);
        one.last_seen = if is_seen { at } else { at.and(one.last_seen) };
    }
    for (one, is_seen) in fight.field.iter_mut().flat_map(|field| &mut field.dropped).zip(found) {
        one.is_seen = is_seen;
    }
}
