//! Reads a multipart form piece by piece, within limits of size and time.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use axum::body::{Body, Bytes};
use axum::extract::multipart::{self, MultipartError};
use axum::extract::{DefaultBodyLimit, FromRequest, Multipart, Request};
use axum::http::StatusCode;
use glovebox_error::{Error, ErrorKind, Result};
use glovebox_http::root_cause;
use glovebox_knowledge::MAX_UPLOAD_BYTES;
use tokio_stream::StreamExt;

use super::Problem;
use super::extract::{announces_more_than, in_time};

/// The file, and room for the form around it.
const MAX_FORM_BYTES: usize = MAX_UPLOAD_BYTES + (64 << 10);
const MAX_TEXT_BYTES: usize = 16 << 10;
/// The parser keeps all that it reads until it has found a field's content.
const MAX_UNPARSED_BYTES: usize = 1 << 20;
/// Each step must come in time, so that a client cannot hold its permit with a trickle.
const STEP_BYTES: usize = 16 << 10;

pub(crate) struct Form {
    parts: Multipart,
    /// Read since the parser last gave content.
    unparsed: Arc<AtomicUsize>,
}

pub(crate) struct Field<'a> {
    part: multipart::Field<'a>,
    unparsed: &'a AtomicUsize,
}

impl<S: Sync> FromRequest<S> for Form {
    type Rejection = Problem;

    async fn from_request(mut request: Request, _: &S) -> super::Result<Self> {
        if announces_more_than(request.headers(), MAX_FORM_BYTES) {
            return Err(too_large().into());
        }
        DefaultBodyLimit::max(MAX_FORM_BYTES).apply(&mut request);
        let unparsed = Arc::new(AtomicUsize::new(0));
        let counter = unparsed.clone();
        let count = move |chunk: std::result::Result<Bytes, axum::Error>| {
            let chunk = chunk?;
            if counter.fetch_add(chunk.len(), Ordering::Relaxed) > MAX_UNPARSED_BYTES {
                return Err(axum::Error::new("no field begins in its first MiB"));
            }
            Ok(chunk)
        };
        let request = request.map(|body| Body::from_stream(body.into_data_stream().map(count)));
        let parts = Multipart::from_request(request, &()).await.map_err(|_| {
            let message = "send multipart/form-data with the field `file`";
            Error::new(ErrorKind::WrongMediaType, "unsupported_media_type", message)
        })?;
        Ok(Self { parts, unparsed })
    }
}

impl Form {
    pub(crate) async fn next_field(&mut self) -> Result<Option<Field<'_>>> {
        let part = in_time(self.parts.next_field()).await?.map_err(unreadable)?;
        Ok(part.map(|part| Field { part, unparsed: &self.unparsed }))
    }
}

impl Field<'_> {
    pub(crate) fn name(&self) -> &str {
        self.part.name().unwrap_or_default()
    }

    pub(crate) fn file_name(&self) -> Option<&str> {
        self.part.file_name()
    }

    /// The next piece of its content. None at the end.
    pub(crate) async fn step(&mut self) -> Result<Option<Vec<u8>>> {
        let step = async {
            let mut bytes = Vec::new();
            while bytes.len() < STEP_BYTES
                && let Some(chunk) = self.part.chunk().await?
            {
                self.unparsed.store(0, Ordering::Relaxed);
                bytes.extend_from_slice(&chunk);
            }
            Ok(bytes)
        };
        Ok(Some(in_time(step).await?.map_err(unreadable)?).filter(|bytes| !bytes.is_empty()))
    }

    pub(crate) async fn text(mut self) -> Result<String> {
        let mut bytes = Vec::new();
        while bytes.len() <= MAX_TEXT_BYTES
            && let Some(step) = self.step().await?
        {
            bytes.extend(step);
        }
        String::from_utf8(bytes).ok().filter(|text| text.len() <= MAX_TEXT_BYTES).ok_or_else(|| {
            let message = format!("the field `{}` must be UTF-8 of at most {} KiB", self.name(), MAX_TEXT_BYTES >> 10);
            Error::invalid("invalid_form", message)
        })
    }
}

fn unreadable(error: MultipartError) -> Error {
    if error.status() == StatusCode::PAYLOAD_TOO_LARGE {
        return too_large();
    }
    Error::new(ErrorKind::Malformed, "malformed_form", format!("the form cannot be read: {}", root_cause(&error)))
}

fn too_large() -> Error {
    Error::new(ErrorKind::TooLarge, "too_large", format!("the file is over {} MiB", MAX_UPLOAD_BYTES >> 20))
}
