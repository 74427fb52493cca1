//! `cargo xtask fuzz`: libFuzzer on stable Rust, seeded from the tests' own files.

use crate::run::{Run, SearchPath, root, say};
use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use std::{fs, process::Command};

pub const MANIFEST: &str = "--manifest-path crates/formats/fuzz/Cargo.toml --target-dir target/fuzz --locked";
const TARGETS: [&str; 9] = ["dice", "game", "link", "save", "csv", "workbook", "map", "invitation", "letter"];
const COVERAGE: &str = "--cfg fuzzing -Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-level=4 \
    -Cllvm-args=-sanitizer-coverage-inline-8bit-counters -Cllvm-args=-sanitizer-coverage-pc-table \
    -Cllvm-args=-sanitizer-coverage-trace-compares";

/// Ten minutes each, unless `options` for libFuzzer say otherwise.
pub fn run(target: &str, options: &[&str]) -> Result<()> {
    if target == "all" {
        return TARGETS.iter().try_for_each(|target| run(target, options));
    }
    ensure!(TARGETS.contains(&target), "the fuzz targets are all, {}", TARGETS.join(", "));
    let path = SearchPath::inherited();
    let folder = root().join("target/fuzz");
    let corpus = folder.join("corpus").join(target);
    // With a target named, build scripts are left without the counters.
    let host = path.output("rustc --print host-tuple").context("rustc could not be run")?;
    let mut build = path.command(&format!("cargo build --quiet --release {MANIFEST} --target {host} --bin {target}"));
    build.env("RUSTFLAGS", COVERAGE).run().context("libFuzzer needs a C++ compiler, such as g++")?;

    fs::create_dir_all(&corpus)?;
    for (index, seed) in seeds(target)?.iter().enumerate() {
        fs::write(corpus.join(format!("seed-{index}")), seed)?;
    }
    say(&format!("Fuzzing {target}. An input that fails is left in target/fuzz."));
    Command::new(folder.join(host).join("release").join(target))
        .current_dir(&folder)
        .env("GAMBESON_CORPUS", &corpus)
        .args(["-max_total_time=600", "-timeout=10", "-max_len=16384", "-print_final_stats=1"])
        .args(options)
        .arg(&corpus)
        .run()
}

fn texts(value: &Value) -> Vec<String> {
    match value {
        Value::String(text) => vec![text.clone()],
        Value::Array(items) => items.iter().flat_map(texts).collect(),
        Value::Object(fields) => fields.values().flat_map(texts).collect(),
        _ => Vec::new(),
    }
}

fn seeds(target: &str) -> Result<Vec<String>> {
    let read = |path: &str| fs::read_to_string(root().join(path));
    let fixture = |name: &str| read(&format!("crates/formats/tests/formats/fixtures/{name}"));
    Ok(match target {
        "dice" => {
            let cases = serde_json::from_str(&read("crates/rules/tests/rules/cases/dice.json")?)?;
            let mut seeds = texts(&cases);
            seeds.extend(["2 × Egészség + 6", "(Сила − 4) ÷ 2", "5+{dexterity}/2", "2, 6–8"].map(String::from));
            seeds
        }
        "game" => {
            let mut seeds = vec![read("crates/rules/tests/games/made_up.toml")?];
            for entry in fs::read_dir(root().join("crates/rules/games"))? {
                let path = entry?.path();
                if path.extension().is_some_and(|extension| extension == "toml") && !path.ends_with("bestiary.toml") {
                    // With its words, a file is longer than an input may be.
                    seeds.extend(fs::read_to_string(path)?.split("[words.").next().map(str::to_owned));
                }
            }
            seeds
        }
        "link" => vec![fixture("1-link.txt")?, fixture("2-link.txt")?, fixture("3-link.txt")?],
        "invitation" => {
            let key = "A".repeat(43);
            let name = json!({ "own": "Thursday" });
            vec![json!({ "table": "t", "name": name, "master": key, "secret": "s", "relays": ["ws://a/"] }).to_string()]
        }
        // It writes its own, from a table in play.
        "letter" => Vec::new(),
        "map" => vec![fixture("../maps/hut.dd2vtt")?],
        "csv" => vec![read("docs/samples/weapons.csv")?, read("docs/samples/armor.csv")?],
        "workbook" => vec![fixture("../workbooks/sheet.xml")?, fixture("../workbooks/table.xml")?],
        _ => {
            let mut seeds = Vec::new();
            for version in [1, 2, 3] {
                let save: Value = serde_json::from_str(&fixture(&format!("{version}-save.json"))?)?;
                let backup: Value = serde_json::from_str(&fixture(&format!("{version}-backup.json"))?)?;
                let meta = save["meta"].as_str().unwrap_or_default();
                for row in [texts(&save["records"]), texts(&save["journal"])].concat() {
                    seeds.push(format!("{meta}\n{row}"));
                }
                seeds.extend(one_row_each(&backup));
                seeds.extend(one_row_each(&save));
            }
            seeds
        }
    })
}

/// A small file for each entry of the file's lists, since small seeds mutate faster.
fn one_row_each(file: &Value) -> Vec<String> {
    let lists: Vec<&str> = ["records", "log", "journal"].into_iter().filter(|key| file[key].is_array()).collect();
    let mut empty = file.clone();
    for key in &lists {
        empty[key] = Value::Array(Vec::new());
    }
    let mut files = Vec::new();
    for key in &lists {
        for row in file[key].as_array().into_iter().flatten() {
            let mut one = empty.clone();
            one[key] = Value::Array(vec![row.clone()]);
            files.push(one.to_string());
        }
    }
    files
}
