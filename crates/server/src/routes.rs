//! The routes. Each hands its work to `tables`, off the thread that answers requests.

use std::sync::Arc;

use axum::extract::rejection::{JsonRejection, PathRejection};
use axum::extract::{DefaultBodyLimit, Path, State};
use axum::routing::{get, post};
use axum::{Json, Router, middleware};

use crate::pages::{self, Client};
use crate::tables::Tables;
use crate::wire::{Advance, Choose, Failure, FailureKind, GameEntry, Moment, NewTable, Table};
use crate::wire::{TableEntry, Undo};

const MOST_BODY_BYTES: usize = 16 << 10;

type Shared = State<Arc<Tables>>;
type Body<T> = Result<Json<T>, JsonRejection>;
type Reply<T> = Result<Json<T>, Failure>;

pub fn router(tables: Arc<Tables>, client: Client) -> Router {
    let pages =
        Router::new().route("/emblems/{name}", get(pages::emblem)).fallback(get(pages::file));
    Router::new()
        .route("/api/games", get(games))
        .route("/api/tables", get(list).post(create))
        .route("/api/tables/{id}", get(open).delete(delete))
        .route("/api/tables/{id}/choose", post(choose))
        .route("/api/tables/{id}/again", post(again))
        .route("/api/tables/{id}/undo", post(undo))
        .route("/api/tables/{id}/moments/{number}", get(moment))
        .with_state(tables)
        .merge(pages.with_state(client))
        .layer(DefaultBodyLimit::max(MOST_BODY_BYTES))
        .layer(middleware::from_fn(crate::guard::guard))
}

async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Failure> + Send + 'static,
) -> Reply<T> {
    let done = tokio::task::spawn_blocking(work).await;
    done.map_err(|error| FailureKind::Storage.with(error))?.map(Json)
}

async fn games(State(tables): Shared) -> Json<Vec<GameEntry>> {
    Json(tables.games())
}

async fn list(State(tables): Shared) -> Reply<Vec<TableEntry>> {
    blocking(move || tables.list()).await
}

async fn create(State(tables): Shared, body: Body<NewTable>) -> Reply<Table> {
    blocking(move || tables.create(&body?.0)).await
}

async fn open(State(tables): Shared, Path(id): Path<String>) -> Reply<Table> {
    blocking(move || tables.open(&id)).await
}

async fn again(State(tables): Shared, Path(id): Path<String>) -> Reply<Table> {
    blocking(move || tables.again(&id)).await
}

async fn delete(State(tables): Shared, Path(id): Path<String>) -> Reply<()> {
    blocking(move || tables.delete(&id)).await
}

async fn choose(
    State(tables): Shared,
    Path(id): Path<String>,
    body: Body<Choose>,
) -> Reply<Advance> {
    blocking(move || tables.choose(&id, &body?.0)).await
}

async fn undo(State(tables): Shared, Path(id): Path<String>, body: Body<Undo>) -> Reply<Table> {
    blocking(move || tables.undo(&id, body?.version)).await
}

async fn moment(
    State(tables): Shared,
    path: Result<Path<(String, u32)>, PathRejection>,
) -> Reply<Moment> {
    let Path((id, number)) = path?;
    blocking(move || tables.moment(&id, number)).await
}
