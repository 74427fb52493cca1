//! A game's file, and then a hit and a check in that game.
#![no_main]

use gambeson_rules::catalogue::{blank, sample_fight};
use gambeson_rules::play::{Action, World};
use gambeson_rules::{HouseRules, Name};
use std::rc::Rc;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(rules) = HouseRules::read(text) else { return };
    let someone = Rc::new(blank(Name::own("Anna"), rules.usual_body(), &rules));
    let mut world = World::sample_of(&rules);
    for action in [Action::Add("a".into(), someone), sample_fight(&"f".into(), &rules)] {
        world = world.apply(&action).map_or(world.clone(), |change| world.after(&change));
    }
    gambeson_fuzz::play_in(&world);
    for kind in &rules.checks {
        let mut check = kind.of(9_999);
        check.defence = Some((0, -9_999));
        let (least, most) = kind.dice.range().into_inner();
        let _ = [check.rolled(least, most), check.rolled(most, least)];
        assert!(kind.of(10).odds().is_some_and(|odds| (0.0..=1.0).contains(&odds.success)));
    }
});
