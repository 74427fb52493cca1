//! The rules of Gambeson: where a blow lands, what protects that part, and what gets through.
//!
//! ```
//! use gambeson_rules::hit::{Armor, Blow, DamageType, Pools, Target, resolve};
//! use gambeson_rules::{HouseRules, Material};
//!
//! // A mace deals 8 against mail 6. Mail counts half against a blunt blow.
//! let mut target = Target::new(Pools::new(16, Some(10)));
//! target.armor.push(Armor::new(6, Material::Flexible));
//! let outcome = resolve(&HouseRules::default(), &Blow::new(8, DamageType::Blunt), &target);
//!
//! assert_eq!((outcome.protection, outcome.harm.wounds), (3, 5));
//! assert_eq!(outcome.pools.hit_points, 11);
//! ```
//!
//! - [`hit`] resolves one blow on one part, and explains it.
//! - [`games`] reads a game from its file, and has those that are shipped.
//! - [`play`] holds the characters at a table, the actions that change them, and undo.
//! - [`maps`] knows where everyone stands, and what hides each part of them.
//! - [`odds`] gives the chances of one blow and of many.
//! - [`dice`] reads and rolls dice and formulas.
//! - [`ask`] answers questions in JSON: one hit, the odds of many, or the chance of a check.
//!
//! The crate has no clock, storage or randomness of its own: rolled faces and new ids are input.

mod arena;
mod attack;
mod basics;
#[path = "samples/mod.rs"]
pub mod catalogue;
pub mod dice;
mod fight;
pub mod forecast;
mod game;
mod group_turn;
pub mod hit;
mod journal;
mod library;
mod map;
#[path = "merge/mod.rs"]
mod merging;
pub mod odds;
mod question;
mod script;
mod sheet;
mod world;

pub use basics::{Attribute, Id, Key, Mention, Name, Pairs, Portrait, ValidationError, folded, limits};
pub use fight::{Combatant, DamageTally, Fight, FightRound, Place, RoundState, Side, Stage, Withdrawal};
pub use game::{
    Affliction, AttackRoll, Body, BodySurvey, Cell, Check, CheckKind, CheckOdds, Condition, CoverKind, Derived,
    Direction, DueRoll, Effects, Grade, Hand, HouseRules, InitiativeWhen, Lasting, Look, Material, Part, PartKind,
    Pool, Rating, Relief, Rolled, Setting, Skill, SkillOrAttribute, StuckArrow, Style, Suffered, Ties, TraitValue,
    Traits, Trauma, WhyNotCritical,
};
pub use hit::{Arrow, Delivery, Manner};
pub use library::Preset;
pub use question::{QuestionError, ask};
pub use sheet::{
    ArmorSkill, Character, Counter, Cover, Damage, HarmMark, HeldPerson, Hides, History, Influence, Item, Lost,
    Magazine, Mode, PartWear, Piece, Refill, Shield, Weapon, Weight,
};

/// Joining two versions of a sheet. See [`Merge`](merge::Merge).
pub mod merge {
    pub use crate::basics::Changed;
    pub use crate::merging::Merge;
    pub use crate::sheet::{Choice, Difference, Field, GearField};
}

pub mod games {
    //! A game as data. `docs/games.md` describes its file.
    //!
    //! ```
    //! use gambeson_rules::games::Shipped;
    //! use gambeson_rules::{HouseRules, Key};
    //!
    //! let mythras = Shipped::of(Key::new("mythras")).ok_or("not shipped")?.rules()?;
    //! assert!(mythras.pools[0].by_part);
    //! assert_eq!(HouseRules::read(&mythras.file())?, mythras);
    //! # Ok::<(), Box<dyn std::error::Error>>(())
    //! ```

    pub use crate::game::{
        AttackRules, Band, Bearer, Defence, DerivedValue, Effect, EventRow, EventTable, Game, GameError, GameFault,
        GameOption, HitStages, Line, MapRules, MaterialKind, PoolKind, Puts, RuleChange, Save, Script, State, Stays,
        StepTable, Text, TraitKind, TraitShape, Turns, Way, Words,
    };
    pub use crate::library::{BadRow, Shipped};
    pub use crate::script::FormulaError;
}

pub mod maps {
    //! A fight's map: cells, walls and things, cover for each part of a body, and paths.

    pub use crate::fight::{
        Allowance, Board, Dropped, Field, Manoeuvre, MapAction, MapEvent, MoveEvent, Origin, Payment, Spot,
    };
    pub use crate::game::WayBarred;
    pub use crate::map::{
        Backdrop, Blocker, Facing, Figure, Ground, Hex, InTheWay, Looking, Map, MapEdit, MapState, Path, Picture,
        Point, Shape, Shelter, Sight, Sighting, Stance, Terrain, Thing, Walker, Wall, height,
    };
}

pub mod play {
    //! The state of play: a [`World`] of records, the [`Action`]s that change it, and a [`Table`] that can undo them.
    //!
    //! ```
    //! use gambeson_rules::hit::DamageType;
    //! use gambeson_rules::play::{Action, Attack, DamageRoll, Location, Strike, World};
    //! use gambeson_rules::{Delivery, Manner};
    //!
    //! let (world, ilona) = (World::sample(), World::SAMPLE.into());
    //! let mace = Attack::direct(Manner::new(DamageType::Blunt, Delivery::Hand, false), DamageRoll::Total(9));
    //! let strike = Strike::new(mace, Some(ilona), Location::Picked("left_leg".into()));
    //!
    //! let change = world.apply(&Action::Hit(vec![strike]))?;
    //! let after = world.after(&change);
    //! assert_eq!(after.character(&World::SAMPLE.into())?.damage.wounds, 7);
    //! assert_eq!(after.after(&change.inverse()), world);
    //! # Ok::<(), gambeson_rules::play::Refusal>(())
    //! ```

    pub use crate::attack::{
        Adjustment, Ammunition, Attack, AttackOption, AttackOutcome, AttackRollResult, AttackSource, AttackerSide,
        CriticalDetails, DefenderSide, Impact, Landed, Landing, Location, Obstacle, Report, RolledAttack, Strike,
        Swing, ToHit, Verdict, Witnessed,
    };
    pub use crate::fight::{CombatantEvent, CombatantSummary, FightAction, FightEvent, Initiative};
    pub use crate::game::{Asked, CheckPurpose, CheckReport, CheckSpec, Edited, Forbidden, Refusal, Revisable};
    pub use crate::group_turn::{GroupTurn, MemberTurn, TurnPreview, Wish};
    pub use crate::hit::{DamageRoll, DamageWorking, Throw};
    pub use crate::journal::{
        Cause, Command, Commit, CorrectionPreview, CorrectionRefused, Entry, LogEntry, LogReader, Revision, Table,
    };
    pub use crate::sheet::{Edit, Gear, PackEdit, Profile, Pull, Repair, SheetEvent};
    pub use crate::world::{
        Action, Arrival, Bookkeeping, Change, Event, FreeRoll, Loot, OutdatedBody, QuickTarget, Record, Touched, World,
    };
}
