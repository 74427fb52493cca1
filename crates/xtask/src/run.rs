//! Finding and running other programs.

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use std::env;
use std::net::TcpListener;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::time::Instant;

/// The checkout.
pub fn root() -> PathBuf {
    // Read when run, since a shared target folder may hold an xtask built in another checkout.
    let manifest = env::var_os("CARGO_MANIFEST_DIR").unwrap_or_else(|| env!("CARGO_MANIFEST_DIR").into());
    Path::new(&manifest).ancestors().nth(2).unwrap_or(Path::new(".")).to_owned()
}

pub fn target_folder(path: &SearchPath) -> Result<PathBuf> {
    let metadata = path.output("cargo metadata --no-deps --format-version 1").context("cargo metadata failed")?;
    let metadata: Value = serde_json::from_str(&metadata)?;
    Ok(metadata["target_directory"].as_str().context("cargo names no target folder")?.into())
}

pub fn free_port(mut ports: Range<u16>) -> Option<u16> {
    ports.find(|&port| TcpListener::bind(("127.0.0.1", port)).is_ok())
}

/// With the time since the first step.
pub fn say(step: &str) {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    let seconds = START.elapsed().as_secs();
    println!("==> {}:{:02} {step}", seconds / 60, seconds % 60);
}

/// The folders in which programs are looked for, the first winning.
#[derive(Clone)]
pub struct SearchPath {
    folders: Vec<PathBuf>,
}

impl SearchPath {
    pub fn inherited() -> Self {
        let path = env::var_os("PATH").unwrap_or_default();
        Self { folders: env::split_paths(&path).collect() }
    }

    pub fn prefer(&mut self, folder: PathBuf) {
        self.folders.insert(0, folder);
    }

    pub fn find(&self, program: &str) -> Option<PathBuf> {
        let endings: &[&str] = if cfg!(windows) { &[".exe", ".cmd"] } else { &[""] };
        for folder in &self.folders {
            for ending in endings {
                let file = folder.join(format!("{program}{ending}"));
                if file.is_file() {
                    return Some(file);
                }
            }
        }
        None
    }

    /// `line` is a program and its arguments, split at spaces.
    pub fn command(&self, line: &str) -> Command {
        let mut words = line.split_whitespace();
        let program = words.next().unwrap_or_default();
        let mut command = self.program(&self.find(program).unwrap_or_else(|| program.into()));
        command.args(words);
        command
    }

    /// In the checkout, and with this as its `PATH`.
    pub fn program(&self, file: &Path) -> Command {
        let mut command = Command::new(file);
        command.current_dir(root());
        command.env("PATH", env::join_paths(&self.folders).unwrap_or_default());
        // The cargo that started us names itself here, and it may not be the one that we chose.
        command.env_remove("CARGO");
        // It describes xtask in these. `ring` watches them, so it would be rebuilt after each cargo run by hand.
        for (name, _) in env::vars_os() {
            if ["CARGO_PKG_", "CARGO_MANIFEST_"].iter().any(|start| name.to_string_lossy().starts_with(start)) {
                command.env_remove(name);
            }
        }
        command
    }

    /// What `line` prints, if it succeeds.
    pub fn output(&self, line: &str) -> Option<String> {
        let output = self.command(line).stdin(Stdio::null()).output().ok()?;
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }
}

pub trait Run {
    /// Runs to the end, and fails unless the program succeeds.
    fn run(&mut self) -> Result<()>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let words = std::iter::once(self.get_program()).chain(self.get_args());
        let line = words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ");
        let status = self.status().with_context(|| format!("could not start `{line}`"))?;
        ensure!(status.success(), "`{line}` failed ({status})");
        Ok(())
    }
}
