//! The one error that reaches a user. Each crate converts its own errors into it.

pub type Result<T, E = Error> = std::result::Result<T, E>;

const MAX_ID_CHARS: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// The request cannot be read.
    Malformed,
    /// It can be read, and a value in it is wrong.
    Invalid,
    /// The key is missing or wrong.
    Unauthorized,
    Forbidden,
    NotFound,
    WrongMethod,
    Conflict,
    TooLarge,
    WrongMediaType,
    TooSlow,
    TooMany,
    /// A dependency is down or overloaded.
    Unavailable,
    Internal,
}

/// The message is for people. The code is for programs, and never changes.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    pub kind: ErrorKind,
    pub code: String,
    pub message: String,
}

impl Error {
    pub fn new(kind: ErrorKind, code: &str, message: impl ToString) -> Self {
        Self { kind, code: code.into(), message: message.to_string() }
    }

    pub fn invalid(code: &str, message: impl ToString) -> Self {
        Self::new(ErrorKind::Invalid, code, message)
    }

    pub fn not_found(code: &str, message: impl ToString) -> Self {
        Self::new(ErrorKind::NotFound, code, message)
    }

    pub fn unavailable(code: &str, message: impl ToString) -> Self {
        Self::new(ErrorKind::Unavailable, code, message)
    }

    pub fn idempotency_key_reused() -> Self {
        let message = "this Idempotency-Key was used for another request, or by a key of other groups: send a new one";
        Self::invalid("idempotency_key_reused", message)
    }

    pub fn internal(cause: impl ToString) -> Self {
        Self::new(ErrorKind::Internal, "internal", cause)
    }
}

/// Checks an id that a client chose. `field` names it in the error.
pub fn check_id(field: &str, id: &str) -> Result<()> {
    if id.trim().is_empty()
        || id.chars().count() > MAX_ID_CHARS
        || id.contains(|c: char| c.is_control() || c == char::MAX)
    {
        let message = format!("{field} must have 1 to {MAX_ID_CHARS} characters, and no control character");
        return Err(Error::invalid("invalid_id", message));
    }
    Ok(())
}

pub fn check_optional_id(field: &str, id: Option<&str>) -> Result<()> {
    id.map_or(Ok(()), |id| check_id(field, id))
}

/// For JSON that was stored. A request's JSON is the client's fault, and is `Malformed` or `Invalid`.
impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::unavailable("store_unavailable", format!("a stored record cannot be read: {error}"))
    }
}

impl From<tokio::task::JoinError> for Error {
    fn from(error: tokio::task::JoinError) -> Self {
        Self::unavailable("internal", error)
    }
}
