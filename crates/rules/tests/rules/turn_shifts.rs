//! A correction that has the turns worked out again says whose they shift.

use crate::support::*;
use gambeson_rules::play::*;
use gambeson_rules::*;

const NEXT: FightAction = FightAction::Next;

fn ordered(order: FightAction) -> Action {
    Action::Fight("f".into(), order)
}

/// In a's turn, c is moved ahead of b, and `later` follows. Gives who would act twice and who would lose a turn, were
/// that move removed.
fn without_the_move(later: Vec<Action>) -> [Vec<Id>; 2] {
    let world = order(&fighting(&world_of(vec![person(); 3])), FightAction::Join("c".into(), Side::Foes));
    let mut table = Table::new(world);
    for action in [vec![ordered(FightAction::Move("c".into(), 1))], later].concat() {
        table.run(&action.into(), 0).unwrap();
    }
    let preview = table.preview_correction(1, None).unwrap();
    [preview.act_twice, preview.lose_a_turn].map(|all| all.into_iter().filter_map(|who| who.id).collect())
}

#[test]
fn removing_a_move_names_who_would_act_twice_and_who_would_lose_a_turn() {
    assert_eq!(without_the_move(vec![ordered(NEXT); 2]), [ids(&["c"]), ids(&["b"])]);
}

#[test]
fn a_turn_under_way_counts_once_they_have_attacked_in_it() {
    assert_eq!(without_the_move(vec![ordered(NEXT)]), [[], []]);
    let miss = Action::Miss { attacker: "c".into(), attack_source: None, overruled: false };
    assert_eq!(without_the_move(vec![ordered(NEXT), miss]), [ids(&["c"]), ids(&[])]);
}

#[test]
fn nobody_is_named_once_all_have_had_their_turn() {
    assert_eq!(without_the_move(vec![ordered(NEXT); 3]), [[], []]);
}
