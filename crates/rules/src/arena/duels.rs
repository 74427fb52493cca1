//! The attack roll. Its terms are read off two real sheets once, and each fall of the dice is followed once.

use super::cast::Terms;
use super::memory::{Memo, Numbered, keep};
use super::needs::inputs_of;
use super::state::Arena;
use crate::attack::{AttackOutcome, Exchange, Fall, Sequel, Swing, ToHit};
use crate::basics::{Attribute, Key};
use crate::dice::{Cup, Dice};
use crate::game::{CheckKind, Effect, HouseRules, Input, Owner, Rolled};
use crate::hit::{Blow, DamageRoll};
use crate::script::Frame;
use std::rc::Rc;

/// A table of falls is kept only where it has no more cells.
const MOST_CELLS: usize = 400;

/// A [`Swing`], apart from who makes it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Swung {
    pub blow: Blow,
    pub way: Option<usize>,
    pub dice: Dice,
    pub bonus: i32,
    pub shots: u32,
}

/// Someone in some standing with one of their arms. There is none while the game bars that.
#[derive(Clone, Copy)]
pub(crate) struct Ready {
    pub number: u32,
    pub swung: u32,
}

/// What the roll is up against, besides the two who meet.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Circumstance {
    /// Its place among the game's. Without one, the usual range.
    pub band: Option<u8>,
    pub from_behind: bool,
    pub is_unaware: bool,
    /// What outnumbering adds.
    pub modifier: i16,
}

/// What follows a roll, with all that the game's lines read but the fall of the dice.
struct Following {
    swung: u32,
    band: Option<usize>,
    known: Vec<(Input, i32)>,
    frame: Frame,
}

pub(crate) struct Table {
    /// `None` where every attack hits.
    pub terms: Option<Terms>,
    /// The kind of fighter whose check is given, in place of the game's.
    given: Option<usize>,
    following: u32,
    pub cup: Rc<Cup>,
    pub hit_cup: Option<Rc<Cup>>,
    lowest: i32,
    width: usize,
    /// The number of the [`Landing`] of each roll, or pair of rolls, that has come up.
    cells: Vec<Option<u32>>,
    pub defence_cost: u32,
}

/// What one fall of the dice comes to.
#[derive(Clone, Copy)]
pub(crate) struct Landing {
    pub hits: u32,
    pub location: Option<u32>,
    pub is_critical: bool,
    pub is_defended: bool,
    pub is_parried: bool,
    /// The number of its blow, before the damage dice and any critical event.
    pub blow: u32,
    /// The numbers of the values that the effects of an attack and of a defence read.
    pub on_attack: u32,
    pub on_defence: u32,
}

#[derive(Default)]
pub(crate) struct Duels {
    cups: Memo<Dice, Rc<Cup>>,
    pub swungs: Numbered<Swung>,
    pub damage_cups: Vec<Rc<Cup>>,
    /// By standing, arm, and the shots that are loaded.
    ready: Memo<(u32, u32, u32), Option<Ready>>,
    /// By who is ready and the distance: `None` where it is out of reach, or else the band.
    ranges: Memo<(u32, u32), Option<Option<u8>>>,
    /// By who is ready, the target's standing, the circumstance, and what the target can pay with the aim's penalty.
    duels: Memo<(u32, u32, Circumstance, u32), u32>,
    followings: Vec<Following>,
    known_followings: Memo<(u32, Option<usize>, Vec<i32>), u32>,
    pub tables: Vec<Table>,
    known_tables: Memo<(Option<Terms>, Option<usize>, u32, u32), u32>,
    pub landings: Vec<Landing>,
    known_landings: Memo<(u32, Fall), u32>,
}

impl Duels {
    pub fn size(&self) -> usize {
        self.ready.len()
            + self.ranges.len()
            + self.duels.len()
            + 30 * self.followings.len()
            + 20 * self.tables.len()
            + 2 * self.landings.len()
    }

    pub fn cup(&mut self, dice: &Dice) -> Rc<Cup> {
        Rc::clone(self.cups.entry(dice.clone()).or_insert_with(|| Rc::new(Cup::new(dice))))
    }
}

/// Those of `effects` that are not about the sheet which undergoes them.
pub(super) fn of_the_attack(effects: &[Effect]) -> impl Iterator<Item = &Input> {
    inputs_of(effects).into_iter().filter(|input| !matches!(input.owner, Owner::Own | Owner::Part))
}

impl Following {
    fn value(&self, input: &Input, fall: &Fall) -> i32 {
        let of_fall = fall.value(input.fact()).filter(|_| input.owner == Owner::Occasion);
        of_fall.or_else(|| self.known.iter().find(|(other, _)| other == input).map(|(_, value)| *value)).unwrap_or(0)
    }
}

fn swing<'a>(arm: &super::cast::Arm, sheet: &'a crate::sheet::Character, rules: &'a HouseRules) -> Option<Swing<'a>> {
    arm.attack(None, DamageRoll::Missed).swing(Some(sheet), rules).ok()
}

impl Arena {
    /// As if it were loaded with one shot at least, and they could pay for it.
    pub fn ready(&mut self, who: usize, arm: usize) -> Option<Ready> {
        let magazine = self.kind(who).arms[arm].magazine;
        let loaded = magazine
            .map_or(0, |(fired, holds, most)| holds.saturating_sub(self.numbers_of(who)[fired] as u32).clamp(1, most));
        let key = (self.now.people[who].standing, arm as u32, loaded);
        if let Some(ready) = self.memory.duels.ready.get(&key) {
            return *ready;
        }
        let ready = self.read_ready(who, arm);
        self.memory.duels.ready.insert(key, ready);
        ready
    }

    fn read_ready(&mut self, who: usize, arm: usize) -> Option<Ready> {
        let kind = self.write_sheet(who);
        let (kind, rules, known) = (&self.kinds[kind], &self.rules, &mut self.memory.duels);
        let (sheet, arm) = (&kind.sheet, &kind.arms[arm]);
        let swing = swing(arm, sheet, rules)?;
        if sheet.bars(&swing, rules).is_some() || !sheet.effects.can_use(&sheet.weapons[arm.weapon].id) {
            return None;
        }
        let strength = kind.given.as_ref().map_or(sheet.attribute(&Attribute::STRENGTH.into()), |given| given.strength);
        let way = swing.way.and_then(|way| rules.attack.ways.iter().position(|other| other.id == way.id));
        let Swing { blow, dice, bonus, shots, .. } = swing;
        let cup = known.cup(dice.as_ref()?);
        let swung = known.swungs.number(Swung { blow: Blow { strength, ..blow }, way, dice: dice?, bonus, shots });
        if known.damage_cups.len() < known.swungs.len() {
            known.damage_cups.push(cup);
        }
        Some(Ready { number: known.ready.len() as u32, swung })
    }

    /// `None` where it does not reach so far, or else the band.
    pub fn range(&mut self, who: usize, arm: usize, ready: Ready, distance: u32) -> Option<Option<u8>> {
        if let Some(range) = self.memory.duels.ranges.get(&(ready.number, distance)) {
            return *range;
        }
        let kind = self.write_sheet(who);
        let (kind, rules) = (&self.kinds[kind], &self.rules);
        let place = |id: Key| rules.attack.bands.iter().position(|band| band.id == id).map(|place| place as u8);
        let swing = swing(&kind.arms[arm], &kind.sheet, rules).filter(|swing| swing.reaches(distance));
        let range = swing.map(|swing| swing.band_at(distance).and_then(place));
        self.memory.duels.ranges.insert((ready.number, distance), range);
        range
    }

    /// The number of the table of an attack roll. `aim` is the penalty.
    pub fn table(&mut self, who: usize, arm: usize, ready: Ready, target: usize, how: Circumstance, aim: u32) -> u32 {
        let can_pay =
            if self.needs.dearest_defence > 0 { self.action_points(target).min(self.needs.dearest_defence) } else { 0 };
        let key = (ready.number, self.now.people[target].standing, how, can_pay << 16 | aim);
        if let Some(table) = self.memory.duels.duels.get(&key) {
            return *table;
        }
        // Where no line asks whether it is aimed, an aim is only a penalty.
        let table = if aim > u32::from(self.needs.aimed) {
            let least = u32::from(self.needs.aimed);
            let unaimed = self.table(who, arm, ready, target, how, least);
            let Table { terms, given, following, defence_cost, .. } = self.memory.duels.tables[unaimed as usize];
            let terms =
                terms.map(|terms| Terms { modifier: terms.modifier.saturating_sub_unsigned(aim - least), ..terms });
            self.table_of(
                terms.filter(|_| given.is_none()).or(self.memory.duels.tables[unaimed as usize].terms),
                given,
                following,
                defence_cost,
            )
        } else {
            self.read_table(who, arm, ready, target, how, aim)
        };
        self.memory.duels.duels.insert(key, table);
        table
    }

    fn read_table(&mut self, who: usize, arm: usize, ready: Ready, target: usize, how: Circumstance, aim: u32) -> u32 {
        let (own, other) = (self.write_sheet(who), self.write_sheet(target));
        let (kind, rules, known) = (&self.kinds[own], &self.rules, &mut self.memory.duels);
        let band = how.band.map(|band| rules.attack.bands[usize::from(band)].id);
        let to_hit = ToHit { band, modifier: how.modifier.into(), ..ToHit::default() };
        let defender = kind.given.is_none().then_some(&self.kinds[other].sheet);
        let mut exchange = swing(&kind.arms[arm], &kind.sheet, rules)
            .and_then(|swing| Exchange::new(swing, defender, how.is_unaware, aim, &to_hit))
            .expect("someone who is ready has a sheet and a swing");
        exchange.side.behind = if how.from_behind { rules.map.from_behind } else { 0 };
        let with = exchange.guard.as_ref().and_then(|guard| guard.with);
        let cost =
            rules.attack.defences.iter().filter(|defence| Some(defence.id) == with).map(|defence| defence.cost).sum();
        let band = exchange.band().and_then(|band| rules.attack.bands.iter().position(|other| other.id == band.id));
        let mut inputs: Vec<&Input> = rules.programs().after_roll.inputs.iter().map(|(input, _)| input).collect();
        inputs.extend(exchange.swing.way.iter().flat_map(|way| way.hits.inputs()));
        inputs.extend(of_the_attack(&rules.attack.on_attack).chain(of_the_attack(&rules.attack.on_defence)));
        let values: Vec<i32> = inputs.iter().map(|input| exchange.value(input, &Fall::default())).collect();
        let following = *known.known_followings.entry((ready.swung, band, values.clone())).or_insert_with(|| {
            let values = inputs.into_iter().cloned().zip(values).collect();
            keep(&mut known.followings, Following { swung: ready.swung, band, known: values, frame: exchange.frame() })
        });
        match &kind.given {
            Some(given) => self.table_of(given.roll.as_ref().map(|(_, terms)| *terms), Some(own), following, 0),
            None => self.table_of(Some(Terms::of(&exchange.check())), None, following, cost),
        }
    }

    fn check_kind(&self, given: Option<usize>) -> &CheckKind {
        let own = given.and_then(|kind| self.kinds[kind].given.as_ref()?.roll.as_ref());
        own.map_or(&self.rules.checks[self.needs.check], |(kind, _)| kind)
    }

    fn table_of(&mut self, terms: Option<Terms>, given: Option<usize>, following: u32, defence_cost: u32) -> u32 {
        let key = (terms, given, following, defence_cost);
        if let Some(table) = self.memory.duels.known_tables.get(&key) {
            return *table;
        }
        let dice = terms.map(|_| self.check_kind(given).dice.clone()).unwrap_or_default();
        let known = &mut self.memory.duels;
        let way = known.swungs[known.followings[following as usize].swung].way;
        let hit_cup = way.and_then(|way| self.rules.attack.ways[way].hit_dice.as_ref()).map(|dice| known.cup(dice));
        let (lowest, width) = (*dice.range().start(), dice.range().count());
        let cells = if terms.is_some_and(|terms| terms.defence.is_some()) { width * width } else { width };
        let cells = vec![None; if cells <= MOST_CELLS && hit_cup.is_none() { cells } else { 0 }];
        let table =
            Table { terms, given, following, cup: known.cup(&dice), hit_cup, lowest, width, cells, defence_cost };
        let number = keep(&mut known.tables, table);
        known.known_tables.insert(key, number);
        number
    }

    /// What the attacker's roll, the defender's and that for the number of hits come to.
    pub fn landing(&mut self, table: u32, roll: i32, parry: Option<i32>, hit_roll: i32) -> Landing {
        let it = &self.memory.duels.tables[table as usize];
        let cell = (roll - it.lowest) as usize + parry.map_or(0, |parry| (parry - it.lowest) as usize * it.width);
        if let Some(Some(landing)) = it.cells.get(cell) {
            return self.memory.duels.landings[*landing as usize];
        }
        let (own, defender) = match (it.terms.map(|terms| terms.check(self.check_kind(it.given))), parry) {
            (None, _) => (Rolled { success: true, ..Rolled::default() }, None),
            (Some(check), None) => (check.alone(roll), None),
            (Some(check), Some(parry)) => check.rolled(roll, parry),
        };
        let (key, is_rolled) =
            ((it.following, self.needs.of_fall(Fall { own, defender, hit_roll })), it.terms.is_some());
        let known = self.memory.duels.known_landings.get(&key).copied().filter(|_| is_rolled);
        let number = known.unwrap_or_else(|| self.follow(key.0, key.1, is_rolled));
        let known = &mut self.memory.duels;
        known.tables[table as usize].cells.get_mut(cell).into_iter().for_each(|cell| *cell = Some(number));
        known.landings[number as usize]
    }

    fn follow(&mut self, number: u32, fall: Fall, is_rolled: bool) -> u32 {
        let (rules, known) = (&self.rules, &mut self.memory.duels);
        let following = &known.followings[number as usize];
        let swung = &known.swungs[following.swung];
        let (way, of_band) =
            (swung.way.map(|way| &rules.attack.ways[way]), following.band.map(|band| &rules.attack.bands[band].traits));
        let values = &|input: &Input, fall: &Fall| following.value(input, fall);
        let sequel = Sequel { rules, way, shots: swung.shots, of_band, of_blow: &swung.blow.traits, values };
        let outcome = match is_rolled {
            true => sequel.follow(&mut following.frame.clone(), &fall, false),
            false => AttackOutcome { hits: 1, ..AttackOutcome::default() },
        };
        let mut blow = swung.blow.clone();
        [Some(&outcome.traits), way.map(|way| &way.traits)]
            .into_iter()
            .flatten()
            .for_each(|more| blow.traits.add_all(more));
        blow.traits.add_all(&crate::attack::of_dice(&swung.dice, &[], swung.bonus, rules));
        let [on_attack, on_defence] = [&rules.attack.on_attack, &rules.attack.on_defence].map(|effects| {
            let values = of_the_attack(effects).map(|input| following.value(input, &Fall { hit_roll: 0, ..fall }));
            self.memory.standings.lists.number(values.collect())
        });
        let landing = Landing {
            hits: outcome.hits,
            location: outcome.location,
            is_critical: fall.own.critical,
            is_defended: fall.defender.is_some(),
            is_parried: fall.defender.is_some_and(|defender| defender.success),
            blow: self.memory.blows.number(blow, rules),
            on_attack,
            on_defence,
        };
        let landing = keep(&mut known.landings, landing);
        known.known_landings.extend(is_rolled.then_some(((number, fall), landing)));
        landing
    }
}
