//! English and Chinese text: its language, its terms, its sentences, and what a question is about.

mod glossary;
mod language;
mod query;
mod sentences;
mod terms;

pub use language::Language;
pub(crate) use query::{Concept, Query};
pub(crate) use sentences::sentences;
pub(crate) use terms::{Terms, fold, terms};
