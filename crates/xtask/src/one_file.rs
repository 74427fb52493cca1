//! The whole app as one page.

use crate::finish::{Files, RELAYS};
use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};

const START: &str = "const text = atob(document.getElementById(\"wasm\").text);\n\
                     await __wbg_init({ module_or_path: Uint8Array.from(text, (sign) => sign.charCodeAt(0)) });";

/// The page with each file inside it. Locales, relays and the wasm become blocks of text, under their paths as ids.
pub fn all_in_one(page: &str, files: &Files) -> Result<String> {
    let (path, wasm) = files.iter().find(|(path, _)| path.ends_with("_bg.wasm")).context("Trunk wrote no wasm")?;
    let bindings = files.get(&path.replace("_bg.wasm", ".js")).context("Trunk wrote no bindings")?;

    let mut scripts = String::new();
    for (path, bytes) in files {
        if path.ends_with(".ftl") || path == RELAYS {
            scripts += &block(path, &text(bytes));
        }
    }
    scripts += &block("wasm", &BASE64_STANDARD.encode(wasm));
    scripts += &format!("<script type=\"module\">{}\n{START}</script>", text(bindings));

    let page = without_requests(page, files);
    ensure!(page.contains("</body>"), "index.html has no end of its body");
    Ok(page.replacen("</body>", &format!("{scripts}</body>"), 1))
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
            // Trunk's own start-up script.
            Some(_) if piece.ends_with("</script>") => kept += "</script>",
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
