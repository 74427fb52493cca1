//! The turns of a whole group at once: whom each attacks, with what, and every die of it.

mod dice;
mod steps;

use crate::attack::{Attack, AttackSource, Strike};
use crate::basics::Id;
use crate::fight::{Combatant, FightAction, Stage};
use crate::game::Refusal;
use crate::hit::DamageRoll;
use crate::world::{Action, Event, World};

/// Gives a face of a die with so many sides.
pub type Die<'a> = &'a mut dyn FnMut(u32) -> u32;

/// What the game master says of one member's turn. What is not said is chosen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wish {
    pub target: Option<Id>,
    pub weapon: Option<AttackSource>,
    /// On a map, they do not move.
    pub stays: bool,
    pub does_nothing: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MemberTurn {
    pub who: Id,
    pub wish: Wish,
    pub target: Option<Id>,
    pub weapon: Option<AttackSource>,
    /// Standing up, and closing in.
    pub moves: Vec<FightAction>,
    pub strikes: Vec<Strike>,
    /// Why they make no attack, though they would.
    pub hindrance: Option<Refusal>,
}

/// One member's turn, as it comes out after those before it.
pub struct TurnPreview {
    pub turn: MemberTurn,
    /// After their moves, and before their blows.
    pub world: World,
    pub events: Result<Vec<Event>, Refusal>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GroupTurn {
    fight: Id,
    turns: Vec<MemberTurn>,
}

impl World {
    /// Whoever is acting, and the others of their group who act right after. It is empty unless they are several.
    pub fn acting_group<'a>(&'a self, id: &Id) -> Vec<&'a Combatant> {
        let Ok(fight) = self.fight(id) else { return Vec::new() };
        let Some(acting) = fight.turn.as_ref().filter(|_| fight.stage == Stage::Running) else { return Vec::new() };
        let group = fight.group_of(acting);
        let without_turns = if group.len() > 1 { self.without_turns(fight) } else { Vec::new() };
        let is_to_act = |one: &&Combatant| {
            let has_turn =
                !fight.has_acted(&one.id) && !fight.is_delaying(&one.id) && !without_turns.contains(&&one.id);
            has_turn && self.can_act(one) && one.guest.is_none()
        };
        Some(group.iter().filter(is_to_act).collect::<Vec<_>>()).filter(|all| all.len() > 1).unwrap_or_default()
    }
}

impl GroupTurn {
    /// Nothing is rolled until it is [played](Self::play).
    pub fn new(fight: &Id) -> Self {
        Self { fight: fight.clone(), turns: Vec::new() }
    }

    /// Their turn is to be chosen and rolled anew. The dice of the others stay as they fell.
    pub fn wish(&mut self, who: &Id, wish: Wish) {
        for turn in self.turns.iter_mut().filter(|turn| turn.who == *who) {
            *turn = MemberTurn::unrolled(who, wish.clone());
        }
    }

    /// In place of those that were rolled for them.
    pub fn set_strikes(&mut self, who: &Id, strikes: &[Strike]) {
        for turn in self.turns.iter_mut().filter(|turn| turn.who == *who) {
            (turn.strikes, turn.hindrance) = (strikes.to_vec(), None);
            if let Some(first) = strikes.first() {
                (turn.target, turn.weapon) = (first.target.clone(), Some(first.attack.attack_source.clone()));
            }
        }
    }

    /// Rolls what is not rolled yet. Gives each turn, and unless one is refused, the action that takes them all and
    /// passes the turn on.
    pub fn play(&mut self, world: &World, die: Die) -> (Vec<TurnPreview>, Option<Action>) {
        let id = self.fight.clone();
        let members: Vec<Id> = world.acting_group(&id).into_iter().map(|one| one.id.clone()).collect();
        let round = world.fight(&id).map_or(0, |fight| fight.round);
        let (mut world, mut previews, mut actions) = (world.clone(), Vec::<TurnPreview>::new(), Vec::new());
        while let Some(who) =
            world.fight(&id).ok().filter(|fight| fight.round == round).and_then(|fight| fight.turn.clone())
            && members.contains(&who)
            && previews.iter().all(|preview| preview.turn.who != who)
        {
            let place = self.turns.iter().position(|turn| turn.who == who).unwrap_or(self.turns.len());
            if place == self.turns.len() {
                self.turns.push(MemberTurn::unrolled(&who, Wish::default()));
            }
            let taken: Vec<Id> = previews.iter().filter_map(|preview| preview.turn.target.clone()).collect();
            let turn = &mut self.turns[place];
            if turn.target.is_none() && !turn.wish.does_nothing {
                turn.plan(&world, &id, &taken, die);
            }
            let mut take = |world: &mut World, action: Action| {
                let change = world.apply_in(Some(&id), &action)?;
                *world = world.after(&change);
                actions.push(action);
                Ok::<_, Refusal>(change.events)
            };
            let moved: Result<Vec<_>, _> =
                turn.moves.iter().map(|order| take(&mut world, Action::Fight(id.clone(), order.clone()))).collect();
            let before = world.clone();
            // An earlier member may have been given another cell since these were rolled.
            let sighted = |strike: &Strike| {
                if strike.area.is_none() && strike.sighting.is_some() {
                    before.sighted(strike.clone(), None, Some(&id))
                } else {
                    strike.clone()
                }
            };
            turn.strikes = turn.strikes.iter().map(sighted).collect();
            let events = moved.map(|events| events.concat()).and_then(|mut events| {
                if !turn.strikes.is_empty() {
                    events.extend(take(&mut world, Action::Hit(turn.strikes.clone()))?);
                }
                Ok(events)
            });
            previews.push(TurnPreview { turn: turn.clone(), world: before, events });
            _ = take(&mut world, Action::Fight(id.clone(), FightAction::Next));
        }
        let is_sound = !previews.is_empty() && previews.iter().all(|preview| preview.events.is_ok());
        (previews, is_sound.then_some(Action::Together(actions)))
    }
}

impl MemberTurn {
    fn unrolled(who: &Id, wish: Wish) -> Self {
        Self {
            who: who.clone(),
            wish,
            target: None,
            weapon: None,
            moves: Vec::new(),
            strikes: Vec::new(),
            hindrance: None,
        }
    }

    /// `taken` are the targets of those before them.
    fn plan(&mut self, world: &World, id: &Id, taken: &[Id], die: Die) {
        let Some(target) = self.wish.target.clone().or_else(|| steps::usual_target(world, id, &self.who, taken, die))
        else {
            return;
        };
        let mut world = world.clone();
        self.moves = steps::approach(&mut world, id, &self.who, &target, &self.wish);
        self.weapon = self.wish.weapon.clone().or_else(|| steps::usual_weapon(&world, id, &self.who, &target));
        let strike = self.weapon.clone().ok_or(Refusal::NoSuchGear).and_then(|weapon| {
            world.rolled_strike(Attack::new(Some(self.who.clone()), weapon, DamageRoll::Missed), &target, Some(id), die)
        });
        (self.hindrance, self.target) = (strike.as_ref().err().cloned(), Some(target));
        self.strikes = Vec::from_iter(strike);
    }
}
