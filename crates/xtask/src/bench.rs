//! `cargo xtask bench`.

use crate::browser::{Node, Scope};
use crate::run::{Run, SearchPath, say};
use crate::tools::cache;
use crate::{programs, release, site};
use anyhow::{Context, Result};
use std::path::PathBuf;

const LIVE: &str = "live.bench.js";

pub fn everything() -> Result<()> {
    hit()?;
    map()?;
    forecast()?;
    odds(false)?;
    site::dist()?;
    programs::host_for_dist()?;
    time_in_browser(&[])?;
    time_loading()?;
    seats()?;
    weigh_host()
}

pub fn in_browser(name: &str) -> Result<()> {
    site::dist()?;
    time_in_browser(&[&format!("{name}.bench.js")])
}

pub fn live() -> Result<()> {
    site::dist()?;
    programs::host_for_dist()?;
    time_in_browser(&[LIVE])?;
    weigh_host()
}

pub fn seats() -> Result<()> {
    say("Timing a hit as the seats grow");
    SearchPath::inherited().command("cargo bench --quiet --locked --package gambeson-live --bench seats").run()
}

fn weigh_host() -> Result<()> {
    say("Measuring the memory of gambeson-host with 100 tables of 6 devices. This takes four minutes.");
    SearchPath::inherited().command("cargo bench --quiet --locked --package gambeson-host --bench memory").run()
}

/// Runs these files of `tests/bench`, or all if none is named.
fn time_in_browser(files: &[&str]) -> Result<()> {
    let node = Node::ready()?;
    let mut command = node.with_chromium("npx playwright test --config bench")?;
    command.env("GAMBESON_RELEASED_SITE", release::LAST.site()?);
    if files != [LIVE] {
        say(&format!("Timing one device in Chromium, slowed 4×. The release is {}.", release::LAST.name()));
    }
    if files.is_empty() || files.contains(&LIVE) {
        node.install_for(Scope::Core)?;
        say("Timing the live table in Chromium, on loopback and not slowed");
    }
    command.args(files).run()
}

pub fn load() -> Result<()> {
    site::dist()?;
    time_loading()
}

fn time_loading() -> Result<()> {
    let released = release::LAST.site()?;
    say(&format!("Timing the load of this build, and then of {}", release::LAST.name()));
    Node::ready()?.with_chromium("node bench/load.mjs")?.arg(site::folder()).arg(released).run()
}

pub fn hit() -> Result<()> {
    say("Timing one hit in each game");
    SearchPath::inherited().command("cargo bench --quiet --locked --package gambeson-rules --bench hit").run()
}

pub fn map() -> Result<()> {
    say("Timing cover and paths as a map fills with walls");
    SearchPath::inherited().command("cargo bench --quiet --locked --package gambeson-rules --bench map").run()
}

pub fn forecast() -> Result<()> {
    say("Timing whole fights in each game");
    SearchPath::inherited().command("cargo bench --quiet --locked --package gambeson-rules --bench forecast").run()
}

pub fn odds(beside_icepool: bool) -> Result<()> {
    let mut command = SearchPath::inherited().command("cargo bench --quiet --package gambeson-rules --bench odds");
    if beside_icepool {
        command.env("PYTHON", python_with_icepool()?);
    } else {
        command.env_remove("PYTHON");
    }
    say("Timing the odds");
    command.run()
}

fn python_with_icepool() -> Result<PathBuf> {
    let folder = cache()?.join("icepool");
    let python = folder.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" });
    say(&format!("Installing Icepool into {}. It then takes about a minute to answer.", folder.display()));
    let mut create = SearchPath::inherited().command("python3 -m venv");
    create.arg(&folder).run().context("Python 3 is needed, with its venv module")?;
    std::process::Command::new(&python).args(["-m", "pip", "install", "--quiet", "icepool"]).run()?;
    Ok(python)
}
