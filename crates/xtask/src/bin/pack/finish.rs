//! What Trunk's output lacks: the code in parts, a Content-Security-Policy, the service worker, and the one-file app.

use crate::one_file::all_in_one;
use crate::parts::Parts;
use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};
use std::collections::BTreeMap;
use std::{fs, path::Path};
use xtask::run::root;

const CHARSET: &str = "<meta charset=";
const UNSTAMPED: &str = "{ id: \"\", files: {} }";
/// Whoever hosts the site may edit this file, so it is no part of the build.
pub const RELAYS: &str = "relays.json";

/// Each file but the page, by its path.
pub type Files = BTreeMap<String, Vec<u8>>;

/// Where a page's resources may come from.
#[derive(Clone, Copy)]
enum Sources {
    /// The page alone, as in the one-file app.
    Page,
    /// The page, and the files of its site.
    Site,
}

pub fn finish(site: &Path, one_file: &Path, parts: Parts) -> Result<()> {
    let mut files = Files::new();
    collect(site, "", &mut files)?;
    let page = files.remove("index.html").context("Trunk wrote no index.html")?;
    // Browsers hash a script after turning its line ends into LF.
    let page = String::from_utf8(page)?.replace("\r\n", "\n");
    trim_locales(&mut files, site)?;
    let page = with_inline(&page, &mut files, site)?;

    let whole_app = all_in_one(&page, &files, &parts)?;
    fs::write(one_file, with_policy(&whole_app, Sources::Page)?)?;

    let page = with_parts(&page, &mut files, parts, site)?;
    super::locales::cut_in_two(&mut files, &page, site)?;
    files.remove(RELAYS).context("Trunk wrote no relays.json")?;
    let files = with_locales_as_text(files, site)?;
    let id = write_worker(site, &page, &files)?;
    let page = in_head(&page, &format!("<meta name=\"build\" content=\"{id}\">"))?;
    fs::write(site.join("index.html"), with_policy(&page, Sources::Site)?)?;
    Ok(())
}

/// Adds the code, and the script that starts it. The page asks for the first part ahead of all else.
fn with_parts(page: &str, files: &mut Files, parts: Parts, site: &Path) -> Result<String> {
    let Parts { name, loader, files: code } = parts;
    for (path, bytes) in code {
        fs::write(site.join(&path), &bytes)?;
        files.insert(path, bytes);
    }
    // Not a preload link: WebKit does not hand its answer to `fetch`, and would download the part twice.
    let requests = format!(
        "<link rel=\"modulepreload\" href=\"./{loader}\"><link rel=\"modulepreload\" href=\"./{name}.js\">\
         <script>const firstPart = fetch(\"./{name}_bg.wasm\"); firstPart.catch(() => {{}});</script>"
    );
    let start = format!("import init from \"./{name}.js\"; {}", start_with("init", "firstPart"));
    in_head(&page.replacen("</head>", &format!("<script type=\"module\">{start}</script></head>"), 1), &requests)
}

/// With no `await`: WebKit spins for ever if the page is reloaded while a module waits at its top level.
pub fn start_with(init: &str, wasm: &str) -> String {
    format!("{init}({{ module_or_path: {wasm} }}).catch(reportError);")
}

/// Stamps the service worker with each file's hash and with the build's id, which it returns.
fn write_worker(site: &Path, page: &str, files: &Files) -> Result<String> {
    let worker = fs::read_to_string(root().join("web/worker/service-worker.js"))?;
    let worker = without_comments(&worker);
    ensure!(worker.contains(UNSTAMPED), "the service worker has no place for the build");

    let hashes: Vec<String> = files.iter().map(|(path, bytes)| format!("{path:?}: {:?}", hash(bytes))).collect();
    let hashes = hashes.join(", ");
    let id = short_hash([page, &worker, &hashes].concat().as_bytes());

    let stamp = format!("{{ id: {id:?}, files: {{ {hashes} }} }}");
    fs::write(site.join("service-worker.js"), worker.replace(UNSTAMPED, &stamp))?;
    Ok(id)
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

/// Some hosts serve only the endings that they know. `rescue.js` has the same name.
fn with_locales_as_text(files: Files, site: &Path) -> Result<Files> {
    let mut renamed = Files::new();
    for (mut path, bytes) in files {
        if path.ends_with(".ftl") {
            fs::rename(site.join(&path), site.join(format!("{path}.txt")))?;
            path += ".txt";
        }
        renamed.insert(path, bytes);
    }
    Ok(renamed)
}

/// The same Fluent messages, without comments, empty lines and padding.
fn trimmed_locale(source: &str) -> String {
    let mut trimmed = String::new();
    for line in source.lines() {
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        match line.strip_prefix(' ') {
            Some(continued) => trimmed += &format!(" {}", continued.trim_ascii_start()),
            None => trimmed += &line.replacen(" = ", "=", 1),
        }
        trimmed.push('\n');
    }
    trimmed
}

/// Moves the styles and our own scripts into the page, where they work sooner and compress better as one.
fn with_inline(page: &str, files: &mut Files, site: &Path) -> Result<String> {
    let mut rest = String::new();
    let mut styles = String::new();
    for piece in page.split_inclusive('>') {
        let is_script = piece.trim_start().starts_with("<script");
        let moves_in = |path: &&String| (is_script || path.ends_with(".css")) && piece.contains(path.as_str());
        let Some(path) = files.keys().find(moves_in).cloned() else {
            rest += piece;
            continue;
        };
        let text = str::from_utf8(&files[&path])?.replace('\r', "");
        files.remove(&path);
        fs::remove_file(site.join(path))?;
        if is_script {
            rest += "<script>";
            rest += &without_comments(&text);
        } else {
            styles += &text;
        }
    }
    ensure!(rest.contains("</head>"), "index.html has no end of its head");
    Ok(rest.replacen("</head>", &format!("<style>{styles}</style></head>"), 1))
}

/// For our own scripts. Drops only the lines that are empty, or comments as a whole.
fn without_comments(script: &str) -> String {
    let mut kept = String::new();
    for line in script.lines().map(str::trim) {
        let is_comment = ["//", "/*", "* ", "*/"].iter().any(|start| line.starts_with(start));
        if !line.is_empty() && !is_comment {
            kept += line;
            kept.push('\n');
        }
    }
    kept
}

pub fn collect(folder: &Path, prefix: &str, files: &mut Files) -> Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let path = entry.path();
        let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
        if path.is_dir() {
            collect(&path, &format!("{name}/"), files)?;
        } else {
            files.insert(name, fs::read(path)?);
        }
    }
    Ok(())
}

pub fn short_hash(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

fn hash(bytes: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)))
}

/// Puts `tags` straight after the charset, which has to come first.
fn in_head(page: &str, tags: &str) -> Result<String> {
    let start = page.find(CHARSET).context("index.html names no charset")?;
    let length = page[start..].find('>').context("the charset's tag has no end")? + 1;
    let (before, after) = page.split_at(start + length);
    Ok([before, tags, after].concat())
}

/// The policy admits the page's inline scripts and styles by their hashes.
fn with_policy(page: &str, sources: Sources) -> Result<String> {
    let scripts = inline_hashes(page, "script");
    let styles = inline_hashes(page, "style");
    let admitted = match sources {
        Sources::Page => {
            format!("script-src 'wasm-unsafe-eval'{scripts}; style-src{styles}; img-src data:; connect-src ws: wss:")
        }
        Sources::Site => format!(
            "script-src 'wasm-unsafe-eval' 'self'{scripts}; style-src 'self'{styles}; img-src 'self' data:; \
             connect-src 'self' ws: wss:; manifest-src 'self'; worker-src 'self'"
        ),
    };
    let policy = format!("default-src 'none'; {admitted}; base-uri 'none'; form-action 'none'");
    in_head(page, &format!("<meta http-equiv=\"Content-Security-Policy\" content=\"{policy}\">"))
}

/// The hash of each such element's text, quoted and after a space.
fn inline_hashes(page: &str, tag: &str) -> String {
    let mut hashes = String::new();
    for element in page.split(&format!("<{tag}")).skip(1) {
        let Some((attributes, rest)) = element.split_once('>') else { continue };
        let Some((text, _)) = rest.split_once(&format!("</{tag}>")) else { continue };
        if !text.is_empty() && !attributes.contains("text/plain") {
            hashes += &format!(" '{}'", hash(text.as_bytes()));
        }
    }
    hashes
}

#[test]
fn a_locale_keeps_its_messages() {
    let source = "## Steps\n\nsum = 1 + 1 = 2\nlong =\n    a = b\n";
    assert_eq!(trimmed_locale(source), "sum=1 + 1 = 2\nlong =\n a = b\n");
}

#[test]
fn the_policy_lists_each_inline_script() {
    let page = format!("{CHARSET}utf-8><script src=\"a.js\"></script><script type=\"module\">abc</script>");
    let page = with_policy(&page, Sources::Page).unwrap();
    assert!(page.contains("'wasm-unsafe-eval' 'sha256-ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD/YfIAFa0=';"), "{page}");
}

#[cfg(test)]
mod whole {
    use super::*;

    /// The page, the worker and the one file that come of a small site with this `relays.json`.
    fn finished(name: &str, relays: &str) -> [String; 3] {
        let folder = std::env::temp_dir().join(format!("gambeson-{name}-{}", std::process::id()));
        let site = folder.join("site");
        fs::create_dir_all(&site).unwrap();
        let page = format!("<head>{CHARSET}utf-8><script>use('{RELAYS}')</script></head><body></body>");
        for (path, text) in [("index.html", page.as_str()), (RELAYS, relays)] {
            fs::write(site.join(path), text).unwrap();
        }
        let files = ["first.js", "first_bg.wasm", "parts.js"].map(|path| (path.to_owned(), Vec::new())).into();
        let parts = Parts { name: "first".to_owned(), loader: "parts.js".to_owned(), files };
        finish(&site, &folder.join("one.html"), parts).unwrap();
        let read = |path| fs::read_to_string(folder.join(path)).unwrap();
        assert_eq!(read("site/relays.json"), relays);
        let texts = ["site/index.html", "site/service-worker.js", "one.html"].map(read);
        fs::remove_dir_all(folder).unwrap();
        texts
    }

    #[test]
    fn the_list_is_in_the_one_file_and_no_part_of_the_build() {
        let [page, worker, one_file] = finished("listed", r#"["ws://a.test"]"#);
        assert!(one_file.contains(r#"<script type="text/plain" id="relays.json">["ws://a.test"]</script>"#));
        assert!(one_file.contains("use('relays.json')"));
        assert!(!worker.contains(RELAYS));
        assert_eq!([page, worker], finished("edited", "[]")[..2]);
    }

    #[test]
    fn no_page_waits_for_the_start_at_its_top_level() {
        let [page, _, one_file] = finished("start", "[]");
        for page in [page, one_file] {
            let (_, module) = page.split_once("<script type=\"module\">").unwrap();
            let start = module.lines().find(|line| line.contains("module_or_path")).unwrap();
            assert!(!start.contains("await"), "{start}");
        }
    }

    #[test]
    fn the_policies_admit_sockets_and_inline_images() {
        let [page, _, one_file] = finished("policies", "[]");
        assert!(page.contains("; img-src 'self' data:; connect-src 'self' ws: wss:;"), "{page}");
        assert!(one_file.contains("; img-src data:; connect-src ws: wss:;"), "{one_file}");
    }
}
