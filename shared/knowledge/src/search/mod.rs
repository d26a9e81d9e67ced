//! From a question to the passages that answer it, best first.

mod corpus;
mod fuse;
mod indexed;
mod request;
mod routes;
mod vectors;
pub(crate) mod window;

pub(crate) use corpus::Corpus;
pub(crate) use fuse::Candidate;
pub use indexed::{fingerprint, posting};
pub use request::{Evidence, MAX_QUERY_CHARS, MAX_TOP_K, Retrieval, RetrieveRequest, Route, Timings};
pub(crate) use routes::Search;
pub use vectors::{Degraded, MODELS_BUSY, embed_passages};
pub(crate) use vectors::{busy, fill_vectors};
