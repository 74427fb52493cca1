//! The harm, wear and lasting effects on a character, as numbers that can be set against each other.

use crate::basics::{Id, Key, Name};
use crate::hit::Harm;
use crate::sheet::Character;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// One thing that a fight can leave behind.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Tallied {
    Wounds,
    Bruises,
    /// Of a piece, on a part.
    Wear(Id, Id),
    /// Of a piece, on a part.
    Scuffs(Id, Id),
    ShieldWear(Id),
    Bleeding,
    Arrows,
    Slowed,
    Weakened(Id),
    /// On a part.
    Injury(Id, Key),
    Disarmed(Id),
    Condition(Name),
}

/// How much there is of each trace. Those at 0 are left out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct DamageTally(Vec<(Tallied, u32)>);

impl DamageTally {
    fn sum(traces: impl IntoIterator<Item = (Tallied, u32)>) -> Self {
        let mut sums = BTreeMap::<Tallied, u32>::new();
        for (trace, amount) in traces.into_iter().filter(|(_, amount)| *amount > 0) {
            let sum = sums.entry(trace).or_default();
            *sum = sum.saturating_add(amount);
        }
        Self(sums.into_iter().collect())
    }
}

impl DamageTally {
    fn of(&self, trace: &Tallied) -> u32 {
        self.0.binary_search_by(|(other, _)| other.cmp(trace)).map_or(0, |place| self.0[place].1)
    }

    pub(crate) fn plus(&self, other: &Self) -> Self {
        Self::sum(self.0.iter().chain(&other.0).cloned())
    }

    pub(crate) fn less(&self, other: &Self) -> Self {
        Self::sum(self.0.iter().map(|(trace, amount)| (trace.clone(), amount.saturating_sub(other.of(trace)))))
    }

    pub(crate) fn at_most(&self, other: &Self) -> Self {
        self.less(&self.less(other))
    }

    /// The wounds and bruises, if there are any.
    pub(crate) fn harm(&self) -> Option<Harm> {
        Some(Harm::new(self.of(&Tallied::Wounds), self.of(&Tallied::Bruises))).filter(|harm| *harm != Harm::default())
    }
}

impl Character {
    pub(crate) fn tally(&self) -> DamageTally {
        let effects = &self.effects;
        let mut traces = vec![
            (Tallied::Wounds, self.damage.harm().map_or(0, |harm| harm.wounds)),
            (Tallied::Bruises, self.damage.bruises),
            (Tallied::Bleeding, effects.bleeding),
            (Tallied::Arrows, effects.arrows.len() as u32),
            (Tallied::Slowed, effects.slowed),
        ];
        for piece in &self.pieces {
            for patch in &piece.patches {
                traces.push((Tallied::Wear(piece.id.clone(), patch.part.clone()), patch.lost));
                traces.push((Tallied::Scuffs(piece.id.clone(), patch.part.clone()), patch.scuffs));
            }
        }
        traces.extend(self.shields.iter().map(|shield| (Tallied::ShieldWear(shield.id.clone()), shield.lost)));
        traces.extend(effects.weakened.iter().map(|(id, lost)| (Tallied::Weakened(id.clone()), *lost)));
        traces.extend(effects.injuries.iter().map(|(part, injury)| (Tallied::Injury(part.clone(), *injury), 1)));
        traces.extend(effects.disarmed.iter().map(|(weapon, _)| (Tallied::Disarmed(weapon.clone()), 1)));
        traces.extend(effects.conditions.iter().map(|condition| (Tallied::Condition(condition.name.clone()), 1)));
        DamageTally::sum(traces)
    }

    /// The sheet with only the gear and the effects in which `tally` has a share. The damage stays whole.
    pub(crate) fn marked_by(&self, tally: &DamageTally) -> Self {
        let has = |trace| tally.of(&trace) > 0;
        let mut sheet = Self { notes: String::new(), covers: Vec::new(), in_hand: None, ..self.for_combat() };
        sheet.harm_marks.clear();
        sheet.secret.clear();
        for piece in &mut sheet.pieces {
            let id = &piece.id;
            piece.patches.retain(|patch| {
                has(Tallied::Wear(id.clone(), patch.part.clone()))
                    || has(Tallied::Scuffs(id.clone(), patch.part.clone()))
            });
        }
        sheet.pieces.retain(|piece| !piece.patches.is_empty());
        sheet.shields.retain(|shield| has(Tallied::ShieldWear(shield.id.clone())));
        sheet.weapons.retain(|weapon| has(Tallied::Disarmed(weapon.id.clone())));
        let effects = &mut sheet.effects;
        effects.stun = 0;
        effects.due.clear();
        effects.prone = None;
        effects.bleeding *= u32::from(has(Tallied::Bleeding));
        effects.slowed = tally.of(&Tallied::Slowed);
        effects.arrows.truncate(tally.of(&Tallied::Arrows) as usize);
        effects.weakened.retain(|id, _| has(Tallied::Weakened(id.clone())));
        effects.injuries.retain(|(part, injury)| has(Tallied::Injury(part.clone(), *injury)));
        effects.disarmed.retain(|(weapon, _)| has(Tallied::Disarmed(weapon.clone())));
        effects.conditions.retain(|condition| has(Tallied::Condition(condition.name.clone())));
        sheet
    }
}
