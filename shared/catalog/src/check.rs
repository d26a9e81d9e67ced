//! Questions that want a sensor's reading judged: "is my tyre pressure OK?"

use glovebox_text::{Matcher, Text, Utterance};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Part {
    Name,
    Verdict,
    #[default]
    Filler,
}

#[derive(Serialize, Deserialize)]
pub struct Check {
    pub(crate) phrases: Matcher<Part>,
    /// Asks the manual what the reading should be.
    pub manual: Text,
}

impl Check {
    /// A name and then a verdict, and no word of any other meaning: "is it OK to drive on low tyres?" is none.
    pub fn is_asked_by(&self, utterance: &Utterance) -> bool {
        let mut parts = self.phrases.cover(utterance).unwrap_or_default();
        parts.retain(|part| **part != Part::Filler);
        parts.dedup();
        parts == [&Part::Name, &Part::Verdict]
    }
}
