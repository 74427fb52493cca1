use crate::support::*;
use gambeson_rules::hit::DamageType;
use gambeson_rules::hit::Harm;
use gambeson_rules::play::*;
use gambeson_rules::*;

fn under(preset: Preset, character: Character) -> World {
    act(&world_of(vec![character]), house_rules(preset.over(&HouseRules::default()).unwrap().into()))
}

fn lost(world: &World, points: u32) -> World {
    edit(world, set_damage(Damage::new(points, 0)))
}

/// From 0 for a scratch.
fn wound_level(world: &World) -> Option<usize> {
    let levels = ["scratched", "light_wounds", "serious_wounds", "critical_wounds"];
    let states = a(world).standing_states(world.rules());
    assert!(states.len() <= 1);
    levels.iter().position(|level| states.iter().any(|(state, _)| state.id.as_str() == *level))
}

#[test]
fn each_quarter_lost_is_a_level_with_its_penalties() {
    let world = under(Preset::Gritty, wearing(vec![]));
    let state = |points| {
        let rules = world.rules();
        let world = lost(&world, points);
        let one = a(&world);
        assert_eq!(one.full_action_points(rules), 7);
        (wound_level(&world).unwrap(), dexterity(one, rules), one.attribute_in_play(&"intelligence".into(), rules))
    };
    assert_eq!(
        [1, 4, 5, 8, 9, 12, 13].map(state),
        [(0, 5, 5), (0, 5, 5), (1, 4, 5), (1, 4, 5), (2, 3, 3), (2, 3, 3), (3, 2, 2)]
    );
    assert_eq!(wound_level(&world), None);

    let mut clumsy = person();
    clumsy.attributes.insert("dexterity".into(), 1);
    let world = lost(&under(Preset::Gritty, clumsy), 9);
    assert_eq!(dexterity(a(&world), world.rules()), 0);
}

#[test]
fn a_bruise_calls_for_a_faint_check_only_when_it_worsens_the_level() {
    let world = under(Preset::Gritty, wearing(vec![piece("suit", 10, Material::Rigid, &["torso"])]));
    let faint = |before, damage| {
        let rolls = impact(&lost(&world, before), &blow(damage, DamageType::Blunt, "torso")).trauma.unwrap().rolls;
        rolls.iter().find(|(id, _)| id.as_str() == "faint").map(|(_, modifier)| -modifier)
    };
    assert_eq!([faint(5, 9), faint(8, 9), faint(5, 11), faint(1, 11)], [None, Some(1), Some(0), None]);

    let bleeding = afflict(&lost(&world, 8), Affliction::Bleeding(3));
    let shaken = |action| {
        bleeding
            .apply(&action)
            .unwrap()
            .events
            .iter()
            .any(|event| matches!(event, Event::Sheet { what: SheetEvent::Shaken { .. }, .. }))
    };
    assert!(shaken(Action::Edit("a".into(), Edit::Hurt(Harm::new(3, 0)))) && !shaken(Action::EndRound("a".into())));
}

#[test]
fn heavy_is_above_health_plus_two_and_worse_above_health_plus_six() {
    let world = under(Preset::Gritty, person());
    let injury = |part| {
        move |damage| {
            let states =
                impact(&under(Preset::Gritty, person()), &blow(damage, DamageType::Cut, part)).trauma.unwrap().states;
            let injuries = ["disabled", "ruined", "knocked_out", "fatal"];
            let mut found = injuries.into_iter().filter(|injury| states.contains(&Key::new(injury)));
            let injury = found.next();
            assert_eq!(found.next(), None);
            injury
        }
    };
    assert_eq!([7, 8, 11, 12].map(injury("left_arm")), [None, Some("disabled"), Some("disabled"), Some("ruined")]);
    assert_eq!([3, 4, 6].map(injury("head")), [None, Some("knocked_out"), Some("fatal")]);
    assert_eq!(injury("torso")(15), None);

    let out = hit(&world, blow(4, DamageType::Cut, "head"));
    assert_eq!(a(&out).incapacity(out.rules()), Some(Forbidden::KnockedOut));
    assert_eq!(a(&edit(&out, Edit::Relieve(Relief::EndInjury("head".into())))).incapacity(out.rules()), None);
    assert_eq!(impact(&world_of(vec![person()]), &blow(12, DamageType::Cut, "head")).trauma, None);
}

#[test]
fn armor_only_has_no_critical_pool_and_no_events() {
    let world = hit(&under(Preset::ArmorOnly, person()), blow(16, DamageType::Cut, "torso"));
    assert!(a(&world).pools(world.rules()).is_down() && world.rules().critical_faces().next().is_none());
}

#[test]
fn a_body_may_be_on_a_d10_and_double_the_head() {
    let rules = standard_but(on_a_d10);
    let body = person().under(&rules).body;
    let landings: Vec<&str> = (1..=10).map(|number| body.part_at(number).unwrap().id.as_str()).collect();
    assert_eq!(landings.join(" "), "head torso torso torso right_arm left_arm right_leg right_leg left_leg left_leg");
    assert_eq!(
        impact(
            &act(&world_of(vec![person().under(&rules)]), house_rules(rules.into())),
            &blow(5, DamageType::Cut, "head")
        )
        .harm
        .wounds,
        10
    );

    let own = standard_but(|game| game.bodies[0].parts[0].multiplier = 3);
    assert_eq!(Preset::Gritty.over(&own).unwrap().bodies, own.bodies);
}

#[test]
fn a_survey_gives_chances_gaps_and_overlaps() {
    assert!(HouseRules::default().bodies.iter().all(Body::is_sound));
    let mut body = stock_body("humanoid");
    let in_36ths: Vec<f64> =
        body.survey().unwrap().chances.iter().map(|chance| (chance * 36e3).round() / 1e3).collect();
    assert_eq!(in_36ths, [2.0, 16.0, 4.0, 4.0, 5.0, 5.0]);
    body.parts[0].numbers = Part::read_numbers("13; 1 – 3").unwrap();
    let survey = body.survey().unwrap();
    assert_eq!((survey.gaps, survey.overlaps, survey.strays), (vec![12], vec![3], vec![1, 13]));
    body.dice = "9d1000".parse().unwrap();
    assert!(body.survey().is_none() && Part::read_numbers("4-").is_err());
}

#[test]
fn a_new_body_drops_no_armor_and_keeps_its_wear() {
    let world = hit(
        &world_of(vec![wearing(vec![piece("mail", 6, Material::Rigid, &["torso", "left_arm"])])]),
        blow(8, DamageType::Cut, "left_arm"),
    );
    let values = |body: Body, moves: &[(&str, &str)]| {
        let world = edit(&world, Edit::Body(body, moves.iter().map(|&(from, to)| (from.into(), to.into())).collect()));
        a(&world).pieces[0].patches.iter().map(|patch| format!("{} {}", patch.part, 6 - patch.lost)).collect::<Vec<_>>()
    };
    assert_eq!(values(stock_body("four_legged"), &[]), ["torso 6", "left_foreleg 5"]);
    assert_eq!(values(stock_body("winged"), &[("left_arm", "head")]), ["torso 6", "head 5"]);
    assert_eq!(values(stock_body("one_part"), &[]), ["whole_body 5"]);
}

#[test]
fn a_lower_formula_leaves_a_last_point() {
    let rules = standard_but(|game| set_formula(game, Derived::HitPoints, &dice::Formula::number(8)));
    let world = act(&lost(&world_of(vec![person()]), 12), house_rules(rules.into()));
    assert_eq!(a(&world).pools(world.rules()).hit_points, 1);
}

#[test]
fn the_catalogue_keeps_only_what_differs_from_the_samples() {
    let world = World::default();
    let sabre = Id::from("sabre");
    let all = world.catalogue();
    let cap = Gear::Piece(piece("cap", 2, Material::Soft, &["head"]));
    let changed = act(&world, Action::Stock(vec![(sabre.clone(), None), ("cap".into(), Some(cap.clone()))]));
    assert_eq!((&changed.catalogue()[0], changed.catalogue().len()), (&cap, all.len()));
    let sample = all.into_iter().find(|item| *item.id() == sabre);
    assert_eq!(act(&changed, Action::Stock(vec![(sabre, sample), ("cap".into(), None)])), world);
}

#[test]
fn a_double_zero_is_100_unless_it_begins_a_range() {
    for (text, numbers) in [("90-00", 90..=100), ("00", 100..=100), ("00-09", 0..=9), ("0", 0..=0)] {
        assert_eq!(Part::read_numbers(text), Ok(numbers.collect()), "{text}");
    }
}

#[test]
fn a_search_needs_no_czech_or_polish_keyboard() {
    assert_eq!(["Meč", "Łuk", "Őrző"].map(folded), ["mec", "luk", "orzo"]);
}
