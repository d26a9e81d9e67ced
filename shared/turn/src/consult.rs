//! A turn's question to the manuals.

use std::time::Duration;

use glovebox_access::Principal;
use glovebox_catalog::ToolResult;
use glovebox_dialogue::Plan;
use glovebox_error::{Error, ErrorKind, Result};
use glovebox_history::TurnRequest;
use glovebox_knowledge::{Answer, Finding, Question, Room, Route};
use tokio::time::timeout;

use crate::Chat;
use crate::evidence::EMERGENCY_TIMEOUT;
use crate::llm::MAX_PASSAGES;

const BM25_TIMEOUT: Duration = Duration::from_millis(500);

impl Chat {
    pub(crate) async fn consult(
        &self,
        who: &Principal,
        request: &TurnRequest,
        plan: &Plan,
        results: &[ToolResult],
    ) -> Option<Result<Answer>> {
        let min_top_k = if self.assistant.is_some() { MAX_PASSAGES as u32 } else { 0 };
        let text = plan.question()?.into();
        let (chars, spoken) = glovebox_dialogue::room_for_extract(&self.catalog, plan, results);
        let question = Question {
            text,
            model: request.model.clone(),
            room: Room { chars, spoken },
            top_k: request.top_k.map(|top_k| top_k.max(min_top_k)),
            routes: request.routes.clone(),
            thread: plan.thread().and_then(|thread| serde_json::from_value(thread.clone()).ok()),
            clearance: who.clearance.clone(),
            subject: plan.alert().and_then(|alert| alert.page.clone()),
        };
        let answer = match question.subject {
            Some(_) => self.emergency_page(who, question).await,
            None => self.answers.answer(&who.tenant, question).await,
        };
        Some(answer.inspect_err(|error| tracing::error!(%error, "the manuals could not be searched")))
    }

    async fn emergency_page(&self, who: &Principal, question: Question) -> Result<Answer> {
        let by_words = Question { routes: Some(vec![Route::Bm25]), ..question.clone() };
        let within = |wait, question| timeout(wait, self.answers.answer(&who.tenant, question));
        let late = |_| Error::new(ErrorKind::Unavailable, "manual_late", "the advice could not wait for them");
        let mut answer = match within(EMERGENCY_TIMEOUT, question).await {
            Ok(answer) => answer?,
            Err(_) => {
                let mut answer = within(BM25_TIMEOUT, by_words).await.map_err(late)??;
                answer.retrieval.notes.push("searched by words only: the models were not ready in time".into());
                answer
            }
        };
        if matches!(&answer.finding, Finding::Extract(extract) if glovebox_nlu::reassures(&self.catalog, &extract.text))
        {
            answer.finding = Finding::NotSaid;
        }
        Ok(answer)
    }
}

/// The answer, if it has passages for an LLM to write from. "Go on" has none, and quotes the manual.
///
/// So does a scan, since only its extract knows which figures OCR was unsure of.
pub(crate) fn with_passages(answer: &Option<Result<Answer>>) -> Option<&Answer> {
    let answer = answer.as_ref()?.as_ref().ok()?;
    let pack = &answer.retrieval.pack;
    let is_of_text = !pack.is_empty() && pack.iter().all(|passage| !passage.scanned);
    (is_of_text && matches!(answer.finding, Finding::Extract(_))).then_some(answer)
}
