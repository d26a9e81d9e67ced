//! Carries out a claimed turn, and stores its envelope.

use glovebox_access::Principal;
use glovebox_error::Result;
use glovebox_history::Envelope;
use glovebox_store::Turn;

use crate::event::Sink;
use crate::progress::RunningTurn;
use crate::work::{Claimed, Work};
use crate::{Chat, Event};

impl Chat {
    /// Runs the plan, sending each event up to `final`. Running a turn again repeats no action.
    pub async fn run(&self, claimed: Claimed, send: Sink<'_>) -> Result<Envelope> {
        send(Event::turn_start(&claimed.turn.trace_id, &claimed.turn.session_id));
        let mut sent = String::new();
        let envelope = self.complete(claimed, &mut sent, send).await?;
        Event::ending(&envelope, &sent).for_each(send);
        Ok(envelope)
    }

    /// Without the last events, which copy the whole envelope.
    pub(crate) async fn complete(&self, claimed: Claimed, sent: &mut String, send: Sink<'_>) -> Result<Envelope> {
        let Claimed { tenant, mut turn, work } = claimed;
        let envelope: Envelope = match &work {
            Some(work) => self.carry_out(&turn, work, sent, send).await?,
            None => serde_json::from_value(turn.envelope.take().unwrap_or_default())?,
        };
        // The driver is about to hear this question. If it is not the session's latest, a yes to it would confirm
        // another one.
        if envelope.confirmation.is_some()
            && self.conversations.session(&tenant, &turn.session_id).await?.version > turn.session_version + 1
        {
            self.cancel(&Principal::operator(tenant), &turn.session_id).await?;
        }
        match &work {
            Some(work) => self.history.count_turn(&work.who, &envelope).await,
            None => Event::replay(&envelope).for_each(send),
        }
        Ok(envelope)
    }

    /// `sent` is what the deltas have said of the answer.
    async fn carry_out(&self, turn: &Turn, work: &Work, sent: &mut String, send: Sink<'_>) -> Result<Envelope> {
        let tenant = &work.who.tenant;
        let mut progress = RunningTurn::new(self, Some(turn), work, send);
        progress.advance().await?;
        if progress.has_grown {
            self.audit_additions(turn, work, &progress.agenda.plan).await;
        }
        let has_acted = progress.has_acted();
        let (mut envelope, memory) = progress.reply(turn, sent).await?;
        match self.history.finish(tenant, &self.catalog, &mut envelope, &memory).await {
            Ok(earlier) => Ok(earlier.unwrap_or(envelope)),
            // An error would have the client say it again, and what ran would run twice.
            Err(error) if has_acted => {
                tracing::error!(%error, trace_id = turn.trace_id, "a turn ran, and could not be stored");
                envelope
                    .trace
                    .notes
                    .push(format!("the turn could not be stored, so nothing waits for an answer: {error}"));
                Ok(envelope)
            }
            Err(error) => Err(error),
        }
    }
}
