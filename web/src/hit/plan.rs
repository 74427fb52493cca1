//! The blow as far as it has been entered.

use crate::route::Victim;
use crate::shared::Shared;
use crate::store;
use crate::ui::toast;
use gambeson_rules::dice::Dice;
use gambeson_rules::hit::{Critical, DamageType};
use gambeson_rules::play::{Adjustment, DamageRoll, Location, Means, Particulars, Strike, World};
use gambeson_rules::{Arrow, Cover, Delivery, Id, Material};
use std::rc::Rc;

#[derive(Clone, PartialEq)]
pub enum Damage {
    Typed(String),
    Rolled(Vec<u32>),
    Surprise,
}

#[derive(Clone, PartialEq)]
pub enum Spot {
    Typed(String),
    Rolled(Vec<u32>),
    Picked(Id),
}

/// The fields that the keypad can type into.
#[derive(Clone, Copy, PartialEq)]
pub enum Slot {
    Damage,
    Location,
    Armor,
    Shield,
}

/// The target of a quick calculation, as typed.
#[derive(Clone, Default)]
pub struct ScratchForm {
    pub armor: String,
    pub material: Option<Material>,
    pub shield: String,
    pub covers: Vec<Cover>,
}

#[derive(Clone)]
pub struct Plan {
    pub attacker: Option<Id>,
    pub victim: Victim,
    pub scratch: ScratchForm,

    /// The attacker's weapon and its mode. Without one, the next four fields give the blow directly.
    pub weapon: Option<(Id, usize)>,
    pub damage_type: Option<DamageType>,
    pub delivery: Delivery,
    pub piercing: bool,
    pub dice: Option<Dice>,
    pub arrow: Option<Arrow>,

    pub damage: Damage,
    /// With a weapon: the typed number is the whole damage, and not the dice alone.
    pub all_included: bool,
    pub spot: Spot,
    pub aimed: bool,
    pub critical: Option<Critical>,
    pub strength: Option<u32>,
    pub particulars: Particulars,
    /// The players have not yet confirmed the particulars.
    pub unconfirmed: bool,
    pub overruled: bool,
    pub ignore_cover: bool,
    pub adjustment: Option<Adjustment>,

    /// The other blows of a volley, before and after this one.
    pub earlier: Vec<Strike>,
    pub later: Vec<Strike>,
    /// The step that this hit is to replace, and the world just before it.
    pub correcting: Option<(u32, World)>,

    pub slot: Slot,
    /// The next digit replaces what the slot holds.
    pub overwrite: bool,
    /// Until another blow is begun: the journal entry of the one just applied, and that blow as it was entered.
    pub applied: Option<(u32, Rc<Plan>)>,
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            attacker: None,
            victim: Victim::default(),
            scratch: ScratchForm::default(),
            weapon: None,
            damage_type: None,
            delivery: Delivery::Hand,
            piercing: false,
            dice: None,
            arrow: None,
            damage: Damage::Typed(String::new()),
            all_included: false,
            spot: Spot::Typed(String::new()),
            aimed: false,
            critical: None,
            strength: None,
            particulars: Particulars::default(),
            unconfirmed: false,
            overruled: false,
            ignore_cover: false,
            adjustment: None,
            earlier: Vec::new(),
            later: Vec::new(),
            correcting: None,
            slot: Slot::Damage,
            overwrite: false,
            applied: None,
        }
    }
}

impl Shared for Plan {}

impl Plan {
    /// Changes the blow. An adjustment was made for the old result, so it goes.
    pub fn revise(change: impl FnOnce(&mut Self)) {
        if Self::get().adjustment.is_some() {
            toast::show(t!("adjustment-dropped"));
        }
        Self::change(|plan| {
            (plan.adjustment, plan.applied) = (None, None);
            change(plan);
        });
    }

    /// A tap that revises the blow.
    pub fn tap(change: impl Fn(&mut Self)) -> impl Fn() {
        move || Self::revise(&change)
    }

    /// The world in which the hit takes place.
    pub fn world(&self) -> World {
        self.correcting.as_ref().map_or_else(store::world, |(_, world)| world.clone())
    }

    pub fn is_volley(&self) -> bool {
        !self.earlier.is_empty() || !self.later.is_empty()
    }

    /// Whether the attacker's side has ambushed `target`.
    pub fn surprises(&self, target: &Id) -> bool {
        let in_ambush =
            |attacker| self.world().fight_of(attacker).is_some_and(|(_, fight)| fight.surprises(attacker, target));
        self.weapon.is_some() && self.attacker.as_ref().is_some_and(in_ambush)
    }

    pub fn is_ambush(&self) -> bool {
        self.victim.id().is_some_and(|target| self.surprises(target))
    }

    pub fn fresh_damage(&self) -> Damage {
        if self.is_ambush() { Damage::Surprise } else { Damage::Typed(String::new()) }
    }

    pub fn set_ends(&mut self, attacker: Option<Id>, victim: Victim) {
        // A correction of the target alone keeps the blow.
        if self.correcting.is_some() && victim != self.victim {
            (self.victim, self.adjustment) = (victim, None);
            self.unconfirmed = self.particulars.subject.take().is_some();
        } else if victim != self.victim {
            let (fresh, was_ambush) = (Self::default(), self.is_ambush());
            (self.victim, self.spot, self.slot) = (victim, fresh.spot, fresh.slot);
            (self.ignore_cover, self.critical, self.adjustment, self.applied) = (false, None, None, None);
            if was_ambush || self.is_ambush() {
                self.damage = self.fresh_damage();
            }
        }
        if attacker != self.attacker {
            // With no usable weapon, one that is not says why.
            let held = attacker.as_ref().and_then(|id| self.world().character(id).ok().cloned());
            let held = held.and_then(|one| Some(one.weapon_in_hand().or(one.weapons.first())?.id.clone()));
            (self.attacker, self.weapon) = (attacker, held.map(|weapon| (weapon, 0)));
            (self.damage, self.arrow, self.overruled) = (self.fresh_damage(), None, false);
            (self.adjustment, self.applied) = (None, None);
        }
    }

    /// A number for one weapon's dice means nothing for another's.
    pub fn wield(&mut self, weapon: Option<(Id, usize)>) {
        let same = weapon.as_ref().map(|(id, _)| id) == self.weapon.as_ref().map(|(id, _)| id);
        self.weapon = weapon;
        if !same || matches!(self.damage, Damage::Rolled(_)) {
            (self.damage, self.arrow) = (self.fresh_damage(), None);
        }
    }

    /// Clears what belongs to one blow, and keeps the ends and the weapon.
    pub fn next_blow(&mut self) {
        (self.damage, self.spot, self.slot) = (self.fresh_damage(), Self::default().spot, Slot::Damage);
        (self.aimed, self.ignore_cover) = (false, false);
        (self.critical, self.strength, self.adjustment) = (None, None, None);
    }

    pub fn use_means(&mut self, means: &Means) {
        match means {
            Means::Weapon { id, mode, arrow } => {
                self.wield(Some((id.clone(), *mode)));
                self.arrow = *arrow;
            }
            Means::Direct { manner, dice } => {
                self.wield(None);
                (self.damage_type, self.delivery, self.piercing) =
                    (Some(manner.damage_type), manner.delivery, manner.piercing);
                self.dice.clone_from(dice);
            }
            _ => {}
        }
    }

    /// Takes everything but the ends from a blow that was entered before.
    pub fn load(&mut self, Strike { attack, location, ignore_cover, adjustment, .. }: &Strike) {
        self.use_means(&attack.means);
        self.all_included = matches!(attack.roll, DamageRoll::Total(_));
        self.damage = match &attack.roll {
            DamageRoll::Total(number) | DamageRoll::Sum(number) => Damage::Typed(number.to_string()),
            DamageRoll::Faces(faces) => Damage::Rolled(faces.clone()),
            _ => Damage::Surprise,
        };
        self.aimed = matches!(location, Location::Aimed(_));
        self.spot = match location {
            Location::Picked(part) | Location::Aimed(part) => Spot::Picked(part.clone()),
            Location::Typed(number) => Spot::Typed(number.to_string()),
            Location::Faces(faces) => Spot::Rolled(faces.clone()),
            _ => Self::default().spot,
        };
        (self.critical, self.strength, self.overruled) = (attack.critical, attack.strength, attack.overruled);
        (self.particulars, self.ignore_cover, self.adjustment) =
            (attack.particulars.clone(), *ignore_cover, *adjustment);
        (self.slot, self.overwrite, self.applied, self.unconfirmed) = (Slot::Damage, true, None, false);
    }

    /// Points the keypad back at the damage.
    pub fn back_to_damage(&mut self) {
        if self.slot != Slot::Damage {
            (self.slot, self.overwrite) = (Slot::Damage, true);
        }
    }

    /// What has been typed in a slot. What the app rolled is not typed.
    pub fn typed(&self, slot: Slot) -> &str {
        match (slot, &self.damage, &self.spot) {
            (Slot::Damage, Damage::Typed(text), _) | (Slot::Location, _, Spot::Typed(text)) => text,
            (Slot::Armor, ..) => &self.scratch.armor,
            (Slot::Shield, ..) => &self.scratch.shield,
            _ => "",
        }
    }

    pub fn type_into(&mut self, slot: Slot, text: String) {
        (self.slot, self.overwrite) = (slot, false);
        match slot {
            Slot::Damage => self.damage = Damage::Typed(text),
            Slot::Location => (self.spot, self.aimed) = (Spot::Typed(text), false),
            Slot::Armor => self.scratch.armor = text,
            Slot::Shield => self.scratch.shield = text,
        }
    }
}
