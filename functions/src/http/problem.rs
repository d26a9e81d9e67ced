//! The one place where an error becomes HTTP (RFC 9457).

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use glovebox_error::{Error, ErrorKind};
use serde::Serialize;
use utoipa::ToSchema;

pub(crate) type Result<T> = std::result::Result<T, Problem>;
pub(crate) type Reply<T> = Result<Json<T>>;

pub(crate) struct Problem {
    error: Error,
    retry_after_s: Option<u32>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Problem)]
pub(crate) struct ProblemDocument {
    r#type: &'static str,
    title: &'static str,
    status: u16,
    /// The cause, for people.
    detail: String,
    /// The cause, for programs. It never changes.
    code: String,
}

impl<E: Into<Error>> From<E> for Problem {
    fn from(error: E) -> Self {
        Self { error: error.into(), retry_after_s: None }
    }
}

impl Problem {
    pub(crate) fn retry_after(self, seconds: u32) -> Self {
        Self { retry_after_s: Some(seconds), ..self }
    }

    fn status(&self) -> StatusCode {
        match self.error.kind {
            ErrorKind::Malformed => StatusCode::BAD_REQUEST,
            ErrorKind::Invalid => StatusCode::UNPROCESSABLE_ENTITY,
            ErrorKind::Unauthorized => StatusCode::UNAUTHORIZED,
            ErrorKind::Forbidden => StatusCode::FORBIDDEN,
            ErrorKind::NotFound => StatusCode::NOT_FOUND,
            ErrorKind::WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
            ErrorKind::Conflict => StatusCode::CONFLICT,
            ErrorKind::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            ErrorKind::WrongMediaType => StatusCode::UNSUPPORTED_MEDIA_TYPE,
            ErrorKind::TooSlow => StatusCode::REQUEST_TIMEOUT,
            ErrorKind::TooMany => StatusCode::TOO_MANY_REQUESTS,
            ErrorKind::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
            ErrorKind::Internal => StatusCode::INTERNAL_SERVER_ERROR,
        }
    }

    pub(crate) fn document(self) -> ProblemDocument {
        let status = self.status();
        let Error { code, message: detail, .. } = self.error;
        if status.is_server_error() {
            tracing::error!(code, detail, "a request failed");
        }
        let title = status.canonical_reason().unwrap_or_default();
        ProblemDocument { r#type: "about:blank", title, status: status.as_u16(), detail, code }
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let media_type = [(header::CONTENT_TYPE, HeaderValue::from_static("application/problem+json"))];
        let retry_after = self.retry_after_s.map(|seconds| [(header::RETRY_AFTER, HeaderValue::from(seconds))]);
        let challenge = (self.error.kind == ErrorKind::Unauthorized).then_some([(header::WWW_AUTHENTICATE, "Bearer")]);
        (self.status(), media_type, retry_after, challenge, Json(self.document())).into_response()
    }
}
