//! Nothing hidden is sent.

use crate::support::*;
use gambeson_live::Decision;
use gambeson_rules::dice::Roll;
use gambeson_rules::hit::{Critical, Layer, Step};
use gambeson_rules::play::{Action, CheckSpec, DamageRoll, Edit, Edited, FightAction, FreeRoll, PackEdit};
use gambeson_rules::{
    Affliction, AttackRoll, Character, Condition, Cover, Hides, HouseRules, Id, Item, Name, Place, Pool, Portrait,
    Side, SkillOrAttribute,
};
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
    game.act(order(FightAction::PutPlace(Place::new("gate".into(), Name::own("Gate"), None))));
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
