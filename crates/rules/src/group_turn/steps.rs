//! What a member of a group does unless the game master says otherwise.

use super::{Die, Wish};
use crate::attack::{Attack, AttackSource};
use crate::basics::Id;
use crate::fight::{Combatant, FightAction, Manoeuvre, MapAction, Origin, Payment};
use crate::hit::DamageRoll;
use crate::map::Stance;
use crate::world::{Action, World};

/// The nearest on a map. Otherwise the attacks are spread evenly, and chance decides the rest.
pub(super) fn usual_target(world: &World, id: &Id, who: &Id, taken: &[Id], die: Die) -> Option<Id> {
    let fight = world.fight(id).ok()?;
    let (own, without_turns) = (fight.combatant(who)?, world.without_turns(fight));
    let is_a_foe = |one: &&Combatant| own.side.opposes(one.side) && !one.hidden && world.fights_on(one);
    let rank = |one: &Combatant| {
        let distance = own.spot.as_ref().map(|own| one.spot.as_ref().map_or(u32::MAX, |spot| spot.at.distance(own.at)));
        (without_turns.contains(&&one.id), distance, taken.iter().filter(|other| **other == one.id).count())
    };
    let best = fight.combatants.iter().filter(is_a_foe).map(rank).min()?;
    let foes: Vec<&Combatant> = fight.combatants.iter().filter(is_a_foe).filter(|one| rank(one) == best).collect();
    Some(foes.get(die(foes.len() as u32) as usize - 1)?.id.clone())
}

fn attack(who: &Id, source: &AttackSource) -> Attack {
    Attack::new(Some(who.clone()), source.clone(), DamageRoll::Missed)
}

/// Those that they can pay for, the one in hand first.
fn weapons(world: &World, who: &Id) -> Vec<AttackSource> {
    let Ok(sheet) = world.character(who) else { return Vec::new() };
    let mut options = sheet.attack_options();
    options.sort_by_key(|option| Some(option.weapon) != sheet.weapon_in_hand());
    let sources = options.into_iter().map(|option| option.attack_source);
    sources.filter(|source| world.permit(who, Some(&attack(who, source)), false).is_ok()).collect()
}

fn reaches(world: &World, who: &Id, source: &AttackSource, distance: u32) -> bool {
    attack(who, source)
        .swing(world.character(who).ok().map(AsRef::as_ref), world.rules())
        .is_ok_and(|swing| swing.reaches(distance))
}

/// The one in hand, unless only another reaches.
pub(super) fn usual_weapon(world: &World, id: &Id, who: &Id, target: &Id) -> Option<AttackSource> {
    let distance = world.sighting(Origin::Person(who), target, Some(id)).map(|sighting| sighting.distance);
    let in_hand = || world.character(who).ok()?.attack_options().into_iter().next().map(|option| option.attack_source);
    let all = weapons(world, who);
    let reaching = all.iter().find(|source| distance.is_none_or(|distance| reaches(world, who, source, distance)));
    reaching.or(all.first()).cloned().or_else(in_hand)
}

/// On a map they stand up, and walk toward the target until their weapon reaches. `world` is left as it is after that.
pub(super) fn approach(world: &mut World, id: &Id, who: &Id, target: &Id, wish: &Wish) -> Vec<FightAction> {
    let mut moves = Vec::new();
    let mut take = |world: &mut World, manoeuvre| {
        let order = FightAction::Map(MapAction::Move { who: who.clone(), manoeuvre, payment: Payment::ByTheRules });
        if let Ok(change) = world.apply(&Action::Fight(id.clone(), order.clone())) {
            *world = world.after(&change);
            moves.push(order);
        }
    };
    if !wish.stays
        && world.fight(id).is_ok_and(|fight| fight.spot(who).is_some_and(|spot| spot.stance == Stance::Prone))
    {
        take(world, Manoeuvre::Take(Stance::Standing));
    }
    if let Some(walk) = way_to(world, id, who, target, wish).filter(|_| !wish.stays) {
        take(world, walk);
    }
    moves
}

fn way_to(world: &World, id: &Id, who: &Id, target: &Id, wish: &Wish) -> Option<Manoeuvre> {
    let board = world.board(world.fight(id).ok()?)?;
    let (from, end) = (board.fight.spot(who)?.at, board.fight.spot(target)?.at);
    let weapon = wish.weapon.clone().or_else(|| weapons(world, who).into_iter().next())?;
    let is_there = |cell| {
        reaches(world, who, &weapon, end.distance(cell))
            && board.sighting(Origin::Centre(cell), target).is_some_and(|it| it.is_seen)
    };
    if reaches(world, who, &weapon, end.distance(from)) && board.sighting(Origin::Person(who), target)?.is_seen {
        return None;
    }
    // The nearest ring round the target that has a way into it.
    let ring = |distance| {
        end.ring(distance)
            .filter(|cell| distance > 1 || board.is_beside(target, *cell))
            .filter_map(|cell| board.path(who, cell).ok())
            .min_by_key(|path| path.cost)
    };
    let mut cells = (1..end.distance(from).clamp(2, 4)).find_map(ring)?.cells;
    let within: Vec<_> = board.reach(who).into_iter().map(|(cell, _)| cell).collect();
    let can_end = |cell| if within.is_empty() { board.has_room_for(who, cell).is_ok() } else { within.contains(&cell) };
    let last = cells
        .iter()
        .position(|cell| can_end(*cell) && is_there(*cell))
        .or_else(|| cells.iter().rposition(|cell| can_end(*cell)))?;
    cells.truncate(last + 1);
    Some(Manoeuvre::Walk(cells))
}
