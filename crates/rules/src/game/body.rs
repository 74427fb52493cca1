//! Bodies, and where a blow lands on one.

use crate::basics::{Id, Name, ValidationError, distinct, limits, numbers, require};
use crate::dice::Dice;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum PartKind {
    Head,
    Trunk,
    Limb,
}

/// A place where a blow can land.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Part {
    pub id: Id,
    pub name: Name,
    pub kind: PartKind,
    /// The results of the body's dice that land here.
    pub numbers: Vec<u32>,
    /// What comes off the attack roll of a blow aimed here.
    pub aim_penalty: u32,
    pub multiplier: u32,
    /// Waist-high cover hides it.
    pub below_waist: bool,
}

impl Part {
    pub fn new(id: Id, name: Name, kind: PartKind, numbers: Vec<u32>) -> Self {
        let aim_penalty = match kind {
            PartKind::Head => 4,
            PartKind::Trunk => 2,
            PartKind::Limb => 3,
        };
        Self { id, name, kind, numbers, aim_penalty, multiplier: 1, below_waist: false }
    }

    fn stock(id: &str, kind: PartKind, numbers: &[u32], below_waist: bool) -> Self {
        Self { below_waist, ..Self::new(id.into(), Name::stock(id), kind, numbers.to_vec()) }
    }
}

/// A table of hit locations.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

    pub fn humanoid() -> Self {
        Self::with_limbs("humanoid", ["right_arm", "left_arm", "right_leg", "left_leg"], false)
    }

    pub fn four_legged() -> Self {
        Self::with_limbs("four_legged", ["right_foreleg", "left_foreleg", "right_hind_leg", "left_hind_leg"], true)
    }

    pub fn winged() -> Self {
        Self::with_limbs("winged", ["right_wing", "left_wing", "right_leg", "left_leg"], false)
    }

    /// The humanoid of Cyberpunk 2020.
    pub(crate) fn humanoid_on_d10() -> Self {
        let mut body = Self { dice: Dice::plain(1, 10, 0), ..Self::humanoid() };
        for (part, numbers) in body.parts.iter_mut().zip([1..=1, 2..=4, 5..=5, 6..=6, 7..=8, 9..=10]) {
            part.numbers = numbers.collect();
            part.multiplier = if part.kind == PartKind::Head { 2 } else { 1 };
        }
        body
    }

    /// A body that every blow hits in the same place.
    pub fn one_part() -> Self {
        let whole = Part::stock("whole_body", PartKind::Trunk, &[1, 2, 3, 4, 5, 6], true);
        Self::new(Name::stock("one_part"), Dice::plain(1, 6, 0), vec![whole])
    }

    /// Each that the app or a preset brings.
    pub(crate) fn stock() -> [Self; 5] {
        [Self::humanoid(), Self::humanoid_on_d10(), Self::four_legged(), Self::winged(), Self::one_part()]
    }

    fn with_limbs(name: &str, limbs: [&str; 4], on_all_fours: bool) -> Self {
        let parts = vec![
            Part::stock("head", PartKind::Head, &[2, 12], false),
            Part::stock("torso", PartKind::Trunk, &[6, 7, 8], false),
            Part::stock(limbs[0], PartKind::Limb, &[5], on_all_fours),
            Part::stock(limbs[1], PartKind::Limb, &[9], on_all_fours),
            Part::stock(limbs[2], PartKind::Limb, &[3, 4], true),
            Part::stock(limbs[3], PartKind::Limb, &[10, 11], true),
        ];
        Self::new(Name::stock(name), Dice::plain(2, 6, 0), parts)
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
            numbers(&[part.aim_penalty, part.multiplier])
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
    pub fn with_own_parts(mut self, was: Option<&Self>, new_id: &mut dyn FnMut() -> Id) -> Self {
        let stock = Self::stock();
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
