//! Chat's way to the tool function and the retrieve function.

use std::time::Duration;

use async_trait::async_trait;
use aws_sdk_lambda::primitives::Blob;
use glovebox_core::{ToolCall, ToolResult};
use glovebox_knowledge::{Answer, Question};
use glovebox_store::Tenant;
use glovebox_vehicle::{Caller, Tools, message, now_ms};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Stack, causes};
use crate::{Answers, Error, ErrorKind, Result};

// One call and one question together end before API Gateway's 29 s.
const TOOL_TIME: Duration = Duration::from_secs(8);
const TOOL_START_MS: i64 = 6_000;
const ANSWER_TIME: Duration = Duration::from_secs(20);

/// What chat sends to the retrieve function.
#[derive(Serialize, Deserialize)]
pub struct Consultation {
    pub tenant: Tenant,
    pub question: Question,
}

/// Another function of the stack, reached by Lambda Invoke.
pub struct Function {
    client: aws_sdk_lambda::Client,
    name: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Fault {
    error_message: String,
}

impl Function {
    pub fn new(stack: &Stack, name: String) -> Self {
        Self { client: aws_sdk_lambda::Client::new(&stack.config), name }
    }

    /// The SDK may send a request twice, which is safe: a call runs once for its id, and a question changes nothing.
    async fn invoke<T: DeserializeOwned>(&self, request: &impl Serialize, limit: Duration) -> Result<T> {
        let failed = |why: String| Error::new(ErrorKind::Unavailable, "function_failed", why);
        let payload = Blob::new(serde_json::to_vec(request).map_err(Error::internal)?);
        let call = self.client.invoke().function_name(&self.name).payload(payload);
        let reply = tokio::time::timeout(limit, call.send())
            .await
            .map_err(|_| failed(format!("{} gave no reply within {} s", self.name, limit.as_secs())))?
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
impl Tools for Function {
    async fn call(&self, caller: &Caller, call: &ToolCall) -> ToolResult {
        // Giving up does not stop the other function, so the call must lapse before the wait does.
        let caller = Caller { deadline_ms: caller.deadline_ms.min(now_ms() + TOOL_START_MS), ..caller.clone() };
        let reply = self.invoke(&message::request(&caller, call), TOOL_TIME).await;
        message::result(
            reply.inspect_err(|error| tracing::error!(%error, caller.call_id, "a tool call was not confirmed")),
        )
    }
}

#[async_trait]
impl Answers for Function {
    async fn answer(&self, tenant: &Tenant, question: Question) -> Result<Answer> {
        self.invoke(&Consultation { tenant: tenant.clone(), question }, ANSWER_TIME).await
    }
}
