//! What the table needs to know of a fight: whom to attack, who is surprised, and what the fight has left.

use super::{Gear, Means, World};
use crate::hit::{Harm, Pools};
use crate::{Character, Combatant, Fight, Id};
use std::rc::Rc;

/// What a fight has left of one character.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Aftermath {
    pub id: Id,
    pub character: Rc<Character>,
    pub left: Pools,
    pub full: Pools,
    /// The wounds and bruises on their hit points, if there are any.
    pub harm: Option<Harm>,
    /// The pieces and shields that need repair.
    pub repairs: Vec<Gear>,
}

impl World {
    fn is_down(&self, id: &Id) -> bool {
        self.character(id).is_ok_and(|character| character.pools(self.rules()).is_down())
    }

    /// Everyone whom `attacker` could attack: the other sides first, and those who are down last.
    pub fn targets<'a>(&self, fight: &'a Fight, attacker: &Id) -> Vec<&'a Combatant> {
        let side = fight.combatant(attacker).map(|attacker| attacker.side);
        let mut targets: Vec<&Combatant> = fight.combatants.iter().filter(|target| target.id != *attacker).collect();
        targets.sort_by_cached_key(|target| (self.is_down(&target.id), Some(target.side) == side));
        targets
    }

    /// Whether this is a character who is neither down nor knocked out.
    pub fn stands(&self, id: &Id) -> bool {
        self.character(id).is_ok_and(|character| !character.is_out(self.rules()))
    }

    /// The first of another side than `attacker`'s who has a sheet here and still stands.
    pub fn first_foe<'a>(&self, fight: &'a Fight, attacker: &Id) -> Option<&'a Id> {
        let side = fight.combatant(attacker)?.side;
        let foe = fight.combatants.iter().find(|other| other.side != side && self.stands(&other.id))?;
        Some(&foe.id)
    }

    /// Whether an ambush makes this attack deal its maximum. That takes a weapon, whose dice are known.
    pub fn surprises(&self, attacker: &Id, means: &Means, target: &Id) -> bool {
        means.weapon().is_some() && self.fight_of(attacker).is_some_and(|(_, fight)| fight.surprises(attacker, target))
    }

    /// Those who may move a shield now, which is at the start of a round.
    pub fn may_move_shields<'a>(&self, fight: &'a Fight) -> Vec<&'a Id> {
        let can_move = |one: &Rc<Character>| one.shield().is_some() && one.incapacity(self.rules()).is_none();
        let everyone = fight.combatants.iter().map(|combatant| &combatant.id);
        everyone.filter(|id| fight.round_is_new && self.character(id).is_ok_and(can_move)).collect()
    }

    /// Of each combatant who has a sheet here, in the fight's order.
    pub fn aftermath(&self, fight: &Fight) -> Vec<Aftermath> {
        let of = |combatant: &Combatant| {
            let character = Rc::clone(self.character(&combatant.id).ok()?);
            Some(Aftermath {
                id: combatant.id.clone(),
                left: character.pools(self.rules()),
                full: character.full_pools(self.rules()),
                harm: character.damage.harm(),
                repairs: character.repairs_due(),
                character,
            })
        };
        fight.combatants.iter().filter_map(of).collect()
    }
}
