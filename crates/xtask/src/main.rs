//! `cargo xtask`: every command installs what it lacks.

mod bench;
mod browser;
mod checks;
mod fuzz;
mod lints;
mod programs;
mod relay;
mod release;
mod site;
mod tools;

use anyhow::{Result, bail};
use browser::Scope;
use std::process::ExitCode;
use xtask::{jobs, run};

const USAGE: &str = "\
Usage: cargo xtask COMMAND

  serve [TRUNK OPTIONS]             Build and serve the app with a relay, and rebuild the app on each change
  check                             Run the lints, the Rust tests and a smoke test in Chromium
  test                              Run the lints, the Rust tests and a browser test of each feature
  test --all                        Also run every other browser test, Firefox, WebKit and the upgrade
  quick [PLAYWRIGHT OPTIONS]        Run tests of tests/ on an unoptimised build
  browser [PLAYWRIGHT OPTIONS]      Run tests of tests/ on the packages in dist, which it builds
  upgrade                           Open each release's real save, and its open tab, under this build
  bench [NAME]                      Time apply, growth, limits, live, load, hit, map, forecast, odds or icepool; with no name, all but icepool
  fuzz TARGET [LIBFUZZER OPTIONS]   Fuzz dice, game, link, save, csv, workbook, map, invitation, letter or all, for ten minutes each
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
        ["serve", options @ ..] => site::serve(options),
        ["check"] => checks::check(),
        ["test"] => checks::test(Scope::Core),
        ["test", "--all"] => checks::test(Scope::All),
        ["quick", options @ ..] => checks::in_browser_quickly(options),
        ["browser", options @ ..] => checks::in_browser(options),
        ["upgrade"] => checks::upgrade(),
        ["bench"] => bench::everything(),
        ["bench", name @ ("apply" | "limits")] => bench::in_browser(name),
        ["bench", "growth"] => bench::in_browser("growth").and_then(|()| bench::seats()),
        ["bench", "live"] => bench::live(),
        ["bench", "load"] => bench::load(),
        ["bench", "hit"] => bench::hit(),
        ["bench", "map"] => bench::map().and_then(|()| bench::in_browser("map")),
        ["bench", "forecast"] => bench::forecast().and_then(|()| bench::in_browser("forecast")),
        ["bench", "odds"] => bench::odds(false),
        ["bench", "icepool"] => bench::odds(true),
        ["fuzz", target, options @ ..] => fuzz::run(target, options),
        ["dist"] => dist(),
        [] | ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!("unknown command `{}`\n\n{USAGE}", arguments.join(" ")),
    }
}

fn dist() -> Result<()> {
    site::dist()?;
    programs::host_for_dist()?;
    run::say("The site, the one file, the npm package and gambeson-host are in dist");
    Ok(())
}
