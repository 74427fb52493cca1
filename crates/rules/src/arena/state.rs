//! A fight as the runs play it: a small state that is copied for each, and what the rules have said so far.

use super::Tactics;
use super::attacks::Criticals;
use super::blows::Blows;
use super::cast::{Fighter, Given, Kind, cast};
use super::changes::Changes;
use super::choice::Choices;
use super::duels::Duels;
use super::needs::Needs;
use super::routes::Routes;
use super::sights::Sights;
use super::standing::Standings;
use crate::basics::Id;
use crate::dice::{Cup, Draws};
use crate::fight::{Fight, FightAction, Side, Stage, Surroundings};
use crate::game::{Cell, HouseRules};
use crate::map::{Figure, Hex, Map, MapState};
use crate::world::{Action, World};
use std::rc::Rc;

/// What is remembered is forgotten once it comes to this many things, so that memory does not grow with the runs.
const MOST_REMEMBERED: usize = 400_000;

/// One fighter at one moment. The rest of their sheet is in [`State::numbers`].
#[derive(Clone, Copy, Default)]
pub(crate) struct Person {
    /// The numbers of their status, their rolls that are due and their standing.
    pub status: u32,
    pub due: u32,
    pub standing: u32,
    /// A bit for each state that follows from their sheet.
    pub states: u128,
    pub is_out: bool,
    pub has_left: bool,
    pub is_unaware: bool,
    pub has_acted: bool,
    /// They have delayed, so their turn has begun already.
    pub has_begun: bool,
    pub initiative: Option<u32>,
    pub spot: Option<Figure>,
    pub walked: u32,
    pub rides: Option<u16>,
    pub held_by: Option<u16>,
    /// They have fallen, and hold nobody since.
    pub has_let_go: bool,
}

#[derive(Clone, Default)]
pub(crate) struct State {
    pub people: Vec<Person>,
    /// Each fighter's, and then the value of each place's cover.
    pub numbers: Vec<i32>,
    pub order: Vec<usize>,
    /// Those whose turn is still to come in this round, the next one last.
    pub waiting: Vec<usize>,
    pub turn: Option<usize>,
    pub turn_is_missed: bool,
    pub round: u32,
    pub is_between_rounds: bool,
    /// Of each side, those who are there and can be attacked.
    pub up: [Vec<usize>; 2],
    /// Of each side, how many still count for it. Those who are yet to come do.
    pub standing: [usize; 2],
    pub ground: MapState,
    /// The number of what is open or broken on the map, and that of what is broken.
    pub openings: u32,
    pub breaches: u32,
    /// Whose, which weapon, and where.
    pub dropped: Vec<(usize, usize, Hex)>,
}

#[derive(Default)]
pub(crate) struct Memory {
    pub standings: Standings,
    pub changes: Changes,
    pub duels: Duels,
    pub criticals: Criticals,
    pub blows: Blows,
    pub choices: Choices,
    pub sights: Sights,
    pub routes: Routes,
}

/// What one run has come to, besides its state.
#[derive(Default)]
pub(crate) struct Course {
    pub attacks: u64,
    /// The points that each has taken from others.
    pub dealt: Vec<u32>,
    /// As each round ended.
    pub standing: Vec<[usize; 2]>,
    /// Something has happened in this round that may lead somewhere.
    pub is_stirred: bool,
    /// In any round so far.
    pub has_stirred: bool,
    /// Someone has a roll due.
    pub has_due: bool,
    /// Someone's standing has changed, so the map is to follow.
    pub is_unsettled: bool,
    /// Whose head, or else whose weapon, a critical event has just sent where.
    pub flung: Option<(usize, Cell, bool)>,
}

pub(crate) struct Arena {
    pub world: World,
    pub id: Id,
    pub fight: Rc<Fight>,
    pub rules: HouseRules,
    pub map: Option<Rc<Map>>,
    pub needs: Needs,
    pub fighters: Vec<Fighter>,
    pub kinds: Vec<Kind>,
    /// A question's fight: one attack a turn, none critical, and the order as it is given.
    pub is_plain: bool,
    /// Someone rides, or is held, on the map.
    pub has_carriers: bool,
    pub initiative: Cup,
    /// Of an attack that names no cost.
    pub cost_on_map: u32,
    pub start: State,
    /// As at the start, but loaded and with nothing that passes. Attacks are weighed against each other in it.
    pub rested: State,
    pub now: State,
    pub memory: Memory,
    pub course: Course,
    pub draws: Draws,
    /// The run's steps as the game master would take them, while they are wanted.
    pub script: Option<Vec<Action>>,
}

impl State {
    /// As `clone_from`, which when derived allocates anew.
    pub fn return_to(&mut self, start: &Self) {
        let Self {
            people,
            numbers,
            order,
            waiting,
            turn,
            turn_is_missed,
            round,
            is_between_rounds,
            up,
            standing,
            ground,
            openings,
            breaches,
            dropped,
        } = start;
        self.people.clone_from(people);
        self.numbers.clone_from(numbers);
        self.order.clone_from(order);
        self.waiting.clone_from(waiting);
        self.up.clone_from(up);
        self.ground.open.clone_from(&ground.open);
        self.ground.worn.clone_from(&ground.worn);
        self.dropped.clone_from(dropped);
        (self.turn, self.turn_is_missed, self.round, self.is_between_rounds) =
            (*turn, *turn_is_missed, *round, *is_between_rounds);
        (self.standing, self.openings, self.breaches) = (*standing, *openings, *breaches);
    }
}

impl Arena {
    pub fn new(
        world: World,
        id: &Id,
        fight: Rc<Fight>,
        plays: &dyn Fn(&Id) -> bool,
        tactics: &Tactics,
        given: &[(Id, Given)],
    ) -> Self {
        let rules = HouseRules::clone(world.rules());
        let (fighters, kinds) = cast(&world, &fight, plays, tactics, given);
        let mut arena = Self {
            id: id.clone(),
            map: fight.field.as_ref().and_then(|field| world.map(&field.map).cloned()),
            needs: Needs::of(&rules),
            is_plain: !given.is_empty(),
            has_carriers: fight
                .combatants
                .iter()
                .any(|one| one.spot.as_ref().is_some_and(|spot| spot.carrier().is_some())),
            initiative: Cup::new(&rules.turns.initiative),
            cost_on_map: if fight.field.is_some() && rules.has_action_points() { rules.map.attack } else { 0 },
            start: State::default(),
            rested: State::default(),
            now: State::default(),
            memory: Memory::default(),
            course: Course::default(),
            draws: Draws::seeded(),
            script: None,
            world,
            fight,
            rules,
            fighters,
            kinds,
        };
        arena.set_up();
        arena
    }

    /// Reads the state to start from off the fight and the sheets, with nothing remembered.
    fn set_up(&mut self) {
        let (fight, world) = (Rc::clone(&self.fight), self.world.clone());
        let place_of = |id: &Option<Id>| id.as_ref().and_then(|id| fight.position(id));
        self.memory = Memory { criticals: Criticals::of(&self.rules), ..Memory::default() };
        self.now = State {
            order: (0..self.fighters.len()).collect(),
            waiting: fight.still_to_act().iter().rev().filter_map(|id| fight.position(id)).collect(),
            turn: place_of(&fight.turn),
            turn_is_missed: fight.round_state.turn_is_missed,
            round: fight.round,
            is_between_rounds: fight.stage == Stage::Prepared || fight.is_between_rounds(),
            ..State::default()
        };
        for (who, one) in fight.combatants.iter().enumerate() {
            let spot = one.spot.as_deref();
            self.now.people.push(Person {
                has_left: one.withdrawal.is_some(),
                is_unaware: fight.is_unaware(one),
                has_acted: fight.round_state.acted.contains(&one.id),
                has_begun: fight.round_state.delayed.contains(&one.id),
                initiative: one.initiative,
                spot: spot.zip(world.board(&fight)).map(|(spot, board)| board.figure(spot)),
                walked: spot.map_or(0, |spot| spot.walked),
                rides: spot.and_then(|spot| place_of(&spot.rides)).map(|place| place as u16),
                held_by: spot.and_then(|spot| place_of(&spot.held_by)).map(|place| place as u16),
                ..Person::default()
            });
            let kind = &mut self.kinds[self.fighters[who].kind];
            let sheet = world.sheet(&one.id).unwrap_or(&kind.sheet).clone();
            self.now.numbers.extend(kind.layout.read(&sheet, &self.rules));
            self.take_status(who, Some(&sheet));
        }
        (0..self.fighters.len()).for_each(|who| self.refresh(who, true));
        self.now
            .numbers
            .extend(fight.places.iter().map(|place| place.cover.as_ref().map_or(0, |cover| cover.value as i32)));
        if let Some(field) = &fight.field {
            self.now.ground = field.state.clone();
            let weapon = |owner: &Id, id: &Id| world.sheet(owner)?.weapons.iter().position(|weapon| weapon.id == *id);
            let dropped = field
                .dropped
                .iter()
                .filter_map(|it| Some((fight.position(&it.owner)?, weapon(&it.owner, &it.weapon)?, it.at)));
            self.now.dropped = dropped.collect();
            self.note_openings();
        }
        self.count_heads();
        if self.is_plain {
            self.now.order.sort_by_key(|who| std::cmp::Reverse(fight.combatants[*who].initiative));
        }
        self.start = self.now.clone();
        (0..self.fighters.len()).for_each(|who| self.rest(who));
        self.rested = self.now.clone();
    }

    pub fn begin_run(&mut self, seed: u32, run: u32) {
        let Memory { standings, changes, duels, criticals, blows, choices, sights, routes } = &self.memory;
        if standings.size()
            + changes.size()
            + duels.size()
            + criticals.size()
            + blows.size()
            + choices.size()
            + sights.size()
            + routes.size()
            > MOST_REMEMBERED
        {
            self.set_up();
        }
        self.now.return_to(&self.start);
        self.draws = Draws::of_run(seed, run);
        self.course.dealt.clear();
        self.course.dealt.resize(self.fighters.len(), 0);
        self.course.standing.clear();
        (self.course.attacks, self.course.has_due) = (0, true);
        (self.course.is_stirred, self.course.has_stirred, self.course.flung) = (false, false, None);
    }

    pub fn count_heads(&mut self) {
        let State { people, up, standing, round, .. } = &mut self.now;
        up.iter_mut().for_each(Vec::clear);
        *standing = [0; 2];
        for (who, (fighter, person)) in self.fighters.iter().zip(people).enumerate() {
            if let Some(camp) = fighter.camp.filter(|_| !person.is_out && !person.has_left) {
                standing[camp] += 1;
                if fighter.arrives <= *round {
                    up[camp].push(who);
                }
            }
        }
    }

    pub fn is_decided(&self) -> bool {
        self.now.standing[0] == 0 || self.now.standing[1] == 0
    }

    pub fn kind(&self, who: usize) -> &Kind {
        &self.kinds[self.fighters[who].kind]
    }

    /// The place in [`State::up`] of those whom they fight.
    pub fn foes_of(&self, who: usize) -> usize {
        usize::from(self.fighters[who].side == Side::Party)
    }

    pub fn numbers_of(&self, who: usize) -> &[i32] {
        &self.now.numbers[self.fighters[who].base..=self.fighters[who].spent]
    }

    /// Adds a step to the script, if one is kept.
    pub fn note(&mut self, action: impl FnOnce(&Self) -> Action) {
        if self.script.is_some() {
            let action = action(self);
            self.script.get_or_insert_default().push(action);
        }
    }

    pub fn note_order(&mut self, order: impl FnOnce(&Self) -> FightAction) {
        self.note(|arena| Action::Fight(arena.id.clone(), order(arena)));
    }

    pub fn id_of(&self, who: usize) -> Id {
        self.fighters[who].id.clone()
    }
}
