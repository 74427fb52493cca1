//! What a player may do at a live table, and for how long a turn's action holds.

use super::Viewer;
use super::viewer::Seen;
use gambeson_rules::play::{Action, Edit, FightAction, Refusal, World};
use gambeson_rules::{Cover, Id};
use serde::{Deserialize, Serialize};

/// The turn in which an attack or a turn's action was made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TurnStamp {
    fight: Id,
    round: u32,
    turn: Option<Id>,
}

impl Viewer {
    /// Refuses what is not this player's to do. It reads only their `view`, so a refusal tells them nothing new.
    pub fn permit(&self, view: &World, action: &Action) -> Result<(), Refusal> {
        let own = |id: &Id| view.name(id).and_then(|_| allowed(self.own.contains(id)));
        let seen = |id: &Id| view.name(id).map(drop);
        let held =
            |covers: &[Cover]| covers.iter().filter_map(|it| it.held.as_ref()?.character.as_ref()).try_for_each(seen);
        // Each part is judged by the world before them all, which a moving turn would outrun.
        allowed(!moves_the_turn(action) || action.parts().len() == 1)?;
        action.parts().into_iter().try_for_each(|part| match part {
            Action::Add(_, sheet) => {
                held(&sheet.covers).and(allowed(sheet.secret.is_empty() && !sheet.extra && sheet.asked.is_none()))
            }
            Action::Duplicate { original: who, .. } | Action::Remove(who) | Action::Miss { attacker: who, .. } => {
                own(who)
            }
            Action::EndRound(who) => own(who).and(allowed(view.fight_of(who).is_none())),
            Action::Edit(who, edit) => own(who).and(match edit {
                Edit::ReviseSecret(_) | Edit::Ask(..) | Edit::StopAsking | Edit::InParty(_) => allowed(false),
                Edit::Covers(covers) => held(covers),
                Edit::TakeCover { cover, .. } => held(std::slice::from_ref(cover)),
                _ => Ok(()),
            }),
            Action::Give { from, to, .. } | Action::Hand { from, to, .. } => own(from).and(seen(to)),
            Action::Roll(roll) => roll.by.as_ref().map_or(allowed(false), own),
            Action::Hit(strikes) => strikes.iter().try_for_each(|strike| {
                allowed(strike.recorded.is_none())?;
                strike.attack.attacker.iter().try_for_each(own)?;
                strike.target.iter().try_for_each(seen)?;
                let is_plain = strike.attack.attacker.is_some() && !strike.ignore_cover && strike.adjustment.is_none();
                allowed(is_plain || strike.target.as_ref().is_some_and(|target| self.own.contains(target)))
            }),
            Action::Fight(id, order) => match order {
                FightAction::Next => allowed(view.fight(id)?.turn.as_ref().is_some_and(|turn| self.own.contains(turn))),
                FightAction::Go(movers, _) => view.fight(id).and_then(|_| movers.iter().try_for_each(own)),
                FightAction::Delay(who) | FightAction::StepIn(who) => view.fight(id).and_then(|_| own(who)),
                _ => allowed(false),
            },
            _ => allowed(false),
        })
    }

    /// Whether it steps in, and so ends a turn that is not this player's.
    pub fn interrupts(&self, view: &World, action: &Action) -> bool {
        let [Action::Fight(id, FightAction::StepIn(_))] = action.parts()[..] else { return false };
        view.fight(id).is_ok_and(|fight| !fight.turn.as_ref().is_some_and(|turn| self.own.contains(turn)))
    }

    /// A player's action as it is meant in the game master's `world`, which knows more of covers, fights and foes.
    pub fn as_meant(&self, world: &World, action: &Action) -> Action {
        let true_cover = |who: &Id, seen: &Cover| {
            let covers = world.character(who).into_iter().flat_map(|character| &character.covers);
            covers.into_iter().find(|cover| self.cover(world, cover) == *seen).unwrap_or(seen).clone()
        };
        action.with_parts(&mut |part| {
            let mut part = part.clone();
            match &mut part {
                Action::Edit(who, Edit::LeaveCover(cover) | Edit::TakeCover { instead_of: Some(cover), .. }) => {
                    *cover = true_cover(who, cover);
                }
                Action::Hit(strikes) => {
                    let is_foe = |id: &Id| self.sees(world, id) < Seen::Whole;
                    for strike in strikes.iter_mut().filter(|strike| strike.target.as_ref().is_some_and(is_foe)) {
                        strike.attack.critical_details.subject = None;
                        // The defence is the game master's to choose and to roll.
                        if let Some(to_hit) = &mut strike.to_hit {
                            to_hit.defence = None;
                            to_hit.parry = None;
                        }
                    }
                }
                _ => {}
            }
            part
        })
    }
}

fn allowed(is_allowed: bool) -> Result<(), Refusal> {
    if is_allowed { Ok(()) } else { Err(Refusal::GameMasterOnly) }
}

/// Whether it sets the rules aside, which takes the game master's word.
pub(crate) fn overrules(action: &Action) -> bool {
    let misses = action.parts().into_iter().any(|part| matches!(part, Action::Miss { overruled: true, .. }));
    misses || action.strikes().iter().any(|strike| strike.attack.overruled)
}

pub(crate) fn moves_the_turn(action: &Action) -> bool {
    action.parts().into_iter().any(|part| matches!(part, Action::Fight(..)))
}

/// Those whom it harms with no attacker named: a blow or a total that someone typed as they were told it.
pub(crate) fn told_victims(action: &Action) -> Vec<&Id> {
    let told = action.strikes().into_iter().filter(|strike| strike.attack.attacker.is_none());
    let mut victims: Vec<&Id> = told.filter_map(|strike| strike.target.as_ref()).collect();
    for part in action.parts() {
        match part {
            Action::Edit(who, Edit::Hurt(_)) => victims.push(who),
            Action::Edit(who, Edit::ReviseDamage { was, now }) if now.total() > was.total() => victims.push(who),
            _ => {}
        }
    }
    victims
}

/// `None` for an action that is no attack or turn's action, or is taken outside any fight.
pub fn turn_stamp_of(world: &World, action: &Action, shown: Option<&Id>) -> Option<TurnStamp> {
    let of_part = |part: &Action| {
        let actor = match part {
            Action::Fight(id, _) => return Some((id.clone(), world.fight(id).ok()?)),
            Action::Miss { attacker, .. } => attacker,
            Action::Hit(strikes) => strikes.iter().find_map(|strike| strike.attack.attacker.as_ref())?,
            _ => return None,
        };
        world.fight_around(actor, shown).map(|(id, fight)| (id.clone(), fight))
    };
    let (id, fight) = action.parts().into_iter().find_map(of_part)?;
    Some(TurnStamp { fight: id, round: fight.round, turn: fight.turn.clone() })
}
