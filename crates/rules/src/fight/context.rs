//! A fight while an action is changing it, and what it needs of the world around it.

use super::{Combatant, CombatantEvent, Fight, FightEvent, TurnReplay};
use crate::basics::Name;
use crate::basics::{Id, Mention};
use crate::game::{HouseRules, Refusal};
use crate::map::Map;
use crate::sheet::{Character, SheetEvent};
use std::rc::Rc;

/// The sheets and the rules that a fight is fought with.
pub(crate) trait Surroundings {
    fn rules(&self) -> &Rc<HouseRules>;
    fn sheet(&self, id: &Id) -> Option<&Character>;
    fn sheet_mut(&mut self, id: &Id) -> Option<&mut Character>;
    fn add_sheet(&mut self, id: &Id, sheet: Character) -> Result<(), Refusal>;
    fn is_taken(&self, id: &Id) -> bool;
    /// Their sheet, or what is seen of someone whose sheet is on another device.
    fn looks(&self, id: &Id) -> Option<&Character>;
    fn map(&self, id: &Id) -> Option<&Rc<Map>>;
    fn set_map(&mut self, id: &Id, map: Option<Map>);
    fn kept_maps(&self) -> Vec<&Name>;
    /// Whether they are in a running fight other than this one.
    fn fights_elsewhere(&self, who: &Id, fight: &Id) -> bool;
}

/// Anything that an action on a fight can lead to.
#[allow(clippy::large_enum_variant, reason = "pools are held in place, so that they can be copied")]
pub(crate) enum Happening {
    Fight(FightEvent),
    Joined(Vec<Mention>),
    Combatant(Mention, CombatantEvent),
    Sheet(Mention, SheetEvent),
}

pub(crate) struct FightContext<'a> {
    pub world: &'a mut dyn Surroundings,
    pub id: &'a Id,
    pub fight: Fight,
    pub turn_replay: &'a mut TurnReplay,
    pub happenings: Vec<Happening>,
}

impl FightContext<'_> {
    pub(super) fn combatant(&mut self, id: &Id) -> Result<&mut Combatant, Refusal> {
        self.fight.combatants.iter_mut().find(|one| one.id == *id).ok_or(Refusal::NoSuchCharacter)
    }

    pub(super) fn mention(&self, id: &Id) -> Result<Mention, Refusal> {
        let name = self.fight.name_of(id, self.world);
        Ok(Mention::new(id, name.ok_or(Refusal::NoSuchCharacter)?))
    }

    pub(super) fn tell(&mut self, event: FightEvent) {
        self.happenings.push(Happening::Fight(event));
    }

    pub(super) fn tell_of(&mut self, who: &Id, event: CombatantEvent) -> Result<(), Refusal> {
        self.happenings.push(Happening::Combatant(self.mention(who)?, event));
        Ok(())
    }

    /// Does nothing for a guest.
    pub(super) fn change_sheet(
        &mut self,
        who: &Id,
        change: impl FnOnce(&mut Character, &HouseRules) -> Vec<SheetEvent>,
    ) {
        let rules = Rc::clone(self.world.rules());
        let Some(sheet) = self.world.sheet_mut(who) else { return };
        for event in change(sheet, &rules) {
            self.happenings.push(Happening::Sheet(Mention::new(who, &sheet.name), event));
        }
    }

    pub(super) fn set_action_points(&mut self, who: &Id, left: u32) {
        self.change_sheet(who, |sheet, rules| {
            sheet.set_action_points(left, rules);
            Vec::new()
        });
    }

    /// Those of the combatants whose sheets pass `test`, so that no other sheet is copied for a change.
    pub(super) fn those(&self, test: &dyn Fn(&Character) -> bool) -> Vec<Id> {
        let ids = self.fight.combatants.iter().map(|one| &one.id);
        ids.filter(|id| self.world.sheet(id).is_some_and(test)).cloned().collect()
    }
}
