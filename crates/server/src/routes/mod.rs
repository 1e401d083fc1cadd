//! The routes. Each hands its work on, off the thread that answers requests.

mod games;
mod reports;
mod tables;

use std::sync::Arc;

use axum::extract::DefaultBodyLimit;
use axum::extract::rejection::JsonRejection;
use axum::routing::get;
use axum::{Json, Router, middleware};

use crate::library::Library;
use crate::pages::{self, Client};
use crate::reports::Reports;
use crate::tables::Tables;
use crate::wire::{Failure, FailureKind};

const MOST_BODY_BYTES: usize = 16 << 10;

type Body<T> = Result<Json<T>, JsonRejection>;
type Reply<T> = Result<Json<T>, Failure>;

pub fn router(tables: Arc<Tables>, library: Arc<Library>, client: Client) -> Router {
    let reports = Arc::new(Reports::new(library.clone(), tables.clone()));
    Router::new()
        .route("/api/emblems", get(pages::emblem_names))
        .route("/emblems/{name}", get(pages::emblem))
        .fallback(get(pages::file))
        .with_state(client)
        .merge(reports::router(reports, client))
        .merge(games::router().with_state(library))
        .merge(tables::router().with_state(tables))
        .layer(DefaultBodyLimit::max(MOST_BODY_BYTES))
        .layer(middleware::from_fn(crate::guard::guard))
}

async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Failure> + Send + 'static,
) -> Reply<T> {
    let done = tokio::task::spawn_blocking(work).await;
    done.map_err(|error| FailureKind::Storage.with(error))?.map(Json)
}
