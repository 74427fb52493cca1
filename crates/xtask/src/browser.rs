//! Node, its packages and a browser, for the checks that need them.

use crate::run::{Run, SearchPath, root, say};
use crate::tools::add_from_conda;
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

const OLDEST_NODE: u32 = 20;
const CORE: &str = "@core";
const OTHER_ENGINES: &str = "firefox-esr webkit2gtk-driver xvfb xauth";

/// Which tests run.
#[derive(Clone, Copy)]
pub enum Scope {
    /// Of the browser tests, those with the tag `@core`.
    Core,
    All,
}

/// A search path with Node on it, once the packages in `tests` are installed.
pub struct Node {
    path: SearchPath,
}

impl Node {
    pub fn ready() -> Result<Self> {
        let mut node = Self { path: SearchPath::inherited() };
        if !node.is_recent() {
            add_from_conda(&mut node.path, "node-22", "nodejs=22")?;
        }
        ensure!(
            node.is_recent(),
            "Node {OLDEST_NODE} or later is needed, with npm. Install it from https://nodejs.org"
        );

        let lock = root().join("tests/package-lock.json");
        let installed = root().join("tests/node_modules/.installed");
        if fs::read(&installed).ok() != Some(fs::read(&lock)?) {
            say("Installing the npm packages");
            node.command("npm ci --no-audit --no-fund")
                .run()
                .context("run `npm ci` in tests/ once npm can reach its registry")?;
            fs::copy(lock, installed)?;
        }
        Ok(node)
    }

    fn is_recent(&self) -> bool {
        let version = self.path.output("node --version").unwrap_or_default();
        let major = version.trim_start_matches('v').split('.').next().unwrap_or_default();
        let is_recent = major.parse::<u32>().is_ok_and(|major| major >= OLDEST_NODE);
        is_recent && self.path.find("npm").is_some()
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = self.path.command(line);
        command.current_dir(root().join("tests"));
        command
    }

    /// The browsers and the broker.
    pub fn install_for(&self, scope: Scope) -> Result<()> {
        self.chromium()?;
        self.mosquitto();
        if let Scope::All = scope {
            self.other_engines();
        }
        Ok(())
    }

    /// Runs the browser tests against `dist`, with this `gambeson-host`.
    pub fn test(&self, scope: Scope, host: &Path, options: &[&str]) -> Result<()> {
        let mut command = self.with_chromium("npx playwright test")?;
        if let Scope::Core = scope {
            command.args(["--grep", CORE]);
        }
        say("Running the browser tests");
        command.env("GAMBESON_HOST", host).args(options).run()
    }

    pub fn with_chromium(&self, line: &str) -> Result<Command> {
        let mut command = self.command(line);
        if let Some(chromium) = self.chromium()? {
            command.env("CHROMIUM", chromium);
        }
        Ok(command)
    }

    /// Says whether it did. Only root can, and nobody is asked for a password.
    fn add_with_apt(&self, packages: &str) -> bool {
        if self.path.find("apt-get").is_none() || self.path.output("id -u").as_deref() != Some("0") {
            return false;
        }
        say(&format!("Installing {packages} with apt"));
        let apt = |line: &str| self.path.command(line).env("DEBIAN_FRONTEND", "noninteractive").run();
        let installed = apt("apt-get update -qq").and_then(|()| apt(&format!("apt-get install -qq --yes {packages}")));
        installed.inspect_err(|error| eprintln!("xtask: {error:#}")).is_ok()
    }

    /// Without them, their tests fail where `CI` is set and are skipped elsewhere.
    fn other_engines(&self) {
        let has = |program| self.path.find(program).is_some();
        let has_firefox = has("firefox-esr") || has("firefox");
        let has_webkit = has("WebKitWebDriver") && has("xvfb-run");
        let complete = has_firefox && has_webkit;
        if !complete && !self.add_with_apt(OTHER_ENGINES) {
            say(&format!("To test Firefox and WebKit too, on Debian run `sudo apt-get install {OTHER_ENGINES}`"));
        }
    }

    /// A broker that is not ours, for the live table's tests. They start their own copies of it.
    fn mosquitto(&self) {
        let mut path = self.path.clone();
        path.prefer("/usr/sbin".into());
        if path.find("mosquitto").is_some() {
            return;
        }
        if !self.add_with_apt("mosquitto") {
            return say("The live table's tests need mosquitto. On Debian run `sudo apt-get install mosquitto`");
        }
        // Debian starts it as a service, now and at each boot.
        for line in ["invoke-rc.d mosquitto stop", "update-rc.d mosquitto disable"] {
            if let Err(error) = path.command(line).run() {
                eprintln!("xtask: {error:#}");
            }
        }
    }

    /// `None` stands for Playwright's own.
    fn chromium(&self) -> Result<Option<PathBuf>> {
        let installed =
            || ["chromium", "chromium-browser", "google-chrome"].iter().find_map(|name| self.path.find(name));
        if let Some(path) = env::var_os("CHROMIUM").map(PathBuf::from).or_else(installed) {
            return Ok(Some(path));
        }
        if self.add_with_apt("--no-install-recommends chromium") {
            return Ok(installed());
        }
        say("Installing Playwright's Chromium");
        self.command("npx playwright install chromium").run().context(
            "a browser is needed. Install Chromium (`sudo apt-get install chromium`), or set CHROMIUM to Chrome's path",
        )?;
        Ok(None)
    }
}
