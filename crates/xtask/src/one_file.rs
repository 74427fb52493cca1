//! The whole app as one page.

use crate::finish::{Files, app_paths};
use anyhow::{Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};

/// The page with each file inside it. Locales and the wasm become blocks of text, under their paths as ids.
pub fn all_in_one(page: &str, files: &Files) -> Result<String> {
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).replace("\r\n", "\n");
    let named = |tag: &str| files.iter().find(|(path, _)| tag.contains(path.as_str()));
    let (mut single, mut scripts) = (String::new(), String::new());
    for piece in page.split_inclusive('>') {
        match named(piece) {
            Some((path, bytes)) if path.ends_with(".svg") => {
                single +=
                    &piece.replace(path, &format!("\"data:image/svg+xml;base64,{}\"", BASE64_STANDARD.encode(bytes)));
            }
            // Trunk's own start-up script.
            Some(_) if piece.ends_with("</script>") => single += "</script>",
            Some(_) => {}
            None => single += piece,
        }
    }
    let block = |id: &str, text: &str| format!("<script type=\"text/plain\" id=\"{id}\">{text}</script>");
    scripts
        .extend(files.iter().filter(|(path, _)| path.ends_with(".ftl")).map(|(path, bytes)| block(path, &text(bytes))));
    let [wasm, glue] = app_paths(files)?.map(|path| &files[&path]);
    let glue = text(glue);
    let start = "const text = atob(document.getElementById(\"wasm\").text);\n\
                 await __wbg_init({ module_or_path: Uint8Array.from(text, (sign) => sign.charCodeAt(0)) });";
    scripts += &block("wasm", &BASE64_STANDARD.encode(wasm));
    scripts += &format!("<script type=\"module\">{glue}\n{start}</script>");
    ensure!(single.contains("</body>"), "index.html has no end of its body");
    Ok(single.replacen("</body>", &(scripts + "</body>"), 1))
}
