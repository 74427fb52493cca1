//! The sample catalogue, held to its own odds.

use crate::support::*;
use gambeson_rules::hit::Armor;
use gambeson_rules::odds::Matchup;
use gambeson_rules::play::World;
use gambeson_rules::*;
use std::collections::BTreeSet;

/// How long `target` lasts against each weapon at its best, in an average person's hands.
fn lasts(target: &Matchup) -> Vec<f64> {
    let with = |mode| {
        let mut matchup = target.clone();
        matchup.mode = mode;
        reckon(&matchup).lasts().blows()
    };
    let best =
        |weapon: &Weapon| weapon.ways(&HouseRules::default()).into_iter().map(with).fold(f64::INFINITY, f64::min);
    HouseRules::default().sample_weapons().iter().map(best).collect()
}

fn on(target: Character) -> Matchup {
    Matchup::new(
        &World::default(),
        Some(person().into()),
        HouseRules::default().sample_weapons()[0].modes[0].clone(),
        target.into(),
    )
}

#[test]
fn no_weapon_is_best_against_every_armor() {
    let best = |armor: Armor| {
        let blows = lasts(&on(person()).against(Some(armor)));
        (0..blows.len()).min_by(|&one, &other| blows[one].total_cmp(&blows[other])).unwrap()
    };
    let winners: BTreeSet<usize> = World::default().typical_armor().into_iter().map(best).collect();
    assert!(winners.len() > 1, "{winners:?}");
}

#[test]
fn each_piece_and_shield_buys_time_and_none_is_outdone_by_one_as_light() {
    let pieces = HouseRules::default()
        .sample_pieces()
        .into_iter()
        .map(|one| (one.id.clone(), one.encumbrance, wearing(vec![one])));
    let shields = HouseRules::default().sample_shields().into_iter().map(|one| {
        let mut bearer = person();
        bearer.shields.push(one.clone());
        (one.id, one.encumbrance, bearer)
    });
    let all: Vec<_> = pieces
        .chain(shields)
        .map(|(id, weight, wearer)| {
            // Items for different parts are worn together, and are no rivals.
            let place = wearer.pieces.first().map(Piece::parts);
            (id, weight, place, lasts(&on(wearer)))
        })
        .collect();
    let bare = lasts(&on(person()));
    for (id, weight, place, blows) in &all {
        assert!(blows.iter().zip(&bare).all(|(with, without)| with > without), "{id} does not help");
        for (other, _, _, theirs) in
            all.iter().filter(|rival| rival.0 != *id && rival.1 <= *weight && rival.2 == *place)
        {
            assert!(blows.iter().zip(theirs).any(|(own, theirs)| own > theirs), "{other} outdoes {id}");
        }
    }
}
