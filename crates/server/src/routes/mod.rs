//! The routes. Each hands its work on, off the thread that answers requests.

mod games;
mod guests;
mod reports;
mod socket;
mod spare_keys;
mod tables;
mod workshop;

use std::sync::Arc;
use std::time::Duration;

use axum::extract::rejection::JsonRejection;
use axum::extract::{DefaultBodyLimit, FromRequestParts, Path};
use axum::http::header;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router, middleware};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Deserialize;
use tower_http::compression::{CompressionLayer, CompressionLevel};
use tower_http::timeout::{RequestBodyDeadlineLayer, RequestBodyTimeoutLayer};

use crate::access::{Listeners, Requester, guard, hosts_only};
use crate::error::as_failure;
use crate::library::Library;
use crate::pages::{self, WebClient};
use crate::reports::ReportService;
use crate::tables::{TableService, Visitor};
use crate::wire::{Failure, FailureKind};

const MOST_BODY_BYTES: usize = 16 << 10;
/// A body may pause for the first, and take the second in all.
const BODY_PAUSE: Duration = Duration::from_secs(10);
const BODY_DEADLINE: Duration = Duration::from_secs(300);
const MOST_FILE_NAME_LETTERS: usize = 60;

type Body<T> = Result<Json<T>, JsonRejection>;
type Reply<T> = Result<Json<T>, Failure>;

/// Every route is the host's alone, unless it takes a `Visitor` or an invitation, or is the client or a picture.
pub fn router(
    library: Arc<Library>,
    tables: Arc<TableService>,
    reports: Arc<ReportService>,
    listeners: Arc<Listeners>,
    client: WebClient,
) -> Router {
    let both = (tables.clone(), listeners.clone());
    // Only for what is large and holds no secret: a table's answers are many, and must be quick.
    let compression = CompressionLayer::new().quality(CompressionLevel::Precise(4));
    let hosts = reports::router(reports, client)
        .merge(
            games::router()
                .merge(workshop::for_the_host())
                .with_state(library.clone())
                .layer(compression.clone()),
        )
        .merge(tables::for_the_host().with_state(tables.clone()))
        .merge(guests::for_the_host().with_state(both.clone()))
        .route_layer(middleware::from_fn(hosts_only));
    Router::new()
        .route("/api/emblems", get(pages::emblem_names))
        .route("/emblems/{name}", get(pages::emblem))
        .fallback(get(pages::file))
        .with_state(client)
        .layer(compression)
        .merge(workshop::for_anyone().with_state(library))
        .merge(tables::for_visitors().with_state(tables))
        .merge(guests::for_visitors().with_state(both))
        .merge(spare_keys::router().with_state(listeners.clone()))
        .merge(hosts)
        .layer(RequestBodyTimeoutLayer::new(BODY_PAUSE))
        .layer(RequestBodyDeadlineLayer::new(BODY_DEADLINE))
        .layer(DefaultBodyLimit::max(MOST_BODY_BYTES))
        .layer(middleware::map_response(as_failure))
        .layer(middleware::from_fn_with_state(listeners, guard))
}

impl<S: Send + Sync> FromRequestParts<S> for Visitor {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Visitor, Failure> {
        #[derive(Deserialize)]
        struct Table {
            id: String,
        }
        let Path(Table { id }) = Path::from_request_parts(parts, state).await?;
        let requester = parts.extensions.get::<Requester>();
        let visitor = requester
            .ok_or_else(|| FailureKind::Forbidden.with("this request has not been let in"))?
            .at(id)?;
        let wishes =
            parts.headers.get("prefer").and_then(|it| it.to_str().ok()).unwrap_or_default();
        let prefers = |wish| wishes.split(',').any(|it| it.trim() == wish);
        Ok(Visitor {
            fetches_outlook: prefers("outlook=apart"),
            keeps_log: prefers("log=kept"),
            ..visitor
        })
    }
}

async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Failure> + Send + 'static,
) -> Reply<T> {
    let done = tokio::task::spawn_blocking(work).await;
    done.map_err(|error| FailureKind::Storage.with(error))?.map(Json)
}

/// A file to save. Only the letters and digits of its name reach the header.
fn attachment(name: &str, extension: &str, kind: &str, contents: impl IntoResponse) -> Response {
    let words = name.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
    let name: String =
        words.collect::<Vec<_>>().join("-").chars().take(MOST_FILE_NAME_LETTERS).collect();
    let name = if name.is_empty() { "undercroft" } else { &name };
    let plain = name.replace(|it: char| !it.is_ascii(), "-");
    let mut disposition = format!("attachment; filename=\"{plain}.{extension}\"");
    if plain != name {
        let name = utf8_percent_encode(name, NON_ALPHANUMERIC);
        disposition += &format!("; filename*=UTF-8''{name}.{extension}");
    }
    ([(header::CONTENT_TYPE, kind), (header::CONTENT_DISPOSITION, &disposition)], contents)
        .into_response()
}
