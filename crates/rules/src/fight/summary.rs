//! What a fight has left of those who fought it.

use super::{Combatant, DamageTally, Fight, Surroundings};
use crate::basics::Id;
use crate::hit::{Harm, Pools};
use crate::sheet::Character;
use serde::{Deserialize, Serialize};

/// What a fight has left of one character.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct CombatantSummary {
    pub id: Id,
    /// With only the gear that the fight damaged, and the effects that it left.
    pub character: Character,
    pub left: Pools,
    pub full: Pools,
    #[serde(rename = "toll")]
    tally: DamageTally,
}

impl CombatantSummary {
    /// The wounds and bruises that they have from this fight, if there are any.
    pub fn harm(&self) -> Option<Harm> {
        self.tally.harm()
    }
}

impl Fight {
    /// Of each who has a sheet, in the fight's order, and then of those who were harmed and have left. Once the fight
    /// is over, it no longer changes.
    pub(crate) fn summary_in(&self, world: &dyn Surroundings) -> Vec<CombatantSummary> {
        let of = |combatant: &Combatant| {
            let character = world.sheet(&combatant.id)?;
            let tally =
                if self.round == 0 { DamageTally::default() } else { character.tally().less(&combatant.brought) };
            (self.position(&combatant.id).is_some() || tally != DamageTally::default()).then(|| CombatantSummary {
                id: combatant.id.clone(),
                character: character.marked_by(&tally),
                left: character.pools(world.rules()),
                full: character.full_pools(world.rules()),
                tally,
            })
        };
        self.summary.clone().unwrap_or_else(|| self.everyone().filter_map(of).collect())
    }

    /// What it had done to someone when it was ended.
    pub(crate) fn tally_so_far(&self, who: &Id) -> DamageTally {
        self.summary.iter().flatten().find(|one| one.id == *who).map(|one| one.tally.clone()).unwrap_or_default()
    }
}
