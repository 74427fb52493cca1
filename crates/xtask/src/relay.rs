//! `gambeson-host` as the relay of `serve`.

use crate::programs;
use crate::run::{free_port, say};
use anyhow::{Context, Result, ensure};
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread::{self, JoinHandle};

/// A relay on loopback. It ends when its input closes: when this is dropped, or xtask ends in any way.
pub struct Relay {
    _process: JoinHandle<Option<Child>>,
    port: u16,
}

impl Relay {
    /// Returns at once. The relay says when it is ready, or why it is not.
    pub fn start() -> Result<Self> {
        // The same port each time if it can be, since a saved table names its relay.
        let port = free_port(8180..8200).context("ports 8180 to 8199 are taken, and the relay needs one")?;
        let tell = |error: &anyhow::Error| eprintln!("xtask: live tables have no relay: {error:#}");
        Ok(Self { _process: thread::spawn(move || launch(port).inspect_err(tell).ok()), port })
    }

    /// With these, Trunk answers `relays.json` with this relay's in place of the site's.
    pub fn trunk_options(&self) -> [String; 2] {
        [format!("--proxy-backend=http://127.0.0.1:{}/relays.json", self.port), "--proxy-no-system-proxy".to_owned()]
    }
}

fn launch(port: u16) -> Result<Child> {
    let mut command = Command::new(programs::host_for_serving()?);
    command.args(["--bind", "127.0.0.1", "--port", &port.to_string(), "--relay-only", "--until-input-ends"]);
    let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let output = process.stdout.take().context("the relay has no output")?;
    ensure!(BufReader::new(output).read_line(&mut String::new())? > 0, "the relay did not start");
    say(&format!("The relay is at ws://127.0.0.1:{port}/mqtt, and live tables can start"));
    Ok(process)
}
