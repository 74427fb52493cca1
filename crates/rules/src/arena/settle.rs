//! Has the figures on the map follow what has befallen their owners, as a fight's own map does after each action.

use super::state::Arena;
use crate::fight::heading;
use crate::game::Cell;
use crate::map::{Facing, Hex, Stance, Walker};

impl Arena {
    /// Whom they move with in the end, or else they themselves.
    pub fn bearer(&self, who: usize) -> usize {
        let carrier = |who: usize| self.now.people[who].held_by.or(self.now.people[who].rides);
        (0..4).fold(who, |who, _| carrier(who).map_or(who, usize::from))
    }

    /// The cell that `other` takes up for someone who moves, and whether they bar it too.
    pub fn in_the_way(&self, who: usize, other: usize) -> Option<(Hex, bool)> {
        let person = &self.now.people[other];
        let spot = person.spot.filter(|_| other != who && person.held_by.or(person.rides).is_none())?;
        let stands_against = spot.stance != Stance::Prone
            && !person.has_left
            && self.fighters[who].side.opposes(self.fighters[other].side);
        (self.now.people[who].rides.is_none() || other != self.bearer(who)).then_some((spot.at, stands_against))
    }

    /// With whomever they carry.
    pub fn put(&mut self, bearer: usize, at: Hex, facing: Option<Facing>) {
        for who in 0..self.fighters.len() {
            let person = &self.now.people[who];
            if (who == bearer || (person.held_by.or(person.rides).is_some() && self.bearer(who) == bearer))
                && let Some(spot) = &mut self.now.people[who].spot
            {
                (spot.at, spot.facing) = (at, facing.unwrap_or(spot.facing));
            }
        }
    }

    /// An attacker turns to their target.
    pub fn face(&mut self, who: usize, target: usize) {
        if let Some(aim) = self.now.people[target].spot
            && let Some(spot) =
                self.now.people[who].spot.as_mut().filter(|spot| spot.stance != Stance::Prone && spot.at != aim.at)
        {
            spot.facing = spot.at.facing_to(aim.at);
        }
    }

    pub fn settle(&mut self) {
        if self.map.is_none() {
            return;
        }
        let flung = self.course.flung.take();
        if std::mem::take(&mut self.course.is_unsettled) {
            for place in 0..self.fighters.len() {
                let who = self.now.order[place];
                let of = |is_weapon| {
                    flung.filter(|(whose, _, kind)| (*whose, *kind) == (who, is_weapon)).map(|(_, cell, _)| cell)
                };
                self.drop_weapons(who, of(true));
                self.lay_down(who, of(false));
            }
        }
        if self.has_carriers {
            self.follow_carriers();
        }
    }

    fn drop_weapons(&mut self, who: usize, flung: Option<Cell>) {
        let mut dropped = self.standing(who).dropped;
        while let Some(spot) = self.now.people[who].spot.filter(|_| dropped != 0) {
            let weapon = dropped.trailing_zeros() as usize;
            dropped &= dropped - 1;
            if self.now.dropped.iter().all(|other| (other.0, other.1) != (who, weapon)) {
                let (facing, yards) = heading(spot.facing, flung.unwrap_or(Cell::Own));
                let at = self.ground().map_or(spot.at, |ground| ground.thrown(spot.at, facing, yards));
                self.now.dropped.push((who, weapon, at));
            }
        }
    }

    fn lay_down(&mut self, who: usize, flung: Option<Cell>) {
        let Some(mut spot) = self.now.people[who].spot.filter(|_| self.fighters[who].has_sheet) else { return };
        let standing = self.standing(who);
        if (standing.is_prone || standing.is_out) == (spot.stance == Stance::Prone) {
            return;
        }
        if spot.stance == Stance::Prone {
            spot.stance = Stance::Standing;
        } else {
            let head = standing.is_prone.then(|| flung.unwrap_or(Cell::Own));
            let rolled = head.map_or(spot.facing.turned(3), |cell| heading(spot.facing, cell).0);
            let is_taken =
                |cell: Hex| self.now.people.iter().filter_map(|other| other.spot).any(|other| other.takes_up(cell));
            (spot.stance, spot.facing) =
                (Stance::Prone, self.ground().map_or(rolled, |ground| ground.lying(spot.at, rolled, &is_taken)));
        }
        self.now.people[who].spot = Some(spot);
    }

    /// Whoever has been let go, or has fallen from or with a mount, goes to the nearest free cell.
    fn follow_carriers(&mut self) {
        let mut freed = Vec::new();
        for place in 0..self.fighters.len() {
            let who = self.now.order[place];
            let (person, people) = (self.now.people[who], &mut self.now.people);
            let is_up = |one: u16| people[usize::from(one)].spot.is_some_and(|spot| spot.stance != Stance::Prone);
            let rides = person.rides.filter(|mount| is_up(*mount) && is_up(who as u16));
            let holder = person.held_by.map(|holder| people[usize::from(holder)]);
            let held_by =
                person.held_by.filter(|_| holder.is_some_and(|holder| !holder.is_out && holder.spot.is_some()));
            if let Some(holder) = person.held_by.filter(|_| held_by.is_none()) {
                people[usize::from(holder)].has_let_go = true;
            }
            (people[who].rides, people[who].held_by) = (rides, held_by);
            people[who].spot.iter_mut().filter(|_| rides.is_none()).for_each(|spot| spot.raised = 0);
            freed.extend((person.held_by.or(person.rides).is_some() && held_by.or(rides).is_none()).then_some(who));
            if let Some(bearer) = held_by.and_then(|_| self.now.people[self.bearer(who)].spot) {
                self.now.people[who].spot.iter_mut().for_each(|spot| spot.facing = bearer.facing);
            }
        }
        for who in freed {
            let others: Vec<(Hex, bool)> =
                (0..self.fighters.len()).filter_map(|other| self.in_the_way(who, other)).collect();
            let (taken, foes) = (
                others.iter().map(|(at, _)| *at).collect(),
                others.iter().filter(|it| it.1).map(|(at, _)| *at).collect(),
            );
            let walker = self.ground().map(|ground| Walker { ground, rules: &self.rules.map, foes, taken });
            if let Some(at) = walker.zip(self.now.people[who].spot).and_then(|(walker, spot)| walker.free_near(spot.at))
            {
                self.put(who, at, None);
            }
        }
    }
}
