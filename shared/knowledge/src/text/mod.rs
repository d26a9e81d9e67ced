//! English and Chinese text: its language, its terms, its sentences, and what a question is about.

mod follow_up;
mod glossary;
mod language;
mod measure;
mod query;
mod sentences;
mod terms;

pub use follow_up::FollowUp;
pub use language::Language;
pub(crate) use query::{Concept, Query};
pub use sentences::sentences;
pub(crate) use terms::{Terms, fold_case, terms, terms_and_stop_words};
