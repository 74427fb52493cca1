//! What the form says, read against the world: the blow as a `Strike`, or the next thing that it lacks.

use super::{Arms, Damage, Form, Scene, Slot, Spot, Target};
use crate::state::{Sheet, Victim};
use gambeson_rules::dice::{Dice, RollError};
use gambeson_rules::hit::{self, Armor, DamageType};
use gambeson_rules::limits::{NumberError, whole_number};
use gambeson_rules::maps::{Origin, Sighting};
use gambeson_rules::odds::{Matchup, Spread};
use gambeson_rules::play::{
    Action, Ammunition, Attack, AttackSource, DamageRoll, Landing, Location, QuickTarget, Refusal, RolledAttack,
    Strike, World,
};
use gambeson_rules::{Arrow, Character, Delivery, HouseRules, Id, Key, Manner, Mode, Name, Weapon, limits};
use std::ops::RangeInclusive;
use std::rc::Rc;

/// Why there is no result yet.
#[derive(Clone, Debug, PartialEq)]
pub enum Missing {
    Target,
    Material,
    DamageType,
    /// What the weapon's dice add up to.
    DiceSum,
    Damage,
    Part,
    AimedPart,
    ToHit,
    Parry,
    /// For a critical roll.
    Event,
    NothingAsItMisses,
    Number(Slot, NumberError),
    Roll(Slot, RollError),
    Refused(Refusal),
}

impl Missing {
    /// The field at fault.
    pub fn slot(&self) -> Option<Slot> {
        match self {
            Self::Number(slot, _) | Self::Roll(slot, _) => Some(*slot),
            Self::Refused(Refusal::ImpossibleDamage { .. }) => Some(Slot::Damage),
            Self::Refused(Refusal::ImpossibleLocation { .. }) => Some(Slot::Location),
            _ => None,
        }
    }
}

impl From<Refusal> for Missing {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

/// What Roll throws.
#[derive(Debug, PartialEq)]
pub struct ToRoll {
    pub attack: bool,
    pub parry: bool,
    pub damage: bool,
    pub location: bool,
}

pub struct Reading {
    pub form: Form,
    pub scene: Scene,
    /// As the earlier blows of a volley leave it. For a quick calculation, it has the scratch target in it.
    pub world: World,
    pub attacker_id: Option<Id>,
    /// `None` for a guest too.
    pub attacker: Option<Sheet>,
    /// With their place's cover and the map's. `None` on another device, or where the character is gone.
    pub target: Option<Sheet>,
    /// What the map says, where both are on one.
    pub sighting: Option<Rc<Sighting>>,
    /// The ways to attack that are open, the usual one first.
    pub ways: Vec<Key>,
    /// The weapon's, as its way and its wielder make them.
    pub(super) own_dice: Option<Dice>,
}

fn number(form: &Form, slot: Slot) -> Result<Option<u32>, Missing> {
    match whole_number(form.typed(slot), 0..=limits::VALUE as i32) {
        Ok(number) => Ok(Some(number.unsigned_abs())),
        Err(NumberError::Empty) => Ok(None),
        Err(error) => Err(Missing::Number(slot, error)),
    }
}

fn scratch(form: &Form, rules: &HouseRules) -> Result<QuickTarget, Missing> {
    let mut scratch = QuickTarget {
        shield: number(form, Slot::Shield)?.unwrap_or(0),
        part: form.scratch.part.clone(),
        attributes: form.scratch.attributes.clone(),
        ..QuickTarget::default()
    };
    if let Some(value) = number(form, Slot::Armor)?.filter(|&value| value > 0) {
        scratch.armor =
            Some(Armor::new(value, rules.only_material().or(form.scratch.material).ok_or(Missing::Material)?));
    }
    Ok(scratch)
}

impl Reading {
    pub fn new(form: &Form, scene: &Scene) -> Self {
        let mut form = form.in_scene(scene);
        let before = scene.world();
        let shown = scene.fight.as_ref();
        if form.target_id().is_some_and(|id| before.name(id).is_err()) {
            form.target = Target::Unchosen;
        }
        let (world, target) = if form.target == Target::Scratch {
            let mut layers = scratch(&form, before.rules()).unwrap_or_default();
            layers.covers.clone_from(&form.scratch.covers);
            (layers.beside(before), Some(QuickTarget::ID.into()))
        } else if form.earlier.is_empty() {
            (before.clone(), form.target_id().cloned())
        } else {
            let so_far = before.apply_hit(shown, &Action::Hit(form.earlier.clone())).unwrap_or_default();
            (before.after(&so_far), form.target_id().cloned())
        };
        let attacker_id = form.attacker_id(scene);
        let attacker = attacker_id.as_ref().and_then(|id| Sheet::of(before, id));
        let origin = form
            .blow
            .centre
            .map(Origin::Centre)
            .or(attacker_id.as_ref().map(Origin::Person))
            .filter(|_| !form.blow.off_map);
        let sighting =
            origin.zip(target.as_ref()).and_then(|(origin, id)| world.sighting(origin, id, shown)).map(Rc::new);
        let sheltered = |id: Id| {
            let character = world.sheltered_by(&id, attacker_id.as_ref(), sighting.as_deref(), shown).ok()?;
            Some(Sheet { character, ..Sheet::of(&world, &id)? })
        };
        let target = target.and_then(sheltered);
        Self {
            form,
            scene: scene.clone(),
            world,
            attacker_id,
            attacker,
            target,
            sighting,
            ways: Vec::new(),
            own_dice: None,
        }
        .with_the_games_own()
    }

    /// Whether the target is on another device.
    pub fn is_remote(&self) -> bool {
        match &self.form.target {
            Target::Victim(Victim::Elsewhere) => true,
            Target::Victim(Victim::Character(id)) => self.target.is_none() && self.world.name(id).is_ok(),
            Target::Unchosen | Target::Scratch => false,
        }
    }

    /// The target, or how they look, or a bare stand-in to pick a part on.
    pub fn struck(&self) -> Rc<Character> {
        let stand_in = || Rc::new(Character::new(Name::stock("nameless"), self.world.body_of(self.form.target_id())));
        let looks = || {
            self.world
                .sheltered_by(
                    self.form.target_id()?,
                    self.attacker_id.as_ref(),
                    self.sighting.as_deref(),
                    self.scene.fight.as_ref(),
                )
                .ok()
        };
        self.target.as_ref().map(|sheet| Rc::clone(&sheet.character)).or_else(looks).unwrap_or_else(stand_in)
    }

    /// The attacker's weapon and its mode, while they have both.
    pub fn weapon(&self) -> Option<(&Weapon, usize)> {
        let attacker = &self.attacker.as_ref()?.character;
        match &self.form.blow.arms {
            // With no usable weapon, one that is not says why.
            Arms::InHand => Some((attacker.weapon_in_hand().or(attacker.weapons.first())?, 0)),
            Arms::Weapon { id, mode, .. } | Arms::Loaded { id, mode, .. } => {
                Some((attacker.weapon(id).filter(|one| *mode < one.modes.len())?, *mode))
            }
            Arms::Told { .. } => None,
        }
    }

    /// The attacker's bare hands, where their sheet has them: those have a skill, and add the bonus.
    pub fn own_hands(&self) -> Option<Arms> {
        self.attacker.as_ref()?.character.weapons.iter().find_map(|weapon| {
            let mode = weapon.modes.iter().position(|mode| mode.manner.delivery == Delivery::BareHands)?;
            Some(Arms::Weapon { id: weapon.id.clone(), mode, arrow: None })
        })
    }

    /// An arrow of this kind from the pack, so that it is spent. A correction keeps what the step spent.
    fn arrow_of(&self, kind: Arrow, mode: &Mode) -> Ammunition {
        let counts = mode.ammunition.is_empty() && !self.form.is_correction();
        let mut pack = self.attacker.iter().filter(|_| counts).flat_map(|sheet| sheet.character.ammunition_for(mode));
        let item = pack.find(|item| item.ammunition == Some(kind));
        item.map_or(Ammunition::Kind(kind), |item| Ammunition::Item(item.id.clone()))
    }

    /// Whether a shot spends nothing, though the attacker's pack has heaps of ammunition, full or empty.
    pub fn shoots_uncounted(&self) -> bool {
        let (Some(attacker), Some((weapon, mode))) = (&self.attacker, self.weapon()) else { return false };
        matches!(weapon.modes[mode].manner.delivery, Delivery::Shot(_))
            && weapon.magazine.is_none()
            && attacker.character.items.iter().any(|item| item.ammunition.is_some())
            && self.attack_source().is_some_and(|source| source.ammunition(&attacker.character).is_none())
    }

    /// The delivery of a blow with no weapon of the attacker's, and whether it pierces armor.
    pub fn told(&self) -> (Delivery, bool) {
        match self.form.blow.arms {
            Arms::Told { delivery, piercing } => (delivery, piercing),
            Arms::InHand | Arms::Weapon { .. } | Arms::Loaded { .. } => (Delivery::Hand, false),
        }
    }

    pub fn attack_source(&self) -> Option<AttackSource> {
        let blow = &self.form.blow;
        if let Some((weapon, mode)) = self.weapon() {
            if let Arms::Loaded { ammunition, .. } = &blow.arms {
                return Some(AttackSource::Weapon {
                    id: weapon.id.clone(),
                    mode,
                    ammunition: Some(Ammunition::Item(ammunition.clone())),
                });
            }
            let arrow = if let Arms::Weapon { arrow, .. } = blow.arms { arrow } else { None };
            let ammunition = arrow.map(|kind| self.arrow_of(kind, &weapon.modes[mode]));
            return Some(AttackSource::Weapon { id: weapon.id.clone(), mode, ammunition });
        }
        let (delivery, piercing) = self.told();
        Some(AttackSource::Direct {
            manner: Manner::new(self.world.rules().only_type().or(blow.damage_type)?, delivery, piercing),
            dice: blow.dice.clone(),
        })
    }

    pub fn manner(&self) -> Option<Manner> {
        Some(self.attack_source()?.mode(self.attacker.as_ref().map(|sheet| &*sheet.character)).ok()?.0)
    }

    pub fn dice(&self) -> Option<&Dice> {
        let of_weapon = self.weapon().map(|(weapon, mode)| &weapon.modes[mode].dice);
        self.own_dice.as_ref().or(of_weapon).or(self.form.blow.dice.as_ref())
    }

    /// Whether a typed number can be the dice alone, with the modifiers left to the app.
    pub fn can_type_dice(&self) -> bool {
        self.weapon().is_some() && self.dice().is_some_and(|dice| dice.sums().is_some())
    }

    pub fn types_dice(&self) -> bool {
        self.can_type_dice() && !self.form.blow.all_included
    }

    /// What the damage dice can add up to, where the location's dice are to be typed after them.
    pub(super) fn sums_before_location(&self) -> Option<RangeInclusive<i32>> {
        let sums = self.dice()?.sums().filter(|_| self.types_dice() && self.location() == Err(Missing::Part))?;
        Some(*sums.start() as i32..=*sums.end() as i32)
    }

    pub(super) fn is_ambush(&self) -> bool {
        match (&self.attacker_id, self.attack_source(), self.form.target_id()) {
            (Some(attacker), Some(attack_source), Some(target)) => {
                self.scene.world().surprises(attacker, &attack_source, target, self.scene.fight.as_ref())
            }
            _ => false,
        }
    }

    pub fn is_surprise(&self) -> bool {
        match self.form.blow.damage {
            Damage::Surprise => true,
            Damage::Open => self.is_ambush(),
            Damage::Typed(_) | Damage::Rolled(_) | Damage::Faces(_) => false,
        }
    }

    /// Whether no roll, damage or location has been entered.
    pub fn is_untouched(&self) -> bool {
        let form = &self.form;
        let no_damage = matches!(form.blow.damage, Damage::Open | Damage::Typed(_));
        let no_spot = matches!(form.blow.spot, Spot::Open | Spot::Typed(_));
        !form.blow.to_hit.is_begun()
            && no_damage
            && no_spot
            && form.typed(Slot::Damage).is_empty()
            && form.typed(Slot::Location).is_empty()
    }

    /// Whether it has neither an attack roll nor a damage yet.
    pub fn is_undealt(&self) -> bool {
        !self.form.blow.to_hit.is_begun()
            && self.form.blow.damage == Damage::Open
            && !matches!(self.form.blow.spot, Spot::Rolled(_))
    }

    /// Whatever the players have not given themselves. What the app rolled before, it rolls again.
    pub fn to_roll(&self) -> ToRoll {
        let form = &self.form;
        let spot_given = matches!(form.blow.spot, Spot::Picked(_)) || !form.typed(Slot::Location).is_empty();
        let is_open = |slot| self.has_attack_roll() && form.blow.to_hit.call.is_none() && form.typed(slot).is_empty();
        let damage_given = matches!(form.blow.damage, Damage::Faces(_)) || !form.typed(Slot::Damage).is_empty();
        ToRoll {
            attack: is_open(Slot::ToHit),
            parry: is_open(Slot::Parry) && self.has_parry(),
            damage: !self.is_surprise() && !damage_given,
            location: !spot_given && !form.blow.aimed && self.struck().body.parts.len() > 1,
        }
    }

    /// The blow whatever its damage, to show what protects each part.
    /// Until it has a type it has none that any armor is weak against.
    pub fn probe(&self) -> hit::Blow {
        let mut blow = self.swing().map_or(hit::Blow::new(0, DamageType::default()), |swing| swing.blow);
        blow.critical = self.form.blow.critical.as_ref().map(|critical| critical.event);
        blow
    }

    /// What the dice may do, where they and the target are known and the blow is ordinary.
    pub fn chances(&self) -> Option<Spread> {
        let blow = &self.form.blow;
        let mut target = Rc::clone(&self.target.as_ref().filter(|_| blow.critical.is_none())?.character);
        if blow.ignore_cover {
            Rc::make_mut(&mut target).covers.clear();
        }
        let attacker = self.weapon().and(self.attacker.as_ref()).map(|sheet| Rc::clone(&sheet.character));
        let mut mode = self
            .weapon()
            .map_or(Mode::new(self.dice()?.clone(), self.manner()?), |(weapon, at)| weapon.modes[at].clone());
        mode.manner = self.manner()?;
        mode.traits.add_all(&blow.traits);
        let mut matchup = Matchup::new(&self.world, attacker, mode, target);
        matchup.aim = self.landing().ok().map(|landing| landing.part);
        Some(matchup.one_blow()?.overall)
    }

    pub(super) fn damage_roll(&self) -> Result<DamageRoll, Missing> {
        let typed = number(&self.form, Slot::Damage)?;
        self.attack_source().ok_or(Missing::DamageType)?;
        Ok(match &self.form.blow.damage {
            _ if self.is_surprise() => DamageRoll::Surprise,
            Damage::Rolled(faces) => DamageRoll::Faces(faces.clone()),
            Damage::Faces(faces) => DamageRoll::Typed(faces.clone()),
            _ if self.types_dice() => DamageRoll::Sum(typed.ok_or(Missing::DiceSum)?),
            _ => DamageRoll::Total(typed.ok_or(Missing::Damage)?),
        })
    }

    pub(super) fn attack_with(&self, roll: DamageRoll) -> Result<Attack, Missing> {
        let blow = &self.form.blow;
        let mut attack = self.plain_attack(self.attack_source().ok_or(Missing::DamageType)?, roll);
        if let Some(critical) = &blow.critical {
            attack.critical = Some(critical.event);
            attack.strength = critical.strength;
            attack.critical_details = critical.critical_details.clone();
        }
        Ok(attack)
    }

    pub fn rolled_attack(&self) -> Result<RolledAttack, Missing> {
        Ok(self.scene.world().rolled_attack(&self.attack_with(self.damage_roll()?)?)?)
    }

    fn location(&self) -> Result<Location, Missing> {
        let blow = &self.form.blow;
        Ok(match (&self.struck().body.parts[..], &blow.spot) {
            ([only], _) => Location::Picked(only.id.clone()),
            (_, Spot::Picked(part)) if blow.aimed => Location::Aimed(part.clone()),
            (_, Spot::Picked(part)) => Location::Picked(part.clone()),
            _ if !blow.aimed
                && self.form.typed(Slot::Location).is_empty()
                && let Some(number) = self.rolled_location() =>
            {
                Location::OfAttackRoll(number)
            }
            (_, Spot::Rolled(faces)) => Location::Faces(faces.clone()),
            _ if blow.aimed => return Err(Missing::AimedPart),
            _ if self.struck().body.dice.sides().is_empty() => Location::Faces(Vec::new()),
            _ => Location::Typed(number(&self.form, Slot::Location)?.ok_or(Missing::Part)?),
        })
    }

    pub fn landing(&self) -> Result<Landing, Missing> {
        Ok(self.location()?.landing(&self.struck().body)?)
    }

    pub fn strike(&self) -> Result<Strike, Missing> {
        let blow = &self.form.blow;
        if self.form.target == Target::Scratch {
            scratch(&self.form, self.world.rules())?;
        } else if self.target.is_none() && !self.is_remote() {
            return Err(Missing::Target);
        } else if let Some(attacker) = &self.attacker_id {
            let attack = self.attack_source().map(|source| self.plain_attack(source, DamageRoll::Missed));
            self.scene.world().permit(attacker, attack.as_ref(), blow.overruled)?;
            self.scene.world().permit_on_map(&self.as_missed(Default::default()), self.scene.fight.as_ref())?;
        }
        let Some((to_hit, roll_result)) = self.to_hit()?.zip(self.roll_result()) else { return self.landed() };
        if blow.aimed && !matches!(blow.spot, Spot::Picked(_)) {
            return Err(Missing::AimedPart);
        }
        match (roll_result.verdict, self.landed()) {
            (None, _) => Err(if roll_result.awaits_parry() { Missing::Parry } else { Missing::ToHit }),
            (_, _) if self.awaits_event() => Err(Missing::Event),
            (Some(verdict), Err(_)) if !verdict.lands() => Ok(self.as_missed(to_hit)),
            (Some(_), landed) => {
                let mut strike = landed?;
                strike.to_hit = Some(Box::new(to_hit));
                Ok(strike)
            }
        }
    }

    /// The blow as it is if it hits.
    pub fn landed(&self) -> Result<Strike, Missing> {
        let blow = &self.form.blow;
        // A wrong number is told before anything else is asked for.
        let missing = [self.rolled_attack().err(), self.landing().err()].into_iter().flatten();
        if let Some(missing) = missing.min_by_key(|missing| missing.slot().is_none()) {
            return Err(missing);
        }
        if self.target.is_some() && blow.critical.as_ref().is_some_and(|critical| critical.unconfirmed) {
            return Err(Refusal::NeedsCriticalDetails.into());
        }
        let target = self.target.as_ref().map(|sheet| &sheet.who).or(self.form.target_id());
        let mut strike = Strike::new(self.attack_with(self.damage_roll()?)?, target.cloned(), self.location()?);
        strike.ignore_cover = blow.ignore_cover;
        strike.adjustment = blow.adjustment;
        strike.area = blow.area;
        strike.sighting.clone_from(&self.sighting);
        strike.further.clone_from(&blow.further);
        Ok(strike)
    }
}
