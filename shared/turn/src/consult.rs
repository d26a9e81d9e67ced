//! A turn's question to the manuals, and its answer in the manual's words or the LLM's.

use std::time::Duration;

use glovebox_access::Principal;
use glovebox_core::ToolResult;
use glovebox_core::dialogue::{self, Conclusion, Manual, Page, Plan};
use glovebox_error::{Error, ErrorKind, Result};
use glovebox_history::TurnRequest;
use glovebox_knowledge::{Answer, Citation, Extract, Finding, Question, Route};
use glovebox_text::Subject;
use tokio::time::timeout;

use crate::alarm::MAX_WAIT_IN_A_DANGER;
use crate::llm::{Draft, EVIDENCE, Help};
use crate::progress::Progress;
use crate::speech::Reply;
use crate::{Chat, Event};

const MAX_WAIT_FOR_WORDS: Duration = Duration::from_millis(500);

impl Chat {
    pub(crate) async fn consult(
        &self,
        who: &Principal,
        request: &TurnRequest,
        plan: &Plan,
        results: &[ToolResult],
    ) -> Option<Result<Answer>> {
        let least = if self.assistant.is_some() { EVIDENCE as u32 } else { 0 };
        let question = Question {
            text: plan.question()?.into(),
            model: request.model.clone(),
            max_chars: dialogue::room_for_extract(&self.catalog, plan, results),
            top_k: request.top_k.map(|top_k| top_k.max(least)),
            routes: request.routes.clone(),
            thread: plan.thread().and_then(|thread| serde_json::from_value(thread.clone()).ok()),
            clearance: who.clearance.clone(),
            subject: None,
        };
        let answer = match plan.alert().and_then(|alert| alert.page.as_ref()) {
            Some(page) => self.page_on_a_danger(who, question, page).await,
            None => self.answers.answer(&who.tenant, question).await,
        };
        Some(answer.inspect_err(|error| tracing::error!(%error, "the manuals could not be searched")))
    }

    async fn page_on_a_danger(&self, who: &Principal, mut question: Question, page: &Page) -> Result<Answer> {
        let Page { titles, not_titles, is_read_whole } = page.clone();
        question.subject = Some(Subject { titles, not_titles, is_read_whole });
        let by_words = Question { routes: Some(vec![Route::Bm25]), ..question.clone() };
        let within = |wait, question| timeout(wait, self.answers.answer(&who.tenant, question));
        let late = |_| Error::new(ErrorKind::Unavailable, "manual_late", "the advice could not wait for them");
        let mut answer = match within(MAX_WAIT_IN_A_DANGER, question).await {
            Ok(answer) => answer?,
            Err(_) => {
                let mut answer = within(MAX_WAIT_FOR_WORDS, by_words).await.map_err(late)??;
                answer.retrieval.notes.push("searched by words only: the models were not ready in time".into());
                answer
            }
        };
        if matches!(&answer.finding, Finding::Extract(extract) if self.catalog.reassures(&extract.text)) {
            answer.finding = Finding::NotSaid;
        }
        Ok(answer)
    }
}

/// The passages to word an answer from. "Go on" has none, and reads on in the manual's own words.
pub(crate) fn wordable(answer: &Option<Result<Answer>>) -> Option<&Answer> {
    let answer = answer.as_ref()?.as_ref().ok()?;
    (matches!(answer.finding, Finding::Extract(_)) && !answer.retrieval.pack.is_empty()).then_some(answer)
}

impl Progress<'_> {
    pub(crate) fn conclude(&self, manual: Option<Manual>) -> Conclusion {
        dialogue::conclude(&self.chat.catalog, &self.agenda.plan, &self.results, manual)
    }

    /// `extract` is the one that the conclusion quotes. In a danger the page is only shown.
    pub(crate) fn speech(&self, conclusion: &Conclusion, extract: Option<&Extract>) -> String {
        let plan = &self.agenda.plan;
        let aloud = extract.map(|extract| {
            self.conclude(plan.alert().is_none().then(|| in_words(&extract.spoken, &extract.citations)))
        });
        let Conclusion { answer, question, .. } = aloud.as_ref().unwrap_or(conclusion);
        let advice = plan.alert().map_or("", |alert| &alert.advice);
        let told = answer.strip_suffix(question).unwrap_or(answer);
        let reply = Reply { advice, told: told.strip_prefix(advice).unwrap_or(told), question };
        reply.speech(self.chat.catalog.more_on_screen(plan.language()), plan.language())
    }

    /// Sends each sentence as it is released, and adds to `sent`, which the turn's answer will begin with.
    pub(crate) async fn word(&self, help: &mut Help<'_>, answer: &Answer, sent: &mut String) -> Option<Draft> {
        let (Finding::Extract(extract), plan) = (&answer.finding, &self.agenda.plan) else { return None };
        let is_first = self.turn.session_version == 1 && plan.skill().is_none() && !self.agenda.has_begun();
        let mut speak = |draft: &Draft| {
            let Conclusion { answer, question, .. } = self.conclude(Some(in_words(&draft.text, &draft.citations)));
            let told = answer.strip_suffix(&question).unwrap_or(&answer).trim_end();
            let Some(delta) = told.strip_prefix(sent.as_str()).filter(|_| told.ends_with(&draft.text)) else {
                return false;
            };
            (self.send)(Event::delta(delta));
            *sent = told.into();
            true
        };
        let (retrieval, index_version) = (&answer.retrieval, is_first.then_some(extract.index_version.as_str()));
        help.answer(&retrieval.query, plan.language(), &retrieval.pack, index_version, &mut speak).await
    }
}

pub(crate) fn in_words<'a>(text: &'a str, citations: &[Citation]) -> Manual<'a> {
    let page = citations.first().map(|best| best.page_label.clone().unwrap_or_else(|| best.page.to_string()));
    Manual::Extract {
        text,
        page: page.unwrap_or_default(),
        is_sample: citations.first().is_some_and(|best| best.sample),
    }
}

pub(crate) fn manual(answer: &Result<Answer>) -> Manual<'_> {
    match answer.as_ref().map(|answer| &answer.finding) {
        Ok(Finding::Extract(extract)) => in_words(&extract.text, &extract.citations),
        Ok(Finding::NotSaid) => Manual::DoesNotSay,
        Ok(Finding::NoMore) => Manual::NoMore,
        Ok(Finding::NoManual) => Manual::Absent,
        Err(_) => Manual::Failed,
    }
}
