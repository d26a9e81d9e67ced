//! A turn under way: its plan, which an LLM may still add to, and the results of its calls.

use std::time::Instant;

use futures_util::future::join_all;
use glovebox_catalog::{State, ToolResult};
use glovebox_dialogue::{Agenda, PlanContext, PlannedCall};
use glovebox_error::{Error, ErrorKind, Result};
use glovebox_history::{AGENDAS, Stages, ToolCallReport};
use glovebox_knowledge::{Answer, MODELS_BUSY};
use glovebox_store::{Collection, Record, Turn, milliseconds, now_ms};
use glovebox_text::Language;
use glovebox_vehicle::{CALL_MS, Caller};

use crate::consult::with_passages;
use crate::event::Sink;
use crate::evidence::EvidenceCollector;
use crate::llm::LlmTurn;
use crate::work::{Work, call_id};
use crate::{Chat, Event};

/// How long an agenda is stored. By then, the session has moved on or the turn's deadline has passed.
const AGENDA_MS: i64 = 24 * 3_600_000;
const ADDRESS_ERRAND: &str = "memory.address";

pub(crate) struct RunningTurn<'a> {
    pub chat: &'a Chat,
    /// None in a dry run, which stores nothing and makes no tool call.
    pub turn: Option<&'a Turn>,
    pub work: &'a Work,
    pub send: Sink<'a>,
    pub agenda: Agenda,
    pub results: Vec<ToolResult>,
    pub reports: Vec<ToolCallReport>,
    /// The car with the results in it.
    pub state: State,
    /// From the manuals.
    pub answer: Option<Result<Answer>>,
    /// None while the turn does without the LLM.
    pub llm: Option<LlmTurn<'a>>,
    pub notes: Vec<String>,
    pub stages: Stages,
    /// Whether the plan may differ from the one that was claimed.
    pub has_grown: bool,
    /// The version of the stored agenda.
    version: i64,
    stage_started: Instant,
}

impl<'a> RunningTurn<'a> {
    pub(crate) fn new(chat: &'a Chat, turn: Option<&'a Turn>, work: &'a Work, send: Sink<'a>) -> Self {
        Self {
            chat,
            turn,
            work,
            send,
            agenda: Agenda::new(work.plan.clone()),
            results: Vec::new(),
            reports: Vec::new(),
            state: work.state.clone(),
            answer: None,
            llm: None,
            notes: work.notes.clone(),
            stages: Stages::default(),
            has_grown: false,
            version: 0,
            stage_started: work.started,
        }
    }

    /// Makes the calls, asks the manuals, and lets an LLM choose for the words that were not understood.
    pub(crate) async fn advance(&mut self) -> Result<()> {
        let Self { chat, work, .. } = *self;
        self.stages.plan_ms = self.end_stage("plan");
        self.call_tools(1).await;
        self.follow_errands().await;
        self.stages.tools_ms = self.end_stage("tools");

        let mut unparsed =
            work.plan.unparsed().filter(|words| chat.assistant.is_some() && words.is_for_a_model(&chat.catalog));
        if unparsed.is_some()
            && let Err(error) = self.catch_up().await
        {
            self.notes.push(format!("the LLM did not choose: {error}"));
            unparsed = None;
        }
        if unparsed.is_none_or(|words| words.is_for_the_manual) && !self.agenda.has_begun() {
            self.consult().await;
        }
        // If the manuals are down, the reply must say so, and the LLM must not answer in their place.
        let wants_a_choice =
            unparsed.is_some() && with_passages(&self.answer).is_none() && !matches!(self.answer, Some(Err(_)));
        let is_calm = work.plan.alert().is_none();
        if wants_a_choice || (is_calm && with_passages(&self.answer).is_some()) {
            let llm = LlmTurn::open(chat, &work.who, &work.request, work.plan.history()).await;
            self.llm = llm.inspect_err(|why| self.notes.push(format!("the LLM was not used: {why}"))).ok().flatten();
        }
        if wants_a_choice {
            self.has_grown = true;
            self.choose().await;
            if self.turn.is_some() && (self.answer.is_none() || self.agenda.plan.question() != work.plan.question()) {
                self.consult().await;
            }
        }
        match &self.answer {
            // The client may retry after an overload, as long as the turn has changed nothing.
            Some(Err(error)) if error.code == MODELS_BUSY && is_calm && !self.has_acted() => Err(error.clone()),
            _ => Ok(()),
        }
    }

    /// Any errand counts as having acted, since its report does not say whether it wrote anything.
    pub(crate) fn has_acted(&self) -> bool {
        self.results.iter().any(|result| !result.before.is_empty() || result.report.is_some())
    }

    /// The milliseconds since the last stage ended.
    pub(crate) fn end_stage(&mut self, stage: &str) -> f64 {
        let ms = milliseconds(std::mem::replace(&mut self.stage_started, Instant::now()));
        if self.chat.sends_stages {
            (self.send)(Event::stage(stage, ms));
        }
        ms
    }

    async fn consult(&mut self) {
        self.answer = self.chat.consult(&self.work.who, &self.work.request, &self.agenda.plan, &self.results).await;
        self.stages.manual_ms += self.end_stage("manual");
    }

    fn collector(&self) -> EvidenceCollector<'_> {
        EvidenceCollector {
            chat: self.chat,
            who: &self.work.who,
            request: &self.work.request,
            state: &self.state,
            kept: None,
        }
    }

    /// Makes the plan's calls that have no result yet, `at_once` at a time.
    async fn call_tools(&mut self, at_once: usize) {
        let Some(turn) = self.turn else { return };
        let calls: Vec<_> = self.agenda.plan.calls().enumerate().skip(self.results.len()).collect();
        for calls in calls.chunks(at_once) {
            let finished = join_all(calls.iter().map(|&(index, planned)| self.call(turn, index, planned))).await;
            for (result, report) in finished {
                self.state.extend(result.state.clone());
                self.results.push(result);
                self.reports.push(report);
            }
        }
    }

    async fn call(&self, turn: &Turn, index: usize, planned: &PlannedCall) -> (ToolResult, ToolCallReport) {
        let Self { chat, work, send, agenda: Agenda { plan, .. }, .. } = self;
        let kept = chat.catalog.errand_of_tool(&planned.call.tool).and_then(|_| plan.kept(chat.input(&work.request)));
        let caller = Caller {
            trace_id: turn.trace_id.clone(),
            call_id: call_id(&turn.trace_id, index),
            deadline_ms: work.deadline_ms.min(now_ms() + CALL_MS).min(planned.approved_until_ms.unwrap_or(i64::MAX)),
            ..EvidenceCollector { kept, ..self.collector() }.caller(plan.language())
        };
        send(Event::tool_call(&caller.call_id, &planned.call));
        // Lets the calls beside it start, however quickly this one ends.
        tokio::task::yield_now().await;
        let result = self.chat.tools.call(&caller, &planned.call).await;
        let report = ToolCallReport {
            call_id: caller.call_id,
            tool: planned.call.tool.clone(),
            arguments: planned.call.arguments.clone(),
            status: result.status,
            code: result.code,
            reason: result.reason.as_ref().map(|reason| reason.get(Language::En).into()),
        };
        send(Event::tool_result(&report));
        (result, report)
    }

    /// Takes up what an earlier or a racing run of this turn has stored, and gets its calls' results. False if there
    /// is nothing newer.
    async fn catch_up(&mut self) -> Result<bool> {
        let Some(turn) = self.turn else { return Ok(false) };
        let stored = self.agendas().get(&self.work.who.tenant, &turn.trace_id).await?;
        let Some(stored) = stored.filter(|stored| stored.version > self.version) else { return Ok(false) };
        self.adopt(stored.body, stored.version);
        self.call_tools(1).await;
        Ok(true)
    }

    /// Makes the calls that errands hand on, and then those of the errands that follow a change.
    async fn follow_errands(&mut self) {
        if self.agenda.plan.may_continue(&self.chat.catalog, &self.results)
            && let Err(error) = self.try_to_follow_errands().await
        {
            self.notes.push(format!("what an errand handed on was not run: {error}"));
        }
    }

    async fn try_to_follow_errands(&mut self) -> Result<()> {
        let Self { chat, work, .. } = *self;
        self.catch_up().await?;
        while let Some(plan) =
            self.agenda.plan.continued(&chat.catalog, chat.input(&work.request), &self.state, &self.results)
        {
            let mut next = self.agenda.clone();
            next.plan = plan;
            self.run_wave(next, 1).await?;
        }
        Ok(())
    }

    /// Has the LLM decide on the unparsed words, round by round. However that ends, the plan says what has run.
    async fn choose(&mut self) {
        let Some(mut llm) = self.llm.take() else { return };
        if let Err(why) = self.rounds(&mut llm).await {
            let lead = if self.agenda.has_begun() { "the LLM's plan was stopped" } else { "the LLM did not choose" };
            llm.notes.push(format!("{lead}: {why}"));
        }
        // Stored as ended, so that a racing run of this turn can add nothing that the reply would not tell.
        while let Some(turn) = self.turn {
            self.agenda.stop(moment(self.chat, self.work, &self.state, &self.results));
            let stored = self.store(turn, self.agenda.clone()).await;
            llm.notes.extend(stored.as_ref().err().map(|error| format!("the LLM's plan could not be stored: {error}")));
            if !matches!(stored, Ok(false)) {
                break;
            }
        }
        self.llm = Some(llm);
        self.follow_errands().await;
        self.stages.llm_ms = self.end_stage("llm");
    }

    async fn rounds(&mut self, llm: &mut LlmTurn<'_>) -> std::result::Result<(), String> {
        let Self { chat, work, .. } = *self;
        let Some(unparsed) = work.plan.unparsed() else { return Ok(()) };
        let mut list = llm.short_list(&self.agenda, unparsed).await;
        loop {
            if self.agenda.wants_a_decision() {
                self.agenda.check_the_budget()?;
                let proposal = llm.decide(&mut list, &self.agenda, &self.results).await?;
                self.agenda.accept(proposal, moment(chat, work, &self.state, &self.results))?;
            }
            let mut next = self.agenda.clone();
            if !next.advance(moment(chat, work, &self.state, &self.results)) {
                return Ok(());
            }
            self.use_own_addresses(&mut next).await.map_err(|error| error.to_string())?;
            if self.turn.is_none() {
                llm.notes.extend(next.waiting().map(|skill| format!("{skill} waits for an earlier step's result")));
                self.agenda = next;
                return Ok(());
            }
            if next.plan.calls().count() == self.results.len() {
                self.agenda = next;
                continue;
            }
            llm.task.within(async {}).await.map_err(|error| error.to_string())?;
            self.run_wave(next, usize::MAX).await.map_err(|error| error.to_string())?;
        }
    }

    /// Lets a user's own home and work take the place of the car's in the steps that an LLM has added.
    async fn use_own_addresses(&self, next: &mut Agenda) -> Result<()> {
        let Self { chat, work: Work { request, .. }, .. } = self;
        let Some(errand) = chat.catalog.errand(ADDRESS_ERRAND).filter(|_| request.user_id.is_some()) else {
            return Ok(());
        };
        let is_an_address = |skill: &str| errand.instead_of.iter().any(|own| own == skill);
        let offer = |evidence: &_| {
            next.plan.clone().with_stand_ins(&chat.catalog, chat.input(request), evidence, is_an_address)
        };
        next.plan = self.collector().settle(&mut Vec::new(), offer).await?;
        Ok(())
    }

    async fn run_wave(&mut self, next: Agenda, at_once: usize) -> Result<()> {
        let Some(turn) = self.turn else { return Ok(()) };
        // A model or an errand took its time, in which the driver may have said "cancel".
        let session = self.chat.conversations.session(&self.work.who.tenant, &turn.session_id).await?;
        if session.version != turn.session_version {
            return Err(Error::new(ErrorKind::Conflict, "session_busy", "the conversation has moved on"));
        }
        if self.store(turn, next).await? {
            self.call_tools(at_once).await;
        }
        Ok(())
    }

    /// An agenda is stored before its calls run, so that a retry makes the same calls under the same ids.
    fn agendas(&self) -> Collection<Agenda> {
        Collection::new(&self.chat.history.store, AGENDAS)
    }

    /// Makes `next` the agenda. False if a racing run has stored its own, which is then taken up instead.
    async fn store(&mut self, turn: &Turn, next: Agenda) -> Result<bool> {
        let expires_at_ms = Some(turn.at_ms + AGENDA_MS);
        let record = Record { key: turn.trace_id.clone(), version: self.version, expires_at_ms, body: &next };
        match self.agendas().put(&self.work.who.tenant, record).await {
            Err(error) if error.is_conflict() && self.catch_up().await? => return Ok(false),
            written => written?,
        }
        self.adopt(next, self.version + 1);
        Ok(true)
    }

    fn adopt(&mut self, agenda: Agenda, version: i64) {
        self.agenda = agenda;
        self.version = version;
        self.has_grown = true;
    }
}

fn moment<'a>(chat: &'a Chat, work: &'a Work, state: &'a State, results: &'a [ToolResult]) -> PlanContext<'a> {
    PlanContext { catalog: &chat.catalog, input: chat.input(&work.request), state, results }
}
