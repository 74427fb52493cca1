//! Who fights, in what order, and whose turn it is.

use super::{CombatantSummary, DamageTally, Place, RoundState};
use super::{Field, Spot, Surroundings};
use crate::basics::text;
use crate::basics::{Id, Name, ValidationError, is_default, limits};
use crate::game::{Forbidden, HouseRules};
use crate::map::Hex;
use crate::sheet::Character;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Party,
    Foes,
    Others,
}

impl Side {
    pub const ALL: &[Self] = &[Self::Party, Self::Foes, Self::Others];
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Combatant {
    /// A character's, unless this is a guest.
    pub id: Id,
    /// The name of someone whose sheet is on their own phone.
    pub guest: Option<Name>,
    pub side: Side,
    pub initiative: Option<u32>,
    /// An ambush does not surprise them.
    pub noticed: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub withdrawal: Option<Withdrawal>,
    /// The turns that a guest is yet to miss. A character's own are on their sheet.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stun: u32,
    /// A guest has been marked as down.
    #[serde(default, skip_serializing_if = "is_default")]
    pub down: bool,
    /// The players at a live table know nothing of them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hidden: bool,
    /// The players saw them before they were hidden.
    #[serde(default, skip_serializing_if = "is_default")]
    pub was_seen: bool,
    /// The id of the [`Place`] where they are.
    #[serde(default, skip_serializing_if = "is_default")]
    pub at: Option<Id>,
    /// The harm, wear and effects on them that are not this fight's doing.
    #[serde(default, skip_serializing_if = "is_default")]
    pub brought: DamageTally,
    #[serde(default, skip_serializing_if = "is_default")]
    pub spot: Option<Box<Spot>>,
    /// Where the party last saw them on the map.
    #[serde(default, skip_serializing_if = "is_default")]
    pub last_seen: Option<Hex>,
    /// The party is on a map, and has not seen them there yet, so the players know nothing of them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_unmet: bool,
    /// Those with the same number share one initiative, and stand together in the order.
    #[serde(default, skip_serializing_if = "is_default")]
    pub group: Option<u32>,
    /// The game master's word on whether they take turns. Without it, all do but a mount and someone who is held.
    #[serde(default, skip_serializing_if = "is_default")]
    pub own_turn: Option<bool>,
    /// The round as which they come. Until then they are hidden, and take no turn.
    #[serde(default, skip_serializing_if = "is_default")]
    pub arrives: Option<u32>,
}

impl Combatant {
    /// Makes them a guest, for a device that does not get their sheet.
    pub fn stand_in_for(&mut self, character: &Character, rules: &HouseRules) {
        self.guest = Some(character.name.clone());
        self.down = character.is_out(rules);
        self.stun = character.effects.stun;
    }

    /// Why they cannot act, if they cannot. A guest has no `sheet`.
    pub(crate) fn incapacity(&self, sheet: Option<&Character>, rules: &HouseRules) -> Option<Forbidden> {
        let as_guest = || self.down.then_some(Forbidden::Down).or((self.stun > 0).then_some(Forbidden::Stunned));
        sheet.map_or_else(as_guest, |sheet| sheet.incapacity(rules))
    }

    pub fn new(id: Id, guest: Option<Name>, side: Side) -> Self {
        Self {
            id,
            guest,
            side,
            initiative: None,
            noticed: false,
            withdrawal: None,
            stun: 0,
            down: false,
            hidden: false,
            was_seen: false,
            at: None,
            brought: DamageTally::default(),
            spot: None,
            last_seen: None,
            is_unmet: false,
            group: None,
            own_turn: None,
            arrives: None,
        }
    }
}

/// How someone has stopped fighting, while they stay on the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Withdrawal {
    Fled,
    Surrendered,
}

impl Withdrawal {
    pub const ALL: &[Self] = &[Self::Fled, Self::Surrendered];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Prepared,
    Running,
    Over,
}

/// A fight holds ids and order. Wounds and effects are the characters' own, and outlast it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Fight {
    pub name: Name,
    pub stage: Stage,
    /// In the order of their turns.
    pub combatants: Vec<Combatant>,
    pub round: u32,
    /// `None` before the start, and whenever nobody is left in the round who can act.
    pub turn: Option<Id>,
    /// This is the round's first turn, when shields may be moved.
    pub round_is_new: bool,
    /// Those who missed their turn just before this one.
    pub passed_over: Vec<Id>,
    /// The side that ambushes.
    pub ambush: Option<Side>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub places: Vec<Place>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub round_state: RoundState,
    /// Those with a sheet who have left the list. They are still in the summary and the loot, and copies of a template
    /// are still removed with the fight.
    #[serde(default, skip_serializing_if = "is_default")]
    pub departed: Vec<Combatant>,
    /// As it was when the fight ended.
    #[serde(default, skip_serializing_if = "is_default")]
    pub summary: Option<Vec<CombatantSummary>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub field: Option<Box<Field>>,
    /// The game master's own. Only a full backup carries them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub notes: String,
}

impl Fight {
    pub fn new(name: Name) -> Self {
        let combatants = Vec::new();
        let passed_over = Vec::new();
        Self {
            name,
            stage: Stage::Prepared,
            combatants,
            round: 0,
            turn: None,
            round_is_new: false,
            passed_over,
            ambush: None,
            places: Vec::new(),
            round_state: RoundState::default(),
            departed: Vec::new(),
            summary: None,
            field: None,
            notes: String::new(),
        }
    }

    pub fn combatant(&self, id: &Id) -> Option<&Combatant> {
        self.combatants.iter().find(|combatant| combatant.id == *id)
    }

    pub(crate) fn name_of<'a>(&'a self, id: &Id, world: &'a dyn Surroundings) -> Option<&'a Name> {
        world.sheet(id).map(|sheet| &sheet.name).or_else(|| self.combatant(id)?.guest.as_ref())
    }

    /// Those on the list, and then those who have left it.
    pub fn everyone(&self) -> impl Iterator<Item = &Combatant> {
        self.combatants.iter().chain(&self.departed)
    }

    pub(crate) fn everyone_mut(&mut self) -> impl Iterator<Item = &mut Combatant> {
        self.combatants.iter_mut().chain(&mut self.departed)
    }

    /// Where they stand in the order.
    pub fn position(&self, id: &Id) -> Option<usize> {
        self.combatants.iter().position(|combatant| combatant.id == *id)
    }

    /// Whether it is yet to start, and someone has no initiative.
    pub fn awaits_initiative(&self) -> bool {
        self.stage == Stage::Prepared && self.combatants.iter().any(|combatant| combatant.initiative.is_none())
    }

    /// An ambush lasts for the first round.
    pub fn is_time_for_ambush(&self) -> bool {
        self.round <= 1 && self.stage != Stage::Over
    }

    /// Whether an ambush holds against this combatant's side.
    pub fn is_ambushed(&self, combatant: &Combatant) -> bool {
        self.is_time_for_ambush() && self.ambush.is_some_and(|side| side != combatant.side)
    }

    pub fn is_unaware(&self, combatant: &Combatant) -> bool {
        self.is_ambushed(combatant) && !combatant.noticed
    }

    pub fn surprises(&self, attacker: &Id, target: &Id) -> bool {
        self.combatant(attacker).is_some_and(|attacker| Some(attacker.side) == self.ambush)
            && self.combatant(target).is_some_and(|target| self.is_unaware(target))
    }

    /// Finds the first flaw, if there is one.
    pub fn validate(&self) -> Result<(), ValidationError> {
        if self.combatants.len() > limits::COMBATANTS {
            return Err(ValidationError::TooMany(limits::COMBATANTS));
        }
        self.name.validate()?;
        text(&self.notes, limits::NOTES)?;
        self.validate_places()?;
        self.validate_field()?;
        for (place, combatant) in self.combatants.iter().enumerate() {
            combatant.guest.iter().try_for_each(Name::validate)?;
            if self.position(&combatant.id) != Some(place) {
                return Err(ValidationError::RepeatedId(combatant.id.clone()));
            }
            if combatant.initiative.max(Some(combatant.stun)).max(combatant.arrives) > Some(limits::VALUE) {
                return Err(ValidationError::TooLarge);
            }
        }
        self.summary.iter().flatten().try_for_each(|one| one.character.validate_all_but_body())?;
        let stranger = self.turn.iter().chain(&self.passed_over).find(|id| self.position(id).is_none());
        stranger.map_or(Ok(()), |id| Err(ValidationError::Missing(id.clone())))
    }
}

/// The round of a fight in which something was done.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct FightRound {
    /// `None` points at no fight.
    pub fight: Option<Id>,
    pub number: u32,
}
