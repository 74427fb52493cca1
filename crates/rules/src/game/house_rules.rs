//! The game that a group plays, with its own settings, checked and compiled.

use super::compile::Programs;
use super::{
    Bearer, Body, CheckKind, Critical, DamageType, Delivery, Derived, DerivedValue, EventRow, EventTable, Game,
    GameError, Input, Lasting, Look, Material, Owner, Pool, PoolKind, Save, Setting, State, TraitKind, What,
};
use crate::basics::{Id, Key};
use crate::dice::Formula;
use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::rc::Rc;

/// The rules in force. It reads as its [`Game`], and is saved as that. The default is the standard game.
#[derive(Clone, Debug, BorshSerialize, BorshDeserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "Game"))]
pub struct HouseRules(Rc<(Game, Programs)>);

thread_local! {
    /// `games/standard.toml` as it is compiled, so that the app's first screen needs neither a parser nor a compiler.
    static STANDARD: HouseRules = borsh::from_slice(include_bytes!("../../games/standard.bin")).expect("a test writes it");
}

impl Default for HouseRules {
    fn default() -> Self {
        STANDARD.with(Self::clone)
    }
}

impl PartialEq for HouseRules {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0) || **self == **other
    }
}

impl Eq for HouseRules {}

impl std::ops::Deref for HouseRules {
    type Target = Game;

    fn deref(&self) -> &Game {
        &self.0.0
    }
}

impl Serialize for HouseRules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Serialize::serialize(&**self, serializer)
    }
}

impl<'de> Deserialize<'de> for HouseRules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        thread_local!(static LAST: std::cell::RefCell<HouseRules> = std::cell::RefCell::default());
        let game = <Game as Deserialize>::deserialize(deserializer)?;
        // A journal has the same rules many times over.
        LAST.with_borrow_mut(|last| {
            if **last != game {
                *last = Self::new(&game).map_err(serde::de::Error::custom)?;
            }
            Ok(last.clone())
        })
    }
}

impl HouseRules {
    /// The id of the game that is played unless another is chosen.
    pub const STANDARD: Key = Key::new("standard");

    pub fn new(game: &Game) -> Result<Self, GameError> {
        Ok(Self(Rc::new(game.compiled()?)))
    }

    /// These rules with `change` made.
    pub fn edited(&self, change: impl FnOnce(&mut Game)) -> Result<Self, GameError> {
        let mut game = Game::clone(self);
        change(&mut game);
        Self::new(&game)
    }

    pub(crate) fn programs(&self) -> &Programs {
        &self.0.1
    }

    pub fn is_on(&self, option: &str) -> bool {
        self.option(option).is_some_and(|option| option.value() == Setting::Switch(true))
    }

    /// That of a quick enemy, and of a target on another device.
    pub fn usual_body(&self) -> Body {
        self.bodies[0].clone()
    }

    /// This group's version of a stock body.
    pub fn own_version(&self, body: &Body) -> Body {
        self.version_of(body).unwrap_or(body).clone()
    }

    /// The group's body that this one is a copy of.
    pub(crate) fn version_of(&self, body: &Body) -> Option<&Body> {
        self.body(&body.id()).or_else(|| self.bodies.iter().find(|other| other.name == body.name))
    }

    /// The group's body with this [`Body::id`].
    pub fn body(&self, id: &Id) -> Option<&Body> {
        self.bodies.iter().find(|body| body.id() == *id)
    }

    /// What someone average has in each attribute.
    pub fn average(&self) -> u32 {
        self.attribute_range[1]
    }

    pub fn derived_value(&self, id: Derived) -> Option<&DerivedValue> {
        self.derived.iter().find(|value| value.id == id)
    }

    /// The game's own, where it is no more than arithmetic over attributes.
    pub fn formula(&self, id: Derived) -> Option<&Formula> {
        self.derived_value(id)?.plain.0.as_deref()
    }

    /// The pool whose most this value is.
    pub fn pool_of(&self, id: Derived) -> Option<&PoolKind> {
        self.pools.iter().find(|pool| pool.most.inputs().any(|input| input.what == What::Derived(id)))
    }

    /// The values that make sense for it. A pool of 0 would leave a character down for good.
    pub fn range_of(&self, id: Derived) -> std::ops::RangeInclusive<i32> {
        let most = crate::basics::limits::VALUE as i32;
        let is_signed = self.derived_value(id).is_some_and(|value| value.signed);
        (if is_signed { -most } else { self.pool_of(id).is_some().into() })..=most
    }

    /// Whether a hit can leave bruises, which are counted apart from wounds.
    pub fn has_bruises(&self) -> bool {
        self.hit.harm.iter().any(|line| line.set.split('=').next().is_some_and(|name| name.trim() == "bruises"))
    }

    /// What harm to `part` is multiplied by, as far as its table and the option for heads tell.
    pub fn multiplier(&self, part: &super::Part) -> u32 {
        match self.option("head_multiplier").map(super::GameOption::value) {
            Some(Setting::Number(least)) if self.is_on("wound_levels") && part.kind == super::PartKind::Head => {
                part.multiplier.max(least.unsigned_abs())
            }
            _ => part.multiplier,
        }
    }

    pub fn has_action_points(&self) -> bool {
        self.derived_value(Derived::ActionPoints).is_some()
    }

    pub fn pool(&self, id: Pool) -> Option<&PoolKind> {
        self.pools.iter().find(|pool| pool.id == id)
    }

    pub fn state(&self, id: Key) -> Option<&State> {
        self.states.iter().find(|state| state.id == id)
    }

    /// Whether a fight can lead to such a state. One that the options have switched off does not count.
    pub(crate) fn can_bring_about(&self, is_such: impl Fn(&State) -> bool) -> bool {
        let is_of_a_hit = |place: usize| self.programs().hit.states.iter().any(|state| state.place as usize == place);
        self.states
            .iter()
            .enumerate()
            .any(|(place, state)| is_such(state) && (state.when.is_empty() || is_of_a_hit(place)))
    }

    pub fn save(&self, id: Key) -> Option<&Save> {
        self.saves.iter().find(|save| save.id == id)
    }

    pub fn event_table(&self, id: Key) -> Option<&EventTable> {
        self.events.iter().find(|table| table.id == id)
    }

    /// The usual kind of check.
    pub fn check(&self) -> &CheckKind {
        self.checks.iter().find(|kind| kind.when.allows(&|_| 0)).unwrap_or(&self.checks[0])
    }

    /// That of the save with this purpose, or else the usual one.
    pub fn check_for(&self, purpose: super::CheckPurpose) -> &CheckKind {
        let own = self.save(purpose.0).and_then(|save| self.checks.iter().find(|kind| kind.id == save.check));
        own.unwrap_or_else(|| self.check())
    }

    /// Each face of the critical die, with its event.
    pub fn critical_faces(&self) -> impl Iterator<Item = (u32, Critical)> {
        let table = self.event_table(self.attack.critical_events);
        table.into_iter().flat_map(EventTable::faces).map(|(face, row)| (face.unsigned_abs(), row.id))
    }

    pub fn critical_events(&self) -> &[EventRow] {
        self.event_table(self.attack.critical_events).map_or(&[], |table| &table.rows)
    }

    pub fn critical_event(&self, id: Critical) -> Option<&EventRow> {
        self.critical_events().iter().find(|row| row.id == id)
    }

    /// The effect of a critical event whose dice and choices are asked for.
    pub fn lasting(&self, event: Critical) -> Option<Lasting> {
        self.critical_event(event)?.lasting()
    }

    /// Whether it changes the blow's arithmetic.
    pub fn changes_damage(&self, event: Critical) -> bool {
        self.critical_event(event).is_some_and(|row| !row.traits.is_empty())
    }

    /// Those that can be set by hand.
    pub fn lasting_effects(&self) -> Vec<Lasting> {
        let own = self.critical_events().iter().filter_map(EventRow::lasting);
        let mut all = Lasting::COMMON.to_vec();
        own.for_each(|lasting| all.extend((!all.contains(&lasting)).then_some(lasting)));
        all
    }

    /// That of shields and cover.
    pub fn usual_material(&self) -> Material {
        self.materials.iter().find(|material| material.usual).map(|material| material.id).unwrap_or_default()
    }

    /// That of all armor, in a game where there is no choice.
    pub fn only_material(&self) -> Option<Material> {
        (self.materials.len() < 2).then(|| self.materials.first().map(|kind| kind.id).unwrap_or_default())
    }

    /// That of every blow, in a game where there is no choice.
    pub fn only_type(&self) -> Option<DamageType> {
        self.damage_types.first().copied().filter(|_| self.damage_types.len() == 1)
    }

    pub fn look_of(&self, material: Material) -> Look {
        self.materials.iter().find(|kind| kind.id == material).map(|kind| kind.look).unwrap_or_default()
    }

    /// The type that such a blow has by its nature: the one that all the game's samples of it have.
    pub fn type_of(&self, delivery: Delivery) -> Option<DamageType> {
        if let [only] = self.damage_types[..] {
            return Some(only);
        }
        let is_alike = |other: Delivery| std::mem::discriminant(&other) == std::mem::discriminant(&delivery);
        let modes = self.samples.weapons.iter().flat_map(|weapon| &weapon.modes).filter(|mode| is_alike(mode.delivery));
        let mut types =
            modes.map(|mode| mode.damage_type).filter(|_| matches!(delivery, Delivery::BareHands | Delivery::Shot(_)));
        types.next().filter(|first| types.all(|other| other == *first))
    }

    /// Whether it has a damage type, a material, a trait, a pool, a derived value or a state with this id.
    pub(crate) fn defines(&self, id: Key) -> bool {
        self.damage_types.contains(&DamageType(id))
            || self.materials.iter().any(|kind| kind.id.0 == id)
            || self.traits.iter().any(|kind| kind.id == id)
            || self.pool(Pool(id)).is_some()
            || self.derived_value(Derived(id)).is_some()
            || self.state(id).is_some()
    }

    pub fn traits_of(&self, bearer: Bearer) -> impl Iterator<Item = &TraitKind> {
        self.traits.iter().filter(move |kind| kind.of == bearer)
    }

    pub(crate) fn hit_inputs(&self) -> impl Iterator<Item = &Input> {
        self.programs().hit.program.inputs.iter().map(|(input, _)| input)
    }

    /// Whether a hit turns on this trait of the blow, or on what the engine calls so, such as `armor_piercing`.
    pub fn hit_reads(&self, id: Key) -> bool {
        self.hit_inputs().any(|input| {
            input.owner == Owner::Blow && matches!(input.what, What::Trait(key) | What::Fact(key) if key == id)
        })
    }

    /// Whether any ammunition or weapon can be armor-piercing.
    pub fn has_armor_piercing(&self) -> bool {
        self.hit_reads(Key::new("armor_piercing"))
    }

    /// The target's attributes that a hit turns on.
    pub fn attributes_in_hit(&self) -> impl Iterator<Item = &Id> {
        self.hit_inputs().filter_map(|input| if let What::Attribute(id) = &input.what { Some(id) } else { None })
    }

    /// Whether a hit turns on which part it is, beyond its multiplier.
    pub fn hit_reads_the_part(&self) -> bool {
        self.hit_inputs().any(|input| input.owner == Owner::Part && input.fact() != "multiplier")
    }

    /// Whether the lines of [`Game::in_play`] read what the engine calls so, such as `relief`.
    pub fn in_play_reads(&self, fact: &str) -> bool {
        self.programs().in_play.inputs.iter().any(|(input, _)| input.fact() == fact)
    }
}
