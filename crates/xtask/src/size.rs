//! The size budget.

use crate::run::say;
use anyhow::{Result, ensure};
use brotli::enc::BrotliEncoderParams;
use std::{fs, path::Path};

const BUDGET: usize = 1_292_000;

/// Weighs every file of the site, which is the most that a first visit can fetch.
pub fn check(site: &Path) -> Result<()> {
    let total = compressed(site)?;
    say(&format!("The site is {total} bytes with brotli; the budget is {BUDGET}"));
    ensure!(total <= BUDGET, "the site is {} bytes over its budget", total - BUDGET);
    Ok(())
}

fn compressed(path: &Path) -> Result<usize> {
    if path.is_dir() {
        let mut total = 0;
        for entry in fs::read_dir(path)? {
            total += compressed(&entry?.path())?;
        }
        return Ok(total);
    }
    let best = BrotliEncoderParams { quality: 11, ..BrotliEncoderParams::default() };
    Ok(brotli::BrotliCompress(&mut fs::File::open(path)?, &mut std::io::sink(), &best)?)
}
