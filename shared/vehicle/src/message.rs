//! A call as single JSON-RPC messages, for a transport that keeps no connection.

use glovebox_core::policy::Refusal;
use glovebox_core::{ToolCall, ToolResult};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::Caller;
use crate::server::CALLER_KEY;

/// The MCP request that [`ToolServer::for_chat`](crate::ToolServer::for_chat) takes.
pub fn request(caller: &Caller, call: &ToolCall) -> Value {
    let params = json!({"name": call.tool, "arguments": call.arguments, "_meta": {CALLER_KEY: caller}});
    json!({"jsonrpc": "2.0", "id": caller.call_id, "method": "tools/call", "params": params})
}

/// The result in the server's reply. Any other reply gives `not_confirmed`, since the call may have run.
pub fn result(reply: Result<Value, impl ToString>) -> ToolResult {
    let result = reply.map_err(|error| error.to_string()).and_then(|reply| match reply["error"]["message"].as_str() {
        Some(message) => Err(message.to_owned()),
        None => ToolResult::deserialize(&reply["result"]["structuredContent"]).map_err(|error| error.to_string()),
    });
    result.unwrap_or_else(|cause| Refusal::not_confirmed(cause).into())
}
