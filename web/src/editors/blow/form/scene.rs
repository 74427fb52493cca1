//! All that the form may know besides what was entered.

use super::Target;
use crate::state::Victim;
use gambeson_rules::play::{Table, World};
use gambeson_rules::{Fight, Id, Stage};
use std::rc::Rc;

#[derive(Clone, Debug)]
pub struct Scene {
    pub table: Rc<Table>,
    /// The fight on show, or for a correction, the step's own.
    pub fight: Option<Id>,
    /// The sheet that is open.
    pub sheet: Option<Id>,
    /// The form stands beside the fight, on a wide screen.
    pub beside_fight: bool,
    /// At a live table, where other hands move the turn too.
    pub is_shared: bool,
    /// At a player's end of it.
    pub is_seat: bool,
}

/// A table that changes is a new one, so it is not looked into.
impl PartialEq for Scene {
    fn eq(&self, other: &Self) -> bool {
        let Self { table, fight, sheet, beside_fight, is_shared, is_seat } = self;
        Rc::ptr_eq(table, &other.table)
            && (fight, sheet) == (&other.fight, &other.sheet)
            && (*beside_fight, *is_shared, *is_seat) == (other.beside_fight, other.is_shared, other.is_seat)
    }
}

#[derive(Clone, Debug, PartialEq)]
struct Turn {
    fight: Id,
    round: u32,
    acting: Option<Id>,
}

/// The turn and the open sheet, at the time when a blow was begun.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Occasion {
    turn: Option<Turn>,
    sheet: Option<Id>,
    /// The fight that the form stands beside.
    beside: Option<Id>,
}

impl Occasion {
    /// A blow from nobody in particular is for whoever's sheet is open, and ends when another is opened.
    pub(super) fn holds(&self, scene: &Scene, from_nobody: bool) -> bool {
        (&self.turn, &self.beside) == (&scene.turn(), &scene.beside()) && (!from_nobody || self.has_its_sheet(scene))
    }

    pub(super) fn has_its_sheet(&self, scene: &Scene) -> bool {
        self.sheet == scene.sheet
    }
}

impl Scene {
    pub fn world(&self) -> &World {
        self.table.world()
    }

    fn running(&self) -> Option<(&Id, &Rc<Fight>)> {
        let id = self.fight.as_ref()?;
        Some((id, self.world().fight(id).ok().filter(|fight| fight.stage == Stage::Running)?))
    }

    /// Whether they outlast fights, or are in this one while it lasts.
    pub(super) fn is_at_hand(&self, id: &Id) -> bool {
        let fight = self.fight.as_ref().and_then(|fight| self.world().fight(fight).ok());
        self.world().character(id).is_ok_and(|character| !character.extra)
            || fight.is_some_and(|fight| fight.stage != Stage::Over && fight.position(id).is_some())
    }

    fn turn(&self) -> Option<Turn> {
        self.running().map(|(id, fight)| Turn { fight: id.clone(), round: fight.round, acting: fight.turn.clone() })
    }

    /// Whose turn it is, unless they are only glimpsed, and so not this device's to play.
    pub fn acting(&self) -> Option<&Id> {
        self.running()?.1.turn.as_ref().filter(|turn| !self.world().is_remote(turn))
    }

    pub(super) fn occasion(&self) -> Occasion {
        Occasion { turn: self.turn(), sheet: self.sheet.clone(), beside: self.beside() }
    }

    fn beside(&self) -> Option<Id> {
        self.fight.clone().filter(|_| self.beside_fight)
    }

    pub(super) fn open_sheet(&self) -> Target {
        let sheet = self.sheet.clone().filter(|id| !self.beside_fight || self.is_at_hand(id));
        sheet.map_or(Target::Unchosen, |id| Target::Victim(Victim::Character(id)))
    }

    /// The number of the step that Undo would take back.
    pub(super) fn latest(&self) -> Option<u32> {
        self.table.undoable().last().map(|entry| entry.number)
    }

    /// The number of the step that Redo would take again. A seat has no Redo: its last request has struck the step out.
    pub(super) fn undone(&self) -> Option<u32> {
        if self.is_seat {
            let is_gone = |step: &u32| self.table.undoable().iter().all(|entry| entry.number != *step);
            return self.table.head().checked_sub(1).filter(is_gone);
        }
        self.table.redoable().last().map(|entry| entry.number)
    }
}
