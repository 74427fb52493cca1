use crate::support::*;
use gambeson_rules::hit::Critical;
use gambeson_rules::hit::DamageType;
use gambeson_rules::play::*;
use gambeson_rules::*;
use std::rc::Rc;

struct Session {
    table: Table,
    journal: Vec<Rc<Entry>>,
}

fn cut(damage: u32) -> Rc<Action> {
    Rc::new(Action::Hit(vec![blow(damage, DamageType::Cut, "torso")]))
}

impl Session {
    /// Someone in rigid 6 takes these blows.
    fn of(blows: &[u32]) -> Self {
        let table = Table::new(world_of(vec![wearing(vec![piece("suit", 6, Material::Rigid, &["torso"])])]));
        let mut session = Self { table, journal: Vec::new() };
        blows.iter().for_each(|&damage| session.run(Command::Do { action: cut(damage), shown: None }));
        session
    }

    fn run(&mut self, command: Command) {
        self.journal.push(self.table.run(&command, 0).unwrap().entry);
    }

    /// The wounds of each hit in the log, the oldest first.
    fn log(&self) -> Vec<u32> {
        let mut reader = LogReader::default();
        let log_entries: Vec<LogEntry> = self.journal.iter().rev().flat_map(|entry| reader.read(entry)).collect();
        let wounds = |log_entry: &LogEntry| {
            if let Event::Hit(report) = &log_entry.events[0] { Some(report.impact.as_ref()?.harm.wounds) } else { None }
        };
        log_entries.iter().rev().filter_map(wounds).collect()
    }
}

#[test]
fn later_blows_run_again_after_a_correction_which_is_one_step_to_undo() {
    let mut session = Session::of(&[8, 8, 8]);
    let before = session.table.world().clone();
    assert_eq!(session.table.preview_correction(1, Some(&cut(2))).unwrap().differences.len(), 3);
    session.run(Command::Correct(1, Some(cut(2))));
    assert_eq!((session.table.world(), session.log()), (Session::of(&[2, 8, 8]).table.world(), vec![0, 2, 3]));
    session.run(Command::Undo(4));
    assert_eq!((session.table.world(), session.log()), (&before, vec![2, 3, 4]));
}

#[test]
fn corrections_build_on_each_other_in_any_order() {
    let mut session = Session::of(&[7, 8, 9]);
    for command in [
        Command::Correct(2, None),
        Command::Do { action: cut(10), shown: None },
        Command::Correct(3, Some(cut(1))),
        Command::Correct(1, Some(cut(9))),
    ] {
        session.run(command);
    }
    assert_eq!((session.table.world(), session.log()), (Session::of(&[9, 1, 10]).table.world(), vec![3, 0, 5]));
    assert_eq!(session.table.preview_correction(2, None), Err(Refusal::OutOfReach.into()));
}

#[test]
fn a_correction_that_makes_a_later_action_impossible_names_it() {
    let mut session = Session::of(&[]);
    session.run(Command::from(Action::Edit(
        "a".into(),
        Edit::Afflict(Affliction::Arrow(StuckArrow::new(None, false, None))),
    )));
    session.run(Command::from(Action::Edit("a".into(), Edit::Pull(Pull::new(0, 10, Throw::Typed(3))))));
    let Err(CorrectionRefused { blocked_by: Some(later), .. }) = session.table.preview_correction(1, None) else {
        panic!("not blocked")
    };
    assert!(matches!(later[..], [Event::Sheet { what: SheetEvent::ArrowPulled { .. }, .. }]));
}

#[test]
fn a_later_edit_of_a_piece_does_not_bring_back_wear_that_was_corrected_away() {
    let mut session = Session::of(&[8]);
    let mut renamed = a(session.table.world()).pieces[0].clone();
    renamed.name = Name::own("Best suit");
    session.run(Command::from(Action::Edit("a".into(), Edit::Put(Gear::Piece(renamed)))));
    session.run(Command::from(Action::Edit("a".into(), Edit::Heal(Pool::HitPoints, 2))));
    session.run(Command::Correct(1, None));
    let suit = &a(session.table.world()).pieces[0];
    assert_eq!((&suit.name, suit.needs_repair()), (&Name::own("Best suit"), false));
}

#[test]
fn a_critical_that_wears_armor_and_lodges_an_arrow_is_one_step_each_way() {
    let mut session = Session::of(&[]);
    let start = session.table.world().clone();
    let mut strike = critical(Critical::new("stuck_arrow"), None);
    let manner = Manner::new(hit::DamageType::Stab, Delivery::Shot(Arrow::Ordinary), false);
    strike.attack.attack_source = AttackSource::Direct { manner, dice: "2d6".parse().ok() };
    strike.attack.roll = DamageRoll::Faces(vec![4, 5]);
    session.run(Command::from(Action::Hit(vec![strike])));
    let struck = session.table.world().clone();
    assert!(a(&struck).pieces[0].needs_repair() && a(&struck).effects.arrows.len() == 1);
    session.run(Command::Undo(1));
    assert_eq!((session.table.world(), session.log()), (&start, vec![]));
    session.run(Command::Redo(1));
    assert_eq!((session.table.world(), session.log()), (&struck, vec![3]));
}

#[test]
fn a_stun_put_in_later_names_the_attack_whose_turn_it_takes() {
    let mut table = Table::new(act(&World::default(), catalogue::sample_fight(&"f".into(), &HouseRules::default())));
    let on_orc = |edit| Rc::new(Action::Edit("f-12".into(), edit));
    let miss = Action::Miss { attacker: "f-12".into(), attack_source: None, overruled: false };
    for action in [on_orc(Edit::ActionPoints(1)), Rc::new(Action::Fight("f".into(), FightAction::Next)), Rc::new(miss)]
    {
        table.run(&Command::Do { action, shown: None }, 0).unwrap();
    }
    let later = table.undoable()[2].change.events.clone();
    assert_eq!(
        table.preview_correction(1, Some(&on_orc(Edit::Afflict(Affliction::Stun(1))))),
        Err(CorrectionRefused { blocked_by: Some(later), why: Forbidden::Stunned.into() })
    );
}
