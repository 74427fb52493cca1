//! Building and serving the app.

use crate::finish::finish;
use crate::host::Relay;
use crate::parts;
use crate::run::{Run, free_port, root, say};
use crate::tools::Tools;
use anyhow::{Context, Result};
use std::path::PathBuf;
use std::process::Command;

pub fn folder() -> PathBuf {
    root().join("dist/site")
}

/// Trunk runs offline, so that it uses our tools in place of downloading its own.
fn trunk(tools: &Tools, line: &str) -> Result<Command> {
    tools.path.command("cargo fetch --locked").run().context("the crates could not be downloaded")?;
    let mut command = tools.path.command(&format!("trunk {line} --offline"));
    // Trunk refuses the usual NO_COLOR=1.
    if std::env::var_os("NO_COLOR").is_some() {
        command.env("NO_COLOR", "true");
    }
    Ok(command)
}

pub fn serve(tools: &Tools, options: &[&str]) -> Result<()> {
    // Trunk injects a script and wipes its output, so this build has no CSP and a folder of its own.
    let mut command = trunk(tools, "serve --dist target/serve")?;
    let relay = Relay::start()?;
    command.args(relay.trunk_options());
    if !options.iter().any(|option| option.starts_with("--port") || option.starts_with("-p")) {
        let port = free_port(8080..8100).context("ports 8080 to 8099 are taken; give another with --port")?;
        command.args(["--port", &port.to_string()]);
        say(&format!("Building the app. It will be at http://127.0.0.1:{port}/"));
    }
    command.args(options).run()
}

/// Builds the app as `serve` does, without optimising it. Returns its folder.
pub fn quick(tools: &Tools) -> Result<PathBuf> {
    say("Building the app, unoptimised");
    let folder = root().join("target/quick");
    trunk(tools, "build")?.arg("--dist").arg(&folder).run()?;
    Ok(folder)
}

pub fn dist(tools: &Tools) -> Result<()> {
    say("Building the site");
    trunk(tools, "build --release")?.run()?;
    finish(&folder(), &root().join("dist/gambeson.html"), parts::build(tools)?)?;
    say("The site is in dist/site, and the app as one file is dist/gambeson.html");
    Ok(())
}
