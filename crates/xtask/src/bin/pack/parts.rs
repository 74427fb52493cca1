//! The site's code in parts, which Trunk cannot build.

use crate::finish::{Files, collect, short_hash};
use crate::wasm::{bindgen, optimise};
use anyhow::{Context, Result, anyhow};
use std::fs;
use std::path::Path;
use wasm_split_cli_support::{Options, transform};

/// Every file's name has the build's hash, so that no part can meet one of another build.
pub struct Parts {
    /// The first part is `NAME_bg.wasm`, with its bindings in `NAME.js`.
    pub name: String,
    /// The script that fetches the other parts. The bindings import it.
    pub loader: String,
    pub files: Files,
}

pub fn split(compiled: &Path) -> Result<Parts> {
    let wasm = fs::read(compiled.join("gambeson.wasm"))?;
    let hash = short_hash(&wasm);
    let name = format!("gambeson-web-{hash}");
    let loader = format!("gambeson-parts-{hash}.js");

    let work = compiled.join("parts");
    if work.exists() {
        fs::remove_dir_all(&work)?;
    }
    let (first, folder) = (work.join("first.wasm"), work.join("site"));
    let (bindings, link) = (format!("./{name}.js"), format!("./{loader}"));
    let mut options = Options::new(&wasm);
    options.output_dir = &folder;
    options.main_out_path = &first;
    options.main_module = &bindings;
    options.link_name = &link;
    let split = transform(options).map_err(|error| anyhow!("the wasm could not be split: {error:#}"))?;

    let mut script = fs::read_to_string(folder.join(&loader))?;
    for part in &split.split_modules {
        let stem = part.file_stem().context("a part has no name")?.to_string_lossy();
        let hashed = format!("gambeson-{}-{hash}.wasm", stem.trim_start_matches("split_"));
        script = script.replace(&format!("\"./{stem}.wasm\""), &format!("\"./{hashed}\""));
        optimise(part, &folder.join(hashed))?;
        fs::remove_file(part)?;
    }
    fs::write(folder.join(&loader), script)?;

    bindgen(&first, &name)?.demangle(false).keep_lld_exports(true).generate(&folder)?;
    let first = folder.join(format!("{name}_bg.wasm"));
    optimise(&first, &first)?;

    let mut files = Files::new();
    collect(&folder, "", &mut files)?;
    Ok(Parts { name, loader, files })
}
