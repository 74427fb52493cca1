//! The hit form, as a pure reducer: `(form, message) → form`, and `form → Action` or what is missing.
//!
//! It holds only what the user has entered. Whose turn it is, the weapon in hand and an ambush are read from the
//! [`Scene`] each time, so they cannot go stale.

mod blow;
#[cfg(test)]
mod keeping;
mod message;
mod preview;
#[cfg(test)]
mod properties;
mod reading;
mod recent;
mod reduce;
mod scene;
#[cfg(test)]
mod tests;
mod to_hit;
mod volley;
mod way;

use crate::state::Victim;
pub use blow::{Arms, Blow, CriticalEntry, Damage, Spot};
use gambeson_rules::hit::Harm;
use gambeson_rules::play::Strike;
use gambeson_rules::{Cover, Id, Material};
pub use message::{Loss, Message};
pub use preview::{Deal, Preview};
pub use reading::{Missing, Reading};
use scene::Occasion;
pub use scene::Scene;
pub use to_hit::Circumstances;
use to_hit::{Thrown, ToHitEntry};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Purpose {
    #[default]
    RealHit,
    QuickCalc,
    /// Of the step with this number.
    Correction(u32),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Attacker {
    #[default]
    Nobody,
    /// Whoever's turn it is.
    ByTurn,
    Chosen(Id),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Target {
    #[default]
    Unchosen,
    Victim(Victim),
    /// The layers of a quick calculation.
    Scratch,
}

/// The fields that the keypad can type into.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Slot {
    /// The first that the blow lacks: see [`Reading::slot`].
    #[default]
    Next,
    ToHit,
    Parry,
    Damage,
    Location,
    Armor,
    Shield,
}

/// The target of a quick calculation, as typed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ScratchEntry {
    pub armor: String,
    pub material: Option<Material>,
    pub shield: String,
    pub covers: Vec<Cover>,
    pub part: Option<Id>,
    /// Those that the hit reads, and that are not average.
    pub attributes: Vec<(Id, u32)>,
}

/// The step that the form last took, until another blow is begun.
#[derive(Clone, Debug, PartialEq)]
struct Applied {
    entry: u32,
    /// A single blow as it was entered, which Undo brings back to be mended.
    blow: Option<Blow>,
    is_undone: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Form {
    pub purpose: Purpose,
    pub attacker: Attacker,
    pub target: Target,
    pub blow: Blow,
    /// The other blows of a volley, before and after this one.
    pub earlier: Vec<Strike>,
    pub later: Vec<Strike>,
    /// The blow on the screen as it was, if it was taken up to be changed.
    taken_up: Option<Strike>,
    pub scratch: ScratchEntry,
    slot: Slot,
    /// The next digit replaces what the slot holds.
    overwrite: bool,
    applied: Option<Applied>,
    /// What the rules gave when the blow was adjusted.
    adjusted_from: Option<Harm>,
    /// What a real hit was begun for. `None` until it has been.
    occasion: Option<Occasion>,
    /// The number of the visit that opened it.
    visit: u32,
}

impl Form {
    pub fn quick_calc(attacker: Option<Id>) -> Self {
        let attacker = attacker.map_or(Attacker::Nobody, Attacker::Chosen);
        Self { purpose: Purpose::QuickCalc, attacker, target: Target::Scratch, ..Self::default() }
    }

    /// `scene` is the table just before the step.
    pub fn correction(step: u32, strikes: &[Strike], scene: &Scene) -> Self {
        let mut form = Self { purpose: Purpose::Correction(step), ..Self::default() };
        form.take_up(strikes.to_vec(), 0, scene);
        form
    }

    pub fn is_volley(&self) -> bool {
        !self.earlier.is_empty() || !self.later.is_empty()
    }

    pub fn is_correction(&self) -> bool {
        matches!(self.purpose, Purpose::Correction(_))
    }

    /// The character or guest who is struck.
    pub fn target_id(&self) -> Option<&Id> {
        match &self.target {
            Target::Victim(victim) => victim.id(),
            Target::Unchosen | Target::Scratch => None,
        }
    }

    pub fn attacker_id(&self, scene: &Scene) -> Option<Id> {
        match &self.attacker {
            Attacker::Nobody => None,
            Attacker::ByTurn => scene.acting().cloned(),
            Attacker::Chosen(id) => Some(id.clone()).filter(|id| scene.world().name(id).is_ok()),
        }
    }

    /// What has been typed in a slot. What the app rolled is not typed.
    pub fn typed(&self, slot: Slot) -> &str {
        match (slot, &self.blow.damage, &self.blow.spot) {
            (Slot::Damage, Damage::Typed(text), _) | (Slot::Location, _, Spot::Typed(text)) => text,
            (Slot::ToHit, ..) => &self.blow.to_hit.roll.typed,
            (Slot::Parry, ..) => &self.blow.to_hit.parry.typed,
            (Slot::Armor, ..) => &self.scratch.armor,
            (Slot::Shield, ..) => &self.scratch.shield,
            _ => "",
        }
    }

    /// Whether something has been entered that is not applied yet.
    fn is_begun(&self, scene: &Scene) -> bool {
        let Blow { damage, spot, damage_type, to_hit, .. } = &self.blow;
        // Beside the game master's fight the form is never closed, so a type may be left from long ago.
        let has_type = damage_type.is_some() && (scene.is_seat || !scene.beside_fight);
        self.applied.is_none() && (*damage != Damage::Open || *spot != Spot::Open || has_type || to_hit.is_begun())
    }

    /// The form as it stands in `scene`. A real hit ends with its turn, and a blow that is undone comes back.
    fn in_scene(&self, scene: &Scene) -> Self {
        if self.purpose != Purpose::RealHit {
            return self.clone();
        }
        let from_nobody = self.attacker == Attacker::Nobody;
        // A blow that someone is taking, or a player's out of turn, does not end because another device moves the turn on.
        let is_out_of_turn = scene.is_seat && matches!(self.attacker, Attacker::Chosen(_));
        let outlasts_turns = scene.is_shared && (from_nobody || is_out_of_turn) && self.is_begun(scene);
        let holds = |it: &Occasion| if outlasts_turns { it.has_its_sheet(scene) } else { it.holds(scene, from_nobody) };
        if !self.occasion.as_ref().is_some_and(holds) {
            return self.blank(scene);
        }
        let mut form = Self { occasion: Some(scene.occasion()), ..self.clone() };
        match &mut form.applied {
            Some(applied) if !applied.is_undone && scene.undone() == Some(applied.entry) => {
                applied.is_undone = true;
                if let Some(blow) = &applied.blow {
                    form.blow = blow.clone();
                }
                form.overwrite = true;
            }
            Some(applied) if applied.is_undone && scene.latest() == Some(applied.entry) => {
                applied.is_undone = false;
                form.blow = form.blow.next_attack();
            }
            _ => {}
        }
        form
    }

    /// Waits for the target of whoever's turn it is, or else for a blow on the open sheet.
    fn blank(&self, scene: &Scene) -> Self {
        let follows_turn = scene.acting().is_some() && (scene.beside_fight || self.attacker == Attacker::ByTurn);
        let mut blank = Self { occasion: Some(scene.occasion()), visit: self.visit, ..Self::default() };
        if follows_turn {
            blank.attacker = Attacker::ByTurn;
        } else {
            blank.target = scene.open_sheet();
        }
        blank
    }
}
