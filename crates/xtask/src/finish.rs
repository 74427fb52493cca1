//! What Trunk's output lacks: a Content-Security-Policy, the service worker, and the one-file app.

use crate::one_file::all_in_one;
use crate::run::root;
use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};
use std::collections::BTreeMap;
use std::{fs, path::Path};

const CHARSET: &str = "<meta charset=";
const UNSTAMPED: &str = "{ id: \"\", files: {} }";

/// Each file but the page, by its path.
pub type Files = BTreeMap<String, Vec<u8>>;

pub fn finish(site: &Path, one_file: &Path) -> Result<()> {
    let mut files = Files::new();
    collect(site, "", &mut files)?;
    let page = String::from_utf8(files.remove("index.html").context("Trunk wrote no index.html")?)?;
    trim_locales(&mut files, site)?;
    // Browsers hash a script after turning its line ends into LF.
    let page = with_inline(&page.replace("\r\n", "\n"), &mut files, site)?;
    fs::write(one_file, with_policy(&all_in_one(&page, &files)?, "data:", "")?)?;

    let worker = without_comments(&fs::read_to_string(root().join("web/worker/service-worker.js"))?);
    ensure!(worker.contains(UNSTAMPED), "the service worker has no place for the build");
    let hashes: Vec<String> = files.iter().map(|(path, bytes)| format!("{path:?}: {:?}", hash(bytes))).collect();
    let hashes = hashes.join(", ");
    let id: String =
        Sha256::digest([&*page, &worker, &hashes].concat())[..8].iter().map(|byte| format!("{byte:02x}")).collect();
    fs::write(
        site.join("service-worker.js"),
        worker.replace(UNSTAMPED, &format!("{{ id: {id:?}, files: {{ {hashes} }} }}")),
    )?;
    let page = in_head(&page, &format!("<meta name=\"build\" content=\"{id}\">"))?;
    let own = "connect-src 'self'; manifest-src 'self'; worker-src 'self'; ";
    Ok(fs::write(site.join("index.html"), with_policy(&page, "'self'", own)?)?)
}

/// The path of the wasm, and that of its bindings.
pub fn app_paths(files: &Files) -> Result<[String; 2]> {
    let wasm = files.keys().find(|path| path.ends_with("_bg.wasm")).context("Trunk wrote no wasm")?;
    let bindings = wasm.replace("_bg.wasm", ".js");
    ensure!(files.contains_key(&bindings), "Trunk wrote no bindings");
    Ok([wasm.clone(), bindings])
}

fn trim_locales(files: &mut Files, site: &Path) -> Result<()> {
    for (path, bytes) in files {
        if path.ends_with(".ftl") {
            *bytes = trimmed_locale(str::from_utf8(bytes)?).into_bytes();
            fs::write(site.join(path), bytes)?;
        }
    }
    Ok(())
}

/// The same Fluent messages, without comments, empty lines and padding.
fn trimmed_locale(source: &str) -> String {
    let lines = source.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let tight = |line: &str| match line.strip_prefix(' ') {
        Some(continued) => format!(" {}\n", continued.trim_ascii_start()),
        None => line.replacen(" = ", "=", 1) + "\n",
    };
    lines.map(tight).collect()
}

/// Moves the styles and our own scripts into the page, where they work sooner and compress better as one.
/// The requests for the wasm move ahead of them.
fn with_inline(page: &str, files: &mut Files, site: &Path) -> Result<String> {
    let (mut rest, mut styles, mut preloads) = (String::new(), String::new(), String::new());
    for piece in page.split_inclusive('>') {
        if piece.trim_start().starts_with("<link") && piece.contains("preload") {
            preloads += piece;
            continue;
        }
        let is_script = piece.trim_start().starts_with("<script");
        let path =
            files.keys().find(|path| (is_script || path.ends_with(".css")) && piece.contains(path.as_str())).cloned();
        let Some((path, bytes)) = path.and_then(|path| files.remove_entry(&path)) else {
            rest += piece;
            continue;
        };
        fs::remove_file(site.join(path))?;
        let text = String::from_utf8(bytes)?.replace('\r', "");
        if is_script { rest += &format!("<script>{}", without_comments(&text)) } else { styles += &text }
    }
    ensure!(rest.contains("</head>"), "index.html has no end of its head");
    in_head(&rest.replacen("</head>", &format!("<style>{styles}</style></head>"), 1), &preloads)
}

/// Drops only the lines that are empty, or comments as a whole.
fn without_comments(script: &str) -> String {
    let is_comment = |line: &&str| ["//", "/*", "* ", "*/"].iter().any(|start| line.starts_with(start));
    script
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !is_comment(line))
        .flat_map(|line| [line, "\n"])
        .collect()
}

fn collect(folder: &Path, prefix: &str, files: &mut Files) -> Result<()> {
    for entry in fs::read_dir(folder)? {
        let (path, name) = entry.map(|entry| (entry.path(), entry.file_name()))?;
        let name = format!("{prefix}{}", name.to_string_lossy());
        if path.is_dir() {
            collect(&path, &format!("{name}/"), files)?;
        } else {
            files.insert(name, fs::read(path)?);
        }
    }
    Ok(())
}

fn hash(bytes: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)))
}

fn in_head(page: &str, tags: &str) -> Result<String> {
    let end = page.find(CHARSET).and_then(|start| Some(start + page[start..].find('>')? + 1));
    let (before, after) = page.split_at(end.context("index.html names no charset")?);
    Ok([before, tags, after].concat())
}

/// The policy admits the page's inline scripts and styles, pictures from `images`, and files only if there is `more`.
fn with_policy(page: &str, images: &str, more: &str) -> Result<String> {
    let sources = |tag: &str| {
        let (open, close) = (format!("<{tag}"), format!("</{tag}>"));
        let inline = page
            .split(&open)
            .skip(1)
            .filter_map(|rest| rest.split_once('>'))
            .filter(|(tag, _)| !tag.contains("text/plain"));
        let texts = inline.filter_map(|(_, rest)| rest.split_once(&close)).filter(|(text, _)| !text.is_empty());
        let hashes: String = texts.map(|(text, _)| format!(" '{}'", hash(text.as_bytes()))).collect();
        format!("{}{hashes}", if more.is_empty() { "" } else { " 'self'" })
    };
    let policy = format!(
        "default-src 'none'; script-src 'wasm-unsafe-eval'{}; style-src{}; img-src {images}; {more}base-uri 'none'; \
         form-action 'none'",
        sources("script"),
        sources("style"),
    );
    in_head(page, &format!("<meta http-equiv=\"Content-Security-Policy\" content=\"{policy}\">"))
}

#[test]
fn a_locale_keeps_its_messages() {
    let source = "## Steps\n\nsum = 1 + 1 = 2\nlong =\n    a = b\n";
    assert_eq!(trimmed_locale(source), "sum=1 + 1 = 2\nlong =\n a = b\n");
}

#[test]
fn the_policy_lists_each_inline_script() {
    let page = format!("{CHARSET}utf-8><script src=\"a.js\"></script><script type=\"module\">abc</script>");
    let page = with_policy(&page, "data:", "").unwrap();
    assert!(page.contains("'wasm-unsafe-eval' 'sha256-ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD/YfIAFa0=';"), "{page}");
}
