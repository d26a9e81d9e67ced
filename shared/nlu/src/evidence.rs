//! What only a model or an errand's handler can say about a sentence.

use glovebox_catalog::ToolCall;
use glovebox_text::Language;

use crate::{ReaderInput, Reading};

/// What has to be found out before an interpretation is final.
#[derive(Clone, Debug, PartialEq)]
pub enum Need {
    /// Whether the classifier sees a danger in the sentence, with at least this score.
    Danger { threshold: f32 },
    /// What the trained reader makes of a text.
    Reading(ReaderInput),
    /// Whether each errand's handler knows what its call names, such as a scene.
    Claims(Vec<ToolCall>, Language),
}

/// The answers to a turn's needs so far. None means not yet asked.
#[derive(Default)]
pub struct Evidence {
    pub danger: Option<Option<Suspicion>>,
    /// None where the reader could not read the text.
    pub readings: Vec<(ReaderInput, Option<Reading>)>,
    pub claims: Vec<(ToolCall, bool)>,
}

/// A danger that the classifier sees in a sentence.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Suspicion {
    /// An index into [`Catalog::dangers`](glovebox_catalog::Catalog::dangers).
    pub danger: usize,
    /// About 1 for a plain danger, and about 0 for a plain other sentence.
    pub score: f32,
}

impl Evidence {
    pub(crate) fn reading(&self, input: &ReaderInput) -> Option<Option<&Reading>> {
        self.readings.iter().find(|(asked, _)| asked == input).map(|(_, reading)| reading.as_ref())
    }

    pub fn is_claimed(&self, call: &ToolCall) -> Option<bool> {
        self.claims.iter().find(|(asked, _)| asked == call).map(|(_, is_claimed)| *is_claimed)
    }

    /// Answers a need with "no", for a caller that has no model and no handler.
    pub fn decline(&mut self, need: Need) {
        match need {
            Need::Danger { .. } => self.danger = Some(None),
            Need::Reading(input) => self.readings.push((input, None)),
            Need::Claims(calls, _) => self.claims.extend(calls.into_iter().map(|call| (call, false))),
        }
    }
}
