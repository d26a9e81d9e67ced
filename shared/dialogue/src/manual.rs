//! What the manual gave for a plan's question, and its wording.

use glovebox_catalog::{Outcome, Wording};

pub enum ManualResult<'a> {
    Extract {
        text: &'a str,
        page: String,
        kind: PageKind,
        has_more_steps: bool,
    },
    /// An extract as it is said aloud, to which no lead is added.
    Spoken(&'a str),
    /// The answer may be on this page.
    Perhaps {
        page: String,
    },
    /// The answer depends on which of these the car is, or with none on which lamp is meant.
    Which(&'a [String]),
    DoesNotSay,
    /// "Go on" was said at the end of a section.
    NoMore,
    /// There is no manual to search.
    Absent,
    Failed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PageKind {
    Text,
    Scan,
    Sample,
}

impl ManualResult<'_> {
    pub(crate) fn worded(&self, wording: Wording) -> (Outcome, String) {
        let phrases = wording.phrases();
        match self {
            Self::Extract { text, page, kind, has_more_steps } => {
                let lead = match kind {
                    PageKind::Text => &phrases.from_manual,
                    PageKind::Scan => &phrases.from_scan,
                    PageKind::Sample => &phrases.from_sample,
                };
                let mut told = wording.say(lead, &[("page", page), ("extract", text)]);
                if *has_more_steps {
                    told = format!("{told}\n{}", wording.say(&phrases.more_steps, &[]));
                }
                (Outcome::Answered, told)
            }
            Self::Spoken(text) => (Outcome::Answered, (*text).to_owned()),
            Self::Perhaps { page } => (Outcome::Unknown, wording.say(&phrases.perhaps_on_page, &[("page", page)])),
            Self::Which([]) => (Outcome::NeedsInput, wording.say(&phrases.which_lamp, &[])),
            Self::Which(options) => {
                let options = wording.list(options, &phrases.or);
                (Outcome::NeedsInput, wording.say(&phrases.which_variant, &[("options", &options)]))
            }
            Self::DoesNotSay => (Outcome::Unknown, wording.say(&phrases.not_in_manual, &[])),
            Self::NoMore => (Outcome::Unknown, wording.say(&phrases.no_more, &[])),
            Self::Absent => (Outcome::Unknown, wording.say(&phrases.no_manual, &[])),
            Self::Failed => (Outcome::Failed, wording.say(&phrases.manual_failed, &[])),
        }
    }
}
