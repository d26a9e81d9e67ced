//! Text as the search reads it: stemmed terms, and what a question is about.

mod follow_up;
mod glossary;
mod measure;
mod query;
mod terms;

pub(crate) use follow_up::complete;
pub use follow_up::follow_up;
pub(crate) use query::{Concept, Query};
pub(crate) use terms::{TermCounts, fold_case, terms, terms_and_stop_words};
