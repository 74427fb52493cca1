//! Where each wound and bruise fell. It changes no rule.
//!
//! The damage is what counts. Whatever the marks lack of it is the newest harm, and fell on no part.

use super::{Character, Damage};
use crate::hit::Harm;
use crate::{Id, limits};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct HarmMark {
    pub part: Option<Id>,
    pub wounds: u32,
    pub bruises: u32,
}

impl HarmMark {
    fn harm(&self) -> Harm {
        Harm::new(self.wounds, self.bruises, 0)
    }
}

/// Makes `marks` add up to `damage`. What is too much goes from the oldest, and what lacks has fallen on `part`.
fn settle(marks: &mut Vec<HarmMark>, damage: Damage, part: Option<&Id>) {
    let marked = marks.iter().fold(Harm::default(), |sum, mark| sum.plus(mark.harm()));
    let mut spare_wounds = marked.wounds.saturating_sub(damage.wounds);
    let mut spare_bruises = marked.bruises.saturating_sub(damage.bruises);
    for mark in marks.iter_mut() {
        for (points, spare) in [(&mut mark.wounds, &mut spare_wounds), (&mut mark.bruises, &mut spare_bruises)] {
            let mended = (*points).min(*spare);
            *points -= mended;
            *spare -= mended;
        }
    }
    let wounds = damage.wounds.saturating_sub(marked.wounds);
    let bruises = damage.bruises.saturating_sub(marked.bruises);
    match marks.last_mut().filter(|last| last.part.as_ref() == part) {
        Some(last) => {
            last.wounds += wounds;
            last.bruises += bruises;
        }
        None => marks.push(HarmMark { part: part.cloned(), wounds, bruises }),
    }
    marks.retain(|mark| mark.harm() != Harm::default());
}

impl Character {
    /// The wounds and bruises that they have on `part`, or with `None`, on no known part.
    pub fn harm_on(&self, part: Option<&Id>) -> Harm {
        let mut marks = self.harm_marks.clone();
        settle(&mut marks, self.damage, None);
        let is_there = |mark: &&HarmMark| mark.part.as_ref().filter(|id| self.body.part(id).is_some()) == part;
        marks.iter().filter(is_there).fold(Harm::default(), |sum, mark| sum.plus(mark.harm()))
    }

    /// Any harm that is new has fallen on `part`.
    pub(crate) fn set_damage(&mut self, damage: Damage, part: Option<&Id>) {
        let marks = &mut self.harm_marks;
        settle(marks, self.damage, None);
        settle(marks, damage, part);
        marks.pop_if(|last| last.part.is_none());
        marks.drain(..marks.len().saturating_sub(limits::LIST));
        self.damage = damage;
    }
}
