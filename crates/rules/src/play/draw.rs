//! Drawing what a critical event needs, for an attacker who cannot see their target's sheet.

use super::viewer::Seen;
use super::{Action, Strike, Throw, Viewer, World};
use crate::hit::Critical;

/// Gives a face of a die with this many sides.
type Die<'a> = &'a mut dyn FnMut(u32) -> u32;

fn any_of<T: Clone>(items: &[T], die: Die) -> Option<T> {
    items.get(die(items.len().max(1) as u32) as usize - 1).cloned()
}

impl World {
    /// `action` with each critical event made whole. One that cannot apply is rolled again if it was rolled, and
    /// dropped if it was picked.
    pub fn with_criticals_drawn(&self, action: &Action, viewer: &Viewer, die: Die) -> Action {
        let mut world = self.clone();
        action.with_parts(&mut |part| {
            let mut part = part.clone();
            if let Action::Hit(strikes) = &mut part {
                for strike in strikes {
                    world.draw_critical(strike, viewer, die);
                    // If it is refused, so is the action.
                    let _ = world.blow(strike, action.fight());
                }
            }
            part
        })
    }

    fn draw_critical(&self, strike: &mut Strike, viewer: &Viewer, die: Die) {
        let Some(asked) = strike.attack.critical else { return };
        let Ok((target, bars)) = self.critical_prospects(strike) else { return };
        let applies = |event: Critical| bars.iter().all(|(barred, _)| *barred != event);
        let sees_target = strike.target.as_ref().is_some_and(|id| viewer.sees(self, id) >= Seen::Whole);
        let attack = &mut strike.attack;
        if !applies(asked) {
            let faces: Vec<_> = self.rules().critical_faces().filter(|(_, event)| applies(*event)).collect();
            let drawn = attack.critical_details.die.and_then(|_| any_of(&faces, die));
            attack.critical = drawn.map(|(_, event)| event);
            attack.critical_details = Default::default();
            attack.critical_details.die = drawn.map(|(face, _)| Throw::Rolled(face));
        }
        let Some(event) = attack.critical else { return };
        let critical_details = &mut attack.critical_details;
        let subjects = target.subjects(event, self.rules());
        if critical_details.subject.as_ref().is_some_and(|subject| subjects.contains(subject)) {
            return;
        }
        critical_details.subject =
            if event == Critical::Disarm { subjects.first().cloned() } else { any_of(&subjects, die) };
        if event == Critical::Disarm {
            critical_details.distance.get_or_insert_with(|| Throw::Rolled(die(6)));
        }
        // From one who saw the sheet and was asked, no direction says that no cell is free.
        let is_settled = sees_target && event == asked && event == Critical::Knockdown;
        if matches!(event, Critical::Disarm | Critical::Knockdown) && !is_settled {
            critical_details.direction.get_or_insert_with(|| Throw::Rolled(die(6)));
        }
    }
}
