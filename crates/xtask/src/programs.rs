//! Our own programs that building, serving and testing need. Like all native code, they use the machine's own Rust.

use crate::run::{Run, SearchPath, root, say, target_folder};
use anyhow::{Context, Result};
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};

/// Cargo builds a library anew for each set of features, so whatever can shares the set of the Rust tests.
pub const WORKSPACE: &str = "--locked --workspace --all-features";
const HOST: &str = "gambeson-host";

fn file(folder: &Path, name: &str) -> PathBuf {
    folder.join(format!("{name}{EXE_SUFFIX}"))
}

/// Returns the folder of the programs.
fn build(options: &str, profile_folder: &str) -> Result<PathBuf> {
    let native = SearchPath::inherited();
    native.command(&format!("cargo build {options}")).run()?;
    Ok(target_folder(&native)?.join(profile_folder))
}

pub fn pack() -> Result<PathBuf> {
    say("Building the packer");
    Ok(file(&build(&format!("{WORKSPACE} --bin pack"), "debug")?, "pack"))
}

/// The folder that has `wasm-bindgen`.
pub fn bindgen() -> Result<PathBuf> {
    say("Building wasm-bindgen");
    for_trunk(&build(&format!("{WORKSPACE} --bin bindgen"), "debug")?)
}

/// Cargo takes a program that is named `wasm-bindgen` for an old version of that crate, and refuses it.
fn for_trunk(built: &Path) -> Result<PathBuf> {
    let folder = built.join("for-trunk");
    fs::create_dir_all(&folder)?;
    copy(&file(built, "bindgen"), &file(&folder, "wasm-bindgen"))?;
    Ok(folder)
}

fn copy(program: &Path, to: &Path) -> Result<()> {
    // A program that is running can be removed, but not written to.
    let _ = fs::remove_file(to);
    fs::copy(program, to).with_context(|| format!("could not write {}", to.display()))?;
    Ok(())
}

/// Unoptimised, with whatever is in `dist/site`.
pub fn host_for_tests() -> Result<PathBuf> {
    say("Building gambeson-host, unoptimised");
    // Naming a test brings in the features that the tests ask of its libraries.
    Ok(file(&build(&format!("{WORKSPACE} --bin {HOST} --test host"), "debug")?, HOST))
}

/// Optimised, with whatever is in `dist/site`.
pub fn host_for_dist() -> Result<PathBuf> {
    say("Building gambeson-host");
    let built = file(&build(&format!("--locked --release --package {HOST}"), "release")?, HOST);
    let shipped = file(&root().join("dist"), HOST);
    copy(&built, &shipped).map(|()| shipped)
}

/// The folder that has `wasm-bindgen`.
pub fn bindgen_for_serving() -> Result<PathBuf> {
    say("Building wasm-bindgen");
    for_trunk(&for_serving("cargo", "bindgen")?)
}

/// It takes as long to build as the app, and most visits need only the app. So it gets the time that the app leaves.
pub fn host_for_serving() -> Result<PathBuf> {
    say("Building the relay, in the background");
    let cargo = if cfg!(unix) { "nice -n 19 cargo --quiet" } else { "cargo --quiet" };
    Ok(file(&for_serving(cargo, HOST)?, HOST))
}

/// Builds no more than `serve` uses. Returns the folder of the programs.
fn for_serving(cargo: &str, program: &str) -> Result<PathBuf> {
    let native = SearchPath::inherited();
    // Cargo locks its folder, and the app is built in the usual one meanwhile.
    let target = target_folder(&native)?.join("serve-tools");
    let both = format!("--package xtask --features xtask/bindgen --package {HOST}");
    native.command(&format!("{cargo} build --locked {both} --bin {program}")).arg("--target-dir").arg(&target).run()?;
    Ok(target.join("debug"))
}
