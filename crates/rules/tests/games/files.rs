use crate::support::*;
use gambeson_rules::games::Shipped;
use gambeson_rules::*;
use std::path::Path;

#[test]
fn each_game_comes_back_from_its_file_and_from_a_save() {
    for rules in Shipped::ALL.map(|shipped| game(shipped.id)).into_iter().chain([crate::made_up::rules()]) {
        assert!(HouseRules::read(&rules.file()).unwrap() == rules, "{}", rules.id);
        assert!(serde_json::from_value::<HouseRules>(serde_json::json!(rules)).unwrap() == rules, "{}", rules.id);
    }
}

#[test]
fn each_setting_of_each_option_compiles_and_is_kept_in_the_file() {
    for rules in six_games() {
        for option in &rules.options {
            for setting in option.settings().into_iter().skip(1) {
                let read = HouseRules::read(&with_option(&rules, option.id.as_str(), setting).file()).unwrap();
                assert_eq!(read.option(option.id.as_str()).unwrap().value(), setting);
            }
        }
    }
}

#[test]
fn a_counter_at_zero_is_kept_in_the_file() {
    let file = crate::made_up::FILE.replace("skills = { arms = 2 }", "counters = { scars = 0 }");
    let again = HouseRules::read(&HouseRules::read(&file).unwrap().file()).unwrap();
    assert_eq!(again.samples.characters[0].counters.get(&Key::new("scars")), Some(&0));
}

#[test]
fn a_file_is_read_as_editors_save_it() {
    let file = crate::made_up::FILE;
    let for_windows = |file: &str| format!("\u{feff}{}", file.replace('\n', "\r\n"));
    for saved in [format!("\u{feff}{file}"), for_windows(file), file.trim_end().replace("  ", "\t")] {
        assert!(HouseRules::read(&saved).unwrap() == crate::made_up::rules());
    }
    let wrong = file.replace("blow.penetration", "blow.penetraton");
    assert_eq!(HouseRules::read(&for_windows(&wrong)).unwrap_err(), HouseRules::read(&wrong).unwrap_err());
}

#[test]
fn the_engine_names_no_game() {
    let mut paths = vec![Path::new(env!("CARGO_MANIFEST_DIR")).join("src")];
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else if !path.ends_with("library/shipped.rs") {
            let text = std::fs::read_to_string(&path).unwrap().to_lowercase();
            // An example in the documentation may pick one.
            let code: String = text.lines().filter(|line| !line.trim_start().starts_with("//!")).collect();
            for name in ["cyberpunk", "witcher", "mythras", "wfrp", "warhammer", "gurps"] {
                assert!(!code.contains(name), "{name} is in {}", path.display());
            }
        }
    }
}
