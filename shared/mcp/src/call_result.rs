//! How a host learns what became of a call that had to wait for a person.

use glovebox_catalog::{Code, Refusal, ToolResult};
use glovebox_error::{Error, Result};
use glovebox_store::now_ms;
use glovebox_text::{Language, Text};
use glovebox_tools::reply;
use rmcp::model::{CallToolResponse, JsonObject, Tool};
use serde::Deserialize;
use serde_json::json;

use crate::approvals::not_waiting;
use crate::{McpServer, WaitingCall, failure, parse_arguments, reading_tool};

pub(crate) const RESULT_TOOL: &str = "get_call_result";
/// A call that has no result this long after its deadline has lost its process.
const GRACE_MS: i64 = 5_000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Arguments {
    id: String,
}

pub(crate) fn result_tool() -> Tool {
    let id = json!({"type": "string", "description": "The `id` under `approval` in the call's first result."});
    let description = "Tells what became of a call that had to wait for a person: that it still waits, that it was \
                       declined, or its result. It decides nothing and runs nothing.";
    reading_tool(RESULT_TOOL, description, json!({"id": id}), "id")
}

pub(crate) fn declined() -> CallToolResponse {
    failure(Error::invalid("declined", "the user did not allow it, and nothing was done")).into()
}

impl McpServer {
    pub(crate) fn still_waits(&self, WaitingCall { id, expires_at, .. }: WaitingCall) -> CallToolResponse {
        let route = format!("POST /api/v1/approvals/{id}");
        let reason = Text::from_iter([
            (Language::En, format!("it waits for a person's yes, by {route}; {RESULT_TOOL} tells how it ends")),
            (Language::Zh, format!("正在等待人工批准（{route}），可用 {RESULT_TOOL} 查询结果")),
        ]);
        let result = ToolResult::from(Refusal { code: Code::NeedsApproval, reason });
        let result = ToolResult { simulated: self.service.gate.vehicles().is_simulated(), ..result };
        reply(&result, Some(("approval", json!({"id": id, "expires_at": expires_at}))))
    }

    pub(crate) async fn result(&self, arguments: JsonObject) -> Result<CallToolResponse> {
        let Arguments { id } = parse_arguments(&arguments)?;
        let record = self.service.find(&self.who, &id).await?;
        if !self.is_own_call(&record.body.caller) {
            return Err(not_waiting());
        }
        let Some(verdict) = &record.body.verdict else { return Ok(self.still_waits(record.into())) };
        if !verdict.is_yes {
            return Ok(declined());
        }
        match self.service.gate.vehicles().call_result(&self.who.tenant, &verdict.call_id()).await? {
            Some(result) => Ok(reply(&result, None)),
            None if now_ms() < verdict.deadline_ms + GRACE_MS => {
                Err(Error::invalid("under_way", "it was approved and has not ended: ask again in a moment"))
            }
            None => Ok(reply(&Refusal::not_confirmed("it was approved, and no result was stored").into(), None)),
        }
    }
}
