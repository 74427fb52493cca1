//! `GAMBESON_CORPUS` is a folder that is named after the target. It gets the seeds.
#![no_main]

use gambeson_fuzz::{TARGETS, Target};
use std::path::PathBuf;
use std::sync::LazyLock;

static TARGET: LazyLock<&Target> = LazyLock::new(|| {
    let corpus = PathBuf::from(std::env::var_os("GAMBESON_CORPUS").expect("`cargo xtask fuzz` names the corpus"));
    let target = TARGETS.iter().find(|target| corpus.ends_with(target.name)).expect("the corpus is that of a target");
    for (number, seed) in (target.seeds)().iter().enumerate() {
        std::fs::write(corpus.join(format!("seed-{number}")), seed).expect("the corpus can be written");
    }
    target
});

libfuzzer_sys::fuzz_target!(init: { LazyLock::force(&TARGET); }, |bytes: &[u8]| (TARGET.run)(bytes));
