//! What follows a hit: states, the saves that they call for, tables of events, and their effects.

use super::{Critical, Pool, Script, SkillOrAttribute, Traits};
use super::{HouseRules, Owner, What};
use crate::basics::Key;
use crate::basics::is_default;
use crate::dice::Dice;
use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Serialize};

/// A lasting effect that the engine knows, for any game to name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, BorshSerialize, BorshDeserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Lasting {
    Disarm,
    Knockdown,
    Stun,
    DamagedArmor,
    StuckArrow,
    Slowed,
    Weakened,
    Bleeding,
}

impl Lasting {
    /// Those that can be set by hand in any game.
    pub const COMMON: [Self; 3] = [Self::Disarm, Self::Knockdown, Self::Stun];
}

/// One thing that is done to a character. It names one of `leaves`, `start`, `add`, `end`, `roll` and `lose`.
#[derive(Clone, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Effect {
    pub when: Script,
    pub leaves: Option<Lasting>,
    /// A state, which is then at `amount`.
    pub start: Key,
    /// A state, whose amount rises by `amount`.
    pub add: Key,
    pub end: Key,
    /// A save or a table, whose roll is then due.
    pub roll: Key,
    /// It loses `amount`.
    pub lose: Option<Pool>,
    pub amount: Script,
    /// Of a stun, or of a state that is started.
    pub turns: Script,
}

/// What a state keeps someone from, from the least.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    BorshSerialize,
    BorshDeserialize,
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Puts {
    #[default]
    Nowhere,
    OffAttack,
    /// Knocked out.
    Out,
    Down,
}

/// For how long a state stays on the sheet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Stays {
    /// Not at all: it is told with the hit, or holds while its `when` does.
    #[default]
    No,
    /// To the end of its bearer's turn: this one, or the next.
    Turn,
    Round,
    Fight,
    /// Until it is ended.
    On,
    /// As `On`, on the struck part. Of two on one part, the later in the game's list stands.
    OnPart,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct State {
    pub id: Key,
    /// One that reads only the sheet holds for as long as this does. Without it, only an effect starts the state.
    pub when: Script,
    /// Worked out with the hit, for its effects and for as long as it stays.
    pub amount: Script,
    pub puts: Puts,
    /// A forecast counts its bearer as killed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub kills: bool,
    pub stays: Stays,
    /// It ends by itself once this holds.
    pub ends: Script,
    /// It is bookkeeping, or only calls for a roll, and so is not told with the hit.
    pub quiet: bool,
    /// As it begins.
    pub effects: Vec<Effect>,
    /// As each turn of its bearer's begins.
    pub each_turn: Vec<Effect>,
}

impl State {
    /// Whether, where it follows from the sheet, it does so part by part.
    pub(crate) fn is_by_part(&self, rules: &HouseRules) -> bool {
        let is_by_part = |pool: Pool| rules.pool(pool).is_some_and(|kind| kind.by_part);
        self.when.inputs().any(|input| match input.what {
            What::Left(pool) | What::Most(pool) => is_by_part(pool),
            _ => input.owner == Owner::Part || (input.fact() == "taken" && is_by_part(Pool::HitPoints)),
        })
    }

    /// It is an injury to one part, which its bearer may fight on with.
    pub fn maims(&self) -> bool {
        self.stays == Stays::OnPart && self.puts == Puts::Nowhere
    }

    /// Whether it follows from the sheet alone.
    pub fn is_standing(&self) -> bool {
        self.when.is_compiled()
    }
}

/// A check that a state calls for.
#[derive(Clone, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Save {
    pub id: Key,
    pub tests: Option<SkillOrAttribute>,
    /// In place of that of `tests`. No modifier to every check counts then.
    pub rating: Script,
    /// Without it, the usual kind.
    pub check: Key,
    pub modifier: Script,
    pub difficulty: Script,
    /// It is due no longer once this fails.
    pub when: Script,
    /// However often it is called for, one roll is due.
    pub once: bool,
    /// The effects of a failure are offered to the players, and not applied.
    pub advisory: bool,
    pub success: Vec<Effect>,
    pub failure: Vec<Effect>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct EventTable {
    pub id: Key,
    /// Without them, it is one die with as many faces as the rows have.
    pub dice: Option<Dice>,
    /// The attacker picks a row, and no die does.
    #[serde(default, skip_serializing_if = "is_default")]
    pub chosen: bool,
    pub rows: Vec<EventRow>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct EventRow {
    pub id: Critical,
    /// The first and the last result of the table's dice that give it.
    pub rolls: [i32; 2],
    /// In a table with no dice.
    pub faces: u32,
    /// It would change nothing, so it is rolled again.
    pub barred: Script,
    /// For the blow.
    pub traits: Traits,
    pub effects: Vec<Effect>,
}

impl EventRow {
    /// The effect whose dice and choices are asked for.
    pub fn lasting(&self) -> Option<Lasting> {
        self.effects.first()?.leaves.filter(|lasting| *lasting != Lasting::Bleeding)
    }
}

impl EventTable {
    /// Each result, with its row.
    pub fn faces(&self) -> impl Iterator<Item = (i32, &EventRow)> {
        let mut last = 0;
        self.rows.iter().flat_map(move |row| {
            let [from, to] = if self.dice.is_some() { row.rolls } else { [last + 1, last + row.faces as i32] };
            last = to;
            (from..=to).map(move |face| (face, row))
        })
    }

    /// `None` while no row can be rolled.
    pub fn rolled_with(&self) -> Option<Dice> {
        let faces = self.faces().count() as u32;
        (faces > 0).then(|| self.dice.clone().unwrap_or_else(|| Dice::plain(1, faces, 0)))
    }
}
