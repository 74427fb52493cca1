//! How much of the game master's world one player sees.

use super::{PublicSheet, PublicSheets};
use gambeson_rules::play::{Record, RemotePerson, World};
use gambeson_rules::{Character, Cover, DamageTally, Fight, Id, Mention, Name, Side, Stage};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

/// A player's place at a live table. A spectator has no characters of their own.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Viewer {
    pub own: BTreeSet<Id>,
    /// Every player's characters.
    pub party: BTreeSet<Id>,
    /// Open play, which shows whole everyone who is seen at all.
    pub open: bool,
}

/// How well someone is seen, the least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Seen {
    Not,
    AsFoe,
    AsFriend,
    Whole,
    AsOwn,
}

/// The game master's world as far as one player may know it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct VisibleWorld {
    pub world: World,
    /// Of everyone who is seen and is not the player's own.
    pub public_sheets: Rc<PublicSheets>,
}

impl VisibleWorld {
    pub(crate) fn new(records: World, public_sheets: PublicSheets) -> Self {
        let remote = |(id, sheet): (&Id, &Rc<PublicSheet>)| {
            (id.clone(), RemotePerson { name: sheet.name.clone(), body: sheet.body.clone() })
        };
        let world = records.with_remote_people(public_sheets.iter().map(remote).collect());
        Self { world, public_sheets: Rc::new(public_sheets) }
    }
}

/// What stands for anyone who is hidden.
pub(super) fn someone() -> Mention {
    Mention::name_only(Name::stock("someone"))
}

impl Viewer {
    pub fn new(own: BTreeSet<Id>, party: BTreeSet<Id>, open: bool) -> Self {
        Self { own, party, open }
    }

    pub(crate) fn sees(&self, world: &World, id: &Id) -> Seen {
        if self.own.contains(id) && world.character(id).is_ok() {
            return Seen::AsOwn;
        }
        match self.side_of(world, id) {
            None => Seen::Not,
            Some(_) if self.open => Seen::Whole,
            Some(Side::Party) => Seen::AsFriend,
            Some(_) => Seen::AsFoe,
        }
    }

    /// `None` for anyone who is hidden, or is neither a player's character nor in a running fight.
    fn side_of(&self, world: &World, id: &Id) -> Option<Side> {
        let mut side = None;
        for combatant in world.running_fights(id).filter_map(|(_, fight)| fight.combatant(id)) {
            if combatant.hidden {
                return None;
            }
            side = side.or(Some(combatant.side));
        }
        if self.party.contains(id) && world.character(id).is_ok() { Some(Side::Party) } else { side }
    }

    /// All of `world` that this player may know.
    pub fn view(&self, world: &World) -> VisibleWorld {
        let mut records = Vec::new();
        let mut public_sheets = BTreeMap::new();
        for (id, record) in world.records() {
            let seen = match record {
                Record::Rules(_) | Record::Item(_) => Some(record.clone()),
                Record::Fight(fight) => self.fight(world, fight).map(|fight| Record::Fight(Rc::new(fight))),
                Record::Character(character) => {
                    public_sheets.extend(
                        self.public_sheet(world, id, character).map(|public_sheet| (id.clone(), Rc::new(public_sheet))),
                    );
                    self.sheet(world, id, character).map(|sheet| Record::Character(Rc::new(sheet)))
                }
                Record::Template(_) | Record::Bookkeeping(_) => None,
            };
            records.extend(seen.map(|record| (id.clone(), record)));
        }
        VisibleWorld::new(World::from_iter(records), public_sheets)
    }

    fn public_sheet(&self, world: &World, id: &Id, character: &Character) -> Option<PublicSheet> {
        let side = self.side_of(world, id).filter(|_| !self.own.contains(id))?;
        let covers = character.covers.iter().map(|cover| self.cover(world, cover).name).collect();
        Some(match side {
            Side::Party => PublicSheet::of_friend(character, covers, world.rules()),
            _ => PublicSheet::of_foe(character, covers, world.rules()),
        })
    }

    pub(crate) fn sheet(&self, world: &World, id: &Id, character: &Character) -> Option<Character> {
        let seen = Some(self.sees(world, id)).filter(|seen| *seen >= Seen::Whole)?;
        let mut sheet = character.clone();
        sheet.secret.clear();
        sheet.covers = character.covers.iter().map(|cover| self.cover(world, cover)).collect();
        // On a player's device, only their own characters last.
        sheet.extra = seen != Seen::AsOwn;
        if seen != Seen::AsOwn {
            sheet.notes.clear();
            sheet.asked = None;
            sheet.history = Default::default();
        }
        Some(sheet)
    }

    /// Without what a held person wears, unless the players typed that themselves.
    pub(crate) fn cover(&self, world: &World, cover: &Cover) -> Cover {
        let mut seen = cover.clone();
        let Some(held) = seen.held.as_mut().filter(|_| !cover.is_stranger()) else { return seen };
        held.pieces.clear();
        if held.character.take_if(|person| self.sees(world, person) == Seen::Not).is_some() {
            seen.name = someone().name;
        }
        seen
    }

    /// `None` unless it is running. Those who are not seen whole stand in it as guests.
    pub(crate) fn fight(&self, world: &World, fight: &Fight) -> Option<Fight> {
        let mut seen = Some(fight).filter(|fight| fight.stage == Stage::Running)?.clone();
        seen.combatants.retain(|one| self.sees(world, &one.id) > Seen::Not);
        for one in &mut seen.combatants {
            let how = self.sees(world, &one.id);
            one.brought = DamageTally::default();
            if let Some(character) = world.character(&one.id).ok().filter(|_| how < Seen::Whole) {
                one.stand_in_for(character, world.rules());
            }
            if how == Seen::AsFoe {
                one.initiative = None;
                one.stun = one.stun.min(1);
            }
        }
        let present: BTreeSet<Id> = seen.combatants.iter().map(|one| one.id.clone()).collect();
        let mut marks = fight.round_state.clone();
        for marked in [&mut marks.acted, &mut marks.delayed, &mut marks.newcomers, &mut marks.left] {
            marked.retain(|id| present.contains(id));
        }
        seen.turn.take_if(|turn| !present.contains(turn));
        marks.turn_is_missed &= seen.turn.is_some();
        seen.round_state = marks;
        seen.passed_over.retain(|id| present.contains(id));
        seen.ambush = fight.ambush.filter(|side| seen.combatants.iter().any(|one| one.side == *side));
        seen.departed.clear();
        seen.summary = None;
        Some(seen)
    }
}
