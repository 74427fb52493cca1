//! `cargo xtask test`, the quickest checks first.

use crate::browser::Node;
use crate::run::{Run, SearchPath, say};
use crate::tools::{Tools, WASM, add_from_conda};
use crate::{api, fuzz, package, site, size};
use anyhow::{Context, Result, ensure};

pub fn everything() -> Result<()> {
    // Native code is checked with the machine's own Rust, which may be older than the one that builds the app.
    let native = SearchPath::inherited();
    for (subcommand, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if native.output(&format!("cargo {subcommand} --version")).is_none() {
            let line = format!("rustup component add {component}");
            say(&format!("Installing {component}"));
            native
                .command(&line)
                .run()
                .with_context(|| format!("{component} is needed. Install rustup, then run `{line}`"))?;
        }
    }
    let (tools, node) = (Tools::for_wasm()?, Node::ready()?);

    say("Checking the format");
    native.command("cargo fmt --all --check").run()?;
    native.command("cargo fmt --check --manifest-path crates/formats/fuzz/Cargo.toml").run()?;
    workflows()?;
    say("Linting JavaScript, and checking the types of what is shipped");
    node.command("npm run --silent lint").run()?;
    node.command("npm run --silent types").run()?;
    say("Linting Rust");
    native.command("cargo clippy --locked --workspace --all-features --all-targets -- -D warnings").run()?;
    native.command(&format!("cargo clippy {} --no-default-features -- -D warnings", fuzz::MANIFEST)).run()?;
    let for_wasm = format!("--package gambeson-web --package gambeson-js --all-targets --target {WASM}");
    tools.0.command(&format!("cargo clippy --locked {for_wasm} -- -D warnings")).run()?;
    say("Building the crates' docs");
    let docs = "cargo doc --locked --no-deps --package gambeson-rules --package gambeson-formats";
    native.command(docs).env("RUSTDOCFLAGS", "-D warnings").run()?;
    say("Running the Rust tests");
    native.command("cargo test --locked --workspace --all-features").run()?;
    api::check()?;

    package::all(&tools)?;
    size::check(&site::folder())?;
    node.test(&[])
}

/// Without actionlint it fails where `CI` is set, and is skipped elsewhere.
fn workflows() -> Result<()> {
    let mut path = SearchPath::inherited();
    if path.find("actionlint").is_none() && !add_from_conda(&mut path, "actionlint", "actionlint")? {
        let remedy = "To check the workflow, install actionlint: https://github.com/rhysd/actionlint";
        ensure!(std::env::var_os("CI").is_none(), remedy);
        say(remedy);
        return Ok(());
    }
    say("Linting the workflow");
    path.command("actionlint .github/workflows/pages.yml").run()
}
