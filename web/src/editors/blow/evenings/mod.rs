//! Long random evenings in each game, through the form's reducer, the save and the importer.
//!
//! `EVENINGS=100` plays more of them, and `FIRST_EVENING` starts elsewhere.

mod device;
mod numbers;

use super::form::{Arms, Form, Message, Missing, Preview, Scene, Slot};
use device::Device;
use gambeson_formats::Scope;
use gambeson_rules::dice::{Dice, Roll};
use gambeson_rules::games::Shipped;
use gambeson_rules::hit::Harm;
use gambeson_rules::maps::{Manoeuvre, MapAction, Payment};
use gambeson_rules::play::{Action, Command, DamageRoll, Edit, Edited, FightAction, Location, Record, Table, World};
use gambeson_rules::{Character, HouseRules, Id, Pool, Side, Stage, catalogue};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};
use std::collections::BTreeMap;
use std::rc::Rc;

const STEPS: usize = 220;

struct Evening {
    master: Device,
    /// The hero's player, who is at no table and sends their sheet as a file.
    phone: Device,
    form: Form,
    fight: Id,
    random: Pcg32,
    /// How often each kind of step has worked.
    tally: BTreeMap<&'static str, u32>,
}

fn hero() -> Id {
    World::SAMPLE.into()
}

/// Bookkeeping is no part of any step.
fn records(world: &World) -> Vec<(&Id, &Record)> {
    world.records().filter(|(_, record)| !record.is_bookkeeping()).collect()
}

impl Evening {
    fn below(&mut self, count: usize) -> usize {
        self.random.next_u32() as usize % count
    }

    fn one_of<T: Clone>(&mut self, all: &[T]) -> Option<T> {
        all.get(self.below(all.len().max(1))).cloned()
    }

    fn throw(&mut self, dice: &Dice) -> Vec<u32> {
        dice.throw(&mut |sides| 1 + self.random.next_u32() % sides)
    }

    fn scene_of(&self, table: Rc<Table>, fight: Option<Id>) -> Scene {
        Scene { table, fight, sheet: Some(hero()), beside_fight: true, is_shared: false, is_seat: false }
    }

    fn scene(&self) -> Scene {
        self.scene_of(Rc::clone(&self.master.table), Some(self.fight.clone()))
    }

    fn send(&mut self, message: Message) -> Preview {
        self.form = self.form.receive(message, &self.scene()).0;
        Preview::new(&self.form, &self.scene())
    }

    fn order(&mut self, order: FightAction) -> bool {
        self.master.act(Action::Fight(self.fight.clone(), order))
    }

    fn new_fight(&mut self) -> bool {
        self.order(FightAction::End);
        self.fight = format!("f{}", self.master.table.head()).as_str().into();
        let world = self.master.world();
        let is_on_map = self.below(2) == 0;
        let fight = if is_on_map {
            catalogue::sample_fight_on_map(&self.fight, &world).unwrap()
        } else {
            catalogue::sample_fight(&self.fight, world.rules())
        };
        assert!(self.master.act(fight));
        self.master.act(Action::Edit(hero(), Edit::FullRest));
        self.order(FightAction::Join(hero(), Side::Party))
    }

    fn stray_tap(&mut self, preview: &Preview) -> Option<Message> {
        let weapons: Vec<Id> =
            preview.attacker.iter().flat_map(|it| &it.character.weapons).map(|it| it.id.clone()).collect();
        let events: Vec<_> = preview.world.rules().critical_faces().map(|(_, event)| event).collect();
        Some(match self.below(9) {
            0 => Message::Arms(Arms::Weapon { id: self.one_of(&weapons)?, mode: 0, arrow: None }),
            1 => Message::Way(self.one_of(&preview.ways)?),
            2 => Message::Pick(self.one_of(&preview.struck().body.part_ids())?),
            3 => Message::Critical(self.one_of(&events)?, None),
            4 => Message::Digit(self.below(10) as u32),
            5 => Message::Erase,
            6 => Message::Aim(true),
            7 => Message::IgnoreCover(true),
            _ => Message::Call(Some(true)),
        })
    }

    /// What a player does about what the result says is missing.
    fn remedy(&mut self, preview: &Preview) -> Option<Message> {
        use gambeson_rules::play::Refusal;
        let (check, body) = (preview.check_dice(), &preview.struck().body);
        Some(match preview.report.as_ref().err()? {
            Missing::ToHit => Message::RolledToHit(Some(self.throw(check)), None),
            Missing::Parry => Message::RolledToHit(None, Some(self.throw(check))),
            Missing::DiceSum if self.below(2) == 0 => {
                Message::Type(Slot::Damage, self.throw(preview.dice()?).iter().sum::<u32>().to_string())
            }
            Missing::DiceSum | Missing::Damage => {
                Message::Rolled { damage: Some(self.throw(preview.dice()?)), location: None }
            }
            Missing::Part => Message::Rolled { damage: None, location: Some(self.throw(&body.dice)) },
            Missing::AimedPart => Message::Pick(self.one_of(&body.part_ids())?),
            Missing::Refused(Refusal::Forbidden(_)) => Message::Overrule,
            Missing::Refused(Refusal::NeedsHitRoll) => Message::HitRoll(Roll::Rolled(self.throw(&preview.hit_dice()?))),
            Missing::Refused(Refusal::WrongHits { .. }) => {
                let dice = preview.dice()?;
                let hit = |_| (DamageRoll::Faces(self.throw(dice)), Location::Faces(self.throw(&body.dice)));
                Message::Further((1..preview.hits()).map(hit).collect())
            }
            Missing::NothingAsItMisses => return None,
            missing => missing.slot().map_or(Message::NotCritical, |slot| Message::Type(slot, String::new())),
        })
    }

    fn attack(&mut self) -> Option<()> {
        let world = self.master.world();
        let fight = world.fight(&self.fight).ok()?;
        let attacker = fight.turn.clone()?;
        let targets: Vec<Id> = world.targets(fight, &attacker).iter().take(4).map(|one| one.id.clone()).collect();
        let target = self.one_of(&targets)?;
        let mut preview = self.send(Message::Begin(attacker, target));
        for _ in 0..12 {
            let message = if self.below(6) == 0 { self.stray_tap(&preview) } else { self.remedy(&preview) };
            let another = (message.is_none() && preview.is_whole() && self.below(12) == 0).then_some(Message::AddBlow);
            if let Some(message) = message.or(another) {
                preview = self.send(message);
            } else if preview.is_whole() {
                break;
            }
        }
        assert!(self.master.world() == world, "nothing changes until Apply");
        numbers::check_preview(&preview);
        let deal = preview.deal?;
        self.master.run(&Command::Do { action: deal.action, shown: Some(self.fight.clone()) }).unwrap();
        assert!(self.master.world() == world.after(&deal.change), "Apply does what the preview listed");
        numbers::check_sheets(&world, &self.master.world(), &deal.change.events);
        assert!(self.send(Message::Applied(self.master.table.head())).deal.is_none(), "a second tap deals nothing");
        Some(())
    }

    fn next_turn(&mut self) -> bool {
        let world = self.master.world();
        match world.fight(&self.fight) {
            Ok(fight) if fight.stage == Stage::Running && !world.is_decided(fight) => self.order(FightAction::Next),
            _ => self.new_fight(),
        }
    }

    fn walk(&mut self) -> Option<()> {
        let world = self.master.world();
        let fight = world.fight(&self.fight).ok()?;
        let (board, who) = (world.board(fight)?, fight.turn.clone()?);
        let (to, _) = self.one_of(&board.reach(&who))?;
        let manoeuvre = Manoeuvre::Walk(board.path(&who, to).ok()?.cells);
        self.order(FightAction::Map(MapAction::Move { who: who.clone(), manoeuvre, payment: Payment::ByTheRules }))
            .then_some(())?;
        assert_eq!(self.master.world().fight(&self.fight).unwrap().spot(&who).unwrap().at, to);
        Some(())
    }

    /// Some steps back, and some of them again.
    fn undo(&mut self) -> Option<()> {
        let back = 1 + self.below(4);
        for forward in [vec![false; back], vec![true; self.below(back + 1)]].concat() {
            let steps = if forward { self.master.table.redoable() } else { self.master.table.undoable() };
            let number = steps.last()?.number;
            let expected = self.master.moments[&number][usize::from(forward)].clone();
            self.master.run(&if forward { Command::Redo(number) } else { Command::Undo(number) }).unwrap();
            assert!(
                records(self.master.table.world()) == records(&expected),
                "step {number} is taken back or again, whole"
            );
        }
        Some(())
    }

    fn correct(&mut self) -> Option<()> {
        let table = Rc::clone(&self.master.table);
        let hits = table.recent().take(12).filter(|step| matches!(step.action.as_deref(), Some(Action::Hit(_))));
        let number = self.one_of(&Vec::from_iter(hits.map(|step| step.number)))?;
        let (then, steps) = table.before(number).ok()?;
        let Action::Hit(strikes) = &**steps[0].action.as_ref()? else { return None };
        let scene = self.scene_of(Rc::new(Table::new(then.clone())), steps[0].fight().cloned());
        let mut form = Form::correction(number, strikes, &scene);
        let untouched = Preview::new(&form, &scene);
        let lacks = |missing: Option<&Missing>| panic!("the correction of {strikes:?} opens with {missing:?}");
        let again =
            then.after(&untouched.deal.as_ref().unwrap_or_else(|| lacks(untouched.report.as_ref().err())).change);
        let as_it_was = then.after(&then.apply_in(steps[0].fight(), steps[0].action.as_ref()?).unwrap());
        assert!(again == as_it_was, "a correction opens on the blow as it was");

        form = form.receive(Message::Pick(self.one_of(&untouched.struck().body.part_ids())?), &scene).0;
        let action = Preview::new(&form, &scene).deal.filter(|_| self.below(4) > 0).map(|deal| deal.action);
        let shown = table.preview_correction(number, action.as_ref()).ok()?;
        self.master.run(&Command::Correct(number, action.clone())).ok()?;
        assert!(self.master.world() == table.world().after(&shown.change), "Confirm does what it listed");

        // With only blows after it, it is as if the right one had been entered.
        let later = steps[1..]
            .iter()
            .map(|step| Some((step, step.action.clone().filter(|it| matches!(**it, Action::Hit(_)))?)));
        if let Some(later) = later.collect::<Option<Vec<_>>>() {
            let all = action.map(|action| (&steps[0], action)).into_iter().chain(later);
            let replayed = all.into_iter().try_fold(then, |world, (step, action)| {
                world.apply_in(step.fight(), &action).map(|change| world.after(&change))
            });
            let state = |world: &World| {
                Vec::from_iter(world.characters().map(|(_, it)| (it.damage.clone(), it.pieces.clone())))
            };
            assert!(replayed.is_err() || replayed.is_ok_and(|world| state(&world) == state(self.master.table.world())));
        }
        Some(())
    }

    /// The sheet goes to its player, both sides play on, and it comes back.
    fn merge(&mut self) -> Option<()> {
        self.phone = Device::new(self.master.world().excerpt(&[World::RULES.into()]));
        assert!(self.phone.take(&self.master.send(Scope::Character, &[hero()])));
        let theirs = self.phone.world().characters().next()?.0.clone();
        let sheet = |device: &Device, id: &Id| Character::clone(device.table.world().character(id).unwrap());
        let line = format!("Owes {}", self.master.table.head());
        let notes = sheet(&self.phone, &theirs).notes;
        let note = Edit::ReviseNotes(Edited::new(notes.clone(), format!("{notes}\n{line}")));
        assert!(self.phone.act(Action::Edit(theirs.clone(), note)));
        let fall = Edit::Hurt(Harm::new(1, 0));
        let has_fallen =
            !self.master.world().rules().pools[0].by_part && self.phone.act(Action::Edit(theirs.clone(), fall.clone()));
        self.attack();

        let (world, mine) = (self.master.world(), sheet(&self.master, &hero()));
        let expected = if has_fallen { mine.edited(&fall, world.rules()).ok()? } else { mine };
        self.master.take(&self.phone.send(Scope::Character, &[theirs])).then_some(())?;
        let merged = sheet(&self.master, &hero());
        assert!(merged.notes.ends_with(&line) && merged.notes.starts_with(&notes));
        let left = |sheet: &Character| sheet.pools(world.rules()).iter().collect::<Vec<_>>();
        assert_eq!(
            (left(&merged), &merged.pieces),
            (left(&expected), &expected.pieces),
            "the harm of both sides stays"
        );
        assert_eq!(self.master.world().characters().count(), world.characters().count());
        Some(())
    }

    fn restore_a_backup(&mut self) {
        let mut fresh = Device::new(World::sample());
        assert!(fresh.take(&self.master.send(Scope::Everything, &[])));
        let [restored, original] = [&fresh, &self.master].map(|device| device.world().with_rules());
        assert_eq!(records(&restored).len(), records(&original).len());
        records(&restored).into_iter().zip(records(&original)).for_each(|(is, was)| assert_eq!(is, was));
        let told = |device: &Device| Vec::from_iter(device.log().into_iter().map(|step| step.events));
        assert!(told(&fresh).starts_with(&told(&self.master)), "the backup has the whole log");
    }

    fn step(&mut self) {
        let (kind, has_worked) = match self.below(100) {
            0..42 => ("attack", self.attack().is_some()),
            42..66 => ("turn", self.next_turn()),
            66..76 => ("walk", self.walk().is_some()),
            76..83 => ("undo", self.undo().is_some()),
            83..92 => ("correct", self.correct().is_some()),
            92..94 => ("heal", self.master.act(Action::Edit(hero(), Edit::Heal(Pool::HitPoints, 3)))),
            94..97 => ("merge", self.merge().is_some()),
            97 => ("fight", self.new_fight()),
            _ => {
                self.master.restart();
                self.form = Form::default();
                ("restart", true)
            }
        };
        self.send(Message::SceneChanged);
        *self.tally.entry(kind).or_default() += u32::from(has_worked);
    }
}

fn play(rules: &HouseRules, seed: u64) -> BTreeMap<&'static str, u32> {
    println!("Evening {seed} of {}", rules.id);
    let [master, phone] = [0, 1].map(|_| Device::new(World::sample_of(rules)));
    let random = Pcg32::seed_from_u64(seed);
    let mut evening =
        Evening { master, phone, form: Form::default(), fight: Id::default(), random, tally: BTreeMap::new() };
    evening.new_fight();
    (0..STEPS).for_each(|_| evening.step());
    evening.master.restart();
    evening.restore_a_backup();
    evening.tally
}

#[test]
fn no_number_is_wrong_and_nothing_is_lost() {
    let setting = |name, usual| std::env::var(name).map_or(usual, |number| number.parse().unwrap());
    let first = setting("FIRST_EVENING", 0);
    let mut tally = BTreeMap::<&str, u32>::new();
    for seed in first..first + setting("EVENINGS", Shipped::ALL.len() as u64) {
        let rules = Shipped::ALL[seed as usize % Shipped::ALL.len()].rules().unwrap();
        play(&rules, seed).into_iter().for_each(|(kind, count)| *tally.entry(kind).or_default() += count);
    }
    println!("{tally:?}");
    assert!(tally.len() == 9 && tally.values().all(|count| *count > 0), "{tally:?}");
}
