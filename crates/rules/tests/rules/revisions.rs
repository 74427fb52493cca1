//! An editor's changes meet a world that has changed since it opened.

use crate::support::*;
use gambeson_rules::games::Game;
use gambeson_rules::hit::DamageType;
use gambeson_rules::play::Edited;
use gambeson_rules::play::*;
use gambeson_rules::*;
use proptest::prelude::*;
use std::rc::Rc;

fn refusal(world: &World, edit: Edit) -> Refusal {
    world.apply(&Action::Edit("a".into(), edit)).unwrap_err()
}

fn mail() -> Piece {
    piece("mail", 6, Material::Flexible, &["torso", "left_arm"])
}

fn revised(piece: Piece, change: impl FnOnce(&mut Piece)) -> Edit {
    let mut now = piece.clone();
    change(&mut now);
    Edit::revise_gear(Gear::Piece(piece), Gear::Piece(now))
}

fn rules_revision(was: &HouseRules, change: impl FnOnce(&mut Game)) -> Action {
    let now = was.edited(change).unwrap();
    Action::ReviseRules(Edited::new(Rc::new(was.clone()), Rc::new(now)))
}

fn notes(was: &str, theirs: &str, ours: &str) -> String {
    let mut writer = person();
    writer.notes = theirs.to_owned();
    let edit = Edit::ReviseNotes(Edited::new(was.to_owned(), ours.to_owned()));
    writer.edited(&edit, &HouseRules::default()).unwrap().notes
}

#[test]
fn damage_set_by_hand_keeps_a_hit_that_came_meanwhile() {
    let world = hit(&world_of(vec![person()]), blow(5, DamageType::Cut, "torso"));
    let world = edit(&world, Edit::ReviseDamage { was: Damage::default(), now: Damage::new(1, 2) });
    assert_eq!(a(&world).damage, Damage::new(6, 2));
}

#[test]
fn damage_set_by_hand_cannot_overfill_a_pool_but_can_lessen_one_that_is() {
    let overfull = Damage::new(12, 12);
    let world = world_of(vec![person()]);
    let too_much = refusal(&world, Edit::ReviseDamage { was: Damage::default(), now: overfull.clone() });
    assert_eq!(too_much, Refusal::TooMuchDamage { most: 16 });
    let world = world_of(vec![Character { damage: overfull.clone(), ..person() }]);
    let world = edit(&world, Edit::ReviseDamage { was: overfull, now: Damage::new(12, 10) });
    assert_eq!(a(&world).damage.bruises, 10);
}

#[test]
fn two_edits_of_one_piece_and_its_wear_all_stay() {
    let world = hit(&world_of(vec![wearing(vec![mail()])]), blow(9, DamageType::Cut, "torso"));
    let theirs = revised(mail(), |piece| {
        piece.value = 8;
        piece.fit(&ids(&["torso", "left_arm", "head"]));
    });
    let ours = revised(mail(), |piece| {
        piece.name = Name::own("Byrnie");
        piece.fit(&ids(&["torso"]));
    });
    let world = edit(&edit(&world, theirs), ours);
    let piece = &a(&world).pieces[0];
    assert_eq!((&piece.name, piece.parts()), (&Name::own("Byrnie"), ids(&["torso", "head"])));
    assert_eq!(piece.value_on(&"torso".into()), Some(7));
}

#[test]
fn gear_that_was_removed_meanwhile_is_not_brought_back() {
    let world = world_of(vec![person()]);
    assert_eq!(refusal(&world, revised(mail(), |piece| piece.value = 9)), Refusal::NoSuchGear);

    let helm = Box::new(world.item(&"helm".into()).unwrap());
    let without = act(&world, Action::Stock(vec![("helm".into(), None)]));
    assert_eq!(
        without.apply(&Action::ReviseItem(Box::new(Edited::new(*helm.clone(), *helm)))),
        Err(Refusal::NoSuchGear)
    );
}

#[test]
fn two_edits_of_one_weapon_both_stay() {
    let sword = catalogue::characters()[0].weapons[0].clone();
    let revision = |change: fn(&mut Weapon)| {
        let mut now = sword.clone();
        change(&mut now);
        Edit::revise_gear(Gear::Weapon(sword.clone()), Gear::Weapon(now))
    };
    let world = edit(&world_of(vec![person()]), Edit::Put(Gear::Weapon(sword.clone())));
    let world = edit(&world, revision(|weapon| weapon.modes[0].dice = "3d6".parse().unwrap()));
    let world = edit(&world, revision(|weapon| weapon.modes[0].manner.piercing = true));
    let world = edit(&world, revision(|weapon| weapon.modes.truncate(1)));
    let [mode] = &a(&world).weapons[0].modes[..] else { panic!("one mode is left") };
    assert_eq!((mode.dice.to_string().as_str(), mode.manner.piercing), ("3d6", true));
}

#[test]
fn a_cover_is_found_by_what_it_is_and_not_by_its_place() {
    let [wall, door, tree] = [30, 5, 15].map(|value| Cover::new(Name::own("Cover"), value, Hides::WholeBody));
    let world = edit(&world_of(vec![person()]), Edit::Covers(vec![wall.clone(), door.clone()]));
    let world = edit(&world, Edit::LeaveCover(wall.clone()));
    let replace = |old: &Cover| Edit::TakeCover { cover: tree.clone(), place: 1, instead_of: Some(old.clone()) };
    assert_eq!(refusal(&world, replace(&wall)), Refusal::RemovedMeanwhile);
    assert_eq!(a(&edit(&world, replace(&door))).covers, [tree]);
}

#[test]
fn an_edited_cover_is_told_from_its_neighbour_and_from_a_new_one() {
    let cover = |name, value| Cover::new(Name::own(name), value, Hides::WholeBody);
    let then = [cover("Wall", 30), cover("Wall", 5)];
    let successor = |now: &[Cover]| then[0].successor(&then, now).cloned();
    assert_eq!(successor(&[cover("Wall", 7), cover("Wall", 5)]), Some(cover("Wall", 7)));
    assert_eq!(successor(&[cover("Wall", 5)]), None);
    assert_eq!(successor(&[cover("Tree", 15)]), None);
    assert_eq!(cover("Wall", 7).revised(&then[0], &cover("Cart", 30)), cover("Cart", 7));
}

#[test]
fn editing_a_mode_that_was_removed_meanwhile_is_refused() {
    let sword = HouseRules::default().sample_weapons().into_iter().find(|weapon| weapon.modes.len() == 2).unwrap();
    let mut armed = person();
    armed.weapons = vec![sword.clone()];
    armed.weapons[0].modes.remove(0);
    let world = world_of(vec![armed]);
    let sharpened = |mode: usize| {
        let mut now = sword.clone();
        now.modes[mode].dice = "9d6".parse().unwrap();
        Edit::revise_gear(Gear::Weapon(sword.clone()), Gear::Weapon(now))
    };
    assert_eq!(refusal(&world, sharpened(0)), Refusal::RemovedMeanwhile);
    assert_eq!(a(&edit(&world, sharpened(1))).weapons[0].modes[0].dice.to_string(), "9d6");
}

#[test]
fn two_edits_of_the_rules_both_stay() {
    let was = HouseRules::default();
    let theirs = rules_revision(&was, |rules| {
        rules.set_option("bruising", Setting::Switch(false));
        rules.tables[0].rows[0].1 = 6;
        rules.covers.remove(0);
    });
    let ours = rules_revision(&was, |rules| {
        rules.tables[0].rows.insert(1, (2, 5));
        rules.covers[1].value = 26;
    });
    let world = act(&act(&World::default(), theirs), ours);
    let rules = world.rules();
    assert_eq!((rules.is_on("bruising"), &rules.table("layering")[..3]), (false, &[(0, 6), (2, 5), (5, 4)][..]));
    assert_eq!(rules.covers[0], CoverKind::new(Name::stock("brick_wall"), 26));
}

#[test]
fn a_body_is_found_by_its_id_wherever_it_stands_and_whatever_it_is_called() {
    let was = HouseRules::default();
    let winged = stock_body("winged").id();
    let ours = rules_revision(&was, |rules| rules.bodies[2].parts[0].multiplier = 3);
    let theirs = rules_revision(&was, |rules| {
        rules.bodies[2].name = Name::own("Harpy");
        rules.bodies[2] = rules.bodies[2].clone().with_id(stock_body("winged").id());
        rules.bodies.remove(1);
    });
    let world = act(&act(&World::default(), theirs), ours.clone());
    let harpy = world.rules().body(&winged).unwrap();
    assert_eq!((&harpy.name, harpy.parts[0].multiplier), (&Name::own("Harpy"), 3));
    assert_eq!(world.rules().bodies[2], stock_body("one_part"));

    let without = act(&World::default(), rules_revision(&was, |rules| _ = rules.bodies.remove(2)));
    assert_eq!(without.apply(&ours), Err(Refusal::RemovedMeanwhile));
}

#[test]
fn the_id_that_a_name_gives_never_changes() {
    assert_eq!(stock_body("humanoid").id().as_str(), "stock-97f5e7c79047acc2");
    assert_eq!(stock_body("humanoid").with_id(stock_body("humanoid").id()), stock_body("humanoid"));
}

#[test]
fn notes_written_in_two_places_both_stay() {
    assert_eq!(notes("Owes 3. Rope.", "Owes 5. Rope.", "Owes 3. Rope, ёж."), "Owes 5. Rope, ёж.");
    assert_eq!(notes("Owes 3. Rope.", "Owes 3. Rope, axe.", "Rope."), "Rope, axe.");
    assert_eq!(notes("", "Axe", "Rope"), "Axe\nRope");
    assert_eq!(notes("Has ", "Has ro", "Has rope"), "Has rope");
    assert_eq!(notes("Has rope", "Has none", "Has rope"), "Has none");
}

#[test]
fn a_line_that_both_rewrote_stays_whole_in_both_versions() {
    assert_eq!(
        notes("Rope.\nOwes 3 gold.", "Rope.\nOwes 5 gold.", "Rope.\nOwes 8 gold."),
        "Rope.\nOwes 5 gold.\nOwes 8 gold."
    );
    assert_eq!(
        notes("Is sick. Cursed.\nOwes 3.", "Is well. Blessed.\nOwes 3.", "Is dead. Cursed.\nOwes 0."),
        "Is well. Blessed.\nIs dead. Cursed.\nOwes 0."
    );
    assert_eq!(notes("One\nTwo\nThree", "1\nTwo\n3", "One\n2\nThree"), "1\n2\n3");
}

#[test]
fn notes_keep_all_that_either_side_added() {
    proptest!(seeded(), |(was in "[ab ]{0,8}", their_place in 0..9_usize, our_place in 0..9_usize)| {
        let with = |place: usize, word| {
            let mut text = was.clone();
            text.insert_str(place.min(was.len()), word);
            text
        };
        let merged = notes(&was, &with(their_place, "Ő"), &with(our_place, "Ж"));
        prop_assert_eq!((merged.matches('Ő').count(), merged.matches('Ж').count()), (1, 1));
        // Where both wrote in one word, its line stands twice.
        let rest = merged.replace(['Ő', 'Ж'], "");
        prop_assert!(rest == was || rest == format!("{was}\n{was}"), "{merged:?}");
        let apart = was.get(their_place.min(our_place)..their_place.max(our_place)).unwrap_or_default();
        prop_assert!(rest == was || apart.split_whitespace().count() < 3, "{merged:?}");
    });
}

#[test]
fn spending_counts_from_the_points_that_are_left_by_then() {
    let world = edit(&edit(&world_of(vec![person()]), Edit::Spend(2)), Edit::Spend(3));
    assert_eq!(a(&world).action_points(world.rules()), 2);
}

#[test]
fn a_changed_body_is_still_checked() {
    let mut gapped = stock_body("humanoid");
    gapped.parts[0].numbers.clear();
    assert_eq!(refusal(&world_of(vec![person()]), Edit::Body(gapped, Vec::new())), ValidationError::Numbers.into());
}
