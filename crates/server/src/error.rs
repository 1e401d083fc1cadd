//! Turning each way to fail into a status and a sentence.

use axum::Json;
use axum::body::to_bytes;
use axum::extract::rejection::{BytesRejection, JsonRejection, PathRejection};
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use undercroft_game::{DamagedSave, FILE_BYTES, Fault, Refusal};

use crate::wire::{Failure, FailureKind};

const MOST_REFUSAL_BYTES: usize = 4096;

impl FailureKind {
    pub(crate) fn with(self, message: impl ToString) -> Failure {
        Failure { kind: self, message: message.to_string() }
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let status = match self.kind {
            FailureKind::BadRequest => StatusCode::BAD_REQUEST,
            FailureKind::Forbidden => StatusCode::FORBIDDEN,
            FailureKind::NotFound => StatusCode::NOT_FOUND,
            FailureKind::Stale => StatusCode::CONFLICT,
            FailureKind::Refused | FailureKind::Fault => StatusCode::UNPROCESSABLE_ENTITY,
            FailureKind::Limit => StatusCode::TOO_MANY_REQUESTS,
            FailureKind::Damaged | FailureKind::Storage => StatusCode::INTERNAL_SERVER_ERROR,
        };
        (status, Json(self)).into_response()
    }
}

/// The router's own refusals, such as of a path or a method, are given the shape of all others.
pub(crate) async fn as_failure(response: Response) -> Response {
    let is_json = response.headers().get(CONTENT_TYPE).is_some_and(|it| it == "application/json");
    if is_json || !response.status().is_client_error() {
        return response;
    }
    let status = response.status();
    let said = to_bytes(response.into_body(), MOST_REFUSAL_BYTES).await.unwrap_or_default();
    let message = match &said[..] {
        [] => "there is no such route".into(),
        said => String::from_utf8_lossy(said),
    };
    (status, Json(FailureKind::BadRequest.with(message))).into_response()
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Failure {
        match refusal {
            Refusal::Fault(_) => FailureKind::Fault.with(refusal),
            _ => FailureKind::Refused.with(refusal),
        }
    }
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Failure {
        Refusal::Fault(fault).into()
    }
}

impl From<DamagedSave> for Failure {
    fn from(damaged: DamagedSave) -> Failure {
        FailureKind::Damaged.with(damaged)
    }
}

impl From<rusqlite::Error> for Failure {
    fn from(error: rusqlite::Error) -> Failure {
        FailureKind::Storage.with(format!("the saves could not be read or written: {error}"))
    }
}

impl From<JsonRejection> for Failure {
    fn from(rejection: JsonRejection) -> Failure {
        FailureKind::BadRequest.with(rejection.body_text())
    }
}

impl From<PathRejection> for Failure {
    fn from(rejection: PathRejection) -> Failure {
        FailureKind::BadRequest.with(rejection.body_text())
    }
}

impl From<BytesRejection> for Failure {
    fn from(rejection: BytesRejection) -> Failure {
        match rejection.status() {
            StatusCode::PAYLOAD_TOO_LARGE => too_large(),
            _ => FailureKind::BadRequest.with(rejection.body_text()),
        }
    }
}

pub(crate) fn too_large() -> Failure {
    FailureKind::BadRequest.with(format!("a model may be {} MiB at most", FILE_BYTES >> 20))
}
