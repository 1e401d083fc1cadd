//! The routes of games in progress.

use std::sync::Arc;

use axum::Router;
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use axum::routing::{get, post};
use undercroft_game::{Book, Hint};

use super::{Body, Reply, blocking};
use crate::tables::Tables;
use crate::wire::{Advance, BotTurn, Choose, Moment, NewTable, SeatBots, Table, TableEntry, Undo};

type Shared = State<Arc<Tables>>;

pub fn router() -> Router<Arc<Tables>> {
    Router::new()
        .route("/api/tables", get(list).post(create))
        .route("/api/tables/{id}", get(open).delete(delete))
        .route("/api/tables/{id}/rules", get(book))
        .route("/api/tables/{id}/choose", post(choose))
        .route("/api/tables/{id}/bots", post(move_bot).put(seat_bots))
        .route("/api/tables/{id}/hint", get(hint))
        .route("/api/tables/{id}/again", post(again))
        .route("/api/tables/{id}/undo", post(undo))
        .route("/api/tables/{id}/moments/{number}", get(moment))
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

async fn book(State(tables): Shared, Path(id): Path<String>) -> Reply<Book> {
    blocking(move || tables.book(&id)).await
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

async fn move_bot(
    State(tables): Shared,
    Path(id): Path<String>,
    body: Body<BotTurn>,
) -> Reply<Advance> {
    blocking(move || tables.move_bot(&id, body?.version)).await
}

async fn seat_bots(
    State(tables): Shared,
    Path(id): Path<String>,
    body: Body<SeatBots>,
) -> Reply<Table> {
    blocking(move || tables.seat_bots(&id, body?.0.bots)).await
}

async fn hint(State(tables): Shared, Path(id): Path<String>) -> Reply<Hint> {
    blocking(move || tables.hint(&id)).await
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
