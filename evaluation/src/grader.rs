//! An LLM's grades for an answer. The model says what is so, and the figures are counted here. They never decide a case.

use std::time::Duration;

use anyhow::{Result, bail, ensure};
use glovebox_llm::{List, Llm, LlmSettings, Prompt, TaskOptions};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::suite::Step;
use crate::target::Reply;

const INSTRUCTIONS: &str = include_str!("grader.txt");
/// Generous, since no driver waits for a grade.
const TIME_LIMIT: Duration = Duration::from_secs(120);

pub struct Grader {
    llm: Llm,
    /// One provider grades all of a run, since two models' grades cannot be averaged.
    provider: String,
    model: String,
}

/// From 0 to 1, but for the score. None where there is nothing to count.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Grades {
    /// The share of the answer's claims that the passages support.
    pub faithfulness: Option<f64>,
    pub relevancy: f64,
    /// The average precision of the passages' order.
    pub context_precision: f64,
    /// The share of the gold answer's parts that the passages state.
    pub context_recall: Option<f64>,
    /// From 1 to 5.
    pub score: u8,
}

#[derive(Deserialize)]
struct Findings {
    claims: Vec<Claim>,
    relevancy: Relevancy,
    useful_passages: Vec<usize>,
    facts_in_passages: Vec<usize>,
    score: u8,
}

#[derive(Deserialize)]
struct Claim {
    supported: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Relevancy {
    Full,
    Partial,
    None,
}

impl Grader {
    /// With the provider of that name, or else the first. None without an LLM, and for the name `none`.
    pub fn new(settings: &LlmSettings, name: Option<&str>) -> Result<Option<Self>> {
        let llm = Llm::new(settings)?;
        let found = llm.iter().flat_map(Llm::providers).find(|(own, _)| name.is_none_or(|name| name == *own));
        match (found.map(|(provider, model)| (provider.to_owned(), model.to_owned())).zip(llm), name) {
            (Some(((provider, model), llm)), _) => Ok(Some(Self { llm, provider, model })),
            (None, None | Some(Llm::NONE)) => Ok(None),
            (None, Some(name)) => bail!("no LLM provider is called {name:?}, so it cannot be the judge"),
        }
    }

    pub fn name(&self) -> String {
        format!("{} ({})", self.model, self.provider)
    }

    pub(crate) async fn grade(&self, step: &Step, reply: &Reply) -> Result<Grades> {
        let list = |name, items: Vec<Value>, min_items| List { name, items, min_items, is_trusted: false };
        let numbered = |(number, text): (usize, String)| json!({"number": number, "text": text});
        let pack = reply.trace.retrieval.iter().flat_map(|retrieval| &retrieval.pack);
        let passages = (1..).zip(pack.map(|found| format!("{}: {}", found.section, found.text))).map(numbered);
        let lists = vec![
            list("passages", passages.collect(), 1),
            list("facts", (1..).zip(step.answer.iter().cloned()).map(numbered).collect(), 1),
            list("answer", vec![json!(reply.answer)], 1),
        ];
        let prompt = Prompt { instructions: INSTRUCTIONS.into(), lists, subject: ("question", step.text.clone()) };
        let schema = schema();
        // Only what the model gets to see is counted.
        let prompt = prompt.fitted(Some(&schema));
        let first = Some(self.provider.clone());
        let options = TaskOptions { first, is_pinned: true, time: TIME_LIMIT, ..TaskOptions::default() };
        let findings = self.llm.task(options).json("judge", &prompt, &schema).await?;
        serde_path_to_error::deserialize::<_, Findings>(findings)?
            .grades(prompt.lists[0].items.len(), prompt.lists[1].items.len())
    }
}

impl Findings {
    fn grades(self, passages: usize, facts: usize) -> Result<Grades> {
        ensure!((1..=5).contains(&self.score), "the judge gave the score {}", self.score);
        // A number that it made up, or gave twice, counts for nothing.
        let among =
            |named: &[usize], count: usize| (1..=count).filter(|number| named.contains(number)).collect::<Vec<_>>();
        let share = |part: f64, whole: usize| (whole > 0).then(|| part / whole as f64);
        let useful = among(&self.useful_passages, passages);
        let precisions = (1..).zip(&useful).map(|(found, &rank)| f64::from(found) / rank as f64);
        Ok(Grades {
            faithfulness: share(self.claims.iter().filter(|claim| claim.supported).count() as f64, self.claims.len()),
            relevancy: match self.relevancy {
                Relevancy::Full => 1.0,
                Relevancy::Partial => 0.5,
                Relevancy::None => 0.0,
            },
            context_precision: share(precisions.sum(), useful.len()).unwrap_or(0.0),
            context_recall: share(among(&self.facts_in_passages, facts).len() as f64, facts),
            score: self.score,
        })
    }
}

fn schema() -> Value {
    let object = |properties: Value| {
        let required: Vec<_> = properties.as_object().into_iter().flatten().map(|(name, _)| name).collect();
        json!({"type": "object", "properties": properties, "required": required, "additionalProperties": false})
    };
    let numbers = json!({"type": "array", "items": {"type": "integer"}});
    object(json!({
        "claims": {"type": "array", "items": object(json!({"claim": {"type": "string"}, "supported": {"type": "boolean"}}))},
        "relevancy": {"type": "string", "enum": ["full", "partial", "none"]},
        "useful_passages": numbers,
        "facts_in_passages": numbers,
        "score": {"type": "integer", "enum": [1, 2, 3, 4, 5]},
    }))
}
