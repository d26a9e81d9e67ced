//! The deploy-time key in `X-API-Key`.

use axum::extract::{Request, State};
use axum::middleware::Next;
use axum::response::Response;
use glovebox_service::aws::variable;
use glovebox_service::{Error, ErrorKind};
use sha2::{Digest, Sha256};

use crate::http::Result;

/// Who may use the API.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// Whoever has the key with this SHA-256. The stack never holds the key itself.
    Key([u8; 32]),
    Anyone,
}

impl Access {
    pub fn from_env() -> glovebox_service::Result<Self> {
        Self::of(&variable("GLOVEBOX_REQUIRE_API_KEY")?, &std::env::var("GLOVEBOX_API_KEY_SHA256").unwrap_or_default())
    }

    /// Only the word `false` opens the API: a key that is missing or mistyped does not.
    pub fn of(is_required: &str, sha256: &str) -> glovebox_service::Result<Self> {
        if is_required == "false" {
            return Ok(Self::Anyone);
        }
        let mut digest = [0; 32];
        hex::decode_to_slice(sha256, &mut digest)
            .map_err(|_| Error::invalid("bad_setting", "GLOVEBOX_API_KEY_SHA256 must be 64 hexadecimal digits"))?;
        Ok(Self::Key(digest))
    }
}

pub(super) async fn check(State(access): State<Access>, request: Request, next: Next) -> Result<Response> {
    // Digests are compared, so the time that this takes says nothing of the key.
    let given = request.headers().get("x-api-key").map(|key| Access::Key(Sha256::digest(key).into()));
    if access != Access::Anyone && given != Some(access) && request.uri().path() != "/health" {
        let (code, message) = match given {
            None => ("missing_key", "send the API key in the header X-API-Key"),
            Some(_) => ("wrong_key", "the key in X-API-Key is not this stack's"),
        };
        return Err(Error::new(ErrorKind::Unauthorized, code, message).into());
    }
    Ok(next.run(request).await)
}
