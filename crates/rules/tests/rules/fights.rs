use crate::support::*;
use gambeson_rules::hit::DamageType;
use gambeson_rules::hit::Harm;
use gambeson_rules::play::*;
use gambeson_rules::*;
use std::rc::Rc;

fn order(world: &World, order: FightAction) -> World {
    act(world, Action::Fight("f".into(), order))
}

fn fight(world: &World) -> &Fight {
    world.fight(&"f".into()).unwrap()
}

/// A, B, C and D in that order, not yet begun. A is the party.
fn prepared() -> World {
    let world = act(&world_of(vec![person(); 4]), Action::Prepare("f".into(), Name::own("Ford")));
    let sides = [Side::Party, Side::Foes, Side::Foes, Side::Foes];
    ids(&["a", "b", "c", "d"])
        .into_iter()
        .zip(sides)
        .fold(world, |world, (id, side)| order(&world, FightAction::Join(id, side)))
}

/// Presses Next `count` times, and gives each turn as its round and id.
fn play(world: &mut World, count: usize) -> String {
    let turns = (0..count).map(|_| {
        *world = order(world, FightAction::Next);
        format!("{}{}", fight(world).round, fight(world).turn.clone().unwrap_or("-".into()))
    });
    turns.collect::<Vec<_>>().join(" ")
}

fn on(world: &World, who: &str, edit: Edit) -> World {
    act(world, Action::Edit(who.into(), edit))
}

fn line_up(world: &World) -> String {
    fight(world).combatants.iter().map(|combatant| combatant.id.as_str()).collect()
}

#[test]
fn initiative_is_highest_first_with_stable_ties_and_keeps_a_reordering() {
    let set = |world: &World, totals: &[(&str, u32)]| {
        order(
            world,
            FightAction::Initiative(totals.iter().map(|&(id, total)| (id.into(), Initiative::Total(total))).collect()),
        )
    };
    let world = set(&prepared(), &[("d", 9), ("b", 9), ("c", 12)]);
    assert_eq!(line_up(&world), "cbda");
    let world = order(&world, FightAction::Move("d".into(), 1));
    assert_eq!(line_up(&set(&world, &[("a", 9), ("b", 9)])), "cdba");
}

#[test]
fn rolled_initiative_adds_dexterity_after_encumbrance() {
    let world = edit(&prepared(), Edit::Put(Gear::Shield(HouseRules::default().sample_shields().remove(2))));
    let world = order(&world, FightAction::Initiative(vec![("a".into(), Initiative::Faces(vec![3, 4]))]));
    assert_eq!(fight(&world).combatants[0].initiative, Some(7 + 5 - 2));
}

#[test]
fn removing_someone_keeps_the_turn_or_passes_it_on() {
    let mut world = prepared();
    assert_eq!(play(&mut world, 2), "1a 1b");
    world = act(&world, Action::Remove("a".into()));
    assert_eq!((fight(&world).turn.clone(), play(&mut world, 1)), (Some("b".into()), "1c".into()));
    assert_eq!(fight(&order(&world, FightAction::Leave("c".into()))).turn, Some("d".into()));
}

#[test]
fn a_stun_costs_exactly_one_turn_wherever_its_victim_stands() {
    for (victim, expected) in [("a", "1c 1d 2b 2c 2d 3a"), ("c", "1d 2a 2b 2c 2d 3a")] {
        let mut world = prepared();
        play(&mut world, 2);
        assert_eq!(play(&mut on(&world, victim, Edit::Afflict(Affliction::Stun(1))), 6), expected);
    }
}

#[test]
fn the_downed_are_passed_over_and_a_round_goes_by_even_if_nobody_can_act() {
    let down = |world: World, who: &&str| on(&world, who, Edit::Hurt(Harm::new(99, 0)));
    let mut world = ["a", "c", "d"].iter().fold(prepared(), down);
    assert_eq!(play(&mut world, 2), "1b 2b");
    assert_eq!(fight(&world).passed_over, ids(&["c", "d", "a"]));
    assert_eq!(play(&mut on(&world, "b", Edit::Afflict(Affliction::Stun(2))), 3), "3- 4- 5b");
}

#[test]
fn bleeding_falls_at_the_rounds_end_and_action_points_refill_at_the_turns_start() {
    let mut world = afflict(&prepared(), Affliction::Bleeding(2));
    play(&mut world, 1);
    world = edit(&world, Edit::ActionPoints(1));
    play(&mut world, 3);
    assert_eq!(
        (a(&world).damage.wounds, a(&world).action_points(world.rules()), fight(&world).round_is_new),
        (0, 1, false)
    );
    play(&mut world, 1);
    assert_eq!(
        (a(&world).damage.wounds, a(&world).action_points(world.rules()), fight(&world).round_is_new),
        (2, 7, true)
    );
}

#[test]
fn a_condition_counts_its_bearers_own_turns() {
    let mut world = afflict(&prepared(), Affliction::Condition(Condition::new(Name::own("Blessed"), Some(2))));
    play(&mut world, 5);
    assert_eq!(a(&world).effects.conditions[0].turns, Some(1));
    play(&mut world, 1);
    assert_eq!(a(&world).effects.conditions, []);
}

#[test]
fn a_player_alone_ends_a_round_with_one_action() {
    let world = edit(&world_of(vec![person()]), Edit::ActionPoints(0));
    let world = afflict(&afflict(&world, Affliction::Bleeding(2)), Affliction::Stun(2));
    let state = |world: &World| (a(world).damage.wounds, a(world).effects.stun, a(world).action_points(world.rules()));
    let once = act(&world, Action::EndRound("a".into()));
    assert_eq!([state(&once), state(&act(&once, Action::EndRound("a".into())))], [(2, 1, 0), (4, 0, 7)]);
}

#[test]
fn an_ambush_surprises_the_other_sides_in_round_one_unless_they_noticed() {
    let mut world =
        order(&order(&prepared(), FightAction::Ambush(Some(Side::Party))), FightAction::Noticed("c".into(), true));
    let surprises = |world: &World| {
        [("a", "b"), ("a", "c"), ("b", "a"), ("b", "d")]
            .map(|(one, other)| fight(world).surprises(&one.into(), &other.into()))
    };
    play(&mut world, 4);
    assert_eq!(surprises(&world), [true, false, false, false]);
    play(&mut world, 1);
    assert_eq!(surprises(&world), [false; 4]);
}

#[test]
fn a_guest_takes_turns_deals_blows_and_is_told_of_them() {
    let mut world = order(&prepared(), FightAction::Guest("g".into(), Name::own("Bea"), Side::Party));
    assert_eq!(play(&mut world, 6), "1a 1b 1c 1d 1g 2a");
    let mut by_guest = blow(3, DamageType::Cut, "head");
    let mut at_guest = blow(3, DamageType::Cut, "head");
    by_guest.attack.attacker = Some("g".into());
    at_guest.target = Some("g".into());
    assert_eq!(a(&hit(&world, by_guest)).damage.wounds, 3);
    assert_eq!(world.preview(&at_guest, None).unwrap().guest.map(|guest| guest.name), Some(Name::own("Bea")));
}

#[test]
fn orcs_from_a_template_are_independent_and_a_later_one_is_fresh() {
    let orc = Rc::new(catalogue::characters().remove(5));
    let enlist = |ids: Vec<Id>| FightAction::Enlist(Rc::clone(&orc), ids, Side::Foes);
    let world = order(&prepared(), enlist(ids(&["o1", "o2", "o3", "o4"])));
    let world = on(&on(&world, "o2", Edit::Hurt(Harm::new(5, 0))), "o2", Edit::Afflict(Affliction::Stun(1)));
    let world = order(&order(&world, FightAction::End), enlist(ids(&["o5"])));
    let orcs = ids(&["o1", "o2", "o3", "o4", "o5"])
        .iter()
        .map(|id| Rc::clone(world.character(id).unwrap()))
        .collect::<Vec<_>>();
    assert_eq!(orcs.iter().map(|orc| orc.damage.wounds).collect::<Vec<_>>(), [0, 5, 0, 0, 0]);
    assert_eq!(orcs[4].name, Name::Numbered(Box::new(Name::stock("orc")), 5));
    assert_eq!(act(&world, Action::Remove("f".into())).characters().count(), 4);
}

#[test]
fn a_template_is_its_character_unhurt() {
    let world = hit(
        &world_of(vec![wearing(vec![piece("helm", 2, Material::Rigid, &["head"])])]),
        blow(9, DamageType::Cut, "head"),
    );
    let world =
        act(&afflict(&world, Affliction::Slowed), Action::MakeTemplate { original: "a".into(), id: "t".into() });
    assert_eq!(**world.templates().next().unwrap().1, wearing(vec![piece("helm", 2, Material::Rigid, &["head"])]));
}

#[test]
fn the_end_of_a_fight_clears_passing_states_only_and_it_can_be_reopened() {
    let mut world = edit(
        &hit(&prepared(), blow(3, DamageType::Cut, "head")),
        Edit::Covers(vec![Cover::new(Name::own("Wall"), 5, Hides::WholeBody)]),
    );
    play(&mut world, 2);
    let afflictions = [Affliction::Prone(Cell::Own), Affliction::Stun(2), Affliction::Bleeding(1), Affliction::Slowed];
    let over = order(&afflictions.into_iter().fold(world, |world, one| afflict(&world, one)), FightAction::End);
    let left = a(&over);
    let effects = &a(&over).effects;
    assert_eq!((left.covers.len(), effects.prone, effects.stun), (0, None, 0));
    assert_eq!((left.damage.wounds, effects.bleeding, effects.slowed), (3, 1, 1));
    assert_eq!(over.apply(&Action::Fight("f".into(), FightAction::Next)), Err(Refusal::FightOver));
    assert_eq!(play(&mut order(&over, FightAction::Reopen), 1), "1c");
}

#[test]
fn given_gear_keeps_its_wear_and_must_fit() {
    let wolf = Character::new(Name::own("Wolf"), stock_body("four_legged"));
    let world = world_of(vec![wearing(vec![piece("sleeve", 2, Material::Rigid, &["left_arm"])]), person(), wolf]);
    let world = hit(&world, blow(9, DamageType::Cut, "left_arm"));
    let give = |to: &str| Action::Give { from: "a".into(), gear: "sleeve".into(), to: to.into(), id: "new".into() };
    let after = act(&world, give("b"));
    let given = &after.character(&"b".into()).unwrap().pieces[0];
    assert_eq!((a(&after).pieces.len(), given.value_on(&"left_arm".into()), given.worn), (0, Some(1), false));
    assert_eq!(world.apply(&give("c")), Err(ValidationError::UnknownPart("left_arm".into()).into()));
}

#[test]
fn the_sample_fight_is_running_in_the_order_of_initiative() {
    let world = act(&World::default(), catalogue::sample_fight(&"f".into(), &HouseRules::default()));
    let totals: Vec<_> = fight(&world).combatants.iter().filter_map(|combatant| combatant.initiative).collect();
    assert_eq!((totals, fight(&world).turn.clone()), (vec![15, 12, 11, 9, 7], Some("f-15".into())));
}

#[test]
fn a_fight_is_decided_once_only_one_of_its_sides_stands() {
    let decided = |world: &World| world.is_decided(fight(world));
    let fell = |world: &World| on(world, "a", Edit::Hurt(Harm::new(99, 0)));
    let running = order(&prepared(), FightAction::Next);
    assert!(decided(&fell(&running)));
    assert!(!decided(&running) && !decided(&fell(&prepared())));
    assert!(!decided(&on(&running, "a", Edit::Afflict(Affliction::Stun(1)))));
    assert!(!decided(&order(&fell(&running), FightAction::Guest("g".into(), Name::own("Bea"), Side::Party))));
    assert!(!decided(&order(&running, FightAction::Leave("a".into()))), "there was only ever one side");
}
