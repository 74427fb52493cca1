//! As much of `wasm-bindgen` as Trunk uses. The real program takes minutes to build, mostly for its test runner.

use anyhow::{Context, Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let mut bindgen = Bindgen::new();
    let mut folder = None;
    for argument in std::env::args().skip(1) {
        match argument.split_once('=').unwrap_or((&argument, "")) {
            ("--version", "") => {
                println!("wasm-bindgen {}", wasm_bindgen_shared::version());
                return Ok(());
            }
            ("--target", "web") => _ = bindgen.web(true)?,
            ("--out-dir", path) => folder = Some(path.to_owned()),
            ("--out-name", name) => _ = bindgen.out_name(name),
            ("--no-typescript", "") => _ = bindgen.typescript(false),
            _ if argument.starts_with("--") => bail!("xtask's wasm-bindgen does not know `{argument}`"),
            _ => _ = bindgen.input_path(&argument),
        }
    }
    bindgen.generate(folder.context("--out-dir is missing")?)
}
