//! Readers of a request whose refusals are problem documents that name the cause.

use std::time::Duration;

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, FromRequest, FromRequestParts, Path, Query, Request};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use glovebox_access::Principal;
use glovebox_error::{Error, ErrorKind};
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{Problem, Result, fields};

pub(super) const MAX_JSON_BYTES: usize = 64 << 10;
/// For a whole JSON body, and for each step of an upload.
const BODY_TIME: Duration = Duration::from_secs(10);

/// The caller, whom the guard has identified.
pub(crate) type Auth = axum::Extension<Principal>;

/// A JSON object with no field but those of `T`.
pub(crate) struct Body<T>(pub T);

/// A query string. An outer layer has checked its names.
pub(crate) struct Params<T>(pub T);

/// The one parameter of a path, or a tuple of several.
pub(crate) struct Id<T = String>(pub T);
pub(crate) type TwoIds = Id<(String, String)>;

/// Cuts off a client that sends too slowly.
pub(super) async fn in_time<T>(reading: impl Future<Output = T>) -> std::result::Result<T, Error> {
    tokio::time::timeout(BODY_TIME, reading).await.map_err(|_| {
        Error::new(ErrorKind::TooSlow, "body_too_slow", format!("the body got nowhere in {} s", BODY_TIME.as_secs()))
    })
}

pub(super) fn announces_more_than(headers: &HeaderMap, bytes: usize) -> bool {
    let announced = headers.get(header::CONTENT_LENGTH).and_then(|length| length.to_str().ok()?.parse::<u64>().ok());
    announced.is_some_and(|length| length > bytes as u64)
}

impl<S: Sync, T: DeserializeOwned> FromRequest<S> for Body<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, _: &S) -> Result<Self> {
        Ok(Self(fields::parse(&json_body(request).await?)?))
    }
}

pub(crate) async fn json_body(mut request: Request) -> std::result::Result<Value, Error> {
    let media_type = request.headers().get(header::CONTENT_TYPE).and_then(|value| value.to_str().ok());
    let essence = media_type.and_then(|value| value.split(';').next()).unwrap_or_default().trim().to_ascii_lowercase();
    if essence != "application/json" && !essence.ends_with("+json") {
        let message = "send the body with the header Content-Type: application/json";
        return Err(Error::new(ErrorKind::WrongMediaType, "unsupported_media_type", message));
    }
    let malformed = |code, message: String| Error::new(ErrorKind::Malformed, code, message);
    let too_large =
        || Error::new(ErrorKind::TooLarge, "body_too_large", format!("the body is over {} KiB", MAX_JSON_BYTES >> 10));
    // One that is only somewhat too large is read up to the limit, so that its client gets to hear why.
    if announces_more_than(request.headers(), 16 * MAX_JSON_BYTES) {
        return Err(too_large());
    }
    DefaultBodyLimit::max(MAX_JSON_BYTES).apply(&mut request);
    let bytes = in_time(Bytes::from_request(request, &())).await?.map_err(|rejection| match rejection.status() {
        StatusCode::PAYLOAD_TOO_LARGE => too_large(),
        _ => malformed("unreadable_body", rejection.body_text()),
    })?;
    let text = str::from_utf8(&bytes).map_err(|why| malformed("not_utf8", format!("the body is not UTF-8: {why}")))?;
    let text = text.trim_start_matches('\u{FEFF}');
    if text.trim().is_empty() {
        return Err(malformed("empty_body", "the body is empty".into()));
    }
    serde_json::from_str(text).map_err(|why| malformed("malformed_json", format!("the body is not JSON: {why}")))
}

impl<T: DeserializeOwned> Params<T> {
    pub(super) fn of(uri: &Uri) -> Result<Self> {
        let query = Query::try_from_uri(uri).map_err(|why| Error::invalid("invalid_query", why.body_text()))?;
        Ok(Self(query.0))
    }
}

impl<S: Sync, T: DeserializeOwned> FromRequestParts<S> for Params<T> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        Self::of(&parts.uri)
    }
}

impl<S: Send + Sync, T: DeserializeOwned + Send> FromRequestParts<S> for Id<T> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let path = Path::from_request_parts(parts, state).await;
        Ok(Self(path.map_err(|rejection| Error::new(ErrorKind::Malformed, "invalid_path", rejection.body_text()))?.0))
    }
}
