//! Changes to one sheet. Each names only what it changes, so edits from two tabs both survive.

use super::{CheckSpec, Event, Gear, PackEdit, Profile, Pull, Refusal, Repair};
use crate::dice::Roll;

use crate::hit::Harm;
use crate::{
    Affliction, Attribute, Body, Character, Cover, Damage, HouseRules, Id, Pool, Portrait, Relief, Skill, revise,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Edit {
    /// As the editor found it, and as it left it. Only what differs is changed.
    Profile(Profile, Profile),
    /// With the new part for any old one whose armor is not to go to its counterpart.
    Body(Body, Vec<(Id, Id)>),
    Notes(String),
    /// Sets the damage taken, by hand.
    Damage(Damage),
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
    ReviseGear {
        was: Box<Gear>,
        now: Box<Gear>,
    },
    /// Moves each number of the damage taken by as much as the editor did. It may not overfill a pool.
    ReviseDamage {
        was: Damage,
        now: Damage,
    },
    /// Makes the change that was typed, and keeps what has been written elsewhere since.
    ReviseNotes {
        was: String,
        now: String,
    },
    /// Takes a cover at this place, counted from the character, and leaves the others be.
    TakeCover {
        cover: Cover,
        place: usize,
        instead_of: Option<Cover>,
    },
    LeaveCover(Cover),
    /// Spends this many action points.
    Spend(u32),
    /// As [`Edit::ReviseNotes`], for the game master's own.
    ReviseSecret {
        was: String,
        now: String,
    },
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
}

impl Edit {
    pub fn revise_gear(was: Gear, now: Gear) -> Self {
        Self::ReviseGear { was: Box::new(was), now: Box::new(now) }
    }

    /// An edit of the same values as this one, which takes them from one sheet's to another's.
    /// `None` for an edit that sets no value, as those that count or add do not.
    pub fn between(&self, from: &Character, to: &Character) -> Option<Self> {
        Some(match self {
            Self::Profile(..) => Self::Profile(from.profile(), to.profile()),
            Self::ReviseGear { was, .. } => Self::revise_gear(from.gear(was.id())?, to.gear(was.id())?),
            Self::PieceValue { piece, part, .. } => {
                Self::PieceValue { piece: piece.clone(), part: part.clone(), value: to.piece(piece)?.value_on(part)? }
            }
            Self::Afflict(Affliction::Bleeding(_)) => Self::Afflict(Affliction::Bleeding(to.effects.bleeding)),
            Self::Damage(_) => Self::Damage(to.damage),
            Self::Notes(_) => Self::Notes(to.notes.clone()),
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
        copy.validate()?;
        Ok(copy)
    }

    pub(super) fn edit(&mut self, edit: &Edit, rules: &HouseRules) -> Result<Vec<Event>, Refusal> {
        let ailing = |character: &Self| character.effects.slowed > 0 || !character.effects.weakened.is_empty();
        let before = self.clone();
        let event = self.make(edit, rules)?;
        let consequence = match edit {
            Edit::Heal(..) | Edit::FullRest if ailing(&before) && !ailing(self) => {
                Some(Event::Recovered { who: self.name.clone() })
            }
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
            Event::Hurt { harm, .. } => *harm,
            Event::ArrowPulled { wounds, .. } => Harm::new(*wounds, 0, 0),
            _ => Harm::default(),
        };
        let shaken =
            self.traumatize(&before, harm, None, rules).map(|trauma| Event::Shaken { who: self.name.clone(), trauma });
        Ok([event].into_iter().chain(consequence).chain(shaken).collect())
    }

    /// A cover has no id, so it is known by all that it is.
    fn leave_cover(&mut self, cover: &Cover) -> Result<(), Refusal> {
        let place = self.covers.iter().position(|other| other == cover).ok_or(Refusal::RemovedMeanwhile)?;
        self.covers.remove(place);
        Ok(())
    }

    fn covers_changed(&self) -> Event {
        let covers = self.covers.iter().map(|cover| cover.name.clone()).collect();
        Event::CoverChanged { who: self.name.clone(), covers }
    }

    fn make(&mut self, edit: &Edit, rules: &HouseRules) -> Result<Event, Refusal> {
        let attribute = |id: &Id| rules.attributes.iter().find(|one| one.id == *id).map(|one| one.name.clone());
        let who = self.name.clone();
        let before = self.pools(rules);
        Ok(match edit {
            Edit::Profile(was, now) => {
                self.revise(was, now);
                self.keep_last_points(before, rules);
                Event::Edited { who: self.name.clone() }
            }
            Edit::Body(body, moves) => {
                self.refit(body, moves);
                Event::BodyChanged { who, body: body.name.clone() }
            }
            Edit::Notes(notes) => {
                self.notes.clone_from(notes);
                Event::NotesChanged { who }
            }
            Edit::Damage(damage) => {
                self.set_damage(*damage, None);
                Event::DamageSet { who, pools: self.pools(rules) }
            }
            Edit::ActionPoints(left) => {
                self.action_points_spent = self.full_action_points(rules).saturating_sub(*left);
                Event::ActionPointsSet { who, left: self.action_points(rules) }
            }
            Edit::Put(gear) => {
                let gear_name = gear.name().clone();
                match self.put(gear) {
                    true => Event::GearAdded { who, gear: gear_name },
                    false => Event::GearChanged { who, gear: gear_name },
                }
            }
            Edit::Discard(id) => {
                let gear = self.gear_name(id)?;
                self.discard(id);
                Event::GearRemoved { who, gear }
            }
            Edit::MovePiece { piece, to } => {
                let from = self.pieces.iter().position(|other| other.id == *piece).ok_or(Refusal::NoSuchGear)?;
                let moved = self.pieces.remove(from);
                self.pieces.insert((*to).min(self.pieces.len()), moved);
                Event::GearChanged { who, gear: self.gear_name(piece)? }
            }
            Edit::PieceValue { piece, part, value } => {
                let piece = self.piece_mut(piece)?;
                let lost = piece.value.saturating_sub(*value);
                piece.patch_mut(part).ok_or(Refusal::NoSuchPart)?.lost = lost;
                Event::GearChanged { who, gear: piece.name.clone() }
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
            Edit::ReviseGear { was, now } => {
                let mut gear = self.gear(was.id()).ok_or(Refusal::NoSuchGear)?;
                revise::gear(&mut gear, was, now)?;
                self.put(&gear);
                Event::GearChanged { who, gear: gear.name().clone() }
            }
            Edit::ReviseDamage { was, now } => {
                self.revise_damage(was, now, rules)?;
                Event::DamageSet { who, pools: self.pools(rules) }
            }
            Edit::ReviseNotes { was, now } => {
                revise::text(&mut self.notes, was, now);
                Event::NotesChanged { who }
            }
            Edit::ReviseSecret { was, now } => {
                revise::text(&mut self.secret, was, now);
                Event::SecretChanged { who }
            }
            Edit::Spend(cost) => {
                return self.make(&Edit::ActionPoints(self.action_points(rules).saturating_sub(*cost)), rules);
            }
            Edit::Heal(pool, points) => {
                self.heal(*pool, *points, rules);
                Event::Healed { who, pool: *pool, from: before.get(*pool), to: self.pools(rules).get(*pool) }
            }
            Edit::FullRest => {
                self.rest();
                Event::Rested { who }
            }
            Edit::Repair(repair) => self.repair(repair)?,
            Edit::Hurt(harm) => {
                self.take(*harm, None, rules);
                Event::Hurt { who, harm: *harm, pools: [before, self.pools(rules)] }
            }
            Edit::Afflict(affliction) => Event::Afflicted { who, suffered: self.afflict(affliction, rules)? },
            Edit::Relieve(relief) => {
                let subject = match relief {
                    Relief::PickUp(weapon) => Some(self.gear_name(weapon)?),
                    Relief::EndWeakened(id) => attribute(id),
                    Relief::EndInjury(part) => self.body.part(part).map(|part| part.name.clone()),
                    _ => None,
                };
                self.relieve(relief);
                Event::Relieved { who, relief: relief.clone(), subject }
            }
            Edit::Pull(pull) => self.pull(pull, rules)?,
            Edit::Level(skill, level) => self.change_level(skill, *level, rules)?,
            Edit::OwnSkill(skill) => self.put_skill(skill),
            Edit::DropSkill(id) => self.drop_skill(id)?,
            Edit::MakeCheck(check_spec, roll) => Event::CheckMade(self.make_check(check_spec, roll, rules)?),
            Edit::Ask(id, check_spec) => self.ask(id, check_spec, rules)?,
            Edit::Answer(id, roll) => self.answer(id, roll, rules)?,
            Edit::StopAsking => {
                self.asked = None;
                Event::CheckAsked { who, of: None }
            }
            Edit::Pack(packing) => self.pack(packing)?,
            Edit::Portrait(portrait) => {
                self.portrait.clone_from(portrait);
                Event::PortraitChanged { who }
            }
            Edit::InParty(is_in) => {
                self.in_party = *is_in;
                Event::PartyChanged { who, is_in: *is_in }
            }
            Edit::Check(id) => Event::Checked { who, attribute: attribute(id).ok_or(Refusal::NoChange)? },
        })
    }
}
