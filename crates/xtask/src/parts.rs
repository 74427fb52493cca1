//! The site's code in parts, which Trunk cannot build.

use crate::finish::{Files, collect, short_hash};
use crate::run::{Run, say, target_folder};
use crate::tools::{Tools, WASM};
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

pub fn build(tools: &Tools) -> Result<Parts> {
    say("Building the app in parts");
    let package = "--package gambeson-web --bin gambeson --features parts";
    let line = format!("cargo rustc --locked {package} --profile web --target {WASM} -- -Clink-arg=--emit-relocs");
    tools.path.command(&line).run()?;
    let target = target_folder(&tools.path)?;
    let wasm = fs::read(target.join(WASM).join("web/gambeson.wasm"))?;
    let hash = short_hash(&wasm);
    let name = format!("gambeson-web-{hash}");
    let loader = format!("gambeson-parts-{hash}.js");

    let work = target.join("parts");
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
        optimise(tools, part, &folder.join(hashed))?;
        fs::remove_file(part)?;
    }
    fs::write(folder.join(&loader), script)?;

    let line = format!("wasm-bindgen --target web --no-typescript --no-demangle --keep-lld-exports --out-name {name}");
    tools.path.command(&line).arg("--out-dir").arg(&folder).arg(&first).run()?;
    let first = folder.join(format!("{name}_bg.wasm"));
    optimise(tools, &first, &first)?;

    let mut files = Files::new();
    collect(&folder, "", &mut files)?;
    Ok(Parts { name, loader, files })
}

/// With the options that `index.html` gives Trunk. A browser compiles a function whole at its first call, so large ones
/// are not inlined. In the order of their names, functions that are alike lie together and compress better.
pub fn optimise(tools: &Tools, from: &Path, to: &Path) -> Result<()> {
    let mut command = tools.path.command("wasm-opt --quiet -Oz --enable-bulk-memory --enable-nontrapping-float-to-int");
    command.args(["--one-caller-inline-max-function-size", "40", "--reorder-functions-by-name"]);
    command.arg(from).arg("-o").arg(to).run()
}
