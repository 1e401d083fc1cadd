//! The routes of games' rules, and of the copies that users edit.

use std::sync::Arc;

use axum::Router;
use axum::body::Bytes;
use axum::extract::rejection::BytesRejection;
use axum::extract::{DefaultBodyLimit, Path, Query, State};
use axum::response::IntoResponse;
use axum::routing::{get, post};
use serde::Deserialize;
use serde_json::Value;
use undercroft_game::{Book, FILE_BYTES};
use undercroft_workshop::{Archive, MOST_ARCHIVE_BYTES};

use super::{Body, Reply, attachment, blocking};
use crate::library::Library;
use crate::wire::{CopyEntry, Draft, Failure, FailureKind, GameEntry, NewCopy, Revise};

type LibraryState = State<Arc<Library>>;

pub fn router() -> Router<Arc<Library>> {
    // JSON may double a text's length by escaping it.
    let whole_models = Router::new()
        .route("/api/copies/{id}", get(draft).put(revise))
        .layer(DefaultBodyLimit::max(2 * FILE_BYTES + 1024));
    Router::new()
        .route("/api/games", get(games))
        .route("/api/games/{key}", get(book))
        .route("/api/games/{key}/entry", get(entry))
        .route("/api/games/{key}/download", get(download))
        .route("/api/schemas/{ruleset}", get(schema))
        .route("/api/copies", get(copies).post(copy))
        .route("/api/uploads", post(upload).layer(DefaultBodyLimit::max(MOST_ARCHIVE_BYTES)))
        .merge(whole_models)
}

#[derive(Deserialize)]
struct WhichGames {
    /// The most of them to give.
    copies: Option<usize>,
}

async fn games(
    State(library): LibraryState,
    Query(which): Query<WhichGames>,
) -> Reply<Vec<GameEntry>> {
    blocking(move || library.games(which.copies.unwrap_or(usize::MAX))).await
}

async fn entry(State(library): LibraryState, Path(key): Path<String>) -> Reply<GameEntry> {
    blocking(move || library.entry(key)).await
}

async fn book(State(library): LibraryState, Path(key): Path<String>) -> Reply<Book> {
    blocking(move || library.book(&key)).await
}

async fn download(
    State(library): LibraryState,
    Path(key): Path<String>,
) -> Result<impl IntoResponse, Failure> {
    let file = blocking(move || {
        let (text, pictures) = library.download(&key)?;
        if pictures.is_empty() {
            return Ok(attachment(&key, "yaml", "application/yaml; charset=utf-8", text));
        }
        let zip = Archive::write(&text, &pictures).map_err(|it| FailureKind::Storage.with(it))?;
        Ok(attachment(&key, "zip", "application/zip", zip))
    });
    Ok(file.await?.0)
}

async fn schema(State(library): LibraryState, Path(ruleset): Path<String>) -> Reply<Value> {
    blocking(move || library.schema(&ruleset)).await
}

async fn copies(State(library): LibraryState) -> Reply<Vec<CopyEntry>> {
    blocking(move || library.copies()).await
}

async fn copy(State(library): LibraryState, body: Body<NewCopy>) -> Reply<Draft> {
    blocking(move || library.copy(&body?.0)).await
}

async fn upload(State(library): LibraryState, body: Result<Bytes, BytesRejection>) -> Reply<Draft> {
    blocking(move || library.upload(body?.to_vec())).await
}

async fn draft(State(library): LibraryState, Path(id): Path<String>) -> Reply<Draft> {
    blocking(move || library.draft(&id)).await
}

async fn revise(
    State(library): LibraryState,
    Path(id): Path<String>,
    body: Body<Revise>,
) -> Reply<Draft> {
    blocking(move || library.revise(&id, body?.0)).await
}
