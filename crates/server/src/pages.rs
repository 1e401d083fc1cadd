//! Serving the embedded client and its emblems.

use axum::Json;
use axum::extract::{Path, State};
use axum::http::{Uri, header};
use axum::response::{IntoResponse, Response};
use undercroft_lab::Page;

use crate::wire::{Failure, FailureKind};

/// The built web client.
#[derive(Clone, Copy)]
pub struct WebClient {
    /// Each file's path, without a leading slash, and its contents.
    pub files: &'static [(&'static str, &'static [u8])],
    pub emblem_names: fn() -> &'static [&'static str],
    /// The SVG path data of the emblem with a name.
    pub emblem: fn(&str) -> Option<&'static str>,
    /// A lab's findings as one HTML file.
    pub findings: fn(&Page) -> String,
}

pub async fn file(State(client): State<WebClient>, uri: Uri) -> Result<Response, Failure> {
    let path = match uri.path().trim_start_matches('/') {
        "" => "index.html",
        path => path,
    };
    let found = client.files.iter().find(|(name, _)| *name == path);
    let (_, bytes) = found.ok_or_else(|| FailureKind::NotFound.with("there is no such page"))?;
    let kind = match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("woff2") => "font/woff2",
        _ => "application/octet-stream",
    };
    // The names of assets hold a hash of their contents.
    let cache =
        if path.starts_with("assets/") { "max-age=31536000, immutable" } else { "no-cache" };
    Ok(([(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, cache)], *bytes).into_response())
}

pub async fn emblem(
    State(client): State<WebClient>,
    Path(name): Path<String>,
) -> Result<Response, Failure> {
    let outline = (client.emblem)(&name);
    let outline = outline.ok_or_else(|| FailureKind::NotFound.with("there is no such emblem"))?;
    Ok(([(header::CACHE_CONTROL, "max-age=86400")], outline).into_response())
}

pub async fn emblem_names(State(client): State<WebClient>) -> Response {
    ([(header::CACHE_CONTROL, "max-age=86400")], Json((client.emblem_names)())).into_response()
}
