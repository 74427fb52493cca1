//! Two random games that differ only in their secrets give each seat the same letters, and so the same views, logs and
//! refusals. `SEEDS=300` runs more of them.

use crate::support::*;
use gambeson_live::{Admission, Decision, PROTOCOL, TurnStamp};
use gambeson_rules::dice::Roll;
use gambeson_rules::play::{Action, Command, Edit, Edited, FightAction, FreeRoll, Initiative, Location};
use gambeson_rules::{Affliction, AttackRoll, Cover, Hides, Id, Name, Place, Side};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};
use serde_json::json;
use std::rc::Rc;

const STEPS: u32 = 40;

struct Evening {
    game: Game,
    /// Both games draw the same from this, and each its own from the next.
    open: Pcg32,
    secret: Pcg32,
    ids: u32,
    /// Those who will never come in sight, and those who will in both games.
    lurkers: Vec<Id>,
    ambushers: Vec<Id>,
    in_sight: Vec<Id>,
}

fn below(random: &mut Pcg32, end: usize) -> usize {
    random.next_u32() as usize % end
}

fn any_of(random: &mut Pcg32, ids: &[Id]) -> Option<Id> {
    ids.get(below(random, ids.len().max(1))).cloned()
}

fn enlist(kind: &str, id: &Id, initiative: usize, is_hidden: bool) -> Vec<FightAction> {
    let joins = FightAction::Enlist(Rc::new(hero(kind)), vec![id.clone()], Side::Foes);
    let rolls = FightAction::Initiative(vec![(id.clone(), Initiative::Total(initiative as u32))]);
    [joins, rolls].into_iter().chain(is_hidden.then(|| FightAction::Hide(id.clone(), true))).collect()
}

fn orders(orders: Vec<FightAction>) -> Action {
    Action::Together(orders.into_iter().map(order).collect())
}

impl Evening {
    fn new(seed: u64, secrets: u64) -> Self {
        let mut game = Game::seated(&["Vera", "Bors"]);
        let screen = game.knock(None);
        game.admit(screen, Admission::Spectator);
        game.decide(Decision::OpenPlay(seed % 4 == 3)).unwrap();
        let [open, secret] = [seed, seed ^ (secrets << 32)].map(Pcg32::seed_from_u64);
        let mut evening =
            Self { game, open, secret, ids: 0, lurkers: Vec::new(), ambushers: Vec::new(), in_sight: Vec::new() };
        evening.run(with_attack_roll(AttackRoll::Passive));
        for number in 0..below(&mut evening.secret, 3) {
            evening.run(Action::Prepare(format!("later{number}").as_str().into(), Name::own("Bridge")));
        }
        evening.run(Action::Prepare(FIGHT.into(), Name::own("Bridge")));
        for (phone, total) in [(0, 15), (1, 8)] {
            let who = evening.game.phones[phone].hero();
            evening.run(orders(vec![
                FightAction::Join(who.clone(), Side::Party),
                FightAction::Initiative(vec![(who, Initiative::Total(total))]),
            ]));
        }
        (0..4).for_each(|_| evening.keep_a_secret());
        evening.add_in_sight();
        evening.run(order(FightAction::Next));
        evening
    }

    /// No time passes, and a refusal is no matter.
    fn run(&mut self, action: Action) {
        _ = self.game.table.run(&Command::from(action), self.game.now);
        self.game.disk.table = self.game.table.clone();
    }

    fn new_id(&mut self) -> Id {
        self.ids += 1;
        format!("open{}", self.ids).as_str().into()
    }

    fn add_in_sight(&mut self) {
        let (id, initiative) = (self.new_id(), below(&mut self.open, 20));
        self.run(orders(enlist("Bandit", &id, initiative, false)));
        self.in_sight.push(id);
    }

    fn keep_a_secret(&mut self) {
        let random = &mut self.secret;
        let (word, lurker) = (format!("secret{}", random.next_u32()), any_of(random, &self.lurkers));
        let (id, player) = (Id::from(word.as_str()), self.game.phones[below(random, 2)].hero());
        let wall = Cover::new(Name::own(&word), 5, Hides::WholeBody);
        let action = match (below(random, 9), lurker) {
            (0, Some(lurker)) => hit(mace(below(random, 20) as u32, &lurker, "head")),
            (1, Some(lurker)) => hit(rolling(blow(self.game.table.world(), &lurker, 9, &player), 2)),
            (2, Some(lurker)) => orders(vec![
                FightAction::PutPlace(Place::new(id.clone(), Name::own(&word), Some(wall))),
                FightAction::Go(vec![lurker], Some(id)),
            ]),
            (3, Some(lurker)) => Action::MakeTemplate { original: lurker, id },
            (4, _) => {
                Action::Roll(Rc::new(FreeRoll::new("1d20".parse().unwrap(), Roll::Total(1 + below(random, 20) as i32))))
            }
            (5, _) => edit(
                &any_of(random, &self.in_sight).unwrap_or(player),
                Edit::ReviseSecret(Edited::new(String::new(), word)),
            ),
            (6, _) => Action::Add(id, Rc::new(hero(&word))),
            _ => {
                self.lurkers.push(id.clone());
                orders(enlist(if below(random, 3) == 0 { &word } else { "Bandit" }, &id, below(random, 25), true))
            }
        };
        self.run(action);
    }

    /// What an app of ours would not send, since it names what only one of the games may have.
    fn probe(&mut self) {
        let (me, world) = (self.game.phones[0].hero(), self.game.phones[0].world());
        let hidden = self.lurkers.first().cloned().unwrap_or("nobody".into());
        let whole = self.game.table.world().fight(&FIGHT.into()).unwrap();
        let place = whole.places.iter().find(|it| !it.is_known).map_or("nowhere".into(), |it| it.id.clone());
        let action = match below(&mut self.open, 4) {
            0 => hit(blow(&world, &me, 9, &hidden)),
            1 => order(FightAction::Go(vec![me], Some(place))),
            2 => Action::Hand { from: me, what: "silver".into(), count: 1, to: hidden, id: "coin".into() },
            _ => Action::Fight("later0".into(), FightAction::Delay(me)),
        };
        let attempt = json!({ "action": action, "moment": TurnStamp::of(&world, &action, None), "view": 0, "events": [], "overwritten": [] });
        // It takes the place of a request that the phone makes, so that the phone gets its answer.
        let stand_in = edit(&self.game.phones[0].hero(), write_notes(self.game.now.to_string()));
        self.game.phones[0].seat.ask(&stand_in, None, 0).unwrap();
        let request = json!({ "number": self.game.phones[0].seat.table().head(), "time": 0, "ask": { "do": attempt } });
        let forged =
            self.game.forge(0, PROTOCOL, false, &json!({ "requests": { "epoch": 1, "list": [request] } }).to_string());
        self.game.master.receive(&forged, self.game.now);
    }

    /// A step that this sets free may wait for a hidden turn, which the game master passes before any letter leaves.
    fn answer(&mut self, is_yes: bool) {
        let number = self.game.master.questions()[0].number;
        let Game { master, table, now, random, disk, .. } = &mut self.game;
        let decision = if is_yes { Decision::Yes(number) } else { Decision::No(number) };
        let mut write = master.decide(&decision, table, *now, &mut || random.next_u32()).unwrap();
        loop {
            assert!(write.is_none_or(|write| disk.write(&write, table)));
            write = master.work(table, *now, &mut || random.next_u32());
            if write.is_none() {
                if !master.seat_records().iter().any(|seat| master.waits_for_a_hidden_turn(seat.key)) {
                    return self.game.settle();
                }
                table.run(&order(FightAction::Next).into(), *now).unwrap();
                disk.table = table.clone();
            }
        }
    }

    fn play_in_the_open(&mut self) {
        let (phone, damage) = (below(&mut self.open, 2), below(&mut self.open, 12) as u32);
        let (player, foe) = (self.game.phones[phone].hero(), any_of(&mut self.open, &self.in_sight).unwrap());
        match below(&mut self.open, 14) {
            0 => self.add_in_sight(),
            1 => {
                let (id, initiative) = (self.new_id(), below(&mut self.open, 20));
                self.run(orders(enlist("Bandit", &id, initiative, true)));
                self.ambushers.push(id);
            }
            2 => {
                let appears = self.ambushers.pop();
                appears.iter().for_each(|id| self.run(order(FightAction::Hide(id.clone(), false))));
                self.in_sight.extend(appears);
            }
            3 => self.run(edit(&player, Edit::Afflict(Affliction::Bleeding(damage % 2)))),
            4 => self.run(edit(&foe, Edit::Afflict(Affliction::Stun(1)))),
            5 => self.run(hit(rolling(blow(self.game.table.world(), &foe, damage, &player), 2 + damage as i32 % 11))),
            6 | 7 => {
                let mut strike = rolling(blow(self.game.table.world(), &player, damage, &foe), 7);
                strike.location = Location::Picked("left_leg".into());
                _ = self.game.phones[phone].seat.ask(&hit(strike), None, self.game.now);
            }
            8 => self.probe(),
            9 if !self.game.master.questions().is_empty() => self.answer(damage % 2 == 0),
            _ => {
                match self.game.phones.iter_mut().find_map(|it| it.seat.ask(&order(FightAction::Next), None, 0).ok()) {
                    Some(_) => {}
                    None => self.run(order(FightAction::Next)),
                }
            }
        }
    }

    fn play(mut self) -> Game {
        for _ in 0..STEPS {
            // The seats are told how things stand during a hidden turn, and again after it.
            self.game.wait(400);
            while self.game.turn().is_some_and(|turn| self.lurkers.contains(&turn) || self.ambushers.contains(&turn)) {
                self.run(order(FightAction::Next));
            }
            (0..below(&mut self.secret, 4)).for_each(|_| self.keep_a_secret());
            self.game.wait(200);
            self.play_in_the_open();
        }
        self.game
    }
}

#[test]
fn two_games_that_differ_only_in_secrets_give_each_seat_the_same_letters() {
    let mut refusals = 0;
    // In 35, a step that is set free meets a hidden turn.
    for seed in [35].into_iter().chain(0..std::env::var("SEEDS").map_or(5, |count| count.parse().unwrap())) {
        let [one, other] = [1, 2].map(|secrets| Evening::new(seed, secrets).play());
        assert_ne!(one.table.world(), other.table.world());
        for phone in 0..one.phones.len() {
            let [ones, others] = [&one, &other].map(|game| game.plaintext_to(phone));
            ones.iter().zip(&others).for_each(|(ones, others)| assert_eq!(ones, others, "seed {seed}"));
            assert!(
                ones.len() == others.len() && ones.concat().contains("Bandit") && !ones.concat().contains("secret")
            );
        }
        refusals += one.phones[0].seat.notices().len();
    }
    assert!(refusals > 0);
}
