//! `cargo xtask check`, `test`, `browser` and `upgrade`.

use crate::browser::{Node, Scope};
use crate::jobs::both;
use crate::programs::{self, WORKSPACE};
use crate::run::{Run, say};
use crate::site::{self, Compiled};
use crate::tools::Tools;
use crate::{lints, release};
use anyhow::Result;

/// The inner loop.
pub fn check() -> Result<()> {
    lints::format()?;
    let (node, ()) = both(|| Node::ready().and_then(|node| lints::scripts(&node).map(|()| node)), || rust_tests(true))?;
    let tools = Tools::for_wasm()?;
    lints::wasm(&tools, "")?;
    on_quick_build(&node, tools, &["smoke.spec.js"])
}

pub fn test(scope: Scope) -> Result<()> {
    lints::format()?;
    let scripts = || {
        let node = Node::ready()?;
        lints::scripts(&node)?;
        node.install_for(scope).map(|()| node)
    };
    // A first build is quicker whole, and a later one hides behind the app's.
    let native = || rust_tests(false).and_then(|()| programs::pack());
    let wasm = || {
        let compiled = Compiled::new()?;
        lints::workflows().map(|()| compiled)
    };
    // `dist/site` is written only afterwards, since the host's tests compare it with what the host took in.
    let (node, (packer, compiled)) = both(scripts, || both(native, wasm))?;
    compiled.pack(&packer)?;
    match scope {
        Scope::Core => node.test(scope, &programs::host_for_tests()?, &[])?,
        Scope::All => {
            lints::docs()?;
            lints::fuzzer()?;
            lints::wasm(&compiled.tools, "")?;
            lints::wasm(&compiled.tools, "--features gambeson-web/parts")?;
            node.test(scope, &programs::host_for_dist()?, &[])?;
            upgrade_from_each_release(&node)?;
        }
    }
    say("All passed");
    Ok(())
}

/// Clippy is the compiler of our own crates here. As a run of its own, it would go through every library again.
fn rust_tests(is_incremental: bool) -> Result<()> {
    let cargo =
        |line: String| lints::by_clippy(&line)?.envs((!is_incremental).then_some(("CARGO_INCREMENTAL", "0"))).run();
    say("Building and linting the Rust tests");
    cargo(format!("cargo build {WORKSPACE} --tests --benches --examples"))?;
    say("Running the Rust tests");
    cargo(format!("cargo test {WORKSPACE}"))
}

pub fn in_browser(options: &[&str]) -> Result<()> {
    let (node, ()) = both(|| Node::ready().and_then(|node| node.install_for(Scope::All).map(|()| node)), site::dist)?;
    node.test(Scope::All, &programs::host_for_tests()?, options)
}

pub fn in_browser_quickly(options: &[&str]) -> Result<()> {
    on_quick_build(&Node::ready()?, Tools::for_wasm()?, options)
}

fn on_quick_build(node: &Node, tools: Tools, options: &[&str]) -> Result<()> {
    let (site, ()) = both(|| site::quick(tools), || node.install_for(Scope::Core))?;
    say("Running browser tests on the unoptimised app");
    node.with_chromium("npx playwright test")?.env("GAMBESON_SITE", site).args(options).run()
}

pub fn upgrade() -> Result<()> {
    site::dist()?;
    upgrade_from_each_release(&Node::ready()?)
}

/// To `dist/site`.
fn upgrade_from_each_release(node: &Node) -> Result<()> {
    for release in release::ALL {
        let site = release.site()?;
        say(&format!("Upgrading from {}", release.name()));
        let mut command = node.with_chromium("npx playwright test --config upgrade")?;
        command
            .env("GAMBESON_RELEASED_SITE", site)
            .env("GAMBESON_RELEASED_FORMAT", release.format.to_string())
            .run()?;
    }
    Ok(())
}
