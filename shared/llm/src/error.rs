//! Why a setting, a task or a single request failed. No error holds a key.

use std::time::Duration;

/// A setting that cannot be used. It names the variable, and never its value if that may be a key.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct SettingError(pub(crate) String);

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum LlmError {
    /// Each provider's name, with the reason that it failed.
    #[error("no provider answered ({0})")]
    Unavailable(String),
    /// The [`TokenQuota`](crate::TokenQuota) allowed no call.
    #[error("{0}")]
    Refused(String),
    #[error("the client hung up")]
    Cancelled,
    #[error("its time was used up")]
    OutOfTime,
    /// A reply came, and is not what was asked for. Asking again may help.
    #[error("{why}")]
    Unreadable { why: &'static str, reply: String },
}

/// Why one request failed.
#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum RequestError {
    #[error("status {status}: {message}")]
    Status { status: u16, message: String, retry_after: Option<Duration> },
    #[error("{0}")]
    Network(String),
    #[error("nothing came for {:.1} s", .0.as_secs_f64())]
    Timeout(Duration),
    #[error("{0}")]
    Protocol(String),
    #[error("the model used its {0} tokens up on thinking")]
    ThinkingOverrun(u32),
    #[error("the client hung up")]
    Cancelled,
    #[error("the time was used up")]
    OutOfTime,
}

impl From<glovebox_http::Error> for RequestError {
    fn from(error: glovebox_http::Error) -> Self {
        match error {
            glovebox_http::Error::TooLarge(_) => Self::Protocol(error.to_string()),
            _ => Self::Network(format!("it cannot be reached: {error}")),
        }
    }
}

impl RequestError {
    pub(crate) fn broken_stream() -> Self {
        Self::Network("the stream broke off".into())
    }

    /// Whether a retry may help. A timeout is not retried, since the driver has waited already.
    pub(crate) fn is_transient(&self) -> bool {
        matches!(self, Self::Network(_) | Self::Status { status: 429 | 500.., .. })
    }

    pub(crate) fn retry_after(&self) -> Option<Duration> {
        if let Self::Status { retry_after, .. } = self { *retry_after } else { None }
    }

    /// Whether the breaker counts it. One rejected request must not shut a server off for everyone.
    pub(crate) fn is_server_failure(&self) -> bool {
        !matches!(self, Self::Status { status: 400 | 413 | 422, .. } | Self::ThinkingOverrun(_) | Self::Cancelled)
    }
}
