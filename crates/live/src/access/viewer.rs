//! How much of the game master's world one player sees.

use super::{PublicSheets, SeenSheets};
use gambeson_rules::play::{Record, World};
use gambeson_rules::{Combatant, Id, Mention, Name, Side};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

/// A player's place at a live table. A spectator has no characters of their own.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Viewer {
    pub own: BTreeSet<Id>,
    /// Every player's characters.
    pub party: BTreeSet<Id>,
    /// Open play, which shows whole everyone who is seen and is no player's.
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
        let looks = public_sheets.iter().map(|(id, sheet)| (id.clone(), Rc::new(sheet.figure())));
        Self { world: records.with_remote_people(looks.collect()), public_sheets: Rc::new(public_sheets) }
    }
}

/// What stands for anyone who is hidden.
pub(super) fn someone() -> Mention {
    Mention::name_only(Name::stock("someone"))
}

/// Someone's part in the running fights.
#[derive(Clone, Copy, PartialEq)]
enum Presence {
    Absent,
    On(Side),
    Hidden,
}

impl Presence {
    /// Whoever is hidden in one fight is seen in none.
    fn with(self, combatant: &Combatant) -> Self {
        match self {
            _ if combatant.is_concealed() => Self::Hidden,
            Self::Absent => Self::On(combatant.side),
            Self::On(_) | Self::Hidden => self,
        }
    }
}

impl Viewer {
    pub fn new(own: BTreeSet<Id>, party: BTreeSet<Id>, open: bool) -> Self {
        Self { own, party, open }
    }

    pub(crate) fn sees(&self, world: &World, id: &Id) -> Seen {
        let combatants = world.all_running_fights().filter_map(|(_, fight)| fight.combatant(id));
        self.sees_in(world, id, combatants.fold(Presence::Absent, Presence::with))
    }

    fn sees_in(&self, world: &World, id: &Id, presence: Presence) -> Seen {
        let is_among = |ids: &BTreeSet<Id>| ids.contains(id) && world.character(id).is_ok();
        match presence {
            _ if is_among(&self.own) => Seen::AsOwn,
            Presence::Hidden => Seen::Not,
            _ if is_among(&self.party) => Seen::AsFriend,
            Presence::Absent => Seen::Not,
            Presence::On(_) if self.open => Seen::Whole,
            Presence::On(Side::Party) => Seen::AsFriend,
            Presence::On(Side::Foes | Side::Others) => Seen::AsFoe,
        }
    }

    /// All of `world` that this player may know, but for the catalogue and pictures.
    pub fn view(&self, world: &World) -> VisibleWorld {
        let (records, public_sheets) = self.records(world, &mut SeenSheets::default());
        VisibleWorld::new(World::from_iter(records), public_sheets)
    }

    /// It starts from the party and the running fights, and looks at no other record.
    pub(crate) fn records(&self, world: &World, known: &mut SeenSheets) -> (BTreeMap<Id, Record>, PublicSheets) {
        let mut presences: BTreeMap<&Id, Presence> = self.party.iter().map(|id| (id, Presence::Absent)).collect();
        for one in world.all_running_fights().flat_map(|(_, fight)| &fight.combatants) {
            let presence = presences.entry(&one.id).or_insert(Presence::Absent);
            *presence = presence.with(one);
        }
        let seen: BTreeMap<&Id, Seen> =
            presences.iter().map(|(id, presence)| (*id, self.sees_in(world, id, *presence))).collect();

        let (mut records, mut public_sheets) = (BTreeMap::new(), PublicSheets::new());
        for (&id, &how) in seen.iter().filter(|(_, how)| **how > Seen::Not) {
            let Ok(character) = world.character(id) else { continue };
            let is_friend = how == Seen::AsFriend || presences[id] == Presence::On(Side::Party);
            let (sheet, public_sheet) = known.of(self, world, (id, character), how, is_friend);
            records.extend(sheet.map(|sheet| (id.clone(), Record::Character(sheet))));
            public_sheets.extend(public_sheet.map(|sheet| (id.clone(), sheet)));
        }
        for (id, fight) in world.all_running_fights() {
            records.insert(id.clone(), Record::Fight(Rc::new(self.fight(world, fight, &seen))));
            records.extend(
                fight.field.as_ref().and_then(|field| Some((field.map.clone(), world.record(&field.map)?.clone()))),
            );
        }
        records.insert(World::RULES.into(), Record::Rules(Rc::clone(world.rules())));
        (records, public_sheets)
    }
}
