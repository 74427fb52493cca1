//! Between fights: the saved party, and what the fallen carried.

use super::{Action, World};
use crate::basics::{Id, Name};
use crate::fight::{Fight, FightAction, Side, Withdrawal};
use crate::sheet::{Character, Counter, Edit, Gear, Item, PackEdit};

/// Armor that grows on its bearer.
const GROWN: [&str; 4] = ["hide", "chitin", "scales", "stone_skin"];

/// Something that one of the fallen carried.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Loot {
    Gear(Gear),
    Item(Item),
    Counter(Counter),
}

impl Character {
    /// All but what grows on them, and what there is none of.
    pub fn loot(&self) -> Vec<Loot> {
        let pieces =
            self.pieces.iter().filter(|piece| !GROWN.map(Name::stock).contains(&piece.name)).cloned().map(Gear::Piece);
        let weapons = self.weapons.iter().filter(|weapon| !weapon.is_natural() && !weapon.is_bare_hands());
        let gear =
            weapons.cloned().map(Gear::Weapon).chain(pieces).chain(self.shields.iter().cloned().map(Gear::Shield));
        let items = self.items.iter().filter(|item| item.count > 0).cloned().map(Loot::Item);
        let counters = self.counters.iter().filter(|it| it.is_goods() && it.value > 0).cloned().map(Loot::Counter);
        gear.map(Loot::Gear).chain(items).chain(counters).collect()
    }
}

impl Action {
    /// The same edit for each of `party`, as one step.
    pub fn for_all(party: &[Id], edit: &Edit) -> Self {
        Self::Together(party.iter().map(|who| Self::Edit(who.clone(), edit.clone())).collect())
    }

    /// Gives the value of `counter` to each of `party`, or where it is `shared`, divides it among them.
    pub fn award(party: &[Id], counter: &Counter, shared: bool) -> Self {
        let gain = |(who, share): (&Id, u32)| {
            let value = if shared { share } else { counter.value };
            Self::Edit(who.clone(), Edit::Pack(PackEdit::Gain(Counter { value, ..counter.clone() })))
        };
        Self::Together(shares(counter.value, party).filter(|(_, share)| !shared || *share > 0).map(gain).collect())
    }

    /// Divides `count` of an item or a counter among `takers`. Each new heap has the id `id`.
    pub fn share_out(from: &Id, what: &Id, count: u32, takers: &[Id], id: &Id) -> Self {
        let hand = |(to, count): (&Id, u32)| Self::Hand {
            from: from.clone(),
            what: what.clone(),
            count,
            to: to.clone(),
            id: id.clone(),
        };
        Self::Together(shares(count, takers).filter(|(_, count)| *count > 0).map(hand).collect())
    }
}

/// The first get what is left over.
fn shares(amount: u32, takers: &[Id]) -> impl Iterator<Item = (&Id, u32)> {
    let heads = takers.len().max(1) as u32;
    takers.iter().zip(0..).map(move |(who, place)| (who, amount / heads + u32::from(place < amount % heads)))
}

impl World {
    /// `takers` by how much they have of `what`, so that what is left over of a share does not always go to the same one.
    pub fn poorest_first(&self, takers: &[Id], what: &Name) -> Vec<Id> {
        let wealth = |one: &Character| -> u64 {
            let items = one.items.iter().map(|item| (&item.name, item.count));
            let held = items.chain(one.counters.iter().map(|counter| (&counter.name, counter.value)));
            held.filter(|(name, _)| name.is_like(what)).map(|(_, count)| u64::from(count)).sum()
        };
        let mut takers = takers.to_vec();
        takers.sort_by_key(|who| self.character(who).map_or(0, |one| wealth(one)));
        takers
    }

    /// Has those of `party` join who are not in the fight yet. `None` where all are.
    pub fn party_joins(&self, party: &[Id], fight: &Id) -> Option<Action> {
        let present = self.fight(fight).ok()?;
        let absent = party.iter().filter(|who| present.position(who).is_none());
        let joins: Vec<Action> =
            absent.map(|who| Action::Fight(fight.clone(), FightAction::Join(who.clone(), Side::Party))).collect();
        (!joins.is_empty()).then_some(Action::Together(joins))
    }

    /// Those of the other sides who are down, knocked out or have surrendered, and still have something to take.
    pub fn fallen<'a>(&self, fight: &'a Fight) -> Vec<&'a Id> {
        let others = fight.everyone().filter(|one| one.side != Side::Party && !self.fights_on(one));
        let at_hand = others.filter(|one| one.withdrawal != Some(Withdrawal::Fled));
        at_hand.map(|one| &one.id).filter(|id| self.character(id).is_ok_and(|one| !one.loot().is_empty())).collect()
    }
}
