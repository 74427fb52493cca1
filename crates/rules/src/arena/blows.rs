//! One hit on one part. It goes through the one resolver, which is set up once for each way that a part can stand.

use super::changes::Change;
use super::layout::Number;
use super::memory::{Memo, Numbered, keep};
use super::needs::Reads;
use super::sights::Shelter;
use super::state::{Arena, State};
use crate::attack::{CoverInTheWay, Layers, of_dice};
use crate::basics::{Key, Name};
use crate::game::{HouseRules, Stays};
use crate::hit::{Blow, Encounter, Harm, Layer, Points};
use crate::script::Register;
use crate::sheet::{Cover, Hides};

/// Where the value of a layer is kept.
#[derive(Clone, Copy)]
enum Source {
    /// Among the target's own numbers.
    Own(usize),
    Number(usize),
    /// A wall or a thing, with its value when whole.
    Obstacle(u32, u32),
    Fixed(i32),
}

/// One part of one kind of fighter, with all that stands before it.
struct Exposure {
    encounter: Encounter,
    sources: Vec<Source>,
}

impl Source {
    /// `base` is where the target's numbers begin.
    fn value(self, base: usize, state: &State) -> i32 {
        match self {
            Self::Own(place) => state.numbers[base + place],
            Self::Number(place) => state.numbers[place],
            Self::Obstacle(id, whole) => state.ground.left_of(id).unwrap_or(whole) as i32,
            Self::Fixed(value) => value,
        }
    }
}

/// What a hit does whatever points are left.
#[derive(Clone, Copy)]
struct Dealt {
    harms: Points,
    wounded: bool,
    /// A range of [`Blows::wear`].
    wear: (u32, u32),
}

/// From where a blow comes, as far as that changes what it meets.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Angle {
    /// The number of what the map puts before each part.
    pub shelters: u32,
    pub from_behind: bool,
    /// Of the target's place.
    pub from_outside: bool,
}

#[derive(Default)]
pub(crate) struct Blows {
    all: Numbered<Blow>,
    /// By blow, the place of its type and what a hit reads of it.
    values: Vec<(u32, Vec<(Register, i32)>)>,
    /// By blow and the row of a critical event.
    criticals: Memo<(u32, u32), u32>,
    exposures: Vec<Exposure>,
    /// By the kind with the part and the type, what a hit reads of them, and what stands before the part.
    known: Memo<(u32, u32, u32), u32>,
    /// By exposure, the blow with its damage, and the values of the layers.
    dealt: Memo<(u32, u32, u64), Option<Dealt>>,
    /// The place of a layer, and its value after a hit. Past `kept` they are only those of the latest.
    wear: Vec<(usize, i32)>,
    kept: usize,
    holding: Numbered<Vec<(usize, i32)>>,
    /// The faces of the latest damage roll.
    pub faces: Vec<u32>,
}

impl Blows {
    pub fn size(&self) -> usize {
        6 * self.all.len()
            + self.criticals.len()
            + 40 * self.exposures.len()
            + self.holding.len()
            + 2 * self.dealt.len()
    }

    pub fn number(&mut self, mut blow: Blow, rules: &HouseRules) -> u32 {
        blow.traits.retain(|id| rules.hit_reads(*id));
        let number = self.all.number(blow);
        if self.values.len() < self.all.len() {
            let blow = &self.all[number];
            let kind = rules
                .damage_types
                .iter()
                .position(|kind| *kind == blow.damage_type)
                .unwrap_or(rules.damage_types.len());
            self.values.push((kind as u32, blow.values(rules)));
        }
        number
    }

    /// What the latest hit on this exposure has done.
    fn dealt_by(&mut self, exposure: u32) -> Dealt {
        let encounter = &self.exposures[exposure as usize].encounter;
        self.wear.truncate(self.kept);
        self.wear.extend(encounter.worn_values());
        Dealt {
            harms: encounter.harms(),
            wounded: encounter.wounds() > 0,
            wear: (self.kept as u32, self.wear.len() as u32),
        }
    }

    pub fn get(&self, number: u32) -> &Blow {
        &self.all[number]
    }
}

impl Arena {
    /// `blow` with what the latest faces give it.
    pub fn with_faces(&mut self, blow: u32, swung: u32) -> u32 {
        let (known, swung) = (&mut self.memory.blows, &self.memory.duels.swungs[swung]);
        let mut blow = known.all[blow].clone();
        blow.traits.add_all(&of_dice(&swung.dice, &known.faces, swung.bonus, &self.rules));
        known.number(blow, &self.rules)
    }

    /// `blow` with the event in this row of the critical table.
    pub fn with_event(&mut self, blow: u32, row: usize) -> u32 {
        let known = &mut self.memory.blows;
        known.criticals.get(&(blow, row as u32)).copied().unwrap_or_else(|| {
            let critical = Blow { critical: Some(self.rules.critical_events()[row].id), ..known.all[blow].clone() };
            let number = known.number(critical, &self.rules);
            known.criticals.insert((blow, row as u32), number);
            number
        })
    }

    /// Whether a worn piece or the shield is above 0 there.
    pub fn is_protected(&self, who: usize, part: usize) -> bool {
        let numbers = self.numbers_of(who);
        self.kind(who).layout.guards[part].iter().any(|place| numbers[*place] > 0)
    }

    /// The number of the exposure that `blow` meets.
    pub fn exposure(&mut self, who: usize, part: usize, blow: u32, angle: Angle) -> u32 {
        let kind = self.memory.blows.values[blow as usize].0;
        let shelters = self.memory.sights.before(angle.shelters, part);
        let marks = u32::from(angle.from_behind)
            | u32::from(angle.from_outside) << 1
            | u32::from(self.now.people[who].has_let_go) << 2;
        let key = (
            (self.fighters[who].kind as u32) << 16 | (part as u32) << 8 | kind,
            self.standing(who).as_target,
            shelters << 3 | marks,
        );
        if let Some(exposure) = self.memory.blows.known.get(&key) {
            return *exposure;
        }
        let exposure = self.read_exposure(who, part, blow, angle, shelters);
        let number = keep(&mut self.memory.blows.exposures, exposure);
        self.memory.blows.known.insert(key, number);
        number
    }

    fn read_exposure(&mut self, who: usize, part: usize, blow: u32, angle: Angle, shelters: u32) -> Exposure {
        self.write_sheet(who);
        let (fighter, kind, rules) = (&self.fighters[who], self.kind(who), &self.rules);
        let (sheet, part) = (&kind.sheet, &kind.sheet.body.parts[part]);
        let own = |number| kind.layout.place_of(number).map_or(Source::Fixed(0), Source::Own);
        let is_let_go = |cover: &Cover| {
            self.now.people[who].has_let_go && cover.held_id().is_some_and(|id| self.fight.spot(id).is_some())
        };
        let on_sheet = sheet.covers.iter().enumerate().filter(|(_, cover)| !is_let_go(cover));
        let mut covers: Vec<(Cover, Source)> =
            on_sheet.map(|(place, cover)| (cover.clone(), own(Number::Cover(place)))).collect();
        if let Some(place) = fighter.place.filter(|_| angle.from_outside) {
            let source = Source::Number(self.now.numbers.len() - self.fight.places.len() + place);
            covers.extend(self.fight.places[place].cover.clone().map(|cover| (cover, source)));
        }
        covers.extend(self.memory.sights.lists[shelters].iter().map(|shelter| match *shelter {
            Shelter::Obstacle(id, value) => {
                (Cover::new(Name::stock("cover"), value, Hides::WholeBody), Source::Obstacle(id, value))
            }
            Shelter::Person(other) => {
                let cover = Cover::person(
                    rules,
                    Name::stock("cover"),
                    other.map(|other| self.id_of(other)),
                    Vec::new(),
                    Hides::WholeBody,
                );
                (cover, Source::Fixed(rules.held_person as i32))
            }
        }));
        covers.retain(|(cover, _)| cover.hides.includes(part));

        let held = |cover: &Cover| self.world.character(cover.held_id()?).ok().map(AsRef::as_ref);
        let in_the_way: Vec<_> = covers.iter().map(|(cover, _)| CoverInTheWay { cover, held: held(cover) }).collect();
        let target = Layers::of(sheet, part, &in_the_way, rules).target;
        let encounter = Encounter::new(rules, self.memory.blows.get(blow), &target);
        let worn_by = |other: usize, piece: usize| {
            let kind = self.kind(other);
            let places = kind.layout.armor_on(&kind.sheet, kind.sheet.part_in_the_way(&part.id));
            places.get(piece).map(|place| Source::Number(self.fighters[other].base + place))
        };
        let is_guarded = rules.hit.shields && !angle.from_behind && sheet.shield_on(&part.id).is_some();
        let source = |(layer, value)| {
            match layer {
                Layer::Piece(piece) => kind.layout.armor_on(sheet, &part.id).get(piece).copied().map(Source::Own),
                Layer::Shield => Some(if is_guarded { own(Number::Shield) } else { Source::Fixed(0) }),
                Layer::Cover(place) => Some(covers[place].1),
                Layer::HeldPiece(place, piece) => {
                    covers[place].0.held_id().and_then(|id| worn_by(self.fight.position(id)?, piece))
                }
            }
            .unwrap_or(Source::Fixed(value))
        };
        Exposure { sources: encounter.wear().map(source).collect(), encounter }
    }

    /// The resolver, ready for `blow` on the part as it now is.
    pub fn encounter(&mut self, exposure: u32, who: usize, part: usize, blow: u32) -> &mut Encounter {
        let (points, base) = (self.points(who, part), self.fighters[who].base);
        let known = &mut self.memory.blows;
        let Exposure { encounter, sources } = &mut known.exposures[exposure as usize];
        encounter.set_blow(&known.values[blow as usize].1);
        encounter.set_pools(points);
        for (place, source) in sources.iter().enumerate() {
            encounter.set_layer(place, source.value(base, &self.now));
        }
        encounter
    }

    /// Lands one hit, and gives the points that it took and whether it wounded.
    pub fn land(&mut self, who: usize, part: usize, blow: u32, damage: u32, angle: Angle) -> (u32, bool) {
        let exposure = self.exposure(who, part, blow, angle);
        let before = self.needs.hit_states.then(|| (self.snapshot(who), self.states_on(who, part)));
        let Dealt { harms, wounded, wear } = self.recall_hit(exposure, who, part, blow, damage).unwrap_or_else(|| {
            self.encounter(exposure, who, part, blow).strike(damage);
            self.memory.blows.dealt_by(exposure)
        });
        let (base, mut taken) = (self.fighters[who].base, 0);
        if harms != Points::default() {
            let mut left = self.points(who, part);
            self.memory.blows.exposures[exposure as usize].encounter.drain(&mut left, &harms);
            for (pool, &(first, step)) in self.kinds[self.fighters[who].kind].layout.pools.iter().enumerate() {
                let points = &mut self.now.numbers[base + first + step * part];
                taken += points.abs_diff(left[pool]);
                *points = left[pool];
            }
        }
        if wear.0 < wear.1 {
            self.wear(who, exposure, wear);
        }
        if taken > 0 {
            self.course.is_stirred = true;
            self.refresh(who, false);
        }
        if let Some((before, stood)) = before {
            self.enter_states(who, part, exposure, &before, stood);
            self.release(before);
        }
        (taken, wounded)
    }

    /// `None` where the resolver has to run each time: for its states, for the points that are left, or past many layers.
    fn recall_hit(&mut self, exposure: u32, who: usize, part: usize, blow: u32, damage: u32) -> Option<Dealt> {
        let sources = &self.memory.blows.exposures[exposure as usize].sources;
        if self.needs.hit_states || sources.len() > 4 {
            return None;
        }
        let (base, mut values) = (self.fighters[who].base, 0);
        for source in sources {
            values = values << 16 | source.value(base, &self.now) as u64;
        }
        let key = (exposure, blow << 14 | damage, values);
        if let Some(dealt) = self.memory.blows.dealt.get(&key) {
            return *dealt;
        }
        let is_general = self.encounter(exposure, who, part, blow).strike_at_any_health(damage);
        let known = &mut self.memory.blows;
        let dealt = is_general.then(|| known.dealt_by(exposure));
        known.kept = known.wear.len();
        known.dealt.insert(key, dealt);
        dealt
    }

    fn wear(&mut self, who: usize, exposure: u32, (first, end): (u32, u32)) {
        let (known, base) = (&self.memory.blows, self.fighters[who].base);
        let (mut may_change_status, mut is_broken) = (false, false);
        for &(layer, value) in &known.wear[first as usize..end as usize] {
            match known.exposures[exposure as usize].sources[layer] {
                Source::Own(place) => {
                    self.now.numbers[base + place] = value;
                    may_change_status |=
                        value == 0 || (self.needs.shield_value && self.kind(who).layout.all[place] == Number::Shield);
                }
                Source::Number(place) => self.now.numbers[place] = value,
                Source::Obstacle(id, _) => {
                    self.now.ground.wear(id, value as u32);
                    is_broken |= value == 0;
                }
                Source::Fixed(_) => continue,
            }
            self.course.is_stirred = true;
        }
        if may_change_status {
            let protecting = self.kind(who).layout.protecting(self.numbers_of(who));
            self.change(
                who,
                Change::Worn { protecting, shield: self.shield_as_read(who) },
                Reads::NOTHING,
                None,
                &|_, _| (),
            );
        }
        if is_broken {
            self.note_openings();
        }
    }

    fn enter_states(
        &mut self,
        who: usize,
        part: usize,
        exposure: u32,
        before: &super::standing::Snapshot,
        stood: u128,
    ) {
        let (known, states) = (&mut self.memory.blows, &self.rules.states);
        let acts = |(place, _): &(usize, i32)| states[*place].stays != Stays::No || !states[*place].effects.is_empty();
        let holding: Vec<_> = known.exposures[exposure as usize].encounter.holding().filter(acts).collect();
        if holding.is_empty() && !self.standing(who).may_end_states && self.now.people[who].due == 0 {
            return;
        }
        let number = self.memory.blows.holding.number_of(&holding);
        let (change, reads) = (Change::Struck { holding: number, stood }, self.needs.on_hit);
        if self.recall(who, change, reads, Some(part)).is_none() {
            return;
        }
        let after = self.snapshot(who);
        self.restore(who, before);
        let kind = self.write_sheet(who);
        let was = self.kinds[kind].sheet.clone();
        self.restore(who, &after);
        self.release(after);
        let holding: Vec<(Key, i32)> =
            holding.iter().map(|(place, amount)| (self.rules.states[*place].id, *amount)).collect();
        self.change(who, change, reads, Some(part), &|sheet, rules| {
            sheet.enter_states(&was, &holding, Harm::default(), Some(&was.body.parts[part].id), rules);
        });
    }
}
