//! The names that a game's formulas can use, and where each can be used.

use super::{Bearer, Compiled, DamageType, Derived, Game, Material, Pool, Setting, TraitShape, Traits};
use crate::basics::{Id, Key};
use crate::script::{Meaning, Program, Range, Vocabulary};
use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Serialize};

/// One formula of a game. It is empty where it is left out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, BorshSerialize, BorshDeserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(transparent)]
pub struct Script {
    pub text: String,
    #[serde(skip)]
    pub(super) program: Compiled<Program<Input>>,
}

/// Gives the value of each name.
pub(crate) type Values<'a> = &'a dyn Fn(&Input) -> i32;

impl Script {
    pub fn new(text: &str) -> Self {
        Self { text: text.to_owned(), program: Compiled::default() }
    }

    /// One that gives what `formula` does.
    pub fn of(formula: &crate::dice::Formula) -> Self {
        Self::new(&String::from(formula.clone()))
    }

    pub fn is_empty(&self) -> bool {
        self.text.trim().is_empty()
    }

    pub(crate) fn is_compiled(&self) -> bool {
        self.program.0.is_some()
    }

    pub(crate) fn value(&self, values: Values) -> Option<i32> {
        let program = self.program.0.as_ref()?;
        let mut frame = program.frame(values);
        program.run(0, &mut frame);
        Some(frame[0])
    }

    /// As a condition, which holds where it is left out.
    pub(crate) fn allows(&self, values: Values) -> bool {
        self.value(values) != Some(0)
    }

    /// As a condition, which fails where it is left out.
    pub(crate) fn holds(&self, values: Values) -> bool {
        self.value(values).is_some_and(|value| value != 0)
    }

    pub(crate) fn inputs(&self) -> impl Iterator<Item = &Input> {
        self.program.0.iter().flat_map(|program| &program.inputs).map(|(input, _)| input)
    }
}

/// Whose a value is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) enum Owner {
    /// The character that the formula is about. In a hit, that is the target.
    Own,
    Part,
    Blow,
    Layer,
    /// Any worn piece that is used.
    Worn,
    /// The defender's weapon in hand.
    Held,
    /// The roll, the effect or the attack at hand.
    Occasion,
}

#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) enum What {
    /// As it stands in play, where the formula may know that.
    Attribute(Id),
    /// Before any state or armor.
    Written(Id),
    Derived(Derived),
    Skill(Id),
    State(Key),
    Trait(Key),
    Type(DamageType),
    Material(Material),
    Left(Pool),
    Most(Pool),
    Has(Pool),
    /// One that the engine names.
    Fact(Key),
    /// Whether this way, band or defence is the one in use.
    Chosen(Key),
}

#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Input {
    pub owner: Owner,
    pub what: What,
    /// The kinds of formula that may read it.
    pub(super) scopes: u16,
}

impl Input {
    /// Its name, if it is one that the engine names.
    pub fn fact(&self) -> &str {
        if let What::Fact(name) = &self.what { name.as_str() } else { "" }
    }
}

/// Each kind of formula about a sheet may read what those before it give, so none can depend on itself.
pub(super) mod scope {
    pub const DERIVED: u16 = 1;
    pub const POOL: u16 = 1 << 1;
    pub const STATE: u16 = 1 << 2;
    pub const IN_PLAY: u16 = 1 << 3;
    pub const EFFECT: u16 = 1 << 4;
    pub const ATTACK: u16 = 1 << 5;
    pub const HIT: u16 = 1 << 6;
    /// Added to `HIT`, in the stages that run for each layer.
    pub const LAYER: u16 = 1 << 7;
    /// Added to `HIT`, once it is known which pieces are used.
    pub const WORN: u16 = 1 << 8;
    pub const RATING: u16 = 1 << 9;

    /// This one about a sheet, and those after it.
    pub const fn from(first: u16) -> u16 {
        !(first - 1) & (HIT - 1)
    }
}

const ABOUT_A_PART: u16 = scope::POOL | scope::STATE | scope::EFFECT | scope::HIT;
const ABOUT_A_BLOW: u16 = scope::ATTACK | scope::HIT;

/// The engine's own names: whose they are, their range, and where they can be read.
const FACTS: &[(Owner, &str, Range, u16)] = &[
    (Owner::Own, "armored", Range::MARK, scope::from(scope::STATE) | scope::HIT),
    (Owner::Own, "taken", Range::COUNT, scope::from(scope::STATE)),
    (Owner::Own, "is_prone is_stunned", Range::MARK, scope::from(scope::STATE) | scope::HIT),
    (
        Owner::Own,
        "load relief worst_load highest_armor shield action_points_left",
        Range::COUNT,
        scope::from(scope::IN_PLAY),
    ),
    (Owner::Part, "head trunk limb", Range::MARK, ABOUT_A_PART),
    (Owner::Part, "multiplier", Range::COUNT, ABOUT_A_PART),
    (Owner::Part, "protected", Range::MARK, scope::EFFECT),
    (Owner::Blow, "armor_piercing piercing_ammunition unarmed is_ranged is_shot", Range::MARK, ABOUT_A_BLOW),
    (Owner::Blow, "strength", Range::COUNT, scope::HIT),
    (Owner::Blow, "range", Range::COUNT, scope::ATTACK),
    (Owner::Layer, "piece shield cover in_cover", Range::MARK, scope::LAYER),
    (Owner::Held, "rating shield", Range::COUNT, scope::ATTACK),
    (Owner::Held, "parries", Range::MARK, scope::ATTACK),
    (Owner::Occasion, "amount", Range::ANY, scope::EFFECT),
    (Owner::Occasion, "roll margin", Range::ANY, scope::EFFECT | scope::ATTACK),
    (Owner::Occasion, "success critical fumble", Range::MARK, scope::EFFECT | scope::ATTACK),
    (
        Owner::Occasion,
        "shots yards hit_roll difficulty defence defender.roll defender.margin",
        Range::ANY,
        scope::ATTACK,
    ),
    (
        Owner::Occasion,
        "aimed defences_roll defender.rolled defender.success defender.critical defender.fumble",
        Range::MARK,
        scope::ATTACK,
    ),
    (Owner::Occasion, "attribute written level", Range::COUNT, scope::RATING),
    (Owner::Occasion, "is_skill", Range::MARK, scope::RATING),
];

/// The traits that the engine gives to a blow whose dice it knows: their highest result with the bonus, and the most that one die fell short of its highest face.
pub(crate) const HIGHEST: Key = Key::new("highest");
pub(crate) const SHORTFALL: Key = Key::new("shortfall");

impl Pool {
    /// What formulas call it.
    pub(super) fn in_formulas(&self) -> &str {
        if *self == Self::HitPoints { "hp" } else { self.0.as_str() }
    }

    /// What they call that which is left of it.
    pub(super) fn left_in_formulas(&self) -> String {
        if *self == Self::HitPoints { "left".to_owned() } else { format!("left.{}", self.0) }
    }
}

/// The names so far, and any that has come twice.
#[derive(Default)]
struct Names {
    all: Vocabulary<Input>,
    repeated: Option<String>,
}

impl Names {
    fn put(&mut self, name: String, meaning: Meaning<Input>) {
        if self.all.insert(name.clone(), meaning).is_some() {
            self.repeated.get_or_insert(name);
        }
    }

    fn add(&mut self, owner: Owner, name: &str, what: What, range: Range, scopes: u16) {
        let prefixes: &[&str] = match owner {
            Owner::Own => &["", "target."],
            Owner::Part => &["part."],
            Owner::Blow => &["blow."],
            Owner::Layer => &["layer."],
            Owner::Worn => &["worn."],
            Owner::Held => &["held."],
            Owner::Occasion => &[""],
        };
        for prefix in prefixes {
            // In an attack, the character at hand is not the target.
            let scopes = if *prefix == "target." { scopes & !scope::ATTACK } else { scopes };
            self.put([prefix, name].concat(), Meaning::Input(Input { owner, what: what.clone(), scopes }, range));
        }
    }

    fn add_sheet(&mut self, game: &Game) {
        let from = |first| scope::from(first) | scope::HIT;
        for id in game.attributes.iter().map(|attribute| &attribute.id) {
            self.add(Owner::Own, id.as_str(), What::Attribute(id.clone()), Range::COUNT, from(scope::DERIVED));
            self.add(
                Owner::Own,
                &format!("written.{id}"),
                What::Written(id.clone()),
                Range::COUNT,
                scope::from(scope::IN_PLAY),
            );
        }
        for value in &game.derived {
            let range = if value.signed { Range::ANY } else { Range::COUNT };
            self.add(Owner::Own, value.id.0.as_str(), What::Derived(value.id), range, from(scope::POOL));
        }
        for id in game.skills.iter().map(|skill| &skill.id) {
            self.add(
                Owner::Own,
                &format!("skill.{id}"),
                What::Skill(id.clone()),
                Range::COUNT,
                scope::from(scope::EFFECT),
            );
        }
        for state in &game.states {
            self.add(
                Owner::Own,
                &format!("state.{}", state.id),
                What::State(state.id),
                Range::COUNT,
                from(scope::STATE),
            );
        }
        for pool in game.pools.iter().map(|pool| pool.id) {
            let name = pool.in_formulas();
            let before = if pool == Pool::HitPoints { name.to_owned() } else { format!("before.{name}") };
            self.add(Owner::Own, &before, What::Left(pool), Range::ANY, scope::HIT);
            self.add(Owner::Own, &pool.left_in_formulas(), What::Left(pool), Range::ANY, scope::from(scope::STATE));
            self.add(Owner::Own, &format!("max_{name}"), What::Most(pool), Range::COUNT, from(scope::STATE));
            self.add(Owner::Own, &format!("has_{name}"), What::Has(pool), Range::MARK, from(scope::STATE));
        }
    }

    fn add_traits(&mut self, game: &Game) {
        for kind in &game.traits {
            let owners: &[(Owner, u16)] = match kind.of {
                Bearer::Weapon => &[(Owner::Blow, ABOUT_A_BLOW), (Owner::Held, scope::ATTACK)],
                Bearer::Blow => &[(Owner::Blow, ABOUT_A_BLOW)],
                Bearer::Piece | Bearer::Material => &[(Owner::Layer, scope::LAYER), (Owner::Worn, scope::WORN)],
                Bearer::Part => &[(Owner::Part, ABOUT_A_PART)],
                Bearer::Character => &[(Owner::Own, scope::from(scope::DERIVED) | scope::HIT)],
            };
            let range = if kind.shape == TraitShape::Number { Range::ANY } else { Range::MARK };
            owners
                .iter()
                .for_each(|&(owner, scopes)| self.add(owner, kind.id.as_str(), What::Trait(kind.id), range, scopes));
        }
        for id in [Traits::MARGIN, HIGHEST, SHORTFALL] {
            self.add(Owner::Blow, id.as_str(), What::Trait(id), Range::ANY, scope::HIT);
        }
        for &kind in &game.damage_types {
            self.add(Owner::Blow, kind.0.as_str(), What::Type(kind), Range::MARK, ABOUT_A_BLOW);
        }
        for material in game.materials.iter().map(|material| material.id) {
            self.add(Owner::Layer, material.0.as_str(), What::Material(material), Range::MARK, scope::LAYER);
            self.add(Owner::Worn, material.0.as_str(), What::Material(material), Range::MARK, scope::WORN);
        }
    }
}

/// Or else a name that would mean two things.
pub(super) fn vocabulary(game: &Game) -> Result<Vocabulary<Input>, String> {
    let mut names = Names::default();
    names.put("true".to_owned(), Meaning::Number(1));
    names.put("false".to_owned(), Meaning::Number(0));
    for &(owner, facts, range, scopes) in FACTS {
        facts.split(' ').for_each(|fact| names.add(owner, fact, What::Fact(Key::new(fact)), range, scopes));
    }
    for option in &game.options {
        let meaning = match option.value() {
            Setting::Switch(is_on) => Meaning::Number(is_on.into()),
            Setting::Number(number) => Meaning::Number(number),
            Setting::Choice(choice) => Meaning::Word(choice, option.choices.clone()),
        };
        names.put(format!("option.{}", option.id), meaning);
    }
    game.tables.iter().for_each(|table| names.put(table.id.to_string(), Meaning::Table(table.rows.clone())));
    let attack = &game.attack;
    let chosen = attack.ways.iter().map(|way| way.id).chain(attack.bands.iter().map(|band| band.id));
    for id in chosen.chain(attack.defences.iter().map(|defence| defence.id)) {
        names.add(Owner::Occasion, &format!("chosen.{id}"), What::Chosen(id), Range::MARK, scope::ATTACK);
    }
    names.add_sheet(game);
    names.add_traits(game);
    names.repeated.map_or(Ok(names.all), Err)
}
