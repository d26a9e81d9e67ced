//! `glovebox services`: the service desk and the outside MCP servers.

use std::process::ExitCode;

use anyhow::anyhow;
use clap::Subcommand;
use glovebox_errands::{ServerStatus, ToolChange, ToolState};
use serde_json::json;

use crate::args::Global;
use crate::output::{self, table};

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Whether the desk and each server answer, and what has changed in a tool since it was approved
    Status,
    /// Switch a changed tool on again, for every server on this store
    Approve {
        /// As SERVER.TOOL
        tool: String,
        /// The one that `status` showed with the change
        fingerprint: String,
    },
}

pub(crate) async fn run(global: &Global, command: Command) -> anyhow::Result<ExitCode> {
    let services = &global.services;
    let advice = "no service is set up: set GLOVEBOX_SERVICES, as docs/adapting/services.md says";
    anyhow::ensure!(!services.names().is_empty(), advice);
    let store = super::store(global).await?;
    if let Command::Approve { tool, fingerprint } = command {
        let changes = services.servers.approve(&store, &tool, &fingerprint).await.map_err(|why| anyhow!(why))?;
        let approved = json!({"tool": tool, "fingerprint": fingerprint, "changes": changes});
        return global.succeed(&approved, || format!("{}{tool} is approved.", listed(&changes)));
    }
    let (desk, servers) = tokio::join!(services.desk_check(None), services.servers.statuses(&store, None));
    let desk = desk.map(|(_, check)| check);
    let is_ok = desk.iter().all(Result::is_ok) && servers.iter().all(|server| server.summary().is_ok());
    let trouble = desk.as_ref().map(|check| json!({"trouble": check.as_ref().err()}));
    global.output().show(&json!({"ok": is_ok, "desk": trouble, "servers": servers}), || {
        let desk = desk.iter().map(|(Ok(detail) | Err(detail))| format!("desk: {detail}\n"));
        desk.chain(servers.iter().map(described)).collect::<Vec<_>>().join("\n")
    })?;
    Ok(output::status(is_ok))
}

fn described(server: &ServerStatus) -> String {
    let (Ok(summary) | Err(summary)) = server.summary();
    let rows = server.tools.iter().map(|tool| {
        let kind = if tool.writes { "writes" } else { "reads" };
        [tool.id.clone(), kind.into(), output::name(tool.state), tool.fingerprint.clone().unwrap_or_default()]
    });
    let mut text = format!("{}: {summary}\n{}", server.name, table(rows));
    if !server.not_allowed.is_empty() {
        text += &format!("Not allowed: {}\n", server.not_allowed.join(", "));
    }
    for tool in server.tools.iter().filter(|tool| tool.state == ToolState::Changed) {
        let id = &tool.id;
        let fingerprint = tool.fingerprint.as_deref().unwrap_or_default();
        text += &format!("\n{id} has changed:\n{}", listed(&tool.changes));
        text += &format!("To switch it on: glovebox services approve {id} {fingerprint}\n");
    }
    text
}

/// Lists the changes with escapes, so that a server can hide nothing from the operator.
fn listed(changes: &[ToolChange]) -> String {
    let shown =
        |value: &serde_json::Value| value.as_str().map_or_else(|| value.to_string(), |text| format!("{text:?}"));
    let line = |ToolChange { path, approved, now }: &ToolChange| {
        format!("  {}: {} -> {}\n", path.escape_debug(), shown(approved), shown(now))
    };
    changes.iter().map(line).collect()
}
