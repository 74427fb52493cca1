//! What would tip a fight: changes to it that are worth a forecast of their own.

use crate::basics::{Id, Name};
use crate::fight::{Combatant, FightAction, MapAction, Side};
use crate::world::{Action, World};
use std::rc::Rc;

/// Each name is that of a kind of foe, with no number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WhatIf {
    Without {
        kind: Name,
        count: usize,
    },
    OneFewer(Name),
    OneMore(Name),
    /// The side that would no longer ambush.
    NoAmbush(Side),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tip {
    pub what_if: WhatIf,
    /// It makes the change.
    pub action: Action,
}

impl World {
    /// A foe who is added gets the id `new`.
    pub fn tips(&self, id: &Id, new: &Id) -> Vec<Tip> {
        let Ok(fight) = self.fight(id) else { return Vec::new() };
        let without_turns = self.without_turns(fight);
        let fights = |one: &&Combatant| {
            one.side == Side::Foes && self.fights_on(one) && (one.hidden || !without_turns.contains(&&one.id))
        };
        let mut kinds: Vec<(&Name, Vec<&Combatant>)> = Vec::new();
        for (one, sheet) in
            fight.combatants.iter().filter(fights).filter_map(|one| Some((one, self.character(&one.id).ok()?)))
        {
            match kinds.iter_mut().find(|(kind, _)| *kind == sheet.name.base()) {
                Some((_, all)) => all.push(one),
                None => kinds.push((sheet.name.base(), vec![one])),
            }
        }
        let tip = |what_if, orders: Vec<FightAction>| Tip {
            what_if,
            action: Action::Together(orders.into_iter().map(|order| Action::Fight(id.clone(), order)).collect()),
        };
        let leave = |all: &[&Combatant]| all.iter().map(|one| FightAction::Leave(one.id.clone())).collect();
        let ambush = fight.ambush.filter(|_| fight.is_time_for_ambush());
        let mut tips = Vec::from_iter(ambush.map(|side| tip(WhatIf::NoAmbush(side), vec![FightAction::Ambush(None)])));
        for (kind, all) in &kinds {
            let (kind, count) = (Name::clone(kind), all.len());
            tips.extend((kinds.len() > 1).then(|| tip(WhatIf::Without { kind: kind.clone(), count }, leave(all))));
            tips.extend((count > 1).then(|| tip(WhatIf::OneFewer(kind.clone()), leave(&all[count - 1..]))));
            tips.extend(self.one_more(id, all[count - 1], new).map(|orders| tip(WhatIf::OneMore(kind), orders)));
        }
        tips
    }

    /// A fresh copy of a foe who is one of a template: beside them, in their group, and as hidden as they are.
    fn one_more(&self, id: &Id, like: &Combatant, new: &Id) -> Option<Vec<FightAction>> {
        let (sheet, ids) = (self.character(&like.id).ok().filter(|sheet| sheet.extra)?, vec![new.clone()]);
        let mut orders = vec![FightAction::Enlist(Rc::clone(sheet), ids.clone(), like.side)];
        if let Some(spot) = &like.spot {
            let later = self.after(&self.apply(&Action::Fight(id.clone(), orders[0].clone())).ok()?);
            let places = later.board(later.fight(id).ok()?)?.lined_up(&ids, [spot.at; 2]);
            orders.push(FightAction::Map(MapAction::Put(places)));
        }
        orders.extend(like.at.clone().map(|place| FightAction::Go(ids.clone(), Some(place))));
        orders.extend(like.group.map(|_| FightAction::Group(vec![like.id.clone(), new.clone()])));
        orders.extend(like.arrives.map(|round| FightAction::Expect(ids.clone(), Some(round))));
        orders.extend((like.hidden && like.arrives.is_none()).then(|| FightAction::Hide(new.clone(), true)));
        orders.extend(like.own_turn.map(|has| FightAction::OwnTurn(new.clone(), Some(has))));
        Some(orders)
    }
}
