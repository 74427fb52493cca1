//! Makes the packages in `dist` from the compiled wasm, and from the page that Trunk has put in `dist/site`.

mod finish;
mod locales;
mod one_file;
mod package;
mod parts;
mod wasm;

use anyhow::{Context, Result};
use std::path::PathBuf;
use xtask::jobs::both;
use xtask::run::root;

fn main() -> Result<()> {
    let compiled = PathBuf::from(std::env::args_os().nth(1).context("name the folder of the compiled wasm")?);
    let site = root().join("dist/site");
    let (parts, ()) = both(|| parts::split(&compiled), || package::npm(&compiled))?;
    finish::finish(&site, &root().join("dist/gambeson.html"), parts)?;
    package::site(&site)
}
