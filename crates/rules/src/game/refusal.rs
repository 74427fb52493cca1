//! Why an action was not taken.

use super::{Derived, GameError};
use crate::basics::{Key, Name, ValidationError};
use crate::dice::{DiceError, RollError};

/// Why the rules forbid an attack. The game master may overrule it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Forbidden {
    #[error("the attacker is down")]
    Down,
    #[error("the attacker is knocked out")]
    KnockedOut,
    #[error("the attacker is stunned")]
    Stunned,
    #[error("the weapon has been dropped")]
    WeaponDropped,
    #[error("the natural weapon needs first aid")]
    WeaponHurt,
    #[error("too few action points are left")]
    TooFewPoints,
    #[error("no ammunition is left")]
    NoAmmunition,
    #[error("the weapon must be reloaded")]
    NotLoaded,
    #[error("the game allows no such attack now")]
    Barred,
    #[error("the target is out of reach")]
    OutOfReach,
    #[error("that is further than they can go now")]
    TooFar,
    #[error("they cannot move")]
    CannotMove,
    #[error("they must stand up first")]
    LyingDown,
}

/// What keeps someone from a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WayBarred {
    #[error("a wall bars the way")]
    Wall,
    #[error("a closed door bars the way")]
    ClosedDoor,
    #[error("it is too high to climb")]
    TooHigh,
    #[error("a narrow thing stands there")]
    Narrow,
    #[error("a foe bars the way")]
    Foe,
    #[error("someone is there")]
    Taken,
    #[error("the map ends there")]
    Edge,
}

/// A code for the app to word. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("no such character")]
    NoSuchCharacter,
    #[error("no such piece, shield or weapon")]
    NoSuchGear,
    #[error("no such body part")]
    NoSuchPart,
    #[error("the id is taken")]
    IdTaken,
    #[error("nothing would change")]
    NoChange,
    #[error("the damage dice can only show {min} to {max}")]
    ImpossibleDamage { min: u32, max: u32 },
    #[error("the location dice can only show {min} to {max}")]
    ImpossibleLocation { min: i32, max: i32 },
    #[error("the faces do not fit the dice")]
    WrongFaces,
    #[error("the weapon's dice are needed")]
    NeedsDice,
    #[error("the attacker's Strength is needed")]
    NeedsStrength,
    #[error("that step is not the next to undo or redo")]
    NotTheLatest,
    #[error("no such fight")]
    NoSuchFight,
    #[error("the fight is over")]
    FightOver,
    #[error("the fight has no combatants")]
    NobodyFights,
    #[error("only the one who is acting can delay, and only while another turn is to come")]
    CannotDelay,
    #[error("only someone who has delayed, and can act, can step in")]
    NotDelaying,
    #[error("the critical event lacks a die or a choice")]
    NeedsCriticalDetails,
    #[error("that step is too old to correct")]
    OutOfReach,
    #[error("what was edited has been removed or replaced meanwhile")]
    RemovedMeanwhile,
    #[error("the damage taken is more than the {most} points of the pool")]
    TooMuchDamage { most: u32 },
    /// Without `who`, the formula is the house rules' own.
    #[error("a formula uses the attribute")]
    AttributeInUse { attribute: Name, derived: Derived, who: Option<Name> },
    /// The limit, in bytes.
    #[error("the change is too large to save")]
    TooLargeToSave(usize),
    #[error("at a live table, only the game master can do that")]
    GameMasterOnly,
    /// The formula gives no value within the limits.
    #[error("a formula fails: {error}")]
    FormulaFails { derived: Derived, error: DiceError },
    #[error("the sheet has a counter of that name already")]
    RepeatedCounter { name: Name },
    #[error(transparent)]
    BadGame(#[from] Box<GameError>),
    #[error("the sheet is of the game {game}")]
    OtherGame { game: Key },
    #[error("the attack hits {hits} times")]
    WrongHits { hits: u32 },
    #[error("the number of hits is yet to be rolled")]
    NeedsHitRoll,
    #[error(transparent)]
    Forbidden(#[from] Forbidden),
    #[error(transparent)]
    CannotBeCritical(#[from] WhyNotCritical),
    #[error(transparent)]
    Invalid(#[from] ValidationError),
    #[error(transparent)]
    BadRoll(#[from] RollError),
    #[error("the attack or the defence is yet to be rolled")]
    NeedsRoll,
    /// What was to be removed, what uses it, and whose that is.
    #[error("something uses it")]
    InUse { what: Name, by: Name, whose: Option<Name> },
    #[error("only {left} are left")]
    NotEnough { what: Name, left: u32 },
    #[error("the counter holds at most {most}")]
    OverMaximum { what: Name, most: u32 },
    #[error("the fight has no map, or they are not on it")]
    NotOnMap,
    #[error("it is not beside them")]
    NotBeside,
    #[error(transparent)]
    WayBarred(#[from] WayBarred),
}

/// Why a critical event cannot apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WhyNotCritical {
    #[error("neither armor nor a shield protects that part")]
    NothingToPass,
    #[error("there is no usable weapon")]
    NoWeapon,
    #[error("the target is prone already")]
    AlreadyProne,
    #[error("no worn piece is above 0")]
    NoArmor,
    #[error("no arrow or bolt wounded")]
    NoArrowWound,
    #[error("there is nothing left to lose")]
    NothingToLose,
}

impl From<GameError> for Refusal {
    fn from(error: GameError) -> Self {
        Box::new(error).into()
    }
}
