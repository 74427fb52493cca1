//! Ready sets of house rules.

use crate::{Body, HouseRules, PiercingHalves, Rounding};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Preset {
    Standard,
    /// With wound levels.
    Gritty,
    /// No critical hits, and no critical pool.
    ArmorOnly,
    /// For Cyberpunk 2020 groups.
    Proportional,
}

impl Preset {
    pub const ALL: &[Self] = &[Self::Standard, Self::Gritty, Self::ArmorOnly, Self::Proportional];

    /// The preset's rules. A group's own attributes and bodies are no rule, so they are kept from `own`.
    pub fn over(self, own: &HouseRules) -> HouseRules {
        let mut rules =
            HouseRules { attributes: own.attributes.clone(), bodies: own.bodies.clone(), ..HouseRules::default() };
        let humanoid = if self == Self::Proportional { Body::humanoid_on_d10() } else { Body::humanoid() };
        match rules.bodies.iter_mut().find(|body| body.id() == humanoid.id()) {
            Some(body) if self == Self::Proportional || *body == Body::humanoid_on_d10() => *body = humanoid,
            Some(_) => {}
            None => rules.bodies.insert(0, humanoid),
        }
        match self {
            Self::Standard => {}
            Self::Gritty => rules.wound_levels.on = true,
            Self::ArmorOnly => {
                rules.criticals.iter_mut().for_each(|(_, weight)| *weight = 0);
                rules.critical_pool = false;
            }
            Self::Proportional => {
                rules.worn_layers = true;
                rules.bruising = false;
                rules.piercing_halves = PiercingHalves::Total;
                rules.damage_rounding = Rounding::Down;
            }
        }
        rules
    }
}
