//! What every shipped wasm goes through.

use anyhow::Result;
use std::path::Path;
use wasm_bindgen_cli_support::Bindgen;
use xtask::run::{Run, SearchPath};

/// Writes `NAME.js` and `NAME_bg.wasm`.
pub fn bindgen(wasm: &Path, name: &str) -> Result<Bindgen> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).out_name(name).web(true)?.typescript(false).omit_default_module_path(true);
    Ok(bindgen)
}

/// A browser compiles a function whole at its first call, so large ones are not inlined. In the order of their names,
/// functions that are alike lie together and compress better.
pub fn optimise(from: &Path, to: &Path) -> Result<()> {
    let line = "wasm-opt --quiet -Oz --enable-bulk-memory --enable-nontrapping-float-to-int";
    let mut command = SearchPath::inherited().command(line);
    command.args(["--one-caller-inline-max-function-size", "40", "--reorder-functions-by-name"]);
    // The lowest addresses are the far end of Rust's stack, so small offsets can be folded into loads.
    command.arg("--low-memory-unused");
    command.arg(from).arg("-o").arg(to).run()
}
