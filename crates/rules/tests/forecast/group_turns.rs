use crate::support::{Table, games};
use gambeson_rules::catalogue::characters_of;
use gambeson_rules::play::{Action, FightAction, GroupTurn, TurnPreview, Wish};
use gambeson_rules::{HouseRules, Id, Side};
use rand_pcg::{Pcg32, rand_core::Rng};

/// It is the turn of four foes, against two heroes.
fn ambush(rules: &HouseRules, is_on_a_map: bool) -> (Table, Vec<Id>, Vec<Id>) {
    let (mut table, samples) = (Table::of(rules), characters_of(rules));
    let (foes, party) =
        (table.enlist(samples[1].clone(), 4, Side::Foes), table.enlist(samples[0].clone(), 2, Side::Party));
    table.order(FightAction::Group(foes.clone()));
    if is_on_a_map {
        table.lay(table.shipped_map(0));
        table.put(&party, 2, 6);
        table.put(&foes, 5, 6);
    }
    table.order(FightAction::Next);
    (table, foes, party)
}

fn play(turn: &mut GroupTurn, table: &Table, seed: u64) -> (Vec<TurnPreview>, Action) {
    let mut dice = Pcg32::new(seed, 1);
    let (previews, action) = turn.play(&table.world, &mut |sides| dice.next_u32() % sides + 1);
    (previews, action.unwrap())
}

#[test]
fn in_each_game_all_attack_as_was_shown_and_the_turn_passes_on() {
    for (game, is_on_a_map) in games().iter().flat_map(|game| [(game, false), (game, true)]) {
        let mut blows = 0;
        for seed in 0..5 {
            let (mut table, foes, party) = ambush(game, is_on_a_map);
            let (previews, action) = play(&mut GroupTurn::new(&table.id), &table, seed);
            assert_eq!(Vec::from_iter(previews.iter().map(|it| it.turn.who.clone())), foes, "{}", game.id);
            let shown: Vec<_> =
                previews.iter().flat_map(|it| it.events.clone().unwrap()).filter(|it| it.is_blow()).collect();
            let done: Vec<_> = table.act(action).events.into_iter().filter(|it| it.is_blow()).collect();
            assert_eq!(done, shown, "{}", game.id);
            assert!(table.fight().round > 1 || table.fight().turn.as_ref().is_none_or(|who| party.contains(who)));
            blows += done.len();
        }
        assert!(blows >= 15, "{}: {blows}", game.id);
    }
}

#[test]
fn without_a_map_the_attacks_are_spread() {
    let (table, _, party) = ambush(&HouseRules::default(), false);
    let (previews, _) = play(&mut GroupTurn::new(&table.id), &table, 1);
    assert_ne!(previews[0].turn.target, previews[1].turn.target);
    assert!(previews.iter().all(|it| party.contains(it.turn.target.as_ref().unwrap())));
}

#[test]
fn a_wish_for_one_leaves_the_dice_of_the_others() {
    let (table, foes, party) = ambush(&HouseRules::default(), false);
    let mut turn = GroupTurn::new(&table.id);
    let (first, _) = play(&mut turn, &table, 1);
    let other = party.iter().find(|who| Some(*who) != first[1].turn.target.as_ref()).cloned();
    turn.wish(&foes[1], Wish { target: other.clone(), ..Wish::default() });
    turn.wish(&foes[2], Wish { does_nothing: true, ..Wish::default() });

    let (second, action) = play(&mut turn, &table, 2);
    assert_eq!([&second[0].turn, &second[3].turn], [&first[0].turn, &first[3].turn]);
    assert_eq!((&second[1].turn.strikes[0].target, action.strikes().len()), (&other, 3));
}

#[test]
fn only_those_who_are_yet_to_act_take_part() {
    let (mut table, foes, _) = ambush(&HouseRules::default(), false);
    table.order(FightAction::Next);
    assert_eq!(Vec::from_iter(table.world.acting_group(&table.id).iter().map(|one| one.id.clone())), foes[1..]);
    (0..2).for_each(|_| _ = table.order(FightAction::Next));
    assert!(table.world.acting_group(&table.id).is_empty(), "the last is no group");
}
