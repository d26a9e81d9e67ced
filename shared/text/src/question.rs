//! The types that describe a question, shared by the dialogue and the search of the manuals.

use serde::{Deserialize, Serialize};

/// How a question depends on the answer before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FollowUp {
    /// "Go on."
    More,
    /// "And for the rear ones?" asks the same about another thing.
    Instead,
    /// "How do I replace it?" asks something new about the same thing.
    About,
}

/// Restricts an answer to the sections of a manual whose headings name one subject.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Subject {
    /// A heading or a row's start matches if it has every word of one title, and matches none of `not_titles`.
    pub titles: Vec<String>,
    pub not_titles: Vec<String>,
    /// The first such section is read from its start, with no model. Otherwise the question picks among them.
    pub is_read_whole: bool,
    /// It is read whole only if the question picks none.
    #[serde(default)]
    pub is_searched_first: bool,
}
