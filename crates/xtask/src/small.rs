//! Making the wasm, its bindings and the locales small.

use crate::run::{Run, say};
use crate::tools::{Tools, WASM};
use anyhow::{Context, Result};
use std::path::Path;

const ABORT: &str = "-Zunstable-options -Cpanic=immediate-abort";

/// The environment in which cargo builds small wasm.
pub type Settings = Vec<(&'static str, String)>;

/// A toolchain is not given what it lacks.
pub fn settings(tools: &Tools) -> Settings {
    // Three habits of LLVM that suit registers, and cost bytes in wasm.
    let known = tools.0.output("rustc -Cllvm-args=--help-list-hidden").unwrap_or_default();
    let options = [("--max-store-memcpy", "=1"), ("--disable-machine-licm", ""), ("--disable-lsr", "")];
    let offered = options.into_iter().filter(|(name, _)| known.split([' ', '=']).any(|word| word == *name));
    let mut flags: String = offered.map(|(name, value)| format!("-Cllvm-args={name}{value} ")).collect();

    // A standard library built for size, in which a panic is a bare trap. These switches are not yet stable.
    let mut settings = vec![
        ("RUSTC_BOOTSTRAP", "1".to_owned()),
        ("CARGO_UNSTABLE_BUILD_STD", "std,panic_abort".to_owned()),
        ("CARGO_UNSTABLE_BUILD_STD_FEATURES", "optimize_for_size".to_owned()),
    ];
    match can_build_std(tools, &settings) {
        Ok(()) => flags += ABORT,
        Err(why) => {
            say(&format!("Using the stock standard library, which adds about 20 KB: {why:#}"));
            settings.clear();
        }
    }
    settings.push(("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS", flags));
    settings
}

fn can_build_std(tools: &Tools, settings: &[(&str, String)]) -> Result<()> {
    let run =
        |line: &str| tools.0.command(line).envs(settings.iter().cloned()).stdout(std::process::Stdio::null()).run();
    let sysroot = tools.0.output("rustc --print sysroot").context("rustc could not be run")?;
    if !Path::new(&sysroot).join("lib/rustlib/src/rust/library").exists() {
        say("Adding the standard library's source");
        run("rustup component add rust-src")?;
    }
    run(&format!("rustc {ABORT} --print sysroot"))?;
    run(&format!("cargo fetch --locked --target {WASM}"))
}

/// Imports' names end in hashes, and compress badly. A count of the same length takes the place of each, in both files.
pub fn plain_import_names(bindings: &mut String, wasm: &mut [u8]) {
    const HASH: usize = 16;
    let imports = bindings.lines().filter_map(|line| line.trim_start().split_once(": function")).map(|(name, _)| name);
    let is_hashed =
        |name: &&str| name.starts_with("__wbg_") && name.rsplit('_').next().is_some_and(|end| end.len() == HASH);
    let names: Vec<String> = imports.filter(is_hashed).map(str::to_owned).collect();
    for (index, name) in names.iter().enumerate() {
        let count = names[..index].iter().filter(|other| other.len() == name.len()).count();
        let plain = format!("_{count:0digits$}", digits = name.len() - 1);
        // wasm-opt drops the imports that nothing calls.
        if let Some(at) = wasm.windows(name.len()).position(|bytes| bytes == name.as_bytes()) {
            wasm[at..at + name.len()].copy_from_slice(plain.as_bytes());
        }
        *bindings = bindings.replace(name, &plain);
    }
}

#[test]
fn imports_of_one_length_stay_apart() {
    let mut bindings = "__wbg_get_0123456789abcdef: function() {\n __wbg_set_fedcba9876543210: function() {".to_owned();
    let mut wasm = b"__wbg_set_fedcba9876543210".to_vec();
    plain_import_names(&mut bindings, &mut wasm);
    assert!(bindings.starts_with("_0000000000000000000000000:") && wasm == b"_0000000000000000000000001");
}

/// The same Fluent messages, without comments, empty lines and padding.
pub fn locale(source: &str) -> String {
    let lines = source.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let tight = |line: &str| match line.strip_prefix(' ') {
        Some(continued) => format!(" {}\n", continued.trim_ascii_start()),
        None => line.replacen(" = ", "=", 1) + "\n",
    };
    lines.map(tight).collect()
}

#[test]
fn a_locale_keeps_its_messages() {
    assert_eq!(locale("## Steps\n\nsum = 1 + 1 = 2\nlong =\n    a = b\n"), "sum=1 + 1 = 2\nlong =\n a = b\n");
}
