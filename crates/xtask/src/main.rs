//! `cargo xtask`: every command installs what it lacks.

mod api;
mod bench;
mod browser;
mod checks;
mod finish;
mod fuzz;
mod host;
mod one_file;
mod package;
mod parts;
mod release;
mod run;
mod site;
mod size;
mod tools;

use anyhow::{Result, bail};
use std::process::ExitCode;

const USAGE: &str = "\
Usage: cargo xtask COMMAND

  serve [TRUNK OPTIONS]             Build and serve the app with a relay, and rebuild the app on each change
  check                             Run the lints, the Rust tests and a smoke test in Chromium
  test                              Run every check and test
  api                               Check the public API of the two crates against the last release
  browser [PLAYWRIGHT OPTIONS]      Build, and run only the tests in tests/
  upgrade                           Open the last release's real save, and its open tab, under this build
  bench [NAME]                      Time apply, growth, limits, live, load, odds or icepool; with no name, all but icepool
  fuzz TARGET [LIBFUZZER OPTIONS]   Fuzz dice, link, save, csv, invitation, letter or all, for ten minutes each
  dist                              Build the site, its archive, the one-file app, the npm package and the host into dist";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    match dispatch(&arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("xtask: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn dispatch(arguments: &[&str]) -> Result<()> {
    match arguments {
        ["serve", options @ ..] => site::serve(&tools::Tools::for_wasm()?, options),
        ["check"] => checks::quick(),
        ["test"] => checks::everything(),
        ["api"] => api::check(),
        ["browser", options @ ..] => in_browser(options),
        ["upgrade"] => site::dist(&tools::Tools::for_wasm()?).and_then(|()| checks::upgrade(&browser::Node::ready()?)),
        ["bench"] => bench::everything(),
        ["bench", name @ ("apply" | "limits")] => bench::in_browser(name),
        ["bench", "growth"] => bench::in_browser("growth").and_then(|()| bench::seats()),
        ["bench", "live"] => bench::live(),
        ["bench", "load"] => bench::load(),
        ["bench", "odds"] => bench::odds(false),
        ["bench", "icepool"] => bench::odds(true),
        ["fuzz", target, options @ ..] => fuzz::run(target, options),
        ["dist"] => package::all(&tools::Tools::for_wasm()?),
        [] | ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!("unknown command `{}`\n\n{USAGE}", arguments.join(" ")),
    }
}

fn in_browser(options: &[&str]) -> Result<()> {
    package::all(&tools::Tools::for_wasm()?)?;
    browser::Node::ready()?.test(options)
}
