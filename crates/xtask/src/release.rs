//! The last release, which today's API and speed are held against.

use crate::run::{SearchPath, root};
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
