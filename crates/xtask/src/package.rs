//! The packages in `dist`: the site's archive, the npm package and the host.

use crate::run::{Run, root, say, target_folder};
use crate::tools::{Tools, WASM};
use crate::{host, parts, site};
use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::{Compression, write::GzEncoder};
use std::{fs, path::Path};

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Everything that a release consists of.
pub fn all(tools: &Tools) -> Result<()> {
    site::dist(tools)?;
    archive(&site::folder(), "gambeson", &format!("gambeson-site-{VERSION}.tar.gz"))?;
    npm(tools)?;
    host::dist()
}

fn archive(folder: &Path, inside: &str, name: &str) -> Result<()> {
    let file = fs::File::create(root().join("dist").join(name))?;
    let mut archive = tar::Builder::new(GzEncoder::new(file, Compression::best()));
    archive.mode(tar::HeaderMode::Deterministic);
    archive.append_dir_all(inside, folder)?;
    archive.into_inner()?.finish()?;
    say(&format!("Wrote dist/{name}"));
    Ok(())
}

/// With the app's own profile, so that a benchmark of it speaks for the app too.
fn npm(tools: &Tools) -> Result<()> {
    say("Building the npm package");
    let build = format!("cargo build --locked --package gambeson-js --profile web --target {WASM}");
    tools.path.command(&build).run()?;
    let target = target_folder(&tools.path)?;

    let folder = target.join("npm");
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    let mut bindgen =
        tools.path.command("wasm-bindgen --target web --no-typescript --omit-default-module-path --out-name bindings");
    bindgen.arg("--out-dir").arg(&folder).arg(target.join(WASM).join("web/gambeson_js.wasm")).run()?;
    let wasm = folder.join("bindings_bg.wasm");
    parts::optimise(tools, &wasm, &wasm)?;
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
