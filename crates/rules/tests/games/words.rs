use crate::support::*;
use gambeson_rules::games::{Line, Text};
use gambeson_rules::*;
use std::collections::BTreeSet;

const OWN_WORDS: &str = include_str!("../../../../web/locales/en.ftl");

fn app_has(key: &str) -> bool {
    OWN_WORDS.lines().any(|line| line.split_once(" =").is_some_and(|(other, _)| other == key))
}

/// The ids of all that it names.
fn named(rules: &HouseRules) -> BTreeSet<String> {
    let (attack, samples) = (&rules.attack, &rules.samples);
    let mut keys = vec![Key::new("game")];
    keys.extend(rules.derived.iter().map(|value| value.id.0));
    keys.extend(rules.options.iter().flat_map(|option| [option.id].into_iter().chain(option.choices.clone())));
    keys.extend(rules.tables.iter().map(|table| table.id));
    keys.extend(rules.damage_types.iter().map(|kind| kind.0));
    keys.extend(rules.materials.iter().map(|kind| kind.id.0));
    keys.extend(rules.traits.iter().map(|kind| kind.id));
    keys.extend(rules.pools.iter().map(|kind| kind.id.0));
    keys.extend(rules.checks.iter().flat_map(|kind| &kind.difficulties).map(|(id, _)| *id));
    keys.extend(attack.bands.iter().map(|band| band.id));
    keys.extend(attack.ways.iter().map(|way| way.id));
    keys.extend(attack.defences.iter().map(|defence| defence.id));
    keys.extend(rules.states.iter().map(|state| state.id));
    keys.extend(rules.saves.iter().map(|save| save.id));
    keys.extend(rules.events.iter().flat_map(|table| table.rows.iter().map(|row| row.id.0).chain([table.id])));
    keys.extend(samples.weapons.iter().map(|weapon| weapon.ammunition).filter(|id| !id.is_empty()));
    for one in &samples.characters {
        keys.extend(one.items.iter().chain(one.counters.iter()).map(|(id, _)| *id).chain([one.id]));
    }
    let mut names: Vec<Name> = keys.iter().map(Key::name).collect();
    names.extend(rules.attributes.iter().map(|attribute| attribute.name.clone()));
    names.extend(rules.skills.iter().map(|skill| skill.name.clone()));
    names.extend(rules.covers.iter().map(|cover| cover.name.clone()));
    names.extend(
        rules.bodies.iter().flat_map(|body| body.parts.iter().map(|part| &part.name).chain([&body.name])).cloned(),
    );
    let gear = samples.pieces.iter().chain(&samples.shields).map(|piece| &piece.id);
    names.extend(gear.chain(samples.weapons.iter().map(|weapon| &weapon.id)).map(|id| Name::stock(id.as_str())));
    names
        .into_iter()
        .map(|name| if let Name::Stock(id) = name { id.to_string() } else { panic!("{name:?} is in one language") })
        .collect()
}

fn told_lines(rules: &HouseRules) -> impl Iterator<Item = &Line> {
    let hit = &rules.hit;
    let stages = [&hit.blow, &hit.layer, &hit.harm, &hit.wear, &hit.after, &rules.in_play, &rules.attack.after_roll];
    stages.into_iter().flatten().filter(|line| !line.say.is_empty())
}

fn blanks(text: &str) -> BTreeSet<&str> {
    text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0)).collect()
}

#[test]
fn all_that_a_game_shows_has_words() {
    let mut lacking = Vec::new();
    for rules in six_games() {
        let mut need = |texts: &Pairs<String, Text>, id: &str, own: String| {
            lacking.extend((texts.get(id).is_none() && !app_has(&own)).then(|| format!("{}: {own}", rules.id)));
        };
        for id in named(&rules) {
            let is_of_engine = ["hit_points", "action_points", "damage_bonus"].contains(&id.as_str());
            need(&rules.words.names, &id, if is_of_engine { id.replace('_', "-") } else { format!("name-{id}") });
        }
        rules.attributes.iter().for_each(|one| need(&rules.words.short, one.id.as_str(), format!("short-{}", one.id)));
        for id in told_lines(&rules).map(|line| line.say.as_str()).chain(["mark", "left_to_the_table"]) {
            need(&rules.words.lines, id, format!("step-{}", id.replace('_', "-")));
        }
    }
    assert_eq!(lacking, [""; 0]);
}

#[test]
fn each_text_is_in_three_languages_with_the_same_blanks() {
    for rules in six_games() {
        let words = &rules.words;
        for (id, text) in [&words.names, &words.short, &words.lines, &words.terms].into_iter().flat_map(Pairs::iter) {
            let [english, others @ ..] =
                ["en", "hu", "ru"].map(|language| text.get(language).map_or("", String::as_str));
            assert!(!english.is_empty(), "{}: {id}", rules.id);
            assert!(
                others.iter().all(|other| !other.is_empty() && blanks(other) == blanks(english)),
                "{}: {id}",
                rules.id
            );
        }
    }
}

#[test]
fn a_line_reads_each_number_that_its_words_show() {
    for rules in six_games() {
        for line in told_lines(&rules) {
            let text = rules.words.lines.get(line.say.as_str()).and_then(|text| text.spoken("en")).unwrap_or("");
            let formulas =
                format!("{} {} {}", line.when, line.set, if line.set.is_empty() { "" } else { "from to by" });
            let names: BTreeSet<&str> =
                formulas.split(|sign: char| !sign.is_alphanumeric() && !"_.".contains(sign)).collect();
            assert!(blanks(text).is_subset(&names), "{}: {}", rules.id, line.say);
        }
    }
}
