//! What format 2 meant, as format 3 says it. The `2-places` fixtures were written by the crates of `b19a3d6`.
//!
//! In them Petra fells Bandit 1 at the Ford, out of reach of Undo. At the Mill she, Ilona and a new Bandit 1 stand in a
//! yard behind a wall, and Ilona has a barrel of her own. Petra shoots, strikes that bandit, and is renamed.

use crate::fixtures::{fixture, rebuilt, stored};
use crate::support::*;
use gambeson_formats::import::{Fate, Import};
use gambeson_formats::{Parcel, ReadError, rules_code};
use gambeson_rules::dice::DiceError;
use gambeson_rules::play::*;
use gambeson_rules::*;

fn places() -> Device {
    rebuilt(&stored("2-places"))
}

fn parcel(name: &str) -> Parcel {
    Parcel::read(&fixture(name)).unwrap()
}

fn sheet<'a>(world: &'a World, id: &str) -> &'a Character {
    world.character(&id.into()).unwrap()
}

#[test]
fn a_save_and_its_backup_open_as_one_world() {
    let backup = parcel("2-places-backup.json");
    assert_eq!(backup.world, places().table.world().with_rules());
    assert_eq!(backup.log.len(), places().store.log().len());
}

#[test]
fn a_places_cover_comes_off_the_sheets_at_every_step_of_undo_and_cover_set_by_hand_stays() {
    let mut device = places();
    let covers = |world: &World, id| Vec::from_iter(sheet(world, id).covers.iter().map(|cover| cover.name.clone()));
    let world = device.table.world();
    assert_eq!(covers(world, World::SAMPLE), [Name::own("Barrel")]);
    assert_eq!(world.sheltered(&World::SAMPLE.into(), None, None).unwrap().covers.len(), 2);

    device.run(Command::Redo(device.table.redoable()[0].number));
    assert_eq!(device.table.world().place_cover(&"petra".into(), None, None), None);
    while let Some(number) = device.table.undoable().last().map(|entry| entry.number) {
        let world = device.table.world().clone();
        let mut all = world.characters().flat_map(|(_, sheet)| &sheet.covers);
        assert!(all.all(|cover| cover.name == Name::own("Barrel")), "before undoing {number}");
        device.run(Command::Undo(number));
    }
}

#[test]
fn an_event_gets_an_id_only_where_its_own_entry_or_its_fight_tells() {
    let log = places().store.log();
    let bandit_1 = Name::Numbered(Name::own("Bandit").into(), 1);
    let hits = log
        .iter()
        .flat_map(|step| &step.events)
        .filter(|event| event.people().iter().any(|one| one.name == bandit_1) && event.is_blow());
    let people: Vec<Vec<Option<Id>>> =
        hits.map(|hit| hit.people().iter().map(|one| one.id.clone()).collect()).collect();
    assert_eq!(people, [vec![None, None], vec![Some("petra".into()), Some("new-1".into())]]);

    let turns = log.iter().flat_map(|step| &step.events).filter_map(|event| match event {
        Event::Combatant { who, what: CombatantEvent::TurnStarted } if who.name == Name::own("Bea") => who.id.clone(),
        _ => None,
    });
    assert_eq!(turns.collect::<Vec<_>>(), ["bea-1".into(), "bea-2".into()]);
}

#[test]
fn old_steps_are_filed_under_their_rounds() {
    let log = places().store.log();
    let rounds: Vec<_> =
        log.iter().filter(|step| step.events[0].is_blow()).map(|step| step.round.clone().unwrap()).collect();
    assert_eq!(rounds[0], FightRound { fight: None, number: 1 });
    assert!(
        rounds[1..].iter().all(|round| *round == FightRound { fight: Some("mill".into()), number: 1 }),
        "{rounds:?}"
    );
}

#[test]
fn a_correction_replays_later_steps_with_the_numbers_that_they_recorded() {
    let table = places().table;
    let numbers = |world: &World| {
        let of = |(id, sheet): (&Id, &std::rc::Rc<Character>)| {
            (id.clone(), sheet.damage.clone(), sheet.pieces.clone(), sheet.items.clone())
        };
        (world.characters().map(of).collect::<Vec<_>>(), world.fight(&"mill".into()).unwrap().turn.clone())
    };
    // Today no wall would stop Petra's sword, her second bow would spend an arrow, and Ilona's dodge would not hurt.
    assert_eq!(sheet(table.world(), "new-1").damage.wounds, 0);
    let steps: Vec<u32> =
        table.undoable().iter().map(|entry| entry.number).filter(|step| table.can_correct(*step)).collect();
    assert!(steps.len() > 25);
    for step in steps {
        let (_, log) = table.before(step).unwrap();
        let correction = match table.preview_correction(step, log[0].action.as_ref()) {
            // The step itself is new again, and those that made the odd sheet's warnings are refused today.
            Err(refused) if refused.blocked_by.is_none() => {
                assert!(
                    sheet(table.world(), "odd").warnings(table.world().rules()).contains(&refused.why),
                    "at {step}"
                );
                continue;
            }
            outcome => outcome.unwrap(),
        };

        assert_eq!(numbers(&table.world().after(&correction.change)), numbers(table.world()), "at {step}");
    }
}

#[test]
fn a_value_that_is_now_refused_opens_with_a_warning_and_stops_no_other_edit() {
    let mut device = places();
    let world = device.table.world().clone();
    let odd = sheet(&world, "odd");
    assert_eq!((odd.base_attribute(&"health".into()), odd.full_pools(world.rules()).hit_points), (4_997, 9_999));
    let warnings = [
        Refusal::FormulaFails { derived: Derived::HitPoints, error: DiceError::TooLarge },
        Refusal::OverMaximum { what: Name::stock(Counter::LUCK), most: 3 },
        Refusal::RepeatedCounter { name: Name::stock(Counter::SILVER) },
    ];
    assert_eq!(odd.warnings(world.rules()), warnings);
    device.act(Action::Edit("odd".into(), Edit::Level("stealth".into(), 2)));
}

#[test]
fn ammunition_weight_fainting_and_those_who_left_keep_their_meaning() {
    let world = places().table.world().clone();
    let petra = sheet(&world, "petra");
    let bow = petra.weapon(&"bow".into()).unwrap();
    assert!(bow.shoots(&"arrows".into()) && bow.shoots(&"three".into()));
    assert_eq!(petra.item(&"arrows".into()).unwrap().weight, Weight::read("0.05").unwrap());
    assert_eq!(sheet(&world, "odd").effects.conditions[0].name, Name::stock("fainted"));
    assert_eq!(world.fight(&"mill".into()).unwrap().departed[0].id.as_str(), "new-3");
}

#[test]
fn a_sheet_that_left_before_the_upgrade_is_merged_when_it_comes_back() {
    let mut device = places();
    let before = device.table.world().clone();
    device.receive(&parcel("2-places-returning-link.txt"));
    let (was, is) = (sheet(&before, "petra"), sheet(device.table.world(), "petra"));
    assert_eq!(device.table.world().characters().count(), before.characters().count());
    assert_eq!((&is.name, &is.items, is.damage.wounds), (&was.name, &was.items, 7));
}

#[test]
fn the_hashes_that_a_save_kept_of_old_files_still_find_them() {
    // A link of format 1 named no version, and the save that took it in has since healed her.
    let mut device = rebuilt(&stored("2-after-1-link"));
    let before = device.table.world().clone();
    device.receive(&parcel("1-link.txt"));
    assert_eq!(device.table.world(), &before);

    let mut device = places();
    device.act(Action::Fight("far".into(), FightAction::Next));
    let import = Import::new(parcel("2-places-fight.json"), &device.table);
    let arrivals = import.plan(&device.table).arrivals;
    assert!(matches!(arrivals[0].fate, Fate::Clashes(_)) && arrivals[0].earlier_copy(device.table.world()).is_some());
}

#[test]
fn each_old_files_rules_have_the_code_that_it_gave_them() {
    for name in ["1-backup.json", "1-mid-round-backup.json", "2-backup.json", "2-places-backup.json"] {
        assert_eq!(rules_code(parcel(name).world.rules()), parcel(name).rules_code, "{name}");
    }
}

#[test]
fn a_migration_that_cannot_finish_rebuilds_nothing_and_the_rest_can_still_be_imported() {
    let mut old = stored("2-places");
    let row = old.records.get_mut("odd").unwrap();
    *row = row.replace(r#""notes":"""#, r#""notes":7"#);
    let Err(ReadError::Damaged { path, .. }) = old.dump().rebuilt() else { panic!("it was rebuilt") };
    assert_eq!(path, "records.record.character.notes");
    let rescued = read(&old.dump().text()).unwrap();
    assert_eq!((rescued.unreadable, rescued.world.character(&"petra".into()).is_ok()), (1, true));
}

#[test]
fn no_value_in_an_old_file_makes_the_migration_panic() {
    let save: serde_json::Value = serde_json::from_slice(&fixture("2-save.json")).unwrap();
    let rows = ["records", "journal"]
        .into_iter()
        .flat_map(|store| save[store].as_array().unwrap().iter().map(move |row| (store, row)));
    let mut tried = std::collections::BTreeSet::new();
    for (store, row) in rows {
        let row = row.as_str().unwrap();
        // Each key once, with a value of each wrong kind in its place.
        for (at, _) in row.match_indices("\":") {
            let key = row[..at].rsplit('"').next().unwrap();
            for wrong in ["7", "[]", "{}", "\"x\""].into_iter().filter(|wrong| tried.insert((key.to_owned(), *wrong))) {
                let rest = &row[at + 2..];
                let mut values = serde_json::Deserializer::from_str(rest).into_iter::<serde::de::IgnoredAny>();
                values.next();
                let spoilt = format!("{}{wrong}{}", &row[..at + 2], &rest[values.byte_offset()..]);
                let dump = serde_json::json!({"format": "gambeson-save", "meta": save["meta"], store: [spoilt]});
                assert!(read(&dump.to_string()).is_ok());
            }
        }
    }
    assert!(tried.len() > 800);
}

#[test]
fn a_humanoid_that_format_1_renamed_is_still_the_humanoid() {
    let old =
        String::from_utf8(fixture("1-backup.json")).unwrap().replace(r#"{"stock":"humanoid"}"#, r#"{"own":"Folk"}"#);
    let world = read(&old).unwrap().world;
    let gritty = Preset::Gritty.over(world.rules()).unwrap();
    assert_eq!((gritty.bodies.len(), &gritty.bodies[0].name), (4, &Name::own("Folk")));
    assert_eq!(world.outdated_bodies(world.rules()), []);
}
