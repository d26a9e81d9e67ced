//! Chat's way to the tool function and the retrieve function.

use std::time::Duration;

use async_trait::async_trait;
use aws_sdk_lambda::primitives::Blob;
use glovebox_catalog::{ToolCall, ToolResult};
use glovebox_error::{Error, Result};
use glovebox_knowledge::{Answer, Clearance, Question, Retrieval, RetrieveRequest};
use glovebox_mcp::Passages;
use glovebox_recall::{Embedder, RecallError};
use glovebox_store::{Tenant, now_ms};
use glovebox_tools::{Tools, rpc_request, rpc_result};
use glovebox_turn::Answers;
use glovebox_vehicle::Caller;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Deadline, causes};

// The limits for one tool call and one question. The turn's `Deadline` limits their sum.
const TOOL_TIME: Duration = Duration::from_secs(8);
const ANSWER_TIME: Duration = Duration::from_secs(20);
/// Short, since the turn may still have to call tools or ask the manual.
const EMBED_TIME: Duration = Duration::from_secs(10);
/// The time that a reply needs to come back. With no more than this left, nothing is sent.
const REPLY_TIME: Duration = Duration::from_secs(2);

/// What chat sends to the retrieve function.
#[derive(Serialize, Deserialize)]
pub struct AnswerRequest {
    pub tenant: Tenant,
    pub question: Question,
}

/// What chat sends to the retrieve function for vectors, since chat loads no model itself.
#[derive(Serialize, Deserialize)]
pub struct EmbedRequest {
    pub embed: Vec<String>,
}

/// What the tool function sends to the retrieve function for an MCP host.
#[derive(Serialize, Deserialize)]
pub struct SearchRequest {
    pub tenant: Tenant,
    pub clearance: Clearance,
    pub lookup: RetrieveRequest,
}

/// Another function of the stack, reached by Lambda Invoke.
#[derive(Clone)]
pub struct LambdaFunction {
    pub(super) client: aws_sdk_lambda::Client,
    pub(super) name: String,
    pub(super) deadline: Deadline,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Fault {
    error_message: String,
}

impl LambdaFunction {
    /// The SDK may send a request twice, which is safe: a call runs once for its id, and a question changes nothing.
    async fn invoke<T: DeserializeOwned>(&self, request: &impl Serialize, limit: Duration) -> Result<T> {
        let failed = |why: String| Error::unavailable("function_failed", why);
        if limit <= REPLY_TIME {
            return Err(failed(format!("{} was not called: the turn's time was used up", self.name)));
        }
        let payload = Blob::new(serde_json::to_vec(request).map_err(Error::internal)?);
        let call = self.client.invoke().function_name(&self.name).payload(payload);
        let reply = tokio::time::timeout(limit, call.send())
            .await
            .map_err(|_| failed(format!("{} gave no reply within {:.0} s", self.name, limit.as_secs_f64())))?
            .map_err(|error| failed(format!("{} cannot be reached: {}", self.name, causes(&error))))?;
        let payload = reply.payload().map(Blob::as_ref).unwrap_or_default();
        let unreadable = |error| failed(format!("the reply of {} cannot be read: {error}", self.name));
        match reply.function_error() {
            Some(_) => Err(failed(serde_json::from_slice::<Fault>(payload).map_err(unreadable)?.error_message)),
            None => serde_json::from_slice(payload).map_err(unreadable),
        }
    }
}

#[async_trait]
impl Tools for LambdaFunction {
    async fn call(&self, caller: &Caller, call: &ToolCall) -> ToolResult {
        let (limit, deadline_ms) = call_times(now_ms(), self.deadline.left(), caller.deadline_ms);
        let caller = Caller { deadline_ms, ..caller.clone() };
        let reply = self.invoke(&rpc_request(&caller, call), limit).await;
        rpc_result(reply.inspect_err(|error| tracing::error!(%error, caller.call_id, "a tool call was not confirmed")))
    }
}

#[async_trait]
impl Answers for LambdaFunction {
    async fn answer(&self, tenant: &Tenant, question: Question) -> Result<Answer> {
        self.invoke(&AnswerRequest { tenant: tenant.clone(), question }, ANSWER_TIME.min(self.deadline.left())).await
    }
}

#[async_trait]
impl Passages for LambdaFunction {
    async fn retrieve(&self, tenant: &Tenant, lookup: RetrieveRequest) -> Result<Retrieval> {
        let request = SearchRequest { tenant: tenant.clone(), clearance: lookup.clearance.clone(), lookup };
        self.invoke(&request, ANSWER_TIME.min(self.deadline.left())).await
    }
}

#[async_trait]
impl Embedder for LambdaFunction {
    async fn embed(&self, texts: Vec<String>) -> std::result::Result<Vec<Vec<f32>>, RecallError> {
        let reply = self.invoke(&EmbedRequest { embed: texts }, EMBED_TIME.min(self.deadline.left())).await;
        reply.map_err(|error| RecallError::Embedder(error.to_string()))
    }
}

/// How long to wait for a tool call, and when it lapses. Giving up does not stop the other function, so the call must
/// lapse before the wait ends.
fn call_times(now_ms: i64, turn_left: Duration, deadline_ms: i64) -> (Duration, i64) {
    let wait = TOOL_TIME.min(turn_left);
    (wait, deadline_ms.min(now_ms + wait.saturating_sub(REPLY_TIME).as_millis() as i64))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_call_lapses_before_chat_stops_waiting_and_never_later_than_its_caller_said() {
        const NOW_MS: i64 = 1_000_000;
        for (turn_left_s, callers_ms, wait_s, lapse_ms) in
            [(26, 60_000, 8, 6_000), (5, 60_000, 5, 3_000), (1, 60_000, 1, 0), (26, 500, 8, 500), (26, -1, 8, -1)]
        {
            let times = call_times(NOW_MS, Duration::from_secs(turn_left_s), NOW_MS + callers_ms);
            assert_eq!(times, (Duration::from_secs(wait_s), NOW_MS + lapse_ms), "{turn_left_s} s, {callers_ms} ms");
        }
    }
}
