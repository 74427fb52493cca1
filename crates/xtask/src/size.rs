//! The budget for the bytes that come before the app is usable.

use crate::finish::{Files, collect};
use crate::run::say;
use anyhow::{Context, Result, ensure};
use brotli::enc::BrotliEncoderParams;
use std::path::Path;

const BUDGET: usize = 480_000;

/// Weighs the page, each file that it names, and the largest language. A browser test holds the app to those.
pub fn check(site: &Path) -> Result<()> {
    let mut files = Files::new();
    collect(site, "", &mut files)?;
    let page = files.remove("index.html").context("the site has no index.html")?;
    let page = String::from_utf8(page)?;
    let mut named = compressed(page.as_bytes())?;
    let mut language = 0;
    for (path, bytes) in &files {
        if path.starts_with("locales/") {
            language = language.max(compressed(bytes)?);
        } else if page.contains(path.as_str()) && path != "service-worker.js" {
            named += compressed(bytes)?;
        }
    }
    let total = named + language;
    say(&format!("{total} bytes with brotli come before the app is usable; the budget is {BUDGET}"));
    ensure!(total <= BUDGET, "that is {} bytes over the budget", total - BUDGET);
    Ok(())
}

fn compressed(mut bytes: &[u8]) -> Result<usize> {
    let best = BrotliEncoderParams { quality: 11, ..BrotliEncoderParams::default() };
    Ok(brotli::BrotliCompress(&mut bytes, &mut std::io::sink(), &best)?)
}
