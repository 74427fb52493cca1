//! What the map puts between two fighters, remembered by their cells.

use super::blows::Angle;
use super::choice::Approach;
use super::memory::{Memo, Numbered};
use super::state::Arena;
use crate::map::{Blocker, Figure, Ground, Looking, MapState, Stance};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Shelter {
    /// A wall or a thing, with its value at the start.
    Obstacle(u32, u32),
    /// Without a fighter, just anyone.
    Person(Option<usize>),
}

#[derive(Clone, Copy)]
struct Seen {
    is_seen: bool,
    from_behind: bool,
    shelters: u32,
    /// The same with anyone in place of all the people before a part. It is what an attack is chosen by.
    rough: u32,
}

pub(crate) struct Sights {
    /// What stands before one part, from the target outward. The first is nothing.
    pub lists: Numbered<Vec<Shelter>>,
    /// The number of such a list for each part. The first is nothing before any.
    bodies: Numbered<Vec<u32>>,
    /// Those who may be in the way. The first is nobody.
    crowds: Numbered<Vec<(usize, Figure)>>,
    crowd: Vec<(usize, Figure)>,
    /// By the two figures, the target's kind with what is open, and the crowd.
    known: Memo<(u64, u64, u32, u32), Seen>,
    /// The doors that are open, and what is broken.
    openings: Numbered<[Vec<u32>; 2]>,
    pub breaches: Numbered<Vec<u32>>,
}

impl Default for Sights {
    fn default() -> Self {
        let (mut lists, mut bodies, mut crowds) = (Numbered::default(), Numbered::default(), Numbered::default());
        _ = [lists.number_of(&[]), bodies.number_of(&[]), crowds.number_of(&[])];
        let (known, openings, breaches) = Default::default();
        Self { lists, bodies, crowds, crowd: Vec::new(), known, openings, breaches }
    }
}

impl Sights {
    pub fn size(&self) -> usize {
        self.lists.len() + self.bodies.len() + 2 * self.crowds.len() + self.known.len() + self.openings.len()
    }

    /// The number of the list before one part.
    pub fn before(&self, shelters: u32, part: usize) -> u32 {
        if shelters == 0 { 0 } else { self.bodies[shelters][part] }
    }
}

fn packed(figure: Figure, facing: usize) -> u64 {
    let cell = u32::from(figure.at.q as u16) << 16 | u32::from(figure.at.r as u16);
    u64::from(cell) << 32 | u64::from(figure.raised << 8 | (figure.stance as u32) << 4 | facing as u32)
}

impl Arena {
    /// After a door has been opened, or something has broken.
    pub fn note_openings(&mut self) {
        let (known, ground) = (&mut self.memory.sights, &self.now.ground);
        let mut lists =
            [ground.open.clone(), ground.worn.iter().filter(|(_, left)| *left == 0).map(|(id, _)| *id).collect()];
        lists.iter_mut().for_each(|list| list.sort_unstable());
        self.now.breaches = known.breaches.number_of(&lists[1]);
        self.now.openings = known.openings.number(lists);
    }

    /// Whether some part of the target is hidden from this figure by nothing but people.
    pub fn sees(&mut self, from: Figure, target: usize) -> bool {
        self.now.people[target].spot.is_some_and(|figure| self.look(from, target, figure, 0).is_seen)
    }

    /// `None` where the target is out of sight.
    pub fn approach(&mut self, who: usize, target: usize) -> Option<Approach> {
        let (from, figure) = self.now.people[who].spot.zip(self.now.people[target].spot)?;
        let mut seen = Some(self.look(from, target, figure, 0)).filter(|seen| seen.is_seen)?;
        let known = &mut self.memory.sights;
        known.crowd.clear();
        let has_room =
            self.rules.map.people_cover && (figure.stance == Stance::Prone || from.at.distance(figure.at) > 1);
        for other in 0..if has_room { self.fighters.len() } else { 0 } {
            let (fighter, person) = (&self.fighters[other], &self.now.people[other]);
            if let Some(spot) = person.spot
                && figure.may_be_hidden_by(spot.at, from.at)
                && person.rides.or(person.held_by).is_none()
                && !fighter.is_hidden
                && fighter.arrives <= self.now.round
            {
                known.crowd.push((other, Figure { facing: Default::default(), ..spot }));
            }
        }
        if !known.crowd.is_empty() {
            let crowd = known.crowds.number_of(&known.crowd);
            seen = self.look(from, target, figure, crowd);
        }
        let angle =
            Angle { shelters: seen.shelters, from_behind: seen.from_behind, ..self.angle_without_a_map(who, target) };
        Some(Approach { distance: Some(from.at.distance(figure.at)), angle, rough: seen.rough })
    }

    fn look(&mut self, from: Figure, who: usize, target: Figure, crowd: u32) -> Seen {
        let body = self.kind(who).body as u32;
        let key = (packed(from, 0), packed(target, target.facing.number()), self.now.openings << 10 | body, crowd);
        let seen = self.memory.sights.known.get(&key).copied().unwrap_or_else(|| {
            // With the wear of the start, so that what is remembered does not turn on the run that first asked.
            let [open, broken] = &self.memory.sights.openings[self.now.openings];
            let mut state = MapState { open: open.clone(), worn: self.start.ground.worn.clone() };
            broken.iter().for_each(|id| state.wear(*id, 0));
            let seen = self.read_sight(from, who, target, crowd, &state);
            self.memory.sights.known.insert(key, seen);
            seen
        });
        // Of two things that meet, the stronger counts. Wear may have made that the other.
        let (known, worn) = (&self.memory.sights, [&self.now.ground, &self.start.ground]);
        let is_worn = |shelter: &Shelter| matches!(shelter, Shelter::Obstacle(id, _) if worn[0].left_of(*id) != worn[1].left_of(*id));
        if worn[0].worn.is_empty()
            || !known.bodies[seen.shelters].iter().flat_map(|list| &known.lists[*list]).any(is_worn)
        {
            return seen;
        }
        self.read_sight(from, who, target, crowd, &self.now.ground.clone())
    }

    fn read_sight(&mut self, from: Figure, who: usize, target: Figure, crowd: u32, state: &MapState) -> Seen {
        let (kind, known) = (&self.kinds[self.fighters[who].kind], &mut self.memory.sights);
        let (places, people): (Vec<usize>, Vec<Figure>) = known.crowds[crowd].iter().copied().unzip();
        let looking = Looking {
            from,
            leans: true,
            target,
            parts: &kind.sheet.body.parts,
            people: &people,
            person_value: self.rules.held_person,
        };
        let map = self.map.as_deref().expect("someone has a cell only on a map");
        let sight = Ground { map, state }.sight(&looking);
        let at_first = Ground { map, state: &self.start.ground };
        let shelter = |one: &crate::map::InTheWay| match one.blocker {
            Blocker::Wall(wall) => Shelter::Obstacle(wall.id, at_first.value(wall.id, wall.kind)),
            Blocker::Thing(thing) => Shelter::Obstacle(thing.id, at_first.value(thing.id, thing.kind)),
            Blocker::Person(place) => Shelter::Person(Some(places[place])),
        };
        let mut lists: Vec<Vec<Shelter>> =
            sight.cover.iter().map(|covers| covers.iter().map(shelter).collect()).collect();
        let mut number = |lists: &[Vec<Shelter>]| match lists.iter().all(Vec::is_empty) {
            true => 0,
            false => known.bodies.number(lists.iter().map(|list| known.lists.number_of(list)).collect()),
        };
        let shelters = number(&lists);
        for list in &mut lists {
            let people = list.extract_if(.., |shelter| matches!(shelter, Shelter::Person(_))).count();
            list.extend((people > 0).then_some(Shelter::Person(None)));
        }
        let rough = number(&lists);
        Seen { is_seen: sight.is_seen, from_behind: sight.from_behind, shelters, rough }
    }
}
