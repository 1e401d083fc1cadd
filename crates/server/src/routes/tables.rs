//! The routes of games in progress.

use std::sync::Arc;

use axum::Router;
use axum::body::Bytes;
use axum::extract::rejection::BytesRejection;
use axum::extract::{DefaultBodyLimit, Path, State};
use axum::response::IntoResponse;
use axum::routing::{delete, get, post, put};
use undercroft_game::{Book, Hint, Json, Review, Seat};

use super::{Body, Reply, attachment, blocking};
use crate::replay::{MOST_FILE_BYTES, ReplayError};
use crate::tables::{TableService, Visitor};
use crate::wire::{
    Advance, BotTurn, Choose, Failure, FailureKind, Fork, HOST, LendSeat, LogPage, Moment,
    NewTable, SeatBots, SetPause, Table, TableEntry, TextBody, Undo, Update,
};

type TablesState = State<Arc<TableService>>;

pub fn for_the_host() -> Router<Arc<TableService>> {
    Router::new()
        .route("/api/tables", get(list).post(create))
        .route("/api/tables/{id}", delete(remove))
        .route("/api/tables/{id}/title", put(rename))
        .route("/api/tables/{id}/bots", put(seat))
        .route("/api/tables/{id}/again", post(again))
        .route("/api/tables/{id}/fork", post(fork))
        .route("/api/replays", post(import).layer(DefaultBodyLimit::max(MOST_FILE_BYTES)))
}

pub fn for_visitors() -> Router<Arc<TableService>> {
    Router::new()
        .route("/api/tables/{id}", get(open))
        .route("/api/tables/{id}/since/{version}/{moment}", get(since))
        .route("/api/tables/{id}/entry", get(entry))
        .route("/api/tables/{id}/log/{moment}", get(log_before))
        .route("/api/tables/{id}/seats/{seat}", put(lend_seat))
        .route("/api/tables/{id}/pause", put(pause))
        .route("/api/tables/{id}/rules", get(book))
        .route("/api/tables/{id}/choose", post(choose))
        .route("/api/tables/{id}/bots", post(move_bot))
        .route("/api/tables/{id}/outlook/{version}", get(outlook))
        .route("/api/tables/{id}/hint", get(hint))
        .route("/api/tables/{id}/hint/{seat}", get(hint_for_seat))
        .route("/api/tables/{id}/review", get(review))
        .route("/api/tables/{id}/undo", post(undo))
        .route("/api/tables/{id}/moments/{number}", get(moment))
        .route("/api/tables/{id}/export", get(export))
}

async fn list(State(tables): TablesState) -> Reply<Vec<TableEntry>> {
    blocking(move || tables.list()).await
}

async fn create(State(tables): TablesState, body: Body<NewTable>) -> Reply<Table> {
    blocking(move || tables.create(&body?.0)).await
}

async fn remove(State(tables): TablesState, Path(id): Path<String>) -> Reply<()> {
    blocking(move || tables.delete(&id)).await
}

async fn rename(
    State(tables): TablesState,
    Path(id): Path<String>,
    body: Body<TextBody>,
) -> Reply<()> {
    blocking(move || tables.rename(&id, &body?.text)).await
}

async fn seat(State(tables): TablesState, host: Visitor, body: Body<SeatBots>) -> Reply<Table> {
    blocking(move || tables.seat(&Visitor { person: HOST, ..host }, body?.0)).await
}

async fn lend_seat(
    State(tables): TablesState,
    visitor: Visitor,
    Path((_, seat)): Path<(String, Seat)>,
    body: Body<LendSeat>,
) -> Reply<()> {
    blocking(move || tables.lend_seat(&visitor, seat, body?.bot)).await
}

async fn pause(State(tables): TablesState, visitor: Visitor, body: Body<SetPause>) -> Reply<()> {
    blocking(move || tables.pause(&visitor, body?.is_paused)).await
}

async fn entry(State(tables): TablesState, visitor: Visitor) -> Reply<TableEntry> {
    blocking(move || tables.entry(&visitor)).await
}

async fn log_before(
    State(tables): TablesState,
    visitor: Visitor,
    Path((_, moment)): Path<(String, u32)>,
) -> Reply<LogPage> {
    blocking(move || tables.log_before(&visitor, moment)).await
}

async fn again(State(tables): TablesState, Path(id): Path<String>) -> Reply<Table> {
    blocking(move || tables.again(&id)).await
}

async fn fork(
    State(tables): TablesState,
    Path(id): Path<String>,
    body: Body<Fork>,
) -> Reply<Table> {
    blocking(move || tables.fork(&id, body?.moment)).await
}

async fn import(State(tables): TablesState, body: Result<Bytes, BytesRejection>) -> Reply<Table> {
    let file = body.map_err(|_| FailureKind::BadRequest.with(ReplayError::TooLarge))?;
    blocking(move || tables.import(&file)).await
}

async fn open(State(tables): TablesState, visitor: Visitor) -> Reply<Table> {
    blocking(move || tables.open(&visitor)).await
}

async fn since(
    State(tables): TablesState,
    visitor: Visitor,
    Path((_, version, moment)): Path<(String, u32, u32)>,
) -> Reply<Update> {
    blocking(move || tables.since(&visitor, version, moment)).await
}

async fn book(State(tables): TablesState, visitor: Visitor) -> Reply<Book> {
    blocking(move || tables.book(&visitor.table)).await
}

async fn choose(
    State(tables): TablesState,
    visitor: Visitor,
    body: Body<Choose>,
) -> Reply<Advance> {
    blocking(move || tables.choose(&visitor, &body?.0)).await
}

async fn move_bot(
    State(tables): TablesState,
    visitor: Visitor,
    body: Body<BotTurn>,
) -> Reply<Advance> {
    blocking(move || tables.move_bot(&visitor, &body?.0)).await
}

async fn outlook(
    State(tables): TablesState,
    visitor: Visitor,
    Path((_, version)): Path<(String, u32)>,
) -> Reply<Option<Json>> {
    blocking(move || tables.outlook(&visitor, version)).await
}

async fn hint(State(tables): TablesState, visitor: Visitor) -> Reply<Hint> {
    blocking(move || tables.hint(&visitor, None)).await
}

async fn hint_for_seat(
    State(tables): TablesState,
    visitor: Visitor,
    Path((_, seat)): Path<(String, Seat)>,
) -> Reply<Hint> {
    blocking(move || tables.hint(&visitor, Some(seat))).await
}

async fn review(State(tables): TablesState, visitor: Visitor) -> Reply<Review> {
    blocking(move || tables.review(&visitor)).await
}

async fn undo(State(tables): TablesState, visitor: Visitor, body: Body<Undo>) -> Reply<Table> {
    blocking(move || tables.undo(&visitor, body?.version)).await
}

async fn moment(
    State(tables): TablesState,
    visitor: Visitor,
    Path((_, number)): Path<(String, u32)>,
) -> Reply<Moment> {
    blocking(move || tables.moment(&visitor, number)).await
}

async fn export(
    State(tables): TablesState,
    visitor: Visitor,
) -> Result<impl IntoResponse, Failure> {
    let (name, file) = blocking(move || tables.export(&visitor)).await?.0;
    Ok(attachment(&name, "replay", "application/octet-stream", file))
}
