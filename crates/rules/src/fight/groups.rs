//! Groups, whose members share one initiative and act one after another.

use super::{Combatant, CombatantEvent, Fight, FightContext};
use crate::basics::Id;
use crate::game::Refusal;

impl Combatant {
    /// Whether this is `other`, or of their group.
    pub fn goes_with(&self, other: &Self) -> bool {
        self.id == other.id || (self.group.is_some() && self.group == other.group)
    }
}

impl Fight {
    /// The order, in groups. Someone who is in none is alone.
    pub fn groups(&self) -> impl Iterator<Item = &[Combatant]> {
        self.combatants.chunk_by(Combatant::goes_with)
    }

    /// `who`, and the others of their group.
    pub fn group_of(&self, who: &Id) -> &[Combatant] {
        self.groups().find(|group| group.iter().any(|one| one.id == *who)).unwrap_or_default()
    }

    /// Takes `who` out of their group, to stand right after it.
    pub(super) fn ungroup(&mut self, who: &Id) {
        let last = self.group_of(who).last().and_then(|last| self.position(&last.id));
        if let Some((place, last)) = self.position(who).zip(last) {
            self.combatants[place].group = None;
            self.combatants[place..=last].rotate_left(1);
        }
    }

    /// Puts the group of `who` at this place in the order, or past any other group that has it.
    pub(super) fn move_group(&mut self, who: &Id, to: usize) {
        let group = self.group_of(who);
        let Some(from) = group.first().and_then(|first| self.position(&first.id)) else { return };
        let moved: Vec<Combatant> = self.combatants.drain(from..from + group.len()).collect();
        let mut place = to.min(self.combatants.len());
        let rest = &self.combatants;
        while place > 0 && place < rest.len() && rest[place - 1].goes_with(&rest[place]) {
            place = if to < from { place - 1 } else { place + 1 };
        }
        self.combatants.splice(place..place, moved);
    }
}

impl FightContext<'_> {
    /// They go to the first of them, and take that one's side and initiative.
    pub(super) fn group(&mut self, ids: &[Id]) -> Result<(), Refusal> {
        let first = self.combatant(ids.first().ok_or(Refusal::NoChange)?)?.clone();
        if let [alone] = ids {
            self.fight.ungroup(alone);
            return self.tell_of(alone, CombatantEvent::Grouped { is_in: false });
        }
        let is_free = |number: &u32| self.fight.everyone().all(|one| one.group != Some(*number));
        let group = first.group.or((0..).find(is_free));
        self.combatant(&first.id)?.group = group;
        for id in ids {
            if self.combatant(id)?.group != group {
                let joiner = self.take_out(id)?;
                let last = self.fight.combatants.iter().rposition(|one| one.group == group).unwrap_or(0);
                let joiner = Combatant { group, side: first.side, initiative: first.initiative, ..joiner };
                self.fight.combatants.insert(last + 1, joiner);
            }
        }
        self.tell_of(&first.id, CombatantEvent::Grouped { is_in: true })
    }
}
