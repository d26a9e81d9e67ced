//! Natural-language understanding: from an [`Utterance`](glovebox_text::Utterance) to typed [`Interpretation`]s.
//!
//! [`interpret`] finds them all, and decides nothing: the dialogue ranks them. There is no I/O here.
//! An interpretation that needs a model or a handler carries a [`Need`], and the answer comes back as
//! [`Evidence`].

mod answer;
mod content;
mod context;
mod emergency;
mod errand;
mod evidence;
mod examples;
mod grammar;
mod interpret;
mod interpretation;
pub mod llm;
mod reading;
mod request;
pub mod resolve;
mod script;
mod task;

pub use context::{Context, Expected, Readers, RecentDanger};
pub use emergency::reassures;
pub use evidence::{Evidence, Need, Suspicion};
pub use examples::check_examples;
pub use grammar::{Word, words};
pub use interpret::{Interpreted, interpret};
pub use interpretation::{
    Answer, Beside, Candidate, Clause, Emergency, ErrandRequest, Interpretation, Meaning, Query, Tier, Understanding,
    Unparsed, Verdict,
};
pub use reading::{ClauseKind, Mark, Marked, ReadClause, ReaderInput, Reading, Verb, ZONE_SETS, softmax};
pub use request::{Intent, Operation, Request, Talk};
pub use script::{ChangeLog, CommandScript};
pub use task::Task;
