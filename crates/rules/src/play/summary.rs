//! Which fight an action belongs to, and what each fight has left of those who fought it.
//!
//! A fight notes what its combatants owe to anything else, and the rest is its own doing. So an ordinary hit does not
//! rewrite the fight.

use super::{Action, Record, Touched, World};
use crate::hit::{Harm, Pools};
use crate::tally::DamageTally;
use crate::{Character, Combatant, Fight, Id, Stage};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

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

impl Action {
    /// The fight that it names.
    pub fn fight(&self) -> Option<&Id> {
        match self {
            Self::InFight(fight, _) | Self::Fight(fight, _) => Some(fight),
            Self::Together(actions) => actions.iter().find_map(Self::fight),
            _ => None,
        }
    }

    /// What is done, in whichever fight.
    pub fn itself(&self) -> &Self {
        if let Self::InFight(_, action) = self { action.itself() } else { self }
    }

    /// Those who act in it, then those whom it is done to.
    pub(super) fn people(&self) -> Vec<&Id> {
        match self.itself() {
            Self::Edit(who, _) | Self::EndRound(who) | Self::Miss { attacker: who, .. } => vec![who],
            Self::Give { from, to, .. } | Self::Hand { from, to, .. } => vec![from, to],
            Self::Roll(roll) => roll.by.iter().collect(),
            Self::Hit(strikes) => {
                let attackers = strikes.iter().filter_map(|strike| strike.attack.attacker.as_ref());
                attackers.chain(strikes.iter().filter_map(|strike| strike.target.as_ref())).collect()
            }
            Self::Together(actions) => actions.iter().flat_map(Self::people).collect(),
            _ => Vec::new(),
        }
    }
}

impl World {
    /// `action` as one of the running fight that its people are in, which is the one that is `shown` if it can be.
    pub fn in_its_fight(&self, action: Action, shown: Option<&Id>) -> Action {
        let fights = action.people().into_iter().filter_map(|who| self.fight_around(who, shown));
        match fights.min_by_key(|(id, _)| Some(*id) != shown) {
            Some((id, _)) if action.fight().is_none() => Action::InFight(id.clone(), Box::new(action)),
            _ => action,
        }
    }

    /// Of each combatant who has a sheet here, in the fight's order. Once the fight is over, it no longer changes.
    pub fn summary(&self, fight: &Fight) -> Vec<CombatantSummary> {
        let of = |combatant: &Combatant| {
            let character = self.character(&combatant.id).ok()?;
            let tally =
                if fight.round == 0 { DamageTally::default() } else { character.tally().less(&combatant.brought) };
            Some(CombatantSummary {
                id: combatant.id.clone(),
                character: character.marked_by(&tally),
                left: character.pools(self.rules()),
                full: character.full_pools(self.rules()),
                tally,
            })
        };
        fight.summary.clone().unwrap_or_else(|| fight.combatants.iter().filter_map(of).collect())
    }

    /// Brings each running fight's notes up to date after `action`, which has `touched` these records of `before`.
    pub(super) fn settle_tallies(&mut self, before: &Self, action: &Action, touched: &[Touched]) -> bool {
        let is_touched = |id: &Id| touched.iter().any(|touched| touched.id == *id);
        let mut settled = Vec::new();
        for (id, fight) in self.fights().filter(|(_, fight)| fight.stage == Stage::Running) {
            let Ok(was) = before.fight(id) else {
                // One that was imported has notes of its own.
                if !matches!(action, Action::Import(_)) {
                    settled.extend(self.noting(id, fight, |one| Some(self.character(&one.id).ok()?.tally())));
                }
                continue;
            };
            let brought = |one: &Combatant| {
                let enters = is_touched(id) && (was.stage != Stage::Running || was.place(&one.id).is_none());
                let tally = self.character(&one.id).ok().filter(|_| enters || is_touched(&one.id))?.tally();
                let is_own = action.fight().or(before.fight_of(&one.id).map(|(id, _)| id)) == Some(id);
                Some(match action {
                    Action::Import(_) => one.brought.at_most(&tally),
                    _ if enters => tally.less(&was.tally_so_far(one, &tally)),
                    _ if is_own => one.brought.at_most(&tally),
                    _ => one.brought.plus(&tally.less(&before.character(&one.id).ok()?.tally())).at_most(&tally),
                })
            };
            settled.extend(self.noting(id, fight, brought));
        }
        let any = !settled.is_empty();
        for (id, fight) in settled {
            self.set(&id, Some(Record::Fight(Rc::new(fight))));
        }
        any
    }

    /// The fight with what `brought` gives for each combatant, if any of that is new.
    fn noting(
        &self,
        id: &Id,
        fight: &Fight,
        brought: impl Fn(&Combatant) -> Option<DamageTally>,
    ) -> Option<(Id, Fight)> {
        let mut noted: Option<Fight> = None;
        for (place, one) in fight.combatants.iter().enumerate() {
            if let Some(brought) = brought(one).filter(|brought| *brought != one.brought) {
                noted.get_or_insert_with(|| fight.clone()).combatants[place].brought = brought;
            }
        }
        Some((id.clone(), noted?))
    }
}

impl Fight {
    /// What it had done to someone when it was ended. Format 1 did not note that, so there it is all of `tally`.
    fn tally_so_far(&self, who: &Combatant, tally: &DamageTally) -> DamageTally {
        match &self.summary {
            Some(summary) => summary.iter().find(|one| one.id == who.id).map(|one| one.tally.clone()),
            None => (self.stage == Stage::Over && self.round > 0).then(|| tally.clone()),
        }
        .unwrap_or_default()
    }
}
