//! The rolls that the master makes for an attacker who cannot see their target's sheet.

use super::Viewer;
use super::viewer::Seen;
use gambeson_rules::dice::Roll;
use gambeson_rules::hit::Critical;
use gambeson_rules::play::{Action, Strike, Throw, World};
use gambeson_rules::{AttackRoll, Id, Lasting};

/// Gives a face of a die with this many sides.
type Die<'a> = &'a mut dyn FnMut(u32) -> u32;

fn any_of<T: Clone>(items: &[T], die: Die) -> Option<T> {
    items.get(die(items.len().max(1) as u32) as usize - 1).cloned()
}

/// `action` with each critical event made whole. One that cannot apply is rolled again if it was rolled, and
/// dropped if it was picked.
pub(crate) fn with_criticals_drawn(
    world: &World,
    action: &Action,
    shown: Option<&Id>,
    viewer: &Viewer,
    die: Die,
) -> Action {
    let fight = world.fight_for(action, shown);
    let mut world = world.clone();
    action.with_parts(&mut |part| {
        let mut part = part.clone();
        if let Action::Hit(strikes) = &mut part {
            for strike in strikes {
                draw_critical(&world, strike, fight, viewer, die);
                // If it is refused, so is the action.
                let _ = world.blow(strike, fight);
            }
        }
        part
    })
}

fn draw_critical(world: &World, strike: &mut Strike, shown: Option<&Id>, viewer: &Viewer, die: Die) {
    let Some(asked) = strike.attack.critical else { return };
    let Ok((target, bars)) = world.critical_prospects(strike, shown) else { return };
    let applies = |event: Critical| bars.iter().all(|(barred, _)| *barred != event);
    let sees_target = strike.target.as_ref().is_some_and(|id| viewer.sees(world, id) >= Seen::Whole);
    let attack = &mut strike.attack;
    if !applies(asked) {
        let faces: Vec<_> = world.rules().critical_faces().filter(|(_, event)| applies(*event)).collect();
        let drawn = attack.critical_details.die.and_then(|_| any_of(&faces, die));
        attack.critical = drawn.map(|(_, event)| event);
        attack.critical_details = Default::default();
        attack.critical_details.die = drawn.map(|(face, _)| Throw::Rolled(face));
    }
    let Some(event) = attack.critical.and_then(|event| world.rules().lasting(event)) else { return };
    let critical_details = &mut attack.critical_details;
    let subjects = target.subjects(event, world.rules());
    if critical_details.subject.as_ref().is_some_and(|subject| subjects.contains(subject)) {
        return;
    }
    critical_details.subject =
        if event == Lasting::Disarm { subjects.first().cloned() } else { any_of(&subjects, die) };
    if event == Lasting::Disarm {
        critical_details.distance.get_or_insert_with(|| Throw::Rolled(die(6)));
    }
    // From one who saw the sheet and was asked, no direction says that no cell is free.
    let is_settled = sees_target && attack.critical == Some(asked) && event == Lasting::Knockdown;
    if matches!(event, Lasting::Disarm | Lasting::Knockdown) && !is_settled {
        critical_details.direction.get_or_insert_with(|| Throw::Rolled(die(6)));
    }
}

/// `action` with a roll for each defence that awaits one, for an attacker who cannot see their target's sheet.
pub(crate) fn with_parries_rolled(world: &World, action: &Action, die: &mut dyn FnMut(u32) -> u32) -> Action {
    action.with_parts(&mut |part| {
        let mut part = part.clone();
        if let Action::Hit(strikes) = &mut part
            && world.rules().attack.roll == AttackRoll::Rolled
        {
            for to_hit in strikes.iter_mut().filter_map(|strike| strike.to_hit.as_mut()) {
                to_hit.parry.get_or_insert_with(|| Roll::Rolled(world.rules().check().dice.throw(die)));
            }
        }
        part
    })
}
