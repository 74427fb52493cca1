//! Players see what their characters see.

use crate::support::*;
use gambeson_rules::play::{Edit, Event, FightAction, Obstacle};
use gambeson_rules::{Cover, Hides, Material, Name, Place};

#[test]
fn a_foe_shows_the_kind_of_armor_the_shield_the_cover_and_the_weapon() {
    let mut game = Game::fighting(&["Vera"]);
    game.act(edit(&ORC.into(), Edit::Covers(vec![Cover::new(Name::own("Cart"), 7, Hides::WaistDown)])));
    let figure = game.phones[0].world().looks(&ORC.into()).unwrap().clone();
    let material = |part: &str| figure.best_piece_on(&part.into()).map(|piece| piece.material);
    assert_eq!(
        ["head", "torso", "left_leg"].map(material),
        [Material::Rigid, Material::Flexible, Material::Soft].map(Some)
    );
    assert_eq!(figure.shield_on(&"torso".into()).map(|shield| &shield.name), Some(&Name::stock("round_shield")));
    assert_eq!(figure.covers, [Cover::new(Name::own("Cart"), 0, Hides::WaistDown)]);
    assert_eq!(figure.weapons[0].name, Name::stock("arming_sword"));
}

#[test]
fn a_blow_that_is_stopped_says_by_what() {
    let mut orc = hero("Orc");
    orc.pieces[0].name = Name::own("Helm +3");
    let mut game = Game::fighting_one(&["Vera"], orc);
    let wall = Cover::new(Name::own("Wall"), 20, Hides::WaistDown);
    game.act(order(FightAction::PutPlace(Place::new("gate".into(), Name::own("Gate"), Some(wall)))));
    game.act(order(FightAction::Go(vec![ORC.into()], Some("gate".into()))));
    let thing = |name| Some(Obstacle::Thing(name));
    for (damage, part, obstacle) in [
        (3, "left_leg", thing(Name::own("Wall"))),
        (6, "torso", thing(Name::stock("round_shield"))),
        (6, "right_arm", thing(Name::stock("mail_shirt"))),
        (6, "head", Some(Obstacle::Armor(Material::Rigid))),
        (16, "head", None),
    ] {
        let mut strike = blow(game.table.world(), &game.phones[0].hero(), damage, &ORC.into());
        strike.location = gambeson_rules::play::Location::Picked(part.into());
        game.ask(0, hit(strike));
        let [Event::Witnessed(blow)] = &game.phones[0].last_events()[..] else { panic!() };
        assert_eq!(blow.stopped_by, obstacle, "{part}");
    }
}
