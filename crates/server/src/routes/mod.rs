//! The routes. Each hands its work on, off the thread that answers requests.

mod games;
mod guests;
mod reports;
mod socket;
mod tables;

use std::sync::Arc;

use axum::extract::rejection::JsonRejection;
use axum::extract::{DefaultBodyLimit, FromRequestParts, Path};
use axum::http::header;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router, middleware};
use serde::Deserialize;
use tower_http::compression::{CompressionLayer, CompressionLevel};

use crate::access::{Listeners, Requester, guard, hosts_only};
use crate::error::as_failure;
use crate::library::Library;
use crate::pages::{self, WebClient};
use crate::reports::ReportService;
use crate::tables::{TableService, Visitor};
use crate::wire::{Failure, FailureKind};

const MOST_BODY_BYTES: usize = 16 << 10;

type Body<T> = Result<Json<T>, JsonRejection>;
type Reply<T> = Result<Json<T>, Failure>;

/// Every route is the host's alone, unless it takes a `Visitor` or an invitation, or is the client.
pub fn router(library: Arc<Library>, listeners: Arc<Listeners>, client: WebClient) -> Router {
    let tables = Arc::new(TableService::new(library.clone(), listeners.keys.clone()));
    let reports = Arc::new(ReportService::new(library.clone(), tables.clone()));
    let both = (tables.clone(), listeners.clone());
    // Only for what is large and holds no secret: a table's answers are many, and must be quick.
    let compression = CompressionLayer::new().quality(CompressionLevel::Precise(4));
    let hosts = reports::router(reports, client)
        .merge(games::router().with_state(library).layer(compression.clone()))
        .merge(tables::for_the_host().with_state(tables.clone()))
        .merge(guests::for_the_host().with_state(both.clone()))
        .route_layer(middleware::from_fn(hosts_only));
    Router::new()
        .route("/api/emblems", get(pages::emblem_names))
        .route("/emblems/{name}", get(pages::emblem))
        .fallback(get(pages::file))
        .with_state(client)
        .layer(compression)
        .merge(tables::for_visitors().with_state(tables))
        .merge(guests::for_visitors().with_state(both))
        .merge(hosts)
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
        let fetches_outlook = parts.headers.get("prefer").is_some_and(|it| it == "outlook=apart");
        Ok(Visitor { fetches_outlook, ..visitor })
    }
}

async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Failure> + Send + 'static,
) -> Reply<T> {
    let done = tokio::task::spawn_blocking(work).await;
    done.map_err(|error| FailureKind::Storage.with(error))?.map(Json)
}

/// A file to save. Only plain letters and digits of its name reach the header.
fn attachment(name: &str, extension: &str, kind: &str, contents: impl IntoResponse) -> Response {
    let name = name.replace(|it: char| !it.is_ascii_alphanumeric(), "-");
    let disposition = format!("attachment; filename=\"{name}.{extension}\"");
    ([(header::CONTENT_TYPE, kind), (header::CONTENT_DISPOSITION, &disposition)], contents)
        .into_response()
}
