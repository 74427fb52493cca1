//! The whole app as one page.

use crate::finish::{Files, RELAYS, start_with};
use crate::parts::Parts;
use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};

/// Answers as a host would, with the wasm in the block of that id.
const FROM_PAGE: &str = "async function fromPage(id) {\n\
    const bytes = Uint8Array.from(atob(document.getElementById(id).text), (sign) => sign.charCodeAt(0));\n\
    return new Response(bytes, { headers: { \"content-type\": \"application/wasm\" } });\n}";

/// The page with each file inside it. Locales, relays and the wasm become blocks of text, under their paths as ids.
pub fn all_in_one(page: &str, files: &Files, parts: &Parts) -> Result<String> {
    let mut scripts = String::new();
    for (path, bytes) in files.iter().chain(&parts.files) {
        if path.ends_with(".ftl") || path == RELAYS {
            scripts += &block(path, &text(bytes));
        } else if path.ends_with(".wasm") {
            scripts += &block(path, &BASE64_STANDARD.encode(bytes));
        }
    }
    scripts += &format!("<script type=\"module\">{}</script>", one_module(parts)?);

    let page = without_requests(page, files);
    ensure!(page.contains("</body>"), "index.html has no end of its body");
    Ok(page.replacen("</body>", &format!("{scripts}</body>"), 1))
}

/// The loader and the bindings import each other, which scripts in a page cannot.
fn one_module(parts: &Parts) -> Result<String> {
    let script =
        |path: &str| parts.files.get(path).map(|bytes| text(bytes)).with_context(|| format!("{path} is missing"));
    let mut loader = script(&parts.loader)?
        .replace(&format!("import {{ initSync }} from \"./{}.js\";", parts.name), "")
        .replace("export const ", "loaders.");
    for path in parts.files.keys() {
        loader =
            loader.replace(&format!("fetch(new URL(\"./{path}\", import.meta.url))"), &format!("fromPage({path:?})"));
    }
    ensure!(!loader.contains("\"./"), "the loader of the parts names a file in a new way");

    let from_loader = format!(" from \"./{}\"", parts.loader);
    let mut bindings = String::new();
    for line in script(&format!("{}.js", parts.name))?.lines() {
        let imported = line.strip_prefix("import * as ").and_then(|rest| rest.strip_suffix(&from_loader));
        bindings += &imported.map_or_else(|| format!("{line}\n"), |name| format!("const {name} = loaders;\n"));
    }
    ensure!(!bindings.contains(&from_loader), "the bindings import the loader in a new way");

    let start = start_with("__wbg_init", &format!("fromPage(\"{}_bg.wasm\")", parts.name));
    Ok(format!("{FROM_PAGE}\nconst loaders = {{}};\n{{{loader}}}\n{bindings}{start}"))
}

/// The icon moves into its tag, and every other tag that names a file goes.
fn without_requests(page: &str, files: &Files) -> String {
    let mut kept = String::new();
    for piece in page.split_inclusive('>') {
        // No tag asks for the relays, so a script that names them stays.
        let named = files.iter().find(|(path, _)| *path != RELAYS && piece.contains(path.as_str()));
        match named {
            Some((path, bytes)) if piece.contains("rel=icon") => {
                let address = format!("\"data:image/png;base64,{}\"", BASE64_STANDARD.encode(bytes));
                kept += &piece.replace(path, &address);
            }
            Some(_) => {}
            None => kept += piece,
        }
    }
    kept
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).replace("\r\n", "\n")
}

fn block(id: &str, text: &str) -> String {
    format!("<script type=\"text/plain\" id=\"{id}\">{text}</script>")
}
