//! Making a fight the one that is played: who takes part, and where they stand.

use crate::basics::Id;
use crate::fight::{Combatant, Fight, FightAction, MapAction, Side, Stage};
use crate::game::{AttackRoll, Refusal};
use crate::world::{Action, World};
use std::rc::Rc;

/// Why someone in the fight takes no part in the forecast. They stay where they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeftOut {
    OnlyAName,
    OnNeitherSide,
    /// A mount, someone who is held, or anyone else who takes no turn.
    NoTurn,
    /// The map has no room for them.
    NoRoom,
}

/// Where the forecast is not of the fight just as it stands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Assumed {
    pub left_out: Vec<(Id, LeftOut)>,
    /// They are played, and can only be attacked.
    pub unarmed: Vec<Id>,
    /// They are hidden, and show themselves at once.
    pub spring_out: Vec<Id>,
    /// Reinforcements. The rounds before they come count too.
    pub to_come: Vec<Id>,
    /// They are not on the map yet, and so stand beside the first of their side.
    pub placed: Vec<Id>,
    pub is_on_a_map: bool,
    /// The fight has one, but a side is not on it yet.
    pub ignores_the_map: bool,
    /// The group plays with no attack roll, so the passive one is played.
    pub adds_the_attack_roll: bool,
}

fn why_left_out(one: &Combatant, without_turns: &[&Id], fight: &Fight, world: &World) -> Option<LeftOut> {
    let is_ridden = || {
        fight
            .combatants
            .iter()
            .any(|other| other.spot.as_ref().is_some_and(|spot| spot.rides.as_ref() == Some(&one.id)))
    };
    let is_to_come = (one.lies_in_wait() || (one.arrives.is_some() && one.own_turn != Some(false))) && !is_ridden();
    let reasons = [
        (world.character(&one.id).is_err(), LeftOut::OnlyAName),
        (one.side == Side::Others, LeftOut::OnNeitherSide),
        (!is_to_come && without_turns.contains(&&one.id), LeftOut::NoTurn),
    ];
    reasons.into_iter().find_map(|(holds, why)| holds.then_some(why))
}

fn take(world: &mut World, id: &Id, orders: Vec<FightAction>) -> Result<Rc<Fight>, Refusal> {
    if !orders.is_empty() {
        *world = world
            .after(&world.apply(&Action::Together(
                orders.into_iter().map(|order| Action::Fight(id.clone(), order)).collect(),
            ))?);
    }
    world.fight(id).cloned()
}

pub(super) fn open(world: &World, id: &Id) -> Result<(World, Assumed), Refusal> {
    let (before, mut world) = (world, world.clone());
    // A fight that is only prepared has not followed what has befallen its sheets.
    world.settle_map(id, before, &[]);
    let mut fight = Rc::clone(world.fight(id)?);
    if fight.stage == Stage::Over {
        return Err(Refusal::FightOver);
    }
    let without_turns = world.without_turns(&fight);
    let left_out = fight
        .combatants
        .iter()
        .filter_map(|one| Some((one.id.clone(), why_left_out(one, &without_turns, &fight, &world)?)));
    let adds_the_attack_roll = world.rules().attack.roll == AttackRoll::Off;
    let mut assumed = Assumed { left_out: left_out.collect(), adds_the_attack_roll, ..Assumed::default() };

    let first_of = |side| {
        fight.combatants.iter().filter(|one| one.side == side).find_map(|one| Some((side, one.spot.as_ref()?.at)))
    };
    let anchors = first_of(Side::Party).zip(first_of(Side::Foes)).filter(|_| world.board(&fight).is_some());
    (assumed.is_on_a_map, assumed.ignores_the_map) = (anchors.is_some(), anchors.is_none() && fight.field.is_some());
    for (side, at) in anchors.into_iter().flat_map(<[_; 2]>::from) {
        let Some(board) = world.board(&fight) else { continue };
        let mut unplaced = board.unplaced(side);
        unplaced.retain(|who| assumed.left_out.iter().all(|(other, _)| other != who));
        let places = board.lined_up(&unplaced, [at; 2]);
        assumed.left_out.extend(unplaced.split_off(places.len()).into_iter().map(|who| (who, LeftOut::NoRoom)));
        assumed.placed.extend(unplaced);
        fight = take(
            &mut world,
            id,
            Vec::from_iter((!places.is_empty()).then_some(FightAction::Map(MapAction::Put(places)))),
        )?;
    }

    let sheets = fight.combatants.iter().filter_map(|one| world.character(&one.id).ok());
    let held: Vec<&Id> = sheets.flat_map(|sheet| &sheet.covers).filter_map(|cover| cover.held_id()).collect();
    let mut orders = Vec::from_iter(assumed.ignores_the_map.then_some(FightAction::Map(MapAction::Use(None))));
    for one in &fight.combatants {
        let (who, plays) = (|| one.id.clone(), assumed.left_out.iter().all(|(other, _)| *other != one.id));
        assumed.to_come.extend((plays && one.arrives.is_some()).then(who));
        if plays && one.hidden && one.arrives.is_none() {
            assumed.spring_out.push(who());
            orders.push(FightAction::Hide(who(), false));
        }
        // So that nothing which happens in a run gives them a turn, or takes theirs.
        let may_differ = !plays || one.hidden || one.own_turn.is_some() || held.contains(&&one.id);
        orders.extend((may_differ && one.own_turn != Some(plays)).then(|| FightAction::OwnTurn(who(), Some(plays))));
    }
    take(&mut world, id, orders)?;
    Ok((world, assumed))
}
