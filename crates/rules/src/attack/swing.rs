//! A weapon as it is used for one attack: the way, the shots, the dice and the traits.

use super::Attack;
use crate::basics::{Key, limits};
use crate::dice::Dice;
use crate::game::{Band, Derived, HouseRules, Input, Owner, Refusal, Traits, Way, What};
use crate::hit::{Blow, Manner};
use crate::script::Frame;
use crate::sheet::{Character, Mode, Reader, Weapon};

/// An attack before any die is thrown.
#[derive(Clone)]
pub struct Swing<'a> {
    pub(super) rules: &'a HouseRules,
    /// With how they stand in play.
    attacker: Option<(&'a Character, Box<Frame>)>,
    pub weapon: Option<&'a Weapon>,
    pub mode: Option<&'a Mode>,
    pub manner: Manner,
    /// With no damage yet.
    pub blow: Blow,
    pub way: Option<&'a Way>,
    /// With the attacker's bonus, where that is dice.
    pub dice: Option<Dice>,
    pub bonus: i32,
    pub shots: u32,
}

/// What the players have chosen of an attack with a weapon.
#[derive(Clone, Copy, Default)]
struct Chosen<'a> {
    weapon: Option<&'a Weapon>,
    mode: Option<&'a Mode>,
    way: Option<Key>,
}

impl<'a> Swing<'a> {
    /// In its usual way.
    pub fn of_mode(attacker: Option<&'a Character>, mode: &'a Mode, rules: &'a HouseRules) -> Self {
        Self::new(
            attacker,
            mode.manner,
            Some(&mode.dice),
            Chosen { mode: Some(mode), ..Chosen::default() },
            &Traits::default(),
            rules,
        )
    }

    fn new(
        attacker: Option<&'a Character>,
        manner: Manner,
        dice: Option<&Dice>,
        chosen: Chosen<'a>,
        traits: &Traits,
        rules: &'a HouseRules,
    ) -> Self {
        let Chosen { weapon, mode, way } = chosen;
        let mut blow = Blow { traits: mode.map(|mode| mode.traits.clone()).unwrap_or_default(), ..manner.blow(0) };
        blow.traits.add_all(traits);
        let in_play = attacker.map(|attacker| (attacker, Box::new(attacker.in_play(rules))));
        let mut swing = Self {
            rules,
            attacker: in_play,
            weapon,
            mode,
            manner,
            blow,
            way: None,
            dice: dice.cloned(),
            bonus: 0,
            shots: 1,
        };
        let ways = swing.ways();
        swing.way = ways.iter().find(|other| Some(other.id) == way).or(ways.first()).copied();
        if let Some(way) = swing.way {
            swing.blow.traits.add_all(&way.traits);
            swing.dice = way.dice.clone().or(swing.dice);
            let loaded = weapon.and_then(|weapon| weapon.magazine).map_or(u32::MAX, |magazine| magazine.left());
            swing.shots = (way.shots.value(&|input| swing.value(input)).unwrap_or(1).clamp(1, limits::LIST as i32)
                as u32)
                .min(loaded.max(1));
        }
        if let Some(attacker) = attacker.filter(|_| mode.is_some() && manner.delivery.adds_bonus()) {
            match attacker.derived_dice(Derived::DamageBonus, rules) {
                Some(bonus) => swing.dice = swing.dice.map(|dice| dice.plus(bonus)),
                None => swing.bonus = attacker.derived(Derived::DamageBonus, rules),
            }
        }
        swing
    }

    pub(super) fn reader(&self) -> Option<Reader<'_>> {
        self.attacker.as_ref().map(|(sheet, in_play)| sheet.reader(self.rules).playing(in_play))
    }

    /// What a formula reads of it, and of the attacker.
    pub(super) fn value(&self, input: &Input) -> i32 {
        match (input.owner, &input.what, input.fact()) {
            (Owner::Blow, _, "range") => self.mode.and_then(|mode| mode.range).unwrap_or(0) as i32,
            (Owner::Blow, ..) => self.blow.value(input, self.rules),
            (Owner::Occasion, What::Chosen(id), _) => self.way.is_some_and(|way| way.id == *id).into(),
            (Owner::Occasion, _, "shots") => self.shots as i32,
            _ => self.reader().map_or(0, |reader| reader.value(input)),
        }
    }

    /// Those that are open to it, the usual one first. A blow that is only told of has none.
    pub fn ways(&self) -> Vec<&'a Way> {
        self.rules
            .attack
            .ways
            .iter()
            .filter(|way| self.mode.is_some() && way.when.allows(&|input| self.value(input)))
            .collect()
    }

    /// Those that it can reach, each with its end in yards where that is known.
    pub fn bands(&self) -> Vec<(&'a Band, Option<u32>)> {
        let values = |input: &Input| self.value(input);
        let is_open =
            |band: &&Band| self.mode.is_some() && self.manner.delivery.is_ranged() && band.when.allows(&values);
        let yards = |band: &Band| band.up_to.value(&values).filter(|yards| *yards > 0).map(i32::unsigned_abs);
        self.rules.attack.bands.iter().filter(is_open).map(|band| (band, yards(band))).collect()
    }

    /// The one with this id, or else the usual one.
    pub fn band(&self, id: Option<Key>) -> Option<(&'a Band, Option<u32>)> {
        let bands = self.bands();
        let chosen = bands.iter().find(|(band, _)| Some(band.id) == id);
        chosen.or(bands.iter().find(|(band, _)| band.usual)).or(bands.first()).copied()
    }

    /// The one that a target so far off is in. `None` where the weapon names no range.
    pub fn band_at(&self, distance: u32) -> Option<Key> {
        let bands = self.bands();
        let farthest =
            bands.last().filter(|(_, yards)| yards.is_some() || self.mode.is_some_and(|mode| mode.range.is_some()))?;
        let band = bands.iter().find(|(_, yards)| yards.is_some_and(|yards| distance <= yards));
        Some(band.unwrap_or(farthest).0.id)
    }

    /// A blow that is only told of reaches anywhere.
    pub fn reaches(&self, distance: u32) -> bool {
        let farthest = match self.mode {
            Some(mode) if !self.manner.delivery.is_ranged() => Some(mode.range.unwrap_or(1)),
            Some(mode) => self.bands().last().map_or(mode.range, |(_, yards)| *yards),
            None => None,
        };
        farthest.is_none_or(|yards| distance <= yards)
    }

    /// What it adds to the roll, and the difficulty that it sets.
    pub fn terms_of(&self, band: &Band) -> (i32, Option<i32>) {
        let values = |input: &Input| self.value(input);
        (band.modifier.value(&values).unwrap_or(0), band.difficulty.value(&values))
    }

    pub fn most_hits(&self) -> u32 {
        if self.way.is_some_and(|way| !way.hits.is_empty()) { self.shots } else { 1 }
    }

    pub(crate) fn is_barred(&self) -> bool {
        self.rules.attack.barred.holds(&|input| self.value(input))
    }
}

impl Attack {
    pub fn swing<'a>(&self, attacker: Option<&'a Character>, rules: &'a HouseRules) -> Result<Swing<'a>, Refusal> {
        let (manner, dice) = self.attack_source.mode(attacker)?;
        let weapon = attacker.zip(self.attack_source.weapon()).and_then(|(attacker, id)| attacker.weapon(id));
        let mode = attacker.and_then(|attacker| self.attack_source.weapon_mode(attacker));
        Ok(Swing::new(attacker, manner, dice, Chosen { weapon, mode, way: self.way }, &self.traits, rules))
    }
}
