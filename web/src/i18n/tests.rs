//! The locales against each other, against the code and against the rules crate.

use super::messages::{Messages, Value};
use super::{Worded, language};
use fluent_bundle::{FluentBundle, FluentResource};
use fluent_syntax::ast::Entry;
use gambeson_rules::dice::Formula;
use gambeson_rules::games::Shipped;
use gambeson_rules::play::{SheetEvent, World};
use gambeson_rules::{HouseRules, Mention, Name, catalogue};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

const LOCALES: [(&str, &str); 3] = [
    ("en", include_str!("../../locales/en.ftl")),
    ("hu", include_str!("../../locales/hu.ftl")),
    ("ru", include_str!("../../locales/ru.ftl")),
];

/// The text between each `open` and the next `"`.
fn quoted_after<'a>(text: &'a str, open: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(open).skip(1).filter_map(|rest| rest.split('"').next())
}

/// Each message's id, with the variables that it uses.
fn messages(source: &str) -> BTreeMap<String, BTreeSet<String>> {
    let mut messages = BTreeMap::new();
    for entry in fluent_syntax::parser::parse(source).unwrap().body {
        if let Entry::Message(message) = entry {
            let tree = format!("{:?}", message.value);
            let variables =
                quoted_after(&tree, "VariableReference { id: Identifier { name: \"").map(str::to_owned).collect();
            assert!(
                messages.insert(message.id.name.to_owned(), variables).is_none(),
                "{} is repeated",
                message.id.name
            );
        }
    }
    messages
}

fn code(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| code(&entry.unwrap().path())).collect(),
        Err(_) if path.ends_with("tests.rs") => String::new(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

fn app_code() -> String {
    let web = Path::new(env!("CARGO_MANIFEST_DIR"));
    code(&web.join("src")) + &code(&web.join("public/rescue.js"))
}

#[test]
fn every_language_has_every_message_with_the_same_variables() {
    let english = messages(LOCALES[0].1);
    for (tag, source) in LOCALES {
        let other = messages(source);
        for id in english.keys().chain(other.keys()) {
            assert_eq!(other.get(id), english.get(id), "{id} in {tag}");
        }
    }
}

/// An id that is chosen at run time is caught by the next test if misspelt, and by the browser tests if missing.
#[test]
fn every_message_that_the_code_names_exists() {
    let english = messages(LOCALES[0].1);
    let code = app_code();
    let named: Vec<&str> =
        [" t!(\"", "(t!(\"", "{t!(\"", "[t!(\""].iter().flat_map(|open| quoted_after(&code, open)).collect();
    assert!(named.len() > 100);
    assert_eq!(named.into_iter().filter(|id| !english.contains_key(*id)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_message_is_used() {
    let code = app_code();
    let mut unused = messages(LOCALES[0].1);
    unused
        .retain(|id, _| !id.starts_with("name-") && !id.starts_with("short-") && !code.contains(&format!("\"{id}\"")));
    assert_eq!(unused, BTreeMap::new());
}

#[test]
fn every_stock_name_is_worded() {
    let gear = World::default().catalogue();
    let everything = format!(
        "{:?}",
        (gear, catalogue::characters(), catalogue::bestiary(&HouseRules::default()), HouseRules::default())
    );
    let english = messages(LOCALES[0].1);
    let code = app_code();
    let keys: BTreeSet<&str> =
        quoted_after(&everything, "Stock(\"").chain(quoted_after(&code, "Name::stock(\"")).collect();
    assert!(keys.len() > 80);
    for key in keys {
        assert!(english.contains_key(&format!("name-{key}")), "{key}");
    }
}

#[test]
fn a_formula_can_name_each_attribute_as_each_language_shows_it() {
    let attributes = HouseRules::default().attributes.clone();
    for (_, source) in LOCALES {
        language::speak(source.to_owned());
        for attribute in &attributes {
            let formula = Formula::parse(&attribute.name.worded(), &attributes).unwrap();
            assert_eq!(String::from(formula), format!("{{{}}}", attribute.id));
            assert!(messages(source).contains_key(&format!("short-{}", attribute.id)));
        }
    }
}

#[test]
fn every_message_reads_as_fluent_prints_it() {
    const CATEGORY: &str = "category = { $n ->\n [one] one\n [few] few\n [many] many\n *[other] other\n }\n";
    for (tag, source) in LOCALES {
        let mut fluent = FluentBundle::new(vec![tag.parse().unwrap()]);
        fluent.set_use_isolating(false);
        fluent.add_resource(FluentResource::try_new(format!("{source}{CATEGORY}")).unwrap()).unwrap();
        let print = |id: &str, values: &[(&str, i64)]| {
            let pattern = fluent.get_message(id).unwrap().value().unwrap();
            let values = values.iter().copied().collect();
            fluent.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned()
        };
        // A checkout on Windows may have turned the line ends.
        let ours = Messages::read(source.replace('\n', "\r\n"));
        for ((id, names), first) in messages(source).iter().flat_map(|one| [0, 1, 2, 5, 11, 21].map(|n| (one, n))) {
            let numbers: Vec<(&str, i64)> = names.iter().map(String::as_str).zip(first..).collect();
            let values: Vec<_> = numbers.iter().map(|&(name, number)| (name, Value::Number(number))).collect();
            let text = ours.format(id, &values, &|number| print("category", &[("n", number)]));
            assert_eq!(text, Some(print(id, &numbers)), "{id} in {tag}");
        }
    }
}

#[test]
fn a_users_own_name_is_never_read_as_a_message() {
    language::speak(LOCALES[0].1.to_owned());
    assert_eq!(t!("apply-to", who = Name::own("{ $who } <b>")), "Apply to { $who } <b>");
}

#[test]
fn a_story_names_someone_once_whatever_their_name_holds() {
    use gambeson_rules::play::Event;
    language::speak(LOCALES[0].1.to_owned());
    let missed = |name| Event::Sheet { who: Mention::name_only(Name::own(name)), what: SheetEvent::Missed };
    let events = [missed("Sir: A"), missed("Sir: B"), missed("Sir: B")];
    assert_eq!(super::story(&events), "Sir: A: miss; Sir: B: miss; miss");
}

#[test]
fn every_id_that_a_shipped_game_shows_has_a_word_in_each_language() {
    for rules in Shipped::ALL.iter().map(|game| game.rules().unwrap()) {
        let world = World::sample_of(&rules);
        let sheets = format!(
            "{:?}",
            (world.catalogue(), catalogue::characters_of(&rules), &rules.bodies, &rules.skills, &rules.covers)
        );
        let mut ids: BTreeSet<&str> = quoted_after(&sheets, "Stock(\"").collect();
        ids.extend(rules.damage_types.iter().map(|kind| kind.0.as_str()));
        ids.extend(
            rules.pools.iter().map(|pool| pool.id.0.as_str()).chain(rules.derived.iter().map(|it| it.id.0.as_str())),
        );
        ids.extend(rules.states.iter().filter(|state| !state.quiet).map(|state| state.id.as_str()));
        ids.extend(
            rules.saves.iter().map(|save| save.id.as_str()).chain(rules.attack.ways.iter().map(|way| way.id.as_str())),
        );
        ids.extend(rules.events.iter().flat_map(|table| &table.rows).map(|row| row.id.0.as_str()));
        for (tag, source) in LOCALES {
            language::speak(source.to_owned());
            let is_own = |id: &str| rules.words.names.get(id).is_some_and(|text| text.get(tag).is_some());
            let unworded = ids
                .iter()
                .filter(|id| !is_own(id) && super::word_in(&HouseRules::default(), id) == id.replace('_', " "));
            assert_eq!(unworded.collect::<Vec<_>>(), [&""; 0], "{} in {tag}", rules.id);
        }
    }
}
