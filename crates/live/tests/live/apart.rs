//! Apart, and together again.

use crate::playing::{doubts, outcomes};
use crate::support::*;
use gambeson_live::{Decision, HoldReason, Outcome, QuestionKind, Reason, Standing};
use gambeson_rules::hit::Harm;
use gambeson_rules::merge::{Choice, Field};
use gambeson_rules::play::{Action, Command, Edit, Edited, FightAction, Gear, PackEdit, World};
use gambeson_rules::{Character, Counter, Damage, Id, Item, Name, Portrait, Skill};
use rand_pcg::rand_core::Rng;
use std::rc::Rc;

const WEEKS: u64 = 21 * 86_400_000;

fn strength(sheet: &Character, value: u32) -> Edit {
    let mut now = sheet.profile();
    now.attributes.insert("strength".into(), value);
    Edit::Profile(sheet.profile(), now)
}

fn restore(game: &mut Game, world: &World, made: u64) {
    let records = world.records().map(|(id, record)| (id.clone(), Some(record.clone())));
    let import = Command::Import(Rc::new(Action::Import(records.collect())), Rc::new([]));
    game.decide(Decision::Restore(import, made)).unwrap();
    game.wait(3_000);
}

#[test]
fn the_outbox_survives_reloads_and_weeks_and_a_stale_attack_is_refused() {
    let mut game = Game::fighting(&["Vera", "Bors"]);
    let vera = game.phones[0].hero();
    game.phones[0].is_away = true;
    game.ask(0, hit(blow(&game.phones[0].world(), &vera, 20, &ORC.into())));
    for line in 0..150 {
        let notes = Edit::ReviseNotes(Edited::new(game.phones[0].sheet().notes.clone(), format!("Day {line}")));
        game.phones[0].seat.ask(&edit(&vera, notes), None, game.now).unwrap();
    }
    game.act(order(FightAction::Next));
    game.now += WEEKS;
    game.phones[0].restart();
    game.restart_master();
    assert_eq!((game.phones[0].seat.standing(game.now), game.phones[0].seat.waiting()), (Standing::Apart, 151));

    game.come_back(0);
    game.wait(6_000);
    assert_eq!((game.sheet(&vera).notes.as_str(), game.sheet(&ORC.into()).damage.wounds), ("Day 149", 0));
    game.phones[0].restart();
    assert_eq!(outcomes(&game, 0), [Outcome::Refused(Reason::TurnPassed)]);
}

#[test]
fn counts_from_both_sides_add_up() {
    let mut game = Game::seated(&["Vera"]);
    let vera = game.phones[0].hero();
    let bruise = |points| Edit::ReviseDamage { was: Damage::default(), now: Damage::new(0, points, 0) };
    game.phones[0].is_away = true;
    game.ask(0, edit(&vera, bruise(2)));
    game.act(edit(&vera, bruise(3)));
    game.come_back(0);
    assert_eq!((game.phones[0].sheet().damage.bruises, outcomes(&game, 0)), (5, Vec::new()));
}

#[test]
fn of_one_value_set_by_both_the_later_stands_and_both_are_offered_the_other() {
    let mut game = Game::seated(&["Vera"]);
    let vera = game.phones[0].hero();
    let strength_of = |sheet: &Character| sheet.base_attribute(&"strength".into());
    game.phones[0].is_away = true;
    game.ask(0, edit(&vera, strength(&game.sheet(&vera), 8)));
    game.act(edit(&vera, strength(&game.sheet(&vera), 9)));
    game.come_back(0);
    let [Outcome::Crossed(conflicts)] = &outcomes(&game, 0)[..] else { panic!() };
    assert_eq!((strength_of(&game.sheet(&vera)), strength_of(&conflicts[0].other)), (8, 9));
    game.decide(Decision::Yes(1)).unwrap();
    assert_eq!(strength_of(&game.phones[0].sheet()), 9);
}

#[test]
fn a_player_who_takes_the_other_value_settles_the_game_masters_question() {
    let mut game = Game::seated(&["Vera"]);
    let vera = game.phones[0].hero();
    game.phones[0].is_away = true;
    game.ask(0, edit(&vera, strength(&game.sheet(&vera), 8)));
    game.act(edit(&vera, strength(&game.sheet(&vera), 9)));
    game.come_back(0);
    let [Outcome::Crossed(conflicts)] = &outcomes(&game, 0)[..] else { panic!() };
    assert_eq!(game.master.questions().len(), 1);
    game.ask(0, edit(&vera, conflicts[0].offer.clone()));
    assert_eq!((game.sheet(&vera).base_attribute(&"strength".into()), game.master.questions().len()), (9, 0));
}

#[test]
fn what_is_carried_and_own_skills_cross_too_and_their_typed_counts_stand() {
    let rope = Item::new("rope".into(), Name::own("Rope"), 5);
    let luck = Counter::new("luck".into(), Name::own("Luck"), 5);
    let skill = |name| Edit::OwnSkill(Skill::new("own".into(), Name::own(name), None));
    let renaming = |name| {
        let (mut item, mut counter) = (rope.clone(), luck.clone());
        (item.name, item.count, counter.name, counter.value) = (Name::own(name), 4, Name::own(name), 4);
        let item = PackEdit::ReviseItem(Box::new([rope.clone(), item]));
        [Edit::Pack(item), Edit::Pack(PackEdit::ReviseCounter(Box::new([luck.clone(), counter]))), skill(name)]
    };
    let mut game = Game::seated(&["Vera"]);
    let vera = game.phones[0].hero();
    for new in
        [Edit::Pack(PackEdit::AddItem(rope.clone())), Edit::Pack(PackEdit::AddCounter(luck.clone())), skill("Old")]
    {
        game.act(edit(&vera, new));
    }
    game.phones[0].is_away = true;
    for (players, masters) in renaming("Player's").into_iter().zip(renaming("Master's")) {
        game.ask(0, edit(&vera, players));
        game.act(edit(&vera, masters));
    }
    game.come_back(0);
    assert!(matches!(outcomes(&game, 0)[..], [Outcome::Crossed(_), Outcome::Crossed(_), Outcome::Crossed(_)]));
    for question in 1..=3 {
        game.decide(Decision::Yes(question)).unwrap();
    }
    let sheet = game.phones[0].sheet();
    let (item, counter) = (sheet.item(&rope.id).unwrap(), sheet.counter(&luck.id).unwrap());
    assert_eq!([&item.name, &counter.name, &sheet.own_skills[0].name], [&Name::own("Master's"); 3]);
    assert_eq!([item.count, counter.value], [4, 4], "a count that both typed stands once");
}

#[test]
fn spending_what_the_game_master_has_spent_meanwhile_says_so() {
    let mut game = Game::seated(&["Vera"]);
    let vera = game.phones[0].hero();
    let spend = edit(&vera, Edit::Pack(PackEdit::Count("luck".into(), -4)));
    game.act(edit(&vera, Edit::Pack(PackEdit::AddCounter(Counter::new("luck".into(), Name::own("Luck"), 5)))));
    game.phones[0].is_away = true;
    game.ask(0, spend.clone());
    game.act(spend);
    game.come_back(0);
    assert_eq!(outcomes(&game, 0), [Outcome::Refused(Reason::NotEnough)]);
}

#[test]
fn different_values_of_one_item_do_not_cross() {
    let mut game = Game::seated(&["Vera"]);
    let vera = game.phones[0].hero();
    let was = game.sheet(&vera).pieces[0].clone();
    let (mut lighter, mut better) = (was.clone(), was.clone());
    lighter.encumbrance += 1;
    better.value += 1;
    game.phones[0].is_away = true;
    game.ask(0, edit(&vera, Edit::revise_gear(Gear::Piece(was.clone()), Gear::Piece(lighter))));
    game.act(edit(&vera, Edit::revise_gear(Gear::Piece(was.clone()), Gear::Piece(better))));
    game.come_back(0);
    let piece = &game.phones[0].sheet().pieces[0];
    assert_eq!((piece.value, piece.encumbrance, outcomes(&game, 0)), (was.value + 1, was.encumbrance + 1, Vec::new()));
}

#[test]
fn a_blow_entered_on_both_sides_is_asked_about() {
    for (is_another, wounds) in [(false, 5), (true, 10)] {
        let mut game = Game::seated(&["Vera"]);
        let vera = game.phones[0].hero();
        game.act(hit(mace(3, &vera, "left_leg")));
        game.phones[0].is_away = true;
        game.ask(0, hit(mace(6, &vera, "left_leg")));
        game.act(hit(mace(6, &vera, "left_leg")));
        game.restart_master();
        game.come_back(0);
        assert_eq!(doubts(&game), [HoldReason::SameHit]);
        game.decide(if is_another { Decision::Yes(1) } else { Decision::No(1) }).unwrap();

        // The first blow has worn the leggings.
        let differed = Outcome::Differed { shown: Harm::new(4, 0, 0), dealt: Harm::new(5, 0, 0) };
        assert_eq!(outcomes(&game, 0), [if is_another { differed } else { Outcome::Refused(Reason::SameHit) }]);
        assert_eq!(game.phones[0].sheet().damage.wounds, wounds);
        game.ask(0, hit(mace(3, &vera, "right_leg")));
        assert_eq!(doubts(&game), []);
    }
}

#[test]
fn after_a_restore_the_phone_brings_back_what_the_backup_lacks() {
    let mut game = Game::fighting(&["Vera", "Bors"]);
    let (vera, bors) = (game.phones[0].hero(), game.phones[1].hero());
    let (backup, made) = (game.table.world().clone(), game.now);
    game.act(hit(mace(9, &vera, "left_leg")));
    game.phones[0].is_away = true;
    game.ask(0, edit(&vera, write_notes("Owes 3".to_owned())));
    let helm = game.sheet(&vera).pieces[0].id.clone();
    game.ask(0, Action::Give { from: vera.clone(), gear: helm.clone(), to: bors.clone(), id: "gift".into() });
    let silver = game.sheet(&vera).counters[0].value;
    game.ask(0, Action::Hand { from: vera.clone(), what: "silver".into(), count: 4, to: bors, id: "coins".into() });
    restore(&mut game, &backup, made);
    game.act(edit(&vera, strength(&game.sheet(&vera), 9)));
    game.come_back(0);
    game.wait(3_000);

    let sheet = game.sheet(&vera);
    assert_eq!((sheet.damage.wounds, sheet.notes.as_str(), sheet.base_attribute(&"strength".into())), (7, "Owes 3", 9));
    assert!(sheet.gear(&helm).is_some());
    assert_eq!(sheet.counters[0].value, silver);
    assert_eq!((game.phones[0].sheet(), game.phones[0].seat.waiting()), (sheet, 0));
    assert_eq!(outcomes(&game, 0), [Outcome::Refused(Reason::Restored), Outcome::Refused(Reason::Restored)]);
}

#[test]
fn after_a_restore_sheets_too_large_for_one_letter_all_come_back() {
    let mut game = Game::seated(&["Vera"]);
    let band: Vec<Id> = (0..19).map(|number| format!("hireling{number}").as_str().into()).collect();
    for id in &band {
        // Noise packs no better than a picture does.
        let noise = (4..Portrait::LONGEST).map(|_| char::from(b'a' + (game.random.next_u32() % 26) as u8));
        let mut sheet = hero("Hireling");
        sheet.portrait = Portrait::of_address(&format!("data:image/jpeg;base64,/9j/{}", String::from_iter(noise))).ok();
        sheet.notes = (0..2_000).map(|_| format!("{:08x}", game.random.next_u32())).collect();
        game.act(Action::Add(id.clone(), sheet.into()));
        game.decide(Decision::Give(id.clone(), Some(game.phones[0].seat.key()))).unwrap();
    }
    game.wait(3_000);
    game.phones[0].is_away = true;
    for id in &band {
        game.act(hit(mace(9, id, "left_leg")));
        game.ask(0, edit(id, strength(&game.sheet(id), 9)));
    }
    let (backup, made) = (game.table.world().clone(), game.now);
    restore(&mut game, &backup, made);
    game.come_back(0);
    // So large a view is not sent again for ten seconds.
    game.wait(16_000);

    assert_eq!((game.phones[0].seat.waiting(), game.master.questions().len()), (0, 0));
    for sheet in band.iter().map(|id| game.sheet(id)) {
        assert_eq!((sheet.damage.wounds, sheet.base_attribute(&"strength".into())), (7, 9));
    }
}

#[test]
fn a_phone_that_is_older_than_the_backup_takes_nothing_away() {
    let mut game = Game::seated(&["Vera"]);
    let vera = game.phones[0].hero();
    game.phones[0].is_away = true;
    game.act(hit(mace(9, &vera, "left_leg")));
    let (backup, made) = (game.table.world().clone(), game.now);
    restore(&mut game, &backup, made);
    game.come_back(0);
    game.wait(3_000);
    assert_eq!((game.sheet(&vera).damage.wounds, game.phones[0].sheet().damage.wounds), (7, 7));
}

fn merge_question(game: &Game) -> (u32, Id) {
    let [question] = game.master.questions() else { panic!() };
    let QuestionKind::Merge(sheets) = &question.kind else { panic!() };
    (question.number, sheets.who.clone())
}

#[test]
fn where_both_changed_since_the_backup_the_game_master_is_asked() {
    let mut game = Game::seated(&["Vera"]);
    let vera = game.phones[0].hero();
    let (backup, made) = (game.table.world().clone(), game.now);
    game.ask(0, edit(&vera, strength(&game.sheet(&vera), 8)));
    game.phones[0].is_away = true;
    restore(&mut game, &backup, made);
    game.act(edit(&vera, strength(&game.sheet(&vera), 9)));
    game.come_back(0);
    game.wait(3_000);
    let (number, who) = merge_question(&game);
    assert!(who == vera && game.phones[0].seat.is_merging());
    assert_eq!(game.phones[0].disk.table.world().characters().count(), 2);

    game.decide(Decision::Merge(number, vec![(Field::Attribute("strength".into()), Choice::Theirs)])).unwrap();
    assert_eq!(game.phones[0].sheet().base_attribute(&"strength".into()), 8);
    assert_eq!(game.phones[0].disk.table.world().characters().count(), 1);
}

#[test]
fn a_save_that_was_put_back_under_the_app_starts_an_epoch_by_itself() {
    let mut game = Game::seated(&["Vera"]);
    let vera = game.phones[0].hero();
    let yesterday = game.disk.clone();
    game.ask(0, hit(mace(9, &vera, "left_leg")));
    game.disk = yesterday;
    game.restart_master();
    game.wait(8_000);
    assert_eq!(merge_question(&game).1, vera);
}
