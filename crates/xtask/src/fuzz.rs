//! `cargo xtask fuzz`: libFuzzer on stable Rust, seeded from the tests' own files.

use crate::run::{Run, SearchPath, root, say};
use anyhow::{Context, Result, ensure};

use std::{fs, process::Command};

pub const MANIFEST: &str = "--manifest-path crates/fuzz/libfuzzer/Cargo.toml --target-dir target/fuzz --locked";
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
    let mut build = path.command(&format!("cargo build --quiet --release {MANIFEST} --target {host} "));
    build.env("RUSTFLAGS", COVERAGE).run().context("libFuzzer needs a C++ compiler, such as g++")?;

    fs::create_dir_all(&corpus)?;

    say(&format!("Fuzzing {target}. An input that fails is left in target/fuzz."));
    Command::new(folder.join(host).join("release/gambeson-libfuzzer"))
        .current_dir(&folder)
        .env("GAMBESON_CORPUS", &corpus)
        .args(["-max_total_time=600", "-timeout=10", "-max_len=16384", "-print_final_stats=1"])
        .args(options)
        .arg(&corpus)
        .run()
}
