//! A game as it is written down. `docs/games.md` describes each part.

use super::{
    AttackRules, Body, CheckKind, DamageType, Derived, EventTable, Material, Pool, Samples, Save, Script, Skill, State,
    Traits,
};
use crate::basics::{Attribute, Key, Name, Pairs};
use crate::dice::{Dice, Formula};
use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Game {
    /// Sheets note it, so that they are not taken into another game.
    pub id: Key,
    /// Of a game that is shipped, which rises when it is mended.
    pub version: u32,
    /// The [sections](Game::sections_unlike) that the group has changed, which a new version leaves alone.
    pub changed: Vec<String>,
    pub attributes: Vec<Attribute>,
    /// The least, the usual and the most of an attribute.
    pub attribute_range: [u32; 3],
    pub derived: Vec<DerivedValue>,
    pub skills: Vec<Skill>,
    /// Without it, a rating is the attribute plus the level.
    pub rating: Script,
    pub options: Vec<GameOption>,
    pub tables: Vec<StepTable>,
    pub damage_types: Vec<DamageType>,
    /// Shields and cover are of the one that is `usual`.
    pub materials: Vec<MaterialKind>,
    pub traits: Vec<TraitKind>,
    /// What a new character can have. The first is the usual one.
    pub bodies: Vec<Body>,
    pub covers: Vec<CoverKind>,
    /// What the body of a person held in front is worth.
    pub held_person: u32,
    pub pools: Vec<PoolKind>,
    /// The first whose `when` holds is the usual one.
    pub checks: Vec<CheckKind>,
    pub attack: AttackRules,
    pub hit: HitStages,
    pub states: Vec<State>,
    /// What states and armor make of attributes, modifiers, initiative and movement.
    pub in_play: Vec<Line>,
    pub saves: Vec<Save>,
    pub events: Vec<EventTable>,
    pub turns: Turns,
    pub map: MapRules,
    pub words: Words,
    pub samples: Samples,
}

/// A condition, an assignment, and the id of the words that explain it. Any may be left out.
#[derive(Clone, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Line {
    pub say: Key,
    pub when: String,
    /// `name = formula`.
    pub set: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct HitStages {
    pub blow: Vec<Line>,
    pub layer: Vec<Line>,
    /// Without it they do. Otherwise only the piece that counts most does.
    pub all_pieces_count: String,
    /// Without it, layers add up.
    pub stack: String,
    pub harm: Vec<Line>,
    pub wear: Vec<Line>,
    /// Run once the pools have taken the harm, for what states need.
    pub after: Vec<Line>,
    /// A shield is a layer on the parts that it guards.
    pub shields: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct DerivedValue {
    pub id: Derived,
    pub formula: Script,
    /// Where it is dice: from each value of the formula on, these.
    pub dice: Vec<(i32, Dice)>,
    /// It may be below 0.
    pub signed: bool,
    /// The formula, where it is no more than arithmetic over attributes.
    #[serde(skip)]
    pub(crate) plain: Compiled<Formula>,
}

/// What compiling adds to a part of a game. It follows from the rest, so it is neither saved nor compared.
#[derive(Clone, Debug, BorshSerialize, BorshDeserialize)]
pub(crate) struct Compiled<T: Clone>(pub Option<std::rc::Rc<T>>);

impl<T: Clone> Default for Compiled<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Clone> PartialEq for Compiled<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<T: Clone> Eq for Compiled<T> {}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, BorshSerialize, BorshDeserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged, expecting = "true, false, a whole number or one of the choices")]
pub enum Setting {
    Switch(bool),
    Number(i32),
    Choice(Key),
}

impl Default for Setting {
    fn default() -> Self {
        Self::Switch(false)
    }
}

/// What a group sets with one tap.
#[derive(Clone, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct GameOption {
    pub id: Key,
    pub usual: Setting,
    /// The group's own, where it differs.
    pub chosen: Option<Setting>,
    pub choices: Vec<Key>,
}

impl GameOption {
    pub fn value(&self) -> Setting {
        self.chosen.unwrap_or(self.usual)
    }

    /// The usual one first. A number has none to list.
    pub fn settings(&self) -> Vec<Setting> {
        let others = match self.usual {
            Setting::Switch(is_on) => vec![Setting::Switch(!is_on)],
            Setting::Choice(_) => self.choices.iter().map(|choice| Setting::Choice(*choice)).collect(),
            Setting::Number(_) => return Vec::new(),
        };
        [self.usual].into_iter().chain(others.into_iter().filter(|other| *other != self.usual)).collect()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct StepTable {
    pub id: Key,
    /// From each number on, a value. Below them all it is 0.
    pub rows: Vec<(i32, i32)>,
}

/// How armor is drawn, from the softest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Look {
    Soft,
    Flexible,
    #[default]
    Rigid,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct MaterialKind {
    pub id: Material,
    pub look: Look,
    pub usual: bool,
    /// Every layer of it has these.
    pub traits: Traits,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Bearer {
    /// A weapon's mode, and so each of its blows.
    #[default]
    Weapon,
    /// One blow: the players say so, or the attack gives it.
    Blow,
    Piece,
    /// Every layer of a material, and no one piece.
    Material,
    Part,
    Character,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum TraitShape {
    #[default]
    Mark,
    Number,
    Types,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct TraitKind {
    pub id: Key,
    pub of: Bearer,
    pub shape: TraitShape,
    /// A blow has as much of it as its damage dice show this face.
    pub counts_face: Option<u32>,
    /// The players may give it to a blow of their own weapon.
    pub asked: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct PoolKind {
    pub id: Pool,
    pub most: Script,
    /// Without it, everyone has the pool.
    pub when: Script,
    pub by_part: bool,
    pub below_zero: bool,
    /// It takes what this one cannot.
    pub spills_into: Option<Pool>,
    /// A character may be without it.
    pub optional: bool,
    /// What a rest heals. Without it, all.
    pub rest: Script,
    /// It is drawn as a track, with this many points to a box.
    pub boxes: u32,
}

/// A row of the cover table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, BorshSerialize, BorshDeserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct CoverKind {
    pub name: Name,
    pub value: u32,
}

impl CoverKind {
    pub fn new(name: Name, value: u32) -> Self {
        Self { name, value }
    }
}

/// How often initiative is asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum InitiativeWhen {
    #[default]
    Once,
    EachRound,
}

/// Who goes first where initiatives are equal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Ties {
    /// As they stood before.
    #[default]
    Order,
    /// The higher `tie_break`, which the lines of [`Game::in_play`] set.
    TieBreak,
    Party,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Turns {
    /// The `initiative` of [`Game::in_play`] is added.
    pub initiative: Dice,
    pub initiative_when: InitiativeWhen,
    pub ties: Ties,
    /// Action points refill as a round begins, and not as a turn does.
    pub points_by_round: bool,
}

/// A text by language, such as `en`.
pub type Text = Pairs<String, String>;

/// What is not here is looked for among the app's own words.
#[derive(Clone, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Words {
    pub names: Pairs<String, Text>,
    /// For where there is little room.
    pub short: Pairs<String, Text>,
    /// By a line's `say`, or for what a state or an event means.
    pub lines: Pairs<String, Text>,
    /// In place of a few of the app's own terms, such as `arrow`.
    pub terms: Pairs<String, Text>,
}

impl Text {
    /// In `language`, or else in English, or else in any.
    pub fn spoken(&self, language: &str) -> Option<&str> {
        self.get(language).or(self.get("en")).or(self.iter().next().map(|(_, text)| text)).map(String::as_str)
    }
}

impl Game {
    pub fn option(&self, id: &str) -> Option<&GameOption> {
        self.options.iter().find(|option| option.id.as_str() == id)
    }

    /// Does nothing where the game has no such option.
    pub fn set_option(&mut self, id: &str, setting: Setting) {
        for option in self.options.iter_mut().filter(|option| option.id.as_str() == id) {
            option.chosen = (setting != option.usual).then_some(setting);
        }
    }

    pub fn table(&self, id: &str) -> &[(i32, i32)] {
        self.tables.iter().find(|table| table.id.as_str() == id).map_or(&[], |table| &table.rows)
    }

    /// Does nothing where the game has no such table.
    pub fn set_table(&mut self, id: &str, rows: &[(i32, i32)]) {
        self.tables.iter_mut().filter(|table| table.id.as_str() == id).for_each(|table| table.rows = rows.to_vec());
    }
}

/// Costs are in action points, or in yards where [`Game::in_play`] sets `movement`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct MapRules {
    pub step: u32,
    /// Onto rough ground, or into water.
    pub rough_step: u32,
    /// On top of the step.
    pub climb: u32,
    /// To crouch, stand up, open a door, pick something up, or mount.
    pub handling: u32,
    /// In action points, for an attack that names no cost.
    pub attack: u32,
    /// What is added to an attack roll.
    pub from_behind: i32,
    /// Someone in the way is cover, as a person who is held is.
    pub people_cover: bool,
    /// How much higher a rider is, in tenths of a yard.
    pub mounted: u32,
}

impl Default for MapRules {
    fn default() -> Self {
        Self {
            step: 1,
            rough_step: 2,
            climb: 2,
            handling: 1,
            attack: 0,
            from_behind: 0,
            people_cover: true,
            mounted: 8,
        }
    }
}

impl MapRules {
    pub(super) fn validate(&self) -> Result<(), crate::basics::ValidationError> {
        let Self { step, rough_step, climb, handling, attack, from_behind, mounted, people_cover: _ } = *self;
        crate::basics::numbers(&[step, rough_step, climb, handling, attack, from_behind.unsigned_abs(), mounted])
    }
}
