//! People and things are known by their ids, and a name is only shown.

use crate::support::*;
use gambeson_rules::dice::Roll;
use gambeson_rules::hit::{DamageType, Harm};
use gambeson_rules::play::*;
use gambeson_rules::*;
use std::rc::Rc;

fn with_bandit(world: &World, fight: &str, id: &str) -> World {
    let bandit = Rc::new(catalogue::quick_enemy(
        Name::own("Bandit"),
        stock_body("humanoid"),
        9,
        None,
        None,
        &HouseRules::default(),
    ));
    let enlist = FightAction::Enlist(bandit, vec![id.into()], Side::Foes);
    let actions = [enlist, FightAction::Next].map(|action| Action::Fight(fight.into(), action));
    act(&act(world, Action::Prepare(fight.into(), Name::own(fight))), Action::Together(actions.into()))
}

fn cut(target: &str, damage: u32) -> Action {
    Action::Hit(vec![Strike { target: Some(target.into()), ..blow(damage, DamageType::Cut, "torso") }])
}

fn renaming(sheet: &Character, name: &str) -> Edit {
    Edit::Profile(sheet.profile(), Profile { name: Name::own(name), ..sheet.profile() })
}

#[test]
fn the_death_of_one_bandit_is_not_that_of_a_later_one_with_his_name() {
    let first = with_bandit(&World::default(), "f", "old");
    let death = first.apply(&cut("old", 20)).unwrap();
    let later = with_bandit(&order(&first.after(&death), FightAction::End), "g", "new");
    assert_eq!(later.name(&"old".into()), later.name(&"new".into()));
    let about = |id: &str| (death.events[0].befalls(&id.into()), death.events[0].concerns(&id.into()));
    assert_eq!([about("old"), about("new")], [(true, true), (false, false)]);
}

#[test]
fn a_correction_runs_in_its_own_fight_whichever_came_later() {
    let mut table = Table::new(with_bandit(&World::default(), "f", "old"));
    table.run(&cut("old", 2).into(), 0).unwrap();
    table.run(&Action::Prepare("g".into(), Name::own("Later")).into(), 0).unwrap();
    let (_, steps) = table.before(1).unwrap();
    assert_eq!(steps[0].fight(), Some(&"f".into()));
}

#[test]
fn a_new_name_keeps_the_last_harm_and_the_faint_check() {
    let mut table =
        Table::new(under(&world_of(vec![person()]), |rules| rules.set_option("wound_levels", Setting::Switch(true))));
    table.run(&cut("a", 7).into(), 0).unwrap();
    let faint = a(table.world()).due_checks(table.world().rules()).remove(0);
    for edit in [Edit::MakeCheck(faint, Roll::Total(3)), renaming(a(table.world()), "Bea")] {
        table.run(&Action::Edit("a".into(), edit).into(), 0).unwrap();
    }
    let failed = a(table.world()).failed_saves(table.world().rules());
    assert_eq!(failed, [(CheckPurpose::new("faint"), vec![Condition::new(Name::stock("fainted"), None)])]);
    let harm = table.recent().flat_map(|step| step.events).find(|event| event.befalls(&"a".into())).unwrap();
    assert_eq!(harm.people(), [&Mention::new(&"a".into(), &Name::own("Anna"))]);
}

fn arrows(id: &str, count: u32) -> Item {
    Item { ammunition: Some(Arrow::Ordinary), ..Item::new(id.into(), Name::own("Arrows"), count) }
}

fn bow() -> Weapon {
    HouseRules::default().sample_weapons().into_iter().find(Weapon::is_shot).unwrap()
}

/// The counts in the pack of "a" after one shot.
fn after_a_shot(world: &World) -> Vec<u32> {
    let source = AttackSource::Weapon { id: bow().id, mode: 0, ammunition: None };
    let shot = Action::Miss { attacker: "a".into(), attack_source: Some(source), overruled: false };
    a(&act(world, shot)).items.iter().map(|item| item.count).collect()
}

fn edits(edits: impl IntoIterator<Item = Edit>) -> World {
    edits.into_iter().fold(world_of(vec![person(), person()]), |world, one| edit(&world, one))
}

#[test]
fn a_heap_that_is_split_off_and_made_plain_leaves_the_rest_to_be_shot() {
    let listing = bow().shooting(&arrows("all", 14), true);
    let world = edits([
        Edit::Pack(PackEdit::AddItem(arrows("all", 14))),
        Edit::Put(Gear::Weapon(listing)),
        Edit::Pack(PackEdit::Split("all".into(), 3, "few".into())),
    ]);
    let (weapon, few) = (a(&world).weapons[0].clone(), arrows("few", 3));
    assert!(weapon.shoots(&few.id));
    let world =
        edit(&world, Edit::revise_gear(Gear::Weapon(weapon.clone()), Gear::Weapon(weapon.shooting(&few, false))));
    let plain = Item { name: Name::own("Kindling"), ammunition: None, ..few.clone() };
    assert_eq!(after_a_shot(&edit(&world, Edit::Pack(PackEdit::ReviseItem(Box::new([few, plain]))))), [10, 3]);
}

#[test]
fn arrows_are_spent_whether_they_or_the_bow_came_first_and_whether_it_lists_them() {
    let mut listing = bow();
    listing.modes[0].ammunition.push(Mention::name_only(Name::own("arrows")));
    for bow in [bow(), listing] {
        let [bow, arrows] = [Edit::Put(Gear::Weapon(bow)), Edit::Pack(PackEdit::AddItem(arrows("q", 5)))];
        assert_eq!(after_a_shot(&edits([bow.clone(), arrows.clone()])), [4]);
        assert_eq!(after_a_shot(&edits([arrows, bow])), [4]);
    }
}

#[test]
fn heaps_can_be_joined_and_the_bow_shoots_what_is_left() {
    let world = edits([
        Edit::Pack(PackEdit::AddItem(arrows("all", 14))),
        Edit::Put(Gear::Weapon(bow().shooting(&arrows("all", 14), true))),
        Edit::Pack(PackEdit::Split("all".into(), 3, "few".into())),
        Edit::Pack(PackEdit::Join { heap: "all".into(), onto: "few".into() }),
    ]);
    assert_eq!(after_a_shot(&world), [13]);
}

#[test]
fn a_copy_that_has_left_keeps_its_number_and_stands_in_the_summary_and_the_loot() {
    let world = fighting(&world_of(vec![person(), person()]));
    let enlist =
        |id: &str| FightAction::Enlist(Rc::new(catalogue::characters().remove(0)), vec![id.into()], Side::Foes);
    let fallen = act(&order(&world, enlist("x")), Action::Edit("x".into(), Edit::Hurt(Harm::new(99, 0))));
    let world = order(&order(&order(&fallen, FightAction::Leave("x".into())), enlist("y")), FightAction::End);
    let fight = world.fight(&"f".into()).unwrap();
    assert_ne!(world.name(&"x".into()), world.name(&"y".into()));
    assert!(world.summary(fight).iter().any(|one| one.id.as_str() == "x" && one.left.is_down()));
    assert_eq!(world.fallen(fight), [&"x".into()]);
}
