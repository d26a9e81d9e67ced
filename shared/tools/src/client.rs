//! The calling side of MCP.

use std::time::Duration;

use async_trait::async_trait;
use glovebox_catalog::{Refusal, ToolCall, ToolResult};
use glovebox_vehicle::{CALL_MS, Caller};
use rmcp::model::{CallToolRequestParams, JsonObject, Tool};
use rmcp::service::RunningService;
use rmcp::{RoleClient, ServerHandler, ServiceExt};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::Tools;
use crate::server::CALLER_KEY;

const PIPE_BYTES: usize = 64 << 10;
/// Longer than any call's deadline, so that a call that is reported as failed cannot start afterwards.
const TIME_LIMIT: Duration = Duration::from_millis(CALL_MS as u64 + 5_000);

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct McpError(String);

impl McpError {
    fn of(cause: impl ToString) -> Self {
        Self(cause.to_string())
    }

    fn into_result(self) -> ToolResult {
        Refusal::not_confirmed(self.0).into()
    }
}

/// An MCP client of a server in this process.
pub struct McpClient(RunningService<RoleClient, ()>);

impl McpClient {
    /// Connects over an in-memory pipe. The server stops when the client is dropped.
    pub async fn connect(server: impl ServerHandler) -> Result<Self, McpError> {
        let (near, far) = tokio::io::duplex(PIPE_BYTES);
        let (server, client) = tokio::join!(server.serve(far), ().serve(near));
        tokio::spawn(server.map_err(McpError::of)?.waiting());
        client.map(Self).map_err(McpError::of)
    }

    pub async fn list(&self) -> Result<Vec<Tool>, McpError> {
        self.0.list_all_tools().await.map_err(McpError::of)
    }

    pub async fn send(&self, caller: Option<&Caller>, call: &ToolCall) -> Result<ToolResult, McpError> {
        serde_json::from_value(self.content(caller, call).await?).map_err(McpError::of)
    }

    /// The structured content of a tool's result, whatever its form.
    pub async fn content(&self, caller: Option<&Caller>, call: &ToolCall) -> Result<Value, McpError> {
        let reply = tokio::time::timeout(TIME_LIMIT, self.0.call_tool(call_params(caller, call))).await;
        Ok(reply.map_err(McpError::of)?.map_err(McpError::of)?.structured_content.unwrap_or_default())
    }
}

#[async_trait]
impl Tools for McpClient {
    async fn call(&self, caller: &Caller, call: &ToolCall) -> ToolResult {
        self.send(Some(caller), call).await.unwrap_or_else(McpError::into_result)
    }
}

fn call_params(caller: Option<&Caller>, call: &ToolCall) -> CallToolRequestParams {
    let mut params = CallToolRequestParams::new(call.tool.clone()).with_arguments(call.arguments.clone());
    params.meta = caller.map(|caller| JsonObject::from_iter([(CALLER_KEY.to_owned(), json!(caller))]).into());
    params
}

/// A call as one JSON-RPC message, for a transport that keeps no connection.
pub fn rpc_request(caller: &Caller, call: &ToolCall) -> Value {
    json!({"jsonrpc": "2.0", "id": caller.call_id, "method": "tools/call", "params": call_params(Some(caller), call)})
}

/// The result in the reply to an [`rpc_request`]. Any other reply gives `not_confirmed`, since the call may have run.
pub fn rpc_result(reply: Result<Value, impl ToString>) -> ToolResult {
    let result = reply.map_err(McpError::of).and_then(|reply| match reply["error"]["message"].as_str() {
        Some(message) => Err(McpError::of(message)),
        None => ToolResult::deserialize(&reply["result"]["structuredContent"]).map_err(McpError::of),
    });
    result.unwrap_or_else(McpError::into_result)
}
