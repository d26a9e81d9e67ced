//! The one place that decides what a sentence is taken for. It sees kinds and confidences, and no text.

use std::ops::Range;

use glovebox_nlu::{Answer, Clause, Interpretation, Meaning, Need, Talk, Tier};
use glovebox_text::FollowUp;
use serde::Serialize;

/// Best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Rank {
    Emergency,
    /// A bare yes or no to an open question, or text that was asked for and may hold any word.
    FirmAnswer,
    /// An errand's text may hold a command's words, which must then do nothing.
    Errand,
    /// Right after an answer, "continue" is said to the manual and not to the music.
    ReadOn,
    Check,
    Answer,
    Command,
    FollowUp,
    Clock,
    /// A command that only the trained reader has found, or may yet find.
    Guess,
    /// An errand whose service is not set up. That is said only if nothing in the car can serve the sentence.
    UnavailableErrand,
    /// A remark while a value or a choice is open.
    Remark,
    Question,
    Talk,
}

/// An interpretation's place in the ranking, for whoever wonders why another has won.
#[derive(Clone, Debug, PartialEq)]
pub struct Ranked {
    pub rank: Rank,
    pub span: Range<usize>,
    pub confidence: f32,
}

/// The best interpretation, and the ranking of all. The error is what must be found out before the best can stand.
///
/// So a model is only asked about a sentence that nothing cheaper has won.
pub(crate) fn best(mut interpretations: Vec<Interpretation>) -> Result<(Interpretation, Vec<Ranked>), Need> {
    interpretations.sort_by(|a, b| rank(a).cmp(&rank(b)).then(b.confidence.total_cmp(&a.confidence)));
    let ranked = |one: &Interpretation| Ranked { rank: rank(one), span: one.span.clone(), confidence: one.confidence };
    let ranking = interpretations.iter().map(ranked).collect();
    let mut best = interpretations.swap_remove(0);
    best.need.take().map_or(Ok((best, ranking)), Err)
}

fn rank(Interpretation { meaning, source, need, .. }: &Interpretation) -> Rank {
    let has = |test: fn(&Clause) -> bool| matches!(meaning, Meaning::Clauses(clauses) if clauses.iter().any(test));
    match meaning {
        Meaning::Emergency(_) => Rank::Emergency,
        Meaning::Answer { is_firm: true, .. } => Rank::FirmAnswer,
        Meaning::Answer { answer: Answer::Remark, .. } => Rank::Remark,
        Meaning::Answer { .. } => Rank::Answer,
        Meaning::Errand(errand) if errand.is_available => Rank::Errand,
        Meaning::Errand(_) => Rank::UnavailableErrand,
        Meaning::FollowUp(FollowUp::More) => Rank::ReadOn,
        Meaning::FollowUp(_) => Rank::FollowUp,
        Meaning::Check(_) => Rank::Check,
        Meaning::Clock(_) => Rank::Clock,
        _ if *source == Tier::Grammar
            && has(|clause| matches!(clause, Clause::Request(_) | Clause::Talk(Talk::Undo))) =>
        {
            Rank::Command
        }
        _ if need.is_some() || has(|clause| matches!(clause, Clause::Request(_) | Clause::Guess(_))) => Rank::Guess,
        Meaning::Question(_) | Meaning::NoProvider => Rank::Question,
        Meaning::Tasks { .. } => Rank::Guess,
        Meaning::Clauses(_) | Meaning::SmallTalk(_) => Rank::Talk,
    }
}
