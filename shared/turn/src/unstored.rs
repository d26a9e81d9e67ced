//! Replies for which nothing runs and nothing is kept: to a danger while the store is down, and to talk that is not
//! meant for the car.

use std::time::Instant;

use glovebox_access::Principal;
use glovebox_catalog::{Outcome, State};
use glovebox_dialogue::{Advice, Route};
use glovebox_error::Error;
use glovebox_history::{Envelope, Trace, TurnRequest};
use glovebox_store::milliseconds;
use glovebox_text::Language;

use crate::Chat;
use crate::evidence::EvidenceCollector;
use crate::speech::Reply;
use crate::work::new_session_id;

impl Chat {
    /// None if the sentence tells of no danger.
    pub(crate) async fn advice_in_an_outage(
        &self,
        who: &Principal,
        request: &TurnRequest,
        error: &Error,
        started: Instant,
    ) -> Option<Envelope> {
        let mut notes = vec![format!("only the advice could be given, and the turn is not stored: {error}")];
        let collector = EvidenceCollector { chat: self, who, request, state: &State::new(), kept: None };
        let advice = collector
            .settle(&mut notes, |evidence| glovebox_dialogue::advice(&self.catalog, self.input(request), evidence));
        let Advice { alert, answer, language } = advice.await.ok()??;
        tracing::error!(%error, danger = alert.danger, "a turn failed, and only its advice was given");
        let reply = Reply { advice: &answer, told: "", question: "" };
        let silent = self.silent_envelope(request, language, notes, started);
        Some(Envelope {
            route: Route::Task,
            outcome: Outcome::Failed,
            speech: reply.speech(&self.catalog, language),
            answer,
            urgency: Some(alert.urgency),
            trace: Trace { danger: Some(alert.danger), ..silent.trace },
            ..silent
        })
    }

    pub(crate) fn silent_envelope(
        &self,
        request: &TurnRequest,
        language: Language,
        notes: Vec<String>,
        started: Instant,
    ) -> Envelope {
        Envelope {
            trace_id: glovebox_store::new_id(),
            session_id: request.session_id.clone().unwrap_or_else(new_session_id),
            route: Route::Reject,
            outcome: Outcome::Ignored,
            speech: String::new(),
            answer: String::new(),
            urgency: None,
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
                notes,
                ..Trace::default()
            },
        }
    }
}
