use crate::support::*;
use gambeson_rules::Damage;
use gambeson_rules::hit::DamageType;
use gambeson_rules::play::*;

fn note(text: usize) -> Command {
    Command::from(Action::Edit("a".into(), write_notes(text.to_string())))
}

#[test]
fn undo_gives_back_what_was_lost_and_no_more() {
    let mut table = Table::new(edit(&world_of(vec![person()]), set_damage(Damage::new(13, 0))));
    table.run(&Command::from(Action::Hit(vec![blow(10, DamageType::Cut, "torso")])), 0).unwrap();
    let commit = table.run(&Command::Undo(1), 0).unwrap();
    assert_eq!(a(table.world()).pools(table.world().rules()).hit_points, 3);
    assert_eq!(
        (commit.entry.number, commit.entry.cause, commit.undo, commit.redo),
        (2, Cause::Undo(1), vec![], vec![1])
    );
}

#[test]
fn undo_never_reaches_a_step_that_it_did_not_name() {
    let mut table = Table::new(world_of(vec![person()]));
    table.run(&note(1), 0).unwrap();
    table.run(&note(2), 0).unwrap();
    let before = table.clone();
    assert_eq!(table.run(&Command::Undo(1), 0), Err(Refusal::NotTheLatest));
    assert_eq!(table, before);
}

#[test]
fn entries_out_of_reach_keep_only_their_events() {
    let mut table = Table::new(world_of(vec![person()]));
    for step in 0..Table::REACH {
        assert_eq!(table.run(&note(step), 0).unwrap().aged, []);
    }
    let aged = table.run(&note(999), 0).unwrap().aged;
    assert_eq!((aged.len(), aged[0].number, aged[0].change.events.len()), (1, 1, 1));
    assert!(aged[0].action.is_none() && aged[0].change.records.is_empty());

    let last = table.head();
    table.run(&Command::Undo(last), 0).unwrap();
    assert_eq!(table.run(&note(1000), 0).unwrap().aged[0].number, last);
    assert!(table.redoable().is_empty());
}
