use glovebox_knowledge::KnowledgeError;
use glovebox_store::StoreError;
use glovebox_vehicle::GarageError;

pub type Result<T> = std::result::Result<T, Error>;

const MOST_ID_CHARS: usize = 128;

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
#[derive(Clone, Debug, thiserror::Error)]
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

    pub fn internal(cause: impl ToString) -> Self {
        Self::new(ErrorKind::Internal, "internal", cause)
    }
}

/// Checks an id that a client chose. `field` names it in the error.
pub fn check_id(field: &str, id: &str) -> Result<()> {
    if id.trim().is_empty()
        || id.chars().count() > MOST_ID_CHARS
        || id.contains(|c: char| c.is_control() || c == char::MAX)
    {
        let message = format!("{field} must have 1 to {MOST_ID_CHARS} characters, and no control character");
        return Err(Error::invalid("invalid_id", message));
    }
    Ok(())
}

impl From<StoreError> for Error {
    fn from(error: StoreError) -> Self {
        match error.kind() {
            glovebox_store::ErrorKind::Conflict => {
                Self::new(ErrorKind::Conflict, "conflict", format!("{error}: try again"))
            }
            glovebox_store::ErrorKind::Full => Self::new(ErrorKind::Unavailable, "disk_full", error),
            _ => Self::new(ErrorKind::Unavailable, "store_unavailable", error),
        }
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        StoreError::from(error).into()
    }
}

impl From<glovebox_errands::Error> for Error {
    fn from(error: glovebox_errands::Error) -> Self {
        match error {
            glovebox_errands::Error::Store(error) => error.into(),
            glovebox_errands::Error::Catalog(_) => Self::internal(error),
            glovebox_errands::Error::Service(_) => Self::new(ErrorKind::Unavailable, "service_unavailable", error),
        }
    }
}

impl From<GarageError> for Error {
    fn from(error: GarageError) -> Self {
        match error {
            GarageError::Invalid(why) => Self::invalid("invalid_signal", why),
            GarageError::NotSimulated => Self::new(ErrorKind::Forbidden, "not_simulated", error),
            GarageError::UnknownVehicle(_) => Self::new(ErrorKind::NotFound, "vehicle_not_found", error),
            GarageError::UnknownCommand => Self::new(ErrorKind::NotFound, "command_not_found", error),
            GarageError::Store(error) => error.into(),
        }
    }
}

impl From<KnowledgeError> for Error {
    fn from(KnowledgeError { kind, code, message }: KnowledgeError) -> Self {
        use glovebox_knowledge::ErrorKind as Known;
        let kind = match kind {
            Known::BadInput => ErrorKind::Invalid,
            Known::TooLarge => ErrorKind::TooLarge,
            Known::NotFound => ErrorKind::NotFound,
            Known::Busy | Known::Unavailable => ErrorKind::Unavailable,
        };
        Self { kind, code, message }
    }
}
