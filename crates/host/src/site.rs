//! The site's files, which are built into the program.

use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use rust_embed::RustEmbed;

const PAGE: &str = "index.html";
pub const MISSING: &str = "This build has no site, only the relay. `cargo xtask dist` builds one with the site.";

#[derive(RustEmbed)]
#[folder = "../../dist/site"]
#[allow_missing = true]
pub struct Built;

pub fn is_built_in() -> bool {
    Built::get(PAGE).is_some()
}

/// A path is only ever a name to look up: nothing is read from the disk.
pub async fn file<Site: RustEmbed>(address: Uri, request: HeaderMap) -> Response {
    let path = address.path().strip_prefix('/').filter(|path| !path.is_empty()).unwrap_or(PAGE);
    let Some(file) = Site::get(path) else {
        return (StatusCode::NOT_FOUND, if path == PAGE { MISSING } else { "Not found" }).into_response();
    };
    let hash: String = file.metadata.sha256_hash().iter().take(16).map(|byte| format!("{byte:02x}")).collect();
    let tag = format!("\"{hash}\"");
    // Over plain http there is no service worker, so the browser has to ask whether its copy is still this build's.
    let caching = [(header::ETAG, tag.as_str()), (header::CACHE_CONTROL, "no-cache")];
    let known = request.get(header::IF_NONE_MATCH).and_then(|tags| tags.to_str().ok());
    if known.is_some_and(|tags| tags.contains(&tag)) {
        return (StatusCode::NOT_MODIFIED, caching).into_response();
    }
    let kind = file.metadata.mimetype();
    let charset = if kind.starts_with("text/") { "; charset=utf-8" } else { "" };
    (caching, [(header::CONTENT_TYPE, format!("{kind}{charset}"))], file.data).into_response()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(RustEmbed)]
    #[folder = "tests/site"]
    struct Sample;

    async fn get(path: &'static str, request: HeaderMap) -> Response {
        file::<Sample>(Uri::from_static(path), request).await
    }

    #[tokio::test]
    async fn each_file_has_its_type() {
        for (path, kind) in [
            ("/?from=qr", "text/html; charset=utf-8"),
            ("/app.js", "text/javascript; charset=utf-8"),
            ("/app_bg.wasm", "application/wasm"),
            ("/locales/en.ftl.txt", "text/plain; charset=utf-8"),
            ("/manifest.webmanifest", "application/manifest+json"),
        ] {
            let response = get(path, HeaderMap::new()).await;
            assert_eq!(response.status(), StatusCode::OK, "{path}");
            assert_eq!(response.headers()[header::CONTENT_TYPE], kind);
        }
    }

    #[tokio::test]
    async fn a_file_is_sent_again_only_if_the_browser_has_another() {
        let first = get("/app.js", HeaderMap::new()).await;
        assert_eq!(first.headers()[header::CACHE_CONTROL], "no-cache");
        let has = HeaderMap::from_iter([(header::IF_NONE_MATCH, first.headers()[header::ETAG].clone())]);
        assert_eq!(get("/app.js", has.clone()).await.status(), StatusCode::NOT_MODIFIED);
        assert_eq!(get("/index.html", has).await.status(), StatusCode::OK);
    }
}
