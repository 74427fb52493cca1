//! Ready sets of the standard game's house rules.

use crate::game::{Game, GameError, HouseRules, Setting};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Standard,
    /// With wound levels.
    Gritty,
    /// No critical hits, and no critical pool.
    ArmorOnly,
}

/// The options that are not about armor and wounds.
const OF_CHECKS: [&str; 4] = ["check_style", "passive", "range_penalty", "prone_penalty"];

impl Preset {
    pub const ALL: &[Self] = &[Self::Standard, Self::Gritty, Self::ArmorOnly];

    /// Whether the group has set anything by hand that a preset would take away.
    pub fn would_discard(own: &HouseRules) -> bool {
        Self::ALL.iter().all(|preset| !preset.is_in_force(own))
    }

    pub fn is_in_force(self, own: &Game) -> bool {
        self.game_over(own) == *own
    }

    /// The preset's rules. They are about armor and wounds, so attributes, bodies, skills, checks and the order of
    /// turns are kept from `own`.
    pub fn over(self, own: &HouseRules) -> Result<HouseRules, GameError> {
        HouseRules::new(&self.game_over(own))
    }

    fn game_over(self, own: &Game) -> Game {
        let mut game = Game {
            changed: own.changed.clone(),
            attributes: own.attributes.clone(),
            bodies: own.bodies.clone(),
            skills: own.skills.clone(),
            checks: own.checks.clone(),
            attack: own.attack.clone(),
            turns: own.turns.clone(),
            ..Game::clone(&HouseRules::default())
        };
        OF_CHECKS
            .iter()
            .filter_map(|id| own.option(id))
            .for_each(|option| game.set_option(option.id.as_str(), option.value()));
        match self {
            Self::Standard => {}
            Self::Gritty => game.set_option("wound_levels", Setting::Switch(true)),
            Self::ArmorOnly => {
                game.events.iter_mut().flat_map(|table| &mut table.rows).for_each(|row| row.faces = 0);
                game.set_option("critical_pool", Setting::Switch(false));
            }
        }
        game
    }
}
