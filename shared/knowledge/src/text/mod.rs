//! Text as the search reads it: stemmed terms, and what a question is about.

mod follow_up;
mod glossary;
mod measure;
mod phrases;
mod query;
mod script;
mod terms;

pub use follow_up::follow_up;
pub(crate) use follow_up::{asks_again, complete, is_a_side, sides};
pub(crate) use glossary::Name;
pub(crate) use measure::{Measure, Quantity};
pub(crate) use phrases::{
    forbidden_by, forbids, is_a_plain_head, is_conditional, is_warning, negates, opens_a_ban, variant_name, variants,
};
pub(crate) use query::{Concept, Query};
pub(crate) use script::simplified;
pub(crate) use terms::{TermCounts, fold_case, terms, terms_and_stop_words};
