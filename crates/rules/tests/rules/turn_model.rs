//! Turns, held against a slow and obvious model.

use crate::support::*;
use gambeson_rules::hit::Harm;
use gambeson_rules::play::*;
use gambeson_rules::*;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use std::rc::Rc;

/// A bleeds, stays in the fight and is never hurt. All have one name, which events cannot tell apart.
const PEOPLE: [&str; 5] = ["a", "b", "c", "d", "e"];
const KILL: u32 = 99;

#[derive(Clone, Debug)]
enum Step {
    FightAction(FightAction),
    Delay,
    Hurt(&'static str, u32),
    Undo,
    /// One of the steps that hurt gets these wounds, or is removed.
    Correct(Index, Option<u32>),
}

fn step() -> impl Strategy<Value = Step> {
    let anyone = || select(PEOPLE.to_vec()).prop_map(Id::from);
    let mortal = || select(PEOPLE[1..].to_vec());
    let wounds = || select(vec![1, KILL]);
    let order = prop_oneof![
        10 => Just(FightAction::Next),
        2 => (anyone(), 0..5_usize).prop_map(|(id, to)| FightAction::Move(id, to)),
        3 => (anyone(), 0..6_u32).prop_map(|(id, total)| FightAction::Initiative(vec![(id, Initiative::Total(total))])),
        3 => anyone().prop_map(|id| FightAction::Join(id, Side::Foes)),
        2 => mortal().prop_map(|id| FightAction::Leave(id.into())),
        3 => anyone().prop_map(FightAction::StepIn),
    ];
    prop_oneof![
        23 => order.prop_map(Step::FightAction),
        3 => Just(Step::Delay),
        2 => (mortal(), wounds()).prop_map(|(id, wounds)| Step::Hurt(id, wounds)),
        2 => Just(Step::Undo),
        3 => (any::<Index>(), proptest::option::of(wounds())).prop_map(|(index, wounds)| Step::Correct(index, wounds)),
    ]
}

/// The game master's paper. The order, and who is down, are read from the world.
#[derive(Clone, Debug, Default)]
struct Paper {
    round: u32,
    acting: Option<Id>,
    had_turn: Vec<Id>,
    delayed: Vec<Id>,
    seen_this_round: Vec<Id>,
    newcomers: Vec<Id>,
}

fn fight(world: &World) -> &Fight {
    world.fight(&"f".into()).unwrap()
}

fn order_of(world: &World) -> Vec<Id> {
    fight(world).combatants.iter().map(|one| one.id.clone()).collect()
}

impl Paper {
    fn call_next(&mut self, world: &World) {
        self.acting = None;
        for among_delayers in [false, true] {
            for id in order_of(world) {
                if self.had_turn.contains(&id) || self.delayed.contains(&id) != among_delayers {
                    continue;
                }
                self.had_turn.push(id.clone());
                if world.stands(&id, None) {
                    self.acting = Some(id);
                    return;
                }
            }
        }
    }

    /// `world` is as the order left it.
    fn note(&mut self, order: &FightAction, world: &World) {
        match order {
            FightAction::Next => {
                self.call_next(world);
                if self.acting.is_none() {
                    *self = Self { round: self.round + 1, seen_this_round: order_of(world), ..Self::default() };
                    self.call_next(world);
                }
            }
            FightAction::Leave(id) if self.acting.as_ref() == Some(id) => self.call_next(world),
            FightAction::Join(id, _) if !self.seen_this_round.contains(id) => {
                self.seen_this_round.push(id.clone());
                self.newcomers.push(id.clone());
            }
            FightAction::Initiative(totals) if self.newcomers.contains(&totals[0].0) => {
                let id = &totals[0].0;
                self.newcomers.retain(|other| other != id);
                let initiative = |id| fight(world).combatant(id).unwrap().initiative;
                let is_late = self.acting.as_ref().is_some_and(|acting| initiative(id) > initiative(acting));
                if is_late && !self.delayed.contains(id) {
                    self.had_turn.push(id.clone());
                }
            }
            FightAction::Delay(id) => {
                self.had_turn.retain(|other| other != id);
                self.delayed.push(id.clone());
                self.call_next(world);
            }
            FightAction::StepIn(id) => {
                assert!(self.delayed.contains(id) && !self.had_turn.contains(id));
                self.had_turn.push(id.clone());
                self.acting = Some(id.clone());
            }
            _ => {}
        }
    }
}

fn hurt(who: &Id, wounds: u32) -> Rc<Action> {
    Rc::new(Action::Edit(who.clone(), Edit::Hurt(Harm::new(wounds, 0))))
}

fn begun() -> Table {
    let mut bleeder = person();
    bleeder.formulas.insert(Derived::HitPoints, dice::Formula::number(999));
    bleeder.effects.bleeding = 1;
    let world = world_of([vec![bleeder], vec![person(); 4]].concat());
    let joins = PEOPLE[..3].iter().map(|id| FightAction::Join((*id).into(), Side::Party));
    let orders = joins.chain([FightAction::Next]).map(|order| Action::Fight("f".into(), order));
    let setup = [Action::Prepare("f".into(), Name::own("Ford"))].into_iter().chain(orders);
    Table::new(act(&world, Action::Together(setup.collect())))
}

fn command(step: Step, table: &Table) -> Option<Command> {
    let ordering = |order| Command::from(Action::Fight("f".into(), order));
    Some(match step {
        Step::FightAction(order) => ordering(order),
        Step::Delay => ordering(FightAction::Delay(fight(table.world()).turn.clone()?)),
        Step::Hurt(who, wounds) => Command::Do { action: hurt(&who.into(), wounds), shown: None },
        Step::Undo => Command::Undo(table.undoable().last()?.number),
        Step::Correct(index, wounds) => {
            let victim = |entry: &Rc<Entry>| match entry.action.as_deref()? {
                Action::Edit(who, _) => Some((entry.number, who.clone())),
                _ => None,
            };
            let hurts: Vec<(u32, Id)> = table.undoable().iter().filter_map(victim).collect();
            let (number, who) = (!hurts.is_empty()).then(|| index.get(&hurts))?;
            Command::Correct(*number, wounds.map(|wounds| hurt(who, wounds)))
        }
    })
}

#[test]
fn nobody_gains_or_loses_a_turn_and_bleeding_is_charged_once_a_round() {
    let corrections = std::cell::Cell::new(0);
    proptest!(seeded(), |(steps in proptest::collection::vec(step(), 60))| {
        let mut table = begun();
        let mut paper = Paper { had_turn: order_of(table.world()), ..Paper::default() };
        paper.note(&FightAction::Next, table.world());
        let mut earlier = Vec::new();
        for step in steps {
            let Some(command) = command(step, &table) else { continue };
            match table.run(&command, 0) {
                Ok(_) => {}
                Err(refusal) if let Command::Correct(number, action) = &command => {
                    let refused = table.preview_correction(*number, action.as_ref()).unwrap_err();
                    assert_eq!(refused.blocked_by, None, "nobody attacks here: {refusal:?}");
                    continue;
                }
                Err(_) => continue,
            }
            match &command {
                Command::Undo(_) => paper = earlier.pop().unwrap(),
                _ => earlier.push(paper.clone()),
            }
            match &command {
                Command::Do { action, .. } => {
                    if let Action::Fight(_, order) = &**action {
                        paper.note(order, table.world());
                    }
                }
                Command::Correct(..) => corrections.update(|count| count + 1),
                _ => {}
            }
            let world = table.world();
            prop_assert_eq!((fight(world).round, &fight(world).turn), (paper.round, &paper.acting));
            for id in order_of(world).iter().filter(|id| paper.acting.as_ref() != Some(id)) {
                prop_assert_eq!(fight(world).has_acted(id), paper.had_turn.contains(id), "{}", id);
            }
            prop_assert_eq!(a(world).damage.wounds, paper.round - 1);
        }
    });
    assert!(corrections.get() > 200, "{corrections:?}");
}
