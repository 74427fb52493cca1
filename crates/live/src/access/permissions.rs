//! What a player may do at a live table.

use super::viewer::Seen;
use super::{Viewer, VisibleWorld};
use crate::actions::moves_the_turn;
use gambeson_rules::Relief;
use gambeson_rules::maps::{Manoeuvre, MapAction, Payment};
use gambeson_rules::play::FreeRoll;
use gambeson_rules::play::{Action, Attack, Edit, FightAction, Refusal, Strike, World};
use gambeson_rules::{Cover, Id};
use std::rc::Rc;

fn allowed(is_allowed: bool) -> Result<(), Refusal> {
    if is_allowed { Ok(()) } else { Err(Refusal::GameMasterOnly) }
}

/// Those whom an action, which is not several, takes as cover.
pub(crate) fn held_people(action: &Action) -> impl Iterator<Item = &Id> {
    let covers: &[Cover] = if let Action::Add(_, sheet) = action {
        &sheet.covers
    } else if let Action::Edit(_, Edit::Covers(covers)) = action {
        covers
    } else if let Action::Edit(_, Edit::TakeCover { cover, place: _, instead_of: _ }) = action {
        std::slice::from_ref(cover)
    } else {
        &[]
    };
    covers.iter().filter_map(|cover| cover.held.as_ref()?.character.as_ref())
}

fn is_a_players(edit: &Edit) -> bool {
    match edit {
        Edit::ReviseSecret(_) | Edit::Ask(_, _) | Edit::StopAsking | Edit::InParty(_) => false,
        Edit::Relieve(Relief::SkipRoll(_)) => false,
        Edit::Profile(_, _)
        | Edit::Body(_, _)
        | Edit::ActionPoints(_)
        | Edit::Put(_)
        | Edit::Discard(_)
        | Edit::MovePiece { piece: _, to: _ }
        | Edit::PieceValue { piece: _, part: _, value: _ }
        | Edit::Covers(_)
        | Edit::TakeCover { cover: _, place: _, instead_of: _ }
        | Edit::LeaveCover(_)
        | Edit::Heal(_, _)
        | Edit::FullRest
        | Edit::Repair(_)
        | Edit::Hurt(_)
        | Edit::Afflict(_)
        | Edit::Relieve(_)
        | Edit::Pull(_)
        | Edit::Check(_)
        | Edit::ReviseGear(_)
        | Edit::ReviseDamage { was: _, now: _ }
        | Edit::ReviseNotes(_)
        | Edit::Spend(_)
        | Edit::Level(_, _)
        | Edit::OwnSkill(_)
        | Edit::DropSkill(_)
        | Edit::MakeCheck(_, _)
        | Edit::Answer(_, _)
        | Edit::Pack(_)
        | Edit::Reload { weapon: _, with: _ }
        | Edit::Portrait(_) => true,
    }
}

impl Viewer {
    /// Refuses what is not this player's to do. It reads only what is `visible`, so a refusal tells them nothing new.
    pub fn permit(&self, visible: &VisibleWorld, action: &Action) -> Result<(), Refusal> {
        // Each part is judged by the world before them all, which a moving turn would outrun.
        allowed(!moves_the_turn(action) || action.parts().len() == 1)?;
        let view = &visible.world;
        let seen = |id: &Id| view.name(id).map(drop);
        let own = |id: &Id| self.owns(view, id);
        held_people(action).try_for_each(seen)?;
        match action {
            Action::Together(actions) => actions.iter().try_for_each(|action| self.permit(visible, action)),
            Action::Add(_, sheet) => allowed(sheet.secret.is_empty() && !sheet.extra && sheet.asked.is_none()),
            Action::Duplicate { original: who, id: _ }
            | Action::Remove(who)
            | Action::Miss { attacker: who, attack_source: _, overruled: _ } => own(who),
            Action::EndRound(who) => own(who).and(allowed(view.fight_of(who).is_none())),
            Action::Edit(who, edit) => own(who).and(allowed(is_a_players(edit))),
            Action::Give { from, to, gear: _, id: _ } | Action::Hand { from, to, what: _, count: _, id: _ } => {
                own(from).and(seen(to))
            }
            Action::Treat { by, who, pool: _, points: _ } => {
                let is_friend = visible.public_sheets.get(who).is_some_and(|sheet| sheet.is_friend());
                own(by).and(seen(who)).and(allowed(is_friend || self.own.contains(who)))
            }
            Action::Roll(roll) => {
                let FreeRoll { by, name: _, dice: _, roll: _, is_private: _ } = &**roll;
                by.as_ref().map_or(allowed(false), own)
            }
            Action::Hit(strikes) => strikes.iter().try_for_each(|strike| self.permit_strike(view, strike)),
            Action::Fight(id, order) => self.permit_order(view, id, order),
            Action::MakeTemplate { original: _, id: _ }
            | Action::Prepare(_, _)
            | Action::Stock(_)
            | Action::Import(_)
            | Action::ReviseRules(_)
            | Action::ReviseItem(_)
            | Action::Keep(_)
            | Action::Refit(_) => allowed(false),
        }
    }

    fn owns(&self, view: &World, id: &Id) -> Result<(), Refusal> {
        view.name(id).and_then(|_| allowed(self.own.contains(id)))
    }

    fn permit_strike(&self, view: &World, strike: &Strike) -> Result<(), Refusal> {
        let Strike {
            attack,
            target,
            ignore_cover,
            adjustment,
            recorded,
            location: _,
            to_hit: _,
            area: _,
            further: _,
            sighting: _,
        } = strike;
        let Attack {
            attacker,
            attack_source: _,
            roll: _,
            critical: _,
            strength: _,
            critical_details: _,
            overruled: _,
            way: _,
            traits: _,
        } = attack;
        allowed(recorded.is_none())?;
        attacker.iter().try_for_each(|attacker| self.owns(view, attacker))?;
        target.iter().try_for_each(|target| view.name(target).map(drop))?;
        let is_plain = attacker.is_some() && !ignore_cover && adjustment.is_none();
        allowed(is_plain || target.as_ref().is_some_and(|target| self.own.contains(target)))
    }

    fn permit_order(&self, view: &World, id: &Id, order: &FightAction) -> Result<(), Refusal> {
        match order {
            FightAction::Next => allowed(view.fight(id)?.turn.as_ref().is_some_and(|turn| self.own.contains(turn))),
            FightAction::Go(movers, to) => {
                let places = &view.fight(id)?.places;
                let is_known = to.iter().all(|to| places.iter().any(|place| place.id == *to));
                movers.iter().try_for_each(|who| self.owns(view, who))?;
                if is_known { Ok(()) } else { Err(Refusal::RemovedMeanwhile) }
            }
            FightAction::Map(MapAction::Move { who, manoeuvre, payment }) => {
                if let Manoeuvre::Mount(mount) = manoeuvre {
                    view.name(mount)?;
                }
                let lies_in_sight = |owner: &Id, weapon: &Id| {
                    let mut dropped =
                        view.fight(id).into_iter().flat_map(|fight| &fight.field).flat_map(|field| &field.dropped);
                    dropped.any(|one| (&one.owner, &one.weapon) == (owner, weapon))
                };
                if matches!(manoeuvre, Manoeuvre::PickUp { owner, weapon, id: _ } if !lies_in_sight(owner, weapon)) {
                    return Err(Refusal::RemovedMeanwhile);
                }
                view.fight(id).and_then(|_| self.owns(view, who)).and(allowed(*payment != Payment::Free))
            }
            FightAction::Delay(who) | FightAction::StepIn(who) => view.fight(id).and_then(|_| self.owns(view, who)),
            // Initiative is given in answer to a prompt, so it is rolled once.
            FightAction::Initiative(_)
            | FightAction::Rename(_)
            | FightAction::Join(_, _)
            | FightAction::Guest(_, _, _)
            | FightAction::Enlist(_, _, _)
            | FightAction::Leave(_)
            | FightAction::Side(_, _)
            | FightAction::Move(_, _)
            | FightAction::Ambush(_)
            | FightAction::Noticed(_, _)
            | FightAction::End
            | FightAction::Reopen
            | FightAction::Acted(_, _)
            | FightAction::Withdraw(_, _)
            | FightAction::StunGuest(_, _)
            | FightAction::GuestDown(_, _)
            | FightAction::Hide(_, _)
            | FightAction::Group(_)
            | FightAction::OwnTurn(_, _)
            | FightAction::Expect(_, _)
            | FightAction::ReviseNotes(_)
            | FightAction::PutPlace(_)
            | FightAction::RemovePlace(_)
            | FightAction::Map(
                MapAction::Use(_)
                | MapAction::Draw(_)
                | MapAction::Keep(_)
                | MapAction::Put(_)
                | MapAction::Door { door: _, is_open: _ },
            ) => allowed(false),
        }
    }

    /// Whether it steps in, and so ends a turn that is not this player's.
    pub fn interrupts(&self, view: &World, action: &Action) -> bool {
        let [Action::Fight(id, FightAction::StepIn(_))] = action.parts()[..] else { return false };
        view.fight(id).is_ok_and(|fight| !fight.turn.as_ref().is_some_and(|turn| self.own.contains(turn)))
    }

    /// What a map says of a player's blow is worked out here. They may set it aside only by the game master's leave.
    fn sighted(&self, world: &World, strike: Strike, shown: Option<&Id>) -> Strike {
        if strike.attack.overruled && strike.sighting.is_none() {
            return strike;
        }
        let centre = strike.area.and(strike.sighting.as_ref()).and_then(|sighting| sighting.centre);
        let mut strike = world.sighted(strike, centre, shown);
        // The range of a shot at someone out of sight is that to their mark, since the player is told it.
        let to_mark = |attacker: &Id, target: &Id| {
            let (_, fight) = world.fight_around(target, shown)?;
            let unseen = fight
                .combatant(target)
                .filter(|one| !self.own.contains(target) && one.spot.as_ref().is_some_and(|spot| !spot.is_seen))?;
            Some(unseen.last_seen.zip(fight.spot(attacker)).map_or(0, |(mark, spot)| mark.distance(spot.at)))
        };
        let sheet = strike.attack.attacker.as_ref().and_then(|id| world.character(id).ok());
        let is_shot = strike
            .attack
            .swing(sheet.map(AsRef::as_ref), world.rules())
            .is_ok_and(|swing| swing.manner.delivery.is_ranged());
        let to_mark = strike
            .attack
            .attacker
            .as_ref()
            .zip(strike.target.as_ref())
            .and_then(|(attacker, target)| to_mark(attacker, target));
        if let Some((sighting, distance)) = strike.sighting.as_mut().map(Rc::make_mut).zip(to_mark) {
            sighting.from_behind = false;
            sighting.distance = if is_shot { distance } else { sighting.distance };
        }
        strike
    }

    /// A player's action as it is meant in the game master's `world`, which knows more of covers, fights and foes.
    pub fn as_meant(&self, world: &World, action: &Action, shown: Option<&Id>) -> Action {
        let true_cover = |who: &Id, seen: &Cover| {
            let covers = world.character(who).into_iter().flat_map(|character| &character.covers);
            covers.into_iter().find(|cover| self.cover(world, cover) == *seen).unwrap_or(seen).clone()
        };
        action.with_parts(&mut |part| {
            let mut part = part.clone();
            if let Action::Edit(who, Edit::LeaveCover(cover) | Edit::TakeCover { instead_of: Some(cover), .. }) =
                &mut part
            {
                *cover = true_cover(who, cover);
            }
            let strikes = if let Action::Hit(strikes) = &mut part { &mut strikes[..] } else { &mut [] };
            for strike in strikes {
                *strike = self.sighted(world, strike.clone(), shown);
                if strike.target.as_ref().is_some_and(|id| self.sees(world, id) < Seen::Whole) {
                    strike.attack.critical_details.subject = None;
                    // The defence is the other side's to choose and to roll.
                    if let Some(to_hit) = &mut strike.to_hit {
                        (to_hit.defence, to_hit.parry) = (None, None);
                    }
                }
            }
            part
        })
    }
}
