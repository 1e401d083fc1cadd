//! The routes of the editor's tools: pictures, spreadsheets, and changes to be worked out.

use std::sync::Arc;

use axum::Router;
use axum::body::Bytes;
use axum::extract::rejection::BytesRejection;
use axum::extract::{DefaultBodyLimit, Path, Query, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use serde::Deserialize;
use serde_json::Value;
use undercroft_lab::{Dial, dials};
use undercroft_workshop::{
    MOST_PICTURE_BYTES, MOST_SHEET_BYTES, Picture, Plan, Sheet, import_file,
};

use super::{Body, Reply, attachment, blocking};
use crate::library::Library;
use crate::wire::{EditRequest, Failure, FailureKind};

type LibraryState = State<Arc<Library>>;

const XLSX: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

pub fn for_the_host() -> Router<Arc<Library>> {
    Router::new()
        .route("/api/games/{key}/plan", post(plan))
        .route("/api/games/{key}/sheet", get(sheet).post(import))
        .layer(DefaultBodyLimit::max(MOST_SHEET_BYTES))
        .route("/api/games/{key}/sheet/{format}", get(export))
        .route("/api/games/{key}/schema", get(schema))
        .route("/api/games/{key}/dials", get(numbers))
        .route("/api/pictures", post(keep_picture).layer(DefaultBodyLimit::max(MOST_PICTURE_BYTES)))
}

/// A page cannot send a key for an image, and a picture's name cannot be guessed.
pub fn for_anyone() -> Router<Arc<Library>> {
    Router::new().route("/pictures/{file}", get(picture))
}

fn refused(why: String) -> Failure {
    FailureKind::Refused.with(why)
}

fn file(body: Result<Bytes, BytesRejection>, what: &str, most: usize) -> Result<Bytes, Failure> {
    body.map_err(|rejection| match rejection.status() {
        StatusCode::PAYLOAD_TOO_LARGE => {
            FailureKind::BadRequest.with(format!("{what} may be {} MiB at most", most >> 20))
        }
        _ => rejection.into(),
    })
}

async fn plan(
    State(library): LibraryState,
    Path(key): Path<String>,
    body: Body<EditRequest>,
) -> Reply<Plan> {
    blocking(move || library.plan(&key, &body?.0)).await
}

async fn sheet(State(library): LibraryState, Path(key): Path<String>) -> Reply<Sheet> {
    blocking(move || Ok(Sheet::of(&library.workpiece(&key)?))).await
}

async fn import(
    State(library): LibraryState,
    Path(key): Path<String>,
    body: Result<Bytes, BytesRejection>,
) -> Reply<Plan> {
    let bytes = file(body, "a spreadsheet", MOST_SHEET_BYTES)?;
    blocking(move || import_file(&library.workpiece(&key)?, &bytes).map_err(refused)).await
}

async fn export(
    State(library): LibraryState,
    Path((key, format)): Path<(String, String)>,
) -> Result<Response, Failure> {
    let file = blocking(move || {
        let sheet = Sheet::of(&library.workpiece(&key)?);
        match format.as_str() {
            "csv" => Ok(attachment(&key, "csv", "text/csv; charset=utf-8", sheet.to_csv())),
            "xlsx" => Ok(attachment(&key, "xlsx", XLSX, sheet.to_xlsx().map_err(refused)?)),
            _ => Err(FailureKind::NotFound.with("a spreadsheet comes as csv or xlsx")),
        }
    });
    Ok(file.await?.0)
}

async fn schema(State(library): LibraryState, Path(key): Path<String>) -> Reply<Value> {
    blocking(move || {
        let game = library.game(&key)?;
        game.schema().or_else(|_| library.schema(game.info().ruleset))
    })
    .await
}

async fn numbers(State(library): LibraryState, Path(key): Path<String>) -> Reply<Vec<Dial>> {
    blocking(move || Ok(dials(&library.game(&key)?.model().to_json()))).await
}

#[derive(Deserialize)]
struct Upload {
    /// That of its file.
    name: Option<String>,
}

async fn keep_picture(
    State(library): LibraryState,
    Query(upload): Query<Upload>,
    body: Result<Bytes, BytesRejection>,
) -> Reply<String> {
    let bytes = file(body, "a picture", MOST_PICTURE_BYTES)?;
    blocking(move || {
        let picture = Picture::new(upload.name.as_deref().unwrap_or("picture"), bytes.to_vec())
            .map_err(refused)?;
        library.keep_pictures(std::slice::from_ref(&picture)).map(|()| picture.name)
    })
    .await
}

async fn picture(
    State(library): LibraryState,
    Path(file): Path<String>,
) -> Result<Response, Failure> {
    let found = blocking(move || library.picture(&format!("pictures/{file}"))).await?.0;
    let picture = found.ok_or_else(|| FailureKind::NotFound.with("there is no such picture"))?;
    let headers = [
        (header::CONTENT_TYPE, picture.media_type()),
        (header::CACHE_CONTROL, "private, max-age=31536000, immutable"),
    ];
    Ok((headers, picture.bytes).into_response())
}
