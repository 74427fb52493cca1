//! What a forecast says, and what it assumes.

use crate::support::Table;
use gambeson_rules::catalogue::{FoeKind, bestiary};
use gambeson_rules::forecast::{Danger, Forecast, LeftOut, NoForecast, Stalemate, Tactic, Tactics, Targeting};
use gambeson_rules::forecast::{Threat, WhatIf};
use gambeson_rules::play::{Edit, FightAction};
use gambeson_rules::{Character, Cover, Hides, HouseRules, Id, Name, Side, limits};
use std::collections::BTreeSet;

/// Three guards, against three bandits and an ogre.
fn skirmish() -> (Table, Vec<Id>, Vec<Id>) {
    let mut table = Table::standard();
    let party = table.add("town_guard", 3, Side::Party);
    let foes = [table.add("bandit", 3, Side::Foes), table.add("ogre", 1, Side::Foes)].concat();
    (table, party, foes)
}

fn for_all(ids: &[Id], tactic: &Tactic) -> Tactics {
    let mut tactics = Tactics::default();
    tactics.own.extend(ids.iter().map(|who| (who.clone(), tactic.clone())));
    tactics
}

#[test]
fn it_sharpens_and_is_the_same_in_slices_as_at_once() {
    let (table, _, foes) = skirmish();
    let mut forecast = table.forecast(&Tactics::default());
    forecast.play(50);
    let early = forecast.outlook();
    (0..7).for_each(|_| forecast.play(50));
    let outlook = forecast.outlook();
    assert_eq!(outlook, table.outlook(400));
    assert!(outlook.margin < early.margin / 2.0 && outlook.worst_foe().unwrap().who == foes[3]);
    assert!(outlook.rounds.windows(2).all(|two| two[1].won[1] >= two[0].won[1]));
    assert!(outlook.rounds.last().unwrap().won.iter().sum::<f64>() >= 0.98);
}

#[test]
fn a_knight_finds_a_rat_easy_and_a_peasant_finds_a_troll_hopeless() {
    for (hero, foe, danger) in [("knight", "rat", Danger::Easy), ("peasant", "troll", Danger::Hopeless)] {
        let mut table = Table::standard();
        table.add(hero, 1, Side::Party);
        table.add(foe, 1, Side::Foes);
        assert_eq!(table.outlook(200).danger(), danger);
    }
}

#[test]
fn each_tip_can_be_applied_and_tips_the_fight_its_way() {
    let mut table = Table::standard();
    table.add("town_guard", 3, Side::Party);
    table.add("bandit", 3, Side::Foes);
    table.add("archer", 1, Side::Foes);
    table.order(FightAction::Ambush(Some(Side::Foes)));
    let (tips, chance) = (table.world.tips(&table.id, &"new".into()), table.outlook(1500).wins[0]);
    assert_eq!(tips.len(), 6, "no ambush; without either kind; one bandit fewer; one more of either");
    for tip in tips {
        let mut changed = table.clone();
        changed.act(tip.action);
        let gain = changed.outlook(1500).wins[0] - chance;
        assert_eq!(gain < 0.0, matches!(tip.what_if, WhatIf::OneMore(_)), "{:?}: {chance} {gain:+}", tip.what_if);
    }
}

#[test]
fn a_named_target_falls_first_and_those_who_flee_fall_less() {
    let (mut table, party, foes) = skirmish();
    table.order(FightAction::Leave(foes[3].clone()));
    let down = |tactics: &Tactics, who: &Id| {
        table.outlook_with(tactics, 600).fates.iter().find(|fate| fate.who == *who).unwrap().down
    };
    let hunt = for_all(&foes, &Tactic { target: Targeting::Named(party[2].clone()), ..Tactic::default() });
    assert!(down(&hunt, &party[2]) > down(&hunt, &party[0]) + 0.2);
    let flight = for_all(&foes, &Tactic { flees: true, ..Tactic::default() });
    assert!(down(&flight, &foes[0]) < down(&Tactics::default(), &foes[0]) - 0.1);
}

#[test]
fn in_each_game_more_foes_lower_the_partys_chance() {
    for game in crate::support::games() {
        let sample =
            gambeson_rules::catalogue::characters_of(&game).into_iter().max_by_key(|one| one.pieces.len()).unwrap();
        let chances = [1, 2, 4].map(|foes| {
            let mut table = Table::of(&game);
            table.enlist(sample.clone(), 2, Side::Party);
            table.enlist(sample.clone(), foes, Side::Foes);
            table.outlook(300).wins[0]
        });
        assert!(chances[0] > 0.7 && chances[1] < chances[0] - 0.1 && chances[2] < 0.3, "{}: {chances:?}", game.id);
    }
}

#[test]
fn a_foe_in_brief_has_the_armor_of_the_torso() {
    let table = Table::standard();
    let brief = table.world.in_brief(&table.sample("mercenary"));
    assert_eq!((brief.attack, brief.defence, brief.armor), (10, 9, 10));
}

#[test]
fn it_names_whom_it_cannot_play() {
    let (mut table, party, foes) = skirmish();
    table.order(FightAction::Guest("guest".into(), Name::own("Miller"), Side::Foes));
    table.order(FightAction::Side(foes[0].clone(), Side::Others));
    table.order(FightAction::OwnTurn(party[0].clone(), Some(false)));
    let unarmed = table.enlist(Character { weapons: Vec::new(), ..table.sample("peasant") }, 1, Side::Foes);
    let assumed = table.forecast(&Tactics::default()).assumed().clone();
    let left_out = [
        (party[0].clone(), LeftOut::NoTurn),
        (foes[0].clone(), LeftOut::OnNeitherSide),
        ("guest".into(), LeftOut::OnlyAName),
    ];
    assert_eq!((assumed.left_out, assumed.unarmed, assumed.adds_the_attack_roll), (left_out.into(), unarmed, true));
}

#[test]
fn a_side_with_nobody_or_with_too_many_is_refused_by_name() {
    let mut table = Table::standard();
    let refusal = |table: &Table| Forecast::new(&table.world, &table.id, &Tactics::default(), 1).err();
    assert_eq!(refusal(&table), Some(NoForecast::Nobody(Side::Party)));
    table.add("knight", 1, Side::Party);
    assert_eq!(refusal(&table), Some(NoForecast::Nobody(Side::Foes)));
    (0..=limits::FIGHTERS / 10).for_each(|_| _ = table.add("rat", 10, Side::Foes));
    assert_eq!(refusal(&table), Some(NoForecast::TooMany(Side::Foes)));
}

#[test]
fn sides_that_cannot_hurt_or_reach_each_other_get_a_plain_answer() {
    let mut table = Table::standard();
    let rats = [Side::Party, Side::Foes].map(|side| table.add("rat", 1, side).remove(0));

    let mut apart = table.clone();
    apart.lay(apart.shipped_map(0));
    apart.put(&rats[..1], 1, 1);
    apart.put(&rats[1..], 1, 9);
    let outlook =
        apart.outlook_with(&for_all(&rats, &Tactic { holds_the_place: true, ..Tactic::default() }), limits::RUNS);
    assert_eq!((outlook.stalemate, outlook.attacks, outlook.undecided()), (Some(Stalemate::CannotReach), 0, 1.0));

    let without_criticals =
        table.world.rules().edited(|game| game.attack.critical_events = Default::default()).unwrap();
    let mut table = Table::of(&without_criticals);
    for side in [Side::Party, Side::Foes] {
        let rat = table.add("rat", 1, side).remove(0);
        table.edit(&rat, Edit::Covers(vec![Cover::new(Name::own("Wall"), 50, Hides::WholeBody)]));
    }
    assert_eq!(table.outlook(limits::RUNS).stalemate, Some(Stalemate::CannotHurt));
}

#[test]
fn the_bestiary_has_forty_sound_foes_who_can_all_attack() {
    let (mut table, all) = (Table::standard(), bestiary(&HouseRules::default()));
    assert_eq!(BTreeSet::from_iter(all.iter().map(|foe| format!("{:?}", foe.sheet.name))).len(), 40);
    assert!(FoeKind::ALL.iter().all(|kind| all.iter().filter(|foe| foe.kind == Some(*kind)).count() >= 4));
    for foe in all {
        assert!(!foe.sheet.attack_options().is_empty(), "{:?}", foe.sheet.name);
        table.enlist(foe.sheet, 1, Side::Foes);
    }
}

#[test]
fn a_threat_grows_from_a_rat_to_a_troll() {
    let (table, party, _) = skirmish();
    let threats = ["rat", "bandit", "orc", "troll"].map(|name| {
        let mut forecast = Forecast::against_one(&table.world, &party, &table.sample(name)).unwrap();
        forecast.play(Threat::RUNS);
        Threat::of(&forecast.outlook())
    });
    assert_eq!(threats, [Threat::Slight, Threat::Serious, Threat::Great, Threat::Deadly]);
}
