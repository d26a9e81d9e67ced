//! From a question to the passages that answer it, best first.

mod candidate;
mod corpus;
mod decision;
mod focus;
mod indexed;
mod pins;
mod request;
mod routes;
mod signals;
mod vectors;

pub(crate) use candidate::{Candidate, title};
pub(crate) use corpus::Corpus;
pub use decision::Stage;
pub use indexed::{fingerprint, posting};
pub(crate) use pins::locate;
pub use request::{Evidence, MAX_QUERY_CHARS, MAX_TOP_K, Retrieval, RetrieveRequest, Route, Timings};
pub(crate) use routes::Search;
pub use signals::Signals;
pub use vectors::{Degraded, MODELS_BUSY, embed_passages};
pub(crate) use vectors::{busy, fill_vectors};
