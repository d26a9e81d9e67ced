//! A question, and what the manuals say to it.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Clearance, Figure, Language, Retrieval, Route, Subject};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub text: String,
    /// Only the manuals of this car model.
    pub model: Option<String>,
    /// The most characters that the extract may have. At least 100.
    pub max_chars: usize,
    /// How many passages to give as evidence. The answer does not depend on it.
    pub top_k: Option<u32>,
    pub routes: Option<Vec<Route>>,
    /// The previous answer's thread, which a [follow-up](crate::follow_up) refers to.
    pub thread: Option<Thread>,
    pub clearance: Clearance,
    /// Only sections about this subject may answer.
    #[serde(default)]
    pub subject: Option<Subject>,
}

/// What an answer was about, and where it stopped.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Thread {
    pub(crate) question: String,
    pub(crate) revision: String,
    pub(super) passage: u32,
    /// Where the answer stopped, in bytes of the passage.
    pub(super) offset: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    pub finding: Finding,
    pub retrieval: Retrieval,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Finding {
    Extract(Extract),
    /// The manuals were searched, and do not say.
    NotSaid,
    /// There is no manual, or none for the car model that was named.
    NoManual,
    /// "Go on" was said, and the section has ended.
    NoMore,
}

/// The manual's own words.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Extract {
    pub text: String,
    /// Its best part as it can be read aloud, a sentence or more to a line.
    #[serde(default)]
    pub spoken: String,
    pub language: Language,
    /// Whether it is from the built-in manual of a made-up car.
    pub sample: bool,
    /// One for each page, best first, and never none. A close rival is cited even if `text` had no room for it.
    pub citations: Vec<Citation>,
    pub thread: Thread,
    /// Changes with any of the manuals that were searched.
    pub index_version: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Citation {
    /// The document's name.
    pub document: String,
    pub document_id: String,
    /// The document's, whose pages stay readable after a newer one has come.
    pub version: Option<u32>,
    /// Whether the document is the built-in manual of a made-up car.
    pub sample: bool,
    /// The headings above the quote.
    pub section: String,
    /// Counts from 1 in the file.
    pub page: u32,
    /// The page number as printed.
    pub page_label: Option<String>,
    /// Stands on that page.
    pub quote: String,
    /// The pictures beside the quote.
    #[serde(default)]
    pub figures: Vec<Figure>,
}
