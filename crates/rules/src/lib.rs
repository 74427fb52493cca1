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
//! - [`play`] holds the characters at a table, the actions that change them, and undo.
//! - [`odds`] gives the chances of one blow and of many.
//! - [`dice`] reads and rolls dice and formulas.
//! - [`ask`] answers questions in JSON: one hit, the odds of many, or the chance of a check.
//!
//! The crate has no clock, storage or randomness of its own: rolled faces and new ids are input.

mod armor;
mod attribute;
mod body;
pub mod catalogue;
mod character;
mod check;
mod cover;
pub mod dice;
mod effect;
mod fight;
mod flaw;
pub mod hit;
mod house_rules;
pub mod limits;
mod marks;
mod name;
pub mod odds;
mod pack;
mod place;
pub mod play;
mod portrait;
mod preset;
mod question;
mod revise;
mod skill;
mod spelling;
mod survey;
mod tally;
mod weapon;
mod wound_levels;

pub use armor::{Material, PartWear, Piece, Shield};
pub use attribute::{Attribute, Derived};
pub use body::{Body, Part, PartKind};
pub use character::{ArmorSkill, Character, Damage, Encumbrance, HarmMark, Pool, WhyNotCritical};
pub use check::{Against, AttackRoll, Check, CheckDice, CheckOdds, Checks, Grade, Style};
pub use cover::{Cover, CoverKind, HeldPerson, Hides};
pub use effect::{Affliction, Cell, Condition, Direction, Effects, Relief, StuckArrow, Suffered};
pub use fight::{Combatant, Fight, Side, Stage, Withdrawal};
pub use flaw::ValidationError;
pub use house_rules::{HouseRules, InitiativeWhen, PiercingHalves, Rounding, Ties, Wear};
pub use name::{Id, Name};
pub use pack::{Counter, Item, Refill, Weight};
pub use place::Place;
pub use portrait::Portrait;
pub use preset::Preset;
pub use question::{QuestionError, ask};
pub use skill::{Rating, Skill, SkillOrAttribute};
pub use spelling::folded;
pub use survey::BodySurvey;
pub use weapon::{Arrow, Delivery, Manner, Mode, Weapon};
pub use wound_levels::{Injury, Trauma, WoundLevel, WoundLevels};
