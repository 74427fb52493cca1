//! What the user has chosen on the map. None of it is saved.

use super::tools::Brush;
use crate::state::{OpenFight, live, store, view};
use crate::ui::Draft;
use gambeson_rules::maps::{Board, Hex, Point};
use gambeson_rules::play::World;
use gambeson_rules::{Id, Side, Stage};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Focus {
    #[default]
    Nothing,
    /// To move to.
    Cell(Hex),
    Door(u32),
    /// To attack.
    Person(Id),
    Area {
        centre: Hex,
        radius: u32,
    },
    /// Those of a side who are yet to be put on the map.
    Placing(Side),
}

#[derive(Clone, Default, PartialEq)]
pub struct Desk {
    pub focus: Focus,
    /// In place of whoever's turn it is.
    pub chosen: Option<Id>,
    /// The figure under the finger.
    pub grabbed: Option<Id>,
    /// While the map is being drawn.
    pub brush: Option<Brush>,
    /// The ids of walls and things.
    pub selection: Vec<u32>,
    /// A drag that is under way, or the first of two taps.
    pub stroke: Vec<Point>,
    /// The keyboard's.
    pub cursor: Option<Hex>,
}

/// The desk, and the fight as it is now.
pub struct Scene<'a> {
    pub draft: &'a Draft<Desk>,
    pub desk: Desk,
    pub open: &'a OpenFight,
    pub world: &'a World,
    pub board: Board<'a>,
    /// This device is no seat.
    pub is_master: bool,
}

impl<'a> Scene<'a> {
    pub fn of(draft: &'a Draft<Desk>, open: &'a OpenFight, world: &'a World) -> Option<Self> {
        let (mut desk, board) = (draft.get(), world.board(&open.fight)?);
        // Undo may have put them back.
        if matches!(desk.focus, Focus::Placing(side) if board.unplaced(side).is_empty()) {
            desk.focus = Focus::Nothing;
        }
        Some(Self { draft, desk, open, world, board, is_master: live::now().playing.is_none() })
    }

    /// Runs `task` on the scene as it is then, which a tap must, since it may come before the next drawing.
    pub fn with<T>(draft: &Draft<Desk>, task: impl FnOnce(&Scene) -> T) -> Option<T> {
        let world = store::world();
        let open = view::now().fight(&world)?;
        Some(task(&Scene::of(draft, &open, &world)?))
    }

    pub fn tap<F: Fn(&Scene) + 'static>(&self, task: F) -> impl Fn() + use<F> {
        let draft = self.draft.clone();
        move || _ = Scene::with(&draft, &task)
    }

    /// Draws nothing again if nothing changes.
    pub fn change(&self, change: impl FnOnce(&mut Desk)) {
        let mut desk = self.draft.get();
        change(&mut desk);
        if desk != self.draft.get() {
            self.draft.change(|old| *old = desk);
        }
    }

    pub fn set_focus(&self, focus: Focus) {
        self.change(|desk| (desk.focus, desk.grabbed, desk.stroke) = (focus, None, Vec::new()));
    }

    pub fn is_running(&self) -> bool {
        self.open.fight.stage == Stage::Running
    }

    /// Whom this device moves, and attacks with.
    pub fn actor(&self) -> Option<&Id> {
        let (live, fight) = (live::now(), &self.open.fight);
        let own = fight.combatants.iter().filter(|_| !self.is_master).map(|one| &one.id);
        let mut candidates = self.desk.grabbed.iter().chain(&self.desk.chosen).chain(&fight.turn).chain(own);
        candidates.find(|id| fight.position(id).is_some() && live.acts_for(id))
    }

    /// The actor first, a holder before the held, and a rider before the mount.
    fn people_at(&self, cell: Hex) -> Vec<&'a Id> {
        let mut there: Vec<_> = self.board.placed().filter(|(_, spot)| spot.at == cell).collect();
        there.sort_by_key(|(one, spot)| (Some(&one.id) != self.actor(), spot.held_by.is_some(), spot.rides.is_none()));
        there.into_iter().map(|(one, _)| &one.id).collect()
    }

    pub fn person_at(&self, cell: Hex) -> Option<&'a Id> {
        self.people_at(cell).first().copied()
    }

    /// Taps go round those who share a cell.
    pub fn next_person_at(&self, cell: Hex) -> Option<&'a Id> {
        let there = self.people_at(cell);
        let last = if let Focus::Person(who) = &self.desk.focus { Some(who) } else { self.actor() };
        there.iter().skip_while(|who| Some(**who) != last).nth(1).or(there.first()).copied()
    }
}
