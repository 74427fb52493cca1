//! Ready characters and beasts.

use crate::basics::{Id, Key, Name};
use crate::game::{Body, HouseRules, Look, SampleCharacter};
use crate::sheet::{Character, Counter, Gear, Item, Piece};
use crate::world::{Record, World};
use std::rc::Rc;

/// Someone average to fill in. The game's usual body comes with bare hands.
pub fn blank(name: Name, body: Body, rules: &HouseRules) -> Character {
    let mut character = Character::average(name, body, rules);
    character.weapons.extend(rules.bare_hands().filter(|_| character.body.id() == rules.bodies[0].id()));
    character
}

/// Those of the standard game.
pub fn characters() -> Vec<Character> {
    characters_of(&HouseRules::default())
}

/// The first is the one that a new campaign opens on.
pub fn characters_of(rules: &HouseRules) -> Vec<Character> {
    rules.samples.characters.iter().map(|sample| ready(sample, rules)).collect()
}

pub(super) fn ready(sample: &SampleCharacter, rules: &HouseRules) -> Character {
    ready_with(sample, &rules.sample_gear(), rules)
}

/// `all` has their gear.
pub(super) fn ready_with(sample: &SampleCharacter, all: &[Gear], rules: &HouseRules) -> Character {
    let stock = Body::new(sample.body.name(), Default::default(), Vec::new());
    let body = rules.version_of(&stock).unwrap_or(&rules.bodies[0]);
    let mut character = Character { traits: sample.traits.clone(), ..blank(sample.id.name(), body.clone(), rules) };
    character
        .attributes
        .extend(rules.attributes.iter().map(|attribute| attribute.id.clone()).zip(sample.attributes.iter().copied()));
    sample.skills.iter().for_each(|(skill, level)| character.set_level(&skill.id(), *level));
    character.counters.extend(sample.counters.iter().map(|(id, value)| Counter::new(id.id(), id.name(), *value)));
    let is_shot = |id: Key| rules.samples.weapons.iter().any(|weapon| weapon.ammunition == id);
    let item = |&(id, count): &(Key, u32)| Item {
        ammunition: is_shot(id).then(Default::default),
        ..Item::new(id.id(), id.name(), count)
    };
    character.items.extend(sample.items.iter().map(item));

    for gear in sample.gear.iter().filter_map(|id| all.iter().find(|gear| gear.id() == id)) {
        character.put(&fitted(gear.clone(), body));
    }
    if sample.hide > 0 {
        let softest =
            rules.materials.iter().find(|kind| kind.look == Look::Soft).map_or(rules.usual_material(), |kind| kind.id);
        character.pieces.push(Piece {
            heavy: false,
            ..Piece::new("hide".into(), Name::stock("hide"), sample.hide, softest, &body.part_ids())
        });
    }
    character
}

/// What lies on a part that the group's body lacks goes to its trunk.
fn fitted(mut gear: Gear, body: &Body) -> Gear {
    let mut parts: Vec<Id> = Vec::new();
    for part in gear.parts().iter().filter_map(|id| body.part(id).or(body.trunk())) {
        parts.extend((!parts.contains(&part.id)).then(|| part.id.clone()));
    }
    match &mut gear {
        Gear::Piece(piece) => piece.fit(&parts),
        Gear::Shield(shield) => shield.guarded = parts,
        Gear::Weapon(_) => {}
    }
    gear
}

impl World {
    /// What a first visit opens on.
    pub fn sample() -> Self {
        Self::sample_of(&HouseRules::default())
    }

    /// What a new campaign of this game opens on.
    pub fn sample_of(rules: &HouseRules) -> Self {
        let own =
            (*rules != HouseRules::default()).then(|| (Self::RULES.into(), Record::Rules(Rc::new(rules.clone()))));
        let first = rules
            .samples
            .characters
            .first()
            .map(|sample| (Self::SAMPLE.into(), Record::Character(Rc::new(ready(sample, rules)))));
        own.into_iter().chain(first).collect()
    }
}
