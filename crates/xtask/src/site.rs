//! Building and serving the app.

use crate::jobs::both;
use crate::programs;
use crate::relay::Relay;
use crate::run::{Run, free_port, root, say, target_folder};
use crate::tools::{Tools, WASM};
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub fn folder() -> PathBuf {
    root().join("dist/site")
}

/// Trunk runs offline, so that it uses our tools in place of downloading its own.
fn trunk(tools: &Tools, line: &str) -> Command {
    let mut command = tools.path.command(&format!("trunk {line} --offline"));
    // Trunk refuses the usual NO_COLOR=1.
    if std::env::var_os("NO_COLOR").is_some() {
        command.env("NO_COLOR", "true");
    }
    command
}

/// As Trunk would, but it cannot start until there is a wasm-bindgen.
fn compile_unoptimised(tools: &Tools) -> Result<()> {
    say("Compiling the app, unoptimised");
    tools.path.command("cargo fetch --locked").run().context("the crates could not be downloaded")?;
    tools.path.command(&format!("cargo build --locked --package gambeson-web --target {WASM}")).run()
}

pub fn serve(options: &[&str]) -> Result<()> {
    say("Building the app and its relay. The first time takes a few minutes.");
    let helpers = || Ok((programs::bindgen_for_serving()?, Relay::start()?));
    let app = || Tools::for_wasm().and_then(|tools| compile_unoptimised(&tools).map(|()| tools));
    let ((bindgen, relay), mut tools) = both(helpers, app)?;
    tools.path.prefer(bindgen);
    // Trunk injects a script and wipes its output, so this build has no CSP and a folder of its own.
    let mut command = trunk(&tools, "serve --dist target/serve");
    command.args(relay.trunk_options());
    if !options.iter().any(|option| option.starts_with("--port") || option.starts_with("-p")) {
        let port = free_port(8080..8100).context("ports 8080 to 8099 are taken; give another with --port")?;
        command.args(["--port", &port.to_string()]);
        say(&format!("The app will be at http://127.0.0.1:{port}/ in a moment"));
    }
    command.args(options).run()
}

/// Builds the app as `serve` does. Returns its folder.
pub fn quick(mut tools: Tools) -> Result<PathBuf> {
    tools.path.prefer(programs::bindgen()?);
    compile_unoptimised(&tools)?;
    let folder = root().join("target/quick");
    trunk(&tools, "build").arg("--dist").arg(&folder).run()?;
    Ok(folder)
}

/// The app and the npm package as they are shipped, compiled and yet to be packed.
pub struct Compiled {
    pub tools: Tools,
}

impl Compiled {
    pub fn new() -> Result<Self> {
        let tools = Tools::for_wasm()?.with_optimiser()?;
        let options = format!("--locked --profile web --target {WASM}");
        say("Compiling the app");
        let app = "--package gambeson-web --bin gambeson --features parts";
        tools.path.command(&format!("cargo rustc {options} {app} -- -Clink-arg=--emit-relocs")).run()?;
        // With the app's own profile, so that a benchmark of it speaks for the app too.
        say("Compiling the npm package");
        tools.path.command(&format!("cargo build {options} --package gambeson-js")).run()?;
        Ok(Self { tools })
    }

    /// Writes all of `dist` but the host. `packer` is from [`programs::pack`].
    pub fn pack(&self, packer: &Path) -> Result<()> {
        say("Packing the site, the one file and the npm package into dist");
        let page = root().join("target/page/index.html");
        fs::create_dir_all(root().join("target/page"))?;
        fs::write(&page, without_code(&fs::read_to_string(root().join("index.html"))?)?)?;
        trunk(&self.tools, "build target/page/index.html --release").run()?;
        let compiled = target_folder(&self.tools.path)?.join(WASM).join("web");
        // It finds the checkout as we do.
        self.tools.path.program(packer).env("CARGO_MANIFEST_DIR", root().join("crates/xtask")).arg(compiled).run()
    }
}

/// All of `dist` but the host.
pub fn dist() -> Result<()> {
    let (packer, compiled) = both(programs::pack, Compiled::new)?;
    compiled.pack(&packer)
}

/// The page for `target/page`. Trunk would compile the app once more, and whole, if it saw its tag.
fn without_code(page: &str) -> Result<String> {
    const CODE: &str = "<link data-trunk rel=\"rust\" href=\"web/Cargo.toml\">";
    ensure!(page.contains(CODE), "index.html lacks `{CODE}`");
    Ok(page.replace(CODE, "").replace("=\"web/", "=\"../../web/"))
}
