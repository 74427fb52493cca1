//! The archives in `dist`: the site's, and the npm package.

use crate::wasm::{bindgen, optimise};
use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::{Compression, write::GzEncoder};
use std::{fs, path::Path};
use xtask::run::root;

const VERSION: &str = env!("CARGO_PKG_VERSION");

pub fn site(folder: &Path) -> Result<()> {
    archive(folder, "gambeson", &format!("gambeson-site-{VERSION}.tar.gz"))
}

fn archive(folder: &Path, inside: &str, name: &str) -> Result<()> {
    let file = fs::File::create(root().join("dist").join(name))?;
    let mut archive = tar::Builder::new(GzEncoder::new(file, Compression::best()));
    archive.mode(tar::HeaderMode::Deterministic);
    archive.append_dir_all(inside, folder)?;
    archive.into_inner()?.finish()?;
    Ok(())
}

pub fn npm(compiled: &Path) -> Result<()> {
    let folder = compiled.join("npm");
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    bindgen(&compiled.join("gambeson_js.wasm"), "bindings")?.generate(&folder)?;
    let wasm = folder.join("bindings_bg.wasm");
    optimise(&wasm, &wasm)?;
    let encoded = BASE64_STANDARD.encode(fs::read(&wasm)?);
    fs::write(folder.join("wasm.js"), format!("export default \"{encoded}\";\n"))?;
    fs::remove_file(wasm)?;

    let source = root().join("crates/js/package");
    for name in ["index.js", "browser.js", "index.d.ts", "README.md"] {
        fs::copy(source.join(name), folder.join(name))?;
    }
    for name in ["LICENSE-MIT", "LICENSE-APACHE"] {
        fs::copy(root().join(name), folder.join(name))?;
    }
    let manifest = fs::read_to_string(source.join("package.json"))?;
    fs::write(folder.join("package.json"), manifest.replace("0.0.0", VERSION))?;
    archive(&folder, "package", &format!("gambeson-{VERSION}.tgz"))
}
