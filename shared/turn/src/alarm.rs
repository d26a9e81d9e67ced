//! Looks for a danger in a sentence, before anything else reads it.

use std::time::{Duration, Instant};

use glovebox_core::dialogue::{self, Alarm, Input, Memory, Outcome, Route, Triage};
use glovebox_core::safety::{Locale, Suspicion};
use glovebox_error::Error;
use glovebox_history::{Envelope, Trace, TurnRequest};
use tokio::time::timeout;

use crate::Chat;
use crate::speech::Reply;
use crate::work::{milliseconds, new_session_id};

/// Enough to load the models, and not to download them.
pub(crate) const MAX_WAIT_IN_A_DANGER: Duration = Duration::from_millis(1_500);

impl Chat {
    /// By the catalog's word lists, and then by likeness to its examples.
    pub(crate) async fn alarm(
        &self,
        request: &TurnRequest,
        input: Input<'_>,
        memory: &Memory,
        notes: &mut Vec<String>,
    ) -> Option<Alarm> {
        match dialogue::triage(&self.catalog, input, memory, self.locale(request)) {
            Triage::Alarm(alarm) => Some(alarm),
            Triage::Calm => None,
            Triage::Unsure(reading) => {
                Some(reading.alarm(self.suspect(input.text, reading.alarm_from(), notes).await?))
            }
        }
    }

    async fn suspect(&self, text: &str, alarm_from: f32, notes: &mut Vec<String>) -> Option<Suspicion> {
        let why = match timeout(MAX_WAIT_IN_A_DANGER, self.recall.suspect(text, alarm_from)).await {
            Ok(Ok(suspicion)) => return suspicion,
            Ok(Err(error)) => error.to_string(),
            Err(_) => "the embedder was not ready in time".into(),
        };
        notes.push(format!("dangers were looked for by words only: {why}"));
        self.recall.suspect_by_words(text, alarm_from).await.inspect_err(|error| notes.push(error.to_string())).ok()?
    }

    /// The reply to a danger while the store is down. Nothing runs, and nothing of it is kept.
    pub(crate) async fn advice_in_an_outage(
        &self,
        request: &TurnRequest,
        error: &Error,
        started: Instant,
    ) -> Option<Envelope> {
        let mut notes = vec![format!("only the advice could be given, and the turn is not stored: {error}")];
        let alarm = self.alarm(request, request.input(), &Memory::default(), &mut notes).await?;
        let (alert, answer, language) = alarm.advice_only(&self.catalog, self.locale(request));
        tracing::error!(%error, danger = alert.danger, "a turn failed, and only its advice was given");
        let reply = Reply { advice: &answer, told: "", question: "" };
        Some(Envelope {
            trace_id: glovebox_store::new_id(),
            session_id: request.session_id.clone().unwrap_or_else(new_session_id),
            route: Route::Task,
            outcome: Outcome::Failed,
            speech: reply.speech(self.catalog.more_on_screen(language), language),
            answer,
            urgency: Some(alert.urgency),
            skill: None,
            slots: Default::default(),
            missing_slots: Vec::new(),
            choices: Vec::new(),
            confirmation: None,
            citations: Vec::new(),
            cards: Vec::new(),
            tool_calls: Vec::new(),
            vehicle_state: Default::default(),
            latency_ms: milliseconds(started),
            cache_hit: false,
            trace: Trace {
                language,
                catalog_hash: self.catalog.hash().into(),
                simulated: self.gate.vehicles().is_simulated(),
                danger: Some(alert.danger),
                notes,
                ..Trace::default()
            },
        })
    }

    pub(crate) fn locale<'a>(&'a self, request: &'a TurnRequest) -> Locale<'a> {
        Locale { region: request.region.as_deref().or(self.region.as_deref()), time_zone: request.time_zone.as_deref() }
    }
}
