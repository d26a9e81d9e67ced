//! A question, and what the manuals say to it.

use glovebox_text::MAX_SPOKEN_LENGTH;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Clearance, Figure, Language, Retrieval, Route, Subject};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub text: String,
    /// Only the manuals of this car model.
    pub model: Option<String>,
    pub room: Room,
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

/// How long an answer may be.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Room {
    /// Of the extract. At least 100.
    pub chars: usize,
    /// Of its speech, as [`glovebox_text::spoken_length`] counts.
    pub spoken: usize,
}

impl Default for Room {
    fn default() -> Self {
        Self { chars: 520, spoken: MAX_SPOKEN_LENGTH }
    }
}

/// What an answer was about, and where its speech stopped.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Thread {
    pub(crate) question: String,
    pub(crate) revision: String,
    pub(super) passage: u32,
    /// In bytes of the passage.
    pub(super) offset: usize,
    /// The passage and the offset at which the speech began.
    #[serde(default)]
    pub(super) start: (u32, usize),
    /// Whether the driver was asked which one they mean.
    #[serde(default)]
    pub(crate) has_asked_which: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    pub finding: Finding,
    pub retrieval: Retrieval,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Finding {
    Extract(Box<Extract>),
    /// The answer may be on this page. It is too unsure to be read out.
    Perhaps(Citation),
    /// The answer depends on which of the `options` the car is, or with none on which lamp is meant.
    Which {
        options: Vec<String>,
        thread: Thread,
    },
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
    /// Whether `text` ends amid numbered steps.
    pub has_more_steps: bool,
    pub speech: Speech,
    pub language: Language,
    /// One for each page, best first, and never none. A close rival is cited even if `text` had no room for it.
    pub citations: Vec<Citation>,
    pub thread: Thread,
    /// Changes with any of the manuals that were searched.
    pub index_version: String,
}

/// What to say aloud of an extract. Each of its figures stands in a citation's quote.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Speech {
    /// Whole sentences, one to a line.
    pub text: String,
    /// Whether the driver asked for leave, and `text` refuses it outright.
    pub is_a_no: bool,
    /// Set if `text` is not in the driver's language.
    pub figure: Option<StatedFigure>,
    pub caveat: Option<Caveat>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StatedFigure {
    /// What it measures, if that is sure.
    pub name: Option<String>,
    /// As the manual writes them, each after what tells it from the others.
    pub values: Vec<String>,
    /// Whether the manual's sentence forbids something or has a condition, and so must be said too.
    pub needs_the_sentence: bool,
}

impl StatedFigure {
    /// With "The manual's … is".
    pub(super) fn spoken_length(&self) -> usize {
        const FRAME: usize = 8;
        FRAME + self.name.iter().chain(&self.values).map(|text| glovebox_text::spoken_length(text)).sum::<usize>()
    }
}

/// What a listener must be told of the speech.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Caveat {
    MoreSteps,
    /// A warning beside it did not fit.
    Warning,
    /// OCR was unsure of its figure, so nothing is said.
    UnclearScan,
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
    /// Whether the page is an image, whose text was read by OCR and may have errors.
    #[serde(default)]
    pub scanned: bool,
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
