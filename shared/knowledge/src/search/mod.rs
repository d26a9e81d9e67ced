//! From a question to the passages that answer it, best first.

mod fuse;
mod indexed;
mod rank;
mod request;
mod shelf;
mod vectors;

pub use indexed::posting;
pub(crate) use rank::{Candidate, Ranking, rank};
pub use request::{Evidence, MAX_QUERY_CHARS, MAX_TOP_K, Retrieval, RetrieveRequest, Route, Timings};
pub(crate) use shelf::Shelf;
pub(crate) use vectors::fill_vectors;
pub use vectors::{Degraded, embed_passages};
