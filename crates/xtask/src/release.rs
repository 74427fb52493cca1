//! The releases, whose saves must open and whose speed is the mark.

use crate::run::{Run, SearchPath, root, say};
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::{Path, PathBuf};

pub struct Release {
    commit: &'static str,
    /// The version of the saves, files and links that it writes.
    pub format: u32,
}

pub const LAST: Release = Release { commit: "b19a3d62afcf6adcaf1100a8e289460cdf346543", format: 2 };
pub const ALL: [Release; 2] = [Release { commit: "a968b78dbecb0cc3bf8fc1ed806d9779507b0f3d", format: 1 }, LAST];

impl Release {
    /// The commit's short name.
    pub fn name(&self) -> &'static str {
        &self.commit[..7]
    }

    /// Its site, built once by its own xtask and so with its own tools and options.
    pub fn site(&self) -> Result<PathBuf> {
        let folder = root().join("target").join(format!("release-{}", self.name()));
        let (site, checkout) = (folder.join("site"), folder.join("build"));
        if site.exists() {
            return Ok(site);
        }
        say(&format!("Building the site of {}, once", self.name()));
        self.unpack(&checkout)?;
        let mut command = SearchPath::inherited().command("cargo run --locked --package xtask -- dist");
        // In a shared target folder, its xtask would overwrite this one.
        command.current_dir(&checkout).env("CARGO_TARGET_DIR", checkout.join("target")).run()?;
        // Moved only when whole, so that a broken build is never taken for the site.
        fs::rename(checkout.join("dist/site"), &site)?;
        fs::remove_dir_all(checkout)?;
        Ok(site)
    }

    fn unpack(&self, folder: &Path) -> Result<()> {
        let path = SearchPath::inherited();
        path.find("git").context("git is needed, to read the releases")?;
        ensure!(
            path.output(&format!("git cat-file -t {}", self.commit)).is_some(),
            "this checkout lacks the release {}.\n\
             In a shallow clone, run `git fetch --unshallow`; in GitHub Actions, check out with `fetch-depth: 0`.\n\
             A source archive has no history, so clone the repository instead.",
            self.name()
        );
        if folder.exists() {
            fs::remove_dir_all(folder)?;
        }
        path.command("git clone --quiet --shared --no-checkout .").arg(folder).run()?;
        path.command(&format!("git checkout --quiet --detach {}", self.commit)).current_dir(folder).run()
    }
}
