//! `cargo xtask check` and `cargo xtask test`, the quickest checks first.

use crate::browser::Node;
use crate::run::{Run, SearchPath, say};
use crate::tools::{Tools, WASM, add_from_conda};
use crate::{api, fuzz, package, release, site, size};
use anyhow::{Context, Result, anyhow, ensure};

/// The inner loop.
pub fn quick() -> Result<()> {
    let tools = Tools::for_wasm()?;
    let node = Node::ready()?;
    lints(&tools, &node)?;
    native_tests()?;

    let site = site::quick(&tools)?;
    say("Running the smoke test");
    node.with_chromium("npx playwright test smoke.spec.js")?.env("GAMBESON_SITE", site).run()
}

pub fn everything() -> Result<()> {
    let tools = Tools::for_wasm()?;
    let node = Node::ready()?;
    workflows()?;
    lints(&tools, &node)?;
    docs()?;
    native_tests()?;
    // The app is linked on one core, which leaves the others to the release.
    std::thread::scope(|scope| {
        let released = scope.spawn(|| api::check().and_then(|()| release::site()));
        let built = package::all(&tools);
        released.join().map_err(|_| anyhow!("the check against the release panicked"))?.and(built)
    })?;
    size::check(&site::folder())?;
    node.test(&[])?;
    upgrade(&node)
}

/// Against `dist/site`.
pub fn upgrade(node: &Node) -> Result<()> {
    let released = release::site()?;
    say(&format!("Upgrading from {}", release::name()));
    node.with_chromium("npx playwright test --config upgrade")?.env("GAMBESON_RELEASED_SITE", released).run()
}

fn lints(tools: &Tools, node: &Node) -> Result<()> {
    // Native code is checked with the machine's own Rust, which may be older than the one that builds the app.
    let native = SearchPath::inherited();
    add_component(&native, "fmt", "rustfmt")?;
    add_component(&native, "clippy", "clippy")?;

    say("Checking the format");
    native.command("cargo fmt --all --check").run()?;
    native.command("cargo fmt --check --manifest-path crates/formats/fuzz/Cargo.toml").run()?;
    say("Linting JavaScript, and checking the types of what is shipped");
    node.command("npm run --silent lint").run()?;
    node.command("npm run --silent types").run()?;
    say("Linting Rust");
    native.command("cargo clippy --locked --workspace --all-features --all-targets -- -D warnings").run()?;
    native.command(&format!("cargo clippy {} --no-default-features -- -D warnings", fuzz::MANIFEST)).run()?;
    let for_wasm = format!("--package gambeson-web --package gambeson-js --all-targets --target {WASM}");
    tools.path.command(&format!("cargo clippy --locked {for_wasm} -- -D warnings")).run()?;
    tools.path.command(&format!("cargo clippy --locked {for_wasm} --features gambeson-web/parts -- -D warnings")).run()
}

fn add_component(native: &SearchPath, subcommand: &str, component: &str) -> Result<()> {
    if native.output(&format!("cargo {subcommand} --version")).is_some() {
        return Ok(());
    }
    say(&format!("Installing {component}"));
    let line = format!("rustup component add {component}");
    native.command(&line).run().with_context(|| format!("{component} is needed. Install rustup, then run `{line}`"))
}

fn docs() -> Result<()> {
    say("Building the crates' docs");
    let line = "cargo doc --locked --no-deps --package gambeson-rules --package gambeson-formats";
    SearchPath::inherited().command(line).env("RUSTDOCFLAGS", "-D warnings").run()
}

fn native_tests() -> Result<()> {
    say("Running the Rust tests");
    SearchPath::inherited().command("cargo test --locked --workspace --all-features").run()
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
    say("Linting the workflows");
    path.command("actionlint").run()
}
