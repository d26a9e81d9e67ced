//! From a turn's results to its envelope, with the manual's answer in its own words or in the LLM's.

use glovebox_catalog::{Outcome, Wording};
use glovebox_dialogue::{Conclusion, ManualResult, PageKind, PastTurn, SessionState, choices};
use glovebox_error::Result;
use glovebox_history::{Envelope, Trace};
use glovebox_knowledge::{Answer, Citation, Extract, Finding};
use glovebox_store::{Turn, milliseconds};

use crate::Event;
use crate::consult::with_passages;
use crate::llm::{Draft, LlmTurn};
use crate::progress::RunningTurn;
use crate::speech::{Reply, aloud};

impl RunningTurn<'_> {
    /// The envelope, and the session's next memory. `sent` is what the deltas have said of the answer.
    pub(crate) async fn reply(mut self, turn: &Turn, sent: &mut String) -> Result<(Envelope, SessionState)> {
        let Self { chat, work, .. } = self;
        let answer = self.answer.take();
        let mut retrieval = answer.iter().flatten().next().map(|answer| answer.retrieval.clone());
        if let Some(retrieval) = &mut retrieval {
            retrieval.pack.truncate(work.request.top_k.map_or(usize::MAX, |top_k| top_k as usize));
            self.notes.extend(retrieval.notes.clone());
            (self.send)(Event::evidence(retrieval));
        }
        let mut llm = self.llm.take();
        let mut draft = None;
        if let Some((llm, answer)) = llm.as_mut().zip(with_passages(&answer)) {
            draft = self.generate(llm, answer, sent).await;
            self.stages.llm_ms += self.end_stage("llm");
        }
        let worded = draft.as_ref().map(|draft| as_extract(&draft.text, &draft.citations, false));
        let mut conclusion = self.conclude(worded.or(answer.as_ref().map(manual)));
        let finding = answer.transpose().unwrap_or_else(|error| {
            self.notes.push(format!("the manuals could not be searched: {error}"));
            None
        });
        let finding = finding.map(|answer| answer.finding);
        let (thread, cited, extract) = match &finding {
            Some(Finding::Extract(extract)) => (Some(&extract.thread), &extract.citations[..], Some(&**extract)),
            Some(Finding::Which { thread, .. }) if conclusion.outcome == Outcome::NeedsInput => {
                (Some(thread), &[][..], None)
            }
            _ => Default::default(),
        };
        if let Some(thread) = thread {
            conclusion.memory.thread = Some(serde_json::to_value(thread)?);
        }
        let speech = self.speech(&conclusion, extract.filter(|_| draft.is_none()));
        // "Repeat" is to say the step again, and not the whole page.
        if extract.is_some() && self.agenda.plan.alert().is_none() {
            conclusion.memory.last_answer.clone_from(&speech);
        }
        let mut trace = Trace { retrieval, worded_by_llm: draft.is_some(), ..self.trace() };
        llm.into_iter().for_each(|llm| llm.report(&mut trace));

        let plan = &self.agenda.plan;
        let (skill, slots) = plan.skill().unzip();
        let skill = skill.map(String::from);
        if chat.assistant.is_some() && !plan.is_private(&chat.catalog) {
            let text = work.request.text.clone();
            let past = PastTurn { text, skill: skill.clone(), outcome: conclusion.outcome, at_ms: turn.at_ms };
            conclusion.memory.remember(past);
        }
        let asked = choices(&chat.catalog, &conclusion.memory, work.request.seat.unwrap_or_default());
        let citations = draft.map_or_else(|| cited.to_vec(), |draft| draft.citations);
        let envelope = Envelope {
            trace_id: turn.trace_id.clone(),
            session_id: turn.session_id.clone(),
            route: conclusion.route,
            outcome: conclusion.outcome,
            answer: conclusion.answer,
            speech,
            urgency: plan.alert().map(|alert| alert.urgency),
            skill,
            slots: slots.unwrap_or_default(),
            missing_slots: conclusion.missing_slots,
            cards: conclusion.cards,
            choices: [asked, conclusion.offers].concat(),
            confirmation: conclusion.confirmation.map(Into::into),
            citations,
            tool_calls: self.reports,
            vehicle_state: self.state,
            latency_ms: milliseconds(work.started),
            cache_hit: trace.cache_hit,
            trace,
        };
        Ok((envelope, conclusion.memory))
    }

    fn trace(&self) -> Trace {
        let plan = &self.agenda.plan;
        Trace {
            language: plan.language(),
            catalog_hash: self.chat.catalog.hash().into(),
            simulated: self.chat.gate.vehicles().is_simulated(),
            tier: plan.understanding.tier,
            danger: plan.alert().map(|alert| alert.danger.clone()),
            unknown_words: plan.understanding.unknown_words.clone(),
            candidates: plan.understanding.candidates.clone(),
            notes: self.notes.clone(),
            stages: self.stages,
            ..Trace::default()
        }
    }

    fn conclude(&self, manual: Option<ManualResult>) -> Conclusion {
        glovebox_dialogue::conclude(&self.chat.catalog, &self.agenda.plan, &self.results, manual)
    }

    /// `extract` is the one that the conclusion quotes. In a danger the page is only shown, unless it says what a lamp means.
    fn speech(&self, conclusion: &Conclusion, extract: Option<&Extract>) -> String {
        let plan = &self.agenda.plan;
        let wording = Wording { catalog: &self.chat.catalog, language: plan.language() };
        let is_said = plan.alert().is_none_or(|alert| alert.says_the_page);
        let aloud =
            extract.map(|extract| self.conclude(is_said.then_some(ManualResult::Spoken(&aloud(wording, extract)))));
        let Conclusion { answer, question, .. } = aloud.as_ref().unwrap_or(conclusion);
        let advice = plan.alert().map_or("", |alert| &alert.advice);
        let told = answer.strip_suffix(question).unwrap_or(answer);
        let reply = Reply { advice, told: told.strip_prefix(advice).unwrap_or(told), question };
        reply.speech(&self.chat.catalog, plan.language())
    }

    /// Sends each sentence as it is released, and adds to `sent`, which the turn's answer will begin with.
    async fn generate(&self, llm: &mut LlmTurn<'_>, answer: &Answer, sent: &mut String) -> Option<Draft> {
        let Finding::Extract(extract) = &answer.finding else { return None };
        let plan = &self.agenda.plan;
        let is_first = self.turn.is_some_and(|turn| turn.session_version == 1)
            && plan.skill().is_none()
            && !self.agenda.has_begun();
        let mut speak = |draft: &Draft| {
            let Conclusion { answer, question, .. } =
                self.conclude(Some(as_extract(&draft.text, &draft.citations, false)));
            let told = answer.strip_suffix(&question).unwrap_or(&answer).trim_end();
            let Some(delta) = told.strip_prefix(sent.as_str()).filter(|_| told.ends_with(&draft.text)) else {
                return false;
            };
            (self.send)(Event::delta(delta));
            *sent = told.into();
            true
        };
        let retrieval = &answer.retrieval;
        let index_version = is_first.then_some(extract.index_version.as_str());
        llm.answer(&retrieval.query, plan.language(), &retrieval.pack, index_version, &mut speak).await
    }
}

/// As it is printed, if that is known.
pub(crate) fn page_of(citation: &Citation) -> String {
    citation.page_label.clone().unwrap_or_else(|| citation.page.to_string())
}

fn as_extract<'a>(text: &'a str, citations: &[Citation], has_more_steps: bool) -> ManualResult<'a> {
    let kind = match citations.first() {
        Some(best) if best.sample => PageKind::Sample,
        Some(best) if best.scanned => PageKind::Scan,
        _ => PageKind::Text,
    };
    ManualResult::Extract { text, page: citations.first().map(page_of).unwrap_or_default(), kind, has_more_steps }
}

fn manual(answer: &Result<Answer>) -> ManualResult<'_> {
    match answer.as_ref().map(|answer| &answer.finding) {
        Ok(Finding::Extract(extract)) => as_extract(&extract.text, &extract.citations, extract.has_more_steps),
        Ok(Finding::Perhaps(citation)) => ManualResult::Perhaps { page: page_of(citation) },
        Ok(Finding::Which { options, .. }) => ManualResult::Which(options),
        Ok(Finding::NotSaid) => ManualResult::DoesNotSay,
        Ok(Finding::NoMore) => ManualResult::NoMore,
        Ok(Finding::NoManual) => ManualResult::Absent,
        Err(_) => ManualResult::Failed,
    }
}
