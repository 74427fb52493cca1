//! The choices worth comparing: ways to use a weapon, parts to guard, and armor to meet.

use super::{Curve, Matchup, Shot, Struck};
use crate::basics::Id;
use crate::game::HouseRules;
use crate::hit::{Armor, Arrow, Delivery, Encounter, Target};
use crate::sheet::{Gear, Mode, Piece, Weapon};
use crate::world::World;
use std::rc::Rc;

/// The parts among which every choice is tried.
const CONTESTED: usize = 6;

/// Whose side a ranking takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interest {
    /// The fewest blows are best.
    Attacker,
    /// The most blows are best.
    Defender,
}

/// The rank of each curve, from 0 for the best. Equal curves share one, and a curve that is not known has none.
pub fn ranking(curves: &[Option<&Curve>], interest: Interest) -> Vec<Option<usize>> {
    const ROUNDING_ERROR: f64 = 1e-9;
    let cost = |curve: &Curve| match interest {
        Interest::Attacker => curve.lasts().blows(),
        Interest::Defender => -curve.lasts().blows(),
    };
    let costs: Vec<Option<f64>> = curves.iter().map(|curve| curve.map(cost)).collect();
    let rank = |own: f64| costs.iter().flatten().filter(|&&other| other + ROUNDING_ERROR < own).count();
    costs.iter().map(|own| own.map(rank)).collect()
}

impl Weapon {
    /// Each way to attack with it: every mode, and a shot's with each kind of ammunition, the usual one first.
    pub fn ways(&self, rules: &HouseRules) -> Vec<Mode> {
        let mut ways = Vec::new();
        for mode in &self.modes {
            ways.push(mode.clone());
            if let Delivery::Shot(usual) = mode.manner.delivery
                && rules.has_armor_piercing()
            {
                let mut other = mode.clone();
                other.manner.delivery =
                    Delivery::Shot(if usual == Arrow::Ordinary { Arrow::Piercing } else { Arrow::Ordinary });
                ways.push(other);
            }
        }
        ways
    }
}

impl World {
    /// The span of the catalogue's armor: the lightest of each material, and the heaviest of all.
    pub fn typical_armor(&self) -> Vec<Armor> {
        let armor =
            |item| if let Gear::Piece(piece) = item { Some(Armor::new(piece.value, piece.material)) } else { None };
        let all: Vec<Armor> = self.catalogue().into_iter().filter_map(armor).collect();
        let lightest = |material| all.iter().filter(|one| one.material == material).min_by_key(|one| one.value);
        let materials = self
            .rules()
            .materials
            .iter()
            .map(|kind| kind.id)
            .chain(self.rules().materials.is_empty().then(Default::default));
        let mut typical: Vec<Armor> = materials.filter_map(lightest).cloned().collect();
        let heaviest = all.iter().max_by_key(|one| one.value).filter(|heaviest| !typical.contains(heaviest));
        typical.extend(heaviest.cloned());
        typical
    }
}

impl Matchup {
    /// With the target unhurt, in `armor` all over, and without shield or cover.
    pub fn against(&self, armor: Option<Armor>) -> Self {
        let mut target = self.target.fresh();
        let parts = target.body.part_ids();
        target.pieces = Vec::from_iter(armor.map(|armor| Piece::all_over(armor, &parts)));
        target.shields.clear();
        Self { target: Rc::new(target), ..self.clone() }
    }

    /// With the target's shield guarding `parts`.
    pub fn guarding(&self, parts: &[Id]) -> Self {
        let mut matchup = self.clone();
        let shields = Rc::make_mut(&mut matchup.target).shields.iter_mut();
        shields.filter(|shield| shield.in_use).for_each(|shield| shield.guarded = parts.to_vec());
        matchup
    }

    /// The sets of parts that the target's shield could guard, each in the body's order.
    ///
    /// On a body of more than six parts it is those near the best for the first blow, which makes at most 20.
    pub fn guards(&self) -> Vec<Vec<Id>> {
        let parts = &self.target.body.parts;
        let (Some(shield), Some(barrage)) =
            (self.target.shield().filter(|_| self.world.rules().hit.shields), self.barrage())
        else {
            return Vec::new();
        };
        let reach = parts.len().min(shield.reach as usize);
        let saves = |Struck { target, lands, shots }: &Struck| {
            let behind = |shot: &Shot, shield| {
                shot.mean_harm(&mut Encounter::new(&barrage.rules, &shot.blow, &Target { shield, ..target.clone() }))
            };
            let harm = |shield| shots.iter().map(|shot| behind(shot, shield)).sum::<f64>();
            if parts.len() > CONTESTED { lands * (harm(0) - harm(shield.current())) } else { 0.0 }
        };
        let saved: Vec<f64> = barrage.parts.iter().map(saves).collect();
        let rank = |at: usize| (0..parts.len()).filter(|&other| (saved[other], at) > (saved[at], other)).count();
        let settled = reach.saturating_sub(CONTESTED / 2).min(parts.len().saturating_sub(CONTESTED));
        let places: Vec<Option<usize>> = (0..parts.len()).map(|at| rank(at).checked_sub(settled)).collect();
        let set = |bits: u32| {
            let is_guarded =
                |place: &Option<usize>| place.is_none_or(|place| place < CONTESTED && bits >> place & 1 == 1);
            parts.iter().zip(&places).filter(|(_, place)| is_guarded(place)).map(|(part, _)| part.id.clone()).collect()
        };
        (0..1 << CONTESTED.min(parts.len())).map(set).filter(|set: &Vec<Id>| set.len() == reach).collect()
    }
}
