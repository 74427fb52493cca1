//! Changes to one sheet. Each names only what it changes, so edits from two tabs both survive.

use super::{
    Amount, AmountChange, ArmorSkill, Character, Cover, Damage, Field, Gear, Judge, PackEdit, Pull, Repair, SheetEvent,
};
use crate::basics::is_default;
use crate::basics::{Attribute, Id, Name, Portrait, Three, ValidationError, require};
use crate::dice::{Formula, Roll};
use crate::game::{Affliction, Body, CheckSpec, Derived, Edited, HouseRules, Pool, Refusal, Relief, Skill, Traits};
use crate::hit::Harm;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Edit {
    /// As the editor found it, and as it left it. Only what differs is changed.
    Profile(Profile, Profile),
    /// With the new part for any old one whose armor is not to go to its counterpart.
    Body(Body, Vec<(Id, Id)>),

    /// Sets the action points left.
    ActionPoints(u32),
    /// Replaces the gear with the same id, or adds it. A new piece goes outermost.
    Put(Gear),
    Discard(Id),
    /// Moves a piece to this place, counted from the skin.
    MovePiece {
        piece: Id,
        to: usize,
    },
    /// Sets a piece's current value on one part, by hand. It stays within the piece's own value.
    PieceValue {
        piece: Id,
        part: Id,
        value: u32,
    },
    Covers(Vec<Cover>),
    Heal(Pool, u32),
    FullRest,
    Repair(Repair),
    /// Damage that ignores armor, such as a fall.
    Hurt(Harm),
    Afflict(Affliction),
    Relieve(Relief),
    Pull(Pull),
    /// A check of this attribute, which the players roll themselves.
    Check(Id),
    /// Gear as the editor found it, and as it left it. Only what differs is changed, and the wear stays.
    ReviseGear(Box<Edited<Gear>>),
    /// The damage taken as the editor found it, and as it left it. It may not overfill a pool.
    ReviseDamage {
        was: Damage,
        now: Damage,
    },
    /// Makes the change that was typed, and keeps what has been written elsewhere since.
    ReviseNotes(Edited<String>),
    /// Takes a cover at this place, counted from the character, and leaves the others be.
    TakeCover {
        cover: Cover,
        place: usize,
        instead_of: Option<Cover>,
    },
    LeaveCover(Cover),
    /// Spends this many action points.
    Spend(u32),
    /// Makes the change that was typed in the game master's own notes.
    ReviseSecret(Edited<String>),
    /// Sets the level in a skill.
    Level(Id, u32),
    /// Replaces the skill of their own that has the same id, or adds it.
    OwnSkill(Skill),
    DropSkill(Id),
    MakeCheck(CheckSpec, Roll),
    /// Asks for a check, under this new id.
    Ask(Id, CheckSpec),
    /// Makes the check that was asked for under this id.
    Answer(Id, Roll),
    /// Puts away the request, and its answer.
    StopAsking,
    Pack(PackEdit),
    Portrait(Option<Portrait>),
    InParty(bool),
    /// From this item, or else from what it is loaded with.
    Reload {
        weapon: Id,
        with: Option<Id>,
    },
}

/// Who a character is, apart from gear and damage.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Profile {
    pub name: Name,
    pub attributes: BTreeMap<Id, u32>,
    pub formulas: BTreeMap<Derived, Formula>,
    pub has_critical_pool: bool,
    pub armor_skill: ArmorSkill,
    #[serde(default, skip_serializing_if = "is_default")]
    pub traits: Traits,
}

impl Edit {
    pub fn revise_gear(was: Gear, now: Gear) -> Self {
        Self::ReviseGear(Box::new(Edited::new(was, now)))
    }

    /// An edit of the same values as this one, which takes them from one sheet's to another's.
    /// `None` for an edit that sets no value, as those that count or add do not.
    pub fn between(&self, from: &Character, to: &Character) -> Option<Self> {
        Some(match self {
            Self::Profile(..) => Self::Profile(from.profile(), to.profile()),
            Self::ReviseGear(gear) => {
                let id = gear.was.id();
                Self::ReviseGear(Box::new(gear.between(from.gear(id)?, to.gear(id)?)))
            }
            Self::PieceValue { piece, part, .. } => {
                Self::PieceValue { piece: piece.clone(), part: part.clone(), value: to.piece(piece)?.value_on(part)? }
            }
            Self::Afflict(Affliction::Bleeding(_)) => Self::Afflict(Affliction::Bleeding(to.effects.bleeding)),

            Self::Level(skill, _) => Self::Level(skill.clone(), to.level(skill)),
            Self::OwnSkill(skill) => Self::OwnSkill(to.own_skills.iter().find(|own| own.id == skill.id)?.clone()),
            Self::Pack(packing) => Self::Pack(packing.between(from, to)?),
            _ => return None,
        })
    }
}

impl Character {
    /// A copy with `edit` made, for trying something out.
    pub fn edited(&self, edit: &Edit, rules: &HouseRules) -> Result<Self, Refusal> {
        self.edited_by_all(std::slice::from_ref(edit), rules)
    }

    /// A copy with each of `edits` made in turn.
    pub fn edited_by_all(&self, edits: &[Edit], rules: &HouseRules) -> Result<Self, Refusal> {
        let mut copy = self.clone();
        for edit in edits {
            copy.edit(edit, rules)?;
        }
        copy.refuse_new_warnings(|| self.warnings(rules), rules)?;
        copy.validate()?;
        Ok(copy)
    }

    pub(crate) fn edit(&mut self, edit: &Edit, rules: &HouseRules) -> Result<Vec<SheetEvent>, Refusal> {
        let ailing = |character: &Self| character.effects.slowed > 0 || !character.effects.weakened.is_empty();
        let before = self.clone();
        let mut later = Vec::new();
        let event = self.make(edit, &mut later, rules)?;

        let consequence = match edit {
            Edit::Heal(..) | Edit::FullRest if ailing(&before) && !ailing(self) => Some(SheetEvent::Recovered),
            Edit::Check(id) if Attribute::STRAINING.contains(&id.as_str()) => self.feel_arrows(rules),
            Edit::MakeCheck(check_spec, _) if self.strains(&check_spec.tested, rules) => self.feel_arrows(rules),
            Edit::Answer(..)
                if self.asked.as_ref().is_some_and(|asked| self.strains(&asked.check_spec.tested, rules)) =>
            {
                self.feel_arrows(rules)
            }
            _ => None,
        };
        let harm = match &event {
            SheetEvent::Hurt { harm, .. } => *harm,
            SheetEvent::ArrowPulled { wounds, .. } => Harm::new(*wounds, 0),
            _ => Harm::default(),
        };
        let shaken = self.be_shaken(&before, harm, rules).map(|trauma| SheetEvent::Shaken { trauma });
        later.extend(self.end_what_is_over(rules));
        Ok([event].into_iter().chain(consequence).chain(shaken).chain(later).collect())
    }

    pub(crate) fn spend_action_points(&mut self, cost: u32, rules: &HouseRules) {
        self.add(Amount::ActionPointsSpent, 0_i32.saturating_add_unsigned(cost.min(self.action_points(rules))), rules);
    }

    pub fn profile(&self) -> Profile {
        Profile {
            name: self.name.clone(),
            attributes: self.attributes.clone(),
            formulas: self.formulas.clone(),
            has_critical_pool: self.has_critical_pool,
            armor_skill: self.armor_skill,
            traits: self.traits.clone(),
        }
    }

    fn revise_profile(&mut self, was: &Profile, now: &Profile, rules: &HouseRules) {
        let pools = self.pools(rules);
        let own = self.profile();
        let profiles = Three::of_editor(&own, was, now);
        self.name = profiles.map(|it| &it.name).latest().clone();
        self.has_critical_pool = profiles.map(|it| it.has_critical_pool).latest();
        self.traits = profiles.map(|it| &it.traits).latest().clone();
        self.formulas = Judge::for_editor().entries(Field::Formula, profiles.map(|it| &it.formulas));
        if was.armor_skill != now.armor_skill {
            self.set_armor_skill(now.armor_skill);
        }
        // Those that rise go first, so that no maximum is lower on the way than at the end.
        for rises in [true, false] {
            for (id, &value) in &now.attributes {
                let had = was.attributes.get(id).copied().unwrap_or(Attribute::AVERAGE);
                if value != had && (value > had) == rises {
                    self.set(Amount::Attribute(id.clone()), value, rules);
                }
            }
        }
        self.follow_maximums(pools, rules);
    }

    /// A cover has no id, so it is known by all that it is.
    fn leave_cover(&mut self, cover: &Cover) -> Result<(), Refusal> {
        let place = self.covers.iter().position(|other| other == cover).ok_or(Refusal::RemovedMeanwhile)?;
        self.covers.remove(place);
        Ok(())
    }

    fn covers_changed(&self) -> SheetEvent {
        let covers = self.covers.iter().map(|cover| cover.name.clone()).collect();
        SheetEvent::CoverChanged { covers }
    }

    /// What follows from the event goes to `later`.
    fn make(&mut self, edit: &Edit, later: &mut Vec<SheetEvent>, rules: &HouseRules) -> Result<SheetEvent, Refusal> {
        let attribute = |id: &Id| rules.attributes.iter().find(|one| one.id == *id).map(|one| one.name.clone());
        let before = self.pools(rules);
        Ok(match edit {
            Edit::Profile(was, now) => {
                self.revise_profile(was, now, rules);
                SheetEvent::Edited
            }
            Edit::Body(body, moves) => {
                self.refit(body, moves);
                SheetEvent::BodyChanged { body: body.name.clone() }
            }
            Edit::ActionPoints(left) => {
                self.set_action_points(*left, rules);
                SheetEvent::ActionPointsSet { left: self.action_points(rules) }
            }
            Edit::Put(gear) => {
                let gear_name = gear.name().clone();
                match self.put(gear) {
                    true => SheetEvent::GearAdded { gear: gear_name },
                    false => SheetEvent::GearChanged { gear: gear_name },
                }
            }
            Edit::Discard(id) => {
                let gear = self.gear_name(id)?;
                self.discard(id);
                SheetEvent::GearRemoved { gear }
            }
            Edit::MovePiece { piece, to } => {
                let from = self.pieces.iter().position(|other| other.id == *piece).ok_or(Refusal::NoSuchGear)?;
                let moved = self.pieces.remove(from);
                self.pieces.insert((*to).min(self.pieces.len()), moved);
                SheetEvent::GearChanged { gear: self.gear_name(piece)? }
            }
            Edit::PieceValue { piece, part, value } => {
                let (whole, gear) =
                    self.piece(piece).map(|it| (it.value, it.name.clone())).ok_or(Refusal::NoSuchGear)?;
                let amount = Amount::Wear { piece: piece.clone(), part: part.clone() };
                self.amount(&amount).ok_or(Refusal::NoSuchPart)?;
                self.set(amount, whole.saturating_sub(*value), rules);
                SheetEvent::GearChanged { gear }
            }
            Edit::Covers(covers) => {
                self.covers.clone_from(covers);
                self.covers_changed()
            }
            Edit::TakeCover { cover, place, instead_of } => {
                if let Some(old) = instead_of {
                    self.leave_cover(old)?;
                }
                self.covers.insert((*place).min(self.covers.len()), cover.clone());
                self.covers_changed()
            }
            Edit::LeaveCover(cover) => {
                self.leave_cover(cover)?;
                self.covers_changed()
            }
            Edit::ReviseGear(edited) => {
                let gear = edited.applied_to(&self.gear(edited.was.id()).ok_or(Refusal::NoSuchGear)?)?;
                self.put(&gear);
                SheetEvent::GearChanged { gear: gear.name().clone() }
            }
            Edit::ReviseDamage { was, now } => {
                self.revise_damage(was, now, rules)?;
                SheetEvent::DamageSet { pools: self.pools(rules) }
            }
            Edit::ReviseNotes(edited) => {
                self.notes = edited.applied_to(&self.notes)?;
                SheetEvent::NotesChanged
            }
            Edit::ReviseSecret(edited) => {
                self.secret = edited.applied_to(&self.secret)?;
                SheetEvent::SecretChanged
            }
            Edit::Spend(cost) => {
                self.spend_action_points(*cost, rules);
                SheetEvent::ActionPointsSet { left: self.action_points(rules) }
            }
            Edit::Heal(pool, points) => {
                self.adjust(AmountChange::Heal { pool: *pool, points: *points }, rules);
                SheetEvent::Healed { pool: *pool, from: before.get(*pool), to: self.pools(rules).get(*pool) }
            }
            Edit::FullRest => {
                self.adjust(AmountChange::Rest, rules);
                SheetEvent::Rested
            }
            Edit::Repair(repair) => self.repair(repair, rules)?,
            Edit::Hurt(harm) => {
                require(harm.is_within_limits(), ValidationError::TooLarge)?;
                self.suffer_harm(*harm, None, rules);
                SheetEvent::Hurt { harm: *harm, pools: [before, self.pools(rules)] }
            }
            Edit::Afflict(affliction) => SheetEvent::Afflicted { suffered: self.afflict(affliction, false, rules)? },
            Edit::Relieve(relief) => {
                let subject = match relief {
                    Relief::PickUp(weapon) => Some(self.gear_name(weapon)?),
                    Relief::EndWeakened(id) => attribute(id),
                    Relief::EndInjury(part) => self.body.part(part).map(|part| part.name.clone()),
                    _ => None,
                };
                self.relieve(relief, rules);
                SheetEvent::Relieved { relief: relief.clone(), subject }
            }
            Edit::Pull(pull) => self.pull(pull, rules)?,
            Edit::Level(skill, level) => self.change_level(skill, *level, rules)?,
            Edit::OwnSkill(skill) => self.put_skill(skill),
            Edit::DropSkill(id) => self.drop_skill(id)?,
            Edit::MakeCheck(check_spec, roll) => {
                SheetEvent::CheckMade(self.make_check(check_spec, roll, later, rules)?)
            }
            Edit::Ask(id, check_spec) => self.ask(id, check_spec, rules)?,
            Edit::Answer(id, roll) => self.answer(id, roll, later, rules)?,
            Edit::StopAsking => {
                self.asked = None;
                SheetEvent::CheckAsked { of: None }
            }
            Edit::Reload { weapon, with } => self.reload(weapon, with.as_ref(), rules)?,
            Edit::Pack(packing) => self.pack(packing, rules)?,
            Edit::Portrait(portrait) => {
                self.portrait.clone_from(portrait);
                SheetEvent::PortraitChanged
            }
            Edit::InParty(is_in) => {
                self.in_party = *is_in;
                SheetEvent::PartyChanged { is_in: *is_in }
            }
            Edit::Check(id) => SheetEvent::Checked { attribute: attribute(id).ok_or(Refusal::NoChange)? },
        })
    }
}
