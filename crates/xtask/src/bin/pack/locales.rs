//! Leaving out of the first download each message that only a later part can show.

#[path = "../../../../../web/src/i18n/stamp.rs"]
mod stamp;

use super::finish::Files;
use anyhow::{Context, Result};
use stamp::{HALF, stamp};
use std::fs;
use std::path::Path;

/// The rest of each locale goes under `later/`. `files` have the first part, and the locales as they are trimmed.
pub fn cut_in_two(files: &mut Files, page: &str, site: &Path) -> Result<()> {
    let (_, first_part) = files.iter().find(|(path, _)| path.ends_with("_bg.wasm")).context("no first part")?;
    let code = String::from_utf8_lossy(first_part).into_owned() + page;
    let locales: Vec<String> = files.keys().filter(|path| path.ends_with(".ftl")).cloned().collect();
    fs::create_dir_all(site.join("later/locales"))?;
    for path in locales {
        let halves = halves(str::from_utf8(&files[&path])?, &code);
        for (path, half) in [path.clone(), format!("later/{path}")].into_iter().zip(halves) {
            fs::write(site.join(&path), &half)?;
            files.insert(path, half.into_bytes());
        }
    }
    Ok(())
}

/// The messages whose ids stand in `code` or are made of a key, and the others.
fn halves(source: &str, code: &str) -> [String; 2] {
    let mut halves = [0, 1].map(|_| format!("{HALF}{}\n", stamp(source)));
    let mut is_later = false;
    for line in source.split_inclusive('\n') {
        if let Some((id, _)) = line.split_once('=').filter(|_| line.starts_with(char::is_alphabetic)) {
            is_later = !["name-", "short-"].iter().any(|start| id.starts_with(start)) && !code.contains(id.trim_end());
        }
        halves[usize::from(is_later)] += line;
    }
    halves
}

#[test]
fn a_message_goes_whole_to_the_half_that_needs_it() {
    let source = "apply=Apply\nrules=\n one\n two = 2\nname-orc=Orc\n";
    let head = format!("{HALF}{}\n", stamp(source));
    assert_eq!(
        halves(source, "…apply…"),
        [format!("{head}apply=Apply\nname-orc=Orc\n"), format!("{head}rules=\n one\n two = 2\n")]
    );
}
