//! Nothing hidden is sent.

use crate::playing::doubts;
use crate::support::*;
use gambeson_formats::{Parcel, Scope};
use gambeson_live::Decision;
use gambeson_live::access::told_fight;
use gambeson_live::{Admission, HoldReason};
use gambeson_rules::dice::Roll;
use gambeson_rules::hit::Critical;
use gambeson_rules::play::{Action, CheckSpec, DamageRoll, Edit, Edited, FightAction, FreeRoll, PackEdit};
use gambeson_rules::play::{Event, LogEntry, Obstacle, World};
use gambeson_rules::{
    Affliction, AttackRoll, Character, Condition, Cover, Hides, HouseRules, Id, Item, Name, Place, Pool, Portrait,
    Side, SkillOrAttribute,
};
use std::collections::BTreeSet;
use std::rc::Rc;

/// The same evening, in which everything that Vera may not see goes by `secret`.
fn evening(secret: u32) -> Game {
    let word = format!("Secret{secret}");
    let mut orc = hero("Grishnak");
    orc.notes.clone_from(&word);
    // Strength 6, 7 and 8 all add 2 to a critical hit.
    orc.attributes.extend([("strength".into(), 6 + secret), ("health".into(), 9 + secret)]);
    orc.weapons[0].modes[0].dice = format!("{}d6", 2 + secret).parse().unwrap();
    orc.pieces.iter_mut().for_each(|piece| piece.name = Name::own(&word));
    orc.pieces.iter_mut().filter(|piece| piece.patch(&"head".into()).is_some()).for_each(|piece| piece.value += secret);
    orc.levels.extend([("dodge".into(), 2 + secret), ("swords".into(), 5 + secret)]);
    orc.items.push(Item::new("letter".into(), Name::own(&word), 1 + secret));
    orc.portrait = Portrait::of_address(&format!("data:image/jpeg;base64,/9j/{word}")).ok();
    let mut game = Game::fighting_one(&["Vera", "Bors"], orc);
    let (vera, bors, orc, lurker) = (game.phones[0].hero(), game.phones[1].hero(), Id::from(ORC), Id::from("lurker"));

    // As many hidden steps as `secret` says, in the same time.
    let hidden = |game: &mut Game, action: &dyn Fn(u32) -> Action| {
        (0..3).for_each(|step| if step <= secret { game.act(action(step)) } else { game.settle() });
    };
    let sneak = [
        FightAction::Enlist(Rc::new(hero(&word)), vec![lurker.clone()], Side::Foes),
        FightAction::Hide(lurker.clone(), true),
    ];
    game.act(Action::Together(sneak.map(order).into()));
    hidden(&mut game, &|step| Action::Prepare(format!("later{step}").as_str().into(), Name::own(&word)));
    game.act(Action::Fight("later0".into(), FightAction::Join(vera.clone(), Side::Party)));
    hidden(&mut game, &|step| Action::MakeTemplate {
        original: lurker.clone(),
        id: format!("t{step}").as_str().into(),
    });
    hidden(&mut game, &|step| Action::Add(format!("npc{step}").as_str().into(), Rc::new(hero(&word))));
    hidden(&mut game, &|step| hit(mace(12 + step, &lurker, "left_leg")));
    hidden(&mut game, &|step| edit(&bors, write_notes(format!("{word} {step}"))));
    hidden(&mut game, &|step| edit(&vera, Edit::ReviseSecret(Edited::new(String::new(), format!("{word} {step}")))));
    game.act(edit(&orc, Edit::Afflict(Affliction::Condition(Condition::new(Name::own(&word), None)))));
    game.act(edit(&lurker, Edit::FullRest));

    game.ask(0, hit(blow(&game.phones[0].world(), &vera, 15, &orc)));
    game.act(edit(&orc, Edit::Spend(1 + secret)));
    game.act(edit(&orc, Edit::Heal(Pool::HitPoints, 1)));
    let mut vital = blow(game.table.world(), &orc, 1, &vera);
    vital.attack.critical = Some(Critical::new("vital"));
    game.act(hit(vital));
    let mut rolled = blow(game.table.world(), &orc, 0, &vera);
    let bonus = game.sheet(&orc).derived(gambeson_rules::Derived::DamageBonus, game.table.world().rules());
    rolled.attack.roll = DamageRoll::Sum(12 - bonus.unsigned_abs());
    game.act(hit(rolled));
    game.act(hit(blow(game.table.world(), &lurker, 14, &vera)));
    game.act(hit(blow(game.table.world(), &lurker, 14, &bors)));

    let cover =
        Cover::person(&HouseRules::default(), Name::own(&word), Some(lurker.clone()), Vec::new(), Hides::WholeBody);
    game.act(edit(&vera, Edit::Covers(vec![cover])));
    game.act(hit(mace(3, &vera, "torso")));
    game.act(with_attack_roll(AttackRoll::Passive));
    game.act(edit(&vera, Edit::FullRest));
    // The orc's defence is 7 or 9, and its attack 10 or 12. Each roll has the same verdict in both.
    for total in [3, 11] {
        game.ask(0, hit(rolling(blow(&game.phones[0].world(), &vera, 1, &orc), total)));
    }
    for total in [2, 11] {
        game.act(hit(rolling(blow(game.table.world(), &orc, 1, &vera), total)));
    }
    let stealth = CheckSpec::new(SkillOrAttribute::Skill("stealth".into()));
    hidden(&mut game, &|step| edit(&orc, Edit::MakeCheck(stealth.clone(), Roll::Total(3 + step as i32))));
    hidden(&mut game, &|step| edit(&bors, Edit::Ask(format!("q{step}").as_str().into(), stealth.clone())));
    hidden(&mut game, &|_| edit(&bors, Edit::Pack(PackEdit::Count("silver".into(), -1))));
    hidden(&mut game, &|_| Action::Hand {
        from: orc.clone(),
        what: "letter".into(),
        count: 1,
        to: bors.clone(),
        id: "given".into(),
    });
    hidden(&mut game, &|step| {
        let mut roll = FreeRoll::new("1d20".parse().unwrap(), Roll::Total(1 + step as i32));
        roll.is_private = true;
        Action::Roll(Rc::new(roll))
    });
    game.act(order(FightAction::PutPlace(Place::new("gate".into(), Name::own(&word), None))));
    hidden(&mut game, &|step| order(FightAction::Go(vec![lurker.clone()], (step != 1).then(|| "gate".into()))));
    (0..5).for_each(|_| game.act(order(FightAction::Next)));
    game
}

#[test]
fn worlds_that_differ_only_in_what_a_seat_may_not_see_give_it_the_same_plaintext() {
    let [one, other] = [0, 2].map(|secret| evening(secret).plaintext_to(0));
    assert_eq!(one.len(), other.len());
    one.iter().zip(&other).for_each(|(one, other)| assert_eq!(one, other));
    assert!(one.concat().contains("Grishnak") && !one.concat().contains("Secret") && !one.concat().contains("lurker"));
}

/// A running fight, whose preparation goes by `secret`.
fn prepared(secret: u32) -> Game {
    let (mut game, word) = (Game::fighting(&["Vera"]), format!("Secret{secret}"));
    let late: Vec<Id> = (0..secret + 2).map(|number| format!("Secret-foe{number}").as_str().into()).collect();
    let steps = [
        FightAction::Enlist(Rc::new(hero(&word)), late.clone(), Side::Foes),
        FightAction::Group(late.clone()),
        FightAction::Expect(late, Some(5 + secret)),
    ];
    game.act(Action::Together(steps.map(order).into()));
    game.act(order(FightAction::ReviseNotes(Edited::new(String::new(), word))));
    game.act(Action::Duplicate { original: FIGHT.into(), id: "Secret-copy".into() });
    let tips = game.table.world().tips(&FIGHT.into(), &"Secret-tip".into());
    let more = tips.into_iter().rfind(|tip| matches!(tip.what_if, gambeson_rules::forecast::WhatIf::OneMore(_)));
    game.act(more.unwrap().action);
    (0..5).for_each(|_| game.act(order(FightAction::Next)));
    game
}

#[test]
fn nothing_of_a_fights_preparation_reaches_a_seat() {
    let [one, other] = [0, 2].map(|secret| prepared(secret).plaintext_to(0));
    assert_eq!(one, other);
    assert!(one.concat().contains("Grishnak") && !one.concat().contains("Secret"));

    let mut open = prepared(1);
    open.decide(Decision::OpenPlay(true)).unwrap();
    assert!(!open.plaintext_to(0).concat().contains("Secret"));
}

#[test]
fn no_name_is_on_the_wire_in_the_clear() {
    for message in evening(1).wire {
        let text = message.topic + &String::from_utf8_lossy(&message.bytes);
        assert!(["Vera", "Bors", "Grishnak", "Thursday", "Bridge"].iter().all(|name| !text.contains(name)));
    }
}

#[test]
fn open_play_shows_foes_whole_but_neither_notes_nor_the_hidden() {
    let mut game = evening(1);
    game.decide(Decision::OpenPlay(true)).unwrap();
    let world = game.phones[0].world();
    let orc: &Character = world.character(&ORC.into()).unwrap();
    assert_eq!((&orc.pieces, orc.notes.as_str()), (&game.sheet(&ORC.into()).pieces, ""));
    assert!(world.character(&game.phones[1].hero()).is_err(), "another player's sheet stays theirs");
    assert!(world.name(&"lurker".into()).is_err() && game.phones[0].sheet().secret.is_empty());
}

fn names(world: &World) -> Vec<Name> {
    let fight = world.fights().next().unwrap().1;
    fight.combatants.iter().map(|one| world.name(&one.id).unwrap().clone()).collect()
}

fn bandits(ids: &[&str], is_hidden: bool) -> Action {
    let ids: Vec<Id> = ids.iter().map(|id| Id::from(*id)).collect();
    let hide = ids.iter().filter(|_| is_hidden).map(|id| FightAction::Hide(id.clone(), true));
    let enlist = FightAction::Enlist(Rc::new(hero("Bandit")), ids.clone(), Side::Foes);
    Action::Together([enlist].into_iter().chain(hide).map(order).collect())
}

fn bandit(number: u32) -> Name {
    Name::Numbered(Box::new(Name::own("Bandit")), number)
}

#[test]
fn copies_are_numbered_as_they_come_in_sight_and_keep_their_number_once_seen() {
    let mut game = Game::fighting(&["Vera"]);
    game.act(bandits(&["a", "b", "c"], true));
    game.act(bandits(&["d"], false));
    game.act(order(FightAction::Hide("c".into(), false)));
    game.act(order(FightAction::Hide("d".into(), true)));
    game.act(bandits(&["e"], false));
    game.act(order(FightAction::Hide("d".into(), false)));
    assert_eq!(names(&game.phones[0].world())[2..], [bandit(2), Name::own("Bandit"), bandit(3)]);
    let whole = BTreeSet::from_iter(names(game.table.world()));
    assert_eq!((whole.len(), game.sheet(&"c".into()).name.clone()), (7, bandit(2)));
}

#[test]
fn a_player_sees_no_hidden_turn_and_their_step_waits_for_it_to_pass() {
    let mut game = Game::fighting(&["Vera", "Bors"]);
    let bors = game.phones[1].hero();
    game.act(Action::Together(vec![bandits(&["a"], true), order(FightAction::Move("a".into(), 1))]));
    game.ask(0, order(FightAction::Next));
    assert_eq!(
        (game.turn(), &game.phones[1].world().fight(&FIGHT.into()).unwrap().turn),
        (Some("a".into()), &Some(bors))
    );
    let log = game.phones[1].seat.log();
    game.act(with_attack_roll(AttackRoll::Passive));
    game.act(hit(rolling(blow(game.table.world(), &"a".into(), 9, &game.phones[1].hero()), 2)));
    game.ask(1, order(FightAction::Next));
    assert!(game.master.waits_for_a_hidden_turn(game.phones[1].seat.key()) && game.turn() == Some("a".into()));

    game.act(order(FightAction::Next));
    assert_eq!(
        (game.turn(), game.phones[1].seat.waiting(), game.phones[1].seat.notices()),
        (Some(ORC.into()), 0, &[][..])
    );
    let events = |steps: &[LogEntry]| Vec::from_iter(steps.iter().map(|step| step.events.clone()));
    let later = game.phones[1].seat.log();
    assert_eq!(
        (events(&later[..log.len()]), later.len()),
        (events(&log), log.len() + 2),
        "the rules, and his own step"
    );
}

#[test]
fn a_place_is_known_once_someone_in_sight_has_entered_it_or_it_is_shown() {
    let mut game = Game::fighting(&["Vera"]);
    let place =
        |id: &str| Place::new(id.into(), Name::own(id), Some(Cover::new(Name::own("Wall"), 5, Hides::WholeBody)));
    let known = |game: &Game| {
        Vec::from_iter(
            game.phones[0]
                .world()
                .fight(&FIGHT.into())
                .unwrap()
                .places
                .iter()
                .map(|it| (it.id.clone(), it.cover.as_ref().unwrap().value)),
        )
    };
    game.act(order(FightAction::PutPlace(place("lair"))));
    game.act(Action::Together(vec![
        bandits(&["a"], true),
        order(FightAction::Go(vec!["a".into()], Some("lair".into()))),
    ]));
    game.act(order(FightAction::PutPlace(Place { is_known: true, ..place("gate") })));
    assert_eq!(known(&game), [("gate".into(), 0)]);
    for to in [Some("lair".into()), None] {
        game.act(order(FightAction::Go(vec![ORC.into()], to)));
    }
    game.ask(0, order(FightAction::Go(vec![game.phones[0].hero()], Some("gate".into()))));
    assert_eq!(known(&game), [("lair".into(), 0), ("gate".into(), 5)]);
}

#[test]
fn taking_hold_of_a_foe_waits_for_the_game_master_and_a_blow_behind_them_tells_only_the_harm() {
    let mut game = Game::fighting(&["Vera"]);
    let vera = game.phones[0].hero();
    let cover =
        Cover::person(&HouseRules::default(), Name::own("Grishnak"), Some(ORC.into()), Vec::new(), Hides::WholeBody);
    game.ask(0, edit(&vera, Edit::TakeCover { cover, place: 0, instead_of: None }));
    game.ask(0, hit(mace(1, &vera, "head")));
    assert_eq!((doubts(&game), game.sheet(&vera).covers.len()), (vec![HoldReason::TakesHold], 0));
    game.answer(true);
    let [Event::Witnessed(blow)] = &game.phones[0].last_events()[..] else { panic!() };
    assert_eq!(
        (&blow.stopped_by, game.phones[0].seat.last_step()),
        (&Some(Obstacle::Person(Name::own("Grishnak"))), None)
    );
}

#[test]
fn the_game_masters_dice_are_private_unless_they_say_otherwise() {
    let mut game = Game::new(1);
    game.act(Action::Roll(Rc::new(FreeRoll::new("1d20".parse().unwrap(), Roll::Total(3)))));
    let phone = game.knock(None);
    game.admit(phone, Admission::Spectator);
    assert_eq!(game.phones[phone].seat.log(), []);
}

#[test]
fn a_shared_fight_holds_what_the_players_know_at_every_stage() {
    let mut game = evening(1);
    let told = |game: &Game, fight: &str| {
        let (id, world) = told_fight(game.table.world(), &fight.into()).unwrap();
        let text = Parcel::of(Scope::Fight, &world, &[id], 0).file().text;
        assert!(!text.contains("Secret1 ") && !text.contains("lurker"), "{text}");
        let parcel = Parcel::read(text.as_bytes()).unwrap();
        (BTreeSet::from_iter(names(&parcel.world)), parcel.world.characters().count(), text.contains("Secret1"))
    };
    let everyone = BTreeSet::from(["Vera", "Bors", "Grishnak"].map(Name::own));
    assert_eq!(told(&game, "later0").1, 1);
    // Bors has been handed the orc's letter.
    let bors = game.phones[1].hero();
    game.act(edit(&bors, Edit::Pack(PackEdit::Drop("given".into()))));
    assert_eq!(told(&game, FIGHT), (everyone.clone(), 2, false));
    game.act(order(FightAction::End));
    assert_eq!(told(&game, FIGHT), (everyone, 2, false));
}
