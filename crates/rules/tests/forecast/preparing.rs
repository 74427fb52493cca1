//! Groups, reinforcements, those who take no turn, notes and Duplicate.

use crate::support::Table;
use gambeson_rules::maps::{Manoeuvre, MapAction, Payment};
use gambeson_rules::play::{Action, Edit, Edited, FightAction, Initiative};
use gambeson_rules::{Affliction, Cover, Hides, Id, Name, Side, Stage};

/// A knight, three bandits and a wolf.
fn cast() -> (Table, Id, Vec<Id>, Id) {
    let mut table = Table::standard();
    let knight = table.add("knight", 1, Side::Party).remove(0);
    let (bandits, wolf) = (table.add("bandit", 3, Side::Foes), table.add("wolf", 1, Side::Foes).remove(0));
    (table, knight, bandits, wolf)
}

fn initiatives(table: &mut Table, totals: &[(&Id, u32)]) {
    let all = totals.iter().map(|(who, total)| (Id::clone(who), Initiative::Total(*total)));
    table.order(FightAction::Initiative(all.collect()));
}

fn order(table: &Table) -> Vec<Id> {
    table.fight().combatants.iter().map(|one| one.id.clone()).collect()
}

fn turns(table: &mut Table, count: usize) -> Vec<Id> {
    let next = |_| {
        table.order(FightAction::Next);
        table.fight().turn.clone().unwrap()
    };
    (0..count).map(next).collect()
}

fn hold(table: &mut Table, holder: &Id, held: &Id) {
    let cover =
        Cover::person(table.world.rules(), Name::own("Held"), Some(held.clone()), Vec::new(), Hides::AllButHead);
    table.edit(holder, Edit::Covers(vec![cover]));
}

#[test]
fn a_group_has_one_initiative_and_stays_together_in_the_order() {
    let (mut table, knight, bandits, wolf) = cast();
    table.order(FightAction::Group(bandits.clone()));
    initiatives(&mut table, &[(&knight, 9), (&wolf, 15), (&bandits[1], 12)]);
    assert_eq!(order(&table), [std::slice::from_ref(&wolf), &bandits, std::slice::from_ref(&knight)].concat());
    assert!(table.fight().group_of(&bandits[0]).iter().all(|one| one.initiative == Some(12)));

    table.order(FightAction::Move(knight.clone(), 2));
    assert_eq!(table.fight().group_of(&bandits[2]).len(), 3, "nobody is put in its midst");
    table.order(FightAction::Group(vec![bandits[0].clone()]));
    assert_eq!(Vec::from_iter(table.fight().groups().map(<[_]>::len)), [1, 1, 2, 1]);
    table.order(FightAction::Side(bandits[1].clone(), Side::Party));
    assert_eq!(table.fight().groups().count(), 5, "whoever changes sides leaves it");
}

#[test]
fn reinforcements_are_hidden_and_have_no_turn_until_their_round() {
    let (mut table, knight, bandits, wolf) = cast();
    table.order(FightAction::Expect(bandits.clone(), Some(3)));
    initiatives(&mut table, &[(&bandits[0], 20), (&bandits[1], 19), (&bandits[2], 18), (&knight, 9), (&wolf, 5)]);
    assert_eq!(turns(&mut table, 4), [&knight, &wolf, &knight, &wolf].map(Id::clone));
    assert!(bandits.iter().all(|who| table.fight().combatant(who).unwrap().hidden));
    assert_eq!((turns(&mut table, 3), table.fight().round), (bandits, 3));
    assert!(table.fight().combatants.iter().all(|one| !one.hidden && one.arrives.is_none()));
}

#[test]
fn the_held_and_those_who_lie_in_wait_do_not_stop_the_order() {
    let (mut table, knight, bandits, wolf) = cast();
    hold(&mut table, &bandits[0], &bandits[1]);
    table.order(FightAction::Hide(wolf.clone(), true));
    table.order(FightAction::OwnTurn(wolf.clone(), Some(false)));
    assert_eq!(turns(&mut table, 4), [&knight, &bandits[0], &bandits[2], &knight].map(Id::clone));

    table.order(FightAction::Hide(wolf.clone(), false));
    table.edit(&bandits[0], Edit::Covers(Vec::new()));
    assert_eq!(turns(&mut table, 4), [bandits, vec![wolf]].concat());
}

#[test]
fn a_stun_runs_out_on_someone_who_takes_no_turn() {
    let (mut table, _, _, wolf) = cast();
    table.order(FightAction::OwnTurn(wolf.clone(), Some(false)));
    table.edit(&wolf, Edit::Afflict(Affliction::Stun(1)));
    assert!(!turns(&mut table, 5).contains(&wolf));
    assert_eq!(table.sheet(&wolf).effects.stun, 0);
}

#[test]
fn a_mount_has_no_turn_while_it_is_ridden() {
    let (mut table, knight, _, _) = cast();
    let horse = table.add("warhorse", 1, Side::Party).remove(0);
    table.lay(table.shipped_map(0));
    table.put(&[knight.clone(), horse.clone()], 2, 6);
    assert!(table.world.without_turns(table.fight()).is_empty());
    let manoeuvre = Manoeuvre::Mount(horse.clone());
    table.order(FightAction::Map(MapAction::Move { who: knight, manoeuvre, payment: Payment::Free }));
    assert!(!turns(&mut table, 12).contains(&horse));
}

#[test]
fn whoever_takes_hold_of_someone_who_is_held_takes_them_over() {
    let (mut table, knight, bandits, _) = cast();
    table.lay(table.shipped_map(0));
    table.put(&order(&table), 2, 6);
    table.order(FightAction::Next);
    for holder in [&bandits[1], &bandits[0], &bandits[2]] {
        hold(&mut table, holder, &knight);
        assert_eq!(table.fight().spot(&knight).unwrap().held_by.as_ref(), Some(holder));
        assert!(bandits.iter().all(|who| table.sheet(who).covers.len() == usize::from(who == holder)));
    }
    let grip =
        Cover::person(table.world.rules(), Name::own("Held"), Some(bandits[2].clone()), Vec::new(), Hides::AllButHead);
    assert!(table.try_to(Action::Edit(knight, Edit::Covers(vec![grip]))).is_err(), "nobody holds whoever holds them");
}

#[test]
fn a_duplicate_is_prepared_with_fresh_foes_of_its_own_and_the_same_plan() {
    let (mut table, _, bandits, wolf) = cast();
    let (hero, copy) = (Id::from(gambeson_rules::play::World::SAMPLE), Id::from("again"));
    table.order(FightAction::Join(hero.clone(), Side::Party));
    table.order(FightAction::Group(bandits.clone()));
    table.order(FightAction::Expect(vec![wolf], Some(4)));
    table.order(FightAction::ReviseNotes(Edited::new(String::new(), "The miller is in on it.".into())));
    table.lay(table.shipped_map(0));
    table.put(&bandits, 12, 6);
    turns(&mut table, 2);
    table.edit(&bandits[0], Edit::Afflict(Affliction::Bleeding(2)));
    let before = table.fight().clone();

    table.act(Action::Duplicate { original: table.id.clone(), id: copy.clone() });
    let again = table.world.fight(&copy).unwrap();
    assert_eq!(
        (again.stage, again.notes.as_str(), table.fight()),
        (Stage::Prepared, "The miller is in on it.", &before)
    );
    assert!(again.name != before.name && again.field.as_ref().unwrap().map != before.field.as_ref().unwrap().map);
    for (new, old) in again.combatants.iter().zip(&before.combatants) {
        let plan = |one: &gambeson_rules::Combatant| (one.group, one.arrives, one.spot.as_ref().map(|spot| spot.at));
        assert_eq!((plan(new), new.id == old.id), (plan(old), old.id == hero));
        assert_eq!(table.sheet(&new.id).effects.bleeding, 0);
    }
}
