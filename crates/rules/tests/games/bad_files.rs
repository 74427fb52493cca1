use crate::made_up::FILE;
use crate::support::*;
use gambeson_rules::catalogue::{characters_of, sample_fight};
use gambeson_rules::dice::Roll;
use gambeson_rules::games::{FormulaError, GameFault, Shipped};
use gambeson_rules::play::*;
use gambeson_rules::*;

/// Why the made-up game is refused with `was` changed to `now`. The line must be the one that has `at`.
#[track_caller]
fn fault_at(at: &str, was: &str, now: &str) -> GameFault {
    assert_eq!(FILE.matches(was).count(), 1, "{was}");
    let file = FILE.replace(was, now);
    let error = HouseRules::read(&file).map(drop).unwrap_err();
    let line = 1 + file.lines().position(|line| line.contains(at)).unwrap();
    assert_eq!(error.line, Some(line), "{error}");
    assert!(
        error.to_string().starts_with(&format!("line {line}: "))
            && error.to_string().ends_with(&error.cause.to_string())
    );
    error.cause
}

#[track_caller]
fn fault(was: &str, now: &str) -> GameFault {
    fault_at(now, was, now)
}

#[test]
fn an_unknown_name_is_refused_with_the_nearest() {
    let slips = [
        ("blow.penetration", "blow.penetraton", "blow.penetraton", "blow.penetration"),
        ("3 * brawn", "3 * brown", "brown", "brawn"),
        ("fright(wounds)", "fight(wounds)", "fight", "fright"),
        ("left.nerve == 0", "left.nerv == 0", "left.nerv", "left.nerve"),
        ("\"wounds = max", "\"wonds = max", "wonds", "wounds"),
        ("roll = \"courage\"", "roll = \"curage\"", "curage", "courage"),
        ("type = \"salt\"", "type = \"silt\"", "silt", "salt"),
        ("attribute = \"grace\" }", "attribute = \"grase\" }", "grase", "grace"),
    ];
    for (was, now, name, nearest) in slips {
        let wanted = FormulaError::UnknownName { name: name.to_owned(), nearest: Some(nearest.to_owned()) };
        assert_eq!(fault(was, now), wanted.into());
    }
    let of_attack = fault_at("\"grase\"", "\nattribute = \"grace\"", "\nattribute = \"grase\"");
    assert_eq!(of_attack.to_string(), "the name grase is not known; the nearest is grace");
    assert!(fault("below_zero", "under_zero").to_string().contains("unknown field `under_zero`"));
}

#[test]
fn a_name_that_means_two_things_is_refused() {
    let twice = fault_at("tables = ", "id = \"fright\"", "id = \"grit\"");
    assert_eq!(twice, ValidationError::RepeatedId("grit".into()).into());
}

#[test]
fn a_gap_or_an_overlap_in_a_table_is_refused() {
    assert_eq!(fault_at("[[bodies]]", "\"2-4\"", "\"2-3\""), GameFault::Gap(4));
    assert_eq!(fault_at("[[bodies]]", "\"2-4\"", "\"2-5\""), GameFault::Overlap(5));
    assert_eq!(fault_at("[[events]]", "[5, 6]", "[6, 6]"), GameFault::Gap(5));
    assert_eq!(fault("[8, 4]]", "[3, 4]]"), GameFault::Overlap(3));
}

#[test]
fn a_division_that_can_be_by_zero_is_refused() {
    let divisions = [
        ("damage - protection", "damage / protection"),
        ("2 * grit", "20 % grit"),
        ("3 * brawn + 8", "30 / brawn"),
        ("margin >= 0", "divide_up(roll, rating - 3)"),
    ];
    for (was, now) in divisions {
        assert_eq!(fault(was, now), FormulaError::DivisionByZero.into());
    }
    assert!(HouseRules::read(&FILE.replace("damage - protection", "damage / max(1, protection)")).is_ok());
}

#[test]
fn pools_that_spill_in_a_circle_are_refused() {
    let circle = "spills_into = \"nerve\" },\n  { id = \"nerve\", spills_into = \"life\"";
    assert_eq!(fault_at("id = \"life\"", "below_zero = true },\n  { id = \"nerve\"", circle), GameFault::SpillCycle);
    assert_eq!(fault("below_zero = true", "spills_into = \"life\""), GameFault::SpillCycle);
}

#[test]
fn what_is_too_large_is_refused() {
    assert_eq!(fault("[turns]", &"#".repeat(limits::GAME_FILE)), GameFault::TooLarge);
    assert_eq!(fault("2 * grit", &format!("grit{}", " + 1".repeat(125))), FormulaError::TooLong.into());
    for (was, now) in [("arms = 2", "arms = 10000"), ("dice = \"1d8\"", "range = 10000, dice = \"1d8\"")] {
        assert_eq!(fault(was, now), ValidationError::TooLarge.into());
    }
    let many = |count: usize, item: fn(usize) -> String| (0..count).map(item).collect::<String>();
    let too_many = |most| GameFault::from(ValidationError::TooMany(most));
    let pools = many(6, |place| format!("{{ id = \"p{place}\", most = \"1\" }},"));
    assert_eq!(fault("pools = [", &format!("pools = [{pools}")), too_many(limits::POOLS));
    let states = many(limits::LIST, |place| format!("{{ id = \"s{place}\" }},"));
    assert_eq!(fault("states = [", &format!("states = [{states}")), too_many(limits::LIST));
    let lines = many(90, |place| format!("{{ set = \"wounds = wounds + {place}1 + {place}2 + {place}3\" }},"));
    assert_eq!(fault("harm = [", &format!("harm = [{lines}")), FormulaError::TooLarge.into());
}

#[test]
fn a_check_whose_odds_would_take_too_long_is_refused() {
    let lines = format!("{{ set = \"margin = margin{}\" }},", " + roll".repeat(60)).repeat(20);
    let check = |dice| format!("dice = \"{dice}\"\nagainst = [{lines}]");
    let cause = fault_at("1d1000", "dice = \"2d6\"", &check("1d1000"));
    assert!(matches!(cause, GameFault::Invalid(ValidationError::TooMany(100..1000))));
    assert!(HouseRules::read(&FILE.replace("dice = \"2d6\"", &check("1d100"))).is_ok());
    // The standard game has always taken any dice.
    let any_dice = |game: &mut games::Game| {
        for kind in &mut game.checks {
            kind.dice = "1d1000".parse().unwrap();
        }
    };
    assert!(HouseRules::default().edited(any_dice).is_ok());
}

#[test]
fn what_is_too_deep_is_refused() {
    for deep in [format!("{}grit{}", "(".repeat(17), ")".repeat(17)), format!("{}grit", "-".repeat(400))] {
        assert_eq!(fault("2 * grit", &deep), FormulaError::TooDeep.into());
    }
    for deep in [format!("x = {}", "[".repeat(50_000)), format!("x = {}", "{a=".repeat(50_000))] {
        assert!(matches!(fault("[turns]", &deep), GameFault::Unreadable(_)));
    }
    let dotted = FILE.replace("[turns]", &format!("[{}a]", "a.".repeat(50_000)));
    assert!(matches!(HouseRules::read(&dotted).unwrap_err().cause, GameFault::Unreadable(_)));
}

/// A slip or two: a number, a name or a sign is changed for another, or a line is lost.
fn mutated(file: &str, dice: &mut SeededDice) -> String {
    const NUMBERS: [&str; 8] = ["0", "1", "2", "100", "1000", "9999", "2147483647", "4294967295"];
    const SIGNS: [&str; 8] = [" + ", " - ", " * ", " / ", " % ", " < ", " and ", " * -"];
    let is_in_word = |sign: char| sign.is_alphanumeric() || "_.".contains(sign);
    let mut lines: Vec<String> = file.lines().map(str::to_owned).collect();
    let words: Vec<&str> = file
        .split('"')
        .skip(1)
        .step_by(2)
        .flat_map(|text| text.split(|sign| !is_in_word(sign)))
        .filter(|word| !word.is_empty())
        .collect();
    for _ in 0..=dice.below(2) {
        let place = dice.below(lines.len());
        let line = &mut lines[place];
        let pieces = |is_wanted: &dyn Fn(char) -> bool| -> Vec<std::ops::Range<usize>> {
            let start = |piece: &str| piece.as_ptr().addr() - line.as_ptr().addr();
            line.split(|sign| !is_wanted(sign))
                .filter(|piece| !piece.is_empty())
                .map(|piece| start(piece)..start(piece) + piece.len())
                .collect()
        };
        let (places, new) = match dice.below(6) {
            0..3 => (pieces(&|sign| sign.is_ascii_digit()), NUMBERS[dice.below(NUMBERS.len())]),
            3 => (pieces(&|sign| "+-*/<>".contains(sign)), SIGNS[dice.below(SIGNS.len())]),
            4 => (pieces(&is_in_word), words[dice.below(words.len())]),
            _ => (pieces(&|_| true), ""),
        };
        if !places.is_empty() {
            line.replace_range(places[dice.below(places.len())].clone(), new);
        }
    }
    lines.join("\n")
}

/// Any step may be refused.
fn play(rules: &HouseRules, dice: &mut SeededDice) {
    let mut world = World::sample_of(rules);
    characters_of(rules).iter().for_each(|sheet| sheet.validate().unwrap());
    let act =
        |world: &mut World, action: Action| world.apply(&action).iter().for_each(|change| *world = world.after(change));
    act(&mut world, sample_fight(&"f".into(), rules));
    let people: Vec<Id> = world.characters().map(|(id, _)| id.clone()).collect();
    for (attacker, target) in people.iter().zip(people.iter().rev()).take(3) {
        let sheet = world.character(attacker).unwrap().clone();
        for option in sheet.attack_options().into_iter().take(2) {
            let attack =
                Attack::new(Some(attacker.clone()), option.attack_source, DamageRoll::Total(dice.below(30) as u32));
            let location = Location::Faces(dice.throw(&world.body_of(Some(target)).dice));
            let [roll, parry] = [(); 2].map(|()| Some(Roll::Rolled(dice.throw(&rules.check().dice))));
            let to_hit = Some(Box::new(ToHit { roll, parry, call: Some(true), ..ToHit::default() }));
            act(
                &mut world,
                Action::Hit(vec![Strike { to_hit, ..Strike::new(attack, Some(target.clone()), location) }]),
            );
        }
        act(&mut world, Action::Fight("f".into(), FightAction::Next));
        let sheet = world.character(target).unwrap().clone();
        for spec in sheet.due_checks(rules) {
            let roll = Roll::Rolled(dice.throw(&sheet.dice_for(&spec, rules)));
            act(&mut world, Action::Edit(target.clone(), Edit::MakeCheck(spec, roll)));
        }
        act(&mut world, Action::Edit(target.clone(), Edit::FullRest));
    }
    characters_of(rules).iter().for_each(|sheet| _ = (sheet.influences(rules), sheet.pools(rules)));
}

/// `MUTATIONS=5000` tries more of each game.
#[test]
fn a_file_with_slips_is_refused_or_can_be_played_and_written_again() {
    let count = std::env::var("MUTATIONS").map_or(30, |count| count.parse().unwrap());
    let (mut read, mut refused) = (0, 0);
    for (file, game) in Shipped::ALL.iter().map(|shipped| shipped.file).chain([FILE]).zip(0..) {
        let rules_alone = file.split("[words.").next().unwrap();
        for seed in 0..count {
            let mut dice = SeededDice::new(game << 32 | seed);
            let file = mutated(rules_alone, &mut dice);
            let slips: Vec<&str> =
                file.lines().zip(rules_alone.lines()).filter(|(now, was)| now != was).map(|(now, _)| now).collect();
            // Shown only if the test fails.
            println!("{slips:?}");
            match HouseRules::read(&file) {
                Ok(rules) => {
                    play(&rules, &mut dice);
                    assert!(HouseRules::read(&rules.file()).unwrap() == rules);
                    read += 1;
                }
                Err(error) => {
                    let is_about_a_lack = matches!(error.cause, GameFault::Missing | GameFault::FirstPool);
                    assert!(error.line.is_some() || is_about_a_lack, "{error}");
                    refused += 1;
                }
            }
        }
    }
    assert!(read >= count && refused >= count, "{read} were read, and {refused} refused");
}
