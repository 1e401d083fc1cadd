//! Turning each way to fail into a status and a sentence.

use axum::Json;
use axum::extract::rejection::{BytesRejection, JsonRejection, PathRejection};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use undercroft_game::{Damaged, FILE_BYTES, Fault, Refusal};

use crate::wire::{Failure, FailureKind};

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

impl From<Damaged> for Failure {
    fn from(damaged: Damaged) -> Failure {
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
