//! One blow, as far as it has been entered.

use super::ToHitEntry;
use gambeson_rules::dice::Dice;
use gambeson_rules::hit::{Critical, DamageType};
use gambeson_rules::play::{Adjustment, Ammunition, AttackSource, CriticalDetails, DamageRoll, Location, Strike};
use gambeson_rules::{Arrow, Delivery, Id, Key, Traits};

/// What the blow is dealt with.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Arms {
    /// The attacker's weapon in hand, or a plain weapon if there is none.
    #[default]
    InHand,
    Weapon {
        id: Id,
        mode: usize,
        arrow: Option<Arrow>,
    },
    /// With this item of the pack to shoot.
    Loaded {
        id: Id,
        mode: usize,
        ammunition: Id,
    },
    /// As someone tells it.
    Told {
        delivery: Delivery,
        piercing: bool,
    },
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Damage {
    /// Nothing has been said, so an ambush decides.
    #[default]
    Open,
    Typed(String),
    Rolled(Vec<u32>),
    /// Of real dice.
    Faces(Vec<u32>),
    Surprise,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Spot {
    #[default]
    Open,
    Typed(String),
    Rolled(Vec<u32>),
    Picked(Id),
}

#[derive(Clone, Debug, PartialEq)]
pub struct CriticalEntry {
    pub event: Critical,
    pub strength: Option<u32>,
    pub critical_details: CriticalDetails,
    /// The players have yet to confirm the particulars.
    pub unconfirmed: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Blow {
    pub arms: Arms,
    /// This and the dice count only where no weapon of the attacker's gives them.
    pub damage_type: Option<DamageType>,
    pub dice: Option<Dice>,
    pub to_hit: ToHitEntry,
    pub damage: Damage,
    /// With a weapon: the typed number is the whole damage, and not the dice alone.
    pub all_included: bool,
    pub spot: Spot,
    pub aimed: bool,
    pub critical: Option<CriticalEntry>,
    pub overruled: bool,
    pub ignore_cover: bool,
    pub adjustment: Option<Adjustment>,
    /// The area attack that it is part of.
    pub area: Option<u32>,
    pub way: Option<Key>,
    pub traits: Traits,
    /// Each hit after the first.
    pub further: Vec<(DamageRoll, Location)>,
    /// On a map, that of its area.
    pub centre: Option<gambeson_rules::maps::Hex>,
    /// No map has a say in it.
    pub off_map: bool,
}

impl Blow {
    /// One that was entered before.
    pub(super) fn of(strike: &Strike) -> Self {
        let Strike { attack, location, ignore_cover, adjustment, area, .. } = strike;
        let critical = attack.critical.map(|event| CriticalEntry {
            event,
            strength: attack.strength,
            critical_details: attack.critical_details.clone(),
            unconfirmed: false,
        });
        let mut blow = Self {
            all_included: matches!(attack.roll, DamageRoll::Total(_)),
            aimed: matches!(location, Location::Aimed(_)),
            critical,
            overruled: attack.overruled,
            ignore_cover: *ignore_cover,
            adjustment: *adjustment,
            area: *area,
            way: attack.way,
            traits: attack.traits.clone(),
            further: strike.further.clone(),
            centre: strike.sighting.as_ref().and_then(|sighting| sighting.centre),
            off_map: strike.sighting.is_none(),
            to_hit: ToHitEntry::of(strike),
            ..Self::default()
        };
        blow.use_attack_source(&attack.attack_source);
        blow.damage = match &attack.roll {
            DamageRoll::Total(number) | DamageRoll::Sum(number) => Damage::Typed(number.to_string()),
            DamageRoll::Faces(faces) => Damage::Rolled(faces.clone()),
            DamageRoll::Typed(faces) => Damage::Faces(faces.clone()),
            DamageRoll::Surprise => Damage::Surprise,
            DamageRoll::Missed if strike.to_hit.as_ref().is_some_and(|to_hit| to_hit.surprised) => Damage::Surprise,
            DamageRoll::Missed => Damage::Open,
        };
        blow.spot = match location {
            Location::Picked(part) | Location::Aimed(part) => Spot::Picked(part.clone()),
            Location::Typed(number) => Spot::Typed(number.to_string()),
            Location::Faces(faces) => Spot::Rolled(faces.clone()),
            _ => Spot::Open,
        };
        blow
    }

    pub(super) fn use_attack_source(&mut self, attack_source: &AttackSource) {
        if let AttackSource::Weapon { id, mode, ammunition } = attack_source {
            let (id, mode) = (id.clone(), *mode);
            self.arms = match ammunition {
                Some(Ammunition::Item(item)) => Arms::Loaded { id, mode, ammunition: item.clone() },
                Some(Ammunition::Kind(arrow)) => Arms::Weapon { id, mode, arrow: Some(*arrow) },
                None => Arms::Weapon { id, mode, arrow: None },
            };
        } else if let AttackSource::Direct { manner, dice } = attack_source {
            self.arms = Arms::Told { delivery: manner.delivery, piercing: manner.piercing };
            self.damage_type = Some(manner.damage_type);
            self.dice.clone_from(dice);
        }
    }

    /// The next of the same volley, which is dealt with the same thing.
    pub(super) fn next_in_volley(&self) -> Self {
        Self {
            arms: self.arms.clone(),
            damage_type: self.damage_type,
            dice: self.dice.clone(),
            all_included: self.all_included,
            overruled: self.overruled,
            way: self.way,
            traits: self.traits.clone(),
            to_hit: ToHitEntry { circumstances: self.to_hit.circumstances.clone(), ..ToHitEntry::default() },
            ..Self::default()
        }
    }

    /// What follows Apply. Only the weapon, or else the type, stays: both are plain to see on the screen.
    pub(super) fn next_attack(&self) -> Self {
        let arms = match &self.arms {
            Arms::Weapon { id, mode, .. } | Arms::Loaded { id, mode, .. } => {
                Arms::Weapon { id: id.clone(), mode: *mode, arrow: None }
            }
            Arms::InHand | Arms::Told { .. } => Arms::InHand,
        };
        Self { arms, damage_type: self.damage_type, way: self.way, ..Self::default() }
    }
}
