//! The tool server for outside hosts: on standard input and output, or from the shell.

use std::process::ExitCode;

use anyhow::Context;
use glovebox_catalog::{ToolCall, ToolResult};
use glovebox_error::check_id;
use glovebox_mcp::{McpServer, Transport};
use glovebox_text::Language;
use glovebox_tools::McpClient;
use rmcp::ServiceExt;
use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::args::{Global, ToolCommand, ToolScope, Tools, parse_pairs};
use crate::output::{self, table};

async fn server(global: &Global, ToolScope { group, vehicle_id, seat }: ToolScope) -> anyhow::Result<McpServer> {
    check_id("--vehicle-id", &vehicle_id)?;
    let app = super::open(global).await?;
    Ok(app.mcp.server(global.operator(), Some(&vehicle_id), seat, group, Transport::Connection).await?)
}

pub(crate) async fn serve_stdio(global: &Global, scope: ToolScope) -> anyhow::Result<ExitCode> {
    let serving = server(global, scope).await?.serve(rmcp::transport::stdio()).await;
    serving.context("no MCP host began a conversation on standard input")?.waiting().await?;
    Ok(ExitCode::SUCCESS)
}

pub(crate) async fn run(global: &Global, Tools { scope, command }: Tools) -> anyhow::Result<ExitCode> {
    let client = McpClient::connect(server(global, scope).await?).await?;
    let ToolCommand::Call { tool, arguments } = command else {
        let tools = client.list().await?;
        let rows = tools.iter().map(|tool| {
            let names = tool.input_schema.get("properties").and_then(Value::as_object).into_iter().flat_map(Map::keys);
            let names = names.cloned().collect::<Vec<_>>().join(" ");
            [tool.name.to_string(), names, tool.description.as_deref().unwrap_or_default().into()]
        });
        return global.succeed(&json!({"tools": tools}), || table(rows));
    };
    let content = client.content(None, &ToolCall { tool, arguments: parse_pairs(&arguments)? }).await?;
    global.output().show(&content, || describe(&content))?;
    Ok(output::status(content["status"] == "success"))
}

fn describe(content: &Value) -> String {
    let result = match ToolResult::deserialize(content) {
        Ok(result) if content.get("passages").is_none() => result,
        _ => return format!("{content:#}"),
    };
    let waits = content["approval"]["id"].as_str().map(|id| format!("It waits for POST /api/v1/approvals/{id}"));
    let car = if result.simulated { " (simulated car)" } else { "" };
    let reason = result.reason.as_ref().map(|reason| format!(": {}", reason.get(Language::En))).unwrap_or_default();
    let signals = table(result.state.iter().map(|(signal, value)| [signal.clone(), value.to_string()]));
    format!("{}{car}{reason}\n{signals}{}", output::name(result.status), waits.unwrap_or_default())
}
