use std::time::Duration;

/// A setting that cannot be used. It names the variable, and never its value if that may be a key.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct SettingError(pub(crate) String);

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum LlmError {
    /// Each provider's name, with why it gave nothing.
    #[error("no provider answered ({0})")]
    Unavailable(String),
    /// The [`Meter`](crate::Meter) allowed no call.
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
pub(crate) enum Fault {
    #[error("status {status}: {message}")]
    Status { status: u16, message: String, retry_after: Option<Duration> },
    #[error("{0}")]
    Network(String),
    #[error("nothing came for {:.1} s", .0.as_secs_f64())]
    Silent(Duration),
    #[error("{0}")]
    Protocol(String),
    #[error("the model used its {0} tokens up on thinking")]
    Overthought(u32),
    #[error("the client hung up")]
    Cancelled,
    #[error("the time was used up")]
    OutOfTime,
}

impl Fault {
    /// A server that hangs is not asked twice: the driver has waited already.
    pub(crate) fn may_pass(&self) -> bool {
        matches!(self, Self::Network(_) | Self::Status { status: 429 | 500.., .. })
    }

    pub(crate) fn retry_after(&self) -> Option<Duration> {
        if let Self::Status { retry_after, .. } = self { *retry_after } else { None }
    }

    /// One request that a server dislikes must not shut it off for everyone.
    pub(crate) fn is_the_servers(&self) -> bool {
        !matches!(self, Self::Status { status: 400 | 413 | 422, .. } | Self::Overthought(_) | Self::Cancelled)
    }
}
