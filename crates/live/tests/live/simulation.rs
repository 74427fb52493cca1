//! The shipped master and seats under loss, repeats, reordering, partitions, restarts and failed writes.
//!
//! `SEEDS=10000 cargo test --release -p gambeson-live simulation` runs more of it.

use crate::support::*;
use gambeson_live::{Admission, Decision, Message, Outcome, QuestionKind, Standing, Write};
use gambeson_rules::dice::Roll;
use gambeson_rules::play::CombatantEvent;
use gambeson_rules::play::{Action, CheckSpec, Command, Edit, Event, FightAction, FreeRoll, PackEdit};
use gambeson_rules::{
    Affliction, AttackRoll, Condition, Counter, Cover, Hides, Id, Name, Place, Pool, Side, SkillOrAttribute,
};
use rand_pcg::rand_core::Rng;
use std::collections::BTreeMap;
use std::rc::Rc;

const STORMY_STEPS: u32 = 250;

/// A request that a phone's disk has had.
struct Asked {
    phone: usize,
    events: Vec<Event>,
}

struct Storm {
    game: Game,
    /// With the time at which each arrives.
    flying: Vec<(u64, Message)>,
    is_calm: bool,
    /// In hundredths.
    loss: u32,
    /// By phone and request.
    asked: BTreeMap<(usize, u32), Asked>,
    /// What each phone has asked for and not saved yet.
    unsaved: Vec<Vec<(u32, Asked)>>,
    /// How often the master's disk has taken a step for each mark.
    done: BTreeMap<u32, u32>,
    /// The mark of each request.
    marks: BTreeMap<(usize, u32), u32>,
    next_mark: u32,
    /// Turns that phones have ended, as the master's disk has them.
    turns_ended: usize,
}

/// A number that a request carries into its step, so that the step can be told from any other.
fn mark_of(action: &Action) -> Option<u32> {
    match action {
        Action::Hit(strikes) => strikes[0].attack.strength,
        Action::Edit(_, Edit::Afflict(Affliction::Condition(condition))) => condition.turns,
        Action::Edit(_, Edit::MakeCheck(check_spec, _)) => check_spec.difficulty,
        Action::Edit(_, Edit::Pack(PackEdit::Gain(counter))) => Some(counter.value),
        Action::Hand { id, .. } => id.as_str().parse().ok(),
        Action::Roll(roll) => roll.dice.range().start().unsigned_abs().into(),
        _ => None,
    }
}

impl Storm {
    fn new(seed: u64) -> Self {
        let mut game = Game::new(seed);
        let seats = 1 + seed as usize % 8;
        for number in 0..seats {
            let sheet = (number != 5).then(|| hero(&format!("Player {number}")));
            let seat = gambeson_live::Seat::knock(
                game.master.invitation(),
                Name::own("Phone"),
                sheet.map(|sheet| gambeson_live::BroughtCharacter {
                    sheet: Rc::new(sheet),
                    rules: Rc::default(),
                    home: gambeson_live::Home { campaign: "first".into(), id: "sample".into() },
                    has_played: false,
                }),
                0,
                &mut || game.random.next_u32(),
            );
            let table = gambeson_rules::play::Table::new(Default::default());
            let disk = Disk { table: table.clone(), row: String::new(), revision: 0 };
            let mut phone = Phone { seat, table, disk, is_away: false };
            phone.save(game.now);
            game.phones.push(phone);
        }
        let orcs = vec![ORC.into(), "lurker".into()];
        let gate =
            Place::new("gate".into(), Name::own("Gate"), Some(Cover::new(Name::own("Wall"), 5, Hides::WaistDown)));
        let start = [
            FightAction::Enlist(Rc::new(hero("Orc")), orcs, Side::Foes),
            FightAction::PutPlace(gate),
            FightAction::Next,
        ]
        .map(order);
        let attack_roll =
            with_attack_roll([AttackRoll::Off, AttackRoll::Passive, AttackRoll::Rolled][seed as usize % 3]);
        let fight =
            Action::Together([&[attack_roll, Action::Prepare(FIGHT.into(), Name::own("Bridge"))][..], &start].concat());
        game.table.run(&Command::from(fight), game.now).unwrap();
        game.disk.table = game.table.clone();
        Self {
            loss: game.random.next_u32() % 40,
            game,
            flying: Vec::new(),
            is_calm: false,
            asked: BTreeMap::new(),
            unsaved: (0..seats).map(|_| Vec::new()).collect(),
            done: BTreeMap::new(),
            marks: BTreeMap::new(),
            next_mark: 1_000,
            turns_ended: 0,
        }
    }

    fn below(&mut self, end: usize) -> usize {
        self.game.random.next_u32() as usize % end
    }

    /// Never, once it is calm.
    fn chance(&mut self, percent: u32) -> bool {
        !self.is_calm && self.below(100) < percent as usize
    }

    fn publish(&mut self, messages: Vec<Message>) {
        for message in messages {
            for _ in 0..1 + usize::from(self.chance(15)) {
                let longest = if self.chance(5) {
                    20_000
                } else if self.is_calm {
                    1
                } else {
                    400
                };
                let delay = self.below(longest) as u64;
                if !self.chance(self.loss) {
                    self.flying.push((self.game.now + delay, message.clone()));
                }
            }
        }
    }

    /// A write that fails is lost with all that memory held, as when the page is killed under it.
    fn save_master(&mut self, write: Option<Write>) {
        let Some(write) = write else { return };
        if self.chance(4) {
            return self.game.restart_master();
        }
        assert!(self.game.disk.write(&write, &self.game.table));
        if let Some(Command::Do { action, .. }) = write.step.as_ref().map(|step| &step.command) {
            mark_of(action).into_iter().for_each(|mark| *self.done.entry(mark).or_default() += 1);
            self.turns_ended += usize::from(action.fight().is_some());
        }
    }

    fn decide(&mut self, decision: Decision) {
        let Game { master, table, now, random, .. } = &mut self.game;
        let write = master.decide(&decision, table, *now, &mut || random.next_u32()).unwrap();
        self.save_master(write);
    }

    fn master_acts(&mut self) {
        let knock = self.game.master.knocks(self.game.now).next().cloned();
        if let Some(knock) = knock {
            self.decide(Decision::Admit(
                knock.key,
                if knock.watches { Admission::Spectator } else { Admission::Player },
            ));
        }
        let question = self.game.master.questions().first().cloned();
        if let Some(question) = question.filter(|_| self.is_calm || self.chance(30)) {
            let yes = matches!(question.kind, QuestionKind::Held(_)) && self.below(3) > 0;
            self.decide(if yes { Decision::Yes(question.number) } else { Decision::No(question.number) });
        }
        if !self.chance(15) {
            return;
        }
        let everyone: Vec<Id> = self.game.table.world().characters().map(|(id, _)| id.clone()).collect();
        let who = everyone[self.below(everyone.len())].clone();
        let flag = self.below(2) == 0;
        // Undoing an arrival would take a character from their seat.
        let last =
            self.game.table.undoable().last().filter(|it| it.change.records.iter().all(|it| it.before.is_some()));
        let last = last.map(|entry| entry.number);
        let action = match self.below(15) {
            12 => order(FightAction::Go(vec![who], flag.then(|| "gate".into()))),
            13 => edit(&who, Edit::Ask("request".into(), CheckSpec::new(SkillOrAttribute::dexterity()))),
            14 => edit(&who, Edit::Pack(PackEdit::Count("silver".into(), -20))),
            0 | 1 => hit(mace(self.below(16) as u32, &who, "left_leg")),
            2 | 3 => order(FightAction::Join(who, Side::Party)),
            4 | 5 => order(FightAction::Next),
            6 => order(FightAction::Hide("lurker".into(), flag)),
            7 => edit(&who, Edit::FullRest),
            8 => return self.decide(Decision::OpenPlay(flag)),
            9 => return self.decide(Decision::Approve(flag)),
            kind => {
                let command =
                    last.map(|last| if kind == 10 { Command::Undo(last) } else { Command::Correct(last, None) });
                return command.into_iter().for_each(|command| self.master_runs(&command));
            }
        };
        self.master_runs(&Command::from(action));
    }

    fn master_runs(&mut self, command: &Command) {
        if self.game.table.run(command, self.game.now).is_ok() {
            self.game.disk.table = self.game.table.clone();
        }
    }

    fn player_acts(&mut self, phone: usize) {
        let Some(me) = self.game.phones[phone].seat.own().first().cloned() else { return };
        let world = self.game.phones[phone].world();
        let mark = self.next_mark;
        let mut strike = match self.below(2) {
            0 => mace(self.below(14) as u32, &me, "right_leg"),
            _ => blow(&world, &me, self.below(14) as u32, &ORC.into()),
        };
        strike.attack.strength = Some(mark);
        if strike.attack.attacker.is_some() && world.rules().attack_roll != AttackRoll::Off {
            strike = rolling(strike, 2 + self.below(11) as i32);
        }
        let mut check_spec = CheckSpec::new(SkillOrAttribute::dexterity());
        check_spec.difficulty = Some(mark);
        let mut roll = FreeRoll::new(mark.to_string().parse().unwrap(), Roll::Total(mark as i32));
        roll.by = Some(me.clone());
        let new_id = Id::from(mark.to_string().as_str());
        let action = match self.below(11) {
            6 => edit(&me, Edit::MakeCheck(check_spec, Roll::Total(7))),
            7 => edit(&me, Edit::Pack(PackEdit::Gain(Counter::new(new_id, Name::stock(Counter::EXPERIENCE), mark)))),
            8 => Action::Hand { from: me, what: "silver".into(), count: 9, to: ORC.into(), id: new_id },
            9 => Action::Roll(Rc::new(roll)),
            10 => edit(&me, Edit::Answer("request".into(), Roll::Total(7))),
            0 => edit(&me, Edit::Afflict(Affliction::Condition(Condition::new(Name::own("Marked"), Some(mark))))),
            1 => order(FightAction::Next),
            2 => edit(&me, Edit::Heal(Pool::HitPoints, 5)),
            _ => hit(strike),
        };
        let seat = &mut self.game.phones[phone].seat;
        let Ok(events) = seat.ask(&action, None, self.game.now) else { return };
        let request = seat.table().head();
        self.next_mark += 1;
        self.marks.remove(&(phone, request));
        self.marks.extend(mark_of(&action).map(|mark| ((phone, request), mark)));
        self.unsaved[phone].push((request, Asked { phone, events }));
    }

    fn run_phone(&mut self, phone: usize) {
        if self.chance(3) {
            self.game.phones[phone].is_away ^= true;
        }
        if self.chance(8) {
            self.player_acts(phone);
        }
        if self.chance(2) {
            self.unsaved[phone].clear();
            return self.game.phones[phone].restart();
        }
        let Game { phones, now, random, .. } = &mut self.game;
        phones[phone].save(*now);
        self.asked.extend(self.unsaved[phone].drain(..).map(|(request, asked)| ((phone, request), asked)));
        let messages = phones[phone].seat.send(*now, &mut || random.next_u32());
        if !phones[phone].is_away {
            self.publish(messages);
        }
    }

    fn step(&mut self) {
        self.game.now += 200;
        let now = self.game.now;
        let mut arriving: Vec<_> = self.flying.extract_if(.., |(due, _)| *due <= now).collect();
        arriving.sort_by_key(|(due, _)| *due);
        arriving.iter().for_each(|(_, message)| self.game.deliver(message));
        if self.chance(1) {
            self.game.restart_master();
        }
        self.master_acts();
        for _ in 0..4 {
            let Game { master, table, random, .. } = &mut self.game;
            let write = master.work(table, now, &mut || random.next_u32());
            self.save_master(write);
        }
        let Game { master, random, .. } = &mut self.game;
        let messages = master.send(now, &mut || random.next_u32());
        self.publish(messages);
        (0..self.game.phones.len()).for_each(|phone| self.run_phone(phone));
    }

    fn is_quiet(&self) -> bool {
        let Game { phones, master, now, .. } = &self.game;
        let rests = |phone: &Phone| phone.seat.waiting() == 0 && phone.seat.standing(*now) == Standing::Live;
        self.flying.is_empty() && phones.iter().all(|phone| rests(phone) && master.is_live(phone.seat.key(), *now))
    }

    /// Gives how many marked requests happened, and how many were refused.
    fn check(&self, seed: u64) -> (usize, usize) {
        let game = &self.game;
        let mut refusals: Vec<Vec<&[Event]>> = Vec::new();
        for phone in &game.phones {
            assert!(Some(phone.seat.view()) == game.master.view(phone.seat.key(), &game.table).as_ref(), "seed {seed}");
            assert!(phone.disk.table.world() == &phone.seat.keepsake(), "seed {seed}");
            assert_eq!(phone.seat.own().len(), usize::from(!phone.seat.watches()), "seed {seed}");
            let refused = phone.seat.notices().iter().filter(|notice| matches!(notice.outcome, Outcome::Refused(_)));
            refusals.push(refused.map(|notice| &notice.events[..]).collect());
        }
        let (mut happened, mut refused) = (0, 0);
        for (request, asked) in &self.asked {
            let Some(mark) = self.marks.get(request) else { continue };
            let times = self.done.get(mark).copied().unwrap_or(0);
            assert!(times <= 1, "seed {seed}: request {request:?} happened {times} times");
            if times == 0 {
                let notice = refusals[asked.phone].iter().position(|events| *events == asked.events);
                refusals[asked.phone].remove(notice.unwrap_or_else(|| panic!("seed {seed}: {request:?} was lost")));
                refused += 1;
            }
            happened += times as usize;
        }
        assert_eq!(happened, self.done.len(), "seed {seed}: a request happened that no phone had saved");
        let moves_the_turn = |events: &[Event]| {
            events.iter().any(|event| matches!(event, Event::Combatant { what: CombatantEvent::TurnStarted, .. }))
        };
        let ended = self.asked.values().filter(|asked| moves_the_turn(&asked.events)).count();
        let too_late = refusals.iter().flatten().filter(|events| moves_the_turn(events)).count();
        assert!(self.turns_ended + too_late >= ended, "seed {seed}: the end of a turn was lost");
        (happened, refused)
    }
}

#[test]
fn every_request_happens_once_or_is_refused_and_every_view_agrees() {
    let number = |name, usual| std::env::var(name).map_or(usual, |text| text.parse::<u64>().unwrap());
    let first = number("FIRST_SEED", 0);
    let seeds = first..first + number("SEEDS", 8);
    let (mut happened, mut refused) = (0, 0);
    for seed in seeds.clone() {
        let mut storm = Storm::new(seed);
        (0..STORMY_STEPS).for_each(|_| storm.step());
        storm.is_calm = true;
        storm.game.phones.iter_mut().for_each(|phone| phone.is_away = false);
        // A heartbeat's time, after which a seat that has missed the last change knows it.
        (0..30).for_each(|_| storm.step());
        let calmed = (0..1_000).any(|_| {
            storm.step();
            storm.is_quiet()
        });
        assert!(calmed, "seed {seed} never came to rest");
        (0..30).for_each(|_| storm.step());
        let counts = storm.check(seed);
        happened += counts.0;
        refused += counts.1;
    }
    println!("Seeds {seeds:?}: {happened} marked requests happened once, and {refused} were refused with a reason");
    assert!(happened > 0 && refused > 0);
}
