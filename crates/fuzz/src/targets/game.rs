//! A game's file, and then a hit and a check in that game.

use crate::seeds::file;
use gambeson_rules::catalogue::{blank, sample_fight};
use gambeson_rules::games::Shipped;
use gambeson_rules::play::{Action, World};
use gambeson_rules::{HouseRules, Name};
use std::rc::Rc;

pub fn run(bytes: &[u8]) {
    let Ok(text) = str::from_utf8(bytes) else { return };
    let Ok(rules) = HouseRules::read(text) else { return };
    let someone = Rc::new(blank(Name::own("Anna"), rules.usual_body(), &rules));
    let mut world = World::sample_of(&rules);
    for action in [Action::Add("a".into(), someone), sample_fight(&"f".into(), &rules)] {
        world = world.apply(&action).map_or(world.clone(), |change| world.after(&change));
    }
    crate::checks::play_in(&world);
    for kind in &rules.checks {
        let mut check = kind.of(9_999);
        check.defence = Some((0, -9_999));
        let (least, most) = kind.dice.range().into_inner();
        let _ = [check.rolled(least, most), check.rolled(most, least)];
        assert!(kind.of(10).odds().is_some_and(|odds| (0.0..=1.0).contains(&odds.success)));
    }
}

pub fn seeds() -> Vec<String> {
    // With its words, a file is longer than an input may be.
    let shipped =
        Shipped::ALL.iter().filter_map(|game| Some(game.rules().ok()?.file().split("[words.").next()?.to_owned()));
    shipped.chain([file("crates/rules/tests/games/made_up.toml")]).collect()
}
