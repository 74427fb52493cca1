//! Building `gambeson-host`, and running it as the relay of `serve`.

use crate::run::{Run, SearchPath, free_port, root, say, target_folder};
use anyhow::{Context, Result, ensure};
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

/// Takes in whatever is in `dist/site`.
pub fn dist() -> Result<()> {
    say("Building gambeson-host");
    let built = build("--release", "release")?;
    let name = format!("dist/gambeson-host{EXE_SUFFIX}");
    // A program that is running can be removed, but not written to.
    let _ = fs::remove_file(root().join(&name));
    fs::copy(built, root().join(&name)).with_context(|| format!("could not write {name}"))?;
    say(&format!("Wrote {name}"));
    Ok(())
}

/// With the machine's own Rust, as all native code is.
fn build(options: &str, folder: &str) -> Result<PathBuf> {
    let native = SearchPath::inherited();
    native.command(&format!("cargo build --locked --package gambeson-host {options}")).run()?;
    Ok(target_folder(&native)?.join(folder).join(format!("gambeson-host{EXE_SUFFIX}")))
}

/// A relay on loopback. It ends when its input closes: when this is dropped, or xtask ends in any way.
pub struct Relay {
    _process: Child,
    port: u16,
}

impl Relay {
    pub fn start() -> Result<Self> {
        say("Building the relay");
        let mut command = Command::new(build("", "debug")?);
        // The same port each time if it can be, since a saved table names its relay.
        let port = free_port(8180..8200).context("ports 8180 to 8199 are taken, and the relay needs one")?;
        command.args(["--bind", "127.0.0.1", "--port", &port.to_string(), "--relay-only", "--until-input-ends"]);
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let output = process.stdout.take().context("the relay has no output")?;
        ensure!(BufReader::new(output).read_line(&mut String::new())? > 0, "the relay did not start");
        say(&format!("The relay is at ws://127.0.0.1:{port}/mqtt"));
        Ok(Self { _process: process, port })
    }

    /// With these, Trunk answers `relays.json` with this relay's in place of the site's.
    pub fn trunk_options(&self) -> [String; 2] {
        [format!("--proxy-backend=http://127.0.0.1:{}/relays.json", self.port), "--proxy-no-system-proxy".to_owned()]
    }
}
