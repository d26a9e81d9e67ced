//! What a sentence may mean.

use std::collections::BTreeMap;
use std::ops::Range;

use glovebox_catalog::{Catalog, ClockQuestion, ToolCall, Urgency};
use glovebox_text::FollowUp;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use crate::{Need, Request, Talk, Task};

/// One reader's account of a sentence.
pub struct Interpretation {
    pub meaning: Meaning,
    /// The bytes of the sentence that carry the meaning.
    pub span: Range<usize>,
    /// The tier that has found its surest part.
    pub source: Tier,
    /// 1 where the catalog's words say so exactly, and less where a model has judged.
    pub confidence: f32,
    /// What must be found out before it is acted on.
    pub need: Option<Need>,
    /// It only asks something, so a question that waits for a value may stay open.
    pub only_asks: bool,
    /// The part of the sentence that an LLM may try.
    pub unparsed: Option<Unparsed>,
    pub understanding: Understanding,
}

pub enum Meaning {
    Emergency(Emergency),
    /// To the last turn's question. A yes or a no is one even if nothing was asked.
    Answer {
        answer: Answer,
        /// The sentence can be nothing else, as with a bare yes.
        is_firm: bool,
    },
    Errand(ErrandRequest),
    /// A question that depends on the manual's last answer.
    FollowUp(FollowUp),
    /// Asks whether this skill's reading is as it should be.
    Check(String),
    Clock(ClockQuestion),
    /// Requests to the car or talk, with whatever stands between them.
    Clauses(Vec<Clause>),
    /// For the manual.
    Question(Query),
    /// For a service outside the car that no errand serves.
    NoProvider,
    /// An LLM's steps, which may depend on each other.
    Tasks {
        tasks: Vec<Task>,
        /// The LLM needs their results to go on.
        wants_more: bool,
        question: Option<String>,
    },
    /// An LLM's own words, checked.
    SmallTalk(String),
}

pub struct Emergency {
    /// An index into [`Catalog::dangers`](glovebox_catalog::Catalog::dangers).
    pub danger: usize,
    /// Whom to call, in place of the danger's own service.
    pub number: Option<String>,
    /// The driver has asked for that call.
    pub dials: bool,
    /// The classifier saw the danger in a question, which the manual should still answer.
    pub may_be_a_question: bool,
    /// The word lists saw it in a question, which may pick a better page than the first on that danger.
    pub is_asked_about: bool,
    pub beside: Beside,
    /// The interpretations of what is asked for beside the danger.
    pub others: Vec<Interpretation>,
}

/// What a sentence asks for beside telling of a danger.
#[derive(Clone, Copy, PartialEq)]
pub enum Beside {
    Nothing,
    /// Commands, which have been cut out of it.
    Commands,
    /// Perhaps something that can only be read from the whole sentence.
    Whole,
    /// The whole sentence answers an errand's question.
    Answer,
}

pub enum Answer {
    Yes,
    No,
    /// The request that was asked about, now complete.
    Request(Request),
    /// The value of an errand's slot.
    Slot(Value),
    /// Neither an answer nor a new request, so the question is asked again.
    Unclear,
    /// The same while a value or a choice is open, where any other reading of the words goes first.
    Remark,
}

pub struct ErrandRequest {
    pub call: ToolCall,
    /// Whether the service that it needs is set up.
    pub is_available: bool,
    /// What the sentence says before the errand, and after it.
    pub before: Option<Box<Meaning>>,
    pub after: Option<Box<Meaning>>,
}

pub enum Clause {
    Request(Request),
    /// Requests that fit equally well.
    Ambiguous(Vec<Request>),
    /// A request that is too unsure to act on.
    Guess(Request),
    Talk(Talk),
    Clock(ClockQuestion),
    /// For the manual.
    Question(Query),
    NoProvider,
    /// A request for another time, or on a condition.
    Later,
    /// The words to quote back.
    NotUnderstood(String),
}

pub struct Query {
    pub text: String,
    /// It was phrased as an order, so an extract must not pass for the order having been carried out.
    pub was_an_order: bool,
}

/// What the grammar and the reader could not settle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Unparsed {
    pub text: String,
    /// It asks for a service outside the car, which a model would only make up.
    pub is_for_elsewhere: bool,
    /// An extract settles it, so no model need choose first.
    #[serde(default)]
    pub is_for_the_manual: bool,
}

/// How an interpretation came about, for the trace.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Understanding {
    pub tier: Tier,
    /// The words that the grammar does not know.
    pub unknown_words: Vec<String>,
    pub candidates: Vec<Candidate>,
}

/// What settled a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Tier {
    #[default]
    Grammar,
    Recall,
    Llm,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Act,
    Ask,
    Pass,
}

/// A request that the reader weighed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Candidate {
    pub text: String,
    pub skill: String,
    /// The probability of each decision: `request`, `cut`, `skill`, `operation`, `zones`, and any `name` or `exception`.
    #[schema(value_type = Object)]
    pub signs: BTreeMap<String, f32>,
    /// Their product.
    pub confidence: f32,
    pub verdict: Verdict,
}

impl Interpretation {
    /// An exact one, which needs nothing.
    pub(crate) fn new(meaning: Meaning, span: Range<usize>) -> Self {
        let understanding = Understanding::default();
        Self {
            meaning,
            span,
            source: Tier::Grammar,
            confidence: 1.0,
            need: None,
            only_asks: false,
            unparsed: None,
            understanding,
        }
    }
}

impl Emergency {
    pub fn urgency(&self, catalog: &Catalog) -> Urgency {
        if self.dials { Urgency::Emergency } else { catalog.dangers()[self.danger].urgency }
    }
}

impl Unparsed {
    /// What is for a service outside the car goes to a model only if there is such a service for it to choose.
    pub fn is_for_a_model(&self, catalog: &Catalog) -> bool {
        !self.is_for_elsewhere || catalog.errands_for_a_model().any(|errand| errand.needs.is_some())
    }
}
