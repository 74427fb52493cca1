//! What a tap or a drag does in play.

use super::camera::Touch;
use super::desk::{Focus, Scene};
use crate::editors::blow::on_map;
use crate::editors::turn;
use crate::state::{live, store};
use gambeson_rules::maps::{Hex, Manoeuvre, MapAction, Path, Payment, Point};
use gambeson_rules::play::{Action, FightAction, Refusal};
use gambeson_rules::{Id, Side};

/// From a door, in 120ths of a yard, within which a tap is on it.
const ON_A_DOOR: u32 = 25;

/// How the actor would get to a cell.
pub enum Journey {
    Walk(Path),
    /// A player must ask the game master.
    Overruled(Path, Refusal),
    /// The game master moves anyone anywhere. It has why they could not walk, if it is their turn.
    Put(Option<Refusal>),
}

impl Scene<'_> {
    /// Only in their own turn does the game master's doing cost them anything.
    fn is_free_for(&self, who: &Id) -> bool {
        self.is_master && (!self.is_running() || self.open.fight.turn.as_ref() != Some(who))
    }

    pub fn journey(&self, who: &Id, to: Hex) -> Result<Journey, Refusal> {
        let put = |why| self.board.has_room_for(who, to).map(|()| Journey::Put(why));
        if self.is_free_for(who) {
            return put(None);
        }
        let too_far = |path: &Path| self.board.hindrance_to(who, path).map(Refusal::from);
        match self.board.path(who, to).map(|path| (too_far(&path), path)) {
            Ok((None, path)) => Ok(Journey::Walk(path)),
            Ok((Some(why), _)) | Err(why) if self.is_master => put(Some(why)),
            Ok((Some(why), path)) => Ok(Journey::Overruled(path, why)),
            Err(why) => Err(why),
        }
    }

    fn give(&self, action: MapAction) -> bool {
        store::succeeded(self.open.on_map(action))
    }

    pub fn go(&self, who: &Id, to: Hex) {
        let walk =
            |path: Path, payment| MapAction::Move { who: who.clone(), manoeuvre: Manoeuvre::Walk(path.cells), payment };
        let facing = self.open.fight.spot(who).map(|spot| spot.facing).unwrap_or_default();
        let is_done = match self.journey(who, to) {
            Ok(Journey::Walk(path)) => self.give(walk(path, Payment::ByTheRules)),
            Ok(Journey::Overruled(path, _)) => self.give(walk(path, Payment::Overruled)),
            Ok(Journey::Put(_)) => self.give(MapAction::Put(vec![(who.clone(), Some((to, facing)))])),
            Err(why) => store::succeeded(Err(why)),
        };
        self.set_focus(if is_done { Focus::Nothing } else { Focus::Cell(to) });
    }

    /// What the rules forbid, the game master does all the same, and a player asks for.
    pub fn manoeuvre(&self, who: &Id, manoeuvre: Manoeuvre) {
        let by = |payment| MapAction::Move { who: who.clone(), manoeuvre: manoeuvre.clone(), payment };
        let tried = self.world.apply(&Action::Fight(self.open.id.clone(), FightAction::Map(by(Payment::ByTheRules))));
        match tried {
            _ if self.is_free_for(who) => _ = self.give(by(Payment::Free)),
            Err(why @ Refusal::Forbidden(_)) => {
                let overrule = by(Payment::Overruled);
                turn::ask_to_overrule(t!("name-map"), &why, self.tap(move |scene| _ = scene.give(overrule.clone())));
            }
            _ => _ = self.give(by(Payment::ByTheRules)),
        }
    }

    /// Has the next stroke put a side on the map, if any is yet to be.
    pub fn offer_placing(&self) {
        let side = Side::ALL.iter().copied().find(|side| self.is_master && !self.board.unplaced(*side).is_empty());
        self.set_focus(side.map_or(Focus::Nothing, Focus::Placing));
    }

    fn place(&self, side: Side, line: [Point; 2]) {
        if self.give(MapAction::Put(self.board.lined_up(&self.board.unplaced(side), line.map(Point::cell)))) {
            Scene::with(self.draft, |now| now.offer_placing());
        }
    }

    pub fn choose(&self, who: &Id) {
        self.change(|desk| (desk.chosen, desk.focus) = (Some(who.clone()), Focus::Nothing));
    }

    /// Attacks them, or chooses them where there is nobody to attack with.
    pub fn turn_to(&self, who: &Id) {
        match self.actor().filter(|_| self.is_running()) {
            Some(actor) if actor != who => {
                on_map::begin(actor, who);
                self.set_focus(Focus::Person(who.clone()));
            }
            _ => self.choose(who),
        }
    }

    pub fn can_be_grabbed(&self, point: Point) -> bool {
        matches!(self.desk.focus, Focus::Placing(_) | Focus::Area { .. })
            || self.person_at(point.cell()).is_some_and(|who| live::now().acts_for(who))
    }

    fn tap_in_play(&self, point: Point) {
        let cell = point.cell();
        let mark = self.open.fight.combatants.iter().find(|one| one.spot.is_none() && one.last_seen == Some(cell));
        let door = self.board.ground.map.walls_at(point, ON_A_DOOR).into_iter().find(|wall| wall.is_door);
        match (self.next_person_at(cell), door, self.actor()) {
            (Some(who), ..) => self.turn_to(who),
            (_, Some(door), _) => self.set_focus(Focus::Door(door.id)),
            _ if !self.board.ground.map.contains(cell) => self.set_focus(Focus::Nothing),
            // A tap on the mark attacks, and a second one is on its cell.
            _ if let Some(one) = mark.filter(|one| {
                self.desk.focus != Focus::Person(one.id.clone()) && self.desk.focus != Focus::Cell(cell)
            }) =>
            {
                self.turn_to(&one.id)
            }
            (.., Some(actor)) if self.desk.focus == Focus::Cell(cell) => self.go(actor, cell),
            _ => self.set_focus(Focus::Cell(cell)),
        }
    }

    pub fn touch_in_play(&self, touch: Touch) {
        match (touch, &self.desk.focus) {
            (Touch::Cancel, Focus::Cell(_)) => self.set_focus(Focus::Nothing),
            (Touch::Cancel, focus) => self.set_focus(focus.clone()),
            (Touch::Tap(at), Focus::Placing(side)) => self.place(*side, [at; 2]),
            (Touch::Drop { from, to }, Focus::Placing(side)) => self.place(*side, [from, to]),
            (Touch::Drag { from, to }, Focus::Placing(_)) => {
                self.change(|desk| desk.stroke = [from, to].map(|end| end.cell().centre()).into())
            }
            (Touch::Tap(at), &Focus::Area { radius, .. }) => self.set_focus(Focus::Area { centre: at.cell(), radius }),
            (Touch::Drag { from, to } | Touch::Drop { from, to }, Focus::Area { .. }) => {
                self.set_focus(Focus::Area {
                    centre: from.cell(),
                    radius: from.cell().distance(to.cell()).min(super::panel::WIDEST_AREA),
                });
            }
            (Touch::Tap(at), _) => self.tap_in_play(at),
            (Touch::Drag { from, to }, _) => {
                let grabbed = self.desk.grabbed.clone().or(self.person_at(from.cell()).cloned());
                self.change(|desk| (desk.grabbed, desk.focus) = (grabbed, Focus::Cell(to.cell())));
            }
            (Touch::Drop { from, to }, _) => match self.desk.grabbed.as_ref().filter(|_| from.cell() != to.cell()) {
                // Going too far is asked for with a tap, and not by a slip of the finger.
                Some(who)
                    if matches!(self.journey(who, to.cell()), Ok(Journey::Overruled(..) | Journey::Put(Some(_)))) =>
                {
                    self.set_focus(Focus::Cell(to.cell()))
                }
                Some(who) => self.go(who, to.cell()),
                None => self.set_focus(Focus::Nothing),
            },
        }
    }
}
