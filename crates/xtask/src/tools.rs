//! The wasm toolchain: what is installed, then micromamba, then rustup and `cargo install`.

use crate::run::{Run, SearchPath, say};
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use std::{env, fs};

pub const WASM: &str = "wasm32-unknown-unknown";
const RUST: &str = "1.96.0";
const TRUNK: &str = "0.21.14";
const BINARYEN: &str = "121";
/// The newest wasm-opt that `cargo install` can build, and so the oldest that we accept.
const OLDEST_BINARYEN: u32 = 116;

/// Tools live outside the checkout, so that a fresh clone is quick.
pub fn cache() -> Result<PathBuf> {
    let folder = if let Some(chosen) = env::var_os("GAMBESON_TOOLS") {
        PathBuf::from(chosen)
    } else if let Some(caches) = env::var_os("XDG_CACHE_HOME") {
        Path::new(&caches).join("gambeson")
    } else {
        let home = env::home_dir().context("there is no home folder; set GAMBESON_TOOLS to a folder for the tools")?;
        home.join(".cache/gambeson")
    };
    Ok(std::path::absolute(folder)?)
}

/// Puts conda-forge's `packages` first on `path`. Returns false where micromamba is missing or fails.
pub fn add_from_conda(path: &mut SearchPath, name: &str, packages: &str) -> Result<bool> {
    let prefix = cache()?.join(name);
    let finished = prefix.join("gambeson-installed");
    if fs::read_to_string(&finished).ok().as_deref() != Some(packages) {
        if path.find("micromamba").is_none() {
            return Ok(false);
        }
        say(&format!("Installing {packages} into {}", prefix.display()));
        let line = format!("micromamba create --yes --quiet --override-channels --channel conda-forge {packages}");
        if let Err(error) = path.command(&line).arg("--prefix").arg(&prefix).run() {
            eprintln!("xtask: {error:#}");
            return Ok(false);
        }
        fs::write(finished, packages)?;
    }
    conda_folders(&prefix, cfg!(windows)).into_iter().for_each(|folder| path.prefer(folder));
    Ok(true)
}

/// Where a conda environment keeps its programs.
fn conda_folders(prefix: &Path, on_windows: bool) -> Vec<PathBuf> {
    let on_windows_only = [prefix.to_owned(), prefix.join("Scripts"), prefix.join("Library").join("bin")];
    [prefix.join("bin")].into_iter().chain(on_windows_only.into_iter().filter(|_| on_windows)).collect()
}

/// Builds `program` with the machine's own Rust, once, and puts it first on `path`.
fn add_from_cargo(path: &mut SearchPath, program: &str, version: &str, options: &str) -> Result<()> {
    let folder = cache()?.join(format!("{program}-{version}"));
    path.prefer(folder.join("bin"));
    if path.find(program).is_some_and(|found| found.starts_with(&folder)) {
        return Ok(());
    }
    say(&format!("Building {program} {version} into {}. This takes a few minutes, once.", folder.display()));
    let line = format!("cargo install {program} --version {version} --bin {program} {options}");
    let remedy = || format!("{program} {version} is needed. Run `{}`, or put it on PATH", line.trim());
    SearchPath::inherited().command(&line).arg("--root").arg(&folder).run().with_context(remedy)?;
    ensure!(path.find(program).is_some(), remedy());
    Ok(())
}

/// A search path on which `cargo` and `trunk` can build the app.
pub struct Tools {
    pub path: SearchPath,
}

impl Tools {
    pub fn for_wasm() -> Result<Self> {
        let mut tools = Self { path: SearchPath::inherited() };
        if !(tools.has_wasm_target() && tools.has_trunk() && tools.has_wasm_opt()) {
            let packages = format!("rust={RUST} rust-std-{WASM}={RUST} trunk={TRUNK} binaryen={BINARYEN}");
            // Not `rust-…`: the first release's xtask, which the upgrade runs, keeps other packages there.
            add_from_conda(&mut tools.path, &format!("wasm-{RUST}"), &packages)?;
        }
        if !tools.has_wasm_target() {
            say("Adding Rust's wasm target");
            tools.path.command(&format!("rustup target add {WASM}")).run().with_context(|| {
                format!("Rust has no wasm target. Install rustup, then run `rustup target add {WASM}`; or install micromamba")
            })?;
        }
        if !tools.has_trunk() {
            add_from_cargo(&mut tools.path, "trunk", TRUNK, "--locked --debug")?;
        }
        Ok(tools)
    }

    /// Only what is shipped is optimised.
    pub fn with_optimiser(mut self) -> Result<Self> {
        if !self.has_wasm_opt() {
            add_from_cargo(&mut self.path, "wasm-opt", &format!("0.{OLDEST_BINARYEN}.1"), "")?;
        }
        Ok(self)
    }

    fn has_wasm_target(&self) -> bool {
        let folder = self.path.output(&format!("rustc --print target-libdir --target {WASM}"));
        folder.is_some_and(|folder| Path::new(&folder).exists())
    }

    fn has_trunk(&self) -> bool {
        self.path.output("trunk --version").is_some_and(|version| version.starts_with("trunk 0.21."))
    }

    fn has_wasm_opt(&self) -> bool {
        let version = self.path.output("wasm-opt --version").unwrap_or_default();
        let number = version.split_whitespace().find_map(|word| word.parse::<u32>().ok());
        number.is_some_and(|number| number >= OLDEST_BINARYEN)
    }
}

#[test]
fn on_windows_conda_has_node_in_its_root_and_rust_under_library() {
    let folders = |on_windows| conda_folders(Path::new("env"), on_windows);
    assert_eq!(folders(false), [Path::new("env/bin")]);
    assert!(["env", "env/Library/bin"].iter().all(|folder| folders(true).contains(&PathBuf::from(folder))));
}
