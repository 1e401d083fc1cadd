//! The routes of the lab.

use std::sync::Arc;

use axum::Router;
use axum::extract::{Path, State};
use axum::response::IntoResponse;
use axum::routing::{get, post};
use undercroft_lab::ExampleGame;

use super::{Body, Reply, attachment, blocking};
use crate::pages::WebClient;
use crate::reports::ReportService;
use crate::wire::{Failure, FailureKind, GamePair, NewReport, ReportList, ReportView, Table};

type ReportsState = State<Arc<ReportService>>;

pub fn router(reports: Arc<ReportService>, client: WebClient) -> Router {
    let files = Router::new().route("/api/reports/{id}/as/{format}", get(download));
    Router::new()
        .route("/api/games/{key}/reports", get(list))
        .route("/api/copies/{id}", axum::routing::delete(delete_copy))
        .route("/api/reports", post(start))
        .route("/api/reports/{id}", get(open).delete(delete))
        .route("/api/reports/{id}/cancel", post(cancel))
        .route("/api/reports/{id}/watch", post(watch))
        .route("/api/reports/{id}/pairs/{game}", post(pair))
        .with_state(reports.clone())
        .merge(files.with_state((reports, client)))
}

async fn list(State(reports): ReportsState, Path(key): Path<String>) -> Reply<ReportList> {
    blocking(move || reports.list(&key)).await
}

async fn start(State(reports): ReportsState, body: Body<NewReport>) -> Reply<ReportView> {
    blocking(move || reports.start(&body?.0)).await
}

async fn open(State(reports): ReportsState, Path(id): Path<i64>) -> Reply<ReportView> {
    blocking(move || reports.open(id)).await
}

async fn cancel(State(reports): ReportsState, Path(id): Path<i64>) -> Reply<ReportView> {
    blocking(move || reports.cancel(id)).await
}

async fn delete(State(reports): ReportsState, Path(id): Path<i64>) -> Reply<()> {
    blocking(move || reports.delete(id)).await
}

async fn watch(
    State(reports): ReportsState,
    Path(id): Path<i64>,
    body: Body<ExampleGame>,
) -> Reply<Table> {
    blocking(move || reports.watch(id, body?.0)).await
}

async fn pair(State(reports): ReportsState, Path((id, game)): Path<(i64, u64)>) -> Reply<GamePair> {
    blocking(move || reports.pair(id, game)).await
}

async fn download(
    State((reports, client)): State<(Arc<ReportService>, WebClient)>,
    Path((id, format)): Path<(i64, String)>,
) -> Result<impl IntoResponse, Failure> {
    let file = blocking(move || {
        let record = reports.record(id)?;
        let (kind, text) = match format.as_str() {
            "html" => ("text/html", (client.findings)(&record.to_page())),
            "csv" => ("text/csv", record.to_page().to_csv()),
            "json" => ("application/json", format!("{:#}\n", record.to_json())),
            _ => return Err(FailureKind::NotFound.with("a report comes as html, csv or json")),
        };
        Ok(attachment(&format!("report-{id}"), &format, &format!("{kind}; charset=utf-8"), text))
    });
    Ok(file.await?.0)
}

async fn delete_copy(State(reports): ReportsState, Path(id): Path<String>) -> Reply<()> {
    blocking(move || reports.delete_copy(&id)).await
}
