//! The checks that read the code and run none of it.

use crate::browser::Node;
use crate::fuzz;
use crate::run::{Run, SearchPath, say};
use crate::tools::{Tools, WASM, add_from_conda};
use anyhow::{Context, Result, ensure};
use std::process::Command;

/// Installs clippy too, since rustup must not run twice at once.
pub fn format() -> Result<()> {
    say("Checking the format");
    let native = SearchPath::inherited();
    add_component(&native, "fmt", "rustfmt")?;
    add_component(&native, "clippy", "clippy")?;
    native.command("cargo fmt --all --check").run()?;
    native.command("cargo fmt --check --manifest-path crates/fuzz/libfuzzer/Cargo.toml").run()
}

fn add_component(native: &SearchPath, subcommand: &str, component: &str) -> Result<()> {
    if native.output(&format!("cargo {subcommand} --version")).is_some() {
        return Ok(());
    }
    say(&format!("Installing {component}"));
    let line = format!("rustup component add {component}");
    native.command(&line).run().with_context(|| format!("{component} is needed. Install rustup, then run `{line}`"))
}

pub fn scripts(node: &Node) -> Result<()> {
    say("Linting JavaScript, and checking the types of what is shipped");
    node.command("npm run --silent lint").run()?;
    node.command("npm run --silent types").run()
}

/// A native cargo command in which any warning of clippy's, in our own crates, is an error.
pub fn by_clippy(line: &str) -> Result<Command> {
    let native = SearchPath::inherited();
    let driver = native.find("clippy-driver").context("clippy-driver is not on PATH")?;
    let mut command = native.command(line);
    command.env("RUSTC_WORKSPACE_WRAPPER", driver).env("CLIPPY_ARGS", "-Dwarnings");
    Ok(command)
}

pub fn fuzzer() -> Result<()> {
    say("Linting the program that runs libFuzzer");
    let line = format!("cargo clippy {} --no-default-features -- -D warnings", fuzz::MANIFEST);
    SearchPath::inherited().command(&line).run()
}

/// In the shipped app's profile, whose macros and build scripts it can share.
pub fn wasm(tools: &Tools, features: &str) -> Result<()> {
    say("Linting Rust for wasm");
    let packages = "--package gambeson-web --package gambeson-js";
    let line = format!("cargo clippy --locked {packages} {features} --profile web --target {WASM} -- -D warnings");
    tools.path.command(&line).run()
}

pub fn docs() -> Result<()> {
    say("Building the crates' docs");
    let line = "cargo doc --locked --no-deps --package gambeson-rules --package gambeson-formats";
    SearchPath::inherited().command(line).env("RUSTDOCFLAGS", "-D warnings").run()
}

/// Without actionlint it fails where `CI` is set, and is skipped elsewhere.
pub fn workflows() -> Result<()> {
    let mut path = SearchPath::inherited();
    if path.find("actionlint").is_none() && !add_from_conda(&mut path, "actionlint", "actionlint")? {
        let remedy = "To check the workflow, install actionlint: https://github.com/rhysd/actionlint";
        ensure!(std::env::var_os("CI").is_none(), remedy);
        say(remedy);
        return Ok(());
    }
    say("Linting the workflows");
    path.command("actionlint").run()
}
