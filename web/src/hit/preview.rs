//! What the plan comes to: its result, or the next thing that it lacks.

use super::plan::{Damage, Plan, Slot, Spot};
use crate::route::Victim;
use crate::shared::{Shared, use_shared};
use crate::store::{Sheet, Store};
use crate::words;
use gambeson_rules::dice::Dice;
use gambeson_rules::hit::{Armor, Blow, DamageType};
use gambeson_rules::limits::{self, NumberError, whole_number};
use gambeson_rules::odds::{Matchup, Spread};
use gambeson_rules::play::{
    Action, Attack, DamageRoll, Event, Location, Means, Refusal, Report, Scratch, Strike, Swing, World,
};
use gambeson_rules::{Character, Id, Manner, Mode, Name};
use std::rc::Rc;
use yew::prelude::*;

/// Why there is no result yet.
#[derive(Clone, PartialEq)]
pub enum Lack {
    /// The id of the message that asks for it.
    Ask(&'static str),
    Number(Slot, NumberError),
    Refused(Refusal),
}

impl Lack {
    /// The field at fault.
    pub fn slot(&self) -> Option<Slot> {
        match self {
            Self::Number(slot, _) => Some(*slot),
            Self::Refused(Refusal::ImpossibleDamage { .. }) => Some(Slot::Damage),
            Self::Refused(Refusal::ImpossibleLocation { .. }) => Some(Slot::Location),
            _ => None,
        }
    }

    pub fn worded(&self) -> String {
        match self {
            Self::Ask(id) => t!(id),
            Self::Number(_, error) => words::number_error(*error),
            Self::Refused(refusal) => words::refusal(refusal),
        }
    }
}

impl From<Refusal> for Lack {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

pub struct Preview {
    pub plan: Rc<Plan>,
    pub store: Rc<Store>,
    /// Before the hit. For a quick calculation, it has the scratch target in it.
    pub base: World,
    /// As the earlier blows of a volley leave it.
    pub world: World,
    pub attacker: Option<Sheet>,
    /// `None` on another device, or where the character is gone.
    pub target: Option<Sheet>,
    pub outcome: Result<(Strike, Report), Lack>,
}

fn number(plan: &Plan, slot: Slot) -> Result<Option<u32>, Lack> {
    match whole_number(plan.typed(slot), 0..=limits::VALUE as i32) {
        Err(NumberError::Empty) => Ok(None),
        read => read.map(|number| Some(number.unsigned_abs())).map_err(|error| Lack::Number(slot, error)),
    }
}

fn scratch(plan: &Plan) -> Result<Scratch, Lack> {
    let mut scratch = Scratch::default();
    scratch.shield = number(plan, Slot::Shield)?.unwrap_or(0);
    scratch.covers.clone_from(&plan.scratch.covers);
    if let Some(value) = number(plan, Slot::Armor)?.filter(|&value| value > 0) {
        scratch.armor = Some(Armor::new(value, plan.scratch.material.ok_or(Lack::Ask("choose-material"))?));
    }
    Ok(scratch)
}

/// The screen, the result and the main button are drawn apart, and share one resolving of the blow.
#[derive(Clone, Default)]
struct Latest(Option<Rc<Preview>>);

impl Shared for Latest {}

#[hook]
pub fn use_preview() -> Rc<Preview> {
    use_shared::<Plan>();
    use_shared::<Store>();
    Preview::now()
}

impl Preview {
    fn new(plan: Rc<Plan>, store: Rc<Store>) -> Self {
        let base = match plan.victim {
            Victim::Scratch => scratch(&plan).unwrap_or_default().beside(&plan.world()),
            _ => plan.world(),
        };
        let so_far = plan.is_volley().then(|| base.apply(&Action::Hit(plan.earlier.clone())).ok()).flatten();
        let world = base.after(&so_far.unwrap_or_default());
        let attacker = plan.attacker.as_ref().and_then(|id| Sheet::of(&base, id));
        let target = match &plan.victim {
            Victim::Character(id) => Sheet::of(&world, id),
            Victim::Scratch => Sheet::of(&world, &Scratch::ID.into()),
            Victim::Elsewhere => None,
        };
        let mut preview = Self { plan, store, base, world, attacker, target, outcome: Err(Lack::Ask("choose-type")) };
        preview.outcome = preview.strike().and_then(|strike| Ok((strike.clone(), preview.world.preview(&strike)?)));
        preview
    }

    pub fn now() -> Rc<Self> {
        let (plan, store) = (Plan::get(), Store::get());
        let latest = Latest::get().0.clone();
        let current = latest.filter(|latest| Rc::ptr_eq(&latest.plan, &plan) && Rc::ptr_eq(&latest.store, &store));
        current.unwrap_or_else(|| {
            let preview = Rc::new(Self::new(plan, store));
            Latest(Some(Rc::clone(&preview))).set_unseen();
            preview
        })
    }

    /// The events of the hit or miss just applied, until another blow is begun.
    pub fn just_applied(&self) -> Option<&[Event]> {
        let (number, _) = self.plan.applied.as_ref()?;
        self.store.table.undoable().last().filter(|entry| entry.number == *number).map(|entry| &entry.change.events[..])
    }

    /// Whether the target is on another device.
    pub fn is_remote(&self) -> bool {
        self.target.is_none() && self.plan.victim.id().is_none_or(|guest| self.base.name(guest).is_ok())
    }

    pub fn with_others(&self, this: Option<Strike>) -> Vec<Strike> {
        self.plan.earlier.iter().cloned().chain(this).chain(self.plan.later.iter().cloned()).collect()
    }

    /// Every blow that Apply would deal. A blow that is only half entered holds the others up.
    pub fn whole(&self) -> Option<Vec<Strike>> {
        let untouched = self.plan.damage == self.plan.fresh_damage() && self.plan.spot == Plan::default().spot;
        match &self.outcome {
            _ if self.plan.victim == Victim::Scratch => None,
            Ok((strike, _)) => Some(self.with_others(Some(strike.clone()))),
            Err(_) => (untouched && self.plan.is_volley()).then(|| self.with_others(None)),
        }
    }

    /// The target, or a bare stand-in to pick a part on.
    pub fn body_owner(&self) -> Rc<Character> {
        let stand_in = || Rc::new(Character::new(Name::own(""), self.world.rules().usual_body()));
        self.target.as_ref().map_or_else(stand_in, |sheet| Rc::clone(&sheet.character))
    }

    /// The chosen weapon and mode, while the attacker has them.
    pub fn weapon(&self) -> Option<(&gambeson_rules::Weapon, usize)> {
        let (id, mode) = self.plan.weapon.as_ref()?;
        Some((self.attacker.as_ref()?.character.weapon(id).filter(|weapon| *mode < weapon.modes.len())?, *mode))
    }

    pub fn means(&self) -> Option<Means> {
        let plan = &self.plan;
        Some(match self.weapon() {
            Some((weapon, mode)) => Means::Weapon { id: weapon.id.clone(), mode, arrow: plan.arrow },
            None => Means::Direct {
                manner: Manner::new(plan.damage_type?, plan.delivery, plan.piercing),
                dice: plan.dice.clone(),
            },
        })
    }

    pub fn manner(&self) -> Option<Manner> {
        Some(self.means()?.mode(self.attacker.as_ref().map(|sheet| &*sheet.character)).ok()?.0)
    }

    pub fn dice(&self) -> Option<&Dice> {
        self.weapon().map(|(weapon, mode)| &weapon.modes[mode].dice).or(self.plan.dice.as_ref())
    }

    /// Whether a typed number can be the dice alone, with the modifiers left to the app.
    pub fn can_type_dice(&self) -> bool {
        self.weapon().is_some() && self.dice().is_some_and(|dice| dice.sums().is_some())
    }

    pub fn types_dice(&self) -> bool {
        self.can_type_dice() && !self.plan.all_included
    }

    /// The blow whatever its damage, to show what protects each part.
    /// Until it has a type it is a stab, which halves nothing.
    pub fn blow(&self) -> Blow {
        let mut blow = self.manner().map_or(Blow::new(0, DamageType::Stab), |manner| manner.blow(0));
        blow.critical = self.plan.critical;
        blow
    }

    /// What the dice may do, where they and the target are known and the blow is ordinary.
    pub fn chances(&self) -> Option<Spread> {
        let mut target = Rc::clone(&self.target.as_ref().filter(|_| self.plan.critical.is_none())?.character);
        if self.plan.ignore_cover {
            Rc::make_mut(&mut target).covers.clear();
        }
        let attacker = self.weapon().and(self.attacker.as_ref()).map(|sheet| Rc::clone(&sheet.character));
        let mut matchup = Matchup::new(&self.world, attacker, Mode::new(self.dice()?.clone(), self.manner()?), target);
        let landing = self.location().ok().and_then(|location| location.landing(&matchup.target.body).ok());
        matchup.aim = landing.map(|landing| landing.part);
        Some(matchup.one_blow()?.overall)
    }

    pub fn attack(&self) -> Result<Attack, Lack> {
        let typed = number(&self.plan, Slot::Damage)?;
        self.means().ok_or(Lack::Ask("choose-type"))?;
        let roll = match &self.plan.damage {
            Damage::Rolled(faces) => DamageRoll::Faces(faces.clone()),
            Damage::Surprise => DamageRoll::Surprise,
            Damage::Typed(_) if self.types_dice() => DamageRoll::Sum(typed.ok_or(Lack::Ask("enter-dice"))?),
            Damage::Typed(_) => DamageRoll::Total(typed.ok_or(Lack::Ask("enter-damage"))?),
        };
        self.attack_with(roll)
    }

    pub fn attack_with(&self, roll: DamageRoll) -> Result<Attack, Lack> {
        let plan = &self.plan;
        let attacker = plan.attacker.clone().filter(|id| self.base.name(id).is_ok());
        let mut attack = Attack::new(attacker, self.means().ok_or(Lack::Ask("choose-type"))?, roll);
        (attack.critical, attack.strength, attack.overruled) = (plan.critical, plan.strength, plan.overruled);
        attack.particulars = plan.critical.map(|_| plan.particulars.clone()).unwrap_or_default();
        Ok(attack)
    }

    pub fn swing(&self) -> Result<Swing, Lack> {
        Ok(self.base.swing(&self.attack()?)?)
    }

    pub fn location(&self) -> Result<Location, Lack> {
        let picked =
            |part: &Id| if self.plan.aimed { Location::Aimed(part.clone()) } else { Location::Picked(part.clone()) };
        let ask = Lack::Ask(if self.plan.aimed { "choose-aim" } else { "choose-part" });
        Ok(match (&self.body_owner().body.parts[..], &self.plan.spot) {
            ([only], _) => Location::Picked(only.id.clone()),
            (_, Spot::Picked(part)) => picked(part),
            (_, Spot::Rolled(faces)) => Location::Faces(faces.clone()),
            (_, Spot::Typed(_)) => Location::Typed(number(&self.plan, Slot::Location)?.ok_or(ask)?),
        })
    }

    pub fn strike(&self) -> Result<Strike, Lack> {
        match self.plan.victim {
            Victim::Scratch => _ = scratch(&self.plan)?,
            _ if self.target.is_none() && !self.is_remote() => return Err(Lack::Ask("choose-target")),
            _ => self
                .plan
                .attacker
                .iter()
                .try_for_each(|id| self.base.permit(id, self.means().as_ref(), self.plan.overruled))?,
        }
        // A wrong number is told before anything else is asked for.
        let (swing, location) = (self.swing(), self.location());
        let landing = location.clone().and_then(|location| Ok(location.landing(&self.body_owner().body)?));
        let lacks = [swing.err(), landing.err()].into_iter().flatten();
        if let Some(lack) = lacks.min_by_key(|lack| lack.slot().is_none()) {
            return Err(lack);
        }
        if self.plan.unconfirmed && self.plan.critical.is_some() && self.target.is_some() {
            return Err(Refusal::NeedsParticulars.into());
        }
        let target = self.target.as_ref().map(|sheet| &sheet.who).or(self.plan.victim.id());
        let mut strike = Strike::new(self.attack()?, target.cloned(), location?);
        (strike.ignore_cover, strike.adjustment) = (self.plan.ignore_cover, self.plan.adjustment);
        Ok(strike)
    }
}
