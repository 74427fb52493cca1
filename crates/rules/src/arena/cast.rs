//! Who is played, and all about them that no run changes.

use super::layout::{Layout, Number};
use super::{Tactic, Tactics, Targeting};
use crate::attack::{Attack, AttackSource};
use crate::basics::{Id, Key, Name};
use crate::dice::Cup;
use crate::fight::{Fight, Side};
use crate::game::{Check, CheckKind, HouseRules};
use crate::hit::DamageRoll;
use crate::sheet::{Character, History};
use crate::world::World;

/// How someone attacks whom a question tells of, in place of what their sheet would give.
#[derive(Clone, PartialEq)]
pub(crate) struct Given {
    /// Without one, every attack hits.
    pub roll: Option<(CheckKind, Terms)>,
    pub strength: u32,
}

/// The numbers of a [`Check`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Terms {
    pub rating: u32,
    pub modifier: i32,
    pub difficulty: i32,
    pub defence: Option<(u32, i32)>,
}

impl Terms {
    pub fn of(check: &Check) -> Self {
        let Check { kind: _, rating, modifier, difficulty, defence } = *check;
        Self { rating, modifier, difficulty, defence }
    }

    pub fn check(self, kind: &CheckKind) -> Check<'_> {
        let Self { rating, modifier, difficulty, defence } = self;
        Check { kind, rating, modifier, difficulty, defence }
    }
}

/// One way to attack. Its numbers are places in the [`Layout`].
pub(crate) struct Arm {
    pub source: AttackSource,
    pub way: Option<Key>,
    pub weapon: usize,
    pub mode: usize,
    pub cost: u32,
    /// It surely reaches no farther.
    pub farthest: u32,
    /// Neither bare hands, nor teeth.
    pub is_held: bool,
    pub heap: Option<usize>,
    /// With how many it holds, and the most that one attack takes.
    pub magazine: Option<(usize, u32, u32)>,
    /// What the magazine is filled from. `None` where that is free.
    pub reloads: Option<Vec<usize>>,
}

/// Those who are alike in all but their names share what the rules have said of any of them.
pub(crate) struct Kind {
    /// It is made to be whoever the rules are next asked about.
    pub sheet: Character,
    pub layout: Layout,
    pub arms: Vec<Arm>,
    /// The first fighter who is of it.
    pub first: usize,
    /// The first kind that has the same body.
    pub body: usize,
    pub location: Cup,
    /// By the result of the body's dice, from the lowest.
    part_at: Vec<usize>,
    /// That a blow lands on each part.
    pub chances: Vec<f64>,
    pub tactic: Tactic,
    pub given: Option<Given>,
}

pub(crate) struct Fighter {
    pub id: Id,
    pub kind: usize,
    pub side: Side,
    /// 0 for the party and 1 for the foes, if they fight.
    pub camp: Option<usize>,
    pub has_sheet: bool,
    /// Where their numbers begin, and where the action points that they have spent are.
    pub base: usize,
    pub spent: usize,
    pub place: Option<usize>,
    /// The first of their group, or else they themselves.
    pub leader: usize,
    pub arrives: u32,
    pub is_hidden: bool,
    pub named_target: Option<usize>,
}

impl Arm {
    pub fn attack(&self, attacker: Option<Id>, roll: DamageRoll) -> Attack {
        Attack { way: self.way, ..Attack::new(attacker, self.source.clone(), roll) }
    }

    fn all_of(sheet: &Character, layout: &Layout, rules: &HouseRules) -> Vec<Self> {
        let mut loaded = sheet.clone();
        loaded.weapons.iter_mut().flat_map(|weapon| &mut weapon.magazine).for_each(|magazine| magazine.fired = 0);
        let mut arms = Vec::new();
        for option in loaded.attack_options() {
            let AttackSource::Weapon { mode, .. } = option.attack_source else { continue };
            let weapon = loaded.weapons.iter().position(|other| other.id == option.weapon.id).unwrap_or(0);
            let heap = option.ammunition.and_then(|item| loaded.items.iter().position(|other| other.id == item.id));
            let magazine = option.attack_source.magazine(&loaded).zip(layout.place_of(Number::Fired(weapon)));
            let swing = |way| {
                Attack { way, ..Attack::new(None, option.attack_source.clone(), DamageRoll::Missed) }
                    .swing(Some(&loaded), rules)
            };
            let mut ways: Vec<_> = swing(None).iter().flat_map(|swing| swing.ways()).map(|way| Some(way.id)).collect();
            ways.extend(ways.is_empty().then_some(None));
            // One that lists ammunition, of which the pack has none, can never be used.
            for way in
                ways.into_iter().filter(|_| heap.is_some() || magazine.is_some() || option.mode.ammunition.is_empty())
            {
                arms.push(Self {
                    source: option.attack_source.clone(),
                    way,
                    weapon,
                    mode,
                    cost: option.mode.cost,
                    farthest: if option.mode.manner.delivery.is_ranged() {
                        u32::MAX
                    } else {
                        option.mode.range.unwrap_or(1)
                    },
                    is_held: !option.weapon.is_natural() && !option.weapon.is_bare_hands(),
                    reloads: option.weapon.modes.iter().any(|mode| !mode.ammunition.is_empty()).then(|| {
                        let items =
                            (0..loaded.items.len()).filter(|item| option.weapon.shoots(&loaded.items[*item].id));
                        items.filter_map(|item| layout.place_of(Number::Count(item))).collect()
                    }),
                    heap: heap.and_then(|item| layout.place_of(Number::Count(item))),
                    magazine: magazine.map(|(it, fired)| (fired, it.holds, swing(way).map_or(1, |swing| swing.shots))),
                });
            }
        }
        arms
    }
}

impl Kind {
    /// Where this result of the body's dice lands.
    pub fn part_of(&self, number: i32) -> Option<usize> {
        self.part_at.get((number - self.location.dice.range().start()) as usize).copied()
    }

    fn new(
        sheet: Character,
        [first, alike]: [usize; 2],
        tactic: Tactic,
        given: Option<Given>,
        rules: &HouseRules,
    ) -> Self {
        let (layout, body) = (Layout::of(&sheet, rules), &sheet.body);
        let mut arms = Arm::all_of(&sheet, &layout, rules);
        arms.truncate(if given.is_some() { 1 } else { usize::MAX });
        let part_at =
            |number: i32| body.parts.iter().position(|part| part.numbers.contains(&(number as u32))).unwrap_or(0);
        let (location, part_at) = (Cup::new(&body.dice), body.dice.range().map(part_at).collect::<Vec<_>>());
        let mut chances = vec![0.0; body.parts.len()];
        for (number, chance) in location.samples(part_at.len()) {
            chances[part_at[(number - body.dice.range().start()) as usize]] += chance;
        }
        Self { layout, arms, first, body: alike, location, part_at, chances, tactic, given, sheet }
    }
}

/// Only what a fight reads of it. Nothing is kept of how its numbers come about.
fn for_play(sheet: &Character) -> Character {
    let (name, history) = (Name::stock("nameless"), History::default());
    let mut sheet = Character { name, history, extra: true, portrait: None, ..sheet.apart() };
    sheet.notes.clear();
    sheet.secret.clear();
    sheet.harm_marks.clear();
    sheet.counters.clear();
    sheet
}

/// Everyone, in the fight's order.
pub(super) fn cast(
    world: &World,
    fight: &Fight,
    plays: &dyn Fn(&Id) -> bool,
    tactics: &Tactics,
    given: &[(Id, Given)],
) -> (Vec<Fighter>, Vec<Kind>) {
    let rules = world.rules();
    let (mut fighters, mut kinds, mut base) = (Vec::<Fighter>::new(), Vec::<Kind>::new(), 0);
    for (number, one) in fight.combatants.iter().enumerate() {
        let own = world.character(&one.id).ok();
        let stand_in = || Character::average(Name::stock("nameless"), world.body_of(Some(&one.id)), rules);
        let (sheet, tactic) = (own.map_or_else(stand_in, |own| for_play(own)), tactics.of(&one.id, one.side));
        let given = given.iter().find(|(id, _)| *id == one.id).map(|(_, given)| given);
        let place = fight.places.iter().position(|place| Some(&place.id) == one.at.as_ref());
        let is_alike = |kind: &Kind| {
            let first = &fighters[kind.first];
            (first.side, first.place, &kind.tactic, kind.given.as_ref()) == (one.side, place, tactic, given)
                && kind.sheet == sheet
        };
        let kind = kinds.iter().position(is_alike).unwrap_or(kinds.len());
        if kind == kinds.len() {
            let body = kinds.iter().position(|other| other.sheet.body == sheet.body).unwrap_or(kind);
            kinds.push(Kind::new(sheet, [number, body], tactic.clone(), given.cloned(), rules));
        }
        let size = kinds[kind].layout.all.len();
        fighters.push(Fighter {
            id: one.id.clone(),
            kind,
            side: one.side,
            camp: plays(&one.id).then_some(usize::from(one.side == Side::Foes)),
            has_sheet: own.is_some(),
            base,
            spent: base + size - 1,
            place,
            leader: fight.combatants.iter().position(|other| other.goes_with(one)).unwrap_or(number),
            arrives: one.arrives.unwrap_or(0),
            is_hidden: one.hidden && one.arrives.is_none(),
            named_target: if let Targeting::Named(id) = &tactic.target { fight.position(id) } else { None },
        });
        base += size;
    }
    (fighters, kinds)
}
