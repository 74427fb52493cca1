//! Nothing hidden is sent.

use crate::support::*;
use gambeson_live::Decision;
use gambeson_rules::hit::{Critical, Layer, Step};
use gambeson_rules::play::{Action, DamageRoll, Edit, Order};
use gambeson_rules::{Affliction, Character, Condition, Cover, Hides, HouseRules, Id, Name, Pool, Side};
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
    let mut game = Game::fighting_one(&["Vera", "Bors"], orc);
    let (vera, bors, orc, lurker) = (game.phones[0].hero(), game.phones[1].hero(), Id::from(ORC), Id::from("lurker"));

    // As many hidden steps as `secret` says, in the same time.
    let hidden = |game: &mut Game, action: &dyn Fn(u32) -> Action| {
        (0..3).for_each(|step| if step <= secret { game.act(action(step)) } else { game.settle() });
    };
    let sneak =
        [Order::Enlist(Rc::new(hero(&word)), vec![lurker.clone()], Side::Foes), Order::Hide(lurker.clone(), true)];
    game.act(Action::Together(sneak.map(order).into()));
    hidden(&mut game, &|step| Action::Prepare(format!("later{step}").as_str().into(), Name::own(&word)));
    game.act(Action::Fight("later0".into(), Order::Join(vera.clone(), Side::Party)));
    hidden(&mut game, &|step| Action::MakeTemplate {
        original: lurker.clone(),
        id: format!("t{step}").as_str().into(),
    });
    hidden(&mut game, &|step| Action::Add(format!("npc{step}").as_str().into(), Rc::new(hero(&word))));
    hidden(&mut game, &|step| hit(mace(12 + step, &lurker, "left_leg")));
    hidden(&mut game, &|step| edit(&bors, Edit::Notes(format!("{word} {step}"))));
    hidden(&mut game, &|step| edit(&vera, Edit::ReviseSecret { was: String::new(), now: format!("{word} {step}") }));
    game.act(edit(&orc, Edit::Afflict(Affliction::Condition(Condition::new(word.clone(), None)))));
    game.act(edit(&lurker, Edit::FullRest));

    game.ask(0, hit(blow(&game.phones[0].world(), &vera, 15, &orc)));
    game.act(edit(&orc, Edit::Spend(1 + secret)));
    game.act(edit(&orc, Edit::Heal(Pool::HitPoints, 1)));
    let mut vital = blow(game.table.world(), &orc, 1, &vera);
    vital.attack.critical = Some(Critical::Vital);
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
    (0..5).for_each(|_| game.act(order(Order::Next)));
    game
}

#[test]
fn worlds_that_differ_only_in_what_a_seat_may_not_see_give_it_the_same_plaintext() {
    let [one, other] = [0, 2].map(|secret| evening(secret).plaintext_to(0));
    assert_eq!(one.len(), other.len());
    one.iter().zip(&other).for_each(|(one, other)| assert_eq!(one, other));
    assert!(one.concat().contains("Grishnak") && !one.concat().contains("Secret") && !one.concat().contains("lurker"));
}

#[test]
fn no_name_is_on_the_wire_in_the_clear() {
    for message in evening(1).wire {
        let text = message.topic + &String::from_utf8_lossy(&message.bytes);
        assert!(["Vera", "Bors", "Grishnak", "Thursday", "Bridge"].iter().all(|name| !text.contains(name)));
    }
}

#[test]
fn a_foe_who_is_held_as_cover_counts_as_one_value() {
    let mut game = Game::fighting(&["Vera"]);
    let vera = game.phones[0].hero();
    let cover =
        Cover::person(&HouseRules::default(), Name::own("Grishnak"), Some(ORC.into()), Vec::new(), Hides::WholeBody);
    game.act(edit(&vera, Edit::Covers(vec![cover])));
    game.act(hit(mace(3, &vera, "head")));
    let layered = |step: &Step| match step {
        Step::Layered { layer: Layer::Cover(0), outer, .. } => Some(*outer),
        _ => None,
    };
    let whole = game.table.undoable().last().unwrap().change.impacts().next().unwrap();
    let counts = whole.steps.iter().rev().find_map(layered).unwrap();
    let told = game.phones[0].last_events()[0].report().unwrap().impact.clone().unwrap();
    assert!(told.steps.contains(&Step::Held { layer: Layer::Cover(0), counts }), "{:?}", told.steps);
    assert!(!format!("{told:?}").contains("HeldPiece") && told.protection == whole.protection);
}

#[test]
fn open_play_shows_foes_whole_but_neither_notes_nor_the_hidden() {
    let mut game = evening(1);
    game.decide(Decision::OpenPlay(true)).unwrap();
    let world = game.phones[0].world();
    let orc: &Character = world.character(&ORC.into()).unwrap();
    assert_eq!((&orc.pieces, orc.notes.as_str()), (&game.sheet(&ORC.into()).pieces, ""));
    assert!(world.name(&"lurker".into()).is_err() && game.phones[0].sheet().secret.is_empty());
}
