//! What the table needs to know of a fight: whom to attack, and who is surprised.

use super::{AttackSource, World};
use crate::{Combatant, Fight, Id, Stage};

impl World {
    /// Everyone whom `attacker` could attack: the other sides first, and those who are out of the fight last.
    pub fn targets<'a>(&self, fight: &'a Fight, attacker: &Id) -> Vec<&'a Combatant> {
        let side = fight.combatant(attacker).map(|attacker| attacker.side);
        let mut targets: Vec<&Combatant> = fight.combatants.iter().filter(|target| target.id != *attacker).collect();
        targets.sort_by_cached_key(|target| (!self.fights_on(target), Some(target.side) == side));
        targets
    }

    /// Whether this is a character who is not down or knocked out, and has not left `fight`.
    pub fn stands(&self, id: &Id, fight: Option<&Fight>) -> bool {
        let has_left = fight.and_then(|fight| fight.combatant(id)).is_some_and(|one| one.withdrawal.is_some());
        !has_left && self.character(id).is_ok_and(|character| !character.is_out(self.rules()))
    }

    /// The first of another side than `attacker`'s who has a sheet here and still stands.
    pub fn first_foe<'a>(&self, fight: &'a Fight, attacker: &Id) -> Option<&'a Id> {
        let side = fight.combatant(attacker)?.side;
        let mut foes = fight.combatants.iter().filter(|other| other.side != side && other.guest.is_none());
        let foe = foes.find(|foe| self.fights_on(foe))?;
        Some(&foe.id)
    }

    /// Whether an ambush makes this attack deal its maximum. That takes a weapon, or a guest, who can name their dice.
    ///
    /// The ambush is that of [`World::fight_around`].
    pub fn surprises(&self, attacker: &Id, attack_source: &AttackSource, target: &Id, shown: Option<&Id>) -> bool {
        let has_dice = attack_source.weapon().is_some() || self.character(attacker).is_err();
        has_dice && self.fight_around(attacker, shown).is_some_and(|(_, fight)| fight.surprises(attacker, target))
    }

    /// Each of a fight's characters who is in another running fight as well, with that fight.
    pub fn also_elsewhere<'a>(&'a self, id: &Id, fight: &'a Fight) -> Vec<(&'a Id, &'a Fight)> {
        let mut found = Vec::new();
        if fight.stage == Stage::Over {
            return found;
        }
        for (_, other) in self.fights().filter(|(other, fight)| *other != id && fight.stage == Stage::Running) {
            let shared = fight.combatants.iter().filter(|one| one.guest.is_none() && other.place(&one.id).is_some());
            found.extend(shared.map(|one| (&one.id, &**other)));
        }
        found
    }

    /// Those who may move a shield now, which is at the start of a round.
    pub fn may_move_shields<'a>(&self, fight: &'a Fight) -> Vec<&'a Id> {
        let has_shield = |id| self.character(id).is_ok_and(|one| one.shield().is_some());
        let able = fight.combatants.iter().filter(|one| fight.round_is_new && self.can_act(one));
        able.map(|one| &one.id).filter(|id| has_shield(id)).collect()
    }
}
