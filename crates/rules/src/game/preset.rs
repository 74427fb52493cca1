//! Ready sets of house rules.

use super::{Body, HouseRules, PiercingHalves, Rounding};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

    /// The Humanoid that it is played with.
    fn humanoid(self) -> Body {
        if self == Self::Proportional { Body::humanoid_on_d10() } else { Body::humanoid() }
    }

    /// The group's Humanoid, under its name and id, with the preset's table.
    fn in_place_of(self, own: &Body) -> Body {
        Body { name: own.name.clone(), id: own.id.clone(), ..self.humanoid() }
    }

    /// Where the group has edited its Humanoid, and that is not on this preset's dice: it, and what the preset would
    /// make of it. [`Preset::over`] leaves such a body alone.
    pub fn disputed_body(self, own: &HouseRules) -> Option<(&Body, Body)> {
        let body = own.version_of(&Body::humanoid()).filter(|body| !is_a_presets(body))?;
        let on_d10 = body.dice == Body::humanoid_on_d10().dice;
        (on_d10 != (self == Self::Proportional)).then(|| (body, self.in_place_of(body)))
    }

    /// As [`Preset::over`], with a [disputed body](Preset::disputed_body) replaced.
    pub fn with_its_body(self, own: &HouseRules) -> HouseRules {
        let mut rules = self.over(own);
        if let Some((edited, replacement)) = self.disputed_body(own) {
            rules.bodies.iter_mut().filter(|body| *body == edited).for_each(|body| body.clone_from(&replacement));
        }
        rules
    }

    /// Whether the group has set anything by hand that a preset would take away.
    pub fn would_discard(own: &HouseRules) -> bool {
        let differs = |preset: &Self| HouseRules { bodies: own.bodies.clone(), ..preset.over(own) } != *own;
        Self::ALL.iter().all(differs)
    }

    /// The preset's rules. They are about armor and wounds, so attributes, bodies, skills, checks and the order of
    /// turns are kept from `own`.
    pub fn over(self, own: &HouseRules) -> HouseRules {
        let mut rules = HouseRules {
            attributes: own.attributes.clone(),
            bodies: own.bodies.clone(),
            skills: own.skills.clone(),
            checks: own.checks.clone(),
            attack_roll: own.attack_roll,
            initiative: own.initiative.clone(),
            initiative_when: own.initiative_when,
            ties: own.ties,
            ..HouseRules::default()
        };
        let humanoid = own.version_of(&Body::humanoid());
        match rules.bodies.iter_mut().find(|body| Some(&**body) == humanoid) {
            Some(body) if is_a_presets(body) => *body = self.in_place_of(body),
            None if self == Self::Proportional => rules.bodies.insert(0, self.humanoid()),
            Some(_) | None => {}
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

/// Whether its table is just as some preset has it.
fn is_a_presets(body: &Body) -> bool {
    Preset::ALL.iter().any(|preset| preset.in_place_of(body) == *body)
}
