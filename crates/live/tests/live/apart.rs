//! Apart, and together again.

use crate::playing::{doubts, outcomes};
use crate::support::*;
use gambeson_live::Admission;
use gambeson_live::{Decision, HoldReason, Outcome, QuestionKind, Reason, Standing};
use gambeson_rules::hit::Harm;
use gambeson_rules::limits;
use gambeson_rules::merge::{Choice, Field};
use gambeson_rules::play::{Action, Edit, Edited, FightAction, Gear, PackEdit};
use gambeson_rules::{Character, Counter, Id, Item, Name, Skill};
use rand_pcg::rand_core::Rng;

const WEEKS: u64 = 21 * 86_400_000;

fn strength(sheet: &Character, value: u32) -> Edit {
    let mut now = sheet.profile();
    now.attributes.insert("strength".into(), value);
    Edit::Profile(sheet.profile(), now)
}

#[test]
fn the_outbox_survives_reloads_and_weeks_and_a_stale_attack_is_held() {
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
    assert_eq!((doubts(&game), game.sheet(&vera).notes.as_str()), (vec![HoldReason::OutOfTurn], ""));
    game.answer(false);
    assert_eq!((game.sheet(&vera).notes.as_str(), game.sheet(&ORC.into()).damage.wounds), ("Day 149", 0));
    game.phones[0].restart();
    assert_eq!(outcomes(&game, 0), [Outcome::Refused(Reason::Declined)]);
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
        let differed = Outcome::Differed { shown: Harm::new(4, 0), dealt: Harm::new(5, 0) };
        assert_eq!(outcomes(&game, 0), [if is_another { differed } else { Outcome::Refused(Reason::SameHit) }]);
        assert_eq!(game.phones[0].sheet().damage.wounds, wounds);
        game.ask(0, hit(mace(3, &vera, "right_leg")));
        assert_eq!(doubts(&game), []);
    }
}

fn merge_question(game: &Game) -> (u32, Id) {
    let [question] = game.master.questions() else { panic!() };
    let QuestionKind::Merge(sheets) = &question.kind else { panic!() };
    (question.number, sheets.who.clone())
}

/// The browser's own data goes back to an earlier day.
fn put_back(game: &mut Game, disk: &Disk) {
    game.disk = disk.clone();
    game.restart_master();
    game.phones.iter_mut().for_each(|phone| phone.is_away = false);
    game.wait(10_000);
}

#[test]
fn a_save_that_was_put_back_under_the_app_has_each_sheet_merged_with_a_question() {
    let mut game = Game::seated(&["Vera", "Bors"]);
    let (vera, bors) = (game.phones[0].hero(), game.phones[1].hero());
    let yesterday = game.disk.clone();
    game.ask(0, edit(&vera, strength(&game.sheet(&vera), 8)));
    game.phones[0].is_away = true;
    game.ask(0, Action::Hand { from: vera.clone(), what: "silver".into(), count: 4, to: bors, id: "coins".into() });
    put_back(&mut game, &yesterday);
    let (number, who) = merge_question(&game);
    assert!(who == vera && game.phones[0].seat.is_merging());
    assert_eq!(game.phones[0].disk.table.world().characters().count(), 2);
    assert_eq!(outcomes(&game, 0), [Outcome::Refused(Reason::Restored)]);

    game.ask(0, edit(&vera, strength(&game.phones[0].sheet(), 10)));
    game.decide(Decision::Merge(number, vec![(Field::Attribute("strength".into()), Choice::Theirs)])).unwrap();
    assert_eq!(game.phones[0].sheet().base_attribute(&"strength".into()), 10, "the later step waited for the merge");
    assert_eq!((game.phones[0].disk.table.world().characters().count(), game.sheet(&vera).counters[0].value), (1, 30));
}

#[test]
fn a_sheet_of_350_kb_comes_to_the_table_and_back_in_a_new_epoch() {
    let mut game = Game::new(1);
    let mut sheet = hero("Vera");
    // Noise packs no better than a picture does.
    let mut noise =
        |signs| String::from_iter((0..signs).filter_map(|_| char::from_u32(0x20000 + game.random.next_u32() % 40_000)));
    sheet.notes = noise(20_000);
    for number in sheet.items.len()..limits::LIST - 10 {
        let item = Item::new(format!("item{number}").as_str().into(), Name::own(&noise(limits::NAME)), 1);
        sheet.items.push(Item { note: noise(limits::ITEM_NOTE), ..item });
    }
    let phone = game.knock(Some(sheet.clone()));
    game.admit(phone, Admission::Player);
    assert_eq!((sheet.validate(), outcomes(&game, 0)), (Ok(()), Vec::new()));
    let (vera, yesterday) = (game.phones[0].hero(), game.disk.clone());
    assert_eq!(game.sheet(&vera).items, sheet.items);
    game.ask(0, edit(&vera, strength(&sheet, 8)));
    let since = game.wire.len();
    put_back(&mut game, &yesterday);
    let to_master = game.wire[since..].iter().filter(|message| message.topic == game.master.topic());
    assert!(to_master.map(|message| message.bytes.len()).sum::<usize>() > 350_000);
    assert_eq!((merge_question(&game).1, game.phones[0].seat.waiting()), (vera, 0));
}
