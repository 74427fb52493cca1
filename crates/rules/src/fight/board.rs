//! A fight on its map: who is where, where they can go, and what hides them.

use super::{Combatant, Dropped, Field, Fight, Side, Spot, Stage, Surroundings};
use crate::basics::Id;
use crate::game::HouseRules;
use crate::game::{Forbidden, Part, Refusal};
use crate::map::{
    Blocker, Facing, Figure, Ground, Hex, InTheWay, Looking, Path, Shelter, Sight, Sighting, Stance, Walker, Wall,
};
use crate::sheet::Character;
use crate::sheet::{Cover, Hides};
use std::borrow::Cow;

/// From a cell's centre to a door that can be reached from it, in 120ths of a yard.
const ARMS_LENGTH: u32 = 120;

/// Where a blow comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin<'a> {
    Person(&'a Id),
    /// Of an area.
    Centre(Hex),
}

/// What is left to move with in this turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Allowance {
    ActionPoints(u32),
    Yards(u32),
    /// Before the fight, for someone who is only a name, and in a game that counts neither.
    Free,
}

impl Allowance {
    /// Those of a whole turn, where moving is counted in yards.
    pub(crate) fn yards_of(sheet: &Character, is_ridden: bool, rules: &HouseRules) -> Option<u32> {
        sheet
            .movement(rules)
            .or_else(|| (is_ridden && rules.has_action_points()).then(|| sheet.full_action_points(rules)))
    }

    pub fn left(self) -> Option<u32> {
        match self {
            Self::ActionPoints(left) | Self::Yards(left) => Some(left),
            Self::Free => None,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Board<'a> {
    pub fight: &'a Fight,
    pub field: &'a Field,
    pub ground: Ground<'a>,
    pub(super) world: &'a dyn Surroundings,
}

impl Side {
    pub fn opposes(self, other: Self) -> bool {
        matches!((self, other), (Self::Party, Self::Foes) | (Self::Foes, Self::Party))
    }
}

impl<'a> Board<'a> {
    pub(crate) fn of(world: &'a dyn Surroundings, fight: &'a Fight) -> Option<Self> {
        let field = fight.field.as_deref()?;
        Some(Self { fight, field, ground: Ground { map: world.map(&field.map)?, state: &field.state }, world })
    }

    /// Everyone who is on the map.
    pub fn placed(&self) -> impl Iterator<Item = (&'a Combatant, &'a Spot)> + use<'a> {
        self.fight.combatants.iter().filter_map(|one| Some((one, one.spot.as_deref()?)))
    }

    /// Those who have yet to be put on it.
    pub fn unplaced(&self, side: Side) -> Vec<Id> {
        let waits = |one: &&Combatant| one.side == side && one.spot.is_none() && one.withdrawal.is_none();
        self.fight.combatants.iter().filter(waits).map(|one| one.id.clone()).collect()
    }

    /// Whom they move with in the end, or else they themselves.
    pub fn bearer<'b>(&self, who: &'b Id) -> &'b Id
    where
        'a: 'b,
    {
        // A held rider's holder may ride too. Two who hold each other go round in a circle.
        (0..4).fold(who, |who, _| self.fight.spot(who).and_then(Spot::carrier).unwrap_or(who))
    }

    pub(crate) fn figure(&self, spot: &Spot) -> Figure {
        let raised = spot.rides.as_ref().map_or(0, |_| self.world.rules().map.mounted);
        Figure { at: spot.at, facing: spot.facing, stance: spot.stance, raised }
    }

    pub(super) fn parts(&self, who: &Id) -> Cow<'a, [Part]> {
        self.world
            .looks(who)
            .map_or_else(|| self.world.rules().usual_body().parts.into(), |sheet| sheet.body.parts[..].into())
    }

    /// The ground as `who` can cross it, among those others who `count`.
    pub(super) fn walker_among(&self, who: &Id, counts: &dyn Fn(&Combatant, &Spot) -> bool) -> Walker<'a> {
        let side = self.fight.combatant(who).map(|one| one.side);
        let mut walker =
            Walker { ground: self.ground, rules: &self.world.rules().map, foes: Vec::new(), taken: Vec::new() };
        let bearer = self.bearer(who);
        for (one, spot) in
            self.placed().filter(|(one, spot)| spot.carrier().is_none() && one.id != *bearer && counts(one, spot))
        {
            let stands_against = spot.stance != Stance::Prone
                && one.withdrawal.is_none()
                && side.is_some_and(|side| side.opposes(one.side));
            walker.foes.extend(stands_against.then_some(spot.at));
            walker.taken.push(spot.at);
        }
        walker
    }

    pub(super) fn walker(&self, who: &Id) -> Walker<'a> {
        self.walker_among(who, &|_, _| true)
    }

    /// A rider goes as far as their mount would.
    pub fn allowance(&self, who: &Id) -> Allowance {
        let (rules, spot) = (self.world.rules(), self.fight.spot(who));
        let mount = spot.and_then(|spot| spot.rides.as_ref());
        let Some(sheet) = self.world.sheet(mount.unwrap_or(who)).filter(|_| self.fight.stage == Stage::Running) else {
            return Allowance::Free;
        };
        let yards = Allowance::yards_of(sheet, mount.is_some(), rules);
        match yards {
            Some(all) => Allowance::Yards(all.saturating_sub(spot.map_or(0, |spot| spot.walked))),
            None if rules.has_action_points() => Allowance::ActionPoints(sheet.action_points(rules)),
            None => Allowance::Free,
        }
    }

    /// Why they cannot take a step, if they cannot.
    pub fn hindrance(&self, who: &Id) -> Option<Forbidden> {
        let (rules, one) = (self.world.rules(), self.fight.combatant(who)?);
        let spot = one.spot.as_deref()?;
        let is_stuck = self.world.sheet(self.bearer(who)).is_some_and(|sheet| sheet.cannot_move(rules));
        let cannot = is_stuck || spot.held_by.is_some() || one.incapacity(self.world.sheet(who), rules).is_some();
        cannot.then_some(Forbidden::CannotMove).or((spot.stance == Stance::Prone).then_some(Forbidden::LyingDown))
    }

    /// Why they cannot take this path now, if they cannot.
    pub fn hindrance_to(&self, who: &Id, path: &Path) -> Option<Forbidden> {
        self.hindrance(who).or(self.allowance(who).left().filter(|left| path.cost > *left).map(|_| Forbidden::TooFar))
    }

    pub fn has_room_for(&self, who: &Id, cell: Hex) -> Result<(), Refusal> {
        Ok(self.walker(who).may_end_in(cell)?)
    }

    /// The cells that they can move to now, each with its cost. None where moving is free.
    pub fn reach(&self, who: &Id) -> Vec<(Hex, u32)> {
        let left = self.allowance(who).left().filter(|_| self.hindrance(who).is_none());
        let Some((spot, left)) = self.fight.spot(who).zip(left) else { return Vec::new() };
        self.walker(who).reach(spot.at).take_while(|(_, cost)| *cost <= left).collect()
    }

    /// The cheapest, however long.
    pub fn path(&self, who: &Id, to: Hex) -> Result<Path, Refusal> {
        Ok(self.walker(who).path(self.fight.spot(who).ok_or(Refusal::NotOnMap)?.at, to)?)
    }

    /// Someone who is hidden from the players, held or riding is no cover.
    fn sighting_of(&self, from: Figure, leans: bool, who: &Id, target: Figure) -> Sighting {
        let rules = self.world.rules();
        let is_cover = |(one, spot): &(&Combatant, &Spot)| {
            rules.map.people_cover && !one.hidden && spot.carrier().is_none() && one.id != *who
        };
        let (ids, people): (Vec<&Id>, Vec<Figure>) =
            self.placed().filter(is_cover).map(|(one, spot)| (&one.id, self.figure(spot))).unzip();
        let parts = self.parts(who);
        let looking = Looking { from, leans, target, parts: &parts, people: &people, person_value: rules.held_person };
        let Sight { distance, from_behind, is_seen, cover } = self.ground.sight(&looking);

        // One list that keeps the order of each part's own.
        let mut all: Vec<(InTheWay, Vec<Id>)> = Vec::new();
        for (part, covers) in parts.iter().zip(cover) {
            let mut next = 0;
            for one in covers {
                match all[next..].iter().position(|(other, _)| *other == one) {
                    Some(further) => next += further,
                    None => all.insert(next, (one, Vec::new())),
                }
                all[next].1.push(part.id.clone());
                next += 1;
            }
        }
        let shelter = |(InTheWay { blocker, value }, parts): (InTheWay, Vec<Id>)| {
            let hides = Hides::Parts(parts);
            let (id, kind) = match blocker {
                Blocker::Wall(wall) => (wall.id, wall.kind),
                Blocker::Thing(thing) => (thing.id, thing.kind),
                Blocker::Person(place) => {
                    let name = self.fight.name_of(ids[place], self.world)?.clone();
                    return Some(Shelter {
                        cover: Cover::person(rules, name, Some(ids[place].clone()), Vec::new(), hides),
                        obstacle: None,
                    });
                }
            };
            Some(Shelter {
                cover: Cover::new(self.ground.map.kind(kind).name.clone(), value, hides),
                obstacle: Some(id),
            })
        };
        Sighting {
            distance,
            from_behind,
            is_seen,
            centre: None,
            shelters: all.into_iter().filter_map(shelter).collect(),
        }
    }

    /// `None` unless both ends are on the map.
    pub fn sighting(&self, origin: Origin, target: &Id) -> Option<Sighting> {
        let figure = self.figure(self.fight.spot(target)?);
        Some(match origin {
            Origin::Person(attacker) => self.sighting_of(self.figure(self.fight.spot(attacker)?), true, target, figure),
            Origin::Centre(at) => {
                let from = Figure { at: Some(at).filter(|at| at.is_within_limits())?, ..Figure::default() };
                Sighting { centre: Some(at), ..self.sighting_of(from, false, target, figure) }
            }
        })
    }

    /// How each foe who can fight would see `who`, were they in this cell.
    pub fn exposure(&self, who: &Id, at: Hex, facing: Facing) -> Vec<(&'a Id, Sighting)> {
        let Some((own, spot)) = self.placed().find(|(one, _)| one.id == *who) else { return Vec::new() };
        let there = Figure { at, facing, ..self.figure(spot) };
        let is_out = |one: &Combatant| {
            one.down || self.world.sheet(&one.id).is_some_and(|sheet| sheet.is_out(self.world.rules()))
        };
        let foes =
            self.placed().filter(|(one, _)| one.side.opposes(own.side) && one.withdrawal.is_none() && !is_out(one));
        let foes = foes.filter(|(one, _)| self.bearer(&one.id) != self.bearer(who));
        foes.map(|(foe, spot)| (&foe.id, self.sighting_of(self.figure(spot), true, who, there))).collect()
    }

    /// Everyone in an area.
    pub fn within(&self, centre: Hex, radius: u32) -> Vec<Id> {
        self.placed().filter(|(_, spot)| spot.at.distance(centre) <= radius).map(|(one, _)| one.id.clone()).collect()
    }

    pub fn doors_beside(&self, who: &Id) -> Vec<&'a Wall> {
        let near =
            self.fight.spot(who).into_iter().flat_map(|spot| self.ground.map.walls_at(spot.at.centre(), ARMS_LENGTH));
        near.filter(|wall| wall.is_door && self.field.state.left_of(wall.id) != Some(0)).collect()
    }

    pub fn is_beside(&self, who: &Id, cell: Hex) -> bool {
        self.fight.spot(who).is_some_and(|spot| self.ground.is_beside(spot.at, cell))
    }

    pub fn dropped_beside(&self, who: &Id) -> Vec<&'a Dropped> {
        self.field.dropped.iter().filter(|one| self.is_beside(who, one.at)).collect()
    }

    /// Those beside them who have a sheet or looks, and neither carry nor are carried.
    pub fn people_beside(&self, who: &Id) -> Vec<&'a Id> {
        let is_free = |(one, spot): &(&Combatant, &Spot)| {
            let is_alone = spot.carrier().is_none() && self.placed().all(|(_, other)| other.carrier() != Some(&one.id));
            one.id != *self.bearer(who) && is_alone && self.world.looks(&one.id).is_some()
        };
        self.placed().filter(is_free).filter(|(_, spot)| self.is_beside(who, spot.at)).map(|(one, _)| &one.id).collect()
    }

    /// Those of another body than theirs and the usual one, who are no foes, stand beside them, and bear nobody.
    pub fn mounts_beside(&self, who: &Id) -> Vec<&'a Id> {
        let Some((own, _)) = self.placed().find(|(one, spot)| one.id == *who && spot.carrier().is_none()) else {
            return Vec::new();
        };
        let is_ridden = |id: &Id| self.placed().any(|(_, spot)| spot.rides.as_ref() == Some(id));
        let bears = |(one, spot): &(&Combatant, &Spot)| {
            let is_free =
                spot.carrier().is_none() && spot.stance == Stance::Standing && !is_ridden(&one.id) && !is_ridden(who);
            let body = |id: &Id| self.world.looks(id).map(|sheet| sheet.body.id());
            let is_beast = || ![body(who), Some(self.world.rules().usual_body().id())].contains(&body(&one.id));
            !one.side.opposes(own.side) && is_free && self.is_beside(who, spot.at) && is_beast()
        };
        self.placed().filter(bears).map(|(one, _)| &one.id).collect()
    }

    /// Cells for these combatants along a line, each facing the nearest foe, or else the middle of the map.
    pub fn lined_up(&self, ids: &[Id], [from, to]: [Hex; 2]) -> Vec<(Id, Option<(Hex, Facing)>)> {
        let Some(first) = ids.first().and_then(|id| self.fight.combatant(id)) else { return Vec::new() };
        let mut walker = self.walker_among(&first.id, &|one, _| !ids.contains(&one.id));
        let (line, [columns, rows]) = (from.line_to(to).collect::<Vec<_>>(), self.ground.map.size());
        let foes = std::mem::take(&mut walker.foes);
        let mut places = Vec::new();
        for (number, id) in ids.iter().enumerate() {
            let Some(at) = walker.free_near(line[number * (line.len() - 1) / (ids.len() - 1).max(1)]) else { break };
            let toward = foes.iter().copied().min_by_key(|foe| foe.distance(at));
            walker.taken.push(at);
            places.push((
                id.clone(),
                Some((at, at.facing_to(toward.unwrap_or(Hex::at(columns as i32 / 2, rows as i32 / 2))))),
            ));
        }
        places
    }
}
