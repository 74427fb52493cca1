//! Bodies, and where a blow lands on one.

use super::Traits;
use crate::basics::is_default;
use crate::basics::{Id, Name, ValidationError, distinct, limits, numbers, require};
use crate::dice::Dice;
use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, BorshSerialize, BorshDeserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum PartKind {
    Head,
    Trunk,
    Limb,
}

/// Which side of its body a part is on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Hand {
    Left,
    Right,
    #[default]
    Neither,
}

/// A place where a blow can land.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, BorshSerialize, BorshDeserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Part {
    pub id: Id,
    pub name: Name,
    pub kind: PartKind,
    /// The results of the body's dice that land here.
    #[serde(default)]
    pub numbers: Vec<u32>,
    /// What comes off the attack roll of a blow aimed here.
    #[serde(default)]
    pub aim_penalty: u32,
    pub multiplier: u32,
    /// Waist-high cover hides it.
    #[serde(default)]
    pub below_waist: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub traits: Traits,
    /// Where hit points are by part: the most of them here, in place of what the game gives.
    #[serde(default, skip_serializing_if = "is_default")]
    pub points: Option<u32>,
    /// Without it, the one that its id begins with: see [`Part::side`].
    #[serde(default, skip_serializing_if = "is_default")]
    pub side: Option<Hand>,
}

impl Part {
    pub fn new(id: Id, name: Name, kind: PartKind, numbers: Vec<u32>) -> Self {
        let aim_penalty = match kind {
            PartKind::Head => 4,
            PartKind::Trunk => 2,
            PartKind::Limb => 3,
        };
        Self {
            id,
            name,
            kind,
            numbers,
            aim_penalty,
            multiplier: 1,
            below_waist: false,
            traits: Traits::default(),
            points: None,
            side: None,
        }
    }

    /// On a map, an arm or a leg is to that side of the trunk.
    pub fn side(&self) -> Hand {
        self.side.unwrap_or(match self.id.as_str().split_once('_') {
            Some(("left", _)) => Hand::Left,
            Some(("right", _)) => Hand::Right,
            _ => Hand::Neither,
        })
    }
}

/// A table of hit locations.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, BorshSerialize, BorshDeserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Body {
    pub name: Name,
    pub dice: Dice,
    pub parts: Vec<Part>,
    /// Absent while the id is the one that the name gives.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) id: Option<Id>,
}

impl Body {
    pub fn new(name: Name, dice: Dice, parts: Vec<Part>) -> Self {
        Self { name, dice, parts, id: None }
    }

    /// Tells it apart among the group's bodies, and ties it to the copies that characters have.
    pub fn id(&self) -> Id {
        self.id.clone().unwrap_or_else(|| id_of(&self.name))
    }

    /// This body under `id`, whatever it is called.
    pub fn with_id(self, id: Id) -> Self {
        let id = (id != id_of(&self.name)).then_some(id);
        Self { id, ..self }
    }

    /// A body that every blow hits in the same place.
    pub fn one_part() -> Self {
        let whole = Part::new("whole_body".into(), Name::stock("whole_body"), PartKind::Trunk, (1..=6).collect());
        let whole = Part { below_waist: true, ..whole };
        Self::new(Name::stock("one_part"), Dice::plain(1, 6, 0), vec![whole])
    }

    /// The one part that every blow lands on unless it is aimed, where there is such.
    pub fn fixed_part(&self) -> Option<&Part> {
        let mut rolled = self.parts.iter().filter(|part| !part.numbers.is_empty());
        rolled.next().filter(|_| rolled.next().is_none())
    }

    /// Where harm goes that fell on no known part, and must be on one.
    pub(crate) fn trunk(&self) -> Option<&Part> {
        let trunks = self.parts.iter().filter(|part| part.kind == PartKind::Trunk);
        trunks.max_by_key(|part| part.numbers.len()).or(self.parts.first())
    }

    pub fn part(&self, id: &Id) -> Option<&Part> {
        self.parts.iter().find(|part| part.id == *id)
    }

    /// Where a roll of `number` lands.
    pub fn part_at(&self, number: u32) -> Option<&Part> {
        self.parts.iter().find(|part| part.numbers.contains(&number))
    }

    pub fn validate(&self) -> Result<(), ValidationError> {
        self.name.validate()?;
        self.id.iter().try_for_each(Id::validate)?;
        require(!self.parts.is_empty(), ValidationError::Empty)?;
        distinct(&self.part_ids())?;
        self.parts.iter().try_for_each(|part| {
            part.id.validate()?;
            part.name.validate()?;
            require(part.numbers.len() <= limits::SIDES as usize, ValidationError::TooMany(limits::SIDES as usize))?;
            numbers(&part.numbers)?;
            part.traits.validate()?;
            numbers(&[part.aim_penalty, part.multiplier, part.points.unwrap_or(0)])
        })?;
        require(self.is_sound(), ValidationError::Numbers)
    }

    pub fn part_ids(&self) -> Vec<Id> {
        self.parts.iter().map(|part| part.id.clone()).collect()
    }
}

/// A name may hold any sign and an id may not, so this is the FNV-1a hash of its text. Saved ids depend on it.
fn id_of(name: &Name) -> Id {
    let mut hash = 0xCBF2_9CE4_8422_2325_u64;
    for byte in name.text().bytes() {
        hash = (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
    }
    let kind = match name {
        Name::Stock(_) => "stock".to_owned(),
        Name::Own(_) => "own".to_owned(),
        Name::Numbered(_, number) => number.to_string(),
    };
    format!("{kind}-{hash:016x}").as_str().into()
}

impl Body {
    /// This body as it is to be saved over the one that it `was`. A stock part that has just been given a name of its
    /// own is another part, and gets a `new_id`: armor finds parts by id, and an abdomen's must not fit a torso.
    ///
    /// A stock body keeps its ids under any names, so that the sample armor still fits it.
    pub fn with_own_parts(mut self, was: Option<&Self>, stock: &[Self], new_id: &mut dyn FnMut() -> Id) -> Self {
        if stock.iter().all(|body| body.id() != self.id()) {
            let has_own_name = |part: &Part| matches!(part.name, Name::Own(_));
            for part in &mut self.parts {
                let is_newly_named =
                    has_own_name(part) && !was.and_then(|was| was.part(&part.id)).is_some_and(has_own_name);
                if is_newly_named && stock.iter().any(|body| body.part(&part.id).is_some()) {
                    part.id = new_id();
                }
            }
        }
        self
    }
}
