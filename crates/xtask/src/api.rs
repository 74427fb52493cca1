//! `cargo xtask api`: what compiled against the released crates still does.

use crate::release;
use crate::run::{Run, SearchPath, root, say};
use crate::tools::add_from_cargo;
use anyhow::{Result, ensure};
use std::{fs, path::Path};

const SEMVER_CHECKS: &str = "0.51.0";
/// Each is `gambeson-NAME`, in `crates/NAME`.
const CRATES: [&str; 2] = ["rules", "formats"];

/// Runs both checks even if the first fails, since each sees what the other cannot.
pub fn check() -> Result<()> {
    let source = release::unpack("source")?;
    let users = release::unpack("users")?;
    point_at_todays_crates(&users)?;
    let mut path = SearchPath::inherited();
    if path.output("cargo-semver-checks --version") != Some(format!("cargo-semver-checks {SEMVER_CHECKS}")) {
        // Optimising it takes minutes, and saves seconds. Its own debug profile would optimise all its libraries.
        let options = r#"--locked --debug --config profile.dev.package."*".opt-level=0 --config profile.dev.debug=0"#;
        add_from_cargo(&mut path, "cargo-semver-checks", SEMVER_CHECKS, "cargo-semver-checks", options)?;
    }

    let results = [compare_items(&path, &source), compile(&path, &users)];
    let failures: Vec<String> = results.into_iter().filter_map(Result::err).map(|error| format!("{error:#}")).collect();
    ensure!(
        failures.is_empty(),
        "the public API does not pass against {}; the causes are above.\n{}",
        release::name(),
        failures.join("\n")
    );
    Ok(())
}

/// Finds what was removed or narrowed, but not a changed type.
fn compare_items(path: &SearchPath, source: &Path) -> Result<()> {
    say(&format!("Comparing the public items with those of {}", release::name()));
    // Left to itself, it would let a raised version number excuse a break.
    let mut command = path.command("cargo-semver-checks semver-checks --release-type minor --all-features");
    for name in CRATES {
        command.arg(format!("--package=gambeson-{name}"));
    }
    command.arg("--baseline-root").arg(source).run()
}

/// Finds a changed type, wherever the release's own code depends on it.
fn compile(path: &SearchPath, users: &Path) -> Result<()> {
    say(&format!("Compiling the app, tests, benches and examples of {} against today's crates", release::name()));
    let mut command = path.command("cargo check --workspace --exclude xtask --all-targets --all-features --keep-going");
    command.current_dir(users).env("CARGO_TARGET_DIR", release::folder("users-target")).run()
}

/// Each crate of the release loses its source and its name, so that its tests and examples become users of today's.
fn point_at_todays_crates(users: &Path) -> Result<()> {
    for name in CRATES {
        let released = users.join("crates").join(name);
        fs::remove_dir_all(released.join("src"))?;
        let manifest = released.join("Cargo.toml");
        replace(&manifest, &format!("name = \"gambeson-{name}\""), &format!("name = \"released-{name}\""))?;
        replace(&manifest, "[dependencies]", &format!("[dependencies]\ngambeson-{name}.workspace = true"))?;

        // A JSON string is a TOML string too.
        let today = serde_json::to_string(&root().join("crates").join(name))?;
        replace(&users.join("Cargo.toml"), &format!("\"crates/{name}\""), &today)?;
    }
    // Today's crates need today's libraries. Cargo adds those that only the release uses.
    fs::copy(root().join("Cargo.lock"), users.join("Cargo.lock"))?;
    Ok(())
}

fn replace(file: &Path, old: &str, new: &str) -> Result<()> {
    let text = fs::read_to_string(file)?;
    ensure!(text.contains(old), "{} lacks `{old}`", file.display());
    Ok(fs::write(file, text.replacen(old, new, 1))?)
}
