//! A turn under way: its plan, which an LLM may still add to, and the results of its calls.

use futures_util::future::join_all;
use glovebox_core::dialogue::{Agenda, Moment, PlannedCall};
use glovebox_core::{Language, State, ToolResult};
use glovebox_error::{Error, ErrorKind, Result};
use glovebox_history::{AGENDAS, ToolCallReport, TurnRequest};
use glovebox_store::{Collection, Record, Turn, now_ms};
use glovebox_vehicle::{CALL_MS, CallContext, Caller};

use crate::errands::call_context;
use crate::event::Sink;
use crate::llm::Help;
use crate::work::{Work, call_id};
use crate::{Chat, Event};

/// A retry later than this finds the session moved on, or the turn's time over.
const AGENDA_MS: i64 = 24 * 3_600_000;

pub(crate) struct Progress<'a> {
    pub chat: &'a Chat,
    pub turn: &'a Turn,
    pub work: &'a Work,
    pub send: Sink<'a>,
    pub agenda: Agenda,
    pub results: Vec<ToolResult>,
    pub reports: Vec<ToolCallReport>,
    /// The car with the results in it.
    pub state: State,
    /// Of the stored agenda.
    version: i64,
}

impl Chat {
    pub(crate) fn moment<'a>(
        &'a self,
        request: &'a TurnRequest,
        state: &'a State,
        results: &'a [ToolResult],
    ) -> Moment<'a> {
        let now = request.local_time(self.replayed_at.unwrap_or_else(jiff::Timestamp::now));
        Moment { catalog: &self.catalog, input: request.input(), now, state, results }
    }
}

impl<'a> Progress<'a> {
    pub(crate) fn new(chat: &'a Chat, turn: &'a Turn, work: &'a Work, send: Sink<'a>) -> Self {
        let (agenda, state) = (Agenda::new(work.plan.clone()), work.state.clone());
        Self { chat, turn, work, send, agenda, results: Vec::new(), reports: Vec::new(), state, version: 0 }
    }

    /// Whether the clock has answered what was left.
    pub(crate) fn tell_the_time(&mut self) -> bool {
        self.agenda.tell_the_time(self.chat.moment(&self.work.request, &self.state, &self.results))
    }

    /// Makes the plan's calls that have no result yet, `at_once` at a time.
    pub(crate) async fn call_tools(&mut self, at_once: usize) {
        let calls: Vec<_> = self.agenda.plan.calls().enumerate().skip(self.results.len()).collect();
        for calls in calls.chunks(at_once) {
            for (result, report) in join_all(calls.iter().map(|&(index, planned)| self.call(index, planned))).await {
                self.state.extend(result.state.clone());
                self.results.push(result);
                self.reports.push(report);
            }
        }
    }

    async fn call(&self, index: usize, planned: &PlannedCall) -> (ToolResult, ToolCallReport) {
        let Self { work, turn, send, .. } = self;
        let (plan, is_an_errand) = (&self.agenda.plan, self.chat.catalog.errand_of_tool(&planned.call.tool).is_some());
        let kept = plan.kept(work.request.input()).filter(|_| is_an_errand).cloned();
        let caller = Caller {
            talk: CallContext { kept, ..call_context(&work.request, plan.language()) },
            tenant: work.who.tenant.clone(),
            vehicle_id: work.request.vehicle_id().into(),
            user_id: work.request.user_id.clone(),
            key_id: work.who.key_id.clone(),
            is_bound: work.who.vehicle.is_some(),
            trace_id: turn.trace_id.clone(),
            call_id: call_id(&turn.trace_id, index),
            deadline_ms: work.deadline_ms.min(now_ms() + CALL_MS).min(planned.approved_until_ms.unwrap_or(i64::MAX)),
        };
        send(Event::tool_call(&caller.call_id, &planned.call));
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
    pub(crate) async fn catch_up(&mut self) -> Result<bool> {
        let stored = self.agendas().get(&self.work.who.tenant, &self.turn.trace_id).await?;
        let Some(stored) = stored.filter(|stored| stored.version > self.version) else { return Ok(false) };
        (self.agenda, self.version) = (stored.body, stored.version);
        self.call_tools(1).await;
        Ok(true)
    }

    /// Makes the calls that errands hand on, and then those of the errands that follow a change.
    pub(crate) async fn follow_errands(&mut self) -> Result<()> {
        let (catalog, input) = (&self.chat.catalog, self.work.request.input());
        if !self.agenda.plan.may_go_on(catalog, &self.results) {
            return Ok(());
        }
        self.catch_up().await?;
        while let Some(plan) = self.agenda.plan.gone_on(catalog, input, &self.state, &self.results) {
            let mut next = self.agenda.clone();
            next.plan = plan;
            self.run_wave(next, 1).await?;
        }
        Ok(())
    }

    /// Whether the plan is no longer the one that was claimed.
    pub(crate) fn has_grown(&self) -> bool {
        self.version > 0
    }

    /// Has the LLM decide on what was left, round by round. However that ends, the plan says what has run.
    pub(crate) async fn pursue(&mut self, help: &mut Help<'_>) {
        if let Err(why) = self.rounds(help).await {
            let lead = if self.agenda.has_begun() { "the LLM's plan was stopped" } else { "the LLM did not choose" };
            help.notes.push(format!("{lead}: {why}"));
        }
        // Stored as ended, so that a racing run of this turn can add nothing that the reply would not tell.
        loop {
            self.agenda.stop(self.chat.moment(&self.work.request, &self.state, &self.results));
            match self.store(self.agenda.clone()).await {
                Ok(true) => return,
                Ok(false) => {}
                Err(error) => return help.notes.push(format!("the LLM's plan could not be stored: {error}")),
            }
        }
    }

    async fn rounds(&mut self, help: &mut Help<'_>) -> std::result::Result<(), String> {
        let Some(left) = self.work.plan.left() else { return Ok(()) };
        let mut list = help.short_list(&self.agenda, left).await;
        loop {
            if self.agenda.wants_a_decision() {
                self.agenda.check_the_budget()?;
                let proposal = help.decide(&mut list, &self.agenda, &self.results).await?;
                self.agenda.accept(proposal, self.chat.moment(&self.work.request, &self.state, &self.results))?;
            }
            let mut next = self.agenda.clone();
            if !next.advance(self.chat.moment(&self.work.request, &self.state, &self.results)) {
                return Ok(());
            }
            let plan = self.chat.with_own_addresses(self.work, &self.state, next.plan).await;
            next.plan = plan.map_err(|error| error.to_string())?;
            if next.plan.calls().count() == self.results.len() {
                self.agenda = next;
                continue;
            }
            help.task.within(async {}).await.map_err(|error| error.to_string())?;
            self.run_wave(next, usize::MAX).await.map_err(|error| error.to_string())?;
        }
    }

    async fn run_wave(&mut self, next: Agenda, at_once: usize) -> Result<()> {
        let (tenant, turn) = (&self.work.who.tenant, self.turn);
        // A model or an errand took its time, in which the driver may have said "cancel".
        if self.chat.conversations.session(tenant, &turn.session_id).await?.version != turn.session_version {
            return Err(Error::new(ErrorKind::Conflict, "session_busy", "the conversation has moved on"));
        }
        if self.store(next).await? {
            self.call_tools(at_once).await;
        }
        Ok(())
    }

    /// Each is stored before its calls run, so that a retry makes the same calls under the same ids.
    fn agendas(&self) -> Collection<Agenda> {
        Collection::new(&self.chat.history.store, AGENDAS)
    }

    /// Makes `next` the agenda. False if a racing run has stored its own, which is then taken up instead.
    async fn store(&mut self, next: Agenda) -> Result<bool> {
        let expires_at_ms = Some(self.turn.at_ms + AGENDA_MS);
        let record = Record { key: self.turn.trace_id.clone(), version: self.version, expires_at_ms, body: &next };
        match self.agendas().put(&self.work.who.tenant, record).await {
            Err(error) if error.is_conflict() && self.catch_up().await? => return Ok(false),
            written => written?,
        }
        (self.agenda, self.version) = (next, self.version + 1);
        Ok(true)
    }
}
