//! What both ends need to know of a player's action.

use gambeson_rules::Id;
use gambeson_rules::maps::{MapAction, Payment};
use gambeson_rules::play::{Action, Edit, FightAction, PackEdit, World};
use serde::{Deserialize, Serialize};

/// The turn in which an attack or a turn's action was made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TurnStamp {
    pub(crate) fight: Id,
    round: u32,
    pub(crate) turn: Option<Id>,
}

impl TurnStamp {
    pub(crate) fn of_fight(world: &World, id: &Id) -> Option<Self> {
        let fight = world.fight(id).ok()?;
        Some(Self { fight: id.clone(), round: fight.round, turn: fight.turn.clone() })
    }

    /// `None` for an action that is no attack or turn's action, or is taken outside any fight.
    pub fn of(world: &World, action: &Action, shown: Option<&Id>) -> Option<Self> {
        let of_attacker = || Some(world.fight_around(attacker(action)?, shown)?.0);
        Self::of_fight(world, action.fight().or_else(of_attacker)?)
    }
}

pub(crate) fn attacker(action: &Action) -> Option<&Id> {
    action.parts().into_iter().find_map(|part| match part {
        Action::Miss { attacker, .. } => Some(attacker),
        Action::Hit(strikes) => strikes.iter().find_map(|strike| strike.attack.attacker.as_ref()),
        _ => None,
    })
}

/// Who moves on a map, and how that is paid for.
pub(crate) fn mover(action: &Action) -> Option<(&Id, Payment)> {
    let Action::Fight(_, FightAction::Map(MapAction::Move { who, payment, .. })) = action.parts().first()? else {
        return None;
    };
    Some((who, *payment))
}

/// Whether it sets the rules aside, which takes the game master's word.
pub(crate) fn overrules(action: &Action) -> bool {
    let misses = action.parts().into_iter().any(|part| matches!(part, Action::Miss { overruled: true, .. }));
    misses
        || mover(action).is_some_and(|(_, payment)| payment != Payment::ByTheRules)
        || action.strikes().iter().any(|strike| strike.attack.overruled)
}

pub(crate) fn moves_the_turn(action: &Action) -> bool {
    action.fight().is_some()
}

pub(crate) fn hands_the_turn_on(action: &Action) -> bool {
    let hands_on = |part: &Action| {
        matches!(part, Action::Fight(_, FightAction::Next | FightAction::Delay(_) | FightAction::StepIn(_)))
    };
    action.parts().into_iter().any(hands_on)
}

/// The ids of the characters that it makes.
pub(crate) fn made_by(action: &Action) -> impl Iterator<Item = &Id> {
    action.parts().into_iter().filter_map(|part| match part {
        Action::Add(id, _) | Action::Duplicate { id, .. } => Some(id),
        _ => None,
    })
}

/// Those on whom it is a step. A free roll is a step on nobody.
pub(crate) fn subjects<'a>(action: &'a Action, stamp: Option<&'a TurnStamp>) -> Vec<&'a Id> {
    let of_part = |part: &'a Action| match part {
        Action::Roll(_) => Vec::new(),
        Action::Add(who, _) | Action::Remove(who) => vec![who],
        Action::Duplicate { original, id } => vec![original, id],
        Action::Fight(
            _,
            FightAction::Delay(who) | FightAction::StepIn(who) | FightAction::Map(MapAction::Move { who, .. }),
        ) => vec![who],
        Action::Fight(_, FightAction::Go(movers, _)) => movers.iter().collect(),
        Action::Fight(..) => stamp.iter().flat_map(|stamp| &stamp.turn).collect(),
        other => other.people(),
    };
    action.parts().into_iter().flat_map(of_part).collect()
}

/// Whether it only adds things, as the other half of a purchase does.
pub(crate) fn acquires(action: &Action) -> bool {
    let adds = |part: &Action| {
        matches!(part, Action::Edit(_, Edit::Put(_) | Edit::Pack(PackEdit::AddItem(_) | PackEdit::Count(_, 1..))))
    };
    action.parts().into_iter().all(adds)
}
