//! The shipped master and seats under loss, repeats, reordering, partitions, restarts and failed writes, beside
//! [one device](OneDevice) that plays the same game.
//!
//! `SEEDS=10000 cargo test --release -p gambeson-live simulation` runs more of it.

use crate::oracle::{Deed, OneDevice, mark_as_fight};
use crate::support::*;
use gambeson_live::{Decision, Held, HoldReason, Message, Outcome, QuestionKind, Reply, Seat, Standing, Write};
use gambeson_rules::dice::Roll;
use gambeson_rules::play::{Action, CheckSpec, Command, Edit, Event, FightAction, FreeRoll, PackEdit, World};
use gambeson_rules::{
    Affliction, AttackRoll, Condition, Counter, Cover, Hides, Id, Item, Name, Place, Pool, Side, SkillOrAttribute,
};
use rand_pcg::rand_core::Rng;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

const STORMY_STEPS: u32 = 250;

struct Storm {
    game: Game,
    oracle: OneDevice,
    /// With the time at which each arrives.
    flying: Vec<(u64, Message)>,
    is_calm: bool,
    /// In hundredths.
    loss: u32,
    /// The mark of each request that a phone's disk has had, by phone and number.
    marks: BTreeMap<(usize, u32), u32>,
    /// What each phone has asked for and not saved yet: the request, and its mark unless it takes another back.
    unsaved: Vec<Vec<(u32, Result<u32, u32>)>>,
    taken_back: BTreeSet<(usize, u32)>,
    /// With its time, and the journal's last entry then.
    backup: Option<(World, u64, u32)>,
    /// How often each rarer thing has happened.
    seen: BTreeMap<&'static str, u32>,
}

impl Storm {
    fn new(seed: u64) -> Self {
        let mut game = Game::new(seed);
        let seats = 1 + seed as usize % 8;
        for number in 0..seats {
            let mut sheet = hero(&format!("Player {number}"));
            sheet.weapons[1].name = Name::own(&format!("Heirloom {number}"));
            let brought = Vec::from_iter((number != 5).then(|| from_home(sheet)));
            let seat =
                Seat::knock(game.master.invitation(), Name::own("Phone"), &brought, 0, &mut || game.random.next_u32());
            game.phones.push(Phone::new(seat));
            game.phones[number].save(game.now);
        }
        let orcs = vec![ORC.into(), "lurker".into()];
        let gate =
            Place::new("gate".into(), Name::own("Gate"), Some(Cover::new(Name::own("Wall"), 5, Hides::WaistDown)));
        let start = [
            FightAction::Enlist(Rc::new(hero("Orc")), orcs, Side::Foes),
            FightAction::PutPlace(gate),
            FightAction::Next,
        ];
        let attack_roll =
            with_attack_roll([AttackRoll::Off, AttackRoll::Passive, AttackRoll::Rolled][seed as usize % 3]);
        let fight =
            [&[attack_roll, Action::Prepare(FIGHT.into(), Name::own("Bridge"))][..], &start.map(order)].concat();
        let mut start = game.table.clone();
        start.run(&Action::Together(fight).into(), game.now).unwrap();
        game.table = gambeson_rules::play::Table::new(start.world().clone());
        game.disk.table = game.table.clone();
        Self {
            loss: game.random.next_u32() % 40,
            oracle: OneDevice::new(game.table.clone()),
            game,
            flying: Vec::new(),
            is_calm: false,
            marks: BTreeMap::new(),
            unsaved: vec![Vec::new(); seats],
            taken_back: BTreeSet::new(),
            backup: None,
            seen: BTreeMap::new(),
        }
    }

    fn below(&mut self, end: usize) -> usize {
        self.game.random.next_u32() as usize % end
    }

    /// Never, once it is calm.
    fn chance(&mut self, percent: u32) -> bool {
        !self.is_calm && self.below(100) < percent as usize
    }

    fn count(&mut self, what: &'static str) {
        *self.seen.entry(what).or_default() += 1;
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
    fn save_master(&mut self, write: Option<Write>) -> Option<Write> {
        let write = write?;
        if self.chance(4) {
            self.game.restart_master();
            return None;
        }
        assert!(self.game.disk.write(&write, &self.game.table));
        Some(write)
    }

    /// `None` unless it is saved.
    fn decide(&mut self, decision: Decision) -> Option<Write> {
        let Game { master, table, now, random, .. } = &mut self.game;
        let write = master.decide(&decision, table, *now, &mut || random.next_u32()).ok()?;
        self.save_master(write)
    }

    fn mark_of(&self, seat: gambeson_live::Key, held: &Held) -> u32 {
        let phone = self.game.phones.iter().position(|phone| phone.seat.key() == seat).unwrap();
        self.marks[&(phone, held.request())]
    }

    /// Whether two blows are one is answered truly.
    fn answer(&mut self) {
        let Some(question) = self.game.master.questions().first().cloned() else { return };
        let QuestionKind::Held(held) = &question.kind else { return drop(self.decide(Decision::No(question.number))) };
        let mark = self.mark_of(question.seat, held);
        let deed = self.oracle.deeds[&mark].clone();
        let twin = deed.twin.filter(|(entry, _)| self.oracle.stands(*entry)).map(|(_, blow)| blow);
        let is_yes = if held.hold_reason == HoldReason::SameHit { twin.is_none() } else { self.below(3) > 0 };
        let decision = if is_yes { Decision::Yes(question.number) } else { Decision::No(question.number) };
        let Some(write) = self.decide(decision) else { return };
        self.oracle.answered(mark, is_yes, held);
        write.step.iter().for_each(|step| self.oracle.seat_step(step, self.game.now));
        self.count(match (held.hold_reason, &deed.action, is_yes) {
            (HoldReason::SameHit, Action::Hit(_), false) => "same hits",
            (HoldReason::SameHit, _, false) => "same typed totals",
            (HoldReason::NotEnough, ..) => "payments that were short",
            _ => "other answers",
        });
    }

    fn undo(&mut self) {
        let Some(step) = self.game.master.undoable(&self.game.table) else { return };
        assert_eq!(Some(step.number), self.oracle.last_own(), "Undo offers a step that is not the game master's last");
        if let Some(write) = self.decide(Decision::Undo(step.number)) {
            self.oracle.undo(self.game.now);
            self.count(if matches!(write.step.unwrap().command, Command::Undo(_)) {
                "plain undos"
            } else {
                "undos under a player's step"
            });
        }
    }

    fn back_up_or_restore(&mut self) {
        let (head, now) = (self.game.table.head(), self.game.now);
        // The journal must reach back to it.
        let Some((world, made, _)) = self.backup.take().filter(|(.., then)| head - then < 100) else {
            return self.backup = Some((self.game.table.world().clone(), now - 1, head));
        };
        let players = self.game.master.seat_records().iter().flat_map(|seat| seat.characters.clone()).collect();
        if let Some(step) = self.decide(restoring(&world, made)).and_then(|write| write.step) {
            self.oracle.restore(&step, &players, now);
            self.count("restores");
        }
    }

    /// The player enters it too, as a blow or as the total that it comes to.
    fn strike_and_tell(&mut self, phone: usize) {
        let Some(me) = self.game.phones[phone].seat.own().first().cloned() else { return };
        let (damage, head) = (5 + self.below(6) as u32, self.game.table.head());
        let blow = hit(mace(damage, &me, "left_leg"));
        self.master_runs(&blow.clone().into());
        let dealt =
            self.game.table.undoable().last().filter(|entry| entry.number > head).map(|it| it.change.total_harm());
        let Some(dealt) = dealt else { return };
        let sheet = self.game.phones[phone].sheet();
        let typed = edit(&me, type_wounds(&sheet, sheet.damage.wounds + dealt.wounds));
        let action = if dealt.wounds > 0 && self.below(2) == 0 { typed } else { blow };
        self.ask(phone, action, Some((head + 1, (damage, Name::stock("left_leg")))));
    }

    fn master_acts(&mut self) {
        let knock = self.game.master.knocks(self.game.now).next().cloned();
        knock
            .into_iter()
            .for_each(|it| _ = self.decide(Decision::Admit(it.key, self.game.master.usual_admission(&it))));
        if self.is_calm || self.chance(30) {
            self.answer();
        }
        let mut seats = self.game.master.seat_records().iter();
        if seats.any(|seat| self.game.master.waits_for_a_hidden_turn(seat.key)) && (self.is_calm || self.chance(10)) {
            self.master_runs(&order(FightAction::Next).into());
        }
        if !self.chance(20) {
            return;
        }
        let everyone: Vec<Id> = self.game.table.world().characters().map(|(id, _)| id.clone()).collect();
        let (who, flag) = (everyone[self.below(everyone.len())].clone(), self.below(2) == 0);
        let action = match self.below(20) {
            0 | 1 => hit(mace(self.below(16) as u32, &who, "left_leg")),
            2 | 3 => order(FightAction::Join(who, Side::Party)),
            4 | 5 => order(FightAction::Next),
            6 => order(FightAction::Hide("lurker".into(), flag)),
            7 => edit(&who, Edit::FullRest),
            8 => order(FightAction::Go(vec![who], flag.then(|| "gate".into()))),
            9 => {
                edit(&who, Edit::Ask("request".into(), CheckSpec::new(SkillOrAttribute::Attribute("dexterity".into()))))
            }
            10 => edit(&who, Edit::Pack(PackEdit::Count("silver".into(), -20))),
            11 => return drop(self.decide(Decision::OpenPlay(flag))),
            12 => return drop(self.decide(Decision::Approve(flag))),
            13 | 14 => return self.undo(),
            15 => return self.back_up_or_restore(),
            16 => {
                // Removing an arrival would take a character from their seat.
                let last = self
                    .game
                    .table
                    .undoable()
                    .last()
                    .filter(|it| it.change.records.iter().all(|it| it.before.is_some()));
                return last.map(|it| Command::Correct(it.number, None)).iter().for_each(|it| self.master_runs(it));
            }
            _ => {
                let phone = self.below(self.game.phones.len());
                return self.strike_and_tell(phone);
            }
        };
        self.master_runs(&Command::from(action));
    }

    fn master_runs(&mut self, command: &Command) {
        if self.game.table.run(command, self.game.now).is_ok() {
            self.game.disk.table = self.game.table.clone();
            self.oracle.master_runs(command, self.game.now);
        }
    }

    fn ask(&mut self, phone: usize, action: Action, twin: Option<(u32, (u32, Name))>) {
        let (mark, seat) = (self.oracle.deeds.len() as u32 + 1, &mut self.game.phones[phone].seat);
        let Ok(preview) = seat.ask(&action, Some(&mark_as_fight(mark)), self.game.now) else { return };
        self.unsaved[phone].push((seat.table().head(), Ok(mark)));
        self.oracle.deeds.insert(mark, Deed { phone, action, preview, twin });
    }

    fn player_acts(&mut self, phone: usize) {
        let Some(me) = self.game.phones[phone].seat.own().first().cloned() else { return };
        let (world, sheet) = (self.game.phones[phone].world(), self.game.phones[phone].sheet());
        let (damage, id) = (self.below(14) as u32, Id::from(format!("new{}", self.oracle.deeds.len()).as_str()));
        let others: Vec<Id> = self.game.phones[phone].seat.public_sheets().keys().cloned().collect();
        let other = others.get(self.below(others.len().max(1))).cloned().unwrap_or(ORC.into());
        let heirloom = sheet.weapons.iter().find(|weapon| matches!(weapon.name, Name::Own(_))).map(|it| it.id.clone());
        let action = match (self.below(18), heirloom) {
            (0, _) => edit(&me, Edit::Afflict(Affliction::Condition(Condition::new(Name::own(id.as_str()), None)))),
            (1, _) => order(FightAction::Next),
            (2, _) => edit(&me, Edit::Heal(Pool::HitPoints, 5)),
            (3, _) => Action::Treat {
                by: me.clone(),
                who: if damage < 7 { me } else { other },
                pool: Pool::HitPoints,
                points: 5,
            },
            (4, _) => edit(
                &me,
                Edit::MakeCheck(CheckSpec::new(SkillOrAttribute::Attribute("dexterity".into())), Roll::Total(7)),
            ),
            (5, _) => {
                edit(&me, Edit::Pack(PackEdit::Gain(Counter::new(id, Name::stock(Counter::EXPERIENCE), 1 + damage))))
            }
            (6, _) => Action::Hand { from: me, what: "silver".into(), count: 9, to: other, id },
            (7, _) => Action::Roll(Rc::new(FreeRoll {
                by: Some(me),
                ..FreeRoll::new("1d20".parse().unwrap(), Roll::Total(7))
            })),
            (8, _) => edit(&me, Edit::Answer("request".into(), Roll::Total(7))),
            (9, _) => edit(&me, type_wounds(&sheet, damage)),
            (10, Some(gear)) => Action::Give { from: me, gear, to: other, id },
            (11, _) => {
                self.ask(phone, edit(&me, Edit::Pack(PackEdit::Count("silver".into(), -12))), None);
                edit(&me, Edit::Pack(PackEdit::AddItem(Item::new(id, Name::own("Rope"), 1))))
            }
            (12, _) => return self.take_back_or_reply(phone),
            (13 | 14, _) if world.rules().attack.roll == AttackRoll::Off => hit(blow(&world, &me, damage, &ORC.into())),
            (13 | 14, _) => hit(rolling(blow(&world, &me, damage, &ORC.into()), 2 + self.below(11) as i32)),
            _ => hit(mace(damage, &me, "right_leg")),
        };
        self.ask(phone, action, None);
    }

    fn take_back_or_reply(&mut self, phone: usize) {
        let (seat, now) = (&mut self.game.phones[phone].seat, self.game.now);
        if let Some(prompt) = seat.prompts().pop() {
            return seat.reply(&prompt, Reply::Pass, now).unwrap();
        }
        let step = seat.short().pop().or(seat.last_step()).filter(|step| seat.take_back(step.number, now).is_ok());
        self.unsaved[phone].extend(step.map(|step| (seat.table().head(), Err(step.number))));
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
        for (request, asked) in self.unsaved[phone].drain(..) {
            match asked {
                Ok(mark) => _ = self.marks.insert((phone, request), mark),
                Err(earlier) => _ = self.taken_back.insert((phone, earlier)),
            }
        }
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
            self.save_master(write)
                .and_then(|write| write.step)
                .iter()
                .for_each(|step| self.oracle.seat_step(step, now));
        }
        let Game { master, random, .. } = &mut self.game;
        let messages = master.send(now, &mut || random.next_u32());
        self.publish(messages);
        (0..self.game.phones.len()).for_each(|phone| self.run_phone(phone));
    }

    fn is_quiet(&self) -> bool {
        let Game { phones, master, now, table, .. } = &self.game;
        let rests = |phone: &Phone| phone.seat.waiting() == 0 && phone.seat.standing(*now) == Standing::Live;
        let agrees = |phone: &Phone| Some(phone.seat.view()) == master.view(phone.seat.key(), table).as_ref();
        let is_still = self.flying.is_empty() && master.questions().is_empty();
        is_still
            && phones.iter().all(|phone| rests(phone) && master.is_live(phone.seat.key(), *now))
            && phones.iter().all(agrees)
    }

    fn check_sheets(&self) {
        assert!(self.game.table.world() == self.oracle.table.world(), "one device has come to something else");
        for phone in &self.game.phones {
            assert!(phone.disk.table.world() == &phone.seat.keepsake());
            assert_eq!(phone.seat.own().len(), usize::from(!phone.seat.watches()));
            let alone = |who| self.oracle.table.world().character(who).unwrap();
            assert!(
                phone.seat.own().iter().all(|who| (&phone.sheet().damage, &phone.sheet().counters)
                    == (&alone(who).damage, &alone(who).counters))
            );
        }
    }

    /// Each request has happened, or its player has taken it back or been told.
    fn check_requests(&mut self) {
        let notices = |phone: &Phone| {
            Vec::from_iter(phone.seat.notices().iter().map(|it| (it.outcome.clone(), it.events.clone())))
        };
        let mut told: Vec<Vec<(Outcome, Vec<Event>)>> = self.game.phones.iter().map(notices).collect();
        let saved: BTreeSet<u32> = self.marks.values().copied().collect();
        assert!(
            self.oracle.happened.keys().all(|mark| saved.contains(mark)),
            "a request has happened that no phone had saved"
        );
        for (request, mark) in
            self.marks.clone().into_iter().filter(|(request, _)| !self.taken_back.contains(request)).collect::<Vec<_>>()
        {
            let (deed, told) = (&self.oracle.deeds[&mark], &mut told[request.0]);
            // These find nothing to do on a sheet that is so already.
            let may_be_idle = matches!(
                deed.action,
                Action::Edit(_, Edit::Heal(..) | Edit::ReviseDamage { .. } | Edit::Pack(PackEdit::Count(..)))
                    | Action::Hand { .. }
            );
            let (what, notice) = match self.oracle.happened.get(&mark) {
                Some(entry) if self.oracle.stands(*entry) => ("requests that happened once", None),
                Some(_) => {
                    ("removed, and told", Some(told.iter().position(|(outcome, _)| *outcome == Outcome::Removed)))
                }
                None => {
                    let notice = told.iter().position(|(outcome, events)| {
                        matches!(outcome, Outcome::Refused(_)) && *events == deed.preview
                    });
                    if may_be_idle {
                        ("refused, or with nothing to do", None)
                    } else {
                        ("refused with a reason", Some(notice))
                    }
                }
            };
            notice
                .into_iter()
                .for_each(|place| _ = told.remove(place.unwrap_or_else(|| panic!("{request:?} was lost: not {what}"))));
            self.count(what);
        }
    }

    fn play(mut self) -> BTreeMap<&'static str, u32> {
        (0..STORMY_STEPS).for_each(|_| self.step());
        self.is_calm = true;
        self.game.phones.iter_mut().for_each(|phone| phone.is_away = false);
        let has_calmed = (0..1_000).any(|_| {
            self.step();
            self.is_quiet()
        });
        let Game { phones, master, now, table, .. } = &self.game;
        let state = |Phone { seat, .. }: &Phone| {
            (seat.waiting(), seat.standing(*now), Some(seat.view()) == master.view(seat.key(), table).as_ref())
        };
        assert!(has_calmed, "it never came to rest: {:?}", Vec::from_iter(phones.iter().map(state)));
        self.check_sheets();
        self.check_requests();
        self.seen
    }
}

#[test]
fn each_sheet_is_what_one_device_reaches_and_no_request_is_lost() {
    let number = |name, usual| std::env::var(name).map_or(usual, |text| text.parse::<u64>().unwrap());
    let first = number("FIRST_SEED", 0);
    let seeds = first..first + number("SEEDS", 16);
    let (mut seen, mut failed) = (BTreeMap::<_, u32>::new(), Vec::new());
    for seed in seeds.clone() {
        match std::panic::catch_unwind(|| Storm::new(seed).play()) {
            Ok(counts) => counts.into_iter().for_each(|(what, count)| *seen.entry(what).or_default() += count),
            Err(_) => failed.push(seed),
        }
    }
    println!("Seeds {seeds:?}: {seen:#?}");
    assert!(failed.is_empty(), "these seeds fail: {failed:?}");
    assert!(seeds.count() < 16 || seen.len() == 11, "the storm no longer reaches every case");
}
