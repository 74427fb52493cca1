//! The last release, which today's API and speed are held against.

use crate::run::{Run, SearchPath, root, say};
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::PathBuf;

const COMMIT: &str = "a968b78dbecb0cc3bf8fc1ed806d9779507b0f3d";

/// The commit's short name.
pub fn name() -> &'static str {
    &COMMIT[..7]
}

/// A folder under `target` that belongs to this release.
pub fn folder(purpose: &str) -> PathBuf {
    root().join("target").join(format!("release-{}", name())).join(purpose)
}

/// Writes the release's files afresh. They carry the commit's time, so cargo does not rebuild them.
pub fn unpack(purpose: &str) -> Result<PathBuf> {
    let path = SearchPath::inherited();
    path.find("git").context("git is needed, to read the last release")?;
    ensure!(
        path.output(&format!("git cat-file -t {COMMIT}")).is_some(),
        "this checkout lacks the last release, commit {}.\n\
         In a shallow clone, run `git fetch --unshallow`; in GitHub Actions, check out with `fetch-depth: 0`.\n\
         A source archive has no history, so clone the repository instead.",
        name()
    );
    let archive = path.command(&format!("git archive --format=tar {COMMIT}")).output()?;
    ensure!(archive.status.success(), "git archive failed: {}", String::from_utf8_lossy(&archive.stderr));

    let folder = folder(purpose);
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir_all(&folder)?;
    tar::Archive::new(archive.stdout.as_slice()).unpack(&folder)?;
    Ok(folder)
}

/// The release's site, built once by its own xtask and so with its own tools and options.
pub fn site() -> Result<PathBuf> {
    let site = folder("site");
    if site.exists() {
        return Ok(site);
    }
    say(&format!("Building the site of {}, once", name()));
    let checkout = unpack("build")?;
    let mut command = SearchPath::inherited().command("cargo run --quiet --locked --package xtask -- dist");
    // In a shared target folder, its xtask would overwrite this one.
    command.current_dir(&checkout).env("CARGO_TARGET_DIR", checkout.join("target")).run()?;
    // Moved only when whole, so that a broken build is never taken for the site.
    fs::rename(checkout.join("dist/site"), &site)?;
    fs::remove_dir_all(checkout)?;
    Ok(site)
}
